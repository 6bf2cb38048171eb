// Free flight, and bouncing on a floor.

import { G } from "../scenes/parts.js";
import { textbook } from "../scenes/textbook.js";
import { finalReading, record, run } from "./readings.js";

/** @import { State } from "../engines/index.js" */
/** @import { Case } from "./index.js" */

/**
 * The height that the ball's energy would take it to, in unscaled pixels.
 * @param {State} ball
 * @param {number} scale
 */
function apex({ y, vy }, scale) {
  return 480 - (y - vy ** 2 / (2 * G * scale)) / scale;
}

/**
 * Each apex is e² times as high as the one before.
 * @param {string} name
 * @param {number} scale Of every length, and of gravity.
 * @returns {Case}
 */
function bounce(name, scale) {
  return {
    scene: textbook(name),
    limit: 0.001,
    error(simulation) {
      const states = record(simulation, 8, () => simulation.state(0));
      const tops = states.filter(({ vy }, step) => vy >= 0 && states[step - 1]?.vy < 0);
      if (tops.length < 4) return 1;
      const heights = [400, ...tops.map((ball) => apex(ball, scale))];
      return Math.max(...[1, 2, 3, 4].map((k) => Math.abs(heights[k] / heights[k - 1] / 0.64 - 1)));
    },
  };
}

/** @type {Record<string, Case>} */
export const flightCases = {
  projectile: {
    scene: textbook("projectile"),
    limit: 0.001,
    error(simulation) {
      run(simulation, 2);
      const { x, y } = simulation.state(0);
      const fallen = (G * 2 ** 2) / 2;
      return Math.hypot(x - (100 + 300 * 2), y - (500 - 400 * 2 + fallen)) / fallen;
    },
  },
  bounce: bounce("bounce", 1),
  "elastic-bounce": {
    scene: textbook("elastic-bounce"),
    limit: 0.001,
    error(simulation) {
      const height = finalReading(simulation, 60, () => apex(simulation.state(0), 1));
      return simulation.state(0).y > 600 ? 1 : height / 400 - 1;
    },
  },
  "scale-small": { ...bounce("scale-small", 0.01), pixelsPerMetre: 1 },
  "scale-large": { ...bounce("scale-large", 100), pixelsPerMetre: 1 },
};
