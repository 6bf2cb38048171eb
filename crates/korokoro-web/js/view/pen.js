// The pen that layers draw with: positions in world units, widths and sizes in CSS pixels.

import { toVector } from "../input.js";
import { drawGrid } from "./grid.js";

/** @typedef {readonly number[] | {readonly x: number, readonly y: number}} Point */

/**
 * @typedef {object} Style Sizes are in CSS pixels.
 * @property {string} [color] Any CSS colour.
 * @property {string | boolean} [fill] A colour, or true for a tint of `color`.
 * @property {number} [width] Of the line.
 * @property {boolean} [dashed]
 * @property {string | number} [label] Text beside the shape.
 * @property {number} [size] Of text, an arrow's head, a dot or an angle's mark.
 * @property {number} [opacity]
 * @property {Point} [offset] Moves text or a label right and down.
 * @property {"left" | "center" | "right"} [align] For `text`.
 * @property {number} [angle] For `rect` and `image`.
 * @property {boolean} [extend] For `line`: draws the whole line through both points.
 * @property {boolean} [open] For `polygon`: leaves out the closing side.
 * @property {boolean} [axes] For `grid`: adds the axes and their numbers.
 */

/** @typedef {[Point] | [x: number, y: number]} At */
/** @typedef {[style?: Style | string]} Styled */

/**
 * @template {unknown[]} Rest
 * @typedef {(...args: [...At, ...Rest]) => void} From
 */

/**
 * @typedef {object} Pen
 * @property {From<[...At, ...Styled]>} arrow
 * @property {From<[...At, ...Styled]>} line
 * @property {From<[radius: number, ...Styled]>} circle
 * @property {From<Styled>} dot
 * @property {From<[radius: number, start: number, end: number, ...Styled]>} arc
 * @property {From<[...At, ...At, ...Styled]>} angle Marks the angle at the first point.
 * @property {From<[width: number, height: number, ...Styled]>} rect
 * @property {(points: readonly Point[], ...style: Styled) => void} polygon
 * @property {(text: string | number, ...args: [...At, ...Styled]) => void} text
 * @property {(source: string | CanvasImageSource,
 *   ...args: [...At, width?: number, height?: number, style?: Style]) => void} image
 * @property {(spacing?: number | Style, style?: Style) => void} grid
 * @property {CanvasRenderingContext2D} context Transformed to world units.
 * @property {number} pixel One CSS pixel, in world units.
 * @property {import("./theme.js").Colors} colors The theme's.
 */

const TURN = 2 * Math.PI;

/**
 * @param {import("./painter.js").Painter} painter
 * @param {(point: any) => {x: number, y: number}} locate Finds where a body is drawn.
 * @returns {Pen}
 */
