// A line graph: records its formulas step by step, and keeps the last run to draw in grey.

import { significant } from "./numbers.js";
import { Recording } from "./recording.js";

/** @import { Compiled, CompiledSpec } from "./graph-spec.js" */
/** @import { GraphCurve, GraphData } from "./plot-types.js" */

/** The time axis takes the first of these spans that holds the run, and then scrolls. In seconds. */
const SPANS = [2, 5, 10];
/** A run of this many seconds always counts as one. A slider that is dragged starts many shorter ones. */
const REAL_RUN = 1;
/** The points at which a theory is worked out, across the plot. */
const THEORY_POINTS = 400;

/**
 * Evenly spaced numbers, with both ends.
 * @param {number} from
 * @param {number} to
 */
export function spread(from, to) {
  return Array.from(
    { length: THEORY_POINTS + 1 },
    (_, at) => from + ((to - from) * at) / THEORY_POINTS,
  );
}

export class Lines {
  #spec;
  #world;
  #x;
  /** The formulas of the columns: the one across, and then the others. */
  #columns;
  /** @type {Recording} */
  #run;
  /** @type {Recording | undefined} */
  #past;

  /**
   * @param {CompiledSpec} spec
   * @param {import("../world.js").World} world
   * @param {Lines} [before] The graph that this one replaces. With the same formulas, it carries on.
   */
  constructor(spec, world, before) {
    this.#spec = spec;
    this.#world = world;
    this.#x = /** @type {Compiled} */ (spec.x);
    this.#columns = [this.#x, ...spec.y];
    const formulas = this.#columns.map(({ of }) => of);
    this.#run = new Recording(formulas);
    if (before) {
      const isSameWorld = before.#world === world;
      const isSame = JSON.stringify(before.#run.formulas) === JSON.stringify(formulas);
      this.#past = before.#past;
      if (isSameWorld && isSame) this.#run = before.#run;
      else if (!isSameWorld) this.#succeed(before.#run);
    }
    this.#record();
  }

  /** @param {import("../session.js").Change} change */
  notice(change) {
    if (change === "restored") {
      this.#run.length = this.#run.countBefore(this.#world.time * (1 + 1e-12) + 1e-12);
    } else if (change === "reset") {
      this.#retire(this.#run);
      this.#run = new Recording(this.#run.formulas);
      this.#record();
    } else if (change === "stepped") this.#record();
    // Whatever was changed since the last step belongs to the moment before the next.
    else if (change === "stepping" && this.#run.length <= 1) this.#record();
  }

  /**
   * @param {(series: Compiled) => string} nameOf
   * @param {number} [repeat] The seconds that each run lasts, if that is known.
   * @returns {GraphData}
   */
  data(nameOf, repeat) {
    const { y, ends } = this.#spec;
    if (this.#run.duration === 0 && !this.#run.times[1]) this.#record();
    const limits = ends();
    const overTime = this.#x.of === "t";
    if (overTime) [limits.xMin, limits.xMax] = this.#timeSpan(limits.xMin, limits.xMax, repeat);
    const { xMin = 0, xMax = 0 } = limits;
    /** @type {(run: Recording, series: Compiled) => Pick<GraphCurve, "x" | "values">} */
    const recorded = (run, series) => {
      const from = overTime ? run.countBefore(xMin) : 0;
      const to = Math.min(run.length, overTime ? run.countBefore(xMax) + 1 : run.length);
      const [x, values] = [this.#x, series].map(({ of }) => run.columns[run.formulas.indexOf(of)]);
      return x && values
        ? { x: x.slice(from, to), values: values.slice(from, to) }
        : { values: [] };
    };

    /** @type {GraphCurve[]} */
    const curves = y.map((series) => {
      const { readout, unit, color, digits, theory } = series;
      const key = { label: nameOf(series), unit, color };
      if (!theory) {
        const reading = significant(readout.value, digits);
        return { ...key, style: "live", reading, ...recorded(this.#run, series) };
      }
      if (!overTime || !readout.foreseeable)
        return { ...key, style: "theory", ...recorded(this.#run, series) };
      const times = spread(xMin, xMax);
      return { ...key, style: "theory", x: times, values: readout.at(times) };
    });
    for (const series of y) {
      const past = this.#past && !series.theory && recorded(this.#past, series);
      if (past && past.values.length > 0) curves.push({ style: "past", ...past });
    }
    return { ...limits, x: { label: nameOf(this.#x), unit: this.#x.unit }, y: curves };
  }

  /**
   * The two ends of the time axis.
   * @param {number | undefined} min
   * @param {number | undefined} max
   * @param {number | undefined} repeat
   */
  #timeSpan(min, max, repeat) {
    const { time } = this.#world;
    const from = min ?? 0;
    const end = max ?? (repeat && time < 1.05 * repeat ? repeat : undefined);
    if (end !== undefined) return [from, end];
    const longest = SPANS[SPANS.length - 1];
    const needed = Math.max(time, Math.min(this.#past?.duration ?? 0, longest)) - from;
    const span = SPANS.find((it) => needed <= it);
    if (span) return [from, from + span];
    return min === undefined ? [time - longest, time] : [from, time];
  }

  #record() {
    const row = this.#columns.map(({ readout }) => readout.value ?? Number.NaN);
    const { xMin, xMax } = this.#x.of === "t" ? this.#spec.ends() : {};
    const { time, timeStep } = this.#world;
    if (xMax !== undefined && time > xMax + 2 * timeStep) return;
    this.#run.write(time, row, (xMin ?? xMax) !== undefined);
  }

  /**
   * Makes a run the last one, whole, even if it had been rewound.
   * @param {Recording} run
   */
  #retire(run) {
    run.length = run.times.length;
    const { duration } = run;
    if (duration > 0 && duration >= Math.min(REAL_RUN, (this.#past?.duration ?? 0) / 2))
      this.#past = run;
  }

  /**
   * Retires another world's run, unless a script takes this world through the same steps at once,
   * as the playground does when a graph is edited. That is still the present run.
   * @param {Recording} run
   */
  #succeed(run) {
    const earlier = this.#past;
    this.#retire(run);
    queueMicrotask(() => {
      if (this.#past === run && this.#run.times.at(-1) === run.times.at(-1)) this.#past = earlier;
    });
  }
}
