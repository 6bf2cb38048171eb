// What a line graph has read in one run: a row for each step. It rewinds with the world.

/** More rows than this are thinned or dropped. It is over five minutes at 60 steps a second. */
const MOST_ROWS = 20_000;

export class Recording {
  /** @type {number[]} */
  times = [];
  /** One for each formula. @type {number[][]} */
  columns;
  /** The rows up to the present. Later ones are kept after a rewind, in case it is undone. */
  length = 0;
  /** The least time between rows, once a long run has been thinned. */
  #gap = 0;

  /** @param {string[]} formulas */
  constructor(formulas) {
    this.formulas = formulas;
    this.columns = formulas.map(() => []);
  }

  get duration() {
    return this.length > 0 ? this.times[this.length - 1] - this.times[0] : 0;
  }

  /**
   * The number of rows from before a time.
   * @param {number} time
   */
  countBefore(time) {
    let [low, high] = [0, this.times.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.times[middle] < time) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /**
   * Makes a row the present one. If it is not what was recorded for that time, a new future starts.
   * @param {number} time
   * @param {number[]} row
   * @param {boolean} keepsStart Whether a long run loses detail, and not its beginning.
   */
  write(time, row, keepsStart) {
    const { times, columns } = this;
    const at = this.countBefore(time);
    this.length = at;
    if (time - times[at - 1] < this.#gap) return;
    this.length += 1;
    if (times[at] === time && row.every((value, index) => Object.is(value, columns[index][at])))
      return;
    times.splice(at, times.length, time);
    for (const [index, column] of columns.entries()) column.splice(at, column.length, row[index]);
    if (times.length > MOST_ROWS) this.#shorten(keepsStart);
  }

  /**
   * First to go are the rows that draw nothing new, as after an experiment has ended.
   * @param {boolean} keepsStart
   */
  #shorten(keepsStart) {
    const [across, ...others] = this.columns;
    const isBlank = (/** @type {number} */ at) =>
      Number.isNaN(across[at]) || others.every((column) => Number.isNaN(column[at]));
    const repeats = (/** @type {number} */ at) =>
      (isBlank(at) && isBlank(at - 1)) || this.columns.every((it) => Object.is(it[at], it[at - 1]));
    this.#keep((_, at) => at === 0 || at === MOST_ROWS || !repeats(at));
    if (this.length < 0.75 * MOST_ROWS) return;
    const half = this.length / 2;
    this.#keep((_, at) => (keepsStart ? at % 2 === 0 : at >= half));
    if (keepsStart) this.#gap = (0.99 * this.duration) / this.length;
  }

  /** @param {(value: number, row: number) => boolean} stays */
  #keep(stays) {
    this.times = this.times.filter(stays);
    this.columns = this.columns.map((column) => column.filter(stays));
    this.length = this.times.length;
  }
}
