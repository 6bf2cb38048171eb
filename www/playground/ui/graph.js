// Hands the run's record to a <korokoro-graph>. A click on it goes to that moment.
import { html } from "../dom.js";
import { boundsOf } from "../editor/outlines.js";
import { t } from "../i18n.js";
import { brief } from "../numbers.js";
import { hasFallenOut } from "../record/quantities.js";
import { frameOf } from "../scene.js";

/** @typedef {import("../record/readings.js").Row} Row */
/** @typedef {{label: string, color: string, read: (row: Row) => number | undefined}} Series */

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
  const elapsed = (rows.at(-1)?.time ?? 0) - from;
  const to = from + ([2, 5].find((span) => elapsed <= span) ?? WINDOW);
  return { rows, from, to, run, now: run.now, countInView: viewTest(run, rows) };
}

/**
 * A way to count the rows up to where any of some bodies has fallen out of view for good. The view
 * is the scene's own, or more if the user has zoomed out.
 * @param {import("../run.js").Run} run
 * @param {Row[]} rows
 * @returns {(bodies: import("../engine.js").Body[]) => number}
 */
function viewTest({ scene, view, readings }, rows) {
  const boxes = [frameOf(scene), view.camera].map(({ x, y, width, height }) => {
    return { shape: "rect", x: x + width / 2, y: y + height / 2, angle: 0, width, height };
  });
  const box = boundsOf(boxes);
  return (bodies) => {
    const places = bodies.map((body) => readings.track(body));
    const inView = (/** @type {Row} */ { motions, gravity }) =>
      !places.some((place) => hasFallenOut(motions[place], gravity, box));
    return rows.findLastIndex(inView) + 1;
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
 * @param {string} title
 * @param {string} unit
 * @param {Series[]} series
 * @param {{note?: string, spiky?: boolean, about?: import("../engine.js").Body[]}} options A line
 *   above the plot, whether spikes may run off it, and the bodies whose fall out of view may.
 */
export function graph(title, unit, series, { note = "", spiky = false, about = [] } = {}) {
  const element = html("korokoro-graph");
  /** @type {import("../run.js").Run | undefined} */
  let shown;
  element.addEventListener("pick", (event) =>
    shown?.seekTime(/** @type {CustomEvent} */ (event).detail.x),
  );

  /** @param {ReturnType<typeof graphWindow>} window */
  function update({ rows, from, to, run, now, countInView }) {
    shown = run;
    const curves = series.map(({ label, color, read }) => {
      const value = now && read(now);
      const values = rows.map((row) => read(row) ?? Number.NaN);
      const reading = value === undefined ? "–" : brief(value);
      return { label, unit, color: `var(--korokoro-${color})`, values, reading };
    });
    // If it was never in view, there is nothing else to show.
    const fitted = countInView(about) || rows.length;
    const finite = curves.flatMap(({ values }) => values.slice(0, fitted)).filter(Number.isFinite);
    element.data = {
      label: title,
      note,
      x: { label: "t", unit: "s", values: rows.map(({ time }) => time) },
      y: curves,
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
