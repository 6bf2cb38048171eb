// What Korokoro's speed, memory and steadiness should come to.

import { figure, percent } from "./table.js";

/** @import { Figures } from "../measure/run.js" */

/**
 * The figures of one round of runs. Those of a scene that was left out are NaN.
 * @typedef {(scene: string, name: keyof Figures, engine?: string) => number} Round
 *
 * @typedef {object} Target
 * @property {string} scene
 * @property {string} what
 * @property {(round: Round) => number} measure
 * @property {"at least" | "at most"} bound
 * @property {number} limit
 * @property {(value: number) => string} format
 */

const times = (/** @type {number} */ value) => figure(value, "×");
const unit = (/** @type {string} */ name) => (/** @type {number} */ value) => figure(value, name);

/**
 * @param {string} scene
 * @param {number} limit
 * @returns {Target}
 */
function faster(scene, limit) {
  /** @param {Round} round */
  const measure = (round) => round(scene, "mean", "box2d") / round(scene, "mean");
  return { scene, what: "speed against Box2D", measure, bound: "at least", limit, format: times };
}

/**
 * A limit on one figure.
 * @param {string} scene
 * @param {string} what
 * @param {keyof Figures} name
 * @param {number} limit
 * @param {Target["format"]} format
 * @returns {Target}
 */
function atMost(scene, what, name, limit, format) {
  return { scene, what, measure: (round) => round(scene, name), bound: "at most", limit, format };
}

/**
 * A limit on one figure over another of the same scene.
 * @param {string} scene
 * @param {string} what
 * @param {[keyof Figures, keyof Figures]} names
 * @param {number} limit
 * @param {Target["format"]} format
 * @returns {Target}
 */
function ratio(scene, what, [top, bottom], limit, format) {
  /** @param {Round} round */
  const measure = (round) => round(scene, top) / round(scene, bottom);
  return { scene, what, measure, bound: "at most", limit, format };
}

/**
 * A limit on a figure over the same figure of another scene.
 * @param {string} scene
 * @param {keyof Figures} name
 * @param {string} other
 * @param {number} limit
 * @returns {Target}
 */
function against(scene, name, other, limit) {
  /** @param {Round} round */
  const measure = (round) => round(scene, name) / round(other, name);
  const what = `${name} against ${other}`;
  return { scene, what, measure, bound: "at most", limit, format: times };
}

/**
 * Speed counts only if the bodies stay apart and inside.
 * @param {string} scene
 * @param {number} speed
 * @param {number} [overlap]
 */
function fastAndSound(scene, speed, overlap = 0.03) {
  return [
    faster(scene, speed),
    atMost(scene, "mean overlap", "meanOverlap", overlap, percent),
    atMost(scene, "escaped", "escaped", 0, figure),
  ];
}

/** @type {Target[]} */
export const targets = [
  ...fastAndSound("pile-5k", 4),
  atMost("pile-5k", "end RMS speed", "endRms", 0.05, unit(" px/s")),
  ...fastAndSound("tumble-5k", 4),
  ...fastAndSound("gas-5k", 4),
  ...["pile-5k", "gas-5k"].flatMap((scene) => [
    ratio(scene, "`poses()` against a step", ["readAll", "mean"], 0.05, percent),
    ratio(scene, "handles against a step", ["readEach", "mean"], 1, percent),
  ]),
  ...fastAndSound("pile-20k", 4, 0.05),
  faster("pyramid-40", 2),
  atMost("pyramid-40", "max shift", "maxShift", 5, unit(" px")),
  ...fastAndSound("mixed-2k", 2),
  against("mixed-2k-e50", "mean", "mixed-2k-e49", 1.2),
  faster("tiny-50", 3),
  ...["pile-5k-bouncy", "gas-5k-gravity"].flatMap((scene) => [
    faster(scene, 2),
    ratio(scene, "p99 against the mean", ["p99", "mean"], 3, times),
  ]),
  ...["net-2500", "ragdolls-150"].flatMap((scene) => [
    ...fastAndSound(scene, 1.5),
    atMost(scene, "mean joint gap", "meanGap", 0.03, percent),
  ]),
  ...fastAndSound("figure-30", 1),
  ...["drum-2k", "stirred-3k", "smash-4k"].flatMap((scene) => fastAndSound(scene, 2)),
  ...fastAndSound("capsules-2k", 1),
  against("hills-20k-points", "mean", "hills-2k-points", 2),
  atMost("hills-20k-points", "escaped", "escaped", 0, figure),
  against("gas-50k", "mean", "gas-5k", 13),
  against("gas-50k", "memory", "gas-5k", 12),
  ratio("gas-50k", "memory per body", ["memory", "bodies"], 1000, unit(" B")),
  against("gas-5k-stray", "mean", "gas-5k", 1.5),
  against("gas-5k-giant", "mean", "gas-5k", 1.5),
  against("gas-5k-lines", "mean", "gas-5k", 1.5),
  against("settled-5k-asleep", "mean", "settled-5k-awake", 0.1),
  against("galaxy-1k", "mean", "pile-5k", 2),
  against("live-1k", "mean", "pile-5k", 1),
  against("born-together-5k", "mean", "pile-5k", 10),
  against("born-together-5k", "p99", "pile-5k", 10),
  against("born-together-5k", "memory", "pile-5k", 10),
];
