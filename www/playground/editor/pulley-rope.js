// A rope over pulleys, from the places that were clicked along its way.
import { lengthNoise } from "../scene.js";
import { toPair } from "./anchors.js";
import { defaultSize } from "./drawing.js";
import { anchorsAt, isHinged } from "./joining.js";
import { distance, fromFrame } from "./space.js";

/** @typedef {import("../scene.js").Point} Point */
/** @typedef {import("./editor.js").Editor} Editor */

/** Beyond this share of its radius, a click on a loose circle is on its rim. */
const RIM = 0.65;

/**
 * What a click means to a rope. It ends at a *load*: a body that can move, and is not a wheel.
 * @param {Editor} editor
 * @param {Point} point
 */
export function stopAt(editor, point) {
  const [top] = anchorsAt(editor, point);
  if (!top) return { point: editor.snapPoint(point), isLoad: false };
  const { body, index, anchor } = top;
  const isRound = body.shape === "circle";
  const isOnRim = distance(/** @type {Point} */ (body), point) > RIM * body.radius;
  const isWheel = isRound && (isOnRim || isHinged(editor.app.scene, index));
  return { ...top, point: fromFrame(body, anchor), isRound, isLoad: !body.fixed && !isWheel };
}

/**
 * The rope, or null if neither of its ends can move. On the way, a circle is a wheel and any other
 * place an ideal pulley. With nothing on the way, it gets an ideal pulley above each end.
 * @param {Editor} editor
 * @param {Point[]} points
 * @returns {import("../scene.js").Spec | null}
 */
export function ropeThrough(editor, points) {
  /** @type {import("../scene.js").Spec[]} */
  const stops = points.map((point) => stopAt(editor, point));
  const canMove = (/** @type {import("../scene.js").Spec} */ { body }) => body && !body.fixed;
  if (stops.length < 2) return null;
  if (!canMove(stops[0])) stops.reverse();
  const [first, last] = [stops[0], stops[stops.length - 1]];
  if (!canMove(first) || first.index === last.index) return null;

  const { scene, run } = editor.app;
  const pairOf = (/** @type {Point} */ point) => toPair(point, lengthNoise(scene));
  const up = run.view.yUp ? 1 : -1;
  const top = up * (Math.max(up * first.point.y, up * last.point.y) + 4 * defaultSize(editor));
  const between = stops.slice(1, -1).map((it) => (it.isRound ? it.index : pairOf(it.point)));
  const above = [first, last].map(({ point }) => pairOf({ x: point.x, y: top }));
  return {
    type: "rope",
    a: first.index,
    b: last.index,
    anchorA: pairOf(first.anchor),
    anchorB: pairOf(last.anchor ?? last.point),
    over: between.length > 0 ? between : above,
  };
}
