// Keeps a diagram legible: arrows that would hide each other go side by side, and each label goes
// where there is room. Lengths are in CSS pixels.

/** @typedef {import("./projection.js").Box} Box */

/**
 * @typedef {object} Shaft
 * @property {number} x Of its tail.
 * @property {number} y
 * @property {number} alongX Its direction, as a unit vector.
 * @property {number} alongY
 * @property {number} length
 */

/** Between arrows that lie side by side. */
const LANE = 8;
/** Between a label and its arrow. */
const GAP = 7;
/** Between an arrow and the edge of the frame. */
const MARGIN = 5;
/**
 * Where a label may go, best first: a share of the way along the arrow, and the way from there as
 * [forward, to the side].
 */
const SLOTS = [
  [1, 1, 0],
  [0.85, 0, 1],
  [0.85, 0, -1],
  [1, 0.7, 0.7],
  [1, 0.7, -0.7],
  [0.55, 0, 1],
  [0.55, 0, -1],
  [0.2, 0, 1],
  [0.2, 0, -1],
  [0, -1, 0],
  [0, -0.7, 0.7],
  [0, -0.7, -0.7],
];
/** The first three slots, which lie by the arrow's head. */
export const BY_HEAD = { ahead: 0, right: 1, left: 2 };

/**
 * Slides an arrow back along its own line until it is in the frame, and returns how far it slid.
 * The weight of a body on the bottom edge needs this.
 * @param {Shaft} shaft
 * @param {Box} frame
 */
export function bringInside(shaft, frame) {
  const { x, y, alongX, alongY, length } = shaft;
  /** @type {(at: number, low: number, size: number) => number} */
  const beyond = (at, low, size) => at - Math.min(Math.max(at, low + MARGIN), low + size - MARGIN);
  const [outX, outY] = [beyond(x, frame.x, frame.width), beyond(y, frame.y, frame.height)];
  if (Math.hypot(outX, outY) > 2 * MARGIN) return 0;
  /** @type {(at: number, along: number, low: number, size: number) => number} */
  const excess = (at, along, low, size) =>
    Math.abs(along) < 0.2 ? 0 : beyond(at + along * length, low, size) / along;
  const back = Math.max(
    excess(x - outX, alongX, frame.x, frame.width),
    excess(y - outY, alongY, frame.y, frame.height),
  );
  shaft.x -= outX + alongX * back;
  shaft.y -= outY + alongY * back;
  return back;
}

/**
 * Moves an arrow sideways to the nearest lane in which it runs along none of the others.
 * @param {Shaft} shaft
 * @param {Shaft[]} others
 */
export function sidestep(shaft, others) {
  const { x, y, alongX, alongY, length } = shaft;
  const offsets = [];
  for (const other of others) {
    const cosine = alongX * other.alongX + alongY * other.alongY;
    if (Math.abs(cosine) < 0.985) continue;
    // The other's ends, measured along this one.
    const tail = (other.x - x) * alongX + (other.y - y) * alongY;
    const tip = tail + cosine * other.length;
    const [from, to] = [Math.max(0, Math.min(tail, tip)), Math.min(length, Math.max(tail, tip))];
    if (to - from < 2) continue;
    const reach = ((from + to) / 2 - tail) / cosine;
    const [besideX, besideY] = [other.x + other.alongX * reach, other.y + other.alongY * reach];
    offsets.push((besideY - y) * alongX - (besideX - x) * alongY);
  }
  for (const lane of [0, 1, -1, 2, -2, 3, -3]) {
    if (offsets.some((offset) => Math.abs(offset - lane * LANE) < 0.7 * LANE)) continue;
    shaft.x -= alongY * lane * LANE;
    shaft.y += alongX * lane * LANE;
    return;
  }
}

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/**
 * Whether an arrow passes through a box, by the separating axis test.
 * @param {Shaft} shaft
 * @param {Box} box
 */
function crosses({ x, y, alongX, alongY, length }, box) {
  const [halfX, halfY] = [box.width / 2 + 4, box.height / 2 + 3];
  const [spanX, spanY] = [(alongX * length) / 2, (alongY * length) / 2];
  const toX = box.x + box.width / 2 - x - spanX;
  const toY = box.y + box.height / 2 - y - spanY;
  return (
    Math.abs(toX) < halfX + Math.abs(spanX) &&
    Math.abs(toY) < halfY + Math.abs(spanY) &&
    Math.abs(toX * alongY - toY * alongX) < halfX * Math.abs(alongY) + halfY * Math.abs(alongX)
  );
}

/**
 * Finds room for an arrow's label: clear of everything if it can, and otherwise of other labels.
 * @param {Shaft} shaft
 * @param {{width: number, height: number}} size
 * @param {{frame: Box, shafts: Shaft[], labels: Box[]}} page
 * @param {number} last The slot that it had in the last drawing, which it keeps while it can.
 * @returns {Box & {slot: number} | undefined}
 */
export function placeLabel(shaft, { width, height }, { frame, shafts, labels }, last) {
  const { alongX, alongY, length } = shaft;
  let crossed;
  for (const slot of [last, ...SLOTS.keys()]) {
    const [share, forward, side] = SLOTS[slot];
    const [awayX, awayY] = [forward * alongX - side * alongY, forward * alongY + side * alongX];
    const reach = GAP + (Math.abs(awayX) * width + Math.abs(awayY) * height) / 2;
    const x = shaft.x + alongX * length * share + awayX * reach - width / 2;
    const y = shaft.y + alongY * length * share + awayY * reach - height / 2;
    // It may be nudged in from an edge, by half of its height.
    const left = Math.max(frame.x, Math.min(x, frame.x + frame.width - width));
    const top = Math.max(frame.y, Math.min(y, frame.y + frame.height - height));
    const box = { x: left, y: top, width, height, slot };
    if (Math.hypot(left - x, top - y) > height / 2) continue;
    if (labels.some((label) => overlap(label, box))) continue;
    if (!shafts.some((other) => other !== shaft && crosses(other, box))) return box;
    crossed ??= box;
  }
  return crossed;
}
