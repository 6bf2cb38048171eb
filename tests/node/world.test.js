// Opening, changing, questioning and saving a world.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circle, ELASTIC, line, rect, WEIGHTLESS } from "../../bench/scenes/parts.js";
import { collect, near, run, World } from "../support/engine.js";

const SCENE = { title: "ころころ", walls: true, bodies: [circle(100, 50, 20, { name: "ball" })] };

test("an object, its text and its file in any encoding give the same world", () => {
  const text = JSON.stringify(SCENE);
  const utf8 = new TextEncoder().encode(`\ufeff${text}`);
  const padded = Uint8Array.of(7, ...utf8, 7).subarray(1, -1);
  const forms = [text, utf8, utf8.buffer, padded, Buffer.from(`\ufeff${text}`, "utf16le")];
  for (const form of forms) assert.deepEqual(new World(form).toJSON(), new World(SCENE).toJSON());
});

test("a world reads back its settings, with defaults", () => {
  const plain = new World();
  assert.deepEqual([plain.model, plain.timeStep, plain.title], ["rigid", 1 / 60, undefined]);
  assert.deepEqual(plain.view, { x: 0, y: 0, width: 800, height: 600, yUp: false });
  const view = { x: -4, y: 0, width: 8, height: 6, yUp: true, click: "none" };
  const world = new World({
    model: "dart",
    timeStep: 0.01,
    gravity: [0, -10],
    description: "d",
    view,
  });
  assert.deepEqual([world.model, world.timeStep, world.description], ["dart", 0.01, "d"]);
  assert.deepEqual(world.view, view);
});

test("a refusal of text carries its line, column and field", () => {
  const text = '{ "bodies": [\n  { "shape": "circle", "x": 0, "y": 0, "radius": -5 } ] }';
  assert.throws(() => new World(text), { line: 2, column: 50, field: "bodies[0].radius" });
  assert.throws(() => new World(JSON.parse(text)), {
    message: "bodies[0].radius is -5; use a number above zero",
  });
});

test("what JSON cannot hold is refused by name, and changes nothing", () => {
  const world = new World(SCENE);
  const before = world.toJSON();
  const cycle = {};
  cycle.self = cycle;
  for (const [fields, message] of [
    [{ x: NaN }, /^x is NaN; use a finite number/],
    [{ vx: -Infinity }, /^vx is -Infinity/],
    [{ radius: 5n }, /^radius is 5n/],
    [{ color: () => "red" }, /^color is a function/],
    [{ data: { seen: new Map() } }, /^data\.seen is an object of type Map/],
    [{ data: cycle }, /^data\.self.*cycle/],
    [{ data: new Array(1e9) }, /^data\[0\] is undefined/],
    [{ raduis: 3 }, /unknown field "raduis"; did you mean "radius"\?/],
    [{ name: "ball" }, /"ball".*unique/],
  ]) {
    assert.throws(() => world.add(circle(0, 0, 5, fields)), { name: "Error", message });
  }
  assert.throws(() => new World({ bodies: [circle(0, NaN, 5)] }), { field: "bodies[0].y" });
  assert.throws(() => new World(Promise.resolve(SCENE)), /the scene is an object of type Promise/);
  assert.throws(() => new World(new Uint8Array(2 ** 27 + 1)), /128 MB/);
  assert.deepEqual(world.toJSON(), before);
});

test("gravity takes either form of vector and gives a frozen one", () => {
  const world = new World();
  world.gravity = [3, 4];
  assert.deepEqual(world.gravity, { x: 3, y: 4 });
  world.gravity = { x: 0, y: 10 };
  world.rotateGravity(Math.PI / 2);
  assert.deepEqual(world.gravity, { x: -10, y: 0 });
  assert.ok(Object.isFrozen(world.gravity));
  for (const bad of [5, [1], [1, 2, 3], [0, NaN], { x: 1 }, [0, 1e30], ["0", "1"], null]) {
    assert.throws(() => Object.assign(world, { gravity: bad }), /gravity/);
  }
  assert.deepEqual(world.gravity, { x: -10, y: 0 });
});

