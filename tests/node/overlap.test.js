// The benchmark's own measures of overlap and joint gap, against answers worked out by arithmetic,
// and the engine by those measures.

import assert from "node:assert/strict";
import { test } from "node:test";
import { loadEngine } from "../../bench/engines/index.js";
import { gaps } from "../../bench/measure/gap.js";
import { overlaps } from "../../bench/measure/overlap.js";
import { mean } from "../../bench/measure/statistics.js";
import { fullBodies, hinges } from "../../bench/scenes/bodies.js";
import { circle, hinge, line, rect, scene } from "../../bench/scenes/parts.js";
import { speedScenes } from "../../bench/scenes/speed.js";

function startingOverlaps(anyScene) {
  const bodies = fullBodies(anyScene);
  return overlaps(bodies, bodies, hinges(anyScene));
}

test("overlap is the depth over the smaller radius", () => {
  const diamond = rect(0, 0, 20, 20, { angle: Math.PI / 4 });
  const pairs = [
    [circle(0, 0, 10), circle(12, 5, 4), 1 / 4],
    [circle(0, 0, 10), line(-50, 8, 50, 8), 2 / 10],
    [circle(13, 14, 6), rect(0, 0, 20, 20), 1 / 6],
    [circle(0, 8, 5), rect(0, 0, 100, 20), 7 / 5],
    [diamond, rect(0, 62, 100, 100), (10 * Math.SQRT2 - 12) / 10],
  ];
  for (const [a, b, answer] of pairs) {
    const [share] = startingOverlaps(scene([a, b]));
    assert.ok(Math.abs(share - answer) < 1e-9, `${share} should be ${answer}`);
  }
  assert.deepEqual(startingOverlaps(scene([circle(14, 14, 5), rect(0, 0, 20, 20)])), []);
});

test("the speed scenes start free of overlap", () => {
  for (const name of ["pile-5k", "gas-5k-giant", "gas-5k-lines", "pyramid-40", "mixed-2k"]) {
    assert.deepEqual(startingOverlaps(speedScenes[name].build()), [], name);
  }
});

test("the restless scenes have their stated counts, and start with no overlap or gap", () => {
  const counts = {
    "net-2500": [2492, 4900],
    "ragdolls-150": [1500, 1350],
    "figure-30": [30, 0],
    "drum-2k": [2000, 0],
    "stirred-3k": [3000, 0],
    "smash-4k": [4001, 0],
  };
  for (const [name, expected] of Object.entries(counts)) {
    const built = speedScenes[name].build();
    const bodies = fullBodies(built);
    const moving = bodies.filter(({ fixed }) => !fixed);
    assert.deepEqual([moving.length, hinges(built).length], expected, name);
    assert.deepEqual(startingOverlaps(built), [], name);
    assert.ok(Math.max(...gaps(bodies, bodies, hinges(built))) < 1e-9, name);
  }
});

test("a turning wall overlaps where it is now, and hinged bodies never do", () => {
  const bodies = fullBodies(
    scene([rect(0, 0, 100, 4, { fixed: true, spin: 1 }), circle(5, 30, 4)]),
  );
  const turned = [{ ...bodies[0], angle: Math.PI / 2 }, bodies[1]];
  assert.deepEqual(overlaps(bodies, bodies), []);
  assert.ok(Math.abs(overlaps(bodies, turned)[0] - 1 / 2) < 1e-9);
  assert.deepEqual(overlaps(bodies, turned, [hinge(bodies, 1, 0, [0, 0])]), []);
});

test("a joint's gap is the distance between its anchors over the smaller width", () => {
  const bodies = fullBodies(scene([rect(0, 0, 20, 4), circle(15, 0, 5)]));
  const turned = [{ ...bodies[0], angle: Math.PI / 2 }, bodies[1]];
  const [gap] = gaps(bodies, turned, [hinge(bodies, 0, 1, [10, 0])]);
  assert.ok(Math.abs(gap - (10 * Math.SQRT2) / 4) < 1e-9, String(gap));
});

test("a heap of jointed figures untangles, until it overlaps and gapes by under 3%", async () => {
  const built = speedScenes["ragdolls-150"].build();
  const bodies = fullBodies(built);
  const simulation = (await loadEngine("korokoro"))(built);
  for (let step = 0; step < 400; step++) simulation.step();
  const states = bodies.map((_, index) => simulation.state(index));
  simulation.free();
  for (const measure of [overlaps, gaps]) {
    const share = mean(measure(bodies, states, hinges(built)));
    assert.ok(share > 0 && share < 0.03, `${measure.name}: ${share}`);
  }
});
