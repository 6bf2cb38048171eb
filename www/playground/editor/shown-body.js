// A body as the inspector's fields read it.
import { withFormulas } from "../formulas.js";
import { toPoint } from "./space.js";

/** @typedef {import("../scene.js").Spec} Spec */

/**
 * A body's handle, except that a field with a formula reads as that `Formula`.
 * @param {import("../lab.js").Lab} lab
 * @param {number} index
 */
export function shownBody(lab, index) {
  const spec = { ...withFormulas(lab.scene).defaults, ...withFormulas(lab.scene.bodies[index]) };
  /** @type {(handle: Spec, key: string) => unknown} */
  const get = (handle, key) => {
    if (!handle.formulas[key] || !spec[key]) return handle[key];
    return Array.isArray(spec[key]) ? toPoint(spec[key]) : spec[key];
  };
  return new Proxy(lab.run.bodies[index], { get });
}
