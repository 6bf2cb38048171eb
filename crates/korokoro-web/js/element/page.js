// How the elements enter a page, and hear of each other there.

/** Node has no elements, and must still be able to import this. */
export const Base = /** @type {typeof HTMLElement} */ (globalThis.HTMLElement ?? Object);

/** Called whenever a figure comes, goes, starts or stops. @type {Set<() => void>} */
export const figureListeners = new Set();

export function announce() {
  for (const listener of [...figureListeners]) listener();
}

/**
 * A page may load both builds, or one of them twice. The first defines the tags.
 * @param {string} tag
 * @param {CustomElementConstructor} type
 * @param {(prototype: HTMLElement) => void} addProperties
 */
export function define(tag, type, addProperties) {
  if (!globalThis.customElements || customElements.get(tag)) return;
  addProperties(type.prototype);
  customElements.define(tag, type);
}

/**
 * Waits for the page's parser, which may not have reached the scene inside a tag, the figure that
 * a tag is for, or the script that listens for `load`.
 * @param {Element} element
 */
export function parsed({ ownerDocument }) {
  return new Promise((resolve) => {
    if (ownerDocument.readyState !== "loading") resolve(undefined);
    else ownerDocument.addEventListener("DOMContentLoaded", resolve, { once: true });
  });
}
