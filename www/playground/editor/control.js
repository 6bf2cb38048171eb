// One labelled field, for an exact value or a formula. A refused value stays in it, with the reason beneath.
import { html, iconButton, VERBATIM } from "../dom.js";
import { Formula, hasText, isFormula, measured } from "../formulas.js";
import { t } from "../i18n.js";
import { parseNumber, tidy } from "../numbers.js";
import { explain } from "../refusals.js";
import { showMessage } from "../ui/notice.js";
import { MIXED } from "./fields.js";
import { withSliderFor } from "./new-slider.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("./fields.js").Field} Field */

/** A formula of more characters than this takes a whole row. */
const LONGEST_IN_HALF = 16;

let fieldsMade = 0;

/**
 * @param {App} app
 * @param {Field} field
 * @returns {{nodes: HTMLElement[], refresh: () => void}}
 */
export function control(app, field) {
  const { label, unit, type = "number" } = field;
  const id = `field-${fieldsMade++}`;
  const input = inputFor(field, id);
  const problem = html("p", { id: `${id}-problem`, class: "problem wide", role: "alert" });
  const report = (/** @type {string} */ message) => {
    problem.textContent = message;
    problem.hidden = !message;
    if (type !== "button") input.setAttribute("aria-invalid", String(Boolean(message)));
    if (message) problem.scrollIntoView({ block: "nearest" });
  };
  /** @param {() => import("../scene.js").Scene | undefined} change */
  const attempt = (change) => {
    try {
      const scene = change();
      if (scene) app.edit(scene);
      // An edit refreshes its form, or puts another in its place.
      else refresh();
      return true;
    } catch (error) {
      if (type === "checkbox" || type === "select") refresh();
      report(explain(error, app.scene));
      return false;
    }
  };
  input.addEventListener(type === "button" ? "click" : "change", () =>
    attempt(() => field.set(typedIn(app, field, input))),
  );

  /** @param {MouseEvent} [event] */
  const makeSlider = (event) => {
    let name = "";
    const change = () => {
      const made = withSliderFor(app.scene, field);
      name = made.name;
      return made.scene;
    };
    if (!attempt(change)) return;
    showMessage(t("sliderMade", name));
    // The button has gone. After a touch, the focus would only call up a keyboard.
    if (!event?.detail) input.focus();
  };
  const slide =
    type === "number" &&
    !field.noSlider &&
    iconButton("tune", t("makeSlider"), makeSlider, { "aria-describedby": `${id}-label` });
  if (slide) {
    // Tab goes from number to number, and Shift+Tab back to the present one's button.
    slide.tabIndex = -1;
    input.addEventListener("focus", () => slide.setAttribute("tabindex", "0"));
    input.addEventListener("blur", () => slide.setAttribute("tabindex", "-1"));
  }

  function refresh() {
    const given = field.get();
    const mixed = given === MIXED;
    const value = mixed ? undefined : given;
    report("");
    const isLong = hasText(value) && value.text.length > LONGEST_IN_HALF;
    element.classList.toggle("wide", Boolean(field.wide) || isLong);
    if (type === "button") return void Object.assign(input, { disabled: !value });
    const choices = field.options?.().map(([value, name]) => html("option", { value }, name));
    if (choices) input.replaceChildren(...choices);
    input.setAttribute("placeholder", mixed ? t("mixed") : field.optional ? t("none") : "");
    if (slide) slide.hidden = mixed || value instanceof Formula;
    if (type === "checkbox")
      Object.assign(input, { checked: Boolean(value), indeterminate: mixed });
    else if (type === "color") {
      // A colour input cannot be empty, so it shows one that nobody is likely to want.
      input.value = value ?? "#fefefd";
      suffix.textContent = mixed ? t("mixed") : "";
    } else if (value instanceof Formula) input.value = String(value.text);
    else input.value = String(typeof value === "number" ? tidy(value) : (value ?? ""));
    // The shortcuts tell by this whether Ctrl+Z is for the typing or for the scene.
    if ("defaultValue" in input) input.defaultValue = input.value;
  }

  const caption = html("label", { id: `${id}-label`, for: id }, label);
  const suffix = html("span", { id: `${id}-unit`, class: "unit" }, unit);
  const parts = type === "checkbox" ? [input, caption, suffix] : [caption, suffix, slide, input];
  const element = html(
    "div",
    { class: type === "button" ? "field action" : `field ${type}` },
    ...(type === "button" ? [input] : parts),
  );
  return { nodes: [element, problem], refresh };
}

/**
 * @param {Field} field
 * @param {string} id
 */
function inputFor({ key, label, type = "number" }, id) {
  const named = { id, "data-field": key };
  if (type === "button") return html("button", { ...named, type, class: "button" }, label);
  const described = { ...named, "aria-describedby": `${id}-unit ${id}-problem` };
  if (type === "select") return html("select", described);
  if (type === "paragraph") return html("textarea", { ...described, rows: 3 });

  return html("input", { ...described, ...VERBATIM, type: type === "number" ? "text" : type });
}

/**
 * The value in a control.
 * @param {App} app
 * @param {Field} field
 * @param {ReturnType<typeof inputFor>} input
 */
function typedIn(app, field, input) {
  const { type = "number", optional } = field;
  const text = input.value.trim();
  if (type === "checkbox") return "checked" in input && input.checked;
  if (text === "" && (optional || type === "text" || type === "paragraph")) return undefined;
  if (type !== "number") return input.value;
  const before = field.get();
  const number = parseNumber(field.unit === "°" ? text.replace(/°$/, "") : text);
  if (Number.isFinite(number))
    return before instanceof Formula ? new Formula(number, number) : number;
  const value = measured(app.run.world, text);
  if (value === undefined && !isFormula(text)) throw new Error(t("notANumber", input.value));
  // Refitting the joints needs some number. If the formula is wrong, the engine then refuses it.
  const fallback = before === MIXED ? 0 : Number(before ?? 0);
  return new Formula(value ?? fallback, isFormula(text) ? text : `=${text}`);
}
