// Numbers for people to read.

/** In radians. */
export const DEGREE = Math.PI / 180;

/**
 * The least of 1, 2, 5, 10, 20 … (or 0.5, 0.2 …) that is at least `size`.
 * @param {number} size
 */
export function roundStep(size) {
  const power = 10 ** Math.floor(Math.log10(size));
  return tidy(power * ([1, 2, 5].find((digit) => digit * power >= size * 0.999) ?? 10));
}

/**
 * Drops the noise that binary fractions leave in the last digits.
 * @param {number} value
 * @param {number} digits Seven is what the engine's 32-bit floats hold.
 */
export function tidy(value, digits = 7) {
  return Number(value.toPrecision(digits));
}

/**
 * The shortest decimal within `noise` of a value: 0.6 for 0.5999999, and 0 for −2.8e-9.
 * @param {number} value
 * @param {number} noise
 */
export function denoise(value, noise) {
  if (Math.abs(value) <= noise) return 0;
  for (let digits = 1; digits < 9; digits++) {
    if (Math.abs(tidy(value, digits) - value) <= noise) return tidy(value, digits);
  }
  return tidy(value, 9);
}

/**
 * @param {number} value
 * @param {number} step
 */
export function roundTo(value, step) {
  return tidy(Math.round(value / step) * step, 12);
}

/**
 * A reading, to four figures: 12.34, 0.001234, 1.234M.
 * @param {number} value
 */
export function brief(value) {
  const size = Math.abs(value);
  let text = String(tidy(value, 4));
  if (size < 1e-9) text = "0";
  else if (size < 1e-4 || size >= 1e12) text = value.toExponential(1);
  else if (size >= 1e9) text = `${tidy(value / 1e9, 4)}G`;
  else if (size >= 1e6) text = `${tidy(value / 1e6, 4)}M`;
  else if (size >= 1e4) text = `${tidy(value / 1e3, 4)}k`;
  return text.replace(/^-/, "−");
}

/**
 * Reads a typed number, from a Japanese keyboard too, or a fraction such as 1/60. NaN if it is not one.
 * @param {string} text
 */
export function parseNumber(text) {
  const plain = text.normalize("NFKC").replace(/[−ー]/g, "-").replace("。", ".");
  const parts = plain.split("/").map((part) => (part.trim() ? Number(part) : Number.NaN));
  return parts.length > 2 ? Number.NaN : parts[0] / (parts[1] ?? 1);
}
