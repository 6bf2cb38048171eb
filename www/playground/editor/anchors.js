// One joint at a time: which body it belongs to, and where its anchors go when a body changes.
import { denoise } from "../numbers.js";
import { areaOf, boundsOf, centroidOf, unplaced } from "./outlines.js";
import { distance, fromFrame, intoFrame, toPoint } from "./space.js";

/** @typedef {import("../scene.js").Point} Point */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("./space.js").Placed} Placed */
/** @typedef {{body: Placed, anchor: Point}} End A body, and a point in its frame. */

export const ANCHORS = /** @type {const} */ (["anchorA", "anchorB"]);

/** In radians: the rounding of an angle that is held as a 32-bit float. */
export const ANGLE_NOISE = 3e-7;

/**
 * A *pin* holds its anchors together, or on one axis. The other joints hold them at a length.
 * @param {Spec} joint
 */
export function isPin({ type }) {
  return type === "hinge" || type === "slider" || type === "weld";
}

/** @param {End} end */
function isCentral({ body, anchor }) {
  return distance(anchor, centroidOf(body)) <= 1e-4 * Math.sqrt(areaOf(body));
}

/**
 * Whether a pin belongs to the first of its two bodies, as an axle does to its wheel. That body is
 * its *owner*: the one that can move, or else the one pinned at its centre, or else the smaller.
 * The order in which they were drawn plays no part.
 * @param {End} first
 * @param {End} second
 */
export function ownsPin(first, second) {
  /** @type {((end: End) => number)[]} */
  const criteria = [
    ({ body }) => Number(!body.fixed),
    (end) => Number(isCentral(end)),
    ({ body }) => -areaOf(body),
    ({ body }) => body.x,
    ({ body }) => body.y,
  ];
  return (criteria.map((criterion) => criterion(first) - criterion(second)).find(Boolean) ?? 0) > 0;
}

/**
 * Where an anchor goes when its body changes size: a centre stays the centre, and an end the end.
 * @param {Point} anchor
 * @param {Placed} was
 * @param {Placed} now
 * @returns {Point}
 */
export function reshaped(anchor, was, now) {
  if (was.shape === "line") {
    const [before, after] = [was, now].map(({ x1, y1, x2, y2 }) => ({
      length: Math.hypot(x2 - x1, y2 - y1),
      angle: Math.atan2(y2 - y1, x2 - x1),
    }));
    const factor = after.length / before.length;
    const turned = { x: 0, y: 0, angle: after.angle - before.angle };
    return fromFrame(turned, { x: anchor.x * factor, y: anchor.y * factor });
  }
  if (isCentral({ body: was, anchor })) return centroidOf(now);
  const [before, after] = [was, now].map((body) => boundsOf([unplaced(body)]));
  // A straight path has no breadth to scale by.
  return {
    x: after.x + (anchor.x - before.x) * (before.width ? after.width / before.width : 1),
    y: after.y + (anchor.y - before.y) * (before.height ? after.height / before.height : 1),
  };
}

/**
 * A slider's axis in the world, of length one.
 * @param {Spec} joint
 * @param {Placed} a
 */
export function axisOf(joint, a) {
  const { x, y } = toPoint(joint.axis ?? [1, 0]);
  const angle = Math.atan2(y, x) + (joint.b === undefined ? 0 : a.angle);
  return { x: Math.cos(angle), y: Math.sin(angle) };
}

/**
 * What a joint's angle and travel measure: `b` against `a`, or `a` against the world.
 * @param {Spec} joint
 */
export function senseOf(joint) {
  return joint.b === undefined ? -1 : 1;
}

/**
 * Makes a pin hold its bodies as they now lie. One anchor is kept, and the other goes to meet it.
 * A slider keeps its track and a hinge its zero, for as long as the new pose is within the limits.
 * @param {Spec} joint It is changed.
 * @param {Placed[]} bodies `a`, then `b` or the world.
 * @param {{kept: number, turned: number, noise: number}} change The end whose anchor is kept, the
 *   angle by which the bodies have turned against each other, and the rounding of a length.
 */
export function reanchor(joint, bodies, { kept, turned, noise }) {
  const limited = (/** @type {number} */ value) =>
    Math.min(Math.max(value, joint.min ?? -Infinity), joint.max ?? Infinity);
  const sense = senseOf(joint);
  if (Math.abs(turned) > ANGLE_NOISE) {
    const angle = sense * (bodies[1].angle - bodies[0].angle);
    const allowed = joint.type === "hinge" ? limited(angle - joint.referenceAngle) : 0;
    joint.referenceAngle = denoise(angle - allowed, ANGLE_NOISE / 10);
  }

  const ends = bodies.map((body, end) => fromFrame(body, toPoint(joint[ANCHORS[end]])));
  const axis = axisOf(joint, bodies[0]);
  const along = (ends[1].x - ends[0].x) * axis.x + (ends[1].y - ends[0].y) * axis.y;
  const gap = joint.type === "slider" ? sense * limited(sense * along) * (kept ? -1 : 1) : 0;
  const meeting = { x: ends[kept].x + gap * axis.x, y: ends[kept].y + gap * axis.y };
  joint[ANCHORS[1 - kept]] = toPair(intoFrame(bodies[1 - kept], meeting), noise);
}

/**
 * @param {Point} point
 * @param {number} noise
 */
export function toPair({ x, y }, noise) {
  return [denoise(x, noise), denoise(y, noise)];
}
