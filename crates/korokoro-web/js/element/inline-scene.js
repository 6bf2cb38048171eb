// The scene that an author has written into the page.

const JSON_SCRIPT = 'script[type*="json" i]';

/**
 * The JSON inside the tag, in a script or bare.
 * @param {Element} element
 */
export function inlineScene(element) {
  const script = element.querySelector(JSON_SCRIPT) ?? scriptAfterParagraph(element);
  if (script) return script.textContent;
  // Other text is for browsers that never run the script.
  return element.textContent.trimStart().startsWith("{") ? element.textContent : undefined;
}

/**
 * Markdown takes a tag that follows a line of text as part of that paragraph, and ends the
 * paragraph where the script begins. The tag is left empty, with its scene just after it.
 * @param {Element} element
 */
function scriptAfterParagraph({ parentElement, nextSibling, childNodes }) {
  if (childNodes.length > 0 || nextSibling || parentElement?.localName !== "p") return undefined;
  const next = parentElement.nextElementSibling;
  return next?.matches('script[type="application/json" i]') ? next : undefined;
}
