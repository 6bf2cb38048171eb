import { WorldCell } from "#wasm";
import { checkLength, encode } from "./encode.js";
import { allowShadowing } from "./foreign-fields.js";
import { entryOf } from "./handles.js";
import { requireEngine } from "./init.js";
import { describe, finite, formulaText, refusal } from "./input.js";
import { parametersOf } from "./parameters.js";
import { castRay, findBodies } from "./queries.js";
import { contactsOf } from "./rows.js";
import { Session } from "./session.js";
import { Settings } from "./settings.js";
import { restoreSnapshot, takeSnapshot } from "./snapshot.js";
import { Stepper } from "./stepper.js";

/** @import { CenterOfMass, Contact, Energy, Momentum, RayHit, WorldEvents } from "./event-types.js" */
/** @import { Body, Joint } from "./handles.js" */
/** @import { QueryArea, QueryOptions, RayOptions } from "./queries.js" */
/** @import { BodySpec, JointSpec, Numeric, PairSpec, Scene } from "./scene-types.js" */
/** @import { Snapshot } from "./snapshot.js" */

/** @type {WeakMap<object, Session>} */
const sessions = new WeakMap();

/**
 * The inside of a world, for its views.
 * @param {unknown} world
 * @internal
 */
export function sessionOf(world) {
  const session = sessions.get(/** @type {object} */ (world));
  if (!session || session.freed) throw refusal("world", world, "a World that was not freed");
  return session;
}

/** Bodies and joints that move together. */
export class World extends Settings {
  #session;
  #stepper;
  /** @type {Record<string, number> | undefined} */
  #parameters;

  /**
   * A refusal is a `SceneError`, which names the field and, for text, the line.
   * @param {Scene<Numeric> | string | BufferSource} [scene] An object, JSON text, or the bytes of a file.
   */
  constructor(scene = {}) {
    requireEngine();
    const session = new Session(open(scene));
    super(session);
    this.#session = session;
    this.#stepper = new Stepper(this.#session);
    sessions.set(this, this.#session);
  }

  /** @returns {readonly Body[]} In order of insertion. */
  get bodies() {
    return this.#session.handles("body");
  }

  /** @returns {readonly Joint[]} In order of insertion. */
  get joints() {
    return this.#session.handles("joint");
  }

  /** @returns {readonly Readonly<PairSpec<Body>>[]} Each with the fields that it was given. */
  get pairs() {
    const session = this.#session;
    /** @type {PairSpec<number>[]} */
    const pairs = JSON.parse(session.cell.pairs()).pairs;
    return Object.freeze(
      pairs.map((pair) =>
        Object.freeze({ ...pair, a: session.body(pair.a), b: session.body(pair.b) }),
      ),
    );
  }

  /** @returns {number} The seconds that have been simulated. */
  get time() {
    return this.#session.cell.time();
  }

  /** @returns {Record<string, number>} The scene's parameters. Assigning to one sets it, clamped to its range. */
  get parameters() {
    this.#session.requireAlive();
    this.#parameters ??= parametersOf(this.#session);
    return this.#parameters;
  }

  /**
   * The value of a formula now, or NaN if it has none. Its `=` is optional.
   * @param {string} formula
   * @returns {number}
   */
  measure(formula) {
    return this.#session.cell.measure(formulaText("formula", formula));
  }

  /**
   * Adds a body. Fields that `spec` leaves out come from the scene's `defaults`.
   * @param {Partial<BodySpec<Numeric>>} spec
   * @returns {Body}
   */
  add(spec) {
    const json = encode(spec, "the body");
    return this.#session.change((cell) => this.#session.admit("body", cell.add(json)));
  }

  /**
   * Adds a joint. `a`, `b` and the wheels in `over` are handles, names or indices.
   * @param {JointSpec<Body | string | number, Numeric>} spec
   * @returns {Joint}
   */
  join(spec) {
    const packed = this.#session.pack(spec, "the joint");
    return this.#session.change((cell) => this.#session.admit("joint", cell.join(...packed)));
  }

  /**
   * Sets what two bodies use between them, in place of the mixing rules and of any earlier pair.
   * @param {Body | string | number} a A handle, a name or an index.
   * @param {Body | string | number} b
   * @param {Omit<PairSpec<unknown, Numeric>, "a" | "b"> | null} fields `null` removes the pair.
   */
  pair(a, b, fields) {
    if (fields !== null && describe(fields) !== "an object") {
      throw refusal("fields", fields, "an object, or null to remove the pair");
    }
    const packed = this.#session.pack({ ...fields, a, b }, "the pair");
    this.#session.change((cell) => cell.set_pair(...packed, fields !== null));
  }

  /**
   * Removes a joint, or a body with its joints, its pairs and any rope over it.
   * Removing twice does nothing.
   * @param {Body | Joint} handle
   */
  remove(handle) {
    const entry = entryOf(handle);
    if (entry?.session !== this.#session)
      throw refusal("handle", handle, "a body or a joint of this world");
    if (entry.removed) return;
    this.#session.change((cell) => {
      this.#session.dismiss(entry);
      cell.remove(entry.id);
    });
  }

  /**
   * The body or joint with this name. For a joint, TypeScript wants `get<Joint>(name)`.
   * @template {Body | Joint} [Handle=Body]
   * @param {string} name
   * @returns {NoInfer<Handle> | undefined}
   */
  get(name) {
    if (typeof name !== "string") throw refusal("name", name, "text");
    return this.#session.body(this.#session.cell.find(name) ?? -1);
  }

