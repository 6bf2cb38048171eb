// Copies of bodies: where there is room for them, and which joints and pairs go with them.

import { roundTo } from "../numbers.js";
import { frameOf, lengthNoise } from "../scene.js";
import { ANCHORS, toPair } from "./anchors.js";
import { revise, shift } from "./edits.js";
import { linksOf } from "./linkage.js";
import { boundsOf } from "./outlines.js";
import { namesOf } from "./references.js";
import { fromFrame, intoFrame, placed, plus, toPoint } from "./space.js";
import { shiftPulleys } from "./wheels.js";

/** @typedef {import("../scene.js").Scene} Scene */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("../scene.js").Box} Box */

/** Room is looked for up to this many of the selection's own sizes away. */
const FARTHEST = 12;

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/**
 * The shortest move on the grid that puts a copy in view and clear of every body. Failing that, it
 * is at least clear of the original.
 * @param {Scene} scene
 * @param {number[]} indices
 * @param {number} grid
 */
function freeOffset(scene, indices, grid) {
  const own = boundsOf(indices.map((index) => placed(scene, index)));
  const frame = frameOf(scene);
  const [across, along] = [own.width, own.height].map((size) => roundTo(size + grid, grid));
  const up = frame.yUp ? along : -along;
  const moves = Array.from({ length: FARTHEST }, (_, index) => index + 1).flatMap((times) => [
    { x: times * across, y: 0 },
    { x: -times * across, y: 0 },
    { x: 0, y: times * up },
    { x: 0, y: -times * up },
  ]);
  const boxAfter = (/** @type {(typeof moves)[0]} */ by) => ({ ...own, ...plus(own, by) });
  const inView = moves.filter((by) => {
    const { x, y } = boxAfter(by);
    return overlap({ x: x + own.width / 2, y: y + own.height / 2, width: 0, height: 0 }, frame);
  });
  // Shrunk a little, so that a copy may stand on the floor that the original stands on.
  const margin = grid / 100;
  const others = scene.bodies.map((_, index) => {
    const { x, y, width, height } = boundsOf([placed(scene, index)]);
    return { x: x + margin, y: y + margin, width: width - 2 * margin, height: height - 2 * margin };
  });
  const clear = inView.find((by) => !others.some((other) => overlap(boxAfter(by), other)));
  return clear ?? inView[0] ?? moves[0];
}

/**
 * Adds copies of bodies at the end of the list, with their joints to each other, to fixed bodies
 * and to the world, and with their pairs. A rope is copied only with all of its wheels.
 * @param {Scene} scene
 * @param {number[]} indices
 * @param {number} grid
 */
export function duplicateBodies(scene, indices, grid) {
  const offset = freeOffset(scene, indices, grid);
  return revise(scene, (draft) => {
    const taken = namesOf(draft);
    /** @type {(spec: Spec) => Spec} */
    const copyOf = (spec) =>
      spec.name === undefined ? { ...spec } : { ...spec, name: freshName(spec.name, taken) };
    const copies = new Map(
      indices.map((at) => [
        at,
        { ...copyOf(draft.bodies[at]), ...shift(draft.bodies[at], offset) },
      ]),
    );
    const copiesBySpec = new Map([...copies].map(([at, copy]) => [draft.bodies[at], copy]));
    const copyOrSelf = (/** @type {Spec} */ body) => copiesBySpec.get(body) ?? body;
    for (const pair of draft.pairs.filter(
      ({ a, b }) => copiesBySpec.has(a) || copiesBySpec.has(b),
    )) {
      draft.pairs.push({ ...pair, a: copyOrSelf(pair.a), b: copyOrSelf(pair.b) });
    }
    for (const { joint, ends } of linksOf(scene)) {
      const left = ends.filter((body) => !copies.has(body));
      if (left.length === 2 || left.some((body) => !placed(scene, body).fixed)) continue;
      const { over } = draft.joints[joint];
      if (over?.some((/** @type {Spec} */ it) => !Array.isArray(it) && !copiesBySpec.has(it)))
        continue;
      const copy = copyOf(draft.joints[joint]);
      if (over) copy.over = shiftPulleys(over.map(copyOrSelf), offset, lengthNoise(scene));
      for (const [end, body] of ends.entries()) {
        if (copies.has(body)) copy["ab"[end]] = copies.get(body);
        else {
          const base = placed(scene, body);
          const point = plus(fromFrame(base, toPoint(copy[ANCHORS[end]])), offset);
          copy[ANCHORS[end]] = toPair(intoFrame(base, point), lengthNoise(scene));
        }
      }
      draft.joints.push(copy);
    }
    draft.bodies = draft.bodies.concat([...copies.values()]);
  });
}

/**
 * "ball" gives "ball 2", and that gives "ball 3".
 * @param {string} name
 * @param {Set<string>} taken
 */
export function freshName(name, taken) {
  const stem = name.replace(/ \d+$/, "");
  let number = 2;
  while (taken.has(`${stem} ${number}`)) number++;
  taken.add(`${stem} ${number}`);
  return `${stem} ${number}`;
}
