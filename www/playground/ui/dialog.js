// Modal dialogs.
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
  // The contents fill the dialog, so an event on the element itself is on its backdrop. A drag from
  // inside to the backdrop, as when text is selected, also ends in a click there.
  let pressedBackdrop = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    pressedBackdrop = target === dialog;
  });
  dialog.addEventListener("click", ({ target }) => {
    if (pressedBackdrop && target === dialog) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
