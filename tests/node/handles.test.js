// Bodies and joints through their handles.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circle, line, rect, WEIGHTLESS } from "../../bench/scenes/parts.js";
import { near, run, World } from "../support/engine.js";

const weightless = (...bodies) => new World({ gravity: WEIGHTLESS, bodies });

test("a body is always the same object", () => {
  const world = weightless(circle(0, 0, 5, { name: "ball" }));
  const [ball] = world.bodies;
  world.step();
  for (const found of [
    world.get("ball"),
    world.bodiesAt(0, 0)[0],
    world.raycast(-9, 0, 0, 0).body,
  ]) {
    assert.equal(found, ball);
  }
  ball.name = "orb";
  assert.equal(world.get("ball"), undefined);
  assert.equal(world.get("orb"), ball);
});

test("every field reads as it was written, and is saved", () => {
  const world = weightless(rect(0, 0, 1, 1));
  const fields = {
    ...{ x: 1.5, y: -2, angle: 0.25, vx: 3, vy: 4, spin: 2, width: 0.1, height: 0.3, mass: 0.7 },
    ...{ restitution: 0.8, friction: 0.1, damping: 0.2, fixed: true, lockRotation: true },
    ...{ sensor: true, layer: "ghosts", collidesWith: ["walls"], name: "n", color: "teal" },
    ...{ label: "箱", image: "box.png", data: { lives: [3] } },
  };
  const box = Object.assign(world.bodies[0], fields);
  for (const [key, value] of Object.entries(fields)) assert.deepEqual(box[key], value, key);
  assert.deepEqual(world.toJSON().bodies, [{ shape: "rect", ...fields }]);
  assert.equal(box.speed, 5);
  box.color = undefined;
  assert.equal(box.color, undefined);
});

test("a refused write names the field and changes nothing", () => {
  const world = weightless(circle(0, 0, 5));
  const before = world.toJSON();
  for (const [key, value] of Object.entries({
    x: NaN,
    y: 2e9,
    vx: "3",
    radius: -1,
    mass: 0,
    width: 3,
    fixed: 1,
    damping: undefined,
  })) {
    assert.throws(() => Object.assign(world.bodies[0], { [key]: value }), { field: key });
  }
  assert.deepEqual(world.toJSON(), before);
});

test("a write is read back whatever was read before it, and a restore takes it back", () => {
  const world = weightless(circle(0, 0, 5, { collidesWith: ["a"], data: { lives: 3 } }));
  const [ball] = world.bodies;
  const { data } = ball;
  const start = world.snapshot();
  for (const friction of [0.1, 0.2]) {
    ball.friction = friction;
    assert.equal(ball.friction, friction);
  }
  assert.deepEqual(ball.collidesWith, ["a"]);
  assert.equal(ball.data, data);
  ball.color = "red";
  ball.color = undefined;
  assert.deepEqual([ball.color, ball.friction], [undefined, 0.2]);
  ball.friction = 0.3;
  world.restore(start);
  assert.equal(ball.friction, 0.4);
  ball.friction = 0.5;
  world.remove(ball);
  world.step();
  assert.equal(ball.friction, 0.5);
});

test("a number, a flag or text in another type's place is refused, except in data", () => {
  const [ball, bar] = weightless(circle(0, 0, 5), line(0, 0, 9, 0)).bodies;
  for (const [key, value, message] of [
    ["friction", "1", 'friction is "1"; use a number, without quotes'],
    ["friction", NaN, "friction is NaN; use a finite number"],
    ["friction", -0.1, "friction is -0.1; use zero or a number above it"],
    ["color", 5, "color is 5; use text, in double quotes"],
    ["color", true, "color is true; use text, in double quotes"],
  ]) {
    assert.throws(() => Object.assign(ball, { [key]: value }), { message });
  }
  assert.throws(() => Object.assign(bar, { fixed: false }), /a line is always fixed/);
  for (const data of [5, true, "text"]) assert.equal(Object.assign(ball, { data }).data, data);
});

test("resizing keeps whichever of mass and density was given", () => {
  const [weighed, dense] = weightless(
    rect(0, 0, 2, 2, { mass: 8 }),
    rect(9, 0, 2, 2, { density: 2 }),
  ).bodies;
  assert.deepEqual([weighed.density, dense.mass], [2, 8]);
  weighed.width = dense.width = 4;
  assert.deepEqual([weighed.mass, weighed.density, dense.mass, dense.density], [8, 1, 16, 2]);
});

test("points are written in either form and read as frozen vectors", () => {
  const [wedge] = weightless({
    shape: "polygon",
    x: 0,
    y: 0,
    points: [
      [0, 0],
      [1, 0],
      [0, 1],
    ],
  }).bodies;
  wedge.points = [...wedge.points.slice(0, 2), [0, 5]];
  assert.deepEqual(wedge.points, [
    { x: 0, y: 0 },
    { x: 1, y: 0 },
    { x: 0, y: 5 },
  ]);
  assert.ok([wedge.points, ...wedge.points].every(Object.isFrozen));
});

test("the ends of a moving line follow it", () => {
  const world = weightless({ ...line(0, 0, 10, 0), vx: 60 });
  const [bar] = world.bodies;
  assert.equal(bar.x2, 10);
  world.step();
  near(bar.x2, 11, 1e-4);
});

