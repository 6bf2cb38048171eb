// The fields of the scene as a whole.
import { button, html } from "../dom.js";
import { Formula, isFormula, withFormulas } from "../formulas.js";
import { t } from "../i18n.js";
import { tidy } from "../numbers.js";
import { frameOf, MODELS, modelOf, unitsOf } from "../scene.js";
import { tell } from "../ui/notice.js";
import { withWalls } from "../walls.js";
import { patchScene } from "./edits.js";
import { SCENE_FIELDS, VIEW_FIELDS } from "./field-table.js";
import { controlsOf, form } from "./form.js";
import { otherFields, wordOf } from "./layout.js";

/** @typedef {import("./form.js").Field} Field */
/** @typedef {import("../scene.js").Spec} Spec */

const LENGTH_UNITS = ["m", "cm", "mm", "km", "px"];

/** @param {import("./editor.js").Editor} editor */
export function worldForm(editor) {
  const { lab } = editor;
  const units = unitsOf(lab.scene);
  const shown = () => withFormulas(lab.scene);
  const gravity = () => shown().gravity ?? SCENE_FIELDS.gravity.default;
  const patch = (/** @type {Spec} */ fields) => lab.edit(patchScene(lab.scene, fields));
  // The unit and gravity are written out, so that neither changes meaning with the view.
  const patchView = (/** @type {Spec} */ fields) => {
    const view = { ...lab.scene.view, ...frameOf(lab.scene), unit: units.length, ...fields };
    patch({ view, gravity: gravity() });
  };
  /** @type {(key: string, label: string, more?: Partial<Field>) => Field} */
  const field = (key, label, more) => ({
    label,
    get: () => shown()[key],
    set: (value) => patch({ [key]: value }),
    ...more,
  });
  /** @type {(key: string, label: string, more?: Partial<Field>) => Field} */
  const viewField = (key, label, more = { unit: units.length }) => ({
    label,
    get: () => /** @type {Spec} */ (frameOf(shown()))[key],
    set: (value) => patchView({ [key]: value }),
    ...more,
  });
  /** @type {(form: "scene" | "view", spec: () => Spec | undefined, set: typeof patch) => Field[]} */
  const others = (form, spec, set) =>
    otherFields(form).flatMap(([key, rule]) =>
      controlsOf(rule, {
        label: t(wordOf(key)),
        wide: rule.type === "flag",
        get: () => spec()?.[key] ?? rule.default,
        set: (value) => set({ [key]: value }),
      }),
    );

  const physics = [
    ...["x", "y"].map((axis, index) => ({
      label: `${t("gravity")} ${axis}`,
      unit: units.acceleration,
      get: () => gravity()[index],
      set: (/** @type {number} */ value) => patch({ gravity: gravity().with(index, value) }),
    })),
    field("model", t("model"), {
      type: "select",
      options: () => MODELS.map((model) => [model, t(model)]),
      get: () => modelOf(lab.scene),
    }),
    field("timeStep", t("timeStep"), {
      unit: "s",
      optional: true,
      get: () =>
        shown().timeStep instanceof Formula ? shown().timeStep : tidy(lab.run.world.timeStep, 4),
    }),
    ...others("scene", shown, patch),
  ];
  /** @type {(key: "gravitation" | "coulomb" | "electric" | "magnetic" | "wind", unit?: string) => Field[]} */
  const ofForce = (key, unit) =>
    controlsOf(SCENE_FIELDS[key], {
      label: t(key),
      unit,
      get: () => shown()[key] ?? (SCENE_FIELDS[key].type === "number" ? 0 : undefined),
      // A field of zero is left out, so that the classic models can run the scene again.
      set: (value) => patch({ [key]: [value].flat().some(Boolean) ? value : undefined }),
    });
  const forces = [
    ...ofForce("wind", units.speed),
    ...ofForce("gravitation"),
    ...ofForce("coulomb"),
    ...ofForce("electric"),
    ...ofForce("magnetic"),
  ];
  const inUse = ["wind", "gravitation", "coulomb", "electric", "magnetic"].some(
    (key) => key in lab.scene,
  );
  const view = [
    viewField("unit", t("lengthUnit"), {
      type: "select",
      options: () => [...new Set([...LENGTH_UNITS, units.length])].map((unit) => [unit, unit]),
      get: () => units.length,
    }),
    {
      label: t("gridSize"),
      unit: units.length,
      optional: true,
      get: () => editor.grid,
      set: setGrid,
    },
    viewField("x", t("viewX")),
    viewField("y", t("viewY")),
    viewField("width", t("width")),
    viewField("height", t("height")),
    viewField("yUp", t("yUp"), { type: "checkbox", wide: true }),
    viewField("click", t("clickDoes"), {
      type: "select",
      wide: true,
      options: () =>
        (VIEW_FIELDS.click.words ?? []).map((click) => [click, t(wordOf(`${click}Click`))]),
      get: () => lab.scene.view?.click ?? VIEW_FIELDS.click.default,
    }),
    ...others("view", () => shown().view, patchView),
  ];
  const about = [
    field("title", t("title"), { type: "text", wide: true }),
    field("description", t("description"), { type: "text", wide: true }),
  ];

  /** @param {number | undefined} spacing */
  function setGrid(spacing) {
    if (spacing !== undefined && spacing <= 0) throw new Error(t("notPositive"));
    editor.chosenGrid = spacing;
    lab.run.view.redraw();
  }

  const { element, refresh } = form(lab, [
    [
      t("parameters"),
      Object.keys(lab.scene.parameters ?? {}).map((name) => parameterField(lab, name)),
    ],
    [t("physics"), physics],
    [t("fieldsOfForce"), forces, { inUse }],
    [t("view"), view],
    [t("about"), about],
  ]);
  const addWalls = () => {
    const walled = withWalls(lab.scene);
    if (walled.bodies.length > lab.scene.bodies.length) editor.commit(walled);
    else tell(t("wallsAlready"));
  };
  element.children[element.childElementCount - 2].append(
    html("div", { class: "row" }, button("rect", t("addWalls"), addWalls)),
  );
  return { element, refresh };
}

/**
 * A parameter's value. Its range and its words are set in the JSON.
 * @param {import("../lab.js").Lab} lab
 * @param {string} name
 * @returns {Field}
 */
function parameterField(lab, name) {
  const given = () => lab.scene.parameters?.[name];
  const inFull = () => (typeof given() === "object" ? given() : { value: given() });
  return {
    label: name,
    unit: inFull().unit,
    get() {
      const { value } = inFull();
      return isFormula(value) ? new Formula(lab.run.world.parameters[name], value) : value;
    },
    set(value) {
      const parameters = { ...lab.scene.parameters, [name]: { ...inFull(), value } };
      lab.edit(patchScene(lab.scene, { parameters }));
    },
  };
}
