// A scene's formulas, while it is being edited.
//
// The editor does geometry, so the scene that it holds has a number in each formula's place. The
// scene and each body, joint and pair remember their formulas under a symbol, which a copy keeps.
// `written` puts a formula back wherever its number has not been changed.

/** @typedef {import("./scene.js").Spec} Spec */

const FORMULAS = Symbol("formulas");
const LISTS = ["bodies", "joints", "pairs"];
/** Text in these stays text, even if it begins with `=`. */
export const TEXT = new Set([
  ...["title", "description", "question", "translations", "parameters", "values", "graphs"],
  ...["name", "label", "color", "image", "data", "layer", "collidesWith", "a", "b"],
  ...["unit", "background"],
]);

/** A number, and what is written in its place. */
export class Formula extends Number {
  /**
   * @param {number} value
   * @param {string | number} text A number here takes the place of a formula that has the same value.
   */
  constructor(value, text) {
    super(value);
    this.text = text;
  }
}

/**
 * @param {unknown} value
 * @returns {value is string}
 */
export const isFormula = (value) => typeof value === "string" && /^\s*[=＝]/.test(value);

/**
 * A formula without the `=` that may begin it.
 * @param {string} formula
 */
export const withoutMark = (formula) => formula.replace(/^\s*[=＝]/, "").trim();

/**
 * Whether a value is a formula, and not a number that takes one's place.
 * @param {unknown} value
 * @returns {value is Formula & {text: string}}
 */
export const hasText = (value) => value instanceof Formula && typeof value.text === "string";

/**
 * A formula's value, if the world can give it one.
 * @param {import("./engine.js").World} world
 * @param {string} formula
 */
export function measured(world, formula) {
  try {
    const value = world.measure(formula);
    return Number.isFinite(value) ? value : undefined;
  } catch {
    // It names a body that has left, or a body's own values, which only that body has.
    return undefined;
  }
}

/** @type {(value: any) => boolean} */
export const hasParts = (value) =>
  typeof value === "object" && value !== null && !(value instanceof Formula);

/**
 * A list or an object with each part changed. It is the same one if none was.
 * @param {any} whole
 * @param {(part: any, key: string) => unknown} change
 */
export function mapParts(whole, change) {
  const entries = Object.entries(whole).map(([key, part]) => [key, change(part, key)]);
  if (entries.every(([key, part]) => Object.is(part, whole[String(key)]))) return whole;
  return Array.isArray(whole) ? entries.map(([, part]) => part) : Object.fromEntries(entries);
}

/** @type {(value: any, convert: (formula: Formula) => unknown) => any} */
function mapFormulas(value, convert) {
  if (value instanceof Formula) return convert(value);
  return hasParts(value) ? mapParts(value, (part) => mapFormulas(part, convert)) : value;
}

/**
 * A saved body, joint, pair or scene, with numbers in place of its formulas.
 * @param {Spec} saved
 * @param {import("./engine.js").World} world
 * @param {Record<string, number | number[]>} [derived] Fields that it leaves out, since they follow from formulas.
 * @returns {Spec}
 */
export function withNumbers(saved, world, derived = {}) {
  /** @type {(value: any, key: string) => any} */
  const box = (value, key) => {
    if (TEXT.has(key) || LISTS.includes(key)) return value;
    if (isFormula(value)) return new Formula(measured(world, value) ?? 0, value);
    return hasParts(value) ? mapParts(value, box) : value;
  };
  const boxed = mapParts(saved, box);
  if (boxed === saved && Object.keys(derived).length === 0) return saved;
  return { ...derived, ...mapFormulas(boxed, Number), [FORMULAS]: { boxed, derived } };
}

/**
 * A spec with a `Formula` in each place that still has its formula.
 * @param {Spec} spec
 * @returns {Spec}
 */
export function withFormulas(spec) {
  /** @type {(now: any, was: any) => any} */
  const restore = (now, was) => {
    if (was instanceof Formula) return now === Number(was) ? was : now;
    return hasParts(now) && hasParts(was)
      ? mapParts(now, (part, key) => restore(part, was[key]))
      : now;
  };
  const { boxed } = Reflect.get(spec, FORMULAS) ?? {};
  return boxed
    ? mapParts(spec, (part, key) => (LISTS.includes(key) ? part : restore(part, boxed[key])))
    : spec;
}

/**
 * A scene as it is saved and shared, and as the engine reads it.
 * @template {Spec} Scene
 * @param {Scene} scene
 * @returns {Scene}
 */
export function written(scene) {
  /** @param {Spec} spec */
  const write = (spec) => {
    const { derived = {} } = Reflect.get(spec, FORMULAS) ?? {};
    /** @type {(value: any, key: string) => unknown} */
    const writeField = (value, key) => {
      if (LISTS.includes(key)) return Array.isArray(value) ? value.map(write) : value;
      const isDerived = key in derived && JSON.stringify(value) === JSON.stringify(derived[key]);
      return isDerived ? undefined : mapFormulas(value, ({ text }) => text);
    };
    const fields = Object.entries(withFormulas(spec)).map(([key, value]) => [
      key,
      writeField(value, key),
    ]);
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  };
  return write(scene);
}
