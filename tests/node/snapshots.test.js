// Snapshots, and memory that stays flat.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circle, line, rect } from "../../bench/scenes/parts.js";
import { collect, run, World, wasmBytes } from "../support/engine.js";

function hopper() {
  const balls = Array.from({ length: 30 }, (_, i) => {
    const [column, row] = [i % 5, Math.floor(i / 5)];
    return circle(340 + 31 * column + 3 * row, 300 - 32 * row, 15);
  });
  const walls = [
    rect(400, 520, 4000, 40, { fixed: true }),
    line(300, 0, 300, 500),
    line(520, 0, 520, 500),
  ];
  return new World({ defaults: { mass: 1, restitution: 0.3 }, bodies: [...walls, ...balls] });
}

/** Fails if the wasm memory grows after the first tenth of the rounds. */
function staysFlat(rounds, round) {
  for (let i = 0; i < rounds / 10; i++) round(i);
  const warm = wasmBytes();
  for (let i = rounds / 10; i < rounds; i++) round(i);
  assert.equal(wasmBytes(), warm);
}

test("a snapshot taken in mid-collision continues bit for bit, here or in another world", () => {
  const world = hopper();
  run(world, 60);
  assert.ok(world.contacts().length > 0);
  const snapshot = world.snapshot();
  assert.equal(new World(JSON.stringify(world.toJSON())).hash(), world.hash());
  run(world, 600);
  const end = [world.hash(), world.time];
  for (const again of [world, new World({ timeStep: 0.5, walls: true })]) {
    again.restore(snapshot);
    run(again, 600);
    assert.deepEqual([again.hash(), again.time], end);
  }
});

test("handles from before a snapshot work again, and later ones count as removed", () => {
  const world = new World({ walls: true });
  const early = world.add(circle(100, 570, 10, { name: "ball" }));
  const rope = world.join({ type: "rope", a: early, anchorB: [100, 0], length: 900 });
  const hits = collect(early, "hit");
  const before = world.snapshot();
  early.radius = 5;
  world.remove(early);
  const late = world.add(circle(300, 100, 20, { name: "ball" }));
  const after = world.snapshot();

  world.restore(before);
  assert.deepEqual([early.removed, rope.removed, early.radius], [false, false, 10]);
  assert.deepEqual([late.removed, late.x, late.radius], [true, 300, 20]);
  assert.ok(world.get("ball") === early && world.joints[0] === rope && rope.a === early);
  assert.notEqual(world.add(circle(500, 100, 7)), late);
  assert.throws(() => Object.assign(late, { x: 0 }), /was removed/);
  run(world, 30);
  assert.equal(hits.length, 1);

  world.restore(after);
  assert.deepEqual([early.removed, late.removed, world.bodies.length], [true, false, 5]);
});

test("a freed snapshot, or anything else, is refused", () => {
  const world = hopper();
  const [snapshot, hash] = [world.snapshot(), world.hash()];
  snapshot.free();
  snapshot.free();
  for (const bad of [snapshot, world.toJSON(), undefined])
    assert.throws(() => world.restore(bad), /snapshot is/);
  assert.deepEqual([world.hash(), world.bodies[3].removed], [hash, false]);
});

test("memory is flat while worlds are made, restored and freed", () => {
  const source = hopper();
  run(source, 60);
  const [text, snapshot] = [JSON.stringify(source), source.snapshot()];
  staysFlat(2000, () => {
    const world = new World(text);
    world.restore(snapshot);
    world.step();
    world.snapshot().free();
    world.free();
  });
});

test("memory is flat while bodies and joints come and go, with or without steps", () => {
  for (const stepEvery of [10, Infinity]) {
    const world = hopper();
    staysFlat(30_000, (i) => {
      const ball = world.add(circle(400, 100, 5, { name: `ball ${i}`, data: [i] }));
      world.join({ type: "rope", a: ball, b: 3 });
      if (i % stepEvery === 1) world.step();
      world.remove(ball);
    });
  }
});

test("a world takes 200,000 bodies and no more, and lets them all go", () => {
  const world = new World();
  const bodies = Array.from({ length: 200_000 }, (_, i) => world.add(circle(i, 0, 0.4)));
  assert.throws(() => world.add(circle(0, 0, 1)), /200,000/);
  for (const body of bodies) world.remove(body);
  assert.deepEqual([world.bodies.length, bodies.at(-1).x], [0, 199_999]);
});
