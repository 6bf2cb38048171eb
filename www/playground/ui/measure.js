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

/** @typedef {import("../lab.js").Lab} Lab */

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

  const csv = button("download", t("exportCsv"), () => saveCsv(lab), { class: "button primary" });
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
    const toggle = chip(t(name), click);
    lab.watch(["state"], () => setPressed(toggle, lab.show.includes(name)), signal);
    return toggle;
  });
}
