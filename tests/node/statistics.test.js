// The slope, mean, area and period that a graph gives for a span, against closed forms.
import assert from "node:assert/strict";
import { test } from "node:test";
import { statisticsOf } from "../../crates/korokoro-web/js/instruments/statistics.js";
import { combineUnits } from "../../crates/korokoro-web/js/instruments/units.js";

/** Ten seconds, at 60 steps a second. */
const TIMES = Array.from({ length: 601 }, (_, step) => step / 60);
const over = (law, from, to) => statisticsOf(TIMES, TIMES.map(law), from, to);

function assertNear(value, expected, share) {
  assert.ok(Math.abs(value / expected - 1) <= share, `${value} is not ${expected}`);
}

test("a line's slope, mean and area are exact, wherever the span ends", () => {
  for (const [from, to] of [
    [1, 3],
    [0.123, 7.777],
    [2.001, 2.002],
  ]) {
    const { slope, mean, area, period } = over((t) => 5 - 9.8 * t, from, to);
    assertNear(slope, -9.8, 1e-9);
    assertNear(mean, 5 - 4.9 * (from + to), 1e-9);
    assertNear(area, 5 * (to - from) - 4.9 * (to ** 2 - from ** 2), 1e-9);
    assert.equal(period, undefined);
  }
});

test("the slope is that of least squares, and not of the chord", () => {
  // For t³ from 0 to T it is 9T²/10, where the chord's is T².
  const { slope, mean, area } = over((t) => t ** 3, 0, 4);
  assertNear(slope, 14.4, 1e-4);
  assertNear(mean, 16, 1e-4);
  assertNear(area, 64, 1e-4);
});

test("the period is found for any shape of wave, over any span that holds one", () => {
  const phase = (t) => (2 * Math.PI * t) / 1.37;
  const waves = [
    [(t) => 100 + Math.sin(phase(t)), 1e-4],
    [(t) => 3 + Math.exp(-0.4 * t) * Math.cos(phase(t)), 1e-3],
    [(t) => Math.abs(Math.sin(phase(t) / 2)), 1e-3],
    [(t) => Math.sin(phase(t)) + 0.03 * Math.sin(97 * t), 5e-3],
    [(t) => t % 1.37, 1e-2],
  ];
  for (const [wave, share] of waves) {
    for (const [from, to] of [
      [0, 10],
      [0.2, 3.3],
      [1, 6.1],
    ])
      assertNear(over(wave, from, to).period, 1.37, share);
  }
  assertNear(over((t) => Math.sin(phase(t)), 0.5, 2.2).period, 1.37, 1e-4);
  assert.equal(over((t) => Math.sin(phase(t)), 0, 1.2).period, undefined);
  assert.equal(over((t) => Math.sin(t * t), 0, 10).period, undefined);
});

test("rounding gives a steady reading no slope and no period", () => {
  const { slope, mean, period } = over((t) => 9.8 + 1e-6 * Math.sin(9 * t), 0, 5);
  assert.deepEqual([slope, period], [0, undefined]);
  assertNear(mean, 9.8, 1e-7);
});

test("a gap counts for nothing, and a span beyond the curve gives nothing", () => {
  const { slope, area } = over((t) => (t > 1 && t < 2 ? Number.NaN : 2 * t), 0, 3);
  assertNear(slope, 2, 1e-9);
  assertNear(area, 1 + 5, 1e-9);
  assert.deepEqual(over(Math.sin, 11, 12), {});
  assert.deepEqual(over(Math.sin, 3, 3), {});
});

test("against another quantity, a loop gives the area inside it", () => {
  const angles = TIMES.map((t) => (2 * Math.PI * t) / 10);
  const [x, y] = [angles.map((it) => 3 * Math.sin(it)), angles.map((it) => 7 + 2 * Math.cos(it))];
  const { slope, mean, area, period } = statisticsOf(x, y, -5, 5);
  assertNear(area, 6 * Math.PI, 1e-4);
  assertNear(mean, 7, 1e-9);
  assert.deepEqual([slope, period], [0, undefined]);
});

test("a slope and an area have the units that their axes give them", () => {
  for (const [up, across, slope, area] of [
    ["m/s", "s", "m/s²", "m"],
    ["m/s²", "s", "m/s³", "m/s"],
    ["N", "m", "N/m", "N·m"],
    ["kg·m/s", "s", "kg·m/s²", "kg·m"],
    ["m", "m", "", "m²"],
    ["m/s", "m", "1/s", "m²/s"],
    ["m^2", "kg s⁻¹", "m²·s/kg", "m²·kg/s"],
    ["J/kg", "s", "J/(kg·s)", "J·s/kg"],
    ["", "s", "", ""],
  ]) {
    assert.deepEqual([combineUnits(up, across, -1), combineUnits(up, across, 1)], [slope, area]);
  }
});
