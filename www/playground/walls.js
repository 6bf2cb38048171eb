// The walls around the view. The engine saves them as ordinary bodies, so they are told by their place.
import { frameOf, lengthNoise, readScene } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./scene.js").Spec} Spec */

/** A round wall's radius, in sizes of the view. It then curves away by 1/4000 of that size. */
const ROUND_WALL_RADIUS = 500;
/** Dart's rules take account of a fixed body's mass, and a light one does not bounce. */
const ROUND_WALL_MASS = 1e15;

const SIDES = /** @type {const} */ ([
  { axis: "x", size: "width", across: "height", sign: -1 },
  { axis: "x", size: "width", across: "height", sign: 1 },
  { axis: "y", size: "height", across: "width", sign: -1 },
  { axis: "y", size: "height", across: "width", sign: 1 },
]);

/**
 * The side of the view that a body walls off, if it is a wall.
 * @param {Scene} scene
 * @param {Spec} spec
 */
export function sideWalledBy(scene, spec) {
  if (spec.shape !== "rect") return undefined;
  const body = { ...scene.defaults, ...spec };
  if (!body.fixed || body.angle || body.vx || body.vy || body.spin) return undefined;
  const frame = frameOf(scene);
  return SIDES.find(({ axis, size, across, sign }) => {
    const edge = frame[axis] + (sign > 0 ? frame[size] : 0);
    const face = body[axis] - (sign * body[size]) / 2;
    return Math.abs(face - edge) < 8 * lengthNoise(scene) && body[across] >= frame[across];
  });
}

/**
 * The scene with a wall on each side of the view that lacks one.
 * @param {Scene} scene
 */
export function withWalls(scene) {
  const walled = new Set(scene.bodies.map((body) => sideWalledBy(scene, body)).filter(Boolean));
  const empty = { bodies: [], joints: [], pairs: [], values: undefined, graphs: undefined };
  const walls = readScene({ ...scene, ...empty, walls: true }).bodies;
  const missing = walls.filter((wall) => !walled.has(sideWalledBy(scene, wall)));
  return { ...scene, bodies: [...scene.bodies, ...missing] };
}

/**
 * The scene to give a model in a comparison.
 * @param {Scene} scene
 * @param {import("./scene.js").Model} model
 * @returns {Scene}
 */
export function sceneFor(scene, model) {
  return { ...(model === "dart" ? withRoundWalls(scene) : scene), model };
}

/**
 * The scene with each wall as a circle so large that it is flat, for a model that knows only circles.
 * @param {Scene} scene
 * @returns {Scene}
 */
function withRoundWalls(scene) {
  const frame = frameOf(scene);
  const radius = ROUND_WALL_RADIUS * Math.max(frame.width, frame.height);
  const middle = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
  const bodies = scene.bodies.map((body) => {
    const side = sideWalledBy(scene, body);
    if (!side) return body;
    const { axis, size, sign } = side;
    const centre = { ...middle, [axis]: middle[axis] + sign * (frame[size] / 2 + radius) };
    const unsized = { width: undefined, height: undefined, density: undefined };
    return { ...body, ...unsized, shape: "circle", ...centre, radius, mass: ROUND_WALL_MASS };
  });
  return { ...scene, bodies };
}
