// A pendulum and a spring, which should keep their periods and their energy.

import { DEGREE, G, STEPS_PER_SECOND } from "../scenes/parts.js";
import { textbook } from "../scenes/textbook.js";
import { finalReading, record } from "./readings.js";

/** @import { Simulation, State } from "../engines/index.js" */
/** @import { Case } from "./index.js" */

/**
 * Runs for a time, and gives the moments at which the first body's x passed `centre`.
 * @param {Simulation} simulation
 * @param {number} seconds
 * @param {number} centre
 */
function crossings(simulation, seconds, centre) {
  const offsets = record(simulation, seconds, () => simulation.state(0).x - centre);
  return offsets.slice(1).flatMap((after, step) => {
    const before = offsets[step];
    return before > 0 === after > 0 ? [] : [(step + before / (before - after)) / STEPS_PER_SECOND];
  });
}

/**
 * @param {Case["scene"]} scene
 * @param {number} centre
 * @param {number} answer
 * @returns {Case}
 */
function hasPeriod(scene, centre, answer) {
  return {
    scene,
    limit: 0.001,
    error(simulation) {
      const times = crossings(simulation, 12, centre);
      return times.length < 5 ? 1 : (times[4] - times[0]) / 2 / answer - 1;
    },
  };
}

/**
 * @param {Case["scene"]} scene
 * @param {number} centre
 * @param {number} seconds
 * @param {(bob: State) => number} conserved
 * @returns {Case}
 */
function keeps(scene, centre, seconds, conserved) {
  return {
    scene,
    limit: 0.005,
    error(simulation) {
      const start = conserved(simulation.state(0));
      if (crossings(simulation, 4, centre).length === 0) return 1;
      return (
        finalReading(simulation, seconds - 4, () => conserved(simulation.state(0))) / start - 1
      );
    },
  };
}

/**
 * The arithmetic-geometric mean, by which a wide swing lengthens a pendulum's period.
 * @param {number} a
 * @param {number} b
 * @returns {number}
 */
function agm(a, b) {
  return Math.abs(a - b) < 1e-12 ? a : agm((a + b) / 2, Math.sqrt(a * b));
}

/** Korokoro would find the rod's length by itself, but the other engines' adapters need it. */
const pendulum = {
  ...textbook("pendulum"),
  joints: textbook("pendulum").joints?.map((rod) => ({ ...rod, length: 200 })),
};
const PERIOD = (2 * Math.PI * Math.sqrt(200 / G)) / agm(1, Math.cos(30 * DEGREE));

const spring = textbook("spring");
const OMEGA = Math.sqrt(400 / 10);

/** @type {Record<string, Case>} */
export const jointCases = {
  "pendulum-period": hasPeriod(pendulum, 400, PERIOD),
  "pendulum-energy": keeps(
    pendulum,
    400,
    60,
    ({ y, vx, vy }) => (vx ** 2 + vy ** 2) / 2 + G * (300 - y),
  ),
  "spring-period": hasPeriod(spring, 600, (2 * Math.PI) / OMEGA),
  "spring-amplitude": keeps(spring, 600, 30, ({ x, vx }) => Math.hypot(x - 600, vx / OMEGA)),
};
