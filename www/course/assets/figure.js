// Connects a figure's script to the course around it: its buttons, and its link to the playground.

import { find } from "./dom.js";
import { partsOf } from "./parts.js";
import { startTransport } from "./transport.js";

/** @param {HTMLElement} figure */
export async function startFigure(figure) {
  const form = find(figure, "form", HTMLFormElement);
  const sourceButton = find(form, "[name=source]", HTMLButtonElement);
  sourceButton.addEventListener("click", () => {
    const isHidden = find(form, ".source", HTMLElement).toggleAttribute("hidden");
    sourceButton.setAttribute("aria-expanded", String(!isHidden));
  });
  form.addEventListener("submit", (event) => event.preventDefault());

  /** @type {{default: Figure}} */
  const script = await import(`../figures/${figure.dataset.script}.js`);
  const isDiagram = figure.classList.contains("diagram");
  const parts = await partsOf(form, isDiagram);
  script.default(parts);
  // A readout is hidden until its script has filled it. This one has nothing to wait for.
  if (!form.querySelector("[data-live]")) form.classList.add("filled");

  find(form, "[name=restart]", HTMLButtonElement).addEventListener("click", () => {
    parts.resetHandles();
    // A simulation keeps its settings, so that the reader can watch the same experiment again.
    if (isDiagram) {
      form.reset();
      const { parameters = {} } = JSON.parse(
        form.querySelector("[scene]")?.getAttribute("scene") ?? "{}",
      );
      for (const [name, { value }] of Object.entries(parameters))
        parts.world.parameters[name] = value;
    }
    form.dispatchEvent(new Event("input"));
  });

  if (!isDiagram) await startTransport(figure, parts);
  for (const view of parts.views) view.redraw();
  figure.dataset.ready = "";
}
