/** @param {number[]} values Their mean is 0 if there are none. */
export function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(values.length, 1);
}

/** @param {number[]} values Their largest is 0 if there are none, and NaN if one is. */
export function largest(values) {
  return values.reduce((most, value) => Math.max(most, value), 0);
}

/**
 * Interpolates between the two nearest ranks.
 * @param {number[]} values
 * @param {number} share From 0, the least, to 1, the greatest.
 */
export function quantile(values, share) {
  const sorted = Float64Array.from(values).sort();
  const rank = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(rank)], sorted[Math.ceil(rank)]];
  return below + (above - below) * (rank % 1);
}

/** @param {number[]} values */
export function median(values) {
  return quantile(values, 0.5);
}
