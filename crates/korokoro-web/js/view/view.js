// The public face of a mounted world.

import { finite, refusal, toVector } from "../input.js";
import { restart } from "../snapshot.js";
import { HandleControl } from "./handle.js";
import { recall, remember } from "./memory.js";
import { withOptions } from "./options.js";

/** @typedef {import("../handles.js").Body} Body */
/** @typedef {import("./options.js").Settings} Settings */
/** @typedef {import("./pointer.js").ViewPointerEvent} ViewPointerEvent */
/** @typedef {{readonly x: number, readonly y: number, readonly body: Body}} ViewDragEvent */

/**
 * @typedef {Record<"click" | "press" | "move" | "release", ViewPointerEvent> &
 *   Record<"grab" | "drag" | "drop", ViewDragEvent> &
 *   Record<"play" | "pause" | "reset" | "theme" | "theory", undefined> &
 *   {gravity: {readonly x: number, readonly y: number},
 *    frame: {readonly time: number, readonly steps: number}}} ViewEvents
 */

/** A world on a canvas. Made by `mount`. */
export class View {
  #figure;

  /**
   * @internal
   * @param {import("./figure.js").Figure} figure
   */
  constructor(figure) {
    this.#figure = figure;
    /** @readonly */
    this.world = figure.world;
    /** @readonly */
    this.canvas = figure.canvas;
  }

  /** Whether time stands still. */
  get paused() {
    return this.#figure.settings.paused;
  }
  set paused(paused) {
    this.#figure.configure({ paused });
  }

  /** Simulated seconds per real second. */
  get speed() {
    return this.#figure.settings.speed;
  }
  set speed(speed) {
    this.#figure.configure({ speed });
  }

  /**
   * The part of the world that is drawn. Fields left out keep their values.
   * @returns {Settings["camera"]}
   */
  get camera() {
    return this.#figure.settings.camera;
  }
  /** @param {Partial<Settings["camera"]>} camera */
  set camera(camera) {
    this.#figure.configure({ camera });
  }

  /** Whether y points up on screen. */
  get yUp() {
    return this.#figure.settings.yUp;
  }
  set yUp(yUp) {
    this.#figure.configure({ yUp });
  }

  /** What a click does to gravity. */
  get click() {
    return this.#figure.settings.click;
  }
  set click(click) {
    this.#figure.configure({ click });
  }

  /** Whether the reader can drag bodies. */
  get drag() {
    return this.#figure.settings.drag;
  }
  set drag(drag) {
    this.#figure.configure({ drag });
  }

  /**
   * The overlays.
   * @returns {Settings["show"]}
   */
  get show() {
    return this.#figure.settings.show;
  }
  /** @param {Settings["show"] | string} show */
  set show(show) {
    this.#figure.configure({ show });
  }

  /** A CSS colour, or null for the theme's. */
  get background() {
    return this.#figure.settings.background;
  }
  set background(background) {
    this.#figure.configure({ background });
  }

  /** Whether pictures load. */
  get images() {
    return this.#figure.settings.images;
  }
  set images(images) {
    this.#figure.configure({ images });
  }

  /** Whether the focused canvas takes keys. */
  get keyboard() {
    return this.#figure.settings.keyboard;
  }
  set keyboard(keyboard) {
    this.#figure.configure({ keyboard });
  }

  /** Whether bodies are drawn between their last two steps. */
  get interpolate() {
    return this.#figure.settings.interpolate;
  }
  set interpolate(interpolate) {
    this.#figure.configure({ interpolate });
  }

  /** Whether time stops while every body sleeps. */
  get rest() {
    return this.#figure.settings.rest;
  }
  set rest(rest) {
    this.#figure.configure({ rest });
  }

  /** Whether values and graphs show the scene's theory. */
  get theory() {
    return this.#figure.settings.theory;
  }
  set theory(theory) {
    this.#figure.configure({ theory });
  }

  /** The theme's colours, as the pen has them. */
  get colors() {
    return this.#figure.renderer.theme.colors;
  }

