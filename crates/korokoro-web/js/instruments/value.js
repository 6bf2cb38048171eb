// <korokoro-value>: a formula's value, in a line of text.

import { add, setText } from "../element/dom.js";
import { compile, required, wholeNumber } from "./attributes.js";
import { defineInstrument, Instrument } from "./instrument.js";
import { fixed, significant, withUnit } from "./numbers.js";
import { VALUE_RULES } from "./style.js";

/** @typedef {{[Name in "for" | "of" | "unit"]?: string} & {[Name in "digits" | "decimals"]?: number | string}} ValueProperties */

/** @type {new (rules: string) => Instrument & ValueProperties} */
const WithAttributes = /** @type {any} */ (Instrument);

export class KorokoroValueElement extends WithAttributes {
  /** @internal */
  static observedAttributes = ["for", "of", "unit", "digits", "decimals"];

  #number = add(this.root, "span", { id: "number", part: "number" });
  /** @type {import("../readout.js").Readout | undefined} */
  #readout;
  /** @type {(value: number | undefined) => string} */
  #format = significant;
  /** The most characters that it has needed. It never narrows, so the words after it keep still. */
  #width = 0;

  /** @internal */
  constructor() {
    super(VALUE_RULES);
  }

  /** @returns {number | undefined} The formula's value now, unrounded, if it has one. */
  get value() {
    return this.#readout?.value;
  }

  /**
   * @internal
   * @param {import("../view/view.js").View[]} views
   * @param {AbortSignal} signal
   */
  bind([view], signal) {
    this.#readout = undefined;
    this.#width = 0;
    if (!view) return;
    const digits = wholeNumber("digits", this.getAttribute("digits"), 1, 17);
    const decimals = wholeNumber("decimals", this.getAttribute("decimals"), 0, 17);
    this.#format = (value) =>
      decimals === undefined ? significant(value, digits) : fixed(value, decimals);
    this.#readout = compile(view.world, "of", required(this, "of", "ball.speed"), signal);
  }

  /**
   * @internal
   * @param {import("../session.js").Change} change
   */
  notice(change) {
    if (change === "reset") this.#width = 0;
  }

  /** @internal */
  paint() {
    const unit = this.getAttribute("unit");
    const text = withUnit(this.#format(this.value), unit);
    setText(this.#number, text);
    // Room is kept for a number that is yet to come. A point and a space are half as wide as a digit.
    const widths = [text, withUnit(this.#format(1), unit)].map(
      (it) => it.length - (it.match(/[.\s]/g)?.length ?? 0) / 2,
    );
    const width = Math.max(this.#width, ...widths);
    if (width !== this.#width) this.#number.style.minWidth = `${width}ch`;
    this.#width = width;
  }
}

defineInstrument("korokoro-value", KorokoroValueElement);
