// <korokoro-panel>: all of a scene's own sliders, values and graphs, and its question.

import { expectedScene } from "../element/attributes.js";
import { add, setAttributes, setText } from "../element/dom.js";
import { refusal } from "../input.js";
import { instrumentsOf } from "../readout.js";
import { say, sceneText } from "../view/strings.js";
import { figuresOf } from "./figures.js";
import "./graph.js";
import { defineInstrument, Instrument } from "./instrument.js";
import { PANEL_RULES } from "./panel-style.js";
import "./slider.js";
import { statesTheory } from "./theory.js";
import "./value.js";
import { ValueList } from "./value-list.js";

/** @import { View } from "../view/view.js" */

/** @typedef {{for?: string, show?: string}} PanelProperties */

/** @type {new (rules: string) => Instrument & PanelProperties} */
const WithAttributes = /** @type {any} */ (Instrument);

const USUAL_KINDS = ["sliders", "values", "graphs"];
const KINDS = ["question", ...USUAL_KINDS];

export class KorokoroPanelElement extends WithAttributes {
  /** @internal */
  static observedAttributes = ["for", "show"];

  #question = add(this.root, "p", { id: "question", part: "question" });
  #sliders = add(this.root, "div", { id: "sliders", part: "sliders" });
  #theory = add(this.root, "label", { id: "theory", part: "theory", hidden: true });
  #theoryBox = add(this.#theory, "input", { type: "checkbox", checked: true });
  #theoryWords = add(this.#theory, "span");
  #values = new ValueList(this.root);
  #graphs = add(this.root, "div", { id: "graphs", part: "graphs" });
  /** The question and its translations, if it is to be shown. */
  #words = {};
  /** @type {View | undefined} */
  #view;
  /** @type {import("../readout.js").Instruments | undefined} */
  #scene;

  /** @internal */
  constructor() {
    super(PANEL_RULES);
    this.#theoryBox.addEventListener("change", () => {
      if (this.#view) this.#view.theory = this.#theoryBox.checked;
    });
  }

  /** @internal Its values and graphs keep the figure running themselves. */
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
    const shown = this.getAttribute("show")?.match(/[^\s,]+/g) ?? USUAL_KINDS;
    const unknown = shown.find((kind) => !KINDS.includes(kind));
    if (view && unknown) throw refusal("show", unknown, `any of ${KINDS.join(", ")}`);
    const scene = this.#scene ?? this.#expected();
    if (!scene) {
      // Until the next scene is known, the last one's room is kept.
      this.#words = {};
      for (const child of this.root.querySelectorAll("[part=slider],[part=value],[part=graph]"))
        Object.assign(child, { view });
      return;
    }
    // A parameter with no range is a constant of the scene.
    const names = Object.entries(scene.parameters ?? {})
      .filter(([, it]) => it?.min !== undefined && it.max !== undefined)
      .map(([name]) => name);
    /** @type {any[][]} */
    const lists = [names, [scene.values ?? []].flat(), [scene.graphs ?? []].flat()];
    const [sliders, values, graphs] = lists.map((list, at) =>
      shown.includes(USUAL_KINDS[at]) ? list : [],
    );

    const { question, translations } = view?.world ?? scene;
    this.#words = shown.includes("question") ? { question, translations } : {};
    this.#theory.hidden = !(shown.includes("values") && statesTheory(scene));
    this.#fill(this.#sliders, sliders, "slider", (slider, name) =>
      setAttributes(slider, { name, class: "stacked" }),
    );
    this.#values.fill(values, view);
    this.#fill(this.#graphs, graphs, "graph", (graph, spec) => Object.assign(graph, { spec }));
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
    const showsTheory = this.#view?.theory ?? this.#theoryBox.checked;
    setText(this.#question, sceneText(this, this.#words, "question"));
    setText(this.#theoryWords, this.#theory.hidden ? "" : say(this, "showTheory"));
    Object.assign(this.#theoryBox, { checked: showsTheory, disabled: !this.#view });
    this.#values.paint(showsTheory);
  }

  /**
   * Gives a group an element for each item. Those that it has are kept, with what they have recorded.
   * @param {HTMLElement} group
   * @param {any[]} items
   * @param {string} part
   * @param {(element: Element, item: any) => void} set
   */
  #fill(group, items, part, set) {
    const tag = /** @type {any} */ (`korokoro-${part}`);
    const spare = /** @type {any[]} */ ([...group.children]);
    // A graph stays with its formulas, though those before it come and go.
    const kept = items.map((item) => {
      const at = spare.findIndex(({ spec }) => spec && formulasOf(spec) === formulasOf(item));
      return at < 0 ? undefined : spare.splice(at, 1)[0];
    });
    const elements = kept.map(
      (element) => element ?? spare.shift() ?? add(group, tag, { part, isInPanel: true }),
    );
    for (const element of spare) element.remove();
    for (const [index, element] of elements.entries()) {
      if (group.children[index] !== element) group.children[index].before(element);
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
      this.#theoryBox.checked = figure.theory ?? true;
      const scene = expectedScene(figure, figure.scene);
      return typeof scene === "string" ? JSON.parse(scene) : scene;
    } catch {
      // The figure reports a scene that cannot be read, and `for` is reported when it is final.
      return undefined;
    }
  }
}

/** @param {any} graph */
function formulasOf(graph) {
  return JSON.stringify([graph?.x, graph?.y].flat().map((series) => series?.of ?? series));
}

defineInstrument("korokoro-panel", KorokoroPanelElement);
