// Points along the curve of an arc or a smooth path. The engine lays the same curve in
// crates/korokoro/src/shape/track/fit.rs, which gives the reasons.
import { distance } from "./space.js";

/** @typedef {import("../scene.js").Point} Point */

export const TURN = 2 * Math.PI;
/** Radians between two points of a curve. A chord is then within 1/7000 of the radius of it. */
const PIECE = TURN / 192;

/** @type {(centre: Point, radius: number, angle: number) => Point} */
export const onCircle = ({ x, y }, radius, angle) => ({
  x: x + radius * Math.cos(angle),
  y: y + radius * Math.sin(angle),
});

/** @type {(from: Point, to: Point) => number} */
export const bearing = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/** @type {(angle: number) => number} The same direction, from −π to π. */
export const wrapped = (angle) => angle - TURN * Math.round(angle / TURN);

/** @type {(angle: number) => number} The same direction, from 0 up to 2π. */
export const positiveAngle = (angle) => angle - TURN * Math.floor(angle / TURN);

/**
 * How far an arc turns. If `to` is below `from`, it passes through 0.
 * @param {import("../scene.js").Spec} arc
 */
export function turnOf({ from = 0, to = TURN }) {
  if (Math.abs(to - from) >= TURN * (1 - 1e-6)) return TURN;
  return to < from ? to - from + TURN : to - from;
}

/**
 * An arc of a circle, with both its ends.
 * @param {Point} centre
 * @param {number} radius
 * @param {number} from
 * @param {number} turn
 */
export function arcPoints(centre, radius, from, turn) {
  const count = Math.ceil(Math.abs(turn) / PIECE) || 1;
  return Array.from({ length: count + 1 }, (_, at) =>
    onCircle(centre, radius, from + (turn * at) / count),
  );
}

/**
 * The curve through some points, none the same as the next: two circular arcs between each pair.
 * @param {Point[]} points
 * @param {boolean} closed
 */
export function smoothPoints(points, closed) {
  const at = (/** @type {number} */ index) => points[(index + points.length) % points.length];
  const corners = points.map((point, index) =>
    closed || (index > 0 && index < points.length - 1)
      ? cornerAt(at(index - 1), point, at(index + 1))
      : undefined,
  );
  const angles = corners.map((corner, index) => {
    const beside = [index - 1, index + 1].map((it) => corners.at(it % points.length) ?? corner);
    return (
      corner &&
      shareTurn(
        corner,
        beside.map((it) => Math.cbrt(it?.curvature ?? 0)),
      )
    );
  });
  const curve = [points[0]];
  for (let index = 0; index < points.length - (closed ? 0 : 1); index++) {
    const [start, end] = [at(index), at(index + 1)];
    const given = [angles[index]?.[1], angles[(index + 1) % points.length]?.[0]];
    const [leaves, arrives] = [given[0] ?? given[1] ?? 0, given[1] ?? given[0] ?? 0];
    const [along, lean] = [bearing(start, end), (leaves + arrives) / 4];
    const joint = onCircle(start, distance(start, end) / 2 / Math.cos(lean), along - lean);
    bend(curve, joint, leaves - lean);
    bend(curve, end, arrives - lean);
  }
  return curve;
}

/**
 * @param {Point} before
 * @param {Point} point
 * @param {Point} after
 */
function cornerAt(before, point, after) {
  const turn = wrapped(bearing(point, after) - bearing(before, point));
  const lengths = [distance(before, point), distance(point, after)];
  const across = Math.max(distance(before, after), Math.min(...lengths));
  const sine = Math.sin(Math.min(Math.abs(turn), TURN / 4));
  return { turn, lengths, curvature: (2 * sine) / across };
}

/**
 * The angles from the chord before a corner to the curve's tangent, and from there to the next chord.
 * @param {ReturnType<typeof cornerAt>} corner
 * @param {number[]} weights Of the two chords.
 */
function shareTurn({ turn, lengths }, weights) {
  const [before, after] = lengths.map(
    (it, side) => it * (weights.some(Boolean) ? weights[side] : 1),
  );
  const whole = Math.abs(turn);
  const share = Math.atan2(before * Math.sin(whole), after + before * Math.cos(whole));
  const first = Math.sign(turn) * Math.min(Math.max(share, whole - TURN / 4), TURN / 4);
  return [first, turn - first];
}

/**
 * Carries a curve on to `end`, along the arc that turns by twice `half`.
 * @param {Point[]} curve It is changed.
 * @param {Point} end
 * @param {number} half
 */
function bend(curve, end, half) {
  const start = curve[curve.length - 1];
  const count = Math.ceil(Math.abs(2 * half) / PIECE);
  for (let piece = 1; piece < count; piece++) {
    // A chord from the start is as long as the sine of half the turn so far.
    const part = (half * piece) / count;
    const chord = (distance(start, end) * Math.sin(part)) / Math.sin(half);
    curve.push(onCircle(start, chord, bearing(start, end) - half + part));
  }
  curve.push(end);
}
