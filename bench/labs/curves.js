// How far a graph's measured curve strays from its theory.

import { mean } from "../measure/statistics.js";

/** @import { World } from "../../pkg/korokoro.js" */
/** @import { Pair } from "./pairs.js" */

/** How many places along a histogram are compared. */
const PLACES = 40;
/** A jump, as when a crate breaks away, may come early or late by this share of the time so far. */
const TIMING = 0.001;

/**
 * The gaps between two curves that were read at every step, wherever both are drawn.
 *
 * A force or an acceleration is a mean over the last step, and so lags. The gap is therefore to the
 * range of the theory over a step or `TIMING` on either side, whichever is longer, and the reading
 * before the first step is left out.
 * @param {number[]} measured
 * @param {number[]} theory
 * @returns {{step: number, gap: number}[]}
 */
export function lineGaps(measured, theory) {
  const gaps = [];
  for (let step = 1; step + Math.ceil(TIMING * step) < measured.length; step++) {
    const slack = Math.ceil(TIMING * step);
    const near = theory.slice(step - slack, step + slack + 1);
    const gap = Math.max(0, Math.min(...near) - measured[step], measured[step] - Math.max(...near));
    if (Number.isFinite(gap)) gaps.push({ step, gap });
  }
  return gaps;
}

/**
 * At each of some evenly spaced places, the share of the bodies that lie below it, less the share
 * that the theory's density gives by the midpoint rule.
 * @param {World} world
 * @param {Pair} pair
 * @param {number} from
 * @param {number} to
 */
export function histogramGaps(world, { measured, theory }, from, to) {
  const width = (to - from) / PLACES;
  const quantity = measured.of.replace(/^=/, "");
  let predicted = 0;
  return Array.from({ length: PLACES }, (_, bin) => {
    const middle = from + (bin + 0.5) * width;
    predicted += width * world.measure(theory.of.replace(/\bvalue\b/g, `(${middle})`));
    return world.measure(`sum((${quantity}) < ${middle + width / 2})/sum(1)`) - predicted;
  });
}

/**
 * The Kolmogorov–Smirnov distance of several moments' bodies, taken together.
 * @param {number[][]} moments What `histogramGaps` gave at each.
 */
export function histogramDistance(moments) {
  return Math.max(...moments[0].map((_, at) => Math.abs(mean(moments.map((gaps) => gaps[at])))));
}
