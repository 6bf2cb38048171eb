// The interface speaks English and Japanese. Every phrase is a pair, so neither can fall behind.
import { readSetting, writeSetting } from "./storage.js";
import { EDITOR_WORDS } from "./words/editor.js";
import { MEASURE_WORDS } from "./words/measure.js";
import { PAGE_WORDS } from "./words/page.js";

const WORDS = { ...PAGE_WORDS, ...EDITOR_WORDS, ...MEASURE_WORDS };

/** @typedef {keyof typeof WORDS} Word */

const wanted = [new URLSearchParams(location.search).get("lang"), readSetting("language")]
  .concat(navigator.languages)
  .map((tag) => tag?.slice(0, 2).toLowerCase());

/** From `?lang=`, or the last choice, or the browser. */
export let language = wanted.find((tag) => tag === "ja" || tag === "en") ?? "en";

/** Changes to the other language, and remembers it. */
export function switchLanguage() {
  language = language === "en" ? "ja" : "en";
  writeSetting("language", language);
  const url = new URL(location.href);
  if (!url.searchParams.has("lang")) return;
  url.searchParams.set("lang", language);
  history.replaceState(history.state, "", url);
}

/** @param {string[]} pair English, then Japanese. */
export function choose(pair) {
  return pair[language === "ja" ? 1 : 0];
}

/**
 * A phrase in the present language, with its `{}` filled in.
 * @param {Word} word
 * @param {string | number} value
 */
export function t(word, value = "") {
  return choose(WORDS[word]).replace("{}", () => String(value));
}
