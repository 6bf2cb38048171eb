// The Select tool: picking, moving, and dragging grips.
import { patchBodies, shift } from "./edits.js";
import { gripsOf } from "./grips.js";
import { cornersOf, distance, distanceToSegment, endsOf, midpoint } from "./space.js";

/** @typedef {import("../scene.js").Point} Point */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("./editor.js").Editor} Editor */
/** @typedef {import("./editor.js").Gesture} Gesture */

/**
 * The places of the bodies under a point, the topmost first. A line counts if the point is near it.
 * @param {Editor} editor
 * @param {Point} point
 */
export function bodiesUnder({ lab: { run }, tolerance }, point) {
  const inside = new Set(run.world.bodiesAt(point.x, point.y));
  const under = run.bodies.flatMap((body, index) => {
    const line = run.scene.bodies[index].shape === "line";
    const near = line ? distanceToSegment(point, cornersOf(body)) < tolerance : inside.has(body);
    return near ? [index] : [];
  });
  return under.reverse();
}

/**
 * The grips of the selection, which has some only if it is one body.
 * @param {Editor} editor
 */
export function selectedGrips(editor) {
  const { run, selection } = editor.lab;
  const shown = selection.bodies.length === 1 && editor.tool === "select" && run.atStart;
  return shown ? gripsOf(run.bodies[selection.bodies[0]], editor) : [];
}

/**
 * @param {Editor} editor
 * @param {Point} point
 */
export function gripUnder(editor, point) {
  const { run, selection } = editor.lab;
  const away = (/** @type {{at: Point}} */ { at }) => distance(at, point);
  const [nearest] = selectedGrips(editor).sort((a, b) => away(a) - away(b));
  if (!nearest) return null;
  // A body smaller than its grips must still be movable by its middle.
  const limit = Math.min(1.5 * editor.tolerance, distance(run.bodies[selection.bodies[0]], point));
  return away(nearest) <= limit ? nearest : null;
}

/**
 * The place of the joint under a point, or null.
 * @param {Editor} editor
 * @param {Point} point
 */
function jointUnder({ lab: { run }, tolerance }, point) {
  const index = run.joints.findLastIndex(
    (joint) => distanceToSegment(point, endsOf(joint)) < tolerance,
  );
  return index < 0 ? null : index;
}

/**
 * @param {Editor} editor
 * @param {Point} start
 * @param {boolean} adding Whether Shift is down.
 * @returns {Gesture | null}
 */
export function startSelecting(editor, start, adding) {
  const { lab } = editor;
  const selected = lab.selection.bodies;
  const grip = gripUnder(editor, start);
  if (grip) return patching(editor, (to) => new Map([[selected[0], grip.drag(to)]]));

  const [body] = bodiesUnder(editor, start);
  const joint = jointUnder(editor, start);
  if (body === undefined) {
    if (joint === null) return marquee(editor, start, adding ? selected : []);
    lab.select({ joint });
    return null;
  }
  const already = selected.includes(body);
  if (adding) {
    lab.select({ bodies: already ? selected.filter((it) => it !== body) : [...selected, body] });
    return null;
  }
  if (!already) lab.select({ bodies: [body] });
  // Hinges lie on top of bodies, so a second click there passes from the body to its joint.
  const click = () => lab.select(already && joint !== null ? { joint } : { bodies: [body] });
  return { ...moving(editor, start, body), click };
}

/**
 * A drag that changes bodies: shown through their handles as it goes, and made an edit at its end.
 * @param {Editor} editor
 * @param {(to: Point) => Map<number, Spec>} patchesAt
 * @returns {Gesture}
 */
function patching(editor, patchesAt) {
  const { run } = editor.lab;
  return {
    move(to) {
      try {
        for (const [index, patch] of patchesAt(to)) Object.assign(run.bodies[index], patch);
      } catch {
        // An outline may cross itself on the way. If it still does at the end, the edit says so.
      }
    },
    finish: (to) => editor.commit(patchBodies(run.scene, patchesAt(to))),
  };
}

/**
 * @param {Editor} editor
 * @param {Point} start
 * @param {number} held The body that lands on the grid; the others keep their places around it.
 */
function moving(editor, start, held) {
  const { scene, selection } = editor.lab;
  const spec = scene.bodies[held];
  const origin = { x: spec.x1 ?? spec.x, y: spec.y1 ?? spec.y };
  return patching(editor, (to) => {
    const target = editor.snapPoint({ x: origin.x + to.x - start.x, y: origin.y + to.y - start.y });
    const by = { x: target.x - origin.x, y: target.y - origin.y };
    return new Map(selection.bodies.map((index) => [index, shift(scene.bodies[index], by)]));
  });
}

/**
 * @param {Editor} editor
 * @param {Point} start
 * @param {number[]} kept
 * @returns {Gesture}
 */
function marquee({ lab }, start, kept) {
  /** @type {(point: Point, end: Point, axis: "x" | "y") => boolean} */
  const between = (point, end, axis) =>
    (point[axis] - start[axis]) * (point[axis] - end[axis]) <= 0;
  return {
    click: () => lab.select({ bodies: kept }),
    finish(end) {
      const inside = lab.run.bodies.flatMap((body, index) =>
        between(body, end, "x") && between(body, end, "y") ? [index] : [],
      );
      lab.select({ bodies: [...new Set([...kept, ...inside])] });
    },
    draw(pen, end) {
      const style = { color: pen.colors.accent, fill: true, width: 1 };
      pen.rect(midpoint(start, end), Math.abs(end.x - start.x), Math.abs(end.y - start.y), style);
    },
  };
}
