// Rays and areas: checks the arguments, and turns the engine's ids into handles.

import { entryOf } from "./handles.js";
import { describe, finite, refusal } from "./input.js";
import { rows } from "./rows.js";

/** @import { RayHit } from "./event-types.js" */
/** @import { Body } from "./handles.js" */
/** @import { Session } from "./session.js" */

/**
 * Which bodies a query finds.
 * @typedef {object} QueryOptions
 * @property {readonly string[]} [layers] Only the bodies on these layers.
 * @property {readonly Body[]} [ignore] Not these bodies.
 * @property {boolean} [sensors] Whether to find sensors, and parts that are. The default is true.
 */

/** @typedef {QueryOptions & {radius?: number}} RayOptions A `radius` makes the ray the path of a disc. */

/**
 * A box from its lowest corner, or a disc.
 * @typedef {{x: number, y: number, width: number, height: number} | {x: number, y: number, radius: number}} QueryArea
 */

const FILTERS = ["layers", "ignore", "sensors"];
const AREAS = "{x, y, width, height} or {x, y, radius}";

/**
 * @param {Session} session
 * @param {Record<string, number>} ends x1, y1, x2 and y2.
 * @param {RayOptions} [options]
 * @param {boolean} [onlyFirst]
 * @returns {RayHit[]}
 * @internal
 */
export function castRay(session, ends, options = {}, onlyFirst = false) {
  const ray = Object.entries(ends).map(([name, value]) => finite(name, value));
  const filter = readFilter(session, options, [...FILTERS, "radius"]);
  const { radius = 0 } = options;
  ray.push(size("radius", radius));
  const numbers = session.cell.raycast(new Float32Array(ray), onlyFirst, ...filter);
  return rows(numbers, 7).map(([id, x, y, nx, ny, fraction, part]) => {
    return { body: session.body(id), x, y, nx, ny, fraction, ...(part >= 0 && { part }) };
  });
}

/**
 * @param {Session} session
 * @param {QueryArea} area
 * @param {QueryOptions} [options]
 * @returns {Body[]}
 * @internal
 */
export function findBodies(session, area, options = {}) {
  const ids = session.cell.bodies_in(readArea(area), ...readFilter(session, options, FILTERS));
  return Array.from(ids, (id) => session.body(id));
}

/**
 * Other members are ignored, so a scene's view or a circle's handle can be given as the area.
 * @param {any} area
 */
function readArea(area) {
  const isBox = area?.width !== undefined || area?.height !== undefined;
  if (isBox === (area?.radius !== undefined)) throw refusal("area", area, `either ${AREAS}`);
  // A rect's x and y are its centre, and it may be turned.
  if (entryOf(area) && area.shape !== "circle") {
    throw Object.assign(new Error(`area is a body that is not a circle; use ${AREAS}`), {
      field: "area",
    });
  }
  const place = ["x", "y"].map((key) => finite(key, area[key]));
  const sizes = (isBox ? ["width", "height"] : ["radius"]).map((key) => size(key, area[key]));
  return new Float32Array([...place, ...sizes]);
}

/**
 * @param {Session} session
 * @param {QueryOptions} options
 * @param {string[]} known
 * @returns {[layers: string[] | undefined, ignore: Uint32Array, sensors: boolean]}
 */
function readFilter(session, options, known) {
  if (describe(options) !== "an object" || entryOf(options)) {
    throw refusal("options", options, `a plain object with any of ${known.join(", ")}`);
  }
  const field = Object.keys(options).find((key) => !known.includes(key));
  if (field !== undefined) {
    const message = `unknown option ${describe(field)}; use any of ${known.join(", ")}`;
    throw Object.assign(new Error(message), { field });
  }
  const { layers, ignore = [], sensors = true } = options;
  if (typeof sensors !== "boolean") throw refusal("sensors", sensors, "true or false");
  return [layers === undefined ? layers : readLayers(layers), readIds(session, ignore), sensors];
}

/** @param {unknown} layers */
function readLayers(layers) {
  if (!Array.isArray(layers)) throw refusal("layers", layers, 'a list of names, as ["name", …]');
  return Array.from(layers, (layer, index) => {
    if (typeof layer !== "string") throw refusal(`layers[${index}]`, layer, "a layer's name");
    return layer;
  });
}

/**
 * A body that has been removed may stay in the list.
 * @param {Session} session
 * @param {unknown} ignore
 */
function readIds(session, ignore) {
  if (!Array.isArray(ignore)) throw refusal("ignore", ignore, "a list of bodies, as [body, …]");
  const ids = [];
  for (const [index, body] of ignore.entries()) {
    const entry = entryOf(body);
    const isGone = entry?.session === session && entry.kind === "body" && entry.removed;
    if (!isGone) ids.push(session.idOf(body, `ignore[${index}]`));
  }
  return new Uint32Array(ids);
}

/** @type {(field: string, value: number) => number} */
function size(field, value) {
  if (finite(field, value) < 0) throw refusal(field, value, "zero or a number above it");
  return value;
}
