// The fields of the selected bodies. They show and set the start of the scene.
import { html } from "../dom.js";
import { t } from "../i18n.js";
import { tidy } from "../numbers.js";
import { unitsOf } from "../scene.js";
import { patchBodies } from "./edits.js";
import { BODY_FIELDS } from "./field-table.js";
import { forceGroups } from "./force-groups.js";
import { controlsOf, form, inDegrees, MIXED } from "./form.js";
import { otherFields, wordOf } from "./layout.js";
import { holdsEnds, linksOf } from "./linkage.js";
import { pairGroup } from "./pair-group.js";

/** @typedef {import("../lab.js").Lab} Lab */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("./form.js").Field} Field */

/** A handle gives these as they are now, and not as they started. */
const CHANGING = ["x", "y", "angle", "vx", "vy", "spin"];

/**
 * Any CSS colour as a colour input needs it.
 * @param {string | undefined | typeof MIXED} color
 */
function toHex(color) {
  const context = html("canvas").getContext("2d");
  if (!context || color === MIXED) return color;
  context.fillStyle = "#9a958c";
  context.fillStyle = color ?? "";
  return context.fillStyle.startsWith("#") ? context.fillStyle : "#9a958c";
}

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
    const { bodies, defaults } = lab.scene;
    if (CHANGING.includes(key)) return bodies[index][key] ?? defaults?.[key] ?? 0;
    return bodies[index][key] ?? /** @type {Spec} */ (lab.run.bodies[index])[key];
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
  const { shape } = spec();
  const one = indices.length === 1;
  const shapes = indices.map((each) => lab.scene.bodies[each].shape);
  const solid = !shapes.includes("line");
  const sizes = Object.entries(BODY_FIELDS)
    .filter(
      ([, { type, required, only }]) => type === "number" && required && only?.includes(shape),
    )
    .map(([key]) => key);
  const ends = sizes.map((key) =>
    field(key, key, { ...length, set: (value) => patchEnds({ [key]: value }) }),
  );
  const geometry = solid
    ? [
        field("x", "x", length),
        field("y", "y", length),
        ...sizes.map((key) => field(key, t(wordOf(key)), length)),
        inDegrees(field("angle", t("angle"))),
      ]
    : [...ends, ...lineFields(spec, patchEnds, units.length)];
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
    solid &&
      field("mass", t("mass"), { unit: "kg", set: (mass) => patch({ mass, density: undefined }) }),
    solid && field("damping", t("damping"), { unit: "/s" }),
    ...otherFields("body", shapes).flatMap(([key, rule]) =>
      controlsOf(rule, field(key, t(wordOf(key)))),
    ),
  ];
  const looks = [
    one && field("name", t("name"), { type: "text", wide: true }),
    field("label", t("label"), { type: "text" }),
    field("color", t("color"), { type: "color", get: () => toHex(read("color")) }),
  ];
  const made = form(lab, [
    [t("placeAndSize"), one ? geometry : []],
    [t("material"), material],
    [t("startingMotion"), solid ? motion : []],
    [t("nameAndLooks"), looks],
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
