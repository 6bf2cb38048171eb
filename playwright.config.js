import { defineConfig } from "@playwright/test";
import { chromiumOptions, findProgram } from "./tests/support/browser.js";

// SITE=dist tests the built site. Without it the working tree is served, laid out like the site,
// so that a change to a page needs no build.
const port = Number(process.env.PORT ?? 8090);

// The headless shell has no windows to draw, and so opens a page in half the time.
const launchOptions = chromiumOptions();
launchOptions.executablePath =
  process.env.CHROMIUM ?? findProgram("chromium-headless-shell") ?? launchOptions.executablePath;

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "test-results",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  workers: Number(process.env.WORKERS ?? 1),
  reporter: "list",
  use: { baseURL: `http://localhost:${port}/`, launchOptions },
  webServer: { command: `node tests/support/serve.js ${port} ${process.env.SITE ?? ""}`, port },
});
