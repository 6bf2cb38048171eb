// A graph's title and legend. The reader hides a theory by pressing its entry.

import { add, setText } from "../element/dom.js";
import { say } from "../view/strings.js";
import { withUnit } from "./numbers.js";

/** @import { GraphCurve, GraphData } from "./plot-types.js" */

const PALETTE = ["blue", "red", "green", "orange", "purple", "yellow"];

/**
 * A curve's place among the theories, or among the others. Hiding all theory leaves it the same.
 * @param {GraphData} data
 * @param {GraphCurve} curve
 */
function placeOf({ y }, curve) {
  return y
    .filter(({ style }) => (style === "theory") === (curve.style === "theory"))
    .indexOf(curve);
}

/**
 * Gives an element a curve's colour, as its `color`, which can hold nothing but a colour.
 * @param {HTMLElement | SVGElement} element
 * @param {GraphCurve} curve
 * @param {GraphData} data
 */
export function tint({ style }, curve, data) {
  const [{ color, style: kind }, index] = [curve, placeOf(data, curve)];
  const usual =
    kind === "past" ? "muted" : kind === "theory" ? "ink" : PALETTE[index % PALETTE.length];
  style.color = `var(--k-${usual})`;
  if (color) style.color = String(color).replace(/var\(--korokoro-(\w+)\)/g, "var(--k-$1)");
}

/**
 * The unit of all the measured curves, if they have the same.
 * @param {GraphData} data
 */
export function sharedUnit({ y }) {
  const measured = y.filter(({ style }) => style !== "theory" && style !== "past");
  const units = new Set(measured.map(({ unit }) => unit ?? ""));
  return units.size === 1 ? [...units][0] : "";
}

export class Legend {
  /** The places of the theories that the reader has hidden. @type {Set<number>} */
  #hidden = new Set();
  element;
  #toggled;
  /** What the entries were made from. */
  #made = "";
  /** @type {(HTMLElement | undefined)[]} */
  #readings = [];

  /**
   * @param {HTMLElement} parent
   * @param {() => void} toggled
   */
  constructor(parent, toggled) {
    this.element = add(parent, "figcaption", { part: "legend" });
    this.#toggled = toggled;
  }

  /** @param {GraphData} data */
  shownOf(data) {
    return data.y.filter((it) => it.style !== "theory" || !this.#hidden.has(placeOf(data, it)));
  }

  /** @param {GraphData} data */
  show(data) {
    const shared = sharedUnit(data);
    const curves = data.y.filter(({ style }) => style !== "past");
    const entries = curves.map(({ label, color, style, reading }) => [
      label,
      color,
      style,
      !reading,
    ]);
    const made = JSON.stringify([data.label, shared, entries, say(this.element, "toggle")]);
    if (made !== this.#made) this.#make(data, shared);
    this.#made = made;
    for (const [index, { reading, unit }] of data.y.entries()) {
      const slot = this.#readings[index];
      if (!slot || !reading) continue;
      const text = withUnit(reading, data.label && shared ? "" : unit);
      setText(slot, text);
      // It never narrows, so the entries keep still.
      if (text.length > Number.parseInt(slot.style.minWidth || "5", 10))
        slot.style.minWidth = `${text.length}ch`;
    }
  }

  /**
   * @param {GraphData} data
   * @param {string} unit
   */
  #make(data, unit) {
    const { label, y } = data;
    const element = this.element;
    element.replaceChildren();
    if (label) {
      const title = add(element, "strong", { textContent: label, part: "title" });
      if (unit) add(title, "small", { textContent: ` (${unit})` });
    }
    // The keys go beside the title if they all fit there, and otherwise beneath it.
    const keys = add(element, "div", { className: "keys" });
    this.#readings = y.map((curve) => {
      if (curve.style === "past") return undefined;
      const key =
        curve.style === "theory" ? this.#addSwitch(keys, placeOf(data, curve)) : add(keys, "span");
      key.className = `key ${curve.style ?? "line"}`;
      key.part.add("key");
      tint(add(key, "i"), curve, data);
      add(key, "span", { textContent: curve.label ?? "" });
      return curve.reading ? add(key, "b") : undefined;
    });
  }

  /**
   * @param {HTMLElement} keys
   * @param {number} index
   */
  #addSwitch(keys, index) {
    const title = say(this.element, "toggle");
    const button = add(keys, "button", { type: "button", title });
    const showState = () => button.setAttribute("aria-pressed", String(!this.#hidden.has(index)));
    button.onclick = () => {
      if (!this.#hidden.delete(index)) this.#hidden.add(index);
      showState();
      this.#toggled();
    };
    showState();
    return button;
  }
}
