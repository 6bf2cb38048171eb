// The Build panel: the tools, the commands, and a page of fields.
import { button, chip, html, iconButton, setPressed } from "../dom.js";
import { t } from "../i18n.js";
import { unitsOf } from "../scene.js";
import { startBlank } from "../ui/gallery.js";
import { bodyForm } from "./inspector.js";
import { jointForm } from "./joint-form.js";
import { parameterForm } from "./parameter-form.js";
import { selectionBar } from "./selection-bar.js";
import { worldForm } from "./settings.js";
import { kindOf } from "./shape-fields.js";
import { sourceForm } from "./source.js";
import { TOOLS } from "./tools.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("./editor.js").Editor} Editor */

const PAGES = /** @type {const} */ (["object", "world", "sliders", "json"]);

/**
 * @param {App} app
 * @param {Editor} editor
 * @param {AbortSignal} signal
 */
export function buildPanel(app, editor, signal) {
  const tools = /** @type {import("./tools.js").Tool[]} */ (Object.keys(TOOLS)).map((tool) => {
    const element = button(tool, t(tool), () => editor.setTool(tool), { class: "tool" });
    app.watch(["state"], () => setPressed(element, editor.tool === tool), signal);
    return element;
  });
  const advice = html("p", { class: "note" });
  const smooth = chip(t("smooth"), () => editor.toggle("smooth"));
  const hint = html("div", { class: "hint" }, advice, smooth);
  const showState = () => {
    advice.textContent = t(TOOLS[editor.tool]);
    hint.dataset.tool = editor.tool;
    smooth.hidden = editor.tool !== "path";
    setPressed(smooth, editor.smooth);
  };
  app.watch(["state"], showState, signal);

  const toolbox = html(
    "div",
    { class: "tools", role: "group", "aria-label": t("tools") },
    ...tools,
  );
  return [
    html("div", { class: "stack tight" }, toolbox, hint, commands(app, editor, signal)),
    pages(app, editor, signal),
  ];
}

/**
 * @param {App} app
 * @param {Editor} editor
 * @param {AbortSignal} signal
 */
function commands(app, editor, signal) {
  const undo = iconButton("undo", t("undo"), () => editor.undoOrRedo(-1));
  const redo = iconButton("redo", t("redo"), () => editor.undoOrRedo(1));
  const duplicate = iconButton("copy", t("duplicate"), () => editor.duplicate());
  const remove = iconButton("trash", t("delete"), () => editor.remove());
  const keep = iconButton("flag", t("startFromHere"), () =>
    editor.commit(app.run.world.toJSON(), {}),
  );
  const refresh = () => {
    undo.disabled = !editor.canUndoOrRedo(-1);
    redo.disabled = !editor.canUndoOrRedo(1);
    duplicate.disabled = app.selection.bodies.length === 0;
    remove.disabled = duplicate.disabled && app.selection.joint === null;
    keep.disabled = app.run.atStart;
  };
  app.watch(["selection", "frame"], refresh, signal);
  const snap = iconButton("grid", t("snap"), () => editor.toggle("snap"));
  app.watch(["state"], () => setPressed(snap, editor.snap), signal);
  const blank = button("plus", t("newScene"), () => startBlank(app, "m"));
  return html("div", { class: "commands" }, undo, redo, duplicate, remove, keep, snap, blank);
}

/**
 * @param {App} app
 * @param {Editor} editor
 * @param {AbortSignal} signal
 */
function pages(app, editor, signal) {
  /** @type {(typeof PAGES)[number]} */
  let page = "object";
  const host = html("div");
  const menu = selectionBar(editor, signal);
  const tabs = PAGES.map((name) => {
    const click = () => {
      page = name;
      show();
    };
    return html("button", { type: "button", click }, t(name));
  });

  const markDraft = () =>
    tabs[PAGES.indexOf("json")].classList.toggle("dotted", app.draft !== null);
  app.watch(["draft", "open"], markDraft, signal);

  const makeForm = () => {
    const { bodies, joint } = app.selection;
    if (page === "world") return worldForm(editor);
    if (page === "sliders") return parameterForm(app);
    if (page === "json") return sourceForm(app);
    if (joint !== null) return jointForm(app, joint);
    if (bodies.length > 0) return bodyForm(app, bodies);
    return { element: html("p", { class: "note empty" }, t("nothingSelected")), refresh() {} };
  };

  // A form is made again only when its fields differ, so that Tab goes on to the next after an edit.
  let shown = { kind: "", refresh() {} };
  let selected = "";
  function show() {
    const picked = describeSelection(app);
    if (picked && picked !== selected) page = "object";
    selected = picked;
    menu.hidden = page !== "object";
    for (const [index, tab] of tabs.entries()) setPressed(tab, PAGES[index] === page);
    const kind = [page, unitsOf(app.scene).length, layoutOf(app, page)].join();
    if (kind === shown.kind) return shown.refresh();
    const focused = host.querySelector(":focus")?.getAttribute("data-field");
    const { element, refresh } = makeForm();
    shown = { kind, refresh };
    host.replaceChildren(element);
    /** @type {HTMLElement | null} */ (host.querySelector(`[data-field="${focused}"]`))?.focus();
  }
  // Another scene uses other groups, so its form starts afresh.
  const forget = () => {
    shown.kind = "";
  };
  app.on(["open"], forget, signal);
  app.watch(["selection"], show, signal);
  return html(
    "div",
    { class: "stack tight" },
    html("div", { class: "segments pages" }, ...tabs),
    menu,
    host,
  );
}

/**
 * What is selected and of what kind, as text to compare. It is empty if nothing is.
 * @param {App} app
 */
function describeSelection({ scene, selection: { bodies, joint } }) {
  if (joint !== null) return `${scene.joints[joint].type} ${joint}`;
  return bodies.map((index) => `${kindOf(scene.bodies[index])} ${index}`).join();
}

/**
 * What decides which fields a page has, as text to compare.
 * @param {App} app
 * @param {(typeof PAGES)[number]} page
 */
function layoutOf(app, page) {
  const { scene, selection } = app;
  if (page === "sliders") return Object.keys(scene.parameters ?? {}).length;
  if (page !== "object") return "";
  const pulleys = selection.joint === null ? [] : (scene.joints[selection.joint].over ?? []);
  return [describeSelection(app), scene.bodies.length > 1, ...pulleys.map(Array.isArray)].join();
}
