// "Make this a slider": a parameter whose name, range, label and unit suit the field that it is for.
import { Formula } from "../formulas.js";
import { choose } from "../i18n.js";
import { roundStep, roundTo, tidy } from "../numbers.js";
import { frameOf, modelOf, refusal } from "../scene.js";
import { EDITOR_WORDS } from "../words/editor.js";
import { PAGE_WORDS } from "../words/page.js";
import { freeParameterName, patchParameter, symbolOf } from "./parameters.js";

/** @typedef {import("../scene.js").Scene} Scene */
/** @typedef {(value: number, frame: import("../scene.js").Box) => number[]} Range */

/** @type {(scale: number) => Range} From zero to twice the value, or either side of a zero. */
const signed = (scale) => (value) =>
  value ? [0, Math.sign(value) * roundStep(2 * Math.abs(value))] : [-scale, scale];
/** @type {Range} */
const notNegative = (value) => [0, roundStep(2 * Math.abs(value) || 1)];
/** @type {Range} */
const amount = (value) => (value > 0 ? [roundStep(value / 10), roundStep(3 * value)] : [0, 10]);
/** @type {Range} */
const size = (value, { width }) => (value > 0 ? [roundStep(value / 5), 2 * value] : [0, width / 4]);
/** @type {Range} */
const share = (value) => [0, Math.max(1, value)];
/** @type {Range} */
const friction = (value) => [0, Math.max(1, 2 * value)];
/** @type {Range} */
const angle = (value) => (Math.abs(value) <= 90 ? [-90, 90] : [-180, value > 180 ? 360 : 180]);
/** @type {Range} */
const velocity = (value, frame) => signed(roundStep(frame.width / 2))(value, frame);
/** @type {Range} */
const offset = (value, frame) => signed(roundStep(frame.width / 8))(value, frame);
/** @type {Range} */
const across = (_, { x, width }) => [x, x + width];
/** @type {Range} */
const up = (_, { y, height }) => [y, y + height];

/** @type {Record<string, [name: string, range: Range]>} By a field's key, or the first word after its form's. */
const KINDS = {
  "body.x": ["x0", across],
  "body.y": ["y0", up],
  x1: ["x1", across],
  x2: ["x2", across],
  y1: ["y1", up],
  y2: ["y2", up],
  radius: ["r", size],
  width: ["w", size],
  height: ["h", size],
  length: ["L", size],
  round: ["r", notNegative],
  sides: ["n", () => [3, 12]],
  angle: ["theta", angle],
  from: ["theta1", () => [0, 360]],
  to: ["theta2", () => [0, 360]],
  referenceAngle: ["theta0", angle],
  direction: ["theta", angle],
  speed: ["v0", (value, frame) => [0, roundStep(2 * Math.abs(value) || frame.width)]],
  vx: ["vx0", velocity],
  vy: ["vy0", velocity],
  spin: ["omega0", signed(10)],
  mass: ["m", amount],
  density: ["rho", amount],
  "body.fluid.density": ["rho", amount],
  "body.fluid.drag": ["b", notNegative],
  inertia: ["I", amount],
  friction: ["mu", friction],
  staticFriction: ["mu0", friction],
  rollingFriction: ["mu", (value) => [0, Math.max(0.1, 2 * value)]],
  restitution: ["e", share],
  "joint.damping": ["c", notNegative],
  damping: ["d", share],
  spinDamping: ["d", share],
  linearDrag: ["b", notNegative],
  quadraticDrag: ["c", notNegative],
  force: ["F", signed(10)],
  torque: ["tau", signed(10)],
  charge: ["q", signed(1)],
  gravityScale: ["s", signed(1)],
  surfaceSpeed: ["u", velocity],
  stiffness: ["k", amount],
  ratio: ["n", (value) => [value / 5, 2 * value]],
  motorSpeed: ["u", signed(5)],
  motorForce: ["F", amount],
  breakForce: ["F", amount],
  gravity: ["g", signed(10)],
  gravitation: ["G", notNegative],
  coulomb: ["k", notNegative],
  electric: ["E", signed(10)],
  magnetic: ["B", signed(1)],
  wind: ["u", velocity],
  timeStep: ["dt", size],
};
/** A slider has about this many places to stop at. */
const STOPS = 100;

/**
 * A range that holds a value, on steps that the value is on too, if round ones can be found.
 * @param {number} value
 * @param {number[]} ends
 * @param {number} [whole] The step, if it is given.
 */
function rangeAround(value, ends, whole) {
  const [low, high] = [Math.min(value, ...ends), Math.max(value, ...ends)];
  const finest = 10 ** Math.floor(Math.log10((high - low) / (STOPS / 2)));
  const fits = (/** @type {number} */ step) => tidy(roundTo(value, step), 6) === tidy(value, 6);
  const step = whole ?? tidy([finest, finest / 2, finest / 10].find(fits) ?? finest);
  const [min, max] = [Math.floor(tidy(low / step)), Math.ceil(tidy(high / step))];
  return { min: tidy(min * step), max: tidy(max * step), step };
}

/**
 * A field's label in both languages, with a parameter's symbol. A label such as vx is replaced by it.
 * @param {import("./fields.js").Field} field
 * @param {string} name
 */
function labelFor({ label, owner }, name) {
  const [, phrase, axis = ""] = /^(.*?)( [xy])?$/.exec(label) ?? [];
  const pair = [...Object.values(EDITOR_WORDS), PAGE_WORDS.gravity].find(
    (it) => choose(it) === phrase,
  );
  const symbol = `${symbolOf(name)}${owner?.() ? ` (${owner()})` : ""}`;
  if (!pair) return symbol;
  const [en, ja] = pair.map((it) => (it.endsWith(` ${name}`) ? it : `${it}${axis} ${symbol}`));
  return { en, ja };
}

/**
 * The scene with a new parameter in a field's place.
 * @param {Scene} scene
 * @param {import("./fields.js").Field} field
 */
export function withSliderFor(scene, field) {
  const kind = field.key.split(".")[1];
  const [wanted, range] = KINDS[field.key] ?? KINDS[kind] ?? ["a", offset];
  const name = freeParameterName(scene, wanted);
  const given = tidy(Number(field.get() ?? field.otherwise?.() ?? (range === amount ? 1 : 0)));
  // Gravity that points toward −y is written −g.
  const sign = kind === "gravity" && given < 0 ? "-" : "";
  const value = sign ? -given : given;
  const edited = /** @type {Scene} */ (field.set(new Formula(given, `=${sign}${name}`)));
  const isWhole = kind === "sides" || kind === "seed";
  const { min, max, step } = rangeAround(
    value,
    range(value, frameOf(scene)),
    isWhole ? 1 : undefined,
  );

  /** @param {number} end It is moved in, by bisection, to the last step that the engine accepts. */
  const reachable = (end) => {
    const accepts = (/** @type {number} */ at) =>
      !refusal(patchParameter(edited, name, { value: at }), modelOf(scene));
    let [good, bad] = [value, end];
    if (accepts(end)) return end;
    const middle = () => roundTo((good + bad) / 2, step);
    while ((middle() - good) * (bad - middle()) > 0) {
      if (accepts(middle())) good = middle();
      else bad = middle();
    }
    return good;
  };
  const label = labelFor(
    kind === "gravity" ? { ...field, label: field.label.slice(0, -2) } : field,
    name,
  );
  const parameter = { value, min: reachable(min), max: reachable(max), step, label };
  return {
    name,
    scene: patchParameter(edited, name, { ...parameter, unit: field.unit || undefined }),
  };
}
