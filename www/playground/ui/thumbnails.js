// The gallery's pictures are drawn by the engine as they come into view, so they cannot go stale.
import { html } from "../dom.js";
import { mount, World } from "../engine.js";
import { mayLoadPicture } from "../pictures.js";
import { filling } from "./camera.js";

/** Larger scenes are pictured as they start. */
const MOST_BODIES_STEPPED = 1000;
const MOST_STEPS = 400;
/** The overlays that can be made out in a small picture. */
const PICTURED = ["trails", "strobe", "forces"];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {object} scene
 * @param {number} seconds
 */
function paint(canvas, scene, seconds) {
  const world = new World(scene);
  // The view draws on a canvas of twice the size, so that labels and lines shrink with the rest.
  const twin = html("canvas", { class: "twin" });
  canvas.after(twin);
  const view = mount(twin, world, {
    paused: true,
    show: world.view.show?.filter((overlay) => PICTURED.includes(overlay)) ?? [],
    keyboard: false,
    images: mayLoadPicture,
  });
  if (world.question)
    view.camera = filling({ view: world.view, gravity: [0, world.gravity.y] }, twin);
  const steps = Math.min(Math.round(seconds / world.timeStep), MOST_STEPS);
  if (world.bodies.length <= MOST_BODIES_STEPPED) for (let i = 0; i < steps; i++) world.step();
  view.redraw();
  canvas.width = twin.width / 2;
  canvas.height = twin.height / 2;
  canvas.getContext("2d")?.drawImage(twin, 0, 0, canvas.width, canvas.height);
  view.destroy();
  twin.remove();
  world.free();
}

/**
 * A picture of a scene, painted when it is first seen, in a task of its own.
 * @param {object} scene
 * @param {number} seconds How far into its run.
 */
export function thumbnail(scene, seconds) {
  const canvas = html("canvas", { "aria-hidden": "true" });
  const paintIfShown = () => {
    try {
      if (canvas.isConnected) paint(canvas, scene, seconds);
    } catch {
      // A saved scene that the engine refuses has no picture. Opening it gives the reason.
    }
    canvas.classList.add("painted");
  };
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    setTimeout(paintIfShown);
  });
  observer.observe(canvas);
  return html("span", { class: "thumbnail" }, canvas);
}
