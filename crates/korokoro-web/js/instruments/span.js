// Choosing a span of a graph's x axis: by a drag, or with Shift and the arrow keys.

/** @typedef {import("./plot.js").Scale} Scale */

/** In pixels: how far a press must move to be a drag, and how near an end it takes hold of that. */
const [SLOP, GRIP] = [5, 10];
/** An arrow key moves by about this share of the axis, and a drag in finer steps of the second. */
const [KEY_STEP, DRAG_STEP] = [1 / 40, 1 / 400];

/** @type {(scale: Scale, pixel: number) => number} */
const valueAt = ({ low, high, start, end }, pixel) =>
  low + ((pixel - start) / (end - start)) * (high - low);

/**
 * The round number, 1, 2 or 5 times a power of ten, that is nearly a share of an axis.
 * @type {(scale: Scale, share: number) => number}
 */
function roundStep({ low, high }, share) {
  const rough = 1.001 * share * (high - low);
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([5, 2].find((digit) => digit * power <= rough) ?? 1);
}

/** @type {(scale: Scale, value: number, step: number) => number} */
function snap({ low, high }, value, step) {
  const within = Math.max(low, Math.min(Math.round(value / step) * step, high));
  return Number(within.toPrecision(12));
}

export class Span {
  /** The end that stays. @type {number | undefined} */
  #anchor;
  /** The end that moves. With no anchor, it is the keyboard's cursor. @type {number | undefined} */
  caret;
  #changed;

  /**
   * @param {HTMLElement} frame
   * @param {() => {x: Scale, y: Scale} | undefined} scales
   * @param {() => void} changed
   * @param {(point: {x: number, y: number}) => void} picked Hears of a click, or of Enter.
   * @param {() => void} dragged Hears of the end of a drag.
   */
  constructor(frame, scales, changed, picked, dragged) {
    this.#changed = changed;
    /** @type {{pixel: number, anchor: number, isDrag: boolean} | undefined} */
    let press;
    frame.onpointerdown = ({ offsetX, button, isPrimary, pointerId }) => {
      const x = scales()?.x;
      if (!x || button !== 0 || !isPrimary) return;
      press = { pixel: offsetX, anchor: this.#anchorFor(x, offsetX), isDrag: false };
      frame.setPointerCapture(pointerId);
    };
    frame.onpointermove = ({ offsetX, pointerId }) => {
      const x = scales()?.x;
      if (!x || !press || !frame.hasPointerCapture(pointerId)) return;
      press.isDrag ||= Math.abs(offsetX - press.pixel) > SLOP;
      if (press.isDrag)
        this.set(press.anchor, snap(x, valueAt(x, offsetX), roundStep(x, DRAG_STEP)));
    };
    frame.onpointerup = () => press?.isDrag && dragged();
    frame.onclick = ({ offsetX, offsetY }) => {
      const { x, y } = scales() ?? {};
      if (x && y && !press?.isDrag) picked({ x: valueAt(x, offsetX), y: valueAt(y, offsetY) });
      press = undefined;
    };
    frame.onkeydown = (event) => {
      const { x, y } = scales() ?? {};
      if (!x || !y || event.altKey || event.ctrlKey || event.metaKey) return;
      const step = roundStep(x, KEY_STEP);
      const at = Math.max(x.low, Math.min(this.caret ?? x.low, x.high));
      const moves = { ArrowLeft: at - step, ArrowRight: at + step, Home: -Infinity, End: Infinity };
      const wanted = Reflect.get(moves, event.key);
      if (wanted !== undefined)
        this.set(event.shiftKey ? (this.#anchor ?? at) : undefined, snap(x, wanted, step));
      else if (event.key === "Enter") picked({ x: at, y: (y.low + y.high) / 2 });
      else if (event.key === "Escape" && this.caret !== undefined) this.set();
      else return;
      event.preventDefault();
    };
  }

  /** @returns {[number, number] | undefined} The lower first. */
  get ends() {
    const [a, b] = [this.#anchor, this.caret];
    return a === undefined || b === undefined ? undefined : [Math.min(a, b), Math.max(a, b)];
  }

  /**
   * With nothing given, there is no span.
   * @param {number} [anchor]
   * @param {number} [caret]
   */
  set(anchor, caret) {
    [this.#anchor, this.caret] = [anchor, caret];
    this.#changed();
  }

  /**
   * A drag from one end of the span moves that end, and any other starts a new span.
   * @param {Scale} x
   * @param {number} pixel
   */
  #anchorFor(x, pixel) {
    const [value, ends = []] = [valueAt(x, pixel), this.ends];
    const reach = valueAt(x, pixel + GRIP) - value;
    const held = ends.findIndex((end) => Math.abs(end - value) < reach);
    return held < 0 ? snap(x, value, roundStep(x, DRAG_STEP)) : ends[1 - held];
  }
}
