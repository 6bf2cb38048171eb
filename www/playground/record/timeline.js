// Going back in time, exactly.
//
// The engine repeats itself bit for bit, so any past step can be had by restoring an earlier
// snapshot (a *key*) and stepping on. Only changes from outside break that: a click, a drag, a line
// in the console. Each of those gets a key of its own, so a replay never has to cross one.

/** @typedef {import("../engine.js").World} World */
/**
 * @typedef {object} Key
 * @property {number} step
 * @property {ReturnType<World["snapshot"]>[]} snapshots One for each world.
 * @property {boolean} changed Stepping on from the key before would not arrive here.
 * @property {number} reach The last step that stepping on from here is known to repeat.
 */

const BUDGET_BYTES = 128e6;
/** A snapshot's allowance for each body and joint with its contacts: twice what a settled pile takes. */
const ITEM_BYTES = 600;
const SNAPSHOT_BYTES = 4000;
/** Above this many bodies, hashing the world around each step would slow it. */
const MOST_HASHED = 2000;

export class Timeline {
  /** The step that the worlds are at, counted from the start of the run. */
  position = 0;
  /** The latest step recorded. */
  end = 0;
  /** True while the user holds a body, which no replay could repeat. */
  held = false;
  /** True while steps are being repeated for `seek`; their events are old news. */
  seeking = false;
  /** @type {Key[]} */
  #keys = [];
  /** @type {string | null} The fingerprint that the worlds have if nobody has touched them. */
  #expected = null;
  #timeBeforeStep = 0;
  #worlds;
  #hashed;
  #capacity;
  #span;

  /**
   * @param {World[]} worlds They step together, and the first keeps the time.
   * @param {number} budget The bytes that the snapshots may take.
   */
  constructor(worlds, budget = BUDGET_BYTES) {
    const [{ bodies, joints, timeStep }] = worlds;
    const keyBytes =
      worlds.length * (SNAPSHOT_BYTES + ITEM_BYTES * (bodies.length + joints.length));
    this.#worlds = worlds;
    this.#hashed = bodies.length <= MOST_HASHED;
    this.#capacity = Math.max(3, Math.floor(budget / keyBytes));
    this.#span = Math.ceil((this.#capacity >= 60 ? 60 : 30) / timeStep);
    this.#noteChange();
  }

  /** The earliest step that can be reached. */
  get start() {
    return Math.max(this.#keys[0].step, this.end - this.#span);
  }

  beforeStep() {
    this.#noteChange();
    this.#timeBeforeStep = this.#worlds[0].time;
    const interval = Math.max(20, this.#span / (this.#capacity - 2));
    if (this.position - this.#keys[this.#keys.length - 1].step >= interval) this.#addKey(false);
  }

  /** @returns {boolean} Whether the step was a new one, and not the recording played again. */
  afterStep() {
    const { time, timeStep } = this.#worlds[0];
    const ordinary = !this.held && Math.abs((time - this.#timeBeforeStep) / timeStep - 1) < 1e-3;
    if (!ordinary) this.#forgetFuture(this.position + 1);
    this.position += 1;
    const fresh = this.position > this.end || !ordinary;
    if (fresh) this.end = this.position;
    else this.#followRecording();
    this.#expected = ordinary ? this.#fingerprint() : null;
    return fresh;
  }

  /**
   * Puts the worlds as they were at a step, or at the nearest earlier one that can be had exactly.
   * @param {number} step
   * @param {number} mostSteps Stays at a key sooner than repeat more steps than this.
   */
  seek(step, mostSteps = Number.POSITIVE_INFINITY) {
    this.#noteChange();
    const wanted = Math.min(Math.max(step, this.start), this.end);
    const key = this.#keys[this.#keyIndexAt(wanted)];
    const target = Math.min(wanted, key.reach);
    if (this.position < key.step || this.position > target) this.#restore(key);
    if (target - this.position <= mostSteps) {
      this.seeking = true;
      for (; this.position < target; this.position++) {
        for (const world of this.#worlds) world.step();
      }
      this.seeking = false;
    }
    this.#expected = this.#fingerprint();
  }

  /** Forgets everything, and starts again from the worlds as they are. */
  clear() {
    this.position = 0;
    this.#expected = null;
    this.#noteChange();
  }

  free() {
    while (this.#keys.length > 0) this.#dropKey(this.#keys.length - 1);
  }

  #fingerprint() {
    return this.#worlds
      .map((world) => [world.time, world.gravity.x, world.gravity.y, this.#hashed && world.hash()])
      .join();
  }

  /** A change from outside starts a new future. */
  #noteChange() {
    const fingerprint = this.#fingerprint();
    if (fingerprint === this.#expected) return;
    this.#expected = fingerprint;
    this.#forgetFuture(this.position);
    this.end = this.position;
    this.#addKey(true);
  }

  /** @param {number} step The first step to forget. */
  #forgetFuture(step) {
    while ((this.#keys.at(-1)?.step ?? -1) >= step) this.#dropKey(this.#keys.length - 1);
  }

  /** Playing on through the past repeats the user's changes too. */
  #followRecording() {
    const index = this.#keyIndexAt(this.position);
    const key = this.#keys[index];
    if (this.position > key.reach) this.#restore(this.#keys[index + 1]);
    else if (key.changed && key.step === this.position) this.#restore(key);
  }

  /** @param {number} step */
  #keyIndexAt(step) {
    return this.#keys.findLastIndex((key) => key.step <= step);
  }

  /** @param {Key} key */
  #restore({ step, snapshots }) {
    for (const [index, world] of this.#worlds.entries()) world.restore(snapshots[index]);
    this.position = step;
  }

  /** @param {boolean} changed */
  #addKey(changed) {
    const keys = this.#keys;
    while (keys.length > 1 && keys[1].step <= this.end - this.#span) this.#dropKey(0);
    if (keys.length >= this.#capacity) this.#thin();
    const snapshots = this.#worlds.map((world) => world.snapshot());
    keys.push({ step: this.position, snapshots, changed, reach: Number.POSITIVE_INFINITY });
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
    for (const snapshot of this.#keys.splice(index, 1)[0].snapshots) snapshot.free();
  }
}
