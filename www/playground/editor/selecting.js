// The Select tool: picking, moving, and dragging grips.
import { Formula } from "../formulas.js";
import { isPin } from "./anchors.js";
import { movePulley, moveSelected, patchBodies } from "./edits.js";
import { gripsOf } from "./grips.js";
import { cornersOf, isTrack, middleOf } from "./outlines.js";
import { distance, distanceToSegment, midpoint, minus, plus, toPoint } from "./space.js";
import { routeOf } from "./wheels.js";

/** @typedef {import("../scene.js").Point} Point */
/** @typedef {import("../scene.js").Scene} Scene */
/** @typedef {import("./editor.js").Editor} Editor */
/** @typedef {import("./editor.js").Gesture} Gesture */

/**
 * The places of the bodies under a point, the topmost first. A line, a track or a body too
 * small to hit counts if the point is near it. Sensors, such as a fluid, come after what is in them.
 * @param {Editor} editor
 * @param {Point} point
 */
export function bodiesUnder({ app: { run }, tolerance }, point) {
  const inside = new Set(run.world.bodiesAt(point.x, point.y));
  const near = new Set(run.world.bodiesIn({ x: point.x, y: point.y, radius: tolerance }));
  const under = run.bodies.flatMap((body, index) => {
    if (isTrack(run.scene.bodies[index])) return near.has(body) ? [index] : [];
    const line = run.scene.bodies[index].shape === "line";
    if (line) return distanceToSegment(point, cornersOf(body)) < tolerance ? [index] : [];
    return (inside.size > 0 ? inside.has(body) : distance(body, point) < tolerance) ? [index] : [];
  });
  return under
    .reverse()
    .sort((a, b) => Number(run.bodies[a].sensor) - Number(run.bodies[b].sensor));
}

/**
 * The places of the joints that have a *pivot*: an end in the world, and not on a body.
 * @param {Scene} scene
 */
export function pivotsOf({ joints }) {
  return joints.flatMap(({ b }, index) => (b === undefined ? [index] : []));
}

/** @type {(list: number[], item: number) => number[]} */
export const toggled = (list, item) =>
  list.includes(item) ? list.filter((it) => it !== item) : [...list, item];

/**
 * The grips of the selection, which has some only if it is one body.
 * @param {Editor} editor
 */
export function selectedGrips(editor) {
  const { run, selection } = editor.app;
  const shown = selection.bodies.length === 1 && editor.tool === "select" && run.atStart;
  return shown ? gripsOf(selection.bodies[0], editor) : [];
}

/**
 * @param {Editor} editor
 * @param {Point} point
 */
export function gripUnder(editor, point) {
  const { run, selection } = editor.app;
  const away = (/** @type {import("./grips.js").Grip} */ grip) =>
    Math.min(distance(grip.at, point), distance(grip.point, point));
  const [nearest] = selectedGrips(editor).sort((a, b) => away(a) - away(b));
  if (!nearest || away(nearest) > 1.5 * editor.tolerance) return null;
  // A small body's grips are drawn outside it, so that a press on the body itself moves it.
  const standsOff = nearest.at !== nearest.point;
  const body = run.bodies[selection.bodies[0]];
  const onBody =
    run.world.bodiesAt(point.x, point.y).includes(body) ||
    distance(body, point) < distance(nearest.at, point);
  return standsOff && onBody ? null : nearest;
}

/**
 * The place of the joint under a point, or null.
 * @param {Editor} editor
 * @param {Point} point
 */
function jointUnder({ app: { run }, tolerance }, point) {
  const isNear = (/** @type {Point[]} */ route) =>
    route.slice(1).some((to, at) => distanceToSegment(point, [route[at], to]) < tolerance);
  const index = run.joints.findLastIndex((joint) => isNear(routeOf(joint)));
  return index < 0 ? null : index;
}

/**
 * @param {Editor} editor
 * @param {Point} start
 * @param {boolean} adding Whether the selection is to grow.
 * @returns {Gesture | null}
 */
