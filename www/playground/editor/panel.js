// The Build panel: the tools, the commands, and a page of fields.
import { button, html, iconButton, setPressed } from "../dom.js";
import { t } from "../i18n.js";
import { nameOf } from "../names.js";
import { unitsOf } from "../scene.js";
import { MOST_LISTED } from "../ui/body-graphs.js";
import { startBlank } from "../ui/gallery.js";
import { BODY_TOOLS, JOINT_TOOLS } from "./editor.js";
import { bodyForm } from "./inspector.js";
import { jointForm } from "./joint-form.js";
import { worldForm } from "./settings.js";
import { kindOf } from "./shape-fields.js";
import { sourceForm } from "./source.js";

/** @typedef {import("../lab.js").Lab} Lab */
/** @typedef {import("./editor.js").Editor} Editor */

const PAGES = /** @type {const} */ (["object", "world", "json"]);

/** @type {Record<import("./editor.js").Tool, import("../i18n.js").Word>} */
const HINTS = {
  select: "selectHint",
  circle: "shapeHint",
  rect: "shapeHint",
  line: "shapeHint",
  polygon: "polygonHint",
  rod: "tieHint",
  rope: "tieHint",
  spring: "tieHint",
  hinge: "pinHint",
  slider: "sliderHint",
  weld: "pinHint",
  gear: "gearHint",
};

/**
 * @param {Lab} lab
 * @param {Editor} editor
 * @param {AbortSignal} signal
 */
export function buildPanel(lab, editor, signal) {
  const tools = [...BODY_TOOLS, ...JOINT_TOOLS].map((tool) => {
    const element = button(tool, t(tool), () => editor.setTool(tool), { class: "tool" });
    lab.watch(["state"], () => setPressed(element, editor.tool === tool), signal);
    return element;
  });
  const snap = button("grid", t("snap"), () => editor.toggleSnap(), { class: "tool toggle" });
  const hint = html("p", { class: "note hint" });
  const showState = () => {
    setPressed(snap, editor.snap);
    hint.textContent = t(HINTS[editor.tool]);
    hint.dataset.tool = editor.tool;
  };
  lab.watch(["state"], showState, signal);
  tools.splice(BODY_TOOLS.length, 0, snap);

  const toolbox = html(
    "div",
    { class: "tools", role: "group", "aria-label": t("tools") },
    ...tools,
  );
  return [
    html("div", { class: "stack tight" }, toolbox, hint, commands(lab, editor, signal)),
    pages(lab, editor, signal),
  ];
}

/**
 * @param {Lab} lab
 * @param {Editor} editor
 * @param {AbortSignal} signal
 */
function commands(lab, editor, signal) {
  const undo = iconButton("undo", t("undo"), () => editor.travel(-1));
  const redo = iconButton("redo", t("redo"), () => editor.travel(1));
  const duplicate = iconButton("copy", t("duplicate"), () => editor.duplicate());
  const remove = iconButton("trash", t("delete"), () => editor.remove());
  const keep = iconButton("flag", t("startFromHere"), () =>
    editor.commit(lab.run.world.toJSON(), {}),
  );
  const refresh = () => {
    undo.disabled = !editor.canTravel(-1);
    redo.disabled = !editor.canTravel(1);
    duplicate.disabled = lab.selection.bodies.length === 0;
    remove.disabled = duplicate.disabled && lab.selection.joint === null;
    keep.disabled = lab.run.atStart;
  };
  lab.watch(["selection", "frame"], refresh, signal);
  const blank = button("plus", t("newScene"), () => startBlank(lab, "m"));
  return html("div", { class: "commands" }, undo, redo, duplicate, remove, keep, blank);
}

/**
 * @param {Lab} lab
 * @param {Editor} editor
 * @param {AbortSignal} signal
 */
function pages(lab, editor, signal) {
  /** @type {(typeof PAGES)[number]} */
  let page = "object";
  const host = html("div");
  const menu = objectMenu(lab, signal);
  const tabs = PAGES.map((name) => {
    const click = () => {
      page = name;
      show();
    };
    return html("button", { type: "button", click }, t(name));
  });

  const markDraft = () =>
    tabs[PAGES.indexOf("json")].classList.toggle("dotted", lab.draft !== null);
  lab.watch(["draft", "open"], markDraft, signal);

  const makeForm = () => {
    const { bodies, joint } = lab.selection;
    if (page === "world") return worldForm(editor);
    if (page === "json") return sourceForm(lab);
    if (joint !== null) return jointForm(lab, joint);
    if (bodies.length > 0) return bodyForm(lab, bodies);
    return { element: html("p", { class: "note empty" }, t("nothingSelected")), refresh() {} };
  };

  // A form is made again only when its fields differ, so that Tab goes on to the next after an edit.
  let shown = { kind: "", refresh() {} };
  let selected = "";
  function show() {
    const picked = describeSelection(lab);
    if (picked && picked !== selected) page = "object";
    selected = picked;
    menu.hidden = page !== "object";
    for (const [index, tab] of tabs.entries()) setPressed(tab, PAGES[index] === page);
    const kind = [
      page,
      page === "object" && picked,
      unitsOf(lab.scene).length,
      ...Object.keys(lab.scene.parameters ?? {}),
    ].join();
    if (kind === shown.kind) return shown.refresh();
    const { element, refresh } = makeForm();
    shown = { kind, refresh };
    host.replaceChildren(element);
  }
  lab.watch(["selection"], show, signal);
  return html(
    "div",
    { class: "stack tight" },
    html("div", { class: "segments" }, ...tabs),
    menu,
    host,
  );
}

/**
 * What is selected and of what kind, as text to compare. It is empty if nothing is.
 * @param {Lab} lab
 */
function describeSelection({ scene, selection: { bodies, joint } }) {
  if (joint !== null) return `${scene.joints[joint].type} ${joint}`;
  return bodies.map((index) => `${kindOf(scene.bodies[index])} ${index}`).join();
}

/**
 * Picks a body or joint by name: the way for a keyboard, and for what lies out of sight.
 * @param {Lab} lab
 * @param {AbortSignal} signal
 */
function objectMenu(lab, signal) {
  const menu = html("select", { "aria-label": t("selection") });
  menu.addEventListener("change", () => lab.select(JSON.parse(menu.value)));
  const refresh = () => {
    const { scene, selection } = lab;
    const count = selection.bodies.length;
    const only = count === 1 ? selection.bodies[0] : null;
    /** @type {(list: import("../scene.js").Spec[], current: number | null, select: (index: number) => object) => Node[]} */
    const options = (list, current, select) =>
      list.flatMap((spec, index) => {
        if (index >= MOST_LISTED && index !== current) return [];
        const attributes = { value: JSON.stringify(select(index)), selected: index === current };
        return html("option", attributes, nameOf(spec, index));
      });
    menu.replaceChildren(
      html("option", { value: "{}" }, count > 1 ? t("severalSelected", count) : t("chooseObject")),
      ...options(scene.bodies, only, (index) => ({ bodies: [index] })),
      ...options(scene.joints, selection.joint, (joint) => ({ joint })),
    );
  };
  lab.watch(["selection"], refresh, signal);
  return menu;
}
