// The scene's parameters. One that has both ends of its range is shown as a slider.
import { html } from "../dom.js";
import { Formula, isFormula, measured } from "../formulas.js";
import { t } from "../i18n.js";
import { brief } from "../numbers.js";
import { action } from "./fields.js";
import { form } from "./form.js";
import {
  freeParameterName,
  parameterOf,
  patchParameter,
  removeParameter,
  renameParameter,
} from "./parameters.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("./fields.js").Field} Field */

const NEW_SLIDER = { value: 1, min: 0, max: 10, step: 0.1 };

/** @param {App} app */
export function parameterForm(app) {
  const names = Object.keys(app.scene.parameters ?? {});
  const newest = names.findLastIndex((name) => "max" in parameterOf(app.scene, name));
  const add = () => patchParameter(app.scene, freeParameterName(app.scene, "a"), NEW_SLIDER);
  const made = form(app, [
    ...names.map((_, at) => parameterGroup(app, at, at === newest)),
    ["", [action("scene.parameters", t("addSlider"), add, { wide: true })]],
  ]);
  made.element.classList.add("parameters");
  made.element.append(html("p", { class: "note" }, t("slidersNote")));
  return made;
}

/**
 * @param {App} app
 * @param {number} at The parameter's place, which outlasts a change of its name.
 * @param {boolean} open
 * @returns {import("./fields.js").Group}
 */
function parameterGroup(app, at, open) {
  const name = () => Object.keys(app.scene.parameters)[at];
  const given = () => parameterOf(app.scene, name());
  const measure = (/** @type {string} */ text) => measured(app.run.world, text);
  const patch = (/** @type {object} */ fields) => patchParameter(app.scene, name(), fields);
  /** @type {(key: string, label: string, more?: Partial<Field>) => Field} */
  const field = (key, label, more) => ({
    key: `parameter.${key}.${at}`,
    label,
    optional: key !== "value",
    noSlider: true,
    get() {
      const value = given()[key];
      return !more?.type && isFormula(value) ? new Formula(measure(value) ?? 0, value) : value;
    },
    set: (value) => patch({ [key]: value }),
    ...more,
  });
  /** @param {number} value One beyond an end of the range moves that end. */
  const setValue = (value) => {
    const { min, max } = given();
    const isTyped = typeof value === "number";
    return patch({
      value,
      min: isTyped && value < min ? value : min,
      max: isTyped && value > max ? value : max,
    });
  };
  /** A label in one language is plain text. */
  const labels = () => (typeof given().label === "object" ? given().label : { en: given().label });
  /** @type {(language: "en" | "ja") => Field} */
  const label = (language) =>
    field(`label.${language}`, t(language === "en" ? "englishLabel" : "japaneseLabel"), {
      type: "text",
      get: () => labels()[language],
      set(text) {
        const { en, ja } = Object.assign({}, labels(), { [language]: text });
        return patch({ label: ja === undefined ? en : { en, ja } });
      },
    });
  const fields = [
    field("name", t("name"), {
      type: "text",
      optional: false,
      get: name,
      set: (text = "") => renameParameter(app.scene, name(), text.trim()),
    }),
    field("value", t("parameterValue"), { set: setValue }),
    field("min", t("least")),
    field("max", t("greatest")),
    field("step", t("sliderStep")),
    field("unit", t("unitName"), { type: "text" }),
    label("en"),
    label("ja"),
    action(
      `parameter.remove.${at}`,
      t("removeSlider"),
      () => removeParameter(app.scene, name(), measure),
      {
        wide: true,
      },
    ),
  ];
  const title = () =>
    `${name()} = ${brief(app.run.world.parameters[name()])} ${given().unit ?? ""}`;
  return [title, fields, { inUse: open }];
}
