// Weightless collisions, whose outcomes follow from momentum and restitution.

import { circle, DEGREE, ELASTIC, rect, scene, WEIGHTLESS } from "../scenes/parts.js";
import { figure } from "../sections/table.js";
import { run } from "./readings.js";

/** @import { Body } from "../scenes/parts.js" */
/** @import { Case } from "./index.js" */

/** @param {Body[]} bodies */
function weightless(bodies, defaults = ELASTIC) {
  return scene(bodies, { gravity: WEIGHTLESS, defaults });
}

/**
 * A case that is judged by the velocities of its first bodies, which should lie along x.
 * @param {Case["scene"]} scene
 * @param {number} seconds
 * @param {number[]} answers
 * @param {number} speed What the error is a share of.
 * @returns {Case}
 */
function endsAt(scene, seconds, answers, speed) {
  return {
    scene,
    limit: 0.001,
    error(simulation) {
      run(simulation, seconds);
      const errors = answers.map((answer, index) => {
        const { vx, vy } = simulation.state(index);
        return Math.hypot(vx - answer, vy);
      });
      return Math.max(...errors) / speed;
    },
  };
}

/**
 * Galperin's blocks: the count of impacts spells out the digits of π.
 * @param {number} ratio Of the two masses.
 */
function piBlocks(ratio) {
  let [light, heavy] = [0, -100];
  while (light > heavy) {
    const common = (light + ratio * heavy) / (1 + ratio);
    // The blocks meet, and then the wall turns the light one back if it is heading that way.
    [light, heavy] = [Math.abs(2 * common - light), 2 * common - heavy];
  }
  const blocks = weightless([
    rect(170, 300, 40, 40, { mass: 100 }),
    rect(331, 300, 80, 80, { mass: 100 * ratio, vx: -100 }),
    rect(-50, 300, 100, 600, { fixed: true }),
  ]);
  return endsAt(blocks, 20, [light, heavy], 100);
}

const headOn = weightless(
  [circle(200, 300, 20, { mass: 1000, vx: 400 }), circle(443, 300, 20, { mass: 3000, vx: -100 })],
  { restitution: 0.5, friction: 0 },
);

const cradle = weightless([
  circle(158, 300, 20, { vx: 300 }),
  ...[300, 340, 380, 420, 460].map((x) => circle(x, 300, 20)),
]);

/** @type {Record<string, Case>} */
export const impactCases = {
  "head-on": endsAt(headOn, 2, [-162.5, 87.5], 500),
  "cut-shot": {
    scene: weightless([circle(190, 286, 14, { vx: 1500 }), circle(500, 300, 14)]),
    limit: 0.1,
    format: (degrees) => figure(degrees, "°"),
    error(simulation) {
      run(simulation, 0.5);
      const { vx, vy } = simulation.state(1);
      return Math.hypot(vx, vy) < 15 ? 90 : Math.atan2(vy, vx) / DEGREE - 30;
    },
  },
  cradle: endsAt(cradle, 2, [0, 0, 0, 0, 0, 300], 300),
  "pi-blocks-100": piBlocks(100),
  "pi-blocks-10000": piBlocks(10000),
};
