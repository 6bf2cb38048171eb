import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const SOURCE = new URL("../../../www/course/", import.meta.url);
const FILES = readdirSync(new URL("en", SOURCE)).sort();
const chapterName = (file) => file.replace(/^\d+-|\.md$/g, "");
const blocksOf = (language, file) =>
  readFileSync(new URL(`${language}/${file}`, SOURCE), "utf8").match(/^```\w.*/gm);

// A small phone. Simulations wait for Play, so that the run does not depend on the machine.
test.use({ viewport: { width: 360, height: 740 }, contextOptions: { reducedMotion: "reduce" } });

test("both languages have the same chapters, figures and quotations", () => {
  expect(readdirSync(new URL("ja", SOURCE)).sort()).toEqual(FILES);
  for (const file of FILES) expect(blocksOf("ja", file), file).toEqual(blocksOf("en", file));
  const blocks = FILES.flatMap((file) => blocksOf("en", file));
  expect(blocks.filter((block) => block.startsWith("```figure")).length).toBeGreaterThan(30);
});

test("a typical figure's script is under 15 lines, and imports only the public package", () => {
  const scripts = readdirSync(new URL("figures", SOURCE))
    .filter((file) => file.endsWith(".js"))
    .map((file) => readFileSync(new URL(`figures/${file}`, SOURCE), "utf8"));
  const lengths = scripts.map((text) => text.match(/^.+$/gm).length).sort((a, b) => a - b);
  expect(lengths[lengths.length >> 1]).toBeLessThan(15);
  const imports = new Set(scripts.flatMap((text) => text.match(/from ".*"/g) ?? []));
  expect([...imports]).toEqual(['from "../../pkg/korokoro.js"']);
});

/** The top and height of every block of the page, which loading the figures must not change. */
const layout = () =>
  [...document.querySelectorAll("main > :not(noscript), korokoro-world")].map((block) => {
    const { top, height } = block.getBoundingClientRect();
    return [Math.round(top + scrollY), Math.round(height)];
  });

/** Scrolls to a figure's panel, and says whether its canvas comes to hold a picture. */
function isDrawn(element) {
  element.scrollIntoView({ block: "center" });
  const { canvas } = element.view;
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size > 20;
}

for (const language of ["en", "ja"]) {
  test(`every chapter in ${language} is drawn, fits a phone and holds still`, async ({ page }) => {
    test.slow();
    const problems = [];
    page.on("pageerror", (error) => problems.push(`${page.url()}: ${error}`));
    page.on("console", (line) => line.type() === "error" && problems.push(line.text()));
    // Holds back the page's scripts until its first layout has been measured.
    let measured;
    await page.route("**/assets/main.js", (route) => measured.promise.then(() => route.continue()));
    const links = new Set();

    for (const file of FILES) {
      measured = {};
      measured.promise = new Promise((resolve) => Object.assign(measured, { resolve }));
      await page.goto(`course/${language}/${chapterName(file)}.html`, { waitUntil: "commit" });
      await page.waitForFunction(() => document.readyState !== "loading");
      await page.evaluate(() => document.fonts.load('1em "Course Math"'));
      const before = await page.evaluate(layout);
      measured.resolve();

      const figures = blocksOf(language, file).filter((block) => block.startsWith("```figure"));
      await expect(page.locator("figure[data-ready]"), file).toHaveCount(figures.length);
      for (const panel of await page.locator("korokoro-world").all()) {
        await expect.poll(() => panel.evaluate(isDrawn), { message: file }).toBe(true);
      }
      await expect(page.locator(".card:not(.filled) .readout"), file).toHaveCount(0);
      expect(await page.evaluate(layout), file).toEqual(before);

      const tooWide = await page
        .locator("html, .readout, .formulas")
        .evaluateAll((all) =>
          all.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.textContent),
        );
      expect.soft(tooWide, file).toEqual([]);
      const targets = await page
        .locator("[href]")
        .evaluateAll((all) => all.map(({ href }) => href));
      for (const target of targets) links.add(target.split("#")[0]);
    }
    for (const link of links) expect((await page.request.head(link)).status(), link).toBe(200);
    expect(problems).toEqual([]);
  });
}
