// A live graph of readings against time. A click on it goes to that moment.
import { html, svg } from "../dom.js";
import { boundsOf } from "../editor/outlines.js";
import { t } from "../i18n.js";
import { brief, roundStep, tidy } from "../numbers.js";
import { hasFallenOut } from "../record/quantities.js";
import { frameOf } from "../scene.js";

/** @typedef {import("../record/readings.js").Row} Row */
/** @typedef {{label: string, color: string, read: (row: Row) => number | undefined}} Series */

const [WIDTH, HEIGHT] = [320, 146];
const PLOT = { left: 46, right: WIDTH - 10, top: 18, bottom: HEIGHT - 20 };
/** The most seconds on show at once. */
const WINDOW = 10;

/**
 * Round values that enclose a range, for an axis.
 * @param {number} low
 * @param {number} high
 */
function ticksAround(low, high) {
  // A steady reading must look steady, and not have its rounding noise blown up to fill the plot.
  const least = Math.max(Math.abs(low), Math.abs(high)) * 0.05;
  const margin = Math.max(0, (least < 1e-9 ? 2 : least) - (high - low)) / 2;
  const step = roundStep((high - low + 2 * margin) / 4);
  const first = Math.floor((low - margin) / step + 1e-3);
  const count = Math.ceil((high + margin) / step - 1e-3) - first + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

/**
 * The rows around the present, the times at the two ends of the axis, and a way to go to a time.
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
  const seek = (/** @type {number} */ time) =>
    run.seek((rows[0]?.step ?? 0) + Math.round((time - from) / world.timeStep));
  return { rows, from, to, seek, now: run.now, countInView: viewTest(run, rows) };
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
  const axes = svg("g", { class: "axes" });
  const cursor = svg("line", { class: "cursor", y1: PLOT.top, y2: PLOT.bottom });
  const curves = series.map(({ color }) => svg("path", { class: `curve ${color}` }));
  const values = series.map(() => html("b"));
  const legend = series.map(({ label, color }, index) =>
    html("span", { class: `key ${color}` }, label, values[index]),
  );
  const plot = {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": `${title} (${unit}) ${note}`.trim(),
  };
  const remark = svg("text", { class: "remark", x: PLOT.left, y: 11 }, note);
  // An inner picture clips what runs off the plot.
  const [y, height] = [PLOT.top - 2, PLOT.bottom - PLOT.top + 4];
  const band = { y, width: WIDTH, height, viewBox: `0 ${y} ${WIDTH} ${height}` };
  const picture = svg("svg", plot, axes, remark, cursor, svg("svg", band, ...curves));
  const element = html(
    "figure",
    { class: series.length > 2 ? "graph crowded" : "graph" },
    html("figcaption", {}, html("strong", {}, title, html("small", {}, ` (${unit})`)), ...legend),
    picture,
  );

  /** @param {ReturnType<typeof graphWindow>} window */
  function update({ rows, from, to, seek, now, countInView }) {
    picture.onclick = ({ clientX }) => {
      const { left, width } = picture.getBoundingClientRect();
      const share = (((clientX - left) / width) * WIDTH - PLOT.left) / (PLOT.right - PLOT.left);
      seek(from + share * (to - from));
    };
    const columns = series.map(({ read }) => rows.map((row) => read(row) ?? Number.NaN));
    // If it was never in view, there is nothing else to show.
    const fitted = countInView(about) || rows.length;
    const finite = columns.flatMap((column) => column.slice(0, fitted)).filter(Number.isFinite);
    const known = spiky ? withoutSpikes(finite) : finite;
    const low = known.reduce((a, b) => Math.min(a, b), known[0] ?? 0);
    const high = known.reduce((a, b) => Math.max(a, b), known[0] ?? 0);
    const ticks = ticksAround(low, high);
    const x = scale(from, to, PLOT.left, PLOT.right);
    const y = scale(ticks[0], ticks[ticks.length - 1], PLOT.bottom, PLOT.top);

    axes.replaceChildren(...valueAxis(ticks, y), ...timeAxis(from, to, x));
    if (fitted < rows.length) axes.append(...outOfView(x(rows[fitted].time)));
    for (const name of ["x1", "x2"]) cursor.setAttribute(name, String(x(now?.time ?? from)));
    for (const [index, column] of columns.entries()) {
      const pieces = column.map((value, at) => {
        const joined = Number.isFinite(column[at - 1]);
        return Number.isFinite(value) ? `${joined ? "L" : "M"}${x(rows[at].time)} ${y(value)}` : "";
      });
      curves[index].setAttribute("d", pieces.join(""));
      const value = now && series[index].read(now);
      values[index].textContent = value === undefined ? "–" : brief(value);
    }
  }
  return { element, update };
}

/**
 * Shades the time for which the curves may run off the plot.
 * @param {number} x Where it begins.
 */
function outOfView(x) {
  const [width, height] = [PLOT.right - x, PLOT.bottom - PLOT.top];
  const label = { x: PLOT.right - 4, y: PLOT.top + 12, "text-anchor": "end" };
  return [svg("rect", { x, y: PLOT.top, width, height }), svg("text", label, t("outOfView"))];
}

/**
 * @param {number} low
 * @param {number} high
 * @param {number} start Where `low` is drawn.
 * @param {number} end Where `high` is drawn.
 * @returns {(value: number) => number}
 */
function scale(low, high, start, end) {
  return (value) => Math.round(10 * (start + ((value - low) / (high - low)) * (end - start))) / 10;
}

/**
 * @param {number[]} ticks
 * @param {(value: number) => number} y
 */
function valueAxis(ticks, y) {
  return ticks.flatMap((value) => [
    svg("path", { d: `M${PLOT.left} ${y(value)}H${PLOT.right}`, class: value === 0 && "zero" }),
    svg("text", { x: PLOT.left - 6, y: y(value) + 3.5, "text-anchor": "end" }, brief(value)),
  ]);
}

/**
 * @param {number} from
 * @param {number} to
 * @param {(time: number) => number} x
 */
function timeAxis(from, to, x) {
  const step = roundStep((to - from) / 5);
  const label = { y: HEIGHT - 4, "text-anchor": "middle" };
  const marks = [svg("text", { ...label, x: WIDTH, "text-anchor": "end" }, "t (s)")];
  for (let time = Math.ceil(from / step) * step; x(time) < PLOT.right - 26; time += step) {
    marks.push(svg("text", { ...label, x: x(time) }, String(tidy(time))));
  }
  return marks;
}
