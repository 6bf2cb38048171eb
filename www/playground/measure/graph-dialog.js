// The picker: makes one of the scene's graphs, or changes or removes it.
import { button, html, section } from "../dom.js";
import { isFormula, withoutMark } from "../formulas.js";
import { t } from "../i18n.js";
import { parseNumber } from "../numbers.js";
import { histogramSubjects } from "./catalog.js";
import { countIn, defined, InputError, LabelBoxes, labelled, textBox } from "./fields.js";
import { openSceneDialog, setInstruments, subjectsIn } from "./scene-dialog.js";
import { SeriesList } from "./series-list.js";
import { SeriesRow } from "./series-row.js";

/** @typedef {import("../scene.js").Spec} Spec */

const ENDS = /** @type {const} */ (["xMin", "xMax", "yMin", "yMax"]);

/**
 * @param {import("../app.js").App} app
 * @param {number} [place] In the scene's `graphs`. With none, it is a new graph.
 */
export function openGraphDialog(app, place) {
  /** @type {Spec[]} */
  const graphs = app.scene.graphs ?? [];
  const graph = place === undefined ? {} : graphs[place];
  const lines = lineParts(app, graph.type === "histogram" ? {} : graph);
  const bars = histogramParts(app, graph.type === "histogram" ? graph : {});
  const title = new LabelBoxes(graph.label);
  const ends = ENDS.map((end) => textBox(graph[end], t("byItself")));
  const isHistogram = html("input", { type: "checkbox", checked: graph.type === "histogram" });
  const kind = () => (isHistogram.checked ? bars : lines);

  const series = html("div", { class: "stack" }, ...kind().nodes);
  isHistogram.addEventListener("change", () => series.replaceChildren(...kind().nodes));
  const titles = [labelled(t("graphTitle"), title.own), labelled(t("otherTitle"), title.other)];
  const rare = html(
    "details",
    { class: "fold", open: isHistogram.checked || ENDS.some((end) => end in graph) },
    html("summary", {}, t("axesAndKind")),
    html(
      "div",
      { class: "pairs" },
      ...ENDS.map((end, at) => labelled(t(end), ends[at])),
      labelled(t("asHistogram"), isHistogram, "checkbox wide"),
    ),
  );

  /** @param {Spec[]} made */
  const replace = (...made) => {
    const at = place ?? graphs.length;
    setInstruments(app, "graphs", [...graphs.slice(0, at), ...made, ...graphs.slice(at + 1)]);
  };
  const remove = button("trash", t("removeGraph"), () => {
    replace();
    dialog.close();
  });
  const dialog = openSceneDialog({
    title: t(place === undefined ? "addGraph" : "editGraph"),
    parts: [series, html("div", { class: "pairs" }, ...titles), rare],
    action: t(place === undefined ? "confirmAdd" : "confirmSave"),
    extra: place === undefined ? undefined : remove,
    send() {
      const limits = Object.fromEntries(ENDS.map((end, at) => [end, numberOrFormula(ends[at])]));
      replace(defined({ label: title.value, ...kind().read(), ...limits }));
    },
    boxAt(path) {
      const [, field, row = 0] = /^graphs\[\d+\]\.(\w+)(?:\[(\d+)\])?/.exec(path) ?? [];
      if (field === "y") return kind().list.rows[Number(row)]?.formula;
      return field === "x" ? lines.across.formula : ends[ENDS.indexOf(/** @type {any} */ (field))];
    },
  });
  return dialog;
}

/** @type {(app: import("../app.js").App, graph: Spec) => {list: SeriesList, across: SeriesRow, nodes: Node[], read: () => Spec}} */
function lineParts(app, { x = "t", y = [] }) {
  const { subjects, usual } = subjectsIn(app);
  const list = new SeriesList(subjects, usual, "curve", [y].flat());
  const across = new SeriesRow(subjects, x, "axis");
  across.element.setAttribute("aria-label", t("acrossAxis"));
  const read = () => {
    if (list.rows.length === 0) throw new InputError(t("needsFormula"));
    const series = across.read();
    return { x: series === "t" ? undefined : series, y: list.read() };
  };
  const nodes = [section(t("upAxis"), list.element), section(t("acrossAxis"), across.element)];
  return { list, across, nodes, read };
}

/** @type {(app: import("../app.js").App, graph: Spec) => {list: SeriesList, nodes: Node[], read: () => Spec}} */
function histogramParts(app, { x, y = [], bins }) {
  const subjects = histogramSubjects(app.scene);
  const given = [y].flat();
  const isMeasured = (/** @type {string | Spec} */ series) => !Object(series).theory;
  // A histogram counts its measured `y`, and `x` only names the axis. With none, it counts `x`.
  const countsAcross = !given.some(isMeasured);
  const speed = subjects[0].quantities().find(({ key }) => key === "speed")?.series;
  const list = new SeriesList(
    subjects,
    subjects[0],
    "curve",
    countsAcross ? [x ?? speed, ...given] : given,
  );
  const count = textBox(bins, t("byItself"));
  const read = () => {
    const series = list.read();
    if (!series.some(isMeasured)) throw new InputError(t("needsMeasured"));
    const bars = isFormula(count.value) ? count.value : countIn(count, 1000, t("notBins"));
    return { type: "histogram", x: countsAcross ? undefined : x, y: series, bins: bars };
  };
  const note = html("p", { class: "note" }, t("histogramAbout"));
  const more = html("div", { class: "pairs" }, labelled(t("histogramBins"), count));
  return { list, nodes: [section(t("asHistogram"), list.element, note, more)], read };
}

/**
 * What is not a number is taken for a formula, with or without its `=`.
 * @param {HTMLInputElement} box
 */
function numberOrFormula({ value }) {
  const [text, number] = [value.trim(), parseNumber(value)];
  if (Number.isFinite(number)) return number;
  return text === "" ? undefined : `=${withoutMark(text)}`;
}
