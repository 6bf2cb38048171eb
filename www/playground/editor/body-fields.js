// Makes fields for the selected bodies. They show and set the start of the scene.
import { withFormulas } from "../formulas.js";
import { t } from "../i18n.js";
import { isSame } from "./algebra.js";
import { patchBodies } from "./edits.js";
import { MIXED } from "./fields.js";
import { wordOf } from "./layout.js";
import { toPoint } from "./space.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("./fields.js").Field} Field */

/** A handle gives these as they are now, and not as they started. */
const CHANGING = "x y angle vx vy spin x1 y1 x2 y2".split(" ");

/**
 * What the scene gives a body, with its defaults and its formulas.
 * @param {import("../scene.js").Scene} scene
 * @param {number} index
 * @returns {Spec}
 */
export function givenBody(scene, index) {
  return { ...withFormulas(scene).defaults, ...withFormulas(scene.bodies[index]) };
}

/**
 * A body's handle as it was at the start, except that a field with a formula reads as that `Formula`.
 * @param {App} app
 * @param {number} index
 * @returns {Spec}
 */
function shownBody(app, index) {
  const spec = givenBody(app.scene, index);
  /** @type {(handle: Spec, key: string) => unknown} */
  const get = (handle, key) => {
    if (CHANGING.includes(key)) return spec[key] ?? 0;
    if (!handle.formulas[key] || !spec[key]) return handle[key];
    return key === "force" || key === "oneWay" ? toPoint(spec[key]) : spec[key];
  };
  return new Proxy(app.run.bodies[index], { get });
}

export class BodyFields {
  /**
   * @param {App} app
   * @param {number[]} indices
   */
  constructor(app, indices) {
    this.app = app;
    this.indices = indices;
    this.shapes = indices.map((at) => app.scene.bodies[at].shape);
    /** Whether each has an inside, and so a mass. */
    this.solid = !this.shapes.some((shape) => ["line", "arc", "path"].includes(shape));
  }

  /**
   * A field that each body reads and changes for itself, so that setting one part of a vector or a
   * fluid keeps the other.
   * @param {string} key
   * @param {string} label
   * @param {(body: Spec, index: number) => unknown} read
   * @param {(value: any, body: Spec, index: number) => Spec} write Gives the patch.
   * @param {Partial<Field>} [more]
   * @returns {Field}
   */
  custom(key, label, read, write, more) {
    const { app, indices } = this;
    const only = () => (indices.length === 1 ? app.scene.bodies[indices[0]] : {});
    return {
      key: `body.${key}`,
      label,
      owner: () => only().name ?? only().label,
      get() {
        const first = read(shownBody(app, indices[0]), indices[0]);
        return indices.every((at) => isSame(read(shownBody(app, at), at), first)) ? first : MIXED;
      },
      set: (value) =>
        patchBodies(
          app.scene,
          new Map(indices.map((at) => [at, write(value, shownBody(app, at), at)])),
        ),
      ...more,
    };
  }

  /**
   * @param {string} key
   * @param {Partial<Field>} [more]
   */
  plain(key, more) {
    const write = (/** @type {unknown} */ value) => ({ [key]: value ?? this.none(key) });
    return this.custom(key, more?.label ?? t(wordOf(key)), (body) => body[key], write, more);
  }

  /**
   * The two parts of a vector that is left out while it is zero.
   * @param {"force" | "oneWay"} key
   * @param {Partial<Field>} more
   */
  vector(key, more) {
    return ["x", "y"].map((axis) =>
      this.custom(
        `${key}.${axis}`,
        `${t(wordOf(key))} ${axis}`,
        (body) => body[key]?.[axis] ?? (more.optional ? undefined : 0),
        (value, body) => {
          const { x = 0, y = 0 } = /** @type {Spec} */ ({ ...body[key], [axis]: value });
          return { [key]: x || y ? [x, y] : this.none(key) };
        },
        more,
      ),
    );
  }

  /**
   * What takes a value away: `null`, if the scene's defaults would put it back.
   * @param {string} key
   */
  none(key) {
    return key in (this.app.scene.defaults ?? {}) ? null : undefined;
  }

  /**
   * Folds a group away, unless one of the bodies has one of its fields.
   * @param {string[]} keys
   */
  folding(...keys) {
    const { bodies, defaults } = this.app.scene;
    const has = (/** @type {Spec} */ spec) => keys.some((key) => (spec[key] ?? null) !== null);
    return { inUse: this.indices.some((at) => has({ ...defaults, ...bodies[at] })) };
  }
}
