// Many elastic balls in a closed box, which should keep every ball and all their energy.

import { mean } from "../measure/statistics.js";
import { fullBodies } from "../scenes/bodies.js";
import { isInside } from "../scenes/parts.js";
import { textbook } from "../scenes/textbook.js";
import { percent } from "../sections/table.js";
import { finalReading, run } from "./readings.js";

/** @import { Simulation, State } from "../engines/index.js" */
/** @import { Size } from "../scenes/parts.js" */
/** @import { Case } from "./index.js" */

/**
 * The balls' mean energy per unit mass.
 * @param {State[]} balls
 * @param {number} gravity
 */
function energy(balls, gravity) {
  return mean(balls.map(({ y, vx, vy }) => (vx ** 2 + vy ** 2) / 2 + gravity * (394 - y)));
}

/**
 * @param {Simulation} simulation
 * @param {State[]} start The scene's bodies: the balls, then four walls.
 */
function ballsNow(simulation, start) {
  return start.map((_, index) => simulation.state(index)).slice(0, -4);
}

/**
 * @param {State[]} balls
 * @param {Size} size
 */
function countEscaped(balls, size) {
  return balls.filter((ball) => !isInside(ball, size)).length;
}

/**
 * @param {string} name
 * @param {number} limit
 * @returns {Case}
 */
function gas(name, limit) {
  const size = { width: 600, height: 400 };
  const gasScene = textbook(name);
  const [, gravity] = gasScene.gravity;
  const start = fullBodies(gasScene);
  return {
    scene: gasScene,
    limit,
    error(simulation) {
      const end = finalReading(simulation, 60, () => energy(ballsNow(simulation, start), gravity));
      const escaped = countEscaped(ballsNow(simulation, start), size) / (start.length - 4);
      return Math.max(Math.abs(end / energy(start.slice(0, -4), gravity) - 1), escaped);
    },
  };
}

/**
 * The error is the number of escapes, or if there are none, the share of energy gained or lost.
 * @returns {Case}
 */
function bullet() {
  const size = { width: 800, height: 600 };
  const bulletScene = textbook("bullet");
  const start = fullBodies(bulletScene);
  return {
    scene: bulletScene,
    limit: 0.01,
    format: (error) => (error >= 1 ? `${error} escape` : `none escape, ${percent(error)}`),
    error(simulation) {
      run(simulation, 1);
      const end = ballsNow(simulation, start);
      const drift = Math.abs(energy(end, 0) / energy(start.slice(0, -4), 0) - 1);
      return countEscaped(end, size) || Math.min(drift, 0.999);
    },
  };
}

/** @type {Record<string, Case>} */
export const gasCases = {
  gas: gas("gas", 0.001),
  "gas-gravity": gas("gas-gravity", 0.005),
  bullet: bullet(),
};
