// What is worked out from a body's readings, for the graphs and the CSV alike.
import { geometryOf, piecesOf } from "../editor/outlines.js";
import { frameOf, lengthNoise } from "../scene.js";
import { zeroWithin } from "./readings.js";

/** @typedef {import("./readings.js").Row} Row */
/** @typedef {"x" | "y" | "vx" | "vy" | "angle" | "spin" | "height" | "ax" | "ay" | "a"} Quantity */

/** @typedef {Record<Quantity, (row: Row) => number | undefined>} Readers */

/**
 * A way to read each quantity of one body from a row. It gives `undefined` where there is no value.
 * @param {import("../run.js").Run} run
 * @param {import("../engine.js").Body} body
 */
export function quantitiesOf({ readings, scene }, body) {
  return readersOf(readings, scene, readings.track(body), geometryOf(body));
}

/**
 * The same for the rows of the last run, if that recorded the body.
 * @param {import("../run.js").Run} run
 * @param {import("../engine.js").Body} body
 */
export function lastQuantitiesOf(run, body) {
  const { last } = run;
  const found = last?.find(run, body);
  return last && found && readersOf(last, last.scene, found.place, found.spec);
}

/**
 * @param {{at: (step: number) => Row | undefined}} readings
 * @param {import("../scene.js").Scene} scene
 * @param {number} place In each row's `motions`.
 * @param {import("../scene.js").Spec} geometry
 * @returns {Readers}
 */
function readersOf(readings, scene, place, geometry) {
  const [frame, noise] = [frameOf(scene), lengthNoise(scene)];

  /** @type {(field: keyof import("./readings.js").Motion) => (row: Row) => number | undefined} */
  const recorded = (field) => (row) => row.motions[place]?.[field];

  /** @type {(field: "vx" | "vy") => (row: Row) => number | undefined} Δv / Δt over the last step. */
  const rateOf = (field) => (row) => {
    const previous = readings.at(row.step - 1);
    const [before, now] = [previous?.motions[place], row.motions[place]];
    if (!previous || !before || !now) return undefined;
    return zeroWithin(now[field] - before[field], row.speedNoise) / (row.time - previous.time);
  };
  const [ax, ay] = [rateOf("vx"), rateOf("vy")];

  return {
    x: recorded("x"),
    y: recorded("y"),
    vx: recorded("vx"),
    vy: recorded("vy"),
    angle: recorded("angle"),
    spin: recorded("spin"),
    height(row) {
      const motion = row.motions[place];
      if (!motion) return undefined;
      const placed = { ...geometry, ...motion };
      return zeroWithin(heightOf(placed, row.gravity, frame), noise);
    },
    ax,
    ay,
    a(row) {
      const [x, y] = [ax(row), ay(row)];
      return x === undefined || y === undefined ? undefined : Math.hypot(x, y);
    },
  };
}

/**
 * How far a body's lowest point is above the view's, so a ball on the floor is at zero. Up is
 * against gravity, as for potential energy, or up the screen if there is none.
 * @param {import("../editor/space.js").Placed} body
 * @param {import("../scene.js").Point} gravity
 * @param {ReturnType<typeof frameOf>} frame
 */
function heightOf(body, gravity, frame) {
  const strength = Math.hypot(gravity.x, gravity.y);
  const up = strength
    ? { x: -gravity.x / strength, y: -gravity.y / strength }
    : { x: 0, y: frame.yUp ? 1 : -1 };
  const floorX = frame.x + (up.x < 0 ? frame.width : 0);
  const floorY = frame.y + (up.y < 0 ? frame.height : 0);
  /** @type {(point: Record<string, number>) => number} */
  const above = ({ x, y }) => (x - floorX) * up.x + (y - floorY) * up.y;
  let lowest = Infinity;
  for (const { points, radius } of piecesOf(body)) {
    for (const point of points) lowest = Math.min(lowest, above(point) - radius);
  }
  return lowest;
}

/**
 * Whether a body has fallen out of a box: it is well outside, and gravity is not bringing it back.
 * @param {import("./readings.js").Motion | null | undefined} motion
 * @param {import("../scene.js").Point} gravity
 * @param {import("../scene.js").Box} box
 */
export function hasFallenOut(motion, gravity, box) {
  if (!motion) return false;
  /** @type {(axis: "x" | "y", size: number) => boolean} */
  const along = (axis, size) => {
    const offset = motion[axis] - (box[axis] + size / 2);
    return Math.abs(offset) > 0.75 * size && offset * gravity[axis] >= 0;
  };
  return along("x", box.width) || along("y", box.height);
}
