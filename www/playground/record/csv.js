// The CSV: a run's readings as a table, written so that a spreadsheet finds no formula in it.
import { tidy } from "../numbers.js";
import { frameOf } from "../scene.js";
import { histogramColumns, runColumns } from "./columns.js";

/** @typedef {import("./readings.js").Row} Row */

/**
 * @param {import("../run.js").Run} run
 * @param {import("../engine.js").Body | undefined} watched Its columns come first.
 * @param {import("../engine.js").GraphData[]} histograms As they are drawn now.
 */
export function toCsv(run, watched, histograms) {
  run.refresh();
  const rows = run.readings.between(0, run.timeline.end);
  /** @type {import("./columns.js").Filled[]} */
  const steps = runColumns(run, watched).map(([heading, read]) => [heading, rows.map(read)]);
  const columns = [...steps, ...histograms.flatMap(histogramColumns)];
  const length = Math.max(...columns.map(([, values]) => values.length));
  const lines = Array.from({ length }, (_, line) => {
    const note = line === 0 ? textCell(noteOn(run, rows[0])) : "";
    return `${columns.map(([, values]) => numberCell(values[line])).join()},${note}`;
  });
  // The byte order mark tells Excel that names and units are in UTF-8.
  const headings = `\uFEFF${columns.map(([heading]) => textCell(heading)).join()},note`;
  return `${[headings, ...lines].join("\r\n")}\r\n`;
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
  return value !== undefined && Number.isFinite(value) ? tidy(value, 9) : "";
}