export function startSelecting(editor, start, adding) {
  const { app } = editor;
  const { scene } = app;
  const { bodies: selected, pivots } = app.selection;
  const grip = gripUnder(editor, start);
  if (grip) {
    const patchAt = (/** @type {Point} */ to) => grip.drag(plus(grip.point, minus(to, start)));
    return previewing(editor, (to) => patchBodies(scene, new Map([[selected[0], patchAt(to)]])));
  }

  for (const [rope, { over = [] }] of adding ? [] : scene.joints.entries()) {
    const isNear = (/** @type {unknown} */ it) =>
      Array.isArray(it) && distance(toPoint(it), start) < 1.5 * editor.tolerance;
    const pulley = over.findIndex(isNear);
    if (pulley < 0) continue;
    app.select({ joint: rope });
    return previewing(editor, (to) => movePulley(scene, rope, pulley, editor.snapPoint(to)));
  }

  const [body] = bodiesUnder(editor, start);
  const joint = jointUnder(editor, start);
  const pivot = pivotsOf(scene).findLast(
    (index) => distance(toPoint(scene.joints[index].anchorB), start) < 1.5 * editor.tolerance,
  );
  if (pivot !== undefined && (body === undefined || !isPin(scene.joints[pivot]))) {
    if (adding) app.select({ bodies: selected, pivots: toggled(pivots, pivot) });
    else if (!pivots.includes(pivot)) app.select({ joint: pivot, pivots: [pivot] });
    return adding ? null : moving(editor, start, toPoint(scene.joints[pivot].anchorB));
  }
  if (body === undefined) {
    if (joint === null) return marquee(editor, start, adding ? { bodies: selected, pivots } : {});
    app.select({ joint });
    return null;
  }
  const already = selected.includes(body);
  if (adding) {
    app.select({ bodies: toggled(selected, body), pivots });
    return null;
  }
  if (!already) app.select({ bodies: [body] });
  // Hinges lie on top of bodies, so a second click there passes from the body to its joint.
  const click = () => app.select(already && joint !== null ? { joint } : { bodies: [body] });
  const { x, y, x1 = x, y1 = y } = scene.bodies[body];
  return { ...moving(editor, start, { x: x1, y: y1 }), click };
}

/**
 * A drag that changes the scene: shown through the handles as it goes, and made an edit at its end.
 * @param {Editor} editor
 * @param {(to: Point) => Scene} sceneAt
 * @returns {Gesture}
 */
function previewing(editor, sceneAt) {
  const { run } = editor.app;
  let shown = run.scene;
  return {
    move(to) {
      const scene = sceneAt(to);
      try {
        for (const list of /** @type {const} */ (["bodies", "joints"])) {
          for (const [index, spec] of scene[list].entries()) {
            // The old `round` may not fit the new size, so clear it until the size is set.
            const isRounded = spec.round > 0 && spec.round !== shown[list][index].round;
            if (isRounded) Reflect.set(run[list][index], "round", 0);
            for (const field in spec) {
              const [now, was] = [spec[field], shown[list][index][field]];
              if (now !== was && JSON.stringify(now) !== JSON.stringify(was))
                Reflect.set(run[list][index], field, now instanceof Formula ? Number(now) : now);
            }
          }
        }
        shown = scene;
      } catch {
        // An outline may cross itself on the way. If it still does at the end, the edit says so.
      }
    },
    finish: (to) => editor.commit(sceneAt(to)),
  };
}

/**
 * @param {Editor} editor
 * @param {Point} start
 * @param {Point} held The point that lands on the grid; the rest keep their places around it.
 */
function moving(editor, start, held) {
  const { scene, selection } = editor.app;
  return previewing(editor, (to) => {
    const target = editor.snapPoint(plus(held, minus(to, start)));
    return moveSelected(scene, selection, minus(target, held));
  });
}

/**
 * @param {Editor} editor
 * @param {Point} start
 * @param {Partial<import("../app.js").Selection>} kept
 * @returns {Gesture}
 */
function marquee({ app }, start, { bodies = [], pivots = [] }) {
  return {
    click: () => app.select({ bodies, pivots }),
    finish(end) {
      const { scene, run } = app;
      const holds = (/** @type {Point} */ { x, y }) =>
        (x - start.x) * (x - end.x) <= 0 && (y - start.y) * (y - end.y) <= 0;
      const newBodies = run.bodies.flatMap((body, index) => (holds(middleOf(body)) ? [index] : []));
      const newPivots = pivotsOf(scene).filter((it) => holds(toPoint(scene.joints[it].anchorB)));
      app.select({
        bodies: [...new Set([...bodies, ...newBodies])],
        pivots: [...new Set([...pivots, ...newPivots])],
      });
    },
    draw(pen, end) {
      const style = { color: pen.colors.accent, fill: true, width: 1 };
      pen.rect(midpoint(start, end), Math.abs(end.x - start.x), Math.abs(end.y - start.y), style);
    },
  };
}
