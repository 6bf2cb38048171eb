// The top bar.
import { button, byId, html, icon, iconButton, setPressed } from "../dom.js";
import { choose, language, switchLanguage, t } from "../i18n.js";
import { switchTheme } from "./theme.js";

export const PANELS = /** @type {const} */ (["build", "measure", "compare", "share"]);

/**
 * The tools, and the links and settings beside them.
 * @param {import("../app.js").App} app
 * @param {{browse: () => void, openHelp: () => void}} dialogs
 * @param {AbortSignal} signal
 */
export function showHeader(app, { browse, openHelp }, signal) {
  const tabs = PANELS.map((panel) => {
    const tab = button(panel, t(panel), () => app.togglePanel(panel), { class: "tab" });
    app.watch(["panel"], () => setPressed(tab, app.panel === panel), signal);
    return tab;
  });
  const scenes = button("scenes", t("scenes"), browse, { class: "tab", "aria-haspopup": "dialog" });
  byId("tabs").replaceChildren(scenes, ...tabs);
  byId("tabs").ariaLabel = t("tools");

  const translate = () => {
    switchLanguage();
    app.announce("language");
    byId("language").focus();
  };
  const other = { id: "language", class: "link", lang: choose(["ja", "en"]), click: translate };
  byId("links").replaceChildren(
    link("book", t("course"), `course/${language}/`),
    link("game", t("games"), "games/"),
    html("button", { type: "button", ...other }, choose(["日本語", "English"])),
    iconButton("theme", t("theme"), () => switchTheme(app)),
    iconButton("help", t("help"), openHelp),
  );
}

/**
 * @param {import("../dom.js").IconName} picture
 * @param {string} label
 * @param {string} href
 */
function link(picture, label, href) {
  return html("a", { class: "link", href, title: label }, icon(picture), html("span", {}, label));
}
