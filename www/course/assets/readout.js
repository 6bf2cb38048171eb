// Writes a figure's values into its formulas, tables and verdicts.

/**
 * Returns the function that fills every `data-live` slot under `panel`. A slot names a value by a
 * path such as `a.x`. A slot with `data-case` children shows the one that its value names.
 * @param {HTMLElement} panel
 * @param {number} minimumFractionDigits Values that change in every frame jitter less with 2.
 * @returns {(values: object) => void}
 */
export function readout(panel, minimumFractionDigits) {
  const digits = new Intl.NumberFormat("en", {
    minimumFractionDigits,
    maximumFractionDigits: 2,
    signDisplay: "negative",
    useGrouping: false,
  });
  const slots = /** @type {NodeListOf<HTMLElement>} */ (panel.querySelectorAll("[data-live]"));

  /** @type {(value: any) => string} */
  const format = (value) => {
    if (typeof value === "number") {
      return Number.isFinite(value) ? digits.format(value).replace("-", "−") : "—";
    }
    if (typeof value === "string") return value;
    return value ? `(${format(value.x)}, ${format(value.y)})` : "—";
  };

  return (values) => {
    for (const slot of slots) {
      const value = slot.dataset.live?.split(".").reduce(field, values);
      if (slot instanceof HTMLMeterElement) slot.value = Number(value);
      else if (slot.firstElementChild) choose(slot, String(value));
      else write(slot, format(value));
    }
    panel.classList.add("filled");
  };
}

/** @type {(object: any, key: string) => any} */
const field = (object, key) => object?.[key];

/** @type {(slot: HTMLElement, text: string) => void} */
function write(slot, text) {
  const shown = "term" in slot.dataset && text.startsWith("−") ? `(${text})` : text;
  if (slot.textContent !== shown) slot.textContent = shown;
}

/** @type {(slot: HTMLElement, name: string) => void} */
function choose(slot, name) {
  for (const option of slot.children) {
    option.classList.toggle("chosen", option.getAttribute("data-case") === name);
  }
}
