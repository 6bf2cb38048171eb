// A scene's bodies with every default filled in, as the peers and the measurements need them.

/** @import { Fields, Geometry, Point, Scene } from "./parts.js" */

/** @typedef {Geometry & Required<Omit<Fields, "force">> & {x: number, y: number}} FullBody */

/**
 * A line's position is the origin, so that its ends are its corners.
 * @param {Scene} scene
 * @returns {FullBody[]}
 */
export function fullBodies({ bodies, defaults }) {
  const atRest = { x: 0, y: 0, angle: 0, vx: 0, vy: 0, spin: 0 };
  const plain = { ...atRest, restitution: 0, friction: 0.4, fixed: false };
  return bodies.map((body) => ({ ...plain, mass: area(body), ...defaults, ...body }));
}

/**
 * Whether a body ignores forces and yet moves.
 * @param {FullBody} body
 */
export function isKinematic({ fixed, vx, vy, spin }) {
  return fixed && (vx !== 0 || vy !== 0 || spin !== 0);
}

/**
 * Where a point of a body's own frame is in the world.
 * @param {{x: number, y: number, angle: number}} pose
 * @param {Point} point
 * @returns {Point}
 */
export function toWorld({ x, y, angle }, [u, v]) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [x + cos * u - sin * v, y + sin * u + cos * v];
}

/**
 * A scene's hinges.
 * @param {Scene} scene
 */
export function hinges({ joints = [] }) {
  return joints.filter((joint) => joint.type === "hinge");
}

/**
 * A shape's corners in its own frame, in order. A circle has none. A capsule's are its ends' centres.
 * @param {Geometry} body
 * @returns {Point[]}
 */
export function corners(body) {
  switch (body.shape) {
    case "circle":
      return [];
    case "polygon":
    case "path":
      return body.points;
    case "line":
      return [
        [body.x1, body.y1],
        [body.x2, body.y2],
      ];
    case "rect": {
      const [x, y] = [body.width / 2, body.height / 2];
      if (body.round) return [-1, 1].map((side) => [side * (x - y), 0]);
      return [
        [-x, -y],
        [x, -y],
        [x, y],
        [-x, y],
      ];
    }
  }
}

/**
 * How far a shape's outline lies outside its corners.
 * @param {Geometry} body
 */
export function rounding(body) {
  if (body.shape === "circle") return body.radius;
  return body.shape === "rect" ? (body.round ?? 0) : 0;
}

/**
 * Each corner paired with the next.
 * @param {Point[]} points
 * @returns {[Point, Point][]}
 */
export function sides(points) {
  return points.map((point, index) => [point, points[(index + 1) % points.length]]);
}

/** @param {Geometry} body */
export function area(body) {
  if (body.shape === "circle") return Math.PI * body.radius ** 2;
  if (body.shape === "rect") return body.width * body.height - (4 - Math.PI) * rounding(body) ** 2;
  const crosses = sides(corners(body)).map(([[ax, ay], [bx, by]]) => ax * by - ay * bx);
  return Math.abs(crosses.reduce((sum, cross) => sum + cross)) / 2;
}
