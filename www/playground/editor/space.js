// Plane geometry for the editor.

/** @typedef {import("../scene.js").Point} Point */
/** @typedef {Record<string, any>} Placed A body's handle, or anything with its fields. */

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);

/** @type {(a: Point, b: Point) => Point} */
export const plus = (a, b) => ({ x: a.x + b.x, y: a.y + b.y });

/** @type {(a: Point, b: Point) => Point} */
export const minus = (a, b) => ({ x: a.x - b.x, y: a.y - b.y });

/** @type {(a: Point, b: Point) => Point} */
export const midpoint = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** @type {(pair: number[] | Point | undefined) => Point} A missing vector is zero. */
export const toPoint = (pair = [0, 0]) => (Array.isArray(pair) ? { x: pair[0], y: pair[1] } : pair);

/**
 * A scene's body with its pose written out in full. Where there is none, it is the world.
 * @param {import("../scene.js").Scene} scene
 * @param {number} index
 * @returns {Placed}
 */
export function placed({ bodies, defaults }, index) {
  if (!bodies[index]) return { x: 0, y: 0, angle: 0, fixed: true };
  const body = { angle: 0, ...defaults, ...bodies[index] };
  // A body's own sides outrank the default points, and its points the default sides.
  if (body.shape === "polygon")
    body[bodies[index].sides || !body.points ? "points" : "sides"] = undefined;
  else body.sides = undefined;
  if (body.shape === "arc" || body.shape === "path") return { ...body, fixed: true };
  if (body.shape !== "line") return body;
  return { ...body, x: (body.x1 + body.x2) / 2, y: (body.y1 + body.y2) / 2, fixed: true };
}

/**
 * Where a point of a body's frame is in the world.
 * @param {Placed} body
 * @param {Point} local
 */
export function fromFrame({ x, y, angle }, local) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x + local.x * cos - local.y * sin, y: y + local.x * sin + local.y * cos };
}

/**
 * Where a point of the world is in a body's frame.
 * @param {Placed} body
 * @param {Point} point
 */
export function intoFrame({ x, y, angle }, point) {
  return fromFrame({ x: 0, y: 0, angle: -angle }, { x: point.x - x, y: point.y - y });
}

/**
 * Where a joint's two anchors are in the world.
 * @param {Placed} joint
 */
export function endsOf({ a, b, anchorA, anchorB }) {
  return [fromFrame(a, toPoint(anchorA)), b ? fromFrame(b, toPoint(anchorB)) : toPoint(anchorB)];
}

/**
 * @param {Point} point
 * @param {Point[]} ends
 */
export function distanceToSegment(point, [start, end]) {
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const along = ((point.x - start.x) * dx + (point.y - start.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(Math.max(along, 0), 1);
  return distance(point, { x: start.x + share * dx, y: start.y + share * dy });
}
