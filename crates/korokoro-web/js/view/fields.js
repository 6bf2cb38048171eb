// A quiet pattern behind the bodies for each uniform field, in the signs that textbooks use.

import { say } from "./strings.js";

/** @typedef {import("./painter.js").Painter} Painter */

/**
 * The electric field and the wind are as they point on the canvas. `inward` is the magnetic field,
 * positive if it points into the screen.
 * @param {Painter} painter
 * @param {number} electricX
 * @param {number} electricY
 * @param {number} inward
 * @param {number} windX
 * @param {number} windY
 */
export function drawFields(painter, electricX, electricY, inward, windX, windY) {
  const { context, theme } = painter;
  if (inward) {
    // The tail of an arrow that flies away, or the point of one that comes nearer.
    pattern(painter, "B", theme.colors.purple, [0.25, 0.25], 0, () => {
      context.moveTo(6, 0);
      context.arc(0, 0, 6, 0, 2 * Math.PI);
      if (inward < 0) context.roundRect(-0.7, -0.7, 1.4, 1.4, 0.7);
      else for (const y of [-4, 4]) line(context, -4, y, 4, -y);
    });
  }
  if (electricX || electricY) {
    const angle = Math.atan2(electricY, electricX);
    pattern(painter, "E", theme.colors.orange, [0.75, 0.75], angle, () => {
      line(context, -16, 0, 16, 0);
      for (const y of [-3.5, 3.5]) line(context, 10, y, 16, 0);
    });
  }
  if (windX || windY) {
    const angle = Math.atan2(windY, windX);
    pattern(painter, say(context.canvas, "wind"), theme.colors.blue, [0.25, 0.75], angle, () => {
      context.moveTo(-18, 0);
      context.bezierCurveTo(-8, -8, -4, 7, 8, 1);
      context.quadraticCurveTo(11, 0, 18, 0);
      for (const y of [-3.5, 3.5]) line(context, 13, y, 18, 0);
    });
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {[x1: number, y1: number, x2: number, y2: number]} ends
 */
function line(context, ...ends) {
  context.moveTo(ends[0], ends[1]);
  context.lineTo(ends[2], ends[3]);
}

/**
 * Repeats a sign over the camera's frame, and names the first.
 * @param {Painter} painter
 * @param {string} label
 * @param {string} color
 * @param {number[]} place Where the sign lies in each cell, as shares of it. Each field has its own.
 * @param {number} angle
 * @param {() => void} sign Adds it to the path, about the origin.
 */
function pattern(painter, label, color, [across, down], angle, sign) {
  const { context, projection } = painter;
  const { x, y, width, height } = projection.frame;
  const cell = Math.max(80, Math.min(width, height) / 5);
  const [columns, rows] = [width, height].map((side) => Math.max(1, Math.round(side / cell)));
  /** @type {(column: number, row: number) => [number, number]} */
  const at = (column, row) => [
    x + ((column + across) * width) / columns,
    y + ((row + down) * height) / rows,
  ];
  painter.styled({ color, width: 1.25, opacity: 0.4 }, () => {
    for (let index = 0; index < columns * rows; index++) {
      context.translate(...at(index % columns, Math.floor(index / columns)));
      context.rotate(angle);
      sign();
      painter.usePixels();
    }
    context.stroke();
  });
  const [left, top] = at(0, 0);
  const isLevel = label !== "B" && Math.abs(Math.sin(angle)) < 0.7;
  painter.styled({ color }, () => {
    if (isLevel) painter.label({ label, size: 13 }, left, top - 4, 0, -1);
    else painter.label({ label, size: 13 }, left + 6, top, 1, 0);
  });
}
