// The Measure panel: overlays, energy bars, graphs and the CSV.
import { button, html, section, setPressed } from "../dom.js";
import { outline } from "../editor/overlay.js";
import { download } from "../exports.js";
import { t } from "../i18n.js";
import { nameOf, sceneWords } from "../names.js";
import { brief } from "../numbers.js";
import { toCsv } from "../record/csv.js";
import { unitsOf } from "../scene.js";
import { graph, graphWindow } from "./graph.js";
import { keepFresh } from "./live.js";

/** @typedef {import("../lab.js").Lab} Lab */

const OVERLAYS = /** @type {const} */ ([
  "velocity",
  "contacts",
  "trails",
  "energy",
  "grid",
  "gravity",
]);
const ENERGY_COLORS = /** @type {const} */ ([
  ["kinetic", "red"],
  ["rotational", "orange"],
  ["potential", "blue"],
  ["spring", "green"],
  ["total", "ink"],
]);
/** A menu lists this many bodies. Any other is picked on the stage. */
export const MOST_LISTED = 300;

/**
 * The body to graph: the selected one if it can move, or else the first that can.
 * @param {Lab} lab
 */
function watchedBody({ run, selection }) {
  const selected = run.bodies[selection.bodies[0]];
  return selected && !selected.fixed ? selected : run.readings.tracked.at(0);
}

/** @param {Lab} lab */
export function exportCsv(lab) {
  download(sceneWords(lab).title, "csv", toCsv(lab.run, watchedBody(lab)));
}

/**
 * @param {Lab} lab
 * @param {AbortSignal} signal
 */
export function measurePanel(lab, signal) {
  const graphs = html("div", { class: "stack" });
  let update = () => {};
  const rebuild = () => {
    const hadFocus = graphs.contains(document.activeElement);
    const body = bodySection(lab);
    const world = worldSection(lab);
    graphs.replaceChildren(body.element, world.element);
    if (hadFocus) graphs.querySelector("select")?.focus();
    update = () => {
      const window = graphWindow(lab.run);
      for (const part of [...body.parts, ...world.parts]) part.update(window);
    };
    update();
  };
  lab.watch(["selection"], rebuild, signal);
  keepFresh(lab, () => update(), signal);
  lab.watch(["run"], () => pickOnStage(lab, signal), signal);

  const csv = button("download", t("exportCsv"), () => exportCsv(lab), { class: "button primary" });
  const overlays = section(t("overlays"), overlayChips(lab, signal));
  overlays.classList.add("overlays");
  return [overlays, graphs, html("footer", {}, csv)];
}

/**
 * @param {Lab} lab
 * @param {AbortSignal} signal
 */
function pickOnStage(lab, signal) {
  const { view, bodies } = lab.run;
  const stopPicking = view.on("press", ({ body }) => {
    if (body && !body.fixed && bodies.includes(body))
      lab.select({ bodies: [bodies.indexOf(body)] });
  });
  const stopMarking = view.draw((pen) => {
    const body = watchedBody(lab);
    if (!body || body.removed) return;
    const { shape, radius, width, height, points } = body;
    const drawn = { shape, radius, width, height, points, ...view.pose(body) };
    outline(pen, drawn, { color: pen.colors.ink, width: 2.5 });
  });
  signal.addEventListener("abort", () => {
    if (view !== lab.run.view) return;
    stopPicking();
    stopMarking();
  });
}

/**
 * @param {Lab} lab
 * @param {AbortSignal} signal
 */
function overlayChips(lab, signal) {
  const chips = OVERLAYS.map((name) => {
    const click = () => {
      const others = lab.show.filter((other) => other !== name);
      lab.set({ show: lab.show.includes(name) ? others : [...others, name] });
    };
    const chip = html("button", { type: "button", class: "chip", click }, t(name));
    lab.watch(["state"], () => setPressed(chip, lab.show.includes(name)), signal);
    return chip;
  });
  return html("div", { class: "row" }, ...chips);
}

/** @param {Lab} lab */
function bodySection(lab) {
  const { run, scene } = lab;
  const watched = watchedBody(lab);
  if (!watched) {
    return {
      element: section(t("body"), html("p", { class: "note" }, t("nothingMoves"))),
      parts: [],
    };
  }
  const place = run.readings.track(watched);
  run.record();

  const menu = html("select", { "aria-label": t("bodyToGraph") });
  for (const [value, body] of run.bodies.entries()) {
    if (body !== watched && (menu.length >= MOST_LISTED || body.fixed)) continue;
    const name = nameOf(scene.bodies[value], value);
    menu.append(html("option", { value, selected: body === watched }, name));
  }
  menu.addEventListener("change", () => lab.select({ bodies: [Number(menu.value)] }));

  /** @type {(label: "x" | "y" | "vx" | "vy", index: number) => import("./graph.js").Series} */
  const series = (label, index) => ({
    label,
    color: index ? "blue" : "red",
    read: (row) => row.motions[place]?.[label],
  });
  const units = unitsOf(scene);
  const parts = [
    graph(t("position"), units.length, [series("x", 0), series("y", 1)]),
    graph(t("velocity"), units.speed, [series("vx", 0), series("vy", 1)]),
  ];
  return { element: section(t("body"), menu, ...parts.map((part) => part.element)), parts };
}

/** @param {Lab} lab */
function worldSection({ run, scene }) {
  const units = unitsOf(scene);
  const sprung = scene.joints.some((joint) => joint.type === "spring");
  /** @type {import("./graph.js").Series[]} */
  const energies = ENERGY_COLORS.filter(([kind]) => sprung || kind !== "spring").map(
    ([kind, color]) => ({ label: t(`${kind}Energy`), color, read: (row) => row.energies[0][kind] }),
  );
  const energy = graph(t("energy"), units.energy, energies);
  energy.element.classList.add("keyless");
  const bars = energyBars(energies);
  energy.element.append(bars.element);
  const momentum = graph(t("momentum"), units.momentum, [
    { label: "x", color: "red", read: (row) => row.momentum.x },
    { label: "y", color: "blue", read: (row) => row.momentum.y },
  ]);
  const count = html("b");
  const hits = { update: () => count.replaceChildren(String(run.hits)) };
  const counter = run.countsHits && html("p", { class: "readout" }, t("hits"), count);
  const element = section(t("world"), energy.element, momentum.element, counter);
  return { element, parts: [energy, bars, momentum, hits] };
}

/**
 * A bar for each kind of energy, which also serves as the graph's key.
 * @param {import("./graph.js").Series[]} series
 */
function energyBars(series) {
  const bars = series.map(() => ({ fill: html("i"), value: html("b") }));
  const lines = series.map(({ label, color }, index) => {
    const { fill, value } = bars[index];
    return html("div", { class: `bar ${color}` }, label, html("span", {}, fill), value);
  });
  /** @param {ReturnType<typeof graphWindow>} window */
  const update = ({ rows, now }) => {
    const size = (/** @type {(typeof rows)[number]} */ row) =>
      Math.max(...series.map(({ read }) => Math.abs(read(row) ?? 0)));
    const most = rows.reduce((largest, row) => Math.max(largest, size(row)), 0) || 1;
    for (const [index, { fill, value }] of bars.entries()) {
      const amount = (now && series[index].read(now)) ?? 0;
      fill.style.width = `${(100 * Math.abs(amount)) / most}%`;
      value.textContent = brief(amount);
    }
  };
  return { element: html("div", { class: "bars" }, ...lines), update };
}
