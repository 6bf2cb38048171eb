import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/support/browser.js";

// SITE=dist tests the built site. Without it the working tree is served, laid out like the site,
// so that a change to a page needs no build.
const port = Number(process.env.PORT ?? 8090);

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "test-results",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  workers: Number(process.env.WORKERS ?? 1),
  reporter: "list",
  use: { baseURL: `http://localhost:${port}/`, launchOptions: chromiumOptions() },
  webServer: { command: `node tests/support/serve.js ${port} ${process.env.SITE ?? ""}`, port },
});
