// The graphs of the whole world: its energy, with a bar for each kind, and its momentum.
import { html, section } from "../dom.js";
import { t } from "../i18n.js";
import { brief } from "../numbers.js";
import { unitsOf } from "../scene.js";
import { yDirection } from "./graph.js";

/** @typedef {import("../app.js").App} App */

/** As in the bars that the view draws on the stage. */
const ENERGY_COLORS = /** @type {const} */ ([
  ["kinetic", "orange"],
  ["rotational", "purple"],
  ["potential", "blue"],
  ["spring", "green"],
  ["total", "muted"],
]);

/**
 * @param {App} app
 * @param {import("./graph.js").GraphMaker} graph
 */
export function worldSection({ run, scene }, graph) {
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
  /** @param {ReturnType<typeof import("./graph.js").graphWindow>} window */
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
