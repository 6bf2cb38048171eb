// What the course's tests share: opening a figure, and using it as a reader would.

import { expect } from "@playwright/test";

/** Opens a chapter and returns one of its figures, in view and running. */
export async function openFigure(page, chapter, name, language = "en") {
  const path = `course/${language}/${chapter}.html`;
  if (!page.url().endsWith(path)) await page.goto(path);
  const figure = page.locator(`figure#${name}`);
  await expect(figure).toHaveAttribute("data-ready");
  await figure.evaluate((node) => node.scrollIntoView({ block: "center" }));
  return figure;
}

/** Drags the mouse between two points of a figure's world. */
export async function drag(figure, from, to) {
  const [start, end] = await figure
    .locator("korokoro-world")
    .first()
    .evaluate(({ view }, points) => points.map(([x, y]) => view.toScreen(x, y)), [from, to]);
  const { mouse } = figure.page();
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 2 });
  await mouse.up();
}

/** Resets a simulation, and takes `count` steps in each of its panels. */
export async function runSteps(figure, count) {
  await figure.locator("[name=restart]").click();
  await figure.locator("korokoro-world").evaluateAll((elements, count) => {
    for (const { view, world } of elements) {
      view.pause();
      for (let i = 0; i < count; i++) world.step();
    }
    for (const { view } of elements) view.redraw();
  }, count);
}

/** What a slot of the readout shows: a number, a vector as `[x, y]`, or the name of a verdict. */
export function read(figure, name) {
  return figure
    .locator(`[data-live="${name}"]:not(meter)`)
    .first()
    .evaluate((slot) => {
      if (slot.firstElementChild) return slot.querySelector(".chosen")?.dataset.case;
      const numbers = slot.textContent
        .replaceAll("−", "-")
        .match(/-?[\d.]+/g)
        ?.map(Number);
      return numbers?.length === 1 ? numbers[0] : (numbers ?? null);
    });
}

/** Waits for the readout to show these values, to the two decimals that it has. */
export async function expectReadout(figure, values) {
  const near = (value) => {
    if (Array.isArray(value)) return value.map(near);
    return typeof value === "number" ? expect.closeTo(value, 1.7) : value;
  };
  for (const [name, value] of Object.entries(values)) {
    await expect.poll(() => read(figure, name), { message: name }).toEqual(near(value));
  }
}
