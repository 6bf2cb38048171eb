// The rarest fields of the selected bodies: their surface, their layers, and how they are drawn.
import { t } from "../i18n.js";
import { unitsOf } from "../scene.js";
import { restack } from "./edits.js";
import { action } from "./fields.js";

/**
 * @param {import("./body-fields.js").BodyFields} fields
 * @returns {import("./fields.js").Group[]}
 */
export function rareGroups(fields) {
  const { app, indices } = fields;
  const surface = [
    ...fields.vector("oneWay", { optional: true, otherwise: () => 1 }),
    fields.plain("surfaceSpeed", { unit: unitsOf(app.scene).speed }),
  ];

  const everyLayer = fields.none("collidesWith");
  const layers = [
    fields.custom(
      "collidesWith.none",
      t("decoration"),
      (body) => body.collidesWith?.length === 0,
      (isOn) => ({ collidesWith: isOn ? [] : everyLayer }),
      { type: "checkbox", wide: true },
    ),
    fields.plain("layer", { type: "text" }),
    fields.custom(
      "collidesWith",
      t("collidesWith"),
      (body) => body.collidesWith?.join(", "),
      (text) => ({
        collidesWith:
          text
            ?.trim()
            .split(/\s*[,、，]\s*/)
            .filter(Boolean) ?? everyLayer,
      }),
      { type: "text" },
    ),
  ];

  /** @param {"toBack" | "toFront"} where */
  const restacking = (where) =>
    action(`body.${where}`, t(where), () => {
      const first = where === "toBack" ? 0 : app.scene.bodies.length - indices.length;
      app.edit(restack(app.scene, indices, first), { bodies: indices.map((_, at) => first + at) });
      return undefined;
    });
  const drawing = [
    restacking("toBack"),
    restacking("toFront"),
    fields.plain("color", {
      key: "body.color.css",
      label: t("cssColor"),
      type: "text",
      wide: true,
    }),
    fields.plain("image", { type: "text", wide: true }),
    fields.custom(
      "data",
      t("data"),
      (_, at) => dataText(app.scene.bodies[at].data),
      (text) => ({ data: text && dataFrom(text) }),
      { type: "text", wide: true },
    ),
  ];
  return [
    [
      t("surface"),
      surface,
      { ...fields.folding("oneWay", "surfaceSpeed"), note: t("surfaceNote") },
    ],
    [t("layers"), layers, { ...fields.folding("layer", "collidesWith"), note: t("layerNote") }],
    [t("orderAndPicture"), drawing, fields.folding("image", "data")],
  ];
}

/** @param {string} text What is not JSON is kept as text. */
function dataFrom(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** @param {unknown} data */
function dataText(data) {
  return typeof data === "string" && dataFrom(data) === data ? data : JSON.stringify(data);
}
