// Making one compound of several bodies. Mass, pose, momentum, colours, joints and pairs are kept.
import { hasText } from "../formulas.js";
import { t } from "../i18n.js";
import { denoise, tidy } from "../numbers.js";
import { lengthNoise } from "../scene.js";
import { add, isSame, multiply } from "./algebra.js";
import { ANCHORS, ANGLE_NOISE, isPin, toPair } from "./anchors.js";
import { revise } from "./edits.js";
import { linksOf } from "./linkage.js";
import { areaOf, centroidOf } from "./outlines.js";
import { areaIn, givenMass, MATERIAL, partsOf, pick, wholeOf } from "./parts.js";
import { renamed, withoutLostSeries } from "./references.js";
import { endOf } from "./refit.js";
import { distance, fromFrame, intoFrame, minus, placed, toPoint } from "./space.js";

/** @typedef {import("../scene.js").Scene} Scene */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("../scene.js").Point} Point */
/** @typedef {import("./algebra.js").Value} Value */
/** @typedef {import("../run.js").Run} Run */

const MOST_PARTS = 256;
/** These add up over a group, and one part takes them all when it is broken up. */
export const SUMMED = ["charge", "torque", "linearDrag", "quadraticDrag"];

/** @type {(body: Spec) => Point} */
export const centreOf = (body) => fromFrame(body, centroidOf(body));

/** @type {(value: Value, noise: number) => Value} */
export const cleaned = (value, noise) => (hasText(value) ? value : denoise(Number(value), noise));

/**
 * The compound takes the place of the first of the bodies. What only a whole body can have, such as
 * a name or a layer, comes from the *leader*: a fixed one, or else the heaviest.
 * @param {Run} run
 * @param {number[]} selected
 */
export function group({ scene, bodies: handles, joints }, selected) {
  const indices = [...selected].sort((a, b) => a - b);
  const members = indices.map((at) => ({ at, handle: handles[at], body: placed(scene, at) }));
  if (members.some(({ body }) => !areaOf(body) || body.fluid)) throw new Error(t("cannotGroup"));
  if (joints.some(({ over }) => members.some(({ handle }) => over?.includes(handle)))) {
    throw new Error(t("groupsAWheel"));
  }
  const ranked = [...members].sort(
    (a, b) => Number(b.handle.fixed) - Number(a.handle.fixed) || b.handle.mass - a.handle.mass,
  );
  const name = ranked.find(({ body }) => body.name !== undefined)?.body.name;
  const compound = { name, ...compoundOf(scene, members, ranked[0].at) };

  const grouped = revise(scene, (draft) => {
    const inside = new Set(indices.map((at) => draft.bodies[at]));
    for (const link of linksOf(scene)) {
      const joint = draft.joints[link.joint];
      const ends = [0, 1].filter((end) => indices.includes(link.ends[end]));
      // A joint within the group keeps its bodies, and so goes when they do.
      if (ends.length !== 1) continue;
      if (joint.type === "gear") joint.ratio ??= joints[link.joint].ratio;
      moveEnd(scene, link, ends[0], joint, compound);
    }
    const partners = new Set();
    for (const pair of draft.pairs.filter(({ a, b }) => inside.has(a) !== inside.has(b))) {
      const [own, other] = inside.has(pair.a) ? ["a", pair.b] : ["b", pair.a];
      if (!partners.has(other)) pair[own] = compound;
      partners.add(other);
    }
    draft.bodies = draft.bodies.with(indices[0], compound).filter((it) => !inside.has(it));
  });
  const named = renamed(
    grouped,
    "owner",
    members.map(({ body }) => body.name),
    name,
  );
  return { scene: withoutLostSeries(scene, named), bodies: [indices[0]] };
}

/**
 * A compound whose frame is upright, at the centre of mass.
 * @param {Scene} scene
 * @param {{at: number, handle: Spec, body: Spec}[]} members
 * @param {number} leader
 * @returns {Spec}
 */
