// The scenes that are timed. `scripts/bench --json <name>` prints one as a scene file.

import { capsules, hills } from "./curved.js";
import {
  anyHeading,
  box,
  circle,
  ELASTIC,
  G,
  grid,
  line,
  RUBBLE,
  rect,
  scene,
  seeded,
  WEIGHTLESS,
} from "./parts.js";
import { drum, figure, net, ragdolls, smash, stirred } from "./restless.js";
import { textbook } from "./textbook.js";

/** @import { Body, Point, Scene, Size } from "./parts.js" */

/**
 * @typedef {object} SpeedScene
 * @property {() => Scene} build Its `view`, if it has one, is the inside of its box.
 * @property {string[]} [engines] The engines that it is about; by default, all.
 * @property {number} [steps] How many are timed; by default, 600.
 * @property {number} [settle] Steps taken before the clock starts.
 * @property {Record<number, Point>} [turns] The new gravity after so many steps.
 * @property {boolean} [stands] Whether its bodies should stay where they start.
 */

const ROOM = { width: 1200, height: 900 };

/**
 * Circles that fall into a heap.
 * @param {number} count
 * @param {Size} view
 * @param {Partial<Scene>} [settings]
 */
export function pile(count, view, settings) {
  const uniform = seeded(1);
  const place = grid(view, 13, 0.5, uniform);
  const balls = Array.from({ length: count }, (_, i) => circle(...place(i), uniform(4, 6)));
  return scene([...box(view), ...balls], { view, defaults: RUBBLE, ...settings });
}

/**
 * Weightless elastic circles at about 200 px/s.
 * @param {number} count
 * @param {Size} view
 * @param {Body[]} [extras]
 * @param {(place: Point) => boolean} [isFree] Which places of the grid to use.
 */
function gas(count, view, extras = [], isFree = () => true) {
  const uniform = seeded(2);
  const place = grid(view, 14, 3, uniform);
  const balls = [];
  for (let index = 0; balls.length < count; index++) {
    const point = place(index);
    if (isFree(point)) balls.push(circle(...point, 3, anyHeading(uniform(180, 220), uniform)));
  }
  const bodies = [...box(view), ...balls, ...extras];
  return scene(bodies, { view, gravity: WEIGHTLESS, defaults: ELASTIC });
}

/** The box is taller by the giant's area, which keeps the gas's count and density. */
function gasWithGiant() {
  const view = { width: 1200, height: 1140 };
  return gas(5000, view, [circle(600, 570, 300)], ([x, y]) => Math.hypot(x - 600, y - 570) > 304);
}

/** The lines lie between the rows and columns of the grid, so nothing starts in overlap. */
function gasWithLines() {
  const lines = Array.from({ length: 2000 }, (_, index) => {
    const cell = Math.floor(2.5 * index);
    const [x, y] = [14 * ((cell % 83) + 1), 14 * (Math.floor(cell / 83) + 1)];
    return index % 2 ? line(x - 4, y, x + 4, y) : line(x, y - 4, x, y + 4);
  });
  return gas(5000, ROOM, lines);
}

/**
 * Circles, rectangles and regular polygons in turn.
 * @param {Partial<Body>} [material]
 */
function mixed(material) {
  const uniform = seeded(4);
  const place = grid(ROOM, 21, 0.5, uniform);
  /** @type {Body[]} */
  const bodies = Array.from({ length: 2000 }, (_, index) => {
    const [x, y] = place(index);
    if (index % 3 === 0) return circle(x, y, uniform(6, 9));
    const angle = uniform(0, Math.PI);
    if (index % 3 === 1) return rect(x, y, uniform(9, 14), uniform(9, 14), { angle });
    const sides = [3, 5, 6, 7][Math.floor(uniform(0, 4))];
    const radius = uniform(7, 10);
    /** @type {Point[]} */
    const points = Array.from({ length: sides }, (_, corner) => {
      const turn = (2 * Math.PI * corner) / sides;
      return [radius * Math.cos(turn), radius * Math.sin(turn)];
    });
    return { shape: "polygon", x, y, angle, points };
  });
  return scene([...box(ROOM), ...bodies], { view: ROOM, defaults: { ...RUBBLE, ...material } });
}

/** A disc of stars that each attract all the others, on about the orbits that this gives them. */
function galaxy() {
  const [count, radius, gravitation] = [1000, 500, 20000];
  const uniform = seeded(9);
  const stars = Array.from({ length: count }, (_, index) => {
    const share = (index + 0.5) / count;
    const [distance, angle] = [radius * Math.sqrt(share), 2.39996 * index];
    const speed = Math.sqrt((gravitation * count * share) / distance) * uniform(0.9, 1.1);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return circle(distance * cos, distance * sin, 2, {
      mass: 1,
      vx: -speed * sin,
      vy: speed * cos,
    });
  });
  return scene(stars, { gravity: WEIGHTLESS, gravitation });
}

