// Hands the run's record to a <korokoro-graph>. A click on it goes to that moment.
import { html } from "../dom.js";
import { boundsOf } from "../editor/outlines.js";
import { t } from "../i18n.js";
import { brief } from "../numbers.js";
import { hasFallenOut } from "../record/quantities.js";
import { frameOf } from "../scene.js";

/** @typedef {import("../record/readings.js").Row} Row */
/** @typedef {(row: Row) => number | undefined} Reader */
/** @typedef {{label: string, color: string, read: Reader, readLast?: Reader}} Series `readLast` is for the last run's rows. */

/** The most seconds on show at once. */
const WINDOW = 10;

/**
 * The rows around the present, and the times at the two ends of the axis.
 * @param {import("../run.js").Run} run
 */
export function graphWindow(run) {
  const { timeline, readings, world } = run;
  const steps = Math.round(WINDOW / world.timeStep);
  const last = Math.min(timeline.end, Math.max(timeline.position + (steps >> 1), steps));
  const rows = readings.between(Math.max(last - steps, run.start), last);
  const from = rows[0]?.time ?? 0;
  const elapsed = Math.max(rows.at(-1)?.time ?? 0, run.last?.duration ?? 0) - from;
  const to = from + ([2, 5].find((span) => elapsed <= span) ?? WINDOW);
  const lastRows = run.last?.rows.filter(({ time }) => time >= from && time <= to) ?? [];
  return { rows, lastRows, from, to, run, now: run.now, countInView: viewTest(run) };
}

/**
 * A way to count the rows up to where any of some bodies has fallen out of view for good. The view
 * is the scene's own, or more if the user has zoomed out.
 * @param {import("../run.js").Run} run
 * @returns {(rows: Row[], places: number[]) => number} The places are in each row's `motions`.
 */
function viewTest({ scene, view }) {
  const boxes = [frameOf(scene), view.camera].map(({ x, y, width, height }) => {
    return { shape: "rect", x: x + width / 2, y: y + height / 2, angle: 0, width, height };
  });
  const box = boundsOf(boxes);
  return (rows, places) => {
    const inView = (/** @type {Row} */ { motions, gravity }) =>
      !places.some((place) => hasFallenOut(motions[place], gravity, box));
    // If it was never in view, there is nothing else to show.
    return rows.findLastIndex(inView) + 1 || rows.length;
  };
}

/**
 * Which way y points, for a graph's note.
 * @param {import("../scene.js").Scene} scene
 */
export function yDirection(scene) {
  return t(frameOf(scene).yUp ? "yPointsUp" : "yPointsDown");
}

/**
 * The values of a curve, less the brief spikes of impacts, which would flatten all the rest.
 * @param {number[]} values
 */
function withoutSpikes(values) {
  const sizes = values
    .map(Math.abs)
    .filter(Boolean)
    .sort((a, b) => a - b);
  const usual = sizes[Math.floor(0.9 * (sizes.length - 1))];
  return usual > 0 ? values.filter((value) => Math.abs(value) <= 3 * usual) : values;
}

/**
 * @param {import("../app.js").App} app
 * @param {string} title
 * @param {string} unit
 * @param {Series[]} series
 * @param {{note?: string, spiky?: boolean, about?: import("../engine.js").Body[], reuse?: import("../engine.js").KorokoroGraphElement}} options
 *   A line above the plot, whether spikes may run off it, the bodies whose fall out of view may, and
 *   the element of the graph that this one replaces, which keeps its span.
 */
export function graph(app, title, unit, series, options = {}) {
  const { note = "", spiky = false, about = [] } = options;
  const pick = (/** @type {CustomEvent} */ { detail }) => app.run.seekTime(detail.x);
  const element = options.reuse ?? html("korokoro-graph", { pick });

  /** @param {ReturnType<typeof graphWindow>} window */
  function update({ rows, lastRows, from, to, run, now, countInView }) {
    const curves = series.map(({ label, color, read }) => {
      const value = now && read(now);
      const values = rows.map((row) => read(row) ?? Number.NaN);
      const reading = value === undefined ? "–" : brief(value);
      return { label, unit, color: `var(--korokoro-${color})`, values, reading };
    });
    const lastTimes = lastRows.map(({ time }) => time);
    const past = series.flatMap(({ readLast }) => {
      if (!readLast || lastRows.length === 0) return [];
      const values = lastRows.map((row) => readLast(row) ?? Number.NaN);
      return { style: /** @type {const} */ ("past"), x: lastTimes, values };
    });
    const fitted = countInView(
      rows,
      about.map((body) => run.readings.track(body)),
    );
    const lastFitted = countInView(
      lastRows,
      about.flatMap((body) => run.last?.find(run, body)?.place ?? []),
    );
    const finite = [
      ...curves.flatMap(({ values }) => values.slice(0, fitted)),
      ...past.flatMap(({ values }) => values.slice(0, lastFitted)),
    ].filter(Number.isFinite);
    element.data = {
      label: title,
      note,
      x: { label: "t", unit: "s", values: rows.map(({ time }) => time) },
      y: [...curves, ...past],
      xMin: from,
      xMax: to,
      fit: spiky ? withoutSpikes(finite) : finite,
      cursor: now?.time ?? from,
      shade: rows[fitted] && { from: rows[fitted].time, label: t("outOfView") },
    };
  }
  if (series.length > 2) element.classList.add("crowded");
  return { element, update };
}

/** @typedef {ReturnType<typeof graphMaker>} GraphMaker */

/**
 * Makes graphs as `graph` does, each in the element that the last of its title had.
 * @param {import("../app.js").App} app
 */
export function graphMaker(app) {
  /** @type {Map<string, import("../engine.js").KorokoroGraphElement>} */
  const elements = new Map();
  /** @type {(title: string, unit: string, series: Series[], options: Parameters<typeof graph>[4]) => ReturnType<typeof graph>} */
  return (title, unit, series, options) => {
    const made = graph(app, title, unit, series, { ...options, reuse: elements.get(title) });
    elements.set(title, made.element);
    return made;
  };
}
