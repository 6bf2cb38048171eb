// One run of a scene: its world, drawn and recorded, and any other models that run beside it.
import { mount, World } from "./engine.js";
import { written } from "./formulas.js";
import { Follower, stepsToCatchUp } from "./record/follower.js";
import { HitCounter } from "./record/hits.js";
import { LastRun } from "./record/last-run.js";
import { Readings } from "./record/readings.js";
import { changesOnlyInstruments, repeat } from "./record/repeat.js";
import { Timeline } from "./record/timeline.js";
import { modelOf, readScene, refusal } from "./scene.js";
import { sceneFor } from "./walls.js";

/** @typedef {import("./engine.js").View} View */
/** @typedef {import("./scene.js").Model} Model */

/** Listening for hits slows a step, so they are counted only in scenes of up to this many bodies. */
const MOST_BODIES_COUNTED = 300;

export class Run {
  /** @type {Follower[]} */
  followers = [];
  /** The step and the time at which the followers took the world's state as their own. */
  joined = { step: 0, time: 0 };
  /** @type {LastRun | undefined} */
  last;
  /** Whether the next run still needs its world and its timeline. */
  #isKeptForReplay = false;
  /** @type {View | undefined} */
  #view;
  /** @type {HitCounter | undefined} */
  #counter;
  /** @type {(() => void) | null} */
  #onHit = null;
  /** The parameters that the scene has, as text. */
  #parameterText;

  /**
   * Throws, having changed nothing, if the engine refuses the scene. The scene goes through JSON
   * first, which turns −0 into 0, so that whoever gets its link gets the very same run.
   * @param {import("./scene.js").Scene} scene
   */
  constructor(scene) {
    this.scene = scene;
    this.world = new World(JSON.stringify(written(scene)));
    this.#parameterText = JSON.stringify(this.world.parameters);
    /** The handles of the scene's bodies and joints, which keep their places if some are removed. */
    this.bodies = [...this.world.bodies];
    this.joints = [...this.world.joints];
    this.countsHits = this.bodies.length <= MOST_BODIES_COUNTED;
    if (this.countsHits) this.#counter = new HitCounter(this.world);
    this.timeline = new Timeline(this.world);
    this.readings = new Readings(this.world, scene);
  }