function compoundOf(scene, members, leader) {
  const noise = lengthNoise(scene);
  /** @type {(each: (body: Spec, handle: Spec) => number) => number} */
  const total = (each) => members.reduce((sum, { body, handle }) => sum + each(body, handle), 0);
  const mass = total((_, handle) => handle.mass);
  const mean = (/** @type {(body: Spec) => number} */ of) =>
    total((body, handle) => handle.mass * of(body)) / mass;
  const centre = { x: mean((it) => centreOf(it).x), y: mean((it) => centreOf(it).y) };
  const [x, y] = toPair(centre, noise);
  const armOf = (/** @type {Spec} */ body) => minus(centreOf(body), centre);
  // I = Σ(I + m r²), and L = Σ(I ω + m r × v).
  const inertia = total((body, it) => it.inertia + it.mass * distance(centreOf(body), centre) ** 2);
  const angularMomentum = total((body, it) => {
    const { vx = 0, vy = 0, spin = 0 } = body;
    return it.inertia * spin + it.mass * (armOf(body).x * vy - armOf(body).y * vx);
  });

  const wholes = members.map(({ at }) => wholeOf(scene, at));
  const whole = wholeOf(scene, leader);
  if (!whole.fixed) {
    for (const key of ["vx", "vy"].filter((it) => !wholes.every((w) => isSame(w[it], whole[it])))) {
      whole[key] = tidy(mean((body) => body[key] ?? 0));
    }
    whole.spin = whole.lockRotation ? 0 : denoise(angularMomentum / inertia, 1e-6);
  }
  for (const key of SUMMED.filter((key) => wholes.some((it) => it[key]))) {
    whole[key] = wholes.map((it) => it[key] ?? 0).reduce(add);
  }
  const forces = wholes.filter(({ force }) => force).map(({ force }) => force);
  if (forces.length > 0)
    whole.force = [0, 1].map((axis) => forces.map((it) => it[axis]).reduce(add));

  const lists = members.map(({ at, handle }) => partsOf(scene, at, handle));
  if (lists.flat().length > MOST_PARTS) throw new Error(t("tooManyParts"));
  const [main] = lists[members.findIndex(({ at }) => at === leader)];
  const parts = lists.flat().map((part) => ({
    ...(main.staticFriction && { staticFriction: part.friction }),
    ...pick(
      part,
      (key) => !MATERIAL.includes(key) || !isSame(part[key], main[key]) || key === "staticFriction",
    ),
    x: cleaned(add(part.x, -x), noise),
    y: cleaned(add(part.y, -y), noise),
    angle: part.angle || undefined,
  }));
  // With formulas in the parts, the engine must add up the mass, so that it follows a slider.
  const follows = parts.some((/** @type {Spec} */ it) => hasText(multiply(it.density, areaIn(it))));
  const isWeighed = !follows && members.some(({ at }) => givenMass(scene, at) !== undefined);
  return {
    shape: "compound",
    x,
    y,
    angle: 0,
    parts,
    ...(isWeighed ? { mass: tidy(mass) } : { density: 1 }),
    ...(members.some(({ body }) => body.inertia) && { inertia }),
    ...pick(main, (key) => MATERIAL.includes(key)),
    ...whole,
  };
}

/**
 * Puts one end of a joint on another body, at the same place in the world.
 * @param {Scene} scene As it was.
 * @param {import("./linkage.js").Link} link
 * @param {number} end
 * @param {Spec} joint It is changed.
 * @param {Spec} body
 */
export function moveEnd(scene, link, end, joint, body) {
  const turn = Number(body.angle) - placed(scene, link.ends[end]).angle;
  const frame = { x: Number(body.x), y: Number(body.y), angle: Number(body.angle) };
  joint["ab"[end]] = body;
  joint[ANCHORS[end]] = toPair(intoFrame(frame, endOf(scene, link, end)), lengthNoise(scene));
  if (!turn) return;
  // Angles are of b against a, or of a against the world. An axis is in the frame of that a.
  const isBase = end === 0 && joint.b !== undefined;
  if (isPin(joint)) {
    joint.referenceAngle = denoise(
      (joint.referenceAngle ?? 0) + (isBase ? -turn : turn),
      ANGLE_NOISE,
    );
  }
  if (isBase && joint.type === "slider") {
    const axis = fromFrame({ x: 0, y: 0, angle: -turn }, toPoint(joint.axis ?? [1, 0]));
    joint.axis = toPair(axis, ANGLE_NOISE);
  }
}
