// Measures whole frames of pile-20k in Chromium: the step, the drawing, and the time from one
// frame to the next. Run scripts/package first.
//
// Usage: node bench/frame.js [--headed]
// Headless Chromium has no GPU, so the view soon gives WebGL up. --headed uses the machine's own.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tests/support/browser.js";
import { ROOT, serve } from "../tests/support/server.js";
import { median } from "./measure/statistics.js";
import { speedScenes } from "./scenes/speed.js";
import { figure, printTable, verdict } from "./sections/table.js";

/** The steps that make a heap of the circles, and the frames that are then measured. */
const SETTLE = 240;
const FRAMES = 60;

/**
 * Runs in the page.
 * @param {{scene: object, settle: number, frames: number, withWebgl: boolean}} job
 * @returns {Promise<{renderer: string, stepTime: number, drawTime: number, at: number}[]>}
 */
async function record({ scene, settle, frames, withWebgl }) {
  if (!withWebgl) OffscreenCanvas.prototype.getContext = () => null;
  const { init, mount, World } = await import(new URL("pkg/korokoro.js", location.href).href);
  await init();
  const world = new World(scene);
  for (let step = 0; step < settle; step++) world.step();
  document.body.innerHTML = '<canvas style="width: 800px; height: 600px"></canvas>';
  const view = mount("canvas", world);
  /** @type {any[]} */
  const records = [];
  await new Promise((resolve) =>
    view.on("frame", () => {
      if (view.stats.steps) records.push({ ...view.stats, at: performance.now() });
      if (records.length === frames) resolve(view.destroy());
    }),
  );
  return records;
}

const server = await serve([ROOT]);
const browser = await chromium.launch({
  ...chromiumOptions(),
  headless: !process.argv.includes("--headed"),
});
const rows = [];
try {
  for (const withWebgl of [true, false]) {
    const page = await browser.newPage();
    await page.goto(`${server.url}blank.html`);
    const scene = speedScenes["pile-20k"].build();
    const records = await page.evaluate(record, {
      scene,
      settle: SETTLE,
      frames: FRAMES,
      withWebgl,
    });
    await page.close();
    const step = median(records.map(({ stepTime }) => stepTime));
    const draw = median(records.map(({ drawTime }) => drawTime));
    const frame = median(records.slice(1).map(({ at }, index) => at - records[index].at));
    const times = [step, draw, frame].map((time) => figure(time, " ms"));
    rows.push([
      withWebgl ? "allowed" : "refused",
      records[FRAMES - 1].renderer,
      ...times,
      verdict(draw < step),
    ]);
  }
} finally {
  await browser.close();
  server.close();
}
printTable(
  `A frame of 20,000 circles at 800 x 600, in Chromium ${browser.version()} (medians of ${FRAMES})`,
  ["WebGL", "Drawn with", "Step", "Issuing the drawing", "Whole frame", "Drawing under a step"],
  rows,
);
