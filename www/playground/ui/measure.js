// The Measure panel: overlays, energy bars, graphs and the CSV.
import { button, html, section, setPressed } from "../dom.js";
import { download } from "../exports.js";
import { isFormula, measured } from "../formulas.js";
import { t } from "../i18n.js";
import { instrumentButtons } from "../measure/instrument-buttons.js";
import { sceneWords } from "../names.js";
import { brief } from "../numbers.js";
import { toCsv } from "../record/csv.js";
import { unitsOf } from "../scene.js";
import { bodySection, markBody, watchedBody } from "./body-graphs.js";
import { graphMaker, graphWindow, yDirection } from "./graph.js";
import { keepFresh } from "./live.js";
import { advise } from "./notice.js";

/** @typedef {import("../lab.js").Lab} Lab */

export const OVERLAYS = /** @type {const} */ ([
  "forces",
  "velocity",
  "contacts",
  "trails",
  "strobe",
  "centerOfMass",
  "energy",
  "grid",
  "gravity",
]);
/** As in the bars that the view draws on the stage. */
const ENERGY_COLORS = /** @type {const} */ ([
  ["kinetic", "orange"],
  ["rotational", "purple"],
  ["potential", "blue"],
  ["spring", "green"],
  ["total", "muted"],
]);

/**
 * The scene's histograms as they are now. The record holds none, so an element works each out.
 * @param {import("../run.js").Run} run
 */
function histogramsOf({ scene, view, world }) {
  /** @type {import("../scene.js").Spec[]} */
  const graphs = scene.graphs ?? [];
  return graphs
    .filter(({ type }) => type === "histogram")
    .flatMap(({ bins, ...rest }) => {
      const spec = { ...rest, bins: isFormula(bins) ? measured(world, bins) : bins };
      const element = document.body.appendChild(html("korokoro-graph", { hidden: true }));
      const { data } = Object.assign(element, { spec, view });
      element.remove();
      return data ?? [];
    });
}

/** @param {Lab} lab */
export function exportCsv(lab) {
  download(sceneWords(lab).title, "csv", toCsv(lab.run, watchedBody(lab), histogramsOf(lab.run)));
  const [first] = lab.run.readings.between(0, lab.run.timeline.end);
  if (first.step > 0) advise(t("csvCut", brief(first.time)), t("csvCutAdvice"));
}

/**
 * @param {Lab} lab
 * @param {import("./instruments.js").Instruments} instruments
 * @param {import("../measure/stage-tools.js").StageTool[]} tools
 * @param {AbortSignal} signal
 */
export function measurePanel(lab, instruments, tools, signal) {
  const graphs = html("div", { class: "stack" });
  let update = () => {};
  let maker = graphMaker(lab);
  // A span that was chosen in one scene means nothing in the next.
  lab.on(
    ["open"],
    () => {
      maker = graphMaker(lab);
    },
    signal,
  );
  const rebuild = () => {
    const focused = graphs.querySelector(":focus")?.id;
    const body = bodySection(lab, maker);
    const world = worldSection(lab, maker);
    const hint = html("p", { class: "note" }, t("dragAcross"));
    graphs.replaceChildren(body.element, hint, world.element);
    if (focused) document.getElementById(focused)?.focus();
    update = () => {
      const window = graphWindow(lab.run);
      for (const part of [...body.parts, ...world.parts]) part.update(window);
    };
    update();
  };
  lab.watch(["selection", "graphs", "models"], rebuild, signal);
  keepFresh(lab, () => update(), signal);
  lab.watch(["run"], () => pickOnStage(lab, signal), signal);

  const csv = button("download", t("exportCsv"), () => exportCsv(lab), { class: "button primary" });
  const chips = [...tools.map((tool) => tool.chip(signal)), ...overlayChips(lab, signal)];
  const overlays = section(t("overlays"), html("div", { class: "row" }, ...chips));
  overlays.classList.add("overlays");
  const { adding, editing } = instrumentButtons(lab, signal);
  const own = [adding, instruments.graphSection(signal), editing];
  return [overlays, ...own, graphs, html("footer", {}, csv)];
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
    if (body) markBody(pen, view, body);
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
  return OVERLAYS.map((name) => {
    const click = () => {
      const others = lab.show.filter((other) => other !== name);
      lab.set({ show: lab.show.includes(name) ? others : [...others, name] });
    };
    const chip = html("button", { type: "button", class: "chip", click }, t(name));
    lab.watch(["state"], () => setPressed(chip, lab.show.includes(name)), signal);
    return chip;
  });
}

/**
 * @param {Lab} lab
 * @param {import("./graph.js").GraphMaker} graph
 */
function worldSection({ run, scene }, graph) {
  const units = unitsOf(scene);
  const about = [...run.readings.tracked];
  /** @param {import("./graph.js").Series} series */
  const withLast = (series) => ({ ...series, readLast: series.read });
  const sprung = scene.joints.some((joint) => joint.type === "spring" || joint.stiffness);
  /** @type {import("./graph.js").Series[]} */
  const energies = ENERGY_COLORS.filter(([kind]) => sprung || kind !== "spring").map(
    ([kind, color]) => ({ label: t(`${kind}Energy`), color, read: (row) => row.energy[kind] }),
  );
  const energy = graph(t("energy"), units.energy, energies.map(withLast), { about });
  energy.element.classList.add("keyless");
  const bars = energyBars(energies);
  /** @type {import("./graph.js").Series[]} */
  const momenta = [
    { label: "x", color: "red", read: (row) => row.momentum.x },
    { label: "y", color: "blue", read: (row) => row.momentum.y },
  ];
  const momentum = graph(t("momentum"), units.momentum, momenta.map(withLast), {
    note: yDirection(scene),
    about,
  });
  const count = html("b");
  const hits = { update: () => count.replaceChildren(String(run.now?.hits ?? 0)) };
  const counter = run.countsHits && html("p", { class: "readout" }, t("hits"), count);
  const element = section(
    t("world"),
    html("div", {}, energy.element, bars.element),
    momentum.element,
    counter,
  );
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
