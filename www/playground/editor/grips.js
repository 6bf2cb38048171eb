// The points on a selected body that resize it, turn it and set its velocity.

import { denoise, roundTo } from "../numbers.js";
import { lengthNoise } from "../scene.js";
import { bearing } from "./curve.js";
import { NO_MIDPOINT } from "./edits.js";
import { boundsOf, cornersOf, geometryOf, isTrack, middleOf } from "./outlines.js";
import { pivotOf } from "./refit.js";
import { scaled, sizeGrips } from "./size-grips.js";
import { distance, fromFrame, intoFrame } from "./space.js";

/** @typedef {import("../scene.js").Point} Point */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("./editor.js").Editor} Editor */
/**
 * @typedef {object} Grip
 * @property {"size" | "scale" | "turn" | "velocity"} kind
 * @property {Point} point What it moves: a corner, say, or the tip of the velocity.
 * @property {Point} at Where it is drawn. That is the point, unless it would cover the body there.
 * @property {(to: Point) => Spec} drag The fields that change when its point goes somewhere.
 */

/** The velocity arrow shows how far the body would go in this many seconds. */
const ARROW_SECONDS = 0.25;
/** How far outside the body, in CSS pixels, the grips that float lie. */
const CLEARANCE = 28;
/** A body narrower than this, in CSS pixels, has no room for a finger between its size grips. */
const ROOMY = 56;
/** Those grips then stand this far off. */
const STAND_OFF = 12;

/**
 * @param {number} index The body's place.
 * @param {Editor} editor
 * @returns {Grip[]}
 */
export function gripsOf(index, editor) {
  // The handle changes as a grip is dragged; the grips work from how it was.
  const handle = /** @type {Spec} */ (editor.app.run.bodies[index]);
  const { shape, x, y, angle, vx, vy, fixed } = handle;
  if (shape === "line") return cornersOf(handle).map((at, end) => lineGrip(at, end + 1, editor));
  /** @type {Spec & Point} */
  const body = { ...geometryOf(handle), x, y, angle };
  // The grips that float lie round this.
  const middle = { ...middleOf(body), angle, vx, vy };

  const { pixel } = editor;
  const box = boundsOf([{ ...body, ...intoFrame(middle, body), angle: 0 }]);
  const reach = {
    x: Math.max(-box.x, box.x + box.width) + CLEARANCE * pixel,
    y: Math.max(-box.y, box.y + box.height) + CLEARANCE * pixel,
  };
  const small = !isTrack(body) && Math.min(box.width, box.height) < ROOMY * pixel;
  const grips = sizeGrips(body, editor).map((grip) => ({
    ...grip,
    at: small ? movedOutward(body, grip.point, STAND_OFF * pixel) : grip.point,
  }));
  grips.push(turnGrip(index, body, middle, reach.y, editor));
  if (body.parts || (body.points && !body.sides))
    grips.push(scaleGrip(body, middle, reach.x, editor));
  if (!fixed || vx || vy) grips.push(velocityGrip(middle, reach, editor));
  return grips;
}

/**
 * A point moved away from a body along each of the body's axes.
 * @param {Spec & Point} body
 * @param {Point} point
 * @param {number} by
 */
function movedOutward(body, point, by) {
  const out = (/** @type {number} */ value) =>
    value + (Math.abs(value) > by / 100 ? Math.sign(value) * by : 0);
  const { x, y } = intoFrame(body, point);
  return fromFrame(body, { x: out(x), y: out(y) });
}

/**
 * @param {Point} point
 * @param {number} end 1 or 2.
 * @param {Editor} editor
 * @returns {Grip}
 */
function lineGrip(point, end, editor) {
  const drag = (/** @type {Point} */ to) => {
    const { x, y } = editor.snapPoint(to);
    return { [`x${end}`]: x, [`y${end}`]: y, ...NO_MIDPOINT };
  };
  return { kind: "size", point, at: point, drag };
}

/**
 * @param {Spec & Point} body
 * @param {Spec & Point} middle
 * @param {number} reach
 * @param {Editor} editor
 * @returns {Grip}
 */
function scaleGrip(body, middle, reach, editor) {
  const at = fromFrame(middle, { x: -reach, y: 0 });
  const size = (/** @type {Point} */ point) => distance(middle, point) - CLEARANCE * editor.pixel;
  // An upright path has no width to compare with.
  const whole = Math.max(size(at), CLEARANCE * editor.pixel * Number(isTrack(body)));
  const factor = (/** @type {Point} */ to) =>
    Math.max(0.05, roundTo(1 + (size(to) - size(at)) / whole, 0.05));
  const drag = (/** @type {Point} */ to) => scaled(body, factor(to), intoFrame(body, middle));
  return { kind: "scale", point: at, at, drag };
}

/**
 * @param {number} index
 * @param {Spec & Point} body
 * @param {Spec & Point} middle
 * @param {number} reach
 * @param {Editor} editor
 * @returns {Grip}
 */
function turnGrip(index, body, middle, reach, editor) {
  const { scene, run } = editor.app;
  const at = fromFrame(middle, { x: 0, y: run.view.yUp ? reach : -reach });
  const drag = (/** @type {Point} */ to) => {
    const pivot = isTrack(body) ? middle : pivotOf(scene, index);
    const turned = body.angle + bearing(pivot, to) - bearing(pivot, at);
    const angle = editor.snapAngle(Math.atan2(Math.sin(turned), Math.cos(turned)));
    if (!isTrack(body)) return { angle };
    // A track turns about its middle, so its origin swings round that.
    const { x, y } = fromFrame({ ...middle, angle }, intoFrame(middle, body));
    const noise = lengthNoise(scene);
    return { angle, x: denoise(x, noise), y: denoise(y, noise) };
  };
  return { kind: "turn", point: at, at, drag };
}

/**
 * For a body at rest the grip lies to its right. It is never drawn inside the box of `reach`.
 * @param {Spec & Point} body
 * @param {Point} reach Half the size of the box that the floating grips lie on.
 * @param {Editor} editor
 * @returns {Grip}
 */
function velocityGrip(body, reach, editor) {
  const drag = (/** @type {Point} */ to) => {
    if (distance(body, to) < 8 * editor.pixel) return { vx: 0, vy: 0 };
    const { x, y } = editor.snapPoint({
      x: (to.x - body.x) / ARROW_SECONDS,
      y: (to.y - body.y) / ARROW_SECONDS,
    });
    return { vx: x, vy: y };
  };
  const tip = { x: body.x + body.vx * ARROW_SECONDS, y: body.y + body.vy * ARROW_SECONDS };
  const point = body.vx || body.vy ? tip : fromFrame(body, { x: reach.x, y: 0 });
  const { x, y } = intoFrame(body, point);
  const share = Math.max(Math.abs(x) / reach.x, Math.abs(y) / reach.y);
  const at = share > 0 && share < 0.999 ? fromFrame(body, { x: x / share, y: y / share }) : point;
  return { kind: "velocity", point, at, drag };
}
