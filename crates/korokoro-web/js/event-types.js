// What a world reports, as types.

/** @import { Body, Joint } from "./handles.js" */

/**
 * An impact or a new touch.
 * @typedef {object} HitEvent
 * @property {Body} a
 * @property {Body} b
 * @property {number} x Where they met.
 * @property {number} y
 * @property {number} nx The unit normal, from `a` to `b`.
 * @property {number} ny
 * @property {number} impulse The momentum that `b` received along the normal.
 * @property {number} time The world's time at that moment.
 * @property {number} [partA] The index of the part of `a` that met, if it is a compound.
 * @property {number} [partB] The same for `b`.
 */

/** @typedef {{field: string, message: string}} WarningEvent A live formula has counted as 0. */
/** @typedef {{time: number, dt: number}} StepEvent */
/** @typedef {{hit: HitEvent, part: {a: Body, b: Body}, leave: {body: Body}}} BodyEvents */
/** @typedef {BodyEvents & {break: {joint: Joint}, warning: WarningEvent, beforeStep: StepEvent, step: StepEvent}} WorldEvents */

/**
 * Where a ray enters a body.
 * @typedef {object} RayHit
 * @property {Body} body
 * @property {number} x The point, on the body's surface.
 * @property {number} y
 * @property {number} nx The unit normal there, facing the ray.
 * @property {number} ny
 * @property {number} fraction How far along the ray, from 0 to 1.
 * @property {number} [part] The index of the part, if the body is a compound.
 */

/** @typedef {Readonly<Record<string, any>>} Formulas By field: a formula, or a vector or a list with some in it. */
/** @typedef {{kinetic: number, rotational: number, potential: number, spring: number, total: number}} Energy */
/** @typedef {{x: number, y: number, angular: number}} Momentum */
/** @typedef {{x: number, y: number, vx: number, vy: number, mass: number}} CenterOfMass */

/**
 * A point where two bodies pressed on each other in the last step.
 * @typedef {object} Contact
 * @property {Body} a
 * @property {Body} b
 * @property {number} x
 * @property {number} y
 * @property {number} nx The unit normal, from `a` to `b`.
 * @property {number} ny
 * @property {number} impulse The momentum that `b` received along the normal.
 * @property {number} frictionImpulse The same along (−ny, nx).
 */

/**
 * One force on a body, as the mean over the last step.
 * @typedef {object} Force
 * @property {(typeof import("./rows.js").FORCE_KINDS)[number]} kind
 * @property {Body | Joint | undefined} by What exerts it.
 * @property {number} x Where it acts.
 * @property {number} y
 * @property {number} fx
 * @property {number} fy
 * @property {number} torque A couple that acts besides.
 */

/**
 * An error about a scene or a spec. `line` and `column` count from 1, and come only with text.
 * @typedef {Error & {field?: string, line?: number, column?: number}} SceneError
 */

export {};
