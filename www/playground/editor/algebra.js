// Arithmetic on values that may be formulas. Numbers give a number; otherwise the result is a
// formula, with no more brackets than it needs.
import { Formula, hasText, withoutMark } from "../formulas.js";
import { DEGREE, tidy } from "../numbers.js";
import { isConstant, OPERAND } from "./formula-names.js";

/** @typedef {number | Formula} Value */
/** @typedef {(text: string) => number | undefined} Measure Works out a formula. */

/** A text's precedence is that of its weakest operator outside brackets. The tightest is first. */
const [ATOM, PRODUCT, SUM, COMPARISON] = [0, 1, 2, 3];

/** @type {(value: Value) => string} Without the `=`. */
export const textOf = (value) =>
  hasText(value) ? withoutMark(value.text) : String(tidy(Number(value), 9));

/** @type {(a: unknown, b: unknown) => boolean} */
export const isSame = (a, b) => (hasText(a) && hasText(b) ? textOf(a) === textOf(b) : a === b);

/**
 * A text with `a` for each operand, and for each bracket with all that it holds.
 * @param {string} text
 */
function outlineOf(text) {
  let outline = text.replace(OPERAND, "a").replace(/[²³]/g, "^a").normalize("NFKC");
  for (let last = ""; last !== outline; ) {
    last = outline;
    outline = outline.replace(/\([^()]*\)/g, "a");
  }
  return outline.replace(/\s/g, "");
}

/** @param {string} text */
function precedenceOf(text) {
  const outline = outlineOf(text);
  if (/[<>=≤≥≠≦≧()]/.test(outline)) return COMPARISON;
  if (/[a°][-+−ー‐-―]/.test(outline)) return SUM;
  return /^a+$/.test(outline) ? ATOM : PRODUCT;
}

/** @type {(value: Value, most: number) => string} In brackets, if it binds less tightly than `most`. */
const bracketed = (value, most) =>
  precedenceOf(textOf(value)) > most ? `(${textOf(value)})` : textOf(value);

/** @type {(value: Value) => string} Text that can stand in a name's place in any formula. */
export const operandOf = (value) => bracketed(value, ATOM);

/** @type {(text: string) => string} Without brackets that go round the whole. */
const unbracketed = (text) =>
  /^\(.*\)$/.test(text) && outlineOf(text) === "a" ? text.slice(1, -1) : text;

/** @type {(a: Value, b: Value) => Value} */
export function add(a, b) {
  const value = Number(a) + Number(b);
  if (!hasText(a) && !hasText(b)) return value;
  const terms = [a, b]
    .filter((it) => hasText(it) || Number(it) !== 0)
    .map((it) => bracketed(it, SUM));
  return new Formula(value, `=${terms.join(terms[1]?.startsWith("-") ? "" : "+")}`);
}

/** @type {(a: Value, b: Value) => Value} */
export function multiply(a, b) {
  const value = Number(a) * Number(b);
  if (!hasText(a) && !hasText(b)) return value;
  if (a === 0 || b === 0) return 0;
  if (a === 1 || b === 1) return a === 1 ? b : a;
  return new Formula(
    value,
    `=${a === -1 ? "-" : `${bracketed(a, PRODUCT)}*`}${bracketed(b, PRODUCT)}`,
  );
}

/** @type {(a: Value, b: Value) => Value} */
export function divide(a, b) {
  const value = Number(a) / Number(b);
  if (!hasText(a) && !hasText(b)) return value;
  return new Formula(value, `=${bracketed(a, PRODUCT)}/${bracketed(b, ATOM)}`);
}

/** @type {(name: "cos" | "sin", angle: Value) => Value} */
export function trig(name, angle) {
  const value = Math[name](Number(angle));
  return hasText(angle) ? new Formula(value, `=${name}(${textOf(angle)})`) : value;
}

/**
 * What comes before an ending such as `*deg`, if the ending acts on all of it.
 * @param {Value} value
 * @param {RegExp} ending
 */
