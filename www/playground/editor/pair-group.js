// What the selected body uses with one other, in place of the mixing rules.
import { withFormulas } from "../formulas.js";
import { t } from "../i18n.js";
import { nameOf } from "../names.js";
import { MOST_LISTED } from "../ui/body-graphs.js";
import { pairOf, patchPair } from "./edits.js";
import { placesIn } from "./linkage.js";

/** @typedef {import("./form.js").Field} Field */

/**
 * @param {import("../lab.js").Lab} lab
 * @param {number} index
 * @returns {import("./form.js").Group}
 */
export function pairGroup(lab, index) {
  /** The places of the bodies that it has a pair with. */
  const partners = () => {
    const placeOf = placesIn(lab.scene);
    const ends = (lab.scene.pairs ?? []).map(({ a, b }) => [placeOf(a), placeOf(b)]);
    return ends.filter((it) => it.includes(index)).map(([a, b]) => (a === index ? b : a));
  };
  const listed = () => {
    const first = [...lab.scene.bodies.keys()].slice(0, MOST_LISTED);
    return [...new Set([...partners(), ...first])].filter((at) => at !== index);
  };
  let [chosen] = listed();
  // An undo may take the chosen body away.
  const other = () => (chosen in lab.scene.bodies ? chosen : listed()[0]);

  /** @type {Field} */
  const choice = {
    label: t("partner"),
    type: "select",
    wide: true,
    options() {
      const paired = new Set(partners());
      return listed().map((at) => {
        const name = nameOf(lab.scene.bodies[at], at);
        return [String(at), paired.has(at) ? t("paired", name) : name];
      });
    },
    get: () => String(other()),
    set(value) {
      chosen = Number(value);
      lab.announce("selection");
    },
  };
  /** @type {(key: string, label: string, type?: Field["type"]) => Field} */
  const field = (key, label, type) => ({
    label,
    type,
    optional: true,
    get: () => withFormulas(pairOf(lab.scene, [index, other()]) ?? {})[key],
    set(value) {
      const patch = { [key]: value === false ? undefined : value };
      lab.edit(patchPair(lab.scene, [index, other()], patch));
    },
  });
  const fields = [
    choice,
    field("friction", t("pairFriction")),
    field("staticFriction", t("pairStaticFriction")),
    field("restitution", t("pairRestitution")),
    field("stick", t("stick"), "checkbox"),
  ];
  const folding = { inUse: partners().length > 0, note: t("pairNote") };
  return [t("pairs"), chosen === undefined ? [] : fields, folding];
}
