// What hangs from what. The joints are walked outward from the world and the fixed bodies, which
// gives each body that can move one *parent*: the body that it follows when the editor moves things.
import { areaOf } from "./outlines.js";
import { placed } from "./space.js";

/** @typedef {import("../scene.js").Scene} Scene */
/**
 * @typedef {object} Link
 * @property {number} joint Its place in the scene's list.
 * @property {number[]} ends The places of `a` and `b`.
 */
/**
 * @typedef {object} TreeNode
 * @property {number} body
 * @property {Link} link The joint to its parent.
 * @property {Link[]} loops Its other joints to bodies that come before it.
 */

/** Stands for the world, where a body's place is wanted. */
export const WORLD = -1;

/**
 * @param {Scene} scene
 * @returns {Link[]}
 */
export function linksOf(scene) {
  const placeOf = placesIn(scene);
  return scene.joints.map(({ a, b }, joint) => ({ joint, ends: [placeOf(a), placeOf(b)] }));
}

/**
 * A function from a body's name or place to its place.
 * @param {Scene} scene
 * @returns {(end: string | number | undefined) => number}
 */
export function placesIn({ bodies }) {
  /** @type {Map<string, number> | undefined} */
  let named;
  return (end = WORLD) => {
    if (typeof end === "number") return end;
    named ??= new Map(bodies.map(({ name }, index) => [name, index]));
    return named.get(end) ?? WORLD;
  };
}

/**
 * Whether a joint limits how far apart its two ends are. A spring can stretch, a gear only turns,
 * and a rope over pulleys is let out or taken in by an edit.
 * @param {import("../scene.js").Spec} joint
 */
export function holdsEnds({ type, over }) {
  return type !== "spring" && type !== "gear" && !over;
}

/**
 * The bodies that have a parent, each after its own.
 * @param {Scene} scene
 * @param {Link[]} links
 * @returns {TreeNode[]}
 */
export function treeOf(scene, links) {
  const typeOf = (/** @type {Link} */ { joint }) => scene.joints[joint].type;
  const bodyAt = (/** @type {number} */ index) => placed(scene, index);
  /** @type {Map<number, Link[]>} */
  const linksOn = new Map();
  for (const link of links.filter((it) => holdsEnds(scene.joints[it.joint]))) {
    for (const end of link.ends) {
      if (!linksOn.get(end)?.push(link)) linksOn.set(end, [link]);
    }
  }

  /** @type {TreeNode[]} */
  const tree = [];
  const reached = new Set();
  /** @param {number[]} roots */
  function walkFrom(roots) {
    // Sliders wait until last, so that a piston follows its crank and only slides on its track.
    /** @type {Link[][]} */
    const [firm, sliding] = [[], []];
    const reach = (/** @type {number} */ body) => {
      reached.add(body);
      for (const link of linksOn.get(body) ?? [])
        (typeOf(link) === "slider" ? sliding : firm).push(link);
    };
    roots.forEach(reach);
    for (let next = 0; next < firm.length || sliding.length > 0; ) {
      const link = next < firm.length ? firm[next++] : /** @type {Link} */ (sliding.shift());
      const body = link.ends.find((end) => !reached.has(end));
      if (body === undefined) continue;
      const loops = (linksOn.get(body) ?? []).filter(
        (other) => other !== link && other.ends.some((end) => reached.has(end)),
      );
      tree.push({ body, link, loops });
      reach(body);
    }
  }

  const joined = [...linksOn.keys()];
  walkFrom(joined.filter((body) => bodyAt(body).fixed));
  // A free machine hangs from its chassis: the body with the most joints, or else the largest.
  const free = joined
    .filter((body) => !reached.has(body))
    .map((body) => ({ body, joints: linksOn.get(body)?.length ?? 0, area: areaOf(bodyAt(body)) }))
    .sort((a, b) => b.joints - a.joints || b.area - a.area);
  for (const { body } of free) if (!reached.has(body)) walkFrom([body]);
  return tree;
}
