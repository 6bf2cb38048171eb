// The forces on the selected bodies, in groups that are folded away until they are used.
import { t } from "../i18n.js";
import { unitsOf } from "../scene.js";
import { givenBody } from "./body-fields.js";

/** @typedef {import("../scene.js").Spec} Spec */

const LAYOUTS = /** @type {const} */ (["hoop", "disc", "sphere", "shell"]);

/**
 * @param {import("./body-fields.js").BodyFields} fields
 * @returns {import("./fields.js").Group[]}
 */
export function forceGroups(fields) {
  const { app, solid } = fields;
  const units = unitsOf(app.scene);
  const round = fields.shapes.every((shape) => shape === "circle");
  const optional = true;
  const layout = fields.custom(
    "inertia.layout",
    t("massLayout"),
    (_, at) => LAYOUTS.find((it) => it === givenBody(app.scene, at).inertia) ?? "",
    (inertia) => ({ inertia: inertia ?? fields.none("inertia") }),
    {
      type: "select",
      optional,
      wide: true,
      options: () => /** @type {const} */ (["", ...LAYOUTS]).map((it) => [it, t(it || "noLayout")]),
    },
  );
  const grip = [
    fields.plain("staticFriction", { optional }),
    round && fields.plain("rollingFriction"),
    solid && fields.plain("inertia", { optional, unit: `kg·${units.length}²` }),
    solid && fields.plain("spinDamping", { optional, unit: "/s" }),
    round && layout,
  ];
  const pushes = [
    ...fields.vector("force", { unit: units.force }),
    fields.plain("torque", { optional, unit: units.torque }),
    fields.plain("gravityScale"),
    fields.plain("linearDrag", { unit: "kg/s" }),
    fields.plain("quadraticDrag", { unit: `kg/${units.length}` }),
  ];

  /** @type {(body: Spec, change: Spec) => Spec} A body that is filled becomes a fixed sensor. */
  const filled = ({ fluid }, change) => ({
    ...(!fluid && { sensor: true, fixed: true }),
    fluid: { density: 1, ...fluid, ...change },
  });
  const fluid = [
    fields.custom(
      "fluid.density",
      t("fluidDensity"),
      (body) => body.fluid?.density,
      (density, body) =>
        density === undefined ? { fluid: fields.none("fluid") } : filled(body, { density }),
      { optional, unit: `kg/${units.length}²` },
    ),
    fields.custom(
      "fluid.drag",
      t("fluidDrag"),
      (body) => body.fluid?.drag,
      (drag, body) => (drag || body.fluid ? filled(body, { drag: drag ?? 0 }) : {}),
      { optional, unit: "/s" },
    ),
  ];

  return [
    [
      t("gripAndInertia"),
      grip,
      fields.folding("staticFriction", "rollingFriction", "inertia", "spinDamping"),
    ],
    [
      t("forcesAndCharge"),
      [...(solid ? pushes : []), fields.plain("charge", { unit: "C" })],
      fields.folding("force", "torque", "gravityScale", "linearDrag", "quadraticDrag", "charge"),
    ],
    [t("fluid"), solid ? fluid : [], { ...fields.folding("fluid"), note: t("fluidNote") }],
  ];
}
