// The inspector's fields for each shape's size, for a compound's parts, and for a body's surface.
import { withFormulas } from "../formulas.js";
import { t } from "../i18n.js";
import { unitsOf } from "../scene.js";
import { patchBodies } from "./edits.js";
import { inDegrees, MIXED, toHex } from "./form.js";
import { shownBody } from "./shown-body.js";

/** @typedef {import("../lab.js").Lab} Lab */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("./form.js").Field} Field */
/** @typedef {import("./form.js").Group} Group */
/** @typedef {(key: string, label: string, more?: Partial<Field>) => Field} FieldMaker */

/**
 * What decides which fields a body has, as text to compare.
 * @param {Spec} spec
 * @returns {string}
 */
export function kindOf({ shape, sides, parts = [] }) {
  return `${sides ? "regular" : shape}${parts.map(kindOf).join("+")}`;
}

/**
 * The sizes of a body or a part. Points are moved on the stage.
 * @param {Spec} spec
 * @param {FieldMaker} field
 * @param {string} unit Of length.
 * @returns {Field[]}
 */
export function sizeFields({ shape, sides }, field, unit) {
  const length = (/** @type {"radius" | "width" | "height" | "round"} */ key) =>
    field(key, t(key), { unit });
  if (shape === "circle") return [length("radius")];
  if (shape === "rect") return [length("width"), length("height"), length("round")];
  if (shape === "polygon") {
    return [...(sides ? [field("sides", t("sides")), length("radius")] : []), length("round")];
  }
  if (shape === "arc") {
    const ends = [field("from", t("arcFrom")), field("to", t("arcTo"))];
    return [length("radius"), ...ends.map(inDegrees)];
  }
  const flags = /** @type {const} */ (["smooth", "closed"]);
  return shape === "path" ? flags.map((key) => field(key, t(key), { type: "checkbox" })) : [];
}

/**
 * A folded group for each of a compound's parts. An empty field takes the body's value.
 * @param {Lab} lab
 * @param {number} index
 * @returns {Group[]}
 */
export function partGroups(lab, index) {
  const unit = unitsOf(lab.scene).length;
  /** @returns {Spec[]} */
  const parts = () =>
    withFormulas(lab.scene.bodies[index]).parts ?? withFormulas(lab.scene).defaults?.parts ?? [];
  if (lab.scene.bodies[index].shape !== "compound") return [];
  return parts().map((spec, at) => {
    /** @type {FieldMaker} */
    const field = (key, label, more) => ({
      label,
      get: () => parts()[at][key] ?? (more?.optional || more?.type ? undefined : 0),
      set(value) {
        const changed = parts().with(at, { ...parts()[at], [key]: value });
        lab.edit(patchBodies(lab.scene, new Map([[index, { parts: changed }]])));
      },
      ...more,
    });
    const own = { optional: true };
    const inherited = (/** @type {"sensor" | "color"} */ key) =>
      parts()[at][key] ?? lab.run.bodies[index][key];
    const fields = [
      field("x", "x", { unit }),
      field("y", "y", { unit }),
      ...sizeFields(spec, field, unit),
      inDegrees(field("angle", t("angle"))),
      field("density", t("density"), { ...own, unit: `kg/${unit}²` }),
      field("friction", t("friction"), own),
      field("restitution", t("restitution"), own),
      field("staticFriction", t("staticFriction"), own),
      spec.shape === "circle" && field("rollingFriction", t("rollingFriction"), own),
      field("sensor", t("sensor"), { type: "checkbox", get: () => inherited("sensor") }),
      field("color", t("color"), { type: "color", get: () => toHex(inherited("color")) }),
      field("name", t("name"), { type: "text", wide: true }),
    ];
    return [
      t("partNumber", `${at} · ${t(spec.shape)}`),
      fields,
      { inUse: false, note: t("partNote") },
    ];
  });
}

/**
 * The patch that gives a body a mass. Its density goes, so a compound's parts that went by it are
 * given it, and keep their shares.
 * @param {Spec} spec With the scene's defaults.
 * @param {number} mass
 * @returns {Spec}
 */
export function massPatch({ shape, parts, density = 1 }, mass) {
  const isUneven = shape === "compound" && parts.some((/** @type {Spec} */ it) => it.density);
  const weighed = isUneven && {
    parts: parts.map((/** @type {Spec} */ it) => ({ density, ...it })),
  };
  return { mass, density: undefined, ...weighed };
}

/**
 * @param {Lab} lab
 * @param {number[]} indices
 * @param {FieldMaker} field
 * @returns {Group}
 */
export function surfaceGroup(lab, indices, field) {
  const bodies = () => indices.map((at) => shownBody(lab, at));
  const oneWay = /** @type {const} */ (["x", "y"]).map((axis) =>
    field("oneWay", `${t("oneWay")} ${axis}`, {
      get() {
        const values = new Set(bodies().map((body) => body.oneWay?.[axis] ?? 0));
        return values.size > 1 ? MIXED : [...values][0];
      },
      set(value) {
        const patches = bodies().map((body, at) => {
          const { x = 0, y = 0 } = /** @type {Spec} */ ({ ...body.oneWay, [axis]: value });
          return /** @type {const} */ ([indices[at], { oneWay: x || y ? [x, y] : null }]);
        });
        lab.edit(patchBodies(lab.scene, new Map(patches)));
      },
    }),
  );
  const speed = field("surfaceSpeed", t("surfaceSpeed"), { unit: unitsOf(lab.scene).speed });
  const inUse = bodies().some((body) => body.oneWay || body.surfaceSpeed);
  return [t("surface"), [...oneWay, speed], { inUse, note: t("surfaceNote") }];
}
