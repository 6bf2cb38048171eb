// One run of a lab, as a student would make it: set the sliders, press play, and read the numbers.

import { World } from "../../pkg/korokoro.js";
import { histogramDistance, histogramGaps, lineGaps } from "./curves.js";
import { pairsOf, seriesOf } from "./pairs.js";

/** @import { Setting } from "./files.js" */
/** @import { Pair } from "./pairs.js" */

/** Curves are compared for this many seconds, or to the end of their time axis. */
const CURVE_TIME = 10;
/** How often, in seconds, bodies are looked for outside the view. */
const LOOK_EVERY = 0.1;
/** A body may reach past the view's edge by this share of its width, as one that rests on it does. */
const MARGIN = 0.005;

/**
 * @typedef {object} Run
 * @property {{time: number, measured: number, theory: number}[][]} values Each pair's readings.
 * @property {{size: number, gaps: {time: number, gap: number}[]}[]} curves For each pair, the
 *   greatest size of its theory and the gaps from it.
 * @property {string[]} faults Warnings, and bodies that left the view.
 */

/**
 * The pairs of curves of all a scene's graphs.
 * @param {any} scene
 * @returns {(Pair & {graph: any})[]}
 */
export function curvesOf(scene) {
  return scene.graphs.flatMap((/** @type {any} */ graph) =>
    pairsOf(seriesOf(graph.y)).map((pair) => ({ ...pair, graph })),
  );
}

/**
 * @param {any} scene
 * @param {Setting} setting
 * @param {number[]} times When the values are read, in rising order.
 * @returns {Run}
 */
export function runLab(scene, setting, times) {
  const world = new World(scene);
  Object.assign(world.parameters, setting);
  world.reset();

  /** @type {Set<string>} */
  const faults = new Set();
  world.on("warning", ({ message }) => faults.add(message));
  world.on("leave", ({ body }) => faults.add(`${body.name} left the bounds`));

  const pairs = pairsOf(seriesOf(scene.values));
  const values = pairs.map(() => /** @type {Run["values"][number]} */ ([]));
  const recorders = curvesOf(scene).map((curve) =>
    curve.graph.type === "histogram" ? recordHistogram(world, curve) : recordLine(world, curve),
  );
  const look = Math.ceil(LOOK_EVERY / world.timeStep);
  let step = 0;
  for (const time of times) {
    for (; step * world.timeStep < time; step++) {
      for (const recorder of recorders) recorder.read();
      if (step % look === 0) {
        for (const body of strays(world)) faults.add(`${body.name ?? "a body"} left the view`);
      }
      world.step();
    }
    for (const [index, { measured, theory }] of pairs.entries()) {
      const reading = { measured: world.measure(measured.of), theory: world.measure(theory.of) };
      values[index].push({ time, ...reading });
    }
  }
  const curves = recorders.map((recorder) => recorder.result());
  world.free();
  return { values, curves, faults: [...faults] };
}

/**
 * @param {World} world
 * @param {Pair & {graph: any}} curve
 */
function recordLine(world, { measured, theory, graph }) {
  const overTime = (seriesOf(graph.x)[0]?.of ?? "t") === "t";
  const end = Math.min(CURVE_TIME, world.measure(String((overTime && graph.xMax) || CURVE_TIME)));
  /** @type {number[][]} */
  const [read, predicted] = [[], []];
  return {
    read() {
      if (world.time > end) return;
      read.push(world.measure(measured.of));
      predicted.push(world.measure(theory.of));
    },
    result: () => ({
      size: predicted.reduce((most, value) => Math.max(most, Math.abs(value) || 0), 0),
      gaps: lineGaps(read, predicted).map(({ step, gap }) => ({
        time: step * world.timeStep,
        gap,
      })),
    }),
  };
}

/**
 * Takes the bodies once a second, after they have had `CURVE_TIME` to mix.
 * @param {World} world
 * @param {Pair & {graph: any}} curve
 */
function recordHistogram(world, curve) {
  const [from, to] = [curve.graph.xMin, curve.graph.xMax].map((end) => world.measure(String(end)));
  /** @type {number[][]} */
  const moments = [];
  return {
    read() {
      if (world.time >= CURVE_TIME + moments.length)
        moments.push(histogramGaps(world, curve, from, to));
    },
    result: () => ({ size: 1, gaps: [{ time: world.time, gap: histogramDistance(moments) }] }),
  };
}

/**
 * The moving, visible bodies that reach outside the view.
 * @param {World} world
 */
function strays(world) {
  const { x = 0, y = 0, width, height } = world.view;
  const [margin, far] = [MARGIN * width, 1000 * width];
  const outside = [
    { x: x - margin - far, y: y - far, width: far, height: 2 * far },
    { x: x + width + margin, y: y - far, width: far, height: 2 * far },
    { x: x - far, y: y - margin - far, width: 2 * far, height: far },
    { x: x - far, y: y + height + margin, width: 2 * far, height: far },
  ];
  return outside
    .flatMap((area) => world.bodiesIn(area))
    .filter((body) => !body.fixed && body.visible);
}
