// A simulation's buttons and its link to the playground. Panels side by side share one set.

import { sceneFragment } from "../../playground/link.js";
import { find } from "./dom.js";

/**
 * @param {HTMLFormElement} form
 * @param {KorokoroView[]} views
 */
export async function startTransport(form, views) {
  const [first] = views;
  const link = find(form, "a.open", HTMLAnchorElement);

  /** @param {"play" | "pause" | "step" | "reset"} action */
  function all(action) {
    // Scripts listen for the first view's reset, so it goes last.
    for (const view of views.toReversed()) view[action]();
  }

  async function linkToScene() {
    link.hash = await sceneFragment(first.world.toJSON());
  }

  const showState = () => form.classList.toggle("paused", first.paused);
  first.on("play", showState);
  first.on("pause", showState);
  showState();

  find(form, "[name=play]", HTMLButtonElement).onclick = () => all(first.paused ? "play" : "pause");
  find(form, "[name=step]", HTMLButtonElement).onclick = () => all("step");
  find(form, "[name=restart]", HTMLButtonElement).onclick = () => all("reset");
  // A new setting makes a new experiment, and so does a drag of one of the figure's handles.
  form.addEventListener("input", () => all("reset"));
  form.addEventListener("change", linkToScene);
  first.on("release", ({ handle }) => handle && linkToScene());

  const seconds = Number(form.querySelector("[data-repeat]")?.getAttribute("data-repeat"));
  if (seconds) first.on("frame", () => !first.paused && first.world.time > seconds && all("reset"));
  await linkToScene();
}
