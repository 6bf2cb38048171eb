// The engines, each behind an adapter that speaks in the scene's own units.

/** @import { Point, Scene } from "../scenes/parts.js" */

/**
 * @typedef {{x: number, y: number, angle: number, vx: number, vy: number}} State
 *
 * @typedef {object} Simulation
 * @property {() => void} step Advances by 1/60 s.
 * @property {(gravity: Point) => void} setGravity
 * @property {(index: number) => State} state Of the scene's body with that index.
 * @property {() => number} readEach Reads every x, y and angle body by body, and sums them.
 * @property {() => Float32Array} [readAll] Fetches them in one call, if the engine has one.
 * @property {() => void} free
 *
 * @typedef {(scene: Scene, pixelsPerMetre: number) => Simulation} Simulate The scale is for
 *   engines that are tuned to metres.
 *
 * @typedef {object} Adapter
 * @property {() => Promise<Simulate>} load
 * @property {() => Buffer[]} downloads The files that a page must fetch.
 */

/** @type {Record<string, {title: string, adapter: () => Promise<Adapter>}>} */
export const engines = {
  korokoro: { title: "Korokoro", adapter: () => import("./korokoro.js") },
  box2d: { title: "Box2D v3", adapter: () => import("./box2d.js") },
  rapier: { title: "Rapier", adapter: () => import("./rapier.js") },
  matter: { title: "Matter.js", adapter: () => import("./matter.js") },
};

/** @param {string} name */
export async function loadEngine(name) {
  return (await engines[name].adapter()).load();
}
