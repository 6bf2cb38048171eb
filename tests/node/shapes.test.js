// Tracks, compounds and rounded bodies through their handles, in both builds.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circle, rect, WEIGHTLESS } from "../../bench/scenes/parts.js";
import * as core from "../../pkg/core.js";
import { collect, near, run, World } from "../support/engine.js";

await core.init();

const weightless = (...bodies) => new World({ gravity: WEIGHTLESS, bodies });
const points = (...numbers) =>
  Array.from({ length: numbers.length / 2 }, (_, at) => ({
    x: numbers[2 * at],
    y: numbers[2 * at + 1],
  }));
const WEDGE = { shape: "polygon", points: points(0, 0, 4, 0, 0, 3), name: "tip" };
const dumbbell = (x, y, more) => ({
  ...{ shape: "compound", x, y, ...more },
  parts: [circle(0, -20, 5), circle(0, 20, 5)],
});

for (const [build, Type] of Object.entries({ korokoro: World, core: core.World })) {
  test(`${build}: each shape's fields read as they were written, and are saved`, () => {
    const surface = { oneWay: { x: 0, y: -1 }, surfaceSpeed: 0.1, visible: false };
    for (const [spec, fields] of [
      [rect(0, 0, 4, 2), { round: 0.1, ...surface }],
      [
        { shape: "polygon", sides: 3, radius: 1 },
        { sides: 7, radius: 0.3, round: 0.1 },
      ],
      [
        { shape: "arc", radius: 1 },
        { radius: 0.3, from: 0.1, to: -2, ...surface },
      ],
      [
        { shape: "path", points: points(0, 0, 1, 0) },
        { points: points(0, 0, 0.1, 2, 3, 1), smooth: true, closed: true },
      ],
      [dumbbell(0, 0), { parts: [WEDGE, circle(1, 2, 0.1, { density: 3 })] }],
    ]) {
      const world = new Type({ bodies: [spec] });
      const [body] = world.bodies;
      for (const key of Object.keys(fields)) assert.notDeepEqual(body[key], fields[key], key);
      Object.assign(body, fields);
      const [copy] = new Type(world.toJSON()).bodies;
      world.remove(body);
      world.step();
      for (const [key, value] of Object.entries(fields)) {
        assert.deepEqual([body[key], copy[key]], [value, value], key);
      }
    }
  });

  test(`${build}: moveTo takes a fixed body there in one step, and pushes what it meets`, () => {
    const bodies = [rect(0, 0, 10, 40, { fixed: true }), circle(15, 0, 5)];
    const world = new Type({ gravity: WEIGHTLESS, bodies });
    const [paddle, ball] = world.bodies;
    paddle.moveTo(10, 0);
    assert.equal(paddle.x, 0);
    world.step();
    assert.deepEqual([paddle.x, paddle.y, paddle.angle, paddle.vx], [10, 0, 0, 0]);
    near(ball.vx, 600, 1);
    paddle.moveTo(-50, 1, 0.5);
    run(world, 2);
    assert.deepEqual([paddle.x, paddle.y, paddle.angle, paddle.spin], [-50, 1, 0.5, 0]);
  });
}

test("points, parts and oneWay are frozen all the way down", () => {
  const [body] = weightless({ shape: "compound", parts: [WEDGE], oneWay: [0, 1] }).bodies;
  const [part] = body.parts;
  assert.ok([body.oneWay, body.parts, part, part.points, ...part.points].every(Object.isFrozen));
  body.parts = [{ ...part, x: 5 }];
  assert.deepEqual(body.parts, [{ ...WEDGE, x: 5 }]);
  body.oneWay = undefined;
  assert.equal(body.oneWay, undefined);
});

test("a regular polygon's points follow its sides and radius, and a restore", () => {
  const world = weightless({ shape: "polygon", sides: 4, radius: 2 });
  const [[nut], start] = [world.bodies, world.snapshot()];
  assert.deepEqual([nut.points.length, nut.points[0]], [4, { x: 2, y: 0 }]);
  nut.sides = 5;
  assert.equal(nut.points.length, 5);
  nut.radius = 3;
  assert.deepEqual(nut.points[0], { x: 3, y: 0 });
  nut.points = WEDGE.points;
  assert.deepEqual([nut.points, nut.sides, nut.radius], [WEDGE.points, undefined, undefined]);
  world.restore(start);
  assert.deepEqual([nut.points.length, nut.sides], [4, 4]);
});

