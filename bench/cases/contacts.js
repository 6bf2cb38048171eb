// Lasting contact: friction on a slope, and weight on a floor.

import { largest } from "../measure/statistics.js";
import { fullBodies } from "../scenes/bodies.js";
import { DEGREE, G } from "../scenes/parts.js";
import { textbook } from "../scenes/textbook.js";
import { record, run } from "./readings.js";

/** @import { Simulation } from "../engines/index.js" */
/** @import { Case } from "./index.js" */

/** The y of the ground's top. */
const FLOOR = 500;

/**
 * A body at rest on a slope that falls to the right.
 * @param {string} name
 * @param {number} radius
 */
function slope(name, radius) {
  const scene = textbook(name, radius);
  const [{ x, y }, { angle }] = fullBodies(scene);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return {
    scene,
    /**
     * Runs on for a time, and gives the rider's distance down the slope.
     * @param {Simulation} simulation
     * @param {number} seconds
     */
    distanceAfter(simulation, seconds) {
      run(simulation, seconds);
      const now = simulation.state(0);
      return (now.x - x) * cos + (now.y - y) * sin;
    },
  };
}

/**
 * The acceleration is the second difference of the distances at 0.5, 1.25 and 2 s.
 * @param {ReturnType<typeof slope>} experiment
 * @param {number} answer
 * @returns {Case}
 */
function accelerates({ scene, distanceAfter }, answer) {
  return {
    scene,
    limit: 0.001,
    error(simulation) {
      const [first, second, third] = [0.5, 0.75, 0.75].map((t) => distanceAfter(simulation, t));
      return (third - 2 * second + first) / 0.75 ** 2 / answer - 1;
    },
  };
}

/**
 * @param {number} radius Half the square's side.
 * @returns {Case}
 */
function sticking(radius) {
  const { scene, distanceAfter } = slope("sticking", radius);
  return {
    scene,
    limit: 0.001,
    error: (simulation) => distanceAfter(simulation, 10) / (2 * radius),
  };
}

/**
 * A ball under one a thousand times as heavy, in a tube.
 * @param {number} radius
 * @returns {Case}
 */
function heavy(radius) {
  return {
    scene: textbook("heavy", radius),
    limit: 0.01,
    error(simulation) {
      run(simulation, 1);
      const depths = record(simulation, 4, () => {
        const [below, above] = [simulation.state(0), simulation.state(1)];
        const distance = Math.hypot(below.x - above.x, below.y - above.y);
        return Math.max(
          2 * radius - (above.y > below.y ? -distance : distance),
          below.y + radius - FLOOR,
        );
      });
      return largest(depths) / radius;
    },
  };
}

/**
 * Ten squares, each a little to one side of the last.
 * @param {number} side
 * @returns {Case}
 */
function stack(side) {
  const scene = textbook("stack", side / 2);
  const tower = fullBodies(scene).filter(({ fixed }) => !fixed);
  return {
    scene,
    limit: 0.005,
    error(simulation) {
      const squares = () => tower.map((_, index) => simulation.state(index));
      const furthestFrom = (/** @type {{x: number, y: number}[]} */ places) =>
        largest(squares().map(({ x, y }, i) => Math.hypot(x - places[i].x, y - places[i].y)));
      run(simulation, 2);
      const settled = squares();
      const drift = largest(record(simulation, 28, () => furthestFrom(settled)));
      const fall = furthestFrom(tower);
      return (fall >= side ? fall : drift) / side;
    },
  };
}

/**
 * @param {number} radius Of the discs, and half the side of the squares.
 * @returns {Record<string, Case>}
 */
export function contactCases(radius) {
  return {
    rolling: accelerates(slope("rolling", radius), (2 / 3) * G * Math.sin(20 * DEGREE)),
    sliding: accelerates(
      slope("sliding", radius),
      G * (Math.sin(30 * DEGREE) - 0.3 * Math.cos(30 * DEGREE)),
    ),
    sticking: sticking(radius),
    heavy: heavy(radius),
    stack: stack(2 * radius),
  };
}
