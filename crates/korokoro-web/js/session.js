import { Emitter } from "./emitter.js";
import { encode } from "./encode.js";
import { Entry } from "./entry.js";
import { Body, entryOf, Joint } from "./handles.js";
import { deepFreeze, refusal } from "./input.js";
import { freeCell, onBroken } from "./traps.js";

/** @import { WorldCell } from "#wasm" */

/**
 * "tuned" follows the "changed" of a parameter, and "reset" follows the "restored" of a reset.
 * @typedef {"changed" | "tuned" | "stepping" | "stepped" | "restored" | "reset" | "freed"} Change
 */

/** In a list of ids, stands for a body that was not given as a handle. */
const NO_HANDLE = 2 ** 32 - 1;

/** The inside of a `World`, shared with its handles and its views: the engine's world, and an entry for each body and joint. */
export class Session {
  /** @type {Map<number, Entry>} The present bodies and joints, by id, in order of insertion. */
  entries = new Map();
  /** @type {Set<Entry>} Bodies whose `data` object the user holds, and may have changed. */
  lentData = new Set();
  events = new Emitter(
    ["hit", "part", "leave", "break", "warning", "beforeStep", "step"],
    (type, change) => this.count(type, change),
  );
  /** @type {Map<number, Entry>} Those that the world was opened with, present or not. */
  opening;
  /** @type {(() => void) | undefined} Brings `world.parameters` up to date, once it has been asked for. */
  readParameters;
  freed = false;
  #cell;
  /** @type {Record<string, number>} Listeners of each type, on the world and its present bodies. */
  #listeners = {};
  /** @type {((change: Change) => void)[]} */
  #watchers = [];
  /** @type {{body?: readonly any[], joint?: readonly any[], all?: Entry[]}} Cached until an entry comes or goes. */
  #lists = {};
  /** @type {any} Kept until a write, a parameter or a restore may have changed them. */
  #settings;

  /** @param {WorldCell} cell */
  constructor(cell) {
    this.#cell = cell;
    onBroken(cell, () => this.free());
    this.opening = this.admitAll();
  }

  get cell() {
    this.requireAlive();
    return this.#cell;
  }

  /**
   * The scene's own fields, frozen. They can be long, and no step changes them, so they are parsed once.
   * @returns {Record<string, any>}
   */
  get settings() {
    const { cell } = this;
    this.#settings ??= deepFreeze(JSON.parse(cell.settings()));
    return this.#settings;
  }

  requireAlive() {
    if (this.freed) throw new Error("this world was freed; make a new one");
  }

  /**
   * The handle of a present body or joint.
   * @param {number} id
   * @returns {any}
   */
  body(id) {
    return this.entries.get(id)?.handle;
  }

  /**
   * The id of a present body of this world.
   * @param {unknown} body
   * @param {string} [field] Names `body` in a refusal.
   */
  idOf(body, field = "body") {
    const entry = entryOf(body);
    if (entry?.kind !== "body") throw refusal(field, body, "a body of this world");
    if (this.owns(body)) return entry.id;
    const problem = entry.session === this ? "was removed" : "is in another world";
    throw Object.assign(new Error(`${field} is a body that ${problem}; use a body of this world`), {
      field,
    });
  }

  /**
   * A spec as the engine takes it: JSON, and the ids of any handles among `a`, `b` and `over`.
   * @param {any} spec
   * @param {string} what Names `spec` in a refusal.
   * @returns {[json: string, ids: Uint32Array]}
   */
  pack(spec, what) {
    const pulleys = Array.isArray(spec?.over) ? spec.over : [];
    const given = [spec?.a, spec?.b, ...pulleys];
    const ids = Uint32Array.from(given, (value, at) =>
      entryOf(value) ? this.idOf(value, "ab"[at] ?? `over[${at - 2}]`) : NO_HANDLE,
    );
    if (!given.some(entryOf)) return [encode(spec, what), ids];
    // An index holds each handle's place in the JSON.
    const [a, b, ...over] = given.map((value) => (entryOf(value) ? 0 : value));
    return [encode({ ...spec, a, b, ...(over.length > 0 && { over }) }, what), ids];
  }

  /**
   * Whether a value is a present body of this world.
   * @param {unknown} value
   * @returns {value is Body}
   */
  owns(value) {
    const entry = entryOf(value);
    return entry?.session === this && entry.kind === "body" && !entry.removed;
  }

