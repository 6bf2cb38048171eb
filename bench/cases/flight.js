// Free flight, and bouncing on a floor.

import { circle, G, rect, scene } from "../scenes/parts.js";
import { finalReading, record, run } from "./readings.js";

/** @import { State } from "../engines/index.js" */
/** @import { Case } from "./index.js" */

/**
 * A ball 400 above a floor, with every length and gravity multiplied by `scale`.
 * @param {number} restitution
 * @param {number} scale
 */
function drop(restitution, scale) {
  const ball = circle(400 * scale, 180 * scale, 20 * scale);
  const floor = rect(400 * scale, 650 * scale, 800 * scale, 100 * scale, { fixed: true });
  return scene([ball, floor], { gravity: [0, G * scale], defaults: { restitution, friction: 0 } });
}

/**
 * The height that the ball's energy would take it to, in unscaled pixels.
 * @param {State} ball
 * @param {number} scale
 */
function apex({ y, vy }, scale) {
  return 580 - (y - vy ** 2 / (2 * G * scale)) / scale;
}

/**
 * Each apex is e² times as high as the one before.
 * @param {number} scale
 * @returns {Case}
 */
function bounce(scale) {
  return {
    scene: drop(0.8, scale),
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
    scene: scene([circle(100, 500, 10, { vx: 300, vy: -400 })]),
    limit: 0.001,
    error(simulation) {
      run(simulation, 2);
      const { x, y } = simulation.state(0);
      const fallen = (G * 2 ** 2) / 2;
      return Math.hypot(x - (100 + 300 * 2), y - (500 - 400 * 2 + fallen)) / fallen;
    },
  },
  bounce: bounce(1),
  "elastic-bounce": {
    scene: drop(1, 1),
    limit: 0.001,
    error(simulation) {
      const height = finalReading(simulation, 60, () => apex(simulation.state(0), 1));
      return simulation.state(0).y > 700 ? 1 : height / 400 - 1;
    },
  },
  "scale-small": { ...bounce(0.01), pixelsPerMetre: 1 },
  "scale-large": { ...bounce(100), pixelsPerMetre: 1 },
};
