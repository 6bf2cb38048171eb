// Any object with a numeric x and y is a vector, wherever a program gives one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circle } from "../../bench/scenes/parts.js";
import { geometry, World } from "../support/engine.js";

/** As p5.Vector is: a third part, members of its own, and a `toJSON` that says something else. */
class Sketched {
  constructor(x, y) {
    Object.assign(this, { x, y, z: 0, isPInst: true, _fromRadians: Math.abs, self: this });
  }

  toJSON() {
    return "a vector";
  }
}

/** As DOMPoint is: getters on the prototype, and a type of its own. */
class Guarded {
  #parts;
  [Symbol.toStringTag] = "Guarded";

  constructor(...parts) {
    this.#parts = parts;
  }

  get x() {
    return this.#parts[0];
  }

  get y() {
    return this.#parts[1];
  }
}

const elsewhere = new World();
const KINDS = {
  "a class with more members": (x, y) => new Sketched(x, y),
  "a class with getters": (x, y) => new Guarded(x, y),
  "a body": (x, y) => elsewhere.add(circle(x, y, 1)),
};
const pair = (x, y) => [x, y];

/** Gives a vector made by `v` in every place that takes one. In `over`, a body would be a wheel. */
function useEverywhere(v, pulley) {
  const corners = (size) => [v(0, 0), v(size, 0), v(0, size)];
  const world = new World({
    ...{ gravity: v(1, 2), electric: v(3, 4), wind: v(5, 6) },
    defaults: { force: v(1, 1) },
    bodies: [{ shape: "polygon", points: corners(9), oneWay: v(0, 1) }, circle(50, 0, 1)],
    joints: [{ type: "rope", a: 1, anchorA: v(0, 1), anchorB: v(70, 0), over: [pulley(60, -9)] }],
  });
  const parts = (size) => [{ shape: "polygon", points: corners(size) }];
  const frame = world.add({ shape: "compound", x: 99, parts: parts(4), force: v(2, 3) });
  const path = world.add({ shape: "path", y: 99, points: corners(5) });
  const ends = { anchorA: v(1, 0), anchorB: v(100, 0) };
  const slider = world.join({ type: "slider", a: frame, axis: v(0, 1), ...ends });
  const given = world.toJSON();

  Object.assign(world, { gravity: v(2, 1), electric: v(4, 3), wind: v(6, 5) });
  Object.assign(frame, { parts: parts(6), force: v(7, 8), oneWay: v(1, 0) });
  Object.assign(slider, { axis: v(1, 1), anchorA: v(0, 0), anchorB: v(99, 0) });
  path.points = corners(7);
  world.joints[0].over = [pulley(61, -9)];
  world.bodies[0].applyImpulse(v(10, 20), v(1, 1));
  world.bodies[0].applyForce(v(30, 40));
  world.step();
  const sums = [geometry.add(v(1, 2), v(3, 4)), geometry.reflection(v(1, 2), v(0, 1))];
  return { given, written: world.toJSON(), sums };
}

for (const [kind, make] of Object.entries(KINDS)) {
  test(`${kind} stands for [x, y] everywhere`, () => {
    const pulley = kind === "a body" ? pair : make;
    assert.deepEqual(useEverywhere(make, pulley), useEverywhere(pair, pair));
  });
}

test("a push takes vectors as it takes numbers", () => {
  const [a, b] = new World({ bodies: [circle(0, 0, 2), circle(0, 0, 2)] }).bodies;
  a.applyImpulse(8, 1, 0, -1);
  b.applyImpulse({ x: 8, y: 1 }, [0, -1]);
  assert.ok(a.spin > 0);
  assert.deepEqual([b.vx, b.vy, b.spin], [a.vx, a.vy, a.spin]);
  assert.throws(() => b.applyForce({ x: 1 }), { field: "force.y" });
  assert.throws(() => b.applyImpulse([1, 2], 3, 4), { field: "at" });
});

test("in over a body is a wheel, and in data an object keeps its own form", () => {
  const world = new World({ bodies: [circle(0, 50, 1), circle(10, 0, 10)] });
  const [load, wheel] = world.bodies;
  const rope = world.join({ type: "rope", a: load, anchorB: [20, 50], over: [wheel] });
  assert.equal(rope.over[0], wheel);
  load.data = { oneWay: new Sketched(1, 2) };
  assert.deepEqual(load.data, { oneWay: "a vector" });
});
