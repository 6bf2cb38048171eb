// Numbers as a textbook prints them.

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** Stands for a value that is undefined. */
export const NO_VALUE = "—";

/** @param {number} power A whole number. */
export function superscript(power) {
  return String(power).replace(/./g, (sign) => (sign === "-" ? "⁻" : SUPERSCRIPTS[Number(sign)]));
}

/**
 * Turns `-1.5e-7` into `−1.5×10⁻⁷`.
 * @param {string} text
 */
function typeset(text) {
  const [digits, power] = text.split("e");
  // What rounds to zero has no sign.
  const signed = digits.replace("-", Number(digits) === 0 ? "" : "−");
  return power ? `${signed}×10${superscript(Number(power))}` : signed;
}

/** @param {number} value */
const needsPower = (value) => value !== 0 && (Math.abs(value) < 1e-4 || Math.abs(value) >= 1e6);

/**
 * To so many significant digits, with its trailing zeros: 2.50, 12300, 1.20×10⁻⁵.
 * @param {number | undefined} value
 * @param {number} digits
 */
export function significant(value, digits = 3) {
  if (value === undefined || !Number.isFinite(value)) return NO_VALUE;
  const text = value.toPrecision(digits);
  if (needsPower(Number(text))) return typeset(value.toExponential(digits - 1));
  return typeset(text.includes("e") ? String(Number(text)) : text);
}

/**
 * To so many places after the point.
 * @param {number | undefined} value
 * @param {number} decimals
 */
export function fixed(value, decimals) {
  return value === undefined ? NO_VALUE : typeset(value.toFixed(decimals));
}

/**
 * With no more digits than it needs, and without the rounding of binary fractions.
 * @param {number} value
 */
export function shortest(value) {
  const tidy = Number(value.toPrecision(12));
  return typeset(needsPower(tidy) ? tidy.toExponential() : String(tidy));
}

/**
 * A number and its unit. Degrees take no space.
 * @param {string} number
 * @param {string | null | undefined} unit
 */
export function withUnit(number, unit) {
  return unit && number !== NO_VALUE ? `${number}${unit === "°" ? "" : "\u00a0"}${unit}` : number;
}
