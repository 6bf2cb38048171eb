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

/** @typedef {import("../lab.js").Lab} Lab */
/** @typedef {import("./fields.js").Field} Field */
/** @typedef {import("./fields.js").Group} Group */
/** @typedef {import("../scene.js").Spec} Spec */

const FORCES = ["wind", "gravitation", "coulomb", "electric", "magnetic"];
/** The defaults that are offered to a scene that does not have them yet. */
const USUAL_DEFAULTS = ["friction", "restitution", "density", "damping"];

/**
 * @param {Lab} lab
 * @param {string} key
 * @param {Partial<Field>} [more]
 * @returns {Field}
 */
function sceneField(lab, key, more) {
  return {
    key: `scene.${key}`,
    label: t(wordOf(key)),
    get: () => withFormulas(lab.scene)[key] ?? SCENE_FIELDS[key].default,
    set: (value) => patchScene(lab.scene, { [key]: value }),
    ...more,
  };
}

/** @param {import("./editor.js").Editor} editor */
export function worldForm(editor) {
  const { lab } = editor;
  const units = unitsOf(lab.scene);
  const timeStep = sceneField(lab, "timeStep", { unit: "s", optional: true });
  const physics = [
    ...controlsOf(SCENE_FIELDS.gravity, sceneField(lab, "gravity", { unit: units.acceleration })),
    sceneField(lab, "model", {
      type: "select",
      options: () => MODELS.map((model) => [model, t(model)]),
      get: () => modelOf(lab.scene),
    }),
    {
      ...timeStep,
      get: () => (hasText(timeStep.get()) ? timeStep.get() : tidy(timeStep.get(), 4)),
    },
    ...otherFields("scene").flatMap(([key, rule]) =>
      controlsOf(rule, sceneField(lab, key, { wide: rule.type === "flag" })),
    ),
  ];
  const forces = FORCES.flatMap((key) =>
    controlsOf(
      SCENE_FIELDS[key],
      sceneField(lab, key, {
        unit: key === "wind" ? units.speed : undefined,
        get: () =>
          withFormulas(lab.scene)[key] ?? (SCENE_FIELDS[key].type === "number" ? 0 : [0, 0]),
        // A field of zero is left out, so that the classic models can run the scene again.
        set: (value) =>
          patchScene(lab.scene, { [key]: [value].flat().some(Boolean) ? value : undefined }),
      }),
    ),
  );
  return form(lab, [
    [t("physics"), physics],
    [t("fieldsOfForce"), forces, { inUse: FORCES.some((key) => key in lab.scene) }],
    ...viewGroups(editor),
    ...aboutGroups(lab),
    defaultsGroup(lab),
    boundsGroup(lab),
  ]);
}

/**
 * @param {Lab} lab
 * @returns {Group}
 */
function defaultsGroup(lab) {
  const defaults = () => withFormulas(lab.scene).defaults;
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
        const rival = { mass: "density", density: "mass" }[key];
        const rest = rival && value ? withField(defaults(), rival, undefined) : defaults();
        return patchScene(lab.scene, { defaults: withField(rest, key, value) });
      },
    }),
  );
  return [t("defaults"), fields, { inUse: false, note: t("defaultsNote") }];
}

/**
 * @param {Lab} lab
 * @returns {Group}
 */
function boundsGroup(lab) {
  const bounds = () => withFormulas(lab.scene).bounds;
  /** The view, and as much again on each side. */
  const roomy = () => {
    const { x, y, width, height } = frameOf(lab.scene);
    return { x: x - width, y: y - height, width: 3 * width, height: 3 * height };
  };
  const words = /** @type {const} */ ({ x: "viewX", y: "viewY", width: "width", height: "height" });
  /** @type {Field[]} */
  const edges = Object.entries(words).map(([key, word]) => ({
    key: `bounds.${key}`,
    label: t("ofBounds", t(word)),
    unit: unitsOf(lab.scene).length,
    get: () => bounds()?.[key],
    otherwise: () => /** @type {Spec} */ (roomy())[key],
    set: (value) => patchScene(lab.scene, { bounds: { ...(bounds() ?? roomy()), [key]: value } }),
  }));
  const isBounded = sceneField(lab, "bounds", {
    type: "checkbox",
    wide: true,
    set: (isOn) => patchScene(lab.scene, { bounds: isOn ? roomy() : undefined }),
  });
  const fields = [isBounded, ...edges, sceneField(lab, "seed")];
  return [t("boundsAndSeed"), fields, { inUse: Boolean(bounds()) }];
}
