import { refusal } from "./input.js";

/** A little beyond the reader's own limit, which has the better message. */
const MAX_DEPTH = 160;
/** The fields that hold a vector, or a list of them. */
const VECTORS = /^(gravity|electric|wind|force|oneway|points|anchor[ab]|axis|over)$/i;

/**
 * Refuses text that is too long before it is copied into the engine, whose memory never shrinks.
 * @param {number} length
 * @param {string} what
 */
export function checkLength(length, what) {
  if (length > 128 * 2 ** 20) {
    throw new Error(`${what} is too large: the limit is 128 MB; use fewer bodies or less data`);
  }
}

/**
 * A value as JSON text for the scene reader. `JSON.stringify` would turn NaN into null, lose the
 * sign of zero, and fail on a cycle without saying where.
 * @param {unknown} root
 * @param {string} what Names `root` in a refusal.
 * @returns {string}
 */
export function encode(root, what) {
  /** @type {(string | number)[]} */
  const path = [];
  let length = 0;

  /**
   * @param {unknown} value
   * @param {string} wanted
   */
  function refuse(value, wanted) {
    const steps = path.slice(0, 8).map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`));
    return refusal(steps.join("").replace(/^\./, "") || what, value, wanted);
  }

  /** @param {string} text */
  function counted(text) {
    length += text.length + 1;
    checkLength(length, what);
    return text;
  }

  /**
   * @param {string | number} key
   * @param {unknown} value
   */
  function writeAt(key, value) {
    if (path.push(key) > MAX_DEPTH) throw refuse(value, "JSON with no cycle and less nesting");
    const text = write(value);
    path.pop();
    return text;
  }

  /**
   * Where a vector is wanted, any object with a numeric x and y stands for one.
   * @param {any} given
   */
  function simplify(given) {
    if (typeof given?.x === "number" && typeof given.y === "number") {
      const field = `${path.at(typeof path.at(-1) === "number" ? -2 : -1)}`;
      if (VECTORS.test(field) && !path.some((key) => /^data$/i.test(`${key}`))) {
        // A wheel must not pass for the point at its centre.
        if (field === "over" && "shape" in given) throw refuse(given, "the wheel's name or index");
        return { x: given.x, y: given.y };
      }
    }
    return typeof given?.toJSON === "function" ? given.toJSON() : given;
  }

  /**
   * @param {unknown} given
   * @returns {string}
   */
  function write(given) {
    const value = simplify(given);
    if (typeof value === "number") {
      if (!Number.isFinite(value)) throw refuse(value, "a finite number");
      return counted(Object.is(value, -0) ? "-0" : `${value}`);
    }
    if (typeof value === "string" || typeof value === "boolean" || value === null) {
      return counted(JSON.stringify(value));
    }
    // A Map, a Promise or a DOM node has no fields of its own, and would pass for `{}`.
    const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
    if (!isList && Object.prototype.toString.call(value) !== "[object Object]") {
      throw refuse(value, path.length ? "a JSON value" : "an object");
    }
    counted("{}");
    const parts = [];
    if (isList) {
      for (const item of /** @type {unknown[]} */ (value)) parts.push(writeAt(parts.length, item));
      return `[${parts}]`;
    }
    for (const key of Object.keys(value)) {
      const item = value[key];
      if (item !== undefined) parts.push(`${counted(JSON.stringify(key))}:${writeAt(key, item)}`);
    }
    return `{${parts}}`;
  }

  return write(root);
}
