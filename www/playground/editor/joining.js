// The tools that add a joint with one drag or click.
import { t } from "../i18n.js";
import { tidy } from "../numbers.js";
import { lengthNoise } from "../scene.js";
import { showMessage } from "../ui/notice.js";
import { ownsPin, toPair } from "./anchors.js";
import { linksOf } from "./linkage.js";
import { centroidOf } from "./outlines.js";
import { bodiesUnder } from "./selecting.js";
import { distance, fromFrame, intoFrame, placed } from "./space.js";

/** @typedef {import("../scene.js").Point} Point */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("./editor.js").Editor} Editor */
/** @typedef {import("./editor.js").Gesture} Gesture */

/** A new spring swings its load at this many radians a second. */
const SPRING_RATE = 6;

/**
 * The bodies under a point, those that can move first, each with the point in its own frame.
 * Near a body's centre, the point is the centre.
 * @param {Editor} editor
 * @param {Point} point
 */
export function anchorsAt(editor, point) {
  return bodiesUnder(editor, point)
    .filter((index) => !editor.app.run.bodies[index].fluid)
    .map((index) => {
      const body = placed(editor.app.scene, index);
      const centre = centroidOf(body);
      const central = distance(fromFrame(body, centre), point) < 2 * editor.tolerance;
      return { index, body, anchor: central ? centre : intoFrame(body, editor.snapPoint(point)) };
    })
    .sort((a, b) => Number(Boolean(a.body.fixed)) - Number(Boolean(b.body.fixed)));
}

/**
 * Whether a body turns on a hinge.
 * @param {import("../scene.js").Scene} scene
 * @param {number} index
 */
export function isHinged(scene, index) {
  return linksOf(scene).some(
    ({ joint, ends }) => scene.joints[joint].type === "hinge" && ends.includes(index),
  );
}

/**
 * @param {Editor} editor
 * @param {import("./tools.js").Tool} type
 * @param {Point} start
 * @returns {Gesture}
 */
export function startJoint(editor, type, start) {
  const stretches = type === "rod" || type === "rope" || type === "spring";
  const finish = (/** @type {Point} */ end) => {
    const joint = (type === "gear" ? mesh : stretches ? tie : pin)(editor, type, start, end);
    if (joint) editor.addJoints(...[joint].flat());
    else showMessage(t(type === "gear" ? "gearHint" : "jointNeedsBody"));
  };
  return {
    finish,
    click: () => (stretches ? showMessage(t("tieHint")) : finish(start)),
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
  const { scene, run } = editor.app;
  const far = b?.anchor ?? editor.snapPoint(a === first ? end : start);
  const [anchorA, anchorB] = [a.anchor, far].map((it) => toPair(it, lengthNoise(scene)));
  const { mass } = run.bodies[a.index];
  const stiffness = type === "spring" && { stiffness: tidy(mass * SPRING_RATE ** 2, 2) };
  return { type, a: a.index, ...(b && { b: b.index }), anchorA, anchorB, ...stiffness };
}

/**
 * A gear between two bodies. Two circles take the ratio of their radii, and other shapes 1.
 * It comes after a hinge for each of them that is loose.
 * @type {(editor: Editor, type: string, start: Point, end: Point) => Spec[] | null}
 */
function mesh(editor, type, start, end) {
  const [a] = anchorsAt(editor, start);
  const b = anchorsAt(editor, end).find((it) => it.index !== a?.index);
  if (!a || !b || start === end || (a.body.fixed && b.body.fixed)) return null;
  const round = a.body.shape === "circle" && b.body.shape === "circle";
  const axles = [a, b]
    .filter(({ body, index }) => !body.fixed && !isHinged(editor.app.scene, index))
    .map(({ index }) => ({ type: "hinge", a: index }));
  return [...axles, { type, a: a.index, b: b.index, ...(!round && { ratio: 1 }) }];
}

/**
 * A hinge, slider or weld through the top two bodies, or through one and the world. The pin's owner is
 * always the one that is measured, so a motor's sign is that of the wheel's spin.
 * @type {(editor: Editor, type: string, start: Point, end: Point) => Spec | null}
 */
function pin(editor, type, start, end) {
  const [top, beneath] = anchorsAt(editor, start);
  if (!top || top.body.fixed) return null;
  const [owner, base] = beneath && ownsPin(beneath, top) ? [beneath, top] : [top, beneath];
  const point = fromFrame(owner.body, owner.anchor);
  const [own, other] = [owner.anchor, base ? intoFrame(base.body, point) : point].map((it) =>
    toPair(it, lengthNoise(editor.app.scene)),
  );
  const joint = base
    ? { type, a: base.index, b: owner.index, anchorA: other, anchorB: own }
    : { type, a: owner.index, anchorA: own, anchorB: other };
  if (type !== "slider") return joint;
  const [from, to] = [start, end].map((point) => editor.snapPoint(point));
  const angle = Math.atan2(to.y - from.y, to.x - from.x) - (base?.body.angle ?? 0);
  return { ...joint, axis: [Math.cos(angle), Math.sin(angle)].map((it) => Number(it.toFixed(6))) };
}
