// An axis: where it starts and ends, and its ticks.

/** @typedef {{low: number, high: number, ticks: number[]}} Axis */

/** Anything larger leaves a gap, so that no sum or difference can overflow. */
const LARGEST = 1e150;

/** @param {number} value */
export const isPlottable = (value) => typeof value === "number" && Math.abs(value) < LARGEST;

/**
 * The least and the most of some lists of numbers, or zeros if they hold none.
 * @param {ArrayLike<number>[]} lists
 * @returns {[number, number]}
 */
export function extentOf(lists) {
  let [low, high] = [LARGEST, -LARGEST];
  for (const list of lists) {
    for (let at = 0; at < list.length; at++) {
      if (!isPlottable(list[at])) continue;
      low = Math.min(low, list[at]);
      high = Math.max(high, list[at]);
    }
  }
  return low <= high ? [low, high] : [0, 0];
}

/**
 * An axis whose ticks are 1, 2 or 5 times a power of ten apart. An end that is not given is the
 * first tick beyond the data.
 * @param {[number, number]} extent Of the data.
 * @param {number} count The most intervals that the data may span.
 * @param {number} [min]
 * @param {number} [max]
 * @returns {Axis}
 */
export function axisFor(extent, count, min, max) {
  const givenLow = min !== undefined && isPlottable(min) ? min : undefined;
  const givenHigh =
    max !== undefined && isPlottable(max) && max > (givenLow ?? -LARGEST) ? max : undefined;
  let low = givenLow ?? Math.min(extent[0], givenHigh ?? LARGEST);
  let high = givenHigh ?? Math.max(extent[1], low);
  // A steady reading must look steady, and not have its rounding blown up to fill the plot.
  const size = Math.max(Math.abs(low), Math.abs(high));
  const lack = Math.max(0, (size > 1 / LARGEST ? size / 20 : 2) - (high - low));
  if (givenLow === undefined) low -= givenHigh === undefined ? lack / 2 : lack;
  if (givenHigh === undefined) high += givenLow === undefined ? lack / 2 : lack;

  const rough = (high - low) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((digit) => digit * power >= 0.999 * rough) ?? 10);
  // A thousandth of a step beyond a tick is on it.
  low = givenLow ?? step * Math.floor(low / step + 1e-3);
  high = givenHigh ?? step * Math.ceil(high / step - 1e-3);
  const first = Math.ceil(low / step - 1e-3);
  const length = Math.floor(high / step + 1e-3) - first + 1;
  return { low, high, ticks: Array.from({ length }, (_, index) => (first + index) * step) };
}
