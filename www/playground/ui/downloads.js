// The files that several panels and the keyboard can save: the scene, a picture and the CSV.
import { html } from "../dom.js";
import { download } from "../exports.js";
import { isFormula, measured } from "../formulas.js";
import { t } from "../i18n.js";
import { sceneWords } from "../names.js";
import { brief } from "../numbers.js";
import { foreignHosts } from "../pictures.js";
import { toCsv } from "../record/csv.js";
import { formatScene } from "../scene.js";
import { screenshot } from "../screenshot.js";
import { watchedBody } from "./body-graphs.js";
import { attempt, showAdvice } from "./notice.js";

/** @typedef {import("../app.js").App} App */

/** @param {App} app */
export function saveScene(app) {
  download(sceneWords(app).title, "json", formatScene(app.sharedScene));
}

/** @param {App} app */
export function savePicture(app) {
  return attempt("saveFailed", async () => {
    download(sceneWords(app).title, "png", await screenshot(app.run));
    const hosts = foreignHosts(app.scene).slice(0, 5);
    if (hosts.length > 0)
      showAdvice(t("picturesLeftOut", hosts.join(", ")), t("picturesLeftOutWhy"));
  });
}

/**
 * The scene's histograms as they are now. The record holds none, so an element works each out.
 * @param {import("../run.js").Run} run
 */
function histogramsOf({ scene, view, world }) {
  /** @type {import("../scene.js").Spec[]} */
  const graphs = scene.graphs ?? [];
  return graphs
    .filter(({ type }) => type === "histogram")
    .flatMap(({ bins, ...rest }) => {
      const spec = { ...rest, bins: isFormula(bins) ? measured(world, bins) : bins };
      const element = document.body.appendChild(html("korokoro-graph", { hidden: true }));
      const { data } = Object.assign(element, { spec, view });
      element.remove();
      return data ?? [];
    });
}

/** @param {App} app */
export function saveCsv(app) {
  download(sceneWords(app).title, "csv", toCsv(app.run, watchedBody(app), histogramsOf(app.run)));
  const [first] = app.run.readings.between(0, app.run.timeline.end);
  if (first.step > 0) showAdvice(t("csvCut", brief(first.time)), t("csvCutAdvice"));
}
