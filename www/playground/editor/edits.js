// Edits as pure functions: each takes a scene and gives a new one, for the engine to check.
import { Formula } from "../formulas.js";
import { t } from "../i18n.js";
import { tidy } from "../numbers.js";
import { lengthNoise } from "../scene.js";
import { toPair } from "./anchors.js";
import { linksOf, placesIn } from "./linkage.js";
import { refit } from "./refit.js";
import { plus, toPoint } from "./space.js";
import { ROUNDING, shiftPulleys, spanOf } from "./wheels.js";

/** @typedef {import("../scene.js").Scene} Scene */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("../scene.js").Point} Point */

/**
 * Changes a copy of a scene. Meanwhile its joints and pairs hold their bodies' specs in `a`, `b` and
 * `over`, and not names or places, so bodies can be renamed, added and removed without a care for them.
 * A field's value is shared with the original, so it must be replaced and not changed in place.
 * @param {Scene} scene
 * @param {(draft: Scene & {pairs: Spec[]}) => void} [change]
 * @returns {Scene}
 */
export function revise(scene, change) {
  const [bodies, joints, pairs] = [scene.bodies, scene.joints, scene.pairs ?? []].map((list) =>
    list.map((it) => ({ ...it })),
  );
  const draft = { ...scene, bodies, joints, pairs };
  const placeOf = placesIn(scene);
  relink(draft, (end) => bodies[placeOf(end)]);
  change?.(draft);
  const places = new Map(draft.bodies.map((body, index) => [body, index]));
  const isWhole = (/** @type {Spec} */ { a, b = a, over = [] }) =>
    [a, b, ...over].every((it) => Array.isArray(it) || places.has(it));
  draft.joints = draft.joints.filter(isWhole);
  draft.pairs = draft.pairs.filter(isWhole);
  relink(draft, (body) => body.name ?? places.get(body));
  return draft;
}

/**
 * @param {{joints: Spec[], pairs: Spec[]}} scene
 * @param {(end: any) => unknown} convert
 */
function relink({ joints, pairs }, convert) {
  for (const link of [...joints, ...pairs]) {
    link.a = convert(link.a);
    if (link.b !== undefined) link.b = convert(link.b);
    link.over &&= link.over.map((/** @type {unknown} */ it) =>
      Array.isArray(it) ? it : convert(it),
    );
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
  const draft = revise(scene);
  const joint = draft.joints[index];
  apply(joint, patch);
  if ("over" in patch || "wrap" in patch) {
    // The engine then makes it taut along its new way, and settles the sides that are not given.
    apply(joint, { length: undefined, wrap: patch.wrap });
    return draft;
  }
  if (joint.over && patch.length >= 0) {
    const span = spanOf(draft, linksOf(draft)[index]);
    if (patch.length < span * (1 - ROUNDING)) throw new Error(t("ropeTooShort", tidy(span)));
  }
  // The engine refuses a length below zero, in better words than a failure to reach it would.
  if (patch.length < 0) return draft;
  refit(scene, draft, { joints: new Map([[index, patch]]) });
  if ("length" in patch && draft.joints[index].length !== patch.length) {
    throw new Error(t("lengthOutOfReach"));
  }
  return draft;
}

/**
 * The pair of the bodies at two places, if they have one.
 * @param {Scene} scene
 * @param {number[]} ends
 */
export function pairOf(scene, ends) {
  const placeOf = placesIn(scene);
  return scene.pairs?.find(({ a, b }) => ends.includes(placeOf(a)) && ends.includes(placeOf(b)));
}

/**
 * Changes what two bodies use between them. A pair that is left with no field is removed.
 * @param {Scene} scene
 * @param {number[]} ends The places of the two.
 * @param {Spec} patch
 * @returns {Scene}
 */
export function patchPair(scene, ends, patch) {
  const old = pairOf(scene, ends);
  const pair = { ...old, a: ends[0], b: ends[1] };
  apply(pair, patch);
  const others = (scene.pairs ?? []).filter((it) => it !== old);
  return { ...scene, pairs: Object.keys(pair).length > 2 ? [...others, pair] : others };
}

/**
 * @param {Scene} scene
 * @param {Map<number, Spec>} patches By the body's place.
 */
export function patchBodies(scene, patches) {
  const draft = revise(scene, ({ bodies }) => {
    for (const [index, patch] of patches) apply(bodies[index], patch);
  });
  refit(scene, draft, { bodies: patches });
  // A formula that was typed stands, even if a joint would have the body elsewhere.
  for (const [index, patch] of patches) {
    for (const [field, value] of Object.entries(patch)) {
      if (value instanceof Formula && typeof value.text === "string")
        draft.bodies[index][field] = value;
    }
  }
  return draft;
}

/**
 * Moves the selected bodies and pivots. A rope with both ends among them takes its point pulleys along.
 * @param {Scene} scene
 * @param {import("../lab.js").Selection} selection
 * @param {Point} by
 */
export function moveSelected(scene, { bodies, pivots }, by) {
  const patches = new Map(bodies.map((index) => [index, shift(scene.bodies[index], by)]));
  const draft = revise(scene, (draft) => {
    for (const [index, patch] of patches) apply(draft.bodies[index], patch);
    for (const joint of pivots.map((index) => draft.joints[index])) {
      joint.anchorB = toPair(plus(toPoint(joint.anchorB), by), lengthNoise(scene));
    }
    for (const { joint, ends } of linksOf(scene)) {
      const rope = draft.joints[joint];
      if (rope.over && patches.has(ends[0]) && (patches.has(ends[1]) || pivots.includes(joint))) {
        rope.over = shiftPulleys(rope.over, by, lengthNoise(scene));
      }
    }
  });
  refit(scene, draft, { bodies: patches });
  return draft;
}

/**
 * The patch that moves a body.
 * @param {Spec} body
 * @param {Point} by
 * @returns {Spec}
 */
export function shift(body, by) {
  const moved = (/** @type {string[]} */ ...fields) =>
    Object.fromEntries(fields.map((it) => [it, tidy(body[it] + (it[0] === "x" ? by.x : by.y), 9)]));
  if (body.shape !== "line") return moved("x", "y");
  // A line that has moved in a run may hold its midpoint too, which would contradict its new ends.
  return { ...moved("x1", "y1", "x2", "y2"), x: undefined, y: undefined };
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
