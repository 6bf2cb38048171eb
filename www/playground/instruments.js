// What a scene offers of its own to set and to read.
import { withoutMark } from "./formulas.js";
import { language } from "./i18n.js";

/** @typedef {import("./scene.js").Spec} Spec */
/** @typedef {{of: string, label?: string | Record<string, string>, unit?: string, theory?: boolean}} Series */

/**
 * The parameters that have a range, and so a slider.
 * @param {Spec} scene
 * @returns {[name: string, parameter: Spec][]}
 */
function slidersOf({ parameters = {} }) {
  return Object.entries(parameters).filter(
    ([, it]) => it.min !== undefined && it.max !== undefined,
  );
}

/** @param {Spec} scene */
export function hasSliders(scene) {
  return slidersOf(scene).length > 0;
}

/**
 * A scene with some of its sliders set. Names that it has no slider for are passed over.
 * @param {Spec} scene
 * @param {Record<string, number>} values
 */
export function withSliders(scene, values) {
  const moved = slidersOf(scene)
    .filter(([name]) => Object.hasOwn(values, name))
    .map(([name, it]) => [name, { ...it, value: values[name] }]);
  return { ...scene, parameters: { ...scene.parameters, ...Object.fromEntries(moved) } };
}

/**
 * The values of the sliders that are not where they were.
 * @param {Spec} before
 * @param {Spec} after
 * @returns {Record<string, number>}
 */
export function movedSliders(before, after) {
  const moved = slidersOf(after).filter(
    ([name, it]) => it.value !== before.parameters?.[name]?.value,
  );
  return Object.fromEntries(moved.map(([name, { value }]) => [name, value]));
}

/**
 * Whether it has values, or a theory curve, whose switch lies with them.
 * @param {Spec} scene
 */
export function hasValues({ values = [], graphs = [] }) {
  const curves = /** @type {Spec[]} */ (graphs).flatMap(({ y }) => y);
  return values.length > 0 || curves.some((curve) => curve?.theory);
}

/** @param {Spec} scene */
export function hasInstruments(scene) {
  return hasSliders(scene) || [scene.values ?? [], scene.graphs ?? []].flat().length > 0;
}

/**
 * Each formula of the scene's values and line graphs, once.
 * @param {Spec} scene
 * @returns {Series[]}
 */
export function seriesOf({ values = [], graphs = [] }) {
  const lines = /** @type {Spec[]} */ (graphs).filter(({ type }) => type !== "histogram");
  const all = [values, ...lines.flatMap(({ x = [], y }) => [x, y])].flat();
  const series = all.map((it) => (typeof it === "string" ? { of: it } : it));
  return series.filter(
    ({ of }, at) => withoutMark(of) !== "t" && series.findIndex((it) => it.of === of) === at,
  );
}

/**
 * A label in the present language, or in the other if it has only that.
 * @param {Series["label"]} label
 */
export function labelText(label) {
  return typeof label === "object" ? (label[language] ?? label.en ?? label.ja) : label;
}
