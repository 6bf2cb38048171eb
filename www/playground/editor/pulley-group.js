// The fields of a rope's pulleys, in their order from its end A.
import { withFormulas } from "../formulas.js";
import { t } from "../i18n.js";
import { MOST_LISTED, nameOf } from "../names.js";
import { lengthNoise, unitsOf } from "../scene.js";
import { toPair } from "./anchors.js";
import { patchJoint } from "./edits.js";
import { action, controlsOf } from "./fields.js";
import { linksOf, placesIn } from "./linkage.js";
import { endOf } from "./refit.js";
import { midpoint, placed, toPoint } from "./space.js";

/** @typedef {import("./fields.js").Field} Field */

/**
 * @param {import("../app.js").App} app
 * @param {number} index The rope's place.
 * @returns {import("./fields.js").Group}
 */
export function pulleyGroup(app, index) {
  /** @returns {any[]} */
  const over = () => withFormulas(app.scene.joints[index]).over ?? [];
  const wrap = () => app.run.joints[index].wrap?.slice();
  const link = () => linksOf(app.scene)[index];
  const placeOf = (/** @type {string | number} */ wheel) => placesIn(app.scene)(wheel);
  /** @type {(pulleys: any[], sides?: number[]) => import("../scene.js").Scene} */
  const thread = (pulleys, sides) =>
    patchJoint(app.scene, index, { over: pulleys.length > 0 ? pulleys : undefined, wrap: sides });
  /** @type {(pulley: any) => import("../scene.js").Point} */
  const centreOf = (pulley) =>
    Array.isArray(pulley)
      ? toPoint(pulley.map(Number))
      : /** @type {import("../scene.js").Point} */ (placed(app.scene, placeOf(pulley)));
  const pointAt = (/** @type {import("../scene.js").Point} */ point) =>
    toPair(point, lengthNoise(app.scene));

  /** @type {(at: number) => Field} */
  const choice = (at) => ({
    key: `joint.over.${at}`,
    label: t("pulleyNumber", at + 1),
    type: "select",
    optional: true,
    wide: Array.isArray(over()[at]),
    options() {
      const { bodies } = app.scene;
      const { ends } = link();
      const circles = [...bodies.keys()].filter(
        (it) => bodies[it].shape === "circle" && !ends.includes(it),
      );
      const present = Array.isArray(over()[at]) ? [] : [placeOf(over()[at])];
      const wheels = [...new Set([...circles.slice(0, MOST_LISTED), ...present])];
      /** @type {[string, string][]} */
      const options = wheels.map((it) => [String(it), nameOf(bodies[it], it)]);
      return [["", t("idealPulley")], ...options];
    },
    get: () => (Array.isArray(over()[at]) ? "" : String(placeOf(over()[at]))),
    set: (value) => thread(over().with(at, value ? Number(value) : pointAt(centreOf(over()[at])))),
  });
  /** @type {(at: number) => Field} A side of 1 turns from +x toward +y. */
  const side = (at) => ({
    key: `joint.wrap.${at}`,
    label: t("wrap", at + 1),
    type: "select",
    options: () =>
      [1, -1].map((sign) => [
        String(sign),
        t(sign > 0 === app.run.view.yUp ? "anticlockwise" : "clockwise"),
      ]),
    get: () => wrap()?.[at],
    set: (value) => thread(over(), wrap()?.with(at, Number(value))),
  });
  /** @type {(at: number) => Field[]} */
  const place = (at) =>
    controlsOf(
      { type: "vector" },
      {
        key: `joint.over.${at}`,
        label: t("pulleyNumber", at + 1),
        unit: unitsOf(app.scene).length,
        get: () => over()[at],
        set: (point) => thread(over().with(at, point), wrap()),
      },
    );
  const lengthen = () => {
    const last = over().length > 0 ? centreOf(over().at(-1)) : endOf(app.scene, link(), 0);
    return thread([...over(), pointAt(midpoint(last, endOf(app.scene, link(), 1)))]);
  };
  const fields = [
    ...over().flatMap((it, at) => [choice(at), ...(Array.isArray(it) ? place(at) : [side(at)])]),
    action("joint.over.add", t("addPulley"), lengthen),
    action("joint.over.remove", t("removePulley"), () => thread(over().slice(0, -1)), {
      get: () => over().length > 0,
    }),
  ];
  return [t("pulleys"), fields, { inUse: over().length > 0, note: t("pulleyNote") }];
}
