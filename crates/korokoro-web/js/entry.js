import { Emitter } from "./emitter.js";
import { checkLength, encode } from "./encode.js";
import { toPoint } from "./input.js";

/** @import { Session } from "./session.js" */

/** The fields that a step changes, in the order of `WorldCell.motion`. */
export const MOTION = ["x", "y", "angle", "vx", "vy", "spin"];

/** What can be read of the last step, in the order of `WorldCell.reading`. */
export const READINGS = {
  body: ["ax", "ay", "angularAcceleration"],
  joint: ["force", "torque", "angle", "travel", "span"],
};

/** The fields that can be long. They are read only when asked for, and kept until a write may change them. */
const OUTLINE = ["points", "parts"];
const RESHAPING = [...OUTLINE, "shape", "sides", "radius", "mass"];

/** What a step may change on a body or a joint that has formulas. */
const LIVE = ["force", "torque", "motorSpeed", "length", "formulas"];

/** What lies behind a handle: one body or joint, and what is remembered of it. */
export class Entry {
  /** @type {any} The one handle that the user ever gets. */
  handle;
  /** @type {Emitter | undefined} */
  events;
  /** Whether it was a step that removed it: it left the bounds, or broke. */
  left = false;
  /** @type {Record<string, any> | undefined} The fields, until something may have changed them. */
  #fields;
  /** @type {Record<string, any> | undefined} Those in `OUTLINE`. */
  #outline;
  /** @type {{json: string, outline: string, motion: number[], readings: number[]} | undefined} How it was when it was removed. */
  #last;
  /** @type {{value: unknown, json: string} | undefined} `data`, once the user can change it in place. */
  #data;
  /** @type {Record<string, Entry | undefined> | undefined} A joint's `a` and `b`. */
  #ends;

  /**
   * @param {Session} session
   * @param {"body" | "joint"} kind
   * @param {number} id
   */
  constructor(session, kind, id) {
    this.session = session;
    this.kind = kind;
    this.id = id;
  }

  get removed() {
    return this.#last !== undefined || this.session.freed;
  }

  /** @param {number} index Into `MOTION`. */
  motion(index) {
    return this.#last ? this.#last.motion[index] : this.session.cell.motion(this.id, index);
  }

  /**
   * @param {number} index Into `READINGS`.
   * @returns {any} A number, or nothing if it has no such reading.
   */
  reading(index) {
    const value = this.#last
      ? this.#last.readings[index]
      : this.session.cell.reading(this.id, index);
    return Number.isNaN(value) ? undefined : value;
  }

  /**
   * Reads any other field.
   * @param {string} key
   */
  read(key) {
    if (OUTLINE.includes(key)) {
      this.#outline ??= parseOutline(
        this.#last?.outline ?? this.session.cell.read_outline(this.id),
      );
      return this.#outline[key];
    }
    if (this.#fields?.formulas && LIVE.includes(key)) this.#fields = undefined;
    const fields = this.#fields ?? this.#parse();
    // A step may move the ends of a line, so those are read afresh.
    if (fields.shape !== "line") this.#fields = fields;
    if (key !== "data") return fields[key];
    if (!this.#data && fields.data && typeof fields.data === "object") {
      this.#data = { value: fields.data, json: "" };
      if (!this.removed) this.session.lentData.add(this);
    }
    return this.#data?.value ?? fields.data;
  }

  /** @param {"a" | "b"} key */
  end(key) {
    const { entries } = this.session;
    this.#ends ??= { a: entries.get(this.read("a")), b: entries.get(this.read("b")) };
    return this.#ends[key]?.handle;
  }

  /**
   * @param {string} key
   * @param {number} field The index of `key` in its list in field-names.js.
   * @param {unknown} value `null` and `undefined` take an optional field away.
   */
  write(key, field, value) {
    if (RESHAPING.includes(key)) this.#outline = undefined;
    const send = key === "force" ? sendVector : sendScalar;
    if (!this.removed && send(this.session.cell, this.id, field, value)) {
      this.#fields = undefined;
      return this.session.notify("changed");
    }
    this.change(`set ${key} on`, (cell) =>
      cell.edit(this.id, ...this.session.pack({ [key]: value ?? null }, key)),
    );
    if (key === "data") this.#data = undefined;
    this.#fields = undefined;
  }

