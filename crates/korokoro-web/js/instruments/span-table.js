// The table under a graph: each curve's slope, mean, area and period over the chosen span.

import { add, setText } from "../element/dom.js";
import { translate } from "../view/strings.js";
import { sharedUnit, tint } from "./legend.js";
import { significant, withUnit } from "./numbers.js";
import { statisticsOf } from "./statistics.js";
import { combineUnits } from "./units.js";

/** @import { GraphCurve, GraphData } from "./plot-types.js" */

export const SPAN_WORDS = {
  slope: { en: "Slope", ja: "傾き" },
  mean: { en: "Mean", ja: "平均" },
  area: { en: "Area", ja: "面積" },
  period: { en: "Period", ja: "周期" },
  from: { en: "From", ja: "始点" },
  to: { en: "To", ja: "終点" },
  clear: { en: "Clear the span", ja: "範囲を解除" },
  invite: { en: "↔\ufe0e drag to measure", ja: "↔\ufe0e ドラッグで測定" },
  hint: {
    en: "Drag across, or hold Shift and press the arrow keys, for the slope, mean, area and period",
    ja: "横にドラッグするか Shift+矢印キーで範囲を選ぶと、傾き・平均・面積・周期がわかります",
  },
};
const COLUMNS = /** @type {const} */ (["slope", "mean", "area", "period"]);
const DIGITS = 4;

/** @type {(first: ArrayLike<number>, rest?: ArrayLike<number>) => ArrayLike<number>} */
const joined = (first, rest) => (rest ? [...Array.from(first), ...Array.from(rest)] : first);

export class SpanTable {
  element;
  #boxes;
  #unit;
  #clear;
  #table;
  /** What the rows were made from. */
  #made = "";
  /** @type {HTMLElement[][]} */
  #cells = [];
  /** @type {HTMLElement[]} */
  #units = [];

  /**
   * @param {HTMLElement} parent
   * @param {import("./span.js").Span} span
   * @param {HTMLElement} plot Takes the focus when the table goes.
   */
  constructor(parent, span, plot) {
    this.element = add(parent, "div", { id: "span", part: "span", hidden: true });
    const bar = add(this.element, "div");
    const onchange = () => {
      const [from, to] = this.#boxes.map(({ box }, end) =>
        Number.isFinite(box.valueAsNumber) ? box.valueAsNumber : span.ends?.[end],
      );
      // The boxes are written afresh, in order.
      for (const { box } of this.#boxes) box.defaultValue = "";
      span.set(from, to);
    };
    this.#boxes = /** @type {const} */ (["from", "to"]).map((word) => {
      const label = add(bar, "label");
      const name = add(label, "span");
      return { word, name, box: add(label, "input", { type: "number", step: "any", onchange }) };
    });
    this.#unit = add(bar, "span");
    const onclick = () => {
      plot.focus();
      span.set();
    };
    this.#clear = add(bar, "button", { type: "button", textContent: "×", onclick });
    this.#table = add(this.element, "table");
  }

  /**
   * @param {GraphData} data
   * @param {GraphCurve[]} curves Those of its curves that are on show.
   * @param {[number, number] | undefined} ends
   */
  show(data, curves, ends) {
    this.element.hidden = !ends;
    if (!ends) return;
    const rows = curves.filter(({ style }) => style !== "past");
    const keys = rows.map(({ label, color, style }) => [label, color, style]);
    const made = JSON.stringify([keys, this.#say("slope")]);
    if (made !== this.#made) this.#make(data, rows);
    this.#made = made;

    for (const [end, { box }] of this.#boxes.entries()) {
      // What is being typed is left alone until the span itself changes.
      const text = String(ends[end]);
      if (box.defaultValue !== text) Object.assign(box, { defaultValue: text, value: text });
    }
    const across = data.x.unit;
    setText(this.#unit, across ?? "");
    // Of a histogram, only the area means anything: it is the share of the bodies in the span.
    const isHistogram = rows.some(({ style }) => style === "area");
    const units = rows.map(({ unit, style }) => {
      if (isHistogram) return [];
      const up = unit || (style === "theory" ? sharedUnit(data) : "");
      return [combineUnits(up, across, -1), up, combineUnits(up, across, 1), across];
    });
    // A unit that a whole column has goes in its heading.
    const shared = COLUMNS.map((_, at) => units.every((it) => it[at] === units[0][at]));
    for (const [at, slot] of this.#units.entries())
      setText(slot, shared[at] && units[0]?.[at] ? `(${units[0][at]})` : "");
    for (const [row, { x = data.x.values ?? [], values, ahead }] of rows.entries()) {
      const found = statisticsOf(joined(x, ahead?.x), joined(values, ahead?.values), ...ends);
      for (const [at, name] of COLUMNS.entries()) {
        const value = isHistogram && name !== "area" ? undefined : found[name];
        const text = withUnit(
          value === 0 ? "0" : significant(value, DIGITS),
          shared[at] ? "" : units[row][at],
        );
        // A narrow cell puts the unit on a second line.
        setText(this.#cells[row][at], text.replace("\u00a0", " "));
      }
    }
  }

  /**
   * @param {GraphData} data
   * @param {GraphCurve[]} rows
   */
  #make(data, rows) {
    for (const { word, name } of this.#boxes) setText(name, this.#say(word));
    this.#clear.ariaLabel = this.#clear.title = this.#say("clear");
    this.#table.replaceChildren();
    const head = add(this.#table, "tr");
    add(head, "td");
    this.#units = COLUMNS.map((name) =>
      add(add(head, "th", { scope: "col", textContent: `${this.#say(name)} ` }), "span"),
    );
    this.#cells = rows.map((curve) => {
      const row = add(this.#table, "tr");
      const label = curve.label ?? "";
      const heading = add(row, "th", { scope: "row", title: label, className: curve.style ?? "" });
      tint(add(heading, "i"), curve, data);
      add(heading, "span", { textContent: label });
      return COLUMNS.map(() => add(row, "td"));
    });
  }

  /** @param {keyof typeof SPAN_WORDS} word */
  #say(word) {
    return String(translate(this.element, SPAN_WORDS[word]));
  }
}
