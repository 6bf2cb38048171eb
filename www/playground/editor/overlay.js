// What the editor draws over the scene.
import { brief } from "../numbers.js";
import { frameOf } from "../scene.js";
import { edgeOf, geometryOf, middleOf, piecesOf } from "./outlines.js";
import { selectedGrips } from "./selecting.js";
import { distance, endsOf } from "./space.js";
import { routeOf } from "./wheels.js";

/** @typedef {import("../engine.js").Pen} Pen */
/** @typedef {import("./editor.js").Editor} Editor */

/** Outlining more than this many selected bodies would slow every frame of a drag. */
const MOST_OUTLINED = 2000;
/** The pen takes its points as arguments, so a long track is drawn in strokes of this many. */
const STROKE = 1000;
const GRIP_MARKS = { scale: "↔", turn: "θ", velocity: "v" };

/**
 * @param {Pen} pen
 * @param {import("../scene.js").Spec} body
 * @param {import("../engine.js").Style} style
 */
export function outline(pen, body, style) {
  if (body.shape === "circle") return pen.circle([body.x, body.y], body.radius, style);
  for (const piece of piecesOf(body)) {
    const points = thinned(edgeOf(piece), pen.pixel);
    if (piece.density) pen.polygon(points, style);
    else {
      for (let at = 0; at < points.length - 1; at += STROKE) {
        const stroke = points.slice(at, at + STROKE + 1);
        pen.polygon(stroke, { width: 4, ...style, fill: false, open: true });
      }
    }
  }
}

/**
 * The ends, and those of the points between that can be told from the one before.
 * @param {import("../scene.js").Point[]} points
 * @param {number} pixel
 */
function thinned(points, pixel) {
  let last = points[0];
  return points.filter((point, at) => {
    const shows = at === 0 || at === points.length - 1 || distance(last, point) > pixel / 2;
    if (shows) last = point;
    return shows;
  });
}

/**
 * The bodies that a figure does not draw, faintly, so that they can be found and edited.
 * @param {Pen} pen
 * @param {Editor} editor
 */
export function drawInvisible(pen, { app: { run } }) {
  const { bodies, defaults } = run.scene;
  const style = { color: pen.colors.muted, fill: true, width: 1.5, dashed: true };
  const hidden = run.bodies.filter((_, at) => (bodies[at].visible ?? defaults?.visible) === false);
  for (const body of hidden.slice(0, MOST_OUTLINED).filter(({ removed }) => !removed)) {
    const drawn = body.shape === "line" ? body : { ...geometryOf(body), ...run.view.pose(body) };
    outline(pen, drawn, style);
  }
}

/**
 * Beneath the bodies: the grid, and the edge of what the scene shows, with its corners' coordinates.
 * @param {Pen} pen
 * @param {Editor} editor
 */
export function drawBackdrop(pen, editor) {
  if (editor.snap && editor.grid > 5 * pen.pixel) pen.grid(editor.grid, { opacity: 0.45 });
  const { x, y, width, height, yUp } = frameOf(editor.app.scene);
  const style = { color: pen.colors.muted, width: 1, dashed: true };
  pen.rect([x + width / 2, y + height / 2], width, height, style);
  for (const side of [1, -1]) {
    const corner = side > 0 ? [x, y] : [x + width, y + height];
    pen.text(`(${corner.map(brief).join(", ")})`, corner, {
      color: pen.colors.muted,
      size: 11,
      align: side > 0 ? "left" : "right",
      offset: [5 * side, (yUp ? -10 : 10) * side],
    });
  }
}

/**
 * @param {Pen} pen
 * @param {Editor} editor
 */
export function drawSelection(pen, editor) {
  const { run, selection } = editor.app;
  const { accent, background, ink, red } = pen.colors;
  if (!run.view.paused) return;
  for (const index of selection.bodies.slice(0, MOST_OUTLINED)) {
    if (!run.bodies[index].removed) outline(pen, run.bodies[index], { color: accent });
  }
  if (selection.joint !== null && run.atStart) {
    const joint = run.joints[selection.joint];
    pen.polygon(routeOf(joint), { color: accent, width: 7, opacity: 0.45, open: true });
    for (const end of endsOf(joint)) pen.circle(end, 9 * pen.pixel, { color: ink, fill: true });
  }
  for (const pivot of run.atStart ? selection.pivots.slice(0, MOST_OUTLINED) : []) {
    pen.circle(run.joints[pivot].anchorB, 9 * pen.pixel, { color: accent });
  }

  const grips = selectedGrips(editor);
  if (grips.length === 0) return;
  const handle = run.bodies[selection.bodies[0]];
  const body = middleOf(handle);
  for (const { kind, at } of grips) {
    const style = { color: kind === "velocity" ? red : accent, fill: background };
    if (kind === "size") {
      pen.rect(at, 9 * pen.pixel, 9 * pen.pixel, style);
      continue;
    }
    const radius = 9 * pen.pixel;
    if (kind === "velocity" && handle.speed > 0) {
      // The arrow stops at the grip's rim, so that its head shows.
      const share = Math.max(0, 1 - radius / distance(body, at));
      pen.arrow(body, [body.x + share * (at.x - body.x), body.y + share * (at.y - body.y)], {
        color: red,
      });
    } else pen.line(body, at, { color: style.color, width: 1, dashed: true });
    pen.circle(at, radius, { ...style, width: 1.5 });
    pen.text(GRIP_MARKS[kind], at, { color: style.color, size: 11 });
  }
}

/**
 * The points of a polygon or a rope that is being drawn, and a line on to the pointer.
 * @param {Pen} pen
 * @param {import("../scene.js").Point[]} corners
 * @param {import("../scene.js").Point} next
 */
export function drawCorners(pen, corners, next) {
  const color = pen.colors.accent;
  pen.polygon([...corners, next], { color, open: true });
  for (const [index, corner] of corners.entries()) pen.dot(corner, { color, size: index ? 3 : 6 });
}
