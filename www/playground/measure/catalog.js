// What the picker offers: each body, each joint and the world, with the formula of each quantity.
import { spelled } from "../editor/formula-names.js";
import { t } from "../i18n.js";
import { labelText } from "../instruments.js";
import { MOST_LISTED, nameOf } from "../names.js";
import { unitsOf } from "../scene.js";
import { QUANTITY_WORDS } from "../words/measure.js";
import { namesFor } from "./naming.js";

/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {keyof typeof QUANTITY_WORDS} Word */
/** @typedef {[word: Word, formula: string, unit: string, other?: string]} Entry */
/**
 * @typedef {object} Quantity
 * @property {string} key The same for the same quantity of any body.
 * @property {string} title
 * @property {import("../instruments.js").Series} series
 */
/**
 * @typedef {object} Subject
 * @property {string} title
 * @property {string} [group] Its heading in the menu.
 * @property {Spec} [spec] If it is a body or a joint.
 * @property {() => Quantity[]} quantities
 */

/** A body's contact forces and distances are offered with this many others. */
const MOST_PARTNERS = 24;

/** @param {Spec} body */
const isScenery = ({ fixed, collidesWith, name }) => fixed && collidesWith?.length === 0 && !name;

/**
 * @param {import("../scene.js").Scene} scene
 * @param {Spec} [watched] A body that is listed however many there are.
 * @returns {Subject[]}
 */
export function subjectsOf(scene, watched) {
  const [units, names] = [unitsOf(scene), namesFor(scene)];
  const named = (/** @type {Spec} */ spec) => String(names.get(spec));
  const all = scene.bodies.filter((body) => !isScenery(body));
  const [moving, fixed] = [false, true].map((isFixed) =>
    all
      .filter((body) => Boolean(body.fixed) === isFixed)
      .filter((body, place) => place < MOST_LISTED || body === watched),
  );
  const partners = [...moving.slice(0, MOST_PARTNERS / 2), ...fixed].slice(0, MOST_PARTNERS);

  /** @type {(spec: Spec, list: Spec[], group: string, entries: (it: string) => Entry[]) => Subject} */
  const subject = (spec, list, group, entries) => ({
    title: nameOf(spec, list.indexOf(spec)),
    group,
    spec,
    quantities: () => quantities(entries(spelled(named(spec))), spec.label || named(spec)),
  });
  /** @type {(group: string) => (body: Spec) => Subject} */
  const ofBody = (group) => (body) =>
    subject(body, scene.bodies, group, (it) => [
      ...ownEntries(`${it}.`, units),
      ["normal", `normal(${it})`, units.force],
      ["friction", `friction(${it})`, units.force],
      ...partners.flatMap((other) => (other === body ? [] : pairEntries(it, named(other), units))),
    ]);
  const ofJoint = (/** @type {Spec} */ joint) =>
    subject(joint, scene.joints, t("allJoints"), (it) => jointEntries(it, joint.type, units));

  const parameters = Object.entries(scene.parameters ?? {}).map(([key, { label, unit }]) => ({
    key,
    title: labelText(label) ?? key,
    series: { of: spelled(key), label, unit },
  }));
  return [
    { title: t("world"), quantities: () => quantities(worldEntries(units)) },
    ...(parameters.length > 0 ? [{ title: t("allParameters"), quantities: () => parameters }] : []),
    ...moving.map(ofBody(t("movingBodies"))),
    ...scene.joints.slice(0, MOST_LISTED).map(ofJoint),
    ...fixed.map(ofBody(t("fixedBodies"))),
  ];
}

/**
 * What a histogram can count. There a bare name is each body's own.
 * @param {import("../scene.js").Scene} scene
 * @returns {Subject[]}
 */
export function histogramSubjects(scene) {
  return [{ title: t("eachBody"), quantities: () => quantities(ownEntries("", unitsOf(scene))) }];
}

/**
 * @param {Entry[]} entries
 * @param {string} [owner] Goes before each label.
 * @returns {Quantity[]}
 */
