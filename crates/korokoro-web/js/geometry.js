// Vector and collision functions that return their working. The sums are done in Rust, by the
// code that the classic models call; this file checks the arguments and names the results.

import { compute_geometry } from "#wasm";
import { requireEngine } from "./init.js";
import { finite, refusal, toVector, vector } from "./input.js";

/** @typedef {import("./scene-types.js").VectorLike} Arrow */
/** @typedef {{x: number, y: number, radius?: number}} Disc */
/** @typedef {{vx?: number, vy?: number, mass?: number}} Mover */

const { freeze } = Object;
const SIDES = /** @type {const} */ (["top", "bottom", "left", "right", "inside"]);

/**
 * Calls a Rust function, and returns readers that take its results in order.
 * @param {string} name
 * @param {number[][]} input
 */
function call(name, ...input) {
  requireEngine();
  const output = compute_geometry(name, Float64Array.from(input.flat()));
  let next = 0;
  const number = () => {
    const value = output[next++];
    if (!Number.isFinite(value)) throw new Error(`${name} overflowed; use less extreme numbers`);
    return value + 0; // Turns −0 into 0, which a readout would show with its sign.
  };
  const point = () => vector(number(), number());
  return {
    number,
    point,
    flag: () => number() === 1,
    shadow: () => ({ length: number(), direction: point(), part: point() }),
    /** @param {number} count */
    skip(count) {
      next += count;
    },
  };
}

/**
 * @param {string} field
 * @param {Arrow} value
 */
function pair(field, value) {
  const { x, y } = toVector(field, value);
  return [x, y];
}

/**
 * The named numbers of a shape. Sizes may not be negative.
 * @param {string} field
 * @param {any} shape
 * @param {string[]} names
 */
function fields(field, shape, ...names) {
  if (Object(shape) !== shape) throw refusal(field, shape, `{${names.join(", ")}}`);
  return names.map((name) => {
    const value = finite(`${field}.${name}`, name[0] === "v" ? (shape[name] ?? 0) : shape[name]);
    const isSize = ["radius", "width", "height"].includes(name);
    if (isSize && value < 0) throw refusal(`${field}.${name}`, value, "zero or more");
    return value;
  });
}

/** @type {(field: string, circle: Disc) => number[]} */
const disc = (field, circle) => [...fields(field, circle, "x", "y", "radius"), 0];

/** @type {(field: string, body: Mover) => number[]} */
const velocity = (field, body) => fields(field, body, "vx", "vy");

/** @type {(field: string, body: Mover) => number} */
function massOf(field, { mass = 1 }) {
  if (typeof mass === "number" && mass > 0) return mass;
  throw refusal(`${field}.mass`, mass, "a number above zero");
}

/** @param {ReturnType<typeof call>} result */
function readParts(result) {
  const [normal, tangent] = [result.shadow(), result.shadow()];
  return freeze({
    normal: normal.direction,
    tangent: tangent.direction,
    normalLength: normal.length,
    tangentLength: tangent.length,
    normalPart: normal.part,
    tangentPart: tangent.part,
  });
}

/**
 * The same direction with length 1; zero stays zero.
 * @param {Arrow} v
 */
const normalise = (v) => call("normalise", pair("v", v)).point();

