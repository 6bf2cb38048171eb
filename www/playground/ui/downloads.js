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
import { advise, attempt } from "./notice.js";

/** @typedef {import("../lab.js").Lab} Lab */

/** @param {Lab} lab */
export function saveScene(lab) {
  download(sceneWords(lab).title, "json", formatScene(lab.sharedScene));
}

/** @param {Lab} lab */
export function savePicture(lab) {
  return attempt("saveFailed", async () => {
    download(sceneWords(lab).title, "png", await screenshot(lab.run));
    const hosts = foreignHosts(lab.scene).slice(0, 5);
    if (hosts.length > 0) advise(t("picturesLeftOut", hosts.join(", ")), t("picturesLeftOutWhy"));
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

/** @param {Lab} lab */
export function saveCsv(lab) {
  download(sceneWords(lab).title, "csv", toCsv(lab.run, watchedBody(lab), histogramsOf(lab.run)));
  const [first] = lab.run.readings.between(0, lab.run.timeline.end);
  if (first.step > 0) advise(t("csvCut", brief(first.time)), t("csvCutAdvice"));
}
