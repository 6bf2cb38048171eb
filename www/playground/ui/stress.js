// The stress scene's own controls: how many bodies, and what they cost.
import { byId, html } from "../dom.js";
import { presets } from "../engine.js";
import { language, t } from "../i18n.js";
import { roundTo } from "../numbers.js";
import { frameOf, modelOf, readScene } from "../scene.js";
import { keepFresh } from "./live.js";
import { attempt } from "./notice.js";

/** @typedef {import("../scene.js").Scene} Scene */

const COUNTS = { min: 500, max: 30_000, step: 500 };

/** @param {Scene} scene */
const ballsOf = (scene) => scene.bodies.filter((body) => !body.fixed);

/**
 * The stress scene with another number of the same balls, in a box that they fill as full.
 * @param {number} count
 */
function stressScene(count) {
  const scene = readScene(presets.stress);
  const balls = ballsOf(scene);
  const scale = Math.sqrt(count / balls.length);
  const [width, height] = [frameOf(scene).width, frameOf(scene).height].map((it) =>
    Math.round(it * scale),
  );
  const pitch = 1 + 2 * Math.max(...balls.map((ball) => ball.radius));
  const columns = Math.floor(width / pitch) - 2;
  const bodies = Array.from({ length: count }, (_, index) => ({
    ...balls[index % balls.length],
    // The sine shifts each ball a little, so that the columns topple.
    x: roundTo(((index % columns) + 1.5) * pitch + Math.sin(index * index) / 2, 0.01),
    y: roundTo((Math.floor(index / columns) + 1.5) * pitch, 0.01),
  }));
  return { ...scene, view: { ...scene.view, width, height }, walls: true, bodies };
}

/**
 * @param {import("../app.js").App} app
 * @param {AbortSignal} signal
 */
export function showStressControls(app, signal) {
  const bar = byId("stress");
  const slider = html("input", { type: "range", "aria-label": t("bodyCount"), ...COUNTS });
  const [count, step, draw, frame] = [html("b"), html("b"), html("b"), html("b")];
  const showCount = () => {
    count.textContent = slider.valueAsNumber.toLocaleString(language);
    const filled = (slider.valueAsNumber - COUNTS.min) / (COUNTS.max - COUNTS.min);
    slider.style.setProperty("--filled", String(filled));
  };
  slider.addEventListener("input", showCount);
  slider.addEventListener("change", () => {
    const scene = { ...stressScene(slider.valueAsNumber), model: modelOf(app.scene) };
    attempt("sceneRefused", () => app.open(scene, app.origin));
  });
  const controls = [
    html(
      "div",
      { class: "count" },
      html("span", { class: "readout" }, t("bodyCount"), count),
      slider,
    ),
    html("span", { class: "readout" }, t("stepTime"), step),
    html("span", { class: "readout" }, t("drawTime"), draw),
    html("span", { class: "readout" }, t("frameTime"), frame),
  ];

  const showOrHide = () => {
    bar.hidden = app.origin.preset !== "stress";
    if (bar.hidden) return bar.replaceChildren();
    if (!bar.contains(slider)) bar.replaceChildren(...controls);
    slider.valueAsNumber = ballsOf(app.scene).length;
    showCount();
  };
  app.watch(["open", "edit"], showOrHide, signal);

  /** @type {number[]} When each frame since the last readout was drawn. */
  let frames = [];
  app.on(["frame"], () => frames.push(performance.now()), signal);
  app.on(["state"], () => frames.splice(0), signal);
  const showTimes = () => {
    const { stats, paused } = app.run.view;
    const interval = (frames[frames.length - 1] - frames[0]) / (frames.length - 1);
    frames = frames.slice(-1);
    if (bar.hidden) return;
    step.textContent = `${stats.stepTime.toFixed(1)} ms`;
    draw.textContent = `${stats.drawTime.toFixed(1)} ms`;
    if (paused || !frame.textContent) frame.textContent = "–";
    else if (interval) frame.textContent = `${interval.toFixed(1)} ms`;
  };
  keepFresh(app, showTimes, signal, 400);
}
