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

export class EnergyBars {
  /** The highest total so far, from which the loss is counted. */
  #peak = Number.NEGATIVE_INFINITY;
  #scale = 0;
  /** A bar appears once it has had something to show. */
  #shown = new Set(["kinetic", "total"]);
  #setting = "";

  /** Starts counting afresh. */
  forget() {
    this.#peak = Number.NEGATIVE_INFINITY;
    this.#scale = 0;
  }

  /**
   * @param {import("./painter.js").Painter} painter
   * @param {import("../world.js").World} world
   * @param {boolean} besideDial
   */
  draw(painter, world, besideDial) {
    // Other gravity or other bodies make another total, which is no gain or loss.
    const setting = `${world.gravity.x} ${world.gravity.y} ${world.bodies.length}`;
    if (setting !== this.#setting) this.forget();
    this.#setting = setting;
    const energy = world.energy();
    this.#peak = Math.max(this.#peak, energy.total);
    const values = { ...energy, lost: this.#peak - energy.total };
    this.#scale = Math.max(this.#scale, ...Object.values(values).map(Math.abs));
    for (const [name] of BARS) {
      if (Math.abs(values[name]) > this.#scale / 200) this.#shown.add(name);
    }

    const { context, theme, projection } = painter;
    const { frame } = projection;
    const bars = BARS.filter(([name]) => this.#shown.has(name));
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
      bar(Math.abs(values[name]) / (this.#scale || 1), values[name] < 0 ? 0.4 : 1);
      painter.styled({}, () => {
        context.font = `${size}px system-ui, sans-serif`;
        context.textAlign = "left";
        context.fillText(labels[row], left + size * 0.7, y);
      });
    });
  }
}
