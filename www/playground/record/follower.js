// Another model, run beside the scene's own. It starts from the same bodies at some step, and from
// there takes only gravity and the parameters from the record, so it can be brought to any later step at any time.
import { mount, World } from "../engine.js";
import { written } from "../formulas.js";
import { stepsKept } from "./readings.js";
import { snapshotsWithin } from "./timeline.js";

/** @typedef {import("./readings.js").Row} Row */

const BUDGET_BYTES = 32e6;
/** About how long opening a comparison may take, in milliseconds. */
const CATCH_UP_TIME = 1500;

/**
 * How many steps of the past the followers can be expected to take in that time. The classic
 * models test every pair of bodies.
 * @param {number} bodies
 */
export function stepsToCatchUp(bodies) {
  return Math.floor(CATCH_UP_TIME / (0.03 + 3e-3 * bodies + 1e-5 * bodies ** 2));
}

export class Follower {
  /** @type {{step: number, snapshot: ReturnType<World["snapshot"]>}[]} */
  #keys = [];
  /** @type {WeakMap<Row, Pick<Row, "energy" | "memory">>} Its own part of each row. */
  #parts = new WeakMap();
  #position;
  #readings;
  #interval;

  /**
   * @param {import("../scene.js").Spec} scene The bodies as they are at `step`, with its model.
   * @param {number} step
   * @param {import("./readings.js").Readings} readings
   * @param {HTMLCanvasElement} canvas
   * @param {import("../engine.js").ViewOptions} options
   */
  constructor(scene, step, readings, canvas, options) {
    /** @type {import("../scene.js").Model} */
    this.model = scene.model;
    this.world = new World(written(scene));
    const still = { paused: true, keyboard: false, interpolate: false };
    this.view = mount(canvas, this.world, { ...options, ...still });
    this.#position = step;
    this.#readings = readings;
    const snapshots = snapshotsWithin(this.world, BUDGET_BYTES);
    this.#interval = Math.max(20, stepsKept(this.world) / snapshots);
    this.#syncRow();
  }

  /** The earliest step that it can go back to. */
  get start() {
    return (this.#keys.find(({ step }) => this.#readings.at(step)) ?? this.#keys[0]).step;
  }

  /** What its view's overlays need of the past. */
  get memories() {
    const rows = this.#readings.trailTo(this.#position);
    return rows.flatMap((row) => this.#parts.get(row)?.memory ?? []);
  }

  /** @param {Row} row */
  energyAt(row) {
    return this.#parts.get(row)?.energy;
  }

  /** @param {number} step */
  goTo(step) {
    const key = this.#keys.findLast((it) => it.step <= step) ?? this.#keys[0];
    if (this.#position > step || this.#position < key.step) {
      this.world.restore(key.snapshot);
      this.#position = key.step;
      this.view.recall(this.memories);
    }
    this.#syncRow();
    while (this.#position < step) {
      this.world.step();
      this.#position += 1;
      this.#syncRow();
    }
  }

  /** @param {number} step The record has changed from here on. */
  forgetAfter(step) {
    while (this.#keys.length > 1 && this.#keys[this.#keys.length - 1].step > step) {
      this.#keys.pop()?.snapshot.free();
    }
  }

  free() {
    this.view.destroy();
    for (const { snapshot } of this.#keys) snapshot.free();
    this.world.free();
  }

  /** Takes the present row's gravity and parameters, and adds its own readings to the row. */
  #syncRow() {
    const { world, view } = this;
    const [keys, step] = [this.#keys, this.#position];
    if (step - (keys.at(-1)?.step ?? -Infinity) >= this.#interval) {
      keys.push({ step, snapshot: world.snapshot() });
      while (keys.length > 1 && !this.#readings.at(keys[0].step)) keys.shift()?.snapshot.free();
    }
    const row = this.#readings.at(step);
    if (!row) return;
    for (const [name, value] of Object.entries(row.parameters)) {
      try {
        if (world.parameters[name] !== value) world.parameters[name] = value;
      } catch {
        // A classic model refuses what it has no rule for, and keeps the last value that it took.
      }
    }
    const { x, y } = world.gravity;
    if (x !== row.gravity.x || y !== row.gravity.y) world.gravity = row.gravity;
    this.#parts.set(row, { energy: world.energy(), memory: view.remember() });
  }
}
