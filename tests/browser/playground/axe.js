import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "./playground.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Nothing is wider than its place, and axe-core finds no serious violation. */
export async function expectUsable(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const faults = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    const spilling = [
      ...document.querySelectorAll(
        "html, main, #readings, .top, .stage, .panel-body, .dialog-body",
      ),
    ]
      .filter((element) => element.scrollWidth > element.clientWidth)
      .map((element) => `${element.className} is too wide`);
    return [...grave.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), ...spilling];
  });
  expect(faults).toEqual([]);
}
