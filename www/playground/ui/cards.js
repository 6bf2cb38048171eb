// The gallery's cards: a lab, a built-in scene, or one of the user's own.
import { html, icon, iconButton } from "../dom.js";
import { presets } from "../engine.js";
import { language, t } from "../i18n.js";
import { deleteWork } from "../library.js";
import { labFragment, presetFragment } from "../link.js";
import { presetOf, presetWords, sceneWords } from "../names.js";
import { searchText } from "../search.js";
import { PRESET_WORDS } from "../words/presets.js";
import { thumbnail } from "./thumbnails.js";

/** @typedef {import("../app.js").Origin} Origin */
/** @typedef {{element: HTMLElement, text: string}} Card `text` is what a search looks through. */
/** @typedef {{current: Origin, open: (scene: object, origin: Origin) => void}} Chooser */

/** A scene of ours is pictured once things have begun to happen; the user's own, as it was drawn. */
const SECONDS_PICTURED = 0.83;
/** Scenes that take longer to show their point. @type {Record<string, number>} */
const SLOW_STARTERS = { "rolling-race": 2.5, loop: 1.83, skate: 2.17, orbits: 3.8 };

/**
 * @param {Node} picture
 * @param {string} title
 * @param {string} line
 */
function cardFace(picture, title, line) {
  return [picture, html("strong", {}, title), html("span", {}, line)];
}

/**
 * A card that is a real link, so that it can be copied, or opened in another tab.
 * @param {string} fragment
 * @param {boolean} isCurrent
 * @param {() => void} open
 * @param {Node[]} face
 */
function linkCard(fragment, isCurrent, open, face) {
  const click = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open();
  };
  const link = { class: "card", href: `#${fragment}`, "aria-current": isCurrent && "true", click };
  return html("li", {}, html("a", link, ...face));
}

/**
 * @param {Chooser} chooser
 * @param {string} labName
 * @param {import("../scene.js").Spec} scene
 * @param {import("../labs.js").Topic} topic
 * @returns {Card}
 */
export function labCard({ current, open }, labName, scene, topic) {
  const { title, question } = sceneWords({ scene });
  const face = cardFace(thumbnail(scene, SECONDS_PICTURED), title, question);
  const choose = () => open(scene, { labName });
  return {
    element: linkCard(labFragment(labName), current.labName === labName, choose, face),
    text: searchText(scene, labName, topic.label),
  };
}

/**
 * @param {Chooser} chooser
 * @param {string} preset
 * @returns {Card}
 */
export function presetCard({ current, open }, preset) {
  const scene = presets[preset];
  const { title, hint } = presetWords(preset);
  const face = cardFace(thumbnail(scene, SLOW_STARTERS[preset] ?? SECONDS_PICTURED), title, hint);
  const choose = () => open(scene, { preset });
  return {
    element: linkCard(presetFragment(preset), current.preset === preset, choose, face),
    text: searchText(scene, preset, PRESET_WORDS[preset]),
  };
}

/**
 * @param {Chooser} chooser
 * @param {import("../library.js").Work} work
 * @returns {Card}
 */
export function workCard({ current, open }, work) {
  const { title } = sceneWords(work);
  const saved = new Date(work.saved).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const click = () => open(work.scene, { work });
  const isCurrent = current.work?.id === work.id;
  const attributes = { type: "button", class: "card", "aria-current": isCurrent && "true", click };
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
  return {
    element: html("li", {}, card, remove),
    text: searchText(work.scene, title, PRESET_WORDS[presetOf(work) ?? ""]),
  };
}
