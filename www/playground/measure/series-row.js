// One series of a graph, or one reading. Two menus write its formula, which can also be typed.

import { html } from "../dom.js";
import { replaceNames, spelled } from "../editor/formula-names.js";
import { isFormula, withoutMark } from "../formulas.js";
import { t } from "../i18n.js";
import { countIn, defined, InputError, LabelBoxes, labelled, textBox } from "./fields.js";

/** @typedef {import("./catalog.js").Subject} Subject */
/** @typedef {import("../instruments.js").Series & {color?: string, digits?: number | string}} Series */
/** @typedef {"curve" | "axis" | "reading"} Role */

/** @param {string} formula It is given one spelling, so that it can be compared. */
const normalized = (formula) => replaceNames(withoutMark(formula), spelled).replace(/\s/g, "");

export class SeriesRow {
  element;
  formula;
  #subjects;
  #subject = html("select");
  #quantity = html("select");
  #label;
  #unit;
  #color;
  #digits;
  #theory;
  /** What the picker last wrote, which goes when the formula becomes another. @type {Series | undefined} */
  #picked;

  /**
   * @param {Subject[]} subjects
   * @param {string | Series} given
   * @param {Role} role
   * @param {HTMLElement[]} [buttons]
   */
  constructor(subjects, given, role, buttons = []) {
    const series = typeof given === "string" ? { of: given } : given;
    this.#subjects = subjects;
    this.formula = textBox(series.of);
    this.#label = new LabelBoxes(series.label);
    this.#unit = textBox(series.unit);
    this.#color = textBox(series.color, t("byItself"));
    this.#digits = textBox(series.digits, "3");
    this.#theory = html("input", { type: "checkbox", checked: series.theory });

    const summaryText = html("b");
    const details = html(
      "div",
      { class: "pairs" },
      labelled(t("seriesLabel"), this.#label.own),
      labelled(t("otherLabel"), this.#label.other),
      labelled(t("seriesUnit"), this.#unit),
      role !== "axis" && labelled(t("seriesDigits"), this.#digits),
      role === "curve" && labelled(t("seriesColor"), this.#color),
      role !== "axis" && labelled(t("isTheory"), this.#theory, "checkbox"),
    );
    this.element = html(
      "div",
      { class: "series", role: "group" },
      labelled(t("quantityOf"), this.#subject),
      labelled(t("quantity"), this.#quantity),
      labelled(t("seriesFormula"), this.formula, "formula"),
      html("div", { class: "series-buttons" }, ...buttons),
      html(
        "details",
        { open: !series.of },
        html("summary", {}, summaryText, t("seriesDetails")),
        details,
      ),
    );
    this.#listSubjects();
    const found = this.#showFormula();
    if (found && JSON.stringify(found.label) === JSON.stringify(series.label)) this.#write(found);

    this.#subject.addEventListener("change", () => {
      this.#listQuantities(this.#quantity.value);
      this.#pick();
    });
    this.#quantity.addEventListener("change", () => this.#pick());
    this.formula.addEventListener("input", () => this.#describe(this.#showFormula()));
    // While its details are folded away, it says what it is called, and if it is a theory.
    const sumUp = () => {
      const words = [this.#theory.checked && t("isTheory"), this.#label.own.value];
      summaryText.textContent = words.filter(Boolean).join(" · ");
    };
    for (const type of ["input", "change"]) this.element.addEventListener(type, sumUp);
    sumUp();
  }

  /** The body, the joint or the world that it measures, unless its formula was typed. */
  get subject() {
    return this.#subjects.at(Number(this.#subject.value));
  }

  /** @returns {string | Series} As the scene holds it. Throws a `InputError`. */
  read() {
    const of = this.formula.value.trim();
    if (!of) throw new InputError(t("needsFormula"), this.formula);
    const digits = this.#digits.value.trim();
    const series = defined({
      of,
      label: this.#label.value,
      unit: this.#unit.value.trim() || undefined,
      digits: isFormula(digits) ? digits : countIn(this.#digits, 15, t("notDigits")),
      color: this.#color.value.trim() || undefined,
      theory: this.#theory.checked || undefined,
    });
    return Object.keys(series).length > 1 ? series : of;
  }

  #listSubjects() {
    /** @type {HTMLElement} */
    let parent = this.#subject;
    for (const [value, { title, group }] of this.#subjects.entries()) {
      if (group && group !== parent.getAttribute("label"))
        parent = this.#subject.appendChild(html("optgroup", { label: group }));
      parent.append(html("option", { value }, title));
    }
    this.#subject.prepend(html("option", { value: this.#subjects.length }, t("typedFormula")));
  }

  /** @param {string} [key] The one to choose, if the subject has it. */
  #listQuantities(key) {
    const all = this.subject?.quantities() ?? [];
    const options = all.map((it) =>
      html("option", { value: it.key, selected: it.key === key }, it.title),
    );
    this.#quantity.replaceChildren(...options);
    this.#quantity.disabled = all.length === 0;
  }

  /** Sets the menus to what the formula says, and gives that quantity's series if there is one. */
  #showFormula() {
    const of = normalized(this.formula.value);
    for (const [place, subject] of this.#subjects.entries()) {
      const found = subject.quantities().find(({ series }) => normalized(series.of) === of);
      if (!found) continue;
      this.#subject.value = String(place);
      this.#listQuantities(found.key);
      return found.series;
    }
    this.#subject.value = String(this.#subjects.length);
    this.#listQuantities();
    return undefined;
  }

  #pick() {
    const picked = this.subject?.quantities()[this.#quantity.selectedIndex]?.series;
    if (!picked) return;
    this.formula.value = picked.of;
    this.#write(picked);
  }

  /**
   * Follows a typed formula with the label and the unit, unless those are the user's own.
   * @param {Series | undefined} found
   */
  #describe(found) {
    const isOwnLabel = JSON.stringify(this.#label.value) !== JSON.stringify(this.#picked?.label);
    if (!isOwnLabel) this.#label.set(found?.label, true);
    if (this.#unit.value === (this.#picked?.unit ?? "")) this.#unit.value = found?.unit ?? "";
    this.#picked = found;
  }

  /** @param {Series} picked */
  #write(picked) {
    this.#label.set(picked.label, true);
    this.#unit.value = picked.unit ?? "";
    this.#picked = picked;
  }
}
