// Plane geometry for the editor.

/** @typedef {import("../scene.js").Point} Point */
/** @typedef {Record<string, any>} Placed A body's handle, or anything with its fields. */

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);

/** @type {(a: Point, b: Point) => Point} */
export const midpoint = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** @type {(pair: number[] | Point | undefined) => Point} A missing vector is zero. */
export const toPoint = (pair = [0, 0]) => (Array.isArray(pair) ? { x: pair[0], y: pair[1] } : pair);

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
 * The corners of a rectangle or polygon, or the ends of a line, in the world. A circle has none.
 * @param {Placed} body
 * @returns {Point[]}
 */
export function cornersOf(body) {
  const { shape } = body;
  if (shape === "circle") return [];
  if (shape === "line") return [toPoint([body.x1, body.y1]), toPoint([body.x2, body.y2])];
  const [x, y] = [body.width / 2, body.height / 2];
  const points =
    shape === "polygon"
      ? body.points
      : [
          [-x, -y],
          [x, -y],
          [x, y],
          [-x, y],
        ];
  return points.map((/** @type {number[] | Point} */ point) => fromFrame(body, toPoint(point)));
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
