import { html, iconButton } from "../dom.js";
import { t } from "../i18n.js";

/**
 * Opens a sheet over the page. It is removed when it closes.
 * @param {string} name Its class.
 * @param {string} title
 * @param {import("../dom.js").Child[]} children
 */
export function openDialog(name, title, ...children) {
  const close = iconButton("close", t("close"), () => dialog.close());
  const dialog = html(
    "dialog",
    { class: name, "aria-label": title },
    html("header", {}, html("h2", {}, title), close),
    html("div", { class: "dialog-body", tabindex: 0 }, ...children),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // The contents fill the dialog, so a click on the element itself is a click on its backdrop.
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
