// Groups of fields, with the rare ones folded away.
import { html } from "../dom.js";
import { control } from "./control.js";

/** @type {Set<string>} The titles of the groups that the user has opened, which stay open. */
const unfolded = new Set();

/**
 * @param {import("../app.js").App} app
 * @param {import("./fields.js").Group[]} groups
 * @returns {{element: HTMLElement, refresh: () => void}}
 */
export function form(app, groups) {
  /** @type {(() => void)[]} */
  const refreshers = [];
  /** @param {() => void} refresh */
  const keepFresh = (refresh) => {
    refreshers.push(refresh);
    refresh();
  };
  /** @type {(element: HTMLElement, text: string | (() => string)) => HTMLElement} */
  const withText = (element, text) => {
    keepFresh(() => {
      element.textContent = typeof text === "string" ? text : text();
      element.hidden = !element.textContent;
    });
    return element;
  };
  const sets = groups.flatMap(([title, all, { inUse, note } = {}]) => {
    const fields = all.filter((field) => field !== false);
    if (fields.length === 0) return [];
    const contents = () => {
      const made = fields.map((field) => control(app, field));
      for (const { refresh } of made) keepFresh(refresh);
      const grid = html("div", { class: "pairs" }, ...made.flatMap(({ nodes }) => nodes));
      return note ? [grid, withText(html("p", { class: "note" }), note)] : [grid];
    };
    if (inUse !== undefined) return fold(withText(html("summary"), title), inUse, contents);
    return html("fieldset", {}, withText(html("legend"), title), ...contents());
  });
  const refresh = () => {
    for (const each of refreshers) each();
  };
  return { element: html("div", { class: "stack form" }, ...sets), refresh };
}

/**
 * A group behind its title. Its controls are made when it is first opened.
 * @param {HTMLElement} summary
 * @param {boolean} inUse
 * @param {() => HTMLElement[]} contents
 * @returns {HTMLElement}
 */
function fold(summary, inUse, contents) {
  const fill = () => element.childElementCount > 1 || element.append(...contents());
  const title = () => summary.textContent ?? "";
  summary.addEventListener("click", () =>
    element.open ? unfolded.delete(title()) : unfolded.add(title()),
  );
  const open = inUse || unfolded.has(title());
  /** @type {HTMLDetailsElement} */
  const element = html("details", { class: "fold", open, toggle: fill }, summary);
  if (open) fill();
  return element;
}
