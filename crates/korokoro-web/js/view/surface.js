// A canvas in its page: its size, whether it can be seen, and the attributes and styles that the
// view changes ("borrows") and puts back when it is destroyed.

import { watchStyles } from "./theme.js";

/** Safari refuses a canvas with more pixels than this. */
const MOST_PIXELS = 4096 * 4096;

/** @type {WeakMap<HTMLCanvasElement, Surface>} */
const surfaces = new WeakMap();

/**
 * Counts a canvas as seen for a while, because a number or a graph that it feeds is on screen.
 * @param {HTMLCanvasElement} canvas
 * @param {AbortSignal} until
 */
export function keepSeen(canvas, until) {
  const surface = surfaces.get(canvas);
  surface?.countInstruments(1);
  until.addEventListener("abort", () => surface?.countInstruments(-1));
}

export class Surface {
  /** Of the content box, in CSS pixels. */
  width = 1;
  height = 1;
  #canvas;
  #changed;
  #onScreen;
  /** How many of its values and graphs are on screen. */
  #instrumentsOnScreen = 0;
  /** The canvas's `width` as it came. */
  #naturalWidth;
  #resizes;
  #intersections;
  /** @type {(() => void) | undefined} */
  #unwatchPage;
  /** Each puts back one attribute or style. @type {(() => void)[]} */
  #restorers = [];
  /** The page's cursor, while ours stands in for it. @type {string | undefined} */
  #ownCursor;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(what: "size" | "visibility" | "style") => void} changed
   */
  constructor(canvas, changed) {
    this.#canvas = canvas;
    this.#changed = changed;
    surfaces.set(canvas, this);
    // A canvas with no CSS size takes its size from its resolution, and would grow each time
    // that we raised it. Containment keeps the size that it came with.
    const { width, height } = canvas;
    this.#naturalWidth = width;
    this.#borrowStyle("contain", "size");
    this.#borrowStyle("contain-intrinsic-size", `${width}px ${height}px`);
    if (getComputedStyle(canvas).aspectRatio.startsWith("auto")) {
      this.#borrowStyle("aspect-ratio", `auto ${width} / ${height}`);
    }
    this.#borrowStyle("-webkit-tap-highlight-color", "transparent");
    // Safari knows only this spelling, and the others know it too.
    this.#borrowStyle("-webkit-user-select", "none");
    this.#restorers.push(() => {
      this.cursor = "";
    });
    this.borrow("width");
    this.borrow("height");
    Object.assign(this, { width: width || 1, height: height || 1 });
    this.measure();

    // The observers first report after a frame, which is too late for the first step.
    const box = canvas.getBoundingClientRect();
    this.#onScreen =
      box.bottom > 0 && box.right > 0 && box.top < innerHeight && box.left < innerWidth;
    this.#watchPage();
    this.#resizes = new ResizeObserver(() => this.measure() && changed("size"));
    this.#resizes.observe(canvas);
    this.#intersections = new IntersectionObserver((entries) => {
      this.#onScreen = entries[entries.length - 1].isIntersecting;
      this.#restoreWidth();
      this.#watchPage();
      changed("visibility");
    });
    this.#intersections.observe(canvas);
  }

  get visible() {
    return this.#seen && !document.hidden && document.visibilityState !== "hidden";
  }

  get #seen() {
    return this.#onScreen || this.#instrumentsOnScreen > 0;
  }

  /** @param {1 | -1} change */
  countInstruments(change) {
    if (surfaces.get(this.#canvas) !== this) return;
    this.#instrumentsOnScreen += change;
    if (this.#onScreen) return;
    this.#watchPage();
    this.#changed("visibility");
  }

  /** @param {string} cursor Empty for the page's own. */
  set cursor(cursor) {
    const { style } = this.#canvas;
    const own = this.#ownCursor ?? style.cursor;
    if (cursor || this.#ownCursor !== undefined) style.cursor = cursor || own;
    this.#ownCursor = cursor ? own : undefined;
  }

  /**
   * Notes an attribute of the canvas, to be put back by `destroy`.
   * @param {string} name
   */
  borrow(name) {
    const canvas = this.#canvas;
    const value = canvas.getAttribute(name);
    this.#restorers.push(() =>
      value === null ? canvas.removeAttribute(name) : canvas.setAttribute(name, value),
    );
  }

  /**
   * Finds the content box, inside borders and padding, and says whether its size has changed.
   * @returns {boolean}
   */
  measure() {
    this.#restoreWidth();
    if (!this.#canvas.clientWidth || !this.#canvas.clientHeight) return false;
    const [[, width], [, height]] = this.#layout();
    if (!(width > 0 && height > 0) || (width === this.width && height === this.height))
      return false;
    Object.assign(this, { width, height });
    return true;
  }

  /** Gives the canvas one pixel for each of the screen's. */
  matchPixelRatio() {
    const canvas = this.#canvas;
    const wanted = canvas.isConnected ? devicePixelRatio : 1;
    const most = Math.sqrt(MOST_PIXELS / this.width / this.height);
    const [width, height] = [this.width, this.height].map(
      (side) => Math.min(Math.round(side * wanted), Math.floor(side * most)) || 1,
    );
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
  }

  /** Where the content box starts in client coordinates, and how much CSS transforms scale it. */
  placement() {
    const box = this.#canvas.getBoundingClientRect();
    if (!box.width || !box.height) return { left: box.left, top: box.top, scaleX: 1, scaleY: 1 };
    const [[left, , outerWidth], [top, , outerHeight]] = this.#layout();
    const [scaleX, scaleY] = [box.width / outerWidth, box.height / outerHeight];
    return { left: box.left + left * scaleX, top: box.top + top * scaleY, scaleX, scaleY };
  }

  destroy() {
    surfaces.delete(this.#canvas);
    this.#onScreen = false;
    this.#instrumentsOnScreen = 0;
    this.#watchPage();
    this.#resizes.disconnect();
    this.#intersections.disconnect();
    for (const restore of this.#restorers) restore();
  }

  /** Safari 16 has no `contain-intrinsic-size`, so a contained canvas with no CSS size has no width. */
  #restoreWidth() {
    if (CSS.supports("contain-intrinsic-size", "1px")) return;
    const [[, width, outerWidth]] = this.#layout();
    if (width !== 0) return;
    const { style } = this.#canvas;
    style.contain = "none";
    const [[, freeWidth]] = this.#layout();
    style.contain = "size";
    // Otherwise it is the page that gives it no room.
    if (freeWidth === 0) return;
    const insets = getComputedStyle(this.#canvas).boxSizing === "border-box" ? outerWidth : 0;
    this.#borrowStyle("width", `${this.#naturalWidth + insets}px`);
  }

  /** Across and then down: the inset of the content, its length, and the border box's length. */
  #layout() {
    const style = getComputedStyle(this.#canvas);
    /** @param {string} name */
    const pixels = (name) => Number.parseFloat(style.getPropertyValue(name));
    /** @param {string} side */
    const inset = (side) => pixels(`border-${side}-width`) + pixels(`padding-${side}`);
    return [
      ["width", "left", "right"],
      ["height", "top", "bottom"],
    ].map(([length, start, end]) => {
      const insets = inset(start) + inset(end);
      const content = pixels(length) - (style.boxSizing === "border-box" ? insets : 0);
      return [inset(start), content, content + insets];
    });
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  #borrowStyle(name, value) {
    const { style } = this.#canvas;
    const before = style.getPropertyValue(name);
    this.#restorers.push(() => style.setProperty(name, before));
    style.setProperty(name, value);
  }

  /**
   * Listens for what could change the colours, the language or the pixel ratio. It listens only
   * while on screen, so that the page holds nothing of a canvas that has been taken out of it.
   */
  #watchPage() {
    this.#unwatchPage?.();
    this.#unwatchPage = undefined;
    if (!this.#seen) return;
    const rescaled = () => {
      this.#watchPage();
      this.#changed("size");
    };
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("visibilitychange", () => this.#changed("visibility"), { signal });
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", rescaled, {
      signal,
    });
    watchStyles(this.#canvas, () => this.#changed("style"), signal);
    this.#unwatchPage = () => listening.abort();
  }
}
