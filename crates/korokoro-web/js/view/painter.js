// Strokes, fills, arrows and text in CSS pixels: what the pen, the overlays and the engine share.

import { toVector } from "../input.js";

/** @typedef {import("./pen.js").Style} Style */

/** Lasts for one drawing. */
export class Painter {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {import("./projection.js").Projection} projection
   * @param {import("./theme.js").Theme} theme
   * @param {string} background
   * @param {(url: string) => HTMLImageElement | undefined} picture
   */
  constructor(context, projection, theme, background, picture) {
    this.context = context;
    this.projection = projection;
    this.theme = theme;
    this.background = background;
    this.picture = picture;
  }

  /** Makes the context's unit the CSS pixel. */
  usePixels() {
    const { context, projection } = this;
    const { width, height } = context.canvas;
    context.setTransform(width / projection.width, 0, 0, height / projection.height, 0, 0);
  }

  /**
   * Draws in CSS pixels on a fresh path, with a style's colour and line.
   * @param {Style} style
   * @param {() => void} draw
   */
  styled({ color, width = 2, dashed, opacity = 1 }, draw) {
    const { context, theme } = this;
    context.save();
    try {
      this.usePixels();
      context.strokeStyle = context.fillStyle = theme.colors.ink;
      if (color) context.strokeStyle = context.fillStyle = theme.css(color);
      context.lineWidth = width;
      context.lineCap = context.lineJoin = "round";
      context.textAlign = "center";
      context.textBaseline = "middle";
      context.globalAlpha *= opacity;
      context.setLineDash(dashed ? [2 + 2 * width, 2 + 2 * width] : []);
      context.beginPath();
      draw();
    } finally {
      context.restore();
    }
  }

  /**
   * Draws about a point, turned by a style's angle.
   * @param {number} x
   * @param {number} y
   * @param {Style} style
   * @param {() => void} draw
   */
  turned(x, y, { angle = 0 }, draw) {
    this.context.translate(x, y);
    this.context.rotate(angle * this.projection.flip);
    draw();
    this.usePixels();
  }

  /** @param {Style} style */
  fill({ fill }) {
    if (!fill) return;
    const { context } = this;
    context.save();
    if (fill === true) context.globalAlpha *= 0.18;
    else context.fillStyle = this.theme.css(fill);
    context.fill();
    context.restore();
  }

  /** @param {Style} style */
  stroke({ fill, color, width, dashed }) {
    if (width ?? (color || dashed || !fill)) this.context.stroke();
  }

  /** @param {Style} style */
  paint(style) {
    this.fill(style);
    this.stroke(style);
  }

  /**
   * Draws any number of arrows with one stroke and one fill.
   * @param {ArrayLike<number>} ends x and y of a tail, then of a tip, for each.
   * @param {number} [size] The length of a head.
   */
  arrows(ends, size = 6 + 3 * this.context.lineWidth) {
    const [shafts, heads] = [new Path2D(), new Path2D()];
    for (let at = 0; at + 3 < ends.length; at += 4) {
      const [x1, y1, x2, y2] = [ends[at], ends[at + 1], ends[at + 2], ends[at + 3]];
      const length = Math.hypot(x2 - x1, y2 - y1);
      if (!length) continue;
      const share = Math.min(size / length, 0.7);
      const [backX, backY] = [(x1 - x2) * share, (y1 - y2) * share];
      shafts.moveTo(x1, y1);
      shafts.lineTo(x2 + backX * 0.75, y2 + backY * 0.75);
      heads.moveTo(x2, y2);
      heads.lineTo(x2 + backX + backY * 0.45, y2 + backY - backX * 0.45);
      heads.lineTo(x2 + backX * 0.8, y2 + backY * 0.8);
      heads.lineTo(x2 + backX - backY * 0.45, y2 + backY + backX * 0.45);
    }
    this.context.stroke(shafts);
    this.context.fill(heads);
  }

  /**
   * A card for an overlay to stand on.
   * @param {[x: number, y: number, width: number, height: number, radius: number]} box
   */
  panel(...box) {
    const { context } = this;
    const { background, muted } = this.theme.colors;
    this.styled({ color: muted, width: 1, opacity: 0.88 }, () => {
      context.roundRect(...box);
      this.fill({ fill: background });
      context.globalAlpha = 0.35;
      context.stroke();
    });
  }

  /**
   * Writes a style's label at a point, or clear of it in the direction of a unit vector.
   * @param {Style} style
   * @param {number} x
   * @param {number} y
   */
  label({ label, size = 14, offset = [0, 0] }, x, y, awayX = 0, awayY = 0) {
    if (label === undefined || label === null) return;
    const { context } = this;
    const text = String(label);
    const shift = toVector("offset", offset);
    this.font(size);
    const clearance =
      4 + (Math.abs(awayX) * context.measureText(text).width + Math.abs(awayY) * size) / 2;
    this.write(text, x + shift.x + awayX * clearance, y + shift.y + awayY * clearance);
  }

  /** @param {number} size */
  font(size, weight = 500) {
    this.context.font = `${weight} ${size}px system-ui, sans-serif`;
  }

  /**
   * Writes text in the present font. A halo of the background keeps it legible over lines.
   * @param {string} text
   * @param {number} x
   * @param {number} y
   */
  write(text, x, y, halo = true) {
    const { context } = this;
    if (halo) {
      context.save();
      context.setLineDash([]);
      context.strokeStyle = this.background;
      context.lineWidth = 3;
      context.globalAlpha *= 0.8;
      context.strokeText(text, x, y);
      context.restore();
    }
    context.fillText(text, x, y);
  }

  /**
   * Writes a style's label above the middle of a segment.
   * @param {Style} style
   * @param {number} x1
   * @param {number} y1
   * @param {number} x2
   * @param {number} y2
   */
  labelBeside(style, x1, y1, x2, y2) {
    const length = Math.hypot(x2 - x1, y2 - y1) * (x2 < x1 ? -1 : 1);
    const away = length ? [(y2 - y1) / length, (x1 - x2) / length] : [0, -1];
    this.label(style, (x1 + x2) / 2, (y1 + y2) / 2, away[0], away[1]);
  }
}
