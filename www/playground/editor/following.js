// Keeps joints holding when a slider moves. A joint's numbers suit only the present parameters, so
// after an edit that involves a formula:
//
//   A body gets formulas that keep it on its joint to its parent (see linkage.js): a bob follows
//   the length of its rod, a lever swings about its hinge, and wheels go with their chassis.
//   Where a body has a formula of its own, the joint leaves out what the engine can work out again.
import { hasText, withFormulas, written } from "../formulas.js";
import { denoise, tidy } from "../numbers.js";
import { lengthNoise } from "../scene.js";
import { add, multiply, trig } from "./algebra.js";
import { ANCHORS, ANGLE_NOISE, axisOf, isPin } from "./anchors.js";
import { isConstant, namesIn } from "./formula-names.js";
import { linksOf, treeOf } from "./linkage.js";
import { gapOf } from "./refit.js";
import { placed, toPoint } from "./space.js";
import { spanOf } from "./wheels.js";

/** @typedef {import("../scene.js").Scene} Scene */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("./algebra.js").Value} Value */
/** @typedef {import("./linkage.js").Link} Link */
/** @typedef {[factor: number, formula: Value][]} Terms What is added to a constant. */

const POSE = /** @type {const} */ (["angle", "x", "y"]);
/** A formula that names one of these changes during a run, and so cannot place a body. */
const LIVE = "t x y vx vy speed angle spin mass charge".split(" ");
/** A rope within this share of its length is taut. */
const TAUT = 1e-5;

/**
 * @param {Scene} before
 * @param {Scene} draft The same bodies and joints, edited and refitted. It is changed.
 * @param {import("./refit.js").Intent} intent
 */
export function followFormulas(before, draft, { bodies = new Map(), joints = new Map() }) {
  const typed = [...bodies.values(), ...joints.values()].flatMap(Object.values);
  if (draft.joints.length === 0 || !(draft.parameters || typed.some(hasText))) return;
  const links = linksOf(before);
  const isPlaced = (/** @type {number} */ at) => POSE.some((key) => hasText(bodies.get(at)?.[key]));
  const changed = new Set([...bodies.keys()].filter(isPlaced));
  /** @type {Map<string, Terms>} Of the fields that are written here, by body and field. */
  const made = new Map();
  /** @type {(body: number, key: string) => Terms} */
  const termsOf = (body, key) =>
    made.get(`${body} ${key}`) ?? termsIn(draft, draft.bodies[body], key);

  const tree = treeOf(before, links);
  for (const { body, link } of tree) {
    const own = link.ends.indexOf(body);
    const hasMoved = POSE.some((key) => draft.bodies[body][key] !== before.bodies[body][key]);
    if (!hasMoved && !changed.has(link.ends[1 - own]) && !joints.has(link.joint)) continue;
    const hasPlaceFormula = hasText(bodies.get(body)?.x) || hasText(bodies.get(body)?.y);
    releasePin(draft, link, own, (key) => hasText(bodies.get(body)?.[key]));
    for (const key of hasPlaceFormula ? [] : POSE) {
      const terms = termsFrom(draft, link, own, key, termsOf);
      if (terms.length === 0 || termsOf(body, key).length > 0) continue;
      const noise = key === "angle" ? ANGLE_NOISE : lengthNoise(before);
      draft.bodies[body][key] = formulaFor(Number(draft.bodies[body][key] ?? 0), terms, noise);
      made.set(`${body} ${key}`, terms);
      changed.add(body);
    }
  }
  // A pin that closes a loop positions no body, so the engine must work out its anchor again.
  for (const link of tree.flatMap(({ loops }) => loops)) {
    const varies = (/** @type {string} */ key) =>
      link.ends.some((body) => changed.has(body) && termsOf(body, key).length > 0);
    releasePin(draft, link, 0, (key) => varies(key) || varies("angle"));
  }
  for (const link of links) {
    const isTouched = link.ends.some((body) => changed.has(body) || bodies.has(body));
    const follows = link.ends.some((body) => POSE.some((key) => termsOf(body, key).length > 0));
    if (isTouched && follows && !joints.has(link.joint)) releaseLength(draft, link);
  }
}

