// Carries a recording over to a scene that differs only in what it measures.
//
// The new world takes every step again, so that its new formulas see the whole run. The engine
// repeats itself bit for bit, so it matches the old run except where the user changed that. The old
// world is replayed beside it to show those places, and its state is copied there.
import { isFormula, written } from "../formulas.js";
import { surroundingsOf } from "./timeline.js";

/** @typedef {import("../run.js").Run} Run */

/** The longest that the page may stand still for it, in milliseconds. */
const MOST_TIME = 10_000;
const MOTION = /** @type {const} */ (["x", "y", "angle", "vx", "vy", "spin"]);
const SURROUNDINGS = /** @type {const} */ (["gravity", "wind", "magnetic"]);

/**
 * Whether an edit changed the values or the graphs, and nothing else but the names that they use.
 * @param {import("../scene.js").Scene} before
 * @param {import("../scene.js").Scene} after
 */
export function changesOnlyInstruments(before, after) {
  const instruments = [before, after].map(({ values, graphs }) => JSON.stringify([values, graphs]));
  if (instruments[0] === instruments[1]) return false;
  const [old, fresh] = [before, after].map((scene) => {
    const rest = written({ ...scene, values: undefined, graphs: undefined });
    // A joint or a pair gives a body by its name if it has one, and otherwise by its place.
    const places = new Map(rest.bodies.map(({ name }, place) => [name ?? place, place]));
    /** @type {(key: string, value: any) => unknown} */
    const nameless = (key, value) => {
      if (key === "name") return undefined;
      if (key === "over" && Array.isArray(value))
        return value.map((/** @type {unknown} */ it) => places.get(it) ?? it);
      return key === "a" || key === "b" ? (places.get(value) ?? value) : value;
    };
    return JSON.stringify(rest, nameless);
  });
  return old === fresh;
}

/**
 * @param {Run} old Its world and its timeline are used up.
 * @param {Run} run At its start.
 * @returns {boolean} Whether there was time for all of it.
 */
export function repeat(old, run) {
  const { position, end } = old.timeline;
  const deadline = performance.now() + MOST_TIME;
  for (let step = 0; step <= end && performance.now() < deadline; step++) {
    if (step > 0) run.world.step();
    old.timeline.seek(step);
    // The start of a long run can no longer be had.
    if (old.timeline.position !== step) continue;
    if (surroundingsOf(old.world) !== surroundingsOf(run.world)) copySurroundings(old, run);
    if (old.world.hash() !== run.world.hash()) copyBodies(old, run);
  }
  run.refresh();
  run.timeline.seek(position);
  run.recall();
  run.view.redraw();
  return run.timeline.end >= end;
}

/**
 * Writes only what differs, since a write wakes a body and takes the place of a formula.
 * @param {Run} old
 * @param {Run} run
 */
function copySurroundings(old, run) {
  const [source, world] = [old.world, run.world];
  for (const [name, value] of Object.entries(source.parameters)) {
    const given = run.scene.parameters[name];
    if (world.parameters[name] === value || isFormula(given.value ?? given)) continue;
    try {
      world.parameters[name] = value;
    } catch {
      // It may be valid only once another parameter has changed, so the next step tries again.
    }
  }
  for (const field of SURROUNDINGS) {
    if (JSON.stringify(world[field]) !== JSON.stringify(source[field]))
      Reflect.set(world, field, source[field]);
  }
}

/**
 * Copies removals and motion. It too writes only what differs.
 * @param {Run} old
 * @param {Run} run
 */
function copyBodies(old, run) {
  for (const list of /** @type {const} */ (["joints", "bodies"])) {
    for (const [place, it] of run[list].entries())
      if (old[list][place].removed && !it.removed) run.world.remove(it);
  }
  for (const [place, body] of run.bodies.entries()) {
    const model = old.bodies[place];
    if (body.removed) continue;
    for (const field of MOTION) if (body[field] !== model[field]) body[field] = model[field];
  }
}
