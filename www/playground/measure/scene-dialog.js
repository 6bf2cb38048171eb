// A form that changes the scene's values or graphs. If it is refused it stays open, and says why.
import { html, messageOf } from "../dom.js";
import { written } from "../formulas.js";
import { t } from "../i18n.js";
import { readScene } from "../scene.js";
import { watchedBody } from "../ui/body-graphs.js";
import { openDialog } from "../ui/dialog.js";
import { subjectsOf } from "./catalog.js";
import { InputError } from "./fields.js";
import { withNames } from "./naming.js";

/** @typedef {import("../app.js").App} App */

/**
 * What can be measured, and the one to start with: the body that Measure graphs, or else the world.
 * @param {App} app
 */
export function subjectsIn(app) {
  const { scene, bodies } = app.run;
  const body = watchedBody(app);
  const watched = body && scene.bodies[bodies.indexOf(body)];
  const subjects = subjectsOf(scene, watched);
  return { subjects, usual: subjects.find(({ spec }) => spec === watched) ?? subjects[0] };
}

/**
 * @param {App} app
 * @param {"values" | "graphs"} field
 * @param {unknown[]} list
 */
export function setInstruments(app, field, list) {
  app.syncParameters();
  const scene = readScene(withNames({ ...app.scene, [field]: list.length > 0 ? list : undefined }));
  if (JSON.stringify(scene[field]) === JSON.stringify(app.scene[field])) return;
  // The sliders as they are now get a place of their own in the history, so undo leaves them.
  app.history.push(written(app.scene));
  app.edit(scene);
}

/**
 * @param {object} form
 * @param {string} form.title
 * @param {import("../dom.js").Child[]} form.parts
 * @param {string} form.action The word on the button that sends it.
 * @param {HTMLElement} [form.extra] Another button.
 * @param {() => void} form.send Throws to refuse it.
 * @param {(path: string) => HTMLElement | undefined} form.boxAt Finds a field that the engine names.
 */
export function openSceneDialog({ title, parts, action, extra, send, boxAt }) {
  const problem = html("p", { id: "measure-problem", class: "problem", role: "alert" });
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    for (const box of form.querySelectorAll("[aria-invalid]")) {
      box.removeAttribute("aria-invalid");
      box.removeAttribute("aria-describedby");
    }
    try {
      send();
      dialog.close();
    } catch (error) {
      problem.textContent = wordsFor(error);
      const box = error instanceof InputError ? error.box : boxAt(String(Object(error).field));
      box?.setAttribute("aria-invalid", "true");
      box?.setAttribute("aria-describedby", problem.id);
      box?.closest("details")?.setAttribute("open", "");
      box?.focus();
    }
  };
  const confirm = html("button", { class: "button primary" }, action);
  const note = html("p", { class: "note" }, t("formulasAbout"));
  const footer = html("footer", {}, problem, extra, confirm);
  const form = html("form", { class: "stack", submit }, ...parts, note, footer);
  const dialog = openDialog("picker", title, form);
  form.querySelector("select")?.focus();
  return dialog;
}

/** @param {unknown} error */
function wordsFor(error) {
  const message = messageOf(error);
  if (/not below [xy]Max/.test(message)) return t("endsCrossed");
  // The box is marked, so its path in the scene would only be in the way.
  const inFormula = /": (at character \d+, .*)$/s.exec(message)?.[1];
  return inFormula ? t("formulaMistake", inFormula) : message;
}
