// Each figure's Source, saved beside korokoro.standalone.js and opened from file://.

import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../support/server.js";
import { expect, FIGURES, test } from "./course.js";

/** The text under each Source button of a chapter, by the figure's name. */
async function sourcesOf(page, chapter, language) {
  const html = await (await page.request.get(`course/${language}/${chapter}.html`)).text();
  return page.evaluate((html) => {
    const listings = new DOMParser()
      .parseFromString(html, "text/html")
      .querySelectorAll(".source pre");
    return Object.fromEntries([...listings].map((it) => [it.closest("figure").id, it.textContent]));
  }, html);
}

/** What the reader sees: each picture with its number of colours, and all the words and numbers. */
function look(page) {
  return page.evaluate(async () => {
    const figures = [...document.querySelectorAll("korokoro-world")];
    await Promise.all(figures.map(({ ready }) => ready));
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const pictures = figures.map(({ view: { canvas } }) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const pixels = new Uint32Array(data.buffer);
      return {
        colors: new Set(pixels).size,
        digest: pixels.reduce((sum, it) => (31 * sum + it) | 0, 0),
      };
    });
    const values = [...document.querySelectorAll("korokoro-value")];
    const text = [
      document.body.textContent,
      ...values.map((it) => it.shadowRoot.textContent),
    ].join();
    return { pictures, text };
  });
}

async function use(page, isDiagram) {
  if (isDiagram) {
    const handle = page.locator("canvas button").first();
    for (const key of ["ArrowRight", "ArrowUp", "ArrowUp"]) await handle.press(key);
    return;
  }
  // The page's own button takes the first step, and the test hurries through the rest.
  await page.locator("[value=step]").first().press("Enter");
  await page.locator("korokoro-world").evaluateAll((figures) => {
    for (const { world } of figures) for (let i = 0; i < 15; i++) world.step();
  });
}

test.use({ viewport: { width: 420, height: 900 } });

test("each figure's Source is a page that is drawn and responds", async ({ page }, info) => {
  test.slow();
  copyFileSync(join(ROOT, "pkg/korokoro.standalone.js"), info.outputPath("korokoro.standalone.js"));
  const chapters = [...new Set(FIGURES.map(({ chapter }) => chapter))];
  const sources = {};
  // The two languages share their markup and scripts, so the chapters take them in turn.
  for (const [index, chapter] of chapters.entries()) {
    Object.assign(sources, await sourcesOf(page, chapter, index % 2 ? "ja" : "en"));
  }
  for (const { name, isDiagram } of FIGURES) {
    writeFileSync(info.outputPath(`${name}.html`), sources[name]);
    await page.goto(pathToFileURL(info.outputPath(`${name}.html`)).href);
    const before = await look(page);
    for (const { colors } of before.pictures) expect(colors, name).toBeGreaterThan(20);
    await use(page, isDiagram);
    const after = await look(page);
    expect(after.pictures[0].digest, name).not.toBe(before.pictures[0].digest);
    if (isDiagram) expect(await page.locator("body.filled").count(), name).toBe(1);

    for (const slider of await page.getByRole("slider").all()) {
      await slider.press("Home");
      await slider.press("ArrowRight");
    }
    if (sources[name].includes("<korokoro-slider"))
      expect(await look(page), name).not.toEqual(after);
    expect(await page.getByRole("alert").count(), name).toBe(0);
  }
});
