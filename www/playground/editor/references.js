// What becomes of a scene's formulas when something that they name is renamed or removed.
import { hasParts, isFormula, mapParts, TEXT, written } from "../formulas.js";
import { namesIn, replaceNames, spelled } from "./formula-names.js";

/** @typedef {import("../scene.js").Scene} Scene */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("./formula-names.js").Role} Role */

/**
 * The names that a scene's bodies and joints have.
 * @param {Scene} scene
 * @returns {Set<string>}
 */
export function namesOf({ bodies, joints }) {
  return new Set([...bodies, ...joints].flatMap(({ name }) => name ?? []));
}

/**
 * The scene as it is written, with each of its formulas changed.
 * @param {Scene} scene
 * @param {(text: string, isNumber: boolean) => string | number} change It is told whether the
 *   formula stands in a number's place.
 * @returns {Scene}
 */
export function mapFormulaTexts(scene, change) {
  /** @type {(value: any, key: string) => any} */
  const inField = (value, key) => {
    if (TEXT.has(key)) return value;
    if (isFormula(value)) return change(value, true);
    return hasParts(value) ? mapParts(value, inField) : value;
  };
  /** @type {(series: any) => any} One series, or a list of them. */
  const inSeries = (series) => {
    if (Array.isArray(series)) return series.map(inSeries);
    return typeof series === "string"
      ? change(series, false)
      : { ...series, of: change(series.of, false) };
  };
  /** @type {(graph: Spec) => Spec} */
  const inGraph = (graph) =>
    mapParts(graph, (part, key) =>
      key === "x" || key === "y" ? inSeries(part) : inField(part, key),
    );
  return mapParts(written(scene), (part, key) => {
    if (key === "values") return inSeries(part);
    if (key === "graphs") return part.map(inGraph);
    return key === "parameters" ? mapParts(part, (it) => inField(it, "")) : inField(part, key);
  });
}

/**
 * The names that a scene's formulas use.
 * @param {Scene} scene
 * @param {Role} role
 */
export function namesUsed(scene, role) {
  /** @type {Set<string>} */
  const used = new Set();
  mapFormulaTexts(scene, (text) => {
    for (const name of namesIn(text, role)) used.add(name);
    return text;
  });
  return used;
}

/**
 * The scene as it is written, with one name in place of others in its formulas.
 * @param {Scene} scene
 * @param {Role} role
 * @param {(string | undefined)[]} from
 * @param {string | undefined} to
 */
export function renamed(scene, role, from, to) {
  if (to === undefined) return scene;
  return mapFormulaTexts(scene, (text) =>
    replaceNames(text, (name, found) =>
      found === role && from.includes(name) ? spelled(to) : undefined,
    ),
  );
}

/**
 * An edited scene without the values and curves that name a body or a joint which it has lost.
 * Their theories go with them, and so does a graph that has nothing measured left.
 * @param {Scene} before
 * @param {Scene} scene
 * @returns {Scene}
 */
export function withoutLostSeries(before, scene) {
  const lost = namesOf(before);
  for (const name of namesOf(scene)) lost.delete(name);
  /** @type {(series?: any) => boolean} */
  const isIntact = (series = "") =>
    !namesIn(series.of ?? series, "owner").some((name) => lost.has(name));
  /** @type {(series: any) => boolean} */
  const isMeasured = (series) => !series.theory;
  /** @type {(list: any[], first?: any) => any[]} A theory predicts the nearest measured series before it, or else `first`. */
  const kept = (list, first) =>
    list.filter(
      (it, at) => isIntact(it) && isIntact(list.slice(0, at + 1).findLast(isMeasured) ?? first),
    );

  const graphs = scene.graphs?.flatMap((/** @type {Spec} */ graph) => {
    if (!isIntact(graph.x)) return [];
    const all = [graph.y ?? []].flat();
    const y = kept(all, all.find(isMeasured));
    if (y.length === all.length) return graph;
    // A histogram with no measured `y` counts its `x`.
    const countsAcross = graph.type === "histogram" && !all.some(isMeasured);
    return countsAcross || y.some(isMeasured) ? { ...graph, y } : [];
  });
  return {
    ...scene,
    ...(graphs && { graphs }),
    ...(scene.values && { values: kept(scene.values) }),
  };
}
