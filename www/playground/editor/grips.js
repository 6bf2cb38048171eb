// The points on a selected body that resize it, turn it and set its velocity.
import { roundTo, tidy } from "../numbers.js";
import { cornersOf, distance, fromFrame, intoFrame, midpoint, toPoint } from "./space.js";

/** @typedef {import("../scene.js").Point} Point */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("./editor.js").Editor} Editor */
/**
 * @typedef {object} Grip
 * @property {"size" | "scale" | "turn" | "velocity"} kind
 * @property {Point} at
 * @property {(to: Point) => Spec} drag The fields that change when it is dragged to a point.
 */

/** The velocity arrow shows how far the body would go in this many seconds. */
const ARROW_SECONDS = 0.25;
/** How far outside the body, in CSS pixels, the grips that float lie. */
const CLEARANCE = 28;
const DEGREE = Math.PI / 180;

/**
 * @param {Spec} handle
 * @param {Editor} editor
 * @returns {Grip[]}
 */
export function gripsOf(handle, editor) {
  // The handle changes as a grip is dragged; the grips work from how it was.
  const { shape, x, y, angle, radius, width, height, points, vx, vy, fixed } = handle;
  const body = { shape, x, y, angle, radius, width, height, points, vx, vy };
  const corners = cornersOf(handle);
  if (shape === "line") return corners.map((at, end) => lineGrip(at, end + 1, editor));

  const local = corners.map((corner) => intoFrame(body, corner));
  const reach = (/** @type {"x" | "y"} */ axis) =>
    Math.max(radius ?? 0, ...local.map((point) => Math.abs(point[axis]))) +
    CLEARANCE * editor.pixel;
  const grips = [...sizeGrips(body, corners, editor), turnGrip(body, reach("y"), editor)];
  if (shape === "polygon")
    grips.push(scaleGrip(body, fromFrame(body, { x: -reach("x"), y: 0 }), editor));
  if (!fixed || vx || vy)
    grips.push(velocityGrip(body, fromFrame(body, { x: reach("x"), y: 0 }), editor));
  return grips;
}

/**
 * @param {Point} at
 * @param {number} end 1 or 2.
 * @param {Editor} editor
 * @returns {Grip}
 */
function lineGrip(at, end, editor) {
  const drag = (/** @type {Point} */ to) => {
    const { x, y } = editor.snapPoint(to);
    return { [`x${end}`]: x, [`y${end}`]: y };
  };
  return { kind: "size", at, drag };
}

/**
 * @param {Spec & Point} body
 * @param {Point[]} corners
 * @param {Editor} editor
 * @returns {Grip[]}
 */
function sizeGrips(body, corners, editor) {
  if (body.shape === "circle") {
    const at = fromFrame(body, { x: -body.radius, y: 0 });
    return [
      { kind: "size", at, drag: (to) => ({ radius: editor.snapSize(distance(body, to), 0.5) }) },
    ];
  }
  const drag = body.shape === "rect" ? stretchRect : moveCorner;
  return corners.map((at, index) => ({ kind: "size", at, drag: (to) => drag(index, to) }));

  /** @type {(index: number, to: Point) => Spec} The opposite corner stays where it is. */
  function stretchRect(index, to) {
    const anchor = { ...corners[(index + 2) % 4], angle: body.angle };
    const diagonal = intoFrame(anchor, to);
    const [width, height] = [diagonal.x, diagonal.y].map((it) => editor.snapSize(Math.abs(it)));
    const far = { x: diagonal.x < 0 ? -width : width, y: diagonal.y < 0 ? -height : height };
    const center = midpoint(anchor, fromFrame(anchor, far));
    return { x: tidy(center.x), y: tidy(center.y), width, height };
  }

  /** @type {(index: number, to: Point) => Spec} */
  function moveCorner(index, to) {
    const points = body.points.map(toPoint).with(index, intoFrame(body, editor.snapPoint(to)));
    return { points: scaled(points, 1) };
  }
}

/**
 * @param {Point[]} points
 * @param {number} factor
 */
function scaled(points, factor) {
  return points.map(({ x, y }) => [tidy(x * factor, 6), tidy(y * factor, 6)]);
}

/**
 * @param {Spec & Point} body
 * @param {Point} at
 * @param {Editor} editor
 * @returns {Grip}
 */
function scaleGrip(body, at, editor) {
  const size = (/** @type {Point} */ point) => distance(body, point) - CLEARANCE * editor.pixel;
  const factor = (/** @type {Point} */ to) => Math.max(0.05, roundTo(size(to) / size(at), 0.05));
  return {
    kind: "scale",
    at,
    drag: (to) => ({ points: scaled(body.points.map(toPoint), factor(to)) }),
  };
}

/**
 * @param {Spec & Point} body
 * @param {number} reach
 * @param {Editor} editor
 * @returns {Grip}
 */
function turnGrip(body, reach, editor) {
  const up = editor.lab.run.view.yUp ? 1 : -1;
  const drag = (/** @type {Point} */ to) => {
    const angle = Math.atan2(-up * (to.x - body.x), up * (to.y - body.y));
    return { angle: roundTo(angle / DEGREE, editor.snap ? 5 : 0.1) * DEGREE };
  };
  return { kind: "turn", at: fromFrame(body, { x: 0, y: up * reach }), drag };
}

/**
 * @param {Spec & Point} body
 * @param {Point} parked Where the grip waits while the body is at rest and has no arrow.
 * @param {Editor} editor
 * @returns {Grip}
 */
function velocityGrip(body, parked, editor) {
  const tip = { x: body.x + body.vx * ARROW_SECONDS, y: body.y + body.vy * ARROW_SECONDS };
  const drag = (/** @type {Point} */ to) => {
    if (distance(body, to) < 8 * editor.pixel) return { vx: 0, vy: 0 };
    const { x, y } = editor.snapPoint({
      x: (to.x - body.x) / ARROW_SECONDS,
      y: (to.y - body.y) / ARROW_SECONDS,
    });
    return { vx: x, vy: y };
  };
  return { kind: "velocity", at: body.vx || body.vy ? tip : parked, drag };
}
