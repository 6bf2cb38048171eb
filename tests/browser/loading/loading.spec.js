// The builds load wherever pages really live, and say why when they cannot.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { presets, run, World } from "../../support/engine.js";
import { ROOT, serve } from "../../support/server.js";

const reference = new World(presets.welcome);
run(reference, 120);

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  async host({}, use) {
    const servers = [];
    await use(async (options) => {
      servers.push(await serve([ROOT], options));
      return servers.at(-1).url;
    });
    for (const server of servers) server.close();
  },
});

/** Runs in the page, on the module at `url` or else on the global. */
async function simulate(url) {
  const { init, presets, World } = url ? await import(url) : globalThis.Korokoro;
  await init();
  const world = new World(presets.welcome);
  for (let step = 0; step < 120; step++) world.step();
  return world.hash();
}

async function simulateAt(page, site, module = `${site}pkg/korokoro.js`) {
  await page.goto(`${site}blank.html`);
  return page.evaluate(simulate, module);
}

const policy = (sources) => ({
  headers: () => ({ "content-security-policy": `script-src ${sources}` }),
});

test("the standalone script works from file://, even before init", async ({ page }) => {
  const script = pathToFileURL(join(ROOT, "pkg/korokoro.standalone.js"));
  const file = test.info().outputPath("page.html");
  writeFileSync(
    file,
    `<script src="${script}"></script><script>document.title = new Korokoro.World().gravity.y</script>`,
  );
  await page.goto(pathToFileURL(file).href);
  await expect(page).toHaveTitle("980");
  expect(await page.evaluate(simulate)).toBe(reference.hash());
});

test("the module works from a sub-path", async ({ page, host }) => {
  expect(await simulateAt(page, await host({ base: "/class/2b/" }))).toBe(reference.hash());
});

test("the module works from another origin", async ({ page, host }) => {
  const other = await host({ headers: () => ({ "access-control-allow-origin": "*" }) });
  expect(await simulateAt(page, await host(), `${other}pkg/korokoro.js`)).toBe(reference.hash());
});

test("wasm served under the wrong type loads without a word", async ({ page, host }) => {
  const headers = (file) => (file.endsWith(".wasm") ? { "content-type": "text/plain" } : {});
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  expect(await simulateAt(page, await host({ headers }))).toBe(reference.hash());
  expect(logged).toEqual([]);
});

test("the module works under a strict content security policy", async ({ page, host }) => {
  expect(await simulateAt(page, await host(policy("'self' 'wasm-unsafe-eval'")))).toBe(
    reference.hash(),
  );
});

test("both builds work in a worker", async ({ page, host }) => {
  const site = await host();
  await page.goto(`${site}blank.html`);
  for (const source of [
    `(${simulate})("${site}pkg/korokoro.js").then(postMessage)`,
    `importScripts("${site}pkg/korokoro.standalone.js"); (${simulate})().then(postMessage)`,
  ]) {
    const hash = await page.evaluate((code) => {
      const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
      return new Promise((resolve) => {
        worker.onmessage = worker.onerror = (event) => resolve(event.data ?? event.message);
      });
    }, source);
    expect(hash).toBe(reference.hash());
  }
});

test("a policy that blocks wasm is named, by both builds", async ({ page, host }) => {
  const site = await host(policy("'self'"));
  await expect(simulateAt(page, site)).rejects.toThrow(/add 'wasm-unsafe-eval'/);
  await page.addScriptTag({ url: `${site}pkg/korokoro.standalone.js` });
  await expect(page.evaluate(simulate)).rejects.toThrow(/add 'wasm-unsafe-eval'/);
});

test("a browser with no SIMD is told so", async ({ page, host }) => {
  await page.addInitScript(() => Object.assign(WebAssembly, { validate: () => false }));
  await expect(simulateAt(page, await host())).rejects.toThrow(/no WebAssembly SIMD/);
});

test("a missing wasm file, or a page sent in its place, is named", async ({ page, host }) => {
  const site = await host();
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await expect(simulateAt(page, site)).rejects.toThrow(/korokoro\.wasm \(HTTP 404\)/);
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "<!doctype html>" }));
  await expect(simulateAt(page, site)).rejects.toThrow(/korokoro\.wasm is not the engine's/);
});
