// Pulleys, pairs, and the joints that the engine adds and removes by itself.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circle, rect, WEIGHTLESS } from "../../bench/scenes/parts.js";
import { collect, near, run, World } from "../support/engine.js";

/** Handles have no properties of their own, so `deepEqual` would take any two for the same. */
function same(found, expected) {
  assert.equal(found.length, expected.length);
  for (const [index, handle] of expected.entries()) assert.equal(found[index], handle);
}

function atwood(settings) {
  const world = new World({
    bodies: [
      rect(900, 0, 9, 9, { name: "crate", fixed: true }),
      circle(-50, 200, 5, { mass: 1 }),
      circle(50, 200, 5, { mass: 3 }),
      circle(0, 0, 50, { name: "wheel", fixed: true }),
    ],
    ...settings,
  });
  const [crate, light, heavy, wheel] = world.bodies;
  const rope = world.join({ type: "rope", name: "rope", a: light, b: heavy, over: [wheel] });
  return { world, crate, light, heavy, wheel, rope };
}

function bulletAndBlock(settings) {
  const bodies = [circle(0, 0, 2, { vx: 600, mass: 1 }), rect(47, 0, 40, 40, { mass: 2 })];
  return new World({
    gravity: WEIGHTLESS,
    bodies,
    pairs: [{ a: 0, b: 1, stick: true }],
    ...settings,
  });
}

test("a rope reads its tension and its span", () => {
  const { world, heavy, rope } = atwood();
  run(world, 10);
  near(heavy.ay, 980 / 2, 1);
  near(rope.force, 1.5 * 980, 3);
  near(rope.span, 400 + 50 * Math.PI, 0.1);
  assert.deepEqual([rope.angle, rope.travel], [undefined, undefined]);
});

test("a hinge reads its angle through whole turns, and a slider its travel", () => {
  const bodies = [circle(0, 0, 5, { spin: 10 }), circle(50, 0, 5, { vx: 7 })];
  const joints = [
    { type: "hinge", a: 0 },
    { type: "slider", a: 1 },
  ];
  const world = new World({ gravity: WEIGHTLESS, bodies, joints });
  run(world, 60);
  near(world.joints[0].angle, 10, 1e-3);
  near(world.joints[1].travel, 7, 1e-3);
});

test("over takes handles, names, indices and points, and gives handles and points", () => {
  const { world, crate, wheel, rope } = atwood();
  world.remove(crate);
  for (const given of [wheel, "wheel", 2]) {
    rope.over = [[-50, 100], given];
    assert.deepEqual([rope.over[0], rope.wrap], [{ x: -50, y: 100 }, [1, 1]]);
    assert.equal(rope.over[1], wheel);
  }
  rope.wrap = [1, -1];
  assert.deepEqual(new World(world.toJSON()).joints[0].wrap, [1, -1]);
  assert.ok(Object.isFrozen(rope.over) && Object.isFrozen(rope.wrap));
  rope.over = undefined;
  assert.deepEqual([rope.over, rope.wrap], [undefined, undefined]);
});

test("bad ropes, gears and pairs are refused, and change nothing", () => {
  const { world, crate, light, heavy, rope } = atwood();
  const gone = world.add(circle(0, 0, 1));
  world.remove(gone);
  const before = world.toJSON();
  const over = (wheel) => () => Object.assign(rope, { over: [wheel] });
  for (const [change, message] of [
    [over(crate), /^over\[0\] is a rect/],
    [over(light), /^over\[0\] is an end of the rope/],
    [over(gone), /^over\[0\] is a body that was removed/],
    [over(atwood().wheel), /^over\[0\] is a body that is in another world/],
    [over(rope), /^over\[0\] is an object; use a body/],
    [() => world.join({ type: "rope", a: light, over: [[0, 0], crate] }), /^over\[1\] is a rect/],
    [() => world.join({ type: "gear", a: light, b: heavy, ratio: 0 }), /^ratio is 0/],
    [() => world.pair(light, "crat", {}), /^b is "crat", an unknown body.*"crate"/],
    [() => world.pair(gone, light, {}), /^a is a body that was removed/],
    [() => world.pair(light, undefined, null), /^b is missing/],
    [() => world.pair(light, light, {}), /^b is the same body/],
    [() => world.pair(light, heavy), /^fields is undefined; use an object, or null/],
    [() => world.pair(light, heavy, { sticky: true }), /did you mean "stick"/],
    [() => world.pair(light, heavy, { friction: 1, staticFriction: 0 }), /below the friction/],
  ]) {
    assert.throws(change, { message });
    assert.deepEqual([world.toJSON(), world.joints.length], [before, 1]);
  }
});

