// The inspector's fields for each shape's size, for its points, and for a compound's parts.
import { t } from "../i18n.js";
import { lengthNoise, unitsOf } from "../scene.js";
import { toPair } from "./anchors.js";
import { givenBody } from "./body-fields.js";
import { patchBodies } from "./edits.js";
import { action, controlsOf, inDegrees, toHex } from "./fields.js";
import { wordOf } from "./layout.js";
import { midpoint, minus, placed, plus, toPoint } from "./space.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("./fields.js").Field} Field */
/** @typedef {import("./fields.js").Group} Group */
/** @typedef {(key: string, more?: Partial<Field>) => Field} FieldMaker */

/** A longer list of points has no field for each. */
const MOST_POINTS = 256;

/**
 * What decides which fields a body has, as text to compare.
 * @param {Spec} spec
 * @returns {string}
 */
export function kindOf({ shape, sides, points, parts = [] }) {
  return `${sides ? "regular" : shape}${points?.length ?? ""}${parts.map(kindOf).join("+")}`;
}

/**
 * The sizes of a body or a part.
 * @param {Spec} spec
 * @param {FieldMaker} field
 * @param {string} unit Of length.
 * @returns {Field[]}
 */
export function sizeFields({ shape, sides }, field, unit) {
  const lengths = (/** @type {string[]} */ ...keys) => keys.map((key) => field(key, { unit }));
  if (shape === "circle") return lengths("radius");
  if (shape === "rect") return lengths("width", "height", "round");
  if (shape === "polygon") {
    return sides ? [field("sides"), ...lengths("radius", "round")] : lengths("round");
  }
  if (shape === "arc")
    return [...[field("from"), field("to")].map(inDegrees), ...lengths("radius")];
  return shape === "path" ? ["smooth", "closed"].map((it) => field(it, { type: "checkbox" })) : [];
}

/**
 * The x and y of each point of a polygon or a path, and buttons that lengthen and shorten the list.
 * @param {App} app
 * @param {Spec} spec
 * @param {Pick<Field, "key" | "get" | "set">} list The field that holds them all.
 * @returns {Field[]}
 */
function pointFields(app, { shape, sides, points = [] }, list) {
  if (sides || points.length > MOST_POINTS || !["polygon", "path"].includes(shape)) return [];
  const coordinates = points.flatMap((/** @type {unknown} */ _, /** @type {number} */ at) =>
    controlsOf(
      { type: "vector" },
      {
        key: `${list.key}.${at}`,
        label: t("pointNumber", at + 1),
        unit: unitsOf(app.scene).length,
        get: () => list.get()[at],
        set: (point) => list.set(list.get().with(at, point)),
      },
    ),
  );
  // A path goes on the way it was going. A polygon's new corner splits its closing edge.
  const lengthen = () => {
    const [first, before, last] = [0, -2, -1].map((at) => toPoint(list.get().at(at).map(Number)));
    const next = shape === "path" ? plus(last, minus(last, before)) : midpoint(last, first);
    return list.set([...list.get(), toPair(next, lengthNoise(app.scene))]);
  };
  return [
    ...coordinates,
    action(`${list.key}.add`, t("addPoint"), lengthen),
    action(`${list.key}.remove`, t("removePoint"), () => list.set(list.get().slice(0, -1)), {
      get: () => list.get().length > (shape === "path" ? 2 : 3),
    }),
  ];
}

/**
 * @param {App} app
 * @param {number} index
 * @returns {Group}
 */
export function pointGroup(app, index) {
  const fields = pointFields(app, placed(app.scene, index), {
    key: "body.points",
    get: () => givenBody(app.scene, index).points,
    set: (points) => patchBodies(app.scene, new Map([[index, { points }]])),
  });
  const inUse = Boolean(app.run.bodies[index].formulas.points);
  return [t("points"), fields, { inUse, note: t("pointNote") }];
}

/**
 * A folded group for each of a compound's parts. An empty field takes the body's value.
 * @param {App} app
 * @param {number} index
 * @returns {Group[]}
 */
export function partGroups(app, index) {
  const unit = unitsOf(app.scene).length;
  /** @returns {Spec[]} */
  const parts = () => givenBody(app.scene, index).parts;
  if (app.scene.bodies[index].shape !== "compound") return [];
  return parts().map((spec, at) => {
    /** @type {FieldMaker} */
    const field = (key, more) => ({
      key: `part.${key}`,
      label: more?.label ?? t(wordOf(key)),
      get: () => parts()[at][key] ?? (more?.optional || more?.type ? undefined : 0),
      otherwise: () => /** @type {Spec} */ (app.run.bodies[index])[key],
      set(value) {
        const changed = parts().with(at, { ...parts()[at], [key]: value });
        return patchBodies(app.scene, new Map([[index, { parts: changed }]]));
      },
      ...more,
    });
    const own = { optional: true };
    const inherited = (/** @type {"sensor" | "color"} */ key) =>
      parts()[at][key] ?? app.run.bodies[index][key];
    const fields = [
      field("x", { label: "x", unit }),
      field("y", { label: "y", unit }),
      ...sizeFields(spec, field, unit),
      inDegrees(field("angle")),
      field("density", { ...own, unit: `kg/${unit}²` }),
      field("friction", own),
      field("restitution", own),
      field("staticFriction", own),
      spec.shape === "circle" && field("rollingFriction", own),
      field("sensor", { type: "checkbox", get: () => inherited("sensor") }),
      field("color", { type: "color", get: () => toHex(inherited("color")) }),
      field("color", { key: "part.color.css", label: t("cssColor"), type: "text" }),
      field("name", { type: "text", wide: true }),
      ...pointFields(app, spec, field("points")),
    ];
    return [
      t("partNumber", `${at} · ${t(spec.shape)}`),
      fields,
      { inUse: false, note: t("partNote") },
    ];
  });
}

/**
 * The patch that gives a body a mass. That removes its density, so the parts of a compound that
 * inherited it get a copy, and keep their shares of the mass.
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
