// What things are called on the page.
import { presets } from "./engine.js";
import { choose, t } from "./i18n.js";
import { PRESET_WORDS } from "./words/presets.js";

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

/**
 * A scene's title, and the line beneath it. An edited or shared preset is still translated, for as
 * long as its words are the preset's.
 * @param {{scene: import("./scene.js").Spec, origin?: import("./lab.js").Origin}} lab
 * @returns {{title: string, hint: string}}
 */
export function sceneWords({ scene, origin }) {
  if (origin?.preset) return presetWords(origin.preset);
  presetsByWords ??= new Map(Object.entries(presets).map(([name, it]) => [ownWords(it), name]));
  const preset = presetsByWords.get(ownWords(scene));
  if (preset) return presetWords(preset);
  return { title: String(scene.title || t("untitled")), hint: scene.description ?? "" };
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
