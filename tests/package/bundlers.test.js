// The installed package under each bundler, with the bundler's default settings.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import * as esbuild from "esbuild";
import * as vite8 from "vite";
import * as vite7 from "vite7";
import webpack from "webpack";
import { chromiumOptions } from "../support/browser.js";
import { presets } from "../support/engine.js";
import { ROOT, serve } from "../support/server.js";
import { command, expectedHash, project } from "./support.js";

const browser = await chromium.launch(chromiumOptions());
after(() => browser.close());

/** A program that prints the hash, or else the reason that it cannot. */
const program = (imports, source = "") => `${imports}
  init(${source}).then(() => {
    const world = new World(presets.welcome);
    for (let step = 0; step < 120; step++) world.step();
    console.log(world.hash());
  }, (error) => console.log(error.message));`;
const importFrom = (name) => `import { init, presets, World } from "${name}";`;

/** A project with the package in its node_modules, as npm.test.js shows that npm puts it there. */
function consumer(name, code = program(importFrom("korokoro"))) {
  const folder = project(name, { "package.json": '{ "type": "module" }', "main.js": code });
  for (const path of ["package.json", "pkg"]) {
    cpSync(join(ROOT, path), join(folder, "node_modules/korokoro", path), { recursive: true });
  }
  return folder;
}

const pageWith = (script) => `<!doctype html><link rel="icon" href="data:,">
  <korokoro-world preset="cradle"></korokoro-world><script ${script}></script>`;

/** Opens a page, and gives it with the first line that its program logs. */
async function visit(url) {
  const page = await browser.newPage();
  const logged = page.waitForEvent("console", (message) => message.type() === "log");
  await page.goto(url);
  return { page, line: (await logged).text() };
}

async function visitBundle(context, folder, script = 'src="main.js"') {
  writeFileSync(join(folder, "dist/index.html"), pageWith(script));
  const site = await serve([join(folder, "dist")], { base: "/lessons/" });
  context.after(site.close);
  return visit(site.url);
}

async function assertRuns({ page, line }) {
  assert.equal(line, expectedHash());
  await page.waitForFunction(() => document.querySelector("korokoro-world").world?.time > 0);
  await page.close();
}

for (const [version, vite] of Object.entries({ 7: vite7, 8: vite8 })) {
  test(`it runs under Vite ${version}'s dev server`, async (context) => {
    const root = consumer(`vite-${version}`);
    writeFileSync(join(root, "index.html"), pageWith('type="module" src="./main.js"'));
    const server = await vite.createServer({ root, logLevel: "error", server: { port: 0 } });
    context.after(() => server.close());
    await server.listen();
    await assertRuns(await visit(server.resolvedUrls.local[0]));
  });
}

test("it runs in a webpack bundle, which carries the wasm as a file", async (context) => {
  const folder = consumer("webpack");
  const options = { context: folder, entry: "./main.js", output: { path: join(folder, "dist") } };
  const stats = await promisify(webpack)({ ...options, mode: "production" });
  assert.deepEqual(stats.compilation.errors, []);
  assert.ok(Object.keys(stats.compilation.assets).some((name) => name.endsWith(".wasm")));
  await assertRuns(await visitBundle(context, folder));
});

const coreProgram = (name) =>
  program(`import { init, World } from "${name}";
    const presets = ${JSON.stringify({ welcome: presets.welcome })};`);

test("korokoro/core runs under Vite's dev server, and its build carries only its own wasm", async (context) => {
  const root = consumer("vite-core", coreProgram("korokoro/core"));
  writeFileSync(join(root, "index.html"), pageWith('type="module" src="./main.js"'));
  const server = await vite8.createServer({ root, logLevel: "error", server: { port: 0 } });
  context.after(() => server.close());
  await server.listen();
  assert.equal((await visit(server.resolvedUrls.local[0])).line, expectedHash());

  // Vite has set NODE_ENV to "development" in this process.
  const build = [process.execPath, join(ROOT, "node_modules/vite/bin/vite.js"), "build"];
  command(root, build, { NODE_ENV: "production" });
  const wasm = readdirSync(join(root, "dist/assets")).filter((name) => name.endsWith(".wasm"));
  assert.match(wasm.join(), /^core-[\w-]+\.wasm$/);
  const site = await serve([join(root, "dist")]);
  context.after(site.close);
  assert.equal((await visit(site.url)).line, expectedHash());
});

async function withEsbuild(name, code, options) {
  const folder = consumer(name, code);
  const common = { entryPoints: ["main.js"], bundle: true, outdir: "dist", logLevel: "error" };
  await esbuild.build({ absWorkingDir: folder, ...common, ...options });
  return folder;
}

for (const [format, type] of Object.entries({ iife: "", esm: "module" })) {
  test(`an esbuild bundle in the ${format} format names two ways out`, async (context) => {
    const folder = await withEsbuild(`esbuild-${format}`, undefined, { format });
    const { line } = await visitBundle(context, folder, `type="${type}" src="main.js"`);
    assert.match(line, /pass the URL of korokoro\.wasm to init, or import from "korokoro\/inline"/);
  });
}

test("with esbuild, importing korokoro/inline is one way out", async (context) => {
  const folder = await withEsbuild("esbuild-inline", program(importFrom("korokoro/inline")));
  await assertRuns(await visitBundle(context, folder));
});

test("with esbuild, the manual's import of the wasm file is the other", async (context) => {
  const line = 'import wasm from "korokoro/korokoro.wasm"';
  assert.ok(readFileSync(join(ROOT, "docs/api.md"), "utf8").includes(line));
  const code = program(importFrom("korokoro") + line, "wasm");
  const folder = await withEsbuild("esbuild-file", code, { loader: { ".wasm": "file" } });
  await assertRuns(await visitBundle(context, folder));
});

test("with esbuild, korokoro/core has the same two ways out", async (context) => {
  const wasm = 'import wasm from "korokoro/core.wasm";';
  const programs = {
    inline: coreProgram("korokoro/core/inline"),
    file: wasm + coreProgram("korokoro/core").replace("init()", "init(wasm)"),
  };
  for (const [way, code] of Object.entries(programs)) {
    const folder = await withEsbuild(`esbuild-core-${way}`, code, { loader: { ".wasm": "file" } });
    assert.equal((await visitBundle(context, folder)).line, expectedHash(), way);
  }
});
