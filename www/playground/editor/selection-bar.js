// Above the selection's fields: a menu of the bodies and joints, and the commands that group them.
import { button, html, iconButton, messageOf, setPressed } from "../dom.js";
import { t } from "../i18n.js";
import { MOST_LISTED, nameOf } from "../names.js";
import { showProblem } from "../ui/notice.js";
import { group } from "./grouping.js";
import { toggled } from "./selecting.js";
import { ungroup } from "./ungrouping.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("./editor.js").Editor} Editor */

/** @param {App} app */
const canGroup = ({ selection }) => selection.bodies.length > 1;

/** @param {App} app */
const canUngroup = ({ scene, selection: { bodies } }) =>
  bodies.length === 1 && scene.bodies[bodies[0]].shape === "compound";

/**
 * @param {Editor} editor
 * @param {(app: App) => ReturnType<typeof group>} change
 */
function regroup(editor, change) {
  try {
    const { scene, bodies } = change(editor.app);
    if (editor.commit(scene, { bodies })) editor.setTool("select");
  } catch (error) {
    showProblem(t("editRefused"), messageOf(error));
  }
}

/** @param {Editor} editor */
export function groupSelection(editor) {
  if (canGroup(editor.app)) regroup(editor, ({ run, selection }) => group(run, selection.bodies));
}

/** @param {Editor} editor */
export function ungroupSelection(editor) {
  if (!canUngroup(editor.app)) return;
  regroup(editor, ({ run, selection }) => ungroup(run, selection.bodies[0]));
}

/**
 * @param {Editor} editor
 * @param {AbortSignal} signal
 */
export function selectionBar(editor, signal) {
  const { app } = editor;
  const several = iconButton("several", t("selectSeveral"), () => editor.toggle("adding"));
  app.watch(["state"], () => setPressed(several, editor.adding), signal);
  const join = button("group", t("group"), () => groupSelection(editor));
  const part = button("ungroup", t("ungroup"), () => ungroupSelection(editor));
  const refresh = () => {
    const wasFocused = [join, part].some((it) => it === document.activeElement);
    join.hidden = !canGroup(app);
    part.hidden = !canUngroup(app);
    if (wasFocused) (join.hidden ? part : join).focus();
  };
  app.watch(["selection"], refresh, signal);
  return html("div", { class: "selection-bar" }, objectMenu(editor, signal), several, join, part);
}

/**
 * Picks a body or joint by name: the way for a keyboard, and for what lies out of sight.
 * @param {Editor} editor
 * @param {AbortSignal} signal
 */
function objectMenu(editor, signal) {
  const { app } = editor;
  const menu = html("select", { "aria-label": t("selection") });
  menu.addEventListener("change", () => {
    const chosen = JSON.parse(menu.value);
    const adds = editor.adding && chosen.bodies;
    app.select(adds ? { bodies: toggled(app.selection.bodies, chosen.bodies[0]) } : chosen);
  });
  const refresh = () => {
    const { scene, selection } = app;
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
  app.watch(["selection"], refresh, signal);
  return menu;
}
