// What the benchmark's scenes are built from. Units are pixels, seconds and radians, with y down.

/**
 * The part of Korokoro's scene format that the engines' adapters understand. A rect with `round` is a
 * capsule, which of the peers only Box2D is given. None is given a path.
 *
 * @typedef {object} Fields
 * @property {number} [angle]
 * @property {number} [vx]
 * @property {number} [vy]
 * @property {number} [spin] A fixed body that has one keeps turning about its x, y.
 * @property {number} [mass]
 * @property {number} [restitution]
 * @property {number} [friction]
 * @property {boolean} [fixed]
 * @property {`=${string}`[]} [force] Only Korokoro has formulas, and their `parameters`.
 *
 * @typedef {{shape: "circle", x: number, y: number, radius: number}
 *   | {shape: "rect", x: number, y: number, width: number, height: number, round?: number}
 *   | {shape: "polygon", x: number, y: number, points: Point[]}
 *   | {shape: "path", x: number, y: number, points: Point[], smooth: boolean}
 *   | {shape: "line", x1: number, y1: number, x2: number, y2: number}} Geometry
 * @typedef {[number, number]} Point
 * @typedef {Geometry & Fields} Body
 *
 * @typedef {{a: number, anchorB: Point, length: number}
 *   & ({type: "rod"} | {type: "spring", stiffness: number})} Tether A body tied to a world point.
 * @typedef {{type: "hinge", a: number, b: number, anchorA: Point, anchorB: Point}
 *   & Partial<Limits>} Hinge Its anchors are in the bodies' own frames.
 * @typedef {{min: number, max: number}} Limits On the angle of b against a.
 * @typedef {Tether | Hinge} Joint
 *
 * @typedef {object} Scene
 * @property {Point} gravity
 * @property {number} [gravitation]
 * @property {Record<string, number>} [parameters]
 * @property {boolean} sleep
 * @property {Fields} defaults
 * @property {Body[]} bodies
 * @property {Joint[]} [joints]
 * @property {Size} [view]
 *
 * @typedef {{width: number, height: number}} Size
 * @typedef {(low: number, high: number) => number} Uniform
 */

export const G = 980;
export const STEPS_PER_SECOND = 60;
export const DEGREE = Math.PI / 180;
export const ELASTIC = { restitution: 1, friction: 0 };
export const RUBBLE = { restitution: 0.1, friction: 0.4 };

/** @type {Point} */
export const WEIGHTLESS = [0, 0];

/**
 * A scene under ordinary gravity with sleep off, unless `settings` says otherwise.
 * @param {Body[]} bodies
 * @param {Partial<Scene>} [settings]
 * @returns {Scene}
 */
export function scene(bodies, settings) {
  return { gravity: [0, G], sleep: false, defaults: {}, ...settings, bodies };
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {Fields} [fields]
 * @returns {Body}
 */
export function circle(x, y, radius, fields) {
  return { shape: "circle", x, y, radius, ...fields };
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @param {Fields} [fields]
 * @returns {Body}
 */
export function rect(x, y, width, height, fields) {
  return { shape: "rect", x, y, width, height, ...fields };
}

/**
 * @param {number} x1
 * @param {number} y1
 * @param {number} x2
 * @param {number} y2
 * @returns {Body}
 */
export function line(x1, y1, x2, y2) {
  return { shape: "line", x1, y1, x2, y2, fixed: true };
}

/**
 * A hinge at a world point, between two bodies that start at angle 0.
 * @param {Body[]} bodies
 * @param {number} a
 * @param {number} b
 * @param {Point} point
 * @param {Limits} [limits]
 * @returns {Hinge}
 */
export function hinge(bodies, a, b, [x, y], limits) {
  /** @type {(body: Body) => Point} */
  const anchor = (body) => (body.shape === "line" ? [x, y] : [x - body.x, y - body.y]);
  return { type: "hinge", a, b, anchorA: anchor(bodies[a]), anchorB: anchor(bodies[b]), ...limits };
}

/**
 * The floor, ceiling, left and right walls around [0, width] × [0, height].
 * @param {Size} size
 */
export function box({ width, height }) {
  const fixed = { fixed: true };
  return [
    rect(width / 2, height + 50, width + 200, 100, fixed),
    rect(width / 2, -50, width + 200, 100, fixed),
    rect(-50, height / 2, 100, height + 200, fixed),
    rect(width + 50, height / 2, 100, height + 200, fixed),
  ];
}

/**
 * Whether a point is within a box. A NaN is not.
 * @param {{x: number, y: number}} point
 * @param {Size} size
 */
export function isInside({ x, y }, { width, height }) {
  return x >= 0 && x <= width && y >= 0 && y <= height;
}

/**
 * Repeatable uniform draws, from a 32-bit linear congruential generator.
 * @param {number} seed
 * @returns {Uniform}
 */
export function seeded(seed) {
  let state = seed;
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + ((high - low) * state) / 2 ** 32;
  };
}

/**
 * The places of a jittered grid that fills a box from the top left, row by row.
 * @param {Size} size
 * @param {number} pitch
 * @param {number} jitter
 * @param {Uniform} uniform
 * @returns {(index: number) => Point}
 */
export function grid({ width }, pitch, jitter, uniform) {
  const columns = Math.floor(width / pitch) - 2;
  return (index) => [
    ((index % columns) + 1.5) * pitch + uniform(-jitter, jitter),
    (Math.floor(index / columns) + 1.5) * pitch + uniform(-jitter, jitter),
  ];
}

/**
 * A velocity with a random heading.
 * @param {number} speed
 * @param {Uniform} uniform
 */
export function anyHeading(speed, uniform) {
  const heading = uniform(0, 2 * Math.PI);
  return { vx: speed * Math.cos(heading), vy: speed * Math.sin(heading) };
}
