// Choosing a scene: an empty one, a file, the user's own, or a built-in one.
import { button, html, icon, iconButton, section } from "../dom.js";
import { presets } from "../engine.js";
import { language, t } from "../i18n.js";
import { deleteWork, listWorks } from "../library.js";
import { presetFragment } from "../link.js";
import { presetWords, sceneWords } from "../names.js";
import { visit } from "../navigation.js";
import { BLANK_SCENES } from "../scene.js";
import { openDialog } from "./dialog.js";
import { attempt } from "./notice.js";
import { thumbnail } from "./thumbnails.js";

/** @typedef {import("../lab.js").Lab} Lab */

/** A built-in scene is pictured once things have begun to happen; the user's own, as it was drawn. */
const STEPS_PICTURED = 50;
/** Scenes that take longer to show their point. @type {Record<string, number>} */
const SLOW_STARTERS = { "rolling-race": 150, loop: 110, skate: 130, orbits: 228 };

/**
 * Opens an empty scene, with the tools to fill it.
 * @param {Lab} lab
 * @param {keyof typeof BLANK_SCENES} unit
 */
export function startBlank(lab, unit) {
  visit(lab, BLANK_SCENES[unit]);
  if (lab.panel !== "build") lab.setPanel("build");
}

/**
 * @param {Lab} lab
 * @param {() => void} pickFile
 */
export function openGallery(lab, pickFile) {
  /** @param {() => void} action */
  const leave = (action) => {
    dialog.close();
    attempt("sceneRefused", action);
  };
  const works = listWorks().map((work) => workCard(lab, work, leave));
  const builtIn = Object.entries(presets).map(([name, scene]) =>
    presetCard(lab, name, scene, leave),
  );
  const dialog = openDialog(
    "gallery",
    t("scenes"),
    html(
      "div",
      { class: "row" },
      button("plus", t("newInMetres"), () => leave(() => startBlank(lab, "m"))),
      button("plus", t("newInPixels"), () => leave(() => startBlank(lab, "px"))),
      button("folder", t("openFile"), () => leave(pickFile)),
    ),
    works.length > 0 &&
      section(
        t("myScenes"),
        html("p", { class: "note" }, t("keptInBrowser")),
        html("ul", { class: "cards" }, ...works),
      ),
    section(t("builtInScenes"), html("ul", { class: "cards" }, ...builtIn)),
  );
}

/**
 * @param {Node} picture
 * @param {string} title
 * @param {string} line
 */
function cardFace(picture, title, line) {
  return [picture, html("strong", {}, title), html("span", {}, line)];
}

/**
 * @param {Lab} lab
 * @param {string} preset
 * @param {object} scene
 * @param {(action: () => void) => void} leave
 */
function presetCard(lab, preset, scene, leave) {
  const { title, hint } = presetWords(preset);
  const click = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    leave(() => visit(lab, scene, { preset }));
  };
  const current = lab.origin.preset === preset && "true";
  const link = {
    class: "card",
    href: `#${presetFragment(preset)}`,
    "aria-current": current,
    click,
  };
  return html(
    "li",
    {},
    html(
      "a",
      link,
      ...cardFace(thumbnail(scene, SLOW_STARTERS[preset] ?? STEPS_PICTURED), title, hint),
    ),
  );
}

/**
 * @param {Lab} lab
 * @param {import("../library.js").Work} work
 * @param {(action: () => void) => void} leave
 */
function workCard(lab, work, leave) {
  const { title } = sceneWords(work);
  const saved = new Date(work.saved).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const click = () => leave(() => visit(lab, work.scene, { work }));
  const current = lab.origin.work?.id === work.id && "true";
  const attributes = { type: "button", class: "card", "aria-current": current, click };
  const card = html("button", attributes, ...cardFace(thumbnail(work.scene, 0), title, saved));

  // A deleted scene stays in the list, dimmed, and can be put back until the gallery closes.
  let putBack = () => {};
  const remove = iconButton("trash", t("deleteScene", title), () => {
    card.disabled = !card.disabled;
    if (card.disabled) putBack = deleteWork(work);
    else putBack();
    remove.replaceChildren(icon(card.disabled ? "undo" : "trash"));
    remove.title = t(card.disabled ? "restoreScene" : "deleteScene", title);
    remove.ariaLabel = remove.title;
  });
  return html("li", {}, card, remove);
}
