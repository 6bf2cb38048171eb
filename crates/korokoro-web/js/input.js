// Checks for arguments. Scenes and specs are checked by the scene reader, in Rust.

/**
 * A value as a message shows it.
 * @param {unknown} value
 * @returns {string}
 */
export function describe(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (!value || typeof value !== "object") return String(value);
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  return kind === "Object" ? "an object" : `an object of type ${kind}`;
}

/**
 * An error that names the field, the value and the way out.
 * @param {string} field
 * @param {unknown} value
 * @param {string} wanted
 */
export function refusal(field, value, wanted) {
  return Object.assign(new Error(`${field} is ${describe(value)}; use ${wanted}`), { field });
}

/**
 * @param {string} field
 * @param {unknown} value
 * @returns {number}
 */
export function finite(field, value) {
  if (!Number.isFinite(value)) throw refusal(field, value, "a finite number");
  return /** @type {number} */ (value);
}

/**
 * A vector as the API returns it.
 * @param {number} x
 * @param {number} y
 * @returns {Readonly<{x: number, y: number}>}
 */
export function vector(x, y) {
  return Object.freeze({ x, y });
}

/**
 * The same, from a pair that the engine gave.
 * @param {[number, number]} pair
 */
export function toPoint([x, y]) {
  return vector(x, y);
}

/**
 * Reads `[x, y]` or `{x, y}`.
 * @param {string} field
 * @param {any} value
 */
export function toVector(field, value) {
  const isPair = Array.isArray(value) && value.length === 2;
  if (!isPair && value?.x === undefined) throw refusal(field, value, "[x, y] or {x, y}");
  const [x, y] = isPair ? value : [value.x, value.y];
  return vector(finite(`${field}.x`, x), finite(`${field}.y`, y));
}

/**
 * Whether a value in a number's place is a formula.
 * @param {unknown} value
 * @returns {value is string}
 */
export function isFormula(value) {
  return typeof value === "string" && /^\s*[=＝]/.test(value);
}

/**
 * A formula without the `=` that may begin it.
 * @param {string} formula
 */
export function withoutMark(formula) {
  return formula.replace(/^\s*[=＝]/, "").trim();
}

/**
 * A formula as it is sent to the engine. It is cut well past the limit, which the engine then refuses.
 * @param {string} field
 * @param {unknown} value
 */
export function formulaText(field, value) {
  if (typeof value !== "string") throw refusal(field, value, "a formula, as text");
  return value.slice(0, 4096);
}

/**
 * Freezes plain data all the way down.
 * @template T
 * @param {T} value
 * @returns {T}
 */
export function deepFreeze(value) {
  if (value && typeof value === "object") Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
