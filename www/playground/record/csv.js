import { tidy } from "../numbers.js";
import { unitsOf } from "../scene.js";

/** @typedef {import("./readings.js").Row} Row */
/** @typedef {[heading: string, read: (row: Row) => number | undefined]} Column */

const MOTIONS = /** @type {const} */ (["x", "y", "vx", "vy", "angle", "spin"]);
const ENERGIES = /** @type {const} */ (["kinetic", "rotational", "potential", "spring", "total"]);

/**
 * A run's readings as a table: time, each tracked body's motion, then the world's totals.
 *
 * Every heading starts with a word of ours, as in `x [ball] (m)`, so that a spreadsheet can never
 * take a body's name for a formula.
 * @param {import("../run.js").Run} run
 * @param {import("../engine.js").Body | undefined} watched Its columns come first.
 */
export function toCsv({ scene, readings, timeline, models, bodies }, watched) {
  const { length, speed, energy, momentum, angularMomentum } = unitsOf(scene);
  const units = { x: length, y: length, vx: speed, vy: speed, angle: "rad", spin: "rad/s" };
  /** @type {Column[]} */
  const columns = [["time (s)", (row) => row.time]];
  for (const body of new Set(watched ? [watched, ...readings.tracked] : readings.tracked)) {
    const name = body.name ?? `#${bodies.indexOf(body)}`;
    const place = readings.track(body);
    for (const field of MOTIONS) {
      columns.push([`${field} [${name}] (${units[field]})`, (row) => row.motions[place]?.[field]]);
    }
  }
  for (const [place, model] of models.entries()) {
    const of = models.length > 1 ? ` [${model}]` : "";
    for (const kind of ENERGIES) {
      columns.push([`${kind} energy${of} (${energy})`, (row) => row.energies[place][kind]]);
    }
  }
  columns.push(
    [`momentum x (${momentum})`, (row) => row.momentum.x],
    [`momentum y (${momentum})`, (row) => row.momentum.y],
    [`angular momentum (${angularMomentum})`, (row) => row.momentum.angular],
  );

  const lines = readings
    .between(0, timeline.end)
    .map((row) => columns.map(([, read]) => numberCell(read(row))).join());
  // The byte order mark tells Excel that names and units are in UTF-8.
  const headings = `\uFEFF${columns.map(([heading]) => textCell(heading)).join()}`;
  return `${[headings, ...lines].join("\r\n")}\r\n`;
}

/** @param {string} text */
function textCell(text) {
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** @param {number | undefined} value */
function numberCell(value) {
  return value === undefined ? "" : tidy(value, 9);
}
