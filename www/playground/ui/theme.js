// Light and dark. The styles go by `data-theme`, since Safari before 17.5 has no function for it.
import { readSetting, writeSetting } from "../storage.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  const chosen = readSetting("theme");
  const dark = chosen === "dark" || (chosen !== "light" && systemIsDark.matches);
  document.documentElement.dataset.theme = dark ? "dark" : "light";
}

/** Uses the theme that was last chosen. Until one is, the page follows the system. */
export function followTheme() {
  systemIsDark.addEventListener("change", applyTheme);
  applyTheme();
}

/** @param {import("../app.js").App} app */
export function switchTheme(app) {
  writeSetting("theme", document.documentElement.dataset.theme === "dark" ? "light" : "dark");
  applyTheme();
  for (const view of app.run.views) view.redraw();
}