  /** Milliseconds for one step and for one drawing, the last frame's steps, and what drew it. */
  get stats() {
    return Object.freeze({ ...this.#figure.stats });
  }

  play() {
    this.paused = false;
  }

  /** In a handler, this stops before the next step. */
  pause() {
    this.paused = true;
  }

  /** Pauses, and takes one step. */
  step() {
    if (this.#figure.destroyed) return;
    this.pause();
    this.world.step();
  }

  /**
   * Goes back to the state before the first step, with the same world, handles and listeners.
   * It keeps the parameters, and takes the starting values that they give.
   */
  reset() {
    const figure = this.#figure;
    if (figure.destroyed) return;
    restart(figure.session, figure.start);
    figure.events.emit("reset");
  }

  /** What the overlays need of the present step, to keep for `recall`. */
  remember() {
    return remember(this.#figure);
  }

  /**
   * Gives the overlays their past, after the world has gone to another moment.
   * @param {readonly import("./memory.js").ViewMemory[]} memories Of the steps up to that moment, oldest first.
   */
  recall(memories) {
    recall(this.#figure, memories);
  }

  /**
   * Keeps the camera centred on a body, or with null stops.
   * @param {Body | null} body
   * @param {{bounds?: import("./projection.js").Box, lag?: number}} [options] A box for the camera
   *   to stay inside, and the seconds by which it trails the body.
   */
  follow(body, { bounds, lag = 0 } = {}) {
    const figure = this.#figure;
    if (figure.destroyed) return;
    if (body) figure.session.idOf(body);
    if (finite("lag", lag) < 0) throw refusal("lag", lag, "seconds, from zero up");
    const box = bounds && withOptions(figure.settings, { camera: bounds }).camera;
    figure.followed = body ? { body, bounds: box, lag } : undefined;
    figure.track(0);
    figure.invalidate();
  }

  /**
   * The point of the world under a pointer event's client coordinates.
   * @param {number} clientX
   * @param {number} clientY
   */
  toWorld(clientX, clientY) {
    return this.#figure.toWorld(finite("clientX", clientX), finite("clientY", clientY));
  }

  /**
   * The client coordinates of a point of the world.
   * @param {number | import("./pen.js").Point} x
   * @param {number} [y]
   */
  toScreen(x, y) {
    const point = toVector("point", typeof x === "object" ? x : [x, y]);
    return this.#figure.toScreen(point.x, point.y);
  }

  /**
   * Where a body is drawn, which may lie between two steps.
   * @param {Body} body
   */
  pose(body) {
    if (!body?.removed && !this.#figure.destroyed) this.#figure.session.idOf(body);
    return this.#figure.pose(body);
  }

  /**
   * @template {keyof ViewEvents} Type
   * @param {Type} type
   * @param {(event: ViewEvents[Type]) => void} handler
   * @returns {() => void} Stops listening.
   */
  on(type, handler) {
    return this.#figure.events.on(type, handler);
  }

  /**
   * Adds a layer over the bodies, or beneath them.
   * @param {(pen: import("./pen.js").Pen) => void} draw
   * @param {{under?: boolean}} [options]
   * @returns {() => void} Removes the layer.
   */
  draw(draw, { under = false } = {}) {
    if (typeof draw !== "function") throw refusal("the layer", draw, "a function that takes a pen");
    const figure = this.#figure;
    const layer = { draw, under: !!under };
    figure.renderer.layers.add(layer);
    figure.invalidate();
    return () => {
      if (figure.renderer.layers.delete(layer)) figure.invalidate();
    };
  }

  /** Draws now. Called from a layer or in mid-frame, it asks for the next frame. */
  redraw() {
    this.#figure.redraw();
  }

  /**
   * Adds a point that the reader can drag.
   * @param {import("./handle.js").HandleSpec} [spec]
   */
  handle(spec = {}) {
    const figure = this.#figure;
    if (!spec || typeof spec !== "object") throw refusal("the handle", spec, "{x, y}");
    const changed = () => figure.invalidate();
    const remove = () => {
      control.button.remove();
      if (figure.handleControls.delete(control)) changed();
    };
    const control = new HandleControl(spec, {
      changed,
      remove,
      projection: () => figure.projection,
    });
    if (figure.destroyed) return control.handle;
    figure.handleControls.add(control);
    this.canvas.append(control.button);
    control.describe();
    changed();
    return control.handle;
  }

  /** Stops, and gives the canvas back. Safe to repeat. The world lives on. */
  destroy() {
    this.#figure.destroy();
  }
}
