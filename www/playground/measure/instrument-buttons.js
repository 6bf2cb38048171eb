// The buttons that add and edit the scene's own graphs and readings.
import { button, html } from "../dom.js";
import { t } from "../i18n.js";
import { labelText } from "../instruments.js";
import { openGraphDialog } from "./graph-dialog.js";
import { openSceneDialog, setInstruments, subjectsIn } from "./scene-dialog.js";
import { SeriesList } from "./series-list.js";

/** @typedef {import("../app.js").App} App */

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
export function instrumentButtons(app, signal) {
  const edits = html("div", { class: "row graph-edits" });
  const add = button("plus", t("addGraph"), () => {
    const count = edits.childElementCount;
    // A new graph is the last, just above the buttons that edit them.
    openGraphDialog(app).addEventListener("close", () => {
      if (edits.childElementCount > count) edits.scrollIntoView({ block: "nearest" });
    });
  });
  /** @param {number} place */
  const edit = (place) =>
    openGraphDialog(app, place).addEventListener("close", () =>
      /** @type {HTMLElement} */ (edits.children[place] ?? add).focus(),
    );
  const refresh = () => {
    /** @type {string[]} */
    const titles = (app.scene.graphs ?? []).map(titleOf);
    const chips = titles.map((title, place) => {
      const name = t("editGraphNamed", title);
      const attributes = { class: "chip", "aria-label": name, title: name };
      return button("build", title, () => edit(place), attributes);
    });
    edits.replaceChildren(...chips);
    edits.hidden = chips.length === 0;
  };
  app.watch(["run"], refresh, signal);
  const readings = button("build", t("editReadings"), () => openValuesDialog(app));
  return { adding: html("div", { class: "pairs" }, add, readings), editing: edits };
}

/** @param {import("../scene.js").Spec} graph */
function titleOf({ label, x, y = [] }) {
  const first = [y].flat()[0] ?? x;
  return labelText(label) ?? labelText(first.label) ?? first.of ?? first;
}

/** @param {App} app */
function openValuesDialog(app) {
  const { subjects, usual } = subjectsIn(app);
  const list = new SeriesList(subjects, usual, "reading", app.scene.values ?? []);
  openSceneDialog({
    title: t("editReadings"),
    parts: [html("p", { class: "note" }, t("readingsAbout")), list.element],
    action: t("confirmSave"),
    send: () => setInstruments(app, "values", list.read()),
    boxAt: (path) => list.rows[Number(/^values\[(\d+)\]/.exec(path)?.[1])]?.formula,
  });
}
