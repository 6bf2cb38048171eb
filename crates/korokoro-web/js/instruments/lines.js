// A line graph: records its formulas step by step, and keeps the last run to draw in grey.

import { significant } from "./numbers.js";
import { Recording } from "./recording.js";

/** @import { Compiled, CompiledSpec } from "./graph-spec.js" */
/** @import { GraphCurve, GraphData } from "./plot-types.js" */

/** The time axis takes the first of these spans that holds the run, and then scrolls. In seconds. */
const SPANS = [2, 5, 10];
/** A run of this many seconds always replaces the last. Dragging a slider starts many shorter ones. */
const FULL_RUN = 1;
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

/**
 * Whether a run that has ended is long enough to take the last one's place.
 * @param {number} seconds
 * @param {number} [lastSeconds]
 */
export function replacesLastRun(seconds, lastSeconds = 0) {
  return seconds > 0 && seconds >= Math.min(FULL_RUN, lastSeconds / 2);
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
  /** Whether the world was edited after a rewind, so that the rows ahead are no longer its future. */
  #hasDiverged = false;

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
      else if (!isSameWorld) this.#takeOver(before.#run);
    }
    this.#record();
  }

  /** @param {import("../session.js").Change} change */
  notice(change) {
    this.#hasDiverged = change === "changed" || change === "tuned";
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
    /** @type {(run: Recording, series: Compiled, first?: number, end?: number) => {x: number[], values: number[]}} */
    const recorded = (run, series, first = 0, end = run.length) => {
      const from = Math.max(first, overTime ? run.countBefore(xMin) : 0);
      const to = Math.min(end, overTime ? run.countBefore(xMax) + 1 : end);
      const [x, values] = [this.#x, series].map(({ of, readout }) => {
        const column = run.columns[run.formulas.indexOf(of)];
        const part = column?.slice(from, to);
        // The first step's mean holds from the start of that step.
        if (readout.needsStep && run.times[from] === 0 && part?.length > 1) part[0] = part[1];
        return part;
      });
      return { x: x ?? [], values: (x && values) ?? [] };
    };
    const { length, times: all } = this.#run;
    /** @param {Compiled} series */
    const present = (series) => ({
      ...recorded(this.#run, series),
      ...(all.length > length &&
        !this.#hasDiverged && { ahead: recorded(this.#run, series, length - 1, all.length) }),
    });

    /** @type {GraphCurve[]} */
    const curves = y.map((series) => {
      const { readout, unit, color, digits, theory } = series;
      const key = { label: nameOf(series), unit, color };
      if (!theory) {
        const reading = significant(readout.value, digits);
        return { ...key, style: "live", reading, ...present(series) };
      }
      if (!overTime || !readout.dependsOnlyOnTime)
        return { ...key, style: "theory", ...present(series) };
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
    const recorded = Math.max(this.#past?.duration ?? 0, this.#run.times.at(-1) ?? 0);
    const needed = Math.max(time, Math.min(recorded, longest)) - from;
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
    if (replacesLastRun(run.duration, this.#past?.duration)) this.#past = run;
  }

  /**
   * Retires another world's run, unless a script takes this world through the same steps at once,
   * as the playground does when a graph is edited. That is still the present run.
   * @param {Recording} run
   */
  #takeOver(run) {
    const earlier = this.#past;
    this.#retire(run);
    queueMicrotask(() => {
      if (this.#past === run && this.#run.times.at(-1) === run.times.at(-1)) this.#past = earlier;
    });
  }
}
