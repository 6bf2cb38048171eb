import { report } from "./emitter.js";

/** @import { Entry } from "./entry.js" */
/** @import { Session } from "./session.js" */

/** `WorldCell.events` gives eleven numbers an event: its type, the ids of a and b, then a hit's details. */
const STRIDE = 11;
const TYPES = ["hit", "part", "leave", "break", "stick", "warning"];
/** A handler may take steps, whose handlers may too; this deep, it is surely a loop. */
const MAX_NESTING = 8;

/** Takes a world's steps, and delivers the events of each once the engine is no longer busy. */
export class Stepper {
  #session;
  /** @type {{type: string, a?: Entry, b?: Entry, event: any}[]} */
  #queue = [];
  #delivered = 0;
  #nesting = 0;
  #runaway = false;
  /** @type {unknown[]} What handlers have thrown since the outermost step began. */
  #errors = [];
  /** @param {unknown} error */
  #failed = (error) => this.#errors.push(error);

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.watch((change) => change === "restored" && this.#forget());
  }

  /**
   * The first exception from a handler is thrown when all have been served. Others are reported.
   * @param {number} dt
   */
  step(dt) {
    this.#session.requireAlive();
    this.#runaway ||= this.#nesting === MAX_NESTING;
    if (this.#runaway) {
      throw new Error(
        "handlers keep calling step(), which calls them again; step from outside them",
      );
    }
    this.#nesting++;
    try {
      this.#run(dt);
    } finally {
      this.#nesting--;
    }
    if (this.#nesting > 0) return;
    this.#runaway = false;
    if (this.#errors.length === 0) return;
    const [first, ...others] = this.#errors.splice(0);
    others.forEach(report);
    throw first;
  }

  /** Drops the events that are still waiting: after a restore, they never happened. */
  #forget() {
    this.#queue.length = this.#delivered = 0;
  }

  /** @param {number} dt */
  #run(dt) {
    const session = this.#session;
    // When a handler steps, the events that were waiting come first.
    this.#deliver();
    if (!session.freed) session.notify("stepping");
    this.#announce("beforeStep", dt);
    if (session.freed) return;
    if (session.cell.step(dt)) this.#collect();
    session.notify("stepped");
    this.#deliver();
    this.#announce("step", dt);
  }

  /**
   * @param {string} type
   * @param {number} dt
   */
  #announce(type, dt) {
    const session = this.#session;
    if (session.freed || !session.listening(type)) return;
    session.events.emit(type, { time: session.cell.time(), dt }, this.#failed);
  }

  /** Copies the step's events out of the engine, before any handler can change it. */
  #collect() {
    const session = this.#session;
    const numbers = session.cell.events();
    const gone = [];
    for (let at = 0; at < numbers.length; at += STRIDE) {
      const type = TYPES[numbers[at]];
      if (type === "stick") {
        session.admit("joint", numbers[at + 1]);
        continue;
      }
      if (type === "warning") {
        const [field, message] = session.cell.warning(numbers[at + 1]).split("\n");
        this.#queue.push({ type, event: { field, message } });
        continue;
      }
      const a = session.entries.get(numbers[at + 1]);
      const b = session.entries.get(numbers[at + 2]);
      if (!a || !b) continue;
      if (type === "leave" || type === "break") gone.push(a);
      const event =
        type === "hit"
          ? hitAt(numbers, at + 3, a, b)
          : type === "part"
            ? { a: a.handle, b: b.handle }
            : { [a.kind]: a.handle };
      this.#queue.push({ type, a, b, event });
    }
    for (const entry of gone) {
      entry.left = true;
      session.dismiss(entry);
    }
  }

  #deliver() {
    const session = this.#session;
    while (this.#delivered < this.#queue.length && !session.freed) {
      const { type, a, b, event } = this.#queue[this.#delivered++];
      if (type === "hit" && (wasTaken(a) || wasTaken(b))) continue;
      session.events.emit(type, event, this.#failed);
      a?.events?.emit(type, event, this.#failed);
      if (b !== a) b?.events?.emit(type, seenFromB(event), this.#failed);
    }
    this.#forget();
  }
}

/**
 * @param {Float64Array} numbers
 * @param {number} at
 * @param {Entry} a
 * @param {Entry} b
 */
function hitAt(numbers, at, a, b) {
  return {
    a: a.handle,
    b: b.handle,
    x: numbers[at],
    y: numbers[at + 1],
    nx: numbers[at + 2],
    ny: numbers[at + 3],
    impulse: numbers[at + 4],
    time: numbers[at + 5],
    ...(numbers[at + 6] >= 0 && { partA: numbers[at + 6] }),
    ...(numbers[at + 7] >= 0 && { partB: numbers[at + 7] }),
  };
}

/**
 * Whether a handler has removed the body. One that left the bounds still had its last hits.
 * @param {Entry | undefined} entry
 */
function wasTaken(entry) {
  return entry?.removed && !entry.left;
}

/** @param {any} event A hit or a parting. */
function seenFromB({ partA, partB, ...event }) {
  const normal = "nx" in event && { nx: 0 - event.nx, ny: 0 - event.ny };
  const parts = { ...(partB >= 0 && { partA: partB }), ...(partA >= 0 && { partB: partA }) };
  return { ...event, a: event.b, b: event.a, ...normal, ...parts };
}
