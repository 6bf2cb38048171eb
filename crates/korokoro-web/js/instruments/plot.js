// Draws a graph as SVG, in CSS pixels, so that its text is sharp and of one size at any width.

import { add, addShape, setAttributes } from "../element/dom.js";
import { say, translate } from "../view/strings.js";
import { axisFor, extentOf, isPlottable } from "./axis.js";
import { Legend, sharedUnit, tint } from "./legend.js";
import { shortest, significant, withUnit } from "./numbers.js";
import { makeRoom } from "./room.js";
import { Span } from "./span.js";
import { SPAN_WORDS, SpanTable } from "./span-table.js";

/** @import { Axis } from "./axis.js" */
/** @import { GraphCurve, GraphData } from "./plot-types.js" */
/** @typedef {Axis & {start: number, end: number}} Scale An axis, and the pixels at its two ends. */

/** In pixels: a line of text, a character of it, and the least between ticks across and up. */
const [LINE, CHARACTER, TICKS_ACROSS, TICKS_UP] = [16, 6.5, 52, 28];
/** A plot lower than this has no line to spare for a short title under its ticks. */
const ROOMY = 160;

/** @type {(scale: Scale, value: number) => number} To a tenth of a pixel, and not absurdly far off. */
function place({ low, high, start, end }, value) {
  const share = Math.max(-1e3, Math.min((value - low) / (high - low), 1e3));
  return Math.round(10 * (start + share * (end - start))) / 10;
}

/**
 * A curve as an SVG path, and its last point unless it ends in a gap.
 * @param {ArrayLike<number>} across
 * @param {ArrayLike<number>} values
 * @param {Scale} x
 * @param {Scale} y
 */
function trace(across, values, x, y) {
  let [path, lastX, lastY, isJoined] = ["", 0, 0, false];
  for (let at = 0; at < values.length; at++) {
    if (!isPlottable(across[at]) || !isPlottable(values[at])) {
      isJoined = false;
      continue;
    }
    const [pixelX, pixelY] = [place(x, across[at]), place(y, values[at])];
    // Points within half a pixel of the last would only slow the drawing.
    if (isJoined && Math.abs(pixelX - lastX) + Math.abs(pixelY - lastY) < 0.5) continue;
    path += `${isJoined ? "L" : "M"}${pixelX} ${pixelY}`;
    [lastX, lastY, isJoined] = [pixelX, pixelY, true];
  }
  return { path, end: isJoined ? { cx: lastX, cy: lastY } : undefined };
}

/** @type {(label: string | undefined, unit: string | undefined) => string} */
const titleOf = (label, unit) => [label, unit && `(${unit})`].filter(Boolean).join(" ");

export class Plot {
  #legend;
  #picture;
  #axes;
  #window;
  #cursor;
  #frame;
  #span;
  #band;
  #caret;
  #table;
  /** @type {GraphData | undefined} */
  #data;
  #size = { width: 0, height: 0 };
  /** @type {{x: Scale, y: Scale} | undefined} */
  #scales;
  /** What the axes were drawn from. */
  #drawn = "";

