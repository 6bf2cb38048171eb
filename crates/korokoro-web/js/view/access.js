// The canvas for those who use a keyboard or a screen reader.

import { pointGravity, turnGravity } from "./gravity-control.js";
import { ARROW_KEYS } from "./handle.js";
import { say, sceneText } from "./strings.js";

/** @param {import("./figure.js").Figure} figure */
export function makeAccessible(figure) {
  const { canvas, world } = figure;
  const takesKeys = () => figure.settings.keyboard && figure.settings.click !== "none";
  const { title, description, translations } = world;
  const words = { title, description, translations };
  const text = () => sceneText(canvas, words, "description") || sceneText(canvas, words, "title");
  // Inside an element, the label that an author gives to the tag is the canvas's.
  const hostLabel = () => /** @type {ShadowRoot} */ (canvas.getRootNode()).host?.ariaLabel;

  /** @type {Record<string, () => string | false>} */
  const attributes = {
    // An image's children are hidden from screen readers, and handles are children.
    role: () => (figure.handleControls.size ? "group" : "img"),
    "aria-label": () => hostLabel() || text() || say(canvas, "figure"),
    "aria-description": () => takesKeys() && say(canvas, "keys"),
    tabindex: () => takesKeys() && "0",
  };
  for (const [name, wanted] of Object.entries(attributes)) {
    // Keep an attribute that the page's author has set.
    if (canvas.hasAttribute(name)) continue;
    figure.surface.borrow(name);
    /** @type {string | false} */
    let written = false;
    figure.refreshers.push(() => {
      const value = wanted();
      if (value === written) return;
      written = value;
      if (value) canvas.setAttribute(name, value);
      else canvas.removeAttribute(name);
    });
  }

  /** @param {KeyboardEvent} event */
  const keydown = (event) => {
    if (event.target !== canvas || !takesKeys() || event.altKey || event.ctrlKey || event.metaKey)
      return;
    const direction = ARROW_KEYS[event.key];
    if (direction) pointGravity(figure, direction);
    else if (event.key === "Enter") turnGravity(figure, event.shiftKey);
    else if (event.key === " ") figure.configure({ paused: !figure.settings.paused });
    else return;
    event.preventDefault();
  };
  canvas.addEventListener("keydown", keydown);
  figure.cleanups.push(() => canvas.removeEventListener("keydown", keydown));
}
