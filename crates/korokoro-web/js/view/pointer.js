// Presses, drags and clicks. Only a press on a body or a handle takes the gesture from the page.

import { BodyDrag } from "./body-drag.js";
import { aimGravity, turnGravity } from "./gravity-control.js";

/**
 * @typedef {object} ViewPointerEvent
 * @property {number} x In world units.
 * @property {number} y
 * @property {import("../handles.js").Body | null} body What lies under the pointer.
 * @property {import("./handle.js").Handle | null} handle
 * @property {boolean} pressed
 * @property {boolean} cancelled Whether the browser took the gesture, as for a scroll.
 * @property {PointerEvent} original
 * @property {() => void} claim In `press`, keeps the gesture from the page and from the view.
 */

/**
 * @typedef {object} Gesture One pointer, from its press to its release.
 * @property {PointerEvent} first
 * @property {PointerEvent} last
 * @property {boolean} [moved] Whether it has gone too far to be a click.
 * @property {boolean} [claimed] Whether a handler has taken it.
 * @property {{control: import("./handle.js").HandleControl, x: number, y: number}} [held] With its offset.
 * @property {BodyDrag} [drag]
 */

/** In pixels: how far a click may wander, and how near a handle must be pressed. */
const MOUSE = { wander: 3, reach: 14 };
const FINGER = { wander: 8, reach: 24 };

/** @param {PointerEvent} event */
const toleranceOf = (event) => (event.pointerType === "touch" ? FINGER : MOUSE);

export class Pointer {
  #figure;
  /** @type {Map<number, Gesture>} */
  #gestures = new Map();

