// A lab's worst errors against its own theory, over the settings of its sliders.

import { mean } from "../measure/statistics.js";
import { describeSetting, settingsOf } from "./files.js";
import { nameOf, pairsOf, seriesOf } from "./pairs.js";
import { curvesOf, runLab } from "./run.js";

/** @import { Lab } from "./files.js" */
/** @import { Run } from "./run.js" */

/** These measure averages over a few hundred molecules, which fluctuate. */
const STATISTICAL = ["gas-pressure", "gas-speeds"];
/** When the values are read, in seconds. The lab as it was saved is left to run for a minute. */
const TIMES = [15, 20];
const MINUTE = 60;
/** A prediction under this share of its greatest counts as zero, and is judged against the greatest. */
const NEARLY_ZERO = 0.01;

/** @typedef {{error: number, where: string}} Case */
/** @typedef {Case & {name: string}} Worst The error is infinite if a number was missing. */
/** @typedef {Run & {setting: string}} NamedRun */

/**
 * Call `init` first.
 * @param {Lab} lab
 */
export function measureLab({ name, scene }) {
  const isStatistical = STATISTICAL.includes(name);
  const runs = settingsOf(scene).map((setting, index) => ({
    setting: describeSetting(setting),
    ...runLab(scene, setting, index === 0 ? [...TIMES, MINUTE] : TIMES),
  }));
  return {
    limit: isStatistical ? 0.05 : 0.005,
    settings: runs.length,
    values: pairsOf(seriesOf(scene.values)).map(({ measured }, index) =>
      worst(nameOf(measured), valueErrors(runs, index)),
    ),
    curves: curvesOf(scene).map(({ measured }, index) =>
      worst(nameOf(measured), curveErrors(runs, index, isStatistical)),
    ),
    faults: runs.flatMap(({ faults, setting }) => faults.map((fault) => `${fault}, at ${setting}`)),
  };
}

/**
 * A value and its theory may both be undefined, as for an event that does not happen.
 * @param {NamedRun[]} runs
 * @param {number} index
 * @returns {Case[]}
 */
function valueErrors(runs, index) {
  const readings = runs
    .flatMap(({ values, setting }) => values[index].map((reading) => ({ ...reading, setting })))
    .filter(({ measured, theory }) => Number.isFinite(measured) || Number.isFinite(theory));
  const scaleFor = scales(readings.map(({ theory }) => Math.abs(theory) || 0));
  return readings.map(({ measured, theory, time, setting }) => ({
    error: Math.abs(measured - theory) / scaleFor(Math.abs(theory)),
    where: `${measured} against ${theory}, after ${time} s at ${setting}`,
  }));
}

/**
 * A curve's error is its widest gap, or for a statistical one its mean gap, over the theory's size.
 * @param {NamedRun[]} runs
 * @param {number} index
 * @param {boolean} isStatistical
 * @returns {Case[]}
 */
function curveErrors(runs, index, isStatistical) {
  const scaleFor = scales(runs.map(({ curves }) => curves[index].size));
  return runs.flatMap(({ curves, setting }) => {
    const { size, gaps } = curves[index];
    if (gaps.length === 0) return [];
    const widest = gaps.reduce((most, next) => (next.gap > most.gap ? next : most));
    const gap = isStatistical ? mean(gaps.map(({ gap }) => gap)) : widest.gap;
    const where = `a gap of ${widest.gap} in ${size}, after ${widest.time.toFixed(3)} s at ${setting}`;
    return [{ error: gap / scaleFor(size), where }];
  });
}

/**
 * What to divide an error by, given the size of its prediction. One that is zero at every setting
 * is judged against 1 of its unit.
 * @param {number[]} sizes Of the prediction, at every setting.
 * @returns {(size: number) => number}
 */
function scales(sizes) {
  const greatest = Math.max(0, ...sizes) || 1;
  return (size) => (size < NEARLY_ZERO * greatest ? greatest : size);
}

/**
 * @param {string} name
 * @param {Case[]} cases
 * @returns {Worst}
 */
function worst(name, cases) {
  if (cases.length === 0) return { name, error: Infinity, where: "it is never defined" };
  const missing = cases.find(({ error }) => Number.isNaN(error));
  if (missing) return { name, error: Infinity, where: missing.where };
  return { name, ...cases.reduce((most, next) => (next.error > most.error ? next : most)) };
}
