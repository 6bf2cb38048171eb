// The foot of the stage: the controls of time.
import { byId, html, icon, iconButton, setPressed } from "../dom.js";
import { t } from "../i18n.js";
import { translated } from "../names.js";
import { fitCamera } from "./camera.js";
import { SPEEDS } from "./player.js";

/** @typedef {import("../app.js").App} App */

/**
 * @param {App} app
 * @param {import("./player.js").Player} player
 * @param {AbortSignal} signal
 */
export function showTransport(app, player, signal) {
  const play = iconButton("play", t("play"), () => player.toggle(), { class: "icon-button play" });
  const seldom = { class: "icon-button seldom" };
  const hit = iconButton("hit", t("pauseOnHit"), () => player.toggleHitPause(), seldom);
  const speeds = SPEEDS.map((value) => html("option", { value }, `${value}×`));
  const speed = html("select", { "aria-label": t("speed"), title: t("speed") }, ...speeds);
  speed.addEventListener("change", () => app.set({ speed: Number(speed.value) }));

  const line = timeline(app, signal);

  byId("transport").replaceChildren(
    iconButton("reset", t("reset"), () => app.restart()),
    play,
    iconButton("step", t("step"), () => player.step(1)),
    line,
    speed,
    hit,
    iconButton("turn", t("turnGravity"), () => player.turnGravity(), seldom),
    iconButton("fit", t("fit"), () => fitCamera(app)),
  );

  const refresh = () => {
    const action = app.run.view.paused ? "play" : "pause";
    play.replaceChildren(icon(action));
    play.title = t(action);
    play.ariaLabel = t(action);
    speed.value = String(app.speed);
    setPressed(hit, player.waitingForHit);
  };
  app.watch(["state"], refresh, signal);
  cueToPlay(app, line, signal);
}

/**
 * Points to the play button while a scene that opened paused has not been set going.
 * @param {App} app
 * @param {HTMLElement} line The timeline.
 * @param {AbortSignal} signal
 */
function cueToPlay(app, line, signal) {
  const cue = html("p", { id: "cue" }, t("pressPlay"));
  signal.addEventListener("abort", () => cue.remove());
  const refresh = () => {
    const { view, timeline } = app.run;
    if (!view.paused || timeline.end > 0 || app.panel === "build") cue.hidden = true;
  };
  const show = () => {
    // An experiment's apparatus must not be covered, and its timeline is still empty.
    if (translated(app.scene, "question")) line.append(cue);
    else byId("notice").after(cue);
    cue.hidden = false;
    refresh();
  };
  app.on(["open"], show, signal);
  app.on(["frame", "state", "panel"], refresh, signal);
  show();
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
function timeline(app, signal) {
  const slider = html("input", { type: "range", "aria-label": t("timeline") });
  const clock = html("span", { class: "clock" });
  // While scrubbing, a large scene stops at a snapshot, so the release seeks the exact step.
  let wanted = 0;
  slider.addEventListener("pointerdown", () => app.run.view.pause());
  slider.addEventListener("input", () => {
    wanted = slider.valueAsNumber;
    app.run.seek(wanted, true);
    slider.value = String(wanted);
  });
  slider.addEventListener("change", () => app.run.seek(wanted));

  const refresh = () => {
    const { start } = app.run;
    const { position, end } = app.run.timeline;
    const time = `${app.run.world.time.toFixed(2)} s`;
    Object.assign(slider, { min: start, max: end, value: position, ariaValueText: time });
    slider.style.setProperty(
      "--filled",
      String(end > start ? (position - start) / (end - start) : 0),
    );
    clock.textContent = time;
  };
  app.watch(["frame", "run", "models"], refresh, signal);
  return html("div", { class: "timeline" }, slider, clock);
}
