// The keyboard. One table both does the work and fills the help sheet.
import { html, section } from "../dom.js";
import { groupSelection, ungroupSelection } from "../editor/selection-bar.js";
import { t } from "../i18n.js";
import { fitCamera, zoomCamera } from "./camera.js";
import { openDialog } from "./dialog.js";
import { saveScene } from "./downloads.js";
import { PANELS } from "./header.js";

/** @typedef {import("../i18n.js").Word} Word */
/** @typedef {[keys: string[], word: Word, action: (place: number, event: KeyboardEvent) => unknown]} Shortcut */
/**
 * @typedef {object} Parts
 * @property {import("../app.js").App} app
 * @property {import("../editor/editor.js").Editor} editor
 * @property {import("./player.js").Player} player
 * @property {import("./keyboard-drag.js").KeyboardDrag} keyboardDrag
 * @property {() => void} browse
 * @property {() => void} pickFile
 */

const ARROWS = ["←", "→", "↑", "↓"];
/** @type {Record<string, string>} */
const KEY_NAMES = {
  " ": "Space",
  "=": "+",
  Escape: "Esc",
  Backspace: "Delete",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};
const TOOL_KEYS = /** @type {const} */ ([
  ["V", "select"],
  ["C", "circle"],
  ["X", "rect"],
  ["L", "line"],
  ["P", "polygon"],
  ["A", "arc"],
  ["T", "path"],
  ["U", "pulley"],
]);

/**
 * An action is told which of its keys was pressed. The last group works only under Build, and the
 * one before it only outside it.
 * @param {Parts} parts
 * @param {() => void} openHelp
 * @returns {[Word, Shortcut[]][]}
 */
function shortcuts({ app, editor, player, keyboardDrag, browse, pickFile }, openHelp) {
  /** @type {Shortcut[]} */
  const time = [
    [["Space"], "playOrPause", () => player.toggle()],
    [[",", "."], "stepEitherWay", (place) => player.step(place ? 1 : -1)],
    [["[", "]"], "slowerFaster", (place) => player.changeSpeed(place ? 1 : -1)],
    [["H"], "pauseOnHit", () => player.toggleHitPause()],
    [["R"], "reset", () => app.restart()],
    [["G"], "turnGravity", () => player.turnGravity()],
  ];
  /** @type {Shortcut[]} */
  const page = [
    [["1"], "scenes", browse],
    [["2", "3", "4", "5"], "panelKeys", (place) => app.togglePanel(PANELS[place])],
    [["+", "-"], "zoom", (place) => zoomCamera(app, place ? 0.8 : 1.25)],
    [["0"], "fit", () => fitCamera(app)],
    [["Ctrl S"], "saveScene", () => saveScene(app)],
    [["Ctrl O"], "openFile", pickFile],
    [["Ctrl Z"], "undo", () => editor.undoOrRedo(-1)],
    [["Ctrl Shift Z", "Ctrl Y"], "redo", () => editor.undoOrRedo(1)],
    [["Esc"], "cancel", () => editor.cancel() || app.setPanel(null)],
    [["?"], "help", openHelp],
  ];
  /** @type {Shortcut[]} */
  const bodies = [
    [["N"], "nextBody", (_, event) => keyboardDrag.pick(event.shiftKey ? -1 : 1)],
    [
      ["W", "A", "S", "D"],
      "moveOrThrow",
      (place, event) => (event.shiftKey ? keyboardDrag.throw(place) : keyboardDrag.move(place)),
    ],
  ];
  /** @type {Shortcut[]} */
  const tools = TOOL_KEYS.map(([key, tool]) => [[key], tool, () => editor.setTool(tool)]);
  /** @type {Shortcut[]} */
  const build = [
    ...tools,
    [["Enter"], "placeShape", () => editor.confirm()],
    [ARROWS, "nudge", (place, event) => editor.nudge(place, event.shiftKey)],
    [["S"], "snap", () => editor.toggle("snap")],
    [["Ctrl A"], "selectAll", () => editor.selectAll()],
    [["Ctrl D"], "duplicate", () => editor.duplicate()],
    [["Ctrl G"], "group", () => groupSelection(editor)],
    [["Ctrl Shift G"], "ungroup", () => ungroupSelection(editor)],
    [["Delete"], "delete", () => editor.remove()],
  ];
  return [
    ["time", time],
    ["page", page],
    ["inARun", bodies],
    ["build", build],
  ];
}

