// What an edit does to ropes over pulleys, and to gears.
import { World } from "../engine.js";
import { denoise } from "../numbers.js";
import { lengthNoise } from "../scene.js";
import { ANCHORS, toPair } from "./anchors.js";
import { arcPoints, bearing, positiveAngle, TURN } from "./curve.js";
import { placesIn } from "./linkage.js";
import { distance, endsOf, fromFrame, placed, plus, toPoint } from "./space.js";

/** @typedef {import("../scene.js").Scene} Scene */
/** @typedef {import("./linkage.js").Link} Link */

/** The share by which two 32-bit results may differ and still count as the same. */
export const ROUNDING = 1e-6;

/**
 * A rope's `over` with its points moved. Its wheels are bodies, which are moved as such.
 * @param {any[]} over
 * @param {import("../scene.js").Point} by
 * @param {number} noise
 */
export function shiftPulleys(over, by, noise) {
  return over.map((it) => (Array.isArray(it) ? toPair(plus(toPoint(it), by), noise) : it));
}

/**
 * Points along a joint, from end to end by way of any pulleys.
 * @param {import("./space.js").Placed} joint Its handle.
 * @returns {import("../scene.js").Point[]}
 */
export function routeOf(joint) {
  const [first, last] = endsOf(joint);
  // A radius is positive if the rope turns from +x toward +y round it.
  const stops = [first, ...(joint.over ?? []), last].map(({ x, y, radius = 0 }, at) => ({
    x,
    y,
    radius: radius && radius * joint.wrap[at - 1],
  }));
  // The direction of the tangent from each to the next.
  const headings = stops.slice(1).map((to, at) => {
    const sine = (to.radius - stops[at].radius) / distance(stops[at], to);
    return bearing(stops[at], to) - (Math.asin(sine) || 0);
  });
  return stops.flatMap((stop, at) => {
    const side = Math.sign(stop.radius);
    if (!side) return stop;
    const turn = side * positiveAngle(side * (headings[at] - headings[at - 1]));
    return arcPoints(stop, stop.radius, headings[at - 1] - TURN / 4, turn);
  });
}

/**
 * The length of a rope's way over its pulleys. The engine measures it, in a world of only the rope.
 * @param {Scene} scene
 * @param {Link} link
 */
export function spanOf(scene, { joint, ends }) {
  const rope = scene.joints[joint];
  const [start, end] = ends.map((body, at) =>
    fromFrame(placed(scene, body), toPoint(rope[ANCHORS[at]])),
  );
  const [placeOf, world] = [placesIn(scene), new World()];
  /** @type {(circle: import("../scene.js").Spec) => import("../engine.js").Body} */
  const add = ({ x, y, radius = 1 }) =>
    world.add({ shape: "circle", x: Number(x), y: Number(y), radius: Number(radius) });
  try {
    const over = (rope.over ?? []).map((/** @type {any} */ it) =>
      Array.isArray(it) ? it : add(placed(scene, placeOf(it))),
    );
    return world.join({ type: "rope", a: add(start), anchorB: end, over, wrap: rope.wrap }).length;
  } finally {
    world.free();
  }
}

/**
 * Lets a rope out, or takes it in, by as much as its way has changed.
 * @param {Scene} before
 * @param {Scene} draft It is changed.
 * @param {Link} link
 */
export function refitRope(before, draft, link) {
  const [was, now] = [before, draft].map((scene) => spanOf(scene, link));
  if (Math.abs(now - was) <= ROUNDING * was) return;
  const rope = draft.joints[link.joint];
  rope.length = denoise(now + Math.max(rope.length - was, 0), lengthNoise(before));
}

/**
 * A gear whose ratio was that of its circles' radii keeps it so.
 * @param {Scene} before
 * @param {Scene} draft It is changed.
 * @param {Link} link
 */
export function refitGear(before, draft, { joint, ends: [a, b] }) {
  const [was, now] = [before, draft].map((it) => placed(it, a).radius / placed(it, b).radius);
  const gear = draft.joints[joint];
  if (now !== was && Math.abs(Math.abs(gear.ratio) - was) <= ROUNDING * was) {
    gear.ratio = Math.sign(gear.ratio) * now;
  }
}
