// scripts/serve, as the README gives it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browser.js";
import { ROOT, serve } from "../support/server.js";
import { project } from "./support.js";

async function freePort() {
  const probe = await serve([]);
  probe.close();
  return new URL(probe.url).port;
}

/** Resolves when trunk says that it is serving, and rejects with its log if it fails. */
function started(trunk) {
  let log = "";
  return new Promise((resolve, reject) => {
    trunk.on("exit", () => reject(new Error(log)));
    trunk.stdout.on("data", (text) => {
      log += text;
      if (log.includes("ERROR")) reject(new Error(log));
      else if (log.includes("server listening")) resolve();
    });
  });
}

test("scripts/serve serves a running playground, pkg/, the games and the course", async (context) => {
  const port = await freePort();
  const options = { cwd: ROOT, stdio: ["ignore", "pipe", "inherit"] };
  const trunk = spawn("scripts/serve", ["--port", port, "--dist", project("served")], options);
  context.after(() => trunk.kill());
  await started(trunk);

  const site = `http://localhost:${port}/`;
  const status = async (path) => (await fetch(site + path)).status;
  for (const path of ["pkg/Tiny2D.js", "games/", "course/en/", "course/ja/"]) {
    assert.equal(await status(path), 200, path);
  }
  assert.equal(await status("missing.json"), 404);

  const browser = await chromium.launch(chromiumOptions());
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(site);
  await page.waitForFunction(() => window.korokoro?.world.time > 0);
});
