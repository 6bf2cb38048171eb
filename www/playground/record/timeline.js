// Going back in time, exactly.
//
// The engine repeats itself bit for bit, so any past step can be had by restoring an earlier
// snapshot (a *key*) and stepping on. Only changes from outside break that: a click, a drag, a line
// in the console. Each of those gets a key of its own, so a replay never has to cross one.
import { stepsKept } from "./readings.js";

/** @typedef {import("../engine.js").World} World */
/**
 * @typedef {object} Key
 * @property {number} step
 * @property {ReturnType<World["snapshot"]>} snapshot
 * @property {boolean} changed Stepping on from the key before would not arrive here.
 * @property {number} reach The last step that stepping on from here is known to repeat.
 */

const BUDGET_BYTES = 128e6;
/** A snapshot's allowance for each body and joint with its contacts: twice what a settled pile takes. */
const ITEM_BYTES = 600;
const SNAPSHOT_BYTES = 4000;
/** Above this many bodies, hashing the world around each step would slow it. */
const MOST_HASHED = 2000;

/**
 * How many snapshots of a world to keep.
 * @param {World} world
 * @param {number} budget The bytes that they may take.
 */
export function snapshotsWithin({ bodies, joints }, budget) {
  const bytes = SNAPSHOT_BYTES + ITEM_BYTES * (bodies.length + joints.length);
  return Math.max(3, Math.floor(budget / bytes));
}

/**
 * Gravity, the wind, the magnetic field and the parameters, as text to compare.
 * @param {World} world
 */
export function surroundingsOf(world) {
  return JSON.stringify([world.gravity, world.wind, world.magnetic ?? 0, world.parameters]);
}

export class Timeline {
  /** The step that the world is at, counted from the start of the run. */
  position = 0;
  /** The latest step recorded. */
  end = 0;
  /** True while the user holds a body, which no replay could repeat. */
  held = false;
  /** True while steps are being repeated for `seek`; their events should be ignored. */
  seeking = false;
  /** @type {Key[]} */
  #keys = [];
  /** The furthest step ever taken. Steps more than `#span` before it are dropped. */
  #furthest = 0;
  /** @type {{motion: string, gravity: string, energy: number} | null} If nobody has touched the world. */
  #expected = null;
  #timeBeforeStep = 0;
  #world;
  #hashed;
  #capacity;
  #span;

  /**
   * @param {World} world
   * @param {number} budget The bytes that the snapshots may take.
   */
  constructor(world, budget = BUDGET_BYTES) {
    this.#world = world;
    this.#hashed = world.bodies.length <= MOST_HASHED;
    this.#capacity = snapshotsWithin(world, budget);
    const seconds = this.#capacity >= 60 ? 60 : 30;
    this.#span = Math.min(stepsKept(world), Math.ceil(seconds / world.timeStep));
    this.noteChange();
  }

