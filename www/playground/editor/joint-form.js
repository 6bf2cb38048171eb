// The fields of the selected joint.
import { withFormulas, written } from "../formulas.js";
import { t } from "../i18n.js";
import { lengthNoise, unitsOf } from "../scene.js";
import { patchJoint } from "./edits.js";
import { JOINT_FIELDS } from "./field-table.js";
import { controlsOf, form, inDegrees, shownValue } from "./form.js";
import { otherFields, wordOf } from "./layout.js";

/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("./form.js").Field} Field */

const SPRING = ["stiffness", "damping"];

/**
 * @param {import("../lab.js").Lab} lab
 * @param {number} index
 */
export function jointForm(lab, index) {
  const spec = () => lab.scene.joints[index];
  const { type } = spec();
  const read = (/** @type {string} */ key) =>
    withFormulas(spec())[key] ?? /** @type {Spec} */ (lab.run.joints[index])[key] ?? undefined;
  const set = (/** @type {Spec} */ fields) => lab.edit(patchJoint(lab.scene, index, fields));
  const units = unitsOf(lab.scene);
  const turns = type === "hinge";
  /** @type {Record<string, string>} */
  const unitOf = {
    anchorA: units.length,
    anchorB: units.length,
    length: units.length,
    stiffness: turns ? `${units.torque}/rad` : units.stiffness,
    damping: turns ? `kg·${units.length}²/s` : "kg/s",
    min: turns ? "" : units.length,
    max: turns ? "" : units.length,
    motorSpeed: turns ? "rad/s" : units.speed,
    motorForce: turns ? units.torque : units.force,
    breakForce: units.force,
  };
  /** @type {(key: string, label?: string) => Field[]} */
  const controls = (key, label = t(wordOf(key, type))) => {
    const rule = JOINT_FIELDS[key];
    /** @type {Field} */
    const field = {
      label,
      unit: unitOf[key],
      optional: !(rule.required && type === "spring"),
      wide: rule.type === "text",
      get: () => (key === "length" ? shownValue(read(key), lengthNoise(lab.scene)) : read(key)),
      set: (value) => set({ [key]: value }),
    };
    if (turns && (key === "min" || key === "max")) return [inDegrees(field)];
    return controlsOf(rule, field, field.unit ? lengthNoise(lab.scene) : 0);
  };
  /** @type {(key: "over" | "wrap") => Field} A list is typed as JSON, without its outer brackets. */
  const list = (key) => ({
    label: t(key),
    type: "text",
    wide: true,
    get: () => written(spec())[key]?.map(listItem).join(", "),
    set: (text) => set({ [key]: text && parseList(text) }),
  });
  /** @type {Field} */
  const only = {
    label: t("only"),
    type: "select",
    optional: true,
    wide: true,
    options: () => [
      ["", t("bothWays")],
      ["push", t("pushOnly")],
      ["pull", t("pullOnly")],
    ],
    get: () => spec().only,
    set: (value) => set({ only: value }),
  };

  const keys = otherFields("joint", [type]).map(([key]) => key);
  const folded = turns || type === "slider" ? SPRING : [];
  const main = keys.filter((key) => !folded.includes(key)).flatMap((key) => controls(key));
  const anchors = [...controls("anchorA", "A"), ...controls("anchorB", "B")];
  const pulleys = type === "rope" ? [list("over"), list("wrap")] : [];
  const sprung = folded.some((key) => key in spec());
  return form(lab, [
    [t(type), [...main, type === "spring" && only]],
    [t("anchors"), type === "gear" ? [] : anchors],
    [t("nameAndLooks"), controls("name")],
    [t("returnSpring"), folded.flatMap((key) => controls(key)), { inUse: sprung }],
    [t("pulleys"), pulleys, { inUse: Boolean(spec().over), note: t("pulleyNote") }],
  ]);
}

/** @param {unknown} item */
function listItem(item) {
  return Array.isArray(item)
    ? `[${item.map((part) => JSON.stringify(part)).join(", ")}]`
    : JSON.stringify(item);
}

/** @param {string} text */
function parseList(text) {
  try {
    return JSON.parse(`[${text}]`);
  } catch {
    throw new Error(t("notAList"));
  }
}
