// What a curve says over a span of its x axis: its slope, mean, area and period.
//
// The curve is the straight pieces between its points, cut at the span's ends. Every sum is an
// integral along those, so a body that waits at one x does not outweigh the rest.

import { extentOf, isPlottable } from "./axis.js";

/** @typedef {[x0: number, y0: number, x1: number, y1: number]} Piece */
/** @typedef {{slope?: number, mean?: number, area?: number, period?: number}} Statistics */

/** This share of a curve's size is the rounding of the engine's 32-bit floats. */
const ROUNDING = 1e-6;
/** A curve must swing through this share of its size to have a period. */
const LEAST_SWING = 1e-4;
/** A crossing counts once the curve has gone on by this share of the way to its extreme. */
const HYSTERESIS = 0.2;
/** A curve has no period if one cycle differs from the mean by more than this share. */
const IRREGULAR = 0.2;

/**
 * Each is left out if the span does not give it.
 * @param {ArrayLike<number>} across
 * @param {ArrayLike<number>} values
 * @param {number} from
 * @param {number} to
 * @returns {Statistics}
 */
export function statisticsOf(across, values, from, to) {
  const pieces = piecesWithin(across, values, from, to);
  if (pieces.length === 0) return {};
  const [low, high] = extentOf(pieces.map(([, y0, , y1]) => [y0, y1]));
  const size = Math.max(-low, high);
  const centre = centreOf(pieces);

  // Least squares: slope = ∫ u v |dx| / ∫ u² |dx|, with u = x − x̄ and v = y − ȳ.
  let [uv, uu, area] = [0, 0, 0];
  for (const [x0, y0, x1, y1] of pieces) {
    const [width, rise] = [x1 - x0, y1 - y0];
    const [u, v] = [(x0 + x1) / 2 - centre.x, (y0 + y1) / 2 - centre.y];
    uv += Math.abs(width) * (u * v + (width * rise) / 12);
    uu += Math.abs(width) * (u * u + (width * width) / 12);
    // ∫ y dx keeps its sign, so a closed loop gives the area inside it.
    area += (width * (y0 + y1)) / 2;
  }
  /** @type {(value: number, scale: number) => number} */
  const denoised = (value, scale) => (Math.abs(value) <= ROUNDING * scale ? 0 : value);
  return {
    slope: denoised(uv / uu, size / centre.length),
    mean: denoised(centre.y, size),
    area: denoised(area, size * centre.length),
    period: high - low > LEAST_SWING * size ? periodOf(pieces, centre.y, low, high) : undefined,
  };
}

/** @type {(across: ArrayLike<number>, values: ArrayLike<number>, from: number, to: number) => Piece[]} */
function piecesWithin(across, values, from, to) {
  /** @type {Piece[]} */
  const pieces = [];
  for (let at = 1; at < values.length; at++) {
    const [x0, y0, x1, y1] = [across[at - 1], values[at - 1], across[at], values[at]];
    if (![x0, y0, x1, y1].every(isPlottable)) continue;
    const [start, end] = [x0, x1].map((x) => Math.max(from, Math.min(x, to)));
    const heightAt = (/** @type {number} */ x) => y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
    if (start !== end) pieces.push([start, heightAt(start), end, heightAt(end)]);
  }
  return pieces;
}

/**
 * The means of x and y, and the length ∫ |dx| that they are taken over.
 * @param {Piece[]} pieces
 */
function centreOf(pieces) {
  let [x, y, length] = [0, 0, 0];
  for (const [x0, y0, x1, y1] of pieces) {
    const width = Math.abs(x1 - x0);
    x += (width * (x0 + x1)) / 2;
    y += (width * (y0 + y1)) / 2;
    length += width;
  }
  return { x: x / length, y: y / length, length };
}

/**
 * The mean distance between one crossing of a level and the next in the same direction.
 *
 * If the swing dies away, that is exact only at the level that it dies away to. So the level is
 * moved there, by the ratio of successive half swings: with peaks a, b, c it is (ac − b²)/(a − 2b + c).
 * @type {(pieces: Piece[], mean: number, low: number, high: number) => number | undefined}
 */
function periodOf(pieces, mean, low, high) {
  // A curve that doubles back, as an orbit does, has no period in x.
  if (pieces.some(([x0, , x1]) => x1 < x0)) return undefined;
  const [, a, b, c] = crossingsOf(pieces, mean, low, high).map(({ peak }) => peak);
  const level = c === undefined ? mean : b + ((a - b) * (c - b)) / (a - 2 * b + c);
  const places = crossingsOf(pieces, level, low, high).map(({ x }) => x);
  const cycles = places.slice(2).map((x, at) => x - places[at]);
  const period = cycles.reduce((sum, cycle) => sum + cycle, 0) / cycles.length;
  const isRegular = cycles.every((cycle) => Math.abs(cycle - period) <= IRREGULAR * period);
  return cycles.length > 0 && isRegular ? period : undefined;
}

/**
 * Where the curve crosses a level, up and down by turns, each with the extreme that came before it.
 * @type {(pieces: Piece[], level: number, low: number, high: number) => {x: number, peak: number}[]}
 */
function crossingsOf(pieces, level, low, high) {
  const margin = HYSTERESIS * Math.min(level - low, high - level);
  const crossings = [];
  let peak = pieces[0][1];
  let side = peak < level ? -1 : 1;
  /** Where it last left its side, unless it has come back. @type {number | undefined} */
  let x;
  for (const [x0, y0, x1, y1] of pieces) {
    const [before, now] = [side * (y0 - level), side * (y1 - level)];
    if (now >= 0) x = undefined;
    else x ??= before >= 0 ? x0 + ((x1 - x0) * before) / (before - now) : x0;
    if (side * (y1 - peak) > 0) peak = y1;
    if (x === undefined || now > -margin) continue;
    crossings.push({ x, peak });
    [side, peak, x] = [-side, y1, undefined];
  }
  // A span of one cycle may end just after its third crossing.
  return x === undefined || crossings.length !== 2 ? crossings : [...crossings, { x, peak }];
}
