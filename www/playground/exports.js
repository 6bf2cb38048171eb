// A scene in the forms that leave the playground.
import { html } from "./dom.js";
import { language } from "./i18n.js";
import { hasInstruments } from "./instruments.js";
import { translated } from "./names.js";
import { formatScene } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** The classic script needs no CORS header from this site, and runs from `file://`. */
const ENGINE_URL = new URL("../pkg/korokoro.standalone.js", import.meta.url).href;

/** @param {string} text */
function escapeHtml(text) {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * In JSON a `<` can only be inside a string, where its escape means the same and closes no tag.
 * @param {Scene} scene
 * @param {boolean} showsTheory
 */
function figure(scene, showsTheory) {
  const json = formatScene(scene).replaceAll("<", "\\u003c");
  const panel = hasInstruments(scene) || translated(scene, "question") ? " panel" : "";
  const theory = showsTheory ? "" : ' theory="false"';
  return `<korokoro-world controls${panel}${theory}><script type="application/json">\n${json}</script></korokoro-world>`;
}

/**
 * HTML to paste into any page.
 * @param {Scene} scene
 * @param {boolean} showsTheory
 */
export function embedCode(scene, showsTheory) {
  return `<script src="${escapeHtml(ENGINE_URL)}"></script>\n${figure(scene, showsTheory)}\n`;
}

/**
 * A page with the engine inside it, which needs no network.
 * @param {Scene} scene
 * @param {string} title
 * @param {boolean} showsTheory
 */
export async function offlinePage(scene, title, showsTheory) {
  const response = await fetch(ENGINE_URL);
  if (!response.ok) throw new Error(`${ENGINE_URL}: ${response.status}`);
  // `\x3C` is `<` in a string, a template or a pattern, the only places where these can stand.
  const engine = (await response.text()).replace(/<(?=\/script|!--)/gi, "\\x3C");
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeHtml(title)}</title>
<style>
body { max-width: ${scene.graphs?.length ? 76 : 56}rem; margin: 1rem auto; padding: 0 1rem; font: 1rem/1.6 system-ui, sans-serif; }
h1 { margin: 0; font-size: 1.5rem; }
p { margin: 0 0 1rem; }
</style>
<h1>${escapeHtml(title)}</h1>
<p>${escapeHtml(translated(scene, "description"))}</p>
${figure(scene, showsTheory)}
<script>${engine}</script>
</html>
`;
}

/**
 * @param {string} title The file is named after it, less what file systems forbid.
 * @param {"json" | "csv" | "html" | "png"} extension
 * @param {Blob | string} content
 */
export function download(title, extension, content) {
  const name = title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  const file = `${name.slice(0, 60).toLowerCase() || "scene"}.${extension}`;
  html("a", { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
