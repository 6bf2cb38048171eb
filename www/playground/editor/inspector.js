// The fields of the selected bodies. They show and set the start of the scene.
import { html } from "../dom.js";
import { withFormulas } from "../formulas.js";
import { t } from "../i18n.js";
import { tidy } from "../numbers.js";
import { unitsOf } from "../scene.js";
import { patchBodies } from "./edits.js";
import { forceGroups } from "./force-groups.js";
import { controlsOf, form, inDegrees, MIXED, toHex } from "./form.js";
import { otherFields, wordOf } from "./layout.js";
import { holdsEnds, linksOf } from "./linkage.js";
import { isTrack } from "./outlines.js";
import { pairGroup } from "./pair-group.js";
import { massPatch, partGroups, sizeFields, surfaceGroup } from "./shape-fields.js";
import { placed } from "./space.js";

/** @typedef {import("../lab.js").Lab} Lab */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("./form.js").Field} Field */

/** A handle gives these as they are now, and not as they started. */
const CHANGING = ["x", "y", "angle", "vx", "vy", "spin"];

/**
 * The form for one body, or for the material of several at once.
 * @param {Lab} lab
 * @param {number[]} indices
 */
export function bodyForm(lab, indices) {
  const [index] = indices;
  const spec = () => lab.scene.bodies[index];
  /** @type {(key: string, index: number) => any} */
  const fieldOf = (key, index) => {
    const [own, { defaults }] = [lab.scene.bodies[index], lab.scene].map(withFormulas);
    if (CHANGING.includes(key)) return own[key] ?? defaults?.[key] ?? 0;
    return own[key] ?? /** @type {Spec} */ (lab.run.bodies[index])[key];
  };
  const read = (/** @type {string} */ key) => {
    const first = fieldOf(key, index);
    return indices.every((each) => fieldOf(key, each) === first) ? first : MIXED;
  };
  const patch = (/** @type {Spec} */ fields) =>
    lab.edit(patchBodies(lab.scene, new Map(indices.map((each) => [each, fields]))));
  const patchEnds = (/** @type {Spec} */ ends) => patch({ ...ends, x: undefined, y: undefined });
  /** @type {(key: string, label: string, more?: Partial<Field>) => Field} */
  const field = (key, label, more) => ({
    label,
    get: () => read(key),
    set: (value) => patch({ [key]: value }),
    ...more,
  });

  const units = unitsOf(lab.scene);
  const length = { unit: units.length };
  const one = indices.length === 1;
  const shapes = indices.map((each) => lab.scene.bodies[each].shape);
  const hasLine = shapes.includes("line");
  const solid = !hasLine && !shapes.some((shape) => isTrack({ shape }));
  const ends = ["x1", "y1", "x2", "y2"].map((key) =>
    field(key, key, { ...length, set: (value) => patchEnds({ [key]: value }) }),
  );
  const geometry = hasLine
    ? [...ends, ...lineFields(spec, patchEnds, units.length)]
    : [
        field("x", "x", length),
        field("y", "y", length),
        ...sizeFields(placed(lab.scene, index), field, units.length),
        inDegrees(field("angle", t("angle"))),
      ];
  /** @param {number} mass */
  const setMass = (mass) => {
    const patches = new Map(indices.map((at) => [at, massPatch(placed(lab.scene, at), mass)]));
    lab.edit(patchBodies(lab.scene, patches));
  };
  const motion = [
    field("vx", "vx", { unit: units.speed }),
    field("vy", "vy", { unit: units.speed }),
    field("spin", t("spin"), { unit: "rad/s" }),
  ];
  const material = [
    solid && field("fixed", t("fixed"), { type: "checkbox" }),
    solid && field("lockRotation", t("lockRotation"), { type: "checkbox" }),
    field("friction", t("friction")),
    field("restitution", t("restitution")),
    solid && field("mass", t("mass"), { unit: "kg", set: setMass }),
    solid && field("damping", t("damping"), { unit: "/s" }),
    ...otherFields("body", shapes).flatMap(([key, rule]) =>
      controlsOf(rule, field(key, t(wordOf(key)))),
    ),
  ];
  const looks = [
    one && field("name", t("name"), { type: "text", wide: true }),
    field("label", t("label"), { type: "text" }),
    field("color", t("color"), { type: "color", get: () => toHex(read("color")) }),
    field("visible", t("visible"), { type: "checkbox" }),
  ];
  const made = form(lab, [
    [t("placeAndSize"), one ? geometry : []],
    [t("material"), material],
    [t("startingMotion"), hasLine ? [] : motion],
    [t("nameAndLooks"), looks],
    ...(one ? partGroups(lab, index) : []),
    surfaceGroup(lab, indices, field),
    ...forceGroups(lab, indices),
    ...(one ? [pairGroup(lab, index)] : []),
  ]);
  const tied = linksOf(lab.scene).some(({ joint, ends }) => {
    const spec = lab.scene.joints[joint];
    return ends.includes(index) && holdsEnds(spec) && /rod|rope/.test(spec.type);
  });
  if (one && tied && !lab.run.bodies[index].fixed) {
    made.element.children[0].append(html("p", { class: "note" }, t("tiedNote")));
  }
  return made;
}

/**
 * A line's length and slope, which move its second end about its first.
 * @param {() => Spec} spec
 * @param {(fields: Spec) => void} patch
 * @param {string} unit
 * @returns {Field[]}
 */
function lineFields(spec, patch, unit) {
  const length = () => Math.hypot(spec().x2 - spec().x1, spec().y2 - spec().y1);
  const angle = () => Math.atan2(spec().y2 - spec().y1, spec().x2 - spec().x1);
  /** @type {(length: number, angle: number) => void} */
  const aim = (length, angle) =>
    patch({
      x2: tidy(spec().x1 + length * Math.cos(angle), 9),
      y2: tidy(spec().y1 + length * Math.sin(angle), 9),
    });
  return [
    { label: t("length"), unit, get: length, set: (value) => aim(value, angle()) },
    inDegrees({ label: t("angle"), get: angle, set: (value) => aim(length(), value) }),
  ];
}
