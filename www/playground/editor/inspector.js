// The form of the selected bodies.
import { measured } from "../formulas.js";
import { t } from "../i18n.js";
import { unitsOf } from "../scene.js";
import { fromPolar, toPolar } from "./algebra.js";
import { BodyFields } from "./body-fields.js";
import { NO_MIDPOINT, rename } from "./edits.js";
import { controlsOf, inDegrees, shownValue, toHex } from "./fields.js";
import { forceGroups } from "./force-groups.js";
import { form } from "./form.js";
import { otherFields } from "./layout.js";
import { holdsEnds, linksOf } from "./linkage.js";
import { betweenGroup, pairGroup } from "./pair-group.js";
import { rareGroups } from "./rare-groups.js";
import { massPatch, partGroups, pointGroup, sizeFields } from "./shape-fields.js";
import { placed } from "./space.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("./fields.js").Field} Field */
/** @typedef {import("./algebra.js").Value} Value */

/** The rounding in a mass that comes from a density, or the reverse, as a share of it. */
const WORKED_OUT = 2e-7;

/**
 * The form for one body, or for the material and motion of several at once.
 * @param {App} app
 * @param {number[]} indices
 */
export function bodyForm(app, indices) {
  const [index] = indices;
  const one = indices.length === 1;
  const fields = new BodyFields(app, indices);
  const { solid, shapes } = fields;
  const units = unitsOf(app.scene);
  const checkbox = /** @type {const} */ ({ type: "checkbox" });
  const mass = fields.custom(
    "mass",
    t("mass"),
    (body) => shownValue(body.mass, body.mass * WORKED_OUT),
    (value, _, at) => massPatch(placed(app.scene, at), value),
    { unit: "kg" },
  );
  const density = fields.custom(
    "density",
    t(shapes.includes("compound") ? "bodyDensity" : "density"),
    (body) => shownValue(body.density, body.density * WORKED_OUT),
    (value) => ({ density: value, mass: undefined }),
    { unit: `kg/${units.length}²` },
  );
  const material = [
    solid && fields.plain("fixed", checkbox),
    solid && fields.plain("lockRotation", checkbox),
    fields.plain("friction"),
    fields.plain("restitution"),
    solid && mass,
    solid && density,
    solid && fields.plain("damping", { unit: "/s" }),
    ...otherFields("body", shapes).flatMap(([key, rule]) => controlsOf(rule, fields.plain(key))),
  ];
  const motion = [
    fields.plain("vx", { label: "vx", unit: units.speed }),
    fields.plain("vy", { label: "vy", unit: units.speed }),
    ...velocityFields(fields, units.speed),
    fields.plain("spin", { unit: "rad/s" }),
  ];
  const color = fields.plain("color", { type: "color" });
  const setName = (/** @type {string} */ name) => rename(app.scene, "bodies", index, name);
  const looks = [
    one && fields.plain("name", { type: "text", wide: true, set: setName }),
    fields.plain("label", { type: "text" }),
    { ...color, get: () => toHex(color.get()) },
    fields.plain("visible", checkbox),
  ];
  const isTied = () =>
    !app.run.bodies[index].fixed &&
    linksOf(app.scene).some(({ joint, ends }) => {
      const spec = app.scene.joints[joint];
      return ends.includes(index) && holdsEnds(spec) && /rod|rope/.test(spec.type);
    });
  return form(app, [
    ...(indices.length === 2 ? [betweenGroup(app, indices)] : []),
    [
      t("placeAndSize"),
      one ? placeFields(fields) : [],
      { note: () => (isTied() ? t("tiedNote") : "") },
    ],
    [t("material"), material],
    [t("startingMotion"), motion, solid ? {} : fields.folding("vx", "vy", "spin")],
    [t("nameAndLooks"), looks],
    ...(one ? [pointGroup(app, index), ...partGroups(app, index)] : []),
    ...forceGroups(fields),
    ...(one ? [pairGroup(app, index)] : []),
    ...rareGroups(fields),
  ]);
}

/**
 * @param {BodyFields} fields Of one body.
 * @returns {Field[]}
 */
function placeFields(fields) {
  const { app, indices, shapes } = fields;
  const unit = unitsOf(app.scene).length;
  if (shapes[0] === "line") return lineFields(fields, unit);
  return [
    fields.plain("x", { label: "x", unit }),
    fields.plain("y", { label: "y", unit }),
    ...sizeFields(placed(app.scene, indices[0]), (key, more) => fields.plain(key, more), unit),
    inDegrees(fields.plain("angle")),
  ];
}

/**
 * Speed and direction, which set `vx` and `vy`.
 * @param {BodyFields} fields
 * @param {string} unit
 */
function velocityFields(fields, unit) {
  /** @type {Value} A body at rest has no direction, so one that is typed waits here for a speed. */
  let aim = 0;
  const polar = (/** @type {Spec} */ { vx, vy }) => {
    const { size, angle } = toPolar([vx, vy], (text) => measured(fields.app.run.world, text));
    return { size, angle: vx === 0 && vy === 0 ? aim : angle };
  };
  /** @type {(size: Value, angle: Value) => Spec} */
  const velocity = (size, angle) => {
    const [vx, vy] = fromPolar(size, angle);
    aim = Number(angle);
    return { vx, vy };
  };
  const speed = fields.custom(
    "speed",
    t("initialSpeed"),
    (body) => polar(body).size,
    (size, body) => velocity(size, polar(body).angle),
    { unit },
  );
  const direction = fields.custom(
    "direction",
    t("direction"),
    (body) => polar(body).angle,
    (angle, body) => velocity(polar(body).size, angle),
  );
  return [speed, inDegrees(direction)];
}

/**
 * A line's ends, and its length and slope, which move its second end about its first.
 * @param {BodyFields} fields
 * @param {string} unit
 * @returns {Field[]}
 */
function lineFields(fields, unit) {
  const polar = (/** @type {Spec} */ { x1, y1, x2, y2 }) =>
    toPolar([x2, y2], (text) => measured(fields.app.run.world, text), [x1, y1]);
  /** @type {(line: Spec, size: Value, angle: Value) => Spec} */
  const aimed = ({ x1, y1 }, size, angle) => {
    const [x2, y2] = fromPolar(size, angle, [x1, y1]);
    return { x2, y2, ...NO_MIDPOINT };
  };
  const ends = ["x1", "y1", "x2", "y2"].map((key) =>
    fields.custom(
      key,
      key,
      (line) => line[key],
      (value) => ({ [key]: value, ...NO_MIDPOINT }),
      { unit },
    ),
  );
  const length = fields.custom(
    "length",
    t("length"),
    (line) => polar(line).size,
    (size, line) => aimed(line, size, polar(line).angle),
    { unit },
  );
  const slope = fields.custom(
    "angle",
    t("angle"),
    (line) => polar(line).angle,
    (angle, line) => aimed(line, polar(line).size, angle),
  );
  return [...ends, length, inDegrees(slope)];
}
