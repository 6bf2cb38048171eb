// The series of a graph, or the scene's readings: rows that can be added, removed and put in order.
import { button, html, iconButton } from "../dom.js";
import { t } from "../i18n.js";
import { SeriesRow } from "./series-row.js";

/** @typedef {import("./series-row.js").Series} Series */

export class SeriesList {
  /** @type {SeriesRow[]} */
  rows = [];
  element;
  #list = html("div", { class: "stack tight" });
  /** @type {import("./catalog.js").Subject[]} */
  #subjects;
  #role;

  /**
   * @param {import("./catalog.js").Subject[]} subjects
   * @param {import("./catalog.js").Subject} usual What the first row that is added measures.
   * @param {import("./series-row.js").Role} role
   * @param {(string | Series)[]} given
   */
  constructor(subjects, usual, role, given) {
    this.#subjects = subjects;
    this.#role = role;
    for (const series of given) this.add(series);
    const addQuantity = () => {
      const all = (this.rows.findLast(({ subject }) => subject)?.subject ?? usual).quantities();
      const isNew = (/** @type {string} */ of) => this.rows.every((it) => it.formula.value !== of);
      const { series } = all.find(({ series }) => series.of !== "t" && isNew(series.of)) ?? all[0];
      return this.add(series);
    };
    const buttons = [
      button("plus", t("addQuantity"), () =>
        addQuantity().element.querySelector("select")?.focus(),
      ),
      button("plus", t("addTheory"), () => this.add({ of: "", theory: true }).formula.focus()),
    ];
    this.element = html(
      "div",
      { class: "stack tight" },
      this.#list,
      html("div", { class: "row" }, ...buttons),
    );
    if (given.length === 0) addQuantity();
  }

  /** @param {string | Series} series */
  add(series) {
    const { rows } = this;
    const up = iconButton("up", t("moveQuantityUp"), () => {
      rows.splice(rows.indexOf(row) - 1, 0, ...rows.splice(rows.indexOf(row), 1));
      this.#arrange();
      (rows[0] === row ? row.formula : up).focus();
    });
    const remove = iconButton("trash", t("removeQuantity"), () => {
      rows.splice(rows.indexOf(row), 1);
      this.#arrange();
      /** @type {HTMLElement | null} */ (this.element.querySelector(".row button"))?.focus();
    });
    /** @type {SeriesRow} */
    const row = new SeriesRow(this.#subjects, series, this.#role, [up, remove]);
    rows.push(row);
    this.#arrange();
    return row;
  }

  read() {
    return this.rows.map((row) => row.read());
  }

  #arrange() {
    for (const [place, { element }] of this.rows.entries())
      element.setAttribute("aria-label", t("quantityNumber", place + 1));
    this.#list.replaceChildren(...this.rows.map(({ element }) => element));
  }
}
