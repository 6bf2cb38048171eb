// The one scale of the free-body diagram. It is chosen from the first forces that it is shown, and
// then holds still, so that a change in an arrow's length is a change in the force.

/** The longest arrow, in units. A greater force is drawn this long, with a break in its shaft. */
export const LONGEST = 2.5;
/** Seconds for which some arrow must stay too long before the scale changes. An impact is briefer. */
const RESCALE_DELAY = 0.3;
/** If the greatest weight changes by this factor, a new scale is chosen. */
const WEIGHT_CHANGE = 4;
/**
 * A peak counts for at most this many times a steady force, so that a rope's jerk does not set the
 * scale.
 */
const MOST_PEAK_RATIO = 3;

export class ForceScale {
  /** The force whose arrow is one unit long, or 0 until there has been a force. */
  unit = 0;
  /** The greatest weight when the scale was chosen. */
  #weight = 0;
  /** Since when an arrow has been too long, and its least and greatest force since. */
  #excess = { since: Number.POSITIVE_INFINITY, least: 0, most: 0 };

  /**
   * Takes the scale of another view of the same run, unless there is one already.
   * @param {number} [unit]
   */
  adopt(unit = 0) {
    this.unit ||= unit;
  }

  /**
   * @param {import("./free-body.js").Reading[]} readings
   * @param {number} time The world's.
   */
  update(readings, time) {
    let [weight, lasting] = [0, 0];
    for (const { kind, fx, fy, couple } of readings) {
      const size = Math.max(Math.hypot(fx, fy), Math.abs(couple));
      if (kind === "weight") weight = Math.max(weight, size);
      if (kind !== "impact") lasting = Math.max(lasting, size);
    }
    this.#weight ||= weight;
    const change = weight ? weight / this.#weight : 1;
    if (!this.unit || change > WEIGHT_CHANGE || change < 1 / WEIGHT_CHANGE) {
      this.unit = weight
        ? Math.max(weight, Math.min(lasting / 2, MOST_PEAK_RATIO * weight))
        : lasting;
      this.#weight = weight;
    }
    const excess = this.#excess;
    if (lasting <= LONGEST * this.unit) excess.since = Number.POSITIVE_INFINITY;
    else if (time < excess.since) this.#excess = { since: time, least: lasting, most: lasting };
    else {
      excess.least = Math.min(excess.least, lasting);
      excess.most = Math.max(excess.most, lasting);
      if (time - excess.since < RESCALE_DELAY) return;
      this.unit = Math.min(excess.most, MOST_PEAK_RATIO * excess.least) / (0.8 * LONGEST);
      excess.since = Number.POSITIVE_INFINITY;
    }
  }
}