function quantities(entries, owner) {
  return entries.map(([word, of, unit, other = ""]) => {
    const [en, ja] = QUANTITY_WORDS[word].map((text) => text.replace("{}", () => other));
    const label = owner ? { en: `${owner}: ${en}`, ja: `${owner}：${ja}` } : { en, ja };
    return { key: word + other, title: String(labelText({ en, ja })), series: { of, label, unit } };
  });
}

/** @type {(it: string, units: ReturnType<typeof unitsOf>) => Entry[]} `it` is a name and its dot. */
function ownEntries(it, { length, speed, acceleration, momentum, energy, force }) {
  return [
    ["x", `${it}x`, length],
    ["y", `${it}y`, length],
    ["vx", `${it}vx`, speed],
    ["vy", `${it}vy`, speed],
    ["speed", `${it}speed`, speed],
    ["ax", `${it}ax`, acceleration],
    ["ay", `${it}ay`, acceleration],
    ["acceleration", `hypot(${it}ax, ${it}ay)`, acceleration],
    ["angle", `${it}angle`, "rad"],
    ["degrees", `${it}angle/deg`, "°"],
    ["spin", `${it}spin`, "rad/s"],
    ["angularAcceleration", `${it}angularAcceleration`, "rad/s²"],
    ["momentumX", `${it}mass*${it}vx`, momentum],
    ["momentumY", `${it}mass*${it}vy`, momentum],
    ["kinetic", `${it}kinetic`, energy],
    ["rotational", `${it}rotational`, energy],
    ["ownPotential", `-${it}mass*${it}gravityScale*(gravity.x*${it}x + gravity.y*${it}y)`, energy],
    ["mass", `${it}mass`, "kg"],
    ["netX", `${it}mass*${it}ax`, force],
    ["netY", `${it}mass*${it}ay`, force],
  ];
}

/** @type {(it: string, name: string, units: ReturnType<typeof unitsOf>) => Entry[]} */
function pairEntries(it, name, { force, length }) {
  const other = spelled(name);
  return [
    ["normalFrom", `normal(${it}, ${other})`, force, name],
    ["frictionFrom", `friction(${it}, ${other})`, force, name],
    ["distanceFrom", `hypot(${it}.x - ${other}.x, ${it}.y - ${other}.y)`, length, name],
  ];
}

/** @type {(it: string, type: string, units: ReturnType<typeof unitsOf>) => Entry[]} */
function jointEntries(it, type, { force, torque, length }) {
  const pulls = ["rod", "rope", "spring"].includes(type);
  /** @type {[applies: boolean, Entry][]} */
  const entries = [
    [true, [pulls ? "tension" : "force", `${it}.force`, force]],
    [!pulls, ["torque", `${it}.torque`, torque]],
    [pulls, ["span", `${it}.span`, length]],
    [type === "spring", ["extension", `${it}.span - ${it}.length`, length]],
    [type === "hinge", ["angle", `${it}.angle`, "rad"]],
    [type === "hinge", ["degrees", `${it}.angle/deg`, "°"]],
    [type === "slider", ["travel", `${it}.travel`, length]],
  ];
  return entries.filter(([applies]) => applies).map(([, entry]) => entry);
}

/** @type {(units: ReturnType<typeof unitsOf>) => Entry[]} */
function worldEntries({ energy, momentum, angularMomentum, length, speed }) {
  return [
    ["time", "t", "s"],
    ["kinetic", "energy.kinetic", energy],
    ["rotational", "energy.rotational", energy],
    ["potential", "energy.potential", energy],
    ["spring", "energy.spring", energy],
    ["total", "energy.total", energy],
    ["momentumX", "momentum.x", momentum],
    ["momentumY", "momentum.y", momentum],
    ["angularMomentum", "momentum.angular", angularMomentum],
    ["centerX", "centerOfMass.x", length],
    ["centerY", "centerOfMass.y", length],
    ["centerVx", "centerOfMass.vx", speed],
    ["centerVy", "centerOfMass.vy", speed],
    ["mass", "centerOfMass.mass", "kg"],
  ];
}
