// The fields of the selected joint.
import { withFormulas } from "../formulas.js";
import { t } from "../i18n.js";
import { MOST_LISTED, nameOf } from "../names.js";
import { lengthNoise, unitsOf } from "../scene.js";
import { patchJoint, reattach, rename } from "./edits.js";
import { JOINT_FIELDS } from "./field-table.js";
import { controlsOf, inDegrees, shownValue } from "./fields.js";
import { form } from "./form.js";
import { otherFields, wordOf } from "./layout.js";
import { placesIn, WORLD } from "./linkage.js";
import { pulleyGroup } from "./pulley-group.js";

/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("./fields.js").Field} Field */

const SPRING = ["stiffness", "damping"];

/**
 * @param {import("../app.js").App} app
 * @param {number} index
 */
export function jointForm(app, index) {
  const spec = () => app.scene.joints[index];
  const { type } = spec();
  const read = (/** @type {string} */ key) =>
    withFormulas(spec())[key] ?? /** @type {Spec} */ (app.run.joints[index])[key] ?? undefined;
  const set = (/** @type {Spec} */ fields) => patchJoint(app.scene, index, fields);
  const units = unitsOf(app.scene);
  const turns = type === "hinge";
  /** @type {Record<string, string>} */
  const unitOf = {
    anchorA: units.length,
    anchorB: units.length,
    length: units.length,
    stiffness: turns ? `${units.torque}/rad` : units.stiffness,
    damping: turns ? `kg·${units.length}²/s` : "kg/s",
    min: units.length,
    max: units.length,
    motorSpeed: turns ? "rad/s" : units.speed,
    motorForce: turns ? units.torque : units.force,
    breakForce: units.force,
  };
  /** @type {(key: string, label?: string) => Field[]} */
  const controls = (key, label = t(wordOf(key, type))) => {
    const rule = JOINT_FIELDS[key];
    if (!(rule.only?.includes(type) ?? true)) return [];
    /** @type {Field} */
    const field = {
      key: `joint.${key}`,
      label,
      unit: unitOf[key],
      owner: () => spec().name,
      optional: !(rule.required && type === "spring"),
      wide: rule.type === "text" || rule.type === "flag",
      get: () => (key === "length" ? shownValue(read(key), lengthNoise(app.scene)) : read(key)),
      set: (value) =>
        key === "name" ? rename(app.scene, "joints", index, value) : set({ [key]: value }),
    };
    const isAngle = key === "referenceAngle" || (turns && (key === "min" || key === "max"));
    if (isAngle) return [inDegrees(field)];
    return controlsOf(rule, field, field.unit ? lengthNoise(app.scene) : 0);
  };
  /** @type {Field} */
  const only = {
    key: "joint.only",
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
  /** @type {(key: "a" | "b") => Field} */
  const end = (key) => {
    const get = () => placesIn(app.scene)(spec()[key]);
    /** @type {(at: number) => [string, string]} */
    const option = (at) => [
      String(at),
      at === WORLD ? t("theBackground") : nameOf(app.scene.bodies[at], at),
    ];
    const listed = () => [...app.scene.bodies.keys()].slice(0, MOST_LISTED);
    return {
      key: `joint.${key}`,
      label: t("bodyAtEnd", key.toUpperCase()),
      type: "select",
      options: () =>
        [...new Set([...(key === "b" ? [WORLD] : []), ...listed(), get()])].map(option),
      get,
      set: (value) => reattach(app.scene, index, key, Number(value)),
    };
  };

  const keys = otherFields("joint", [type]).map(([key]) => key);
  const folded = turns || type === "slider" ? SPRING : [];
  const main = keys.filter((key) => !folded.includes(key)).flatMap((key) => controls(key));
  const anchors = [...controls("anchorA", "A"), ...controls("anchorB", "B")];
  const sprung = folded.some((key) => key in spec());
  const ends = [end("a"), end("b"), ...controls("referenceAngle"), ...controls("collide")];
  return form(app, [
    [t(type), [...main, type === "spring" && only]],
    [t("anchors"), type === "gear" ? [] : anchors],
    [t("nameAndLooks"), controls("name")],
    [t("returnSpring"), folded.flatMap((key) => controls(key)), { inUse: sprung }],
    ...(type === "rope" ? [pulleyGroup(app, index)] : []),
    [t("joinedBodies"), ends, { inUse: false }],
  ]);
}