  /**
   * Does what only a present body or joint can do.
   * @template T
   * @param {string} action Completes "cannot … a body that was removed".
   * @param {(cell: Session["cell"]) => T} act
   */
  change(action, act) {
    if (this.#last) {
      throw new Error(
        `cannot ${action} a ${this.kind} that was removed; add it again for a new handle`,
      );
    }
    return this.session.change(act);
  }

  /** Hands the engine whatever the user has changed inside `data`. */
  saveData() {
    const data = this.#data;
    const json = data && encode({ data: data.value }, "data");
    if (!json || json === data.json) return;
    this.session.cell.edit(this.id, json, new Uint32Array());
    data.json = json;
  }

  /**
   * @param {string} type
   * @param {(event: any) => void} handler
   */
  on(type, handler) {
    this.events ??= new Emitter(["hit", "part", "leave"], (counted, change) => {
      if (!this.removed) this.session.count(counted, change);
    });
    const events = this.events;
    return this.change("listen to", () => events.on(type, handler));
  }

  /** Notes how it is now, before the engine forgets it. */
  retire() {
    const motion = this.kind === "body" ? MOTION.map((_, index) => this.motion(index)) : [];
    const readings = READINGS[this.kind].map((_, index) => this.reading(index));
    const { cell } = this.session;
    this.#last = {
      json: cell.read(this.id),
      outline: cell.read_outline(this.id),
      motion,
      readings,
    };
    if (this.kind === "joint") {
      // Its bodies and wheels are looked up now, as they may be about to go too.
      this.end("a");
      this.read("over");
    }
    this.#countListeners(-1);
  }

  /** Forgets the fields that it has read, which a parameter may have changed. */
  refresh() {
    this.#fields = this.#outline = undefined;
  }

  /** Starts afresh from what the engine holds, after a restore. */
  revive() {
    if (this.#last) this.#countListeners(1);
    this.#last = this.#fields = this.#outline = this.#data = undefined;
    this.left = false;
  }

  /** @param {1 | -1} sign */
  #countListeners(sign) {
    if (!this.events) return;
    for (const type of ["hit", "part"]) this.session.count(type, sign * this.events.count(type));
  }

  /** Every other field as it is now, with vectors and lists frozen. */
  #parse() {
    const fields = JSON.parse(this.#last?.json ?? this.session.cell.read(this.id));
    for (const key of ["anchorA", "anchorB", "axis", "force", "oneWay"]) {
      fields[key] &&= toPoint(fields[key]);
    }
    fields.over &&= Object.freeze(
      fields.over.map((/** @type {number | [number, number]} */ pulley) =>
        typeof pulley === "number" ? this.session.body(pulley) : toPoint(pulley),
      ),
    );
    fields.fluid &&= Object.freeze({ ...fields.fluid, drag: fields.fluid.drag ?? 0 });
    Object.freeze(fields.collidesWith);
    Object.freeze(fields.wrap);
    return fields;
  }
}

/**
 * A body's `points` and `parts`, frozen all the way down.
 * @param {string} json
 * @returns {Record<string, any>}
 */
function parseOutline(json) {
  /** @type {(fields: any) => any} */
  const freeze = (fields) => {
    fields.points &&= Object.freeze(fields.points.map(toPoint));
    fields.parts &&= Object.freeze(fields.parts.map(freeze));
    return Object.freeze(fields);
  };
  return freeze(JSON.parse(json));
}

/**
 * Sends a number, a flag or text into the engine as itself. Returns false for a value that must go
 * as JSON, for the scene reader to read or refuse.
 * @param {Session["cell"]} cell
 * @param {number} id
 * @param {number} field
 * @param {unknown} value
 */
function sendScalar(cell, id, field, value) {
  if (typeof value === "number") return Number.isFinite(value) && cell.set_number(id, field, value);
  if (typeof value === "boolean") return cell.set_flag(id, field, value);
  if (typeof value !== "string") return false;
  checkLength(value.length, "the text");
  return cell.set_text(id, field, value);
}

/**
 * The same, for a vector.
 * @type {(cell: Session["cell"], id: number, field: number, value: any) => boolean}
 */
function sendVector(cell, id, field, value) {
  const [x, y] = Array.isArray(value) && value.length === 2 ? value : [value?.x, value?.y];
  return fitsFloat(x) && fitsFloat(y) && cell.set_vector(id, field, x, y);
}

/** @param {unknown} value */
function fitsFloat(value) {
  return typeof value === "number" && Number.isFinite(Math.fround(value));
}
