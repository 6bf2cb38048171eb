// Edits to a scene's parameters, as pure functions.
import { Formula, isFormula, mapParts } from "../formulas.js";
import { t } from "../i18n.js";
import { operandOf } from "./algebra.js";
import { isConstant, namesIn, replaceNames } from "./formula-names.js";
import { mapFormulaTexts, namesUsed, renamed } from "./references.js";

/** @typedef {import("../scene.js").Scene} Scene */
/** @typedef {import("../scene.js").Spec} Spec */

/** A parameter with one of these names would hide the time or a constant. */
const RESERVED = ["t", "pi", "π", "deg"];
/** @type {Record<string, string>} */
const GREEK = { theta: "θ", mu: "μ", rho: "ρ", omega: "ω", tau: "τ" };

/**
 * A parameter as an object, however the scene writes it.
 * @param {Scene} scene
 * @param {string} name
 * @returns {Spec}
 */
export function parameterOf({ parameters }, name) {
  return typeof parameters[name] === "object" ? parameters[name] : { value: parameters[name] };
}

/**
 * Sets a parameter's fields, and adds it if it is new.
 * @param {Scene} scene
 * @param {string} name
 * @param {Spec} patch
 * @returns {Scene}
 */
export function patchParameter(scene, name, patch) {
  const old = Object.hasOwn(scene.parameters ?? {}, name) ? parameterOf(scene, name) : {};
  return { ...scene, parameters: { ...scene.parameters, [name]: { ...old, ...patch } } };
}

/** @type {(scene: Scene) => Set<string>} The names that mean something already. */
const takenIn = (scene) =>
  new Set([...RESERVED, ...Object.keys(scene.parameters ?? {}), ...namesUsed(scene, "bare")]);

/**
 * A name that is free: after `m` comes `m2`, and after `v0` comes `v1`.
 * @param {Scene} scene
 * @param {string} wanted
 */
export function freeParameterName(scene, wanted) {
  const taken = takenIn(scene);
  const [, stem, digits] = /^(.*?)(\d*)$/.exec(wanted) ?? [];
  let name = wanted;
  for (let number = Number(digits || 1) + 1; taken.has(name); number++) name = stem + number;
  return name;
}

/**
 * A name as a textbook prints it: `theta2` as θ₂.
 * @param {string} name
 */
export function symbolOf(name) {
  return name
    .replace(/^[a-z]+/, (word) => (Object.hasOwn(GREEK, word) ? GREEK[word] : word))
    .replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);
}

/**
 * Renames a parameter in the list, in every formula, and in its own label.
 * @param {Scene} scene
 * @param {string} from
 * @param {string} to
 * @returns {Scene}
 */
export function renameParameter(scene, from, to) {
  if (to === from) return scene;
  if (!/^[^\d[\]][^[\]]*$/.test(to)) throw new Error(t("notAParameterName"));
  if (takenIn(scene).has(to)) throw new Error(t("parameterTaken", to));
  /** @type {(label: any) => any} */
  const relabel = (label) =>
    typeof label === "string"
      ? label.replace(/\S+/g, (word) => (word === symbolOf(from) ? symbolOf(to) : word))
      : label && mapParts(label, relabel);
  const rewritten = renamed(scene, "bare", [from], to);
  const entries = Object.entries(rewritten.parameters).map(([name, it]) =>
    name === from ? [to, it.label ? { ...it, label: relabel(it.label) } : it] : [name, it],
  );
  return { ...rewritten, parameters: Object.fromEntries(entries) };
}

/**
 * Removes a parameter, and puts its value in each formula that named it. A field's formula that then
 * names nothing becomes a number.
 * @param {Scene} scene
 * @param {string} name
 * @param {import("./algebra.js").Measure} measure
 * @returns {Scene}
 */
export function removeParameter(scene, name, measure) {
  const { value } = parameterOf(scene, name);
  const operand = operandOf(isFormula(value) ? new Formula(0, value) : value);
  const rewritten = mapFormulaTexts(scene, (text, isNumber) => {
    if (!namesIn(text, "bare").includes(name)) return text;
    const without = replaceNames(text, (found, role) =>
      found === name && role === "bare" ? operand : undefined,
    );
    return isNumber && isConstant(without) ? (measure(without) ?? without) : without;
  });
  const others = Object.entries(rewritten.parameters).filter(([key]) => key !== name);
  return { ...rewritten, parameters: Object.fromEntries(others) };
}
