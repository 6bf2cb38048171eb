// The geometry of each shape, as the editor needs it: its outline, its box, its area and its centre.
import { arcPoints, bearing, onCircle, smoothPoints, TURN, turnOf, wrapped } from "./curve.js";
import { distance, fromFrame, midpoint, toPoint } from "./space.js";

/** @typedef {import("../scene.js").Point} Point */
/** @typedef {import("./space.js").Placed} Placed */
/**
 * A body, or one part of a compound: all that lies within `radius` of a chain of points.
 * @typedef {object} Piece
 * @property {Point[]} points If it is solid, they go round from +x toward +y.
 * @property {number} radius
 * @property {number} density Zero if it is only a line.
 */

const ORIGIN = { x: 0, y: 0 };
const GEOMETRY = "shape radius width height points sides round from to smooth closed parts density";

/** @type {WeakMap<object, {closed: boolean, curve: Point[]}>} Smooth paths, by their points. */
const curves = new WeakMap();

/** @type {(body: Placed) => boolean} */
export const isTrack = ({ shape }) => shape === "arc" || shape === "path";

/**
 * A copy of the fields that make a body's shape, to be given a pose.
 * @param {Placed} body
 * @returns {Placed}
 */
export function geometryOf(body) {
  return Object.fromEntries(GEOMETRY.split(" ").map((key) => [key, body[key]]));
}

/**
 * The corners of a rectangle or polygon, a path's points or a line's ends, in the world.
 * @param {Placed} body
 * @returns {Point[]}
 */
export function cornersOf(body) {
  const { shape, sides, radius } = body;
  if (shape === "line") return [toPoint([body.x1, body.y1]), toPoint([body.x2, body.y2])];
  const [x, y] = [body.width / 2, body.height / 2];
  const points =
    shape === "rect"
      ? [-1, 1, 1, -1].map((side, at) => [side * x, at < 2 ? -y : y])
      : (body.points ??
        Array.from({ length: sides }, (_, at) => onCircle(ORIGIN, radius, (TURN * at) / sides)));
  return points.map((/** @type {number[] | Point} */ point) => fromFrame(body, toPoint(point)));
}

/**
 * A body's pieces, in the world.
 * @param {Placed} body
 * @returns {Piece[]}
 */
export function piecesOf(body) {
  const { shape, x, y, angle, radius, round = 0, density = 1 } = body;
  const thin = (/** @type {Point[]} */ points) => [{ points, radius: 0, density: 0 }];
  if (shape === "circle") return [{ points: [{ x, y }], radius, density }];
  if (shape === "line") return thin(cornersOf(body));
  if (shape === "arc") {
    return thin(arcPoints({ x, y }, radius, angle + (body.from ?? 0), turnOf(body)));
  }
  if (shape === "path") return thin(polylineOf(body).map((point) => fromFrame(body, point)));
  if (shape !== "compound") return [{ points: coreOf(body), radius: round, density }];
  return body.parts.flatMap((/** @type {Placed} */ part) => {
    const place = fromFrame(body, { x: part.x ?? 0, y: part.y ?? 0 });
    return piecesOf({ density, ...part, ...place, angle: angle + (part.angle ?? 0) });
  });
}

/**
 * The points without any that repeats the one before it.
 * @param {Point[]} points
 * @param {boolean} closed
 */
function distinct(points, closed) {
  const kept = points.filter((point, at) => at === 0 || distance(points[at - 1], point) > 0);
  return closed && kept.length > 1 && !distance(kept[0], kept[kept.length - 1])
    ? kept.slice(0, -1)
    : kept;
}

/**
 * The way that a path takes, in its own frame.
 * @param {Placed} path
 * @returns {Point[]}
 */
function polylineOf({ points, smooth, closed = false }) {
  const known = smooth ? curves.get(points) : undefined;
  if (known && known.closed === closed) return known.curve;
  const given = distinct(points.map(toPoint), closed);
  if (!smooth) return closed ? [...given, given[0]] : given;
  const curve = smoothPoints(given, closed);
  curves.set(points, { closed, curve });
  return curve;
}

/** @type {(a: Point, b: Point) => number} Twice the signed area from the origin to a and b. */
const cross = (a, b) => a.x * b.y - a.y * b.x;

/**
 * Each corner of a solid chain, with the direction of its edge's normal and the turn to that.
 * @param {Point[]} points
 */
function turnsOf(points) {
  const next = (/** @type {number} */ at) => points[(at + 1) % points.length];
  const normals = points.map((point, at) => bearing(point, next(at)) - TURN / 4);
  return points.map((point, at) => {
    const turn = Math.abs(wrapped(normals[at] - (normals.at(at - 1) ?? 0)));
    return { point, next: next(at), normal: normals[at], turn: points.length > 1 ? turn : TURN };
  });
}