  /**
   * @param {HTMLElement} parent
   * @param {(point: {x: number, y: number}) => void} picked Hears of a click, in the axes' units.
   */
  constructor(parent, picked) {
    const figure = add(parent, "figure", { className: "graph" });
    this.#legend = new Legend(figure, () => this.#draw());
    const frame = add(figure, "div", { id: "plot", part: "plot", tabIndex: 0 });
    frame.role = "group";
    this.#picture = addShape(frame, "svg", { role: "img" });
    this.#axes = addShape(this.#picture, "g", { class: "axes" });
    this.#band = addShape(this.#picture, "path", { class: "band" });
    this.#caret = addShape(this.#picture, "path", { class: "caret" });
    this.#cursor = addShape(this.#picture, "path", { class: "cursor" });
    // An inner picture clips what runs off the plot.
    this.#window = addShape(this.#picture, "svg");
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = contentRect;
      this.#draw();
    }).observe(frame);
    this.#frame = frame;
    this.#span = new Span(
      frame,
      () => this.#scales,
      () => this.#draw(),
      picked,
      // On a small screen the numbers may have come up out of sight.
      () => this.#table.element.scrollIntoView({ block: "nearest" }),
    );
    this.#table = new SpanTable(figure, this.#span, frame);
    const { host } = /** @type {ShadowRoot} */ (parent.getRootNode());
    makeRoom(/** @type {HTMLElement} */ (host), this.#legend.element, this.#table.element);
  }

  /** @param {GraphData} data */
  show(data) {
    this.#data = data;
    this.#legend.show(data);
    this.#draw();
  }

  #draw() {
    const data = this.#data;
    if (!data) return;
    setAttributes(this.#picture, { "aria-label": this.#describe(data) });
    setAttributes(this.#frame, { title: translate(this.#frame, SPAN_WORDS.hint) });
    const { width, height } = this.#size;
    const shown = this.#legend.shownOf(data);
    this.#table.show(data, shown, this.#span.ends);
    if (width < 4 * LINE || height < 4 * LINE) return;
    const acrossOf = (/** @type {GraphCurve} */ curve) => curve.x ?? data.x.values ?? [];

    const title = titleOf(data.x.label, data.x.unit);
    const isInline = height < ROOMY && title.length < 8;
    const [top, bottom] = [LINE + 2, height - (isInline ? 1 : 2) * LINE - 4];
    const extent = extentOf(
      data.fit ? [data.fit] : shown.flatMap(({ values, ahead }) => [values, ahead?.values ?? []]),
    );
    const upCount = Math.max(2, Math.round((bottom - top) / TICKS_UP));
    const y = { ...axisFor(extent, upCount, data.yMin, data.yMax), start: bottom, end: top };
    const left = 8 + CHARACTER * Math.max(5, ...y.ticks.map((tick) => shortest(tick).length));
    const right = width - 12;
    const acrossCount = Math.max(2, Math.min(Math.round((right - left) / TICKS_ACROSS), 10));
    const across = axisFor(
      extentOf(shown.flatMap((it) => [acrossOf(it), it.ahead?.x ?? []])),
      acrossCount,
      data.xMin,
      data.xMax,
    );
    const x = { ...across, start: left, end: right };
    this.#scales = { x, y };

    const remark = [!data.label && titleOf("", sharedUnit(data)), data.note]
      .filter(Boolean)
      .join(" ");
    const past = shown.some(({ style }) => style === "past") ? say(this.#picture, "lastRun") : "";
    const hint =
      remark || this.#span.ends || shown.length === 0
        ? ""
        : translate(this.#frame, SPAN_WORDS.invite);
    this.#drawAxes({ x, y, title, isInline, remark, hint, past, shade: data.shade });
    const cursor = data.cursor === undefined ? "" : `M${place(x, data.cursor)} ${top}V${bottom}`;
    setAttributes(this.#cursor, { d: cursor });
    this.#drawSpan(x, y);

    // The margin leaves room for the width of a line, and for a dot.
    const box = { x: left - 4, y: top - 4, width: right - left + 8, height: bottom - top + 8 };
    setAttributes(this.#window, { ...box, viewBox: Object.values(box).join(" ") });
    this.#window.replaceChildren();
    // The past lies under the present.
    const isPast = (/** @type {GraphCurve} */ { style }) => Number(style === "past");
    for (const curve of shown.sort((a, b) => isPast(b) - isPast(a))) {
      this.#drawCurve(curve, data, acrossOf(curve), x, y);
    }
  }

  /** @type {(x: Scale, y: Scale) => void} */
  #drawSpan(x, y) {
    const { ends, caret } = this.#span;
    const within = (/** @type {number} */ value) =>
      Math.max(x.start, Math.min(place(x, value), x.end));
    const band = ends && `M${within(ends[0])} ${y.end}V${y.start}H${within(ends[1])}V${y.end}z`;
    setAttributes(this.#band, { d: band });
    const line = caret === undefined ? undefined : `M${within(caret)} ${y.end}V${y.start}`;
    setAttributes(this.#caret, { d: line });
  }

  /** @type {(curve: GraphCurve, data: GraphData, across: ArrayLike<number>, x: Scale, y: Scale) => void} */
  #drawCurve(curve, data, across, x, y) {
    const { values, ahead, style = "line" } = curve;
    /** @type {(tag: "path" | "circle", attributes: Record<string, string | number>) => void} */
    const draw = (tag, attributes) => tint(addShape(this.#window, tag, attributes), curve, data);
    if (ahead) draw("path", { class: "ahead", d: trace(ahead.x, ahead.values, x, y).path });
    const { path, end } = trace(across, values, x, y);
    draw("path", { class: `curve ${style}`, d: path });
    // A last run that is one point, such as one reading against a slider, would not show as a line.
    const hasDot = style === "live" || (style === "past" && !path.includes("L"));
    if (hasDot && end) draw("circle", { ...end, r: 3 });
  }

  /**
   * @param {{x: Scale, y: Scale, title: string, isInline: boolean, remark: string, past: string,
   *   hint?: string, shade: GraphData["shade"]}} parts
   */
  #drawAxes(parts) {
    const drawn = JSON.stringify(parts);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const { x, y, title, isInline, remark, hint, past, shade } = parts;
    const axes = this.#axes;
    /** @type {(text: string, x: number, y: number, anchor: string) => void} */
    const write = (text, x, y, anchor) => {
      if (text) addShape(axes, "text", { x, y, "text-anchor": anchor }).textContent = text;
    };
    axes.replaceChildren();
    if (shade) {
      const from = Math.max(x.start, Math.min(place(x, shade.from), x.end));
      addShape(axes, "rect", { x: from, y: y.end, width: x.end - from, height: y.start - y.end });
      write(shade.label, x.end - 4, y.end + 12, "end");
    }
    if (hint)
      addShape(axes, "text", { x: x.start, y: y.end - 7, class: "hint" }).textContent = hint;
    write(remark, x.start, y.end - 7, "start");
    write(past && `— ${past}`, x.end, y.end - 7, "end");
    for (const tick of y.ticks) {
      const d = `M${x.start} ${place(y, tick)}H${x.end}`;
      addShape(axes, "path", { d, class: tick === 0 ? "zero" : "" });
      write(shortest(tick), x.start - 6, place(y, tick) + 4, "end");
    }
    for (const tick of x.ticks) {
      const [text, at] = [shortest(tick), place(x, tick)];
      addShape(axes, "line", { x1: at, x2: at, y1: y.end, y2: y.start + 4 });
      const room = x.end + 12 - (isInline ? CHARACTER * title.length : 0);
      if (at + (CHARACTER * text.length) / 2 <= room) write(text, at, y.start + LINE, "middle");
    }
    if (isInline) write(title, x.end + 12, y.start + LINE, "end");
    else write(title, (x.start + x.end) / 2, y.start + 2 * LINE, "middle");
  }

  /**
   * The text alternative: what is plotted against what, and the range of each.
   * @param {GraphData} data
   */
  #describe(data) {
    const word = (/** @type {import("../view/strings.js").Word} */ key) => say(this.#picture, key);
    /** @type {(label: string | undefined, values: ArrayLike<number>, unit?: string) => string} */
    const range = (label = "", values, unit) => {
      const ends = extentOf([values]).map((end) => significant(end));
      return values.length > 0 ? `${label}: ${withUnit(ends.join(word("to")), unit)}` : label;
    };
    const curves = data.y.filter(({ style }) => style !== "past");
    const across = data.x.values ?? curves[0]?.x ?? [];
    return [
      titleOf(data.label ?? word("graph"), sharedUnit(data)),
      data.note,
      ...curves.map(({ label, values, unit }) => range(label, values, unit)),
      data.x.label && `${word("across")} ${range(data.x.label, across, data.x.unit)}`,
    ]
      .filter(Boolean)
      .join(". ");
  }
}
