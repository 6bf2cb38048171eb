// Finding a scene by its words, in either language.

/** @typedef {import("./scene.js").Spec} Spec */

/** From a katakana to the same hiragana, in code points. */
const KANA_OFFSET = 0x60;

/**
 * Text without the differences that a searcher does not mean: case, width, kana, apostrophes, and
 * the spelling of "centre".
 * @param {string} text
 */
function folded(text) {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KANA_OFFSET))
    .replace(/['’]/g, "")
    .replaceAll("centre", "center");
}

/**
 * All that a scene says of itself, in every language, folded.
 * @param {Spec} scene
 * @param {unknown[]} more Other words that it goes by.
 */
export function searchText(scene, ...more) {
  const { title, question, description, translations, parameters, values, graphs } = scene;
  const labelled = [Object.values(parameters ?? {}), values, graphs].flat();
  const labels = labelled.map((it) => it?.label);
  return folded(textsIn([title, question, description, translations, labels, more]).join("\n"));
}

/** @type {(value: unknown) => string[]} */
function textsIn(value) {
  return typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(textsIn);
}

/**
 * A test of whether a folded text has every word of a query.
 * @param {string} query
 * @returns {(text: string) => boolean}
 */
export function matcher(query) {
  const words = folded(query).match(/[^\s,、。]+/g) ?? [];
  return (text) => words.every((word) => text.includes(word));
}
