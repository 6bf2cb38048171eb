// <korokoro-slider>: a range input that sets a parameter, and follows it.

import { add, setAttributes, setText } from "../element/dom.js";
import { describe, refusal } from "../input.js";
import { instrumentsOf, startsFrom } from "../readout.js";
import { translate } from "../view/strings.js";
import { numberFrom, required } from "./attributes.js";
import { defineInstrument, Instrument } from "./instrument.js";
import { fixed, NO_VALUE, shortest, withUnit } from "./numbers.js";
import { SLIDER_RULES } from "./style.js";
import { statesTheory } from "./theory.js";

/** @import { View } from "../view/view.js" */

/** @typedef {{[Name in "for" | "name" | "label" | "unit"]?: string} & {[Name in "min" | "max" | "step"]?: number | string}} SliderProperties */

/** @type {new (rules: string) => Instrument & SliderProperties} */
const WithAttributes = /** @type {any} */ (Instrument);

export class KorokoroSliderElement extends WithAttributes {
  /** @internal */
  static observedAttributes = ["for", "name", "label", "unit", "min", "max", "step"];

  #label = add(this.root, "label");
  #words = add(this.#label, "span", { id: "label", part: "label" });
  #caption = add(this.#words, "slot");
  #input = add(this.#label, "input", { type: "range", part: "input", disabled: true });
  // The input tells a screen reader its own value.
  #output = add(this.root, "span", { id: "number", part: "number", ariaHidden: "true" });
  /** @type {{views: View[], name: string, limits: (() => number | undefined)[], start: number} | undefined} */
  #bound;
  /** The scene's entry for the parameter, until that may have changed. @type {any} */
  #parameter;

  /** @internal */
  constructor() {
    super(SLIDER_RULES);
    this.#input.addEventListener("input", () => this.#set(this.#input.valueAsNumber));
    // Unlike `input`, this event does not leave the shadow tree by itself.
    this.#input.addEventListener("change", () =>
      this.dispatchEvent(new Event("change", { bubbles: true, composed: true })),
    );
  }

  /** @returns {number} The parameter's value, or NaN until the figure is ready. */
  get value() {
    return this.#bound?.views[0].world.parameters[this.#bound.name] ?? Number.NaN;
  }

  /** Does what moving the slider does. */
  set value(value) {
    this.#set(Number(value));
  }

  /** @internal */
  get isLive() {
    return false;
  }

  /**
   * @internal
   * @param {View[]} views
   * @param {AbortSignal} signal
   */
  bind(views, signal) {
    this.#bound = this.#parameter = undefined;
    if (views.length === 0) return;
    const name = required(this, "name", "L").trim();
    for (const { world } of views) {
      const names = Object.keys(world.parameters);
      if (names.includes(name)) continue;
      const way = names.length > 0 ? `use one of ${names.join(", ")}` : "add it to its parameters";
      throw new Error(`name is ${describe(name)}, which is no parameter of the scene; ${way}`);
    }
    const { world } = views[0];
    const limits = ["min", "max", "step"].map((key) =>
      numberFrom(world, key, this.getAttribute(key), signal),
    );
    this.#bound = { views, name, limits, start: world.parameters[name] };
    const { min, max, step } = this.#describe();
    if (this.hasAttribute("step") && !(step > 0))
      throw refusal("step", step, "a number above zero");
    if (min > max) throw refusal("min", min, `a number below max, which is ${max}`);
  }

  /**
   * @internal
   * @param {import("../session.js").Change} change
   */
  notice(change) {
    if (change === "tuned" || change === "restored") this.#parameter = undefined;
  }

  /** @internal */
  paint() {
    const input = this.#input;
    const { label, unit, min, max, step } = this.#describe();
    // Spaces between the tags are no label.
    const hasOwnLabel = this.childElementCount > 0 || this.textContent.trim() !== "";
    setAttributes(this.#caption, { name: hasOwnLabel ? undefined : "none" });
    setText(this.#caption, label);
    input.disabled = !this.#bound;
    if (!this.#bound) return setText(this.#output, NO_VALUE);
    const { value } = this;
    const text = withUnit(inSteps(value, step), unit);
    setAttributes(input, { min, max, step, "aria-valuetext": text });
    if (input.valueAsNumber !== value) input.value = String(value);
    setText(this.#output, text);
    // The track must not change its length under the reader's finger.
    const ends = [min, max].map((end) => withUnit(inSteps(end, step), unit).length);
    this.#output.style.setProperty("--k-length", `${Math.max(...ends)}ch`);
  }

  /** The attributes, then the scene, then a range around the value that it started with. */
  #describe() {
    const {
      views,
      name = this.getAttribute("name") ?? "",
      limits = [],
      start = 0,
    } = this.#bound ?? {};
    this.#parameter ??= views && instrumentsOf(views[0].world).parameters[name];
    const scene = this.#parameter ?? {};
    const [ownMin, ownMax, ownStep] = limits.map((read) => read());
    const min = ownMin ?? scene.min ?? (start > 0 ? 0 : 2 * start || -1);
    const max = ownMax ?? scene.max ?? (start < 0 ? 0 : 2 * start || Math.max(1, min + 1));
    // A power of ten that gives from 50 to 500 places.
    const step =
      ownStep ?? scene.step ?? Number(`1e${Math.floor(Math.log10((max - min) / 50 || 1))}`);
    const label = this.getAttribute("label") ?? translate(this, scene.label) ?? name;
    return { label, unit: this.getAttribute("unit") ?? scene.unit, min, max, step };
  }

  /** @param {number} value */
  #set(value) {
    if (!this.#bound) return;
    const { views, name } = this.#bound;
    const before = views.map(({ world }) => world.parameters[name]);
    try {
      for (const { world } of views) world.parameters[name] = value;
      for (const view of views) if (needsRestart(view.world, name)) view.reset();
      this.showError();
    } catch (error) {
      // Figures side by side must keep the same value.
      for (const [at, { world }] of views.entries()) {
        if (world.parameters[name] !== before[at]) world.parameters[name] = before[at];
      }
      this.showError(/** @type {Error} */ (error));
    }
    this.paint();
  }
}

/**
 * A changed starting value shows only in a new run. A lab restarts for any parameter, since its
 * theory assumes one setting for the whole run.
 * @param {import("../world.js").World} world
 * @param {string} name The parameter that has changed.
 */
function needsRestart(world, name) {
  if (startsFrom(world, name)) return true;
  return Boolean(world.question) && statesTheory(instrumentsOf(world));
}

/**
 * With as many decimals as the step has, or with up to six digits if it lies between two steps.
 * @param {number} value
 * @param {number} step
 */
function inSteps(value, step) {
  const decimals = String(step).split(".")[1]?.length ?? 0;
  const tidy = Number(value.toPrecision(6));
  const fits = step >= 1e-4 && Math.abs(tidy) < 1e6 && Number(tidy.toFixed(decimals)) === tidy;
  return fits ? fixed(tidy, decimals) : shortest(tidy);
}

defineInstrument("korokoro-slider", KorokoroSliderElement);
