// The Share panel: the scene as a link, as embed code, and as files.
import { button, html, messageOf, section } from "../dom.js";
import { download, embedCode, offlinePage } from "../exports.js";
import { t } from "../i18n.js";
import { LinkError, NO_THEORY } from "../link.js";
import { sceneWords } from "../names.js";
import { sharedFragment } from "../navigation.js";
import { saveCsv, savePicture, saveScene } from "./downloads.js";
import { attempt, showMessage } from "./notice.js";

/** @typedef {import("../app.js").App} App */

/** Mail and chat programs may cut a link that is longer than this. */
const LONG_LINK = 8000;

/**
 * @param {App} app
 * @param {() => void} pickFile
 * @param {AbortSignal} signal
 */
export function sharePanel(app, pickFile, signal) {
  const title = () => sceneWords(app).title;
  const savePage = async () =>
    download(title(), "html", await offlinePage(app.sharedScene, title(), app.theory));

  const code = html("textarea", {
    readonly: true,
    rows: 4,
    wrap: "off",
    "aria-label": t("embedCode"),
  });
  const refresh = () => {
    code.value = embedCode(app.sharedScene, app.theory);
  };
  app.watch(["open", "edit", "parameter", "theory"], refresh, signal);

  return [
    linkSection(app, signal),
    section(
      t("files"),
      html(
        "div",
        { class: "pairs" },
        button("download", t("saveScene"), () => saveScene(app)),
        button("folder", t("openFile"), pickFile),
        button("picture", t("savePng"), () => savePicture(app)),
        button("measure", t("exportCsv"), () => saveCsv(app)),
      ),
      button("page", t("saveHtml"), () => attempt("saveFailed", savePage)),
      html("p", { class: "note" }, t("htmlAbout")),
    ),
    section(
      t("embed"),
      code,
      button("code", t("copyEmbed"), () => copy(code)),
      html("p", { class: "note" }, t("embedAbout")),
    ),
  ];
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
function linkSection(app, signal) {
  const field = html("input", { readonly: true, "aria-label": t("shareLink") });
  field.addEventListener("focus", () => field.select());
  const copyLink = button("link", t("copyLink"), () => copy(field), { class: "button primary" });
  const note = html("p", { class: "note" });
  const refresh = async () => {
    const { scene } = app;
    field.value = "";
    copyLink.disabled = true;
    try {
      const fragment = await sharedFragment(app);
      if (scene !== app.scene) return;
      const theory = app.theory ? "" : NO_THEORY;
      // The query is left out, so that whoever opens the link reads it in their own language.
      field.value = `${location.origin}${location.pathname}#${fragment}${theory}`;
      copyLink.disabled = false;
      const about = fragment.startsWith("lab=") ? "labLinkAbout" : "linkAbout";
      note.textContent = t(fragment.length > LONG_LINK ? "longLink" : about);
    } catch (error) {
      note.textContent = error instanceof LinkError ? t(error.reason) : messageOf(error);
    }
  };
  app.watch(["open", "edit", "parameter", "theory"], refresh, signal);
  return section(t("link"), field, copyLink, note);
}

/**
 * Pages without HTTPS, as on a school's own network, have no clipboard; there the text is selected.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    showMessage(t("copied"));
  } catch {
    field.focus();
    field.select();
    showMessage(t("copyByHand"));
  }
}
