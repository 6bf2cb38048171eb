// Which figures a slider, a value or a graph is for.

import { describe } from "../input.js";

/** @typedef {import("../element/element.js").KorokoroWorldElement} Figure */

/**
 * Those that `for` names, or else the nearest before the element, or else the first after it.
 * @param {Element} element
 * @returns {Figure[]}
 */
export function figuresOf(element) {
  const root = /** @type {ParentNode} */ (element.getRootNode());
  // The panels that a figure has inside it are its own.
  const { host } = /** @type {ShadowRoot} */ (root);
  if (host?.localName === "korokoro-world") return [/** @type {Figure} */ (host)];
  const all = /** @type {Figure[]} */ ([...root.querySelectorAll("korokoro-world")]);
  const ids = element.getAttribute("for")?.match(/\S+/g);
  if (ids) return ids.map((id) => all.find((figure) => figure.id === id) ?? refuse(id, all));
  const isBefore = (/** @type {Node} */ figure) =>
    element.compareDocumentPosition(figure) & Node.DOCUMENT_POSITION_PRECEDING;
  const nearest = all.filter(isBefore).pop() ?? all[0];
  if (!nearest) throw new Error("the page has no <korokoro-world> for this to read; add one");
  return [nearest];
}

/**
 * @param {string} id
 * @param {Figure[]} all
 * @returns {never}
 */
function refuse(id, all) {
  const known = all.filter((figure) => figure.id).map((figure) => describe(figure.id));
  const way = known.length > 0 ? `use ${known.join(" or ")}` : "give the figure that id";
  throw new Error(`for is ${describe(id)}, and no <korokoro-world> has that id; ${way}`);
}
