// The boxes of Measure's dialogs. Unlike the editor's, they change nothing until the form is sent.
import { html, VERBATIM } from "../dom.js";
import { language } from "../i18n.js";

/** @typedef {import("../instruments.js").Series["label"]} Label */

let made = 0;

/**
 * @param {string} title
 * @param {HTMLElement} control
 * @param {string} [kind] More classes.
 */
export function labelled(title, control, kind = "") {
  control.id = `measure-field-${made++}`;
  const caption = html("label", { for: control.id }, title);
  const parts = kind.includes("checkbox") ? [control, caption] : [caption, control];
  return html("div", { class: `field ${kind}` }, ...parts);
}

/**
 * @param {string | number | undefined} value
 * @param {string} [placeholder]
 */
export function textBox(value, placeholder) {
  return html("input", { type: "text", value, placeholder, ...VERBATIM });
}

/** A label in the reader's language, and in the other for a scene that is to have both. */
export class LabelBoxes {
  own = textBox("");
  other = textBox("");
  /** Whether the picker wrote both. Typing over one then clears the other, which no longer matches. */
  #isPicked = false;

  /** @param {Label} label */
  constructor(label) {
    this.set(label, false);
    this.own.addEventListener("input", () => {
      if (this.#isPicked) this.other.value = "";
      this.#isPicked = false;
    });
    this.other.addEventListener("input", () => {
      this.#isPicked = false;
    });
  }

  /**
   * @param {Label} label
   * @param {boolean} isPicked
   */
  set(label, isPicked) {
    const both = typeof label === "object" ? label : { [language]: label };
    this.own.value = both[language] ?? "";
    this.other.value = both[language === "ja" ? "en" : "ja"] ?? "";
    this.#isPicked = isPicked;
  }

  /** @returns {Label} */
  get value() {
    const [own, other] = [this.own.value.trim(), this.other.value.trim()];
    if (!own || !other) return own || other || undefined;
    return language === "ja" ? { en: other, ja: own } : { en: own, ja: other };
  }
}

/** Something that was typed cannot be used. */
export class InputError extends Error {
  /**
   * @param {string} message
   * @param {HTMLElement} [box] Where it was typed.
   */
  constructor(message, box) {
    super(message);
    this.box = box;
  }
}

/**
 * @param {HTMLInputElement} box
 * @param {number} most
 * @param {string} complaint
 */
export function countIn(box, most, complaint) {
  if (!box.value.trim()) return undefined;
  const count = Number(box.value.normalize("NFKC"));
  if (Number.isInteger(count) && count >= 1 && count <= most) return count;
  throw new InputError(complaint, box);
}

/**
 * An object without its fields that are undefined.
 * @template {object} T
 * @param {T} spec
 * @returns {T}
 */
export function defined(spec) {
  const entries = Object.entries(spec).filter(([, value]) => value !== undefined);
  return /** @type {T} */ (Object.fromEntries(entries));
}