  /** The view of the scene's own model, which keeps the clock. */
  get view() {
    return /** @type {View} */ (this.#view);
  }

  get views() {
    return [this.view, ...this.followers.map(({ view }) => view)];
  }

  get models() {
    return [modelOf(this.scene), ...this.followers.map(({ model }) => model)];
  }

  get atStart() {
    return this.timeline.position === 0;
  }

  /** The row of the present step. */
  get now() {
    return this.readings.at(this.timeline.position);
  }

  /** The earliest step that all that is on the stage can go back to. */
  get start() {
    return Math.max(this.timeline.start, ...this.followers.map(({ start }) => start));
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./engine.js").ViewOptions} options
   */
  mount(canvas, options) {
    const { world, timeline } = this;
    const view = mount(canvas, world, options);
    this.#view = view;
    this.#record(0, false);
    world.on("beforeStep", () => timeline.seeking || this.#beforeStep());
    world.on("step", () => timeline.seeking || this.#afterStep());
    view.on("frame", () => view.paused && this.refresh());
    view.on("reset", () => {
      this.last = LastRun.after(this);
      timeline.clear();
      this.#record(0, false);
    });
    view.on("grab", () => {
      timeline.held = true;
    });
    view.on("drag", () => view.paused && timeline.touch());
    view.on("drop", () => {
      timeline.held = false;
      timeline.touch();
    });
  }

  /**
   * Takes the place of another run, which becomes the last run. But if only what is measured has
   * changed, the student expects to see what has just happened, so that run is repeated in this one.
   * @param {Run} old It is yet to be freed.
   * @returns {(() => boolean) | undefined} Repeats it, and says whether it got to the end. Call it
   *   once the graphs follow this run.
   */
  takeOver(old) {
    old.refresh();
    old.#isKeptForReplay = changesOnlyInstruments(old.scene, this.scene);
    this.last = old.#isKeptForReplay ? old.last : LastRun.after(old);
    if (!old.#isKeptForReplay) return undefined;
    return () => {
      const isWhole = repeat(old, this);
      old.#isKeptForReplay = false;
      old.free();
      return isWhole;
    };
  }

  /**
   * Runs other models beside the scene's own, in place of any that there are. They catch up from
   * the start if they can. A drag cannot be repeated under other rules, and a long run would take
   * too long, so failing that they join later.
   * @param {Model[]} models Any that cannot run the scene is left out.
   * @param {(count: number) => HTMLCanvasElement[]} canvasesFor The first is the run's own.
   */
  compare(models, canvasesFor) {
    const { timeline, readings, view } = this;
    for (const follower of this.followers.splice(0)) follower.free();
    const able = models.filter((model) => !refusal(sceneFor(this.scene, model), model));
    const scenes = able.length > 0 ? this.#join(able) : [];
    const [, ...canvases] = canvasesFor(1 + scenes.length);
    const options = { camera: view.camera, images: view.images };
    this.followers = scenes.map((scene, index) => {
      const follower = new Follower(scene, this.joined.step, readings, canvases[index], options);
      follower.view.on("gravity", (gravity) => {
        this.world.gravity = gravity;
      });
      follower.goTo(timeline.end);
      return follower;
    });
    // The other views cannot draw between steps, so this one must not either, or they would differ.
    view.interpolate = this.followers.length === 0;
    this.recall();
  }

  /**
   * @param {number} step
   * @param {boolean} isScrubbing While the slider moves, a large scene shows its nearest snapshot.
   */
  seek(step, isScrubbing = false) {
    this.view.pause();
    this.refresh();
    const mostSteps =
      isScrubbing && this.followers.length === 0 ? 60_000 / this.bodies.length : undefined;
    this.timeline.seek(Math.max(step, this.start), mostSteps);
    this.recall();
    this.view.redraw();
  }

  /** @param {number} time In seconds. */
  seekTime(time) {
    const { timeline, world } = this;
    this.seek(timeline.position + Math.round((time - world.time) / world.timeStep));
  }

  /**
   * Makes the world's parameters those of the scene, if a slider or a rewind has changed them.
   * @returns {boolean} Whether they had changed.
   */
  syncParameters() {
    const parameterText = JSON.stringify(this.world.parameters);
    if (parameterText === this.#parameterText) return false;
    this.#parameterText = parameterText;
    const tuned = { ...this.scene, parameters: this.world.toJSON().parameters };
    // A value that suits the run as it is now may not suit its start.
    if (!refusal(tuned, modelOf(tuned))) this.scene = readScene(tuned);
    return true;
  }

  /** Brings the record up to date, if the world has been changed since its last step. */
  refresh() {
    const { now, timeline, view } = this;
    const change = timeline.noteChange();
    if (!change) return;
    // A body that is set down lower has not lost energy, so the overlay counts afresh.
    if (view.paused && change === "bodies") view.recall([]);
    this.#record(now?.hits ?? 0, change === "bodies" || Boolean(now?.handled));
    for (const follower of this.followers) follower.forgetAfter(timeline.position);
    if (view.paused) this.recall();
  }

  /** Makes all else on the stage agree with the present step: the overlays and the other models. */
  recall() {
    const { position } = this.timeline;
    this.readings.complete(position);
    for (const follower of this.followers) follower.goTo(position);
    for (const [index, view] of this.views.entries()) view.recall(this.memoriesOf(index));
  }

  /**
   * What the overlays of one of the views need of the past.
   * @param {number} index Its place in `views`.
   */
  memoriesOf(index) {
    if (index > 0) return this.followers[index - 1].memories;
    return this.readings.trailTo(this.timeline.position).map(({ memory }) => memory);
  }

  /**
   * Calls a function after each step that has a hit, in place of any earlier one.
   * @param {(() => void) | null} listener
   */
  onHit(listener) {
    this.#onHit = listener;
    if (this.countsHits) return;
    this.#counter?.stop();
    this.#counter = listener ? new HitCounter(this.world) : undefined;
  }

  free() {
    for (const follower of this.followers.splice(0)) follower.free();
    this.view.destroy();
    if (this.#isKeptForReplay) return;
    this.timeline.free();
    this.world.free();
  }

  /**
   * Chooses the step at which other models join, and gives the scene as it is then, for each.
   * @param {Model[]} models
   */
  #join(models) {
    const { timeline, readings, world } = this;
    this.refresh();
    const { start, position, end } = timeline;
    const handled = readings.between(start, end).findLast((row) => row.handled)?.step;
    const affordable = end - stepsToCatchUp(this.bodies.length);
    const step = timeline.reachableFrom(Math.max(start, handled ?? 0, affordable));
    let { scene } = this;
    if (step > 0 || handled === 0) {
      timeline.seek(step);
      scene = readScene(world.toJSON());
      timeline.seek(Math.max(position, step));
    }
    this.joined = { step, time: readings.at(step)?.time ?? 0 };
    const scenes = models.map((model) => sceneFor(scene, model));
    return scenes.filter((it) => !refusal(it, it.model));
  }

  #beforeStep() {
    this.refresh();
    this.timeline.beforeStep();
    this.#counter?.beforeStep();
  }

  #afterStep() {
    const { timeline } = this;
    const before = this.now?.hits ?? 0;
    const heard = this.#counter?.afterStep() ?? 0;
    const outcome = timeline.afterStep();
    if (outcome === "new") this.#record(before + (this.countsHits ? heard : 0), timeline.held);
    // A replayed step lacks the user's drag, so it may report hits that the recorded run never had.
    const hit = this.countsHits ? (this.now?.hits ?? 0) > before : heard && outcome !== "restored";
    if (outcome === "restored") this.recall();
    else {
      this.readings.complete(timeline.position);
      if (outcome === "repeated") this.view.remember();
      for (const follower of this.followers) follower.goTo(timeline.position);
    }
    if (hit) this.#onHit?.();
  }

  /**
   * @param {number} hits
   * @param {boolean} handled
   */
  #record(hits, handled) {
    const memory = this.view.remember();
    this.readings.record({ step: this.timeline.position, hits, handled, memory }, this.view);
  }
}
