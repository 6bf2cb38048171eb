// Building the page. Text goes in as text nodes, never as markup, so a name can only be a name.
import { ICONS } from "./icons.js";

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes A function listens to the event of its name.
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** The attributes of a box for numbers, names or code, which the browser must not correct. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}

/**
 * A button with a picture and a caption.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} click
 * @param {Attributes} attributes
 */
export function button(name, label, click, attributes = {}) {
  const caption = html("span", {}, label);
  return html(
    "button",
    { type: "button", class: "button", click, ...attributes },
    icon(name),
    caption,
  );
}

/**
 * A button with a picture alone, named for screen readers and on hover.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} click
 * @param {Attributes} attributes
 */
export function iconButton(name, label, click, attributes = {}) {
  const named = { type: "button", class: "icon-button", "aria-label": label, title: label };
  return html("button", { ...named, click, ...attributes }, icon(name));
}

/**
 * A small button with a caption alone.
 * @param {string} label
 * @param {() => unknown} click
 */
export function chip(label, click) {
  return html("button", { type: "button", class: "chip", click }, label);
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function section(title, ...children) {
  return html("section", { class: "section" }, html("h3", {}, title), ...children);
}

/**
 * @param {Element} element
 * @param {boolean} pressed
 */
export function setPressed(element, pressed) {
  element.setAttribute("aria-pressed", String(pressed));
}

/**
 * An element that index.html is known to hold.
 * @param {string} id
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
