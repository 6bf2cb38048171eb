// Connects a figure's script to the page around it: its readout, inputs and buttons.

import { find } from "./dom.js";
import { readout } from "./readout.js";
import { startTransport } from "./transport.js";

/** The formulas take their colours from the same variables, in page.css. */
const ink = {
  blue: "var(--blue)",
  orange: "var(--orange)",
  green: "var(--green)",
  purple: "var(--purple)",
  red: "var(--red)",
  grey: "var(--grey)",
};

/** @type {FigureParts["say"]} */
const say = (english, japanese) => (document.documentElement.lang === "ja" ? japanese : english);

/** @param {HTMLElement} figure */
export async function startFigure(figure) {
  const form = find(figure, "form", HTMLFormElement);
  const isDiagram = figure.classList.contains("diagram");
  const inputs = [...form.querySelectorAll("input")];
  const show = readout(form, isDiagram ? 0 : 2);
  /** @type {Record<string, number>} */
  const input = {};
  /** @type {KorokoroView[]} */
  let views = [];

  function readInputs() {
    for (const { name, type, checked, valueAsNumber, nextElementSibling } of inputs) {
      input[name] = type === "checkbox" ? Number(checked) : valueAsNumber;
      if (nextElementSibling instanceof HTMLOutputElement) {
        nextElementSibling.value = String(valueAsNumber).replace("-", "−");
      }
    }
  }

  async function run() {
    readInputs();
    const elements = /** @type {KorokoroElement[]} */ ([
      ...form.querySelectorAll("korokoro-world"),
    ]);
    /** @type {{default: Figure}} */
    const script = await import(`../figures/${figure.dataset.script}.js`);
    await Promise.all(elements.map((element) => element.ready));
    views = elements.flatMap(({ view }) => view ?? []);
    const [view] = views;
    const { world } = view;
    /** @type {FigureParts["setUp"]} */
    const setUp = (action) => {
      action();
      view.on("reset", action);
    };
    /** @type {FigureParts["body"]} */
    const body = (name, from = world) => /** @type {KorokoroBody} */ (from.get(name));
    script.default({ view, views, world, body, input, show, setUp, ink, say });
    if (!isDiagram) await startTransport(form, views);
    redraw();
    figure.dataset.ready = "";
  }

  function redraw() {
    for (const view of views) view.redraw();
  }

  /** A diagram's state lives in its script, so it starts again on fresh elements. */
  function restart() {
    form.reset();
    for (const element of form.querySelectorAll("korokoro-world")) {
      element.replaceWith(element.cloneNode());
    }
    views = [];
    return run();
  }

  const sourceButton = find(form, "[name=source]", HTMLButtonElement);
  sourceButton.addEventListener("click", () => {
    const isHidden = find(form, ".source", HTMLElement).toggleAttribute("hidden");
    sourceButton.ariaExpanded = String(!isHidden);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    readInputs();
    redraw();
  });
  if (isDiagram) find(form, "[name=restart]", HTMLButtonElement).onclick = restart;
  await run();
}
