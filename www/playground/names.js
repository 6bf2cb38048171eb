// What things are called on the page.
import { presets } from "./engine.js";
import { choose, language, t } from "./i18n.js";
import { PRESET_WORDS } from "./words/presets.js";

/** A menu lists this many bodies, or joints. Any other is picked on the stage. */
export const MOST_LISTED = 300;

/**
 * A built-in scene's title, and a line on what to try.
 * @param {string} name
 */
export function presetWords(name) {
  const { title = name, description = "" } = presets[name];
  const [japanese, ...hints] = PRESET_WORDS[name] ?? [title, description, description];
  return { title: choose([name === "welcome" ? "Welcome" : title, japanese]), hint: choose(hints) };
}

/** @type {Map<string, string> | undefined} The presets' names, by their own words. */
let presetsByWords;

/** @param {import("./scene.js").Spec} scene */
const ownWords = ({ title, description }) => JSON.stringify([title, description]);

/** @typedef {{scene: import("./scene.js").Spec, origin?: import("./app.js").Origin}} Opened */

/**
 * The built-in scene that a scene is. An edited or shared one still counts, for as long as its
 * words are the preset's.
 * @param {Opened} app
 */
export function presetOf({ scene, origin }) {
  presetsByWords ??= new Map(Object.entries(presets).map(([name, it]) => [ownWords(it), name]));
  return origin?.preset ?? presetsByWords.get(ownWords(scene));
}

/**
 * One of a scene's own texts, in the reader's language if it has that.
 * @param {import("./scene.js").Spec} scene
 * @param {"title" | "question" | "description"} field
 */
export function translated(scene, field) {
  return String(scene.translations?.[language]?.[field] || scene[field] || "");
}

/**
 * A scene's title, the question that it asks, and the line beneath them.
 * @param {Opened} app
 * @returns {{title: string, question: string, hint: string}}
 */
export function sceneWords({ scene, origin }) {
  const preset = !scene.translations?.[language] && presetOf({ scene, origin });
  const question = translated(scene, "question");
  if (preset) return { ...presetWords(preset), question };
  const title = translated(scene, "title") || t("untitled");
  return { title, question, hint: translated(scene, "description") };
}

/**
 * A body's or joint's own name, or its kind and its place in the scene's list.
 * @param {import("./scene.js").Spec} spec
 * @param {number} index
 * @returns {string}
 */
export function nameOf(spec, index) {
  return (
    spec.name ?? `${t(spec.shape ?? spec.type)} #${index}${spec.label ? ` (${spec.label})` : ""}`
  );
}
