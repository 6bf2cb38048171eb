// Which of the table's fields the forms show, and under what words. A field that no list here
// names appears by itself at the end of its form's main group, so a new one needs only its words.
import { BODY_FIELDS, JOINT_FIELDS, SCENE_FIELDS, VIEW_FIELDS } from "./field-table.js";

/** @typedef {"scene" | "view" | "body" | "joint"} Form */

export const TABLES = {
  scene: SCENE_FIELDS,
  view: VIEW_FIELDS,
  body: BODY_FIELDS,
  joint: JOINT_FIELDS,
};

/** Those that a form gives a place of their own. */
export const PLACED = {
  scene:
    "title question description translations model gravity timeStep view pairs parameters " +
    "gravitation coulomb electric magnetic wind walls defaults bounds seed",
  view: "x y width height yUp unit click show",
  body:
    "name x y radius width height x1 y1 x2 y2 angle vx vy spin mass density restitution friction " +
    "damping fixed lockRotation color label inertia staticFriction rollingFriction spinDamping " +
    "linearDrag quadraticDrag force torque gravityScale charge fluid layer collidesWith image data " +
    "points sides round from to smooth closed parts oneWay surfaceSpeed visible",
  joint: "name a b anchorA anchorB over wrap only referenceAngle collide",
};

/** Those that come from a tool or from Measure, or that only name the format. */
export const NOT_SHOWN = {
  scene: "$schema version bodies joints values graphs",
  view: "",
  body: "shape",
  joint: "type",
};

/** @type {Record<string, string>} The words that are not the field's own name. */
const WORDS = {
  "spring.length": "restLength",
  "hinge.motorForce": "motorTorque",
  force: "lastingForce",
  from: "arcFrom",
  to: "arcTo",
  drag: "canDrag",
  paused: "startsPaused",
  torque: "lastingTorque",
  min: "lowerLimit",
  max: "upperLimit",
};

/**
 * The other fields of a form, in the table's order.
 * @param {Form} form
 * @param {string[]} [kinds] The shapes or the joint type selected, which must all have the field.
 */
export function otherFields(form, kinds = []) {
  const listed = `${PLACED[form]} ${NOT_SHOWN[form]}`.split(" ");
  return Object.entries(TABLES[form]).filter(
    ([key, { only }]) =>
      !listed.includes(key) && kinds.every((kind) => only?.includes(kind) ?? true),
  );
}

/**
 * The word that labels a field.
 * @param {string} key
 * @param {string} [kind] A joint's type.
 */
export function wordOf(key, kind) {
  return /** @type {import("../i18n.js").Word} */ (WORDS[`${kind}.${key}`] ?? WORDS[key] ?? key);
}
