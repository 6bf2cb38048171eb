// The unit of a formula that is one plain reading, such as `bob.vx`, and of a slope or an area.

import { withoutMark } from "../input.js";
import { superscript } from "./numbers.js";

/** By the reading's name. `L` is the scene's unit of length; a second entry holds if that is metres. */
const UNITS = [
  [/^(t|period\([^()]*\))$/, "s"],
  [/(^|\.)angle$/, "rad"],
  [/(^|\.)spin$/, "rad/s"],
  [/^momentum\.[xy]$/, "", "kg·m/s"],
  [/^energy\.|(^|\.)kinetic$/, "", "J"],
  [/\.force$|^(normal|friction)\(/, "", "N"],
  [/(^|\.)(x|y|radius|length)$/, "L"],
  [/(^|\.)(vx|vy|speed)$/, "L/s"],
  [/(^|\.)(ax|ay)$/, "L/s²"],
];

/** A name, a name with a member, or one call: nothing that does arithmetic. */
const PLAIN = /^(\[[^\]]*\]|[\p{L}\p{N}_]+)(\.\w+|\([^()]*\))?$/u;

/**
 * Empty if it is not known.
 * @param {string} formula
 * @param {import("../world.js").World} world
 */
export function unitOf(formula, world) {
  const text = withoutMark(formula);
  if (!PLAIN.test(text) || Object.hasOwn(world.parameters, text)) return "";
  const length = world.view.unit;
  const row = /** @type {[RegExp, string, string?][]} */ (UNITS).find(([name]) => name.test(text));
  const [, unit = "", metric] = row ?? [];
  if (metric) return length === "m" ? metric : "";
  return unit[0] === "L" ? (length ? length + unit.slice(1) : "") : unit;
}

/**
 * The unit of an area or a slope: m/s times s is m, and m/s over s is m/s². Empty unless both are known.
 * @param {string | undefined} up
 * @param {string | undefined} across
 * @param {1 | -1} sign The power of `across`.
 */
export function combineUnits(up, across, sign) {
  if (!up || !across) return "";
  /** @type {Map<string, number>} */
  const powers = new Map();
  for (const [name, power] of [...factorsOf(up, 1), ...factorsOf(across, sign)])
    powers.set(name, (powers.get(name) ?? 0) + power);
  const [above, below] = [1, -1].map((side) =>
    [...powers]
      .filter(([, power]) => side * power > 0)
      .map(([name, power]) => name + (side * power > 1 ? superscript(side * power) : "")),
  );
  if (below.length === 0) return above.join("·");
  return `${above.join("·") || 1}/${below.length > 1 ? `(${below.join("·")})` : below[0]}`;
}

/**
 * The names in a unit, with their powers. All that follows a `/` divides.
 * @param {string} unit
 * @param {number} sign
 * @returns {[string, number][]}
 */
function factorsOf(unit, sign) {
  return unit.split("/").flatMap((part, place) =>
    (part.match(/[^·⋅*()\s]+/g) ?? [])
      .filter((factor) => factor !== "1")
      .map((factor) => {
        const [, name, written = "1"] = /^(.+?)(\^-?\d|⁻?[¹²³⁴-⁹])?$/.exec(factor) ?? [];
        const power = Number(written.normalize("NFKC").replace("^", "").replace("−", "-"));
        return /** @type {[string, number]} */ ([name, place === 0 ? sign * power : -sign * power]);
      }),
  );
}
