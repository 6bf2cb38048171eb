// The Measure panel: the overlays and tools, and the graphs of the scene, a body and the world.

import { button, chip, html, section, setPressed } from "../dom.js";
import { t } from "../i18n.js";
import { instrumentButtons } from "../measure/instrument-buttons.js";
import { OVERLAYS } from "../scene.js";
import { bodySection, markBody, watchedBody } from "./body-graphs.js";
import { saveCsv } from "./downloads.js";
import { graphMaker, graphWindow } from "./graph.js";
import { keepFresh } from "./live.js";
import { worldSection } from "./world-graphs.js";

/** @typedef {import("../app.js").App} App */

/**
 * @param {App} app
 * @param {import("./instruments.js").Instruments} instruments
 * @param {import("../measure/stage-tools.js").StageTool[]} tools
 * @param {AbortSignal} signal
 */
export function measurePanel(app, instruments, tools, signal) {
  const graphs = html("div", { class: "stack" });
  let update = () => {};
  let maker = graphMaker(app);
  // A span that was chosen in one scene means nothing in the next.
  app.on(
    ["open"],
    () => {
      maker = graphMaker(app);
    },
    signal,
  );
  const rebuild = () => {
    const focused = graphs.querySelector(":focus")?.id;
    const body = bodySection(app, maker);
    const world = worldSection(app, maker);
    const hint = html("p", { class: "note" }, t("dragAcross"));
    graphs.replaceChildren(body.element, hint, world.element);
    if (focused) document.getElementById(focused)?.focus();
    update = () => {
      const window = graphWindow(app.run);
      for (const part of [...body.parts, ...world.parts]) part.update(window);
    };
    update();
  };
  app.watch(["selection", "graphs", "models"], rebuild, signal);
  keepFresh(app, () => update(), signal);
  app.watch(["run"], () => pickOnStage(app, signal), signal);

  const csv = button("download", t("exportCsv"), () => saveCsv(app), { class: "button primary" });
  const chips = [...tools.map((tool) => tool.chip(signal)), ...overlayChips(app, signal)];
  const overlays = section(t("overlays"), html("div", { class: "row" }, ...chips));
  overlays.classList.add("overlays");
  const { adding, editing } = instrumentButtons(app, signal);
  const own = [adding, instruments.graphSection(signal), editing];
  return [overlays, ...own, graphs, html("footer", {}, csv)];
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
function pickOnStage(app, signal) {
  const { view, bodies } = app.run;
  const stopPicking = view.on("press", ({ body }) => {
    if (body && !body.fixed && bodies.includes(body))
      app.select({ bodies: [bodies.indexOf(body)] });
  });
  const stopMarking = view.draw((pen) => {
    const body = watchedBody(app);
    if (body) markBody(pen, view, body);
  });
  signal.addEventListener("abort", () => {
    if (view !== app.run.view) return;
    stopPicking();
    stopMarking();
  });
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
function overlayChips(app, signal) {
  return OVERLAYS.map((name) => {
    const click = () => {
      const others = app.show.filter((other) => other !== name);
      app.set({ show: app.show.includes(name) ? others : [...others, name] });
    };
    const toggle = chip(t(name), click);
    app.watch(["state"], () => setPressed(toggle, app.show.includes(name)), signal);
    return toggle;
  });
}
