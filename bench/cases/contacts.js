// Lasting contact: friction on a slope, and weight on a floor.

import { largest } from "../measure/statistics.js";
import { circle, DEGREE, G, rect, scene } from "../scenes/parts.js";
import { record, run } from "./readings.js";

/** @import { Simulation } from "../engines/index.js" */
/** @import { Case } from "./index.js" */

const FLOOR = rect(400, 650, 800, 100, { fixed: true });

/**
 * A body 40 across, at rest at the point (100, 100) of a slope that falls to the right.
 * @param {"disc" | "square"} shape
 * @param {number} degrees
 * @param {number} friction
 */
function slope(shape, degrees, friction) {
  const angle = degrees * DEGREE;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const ramp = rect(100 + 700 * cos - 50 * sin, 100 + 700 * sin + 50 * cos, 2000, 100, {
    angle,
    fixed: true,
  });
  const [x, y] = [100 + 20 * sin, 100 - 20 * cos];
  const rider = shape === "disc" ? circle(x, y, 20) : rect(x, y, 40, 40, { angle });
  return {
    scene: scene([rider, ramp], { defaults: { friction } }),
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

const gentle = slope("square", 20, 0.4);
const tower = Array.from({ length: 10 }, (_, i) => ({ x: i % 2 ? 401 : 399, y: 580 - 40 * i }));

/** @type {Record<string, Case>} */
export const contactCases = {
  rolling: accelerates(slope("disc", 20, 0.4), (2 / 3) * G * Math.sin(20 * DEGREE)),
  sliding: accelerates(
    slope("square", 30, 0.3),
    G * (Math.sin(30 * DEGREE) - 0.3 * Math.cos(30 * DEGREE)),
  ),
  sticking: {
    scene: gentle.scene,
    limit: 0.001,
    error: (simulation) => gentle.distanceAfter(simulation, 10) / 40,
  },
  heavy: {
    scene: scene([
      circle(400, 580, 20, { mass: 100 }),
      circle(400, 540, 20, { mass: 100000 }),
      FLOOR,
      ...[354, 446].map((x) => rect(x, 450, 50, 300, { fixed: true })),
    ]),
    limit: 0.15,
    error(simulation) {
      run(simulation, 1);
      const depths = record(simulation, 4, () => {
        const [light, heavy] = [simulation.state(0), simulation.state(1)];
        const distance = Math.hypot(light.x - heavy.x, light.y - heavy.y);
        return Math.max(40 - (heavy.y > light.y ? -distance : distance), light.y - 580);
      });
      return largest(depths) / 20;
    },
  },
  stack: {
    scene: scene([...tower.map(({ x, y }) => rect(x, y, 40, 40)), FLOOR]),
    limit: 0.005,
    error(simulation) {
      const squares = () => tower.map((_, index) => simulation.state(index));
      const furthestFrom = (/** @type {typeof tower} */ places) =>
        largest(squares().map(({ x, y }, i) => Math.hypot(x - places[i].x, y - places[i].y)));
      run(simulation, 2);
      const settled = squares();
      const drift = largest(record(simulation, 28, () => furthestFrom(settled)));
      const fall = furthestFrom(tower);
      return (fall >= 40 ? fall : drift) / 40;
    },
  },
};
