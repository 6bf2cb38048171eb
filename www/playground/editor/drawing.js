// The tools that add bodies and joints.
import { t } from "../i18n.js";
import { brief, tidy } from "../numbers.js";
import { frameOf, lengthNoise } from "../scene.js";
import { tell } from "../ui/notice.js";
import { isRider, toPair } from "./anchors.js";
import { centroidOf } from "./outlines.js";
import { outline } from "./overlay.js";
import { bodiesUnder } from "./selecting.js";
import { distance, fromFrame, intoFrame, midpoint, placed } from "./space.js";

/** @typedef {import("../scene.js").Point} Point */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("./editor.js").Editor} Editor */
/** @typedef {import("./editor.js").Gesture} Gesture */

/** A new spring swings its load at this many radians a second. */
const SPRING_RATE = 6;

/**
 * A drag sets a shape's size; a click places one of a handy size.
 * @param {Editor} editor
 * @param {"circle" | "rect" | "line"} shape
 * @param {Point} pressed
 * @returns {Gesture}
 */
export function startShape(editor, shape, pressed) {
  const start = editor.snapPoint(pressed);
  /** @type {(from: Point, to: Point) => Spec} */
  const between = (from, to) => {
    if (shape === "circle")
      return { shape, ...from, radius: editor.snapSize(distance(from, to), 0.5) };
    const end = editor.snapPoint(to);
    if (shape === "line") return { shape, x1: tidy(from.x), y1: from.y, x2: end.x, y2: end.y };
    const [x, y] = toPair(midpoint(from, end), lengthNoise(editor.lab.scene));
    const [width, height] = [end.x - from.x, end.y - from.y].map((it) =>
      editor.snapSize(Math.abs(it)),
    );
    return { shape, x, y, width, height };
  };
  return {
    finish: (to) => editor.addBody(between(start, to)),
    click() {
      const size = editor.snapSize(frameOf(editor.lab.scene).width / 20);
      const [x, y] = { circle: [size * 0.75, 0], rect: [size, size / 2], line: [size * 3, 0] }[
        shape
      ];
      const from = shape === "circle" ? start : { x: start.x - x, y: start.y - y };
      editor.addBody(between(from, { x: start.x + x, y: start.y + y }));
    },
    draw(pen, to) {
      const body = { angle: 0, ...between(start, to) };
      outline(pen, body, { color: pen.colors.accent, fill: true });
      pen.text(sizeOf(body), to, {
        color: pen.colors.accent,
        align: "left",
        offset: [14, -14],
        size: 12,
      });
    },
  };
}

/** @param {Spec} body */
function sizeOf({ shape, radius, width, height, x1, y1, x2, y2 }) {
  if (shape === "circle") return `r = ${brief(radius)}`;
  if (shape === "rect") return `${brief(width)} × ${brief(height)}`;
  const degrees = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  return `${brief(Math.hypot(x2 - x1, y2 - y1))}, ${degrees.toFixed(1)}°`;
}

/**
 * The bodies under a point, those that can move first, each with the point in its own frame.
 * Near a body's centre, the point is the centre.
 * @param {Editor} editor
 * @param {Point} point
 */
function anchorsAt(editor, point) {
  return bodiesUnder(editor, point)
    .map((index) => {
      const body = placed(editor.lab.scene, index);
      const centre = centroidOf(body);
      const central = distance(fromFrame(body, centre), point) < 2 * editor.tolerance;
      return { index, body, anchor: central ? centre : intoFrame(body, editor.snapPoint(point)) };
    })
    .sort((a, b) => Number(Boolean(a.body.fixed)) - Number(Boolean(b.body.fixed)));
}

/**
 * @param {Editor} editor
 * @param {import("./editor.js").JointTool} type
 * @param {Point} start
 * @returns {Gesture}
 */
export function startJoint(editor, type, start) {
  const stretches = type === "rod" || type === "rope" || type === "spring";
  const finish = (/** @type {Point} */ end) => {
    const joint = (type === "gear" ? mesh : stretches ? tie : pin)(editor, type, start, end);
    if (joint) editor.addJoint(joint);
    else tell(t(type === "gear" ? "gearHint" : "jointNeedsBody"));
  };
  return {
    finish,
    click: () => (stretches ? tell(t("tieHint")) : finish(start)),
    draw: (pen, to) => pen.line(start, to, { color: pen.colors.accent, dashed: true }),
  };
}

/**
 * A rod, rope or spring from one point to another. An end on no body is tied to the world.
 * @type {(editor: Editor, type: string, start: Point, end: Point) => Spec | null}
 */
function tie(editor, type, start, end) {
  const [first] = anchorsAt(editor, start);
  const second = anchorsAt(editor, end).find((it) => it.body !== first?.body);
  const [a, b] = first && !first.body.fixed ? [first, second] : [second, first];
  if (!a || a.body.fixed) return null;
  const { scene, run } = editor.lab;
  const far = b?.anchor ?? editor.snapPoint(a === first ? end : start);
  const [anchorA, anchorB] = [a.anchor, far].map((it) => toPair(it, lengthNoise(scene)));
  const { mass } = run.bodies[a.index];
  const stiffness = type === "spring" && { stiffness: tidy(mass * SPRING_RATE ** 2, 2) };
  return { type, a: a.index, ...(b && { b: b.index }), anchorA, anchorB, ...stiffness };
}

/**
 * A gear between two bodies. Two circles take the ratio of their radii, and other shapes 1.
 * @type {(editor: Editor, type: string, start: Point, end: Point) => Spec | null}
 */
function mesh(editor, type, start, end) {
  const [a] = anchorsAt(editor, start);
  const b = anchorsAt(editor, end).find((it) => it.index !== a?.index);
  if (!a || !b || start === end || (a.body.fixed && b.body.fixed)) return null;
  const round = a.body.shape === "circle" && b.body.shape === "circle";
  return { type, a: a.index, b: b.index, ...(!round && { ratio: 1 }) };
}

/**
 * A hinge, slider or weld through the top two bodies, or through one and the world. The rider is
 * always the one that is measured, so a motor's sign is that of the wheel's spin.
 * @type {(editor: Editor, type: string, start: Point, end: Point) => Spec | null}
 */
function pin(editor, type, start, end) {
  const [top, beneath] = anchorsAt(editor, start);
  if (!top || top.body.fixed) return null;
  const [rider, base] = beneath && isRider(beneath, top) ? [beneath, top] : [top, beneath];
  const point = fromFrame(rider.body, rider.anchor);
  const [own, other] = [rider.anchor, base ? intoFrame(base.body, point) : point].map((it) =>
    toPair(it, lengthNoise(editor.lab.scene)),
  );
  const joint = base
    ? { type, a: base.index, b: rider.index, anchorA: other, anchorB: own }
    : { type, a: rider.index, anchorA: own, anchorB: other };
  if (type !== "slider") return joint;
  const [from, to] = [start, end].map((point) => editor.snapPoint(point));
  const angle = Math.atan2(to.y - from.y, to.x - from.x) - (base?.body.angle ?? 0);
  return { ...joint, axis: [Math.cos(angle), Math.sin(angle)].map((it) => Number(it.toFixed(6))) };
}