  /**
   * Turns gravity from +x toward +y. Whole quarter turns are exact.
   * @param {number} radians
   */
  rotateGravity(radians) {
    this.#session.changeSettings((cell) => cell.rotate_gravity(finite("radians", radians)));
  }

  /**
   * Advances time, then delivers the events. A handler's exception is thrown after that.
   * @param {number} [dt] Seconds, from 0 to 1.
   */
  step(dt = this.timeStep) {
    if (typeof dt !== "number" || !(dt >= 0 && dt <= 1)) {
      throw refusal("dt", dt, "a number from 0 to 1, since dt is in seconds");
    }
    if (dt > 0) this.#stepper.step(dt);
  }

  /**
   * Listens to events. They arrive between steps, so a handler may do anything to the world.
   * @template {keyof WorldEvents} Type
   * @param {Type} type
   * @param {(event: WorldEvents[Type]) => void} handler
   * @returns {() => void} Stops listening.
   */
  on(type, handler) {
    return this.#session.change(() => this.#session.events.on(type, handler));
  }

  /**
   * The bodies that cover a point, in order of insertion.
   * @param {number} x
   * @param {number} y
   * @returns {Body[]}
   */
  bodiesAt(x, y) {
    const ids = this.#session.cell.bodies_at(finite("x", x), finite("y", y));
    return Array.from(ids, (id) => this.#session.body(id));
  }

  /**
   * The bodies that overlap an area or touch it, in order of insertion.
   * @param {QueryArea} area
   * @param {QueryOptions} [options]
   * @returns {Body[]}
   */
  bodiesIn(area, options) {
    return findBodies(this.#session, area, options);
  }

  /**
   * The first body that a segment meets.
   * @param {number} x1
   * @param {number} y1
   * @param {number} x2
   * @param {number} y2
   * @param {RayOptions} [options]
   * @returns {RayHit | null}
   */
  raycast(x1, y1, x2, y2, options) {
    return castRay(this.#session, { x1, y1, x2, y2 }, options, true)[0] ?? null;
  }

  /**
   * Where a segment first enters each body on its way, nearest first.
   * @param {number} x1
   * @param {number} y1
   * @param {number} x2
   * @param {number} y2
   * @param {RayOptions} [options]
   * @returns {RayHit[]}
   */
  raycastAll(x1, y1, x2, y2, options) {
    return castRay(this.#session, { x1, y1, x2, y2 }, options);
  }

  /** @returns {Contact[]} The points where bodies pressed on each other in the last step. */
  contacts() {
    return contactsOf(this.#session);
  }

  /** @returns {Energy} `kinetic` excludes rotation; `potential` is zero at the view's lowest point. */
  energy() {
    const [kinetic, rotational, potential, spring, total] = this.#session.cell.energy();
    return { kinetic, rotational, potential, spring, total };
  }

  /** @returns {Momentum} `angular` is about the origin. */
  momentum() {
    const [x, y, angular] = this.#session.cell.momentum();
    return { x, y, angular };
  }

  /** @returns {CenterOfMass} Of the bodies that are not fixed. With none, all of it is zero. */
  centerOfMass() {
    const [x, y, vx, vy, mass] = this.#session.cell.center_of_mass();
    return { x, y, vx, vy, mass };
  }

  /** @returns {Float32Array} A new array of x, y and angle for each of `bodies`. */
  poses() {
    return this.#session.cell.poses();
  }

  /**
   * The scene as it is now. Where it has formulas, they are in the places of numbers.
   * @returns {Omit<Scene, "bodies" | "joints"> & {bodies: BodySpec[], joints: JointSpec[]}}
   */
  toJSON() {
    return JSON.parse(this.#session.settled().to_json());
  }

  /** @returns {Snapshot} Everything that the coming steps depend on. */
  snapshot() {
    return takeSnapshot(this.#session);
  }

  /**
   * Goes back, and continues bit for bit. Handles from before the snapshot work again, and later
   * ones count as removed. Listeners stay.
   * @param {Snapshot} snapshot
   */
  restore(snapshot) {
    restoreSnapshot(this.#session, snapshot);
    this.#session.notify("restored");
  }

  /**
   * Goes back to the scene that the world was opened with, under the present parameters. Its
   * handles work again, and later ones count as removed. Listeners stay.
   */
  reset() {
    this.#session.reset();
    this.#session.notify("restored");
    this.#session.notify("reset");
  }

  /** @returns {string} Sixteen hex digits that stand for the motion of every body, on any platform. */
  hash() {
    return this.#session.cell.hash().toString(16).padStart(16, "0");
  }

  /** Gives the world's memory back now, not when it is collected. Safe to repeat. */
  free() {
    this.#session.free();
  }
}

allowShadowing(World.prototype, ["pairs", "parameters"]);
allowShadowing(Settings.prototype, ["formulas", "question", "translations"]);

/** @param {unknown} scene */
function open(scene) {
  const data = scene instanceof ArrayBuffer ? new Uint8Array(scene) : scene;
  if (typeof data === "string") {
    checkLength(data.length, "the scene");
    return WorldCell.from_text(data);
  }
  if (!ArrayBuffer.isView(data)) return WorldCell.from_object(encode(data, "the scene"));
  checkLength(data.byteLength, "the scene");
  return WorldCell.from_bytes(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
}
