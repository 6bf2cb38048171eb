// The stage's panes: one canvas for each model.
import { byId, html } from "../dom.js";

/** Of each model's curve, and of the key on its pane. */
export const MODEL_COLORS = { rigid: "red", tiny2d: "blue", dart: "green" };

/**
 * Gives the stage a pane for each model. The first canvas stays the same one, and so keeps the focus.
 * @param {number} count
 */
export function canvasesFor(count) {
  const panes = byId("panes");
  while (panes.children.length > count) panes.lastElementChild?.remove();
  while (panes.children.length < count) {
    panes.append(html("figure", { class: "pane" }, html("canvas"), html("figcaption")));
  }
  panes.dataset.count = String(count);
  return [...panes.querySelectorAll("canvas")];
}
