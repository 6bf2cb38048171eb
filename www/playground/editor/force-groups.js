// The rarer fields of the selected bodies, in groups that are folded away until they are used.
import { t } from "../i18n.js";
import { unitsOf } from "../scene.js";
import { patchBodies } from "./edits.js";
import { MIXED } from "./form.js";
import { wordOf } from "./layout.js";
import { shownBody } from "./shown-body.js";

/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("./form.js").Field} Field */

const LAYOUTS = /** @type {const} */ (["hoop", "disc", "sphere", "shell"]);

/**
 * @param {import("../lab.js").Lab} lab
 * @param {number[]} indices
 * @returns {import("./form.js").Group[]}
 */
export function forceGroups(lab, indices) {
  const given = (/** @type {number} */ at) => ({ ...lab.scene.defaults, ...lab.scene.bodies[at] });
  /**
   * A field that each body reads and changes for itself, so that setting one part of a vector or a
   * fluid keeps the other. `null` takes a value away, even one of the scene's defaults.
   * @param {string} label
   * @param {(body: Spec, spec: Spec) => unknown} read From the body's handle, or what the scene gives.
   * @param {(value: any, body: Spec) => Spec} write Gives the patch.
   * @param {Partial<Field>} [more]
   * @returns {Field}
   */
  const field = (label, read, write, more) => ({
    label,
    get() {
      const values = new Set(indices.map((at) => read(shownBody(lab, at), given(at))));
      return values.size > 1 ? MIXED : [...values][0];
    },
    set(value) {
      const patches = new Map(indices.map((at) => [at, write(value ?? null, shownBody(lab, at))]));
      lab.edit(patchBodies(lab.scene, patches));
    },
    ...more,
  });
  /** @type {(key: string, more?: Partial<Field>) => Field} */
  const plain = (key, more) =>
    field(
      t(wordOf(key)),
      (body) => body[key],
      (value) => ({ [key]: value }),
      more,
    );
  const folding = (/** @type {string[]} */ ...keys) => ({
    inUse: indices.some((at) => keys.some((key) => (given(at)[key] ?? null) !== null)),
  });

  const units = unitsOf(lab.scene);
  const round = indices.every((at) => given(at).shape === "circle");
  const solid = indices.every((at) => !["line", "arc", "path"].includes(given(at).shape));
  const optional = true;
  const layout = field(
    t("massLayout"),
    (_, { inertia }) => (typeof inertia === "string" ? inertia : ""),
    (inertia) => ({ inertia }),
    {
      type: "select",
      optional,
      wide: true,
      options: () => /** @type {const} */ (["", ...LAYOUTS]).map((it) => [it, t(it || "noLayout")]),
    },
  );
  const grip = [
    plain("staticFriction", { optional }),
    round && plain("rollingFriction"),
    solid && plain("inertia", { optional, unit: `kg·${units.length}²` }),
    solid && plain("spinDamping", { optional, unit: "/s" }),
    round && layout,
  ];

  const force = ["x", "y"].map((axis) =>
    field(
      `${t("lastingForce")} ${axis}`,
      (body) => body.force?.[axis] ?? 0,
      (value, body) => {
        const { x = 0, y = 0 } = /** @type {Spec} */ ({ ...body.force, [axis]: value });
        return { force: x || y ? [x, y] : null };
      },
      { unit: units.force },
    ),
  );
  const pushes = [
    ...force,
    plain("torque", { optional, unit: units.torque }),
    plain("gravityScale"),
    plain("linearDrag", { unit: "kg/s" }),
    plain("quadraticDrag", { unit: `kg/${units.length}` }),
  ];

  /** @type {(body: Spec, change: Spec) => Spec} A body that is filled becomes a fixed sensor. */
  const filled = ({ fluid }, change) => ({
    ...(!fluid && { sensor: true, fixed: true }),
    fluid: { density: 1, ...fluid, ...change },
  });
  const fluid = [
    field(
      t("fluidDensity"),
      (body) => body.fluid?.density,
      (density, body) => (density === null ? { fluid: null } : filled(body, { density })),
      { optional, unit: `kg/${units.length}²` },
    ),
    field(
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
      folding("staticFriction", "rollingFriction", "inertia", "spinDamping"),
    ],
    [
      t("forcesAndCharge"),
      [...(solid ? pushes : []), plain("charge", { unit: "C" })],
      folding("force", "torque", "gravityScale", "linearDrag", "quadraticDrag", "charge"),
    ],
    [t("fluid"), solid ? fluid : [], { ...folding("fluid"), note: t("fluidNote") }],
  ];
}
