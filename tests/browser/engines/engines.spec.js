// The playground, a chapter and the standalone embed, used alike in Chromium, Firefox and WebKit.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { presets, run, World } from "../../support/engine.js";
import { ROOT, serve, WORKING_TREE } from "../../support/server.js";
import { BROWSERS, launch } from "./drivers.js";
import { userOf } from "./user.js";

const STEPS = 60;
/** A colour that the browser has understood. Otherwise it gives "none", or a clear black. */
const OPAQUE = /^rgb\(/;

const EMBED = `<!doctype html><script src="pkg/korokoro.standalone.js"></script>
<korokoro-world preset="pyramid" controls show="gravity energy trails" style="width: 600px"></korokoro-world>`;

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  async site({}, use, info) {
    writeFileSync(info.outputPath("embed.html"), EMBED);
    const folders = process.env.SITE ? [join(ROOT, process.env.SITE)] : WORKING_TREE;
    const { url, close } = await serve([info.outputDir, ...folders]);
    await use(url);
    close();
  },
  engine: ["Chromium", { option: true }],
  async user({ engine, site }, use) {
    const { driver, close } = await launch(engine, site);
    await use(userOf(driver, site));
    await close();
  },
});

function hashInNode(scene) {
  const world = new World(scene);
  run(world, STEPS / 2);
  world.rotateGravity(1);
  run(world, STEPS / 2);
  return world.hash();
}

async function usePlayground(user) {
  await user.open("?lang=en#preset=pyramid", () => window.korokoro);
  await user.press("Measure");
  expect(await user.play(STEPS, () => user.press("Play"))).toBe(hashInNode(presets.pyramid));
  const stroke = await user.until(() => {
    const curve = document.querySelector("korokoro-graph").shadowRoot.querySelector(".curve");
    return curve?.getBBox().width > 10 && getComputedStyle(curve).color;
  });
  expect(stroke).toMatch(OPAQUE);
  await user.expectDrawn("playground");
  await user.press("Scenes");
  expect(await user.style("dialog[open]", "background-color")).toMatch(OPAQUE);
}

async function useChapter(user) {
  await user.open("course/en/time-of-impact.html#cradle", () =>
    document.querySelector("#cradle[data-ready] korokoro-world"),
  );
  const hash = await user.play(STEPS, () => user.click("#cradle [name=play]"));
  expect(hash).toBe(hashInNode(readFileSync(join(ROOT, "www/course/scenes/cradle.json"))));
  expect(await user.style("#cradle .card", "background-color")).toMatch(OPAQUE);
  await user.expectDrawn("chapter");
}

async function useEmbed(user) {
  await user.open("embed.html", () => document.querySelector("korokoro-world"));
  const play = () => user.click(() => window.figure.shadowRoot.querySelector("[value=play]"));
  expect(await user.play(STEPS, play)).toBe(hashInNode(presets.pyramid));
  await user.expectDrawn("embed");
}

for (const engine of Object.keys(BROWSERS)) {
  test.describe(engine, () => {
    test.use({ engine });

    // One browser visits all three, since starting it takes much of the time.
    test("each page runs, and ends on the same hash as in Node", async ({ user }) => {
      test.slow();
      for (const use of [usePlayground, useChapter, useEmbed]) {
        await test.step(use.name, () => use(user));
      }
    });
  });
}
