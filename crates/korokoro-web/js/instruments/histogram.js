// A histogram: how a formula is spread over the moving bodies, as a density.
//
// A bar's height is (bodies in it) / (all bodies × its width), so the whole has an area of 1 and a
// probability density can be drawn over it.

import { axisFor, extentOf, isPlottable } from "./axis.js";
import { replacesLastRun, spread } from "./lines.js";

/** @import { Compiled, CompiledSpec } from "./graph-spec.js" */
/** @import { GraphCurve, GraphData } from "./plot-types.js" */

/** An axis stays as it is while the data fill this share of it, so that it does not flicker. */
const WELL_FILLED = 0.4;
/** Seconds between samples. The last run needs one, and by its reset the values are gone. */
const SAMPLE_INTERVAL = 0.1;

/** @typedef {{time: number, samples: Map<string, Float64Array>}} Moment Each formula's values. */

export class Histogram {
  #spec;
  /** @type {Record<string, {low: number, high: number}>} */
  #axes = {};

  #world;
  #measured;
  /** @type {Moment | undefined} */
  #latest;
  /** How the last run ended. @type {Moment | undefined} */
  #past;

  /**
   * @param {CompiledSpec} spec
   * @param {import("../world.js").World} world
   * @param {Histogram} [before] The one that this replaces.
   */
  constructor(spec, world, before) {
    this.#spec = spec;
    this.#world = world;
    this.#measured = spec.y.filter(({ theory }) => !theory);
    if (spec.x && this.#measured.length === 0) this.#measured.push(spec.x);
    if (!before) return;
    const [ended, earlier] = [before.#latest, before.#past];
    [this.#latest, this.#past] = [ended, earlier];
    if (before.#world === world) return;
    this.#retire();
    // As on a line graph, a run that is repeated at once is not its own last run.
    queueMicrotask(() => {
      if (this.#past === ended && this.#latest?.time === ended?.time) this.#past = earlier;
    });
  }

  /** @param {import("../session.js").Change} change */
  notice(change) {
    if (change === "reset" || change === "tuned") this.#axes = {};
    if (change === "reset") this.#retire();
    if (change !== "stepped") return;
    const { time } = this.#world;
    if (time < (this.#latest?.time ?? 0) + SAMPLE_INTERVAL) return;
    const samples = new Map(this.#measured.map(({ of, readout }) => [of, readout.each()]));
    this.#latest = { time, samples };
  }

  #retire() {
    if (replacesLastRun(this.#latest?.time ?? 0, this.#past?.time)) this.#past = this.#latest;
    this.#latest = undefined;
  }

  /**
   * @param {(series: Compiled) => string} nameOf
   * @returns {GraphData}
   */
  data(nameOf) {
    const { x, y, ends } = this.#spec;
    const { xMin, xMax, yMin = 0, yMax } = ends();
    const measured = this.#measured;
    const samples = measured.map(({ readout }) => readout.each().filter(isPlottable));
    const past = measured.flatMap(
      ({ of }) => this.#past?.samples.get(of)?.filter(isPlottable) ?? [],
    );
    const { low, high } = this.#steadyAxis("x", extentOf([...samples, ...past]), xMin, xMax);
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
    for (const values of past) curves.push({ style: "past", ...bars(values, low, high, bins) });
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
