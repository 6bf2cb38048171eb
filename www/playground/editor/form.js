// Labelled fields for exact values and formulas. A refused value stays in its field, with the reason beneath.
import { html } from "../dom.js";
import { Formula, isFormula, measured } from "../formulas.js";
import { t } from "../i18n.js";
import { denoise, parseNumber, tidy } from "../numbers.js";
import { explain } from "../refusals.js";
import { toPoint } from "./space.js";

/**
 * @typedef {object} Field
 * @property {string} label
 * @property {"number" | "text" | "checkbox" | "color" | "select"} [type] A number if left out.
 * @property {string} [unit]
 * @property {boolean} [optional] Emptying it sets `undefined`. Text is always optional.
 * @property {boolean} [wide] It takes a whole row.
 * @property {() => [value: string, label: string][]} [options]
 * @property {() => any} get It may give `MIXED`, or a `Formula`.
 * @property {(value: any) => void} set Throws to refuse the value.
 */

/**
 * How a group of rare fields is folded away.
 * @typedef {object} Folding
 * @property {boolean} inUse The scene gives one of them, so it starts open.
 * @property {string} [note] Goes beneath them.
 */
/** @typedef {[title: string, fields: (Field | false)[], folding?: Folding]} Group */

/** The value of a field on which the selected bodies differ. */
export const MIXED = Symbol("mixed");

let fieldsMade = 0;
/** @type {Set<string>} The titles of the groups that the user has opened, which stay open. */
const unfolded = new Set();

/**
 * The same field in degrees, for a value that is kept in radians.
 * @param {Field} field
 * @returns {Field}
 */
export function inDegrees(field) {
  /** @type {(value: number | null | undefined, factor: number) => number | undefined} */
  const times = (value, factor) => (typeof value === "number" ? value * factor : undefined);
  return {
    ...field,
    unit: `°${field.unit ?? ""}`,
    get: () => {
      const radians = field.get();
      if (radians instanceof Formula) return inOtherUnit(radians, 180 / Math.PI, "/", "*");
      const degrees = times(radians, 180 / Math.PI);
      return degrees && tidy(degrees, 6);
    },
    set: (degrees) =>
      field.set(
        degrees instanceof Formula
          ? inOtherUnit(degrees, Math.PI / 180, "*", "/")
          : times(degrees, Math.PI / 180),
      ),
  };
}

/**
 * Any CSS colour as a colour input needs it.
 * @param {string | undefined | typeof MIXED} color
 */
export function toHex(color) {
  const context = html("canvas").getContext("2d");
  if (!context || color === MIXED) return color;
  context.fillStyle = "#9a958c";
  context.fillStyle = color ?? "";
  return context.fillStyle.startsWith("#") ? context.fillStyle : "#9a958c";
}

/**
 * A formula in degrees as one in radians, or the reverse: `=a` as `=(a)*deg`, and that as `=a`.
 * @param {Formula} formula
 * @param {number} factor
 * @param {"*" | "/"} sign
 * @param {"*" | "/"} opposite
 */
function inOtherUnit(formula, factor, sign, opposite) {
  const value = Number(formula) * factor;
  if (typeof formula.text === "number") return new Formula(value, value);
  const text = formula.text.trim().slice(1);
  const plain = new RegExp(`^(?:\\(([^()]*)\\)|(-?[\\w.]+))\\${opposite}deg$`).exec(text);
  return new Formula(value, plain ? `=${plain[1] ?? plain[2]}` : `=(${text})${sign}deg`);
}

/**
 * Drops a number's rounding, and leaves a formula as it is.
 * @param {any} value
 * @param {number} noise
 */
export function shownValue(value, noise) {
  return value instanceof Formula ? value : denoise(value, noise);
}

/**
 * The controls for a field of the table: one, or two for a vector.
 * @param {import("./field-table.js").Rule} rule
 * @param {Field} field
 * @param {number} [noise] How far a vector's parts may be rounded for showing.
 * @returns {Field[]}
 */
export function controlsOf({ type }, field, noise = 0) {
  if (type === "flag") return [{ ...field, type: "checkbox" }];
  if (type === "text") return [{ ...field, type: "text" }];
  if (type !== "vector") return [field];
  const point = () => toPoint(field.get() === MIXED ? undefined : field.get());
  return /** @type {const} */ (["x", "y"]).map((axis) => ({
    label: `${field.label} ${axis}`,
    unit: field.unit,
    get: () => (field.get() === MIXED ? MIXED : shownValue(point()[axis], noise)),
    set: (value) => field.set(axis === "x" ? [value, point().y] : [point().x, value]),
  }));
}

/**
 * @param {import("../lab.js").Lab} lab
 * @param {Group[]} groups
 * @returns {{element: HTMLElement, refresh: () => void}}
 */
