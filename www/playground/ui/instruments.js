// The scene's own sliders, values and graphs. While no panel is open, a scene with graphs has a
// column for its readings beside the stage. Whatever is not in that column lies under the stage.

import { byId, html, section } from "../dom.js";
import { withoutMark } from "../formulas.js";
import { t } from "../i18n.js";
import { hasSliders, hasValues } from "../instruments.js";
import { brief } from "../numbers.js";
import { showAdvice } from "./notice.js";

/** @typedef {import("../app.js").App} App */

/** A window this low, such as a phone on its side, has no room under the stage. */
const LOW_WINDOW = matchMedia("(height < 560px) and (orientation: landscape)");

export class Instruments {
  #app;
  #sliders = html("korokoro-panel");
  #values = html("korokoro-panel");
  #graphs = html("korokoro-panel");
  #heading = html("h2");

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    // New panels, so that the graphs do not show another scene's run in grey.
    app.watch(["open"], () => this.#make());
    app.on(["open"], () => byId("readings").parentElement?.scrollTo(0, 0));
    app.watch(["run"], () => {
      for (const panel of [this.#sliders, this.#values, this.#graphs]) panel.view = app.run.view;
    });
    app.on(["cut"], () => {
      const { timeline, readings } = app.run;
      showAdvice(t("repeatCut", brief(readings.at(timeline.end)?.time ?? 0)), t("repeatCutAdvice"));
    });
  }

  /** @param {AbortSignal} signal */
  show(signal) {
    this.#heading.textContent = byId("readings").ariaLabel = t("readings");
    this.#app.watch(["run", "panel"], () => this.#arrange(), signal);
    LOW_WINDOW.addEventListener("change", () => this.#arrange(), { signal });
  }

  /** @param {AbortSignal} signal */
  graphSection(signal) {
    const element = section(t("sceneGraphs"));
    const refresh = () => {
      element.hidden = !this.#app.scene.graphs?.length;
      setChildren(element, [element.children[0], this.#graphs]);
    };
    this.#app.watch(["run"], refresh, signal);
    return element;
  }

  /** Graphs that are out of sight stay in the page, and so go on recording. */
  #arrange() {
    const { scene, panel } = this.#app;
    const [bar, column] = [byId("instruments"), byId("readings")];
    column.hidden = panel !== null || !scene.graphs?.length;
    this.#sliders.hidden = !hasSliders(scene);
    this.#values.hidden = !hasValues(scene);
    /** @type {HTMLElement[]} */
    const parts = [this.#sliders, this.#heading, this.#values];
    // Measure borrows the graphs.
    if (panel !== "measure") parts.push(this.#graphs);
    const below = column.hidden || !LOW_WINDOW.matches ? parts.slice(0, 1) : [];
    if (column.hidden) below.push(this.#values);
    const beside = parts.filter((part) => !below.includes(part));
    setChildren(bar, below);
    setChildren(column, beside);
    bar.hidden = below.every(({ hidden }) => hidden);
    document.body.classList.toggle("reading", !column.hidden);
  }

  #make() {
    const app = this.#app;
    // Under Build a slider edits the scene, so that it is saved and can be undone.
    const change = () => {
      app.syncParameters();
      if (app.panel === "build") app.edit(app.scene);
    };
    /** @param {CustomEvent<{x: number}>} event */
    const pick = (event) => {
      const { spec } = /** @type {import("../engine.js").KorokoroGraphElement} */ (
        event.composedPath()[0]
      );
      const isOverTime =
        spec?.type !== "histogram" && withoutMark(Object(spec?.x).of ?? "t") === "t";
      if (isOverTime) app.run.seekTime(event.detail.x);
    };
    this.#sliders = html("korokoro-panel", { show: "sliders", change });
    this.#values = html("korokoro-panel", { show: "values" });
    this.#graphs = html("korokoro-panel", { show: "graphs", pick });
  }
}

/**
 * Gives a parent these children. If it has them already nothing moves, so a slider's drag goes on.
 * @param {Element} parent
 * @param {Element[]} children
 */
function setChildren(parent, children) {
  const present = [...parent.children];
  if (present.length !== children.length || children.some((child, at) => child !== present[at]))
    parent.replaceChildren(...children);
}