test("a step of zero changes nothing, and one in milliseconds is refused", () => {
  const world = new World(SCENE);
  const [steps, hash] = [collect(world, "beforeStep"), world.hash()];
  world.step(0);
  for (const dt of [16.7, -1, NaN, "0.1", null])
    assert.throws(() => world.step(dt), /dt is in seconds/);
  assert.deepEqual([world.hash(), world.time, steps], [hash, 0, []]);
  world.step(0.1);
  assert.equal(world.time, 0.1);
});

test("bodies and poses are in order of insertion, and the list is read-only", () => {
  const world = new World();
  const [a, b, c] = [1, 2, 3].map((x) => world.add(rect(x, 10 * x, 1, 1, { angle: x / 4 })));
  const earlier = world.bodies;
  world.remove(b);
  assert.deepEqual(
    world.bodies.map((body) => [a, b, c].indexOf(body)),
    [0, 2],
  );
  assert.deepEqual(world.poses(), Float32Array.of(1, 10, 0.25, 3, 30, 0.75));
  assert.equal(earlier.length, 3, "a list that is being looped over does not change");
  assert.throws(() => world.bodies.push(b), TypeError);
});

test("rays and points see the world as it is now", () => {
  const world = new World();
  const meets = (somewhere, x) => {
    const hit = somewhere.raycast(0, 100, 1000, 100);
    near(hit.x, x, 0.01);
    near(hit.fraction, x / 1000, 1e-5);
    assert.deepEqual([hit.y, hit.nx, hit.ny], [100, -1, 0]);
    return hit.body;
  };
  assert.equal(world.raycast(0, 100, 1000, 100), null);
  const ball = world.add(circle(300, 100, 20));
  assert.equal(meets(world, 280), ball);
  ball.x = 500;
  meets(world, 480);
  assert.deepEqual(world.bodiesAt(300, 100), []);
  assert.equal(world.bodiesAt(510, 100)[0], ball);
  world.add(line(200, 50, 200, 150));
  meets(world, 200);
  const copy = new World();
  copy.restore(world.snapshot());
  assert.equal(meets(copy, 200), copy.bodies[1]);
  assert.throws(() => world.raycast(0, 100, 1000), /y2 is undefined/);
});

test("energy and momentum are the textbook's", () => {
  const world = new World({ gravity: [0, 10] });
  world.add(circle(100, 500, 2, { mass: 3, vx: 4, spin: 5 }));
  // I = m r² / 2 = 6, and the view's lowest point is 100 below the ball.
  const energy = { kinetic: 24, rotational: 75, potential: 3000, spring: 0, total: 3099 };
  assert.deepEqual(world.energy(), energy);
  assert.deepEqual(world.momentum(), { x: 12, y: 0, angular: 6 * 5 - 500 * 12 });
});

test("the contact under a resting ball carries its weight", () => {
  const world = new World({
    sleep: false,
    bodies: [rect(0, 50, 400, 100, { fixed: true }), circle(7, -10, 10, { mass: 2 })],
  });
  run(world, 60);
  const [contact, ...others] = world.contacts();
  assert.deepEqual([others, contact.nx, contact.ny], [[], 0, -1]);
  near(contact.x, 7, 0.1);
  near(contact.impulse, (2 * 980) / 60, 0.3);
});

test("the saved scene opens again with the same bits", () => {
  const world = new World({ walls: true, gravity: WEIGHTLESS, defaults: ELASTIC });
  world.add(circle(0.1 + 400, 300, 9.9, { vx: 1234.567, vy: -0, data: { tags: ["<b>"] } }));
  run(world, 100);
  for (const saved of [world.toJSON(), JSON.stringify(world)]) {
    assert.deepEqual(new World(saved).poses(), world.poses());
  }
  assert.equal(new World(world.toJSON()).hash(), world.hash());
  assert.match(world.hash(), /^[0-9a-f]{16}$/);
});

test("a freed world gives plain errors, and freeing twice does nothing", () => {
  const world = new World(SCENE);
  const [ball, stop] = [world.get("ball"), world.on("hit", () => {})];
  world.free();
  world.free();
  stop();
  world.remove(ball);
  assert.equal(ball.removed, true);
  for (const use of [
    () => world.step(),
    () => world.step(0.1),
    () => world.bodies,
    () => ball.x,
    () => world.add({}),
  ]) {
    assert.throws(use, { name: "Error", message: /was freed/ });
  }
});
