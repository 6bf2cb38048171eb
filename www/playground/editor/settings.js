// The fields of the scene as a whole.
import { hasText, withFormulas } from "../formulas.js";
import { t } from "../i18n.js";
import { tidy } from "../numbers.js";
import { frameOf, MODELS, modelOf, unitsOf } from "../scene.js";
import { aboutGroups } from "./about-groups.js";
import { patchScene } from "./edits.js";
import { BODY_FIELDS, SCENE_FIELDS } from "./field-table.js";
import { controlsOf, withField } from "./fields.js";
import { form } from "./form.js";
import { otherFields, wordOf } from "./layout.js";
import { viewGroups } from "./view-groups.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("./fields.js").Field} Field */
/** @typedef {import("./fields.js").Group} Group */
/** @typedef {import("../scene.js").Spec} Spec */

const FORCES = ["wind", "gravitation", "coulomb", "electric", "magnetic"];
/** The defaults that are offered to a scene that does not have them yet. */
const USUAL_DEFAULTS = ["friction", "restitution", "density", "damping"];

/**
 * @param {App} app
 * @param {string} key
 * @param {Partial<Field>} [more]
 * @returns {Field}
 */
function sceneField(app, key, more) {
  return {
    key: `scene.${key}`,
    label: t(wordOf(key)),
    get: () => withFormulas(app.scene)[key] ?? SCENE_FIELDS[key].default,
    set: (value) => patchScene(app.scene, { [key]: value }),
    ...more,
  };
}

/** @param {import("./editor.js").Editor} editor */
export function worldForm(editor) {
  const { app } = editor;
  const units = unitsOf(app.scene);
  const timeStep = sceneField(app, "timeStep", { unit: "s", optional: true });
  const physics = [
    ...controlsOf(SCENE_FIELDS.gravity, sceneField(app, "gravity", { unit: units.acceleration })),
    sceneField(app, "model", {
      type: "select",
      options: () => MODELS.map((model) => [model, t(model)]),
      get: () => modelOf(app.scene),
    }),
    {
      ...timeStep,
      get: () => (hasText(timeStep.get()) ? timeStep.get() : tidy(timeStep.get(), 4)),
    },
    ...otherFields("scene").flatMap(([key, rule]) =>
      controlsOf(rule, sceneField(app, key, { wide: rule.type === "flag" })),
    ),
  ];
  const forces = FORCES.flatMap((key) =>
    controlsOf(
      SCENE_FIELDS[key],
      sceneField(app, key, {
        unit: key === "wind" ? units.speed : undefined,
        get: () =>
          withFormulas(app.scene)[key] ?? (SCENE_FIELDS[key].type === "number" ? 0 : [0, 0]),
        // A field of zero is left out, so that the classic models can run the scene again.
        set: (value) =>
          patchScene(app.scene, { [key]: [value].flat().some(Boolean) ? value : undefined }),
      }),
    ),
  );
  return form(app, [
    [t("physics"), physics],
    [t("fieldsOfForce"), forces, { inUse: FORCES.some((key) => key in app.scene) }],
    ...viewGroups(editor),
    ...aboutGroups(app),
    defaultsGroup(app),
    boundsGroup(app),
  ]);
}

/**
 * @param {App} app
 * @returns {Group}
 */
function defaultsGroup(app) {
  const defaults = () => withFormulas(app.scene).defaults;
  const keys = [...new Set([...USUAL_DEFAULTS, ...Object.keys(defaults() ?? {})])];
  const plain = keys.filter((key) => !["word", "other"].includes(BODY_FIELDS[key].type));
  const fields = plain.flatMap((key) =>
    controlsOf(BODY_FIELDS[key], {
      key: `defaults.${key}`,
      label: /^v?[xy]\d?$/.test(key) ? key : t(wordOf(key)),
      unit: ["angle", "from", "to"].includes(key) ? "rad" : undefined,
      optional: true,
      get: () => defaults()?.[key] ?? undefined,
      otherwise: () => BODY_FIELDS[key].default,
      set(value) {
        // A body has a mass or a density, and not both.
        const alternative = { mass: "density", density: "mass" }[key];
        const rest =
          alternative && value ? withField(defaults(), alternative, undefined) : defaults();
        return patchScene(app.scene, { defaults: withField(rest, key, value) });
      },
    }),
  );
  return [t("defaults"), fields, { inUse: false, note: t("defaultsNote") }];
}

/**
 * @param {App} app
 * @returns {Group}
 */
function boundsGroup(app) {
  const bounds = () => withFormulas(app.scene).bounds;
  /** The view, and as much again on each side. */
  const defaultBounds = () => {
    const { x, y, width, height } = frameOf(app.scene);
    return { x: x - width, y: y - height, width: 3 * width, height: 3 * height };
  };
  const words = /** @type {const} */ ({ x: "viewX", y: "viewY", width: "width", height: "height" });
  /** @type {Field[]} */
  const edges = Object.entries(words).map(([key, word]) => ({
    key: `bounds.${key}`,
    label: t("ofBounds", t(word)),
    unit: unitsOf(app.scene).length,
    get: () => bounds()?.[key],
    otherwise: () => /** @type {Spec} */ (defaultBounds())[key],
    set: (value) =>
      patchScene(app.scene, { bounds: { ...(bounds() ?? defaultBounds()), [key]: value } }),
  }));
  const isBounded = sceneField(app, "bounds", {
    type: "checkbox",
    wide: true,
    set: (isOn) => patchScene(app.scene, { bounds: isOn ? defaultBounds() : undefined }),
  });
  const fields = [isBounded, ...edges, sceneField(app, "seed")];
  return [t("boundsAndSeed"), fields, { inUse: Boolean(bounds()) }];
}
