// The scene's JSON, to read and edit. A refusal marks the line that it names.
import { button, html, messageOf, VERBATIM } from "../dom.js";
import { t } from "../i18n.js";
import { formatScene } from "../scene.js";

/** @param {import("../app.js").App} app */
export function sourceForm(app) {
  const area = html("textarea", {
    "aria-label": t("sceneJson"),
    "aria-describedby": "source-problem",
    wrap: "off",
    ...VERBATIM,
  });
  const numbers = html("pre", { "aria-hidden": "true" });
  const box = html("div", { class: "source" }, numbers, area);
  const problem = html("p", { id: "source-problem", class: "problem", role: "alert" });
  const note = html("p", { class: "note" }, t("draftNote"));

  const follow = () => box.style.setProperty("--scrolled", `${area.scrollTop}px`);
  /** @type {(message: string, line?: number) => void} */
  const report = (message, line) => {
    problem.textContent = message;
    problem.hidden = !message;
    area.setAttribute("aria-invalid", String(Boolean(message)));
    note.hidden = app.draft === null || Boolean(message);
    box.classList.toggle("marked", Boolean(line));
    box.style.setProperty("--line", String(line ?? 0));
    numbers.textContent = area.value
      .split("\n")
      .map((_, index) => index + 1)
      .join("\n");
  };
  const refresh = () => {
    area.value = app.draft ?? formatScene(app.scene);
    report("");
  };
  const apply = () => {
    try {
      app.edit(area.value, {});
      revert();
    } catch (error) {
      const { line, column } = /** @type {{line?: number, column?: number}} */ (error);
      report(`${t("editRefused")} ${messageOf(error)}`, line);
      problem.scrollIntoView({ block: "nearest" });
      if (line) pointAt(area, line, column ?? 1);
    }
  };
  const revert = () => {
    app.setDraft(null);
    refresh();
  };

  area.addEventListener("scroll", follow);
  area.addEventListener("input", () => {
    app.setDraft(area.value);
    report("");
  });
  area.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) apply();
  });
  refresh();
  const actions = html(
    "div",
    { class: "pairs" },
    button("check", t("apply"), apply, { class: "button primary" }),
    button("undo", t("revert"), revert),
  );
  return { element: html("div", { class: "stack tight" }, box, problem, note, actions), refresh };
}

/**
 * Selects the word at a place in the text, and scrolls to it.
 * @param {HTMLTextAreaElement} area
 * @param {number} line From 1.
 * @param {number} column From 1, in characters.
 */
function pointAt(area, line, column) {
  const lines = area.value.split("\n");
  const lead = [...(lines[line - 1] ?? "")].slice(0, column - 1).join("");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, lead.length);
  const word = /^[^\s,:\]}]*/.exec(area.value.slice(start, start + 80))?.[0];
  area.focus();
  area.setSelectionRange(start, start + (word?.length || 1));
  const { lineHeight, fontSize } = getComputedStyle(area);
  area.scrollTop = line * Number.parseFloat(lineHeight) - area.clientHeight / 2;
  // A character of a monospaced font is about 0.6 em wide.
  area.scrollLeft = column * 0.6 * Number.parseFloat(fontSize) - area.clientWidth / 2;
}
