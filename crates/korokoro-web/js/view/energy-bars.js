// Bars for each kind of energy, on one scale, so that the reader sees one become another.

import { dialSize } from "./gravity-arrow.js";
import { say } from "./strings.js";

const BARS = /** @type {const} */ ([
  ["kinetic", "orange"],
  ["rotational", "purple"],
  ["potential", "blue"],
  ["spring", "green"],
  ["lost", "red"],
  ["total", "muted"],
]);

/**
 * What the bars know of the past. It is never changed, so it can be kept and put back.
 * @typedef {object} EnergyPast
 * @property {number} time When it was last added to.
 * @property {string} setting The gravity and the number of bodies that it holds for.
 * @property {number} peak The highest total so far, from which the loss is counted.
 * @property {number} scale The energy that fills a bar.
 * @property {(typeof BARS)[number][]} bars Each appears once it has had something to show.
 */

export class EnergyBars {
  /** @type {EnergyPast | undefined} */
  past;

  /**
   * Adds the present to the past, and gives each bar's value.
   * @param {import("../world.js").World} world
   */
  measure(world) {
    const { time, gravity, bodies } = world;
    // Start afresh when gravity or the number of bodies changes, since the new total is not a gain
    // or a loss, and when the world is rewound, since the peak may not have happened yet.
    const setting = `${gravity.x} ${gravity.y} ${bodies.length}`;
    const past = this.past?.setting === setting && this.past.time <= time ? this.past : undefined;
    const energy = world.energy();
    const peak = Math.max(past?.peak ?? energy.total, energy.total);
    const values = { ...energy, lost: peak - energy.total };
    const scale = Math.max(past?.scale ?? 0, ...Object.values(values).map(Math.abs));
    const shown =
      this.past?.bars ?? BARS.filter(([name]) => name === "kinetic" || name === "total");
    const bars = BARS.filter(
      (bar) => shown.includes(bar) || Math.abs(values[bar[0]]) > scale / 200,
    );
    this.past = { time, setting, peak, scale, bars };
    return { values, scale, bars };
  }

  /**
   * @param {import("./painter.js").Painter} painter
   * @param {import("../world.js").World} world
   * @param {boolean} besideDial
   */
  draw(painter, world, besideDial) {
    const { values, scale, bars } = this.measure(world);
    const { context, theme, projection } = painter;
    const { frame } = projection;
    const labels = bars.map(([name]) => say(context.canvas, name));
    const { radius, margin } = dialSize(frame);
    const size = frame.width < 420 ? 10 : 12;
    const [pitch, words, length] = [
      size * 1.4,
      size * (labels[0].length > 2 ? 6.4 : 3.4),
      Math.min(110, frame.width / 6),
    ];
    const width = words + length + size;
    const left = frame.x + frame.width - margin - width - (besideDial ? 2 * radius + margin : 0);
    const top = frame.y + margin;
    painter.panel(left, top, width, bars.length * pitch + size, 8);
    bars.forEach(([name, color], row) => {
      const y = top + size / 2 + (row + 0.5) * pitch;
      /**
       * @param {number} share
       * @param {number} opacity
       */
      const bar = (share, opacity) =>
        painter.styled({ color: theme.colors[color], opacity }, () => {
          context.roundRect(left + words, y - size / 3, length * share, size / 1.5, 2);
          context.fill();
        });
      bar(1, 0.15);
      // Potential energy below the view is negative, and is drawn paler.
      bar(Math.abs(values[name]) / (scale || 1), values[name] < 0 ? 0.4 : 1);
      painter.styled({}, () => {
        context.font = `${size}px system-ui, sans-serif`;
        context.textAlign = "left";
        context.fillText(labels[row], left + size * 0.7, y);
      });
    });
  }
}