/**
 * A key's name as the table writes it.
 * @param {KeyboardEvent} event
 */
function nameOfKey({ key = "", ctrlKey, metaKey, shiftKey }) {
  const name = KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  return ctrlKey || metaKey ? `Ctrl ${shiftKey ? "Shift " : ""}${name}` : name;
}

/**
 * Whether the focused control has its own use for a key.
 * @param {Element} control
 * @param {string} name
 * @param {boolean} clicked It has the focus only because it was clicked, so Space still means play.
 */
function keepsKey(control, name, clicked) {
  if (name === "Ctrl S" || name === "Ctrl O") return false;
  if (control.matches("textarea, input:not([type=range], [type=checkbox], [type=color])")) {
    const untouched = control instanceof HTMLInputElement && control.value === control.defaultValue;
    return !(untouched && /^Ctrl (Shift )?[YZ]$/.test(name));
  }
  if (control.matches("select")) return name === "Enter" || ARROWS.includes(name);
  if (control.matches("[type=range]")) return ARROWS.includes(name);
  return (
    control.matches("button, a, input, summary") &&
    (name === "Enter" || (name === "Space" && !clicked))
  );
}

/**
 * @param {Parts} parts
 * @returns {() => void} Opens the help sheet.
 */
export function listenForShortcuts(parts) {
  const openHelp = () => showHelp(groups);
  const groups = shortcuts(parts, openHelp);
  /** @type {Element | null} */
  let clicked = null;
  addEventListener("pointerdown", (event) => {
    const [target] = event.composedPath();
    clicked = target instanceof Element ? target.closest("button, label, input, summary") : null;
    if (clicked instanceof HTMLLabelElement) clicked = clicked.control;
  });
  addEventListener("keydown", (event) => {
    // A scene's slider is inside an element's shadow tree.
    const [target] = event.composedPath();
    const { defaultPrevented, altKey, isComposing } = event;
    const name = nameOfKey(event);
    if (name === "Tab") clicked = null;
    if (defaultPrevented || altKey || isComposing || document.querySelector("dialog[open]")) return;
    if (target instanceof Element && keepsKey(target, name, target === clicked)) return;
    const idle = parts.app.panel === "build" ? "inARun" : "build";
    const active = groups.filter(([group]) => group !== idle);
    const found = active.flatMap(([, list]) => list).find(([keys]) => keys.includes(name));
    if (!found) return;
    event.preventDefault();
    const [keys, , action] = found;
    action(keys.indexOf(name), event);
  });
  return openHelp;
}

/** @param {[Word, Shortcut[]][]} groups */
function showHelp(groups) {
  const command = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";
  /** @type {(word: Word, how: (Node | string)[]) => Node} */
  const entry = (word, how) => html("div", {}, html("dt", {}, t(word)), html("dd", {}, ...how));
  const pointer = /** @type {const} */ ([
    ["turnGravity", "byClick"],
    ["throwBody", "byDrag"],
    ["zoom", "byWheel"],
    ["pan", "byMiddleButton"],
    ["goToMoment", "byGraphClick"],
    ["selectMore", "byShiftClick"],
  ]).map(([word, how]) => entry(word, [t(how)]));
  const sections = groups.map(([title, list]) => {
    const keycap = (/** @type {string} */ key) => html("kbd", {}, key.replace("Ctrl", command));
    const entries = list.map(([keys, word]) => entry(word, keys.map(keycap)));
    return section(t(title), html("dl", {}, ...entries));
  });
  const columns = [section(t("pointer"), html("dl", {}, ...pointer)), ...sections];
  openDialog("help", t("help"), html("div", { class: "columns" }, ...columns));
}
