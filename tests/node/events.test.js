// Events, and handlers that do their worst.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circle, ELASTIC, rect, WEIGHTLESS } from "../../bench/scenes/parts.js";
import { collect, near, run, World } from "../support/engine.js";

const table = (bodies, settings) =>
  new World({ gravity: WEIGHTLESS, defaults: { ...ELASTIC, mass: 1 }, bodies, ...settings });
/** The ball meets the brick at x = 290, after 0.305 s. */
const breakout = () =>
  table([circle(97, 300, 10, { vx: 600 }), rect(300, 300, 20, 60, { fixed: true })]);
const bouncer = () =>
  new World({
    defaults: ELASTIC,
    bodies: [rect(400, 650, 800, 100, { fixed: true }), circle(400, 180, 20)],
  });
/** Two balls that strike one brick in the first step. */
const volley = () =>
  table([
    rect(0, 0, 20, 200, { fixed: true }),
    circle(-22, -50, 10, { vx: 600 }),
    circle(-26, 50, 10, { vx: 600 }),
  ]);

test("a hit tells who, where, how hard and when", () => {
  const world = breakout();
  const [ball, brick] = world.bodies;
  const [hits, felt, parts] = [
    collect(world, "hit"),
    collect(brick, "hit"),
    collect(world, "part"),
  ];
  run(world, 60);
  assert.deepEqual([hits.length, felt.length, parts.length], [1, 1, 1]);
  const [hit] = hits;
  assert.ok(hit.a === ball && hit.b === brick && parts[0].a === ball && parts[0].b === brick);
  assert.deepEqual([hit.nx, hit.ny], [1, 0]);
  near(hit.x, 290, 0.1);
  near(hit.y, 300, 0.1);
  near(hit.impulse, 1200, 1);
  near(hit.time, 0.305, 1e-4);
  assert.ok(felt[0].a === brick && felt[0].b === ball && felt[0].nx === -1, "a body is its own a");
});

test("a body's listener is enough to be told, and stops when asked", () => {
  const world = bouncer();
  let hits = 0;
  const stop = world.bodies[1].on("hit", () => ++hits === 2 && stop());
  run(world, 600);
  assert.equal(hits, 2);
});

test("events come between beforeStep and step, in order of time", () => {
  const world = volley();
  const log = [];
  for (const type of ["step", "hit", "beforeStep"])
    world.on(type, ({ time }) => log.push(`${type} ${Math.round(time * 600)}`));
  world.step();
  assert.deepEqual(log, ["beforeStep 0", "hit 2", "hit 6", "step 10"]);
});

test("a handler may remove, add, write and cast", () => {
  const world = breakout();
  const [ball, brick] = world.bodies;
  const hits = collect(world, "hit");
  world.on("hit", () => {
    world.remove(brick);
    world.add(circle(600, 100, 5)).vx = 60;
    assert.equal(world.raycast(500, 100, 700, 100).body, world.bodies[1]);
  });
  run(world, 60);
  assert.deepEqual([hits.length, world.bodies.length, world.bodies[1].vx], [1, 2, 60]);
  near(ball.vx, -600, 6);
});

test("a queued hit is dropped once a handler has removed one of its bodies", () => {
  const world = volley();
  world.on("hit", ({ a }) => world.remove(a));
  const hits = collect(world, "hit");
  world.step();
  assert.equal(hits.length, 1);
});

test("a handler's exception surfaces once, and spoils nothing", () => {
  const [world, control] = [bouncer(), bouncer()];
  let calls = 0;
  world.on("hit", () => assert.ok(calls++ > 0, "first"));
  const [hits, steps, errors] = [collect(world, "hit"), collect(world, "step"), []];
  for (let step = 0; step < 300; step++) {
    try {
      world.step();
    } catch (error) {
      errors.push(error.message);
    }
  }
  run(control, 300);
  assert.deepEqual([errors, calls, hits.length, steps.length], [["first"], 3, 3, 300]);
  assert.equal(world.hash(), control.hash());
});

test("a second exception in one step is reported", (context) => {
  const logged = context.mock.method(console, "error", () => {});
  const world = new World();
  for (const name of ["one", "two"]) world.on("step", () => assert.fail(name));
  assert.throws(() => world.step(), /one/);
  assert.deepEqual(
    logged.mock.calls.map((call) => call.arguments[0].message),
    ["two"],
  );
});

test("a body that leaves is removed with its joints, and can still be read", () => {
  const world = table([circle(95, 50, 2, { vx: 600, name: "runaway" })], {
    bounds: { x: 0, y: 0, width: 100, height: 100 },
  });
  const [ball] = world.bodies;
  const rope = world.join({ type: "rope", a: ball, anchorB: [0, 0], length: 999 });
  const [left, own] = [collect(world, "leave"), collect(ball, "leave")];
  run(world, 3);
  assert.ok(left.length === 1 && left[0].body === ball && own.length === 1);
  assert.deepEqual(
    [ball.removed, rope.removed, ball.name, world.bodies],
    [true, true, "runaway", []],
  );
  near(ball.x, 105, 1e-3);
});

test("a handler may step, and no event is lost or out of order", () => {
  const world = volley();
  const stop = world.on("hit", () => {
    stop();
    world.step();
  });
  const hits = collect(world, "hit");
  world.step();
  assert.deepEqual([hits.length, world.time], [2, 2 / 60]);
});

test("handlers that step without end get an error, not a hang", (context) => {
  context.mock.method(console, "error", () => {});
  const world = new World();
  const stops = Array.from({ length: 20 }, () => world.on("step", () => world.step()));
  assert.throws(() => world.step(), /keep calling step/);
  for (const stop of stops) stop();
  world.step();
});

test("after a handler restores or frees the world, the waiting events are dropped", () => {
  for (const end of [(world, start) => world.restore(start), (world) => world.free()]) {
    const world = volley();
    const [start, hits] = [world.snapshot(), collect(world, "hit")];
    world.on("hit", () => end(world, start));
    world.step();
    assert.equal(hits.length, 1);
  }
});

test("an unknown event or a missing handler is refused", () => {
  assert.throws(() => new World().on("collision", () => {}), /"collision"; use one of "hit"/);
  assert.throws(() => new World().on("hit"), /handler is undefined/);
});
