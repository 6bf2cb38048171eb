import { labelText } from "../instruments.js";
import { tidy } from "../numbers.js";
import { frameOf, unitsOf } from "../scene.js";
import { quantitiesOf } from "./quantities.js";

/** @typedef {import("./readings.js").Row} Row */
/** @typedef {[heading: string, read: (row: Row) => number | undefined]} Column */

const ENERGIES = /** @type {const} */ (["kinetic", "rotational", "potential", "spring", "total"]);

/**
 * A run's readings as a table: time, the scene's own parameters and values, each tracked body's
 * motion, the world's totals, and a note.
 *
 * Every heading starts with a word of ours, as in `x [ball] (m)`, so that a spreadsheet can never
 * take a name, a label or a unit for a formula.
 * @param {import("../run.js").Run} run
 * @param {import("../engine.js").Body | undefined} watched Its columns come first.
 */
export function toCsv(run, watched) {
  run.refresh();
  const { scene, readings, timeline, models, followers } = run;
  const ofModel = (/** @type {string} */ model) => (models.length > 1 ? ` [${model}]` : "");
  const own = ofModel(models[0]);
  const { length, speed, acceleration, energy, momentum, angularMomentum } = unitsOf(scene);
  /** @type {[import("./quantities.js").Quantity, string][]} */
  const quantities = [
    ["x", length],
    ["y", length],
    ["vx", speed],
    ["vy", speed],
    ["angle", "rad"],
    ["spin", "rad/s"],
    ["height", length],
    ["ax", acceleration],
    ["ay", acceleration],
  ];
  /** @type {Column[]} */
  const columns = [["time (s)", (row) => row.time], ...sceneColumns(run)];
  for (const body of new Set(watched ? [watched, ...readings.tracked] : readings.tracked)) {
    const name = nameInTable(body, run);
    const read = quantitiesOf(run, body);
    for (const [field, unit] of quantities)
      columns.push([`${field} [${name}]${own} (${unit})`, read[field]]);
  }
  for (const [place, model] of models.entries()) {
    /** @param {Row} row */
    const read = (row) => (place === 0 ? row.energy : followers[place - 1].energyAt(row));
    for (const kind of ENERGIES) {
      columns.push([`${kind} energy${ofModel(model)} (${energy})`, (row) => read(row)?.[kind]]);
    }
  }
  columns.push(
    [`momentum x${own} (${momentum})`, (row) => row.momentum.x],
    [`momentum y${own} (${momentum})`, (row) => row.momentum.y],
    [`angular momentum${own} (${angularMomentum})`, (row) => row.momentum.angular],
  );

  const rows = readings.between(0, timeline.end);
  const note = noteOn(run, rows[0]);
  const lines = rows
    .map((row) => columns.map(([, read]) => numberCell(read(row))).join())
    .map((line, index) => `${line},${index === 0 ? textCell(note) : ""}`);
  // The byte order mark tells Excel that names and units are in UTF-8.
  const headings = `\uFEFF${columns.map(([heading]) => textCell(heading)).join()},note`;
  return `${[headings, ...lines].join("\r\n")}\r\n`;
}

/**
 * @param {import("../run.js").Run} run
 * @returns {Column[]}
 */
function sceneColumns({ scene, readings }) {
  /** @type {(word: string, name: string, unit?: string) => string} */
  const heading = (word, name, unit) => `${word} [${name}]${unit ? ` (${unit})` : ""}`;
  /** @type {Column[]} */
  const parameters = Object.entries(scene.parameters ?? {}).map(([name, { unit }]) => [
    heading("parameter", name, unit),
    (row) => row.parameters[name],
  ]);
  /** @type {Column[]} */
  const values = readings.series.map(({ of, label, unit }, index) => [
    heading("value", labelText(label) ?? of.replace(/^\s*=/, ""), unit),
    (row) => row.values[index],
  ]);
  return [...parameters, ...values];
}

/**
 * A body's name, or else its label, with its place in the scene if that does not tell it apart.
 * @param {import("../engine.js").Body} body
 * @param {import("../run.js").Run} run
 */
function nameInTable(body, { readings, bodies }) {
  const { name, label } = body;
  if (name !== undefined) return name;
  const place = `#${bodies.indexOf(body)}`;
  if (!label) return place;
  const shared = readings.tracked.some((it) => it !== body && (it.name ?? it.label) === label);
  return shared ? `${label} ${place}` : label;
}

/**
 * What a reader must know, and cannot tell from the headings.
 * @param {import("../run.js").Run} run
 * @param {Row} first
 */
function noteOn({ scene, models, joined }, first) {
  const compared = models.length > 1;
  const sentences = [
    `y points ${frameOf(scene).yUp ? "up" : "down"}.`,
    first.step > 0 && `The first ${tidy(first.time)} s of the run are no longer kept.`,
    compared && `The bodies and the momentum are the ${models[0]} model's alone.`,
    compared &&
      joined.step > 0 &&
      `The other models start from its state at ${tidy(joined.time)} s.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {string} given */
function textCell(given) {
  // A spreadsheet that parts cells at semicolons or tabs does so even inside these quotes.
  const text = given.replace(/([;\t\r\n][\s"]*)([=+\-@＝＋－＠])/g, "$1'$2");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** @param {number | undefined} value */
function numberCell(value) {
  return value === undefined ? "" : tidy(value, 9);
}