test("a long path's points cross from the engine only when they are asked for, and once", (context) => {
  const hills = Array.from({ length: 100_000 }, (_, x) => [x, Math.sin(x / 50)]);
  const [path] = weightless({ shape: "path", points: hills }).bodies;
  const { mock } = context.mock.method(JSON, "parse");
  const long = () => mock.calls.filter((call) => call.arguments[0].length > 2000).length;
  for (const friction of [0.1, 0.2]) {
    path.friction = friction;
    assert.deepEqual([path.friction, path.shape, path.smooth], [friction, "path", false]);
  }
  assert.equal(long(), 0);
  const first = path.points;
  path.color = "red";
  assert.ok(path.points === first && first.length === 100_000);
  assert.equal(long(), 1);
});

test("a hit names the part of a compound, from either side, and nothing for other bodies", () => {
  const world = weightless(circle(-30, 20, 5, { vx: 300 }), dumbbell(0, 0, { fixed: true }));
  const [ball, frame] = world.bodies;
  const [all, ofBall, ofFrame] = [world, ball, frame].map((source) => collect(source, "hit"));
  run(world, 10);
  const partsOf = (hit) => Object.entries(hit).filter(([key]) => key.startsWith("part"));
  assert.deepEqual(ofBall.map(partsOf), [[["partB", 1]]]);
  assert.deepEqual(ofFrame.map(partsOf), [[["partA", 1]]]);
  assert.deepEqual(all, all[0].a === ball ? ofBall : ofFrame);

  const plain = weightless(circle(-30, 0, 5, { vx: 300 }), circle(0, 0, 5));
  const hits = [plain, plain.bodies[1]].map((source) => collect(source, "hit"));
  run(plain, 10);
  const released = ["a", "b", "x", "y", "nx", "ny", "impulse", "time"];
  assert.deepEqual(hits.flat().map(Object.keys), [released, released]);
});

test("a refused shape or move says why, and changes nothing", () => {
  const world = weightless(rect(0, 0, 4, 2), dumbbell(50, 0, { fixed: true }));
  const [[box, frame], before] = [world.bodies, world.toJSON()];
  const gone = world.add(rect(0, 0, 1, 1, { fixed: true }));
  world.remove(gone);
  for (const [use, message] of [
    [() => Object.assign(box, { round: 2 }), /round is 2, too large.*at most 1$/],
    [() => Object.assign(box, { oneWay: [0, 0] }), /oneWay .*points nowhere/],
    [() => Object.assign(box, { visible: 0 }), /visible is 0; use true or false/],
    [() => Object.assign(frame, { parts: [] }), /parts is a list of 0; .*1 to 256/],
    [() => Object.assign(frame, { parts: [dumbbell(0, 0)] }), /parts\[0\].*cannot be nested/],
    [() => box.moveTo(1, 2), /only a fixed body/],
    [() => frame.moveTo(1), /y is undefined; use a finite number/],
    [() => frame.moveTo(1, 2, "3"), /angle is "3"; use a finite number/],
    [() => frame.moveTo(2e9, 0), /x is 2e\+?9|x is 2000000000/],
    [() => gone.moveTo(1, 2), /cannot move a body that was removed/],
  ]) {
    assert.throws(use, { name: "Error", message });
  }
  world.step();
  assert.deepEqual(world.toJSON(), before);
  assert.equal(frame.parts.length, 2);
});

test("a program keeps its own values under the names of other shapes' fields, and of methods", (context) => {
  const { mock } = context.mock.method(console, "warn", () => {});
  const world = weightless(circle(0, 0, 5), circle(50, 0, 5), { ...WEDGE, x: 90 });
  const [[ship, shot, wedge], before] = [world.bodies, world.toJSON()];
  const own = { parts: [shot], from: ship, to: "base", closed: 1, smooth: 0.5, round: 3, sides: 2 };
  for (const body of [ship, shot]) Object.assign(body, own, { moveTo: "home" });
  wedge.sides = 3;
  Object.assign(world, { raycastAll: 1, bodiesIn: 2 });
  assert.deepEqual({ ...shot }, { ...own, moveTo: "home" });
  assert.deepEqual([wedge.sides, world.raycastAll, world.bodiesIn], [3, 1, 2]);
  assert.deepEqual(world.toJSON(), before);
  assert.deepEqual(
    mock.calls.map((call) => call.arguments[0]),
    Object.keys(own).map(
      (name) => `Korokoro ignores body.${name} on this circle; keep your own values in data`,
    ),
  );
});
