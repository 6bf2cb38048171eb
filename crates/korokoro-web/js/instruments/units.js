// The unit of a formula that is one plain reading, such as `bob.vx`.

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
  const text = formula.replace(/^\s*=/, "").trim();
  if (!PLAIN.test(text) || Object.hasOwn(world.parameters, text)) return "";
  const length = world.view.unit;
  const row = /** @type {[RegExp, string, string?][]} */ (UNITS).find(([name]) => name.test(text));
  const [, unit = "", metric] = row ?? [];
  if (metric) return length === "m" ? metric : "";
  return unit[0] === "L" ? (length ? length + unit.slice(1) : "") : unit;
}
