import { describe, refusal } from "../input.js";
import { sessionOf, World } from "../world.js";
import { makeAccessible } from "./access.js";
import { Figure } from "./figure.js";
import { sceneSettings, withOptions } from "./options.js";
import { Pointer } from "./pointer.js";
import { View } from "./view.js";

/** @type {WeakMap<HTMLCanvasElement, Figure>} */
const mounted = new WeakMap();

/** A page may hold two copies of the engine, and only the one that made a world can draw it. */
const OWN_MOUNT = Symbol.for("korokoro.mount");
Object.defineProperty(World.prototype, OWN_MOUNT, { value: mount });

/**
 * Draws a world on a canvas and runs it.
 * @param {HTMLCanvasElement | string} canvasOrSelector
 * @param {import("../world.js").World} world
 * @param {import("./options.js").ViewOptions} [options] These override the scene's `view`.
 * @returns {View}
 */
export function mount(canvasOrSelector, world, options = {}) {
  const ownMount = /** @type {any} */ (world)?.[OWN_MOUNT] ?? mount;
  if (ownMount !== mount) return ownMount(canvasOrSelector, world, options);
  const canvas = findCanvas(canvasOrSelector);
  sessionOf(world);
  const settings = withOptions(sceneSettings(world.view), options);
  const context = canvas.getContext("2d");
  if (!context)
    throw new Error("the canvas is in use for WebGL or the like; give mount a canvas of its own");

  mounted.get(canvas)?.destroy();
  const figure = new Figure(canvas, context, world, settings);
  mounted.set(canvas, figure);
  figure.cleanups.push(() => {
    mounted.delete(canvas);
    for (const control of figure.handleControls) control.handle.remove();
  });
  new Pointer(figure);
  makeAccessible(figure);
  figure.redraw();
  return new View(figure);
}

/** @param {any} given */
function findCanvas(given) {
  if (!globalThis.document)
    throw new Error("mount needs a page; elsewhere, call world.step() yourself");
  const found = typeof given === "string" ? document.querySelector(given) : given;
  if (found?.localName === "canvas") return /** @type {HTMLCanvasElement} */ (found);
  if (typeof given !== "string")
    throw refusal("the canvas", given, "a <canvas> element or a selector");
  const what = found ? `a <${found.localName}>` : "nothing";
  throw new Error(
    `the selector ${describe(given)} finds ${what}; use one that finds a <canvas> already in the page`,
  );
}