export function form(lab, groups) {
  /** @type {(() => void)[]} */
  const refreshers = [];
  /** @param {Field[]} fields */
  const gridOf = (fields) => {
    const made = fields.map((field) => control(lab, field));
    for (const { refresh } of made) {
      refreshers.push(refresh);
      refresh();
    }
    return html("div", { class: "pairs" }, ...made.flatMap(({ nodes }) => nodes));
  };
  const sets = groups.flatMap(([title, all, folding]) => {
    const fields = all.filter((field) => field !== false);
    if (fields.length === 0) return [];
    if (folding) return fold(title, folding, () => gridOf(fields));
    return html("fieldset", {}, html("legend", {}, title), gridOf(fields));
  });
  const refresh = () => {
    for (const each of refreshers) each();
  };
  return { element: html("div", { class: "stack" }, ...sets), refresh };
}

/**
 * A group behind its title. Its controls are made when it is first opened.
 * @param {string} title
 * @param {Folding} folding
 * @param {() => HTMLElement} makeGrid
 * @returns {HTMLElement}
 */
function fold(title, { inUse, note }, makeGrid) {
  const fill = () => {
    if (element.childElementCount > 1) return;
    element.append(makeGrid(), note ? html("p", { class: "note" }, note) : "");
  };
  const click = () => (element.open ? unfolded.delete(title) : unfolded.add(title));
  const open = inUse || unfolded.has(title);
  const summary = html("summary", { click }, title);
  /** @type {HTMLDetailsElement} */
  const element = html("details", { class: "fold", open, toggle: fill }, summary);
  if (open) fill();
  return element;
}

/**
 * @param {import("../lab.js").Lab} lab
 * @param {Field} field
 */
function control(lab, field) {
  const { label, unit, type = "number", options } = field;
  const id = `field-${fieldsMade++}`;
  const input =
    type === "select"
      ? html("select", { id })
      : html("input", {
          id,
          type: type === "number" ? "text" : type,
          autocomplete: "off",
          spellcheck: "false",
        });
  input.setAttribute("aria-describedby", `${id}-unit ${id}-problem`);
  const problem = html("p", {
    id: `${id}-problem`,
    class: "problem wide",
    role: "alert",
    hidden: true,
  });
  const report = (/** @type {string} */ message) => {
    problem.textContent = message;
    problem.hidden = !message;
    input.setAttribute("aria-invalid", String(Boolean(message)));
    if (message) problem.scrollIntoView({ block: "nearest" });
  };

  const read = () => {
    if (type === "checkbox") return "checked" in input && input.checked;
    if (input.value.trim() === "" && (field.optional || type === "text")) return undefined;
    if (type !== "number") return input.value;
    const before = field.get();
    if (isFormula(input.value)) {
      // The number serves to fit the joints. The engine then says if the formula is wrong.
      const value =
        measured(lab.run.world, input.value) ?? (before === MIXED ? 0 : Number(before ?? 0));
      return new Formula(value, input.value.trim());
    }
    const number = parseNumber(input.value);
    if (!Number.isFinite(number)) throw new Error(t("notANumber", input.value));
    return before instanceof Formula ? new Formula(number, number) : number;
  };
  input.addEventListener("change", () => {
    try {
      field.set(read());
      refresh();
    } catch (error) {
      if (type === "checkbox" || type === "select") refresh();
      report(explain(error, lab.scene));
    }
  });

  function refresh() {
    const mixed = field.get() === MIXED;
    const value = mixed ? undefined : field.get();
    report("");
    const choices = options?.().map(([value, name]) => html("option", { value }, name));
    if (choices) input.replaceChildren(...choices);
    input.setAttribute("placeholder", mixed ? t("mixed") : field.optional ? t("none") : "");
    if (type === "checkbox")
      Object.assign(input, { checked: Boolean(value), indeterminate: mixed });
    else if (type === "color") {
      // A colour input cannot be empty, so it shows one that nobody is likely to want.
      input.value = value ?? "#fefefd";
      suffix.textContent = mixed ? t("mixed") : "";
    } else if (value instanceof Formula) input.value = String(value.text);
    else input.value = String(typeof value === "number" ? tidy(value) : (value ?? ""));
    // A formula needs more room than a number.
    element.classList.toggle("wide", Boolean(field.wide) || value instanceof Formula);
    // The shortcuts tell by this whether Ctrl+Z is for the typing or for the scene.
    if ("defaultValue" in input) input.defaultValue = input.value;
  }

  const caption = html("label", { for: id }, label);
  const suffix = html("span", { id: `${id}-unit`, class: "unit" }, unit);
  const parts = type === "checkbox" ? [input, caption, suffix] : [caption, suffix, input];
  const element = html("div", { class: `field ${type}` }, ...parts);
  return { nodes: [element, problem], refresh };
}
