// Weightless collisions, whose outcomes follow from momentum and restitution.

import { DEGREE } from "../scenes/parts.js";
import { textbook } from "../scenes/textbook.js";
import { figure } from "../sections/table.js";
import { run } from "./readings.js";

/** @import { Case } from "./index.js" */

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
  return endsAt(textbook(`pi-blocks-${ratio}`), 20, [light, heavy], 100);
}

/** @type {Record<string, Case>} */
export const impactCases = {
  "head-on": endsAt(textbook("head-on"), 2, [-162.5, 87.5], 500),
  "cut-shot": {
    scene: textbook("cut-shot"),
    limit: 0.1,
    format: (degrees) => figure(degrees, "°"),
    error(simulation) {
      run(simulation, 0.5);
      const { vx, vy } = simulation.state(1);
      return Math.hypot(vx, vy) < 15 ? 90 : Math.atan2(vy, vx) / DEGREE - 30;
    },
  },
  cradle: endsAt(textbook("cradle"), 2, [0, 0, 0, 0, 0, 300], 300),
  "pi-blocks-100": piBlocks(100),
  "pi-blocks-10000": piBlocks(10000),
};