  /** @param {Entry["kind"]} kind */
  handles(kind) {
    this.#lists[kind] ??= Object.freeze(
      this.list()
        .filter((entry) => entry.kind === kind)
        .map((entry) => entry.handle),
    );
    return this.#lists[kind];
  }

  /** The present entries. The list is never changed, so snapshots can share it. */
  list() {
    this.requireAlive();
    this.#lists.all ??= [...this.entries.values()];
    return this.#lists.all;
  }

  /**
   * Makes the handle for what the engine has just added.
   * @param {Entry["kind"]} kind
   * @param {number} id
   */
  admit(kind, id) {
    const entry = this.#newEntry(kind, id);
    this.entries.set(id, entry);
    this.#lists = {};
    return entry.handle;
  }

  /**
   * @param {Entry["kind"]} kind
   * @param {number} id
   */
  #newEntry(kind, id) {
    const entry = new Entry(this, kind, id);
    entry.handle = kind === "body" ? new Body(entry) : new Joint(entry);
    return entry;
  }

  /** Makes handles for everything in the engine, and returns a copy of `entries`. */
  admitAll() {
    for (const id of this.cell.body_ids()) this.admit("body", id);
    for (const id of this.cell.joint_ids()) this.admit("joint", id);
    return new Map(this.entries);
  }

  /** Goes back to the scene that the world was opened with, and to its handles. */
  reset() {
    const [bodies, joints] = this.cell.opening_counts();
    // A copy of another world has no handles for what was removed before the copy was made.
    const entryFor = (/** @type {number} */ id) =>
      this.opening.get(id) ?? this.#newEntry(id < bodies ? "body" : "joint", id);
    const entries = Array.from({ length: bodies + joints }, (_, id) => entryFor(id));
    for (const entry of entries) this.opening.set(entry.id, entry);
    this.replace(entries, () => this.cell.reset());
  }

  /**
   * Marks as removed a joint, or a body with its joints and any rope over it. Call it before the
   * engine removes them, since their handles save their last values from it.
   * @param {Entry} entry
   */
  dismiss(entry) {
    for (const id of [...this.cell.joints_on(entry.id), entry.id]) {
      this.entries.get(id)?.retire();
      this.entries.delete(id);
    }
    this.lentData.delete(entry);
    this.#lists = {};
  }

  /**
   * Makes `entries` the present ones, and counts the others as removed.
   * @param {Entry[]} entries
   * @param {() => void} restore Takes the engine back to when they were.
   */
  replace(entries, restore) {
    if (entries !== this.list()) {
      const kept = new Set(entries);
      for (const entry of this.list()) if (!kept.has(entry)) entry.retire();
      this.entries = new Map(entries.map((entry) => [entry.id, entry]));
      this.#lists = { all: entries };
    }
    this.#settings = undefined;
    restore();
    this.lentData.clear();
    for (const entry of entries) entry.revive();
    this.readParameters?.();
  }

  /** Reads again all that a parameter may have changed. */
  refresh() {
    this.#settings = undefined;
    for (const entry of this.list()) entry.refresh();
    this.readParameters?.();
  }

  /** The engine, after sending it any `data` that the user has changed in place. */
  settled() {
    for (const entry of this.lentData) entry.saveData();
    return this.cell;
  }

  /**
   * Counts listeners as they come and go, so that the engine records only what is wanted.
   * @param {string} type
   * @param {number} change
   */
  count(type, change) {
    this.#listeners[type] = this.listening(type) + change;
    if (!this.freed) this.cell.listen(this.listening("hit") > 0, this.listening("part") > 0);
  }

  /** @param {string} type */
  listening(type) {
    return this.#listeners[type] ?? 0;
  }

  /** Whether a handler would notice a step even if nothing moved. */
  get awaitsSteps() {
    return this.listening("beforeStep") + this.listening("step") > 0;
  }

  /**
   * Tells a view of every change, at once.
   * @param {(change: Change) => void} watcher
   * @returns {() => void} Stops watching.
   */
  watch(watcher) {
    this.#watchers = [...this.#watchers, watcher];
    return () => {
      this.#watchers = this.#watchers.filter((other) => other !== watcher);
    };
  }

  /**
   * Changes the world, and tells its views.
   * @template T
   * @param {(cell: WorldCell) => T} act
   */
  change(act) {
    const result = act(this.cell);
    this.notify("changed");
    return result;
  }

  /**
   * As `change`, for one of the scene's own fields.
   * @param {(cell: WorldCell) => void} act
   */
  changeSettings(act) {
    this.change((cell) => {
      act(cell);
      this.#settings = undefined;
    });
  }

  /** @param {Change} change */
  notify(change) {
    for (const watcher of this.#watchers) watcher(change);
  }

  free() {
    if (this.freed) return;
    this.freed = true;
    this.entries.clear();
    this.lentData.clear();
    this.#lists = {};
    freeCell(this.#cell);
    this.notify("freed");
  }
}
