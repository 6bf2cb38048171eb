// The options of a view, checked where they enter.

import { describe, finite, refusal } from "../input.js";

/** @typedef {import("../scene-types.js").Overlay} Overlay */

/**
 * @typedef {object} ViewOptions
 * @property {"turn" | "aim" | "none"} [click] What a click does to gravity.
 * @property {boolean} [drag] Whether the reader can drag bodies.
 * @property {readonly Overlay[] | string} [show] The overlays, as a list or with spaces between.
 * @property {string | null} [background] A CSS colour, or null for the theme's.
 * @property {boolean} [paused]
 * @property {number} [speed] Simulated seconds per real second.
 * @property {Partial<import("./projection.js").Box>} [camera] The part of the world that is drawn.
 * @property {boolean} [yUp] Whether y points up on screen.
 * @property {boolean | ((url: string) => boolean)} [images] Whether pictures load.
 * @property {boolean} [keyboard] Whether the focused canvas takes keys.
 * @property {boolean} [interpolate] Whether bodies are drawn between their last two steps.
 * @property {boolean} [rest] Whether time stops while every body sleeps.
 * @property {boolean} [theory] Whether values and graphs show the scene's theory.
 */

/**
 * @typedef {Omit<Required<ViewOptions>, "show" | "camera"> &
 *   {show: readonly Overlay[], camera: Readonly<import("./projection.js").Box>}} Settings
 */

const OVERLAYS = "gravity velocity contacts trails energy grid forces centerOfMass strobe".split(
  " ",
);

/**
 * @param {string} field
 * @param {any} value
 * @param {string[]} words
 */
function keyword(field, value, words) {
  const given = typeof value === "string" ? value.trim().toLowerCase() : "";
  const word = words.find((known) => known.toLowerCase() === given);
  if (!word) throw refusal(field, value, `one of ${words.map(describe).join(", ")}`);
  return word;
}

/**
 * @param {string} field
 * @param {any} value
 */
function flag(field, value) {
  if (typeof value !== "boolean") throw refusal(field, value, "true or false");
  return value;
}

/** @type {Record<string, (field: string, value: any, settings: Settings) => unknown>} */
const CHECKS = {
  click: (field, value) => keyword(field, value, ["turn", "aim", "none"]),
  drag: flag,
  show(field, value) {
    const names = typeof value === "string" ? (value.match(/[^\s,]+/g) ?? []) : value;
    if (!Array.isArray(names)) throw refusal(field, value, "a list of overlays");
    const wanted = names.filter((name) => name !== "none");
    return Object.freeze(wanted.map((name) => keyword(field, name, OVERLAYS)));
  },
  background(field, value) {
    if (value !== null && typeof value !== "string") throw refusal(field, value, "a CSS colour");
    return value || null;
  },
  paused: flag,
  speed(field, value) {
    if (finite(field, value) < 0) throw refusal(field, value, "a number from zero up");
    return value;
  },
  camera(field, value, { camera }) {
    if (!value || typeof value !== "object") throw refusal(field, value, "{x, y, width, height}");
    const entries = Object.entries(camera).map(([name, present]) => {
      const number = finite(`camera.${name}`, value[name] ?? present);
      if ((name === "width" || name === "height") && number <= 0)
        throw refusal(`camera.${name}`, number, "a number above zero");
      return [name, number];
    });
    return Object.freeze(Object.fromEntries(entries));
  },
  yUp: flag,
  images: (field, value) => (typeof value === "function" ? value : flag(field, value)),
  keyboard: flag,
  interpolate: flag,
  rest: flag,
  theory: flag,
};

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * The settings with some options changed. Those given as undefined stay as they were.
 * @param {Settings} settings
 * @param {ViewOptions} options
 * @returns {Settings}
 */
export function withOptions(settings, options) {
  if (!options || typeof options !== "object") throw refusal("options", options, "an object");
  /** @type {any} */
  const changed = { ...settings };
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(CHECKS, name)) {
      throw new Error(
        `unknown option ${describe(name)}; use one of ${Object.keys(CHECKS).join(", ")}`,
      );
    }
    if (value !== undefined) changed[name] = CHECKS[name](name, value, settings);
  }
  return changed;
}

/**
 * What a scene's `view` asks for, over the defaults.
 * @param {any} view
 * @returns {Settings}
 */
export function sceneSettings({ x, y, width, height, yUp, click, drag, show, background, paused }) {
  return {
    click: click ?? "turn",
    drag: drag ?? true,
    show: Object.freeze([...(show ?? ["gravity"])]),
    background: background ?? null,
    paused: paused || prefersStillness(),
    speed: 1,
    camera: Object.freeze({ x, y, width, height }),
    yUp: yUp ?? false,
    images: true,
    keyboard: true,
    interpolate: true,
    rest: false,
    theory: true,
  };
}
