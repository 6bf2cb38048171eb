// What sliders, values and graphs need of a world. None of it is public.

import { deepFreeze, formulaText } from "./input.js";
import { sessionOf } from "./world.js";

/** @import { Graph, ParameterSpec, Series } from "./scene-types.js" */
/** @import { Change } from "./session.js" */
/** @import { World } from "./world.js" */

/** One number; one for each moving body; a function of `value`. */
const KINDS = /** @type {const} */ (["number", "bodies", "curve"]);

/** A formula that is compiled once, and read as often as wanted. Call `free` when it is done with. */
export class Readout {
  #world;
  #session;
  /** @type {number | undefined} */
  #id;

  /**
   * A refusal names the place in the formula. From now on `integral` and the like take in every step.
   * @param {World} world
   * @param {string} formula
   * @param {(typeof KINDS)[number]} [kind]
   */
  constructor(world, formula, kind = "number") {
    this.#world = world;
    this.#session = sessionOf(world);
    this.#id = this.#session.cell.add_readout(formulaText("formula", formula), KINDS.indexOf(kind));
    /** @readonly Whether it uses only parameters and `t`, so that `at` is true of any time. */
    this.dependsOnlyOnTime = this.#session.cell.is_readout_known_ahead(this.#id);
    /** @readonly Whether it is a mean over the last step, and so is undefined before the first. */
    this.needsStep = kind === "number" && this.#session.cell.is_readout_step_mean(this.#id);
  }

  /** @returns {number | undefined} Its value now, unless that is undefined or not finite. */
  get value() {
    const id = this.#presentId();
    if (id === undefined || (this.needsStep && this.#world.time === 0)) return undefined;
    const value = this.#session.cell.readout_value(id);
    return Number.isFinite(value) ? value : undefined;
  }

  /** @returns {Float64Array} Of the kind "bodies": its value for each moving body. Some may be NaN. */
  each() {
    return this.#values(new Float64Array());
  }

  /**
   * Its value at each of the `places`, which stand for `value` in a curve, and otherwise for `t`.
   * @param {ArrayLike<number>} places
   * @returns {Float64Array} Some may be NaN.
   */
  at(places) {
    return places.length > 0 ? this.#values(Float64Array.from(places)) : new Float64Array();
  }

  /** Safe to repeat, and after the world has been freed. */
  free() {
    const id = this.#presentId();
    if (id !== undefined) this.#session.cell.remove_readout(id);
    this.#id = undefined;
  }

  #presentId() {
    return this.#session.freed ? undefined : this.#id;
  }

  /** @param {Float64Array} places */
  #values(places) {
    const id = this.#presentId();
    return id === undefined ? new Float64Array() : this.#session.cell.readout_values(id, places);
  }
}

/**
 * @typedef {object} Instruments
 * @property {Readonly<Record<string, ParameterSpec>>} parameters
 * @property {readonly Series[]} values
 * @property {readonly (Omit<Graph, "x" | "y"> & {x?: Series, y: readonly Series[]})[]} graphs
 */

/**
 * The scene's parameters, values and graphs as they are now, each in its long form and with numbers
 * in place of the formulas of numbers.
 * @param {World} world
 * @returns {Instruments}
 */
export function instrumentsOf(world) {
  const { parameters, values = [], graphs = [] } = JSON.parse(sessionOf(world).cell.instruments());
  /** @type {(given: string | Series | (string | Series)[]) => Series[]} */
  const series = (given) =>
    [given].flat().map((one) => (typeof one === "string" ? { of: one } : one));
  /** @type {(graph: any) => any} */
  const graph = ({ x, y = [], ...rest }) => ({
    ...rest,
    ...(x && { x: series(x)[0] }),
    y: series(y),
  });
  return deepFreeze({ parameters, values: series(values), graphs: graphs.map(graph) });
}

/**
 * Whether a starting value depends on a parameter, so that a change shows only after a reset.
 * @param {World} world
 * @param {string} name
 */
export function startsFrom(world, name) {
  return sessionOf(world).cell.starts_from(name);
}

/**
 * Tells of every change to a world, at once. Unlike a listener to `step`, it lets a view rest.
 * @param {World} world
 * @param {(change: Change) => void} watcher It must not throw.
 * @returns {() => void} Stops watching.
 */
export function watch(world, watcher) {
  return sessionOf(world).watch(watcher);
}
