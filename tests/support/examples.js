// Finds the examples in the manual, so that a new one is tested without anyone listing it.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

const FENCED = /^( *)```(\w*)(.*)\n([\s\S]*?)^\1```/gm;

/** The README and each page under docs/, as `{ path, text }`. */
export const pages = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith(".md") && existsSync(join(ROOT, path)))
  .map((path) => ({ path, text: readFileSync(join(ROOT, path), "utf8") }));

/** A page's text without its examples. */
export function prose({ text }) {
  return text.replace(FENCED, "");
}

function blocksOf({ path, text }, language) {
  return [...text.matchAll(FENCED)]
    .filter((match) => match[2] === language)
    .map((match) => ({
      place: `${path}:${text.slice(0, match.index).split("\n").length}`,
      code: match[4],
      fenced: match[0],
    }));
}

/** Every fenced block in one language, as `{ place, code, fenced }`. */
export function examples(language) {
  return pages.flatMap((page) => blocksOf(page, language));
}

/**
 * Every JavaScript example as a whole module, `{ place, code, needsPage }`. One that imports
 * nothing carries on from the example before it on its page, in a scope of its own.
 */
export function programs() {
  return pages.flatMap((page) => {
    let [code, depth] = ["", 0];
    return blocksOf(page, "js").map((block) => {
      if (/^import /m.test(block.code)) [code, depth] = [block.code, 0];
      else [code, depth] = [`${code}{\n${block.code}`, depth + 1];
      const needsPage = /\b(mount\(|document\.|window\.|requestAnimationFrame)/.test(code);
      return { place: block.place, code: code + "}".repeat(depth), needsPage };
    });
  });
}
