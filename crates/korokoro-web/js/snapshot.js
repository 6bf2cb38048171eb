import { refusal } from "./input.js";
import { freeCell } from "./traps.js";

/** @import { SnapshotCell } from "#wasm" */
/** @import { Entry } from "./entry.js" */
/** @import { Session } from "./session.js" */

/** @typedef {{entries: Entry[], opening: Session["opening"]}} Members A world's bodies and joints at a snapshot. */

/** @type {WeakMap<Snapshot, {cell: SnapshotCell, members: WeakMap<Session, Members>}>} */
const contents = new WeakMap();

/** A world at one moment, for `world.restore`. It lives in memory only; `toJSON` is for saving. */
export class Snapshot {
  /** Gives its memory back now, not when it is collected. Safe to repeat. */
  free() {
    const saved = contents.get(this);
    if (saved) freeCell(saved.cell);
    contents.delete(this);
  }
}

/**
 * @param {Session} session
 * @internal
 */
export function takeSnapshot(session) {
  const snapshot = new Snapshot();
  const members = new WeakMap([[session, { entries: session.list(), opening: session.opening }]]);
  contents.set(snapshot, { cell: session.settled().snapshot(), members });
  return snapshot;
}

/**
 * @param {Session} session
 * @param {Snapshot} snapshot
 * @param {boolean} [restarts] Whether to keep the parameters, and take the starting values that they give.
 * @internal
 */
export function restoreSnapshot(session, snapshot, restarts = false) {
  const saved = contents.get(snapshot);
  if (!saved) throw refusal("snapshot", snapshot, "one from world.snapshot() that was not freed");
  const { cell } = session;
  const members = saved.members.get(session);
  session.replace(members?.entries ?? [], () =>
    cell[restarts ? "restart_from" : "restore"](saved.cell),
  );
  // With another world's snapshot, this one becomes a copy, with handles of its own.
  session.opening = members?.opening ?? session.admitAll();
  saved.members.set(session, { entries: session.list(), opening: session.opening });
}

/**
 * Starts a run again from `start`, or from where it is, under the present parameters.
 * @param {Session} session
 * @param {Snapshot | undefined} start
 * @internal
 */
export function restart(session, start) {
  if (start) restoreSnapshot(session, start, true);
  else {
    session.cell.restart();
    session.refresh();
  }
  session.notify("restored");
  session.notify("reset");
}
