// After an edit, makes the joints hold again, so that the scene does not start with a jerk.
//
//   A body follows its parent (see linkage.js): wheels their chassis, and a bob its pivot.
//   A body that is moved swings on its rod or rope, and takes its pin with it.
//   A body that is turned or resized stays on its pin.
//   A body that is given a formula for its place goes there, and its joints give way.
//   A spring keeps its rest length, and stretches.
//   A rope over pulleys keeps its slack, and a gear follows the sizes of its wheels.
import { hasText, withFormulas } from "../formulas.js";
import { denoise } from "../numbers.js";
import { lengthNoise } from "../scene.js";
import {
  ANCHORS,
  ANGLE_NOISE,
  axisOf,
  isPin,
  ownsPin,
  reanchor,
  reshaped,
  senseOf,
  toPair,
} from "./anchors.js";
import { holdsEnds, linksOf, treeOf, WORLD } from "./linkage.js";
import { distance, fromFrame, minus, placed, plus, toPoint } from "./space.js";
import { refitGear, refitRope } from "./wheels.js";

/** @typedef {import("../scene.js").Scene} Scene */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("../scene.js").Point} Point */
/** @typedef {import("./linkage.js").Link} Link */
/**
 * What the user did.
 * @typedef {object} Intent
 * @property {Map<number, Spec>} [bodies] The fields that were set, by the body's place.
 * @property {Map<number, Spec>} [joints] The same for joints.
 */

const SIZES = ["radius", "width", "height", "points", "parts", "x1", "y1", "x2", "y2"];
/** A body held by several joints is moved to suit each in turn, at most this many times. */
const MOST_ROUNDS = 500;
/** A joint counts as holding if it is out by less than this many times the rounding of a length. */
const SLACK = 8;

/** @type {(patch: Spec | undefined, fields: string[]) => boolean} */
const sets = (patch, fields) => fields.some((field) => patch && field in patch);

/**
 * @param {Scene} before
 * @param {Scene} draft The same bodies and joints, edited. It is changed.
 * @param {Intent} intent
 */
export function refit(before, draft, intent) {
  if (draft.joints.length > 0) new Refit(before, draft, intent).run();
}

/**
 * The point about which a body is turned: its pin, or else its own position.
 * @param {Scene} scene
 * @param {number} index
 */
export function pivotOf(scene, index) {
  const link = treeOf(scene, linksOf(scene)).find(({ body }) => body === index)?.link;
  if (!link || !isPin(scene.joints[link.joint])) return /** @type {Point} */ (placed(scene, index));
  return endOf(scene, link, link.ends.indexOf(index));
}

/** @type {(scene: Scene, link: Link, end: number) => Point} Where an anchor is in the world. */
export function endOf(scene, { joint, ends }, end) {
  return fromFrame(placed(scene, ends[end]), toPoint(scene.joints[joint][ANCHORS[end]]));
}

/** @type {(scene: Scene, link: Link) => Point} From anchor A to anchor B. */
export const gapOf = (scene, link) => minus(endOf(scene, link, 1), endOf(scene, link, 0));

/** @type {(scene: Scene, link: Link) => number} The angle of B against A. */
const relativeAngleOf = (scene, { ends }) =>
  placed(scene, ends[1]).angle - placed(scene, ends[0]).angle;

class Refit {
  /**
   * @param {Scene} before
   * @param {Scene} draft
   * @param {Intent} intent
   */
  constructor(before, draft, { bodies = new Map(), joints = new Map() }) {
    this.before = before;
    this.draft = draft;
    this.patches = bodies;
    this.typed = joints;
    this.noise = lengthNoise(before);
    /** @type {Map<number, Point>} How far each moved body was held back from where it was put. */
    this.corrections = new Map();
  }

  run() {
    const links = linksOf(this.before);
    for (const link of links) this.#resizeAnchors(link);
    for (const node of treeOf(this.before, links)) {
      const pinned = isPin(this.draft.joints[node.link.joint]);
      this.#follow(node, pinned);
      if (!pinned) this.#swing(node);
    }
    for (const link of links) if (this.#isDisturbed(link)) this.#settle(link);
    for (const link of links) {
      const { type, over } = this.draft.joints[link.joint];
      if (type === "gear") refitGear(this.before, this.draft, link);
      else if (over) refitRope(this.before, this.draft, link);
    }
  }

  /** @param {number} body Whether it has just been given a formula for its place. */
  #hasPlaceFormula(body) {
    const patch = this.patches.get(body);
    return hasText(patch?.x) || hasText(patch?.y);
  }

