// The graphs of one body: which body, and which of its quantities.
import { html, section } from "../dom.js";
import { geometryOf } from "../editor/outlines.js";
import { outline } from "../editor/overlay.js";
import { t } from "../i18n.js";
import { MOST_LISTED, nameOf, presetOf } from "../names.js";
import { OPENING_GRAPHS } from "../opening-graphs.js";
import { lastQuantitiesOf, quantitiesOf } from "../record/quantities.js";
import { unitsOf } from "../scene.js";
import { yDirection } from "./graph.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../opening-graphs.js").BodyGraph} BodyGraph */

/** @type {BodyGraph[]} */
const KINDS = ["position", "height", "velocity", "acceleration"];
/** @type {BodyGraph[]} */
const USUAL = ["position", "velocity"];

/** @param {App} app */
const openingOf = (app) => OPENING_GRAPHS[presetOf(app) ?? ""];

/**
 * The body to graph: the selected one if it can move, or else the one that the scene is about, or
 * else the first that can move.
 * @param {App} app
 */
export function watchedBody(app) {
  const { run, selection } = app;
  const selected = run.bodies[selection.bodies[0]];
  if (selected && !selected.fixed) return selected;
  const { tracked } = run.readings;
  const wanted = openingOf(app)?.body;
  const named = tracked.find(({ name, label }) => wanted && [name, label].includes(wanted));
  return named ?? tracked.at(0);
}

/**
 * Outlines a body where it is drawn.
 * @param {import("../engine.js").Pen} pen
 * @param {import("../engine.js").View} view
 * @param {import("../engine.js").Body} body
 */
export function markBody(pen, view, body) {
  if (body.removed) return;
  const drawn = { ...geometryOf(body), ...view.pose(body) };
  outline(pen, drawn, { color: pen.colors.ink, width: 2.5 });
}

/**
 * @param {App} app
 * @param {import("./graph.js").GraphMaker} graph
 */
export function bodySection(app, graph) {
  const watched = watchedBody(app);
  if (!watched) {
    const note = html("p", { class: "note" }, t("nothingMoves"));
    return { element: section(t("body"), note), parts: [] };
  }
  const shown = app.graphs ?? openingOf(app)?.graphs ?? USUAL;
  app.run.readings.track(watched);
  app.run.readings.complete(app.run.timeline.position);
  const parts = shown.map((kind) => bodyGraph(kind, app.run, watched, graph));
  const controls = [bodyMenu(app, watched), graphChoices(app, shown)];
  return { element: section(t("body"), ...controls, ...parts.map((it) => it.element)), parts };
}

/**
 * @param {App} app
 * @param {import("../engine.js").Body} watched
 */
function bodyMenu(app, watched) {
  const menu = html("select", { id: "graphed-body", "aria-label": t("bodyToGraph") });
  for (const [value, body] of app.run.bodies.entries()) {
    if (body !== watched && (menu.length >= MOST_LISTED || body.fixed)) continue;
    const name = nameOf(app.scene.bodies[value], value);
    menu.append(html("option", { value, selected: body === watched }, name));
  }
  menu.addEventListener("change", () => app.select({ bodies: [Number(menu.value)] }));
  return menu;
}

/**
 * A graph that is switched on goes to the top, where it is seen.
 * @param {App} app
 * @param {BodyGraph[]} shown
 */
function graphChoices(app, shown) {
  const boxes = KINDS.map((kind) => {
    const checked = shown.includes(kind);
    const click = () => {
      app.graphs = checked ? shown.filter((other) => other !== kind) : [kind, ...shown];
      app.announce("graphs");
    };
    const state = { role: "checkbox", "aria-checked": String(checked) };
    return html("button", { type: "button", id: `graph-${kind}`, ...state, click }, t(kind));
  });
  return html(
    "div",
    { class: "segments ticks", role: "group", "aria-label": t("graphs") },
    ...boxes,
  );
}

/**
 * @param {BodyGraph} kind
 * @param {import("../run.js").Run} run
 * @param {import("../engine.js").Body} body
 * @param {import("./graph.js").GraphMaker} graph
 */
function bodyGraph(kind, run, body, graph) {
  const { scene } = run;
  const [read, readLast] = [quantitiesOf(run, body), lastQuantitiesOf(run, body)];
  const [units, about] = [unitsOf(scene), [body]];
  const note = yDirection(scene);
  /** @type {(...labels: (keyof typeof read)[]) => import("./graph.js").Series[]} */
  const series = (...labels) =>
    labels.map((label, index) => ({
      label,
      color: ["red", "blue", "ink"][index],
      read: read[label],
      readLast: readLast?.[label],
    }));
  if (kind === "position") return graph(t(kind), units.length, series("x", "y"), { note, about });
  if (kind === "velocity") return graph(t(kind), units.speed, series("vx", "vy"), { note, about });
  if (kind === "acceleration") {
    return graph(t(kind), units.acceleration, series("ax", "ay", "a"), {
      note,
      about,
      spiky: true,
    });
  }
  const height = [{ label: "h", color: "blue", read: read.height, readLast: readLast?.height }];
  return graph(t(kind), units.length, height, { note: t("heightAbout"), about });
}
