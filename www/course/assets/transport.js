// A simulation's buttons and its link to the playground. Panels side by side share one set.

import { sceneFragment } from "../../playground/link.js";
import { find } from "./dom.js";
import { say } from "./parts.js";

/**
 * @param {HTMLElement} figure
 * @param {FigureParts} parts
 */
export async function startTransport(figure, { views, setUp }) {
  const [first] = views;
  const form = find(figure, "form", HTMLFormElement);
  const linkToStart = playgroundLink(figure, first);

  /** @param {"play" | "pause" | "step"} action */
  function all(action) {
    for (const view of views) view[action]();
  }

  const showState = () => form.classList.toggle("paused", first.paused);
  first.on("play", showState);
  first.on("pause", showState);
  showState();

  find(form, "[name=play]", HTMLButtonElement).onclick = () => all(first.paused ? "play" : "pause");
  find(form, "[name=step]", HTMLButtonElement).onclick = () => all("step");
  await linkToStart();
  setUp(linkToStart);
}

/**
 * Returns the function that points the figure's link at the world as it is. It is called only at
 * the start of an experiment, so the link never holds a run that is half over.
 * @param {HTMLElement} figure
 * @param {KorokoroView} view
 */
function playgroundLink(figure, view) {
  const link = find(figure, "a.open", HTMLAnchorElement);
  const chapter = find(document, "h1", HTMLElement).textContent;
  const title = view.world.title || `${chapter} · ${figure.dataset.title}`;
  let latest = "";
  return async () => {
    const scene = JSON.stringify({ ...sceneOf(view), title });
    if (scene === latest) return;
    latest = scene;
    const fragment = await sceneFragment(scene);
    // Packing takes a moment, in which the slider may have moved on.
    if (scene === latest) link.hash = fragment;
  };
}

/**
 * A scene cannot ask for slow motion. One that needs it opens paused, and says so.
 * @param {KorokoroView} view
 */
function sceneOf({ world, speed }) {
  const scene = world.toJSON();
  if (speed >= 1) return scene;
  const description = say(
    `This is over quickly. Press Step, or choose the speed ${speed}× and play.`,
    `すぐに終わってしまうので、コマ送りするか、速さを ${speed}× にして再生しましょう。`,
  );
  return { ...scene, description, view: { ...scene.view, paused: true } };
}
