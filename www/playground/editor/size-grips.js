// How each shape is resized: by the small grips on its outline, and by the one that scales it.
import { tidy } from "../numbers.js";
import { bearing, onCircle, positiveAngle, TURN, turnOf } from "./curve.js";
import { cornersOf } from "./outlines.js";
import { distance, fromFrame, intoFrame, midpoint, toPoint } from "./space.js";

/** @typedef {import("../scene.js").Point} Point */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("./editor.js").Editor} Editor */
/** @typedef {Omit<import("./grips.js").Grip, "at">} SizeGrip */

/** A path of more points than this has no grip on each, since they would hide it. */
const MOST_GRIPPED = 256;
const LENGTHS = ["x", "y", "radius", "width", "height"];

/** @type {(point: Point, drag: SizeGrip["drag"]) => SizeGrip} */
const grip = (point, drag) => ({ kind: "size", point, drag });

/**
 * @param {Spec & Point} body
 * @param {Editor} editor
 * @returns {SizeGrip[]}
 */
export function sizeGrips(body, editor) {
  const { shape, radius, round } = body;
  const onRim = (/** @type {number} */ angle) => onCircle(body, radius, body.angle + angle);
  /** @type {SizeGrip["drag"]} */
  const setRadius = (to) => {
    const size = editor.snapSize(distance(body, to), 0.5);
    return { radius: size, ...(round > 0 && { round: tidy((round * size) / radius, 6) }) };
  };
  if (shape === "circle") return [grip(onRim(TURN / 2), setRadius)];
  if (body.sides) return [grip(onRim(0), setRadius)];
  if (shape === "arc") {
    const ends = (turnOf(body) < TURN ? ["from", "to"] : []).map((end) =>
      grip(onRim(body[end]), (to) => {
        const angle = bearing(body, to) - body.angle;
        return {
          from: positiveAngle(body.from),
          to: positiveAngle(body.to),
          [end]: positiveAngle(editor.snapAngle(angle)),
        };
      }),
    );
    return [grip(onRim(body.from + turnOf(body) / 2), setRadius), ...ends];
  }
  if (shape === "compound" || body.points?.length > MOST_GRIPPED) return [];
  const corners = cornersOf(body);
  const drag = shape === "rect" ? stretchRect : moveCorner;
  return corners.map((point, index) => grip(point, (to) => drag(index, to)));

  /** @type {(index: number, to: Point) => Spec} The opposite corner stays where it is. */
  function stretchRect(index, to) {
    const anchor = { ...corners[(index + 2) % 4], angle: body.angle };
    const diagonal = intoFrame(anchor, to);
    const [width, height] = [diagonal.x, diagonal.y].map((it) => editor.snapSize(Math.abs(it)));
    const far = { x: diagonal.x < 0 ? -width : width, y: diagonal.y < 0 ? -height : height };
    const center = midpoint(anchor, fromFrame(anchor, far));
    // A capsule stays one, and other corners shrink only when they must.
    const isCapsule = 2 * round >= Math.min(body.width, body.height);
    const corner = round > 0 && {
      round: Math.min(width / 2, height / 2, isCapsule ? Infinity : round),
    };
    return { x: tidy(center.x), y: tidy(center.y), width, height, ...corner };
  }

  /** @type {(index: number, to: Point) => Spec} */
  function moveCorner(index, to) {
    const { x, y } = intoFrame(body, editor.snapPoint(to));
    const pairs = body.points.map((/** @type {Point} */ it) => [it.x, it.y]);
    return { points: pairs.with(index, [tidy(x, 6), tidy(y, 6)]) };
  }
}

/**
 * The fields that make a polygon, a path or a compound larger by a factor.
 * @param {Spec} body
 * @param {number} factor
 * @param {Point} about The point of its frame that stays.
 * @returns {Spec}
 */
export function scaled({ points, parts, round }, factor, about = { x: 0, y: 0 }) {
  const times = (/** @type {number} */ value, from = 0) => tidy(from + (value - from) * factor, 6);
  /** @param {Spec} part */
  const scaledPart = (part) => ({
    ...part,
    ...Object.fromEntries(
      LENGTHS.filter((key) => key in part).map((key) => [key, times(part[key])]),
    ),
    ...scaled(part, factor),
  });
  return {
    ...(points && {
      points: points
        .map(toPoint)
        .map((/** @type {Point} */ it) => [times(it.x, about.x), times(it.y, about.y)]),
    }),
    ...(parts && { parts: parts.map(scaledPart) }),
    ...(round > 0 && { round: times(round) }),
  };
}