test("data that is changed in place is kept, saved and restored", () => {
  const world = weightless(circle(0, 0, 5, { data: { lives: 3 } }));
  const [ball] = world.bodies;
  ball.data.lives--;
  const snapshot = world.snapshot();
  ball.color = "red";
  ball.data.lives--;
  assert.deepEqual(world.toJSON().bodies[0].data, { lives: 1 });
  world.restore(snapshot);
  assert.deepEqual(ball.data, { lives: 2 });
});

test("an impulse acts at once, and a force for the next step only", () => {
  const world = weightless(circle(0, 0, 2, { mass: 4 }));
  const [ball] = world.bodies;
  ball.applyImpulse(8, 0, 0, -1);
  assert.deepEqual([ball.vx, ball.spin], [2, 1]);
  ball.applyForce(0, 240);
  assert.equal(ball.vy, 0);
  run(world, 2);
  near(ball.vy, 1, 1e-6);
  assert.throws(() => ball.applyImpulse(1, 1, 5), /atY is undefined/);
});

test("a removed body reads as it last was, and cannot touch its successor", () => {
  const world = weightless();
  const a = world.add(circle(100, 100, 10, { name: "a" }));
  world.remove(a);
  const b = world.add(circle(300, 100, 10, { vx: 60 }));
  for (const use of [
    () => Object.assign(a, { vx: 999 }),
    () => Object.assign(a, { radius: 1 }),
    () => a.applyForce(1, 1),
    () => world.join({ type: "rod", a, b }),
  ]) {
    assert.throws(use, { name: "Error", message: /was removed/ });
  }
  world.remove(a);
  run(world, 60);
  assert.deepEqual([a.removed, a.x, a.radius, a.name, b.removed], [true, 100, 10, "a", false]);
  near(b.x, 360, 0.01);
});

test("another world's handle is refused", () => {
  const [here, there] = [weightless(circle(0, 0, 5)), weightless(circle(0, 0, 5))];
  assert.throws(() => here.remove(there.bodies[0]), /of this world/);
  assert.throws(() => here.join({ type: "hinge", a: there.bodies[0] }), /another world/);
  assert.deepEqual([here.bodies.length, there.bodies.length], [1, 1]);
});

test("a fixed body keeps its mass for when it is released", () => {
  const world = new World({ bodies: [circle(400, 100, 20, { fixed: true })] });
  const [ball] = world.bodies;
  ball.mass = 5;
  run(world, 10);
  assert.equal(ball.y, 100);
  ball.fixed = false;
  run(world, 30);
  near(ball.vy, 490, 1);
  near(ball.y, 222.5, 0.1);
  assert.equal(ball.mass, 5);
});

test("a body at rest sleeps until it is written to", () => {
  const world = new World({ walls: true, bodies: [rect(400, 580, 40, 40)] });
  const [box] = world.bodies;
  run(world, 300);
  assert.equal(box.asleep, true);
  box.vy = -300;
  world.step();
  assert.ok(!box.asleep && box.y < 578);
});

test("a joint takes handles, names or indices, and is edited through its handle", () => {
  const world = weightless(circle(0, 0, 5, { name: "left" }), circle(30, 40, 5));
  const [left, right] = world.bodies;
  for (const [a, b] of [
    [left, right],
    ["left", 1],
    [0, right],
  ]) {
    const rod = world.join({ type: "rod", a, b });
    assert.ok(rod.a === left && rod.b === right && rod.length === 50);
    world.remove(rod);
  }
  const hinge = world.join({ type: "hinge", name: "pivot", a: left, min: -1 });
  Object.assign(hinge, { anchorA: [1, 2], min: undefined, motorSpeed: 0.1 });
  assert.equal(world.get("pivot"), hinge);
  assert.deepEqual(
    [hinge.anchorA, hinge.min, hinge.motorSpeed, hinge.b],
    [{ x: 1, y: 2 }, undefined, 0.1, undefined],
  );
  assert.throws(() => Object.assign(hinge, { length: 3 }), /length is not a field of a hinge/);
  assert.throws(() => world.join({ type: "rod", a: "lfet" }), /"lfet".*"left"/);
});

test("a body's joints go with it, and read as they last were", () => {
  const world = weightless(circle(0, 0, 5), circle(30, 40, 5));
  const [a, b] = world.bodies;
  const [rope, pin] = [world.join({ type: "rope", a, b }), world.join({ type: "hinge", a: b })];
  world.remove(a);
  world.step();
  assert.ok(world.joints.length === 1 && world.joints[0] === pin);
  assert.ok(rope.removed && rope.a === a && rope.b === b && rope.length === 50);
  assert.throws(() => Object.assign(rope, { length: 3 }), /joint that was removed/);
});

test("writing another engine's field warns once, names ours, and moves nothing", (context) => {
  const { mock } = context.mock.method(console, "warn", () => {});
  const world = new World();
  const balls = [0, 50].map((x) => world.add({ shape: "circle", x, y: 0, radius: 5 }));
  for (const ball of balls)
    Object.assign(ball, { velocity: { x: 9, y: 0 }, isStatic: true, hp: 3 });
  assert.deepEqual(
    mock.calls.map((call) => call.arguments[0]),
    ["Korokoro ignores body.velocity; use vx and vy", "Korokoro ignores body.isStatic; use fixed"],
  );
  assert.deepEqual([balls[1].vx, balls[1].fixed, balls[1].isStatic], [0, false, true]);
});
