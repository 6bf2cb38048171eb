// How deeply bodies overlap, worked out from their poses alone so that no engine marks itself.

import { corners, isKinematic, rounding, sides, toWorld } from "../scenes/bodies.js";

/** @import { State } from "../engines/index.js" */
/** @import { FullBody } from "../scenes/bodies.js" */
/** @import { Hinge, Point } from "../scenes/parts.js" */

/**
 * A convex shape in the world: the hull of its points, grown by `rounding`.
 * @typedef {object} Placed
 * @property {Point[]} points
 * @property {number} rounding
 * @property {number} radius From the centre to the nearest side.
 * @property {boolean} fixed
 * @property {[number, number]} across Its extent in x.
 * @property {[number, number]} down Its extent in y.
 */

/**
 * @param {{points: Point[], rounding: number}} shape
 * @param {Point} axis
 * @returns {[number, number]}
 */
function extent({ points, rounding }, [ax, ay]) {
  const along = points.map(([x, y]) => x * ax + y * ay);
  return [Math.min(...along) - rounding, Math.max(...along) + rounding];
}

/**
 * @param {[Point, Point]} ends
 * @returns {Point}
 */
function direction([[ax, ay], [bx, by]]) {
  const length = Math.hypot(bx - ax, by - ay);
  return length > 0 ? [(bx - ax) / length, (by - ay) / length] : [1, 0];
}

/**
 * @param {[Point, Point]} side
 * @returns {Point}
 */
function normal(side) {
  const [x, y] = direction(side);
  return [y, -x];
}

/**
 * From the centre to the nearest side.
 * @param {FullBody} body
 */
export function innerRadius(body) {
  if (rounding(body) > 0) return rounding(body);
  if (body.shape === "line") return Infinity;
  const distances = sides(corners(body)).map((side) => {
    const [[nx, ny], [x, y]] = [normal(side), side[0]];
    return Math.abs(nx * x + ny * y);
  });
  return Math.min(...distances);
}

/**
 * @param {FullBody} body
 * @param {State} state
 * @returns {Placed}
 */
function place(body, state) {
  const pose = body.fixed && !isKinematic(body) ? body : state;
  const points = corners(body).map((corner) => toWorld(pose, corner));
  if (body.shape === "circle") points.push([pose.x, pose.y]);
  const shape = { points, rounding: rounding(body) };
  const [across, down] = [extent(shape, [1, 0]), extent(shape, [0, 1])];
  return { ...shape, radius: innerRadius(body), fixed: body.fixed, across, down };
}

/**
 * The directions in which `shape` might be parted from `other`: its sides' normals, and the lines
 * from the centres of its round corners to the other's corners.
 * @param {Placed} shape
 * @param {Placed} other
 */
function axes(shape, other) {
  const centres = shape.rounding > 0 ? shape.points : [];
  const lines = centres.flatMap((from) => other.points.map((to) => direction([from, to])));
  return shape.points.length > 1 ? [...sides(shape.points).map(normal), ...lines] : lines;
}

/**
 * The least separating-axis depth, negative when the shapes are apart.
 * @param {Placed} a
 * @param {Placed} b
 */
function depth(a, b) {
  const depths = [...axes(a, b), ...axes(b, a)].map((axis) => {
    const [[lowA, highA], [lowB, highB]] = [extent(a, axis), extent(b, axis)];
    return Math.min(highA - lowB, highB - lowA);
  });
  return Math.min(...depths);
}

/**
 * The depth of each overlapping pair, over the smaller of its two radii. Paths are left out.
 * @param {FullBody[]} bodies
 * @param {State[]} states
 * @param {Hinge[]} [hinges] Two bodies that share one do not collide, so they are left out.
 */
export function overlaps(bodies, states, hinges = []) {
  const hinged = new Set(hinges.flatMap(({ a, b }) => [`${a} ${b}`, `${b} ${a}`]));
  const shapes = bodies
    .flatMap((body, id) => (body.shape === "path" ? [] : { ...place(body, states[id]), id }))
    .filter(({ across }) => Number.isFinite(across[0]))
    .sort((a, b) => a.across[0] - b.across[0]);
  const found = [];
  for (const [index, a] of shapes.entries()) {
    for (let next = index + 1; shapes[next]?.across[0] < a.across[1]; next++) {
      const b = shapes[next];
      if (b.down[0] > a.down[1] || a.down[0] > b.down[1] || (a.fixed && b.fixed)) continue;
      const share = depth(a, b) / Math.min(a.radius, b.radius);
      if (share > 0 && !hinged.has(`${a.id} ${b.id}`)) found.push(share);
    }
  }
  return found;
}