  /** The earliest step that can be reached. */
  get start() {
    return this.reachableFrom(Math.max(this.#keys[0].step, this.#furthest - this.#span));
  }

  /**
   * The first step, at or after this one, that can be had exactly.
   * @param {number} step
   */
  reachableFrom(step) {
    const index = this.#keyIndexAt(step);
    return step <= this.#keys[index].reach ? step : this.#keys[index + 1].step;
  }

  /** Reports a change to the bodies. A large world is not hashed, so it would go unnoticed. */
  touch() {
    this.#expected = null;
  }

  /**
   * Looks for a change from outside, which starts a new future.
   * @returns {"gravity" | "bodies" | null} What was changed.
   */
  noteChange() {
    const [expected, found] = [this.#expected, this.#fingerprint()];
    const moved = expected?.motion !== found.motion;
    const turned = expected?.gravity !== found.gravity;
    if (!moved && !turned && Object.is(expected?.energy, found.energy)) return null;
    this.#expected = found;
    this.#forgetFuture(this.position);
    this.end = this.position;
    this.#addKey(true);
    return turned && !moved ? "gravity" : "bodies";
  }

  /** Call `noteChange` first. */
  beforeStep() {
    this.#timeBeforeStep = this.#world.time;
    const interval = Math.max(20, this.#span / (this.#capacity - 2));
    if (this.position - this.#keys[this.#keys.length - 1].step >= interval) this.#addKey(false);
  }

  /**
   * @returns {"new" | "repeated" | "restored"} Whether the step was a new one or the recording
   *   played again, and if so whether its outcome had to be replaced by what really happened.
   */
  afterStep() {
    const { time, timeStep } = this.#world;
    const ordinary = !this.held && Math.abs((time - this.#timeBeforeStep) / timeStep - 1) < 1e-3;
    if (!ordinary) this.#forgetFuture(this.position + 1);
    this.position += 1;
    const fresh = this.position > this.end || !ordinary;
    if (fresh) this.end = this.position;
    this.#furthest = Math.max(this.#furthest, this.end);
    const key = fresh ? undefined : this.#keyToFollow();
    if (key) this.#restore(key);
    this.#expected = ordinary ? this.#fingerprint() : null;
    return fresh ? "new" : key ? "restored" : "repeated";
  }

  /**
   * Puts the world as it was at a step, or at the nearest earlier one that can be had exactly.
   * Call `noteChange` first.
   * @param {number} step
   * @param {number} mostSteps If more steps than this are needed, it stays at the key.
   */
  seek(step, mostSteps = Number.POSITIVE_INFINITY) {
    const { start } = this;
    const wanted = Math.min(Math.max(step, start), this.end);
    const key = this.#keys[this.#keyIndexAt(wanted)];
    let target = Math.min(wanted, key.reach);
    if (this.position < key.step || this.position > target) this.#restore(key);
    if (target - this.position > mostSteps) target = start;
    this.seeking = true;
    for (; this.position < target; this.position++) this.#world.step();
    this.seeking = false;
    this.#expected = this.#fingerprint();
  }

  /** Forgets everything, and starts again from the world as it is. */
  clear() {
    this.position = 0;
    this.#furthest = 0;
    this.touch();
    this.noteChange();
  }

  free() {
    this.#forgetFuture(0);
  }

  /**
   * The energy is there to show a change of mass, size or stiffness, which the hash leaves out. The
   * wind, the magnetic field and the parameters show in neither, so they go with gravity.
   */
  #fingerprint() {
    const world = this.#world;
    return {
      motion: `${world.time} ${this.#hashed && world.hash()}`,
      gravity: surroundingsOf(world),
      energy: this.#hashed ? world.energy().total : 0,
    };
  }

  /** @param {number} step The first step to forget. */
  #forgetFuture(step) {
    while ((this.#keys.at(-1)?.step ?? -1) >= step) this.#dropKey(this.#keys.length - 1);
    // The change that ended the last key's reach may be among those forgotten.
    const last = this.#keys.at(-1);
    if (last && last.reach >= step - 1) last.reach = Number.POSITIVE_INFINITY;
  }

  /** Playing on through the past repeats the user's changes too. */
  #keyToFollow() {
    const index = this.#keyIndexAt(this.position);
    const key = this.#keys[index];
    if (this.position > key.reach) return this.#keys[index + 1];
    return key.changed && key.step === this.position ? key : undefined;
  }

  /** @param {number} step */
  #keyIndexAt(step) {
    return this.#keys.findLastIndex((key) => key.step <= step);
  }

  /** @param {Key} key */
  #restore({ step, snapshot }) {
    this.#world.restore(snapshot);
    this.position = step;
  }

  /** @param {boolean} changed */
  #addKey(changed) {
    const keys = this.#keys;
    while (keys.length > 1 && keys[1].step <= this.#furthest - this.#span) this.#dropKey(0);
    if (keys.length >= this.#capacity) this.#thin();
    const snapshot = this.#world.snapshot();
    keys.push({ step: this.position, snapshot, changed, reach: Number.POSITIVE_INFINITY });
  }

  /** Makes room by dropping the key whose neighbours are closest together. */
  #thin() {
    const keys = this.#keys;
    const gap = (/** @type {number} */ at) => keys[at + 1].step - keys[at - 1].step;
    let index = 1;
    for (let at = 2; at < keys.length - 1; at++) if (gap(at) < gap(index)) index = at;
    const [before, key, after] = keys.slice(index - 1);
    before.reach = Math.min(before.reach, key.changed ? key.step - 1 : key.reach);
    after.changed ||= key.changed;
    this.#dropKey(index);
  }

  /** @param {number} index */
  #dropKey(index) {
    this.#keys.splice(index, 1)[0].snapshot.free();
  }
}
