// A histogram: how a formula is spread over the moving bodies, as a density.
//
// A bar's height is (bodies in it) / (all bodies × its width), so the whole has an area of 1 and a
// probability density can be drawn over it.

import { axisFor, extentOf, isPlottable } from "./axis.js";
import { spread } from "./lines.js";

/** @import { Compiled, CompiledSpec } from "./graph-spec.js" */
/** @import { GraphCurve, GraphData } from "./plot-types.js" */

/** An axis stays as it is while the data fill this share of it, so that it does not flicker. */
const WELL_FILLED = 0.4;

export class Histogram {
  #spec;
  /** @type {Record<string, {low: number, high: number}>} */
  #axes = {};

  /** @param {CompiledSpec} spec */
  constructor(spec) {
    this.#spec = spec;
  }

  /** @param {import("../session.js").Change} change */
  notice(change) {
    if (change === "reset" || change === "tuned") this.#axes = {};
  }

  /**
   * @param {(series: Compiled) => string} nameOf
   * @returns {GraphData}
   */
  data(nameOf) {
    const { x, y, ends } = this.#spec;
    const { xMin, xMax, yMin = 0, yMax } = ends();
    const measured = y.filter(({ theory }) => !theory);
    if (x && measured.length === 0) measured.push(x);
    const samples = measured.map(({ readout }) => readout.each().filter(isPlottable));
    const { low, high } = this.#steadyAxis("x", extentOf(samples), xMin, xMax);
    // The square-root rule.
    const bins =
      this.#spec.bins ?? Math.max(5, Math.min(Math.ceil(Math.sqrt(samples[0].length)), 40));

    /** @type {GraphCurve[]} */
    const curves = measured.map((series, index) => ({
      label: nameOf(series),
      color: series.color,
      style: "area",
      ...bars(samples[index], low, high, bins),
    }));
    const places = spread(low, high);
    for (const series of y.filter(({ theory }) => theory)) {
      const values = series.readout.at(places);
      curves.push({
        label: nameOf(series),
        color: series.color,
        style: "theory",
        x: places,
        values,
      });
    }
    const up = this.#steadyAxis("y", extentOf(curves.map(({ values }) => values)), yMin, yMax);
    const across = x ?? measured[0];
    const title = { label: nameOf(across), unit: across.unit };
    return { x: title, y: curves, xMin: low, xMax: high, yMin, yMax: up.high };
  }

  /** @type {(name: string, extent: [number, number], min?: number, max?: number) => {low: number, high: number}} */
  #steadyAxis(name, extent, min, max) {
    const [old, fresh] = [this.#axes[name], axisFor(extent, 5, min, max)];
    const holds = old && old.low <= fresh.low && old.high >= fresh.high;
    const isKept = holds && fresh.high - fresh.low >= WELL_FILLED * (old.high - old.low);
    this.#axes[name] = isKept ? old : fresh;
    return this.#axes[name];
  }
}

/**
 * The outline of the bars. Values beyond the ends count toward the whole, and are not drawn.
 * @param {Float64Array} values
 * @param {number} low
 * @param {number} high
 * @param {number} bins
 */
function bars(values, low, high, bins) {
  const width = (high - low) / bins;
  const counts = Array.from({ length: bins }, () => 0);
  for (const value of values) {
    if (value >= low && value <= high)
      counts[Math.min(Math.floor((value - low) / width), bins - 1)]++;
  }
  const heights = counts.map((count) => count / (values.length * width) || 0);
  return {
    x: heights.flatMap((_, bin) => [bin, bin, bin + 1, bin + 1].map((edge) => low + edge * width)),
    values: heights.flatMap((height) => [0, height, height, 0]),
  };
}
