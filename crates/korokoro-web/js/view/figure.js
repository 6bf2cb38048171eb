// The workings of a view: when it steps, when it draws, and where its camera is. The frame loop
// in Rust calls `rate`, `step` and `frame`; none of them may throw.

import { Stage } from "#wasm";
import { Emitter, report } from "../emitter.js";
import { vector } from "../input.js";
import { sessionOf } from "../world.js";
import { cameraToward } from "./follow.js";
import { setPast } from "./memory.js";
import { withOptions } from "./options.js";
import { Projection } from "./projection.js";
import { Renderer } from "./renderer.js";
import { Surface } from "./surface.js";

/** @typedef {import("../handles.js").Body} Body */
/** @typedef {import("./projection.js").Box} Box */

const EVENTS =
  "click press move release grab drag drop gravity frame play pause reset theme theory".split(" ");

/** Of several views that play one world, only one steps it. @type {WeakMap<object, Figure>} */
const drivers = new WeakMap();

/** Whether a view is stepping or drawing. Drawing then waits, so that it never nests. */
let busy = false;

export class Figure {
  events = new Emitter(EVENTS);
  /** @type {Set<import("./handle.js").HandleControl>} */
  handleControls = new Set();
  stats = { stepTime: 0, drawTime: 0, steps: 0, renderer: /** @type {"2d" | "webgl"} */ ("2d") };
  /** @type {{body: Body, bounds?: Box, lag: number} | undefined} */
  followed;
  /** The world before its first step. @type {ReturnType<import("../world.js").World["snapshot"]> | undefined} */
  start;
  destroyed = false;
  #dirty = false;
  /** How many drawings in a row have had a layer or a handler that wrote to the world. */
  #drawingsThatWrote = 0;
  #drawing = false;
  /** Whether the world has changed since its last step, which may wake its bodies. */
  #changedSinceStep = true;
  /** The scene's view, as it was last seen. */
  #sceneView;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {CanvasRenderingContext2D} context
   * @param {import("../world.js").World} world
   * @param {import("./options.js").Settings} settings
   */
  constructor(canvas, context, world, settings) {
    this.canvas = canvas;
    this.world = world;
    this.settings = settings;
    this.session = sessionOf(world);
    this.#sceneView = world.view;
    this.stage = new Stage(this.session.cell, context);
    this.surface = new Surface(canvas, (what) => this.#pageChanged(what));
    this.renderer = new Renderer(this, context);
    /** Run when the view is destroyed, last first. */
    this.cleanups = [
      () => this.stage.free(),
      () => this.surface.destroy(),
      () => this.renderer.theme.destroy(),
      () => this.start?.free(),
      this.session.watch((kind) => this.#worldChanged(kind)),
    ];
    /** Run before each drawing, and when the page changes. @type {(() => void)[]} */
    this.refreshers = [];
  }

  get projection() {
    return new Projection(this.settings.camera, this.settings.yUp, this.surface);
  }

  /** Whether time passes. An empty world with no step listeners is not stepped. */
  get running() {
    const { paused, speed, rest } = this.settings;
    if (this.destroyed || paused || !speed || !this.surface.visible) return false;
    if (this.session.awaitsSteps) return true;
    return this.stage.has_bodies() && !(rest && !this.#changedSinceStep && this.stage.is_at_rest());
  }

  /** Whether an overlay draws where bodies have been. */
  get showsPast() {
    const { show } = this.settings;
    return show.includes("trails") || show.includes("strobe");
  }

  /** @param {import("./options.js").ViewOptions} options */
  configure(options) {
    const before = this.settings;
    const settings = withOptions(before, options);
    this.settings = settings;
    if (this.destroyed) return;
    if (settings.images !== before.images) this.renderer.pictures.clear();
    else if (JSON.stringify(settings) === JSON.stringify(before)) return;
    if (!this.showsPast) this.stage.forget_trails();
    this.invalidate();
    if (settings.background !== before.background) this.#pageChanged("style");
    if (settings.theory !== before.theory) this.events.emit("theory");
    if (settings.paused !== before.paused) {
      this.stage.stop_clock();
      this.events.emit(settings.paused ? "pause" : "play");
    }
  }

  /**
   * Where a body is drawn.
   * @param {Body} body
   */
  pose(body) {
    const between = !this.destroyed && !body.removed && this.settings.interpolate;
    const [x, y, angle] = between
      ? this.stage.pose(this.session.idOf(body))
      : [body.x, body.y, body.angle];
    return Object.freeze({ x, y, angle });
  }

  /**
   * @param {number} clientX
   * @param {number} clientY
   */
  toWorld(clientX, clientY) {
    const { left, top, scaleX, scaleY } = this.#placement();
    return vector(...this.projection.toWorld((clientX - left) / scaleX, (clientY - top) / scaleY));
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  toScreen(x, y) {
    const { left, top, scaleX, scaleY } = this.#placement();
    const [across, down] = this.projection.toPixels(x, y);
    return vector(left + across * scaleX, top + down * scaleY);
  }

  /**
   * Moves the camera toward the body that it follows.
   * @param {number} seconds Since it last moved.
   */
  track(seconds) {
    if (!this.followed || this.followed.body.removed) return;
    const target = this.pose(this.followed.body);
    const camera = cameraToward(this.settings.camera, target, this.followed, seconds);
    this.settings = { ...this.settings, camera };
  }

  /** Asks for a drawing in the next frame. Off screen, one drawing never leads to another. */
  invalidate() {
    if (this.destroyed) return;
    this.#dirty = true;
    if (this.surface.visible || !busy) this.stage.request_frame(this);
  }

  /** Draws now if it can, and otherwise in the next frame. */
  redraw() {
    if (busy) this.invalidate();
    else if (!this.destroyed) {
      this.surface.measure();
      this.#draw(0, 0);
    }
  }

  /** Simulated seconds for each real one. */
  rate() {
    if (!this.running) return 0;
    if (!drivers.get(this.world)?.running) drivers.set(this.world, this);
    return drivers.get(this.world) === this ? this.settings.speed : 0;
  }

  step() {
    busy = true;
    try {
      this.world.step();
    } catch (error) {
      report(error);
    }
    busy = false;
  }

  /**
   * @param {number} seconds Since the last frame.
   * @param {number} steps Taken in this one.
   * @param {number} stepTime The milliseconds that they took.
   */
  frame(seconds, steps, stepTime) {
    if (this.destroyed) return;
    if (steps) this.stats.stepTime = stepTime / steps;
    if (this.#dirty || this.running) this.#draw(seconds, steps);
  }

  destroy() {
    if (this.destroyed) return;
    this.stage.cancel_frame();
    this.destroyed = true;
    for (const cleanup of this.cleanups.reverse()) cleanup();
  }

  /**
   * @param {number} seconds
   * @param {number} steps
   */
  #draw(seconds, steps) {
    const began = performance.now();
    const { stats, renderer } = this;
    const wroteBefore = this.#drawingsThatWrote;
    busy = this.#drawing = true;
    try {
      this.track(seconds);
      for (const refresh of this.refreshers) refresh();
      this.#dirty = false;
      renderer.draw(seconds);
    } catch (error) {
      // A layer may destroy its view, which cuts the drawing short.
      if (!this.destroyed) report(error);
    }
    Object.assign(stats, { steps, drawTime: performance.now() - began });
    if (!this.destroyed) this.events.emit("frame", Object.freeze({ time: this.world.time, steps }));
    if (this.running || renderer.gravityArrow.moving) this.invalidate();
    if (this.#drawingsThatWrote === wroteBefore) this.#drawingsThatWrote = 0;
    busy = this.#drawing = false;
  }

  #placement() {
    if (!this.destroyed && this.surface.measure()) this.invalidate();
    return this.surface.placement();
  }

  /** When a parameter changes the scene's view, the camera follows, unless it has been moved elsewhere. */
  #followView() {
    const [was, now] = [this.#sceneView, this.world.view];
    const { x, y, width, height } = now;
    this.#sceneView = now;
    const isUnmoved = Object.entries(this.settings.camera).every(
      ([key, at]) => Reflect.get(was, key) === at,
    );
    if (isUnmoved) this.configure({ camera: { x, y, width, height } });
  }

  /** @param {string} kind */
  #worldChanged(kind) {
    if (kind === "freed") return this.destroy();
    if (kind === "tuned") return this.#followView();
    if (kind === "reset") return setPast(this, []);
    if (kind === "stepping") {
      this.start ??= this.world.snapshot();
      // The strobe's first flash is of the moment before the first step.
      if (this.settings.show.includes("strobe") && !this.world.time) this.stage.extend_trails();
      return;
    }
    this.renderer.diagram.worldChanged(kind === "changed");
    this.#changedSinceStep = kind !== "stepped";
    if (kind === "restored") {
      this.stage.forget_motion();
      if (this.world.formulas?.view) this.#followView();
    }
    if (kind !== "changed") {
      if (this.showsPast) this.stage.extend_trails();
      if (!busy) this.track(kind === "restored" ? Number.POSITIVE_INFINITY : this.world.timeStep);
    }
    // A layer that writes to the world gets one more drawing to show it, not an endless run.
    if (!this.#drawing || kind !== "changed") this.#drawingsThatWrote = 0;
    else if (this.#dirty || this.#drawingsThatWrote++) return;
    if (this.surface.visible) this.invalidate();
    else this.#dirty = true;
  }

  /** @param {string} what */
  #pageChanged(what) {
    if (what === "size") return this.redraw();
    for (const refresh of this.refreshers) refresh();
    if (what === "visibility" && !this.surface.visible) return this.stage.stop_clock();
    const restyled = this.renderer.restyle();
    if (restyled || (what === "visibility" && (this.#dirty || this.running))) this.invalidate();
    if (restyled) this.events.emit("theme");
  }
}
