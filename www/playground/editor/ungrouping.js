// Making a body of each part of a compound: the reverse of grouping.js.

import { hasText } from "../formulas.js";
import { tidy } from "../numbers.js";
import { lengthNoise } from "../scene.js";
import { add, multiply } from "./algebra.js";
import { freshName } from "./duplicate.js";
import { revise } from "./edits.js";
import { centreOf, cleaned, moveEnd, SUMMED } from "./grouping.js";
import { linksOf } from "./linkage.js";
import { areaOf, covers } from "./outlines.js";
import { partsOf, pick, wholeOf } from "./parts.js";
import { namesOf } from "./references.js";
import { endOf } from "./refit.js";
import { distance, minus, placed } from "./space.js";

/** @typedef {import("../scene.js").Point} Point */
/** @typedef {import("../run.js").Run} Run */

/**
 * A body for each part of a compound, in its place. One of them, the *heir*, takes its name, its
 * label and the forces on it: the part that has that name, or else the heaviest.
 * @param {Run} run
 * @param {number} index
 */
export function ungroup({ scene, bodies: handles }, index) {
  const noise = lengthNoise(scene);
  const compound = placed(scene, index);
  const parts = partsOf(scene, index, handles[index]);
  const masses = parts.map((part) => Number(part.density) * areaOf(part));
  const named = parts.findIndex(({ name }) => name !== undefined && name === compound.name);
  const heir = named < 0 ? masses.indexOf(Math.max(...masses)) : named;
  const whole = wholeOf(scene, index);
  const shared = pick(
    whole,
    (key) => ![...SUMMED, "force", "label", "image", "data"].includes(key),
  );
  const pivot = compound.fixed ? compound : centreOf(compound);
  const taken = namesOf(scene);

  const bodies = parts.map(({ name: wanted, density, ...part }, at) => {
    const name = taken.has(wanted) && wanted !== undefined ? freshName(wanted, taken) : wanted;
    taken.add(name);
    const arm = minus(centreOf(part), /** @type {Point} */ (pivot));
    const { vx = 0, vy = 0, spin = 0 } = whole;
    // Whichever of the two is a round number is likely the one that was typed.
    const byDensity = hasText(density) || tidy(density, 3) === tidy(density, 6);
    return {
      ...(at === heir ? whole : shared),
      ...part,
      name: at === heir ? (compound.name ?? name) : name,
      x: cleaned(part.x, noise),
      y: cleaned(part.y, noise),
      vx: add(vx, multiply(-tidy(arm.y), spin)),
      vy: add(vy, multiply(tidy(arm.x), spin)),
      ...(byDensity
        ? { density: cleaned(density, density * 1e-6) }
        : { mass: tidy(masses[at], 6) }),
    };
  });

  const broken = revise(scene, (draft) => {
    const old = draft.bodies[index];
    for (const link of linksOf(scene).filter(({ ends }) => ends.includes(index))) {
      const end = link.ends.indexOf(index);
      const point = endOf(scene, link, end);
      const away = parts.map((it) => distance(centreOf(it), point));
      // Of the parts under the anchor, or else of them all, the one whose centre is nearest.
      const [nearest] = [...parts.keys()].sort(
        (a, b) =>
          Number(covers(parts[b], point)) - Number(covers(parts[a], point)) || away[a] - away[b],
      );
      moveEnd(scene, link, end, draft.joints[link.joint], bodies[nearest]);
    }
    draft.pairs = draft.pairs.flatMap((pair) => {
      const own = ["a", "b"].find((end) => pair[end] === old);
      return own ? bodies.map((body) => ({ ...pair, [own]: body })) : pair;
    });
    draft.bodies.splice(index, 1, ...bodies);
  });
  return { scene: broken, bodies: bodies.map((_, at) => index + at) };
}
