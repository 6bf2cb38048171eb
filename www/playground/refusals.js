// The engine's refusals name a path in the scene's JSON, in English. These are the same refusals
// for someone who has typed in a field or pressed a button.
import { messageOf } from "./dom.js";
import { t } from "./i18n.js";
import { nameOf } from "./names.js";
import { sideWalledBy } from "./walls.js";

/** @type {[RegExp, import("./i18n.js").Word][]} What the engine says, and our words for it. */
const REASONS = [
  [/too large for its shape/, "roundTooLarge"],
  [/the polygon is concave/, "roundConcave"],
  [/from 3 to 256/, "notSides"],
  [/the arc has no length/, "noArc"],
  [/a path needs/, "noPath"],
  [/is always fixed/, "alwaysFixed"],
  [/no less than the friction/, "belowFriction"],
  [/make it a sensor/, "fluidNeedsSensor"],
  [/use a ratio/, "notARatio"],
  [/a rope runs over/, "notAWheel"],
  [/as every pair is summed/, "tooManySources"],
  [/above 0 and at most 1/, "notATimeStep"],
  [/above zero/, "notPositive"],
  [/zero or a number above it/, "negative"],
  [/from 0 to 1/, "notAShare"],
  [/use a larger (number|size)/, "tooSmall"],
  [/use a finite number|use a smaller size/, "tooBig"],
  [/use a unique name/, "nameTaken"],
  [/no larger than the max/, "limitsCrossed"],
  [/use a direction/, "noDirection"],
  [/zero length/, "noLength"],
  [/zero area/, "noArea"],
  [/outline/, "edgesCross"],
  [/missing/, "required"],
];

/**
 * @param {unknown} error
 * @param {import("./scene.js").Scene} scene The one that was refused, or one with the same bodies.
 */
export function explain(error, scene) {
  const message = messageOf(error);
  // Only the engine's refusals name a field.
  if (!(error instanceof Error && "field" in error)) return message;
  // Only the engine can say where in a formula the trouble lies.
  if (/": at character \d+, /.test(message)) return t("formulaRefused", message);
  // The advice comes last, and so cannot be a name that the user typed.
  const advice = message.replace(/"(?:[^"\\]|\\.)*"/g, "");
  const model = /\b(tiny2d|dart)\b/.exec(advice)?.[1];
  if (model === "tiny2d" || model === "dart") {
    return `${t(`${model}Takes`)}${culpritOf(advice, scene)}`;
  }
  return t(REASONS.find(([pattern]) => pattern.test(advice))?.[1] ?? "valueRefused");
}

/**
 * A sentence on what a model cannot run, if the scene has it.
 * @param {string} message
 * @param {import("./scene.js").Scene} scene
 */
function culpritOf(message, scene) {
  const [, list, place] = /^(bodies|joints)\[(\d+)\]/.exec(message) ?? [];
  const spec = list && scene[list][place];
  if (!spec) return "";
  return sideWalledBy(scene, spec) ? t("hasWalls") : t("hasOther", nameOf(spec, Number(place)));
}
