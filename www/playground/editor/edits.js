// Edits as pure functions: each takes a scene and gives a new one, for the engine to check.
import { hasText, withFormulas } from "../formulas.js";
import { t } from "../i18n.js";
import { tidy } from "../numbers.js";
import { lengthNoise } from "../scene.js";
import { ANCHORS, isPin, toPair } from "./anchors.js";
import { followFormulas } from "./following.js";
import { linksOf, placesIn, WORLD } from "./linkage.js";
import { namesUsed, renamed, withoutLostSeries } from "./references.js";
import { endOf, refit } from "./refit.js";
import { plus, toPoint } from "./space.js";
import { ROUNDING, refitRope, shiftPulleys, spanOf } from "./wheels.js";

/** @typedef {import("../scene.js").Scene} Scene */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("../scene.js").Point} Point */

/** A line that has moved in a run may hold its midpoint, which would contradict new ends. */
export const NO_MIDPOINT = { x: undefined, y: undefined };

/**
 * Changes a copy of a scene. Meanwhile its joints and pairs hold their bodies' specs in `a`, `b` and
 * `over`, and not names or places, so bodies can be renamed, added and removed without updating
 * those references.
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
    if (!hasText(withFormulas(joint).length)) delete joint.length;
    apply(joint, { wrap: patch.wrap });
    return draft;
  }
  if (joint.over && patch.length >= 0) {
    const span = spanOf(draft, linksOf(draft)[index]);
    if (patch.length < span * (1 - ROUNDING)) throw new Error(t("ropeTooShort", tidy(span)));
  }
  // The engine refuses a length below zero, in better words than a failure to reach it would.
  if (patch.length < 0) return draft;
  const intent = { joints: new Map([[index, patch]]) };
  refit(scene, draft, intent);
  if ("length" in patch && draft.joints[index].length !== patch.length) {
    throw new Error(t("lengthOutOfReach"));
  }
  if ("length" in patch) followFormulas(scene, draft, intent);
  return draft;
}

/**
 * Puts one end of a joint on another body, or in the world. The joint takes the present pose as its own.
 * @param {Scene} scene
 * @param {number} index
 * @param {"a" | "b"} key
 * @param {number} body
 */
export function reattach(scene, index, key, body) {
  const end = key === "a" ? 0 : 1;
  const link = linksOf(scene)[index];
  if (body === link.ends[1 - end]) throw new Error(t("sameBody"));
  return revise(scene, ({ bodies, joints }) => {
    const joint = joints[index];
    const stays = body === WORLD && !isPin(joint);
    const anchor = stays ? toPair(endOf(scene, link, end), lengthNoise(scene)) : undefined;
    apply(joint, { [key]: bodies[body], [ANCHORS[end]]: anchor, referenceAngle: undefined });
    if (joint.type !== "spring") delete joint.length;
  });
}

/**
 * Moves one of the points that a rope runs over. The rope keeps its slack.
 * @param {Scene} scene
 * @param {number} index
 * @param {number} pulley
 * @param {Point} to
 */
export function movePulley(scene, index, pulley, to) {
  const draft = revise(scene);
  draft.joints[index].over = draft.joints[index].over.with(pulley, [to.x, to.y]);
  refitRope(scene, draft, linksOf(scene)[index]);
  return draft;
}

/**
 * Renames a body or a joint, in the formulas too.
 * @param {Scene} scene
 * @param {"bodies" | "joints"} list
 * @param {number} index
 * @param {string | undefined} name
 */
export function rename(scene, list, index, name) {
  const old = scene[list][index].name;
  const used = namesUsed(scene, "owner");
  if (name === undefined && used.has(old)) throw new Error(t("nameInUse"));
  // A body called "energy" would take over the formulas that say energy.total.
  if (name !== old && used.has(name ?? "")) throw new Error(t("nameTaken"));
  const draft = revise(scene, (it) => apply(it[list][index], { name }));
  return renamed(draft, "owner", [old], name);
}

/**
 * Moves bodies to another place in the list, which is the order in which they are drawn.
 * @param {Scene} scene
 * @param {number[]} indices
 * @param {number} first The new place of the first of them.
 */
export function restack(scene, indices, first) {
  const chosen = new Set(indices);
  return revise(scene, (draft) => {
    const others = draft.bodies.filter((_, at) => !chosen.has(at));
    const moved = draft.bodies.filter((_, at) => chosen.has(at));
    draft.bodies = [...others.slice(0, first), ...moved, ...others.slice(first)];
  });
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
  followFormulas(scene, draft, { bodies: patches });
  return draft;
}

/**
 * Moves the selected bodies and pivots. A rope with both ends among them takes its point pulleys along.
 * @param {Scene} scene
 * @param {import("../app.js").Selection} selection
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
  followFormulas(scene, draft, { bodies: patches });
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
  return { ...moved("x1", "y1", "x2", "y2"), ...NO_MIDPOINT };
}

/**
 * @param {Scene} scene
 * @param {import("../app.js").Selection} selection
 */
export function removeSelected(scene, { bodies, joint }) {
  const removed = new Set(bodies);
  const smaller = revise(scene, (draft) => {
    draft.bodies = draft.bodies.filter((_, index) => !removed.has(index));
    draft.joints = draft.joints.filter((_, index) => index !== joint);
  });
  return withoutLostSeries(scene, smaller);
}
