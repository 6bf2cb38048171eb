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

/**
 * The open scene's title, and the line beneath it.
 * @param {import("./lab.js").Lab} lab
 * @returns {{title: string, hint: string}}
 */
export function sceneWords({ origin, scene }) {
  if (origin.preset) return presetWords(origin.preset);
  return { title: scene.title || t("untitled"), hint: scene.description ?? "" };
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
