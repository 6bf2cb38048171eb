import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import axe from "axe-core";
import { openFigure } from "./course.js";

const repositoryFile = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

test("a figure shows its own script, and a chapter quotes the engine's source", async ({
  page,
}) => {
  const figure = await openFigure(page, "dot", "dot");
  const script = figure.locator(".source pre").first();
  await expect(script).toBeHidden();
  await figure.getByRole("button", { name: "Source" }).click();
  await expect(script).toBeVisible();
  const own = repositoryFile("www/course/figures/dot.js").split("export default")[1];
  expect(await script.textContent()).toContain(own);

  const quote = page.locator("main > .listing");
  const code = await quote.locator("pre").textContent();
  expect(code).toContain("fn dot(");
  expect(repositoryFile(await quote.locator(".path").textContent())).toContain(code);
});

test("a formula's terms have the colours of their arrows, in both themes", async ({ page }) => {
  const figure = await openFigure(page, "dot", "dot");
  const term = figure.locator("math .blue").first();
  const termColour = () => term.evaluate((node) => getComputedStyle(node).color);
  const arrowColour = () =>
    figure.locator("korokoro-world").evaluate(({ view }) => {
      const [at, box] = [view.toScreen(0.6, 1.2), view.canvas.getBoundingClientRect()];
      const { data } = view.canvas.getContext("2d").getImageData(at.x - box.x, at.y - box.y, 1, 1);
      return `rgb(${data.slice(0, 3).join(", ")})`;
    });
  const light = await termColour();
  await expect.poll(arrowColour).toBe(light);
  await page.locator("#theme").click();
  expect(await termColour()).not.toBe(light);
  await expect.poll(arrowColour).toBe(await termColour());
});

test("a page asks for no frames while nothing moves", async ({ page }) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.frameCount = 0;
    window.requestAnimationFrame = (callback) => {
      window.frameCount++;
      return request(callback);
    };
  });
  const framesInAWhile = async () => {
    const before = window.frameCount;
    await new Promise((resolve) => setTimeout(resolve, 300));
    return window.frameCount - before;
  };
  await openFigure(page, "response", "peg");
  await expect.poll(() => page.evaluate(framesInAWhile)).toBe(0);

  const figure = await openFigure(page, "spin", "rolling");
  await expect.poll(() => page.evaluate(framesInAWhile)).toBeGreaterThan(0);
  await figure.getByRole("button", { name: "Pause" }).click();
  await expect.poll(() => page.evaluate(framesInAWhile)).toBe(0);
});

/** An example replaces its frame as it comes into view, so this finds and scrolls in one go. */
const scrollToFrame = (example) =>
  example.evaluate((figure) =>
    figure.querySelector("iframe").scrollIntoView({ behavior: "instant" }),
  );

test("examples run in a sandbox, can be edited, and report mistakes", async ({ page }) => {
  await page.goto("course/en/your-page.html");
  for (const example of await page.locator("figure.example").all()) {
    await scrollToFrame(example);
    const element = example.frameLocator("iframe").locator("korokoro-world");
    expect(await element.evaluate((tag) => tag.ready.then(() => origin))).toBe("null");
    await expect(example.getByRole("alert")).toBeHidden();
  }

  const example = page.locator("#embed");
  const frame = example.frameLocator("iframe");
  await example.getByRole("textbox").fill("<p>Mine</p>\n<script>missing()</script>");
  await example.getByRole("button", { name: "Run" }).click();
  await expect(frame.getByText("Mine")).toBeVisible();
  await expect(example.getByRole("alert")).toHaveText(/missing is not defined \(line 2\)/);
  await example.getByRole("button", { name: "Undo my changes" }).click();
  await expect(frame.locator("korokoro-world")).toHaveAttribute("preset", "cradle");
});

test("the closing game can be played to a score", async ({ page }) => {
  await page.goto("course/ja/your-page.html");
  await scrollToFrame(page.locator("#game"));
  const frame = page.frameLocator("#game iframe");
  const element = frame.locator("korokoro-world");
  const width = await element.evaluate((tag) => tag.ready.then(() => tag.clientWidth));
  await expect(frame.locator("output")).toHaveText("0");
  await element.click({ position: { x: (560 / 800) * width, y: (200 / 800) * width } });
  await element.evaluate(({ world }) => {
    for (let i = 0; i < 180; i++) world.step();
  });
  await expect(frame.locator("output")).toHaveText(/[1-6]/);
});

test("a phone reaches every chapter from the menu, and changes language in place", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("course/en/vectors.html");
  await page.getByRole("button", { name: "Chapters" }).click();
  await page.getByRole("link", { name: "The cross product" }).click();
  await page.getByRole("link", { name: "日本語" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("外積");
});

test("axe finds no serious violation, in light or dark", async ({ page }) => {
  for (const [colorScheme, language, name] of [
    ["light", "en", "impulse"],
    ["dark", "ja", "dot"],
  ]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await openFigure(page, name, name, language);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
});
