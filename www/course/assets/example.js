// An example that the reader edits. It runs in a sandboxed frame with an origin of its own, so it
// can reach neither this page nor the site's storage.

import { find } from "./dom.js";

// Goes before the reader's code, on its first line so that errors keep their line numbers.
const PREAMBLE = [
  `<!doctype html><base href="${new URL("../../pkg/", import.meta.url)}">`,
  "<style>html { color-scheme: light dark; font: 15px system-ui }",
  "body { margin: 12px auto; padding: 0 12px; max-width: min(100%, 133vh - 90px) }</style>",
  "<script>",
  'onerror = (message, _, line) => parent.postMessage(message + " (line " + line + ")", "*");',
  'onunhandledrejection = (event) => parent.postMessage(String(event.reason), "*");',
  "</script>",
].join("");

/** @param {HTMLElement} figure */
export function startExample(figure) {
  const form = find(figure, "form", HTMLFormElement);
  const editor = find(form, "textarea", HTMLTextAreaElement);
  const frame = find(form, "iframe", HTMLIFrameElement);
  const failure = find(form, ".failure", HTMLElement);

  /** @param {string} code */
  function run(code) {
    failure.hidden = true;
    frame.srcdoc = PREAMBLE + code;
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    run(editor.value);
  });
  form.addEventListener("reset", () => run(editor.defaultValue));
  editor.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) run(editor.value);
  });
  addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow) return;
    failure.textContent = String(data);
    failure.hidden = false;
  });

  // Each frame loads an engine of its own, so it waits until the reader comes near.
  const approach = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      approach.disconnect();
      run(editor.value);
    },
    { rootMargin: "200px" },
  );
  approach.observe(figure);
}
