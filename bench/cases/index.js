// The 22 textbook cases: small experiments whose answers are known in closed form.

import { percent } from "../sections/table.js";
import { contactCases } from "./contacts.js";
import { flightCases } from "./flight.js";
import { gasCases } from "./gases.js";
import { impactCases } from "./impacts.js";
import { jointCases } from "./joints.js";

/** @import { Simulate, Simulation } from "../engines/index.js" */
/** @import { Scene } from "../scenes/parts.js" */

/**
 * @typedef {object} Case
 * @property {Scene} scene
 * @property {(simulation: Simulation) => number} error Runs the scene. The sign is ignored.
 * @property {number} limit
 * @property {(error: number) => string} [format] By default, a percentage.
 * @property {number} [pixelsPerMetre] By default 50, which gives bodies the sizes that Box2D and
 *   Rapier are tuned for.
 */

/** @type {Record<string, Case>} */
export const textbookCases = {
  ...flightCases,
  ...impactCases,
  ...gasCases,
  ...contactCases(20),
  ...jointCases,
};

/**
 * An exception or a NaN counts as an infinite error.
 * @param {Case} textbookCase
 * @param {Simulate} simulate
 */
export function errorOf({ scene, error, pixelsPerMetre = 50 }, simulate) {
  try {
    const simulation = simulate(scene, pixelsPerMetre);
    const size = Math.abs(error(simulation));
    simulation.free();
    return Number.isNaN(size) ? Infinity : size;
  } catch (failure) {
    console.error(failure);
    return Infinity;
  }
}

/**
 * An error as a table shows it, with a tick if it is within the limit.
 * @param {Case} textbookCase
 * @param {number} error
 */
export function marked({ limit, format = percent }, error) {
  return format(error) + (error <= limit ? " ✓" : "");
}
