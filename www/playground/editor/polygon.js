// A polygon or a path that is being drawn, point by point.
import { tidy } from "../numbers.js";
import { minus } from "./space.js";

/** @typedef {import("../scene.js").Point} Point */

/** @type {(from: Point, to: Point, point: Point) => number} Which side of a line a point is on. */
function sideOf(from, to, point) {
  const [edge, arm] = [minus(to, from), minus(point, from)];
  return Math.sign(edge.x * arm.y - edge.y * arm.x);
}

/**
 * Whether an edge from the last corner to another would cross an earlier edge.
 * @param {Point[]} corners
 * @param {Point} next
 */
export function wouldCross(corners, next) {
  const last = corners[corners.length - 1];
  return corners.slice(1, -1).some((end, index) => {
    const start = corners[index];
    return (
      sideOf(start, end, last) * sideOf(start, end, next) < 0 &&
      sideOf(last, next, start) * sideOf(last, next, end) < 0
    );
  });
}

/**
 * The place and the points of a shape through corners in the world. It is placed at their mean.
 * @param {import("./editor.js").Editor} editor
 * @param {Point[]} corners
 */
export function shapeThrough(editor, corners) {
  const mean = (/** @type {"x" | "y"} */ axis) =>
    corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  const { x, y } = editor.snapPoint({ x: mean("x"), y: mean("y") });
  const points = corners.map((corner) => [tidy(corner.x - x, 6), tidy(corner.y - y, 6)]);
  return { x, y, points };
}
