// The manual's examples that need a page. The rest run in tests/node/docs.test.js.

import { expect, test } from "@playwright/test";
import { examples, programs } from "../../support/examples.js";

const HEAD = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
  <script type="importmap">{ "imports": { "korokoro": "./korokoro.js" } }</script>`;

/** Opens some HTML as a page that lies beside the package's files, and checks that it runs. */
async function expectToRun(page, html) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.route("**/pkg/example.html", (route) =>
    route.fulfill({ contentType: "text/html", body: HEAD + html }),
  );
  // An example may keep the package's files in any folder.
  await page.route(/\/pkg\/.+\/(korokoro[\w.]*|Tiny2D\.js)$/, (route) =>
    route.continue({
      url: route
        .request()
        .url()
        .replace(/\/pkg\/.+\//, "/pkg/"),
    }),
  );
  await page.route("**/pkg/labs/*", (route) =>
    route.continue({ url: route.request().url().replace("/pkg/", "/") }),
  );
  await page.goto("pkg/example.html");

  const settled = async () => errors.length > 0 || (await page.evaluate(() => !window.running));
  await expect.poll(settled).toBe(true);
  for (const figure of await page.locator("korokoro-world").all()) {
    await figure.scrollIntoViewIfNeeded();
    expect(await figure.evaluate((element) => element.ready?.then(() => true))).toBe(true);
  }
  await page.evaluate(async () => {
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
  });
  expect(errors).toEqual([]);
}

for (const { place, code } of examples("html")) {
  test(`the page at ${place} runs`, async ({ page }) => {
    // An example that shows only the element leaves out the script that defines it.
    const loads = /<script[^>]* src=|\bimport /.test(code);
    await expectToRun(page, loads ? code : `<script src="korokoro.standalone.js"></script>${code}`);
  });
}

for (const { place, code } of programs().filter(({ needsPage }) => needsPage)) {
  test(`the program at ${place} runs`, async ({ page }) => {
    await expectToRun(
      page,
      `<canvas style="width: 400px; height: 300px"></canvas>
      <script>window.running = true;</script>
      <script type="module">${code}\nwindow.running = false;</script>`,
    );
  });
}
