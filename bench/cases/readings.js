// Ways to run a case and read numbers off it.

import { median } from "../measure/statistics.js";
import { STEPS_PER_SECOND } from "../scenes/parts.js";

/** @import { Simulation } from "../engines/index.js" */

/**
 * Runs for a time, and gives the reading after each step.
 * @template T
 * @param {Simulation} simulation
 * @param {number} seconds
 * @param {() => T} read
 */
export function record(simulation, seconds, read) {
  return Array.from({ length: Math.round(seconds * STEPS_PER_SECOND) }, () => {
    simulation.step();
    return read();
  });
}

/**
 * @param {Simulation} simulation
 * @param {number} seconds
 */
export function run(simulation, seconds) {
  record(simulation, seconds, () => {});
}

/**
 * Runs for a time, and gives the median reading of its last second.
 * @param {Simulation} simulation
 * @param {number} seconds
 * @param {() => number} read
 */
export function finalReading(simulation, seconds, read) {
  run(simulation, seconds - 1);
  return median(record(simulation, 1, read));
}
