import assert from "node:assert/strict";
import { test } from "node:test";
import { geometry, init, World } from "../../pkg/korokoro.js";

await init();

const xy = (x, y) => ({ x, y });

/** Checks the fields that `expected` has, numbers to twelve decimals. */
function matches(actual, expected, path = "result") {
  if (typeof expected === "number") {
    assert.ok(Math.abs(actual - expected) < 1e-12, `${path} is ${actual}, not ${expected}`);
  } else if (expected && typeof expected === "object") {
    assert.ok(Object.isFrozen(actual), `${path} is not frozen`);
    for (const key of Object.keys(expected)) matches(actual[key], expected[key], `${path}.${key}`);
  } else {
    assert.equal(actual, expected, path);
  }
}

test("vectors give the worked numbers, in either spelling", () => {
  assert.deepEqual(geometry.subtract([4, 4], xy(1, 3)), xy(3, 1));
  assert.deepEqual(geometry.add([1, 2], [3, 1]), xy(4, 3));
  assert.deepEqual(geometry.scale([2, 1], 0.5), xy(1, 0.5));
  assert.deepEqual(geometry.perpendicular([1, 0]), xy(0, 1));
  assert.deepEqual(geometry.normalize([0, 0]), xy(0, 0));
  matches(geometry.normalise([3, 4]), xy(0.6, 0.8));
  assert.equal(geometry.length([3, 4]), 5);
  assert.equal(geometry.dot([1, 2], [3, 0]), 3);
  assert.equal(geometry.cross([1, 2], [3, 0]), -6);
});

test("an angle has the sign of the cross product, and is none from a zero vector", () => {
  matches(geometry.angle([1, 2], [3, 0]), {
    dot: 3,
    cos: 1 / Math.sqrt(5),
    radians: -Math.atan(2),
  });
  matches(geometry.angle([2, 0], [0, 3]), { degrees: 90, sin: 1, lengths: 6, cross: 6 });
  matches(geometry.angle([0, 0], [0, 3]), { radians: 0, cos: 1 });
});

test("projection, parts and reflection take a normal of any length", () => {
  matches(geometry.projection([3, 4], [-5, 0]), { x: 3, y: 0, length: -3, direction: xy(-1, 0) });
  const normal = { normal: xy(0, -1), normalLength: -4, normalPart: xy(0, 4) };
  const tangent = { tangent: xy(1, 0), tangentLength: 3, tangentPart: xy(3, 0) };
  matches(geometry.parts([3, 4], [0, -2]), { ...normal, ...tangent });
  matches(geometry.reflection([3, 4], [0, -2]), { x: 3, y: -4, ...normal });
});

test("two circles hit when they overlap, and not when they only touch", () => {
  const world = new World({ bodies: [{ shape: "circle", x: 0, y: 0, radius: 3 }] });
  const against = (radius) => geometry.circleCircle(world.bodies[0], { x: 3, y: 4, radius });
  matches(against(4), { hit: true, offset: xy(3, 4), distance: 5, reach: 7, depth: 2 });
  matches(against(4), { normal: xy(0.6, 0.8), point: xy(1.2, 1.6) });
  matches(against(2), { hit: false, depth: 0 });
});

test("a circle meets a rectangle at a side, a corner or inside", () => {
  const at = (x, y) =>
    geometry.circleRect({ x, y, radius: 5 }, { x: 0, y: 0, width: 20, height: 10 });
  matches(at(2, -8), { hit: true, side: "top", closest: xy(2, -5), depth: 2, normal: xy(0, 1) });
  matches(at(2, 11), { hit: false, side: "bottom", corner: false, distance: 6, offset: xy(0, -6) });
  matches(at(-12, 0), { hit: true, side: "left" });
  matches(at(12, 0), { hit: true, side: "right" });
  matches(at(13, 9), { hit: false, side: "bottom", corner: true, closest: xy(10, 5) });
  matches(at(1, 1), { hit: true, side: "inside", closest: xy(1, 1), normal: xy(0, 0) });
});

test("a path crosses a segment when T1 and T2 both lie from 0 to 1", () => {
  const along = (motion) => geometry.pathSegment([1, 0], motion, { x1: 0, y1: 2, x2: 4, y2: 2 });
  matches(along([0, 4]), { hit: true, t: -16, t1: 0.25, t2: 0.5, point: xy(1, 2) });
  matches(along([0, 1]), { hit: false, t2: 2, v0: xy(-1, 2), v1: xy(0, 1), normal: xy(0, 1) });
  matches(along([3, 0]), { hit: false, parallel: true, t1: null, point: null, v2: xy(4, 0) });
});

test("an exchange swaps the normal parts", () => {
  const swap = geometry.exchange({ vx: 3, vy: 1 }, { vx: -1 }, [2, 0]);
  matches(swap, { velocityA: xy(-1, 1), velocityB: xy(3, 0), b: { normalPart: xy(-1, 0) } });
});

test("an impulse shows its terms, and an infinite mass is a wall", () => {
  const push = geometry.impulse({ vx: 400, mass: 1 }, { vx: -100, mass: 3 }, [9, 0], 0.5);
  matches(push, { impulse: 562.5, normalSpeed: -500, inverseMass: 4 / 3, normal: xy(1, 0) });
  matches(push, {
    relativeVelocity: xy(-500, 0),
    velocityA: xy(-162.5, 0),
    velocityB: xy(87.5, 0),
  });
  matches(geometry.impulse({ vx: 2 }, { mass: Infinity }, [1, 0]), { velocityA: xy(-2, 0) });
});

test("bad input is refused by name", () => {
  const circle = { x: 0, y: 0, radius: 1 };
  const turned = { x: 0, y: 0, width: 1, height: 1, angle: 1 };
  assert.throws(() => geometry.add([1, 2]), /b is undefined/);
  assert.throws(() => geometry.dot([1, Number.NaN], [1, 2]), /a\.y is NaN/);
  assert.throws(() => geometry.circleCircle(circle, { ...circle, radius: -1 }), /b\.radius is -1/);
  assert.throws(() => geometry.circleCircle(null, circle), /a is null/);
  assert.throws(() => geometry.circleRect(circle, turned), /rect\.angle is 1/);
  assert.throws(() => geometry.impulse({ mass: 0 }, {}, [1, 0]), /a\.mass is 0/);
  assert.throws(() => geometry.length([1e200, 0]), /length overflowed/);
});