/**
 * The centres of the arcs that round a body's corners: the corners themselves, if they are sharp.
 * @param {Placed} body
 */
function coreOf(body) {
  const corners = distinct(cornersOf(body), true);
  const area = corners.reduce((sum, it, at) => sum + cross(corners.at(at - 1) ?? it, it), 0);
  if (area < 0) corners.reverse();
  if (!body.round) return corners;
  const centres = turnsOf(corners).map(({ point, normal, turn }) =>
    onCircle(point, -body.round / Math.cos(turn / 2), normal - turn / 2),
  );
  // Arcs that meet, as at a capsule's end, share one centre.
  const apart = centres.filter(
    (it, at) => distance(centres.at(at - 1) ?? it, it) > 1e-4 * body.round,
  );
  return apart.length > 0 ? apart : [centres[0]];
}

/**
 * The points to draw a piece by. A solid one's are to be joined up at the end.
 * @param {Piece} piece
 */
export function edgeOf({ points, radius }) {
  if (!radius) return points;
  return turnsOf(points).flatMap(({ point, normal, turn }) =>
    arcPoints(point, radius, normal - turn, turn),
  );
}

/**
 * The least upright box around some bodies.
 * @param {Placed[]} bodies
 */
export function boundsOf(bodies) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { points, radius } of bodies.flatMap(piecesOf)) {
    for (const { x, y } of points) {
      [left, right] = [Math.min(left, x - radius), Math.max(right, x + radius)];
      [top, bottom] = [Math.min(top, y - radius), Math.max(bottom, y + radius)];
    }
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** @type {(body: Placed) => Placed} The body in its own frame. */
export const unplaced = (body) => ({ ...geometryOf(body), x: 0, y: 0, angle: 0 });

/**
 * Where a body seems to be: its position, or the middle of a track, whose origin may be far off it.
 * @param {Placed} body
 * @returns {Point}
 */
export function middleOf(body) {
  if (!isTrack(body)) return { x: body.x, y: body.y };
  const { x, y, width, height } = boundsOf([unplaced(body)]);
  return fromFrame(body, { x: x + width / 2, y: y + height / 2 });
}

/**
 * A body in its own frame, cut into triangles, strips and sectors. Each has a centre and an area.
 * @param {Placed} body
 */
function cellsOf(body) {
  if (isTrack(body) || body.shape === "line") return [];
  return piecesOf(unplaced(body)).flatMap(({ points, radius, density }) =>
    turnsOf(points).flatMap(({ point, next, normal, turn }) => {
      const triangle = { x: (point.x + next.x) / 3, y: (point.y + next.y) / 3 };
      const strip = onCircle(midpoint(point, next), radius / 2, normal);
      const reach = turn && turn < TURN ? (4 * radius * Math.sin(turn / 2)) / (3 * turn) : 0;
      return [
        { ...triangle, density, area: cross(point, next) / 2 },
        { ...strip, density, area: radius * distance(point, next) },
        { ...onCircle(point, reach, normal - turn / 2), density, area: (radius ** 2 * turn) / 2 },
      ];
    }),
  );
}

/** @param {Placed} body */
export function areaOf(body) {
  if (body.shape === "circle") return Math.PI * body.radius ** 2;
  if (body.shape === "rect" && !body.round) return body.width * body.height;
  return body.shape ? cellsOf(body).reduce((sum, { area }) => sum + area, 0) : 0;
}

/**
 * A body's centre of mass, in its own frame.
 * @param {Placed} body
 */
export function centroidOf(body) {
  const isUneven = body.shape === "compound" || (body.shape === "polygon" && !body.sides);
  if (!isUneven) return { ...ORIGIN };
  const cells = cellsOf(body);
  const whole = cells.reduce((sum, { area, density }) => sum + area * density, 0);
  const mean = (/** @type {"x" | "y"} */ axis) =>
    cells.reduce((sum, cell) => sum + cell[axis] * cell.area * cell.density, 0) / whole;
  return { x: mean("x"), y: mean("y") };
}

/**
 * Whether a point is inside a solid body: a ray from it crosses an outline an odd number of times.
 * @param {Placed} body
 * @param {Point} point
 */
export function covers(body, { x, y }) {
  return piecesOf(body).some((piece) => {
    const edge = edgeOf(piece);
    const crossings = edge.filter((to, at) => {
      const from = edge.at(at - 1) ?? to;
      const across = from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y);
      return from.y > y !== to.y > y && across > x;
    });
    return crossings.length % 2 === 1;
  });
}
