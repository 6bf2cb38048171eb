// What a scene offers of its own to set and to read.
import { language } from "./i18n.js";

/** @typedef {import("./scene.js").Spec} Spec */
/** @typedef {{of: string, label?: string | Record<string, string>, unit?: string}} Series */

/**
 * The parameters that have a range, and so a slider.
 * @param {Spec} scene
 */
export function hasSliders({ parameters = {} }) {
  return Object.values(parameters).some((it) => it.min !== undefined && it.max !== undefined);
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
  return series.filter(({ of }, at) => of !== "t" && series.findIndex((it) => it.of === of) === at);
}

/**
 * A label in the present language, or in the other if it has only that.
 * @param {Series["label"]} label
 */
export function labelText(label) {
  return typeof label === "object" ? (label[language] ?? label.en ?? label.ja) : label;
}
