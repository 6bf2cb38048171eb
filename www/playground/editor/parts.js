// Any solid body as a list of parts that stand alone: placed in the world, with all of their material.
import { Formula, hasText } from "../formulas.js";
import { add, divide, multiply, trig } from "./algebra.js";
import { givenBody } from "./body-fields.js";
import { BODY_FIELDS, PART_FIELDS } from "./field-table.js";
import { areaOf } from "./outlines.js";
import { placed } from "./space.js";

/** @typedef {import("../scene.js").Scene} Scene */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("./algebra.js").Value} Value */

/** What a part takes from its body, unless it has its own. */
export const MATERIAL = ["friction", "staticFriction", "restitution", "sensor", "color"];
/** The theme's colours in the order that moving bodies take them. */
const HUES = ["red", "blue", "yellow", "green", "purple", "orange"];
const PI = new Formula(Math.PI, "=pi");

/** @type {(spec: Spec, keep: (key: string) => boolean) => Spec} */
export const pick = (spec, keep) =>
  Object.fromEntries(
    Object.entries(spec).filter(([key, value]) => keep(key) && (value ?? null) !== null),
  );

/**
 * A body's fields that no part can have, such as its layer.
 * @param {Scene} scene
 * @param {number} index
 */
export function wholeOf(scene, index) {
  const isOfWhole = (/** @type {string} */ key) => !(key in PART_FIELDS || BODY_FIELDS[key].only);
  const { mass: _, inertia: __, ...whole } = givenBody(scene, index);
  return Object.fromEntries(Object.entries(whole).filter(([key]) => isOfWhole(key)));
}

/**
 * The mass that a body was given, if it does not go by its density.
 * @param {Scene} scene
 * @param {number} index
 * @returns {Value | undefined}
 */
export function givenMass(scene, index) {
  return "density" in scene.bodies[index] ? undefined : givenBody(scene, index).mass;
}

/**
 * The colour that a body is drawn in. Without one of its own, that depends on its place in the list.
 * @param {Spec} body
 * @param {number} index
 */
function colorOf({ color, charge, fixed }, index) {
  const hue = charge ? HUES[Number(charge < 0)] : fixed ? "fixed" : HUES[index % HUES.length];
  return color ?? `var(--korokoro-${hue})`;
}

/**
 * A part's area, as a formula if its sizes have them.
 * @param {Spec} part
 * @returns {Value}
 */
export function areaIn(part) {
  const { shape, radius, width, height, round = 0 } = part;
  if (shape === "circle" && hasText(radius)) return multiply(PI, multiply(radius, radius));
  if (shape !== "rect") return areaOf(part);
  return add(multiply(width, height), multiply(Math.PI - 4, multiply(round, round)));
}

/**
 * @param {Scene} scene
 * @param {number} index Of a circle, a rect, a polygon or a compound.
 * @param {Spec} handle It knows which of the scene's defaults the body has taken.
 * @returns {Spec[]}
 */
export function partsOf(scene, index, handle) {
  const body = givenBody(scene, index);
  const { shape, sides } = placed(scene, index);
  const { x = 0, y = 0, angle = 0 } = body;
  const material = {
    friction: BODY_FIELDS.friction.default,
    restitution: 0,
    sensor: false,
    ...pick(body, (key) => MATERIAL.includes(key)),
    color: colorOf(body, index),
  };
  const unused = shape !== "polygon" ? [] : sides ? ["points"] : ["sides", "radius"];
  const isSize = (/** @type {string} */ key) =>
    Boolean(PART_FIELDS[key]?.only?.includes(shape) && handle[key]) && !unused.includes(key);
  /** @type {Spec[]} */
  const own =
    shape === "compound" ? body.parts : [{ name: body.name, shape, ...pick(body, isSize) }];
  const [cos, sin] = [trig("cos", angle), trig("sin", angle)];
  const parts = own.map((part) => ({
    ...material,
    density: body.density ?? 1,
    ...pick(part, () => true),
    x: add(x, add(multiply(part.x ?? 0, cos), multiply(multiply(-1, part.y ?? 0), sin))),
    y: add(y, add(multiply(part.x ?? 0, sin), multiply(part.y ?? 0, cos))),
    angle: add(angle, part.angle ?? 0),
  }));
  const mass = givenMass(scene, index);
  if (mass === undefined) return parts;
  if (parts.length === 1) return [{ ...parts[0], density: divide(mass, areaIn(parts[0])) }];
  // A compound's mass scales the densities of all its parts.
  const unscaled = parts.map((part) => multiply(part.density, areaIn(part))).reduce(add);
  return parts.map((part) => ({
    ...part,
    density: divide(multiply(part.density, mass), unscaled),
  }));
}