test("removing a wheel removes its rope, which reads as it last was, until a restore", () => {
  const { world, wheel, rope } = atwood();
  run(world, 5);
  const [start, { force, span }] = [world.snapshot(), rope];
  world.remove(wheel);
  run(world, 5);
  assert.deepEqual([rope.removed, world.joints, world.get("rope")], [true, [], undefined]);
  assert.deepEqual([rope.force, rope.span], [force, span]);
  same(rope.over, [wheel]);
  assert.equal(new World(world.toJSON()).bodies.length, 3);
  world.restore(start);
  same([...world.joints, ...rope.over, world.get("rope")], [rope, wheel, rope]);
});

test("a wheel that leaves the bounds takes its rope", () => {
  const { world, wheel, rope } = atwood({ bounds: { x: -99, y: -9, width: 1999, height: 999 } });
  Object.assign(wheel, { fixed: false, y: -20 });
  const left = collect(world, "leave");
  world.step();
  same([left[0].body, ...rope.over], [wheel, wheel]);
  assert.deepEqual([rope.removed, world.joints], [true, []]);
});

test("pairs are set by handle, name or index, listed with handles, and go with their bodies", () => {
  const { world, crate, light, heavy } = atwood();
  world.pair(heavy, "crate", { friction: 0.1 });
  world.pair(1, heavy, { restitution: 1 });
  const [first] = world.pairs;
  world.pair(first.a, first.b, { ...first, stick: true });
  same(
    world.pairs.flatMap(({ a, b }) => [a, b]),
    [crate, heavy, light, heavy],
  );
  assert.deepEqual(
    world.pairs.map(({ a, b, ...fields }) => fields),
    [{ friction: 0.1, stick: true }, { restitution: 1 }],
  );
  assert.ok(Object.isFrozen(world.pairs) && Object.isFrozen(first));
  world.remove(crate);
  assert.deepEqual(new World(world.toJSON()).toJSON().pairs, [{ a: 0, b: 1, restitution: 1 }]);
  world.pair(heavy, light, null);
  assert.deepEqual([world.pairs, world.toJSON().pairs], [[], undefined]);
});

test("a joint that breaks is removed before its event, and can still be read", () => {
  const { world, light, rope } = atwood();
  rope.breakForce = 1000;
  const [start, seen] = [world.snapshot(), []];
  world.on("break", ({ joint }) => {
    same([joint, joint.a], [rope, light]);
    assert.deepEqual([joint.removed, world.joints, world.get("rope")], [true, [], undefined]);
    seen.push(joint.force);
    world.join({ type: "rod", a: joint.a, name: joint.name });
  });
  run(world, 3);
  assert.equal(seen.length, 1);
  near(rope.force, 1470, 5);
  assert.equal(world.get("rope").type, "rod");
  world.restore(start);
  same(world.joints, [rope]);
  run(world, 3);
  assert.deepEqual(seen, [rope.force, rope.force]);
});

test("joints break with no listener, even hundreds in the step in which a pair sticks", () => {
  const world = bulletAndBlock();
  run(world, 2);
  const bob = world.add(circle(0, 500, 1));
  const spring = {
    type: "spring",
    a: bob,
    anchorB: [0, 600],
    length: 1,
    stiffness: 1,
    breakForce: 1,
  };
  const springs = Array.from({ length: 200 }, () => world.join(spring));
  world.step();
  assert.deepEqual(
    world.joints.map(({ type }) => type),
    ["weld"],
  );
  assert.ok(springs.every(({ removed, a, force }) => removed && a === bob && force > 1));
});

test("a sticky pair's weld is an ordinary joint by the time of the hit, across restores", () => {
  const world = bulletAndBlock();
  const [before, counts] = [world.snapshot(), []];
  world.on("hit", () => counts.push(world.joints.length));
  run(world, 5);
  const [[weld], after, hash] = [world.joints, world.snapshot(), world.hash()];
  same([weld.a, weld.b], world.bodies);
  near(weld.b.vx, 200, 0.1);
  world.restore(before);
  assert.deepEqual([weld.removed, world.joints, world.pairs[0].stick], [true, [], true]);
  run(world, 5);
  assert.deepEqual([world.hash(), counts], [hash, [1, 1]]);
  world.restore(after);
  same(world.joints, [weld]);
  world.remove(weld);
  run(world, 5);
  assert.deepEqual(world.toJSON().joints, []);
});

test("a weld goes with a body that leaves in the step in which it stuck", () => {
  const world = bulletAndBlock({ bounds: { x: -9, y: -9, width: 56.5, height: 18 } });
  run(world, 3);
  near(world.bodies[0].vx, 200, 0.1);
  assert.deepEqual([world.bodies.length, world.joints, world.pairs], [1, [], []]);
});
