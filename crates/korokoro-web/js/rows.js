// Lists that leave the engine as one array of numbers, with a row for each item.

/** @import { Contact, Force } from "./event-types.js" */
/** @import { Session } from "./session.js" */

/** In the order of `ForceKind` in the engine. */
export const FORCE_KINDS = /** @type {const} */ ([
  "weight",
  "normal",
  "friction",
  "impact",
  "tension",
  "spring",
  "joint",
  "drag",
  "buoyancy",
  "gravitation",
  "electric",
  "magnetic",
  "applied",
]);

/**
 * @param {Float64Array} numbers
 * @param {number} width
 */
export function rows(numbers, width) {
  return Array.from({ length: numbers.length / width }, (_, row) => numbers.subarray(row * width));
}

/**
 * @param {Session} session
 * @param {number} id
 * @returns {Force[]}
 */
export function forcesOn(session, id) {
  return rows(session.cell.forces(id), 7).map(([kind, by, x, y, fx, fy, torque]) => {
    return { kind: FORCE_KINDS[kind], by: session.body(by), x, y, fx, fy, torque };
  });
}

/**
 * @param {Session} session
 * @returns {Contact[]}
 */
export function contactsOf(session) {
  return rows(session.cell.contacts(), 8).map(([a, b, x, y, nx, ny, impulse, frictionImpulse]) => {
    return { a: session.body(a), b: session.body(b), x, y, nx, ny, impulse, frictionImpulse };
  });
}
