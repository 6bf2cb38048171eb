// Which of a lab's formulas predicts which.

/** @typedef {{of: string, label?: string | {en: string}, unit?: string, theory?: boolean}} Series */
/** @typedef {{measured: Series, theory: Series}} Pair */

/**
 * One series or a list of them, each in its long form.
 * @param {string | Series | (string | Series)[]} [given]
 * @returns {Series[]}
 */
export function seriesOf(given = []) {
  return [given].flat().map((one) => (typeof one === "string" ? { of: one } : one));
}

/** @param {Series} series */
export function nameOf({ label, of }) {
  return typeof label === "object" ? label.en : (label ?? of);
}

/**
 * A theory predicts the measured series just before it. Any other, such as a second theory in a row
 * or one that comes first, is an approximation, an envelope or a limit, and is not compared.
 * @param {Series[]} list
 * @returns {Pair[]}
 */
export function pairsOf(list) {
  return list
    .slice(1)
    .map((theory, before) => ({ measured: list[before], theory }))
    .filter(({ measured, theory }) => theory.theory && !measured.theory);
}
