// Attributes as properties. React and Vue assign to a property if there is one, and React
// otherwise turns `drag={false}` into no attribute at all.

import { FLAG_ATTRIBUTES, flag } from "./attributes.js";

/**
 * The attributes of `<korokoro-world>`. One that is absent reads as undefined.
 * @typedef {{[Name in "preset" | "src" | "show" | "background" | "camera"]?: string} &
 *   {[Name in "speed" | "repeat"]?: number} &
 *   {[Name in "controls" | "panel" | "theory" | "paused" | "drag" | "yUp" | "keyboard" | "images" | "interpolate" | "rest"]?: boolean}
 * } WorldProperties
 */

/**
 * @param {Element} element
 * @param {string} name
 * @param {any} value
 */
function write(element, name, value) {
  if (value === undefined || value === null) return element.removeAttribute(name);
  // A view gives its `camera` as a box, and its `show` as a list.
  const isBox = name === "camera" && typeof value === "object" && !Array.isArray(value);
  const parts = isBox ? [value.x, value.y, value.width, value.height] : [value].flat();
  element.setAttribute(
    name,
    value === true ? "" : parts.join(name === "show" || name === "camera" ? " " : "; "),
  );
}

/**
 * Gives each attribute a property of its name, and `y-up` one called `yUp` as well.
 * @param {HTMLElement} prototype
 * @param {string[]} names
 * @param {(text: string) => unknown} read
 */
export function reflect(prototype, names, read = String) {
  for (const name of names) {
    for (const key of new Set([name, name.replace(/-(.)/, (_, next) => next.toUpperCase())])) {
      Object.defineProperty(prototype, key, {
        get() {
          return this.hasAttribute(name) ? read(this.getAttribute(name)) : undefined;
        },
        set(value) {
          write(this, name, value);
        },
      });
    }
  }
}

/** @param {HTMLElement} prototype */
export function reflectWorldAttributes(prototype) {
  reflect(prototype, [...FLAG_ATTRIBUTES, "controls", "panel"], flag);
  reflect(prototype, ["preset", "src", "show", "background", "camera"]);
  reflect(prototype, ["speed", "repeat"], Number);
  // Every element has a method of this name, which `click="aim"` would otherwise replace.
  const { click } = prototype;
  Object.defineProperty(prototype, "click", {
    get: () => click,
    set(value) {
      write(this, "click", value);
    },
  });
}

/**
 * A property that was assigned before the element was defined hides its accessor.
 * @param {HTMLElement} element
 */
export function takeEarlyProperties(element) {
  const early = Object.entries(element).filter(([key]) => key in Object.getPrototypeOf(element));
  // `scene` goes last, since it outranks `src` and `preset`, and assigning those clears it.
  for (const [key, value] of early.sort(
    ([a], [b]) => Number(a === "scene") - Number(b === "scene"),
  )) {
    Reflect.deleteProperty(element, key);
    // A method that the page has replaced, or a property with no setter, stays as the page had it.
    if (!Reflect.set(element, key, value))
      Object.defineProperty(element, key, { value, configurable: true });
  }
}