/**
 * A field's formula as terms. There are none unless it is made from parameters alone.
 * @param {Scene} scene
 * @param {Spec | undefined} spec
 * @param {string} key
 * @returns {Terms}
 */
function termsIn({ parameters = {} }, spec = {}, key = "") {
  const value = withFormulas(spec)[key];
  if (!hasText(value) || isConstant(value.text)) return [];
  const isLive =
    namesIn(value.text, "owner").length > 0 ||
    namesIn(value.text, "bare").some((name) => LIVE.includes(name) && !(name in parameters));
  return isLive ? [] : [[1, value]];
}

/**
 * How one field of a body's pose depends on parameters, by way of the joint to its parent:
 * position = the parent's + its turned anchor + the joint's length − the body's own turned anchor.
 * @param {Scene} draft
 * @param {Link} link
 * @param {number} own The body's end of it.
 * @param {(typeof POSE)[number]} key
 * @param {(body: number, key: string) => Terms} termsOf
 * @returns {Terms}
 */
function termsFrom(draft, link, own, key, termsOf) {
  const joint = draft.joints[link.joint];
  const inherited = termsOf(link.ends[1 - own], key);
  if (key === "angle") return isPin(joint) ? inherited : [];
  /** @type {(end: number, sign: number) => Terms} */
  const turned = (end, sign) => {
    if (termsOf(link.ends[end], "angle").length === 0) return [];
    const { angle } = withFormulas(draft.bodies[link.ends[end]]);
    const { x, y } = toPoint(joint[ANCHORS[end]]);
    const [byCos, bySin] = key === "x" ? [x, -y] : [y, x];
    return [
      [sign * byCos, trig("cos", angle)],
      [sign * bySin, trig("sin", angle)],
    ];
  };
  const gap = gapOf(draft, link);
  const share = ((own ? 1 : -1) * gap[key]) / Math.hypot(gap.x, gap.y);
  const lengths = isTaut(draft, link) ? termsIn(draft, joint, "length") : [];
  /** @type {Terms} */
  const along = lengths.map(([, length]) => [Math.abs(share) < 1e-6 ? 0 : share, length]);
  return [...inherited, ...turned(1 - own, 1), ...along, ...turned(own, -1)].filter(([it]) => it);
}

/**
 * A constant plus the terms, with the constant chosen so that the sum is now `value`.
 * @param {number} value
 * @param {Terms} terms
 * @param {number} noise
 */
function formulaFor(value, terms, noise) {
  const products = terms.map(([factor, formula]) => multiply(tidy(factor), formula));
  const rest = products.reduce((/** @type {number} */ sum, it) => sum - Number(it), value);
  return products.reduce(add, denoise(rest, noise));
}

/** @type {(scene: Scene, link: Link) => boolean} Whether a rod or a rope is at its full length. */
function isTaut(scene, link) {
  const { type, over, length } = scene.joints[link.joint];
  if (type !== "rope") return type === "rod";
  const { x, y } = gapOf(scene, link);
  return (over ? spanOf(scene, link) : Math.hypot(x, y)) > length * (1 - TAUT);
}

/** @type {(draft: Scene, link: Link) => void} */
function releaseLength(draft, link) {
  const joint = draft.joints[link.joint];
  if (!hasText(withFormulas(joint).length) && isTaut(draft, link)) delete joint.length;
}

/**
 * Lets a pin go along with a body whose pose has been given a formula.
 * @param {Scene} draft
 * @param {Link} link
 * @param {number} own The body's end of it.
 * @param {(key: string) => boolean} varies Whether a field of the pose has a formula.
 */
function releasePin(draft, link, own, varies) {
  const joint = draft.joints[link.joint];
  if (!isPin(joint)) return;
  if (varies("angle") && joint.type !== "hinge") delete joint.referenceAngle;
  // A body that moves along a slider's axis keeps both anchors.
  const track = joint.type === "slider" && axisOf(joint, placed(draft, link.ends[0]));
  const leaves = /** @type {const} */ (["x", "y"]).some(
    (axis) => varies(axis) && !(track && Math.abs(track[axis]) > 1 - 1e-9),
  );
  // With neither anchor, it would jump to the centre of its first body.
  if (leaves && ANCHORS[own] in written(joint)) delete joint[ANCHORS[1 - own]];
}
