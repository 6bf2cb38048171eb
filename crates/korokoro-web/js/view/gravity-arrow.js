// The arrow that shows gravity: a dial in the corner, and a large echo when gravity turns.

import { prefersStillness } from "./options.js";

const TURN = 2 * Math.PI;
/** Seconds that the arrow takes to turn, and that its echo takes to fade. */
const TURNING = 0.3;
const FADING = 0.9;

/**
 * The dial's radius, and its gap from the edges, in a frame of this size.
 * @param {import("./projection.js").Box} frame
 */
export function dialSize({ width, height }) {
  const radius = Math.min(22, Math.max(14, Math.min(width, height) / 20));
  return { radius, margin: radius / 2 };
}

export class GravityArrow {
  /** Angles on screen. @type {number | undefined} */
  #to;
  #from = 0;
  /** Seconds since gravity last turned. */
  #age = FADING;

  get moving() {
    return this.#age < FADING;
  }

  /** @param {number} seconds */
  advance(seconds) {
    this.#age += seconds;
  }

  /**
   * @param {import("./painter.js").Painter} painter
   * @param {{x: number, y: number}} gravity
   */
  draw(painter, gravity) {
    if (!gravity.x && !gravity.y) return;
    const { context, theme, projection } = painter;
    const { frame } = projection;
    this.#aim(Math.atan2(gravity.y * projection.flip, gravity.x));
    const [cos, sin] = [Math.cos(this.#angle), Math.sin(this.#angle)];
    /**
     * @param {number} x
     * @param {number} y
     * @param {number} reach
     * @param {number} opacity
     */
    const arrow = (x, y, reach, opacity) =>
      painter.styled({ color: theme.colors.accent, opacity }, () => {
        context.translate(x, y);
        context.transform(reach * cos, reach * sin, -reach * sin, reach * cos, 0, 0);
        context.lineWidth = 0.24;
        context.moveTo(-0.9, 0);
        context.lineTo(0.9, 0);
        context.moveTo(0.25, -0.65);
        context.lineTo(0.9, 0);
        context.lineTo(0.25, 0.65);
        context.stroke();
      });

    if (this.moving) {
      const reach = Math.min(frame.width, frame.height) / 7;
      arrow(
        projection.width / 2,
        projection.height / 2,
        reach,
        0.3 * (1 - (this.#age / FADING) ** 2),
      );
    }
    const { radius, margin } = dialSize(frame);
    const [x, y] = [frame.x + frame.width - radius - margin, frame.y + radius + margin];
    painter.panel(x - radius, y - radius, 2 * radius, 2 * radius, radius);
    arrow(x, y, radius * 0.52, 1);
  }

  get #angle() {
    const left = Math.max(0, 1 - this.#age / TURNING) ** 3;
    return this.#from * left + (this.#to ?? 0) * (1 - left);
  }

  /** @param {number} angle */
  #aim(angle) {
    if (angle === this.#to) return;
    const shown = this.#angle;
    const change = Math.cos(angle - (this.#to ?? angle));
    // Gravity that a program turns a little in each step is simply followed.
    if (change < 0.95 && !prefersStillness()) this.#age = 0;
    this.#from = shown + TURN * Math.round((angle - shown) / TURN);
    this.#to = angle;
  }
}
