// Edits as pure functions: each takes a scene and gives a new one, for the engine to check.
import { tidy } from "../numbers.js";

/** @typedef {import("../scene.js").Scene} Scene */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("../scene.js").Point} Point */

const PLACING = ["x", "y", "angle", "x1", "y1", "x2", "y2"];

/**
 * Changes a copy of a scene. Meanwhile its joints hold their bodies' specs in `a` and `b`, and not
 * names or places, so bodies can be renamed, added and removed without a care for them.
 * @param {Scene} scene
 * @param {(draft: Scene) => void} change
 * @returns {Scene}
 */
function revise(scene, change) {
  const draft = structuredClone(scene);
  const named = new Map(draft.bodies.map((body) => [body.name, body]));
  relink(draft, (end) => (typeof end === "number" ? draft.bodies[end] : named.get(end)));
  change(draft);
  const places = new Map(draft.bodies.map((body, index) => [body, index]));
  draft.joints = draft.joints.filter(({ a, b }) => places.has(a) && (!b || places.has(b)));
  relink(draft, (body) => body.name ?? places.get(body));
  return draft;
}

/**
 * @param {Scene} scene
 * @param {(end: any) => unknown} convert
 */
function relink({ joints }, convert) {
  for (const joint of joints) {
    joint.a = convert(joint.a);
    if (joint.b !== undefined) joint.b = convert(joint.b);
  }
}

/**
 * Sets fields, and removes those that are set to `undefined`.
 * @param {Spec} target
 * @param {Spec} patch
 */
function apply(target, patch) {
  for (const [field, value] of Object.entries(patch)) {
    if (value === undefined) delete target[field];
    else target[field] = value;
  }
}

/**
 * @param {Scene} scene
 * @param {Spec} patch
 */
export function patchScene(scene, patch) {
  return revise(scene, (draft) => apply(draft, patch));
}

/**
 * @param {Scene} scene
 * @param {number} index
 * @param {Spec} patch
 */
export function patchJoint(scene, index, patch) {
  return revise(scene, (draft) => apply(draft.joints[index], patch));
}

/**
 * @param {Scene} scene
 * @param {Map<number, Spec>} patches By the body's place.
 */
export function patchBodies(scene, patches) {
  return revise(scene, ({ bodies, joints }) => {
    const moved = new Set();
    for (const [index, patch] of patches) {
      apply(bodies[index], patch);
      if (PLACING.some((field) => field in patch)) moved.add(bodies[index]);
    }
    for (const joint of joints) {
      if (moved.has(joint.a) !== moved.has(joint.b)) refit(joint, moved.has(joint.a));
    }
  });
}

/**
 * After one end has moved, lets a rigid joint take the new pose as its own, so that the scene does
 * not start with a jerk. A spring stays stretched, and a rope as long as it was.
 * @param {Spec} joint
 * @param {boolean} movedA
 */
function refit(joint, movedA) {
  if (joint.type === "rod") delete joint.length;
  if (!["hinge", "slider", "weld"].includes(joint.type)) return;
  const [kept, derived] = movedA ? ["anchorA", "anchorB"] : ["anchorB", "anchorA"];
  apply(joint, { [kept]: joint[kept] ?? [0, 0], [derived]: undefined, referenceAngle: undefined });
}

/**
 * The patch that moves a body.
 * @param {Spec} body
 * @param {Point} by
 * @returns {Spec}
 */
export function shift(body, by) {
  const fields = body.shape === "line" ? ["x1", "y1", "x2", "y2"] : ["x", "y"];
  return Object.fromEntries(
    fields.map((field) => [field, tidy((body[field] ?? 0) + (field[0] === "x" ? by.x : by.y))]),
  );
}

/**
 * @param {Scene} scene
 * @param {import("../lab.js").Selection} selection
 */
export function removeSelected(scene, { bodies, joint }) {
  const doomed = new Set(bodies);
  return revise(scene, (draft) => {
    draft.bodies = draft.bodies.filter((_, index) => !doomed.has(index));
    draft.joints = draft.joints.filter((_, index) => index !== joint);
  });
}

/**
 * Adds copies of bodies at the end of the list, with their joints to each other and to the world.
 * @param {Scene} scene
 * @param {number[]} indices
 * @param {Point} offset
 */
export function duplicateBodies(scene, indices, offset) {
  return revise(scene, (draft) => {
    const taken = new Set([...draft.bodies, ...draft.joints].map(({ name }) => name));
    const copyOf = (/** @type {Spec} */ spec) =>
      spec.name === undefined ? { ...spec } : { ...spec, name: freshName(spec.name, taken) };
    const originals = indices.map((index) => draft.bodies[index]);
    const copies = new Map(originals.map((it) => [it, { ...copyOf(it), ...shift(it, offset) }]));
    const joints = draft.joints
      .filter(({ a, b }) => copies.has(a) && (!b || copies.has(b)))
      .map((joint) => {
        const copy = { ...copyOf(joint), a: copies.get(joint.a) };
        if (joint.b) return { ...copy, b: copies.get(joint.b) };
        if (!joint.anchorB) return copy;
        return {
          ...copy,
          anchorB: [tidy(joint.anchorB[0] + offset.x), tidy(joint.anchorB[1] + offset.y)],
        };
      });
    draft.bodies = draft.bodies.concat([...copies.values()]);
    draft.joints = draft.joints.concat(joints);
  });
}

/**
 * "ball" gives "ball 2", and that gives "ball 3".
 * @param {string} name
 * @param {Set<string>} taken
 */
function freshName(name, taken) {
  const stem = name.replace(/ \d+$/, "");
  let number = 2;
  while (taken.has(`${stem} ${number}`)) number++;
  taken.add(`${stem} ${number}`);
  return `${stem} ${number}`;
}
