// Many elastic balls in a closed box, which should keep every ball and all their energy.

import { mean } from "../measure/statistics.js";
import { fullBodies } from "../scenes/bodies.js";
import {
  anyHeading,
  box,
  circle,
  ELASTIC,
  G,
  isInside,
  line,
  scene,
  seeded,
  WEIGHTLESS,
} from "../scenes/parts.js";
import { percent } from "../sections/table.js";
import { finalReading, run } from "./readings.js";

/** @import { Simulation, State } from "../engines/index.js" */
/** @import { Size, Uniform } from "../scenes/parts.js" */
/** @import { Case } from "./index.js" */

/**
 * One ball near the centre of each cell of a grid.
 * @param {Size} size
 * @param {[number, number]} cells Columns and rows.
 * @param {number} radius
 * @param {(uniform: Uniform) => number} speed
 */
function scatter({ width, height }, [columns, rows], radius, speed) {
  const uniform = seeded(5);
  return Array.from({ length: columns * rows }, (_, index) => {
    const x = (((index % columns) + 0.5) * width) / columns + uniform(-5, 5);
    const y = ((Math.floor(index / columns) + 0.5) * height) / rows + uniform(-5, 5);
    return circle(x, y, radius, anyHeading(speed(uniform), uniform));
  });
}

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
 * @param {State[]} start The scene's bodies: four walls, then the balls.
 */
function ballsNow(simulation, start) {
  return start.map((_, index) => simulation.state(index)).slice(4);
}

/**
 * @param {State[]} balls
 * @param {Size} size
 */
function countEscaped(balls, size) {
  return balls.filter((ball) => !isInside(ball, size)).length;
}

/**
 * @param {number} gravity
 * @param {number} limit
 * @returns {Case}
 */
function gas(gravity, limit) {
  const size = { width: 600, height: 400 };
  const balls = scatter(size, [20, 10], 6, () => 200);
  const gasScene = scene([...box(size), ...balls], { gravity: [0, gravity], defaults: ELASTIC });
  const start = fullBodies(gasScene);
  return {
    scene: gasScene,
    limit,
    error(simulation) {
      const end = finalReading(simulation, 60, () => energy(ballsNow(simulation, start), gravity));
      const escaped = countEscaped(ballsNow(simulation, start), size) / balls.length;
      return Math.max(Math.abs(end / energy(start.slice(4), gravity) - 1), escaped);
    },
  };
}

/**
 * The error is the number of escapes, or if there are none, the share of energy gained or lost.
 * @returns {Case}
 */
function bullet() {
  const size = { width: 800, height: 600 };
  const lines = [
    line(0, 600, 800, 600),
    line(0, 0, 800, 0),
    line(0, 0, 0, 600),
    line(800, 0, 800, 600),
  ];
  const balls = scatter(size, [25, 20], 2, (uniform) => uniform(0, 50000));
  const bulletScene = scene([...lines, ...balls], { gravity: WEIGHTLESS, defaults: ELASTIC });
  const start = fullBodies(bulletScene);
  return {
    scene: bulletScene,
    limit: 0.01,
    format: (error) => (error >= 1 ? `${error} escape` : `none escape, ${percent(error)}`),
    error(simulation) {
      run(simulation, 1);
      const end = ballsNow(simulation, start);
      const drift = Math.abs(energy(end, 0) / energy(start.slice(4), 0) - 1);
      return countEscaped(end, size) || Math.min(drift, 0.999);
    },
  };
}

/** @type {Record<string, Case>} */
export const gasCases = { gas: gas(0, 0.001), "gas-gravity": gas(G, 0.005), bullet: bullet() };
