// The benchmark's own measure of overlap, against depths worked out by arithmetic.

import assert from "node:assert/strict";
import { test } from "node:test";
import { overlaps } from "../../bench/measure/overlap.js";
import { fullBodies } from "../../bench/scenes/bodies.js";
import { circle, line, rect, scene } from "../../bench/scenes/parts.js";
import { speedScenes } from "../../bench/scenes/speed.js";

function startingOverlaps(anyScene) {
  const bodies = fullBodies(anyScene);
  return overlaps(bodies, bodies);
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