function withoutEnding(value, ending) {
  const text = textOf(value);
  return ending.test(text) && precedenceOf(text) <= PRODUCT
    ? unbracketed(text.replace(ending, "").trim())
    : undefined;
}

const TIMES_DEGREE = /[*×＊]\s*deg$/;

/**
 * An angle in radians, in degrees: `=a*deg` as `=a`.
 * @param {Value} radians
 * @returns {Value}
 */
export function toDegrees(radians) {
  const value = Number(radians) / DEGREE;
  if (!hasText(radians)) return tidy(value, 6);
  return new Formula(
    value,
    `=${withoutEnding(radians, TIMES_DEGREE) ?? `${bracketed(radians, PRODUCT)}/deg`}`,
  );
}

/**
 * An angle that was typed in degrees, in radians. One that names its unit, as `=a*deg` and `=30°`
 * do, is not converted twice.
 * @param {Value} degrees
 * @returns {Value}
 */
export function toRadians(degrees) {
  const value = Number(degrees) * DEGREE;
  if (!hasText(degrees)) return degrees instanceof Formula ? new Formula(value, value) : value;
  if (withoutEnding(degrees, TIMES_DEGREE) || withoutEnding(degrees, /(?<=^-?[^*/^]+)°$/))
    return degrees;
  return new Formula(
    value,
    `=${withoutEnding(degrees, /\/\s*deg$/) ?? `${bracketed(degrees, PRODUCT)}*deg`}`,
  );
}

/**
 * The x and y of a vector that has a size and a direction. A number in the result takes the place
 * of any formula.
 * @param {Value} size
 * @param {Value} angle
 * @param {Value[]} from Where it starts.
 * @returns {Value[]}
 */
export function fromPolar(size, angle, from = [0, 0]) {
  const isPlain = !hasText(angle) && (!hasText(size) || Number(angle) === 0);
  const turn = hasText(angle) ? textOf(angle) : `${tidy(Number(angle) / DEGREE, 8)}*deg`;
  return /** @type {const} */ (["cos", "sin"]).map((name, axis) => {
    const share = Math[name](Number(angle));
    const part = isPlain
      ? multiply(size, Math.abs(share) < 1e-7 ? 0 : share)
      : new Formula(Number(size) * share, `=${bracketed(size, PRODUCT)}*${name}(${turn})`);
    const whole = add(from[axis], part);
    return hasText(whole) ? whole : new Formula(Number(whole), tidy(Number(whole), 9));
  });
}

/**
 * The reverse of `fromPolar`. Formulas of any other form give numbers.
 * @param {Value[]} to
 * @param {Measure} measure
 * @param {Value[]} from
 * @returns {{size: Value, angle: Value}}
 */
export function toPolar(to, measure, from = [0, 0]) {
  const [dx, dy] = to.map((it, axis) => Number(it) - Number(from[axis]));
  const [x, y] = to.map((it, axis) => {
    const [text, start] = [textOf(it), bracketed(from[axis], SUM)];
    if (start === "0" || text === start) return text === start ? "0" : text;
    const rest = text.startsWith(start) ? text.slice(start.length) : "";
    return /^[-+]/.test(rest) ? rest.replace(/^\+/, "") : "";
  });
  /** @type {(text: string) => Value} */
  const valueFrom = (text) =>
    isConstant(text)
      ? (measure(text) ?? 0)
      : new Formula(measure(text) ?? 0, `=${unbracketed(text)}`);
  const [, size, turn] = /^(.+)\*cos\((.+)\)\n\1\*sin\(\2\)$/.exec(`${x}\n${y}`) ?? [];
  if (size && precedenceOf(size) <= PRODUCT && !/[()]/.test(outlineOf(turn))) {
    return { size: valueFrom(size), angle: valueFrom(turn) };
  }
  if (hasText(to[0]) && x && x !== "0" && y === "0") return { size: valueFrom(x), angle: 0 };
  return { size: Math.hypot(dx, dy), angle: Math.atan2(dy, dx) };
}
