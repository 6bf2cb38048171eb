import { MOTION, READINGS } from "./entry.js";
import { BODY_FIELDS, JOINT_FIELDS } from "./field-names.js";
import { allowShadowing, shareEverydayWords, warnOfForeignFields } from "./foreign-fields.js";
import { deepFreeze, finite, isFormula, refusal, toVector } from "./input.js";
import { forcesOn } from "./rows.js";

/** @import { Entry } from "./entry.js" */
/** @import { BodyEvents, Force, Formulas } from "./event-types.js" */
/** @import { BodyFields, JointFields } from "./field-types.js" */
/** @import { VectorLike } from "./scene-types.js" */

/**
 * A vector, and the world point pushed, which is the centre of mass by default.
 * @typedef {[x: number, y: number, atX?: number, atY?: number] | [vector: VectorLike, at?: VectorLike]} Push
 */

/** @type {WeakMap<any, Entry>} */
const entries = new WeakMap();

/** Keeps an entry out of the user's reach. */
class Handle {
  #entry;

  /** @param {Entry} entry */
  constructor(entry) {
    this.#entry = entry;
    entries.set(this, entry);
  }

  /**
   * A handle class with each field as a property.
   * @param {string[]} fields
   * @param {string[]} motion Those of them that a step changes.
   * @returns {any}
   */
  static having(fields, motion) {
    // A joint's bodies are handles, which `Joint` gives.
    const keys = [...new Set([...motion, ...fields])].filter((key) => key !== "a" && key !== "b");
    class Fields extends Handle {
      /** What `console.log` shows in Node, which skips the properties of a prototype. */
      [Symbol.for("nodejs.util.inspect.custom")]() {
        const pairs = this.#entry.session.freed
          ? []
          : keys.map((key) => [key, Reflect.get(this, key)]);
        return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
      }
    }
    for (const key of keys) {
      const [field, index] = [fields.indexOf(key), motion.indexOf(key)];
      /** @type {ThisType<Handle> & PropertyDescriptor} */
      const property =
        index < 0
          ? {
              get() {
                return this.#entry.read(key);
              },
              set(value) {
                this.#entry.write(key, field, value);
              },
            }
          : {
              get() {
                return this.#entry.motion(index);
              },
              set(value) {
                const entry = this.#entry;
                if (isFormula(value)) return entry.write(key, field, value);
                entry.change(`set ${key} on`, (cell) =>
                  cell.set_number(entry.id, field, finite(key, value)),
                );
              },
            };
      Object.defineProperty(Fields.prototype, key, {
        ...property,
        enumerable: true,
        configurable: true,
      });
    }
    return Fields;
  }
}

/**
 * The entry behind a handle, or nothing for any other value.
 * @param {unknown} value
 * @internal
 */
export function entryOf(value) {
  return entries.get(value);
}

/** @param {unknown} handle */
function own(handle) {
  const entry = entryOf(handle);
  if (!entry) throw refusal("this", handle, "a handle from world.add or world.join");
  return entry;
}

/** @type {new (entry: unknown) => BodyFields} */
const WithBodyFields = Handle.having(BODY_FIELDS, MOTION);
/** @type {new (entry: unknown) => JointFields} */
const WithJointFields = Handle.having(JOINT_FIELDS, []);
warnOfForeignFields(WithBodyFields.prototype, "body");
shareEverydayWords(WithBodyFields.prototype);
warnOfForeignFields(WithJointFields.prototype, "joint");

/** A body in a world. It is always the same object, and once removed it reads as it last was. */
export class Body extends WithBodyFields {
  /** The length of its velocity. */
  get speed() {
    return Math.hypot(this.vx, this.vy);
  }

  /** @returns {boolean} Whether it is at rest and has stopped being simulated. */
  get asleep() {
    const entry = own(this);
    return !entry.removed && entry.session.cell.asleep(entry.id);
  }

  /** @returns {boolean} */
  get removed() {
    return own(this).removed;
  }

  /** @returns {Formulas} Those of its fields that have formulas, as they were given. */
  get formulas() {
    return deepFreeze(own(this).read("formulas") ?? {});
  }

