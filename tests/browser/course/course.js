// What the course's tests share: opening a figure, and using it as a reader would.

import { readdirSync, readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";

export { expect };

/** Fails on any error in the page. Simulations wait for Play, so a test takes the steps by hand. */
export const test = base.extend({
  contextOptions: { reducedMotion: "reduce" },
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

const SOURCE = new URL("../../../www/course/", import.meta.url);
const source = (path) => readFileSync(new URL(path, SOURCE), "utf8");

/** Every figure of the course, in order. */
export const FIGURES = readdirSync(new URL("en", SOURCE))
  .sort()
  .flatMap((file) =>
    [...source(`en/${file}`).matchAll(/^```figure (\S+).*\n(.*)/gm)].map(([, name, caption]) => ({
      chapter: file.replace(/^\d+-|\.md$/g, ""),
      name,
      caption,
      isDiagram: !/\{\{scene|preset=/.test(source(`figures/${name}.html`)),
    })),
  );

/** Opens a chapter and returns one of its figures, in view and running. */
export async function openFigure(page, chapter, name, language = "en") {
  const path = `course/${language}/${chapter}.html`;
  if (!page.url().endsWith(path)) await page.goto(path);
  const figure = page.locator(`figure#${name}`);
  await expect(figure).toHaveAttribute("data-ready");
  await figure.evaluate((node) => node.scrollIntoView({ block: "center" }));
  return figure;
}

/** Opens the figure of this name, in whichever chapter it is. */
export function figureNamed(page, name, language = "en") {
  return openFigure(page, FIGURES.find((figure) => figure.name === name).chapter, name, language);
}

/** Calls `action` with the first `<korokoro-world>` of a figure, in the page. */
export const inWorld = (figure, action, argument) =>
  figure.locator("korokoro-world").first().evaluate(action, argument);

/** Where a figure's handles are, as it tells a screen reader. */
export function handlesOf(figure) {
  return inWorld(figure, ({ view }) => {
    view.redraw();
    return [...view.canvas.querySelectorAll("button")].map((button) =>
      JSON.parse(button.getAttribute("aria-label").replace(/.*\((.*)\)/, "[$1]")),
    );
  });
}

/** Drags the mouse between two points of a figure's world, and leaves its button down. */
export async function hold(figure, from, to) {
  const [start, end] = await figure
    .locator("korokoro-world")
    .first()
    .evaluate(({ view }, points) => points.map(([x, y]) => view.toScreen(x, y)), [from, to]);
  const { mouse } = figure.page();
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 2 });
}

/** Drags the mouse between two points of a figure's world. */
export async function drag(figure, from, to) {
  await hold(figure, from, to);
  await figure.page().mouse.up();
}

/** Resets a simulation, and takes `count` steps in each of its panels. */
export async function runSteps(figure, count) {
  await figure.locator("[name=restart]").click();
  await advance(figure, count);
}

/** Pauses a simulation, and takes `count` more steps in each of its panels. */
export async function advance(figure, count) {
  await figure.locator("korokoro-world").evaluateAll((elements, count) => {
    for (const { view, world } of elements) {
      view.pause();
      for (let i = 0; i < count; i++) world.step();
    }
    for (const { view } of elements) view.redraw();
  }, count);
}

/**
 * What a slot of the readout shows: a number, a vector as `[x, y]`, or the name of a verdict.
 * A `<korokoro-value>` goes by its formula, after the place of its panel, as in `1.ball.vx`.
 */
export function read(figure, name) {
  return figure.evaluate(async (figure, name) => {
    let slot = figure.querySelector(`[data-live="${name}"]:not(meter)`);
    if (slot?.firstElementChild) return slot.querySelector(".chosen")?.dataset.case;
    if (!slot) {
      const [, panel = 0, formula] = name.match(/^(?:(\d)\.)?(.*)/);
      await new Promise(requestAnimationFrame);
      const value = figure.querySelectorAll(`korokoro-value[of="${formula}"]`)[panel];
      slot = value.shadowRoot.querySelector("#number");
    }
    const numbers = slot.textContent
      .replaceAll("−", "-")
      .match(/-?[\d.]+/g)
      ?.map(Number);
    return numbers?.length === 1 ? numbers[0] : (numbers ?? null);
  }, name);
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
