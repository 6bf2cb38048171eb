// The fields of the scene's view: what it frames, and how a figure of it starts.
import { withFormulas } from "../formulas.js";
import { t } from "../i18n.js";
import { frameOf, OVERLAYS, unitsOf } from "../scene.js";

import { showMessage } from "../ui/notice.js";
import { withWalls } from "../walls.js";
import { patchScene } from "./edits.js";
import { SCENE_FIELDS, VIEW_FIELDS } from "./field-table.js";
import { action, controlsOf } from "./fields.js";
import { otherFields, wordOf } from "./layout.js";

/** @typedef {import("./fields.js").Field} Field */
/** @typedef {import("../scene.js").Spec} Spec */

const LENGTH_UNITS = ["m", "cm", "mm", "km", "px"];

/**
 * @param {import("./editor.js").Editor} editor
 * @returns {import("./fields.js").Group[]}
 */
export function viewGroups(editor) {
  const { app } = editor;
  const unit = unitsOf(app.scene).length;
  // The unit and gravity are written out, so that neither changes meaning with the view.
  const patch = (/** @type {Spec} */ fields) =>
    patchScene(app.scene, {
      view: { ...app.scene.view, ...frameOf(app.scene), unit, ...fields },
      gravity: app.scene.gravity ?? SCENE_FIELDS.gravity.default,
    });
  /** @type {(key: string, label: string, more?: Partial<Field>) => Field} */
  const field = (key, label, more = { unit }) => ({
    key: `view.${key}`,
    label,
    get: () => withFormulas(app.scene).view?.[key] ?? VIEW_FIELDS[key].default,
    set: (value) => patch({ [key]: value }),
    ...more,
  });
  /** @type {Field} */
  const grid = {
    key: "grid",
    label: t("gridSize"),
    unit,
    optional: true,
    noSlider: true,
    get: () => editor.grid,
    set(spacing) {
      if (spacing !== undefined && spacing <= 0) throw new Error(t("notPositive"));
      editor.chosenGrid = spacing && Number(spacing);
      app.run.view.redraw();
      return undefined;
    },
  };
  const addWalls = () => {
    const walled = withWalls(app.scene);
    if (walled.bodies.length > app.scene.bodies.length) return walled;
    showMessage(t("wallsAlready"));
    return undefined;
  };
  const frame = [
    field("unit", t("lengthUnit"), {
      type: "select",
      options: () => [...new Set([...LENGTH_UNITS, unit])].map((it) => [it, it]),
      get: () => unit,
    }),
    grid,
    field("x", t("viewX")),
    field("y", t("viewY")),
    field("width", t("width")),
    field("height", t("height")),
    field("yUp", t("yUp"), { type: "checkbox", wide: true }),
    field("click", t("clickDoes"), {
      type: "select",
      wide: true,
      options: () =>
        (VIEW_FIELDS.click.words ?? []).map((click) => [click, t(wordOf(`${click}Click`))]),
    }),
    action("scene.walls", t("addWalls"), addWalls, { wide: true }),
  ];

  const overlays = OVERLAYS.map((overlay) =>
    field(`show.${overlay}`, t(overlay), {
      type: "checkbox",
      get: () => app.show.includes(overlay),
      set(isOn) {
        app.set({ show: OVERLAYS.filter((it) => (it === overlay ? isOn : app.show.includes(it))) });
        return patch({ show: app.show });
      },
    }),
  );
  const options = otherFields("view").flatMap(([key, rule]) =>
    controlsOf(rule, field(key, t(wordOf(key)), { wide: true })),
  );
  return [
    [t("view"), frame],
    [t("figureOptions"), [...overlays, ...options], { inUse: false }],
  ];
}
