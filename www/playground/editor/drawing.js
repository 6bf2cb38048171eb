// The tools that add a body with one drag or click.

import { brief, DEGREE, tidy } from "../numbers.js";
import { frameOf, lengthNoise, unitsOf } from "../scene.js";
import { toPair } from "./anchors.js";
import { bearing, positiveAngle, TURN } from "./curve.js";
import { freshName } from "./duplicate.js";
import { outline } from "./overlay.js";
import { namesOf } from "./references.js";
import { distance, midpoint } from "./space.js";

/** @typedef {import("../scene.js").Point} Point */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("./editor.js").Editor} Editor */
/**
 * @typedef {object} Shape
 * @property {(editor: Editor, from: Point, to: Point) => Spec} between The body that a drag makes.
 * @property {number[]} reach A click is a drag to this far across and down, in units of `defaultSize`.
 * @property {boolean} [centred] The drag starts at the middle, and not at the opposite corner.
 */

/** Twice as dense as a new body, so that one floats half submerged. */
const WATER = { fixed: true, sensor: true, fluid: { density: 2, drag: 2 } };
const WHEEL_COLOR = "#5c636b";
/** A cart is not set down on a surface whose normal is further than this from upright. */
const STEEPEST = TURN / 6;

/** @type {(editor: Editor, from: Point, to: Point) => number} */
const radiusOf = (editor, from, to) => editor.snapSize(distance(from, to), 0.5);

/** @type {Shape["between"]} */
function rect(editor, from, to) {
  const end = editor.snapPoint(to);
  const [x, y] = toPair(midpoint(from, end), lengthNoise(editor.app.scene));
  const [width, height] = [end.x - from.x, end.y - from.y].map((it) =>
    editor.snapSize(Math.abs(it)),
  );
  return { shape: "rect", x, y, width, height };
}

/** @type {Shape["between"]} */
function line(editor, from, to) {
  const end = editor.snapPoint(to);
  return { shape: "line", x1: tidy(from.x), y1: from.y, x2: end.x, y2: end.y };
}

/** @type {Shape["between"]} Half a circle, whose middle is where the drag ends. */
function arc(editor, centre, to) {
  const middle = editor.snapAngle(bearing(centre, to));
  const from = positiveAngle(editor.snapAngle(middle - TURN / 4));
  return {
    shape: "arc",
    ...centre,
    radius: radiusOf(editor, centre, to),
    from,
    to: from + TURN / 2,
  };
}

/**
 * One rigid body with its rotation locked, so it cannot rock. It has no friction, as if its wheels
 * turned freely. It stands on whatever is just beneath it.
 * @type {Shape["between"]}
 */
function cart(editor, centre, to) {
  const { scene, run } = editor.app;
  const length = editor.snapSize(2 * distance(centre, to));
  const up = run.view.yUp ? 1 : -1;
  const sized = (/** @type {number} */ share) => tidy(share * length);
  const wheel = { shape: "circle", y: sized(-0.15 * up), radius: sized(0.1), color: WHEEL_COLOR };
  const parts = [
    { shape: "rect", width: length, height: sized(0.3), round: sized(0.04) },
    { ...wheel, x: sized(-0.3) },
    { ...wheel, x: sized(0.3) },
  ];
  const clearance = sized(0.25);
  const [top, foot] = [centre.y + up * clearance, centre.y - up * length];
  const ground = run.world.raycast(centre.x, top, centre.x, foot, { sensors: false });
  const angle = ground ? tidy(Math.atan2(-up * ground.nx, up * ground.ny)) + 0 : Infinity;
  const stands = ground && Math.abs(angle) <= STEEPEST;
  const [x, y] = toPair(
    stands ? { x: ground.x + clearance * ground.nx, y: ground.y + clearance * ground.ny } : centre,
    lengthNoise(scene),
  );
  const taken = namesOf(scene);
  return {
    name: taken.has("cart") ? freshName("cart", taken) : "cart",
    shape: "compound",
    x,
    y,
    angle: stands ? angle : 0,
    parts,
    ...(unitsOf(scene).length === "m" && { mass: 1 }),
    friction: 0,
    lockRotation: true,
  };
}

/** @type {Partial<Record<import("./tools.js").Tool, Shape>>} */
export const SHAPES = {
  circle: {
    between: (editor, from, to) => ({
      shape: "circle",
      ...from,
      radius: radiusOf(editor, from, to),
    }),
    reach: [0.75, 0],
    centred: true,
  },
  regular: {
    between: (editor, from, to) => ({
      shape: "polygon",
      ...from,
      sides: 6,
      radius: radiusOf(editor, from, to),
    }),
    reach: [1, 0],
    centred: true,
  },
  rect: { between: rect, reach: [1, 0.5] },
  fluid: {
    between: (editor, from, to) => ({ ...rect(editor, from, to), ...WATER }),
    reach: [4, 2],
  },
  line: { between: line, reach: [3, 0] },
  arc: { between: arc, reach: [0, 3], centred: true },
  cart: { between: cart, reach: [1, 0], centred: true },
};

/** @type {(editor: Editor) => number} A size that suits the view. */
export const defaultSize = (editor) => editor.snapSize(frameOf(editor.app.scene).width / 20);

/**
 * A drag sets a shape's size; a click places one of the default size.
 * @param {Editor} editor
 * @param {Shape} shape
 * @param {Point} pressed
 * @returns {import("./editor.js").Gesture}
 */
export function startShape(editor, { between, reach, centred }, pressed) {
  const start = editor.snapPoint(pressed);
  return {
    finish: (to) => editor.addBody(between(editor, start, to)),
    click() {
      const size = defaultSize(editor);
      const [x, y] = [reach[0] * size, reach[1] * size * (editor.app.run.view.yUp ? -1 : 1)];
      const from = centred ? start : { x: start.x - x, y: start.y - y };
      editor.addBody(between(editor, from, { x: start.x + x, y: start.y + y }));
    },
    draw(pen, to) {
      const body = { angle: 0, ...between(editor, start, to) };
      const color = pen.colors.accent;
      outline(pen, body, { color, fill: true });
      pen.text(sizeOf(body), to, { color, align: "left", offset: [14, -14], size: 12 });
    },
  };
}

/** @param {Spec} body */
function sizeOf({ radius, width, height, parts, x1, y1, x2, y2 }) {
  if (radius) return `r = ${brief(radius)}`;
  if (width) return `${brief(width)} × ${brief(height)}`;
  if (parts) return brief(parts[0].width);
  const degrees = Math.atan2(y2 - y1, x2 - x1) / DEGREE;
  return `${brief(Math.hypot(x2 - x1, y2 - y1))}, ${degrees.toFixed(1)}°`;
}