/** Vector and collision functions that need no world. */
export const geometry = freeze({
  /** a + b @param {Arrow} a @param {Arrow} b */
  add: (a, b) => call("add", pair("a", a), pair("b", b)).point(),
  /** a − b @param {Arrow} a @param {Arrow} b */
  subtract: (a, b) => call("subtract", pair("a", a), pair("b", b)).point(),
  /** factor · v @param {Arrow} v @param {number} factor */
  scale: (v, factor) => call("scale", pair("v", v), [finite("factor", factor), 0]).point(),
  /** √(x² + y²) @param {Arrow} v */
  length: (v) => call("length", pair("v", v)).number(),
  normalise,
  normalize: normalise,
  /** A quarter turn from +x toward +y. @param {Arrow} v */
  perpendicular: (v) => call("perpendicular", pair("v", v)).point(),
  /** ax·bx + ay·by @param {Arrow} a @param {Arrow} b */
  dot: (a, b) => call("dot", pair("a", a), pair("b", b)).number(),
  /** ax·by − ay·bx @param {Arrow} a @param {Arrow} b */
  cross: (a, b) => call("cross", pair("a", a), pair("b", b)).number(),

  /**
   * The turn from a to b, from −π to π.
   * @param {Arrow} a
   * @param {Arrow} b
   */
  angle(a, b) {
    const { number } = call("angle", pair("a", a), pair("b", b));
    const turn = {
      dot: number(),
      cross: number(),
      lengths: number(),
      cos: number(),
      sin: number(),
    };
    const radians = Math.atan2(turn.sin, turn.cos);
    return freeze({ radians, degrees: (radians * 180) / Math.PI, ...turn });
  },

  /**
   * The shadow of v on a direction.
   * @param {Arrow} v
   * @param {Arrow} onto
   */
  projection(v, onto) {
    const { part, ...working } = call("projection", pair("v", v), pair("onto", onto)).shadow();
    return freeze({ ...part, ...working });
  },

  /**
   * Splits v along a normal and across it.
   * @param {Arrow} v
   * @param {Arrow} normal
   */
  parts: (v, normal) => readParts(call("parts", pair("v", v), pair("normal", normal))),

  /**
   * v − 2(v·n)n
   * @param {Arrow} v
   * @param {Arrow} normal
   */
  reflection(v, normal) {
    const { shadow, point } = call("reflection", pair("v", v), pair("normal", normal));
    const { direction, length, part } = shadow();
    return freeze({ ...point(), normal: direction, normalLength: length, normalPart: part });
  },

  /**
   * Whether two circles overlap, and by how much.
   * @param {Disc} a
   * @param {Disc} b
   */
  circleCircle(a, b) {
    const { flag, number, point } = call("circleCircle", disc("a", a), disc("b", b));
    const numbers = { hit: flag(), distance: number(), reach: number(), depth: number() };
    return freeze({ ...numbers, offset: point(), normal: point(), point: point() });
  },

  /**
   * Whether a circle overlaps an upright rectangle, which is given by its centre.
   * @param {Disc} circle
   * @param {{x: number, y: number, width?: number, height?: number, angle?: number}} rect
   */
  circleRect(circle, rect) {
    const input = [disc("circle", circle), fields("rect", rect, "x", "y", "width", "height")];
    if (rect.angle) throw refusal("rect.angle", rect.angle, "a rectangle that is not turned");
    const { flag, number, point } = call("circleRect", ...input);
    const place = { hit: flag(), corner: flag(), side: SIDES[number()] };
    const numbers = { distance: number(), depth: number() };
    return freeze({ ...place, ...numbers, closest: point(), offset: point(), normal: point() });
  },

  /**
   * Whether a point that moves by `motion` crosses a segment.
   * @param {Arrow} from
   * @param {Arrow} motion
   * @param {{x1?: number, y1?: number, x2?: number, y2?: number}} line
   */
  pathSegment(from, motion, line) {
    const path = [pair("from", from), pair("motion", motion)];
    const ends = fields("line", line, "x1", "y1", "x2", "y2");
    const { flag, number, point, skip } = call("pathSegment", ...path, ends);
    const [hit, t] = [flag(), number()];
    const parallel = t === 0;
    if (parallel) skip(4);
    const crossing = parallel
      ? { t1: null, t2: null, point: null }
      : { t1: number(), t2: number(), point: point() };
    const vectors = { v0: point(), v1: point(), v2: point(), normal: point() };
    return freeze({ hit, t, parallel, ...crossing, ...vectors });
  },

  /**
   * Two equal balls swap the normal parts of their velocities.
   * @param {Mover} a
   * @param {Mover} b
   * @param {Arrow} normal From a to b.
   */
  exchange(a, b, normal) {
    const result = call("exchange", velocity("a", a), velocity("b", b), pair("normal", normal));
    const before = { a: readParts(result), b: readParts(result) };
    return freeze({ ...before, velocityA: result.point(), velocityB: result.point() });
  },

  /**
   * J = −(1 + e)·((vb − va)·n) / (1/ma + 1/mb), and the velocities that it leaves.
   * @param {Mover} a
   * @param {Mover} b
   * @param {Arrow} normal From a to b.
   * @param {number} [restitution]
   */
  impulse(a, b, normal, restitution = 1) {
    const velocities = [velocity("a", a), velocity("b", b)];
    const masses = [massOf("a", a), massOf("b", b)];
    if (Math.min(...masses) === Infinity) throw refusal("b.mass", Infinity, "at most one wall");
    const rest = [pair("normal", normal), [finite("restitution", restitution)]];
    const { number, point } = call("impulse", ...velocities, masses, ...rest);
    const terms = { impulse: number(), normalSpeed: number(), inverseMass: number() };
    const before = { normal: point(), relativeVelocity: point() };
    return freeze({ ...terms, ...before, velocityA: point(), velocityB: point() });
  },
});
