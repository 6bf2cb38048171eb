// Building the inside of an element, in ways that a strict CSP allows.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {ParentNode} parent
 * @param {Tag} tag
 * @param {object} [properties]
 */
export function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {ParentNode} parent
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 */
export function addShape(parent, tag, attributes = {}) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(shape, attributes);
  return parent.appendChild(shape);
}

/**
 * @param {Element} element
 * @param {Record<string, string | number | undefined>} attributes Those that are undefined are removed.
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value))
      element.setAttribute(name, String(value));
  }
}

/**
 * Text that has not changed is left alone, so that it stays selected.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Sets `--k-*` to the page's `--korokoro-*`, or else to these colours.
 * @param {HTMLElement} root
 * @param {import("../view/theme.js").Colors} colors
 */
export function setColors(root, colors) {
  for (const [name, color] of Object.entries(colors)) {
    root.style.setProperty(`--k-${name}`, `var(--korokoro-${name},${color})`);
  }
}

/**
 * Styles an element with a constructed sheet. Such a sheet belongs to one document, so this must
 * be done again in each that the element enters.
 * @param {ShadowRoot} shadow
 * @param {string} rules
 */
export function adoptStyles(shadow, rules) {
  const window = shadow.ownerDocument.defaultView;
  if (!window || !shadow.adoptedStyleSheets) return;
  const sheet = new window.CSSStyleSheet();
  sheet.replaceSync(rules);
  shadow.adoptedStyleSheets = [sheet];
}
