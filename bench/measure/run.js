// Times one scene on one engine and prints the figures as JSON: `node run.js <engine> <scene>`.
// Each run has its own process, so that none pays for another's garbage or memory.

import { loadEngine } from "../engines/index.js";
import { fullBodies, hinges } from "../scenes/bodies.js";
import { isInside } from "../scenes/parts.js";
import { speedScenes } from "../scenes/speed.js";
import { gaps } from "./gap.js";
import { overlaps } from "./overlap.js";
import { largest, mean, median, quantile } from "./statistics.js";

/** @import { Simulate, State } from "../engines/index.js" */
/** @import { FullBody } from "../scenes/bodies.js" */
/** @import { Scene, Size } from "../scenes/parts.js" */
/** @import { SpeedScene } from "../scenes/speed.js" */

/** @typedef {ReturnType<typeof measure>} Figures */

/** Poses are sampled this many steps apart, over the second half of a run. */
const SAMPLE_EVERY = 30;
const WARM_UP_MS = 1000;
/** Box2D's fastest scale: at 100 it is up to twice as slow. */
const PIXELS_PER_METRE = 10;

/**
 * The process's CPU time in milliseconds, which a busy machine disturbs less than a wall clock.
 * @param {() => unknown} work
 */
function cpuTime(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Reading the clock takes microseconds, which matters beside a step of 50 bodies. */
const clockCost = median(Array.from({ length: 2000 }, () => cpuTime(() => {})));

/** @param {() => unknown} work */
function time(work) {
  return Math.max(cpuTime(work) - clockCost, 0);
}

/** The bytes held outside the JavaScript heap. Wasm memory never shrinks, so this is its peak. */
function externalMemory() {
  // The second collection waits for the first to release its buffers.
  globalThis.gc?.();
  globalThis.gc?.();
  return process.memoryUsage().external;
}

/**
 * Plays the scene for a while, and a small one several times over, so that compiling the engine's
 * code is not counted as stepping.
 * @param {Simulate} simulate
 * @param {Scene} scene
 * @param {number} steps
 * @param {NonNullable<SpeedScene["turns"]>} turns
 */
function warmUp(simulate, scene, steps, turns) {
  for (let spent = 0; spent < WARM_UP_MS; ) {
    const simulation = simulate(scene, PIXELS_PER_METRE);
    for (let step = 1; step <= steps && spent < WARM_UP_MS; step++) {
      spent += cpuTime(simulation.step);
      if (step in turns) simulation.setGravity(turns[step]);
    }
    simulation.free();
  }
}

/**
 * How the bodies that began inside the box ended up.
 * @param {FullBody[]} bodies
 * @param {State[]} states
 * @param {Size} [box]
 */
function outcome(bodies, states, box) {
  const kept = (/** @type {{x: number, y: number}} */ point) => !box || isInside(point, box);
  const journeys = bodies
    .map((start, index) => ({ start, end: states[index] }))
    .filter(({ start }) => !start.fixed && kept(start));
  const inside = journeys.filter(({ end }) => kept(end));
  return {
    bodies: journeys.length,
    escaped: journeys.length - inside.length,
    endRms: Math.sqrt(mean(inside.map(({ end }) => end.vx ** 2 + end.vy ** 2))),
    maxShift: largest(
      journeys.map(({ start, end }) => Math.hypot(end.x - start.x, end.y - start.y)),
    ),
  };
}

/**
 * @param {Simulate} simulate
 * @param {SpeedScene} speedScene
 */
function measure(simulate, { build, steps = 600, settle = 0, turns = {} }) {
  const scene = build();
  const bodies = fullBodies(scene);
  const memoryBefore = externalMemory();
  warmUp(simulate, scene, steps, turns);
  const simulation = simulate(scene, PIXELS_PER_METRE);
  for (let step = 0; step < settle; step++) simulation.step();

  const times = [];
  const samples = [];
  for (let step = 1; step <= steps; step++) {
    times.push(time(simulation.step));
    if (step in turns) simulation.setGravity(turns[step]);
    if (step > steps / 2 && (steps - step) % SAMPLE_EVERY === 0) {
      samples.push(bodies.map((_, i) => simulation.state(i)));
    }
  }
  const memory = externalMemory() - memoryBefore;

  // A step comes before each reading, so that no engine can answer from a cache.
  const readingTime = (/** @type {() => unknown} */ read) =>
    median(
      Array.from({ length: 21 }, () => {
        simulation.step();
        return time(read);
      }),
    );
  const depths = samples.flatMap((states) => overlaps(bodies, states, hinges(scene)));
  const jointGaps = samples.flatMap((states) => gaps(bodies, states, hinges(scene)));
  const ending = outcome(bodies, samples[samples.length - 1], scene.view);
  return {
    mean: mean(times),
    p99: quantile(times, 0.99),
    readEach: readingTime(simulation.readEach),
    readAll: simulation.readAll ? readingTime(simulation.readAll) : Number.NaN,
    memory,
    meanOverlap: mean(depths),
    maxOverlap: largest(depths),
    overlapsPerBody: depths.length / samples.length / ending.bodies,
    meanGap: mean(jointGaps),
    joints: hinges(scene).length,
    ...ending,
  };
}

const [engine, scene] = process.argv.slice(2);
console.log(JSON.stringify(measure(await loadEngine(engine), speedScenes[scene])));
