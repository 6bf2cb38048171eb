// One run of a scene: a world for each model, on one clock, drawn and recorded.
import { mount, World } from "./engine.js";
import { Readings } from "./record/readings.js";
import { Timeline } from "./record/timeline.js";

/** @typedef {import("./engine.js").View} View */

/** Listening for hits has a price, so they are counted only in scenes of up to this many bodies. */
const MOST_BODIES_COUNTED = 300;

export class Run {
  /** @type {View[]} */
  views = [];
  /** How many hits there have been, if `countsHits`. */
  hits = 0;

  /**
   * Throws, having changed nothing, if the engine refuses the scene. The scene goes through JSON
   * first, which turns −0 into 0, so that whoever gets its link gets the very same run.
   * @param {import("./scene.js").Scene} scene
   * @param {import("./scene.js").Model[]} models The first leads: its view keeps the clock.
   */
  constructor(scene, models) {
    this.scene = scene;
    this.models = models;
    const asLinked = JSON.parse(JSON.stringify(scene));
    this.worlds = models.map((model) => new World({ ...asLinked, model }));
    this.world = this.worlds[0];
    /** The handles of the scene's bodies and joints, which keep their places if some are removed. */
    this.bodies = [...this.world.bodies];
    this.joints = [...this.world.joints];
    this.countsHits = this.bodies.length <= MOST_BODIES_COUNTED;
    this.timeline = new Timeline(this.worlds);
    this.readings = new Readings(this.worlds);
    this.record();
    this.#listen();
  }

  get view() {
    return this.views[0];
  }

  get atStart() {
    return this.timeline.position === 0;
  }

  /**
   * @param {HTMLCanvasElement[]} canvases One for each model.
   * @param {import("./engine.js").ViewOptions} options
   */
  mount(canvases, options) {
    // Only the leader knows how far the clock is between two steps, so none interpolates.
    const alone = this.worlds.length === 1;
    this.views = this.worlds.map((world, index) => {
      const follower = index > 0 && { paused: true, keyboard: false };
      const view = mount(canvases[index], world, { ...options, interpolate: alone, ...follower });
      view.on("gravity", () => {
        for (const other of this.worlds) if (other !== world) other.gravity = world.gravity;
      });
      return view;
    });
    this.view.on("reset", () => {
      for (const follower of this.views.slice(1)) follower.reset();
      this.timeline.clear();
      this.hits = 0;
      this.record();
    });
    this.view.on("grab", () => {
      this.timeline.held = true;
    });
    this.view.on("drop", () => {
      this.timeline.held = false;
    });
  }

  /**
   * @param {number} step
   * @param {boolean} hurried While the slider moves, a large scene shows its nearest snapshot.
   */
  seek(step, hurried = false) {
    this.view.pause();
    this.timeline.seek(step, hurried ? 60_000 / (this.bodies.length + 1) : undefined);
    this.#recallHits();
    this.view.redraw();
  }

  /** Takes the readings of the present step. */
  record() {
    this.readings.record(this.timeline.position, this.hits);
  }

  free() {
    for (const view of this.views) view.destroy();
    this.timeline.free();
    for (const world of this.worlds) world.free();
  }

  #listen() {
    const { world, timeline } = this;
    world.on("beforeStep", () => {
      if (!timeline.seeking) timeline.beforeStep();
    });
    world.on("step", () => {
      if (timeline.seeking) return;
      for (const follower of this.worlds.slice(1)) follower.step();
      if (!timeline.afterStep()) this.#recallHits();
      this.record();
    });
    if (this.countsHits) world.on("hit", () => this.hits++);
  }

  #recallHits() {
    this.hits = this.readings.at(this.timeline.position)?.hits ?? this.hits;
  }
}
