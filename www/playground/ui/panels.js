// The place beside the stage where Build, Measure, Compare or Share opens.
import { byId, html, iconButton } from "../dom.js";
import { t } from "../i18n.js";

/**
 * Shows the open panel beside the stage. A panel exists only while it is open: its maker gets a
 * signal that ends its listening.
 * @param {import("../app.js").App} app
 * @param {AbortSignal} signal
 * @param {Record<import("../app.js").Panel, (closed: AbortSignal) => Node[]>} makers
 */
export function hostPanels(app, signal, makers) {
  const host = byId("panel");
  let open = new AbortController();
  signal.addEventListener("abort", () => open.abort());

  const close = () => {
    /** @type {HTMLElement | null} */ (byId("tabs").querySelector("[aria-pressed=true]"))?.focus();
    app.setPanel(null);
  };
  const refresh = () => {
    const { panel } = app;
    open.abort();
    open = new AbortController();
    host.hidden = !panel;
    host.replaceChildren();
    document.body.dataset.panel = panel ?? "";
    if (!panel) return;
    host.ariaLabel = t(panel);
    host.append(
      html("header", {}, html("h2", {}, t(panel)), iconButton("close", t("close"), close)),
      html("div", { class: "panel-body" }, ...makers[panel](open.signal)),
    );
  };
  app.watch(["panel"], refresh, signal);
}
