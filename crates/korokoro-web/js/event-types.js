// What a world reports, as types.

/** @import { Body } from "./handles.js" */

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
 */

/** @typedef {{time: number, dt: number}} StepEvent */
/** @typedef {{hit: HitEvent, part: {a: Body, b: Body}, leave: {body: Body}}} BodyEvents */
/** @typedef {BodyEvents & {beforeStep: StepEvent, step: StepEvent}} WorldEvents */

/** @typedef {{body: Body, x: number, y: number, nx: number, ny: number, fraction: number}} RayHit */
/** @typedef {{x: number, y: number, nx: number, ny: number, impulse: number}} Contact */
/** @typedef {{kinetic: number, rotational: number, potential: number, spring: number, total: number}} Energy */
/** @typedef {{x: number, y: number, angular: number}} Momentum */

/**
 * An error about a scene or a spec. `line` and `column` count from 1, and come only with text.
 * @typedef {Error & {field?: string, line?: number, column?: number}} SceneError
 */

export {};
