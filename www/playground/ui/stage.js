import { byId, html } from "../dom.js";

/**
 * Gives the stage a pane for each model. The first canvas stays the same one, and so keeps the focus.
 * @param {import("../scene.js").Model[]} models
 */
export function canvasesFor(models) {
  const panes = byId("panes");
  while (panes.children.length > models.length) panes.lastElementChild?.remove();
  while (panes.children.length < models.length) {
    panes.append(html("figure", { class: "pane" }, html("canvas"), html("figcaption")));
  }
  panes.dataset.count = String(models.length);
  return [...panes.querySelectorAll("canvas")];
}