export function createPen(painter, locate) {
  const { context, projection } = painter;
  const { scale, flip } = projection;

  /**
   * Makes a method from a function of pixels, other numbers and a style.
   * @param {number} count How many points come first.
   * @param {(numbers: number[], style: Style) => void} draw
   * @returns {(...args: any[]) => void}
   */
  const method =
    (count, draw) =>
    (...args) => {
      /** @type {number[]} */
      const numbers = [];
      for (let index = 0; index < count; index++) {
        const point = args.shift();
        const isNumber = typeof point === "number";
        const { x, y } = isNumber ? { x: point, y: args.shift() } : readPoint(locate(point));
        numbers.push(...projection.toPixels(x, y));
      }
      while (typeof args[0] === "number") numbers.push(args.shift());
      // A diagram may divide by a zero length for a moment, so draw nothing and do not throw.
      if (!numbers.every(Number.isFinite)) return;
      const given = args.find(Boolean) ?? {};
      const style = typeof given === "string" ? { color: given } : given;
      painter.styled(style, () => draw(numbers, style));
    };

  /**
   * @param {number[]} numbers The centre, the radius, and two angles, all on screen.
   * @param {Style} style
   */
  function arc([x, y, radius, start, end], style) {
    const trace = () => context.arc(x, y, Math.abs(radius), start, end, end < start);
    context.moveTo(x, y);
    trace();
    painter.fill(style);
    context.beginPath();
    trace();
    painter.stroke(style);
    const [across, down] = [Math.cos((start + end) / 2), Math.sin((start + end) / 2)];
    painter.label(style, x + across * radius, y + down * radius, across, down);
  }

  return {
    context,
    pixel: 1 / scale,
    colors: painter.theme.colors,

    arrow: method(2, ([x1, y1, x2, y2], style) => {
      painter.arrows([x1, y1, x2, y2], style.size);
      painter.labelBeside({ ...style, size: undefined }, x1, y1, x2, y2);
    }),

    line: method(2, ([x1, y1, x2, y2], style) => {
      const reach = Math.hypot(x1, y1) + projection.width + projection.height;
      const more = style.extend ? reach / (Math.hypot(x2 - x1, y2 - y1) || 1) : 0;
      context.moveTo(x1 - (x2 - x1) * more, y1 - (y2 - y1) * more);
      context.lineTo(x2 + (x2 - x1) * more, y2 + (y2 - y1) * more);
      context.stroke();
      painter.labelBeside(style, x1, y1, x2, y2);
    }),

    circle: method(1, ([x, y, radius], style) => {
      const pixels = Math.abs(radius) * scale;
      context.arc(x, y, pixels, 0, TURN);
      painter.paint(style);
      painter.label(style, x, y - pixels, 0, -1);
    }),

    dot: method(1, ([x, y], { size = 4, ...style }) => {
      context.arc(x, y, Math.abs(size), 0, TURN);
      context.fill();
      painter.label(style, x + size * 0.7, y - size * 0.7, 0.7, -0.7);
    }),

    arc: method(1, ([x, y, radius, start = 0, end = TURN], style) =>
      arc([x, y, radius * scale, start * flip, end * flip], style),
    ),

    angle: method(3, ([x, y, ax, ay, bx, by], { size = 26, ...style }) => {
      if ((ax === x && ay === y) || (bx === x && by === y)) return;
      const start = Math.atan2(ay - y, ax - x);
      const turn = Math.atan2(by - y, bx - x) - start;
      const sweep = turn - TURN * Math.round(turn / TURN);
      if (Math.abs(Math.cos(sweep)) > 1e-4) return arc([x, y, size, start, start + sweep], style);
      const [cos, sin] = [Math.cos(start + sweep / 2), Math.sin(start + sweep / 2)];
      const half = size / 3;
      context.moveTo(x, y);
      context.lineTo(x + (cos + sin) * half, y + (sin - cos) * half);
      context.lineTo(x + 2 * cos * half, y + 2 * sin * half);
      context.lineTo(x + (cos - sin) * half, y + (sin + cos) * half);
      context.closePath();
      painter.paint(style);
      painter.label(style, x + 2 * cos * half, y + 2 * sin * half, cos, sin);
    }),

    rect: method(1, ([x, y, width, height], style) => {
      painter.turned(x, y, style, () =>
        context.rect((-width * scale) / 2, (-height * scale) / 2, width * scale, height * scale),
      );
      painter.paint(style);
      painter.label(style, x, y);
    }),

    polygon(points, ...rest) {
      method(points.length, (numbers, style) => {
        let [x, y] = [0, 0];
        for (let index = 0; index < numbers.length; index += 2) {
          context.lineTo(numbers[index], numbers[index + 1]);
          x += numbers[index];
          y += numbers[index + 1];
        }
        if (!style.open) context.closePath();
        painter.paint(style);
        painter.label(style, (2 * x) / numbers.length, (2 * y) / numbers.length);
      })(...points, ...rest);
    },

    text(...args) {
      // The text may also follow its position.
      const [text] = args.splice(typeof args[0] === "object" ? 1 : textIndex(args), 1);
      method(1, ([x, y], style) => {
        context.textAlign = style.align ?? "center";
        painter.label({ ...style, label: String(text) }, x, y);
      })(...args);
    },

    image(source, ...rest) {
      /** @type {any} */
      const picture = typeof source === "string" ? painter.picture(source) : source;
      if (!picture?.width) return;
      method(1, ([x, y, width = picture.width / scale, height], style) => {
        const across = width * scale;
        const down =
          height === undefined ? (across * picture.height) / picture.width : height * scale;
        painter.turned(x, y, style, () =>
          context.drawImage(picture, -across / 2, -down / 2, across, down),
        );
        painter.label(style, x, y - down / 2, 0, -1);
      })(...rest);
    },

    grid: method(0, ([spacing], style) => drawGrid(painter, spacing, style)),
  };
}

/** @param {unknown[]} args Of `text(text, x, y)` or `text(x, y, text)`. */
function textIndex([first, second, third]) {
  return typeof first === "number" && typeof second === "number" && typeof third === "string"
    ? 2
    : 0;
}

/**
 * Like `toVector`, but lets NaN through.
 * @param {any} point
 */
function readPoint(point) {
  const [x, y] = Array.isArray(point) ? point : [point?.x, point?.y];
  return typeof x === "number" && typeof y === "number" ? { x, y } : toVector("point", point);
}
