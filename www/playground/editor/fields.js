// What a form is made of: fields, which read a value from the scene and give a scene with another.
import { html } from "../dom.js";
import { Formula } from "../formulas.js";
import { denoise } from "../numbers.js";
import { toDegrees, toRadians } from "./algebra.js";
import { toPoint } from "./space.js";

/**
 * @typedef {object} Field
 * @property {string} key Its place in the format, as in `body.force.x`.
 * @property {string} label
 * @property {"number" | "text" | "paragraph" | "checkbox" | "color" | "select" | "button"} [type] A number if left out.
 * @property {string} [unit]
 * @property {() => string | undefined} [owner] What the body or the joint is called, for a slider's label.
 * @property {boolean} [optional] Emptying it sets `undefined`. Text is always optional.
 * @property {() => unknown} [otherwise] The number that holds while it is empty, for a slider to start at.
 * @property {boolean} [wide] It takes a whole row.
 * @property {boolean} [noSlider] It cannot be made a slider.
 * @property {() => [value: string, label: string][]} [options]
 * @property {() => any} get It may give `MIXED`, or a `Formula`. A button's says whether it can be pressed.
 * @property {(value: any) => import("../scene.js").Scene | undefined} set Gives the edited scene, if
 *   the value is part of it. Throws to refuse the value.
 */

/**
 * @typedef {object} Layout
 * @property {boolean} [inUse] If given, the group is folded away, and starts open if this is true.
 * @property {string | (() => string)} [note] Goes beneath the fields.
 */
/** @typedef {[title: string | (() => string), fields: (Field | false)[], layout?: Layout]} Group */

/** The value of a field on which the selected bodies differ. */
export const MIXED = Symbol("mixed");

/**
 * The same field in degrees, for a value that is kept in radians.
 * @param {Field} field
 * @returns {Field}
 */
export function inDegrees(field) {
  return {
    ...field,
    unit: "°",
    get() {
      const radians = field.get() ?? undefined;
      return radians === undefined || radians === MIXED ? radians : toDegrees(radians);
    },
    set: (degrees) => field.set(degrees === undefined ? undefined : toRadians(degrees)),
  };
}

/**
 * A button among the fields.
 * @param {string} key
 * @param {string} label
 * @param {Field["set"]} press
 * @param {Partial<Field>} [more]
 * @returns {Field}
 */
export function action(key, label, press, more) {
  return { key, label, type: "button", get: () => true, set: press, ...more };
}

/**
 * Any CSS colour as a colour input needs it: opaque, and in hexadecimal.
 * @param {string | undefined | typeof MIXED} color
 */
export function toHex(color) {
  const context = html("canvas").getContext("2d");
  if (!context || color === MIXED) return color;
  const variable = /^var\((.*)\)$/.exec(color ?? "")?.[1];
  context.fillStyle = "#9a958c";
  context.fillStyle = variable
    ? getComputedStyle(document.body).getPropertyValue(variable)
    : (color ?? "");
  context.fillStyle = context.fillStyle.replace(/^rgba\((.*),[^,]*\)$/, "rgb($1)");
  return context.fillStyle.startsWith("#") ? context.fillStyle : "#9a958c";
}

/**
 * Drops a number's rounding, and leaves a formula as it is.
 * @param {any} value
 * @param {number} noise
 */
export function shownValue(value, noise) {
  return value instanceof Formula ? value : denoise(value, noise);
}

/**
 * The controls for a field of the table: one, or two for a vector.
 * @param {import("./field-table.js").Rule} rule
 * @param {Field} field
 * @param {number} [noise] How far a vector's parts may be rounded for showing.
 * @returns {Field[]}
 */
export function controlsOf({ type }, field, noise = 0) {
  if (type === "flag") return [{ ...field, type: "checkbox" }];
  if (type === "text") return [{ ...field, type: "text" }];
  if (type !== "vector") return [field];
  const point = () => toPoint(field.get() === MIXED ? undefined : field.get());
  return /** @type {const} */ (["x", "y"]).map((axis) => ({
    key: `${field.key}.${axis}`,
    label: `${field.label} ${axis}`,
    unit: field.unit,
    get: () => (field.get() === MIXED ? MIXED : shownValue(point()[axis], noise)),
    set: (value) => field.set(axis === "x" ? [value, point().y] : [point().x, value]),
  }));
}

/**
 * An object with a field set, or `undefined` if that leaves it empty.
 * @param {import("../scene.js").Spec | undefined} whole
 * @param {string} key
 * @param {unknown} value
 */
export function withField(whole, key, value) {
  const entries = Object.entries({ ...whole, [key]: value }).filter(([, it]) => it !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