  /** @param {import("./figure.js").Figure} figure */
  constructor(figure) {
    this.#figure = figure;
    const { canvas } = figure;
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false };
    canvas.addEventListener("pointerdown", (event) => this.#press(event), options);
    canvas.addEventListener("pointermove", (event) => this.#move(event), options);
    canvas.addEventListener("pointerleave", () => this.#highlight(), options);
    for (const type of /** @type {const} */ ([
      "pointerup",
      "pointercancel",
      "lostpointercapture",
    ])) {
      canvas.addEventListener(type, (event) => this.#release(event), options);
    }
    // A touch that is left alone scrolls the page. Its pointerdown has come just before.
    const touch = (/** @type {TouchEvent} */ event) => {
      const taken = [...this.#gestures.values()].some((it) => it.claimed || it.held || it.drag);
      if (taken && event.cancelable) event.preventDefault();
    };
    canvas.addEventListener("touchstart", touch, options);

    // Under a moving camera, a still pointer moves through the world.
    figure.refreshers.push(() => {
      for (const { drag, moved, last } of this.#gestures.values()) {
        if (moved && figure.followed && figure.running)
          drag?.moveTo(figure.toWorld(last.clientX, last.clientY));
      }
    });
    figure.cleanups.push(() => {
      listening.abort();
      for (const { drag, moved } of this.#gestures.values()) if (moved) drag?.release();
    });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button) return;
    const figure = this.#figure;
    this.#release(event);
    /** @type {Gesture} */
    const gesture = { first: event, last: event };
    this.#gestures.set(event.pointerId, gesture);
    if (event.isTrusted) figure.canvas.setPointerCapture(event.pointerId);
    const { at, control } = this.#emit("press", event, gesture);
    if (figure.destroyed || gesture.claimed) return;
    if (control) gesture.held = { control, x: control.handle.x - at.x, y: control.handle.y - at.y };
    else if (this.#canDrag(at.body)) gesture.drag = new BodyDrag(figure, at.body, at);
    else if (event.pointerType !== "touch" && figure.settings.click === "aim")
      aimGravity(figure, at);
    this.#highlight(control, control || gesture.drag ? "grabbing" : "");
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const figure = this.#figure;
    const gesture = this.#gestures.get(event.pointerId);
    const { at, control } = this.#emit("move", event, gesture);
    if (figure.destroyed) return;
    if (!gesture) return this.#highlight(control, control || this.#canDrag(at.body) ? "grab" : "");

    const { first, held, drag, moved } = gesture;
    const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    gesture.last = event;
    gesture.moved ||= distance > toleranceOf(event).wander;
    if (held) {
      if (figure.handleControls.has(held.control))
        held.control.moveTo(at.x + held.x, at.y + held.y);
    } else if (drag) {
      if (!gesture.moved || drag.body.removed) return;
      if (!moved) drag.grab();
      drag.moveTo(at);
      if (!moved) this.#emitDrag("grab", at, drag);
      this.#emitDrag("drag", at, drag);
    } else if (!gesture.claimed && figure.settings.click === "aim") {
      // A finger on the background is probably scrolling, unless the page has ruled that out.
      if (event.pointerType !== "touch" || distance > 4 * FINGER.wander) aimGravity(figure, at);
    }
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const figure = this.#figure;
    const gesture = this.#gestures.get(event.pointerId);
    if (!gesture) return;
    this.#gestures.delete(event.pointerId);
    const { held, drag, moved, claimed } = gesture;
    const cancelled = event.type !== "pointerup";
    if (moved) drag?.release();
    // A cancelled pointer has no position of its own.
    const last = cancelled ? gesture.last : event;
    const { at, control } = this.#emit("release", last, undefined, cancelled);
    held?.control.release();
    if (moved && drag) this.#emitDrag("drop", at, drag);
    if (figure.destroyed) return;
    this.#highlight(cancelled ? undefined : control, control ? "grab" : "");
    if (moved || cancelled) return;
    const click = held || claimed ? "none" : figure.settings.click;
    if (click === "turn") turnGravity(figure, event.shiftKey);
    if (click === "aim") aimGravity(figure, at);
    if (!figure.destroyed) this.#emit("click", event);
  }

  /**
   * Tells listeners where the pointer is and what lies under it.
   * @param {string} type
   * @param {PointerEvent} original
   * @param {Gesture} [gesture]
   */
  #emit(type, original, gesture, cancelled = false) {
    const figure = this.#figure;
    const { x, y } = figure.toWorld(original.clientX, original.clientY);
    const bodies = figure.world.bodiesAt(x, y).filter((it) => it.visible);
    // Moving bodies are drawn over fixed ones, and later ones over earlier.
    const body = bodies.findLast((it) => !it.fixed) ?? bodies.at(-1) ?? null;
    let reach = toleranceOf(original).reach / figure.projection.scale;
    let control;
    for (const other of figure.handleControls) {
      const distance = Math.hypot(other.handle.x - x, other.handle.y - y);
      if (distance <= reach) [control, reach] = [other, distance];
    }
    const claim = () => {
      if (gesture && type === "press") gesture.claimed = true;
    };
    const handle = control?.handle ?? null;
    const at = Object.freeze({
      x,
      y,
      body,
      handle,
      pressed: !!gesture,
      cancelled,
      original,
      claim,
    });
    figure.events.emit(type, at);
    return { at, control };
  }

  /**
   * @param {string} type
   * @param {{x: number, y: number}} at
   * @param {BodyDrag} drag
   */
  #emitDrag(type, { x, y }, { body }) {
    this.#figure.events.emit(type, Object.freeze({ x, y, body }));
  }

  /**
   * Only one body can be dragged at a time.
   * @param {import("../handles.js").Body | null} body
   * @returns {body is import("../handles.js").Body}
   */
  #canDrag(body) {
    if (!body || body.removed || body.fixed || !this.#figure.settings.drag) return false;
    return ![...this.#gestures.values()].some(({ drag }) => drag);
  }

  /**
   * Shows what a press would take hold of.
   * @param {import("./handle.js").HandleControl} [lit]
   */
  #highlight(lit, cursor = "") {
    const figure = this.#figure;
    if (figure.destroyed) return;
    figure.surface.cursor = cursor;
    for (const control of figure.handleControls) {
      if (control.lit !== (control === lit)) figure.invalidate();
      control.lit = control === lit;
    }
  }
}
