// How far Korokoro's accuracy reaches: far from the origin, where 32-bit coordinates grow coarse,
// and for small bodies, which gravity moves by much of their own size in a step.

import { contactCases } from "../cases/contacts.js";
import { errorOf, marked, textbookCases } from "../cases/index.js";
import { run } from "../cases/readings.js";
import { loadEngine } from "../engines/index.js";
import { innerRadius, overlaps } from "../measure/overlap.js";
import { mean } from "../measure/statistics.js";
import { fullBodies } from "../scenes/bodies.js";
import { G } from "../scenes/parts.js";
import { pile } from "../scenes/speed.js";
import { figure, printTable } from "./table.js";

/** @import { Case } from "../cases/index.js" */
/** @import { Simulate } from "../engines/index.js" */
/** @import { Options } from "../main.js" */

/** Coordinates, in radii of the case's smallest body. */
const DISTANCES = [1e2, 1e3, 1e4, 1e5, 1e6];
/** In pixels under 980 px/s², which is also centimetres on Earth. */
const RADII = [20, 10, 5, 2, 1, 0.5, 0.1];
/** These only repeat others, or are slow. */
const LEFT_OUT = ["scale-small", "scale-large", "pi-blocks-10000", "bullet"];

/**
 * Runs scenes with every x and y increased by `offset`, and takes it off the readings again.
 * @param {Simulate} simulate
 * @param {number} offset
 * @returns {Simulate}
 */
function shifted(simulate, offset) {
  /** @type {<T extends {x: number, y: number}>(point: T, by: number) => T} */
  const move = (point, by) => ({ ...point, x: point.x + by, y: point.y + by });
  return (scene, scale) => {
    const bodies = scene.bodies.map((body) => {
      if (body.shape === "line") throw new Error("lines cannot be shifted");
      return move(body, offset);
    });
    const joints = (scene.joints ?? []).map((joint) => {
      const [x, y] = joint.anchorB;
      return { ...joint, anchorB: /** @type {[number, number]} */ ([x + offset, y + offset]) };
    });
    const simulation = simulate({ ...scene, bodies, joints }, scale);
    return { ...simulation, state: (index) => move(simulation.state(index), -offset) };
  };
}

/**
 * The mean overlap of a heap of balls 50 deep, after ten seconds. Stronger gravity stands in for
 * smaller balls, since only the ratio matters.
 * @param {number} radius
 * @returns {Case}
 */
function heap(radius) {
  const scene = pile(1000, { width: 208, height: 1000 }, { gravity: [0, (G * 5) / radius] });
  return {
    scene,
    limit: 0.03,
    error(simulation) {
      run(simulation, 10);
      const states = scene.bodies.map((_, index) => simulation.state(index));
      return mean(overlaps(fullBodies(scene), states));
    },
  };
}

/** @param {Options} options */
export async function ranges(options) {
  if (!options.engines.includes("korokoro")) return;
  const simulate = await loadEngine("korokoro");

  const byDistance = Object.entries(textbookCases)
    .filter(([name]) => options.wants(name) && !LEFT_OUT.includes(name))
    .map(([name, textbookCase]) => {
      const radius = Math.min(...fullBodies(textbookCase.scene).map(innerRadius));
      const errors = DISTANCES.map((radii) =>
        errorOf(textbookCase, shifted(simulate, radii * radius)),
      );
      return [name, ...errors.map((error) => marked(textbookCase, error))];
    });
  const distances = DISTANCES.map((radii) => figure(radii, " r"));
  printTable("Error when moved away from the origin", ["Case", ...distances], byDistance);

  /** @type {Record<string, Case>[]} */
  const sized = RADII.map((radius) => ({ ...contactCases(radius), heap: heap(radius) }));
  const bySize = Object.keys(sized[0])
    .filter(options.wants)
    .map((name) => [
      name,
      ...sized.map((cases) => marked(cases[name], errorOf(cases[name], simulate))),
    ]);
  const sizes = RADII.map((radius) => `r = ${radius} (g/r = ${figure(G / radius)})`);
  printTable("Error as bodies shrink, under g = 980", ["Case", ...sizes], bySize);
}
