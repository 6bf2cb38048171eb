// The run's one record: a row for every step. The graphs, the CSV, the count of hits, the trails and
// the energy overlay all read from it, so they agree with each other and with the stage.
import { html } from "../dom.js";
import { measured } from "../formulas.js";
import { seriesOf } from "../instruments.js";
import { lengthNoise } from "../scene.js";

/** @typedef {import("../engine.js").World} World */
/** @typedef {import("../engine.js").Body} Body */
/** @typedef {Pick<Body, "x" | "y" | "vx" | "vy" | "angle" | "spin">} Motion */
/** @typedef {ReturnType<import("../engine.js").View["remember"]>} ViewMemory */
/**
 * @typedef {object} Row
 * @property {number} step
 * @property {number} time
 * @property {import("../scene.js").Point} gravity
 * @property {Record<string, number>} parameters
 * @property {(number | undefined)[]} values One for each of the scene's own `series`.
 * @property {number} hits How many there have been so far, if they are being counted.
 * @property {boolean} handled Whether the user put a body where it is, or set it moving.
 * @property {number} speedNoise A speed below this is only rounding.
 * @property {ReturnType<World["energy"]>} energy
 * @property {ReturnType<World["momentum"]>} momentum
 * @property {(Motion | null)[]} motions One for each tracked body; null once it is removed.
 * @property {ViewMemory} memory What the stage's overlays need.
 */

const [MOST_SECONDS, MOST_STEPS] = [60, 18_000];
/** This many moving bodies are tracked from the start, so that one can be picked afterwards. */
const TRACKED_FROM_START = 16;
/** The share of a value that a few roundings to 32 bits can leave behind. */
const ROUNDING = 2 ** -21;
/** The seconds that a trail covers. */
const TRAIL_SECONDS = 4;

/**
 * How many steps back the record goes.
 * @param {World} world
 */
export function stepsKept({ timeStep }) {
  return Math.min(MOST_STEPS, Math.ceil(MOST_SECONDS / timeStep));
}

/** @type {(value: number, noise: number) => number} */
export const zeroWithin = (value, noise) => (Math.abs(value) <= noise ? 0 : value);

export class Readings {
  /** @type {Body[]} */
  tracked = [];
  /** @type {Row[]} A ring, indexed by step. */
  #rows = [];
  #capacity;
  #world;
  #lengthNoise;
  #trackedMass = 0;

  /**
   * @param {World} world
   * @param {import("../scene.js").Scene} scene
   */
  constructor(world, scene) {
    this.#world = world;
    this.series = seriesOf(scene);
    this.#capacity = stepsKept(world) + 1;
    this.#lengthNoise = lengthNoise(scene);
    for (const body of world.bodies) {
      if (this.tracked.length === TRACKED_FROM_START) break;
      if (body.fixed) continue;
      this.tracked.push(body);
      this.#trackedMass += body.mass;
    }
  }

  /**
   * Records a body from now on.
   * @param {Body} body
   * @returns {number} Its place in each row's `motions`.
   */
  track(body) {
    if (!this.tracked.includes(body)) this.tracked.push(body);
    return this.tracked.indexOf(body);
  }

  /**
   * Writes a step's row from the world as it is.
   * @param {Pick<Row, "step" | "hits" | "handled" | "memory">} facts What the world does not know.
   * @param {import("../engine.js").View} view
   */
  record(facts, view) {
    const world = this.#world;
    const { time, gravity } = world;
    // Rounding goes by the largest speed so far, or else by what gravity gives in a second.
    const speeds = this.tracked.map(({ speed }) => speed);
    const speedNoise = Math.max(
      this.at(facts.step - 1)?.speedNoise ?? 0,
      ROUNDING * Math.max(Math.hypot(gravity.x, gravity.y), ...speeds),
    );
    const { x, y, angular } = world.momentum();
    const noise = this.#trackedMass * speedNoise;
    const energy = world.energy();
    energy.kinetic = zeroWithin(energy.kinetic, noise * speedNoise);
    energy.rotational = zeroWithin(energy.rotational, noise * speedNoise);
    const momentum = {
      x: zeroWithin(x, noise),
      y: zeroWithin(y, noise),
      angular: zeroWithin(angular, (noise * this.#lengthNoise) / ROUNDING),
    };
    const own = { parameters: { ...world.parameters }, values: this.#valuesIn(view) };
    const row = { ...facts, ...own, time, gravity, speedNoise, energy, momentum, motions: [] };
    this.#rows[facts.step % this.#capacity] = row;
    this.complete(facts.step);
  }

  /**
   * Adds to the present step's row the bodies that were not tracked when it was written.
   * @param {number} step
   */
  complete(step) {
    const row = this.at(step);
    row?.motions.push(
      ...this.tracked.slice(row.motions.length).map((body) => this.#motionOf(body, row)),
    );
  }

  /** @param {number} step */
  at(step) {
    const row = this.#rows[step % this.#capacity];
    return row?.step === step ? row : undefined;
  }

  /**
   * The rows still held from one step to another, both included.
   * @param {number} first
   * @param {number} last
   */
  between(first, last) {
    const rows = [];
    for (let step = Math.max(0, first, last - this.#capacity); step <= last; step++) {
      const row = this.at(step);
      if (row) rows.push(row);
    }
    return rows;
  }

  /**
   * The rows that the trails at a step are drawn from.
   * @param {number} step
   */
  trailTo(step) {
    return this.between(step - Math.ceil(TRAIL_SECONDS / this.#world.timeStep), step);
  }

  /**
   * The present value of each series. Before the first step a force or an acceleration has none, though
   * `measure` gives 0. `<korokoro-value>` knows that, so it reads the first row, as on the page.
   * @param {import("../engine.js").View} view
   */
  #valuesIn(view) {
    const { world } = view;
    if (world.time > 0 || this.series.length === 0)
      return this.series.map(({ of }) => measured(world, of));
    const element = document.body.appendChild(html("korokoro-value", { hidden: true }));
    const values = this.series.map(({ of }) => Object.assign(element, { of, view }).value);
    element.remove();
    return values;
  }

  /**
   * @param {Body} body
   * @param {Row} row
   */
  #motionOf(body, { speedNoise }) {
    if (body.removed) return null;
    return {
      x: zeroWithin(body.x, this.#lengthNoise),
      y: zeroWithin(body.y, this.#lengthNoise),
      vx: zeroWithin(body.vx, speedNoise),
      vy: zeroWithin(body.vy, speedNoise),
      angle: zeroWithin(body.angle, ROUNDING),
      spin: zeroWithin(body.spin, ROUNDING),
    };
  }
}
