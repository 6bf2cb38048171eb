// <korokoro-panel>: all of a scene's own sliders, values and graphs.

import { expectedScene } from "../element/attributes.js";
import { add, setAttributes, setText } from "../element/dom.js";
import { refusal } from "../input.js";
import { instrumentsOf } from "../readout.js";
import { translate } from "../view/strings.js";
import { figuresOf } from "./figures.js";
import "./graph.js";
import { defineInstrument, Instrument } from "./instrument.js";
import "./slider.js";
import { PANEL_RULES } from "./style.js";
import { unitOf } from "./units.js";
import "./value.js";

/** @import { View } from "../view/view.js" */

/** @typedef {{for?: string, show?: string}} PanelProperties */

/** @type {new (rules: string) => Instrument & PanelProperties} */
const WithAttributes = /** @type {any} */ (Instrument);

const KINDS = ["sliders", "values", "graphs"];

export class KorokoroPanelElement extends WithAttributes {
  /** @internal */
  static observedAttributes = ["for", "show"];

  #groups = KINDS.map((id) => add(this.root, id === "values" ? "dl" : "div", { id, part: id }));
  /** @type {View | undefined} */
  #view;
  /** @type {import("../readout.js").Instruments | undefined} */
  #scene;

  /** @internal */
  constructor() {
    super(PANEL_RULES);
  }

  /** @internal Its values and graphs see to that. */
  get isLive() {
    return false;
  }

  /**
   * @internal
   * @param {View[]} views
   */
  bind([view]) {
    this.#view = view;
    this.#scene = view && instrumentsOf(view.world);
    const shown = this.getAttribute("show")?.match(/[^\s,]+/g) ?? KINDS;
    const unknown = shown.find((kind) => !KINDS.includes(kind));
    if (view && unknown) throw refusal("show", unknown, `any of ${KINDS.join(", ")}`);
    const scene = this.#scene ?? this.#expected();
    if (!scene) {
      // Until the next scene is known, the last one's room is kept.
      for (const child of this.root.querySelectorAll("[part=slider],[part=value],[part=graph]"))
        Object.assign(child, { view });
      return;
    }
    // A parameter with no range is a constant of the scene.
    const names = Object.entries(scene.parameters ?? {})
      .filter(([, it]) => it?.min !== undefined && it.max !== undefined)
      .map(([name]) => name);
    const lists = [names, [scene.values ?? []].flat(), [scene.graphs ?? []].flat()];
    const [sliders, values, graphs] = lists.map((list, at) =>
      shown.includes(KINDS[at]) ? list : [],
    );

    this.#fill(0, sliders, "slider", (slider, name) => setAttributes(slider, { name }));
    this.#fill(1, values, "value", (value, { of, unit, digits }) => {
      if (view) setAttributes(value, { of, digits, unit: unit ?? unitOf(of, view.world) });
    });
    this.#fill(2, graphs, "graph", (graph, spec) => Object.assign(graph, { spec }));
  }

  /**
   * @internal
   * @param {import("../session.js").Change} change
   */
  notice(change) {
    if (!this.#view || (change !== "tuned" && change !== "restored")) return;
    // The ends of an axis may depend on a parameter.
    const { values, graphs } = instrumentsOf(this.#view.world);
    const before = [this.#scene?.values, this.#scene?.graphs];
    if (JSON.stringify([values, graphs]) !== JSON.stringify(before))
      this.attributeChangedCallback();
  }

  /** @internal */
  paint() {
    for (const [index, term] of this.#groups[1].querySelectorAll("dt").entries()) {
      const value = this.#scene?.values[index];
      if (value) setText(term, translate(this, value.label) ?? value.of.replace(/^\s*=/, ""));
    }
  }

  /**
   * Gives a group an element for each item. Those that it has are kept, with what they have recorded.
   * @param {number} kind
   * @param {any[]} items
   * @param {string} part
   * @param {(element: Element, item: any) => void} set
   */
  #fill(kind, items, part, set) {
    const group = this.#groups[kind];
    const tag = /** @type {any} */ (`korokoro-${part}`);
    while (group.children.length > items.length) group.lastChild?.remove();
    while (group.children.length < items.length) {
      const row = part === "value" ? add(group, "div") : undefined;
      if (row) add(row, "dt");
      add(row ? add(row, "dd") : group, tag, { part, isInPanel: true });
    }
    for (const [index, element] of group.querySelectorAll(tag).entries()) {
      set(element, items[index]);
      element.view = this.#view;
    }
  }

  /**
   * The scene as the page has written it, so that the room can be kept before the engine has loaded.
   * @returns {any}
   */
  #expected() {
    try {
      const [figure] = figuresOf(this);
      const scene = expectedScene(figure, figure.scene);
      return typeof scene === "string" ? JSON.parse(scene) : scene;
    } catch {
      // The figure reports a scene that cannot be read, and `for` is reported when it is final.
      return undefined;
    }
  }
}

defineInstrument("korokoro-panel", KorokoroPanelElement);
