// Points that the reader drags, with the pointer or the keyboard.

import { Emitter } from "../emitter.js";
import { finite, refusal, toVector, vector } from "../input.js";
import { say } from "./strings.js";

/** @typedef {{readonly x: number, readonly y: number}} Place */
/** @typedef {number | ((point: Place) => import("./pen.js").Point)} Snap */

/**
 * @typedef {object} HandleSpec
 * @property {number} [x]
 * @property {number} [y]
 * @property {Snap} [snap] A grid spacing, or a function that gives the point to use.
 * @property {string} [label]
 * @property {string} [color]
 * @property {string} [name] For screen readers, in place of the label.
 */

/**
 * @typedef {object} Handle
 * @property {number} x
 * @property {number} y
 * @property {Snap | undefined} snap
 * @property {string | undefined} label
 * @property {string | undefined} color
 * @property {string | undefined} name
 * @property {(type: "move" | "release", handler: (point: Place) => void) => () => void} on
 * @property {() => void} remove
 */

/** The direction on screen of each arrow key. @type {Record<string, number[] | undefined>} */
export const ARROW_KEYS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Pixels that one press of an arrow key moves a handle. */
const NUDGE = 8;

/** A handle's input and drawing. Its `handle` is the public object. */
export class HandleControl {
  events = new Emitter(["move", "release"]);
  /** A child of the canvas, never shown, through which the handle takes focus and has a name. */
  button = document.createElement("button");
  /** Whether the pointer is over it or holds it. */
  lit = false;
  #changed;

  /**
   * @param {HandleSpec} spec
   * @param {{changed(): void, remove(): void, projection(): import("./projection.js").Projection}} owner
   */
  constructor({ x = 0, y = 0, snap, label, color, name }, owner) {
    this.#changed = owner.changed;
    const on = this.events.on.bind(this.events);
    this.handle = /** @type {Handle} */ ({ on, remove: owner.remove });
    for (const [field, first] of Object.entries({ x, y, snap, label, color, name })) {
      let value = checked(field, first);
      Object.defineProperty(this.handle, field, {
        enumerable: true,
        get: () => value,
        set(next) {
          // A layer may place a handle in every drawing, so an unchanged value must not cause a redraw.
          if (next === value) return;
          value = checked(field, next);
          owner.changed();
        },
      });
    }
    const { button } = this;
    button.type = "button";
    button.onfocus = button.onblur = owner.changed;
    button.onkeydown = (event) => this.#nudge(event, owner.projection());
  }

  /**
   * Moves as near to a point as `snap` allows, and says whether that was anywhere new.
   * @param {number} x
   * @param {number} y
   */
  moveTo(x, y) {
    const { handle } = this;
    const { snap } = handle;
    let point = vector(x, y);
    if (typeof snap === "function") point = toVector("snap's result", snap(point));
    else if (snap) point = vector(nearest(x, snap), nearest(y, snap));
    if (point.x === handle.x && point.y === handle.y) return false;
    Object.assign(handle, point);
    this.events.emit("move", point);
    return true;
  }

  release() {
    this.events.emit("release", vector(this.handle.x, this.handle.y));
    this.#changed();
  }

  /** Tells a screen reader what it is and where. */
  describe() {
    const { name, label, x, y } = this.handle;
    const place = [x, y].map((number) => Number(number.toPrecision(4))).join(", ");
    const text = `${name || label || say(this.button, "point")} (${place})`;
    if (this.button.ariaLabel !== text) this.button.ariaLabel = text;
  }

  /** @param {import("./painter.js").Painter} painter */
  draw(painter) {
    const { context, theme } = painter;
    const { label, color = theme.colors.accent } = this.handle;
    const [x, y] = painter.projection.toPixels(this.handle.x, this.handle.y);
    /**
     * @param {number} radius
     * @param {import("./pen.js").Style} style
     */
    const ring = (radius, style) =>
      painter.styled(style, () => {
        context.arc(x, y, radius, 0, 2 * Math.PI);
        painter.paint(style);
      });
    // Hollow, so that the head of an arrow that ends here still shows.
    ring(this.lit ? 15 : 13, {
      color,
      fill: true,
      width: this.button.matches(":focus") ? 3 : 1.25,
    });
    ring(2, { fill: color });
    painter.styled({ color }, () => painter.label({ label }, x + 10, y - 10, 0.7, -0.7));
    this.describe();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {import("./projection.js").Projection} projection
   */
  #nudge(event, { scale, flip }) {
    const direction = ARROW_KEYS[event.key];
    if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { x, y, snap } = this.handle;
    const stride = ((typeof snap === "number" && snap) || NUDGE / scale) * (event.shiftKey ? 5 : 1);
    // A snap function may pull a short move back to where it began, so try longer ones.
    for (let far = stride; far <= 32 * stride; far *= 2) {
      if (this.moveTo(x + direction[0] * far, y + direction[1] * far * flip)) break;
    }
    this.release();
  }
}

/**
 * The nearest multiple of `spacing`, without the rounding error that makes 0.3 read 0.30000000000000004.
 * @param {number} number
 * @param {number} spacing
 */
function nearest(number, spacing) {
  return Number((Math.round(number / spacing) * spacing).toPrecision(14));
}

/**
 * @param {string} name
 * @param {any} value
 */
function checked(name, value) {
  if (name === "x" || name === "y") return finite(name, value);
  if (
    name === "snap" &&
    typeof value !== "function" &&
    !(Number.isFinite(value ?? 0) && (value ?? 0) >= 0)
  ) {
    throw refusal(name, value, "a grid spacing or a function");
  }
  return value ?? undefined;
}
