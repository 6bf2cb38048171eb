// The scene's own sliders and values, under the stage, and its own graphs, for Measure.
import { button, byId, html, section } from "../dom.js";
import { t } from "../i18n.js";
import { hasInstruments } from "../instruments.js";

/** @typedef {import("../lab.js").Lab} Lab */

export class Instruments {
  #lab;
  #controls = html("korokoro-panel");
  #graphs = html("korokoro-panel");
  /** The graphs wait here while Measure is closed, and go on recording. */
  #shelf = document.body.appendChild(html("div", { hidden: true }));

  /** @param {Lab} lab */
  constructor(lab) {
    this.#lab = lab;
    // The last run of another scene is not one to show in grey.
    lab.watch(["open"], () => this.#make());
    lab.watch(["run"], () => {
      this.#controls.view = this.#graphs.view = lab.run.view;
    });
  }

  /** @param {AbortSignal} signal */
  showBar(signal) {
    const lab = this.#lab;
    const bar = byId("instruments");
    const toGraphs = button("measure", t("sceneGraphs"), () => lab.setPanel("measure"));
    const refresh = () => {
      bar.hidden = !hasInstruments(lab.scene);
      toGraphs.hidden = !lab.scene.graphs?.length || lab.panel === "measure";
      if (!bar.contains(this.#controls) || !bar.contains(toGraphs))
        bar.replaceChildren(this.#controls, toGraphs);
    };
    lab.watch(["run", "panel"], refresh, signal);
  }

  /** @param {AbortSignal} signal */
  graphSection(signal) {
    const element = section(t("sceneGraphs"));
    const refresh = () => {
      element.hidden = !this.#lab.scene.graphs?.length;
      if (!element.contains(this.#graphs)) element.append(this.#graphs);
    };
    this.#lab.watch(["run"], refresh, signal);
    signal.addEventListener("abort", () => this.#shelf.append(this.#graphs));
    return element;
  }

  #make() {
    const lab = this.#lab;
    // Under Build a slider edits the scene, so that it is saved and can be undone.
    const change = () => {
      lab.retune();
      if (lab.panel === "build") lab.edit(lab.scene);
    };
    /** @param {CustomEvent<{x: number}>} event */
    const pick = (event) => {
      const { spec } = /** @type {import("../engine.js").KorokoroGraphElement} */ (
        event.composedPath()[0]
      );
      const isOverTime = spec?.type !== "histogram" && (Object(spec?.x).of ?? "t") === "t";
      if (isOverTime) lab.run.seekTime(event.detail.x);
    };
    this.#controls = html("korokoro-panel", { show: "sliders values", change });
    this.#graphs.remove();
    this.#graphs = this.#shelf.appendChild(html("korokoro-panel", { show: "graphs", pick }));
  }
}
