// <korokoro-graph>: formulas against time or against each other, a histogram, or a script's numbers.

import { refusal } from "../input.js";
import { say, translate } from "../view/strings.js";
import { compileSpec, GRAPH_ATTRIBUTES, specFromAttributes } from "./graph-spec.js";
import { Histogram } from "./histogram.js";
import { defineInstrument, Instrument } from "./instrument.js";
import { Lines } from "./lines.js";
import { Plot } from "./plot.js";
import { GRAPH_RULES } from "./style.js";

/** @import { GraphData, GraphSpec } from "./plot-types.js" */

/**
 * @typedef {{[Name in "for" | "label" | "x" | "xLabel" | "xUnit" | "y" | "labels" | "unit" | "colors" | "theory" | "theoryLabels"]?: string} &
 *   {[Name in "bins" | "xMin" | "xMax" | "yMin" | "yMax"]?: number | string} &
 *   {type?: "line" | "histogram"}} GraphProperties
 */

/** @type {new (rules: string) => Instrument & GraphProperties} */
const WithAttributes = /** @type {any} */ (Instrument);

/** A theory with no label goes by its formula, if that has no more characters than this. */
const SHORT_FORMULA = 16;

export class KorokoroGraphElement extends WithAttributes {
  /** @internal */
  static observedAttributes = GRAPH_ATTRIBUTES;

  #plot = new Plot(this.root, (detail) =>
    this.dispatchEvent(new CustomEvent("pick", { detail, bubbles: true, composed: true })),
  );
  /** @type {GraphSpec | undefined} */
  #spec;
  /** @type {GraphData | undefined} */
  #given;
  /** @type {{source: Lines | Histogram, label: GraphSpec["label"]} | undefined} */
  #bound;
  /**
   * Kept after its world is freed, to be the next one's last run.
   * @type {Lines | Histogram | undefined}
   */
  #source;

  /** @internal */
  constructor() {
    super(GRAPH_RULES);
  }

  /** @returns {GraphSpec | undefined} What to show, as in a scene's `graphs`. It outranks the attributes. */
  get spec() {
    return this.#spec;
  }

  set spec(spec) {
    if (spec && typeof spec !== "object")
      throw refusal("spec", spec, "an object, as in a scene's graphs");
    this.#spec = spec ?? undefined;
    this.attributeChangedCallback();
  }

  /** @returns {GraphData | undefined} What it draws now. Assign your own numbers, and it needs no figure. */
  get data() {
    return this.#given ?? this.#measure();
  }

  set data(data) {
    const isList = (/** @type {any} */ values) => typeof values?.length === "number";
    if (data && !(data.x && Array.isArray(data.y) && data.y.every((it) => isList(it?.values)))) {
      throw refusal("data", data, "{x: {values}, y: [{values}]}");
    }
    if (!data !== !this.#given) this.attributeChangedCallback();
    this.#given = data ?? undefined;
    this.paint();
  }

  /** @internal */
  get needsFigure() {
    return !this.#given;
  }

  /**
   * @internal
   * @param {import("../view/view.js").View[]} views
   * @param {AbortSignal} signal
   */
  bind([view], signal) {
    this.#bound = undefined;
    if (!view || this.#given) return;
    const spec = compileSpec(this.#spec ?? specFromAttributes(this), view.world, signal);
    const before = this.#source;
    this.#source = spec.isHistogram
      ? new Histogram(spec, view.world, before instanceof Histogram ? before : undefined)
      : new Lines(spec, view.world, before instanceof Lines ? before : undefined);
    this.#bound = { source: this.#source, label: spec.label };
  }

  /**
   * @internal
   * @param {import("../session.js").Change} change
   */
  notice(change) {
    this.#bound?.source.notice(change);
  }

  /** @internal */
  paint() {
    this.#plot.show(this.data ?? { x: {}, y: [], xMin: 0, yMin: 0 });
  }

  /** @returns {GraphData | undefined} */
  #measure() {
    if (!this.#bound) return undefined;
    const { source, label } = this.#bound;
    /** @param {import("./graph-spec.js").Compiled} series */
    const nameOf = ({ label, of, theory }) =>
      translate(this, label) ?? (theory && of.length > SHORT_FORMULA ? say(this, "theory") : of);
    const figure = /** @type {any} */ (this.view?.canvas.getRootNode())?.host;
    const note = source instanceof Histogram ? say(this, "density") : undefined;
    const repeat = figure?.localName === "korokoro-world" ? figure.repeat : undefined;
    const data = source.data(nameOf, repeat);
    if (!this.view?.theory) data.y = data.y.filter(({ style }) => style !== "theory");
    return { label: translate(this, label), note, ...data };
  }
}

defineInstrument("korokoro-graph", KorokoroGraphElement);
