// What a figure's script is handed. It is the same in the course and in a page of your own.

import { figureHandles, ring } from "./handles.js";
import { readout } from "./readout.js";

/** The formulas take their colours from the same variables. */
const ink = {
  blue: "var(--blue)",
  orange: "var(--orange)",
  green: "var(--green)",
  purple: "var(--purple)",
  red: "var(--red)",
  grey: "var(--grey)",
};

/** @type {FigureParts["say"]} */
export const say = (english, japanese) =>
  document.documentElement.lang === "ja" ? japanese : english;

/**
 * Waits for the figures under an element, and gives the parts for their script.
 * @param {HTMLElement} root
 * @param {boolean} isDiagram A diagram has no run to start again.
 * @returns {Promise<FigureParts & {resetHandles(): void}>}
 */
export async function partsOf(root, isDiagram) {
  const elements = [...root.querySelectorAll("korokoro-world")];
  await Promise.all(elements.map((element) => element.ready));
  const views = elements.flatMap(({ view }) => view ?? []);
  const [view] = views;
  const { world } = view;
  // On a slow line the tags start playing before the script has come.
  for (const each of views) each.reset();
  // A finger that aims gravity must not scroll the page instead.
  if (view.click === "aim") view.canvas.style.touchAction = "none";

  /** @type {Record<string, number>} */
  const input = {};
  const readInputs = () => {
    for (const { name, checked } of root.querySelectorAll("input")) input[name] = Number(checked);
  };
  readInputs();
  root.addEventListener("input", () => {
    readInputs();
    // A new setting makes a new experiment.
    if (!isDiagram) view.reset();
    for (const each of views) each.redraw();
  });

  const setUps = resetTogether(views);
  /** @type {FigureParts["setUp"]} */
  const setUp = (action) => {
    action();
    setUps.push(action);
  };
  /** @type {FigureParts["body"]} */
  const body = (name, from = world) => /** @type {KorokoroBody} */ (from.get(name));
  const show = readout(root, isDiagram ? 0 : 2, say("undefined", "未定義"));
  return { view, views, world, body, input, setUp, show, ring, ink, say, ...figureHandles(view) };
}

/**
 * Makes a reset of any of the views take them all back to their scenes.
 * @param {KorokoroView[]} views
 * @returns {(() => void)[]} A list for what is to be done after that.
 */
function resetTogether(views) {
  /** @type {(() => void)[]} */
  const setUps = [];
  let isResetting = false;
  for (const view of views) {
    view.on("reset", () => {
      if (isResetting) return;
      isResetting = true;
      for (const other of views) if (other !== view) other.reset();
      isResetting = false;
      // A view goes back only as far as its first step, and a body may have been dragged before that.
      for (const { world } of views) world.reset();
      for (const setUp of setUps) setUp();
    });
  }
  return setUps;
}