/** Each ball is on a driven, damped, nonlinear spring about its own place, written as a formula. */
function live() {
  const uniform = seeded(11);
  const place = grid(ROOM, 30, 0, uniform);
  const balls = Array.from({ length: 1000 }, (_, index) => {
    const [x, y] = place(index);
    /** @type {(axis: string, home: number) => `=${string}`} */
    const law = (axis, home) =>
      `=-k*(${axis} - ${home}) - 0.1*(${axis} - ${home})^3 - 0.5*v${axis} + F*sin(3*t + ${index})`;
    const start = { mass: 1, ...anyHeading(uniform(10, 30), uniform) };
    return circle(x, y, 4, { ...start, force: [law("x", x), law("y", y)] });
  });
  return scene(balls, { gravity: WEIGHTLESS, parameters: { k: 20, F: 40 } });
}

function bornTogether() {
  const balls = Array.from({ length: 5000 }, () => circle(600, 450, 5));
  return scene(balls, { gravity: WEIGHTLESS, defaults: { friction: 0 } });
}

/** @type {Record<number, Point>} */
const QUARTER_TURNS = { 120: [-G, 0], 240: [0, -G], 360: [G, 0], 480: [0, G] };
const ALONE = ["korokoro"];
const BESIDE_BASELINE = ["korokoro", "box2d"];

/** @type {Record<string, SpeedScene>} */
export const speedScenes = {
  "pile-5k": { build: () => pile(5000, ROOM) },
  "galaxy-1k": { build: galaxy, engines: ALONE },
  "live-1k": { build: live, engines: ALONE },
  "tumble-5k": { build: () => pile(5000, ROOM), turns: QUARTER_TURNS },
  "pile-20k": { build: () => pile(20000, { width: 2400, height: 1800 }), engines: BESIDE_BASELINE },
  "pyramid-40": { build: () => ({ ...textbook("pyramid"), view: ROOM }), stands: true },
  "mixed-2k": { build: mixed },
  // From a restitution of 0.5 up, bodies in flight always meet by an impact. Only the landing is timed.
  "mixed-2k-e49": { build: () => mixed({ restitution: 0.49 }), steps: 180, engines: ALONE },
  "mixed-2k-e50": { build: () => mixed({ restitution: 0.5 }), steps: 180, engines: ALONE },
  "tiny-50": { build: () => pile(50, { width: 120, height: 117 }) },
  "pile-5k-bouncy": {
    build: () => pile(5000, ROOM, { defaults: { ...RUBBLE, restitution: 0.8 } }),
    engines: BESIDE_BASELINE,
  },
  "gas-5k-gravity": {
    build: () => ({ ...gas(5000, ROOM), gravity: [0, G] }),
    engines: BESIDE_BASELINE,
  },
  "net-2500": { build: net, steps: 300 },
  "ragdolls-150": { build: ragdolls, steps: 400, engines: BESIDE_BASELINE },
  "figure-30": { build: figure, turns: QUARTER_TURNS, engines: BESIDE_BASELINE },
  "drum-2k": { build: drum, engines: BESIDE_BASELINE },
  "stirred-3k": { build: stirred, engines: BESIDE_BASELINE },
  "smash-4k": { build: smash, steps: 300, engines: BESIDE_BASELINE },
  "capsules-2k": { build: capsules, engines: BESIDE_BASELINE },
  "hills-2k-points": { build: () => hills(2000), engines: ALONE },
  "hills-20k-points": { build: () => hills(20000), engines: ALONE },
  // A machine's speed drifts, so this runs just before the scenes that are held against it.
  "gas-5k": { build: () => gas(5000, ROOM) },
  "gas-50k": { build: () => gas(50000, { width: 3795, height: 2846 }), engines: ALONE },
  "gas-5k-stray": { build: () => gas(5000, ROOM, [circle(1e6, 1e6, 3)]), engines: ALONE },
  "gas-5k-giant": { build: gasWithGiant, engines: ALONE },
  "gas-5k-lines": { build: gasWithLines, engines: ALONE },
  "settled-5k-awake": { build: () => pile(5000, ROOM), settle: 600, engines: ALONE },
  "settled-5k-asleep": {
    build: () => pile(5000, ROOM, { sleep: true }),
    settle: 600,
    engines: ALONE,
  },
  "born-together-5k": { build: bornTogether, engines: ALONE },
};
