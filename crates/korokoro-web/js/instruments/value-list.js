// A panel's values: each with its label, and beneath it any theory that predicts it.

import { add, setAttributes, setText } from "../element/dom.js";
import { withoutMark } from "../input.js";
import { say, translate } from "../view/strings.js";
import { unitOf } from "./units.js";

/** @import { Series } from "../scene-types.js" */
/** @import { View } from "../view/view.js" */

export class ValueList {
  #list;
  /** @type {{series: Series, row: HTMLElement[], mark: HTMLElement, label: HTMLElement, value: Element}[]} */
  #entries = [];

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.#list = add(parent, "dl", { id: "values", part: "values" });
  }

  /**
   * The elements that it has are kept, with what they remember.
   * @param {readonly Series[]} all
   * @param {View | undefined} view
   */
  fill(all, view) {
    this.#list.replaceChildren();
    this.#entries = all.map((series, index) => {
      const { of, unit, digits, theory } = series;
      const group =
        (theory && this.#list.lastElementChild) || add(this.#list, "div", { part: "reading" });
      const row = /** @type {const} */ (["dt", "dd"]).map((tag) =>
        add(group, tag, { className: theory ? "theory" : "" }),
      );
      const [mark, label] = [add(row[0], "small", { hidden: !theory }), add(row[0], "span")];
      const value =
        this.#entries[index]?.value ??
        add(row[1], /** @type {any} */ ("korokoro-value"), { part: "value", isInPanel: true });
      row[1].append(value);
      if (view) setAttributes(value, { of, digits, unit: unit ?? unitOf(of, view.world) });
      Object.assign(value, { view });
      return { series, row, mark, label, value };
    });
  }

  /** @param {boolean} showsTheory */
  paint(showsTheory) {
    const list = this.#list;
    for (const { series, row, mark, label } of this.#entries) {
      // Before the engine has read the scene, a series may still be a bare formula.
      const formula = withoutMark(String(series.of ?? series));
      setText(label, translate(list, series.label) ?? formula);
      if (!series.theory) continue;
      setText(mark, say(list, "theoryValue"));
      for (const cell of row) cell.hidden = !showsTheory;
    }
  }
}