  /** @returns {number} Its acceleration along x, as the mean over the last step. */
  get ax() {
    return own(this).reading(0);
  }

  /** @returns {number} The same along y. */
  get ay() {
    return own(this).reading(1);
  }

  /** @returns {number} The same for its spin. */
  get angularAcceleration() {
    return own(this).reading(2);
  }

  /** @returns {Body[]} The bodies that touch it now, sensors included, in order of insertion. */
  get touching() {
    const { session, id, removed } = own(this);
    return removed ? [] : Array.from(session.cell.touching(id), (other) => session.body(other));
  }

  /**
   * Each force on it, as the mean over the last step. If it is awake and not fixed, they sum to its
   * mass times its acceleration.
   * @returns {Force[]}
   */
  forces() {
    const { session, id, removed } = own(this);
    return removed ? [] : forcesOn(session, id);
  }

  /**
   * Listens to this body's own events, in which it is always `a`.
   * @template {keyof BodyEvents} Type
   * @param {Type} type
   * @param {(event: BodyEvents[Type]) => void} handler
   * @returns {() => void} Stops listening.
   */
  on(type, handler) {
    return own(this).on(type, handler);
  }

  /**
   * Changes its momentum at once.
   * @param {Push} push
   */
  applyImpulse(...push) {
    apply(own(this), "impulse", ...push);
  }

  /**
   * Pushes it for the next step only, as an impulse at the start of that step.
   * @param {Push} push
   */
  applyForce(...push) {
    apply(own(this), "force", ...push);
  }

  /**
   * Sends a fixed body there during the next step. It pushes and carries what it meets, then stops.
   * @param {number} x
   * @param {number} y
   * @param {number} [angle] It turns to this by the shorter way.
   */
  moveTo(x, y, angle) {
    const entry = own(this);
    if (angle !== undefined) finite("angle", angle);
    entry.change("move", (cell) => cell.move_to(entry.id, finite("x", x), finite("y", y), angle));
  }
}

/** A joint in a world. It is always the same object, and once removed it reads as it last was. */
export class Joint extends WithJointFields {
  /** @returns {Body} */
  get a() {
    return own(this).end("a");
  }

  /** @returns {Body | undefined} Nothing, if `a` is joined to the world. */
  get b() {
    return own(this).end("b");
  }

  /** @returns {Formulas} Those of its fields that have formulas, as they were given. */
  get formulas() {
    return deepFreeze(own(this).read("formulas") ?? {});
  }

  /** @returns {number} Over the last step: a rod's, rope's or spring's tension, or else the force's size. */
  get force() {
    return own(this).reading(0);
  }

  /** @returns {number} The mean couple over the last step: on `b`, or on `a` if there is no `b`. */
  get torque() {
    return own(this).reading(1);
  }

  /** @returns {number | undefined} A hinge's angle from its reference, counting whole turns. */
  get angle() {
    return own(this).reading(2);
  }

  /** @returns {number | undefined} How far a slider has gone along its axis. */
  get travel() {
    return own(this).reading(3);
  }

  /** @returns {number} The distance between its anchors, by way of any pulleys. */
  get span() {
    return own(this).reading(4);
  }

  /** @returns {boolean} */
  get removed() {
    return own(this).removed;
  }
}

allowShadowing(Body.prototype, [...READINGS.body, "touching", "formulas"]);
allowShadowing(Joint.prototype, [...READINGS.joint, "formulas"]);

/**
 * @param {Entry} entry
 * @param {"force" | "impulse"} kind
 * @param {unknown[]} push
 */
function apply(entry, kind, ...push) {
  const spread = (/** @type {unknown} */ given, /** @type {number} */ index) =>
    given === undefined ? [] : Object.values(toVector(index ? "at" : kind, given));
  const [x, y, atX, atY] = push[0] && typeof push[0] === "object" ? push.flatMap(spread) : push;
  const atCentre = atX === undefined && atY === undefined;
  const [pointX, pointY] = atCentre ? [] : [finite("atX", atX), finite("atY", atY)];
  entry.change("push", (cell) =>
    cell.push(entry.id, kind === "force", finite("x", x), finite("y", y), pointX, pointY),
  );
}
