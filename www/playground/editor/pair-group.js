// What acts between two bodies: their pair's values, or else those that the mixing rules give.
import { withFormulas } from "../formulas.js";
import { t } from "../i18n.js";
import { MOST_LISTED, nameOf } from "../names.js";
import { tidy } from "../numbers.js";
import { pairOf, patchPair } from "./edits.js";
import { action } from "./fields.js";
import { placesIn } from "./linkage.js";
import { placed } from "./space.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("./fields.js").Field} Field */
/** @typedef {import("./fields.js").Group} Group */

const LABELS = /** @type {const} */ ({
  friction: "pairFriction",
  staticFriction: "pairStaticFriction",
  restitution: "pairRestitution",
});

/**
 * The rules of docs/forces.md. Static friction is never below friction, and a pair that sticks does
 * not bounce.
 * @param {App} app
 * @param {number[]} ends
 * @returns {Spec}
 */
function actingBetween({ scene, run }, ends) {
  const [a, b] = ends.map((at) => /** @type {Spec} */ (run.bodies[at]));
  const own = withFormulas(pairOf(scene, ends) ?? {});
  const mean = (/** @type {string} */ key) => tidy(Math.sqrt(a[key] * b[key]), 6);
  const friction = own.friction ?? Math.min(mean("friction"), own.staticFriction ?? Infinity);
  // If neither body sets a static friction, the pair's equals its friction.
  const grips = ends.some(
    (at) => (placed(scene, at).staticFriction ?? -1) >= run.bodies[at].friction,
  );
  return {
    friction,
    staticFriction: own.staticFriction ?? Math.max(grips ? mean("staticFriction") : 0, friction),
    restitution: own.stick ? 0 : (own.restitution ?? Math.max(a.restitution, b.restitution)),
    stick: own.stick,
  };
}

/**
 * @param {App} app
 * @param {() => number[]} ends
 * @returns {Field[]}
 */
function pairFields(app, ends) {
  /** @type {(key: string, label: string, type?: Field["type"]) => Field} */
  const field = (key, label, type) => ({
    key: `pair.${key}`,
    label,
    type,
    optional: true,
    get: () => actingBetween(app, ends())[key],
    set: (value) => patchPair(app.scene, ends(), { [key]: value === false ? undefined : value }),
  });
  const forget = () => {
    const pair = pairOf(app.scene, ends());
    return { ...app.scene, pairs: app.scene.pairs?.filter((it) => it !== pair) };
  };
  return [
    ...Object.entries(LABELS).map(([key, word]) => field(key, t(word))),
    field("stick", t("stick"), "checkbox"),
    action("pair.forget", t("forgetPair"), forget, {
      wide: true,
      get: () => Boolean(pairOf(app.scene, ends())),
    }),
  ];
}

/** @type {(app: App, ends: number[]) => string} Where the values come from. */
function noteOn({ scene }, ends) {
  const hasOwn = (/** @type {Spec} */ part) => Object.keys(LABELS).some((key) => key in part);
  const differs = ends.some((at) => scene.bodies[at].parts?.some(hasOwn));
  return `${t(pairOf(scene, ends) ? "pairNote" : "mixingNote")}${differs ? t("partsDiffer") : ""}`;
}

/**
 * For two selected bodies.
 * @param {App} app
 * @param {number[]} ends
 * @returns {Group}
 */
export function betweenGroup(app, ends) {
  return [t("betweenThem"), pairFields(app, () => ends), { note: () => noteOn(app, ends) }];
}

/**
 * For one selected body, and another that is chosen from a menu, which marks those that have a pair.
 * @param {App} app
 * @param {number} index
 * @returns {Group}
 */
export function pairGroup(app, index) {
  /** The places of the bodies that it has a pair with. */
  const partners = () => {
    const placeOf = placesIn(app.scene);
    const ends = (app.scene.pairs ?? []).map(({ a, b }) => [placeOf(a), placeOf(b)]);
    return ends.filter((it) => it.includes(index)).map(([a, b]) => (a === index ? b : a));
  };
  const listed = () => {
    const first = [...app.scene.bodies.keys()].slice(0, MOST_LISTED);
    return [...new Set([...partners(), ...first])].filter((at) => at !== index);
  };
  let [chosen] = listed();
  // An undo may take the chosen body away.
  const ends = () => [index, chosen in app.scene.bodies ? chosen : listed()[0]];

  /** @type {Field} */
  const choice = {
    key: "pair.b",
    label: t("partner"),
    type: "select",
    wide: true,
    options() {
      const paired = new Set(partners());
      return listed().map((at) => {
        const name = nameOf(app.scene.bodies[at], at);
        return [String(at), paired.has(at) ? t("paired", name) : name];
      });
    },
    get: () => String(ends()[1]),
    set(value) {
      chosen = Number(value);
      app.announce("selection");
      return undefined;
    },
  };
  const layout = { inUse: partners().length > 0, note: () => noteOn(app, ends()) };
  return [t("pairs"), chosen === undefined ? [] : [choice, ...pairFields(app, ends)], layout];
}
