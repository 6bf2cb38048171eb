// The element's attributes, read as a view's options and as a scene.

import { describe, refusal } from "../input.js";
import { presets } from "../presets.js";
import { inlineScene } from "./inline-scene.js";

/** @param {string} text */
export const flag = (text) => text.trim().toLowerCase() !== "false";

/** @type {Record<string, [option: string, read: (text: string) => unknown]>} */
const OPTIONS = {
  click: ["click", String],
  drag: ["drag", flag],
  show: ["show", String],
  background: ["background", String],
  paused: ["paused", flag],
  speed: ["speed", (text) => (Number.isNaN(Number(text)) ? text : Number(text))],
  camera: ["camera", readCamera],
  "y-up": ["yUp", flag],
  keyboard: ["keyboard", flag],
  images: ["images", flag],
  rest: ["rest", flag],
  theory: ["theory", flag],
  interpolate: ["interpolate", flag],
};

export const OPTION_ATTRIBUTES = Object.keys(OPTIONS);
export const FLAG_ATTRIBUTES = OPTION_ATTRIBUTES.filter((name) => OPTIONS[name][1] === flag);

/** @param {string} text */
function readCamera(text) {
  const numbers = (text.match(/[^\s,]+/g) ?? []).map(Number);
  if (numbers.length !== 4 || !numbers.every(Number.isFinite)) {
    throw refusal("camera", text, "four numbers: x y width height");
  }
  const [x, y, width, height] = numbers;
  return { x, y, width, height };
}

/**
 * The options that some attributes set. Those that are absent take their values from `fallback`.
 * @param {Element} element
 * @param {string[]} names
 * @param {Record<string, any>} fallback
 * @returns {import("../view/options.js").ViewOptions}
 */
export function readOptions(element, names, fallback) {
  const entries = names.map((name) => {
    const [option, read] = OPTIONS[name];
    const text = element.getAttribute(name);
    return [option, text === null ? fallback[option] : read(text)];
  });
  return Object.fromEntries(entries);
}

/**
 * The seconds after which a run starts again, if it does.
 * @param {Element} element
 */
export function readRepeat(element) {
  const text = element.getAttribute("repeat");
  if (text === null) return undefined;
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw refusal("repeat", text, "a number of seconds above zero");
}

/**
 * The scene, if it is known before the engine or a file has arrived.
 * @param {Element} element
 * @param {any} scene The assigned one.
 */
export function expectedScene(element, scene) {
  const written = element.matches("[src],[preset]") ? "" : inlineScene(element);
  return scene ?? element.getAttribute("scene") ?? written;
}

/**
 * The shape of the figure, as far as it is known before the engine or a file has arrived.
 * @param {Element} element
 * @param {any} scene The assigned one.
 * @returns {{width?: number, height?: number} | undefined}
 */
export function expectedShape(element, scene) {
  const camera = element.getAttribute("camera")?.match(/[^\s,]+/g);
  if (camera) return { width: Number(camera[2]), height: Number(camera[3]) };
  const known = expectedScene(element, scene);
  if (typeof known !== "string") return known?.view;
  const view = known.match(/"view"\s*:\s*\{[^}]*/i)?.[0];
  /** @param {string} side */
  const length = (side) =>
    Number(view?.match(new RegExp(`"${side}"\\s*:\\s*([-+.\\de]+)`, "i"))?.[1]);
  return { width: length("width"), height: length("height") };
}

/**
 * Whether the scene has graphs, as far as that is known before the engine or a file has arrived.
 * @param {Element} element
 * @param {any} scene The assigned one.
 */
export function expectsGraphs(element, scene) {
  const known = expectedScene(element, scene);
  return typeof known === "string" ? /"graphs"\s*:/i.test(known) : !!known?.graphs;
}

/**
 * A file's bytes, which the scene reader decodes: it knows more encodings than `fetch` does.
 * @param {string} src
 * @param {AbortSignal} signal
 */
export async function download(src, signal) {
  try {
    const response = await fetch(src, { signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    const way =
      location.protocol === "file:"
        ? "from file://, put the scene inside the tag"
        : "check its address";
    throw new Error(`could not load ${src} (${/** @type {Error} */ (cause).message}); ${way}`, {
      cause,
    });
  }
}

/** @param {string} name */
export function presetNamed(name) {
  const key = name.trim().toLowerCase();
  const names = Object.keys(presets);
  if (!names.includes(key))
    throw new Error(`unknown preset ${describe(name)}; use one of ${names.join(", ")}`);
  return presets[key];
}
