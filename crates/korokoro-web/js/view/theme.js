// Colours: the theme's, and any that CSS can express, in a form that a canvas accepts.

import { selfAndAncestors } from "./strings.js";

/** Each is `--korokoro-<name>`, in light and in dark. */
const DEFAULTS = {
  background: ["#faf8f4", "#171a21"],
  ink: ["#262b36", "#e9ebf0"],
  muted: ["#6b7385", "#98a1b3"],
  fixed: ["#b9bec9", "#454d5e"],
  accent: ["#2563d9", "#74a9ff"],
  red: ["#e5564f", "#f7776f"],
  orange: ["#ec8a33", "#f9a559"],
  yellow: ["#e9b935", "#f2d16b"],
  green: ["#2fa583", "#52c7a3"],
  blue: ["#3d86e0", "#64a5f5"],
  purple: ["#9168d6", "#b294f0"],
};

/** @typedef {Readonly<Record<keyof typeof DEFAULTS, string>>} Colors */

const PREFERS_DARK = "(prefers-color-scheme: dark)";

/** A page that makes up new colours in every frame must not fill the memory with them. */
const MOST_REMEMBERED = 50_000;

/** @type {CanvasRenderingContext2D | undefined} */
let swatch;

/**
 * Packs a colour as 0xRRGGBBAA, by painting a pixel with it unless it is plain.
 * @param {string} color
 */
function pack(color) {
  swatch ??= /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d", { willReadFrequently: true })
  );
  swatch.fillStyle = color;
  if (swatch.fillStyle[0] === "#") return Number(`0x${swatch.fillStyle.slice(1)}ff`);
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillRect(0, 0, 1, 1);
  return new DataView(swatch.getImageData(0, 0, 1, 1).data.buffer).getUint32(0);
}

/**
 * The default colours for an element: those that show on its background if it has one of its own,
 * then those of the page's `color-scheme` if that settles it, and otherwise the reader's.
 * @param {Element} element
 * @param {number} [background] As 0xRRGGBBAA.
 * @returns {Colors}
 */
export function defaultColors(element, background = 0) {
  const { colorScheme } = getComputedStyle(element);
  const [red, green, blue, alpha] = [24, 16, 8, 0].map((shift) => (background >>> shift) & 255);
  let isDark = colorScheme.includes("dark");
  if (isDark === colorScheme.includes("light")) isDark = matchMedia(PREFERS_DARK).matches;
  if (alpha > 127) isDark = 0.3 * red + 0.6 * green + 0.1 * blue < 128;
  const entries = Object.entries(DEFAULTS).map(([name, pair]) => [name, pair[isDark ? 1 : 0]]);
  return Object.fromEntries(entries);
}

/**
 * Listens for whatever could change an element's colours or its language.
 * @param {Element} element
 * @param {() => void} restyled
 * @param {AbortSignal} signal Stops the listening.
 */
export function watchStyles(element, restyled, signal) {
  // A linked style sheet takes effect when it has loaded.
  document.head.addEventListener("load", restyled, { signal, capture: true });
  matchMedia(PREFERS_DARK).addEventListener("change", restyled, { signal });
  const edits = new MutationObserver(restyled);
  for (const above of selfAndAncestors(element)) edits.observe(above, { attributes: true });
  edits.observe(element, { attributeFilter: ["class", "style", "lang"] });
  edits.observe(document.head, { childList: true });
  signal.addEventListener("abort", () => edits.disconnect());
}

/** The colours that hold where one canvas stands in its page. */
export class Theme {
  colors = /** @type {Colors} */ ({});
  #canvas;
  /** A child of the canvas, which inherits from it and is never shown. */
  #probe = document.createElement("span");
  /** @type {Map<string, string>} */
  #resolved = new Map();

  /** @param {HTMLElement} canvas Or any other element that shows the colours. */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#probe.style.cssText = "transition:none!important;forced-color-adjust:none";
    canvas.append(this.#probe);
  }

  /**
   * Reads the page's styles again, and says whether any colour has changed.
   * @param {string | null} background The view's own.
   */
  refresh(background) {
    const before = JSON.stringify([this.colors, ...this.#resolved]);
    const style = getComputedStyle(this.#canvas);
    /** @param {string} name */
    const own = (name) => this.#compute(style.getPropertyValue(`--korokoro-${name}`));
    const ground = (background && this.#compute(background)) || own("background");
    const defaults = defaultColors(this.#canvas, ground ? pack(ground) : 0);
    const entries = Object.entries(defaults).map(([name, color]) => [name, own(name) || color]);
    this.colors = Object.freeze(Object.fromEntries(entries));
    const known = [...this.#resolved.keys()];
    this.#resolved.clear();
    for (const color of known) this.css(color);
    return before !== JSON.stringify([this.colors, ...this.#resolved]);
  }

  /**
   * A colour with whatever depends on the page worked out.
   * @param {string} color
   */
  css(color) {
    if (!/var\(|light-dark|currentcolor/i.test(color)) return color;
    let resolved = this.#resolved.get(color);
    if (resolved === undefined) {
      const themed = color.replace(
        /var\(--korokoro-(\w+)\)/g,
        (whole, /** @type {keyof Colors} */ name) => this.colors[name] ?? whole,
      );
      resolved = this.#compute(themed) || themed;
      if (this.#resolved.size > MOST_REMEMBERED) this.#resolved.clear();
      this.#resolved.set(color, resolved);
    }
    return resolved;
  }

  /**
   * A colour as 0xRRGGBBAA, or undefined if it is no colour. The engine remembers the answer.
   * @param {string} color
   */
  rgba(color) {
    return this.isColor(color) ? pack(this.css(color)) : undefined;
  }

  /** @param {string} color */
  isColor(color) {
    return CSS.supports("color", this.css(color));
  }

  destroy() {
    this.#probe.remove();
  }

  /**
   * Empty if it is no colour, or if the canvas is in no page.
   * @param {string} color
   */
  #compute(color) {
    if (!CSS.supports("color", color)) return "";
    this.#probe.style.setProperty("color", color, "important");
    return getComputedStyle(this.#probe).color;
  }
}
