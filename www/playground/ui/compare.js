// The Compare panel: which models run side by side, and their energies on one graph.
import { button, chip, html, section } from "../dom.js";
import { presets } from "../engine.js";
import { t } from "../i18n.js";
import { presetWords } from "../names.js";
import { visit } from "../navigation.js";
import { explain } from "../refusals.js";
import { MODELS, modelOf, refusal, unitsOf } from "../scene.js";
import { sceneFor } from "../walls.js";
import { saveCsv, savePicture } from "./downloads.js";
import { graph, graphWindow } from "./graph.js";
import { keepFresh } from "./live.js";
import { MODEL_COLORS } from "./stage.js";

/** @typedef {import("../app.js").App} App */

/** Built-in scenes that at least one classic model can run too. */
const SUGGESTED = /** @type {const} */ (["dart-demo", "tiny2d-demo", "bounce", "collision", "gas"]);

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
export function comparePanel(app, signal) {
  const plot = html("div", { class: "comparison" });
  let update = () => {};
  const rebuild = () => {
    const { models, followers, joined } = app.run;
    /** @type {import("./graph.js").Series[]} */
    const series = models.map((model, index) => ({
      label: t(model),
      color: MODEL_COLORS[model],
      read: (row) => (index === 0 ? row.energy : followers[index - 1].energyAt(row))?.total,
    }));
    const energy = graph(app, t("energyOfAll"), unitsOf(app.scene).energy, series);
    plot.replaceChildren(energy.element);
    if (followers.length > 0 && joined.step > 0) {
      plot.append(html("p", { class: "note" }, t("joinedLate", joined.time.toFixed(2))));
    }
    update = () => energy.update(graphWindow(app.run));
    update();
  };
  app.watch(["run", "models"], rebuild, signal);
  keepFresh(app, () => update(), signal);

  const suggestions = SUGGESTED.map((preset) => {
    const click = () => visit(app, presets[preset], { preset });
    return chip(presetWords(preset).title, click);
  });
  return [
    plot,
    section(t("models"), ...MODELS.map((model) => modelChoice(app, model, signal))),
    section(t("goodToCompare"), html("div", { class: "row" }, ...suggestions)),
    html(
      "footer",
      { class: "pairs" },
      button("picture", t("savePng"), () => savePicture(app)),
      button("download", t("exportCsv"), () => saveCsv(app)),
    ),
  ];
}

/**
 * @param {App} app
 * @param {import("../scene.js").Model} model
 * @param {AbortSignal} signal
 */
function modelChoice(app, model, signal) {
  const box = html("input", { type: "checkbox" });
  const note = html("small");
  box.addEventListener("change", () => {
    app.compare(MODELS.filter((it) => (it === model ? box.checked : app.compared.includes(it))));
  });
  const refresh = () => {
    box.checked = app.run.models.includes(model);
    const reason = box.checked ? null : refusal(sceneFor(app.scene, model), model);
    box.disabled = reason !== null || model === modelOf(app.scene);
    note.textContent = reason ? explain(reason, app.scene) : t(`${model}About`);
  };
  app.watch(["run", "models"], refresh, signal);
  return html(
    "label",
    { class: `choice ${MODEL_COLORS[model]}` },
    box,
    html("strong", {}, t(model)),
    note,
  );
}