  /** @param {Link} link */
  #resizeAnchors({ joint, ends }) {
    const spec = this.draft.joints[joint];
    for (const [end, body] of ends.entries()) {
      if (!sets(this.patches.get(body), SIZES)) continue;
      const [was, now] = [this.before, this.draft].map((scene) => placed(scene, body));
      const anchor = toPoint(spec[ANCHORS[end]]);
      const moved = reshaped(anchor, was, now);
      if (distance(moved, anchor) > this.noise) spec[ANCHORS[end]] = toPair(moved, this.noise);
    }
  }

  /** @param {Link} link */
  #isDisturbed(link) {
    const { before, draft } = this;
    return (
      sets(this.typed.get(link.joint), ["length", "axis"]) ||
      distance(gapOf(before, link), gapOf(draft, link)) > SLACK * this.noise ||
      Math.abs(relativeAngleOf(before, link) - relativeAngleOf(draft, link)) > ANGLE_NOISE
    );
  }

  /**
   * Moves a body as far as its parent's end of their joint has moved. A pin turns it too.
   * @param {import("./linkage.js").TreeNode} node
   * @param {boolean} pinned
   */
  #follow({ body, link }, pinned) {
    const { before, draft } = this;
    const own = link.ends.indexOf(body);
    const parent = link.ends[1 - own];
    if (sets(this.patches.get(body), ["x", "y"])) {
      // The user placed it. It moves only if its parent was placed too, and a joint held that back.
      const correction = sets(this.patches.get(parent), ["x", "y"]) && this.corrections.get(parent);
      if (correction) this.#move(body, correction);
      return;
    }
    if (pinned && this.typed.has(link.joint)) return;
    if (!pinned)
      return this.#move(body, minus(endOf(draft, link, 1 - own), endOf(before, link, 1 - own)));

    const angle = placed(draft, parent).angle - placed(before, parent).angle;
    if (angle)
      draft.bodies[body].angle = denoise(placed(draft, body).angle + angle, ANGLE_NOISE / 10);
    const travel = minus(endOf(before, link, own), endOf(before, link, 1 - own));
    const goal = fromFrame({ ...endOf(draft, link, 1 - own), angle }, travel);
    this.#move(body, minus(goal, endOf(draft, link, own)));
  }

  /**
   * Moves a body to the nearest place that its rods, ropes and tracks allow.
   * @param {import("./linkage.js").TreeNode} node
   */
  #swing({ body, link, loops }) {
    const links = [...loops, link];
    if (!links.some((it) => this.#isDisturbed(it))) return;
    const projections = links.map((it) =>
      this.#projectionOf(it, it.ends.indexOf(body), loops.length === 0),
    );
    let by = { x: 0, y: 0 };
    for (
      let round = 0, error = Infinity;
      error > this.noise / 100 && round < MOST_ROUNDS;
      round++
    ) {
      error = 0;
      for (const project of projections) {
        const allowed = project(by);
        error += distance(allowed, by);
        by = allowed;
      }
    }
    this.#move(body, by);
  }

  /**
   * A function from a body's move to the nearest move that one of its joints allows.
   * @param {Link} link
   * @param {number} own The body's end of it.
   * @param {boolean} alone Whether nothing else holds the body.
   * @returns {(by: Point) => Point}
   */
  #projectionOf(link, own, alone) {
    const { before, draft } = this;
    const joint = draft.joints[link.joint];
    const arm = minus(endOf(draft, link, own), endOf(draft, link, 1 - own));
    if (joint.type === "slider") {
      const axis = axisOf(joint, placed(draft, link.ends[0]));
      return (by) => {
        const along = (arm.x + by.x) * axis.x + (arm.y + by.y) * axis.y;
        return minus({ x: along * axis.x, y: along * axis.y }, arm);
      };
    }
    const { length } = joint;
    if (length === undefined) return (by) => by;
    const { x, y } = gapOf(before, link);
    const wasTaut = Math.hypot(x, y) > before.joints[link.joint].length * 0.999;
    const taut = joint.type === "rod" || (wasTaut && sets(this.typed.get(link.joint), ["length"]));
    // Keep a typed x or y if possible, and solve for the other.
    const fields = Object.keys(this.patches.get(link.ends[own]) ?? {}).join();
    return (by) => {
      const reach = plus(arm, by);
      const size = Math.hypot(reach.x, reach.y);
      if (!size || (size < length && !taut)) return by;
      if (alone && (fields === "x" || fields === "y") && Math.abs(reach[fields]) <= length) {
        const other = fields === "x" ? "y" : "x";
        const rest = Math.sqrt(length ** 2 - reach[fields] ** 2);
        return minus({ ...reach, [other]: reach[other] < 0 ? -rest : rest }, arm);
      }
      return minus({ x: (reach.x * length) / size, y: (reach.y * length) / size }, arm);
    };
  }

  /**
   * @param {number} body
   * @param {Point} by
   */
  #move(body, by) {
    if (this.#hasPlaceFormula(body) || Math.hypot(by.x, by.y) <= this.noise) return;
    const spec = this.draft.bodies[body];
    [spec.x, spec.y] = toPair(plus(/** @type {Point} */ (spec), by), this.noise);
    this.corrections.set(body, plus(this.corrections.get(body) ?? { x: 0, y: 0 }, by));
  }

  /**
   * Every body is now in place. A joint that still does not hold takes the new pose as its own.
   * @param {Link} link
   */
  #settle(link) {
    const { before, draft, noise } = this;
    const joint = draft.joints[link.joint];
    if (isPin(joint)) {
      const [a, b] = link.ends.map((body, end) => ({
        body: placed(before, body),
        anchor: toPoint(before.joints[link.joint][ANCHORS[end]]),
      }));
      const typed = ANCHORS.findIndex((anchor) => sets(this.typed.get(link.joint), [anchor]));
      const owner = link.ends[1] === WORLD || ownsPin(a, b) ? 0 : 1;
      const turned =
        senseOf(joint) * (relativeAngleOf(draft, link) - relativeAngleOf(before, link));
      const bodies = link.ends.map((body) => placed(draft, body));
      reanchor(joint, bodies, { kept: typed < 0 ? owner : typed, turned, noise });
    } else if (holdsEnds(joint)) {
      const { x, y } = gapOf(draft, link);
      const excess = Math.hypot(x, y) - joint.length;
      const error = joint.type === "rod" ? Math.abs(excess) : excess;
      // Formulas for x and y are typed one at a time, so keep the length's formula until both are in.
      const waits =
        hasText(withFormulas(joint).length) && link.ends.some((it) => this.#hasPlaceFormula(it));
      if (error > SLACK * noise && !waits) joint.length = denoise(Math.hypot(x, y), noise);
    }
  }
}
