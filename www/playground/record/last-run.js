// The run before this one, which the graphs show in grey.

/** @typedef {import("./readings.js").Row} Row */

/** A run of this many seconds always replaces the last. Dragging a slider starts many shorter ones. */
const FULL_RUN = 1;

export class LastRun {
  /** The place in the scene of each body in a row's `motions`. */
  #tracked;

  /** @param {import("../run.js").Run} run */
  constructor({ scene, readings, timeline, bodies }) {
    this.scene = scene;
    this.series = readings.series;
    this.rows = readings.between(0, timeline.end);
    this.duration = this.rows.at(-1)?.time ?? 0;
    this.#tracked = readings.tracked.map((body) => bodies.indexOf(body));
  }

  /**
   * The run to show in grey once this one ends: this one, or the one before if this is too short.
   * @param {import("../run.js").Run} run
   * @returns {LastRun | undefined}
   */
  static after(run) {
    const ended = new LastRun(run);
    const least = Math.min(FULL_RUN, (run.last?.duration ?? 0) / 2);
    return ended.duration > 0 && ended.duration >= least ? ended : run.last;
  }

  /** @param {number} step */
  at(step) {
    return /** @type {Row | undefined} */ (this.rows[step - this.rows[0].step]);
  }

  /**
   * One of the present run's bodies, as this run had it: by its name, or else by its place in the
   * scene, unless a deletion may have moved it.
   * @param {import("../run.js").Run} run
   * @param {import("../engine.js").Body} body
   */
  find({ scene, bodies }, body) {
    const specs = this.scene.bodies;
    const named = specs.findIndex(({ name }) => name !== undefined && name === body.name);
    const index = named < 0 && scene.bodies.length >= specs.length ? bodies.indexOf(body) : named;
    const place = index < 0 ? -1 : this.#tracked.indexOf(index);
    return place < 0 ? undefined : { place, spec: specs[index] };
  }
}
