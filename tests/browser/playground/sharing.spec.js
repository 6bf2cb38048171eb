import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import {
  expect,
  press,
  readCsv,
  saved,
  sceneNow,
  step,
  TWO_BALLS,
  test,
  visitScene,
} from "./playground.js";

const MARKUP = '=1+1,"</script></title><!--<img src=x onerror="window.ran=1">$&';
const [left, right] = TWO_BALLS.bodies;
const SCENE = {
  ...TWO_BALLS,
  title: MARKUP,
  description: MARKUP,
  bodies: [{ ...left, name: MARKUP, label: MARKUP }, right],
};

/** What a page's figure holds, and whether any of the scene's text became more than text. */
function inspectFigure(page) {
  return page.evaluate(async () => {
    const figure = document.querySelector("korokoro-world");
    await figure.ready;
    for (let i = 0; i < 60; i++) figure.world.step();
    const escaped = Boolean(window.ran || document.querySelector("img"));
    return { name: figure.world.bodies[0].name, hash: figure.world.hash(), escaped };
  });
}

test("names stay text in the page and the CSV, and saved files open again", async ({ page }) => {
  await visitScene(page, SCENE);
  const start = await sceneNow(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(MARKUP);
  for (const panel of ["Build", "Measure", "Share"]) {
    await press(page, panel);
    await expect(page.locator("main img")).toHaveCount(0);
  }
  await step(page, 10);
  const csv = readCsv((await saved(page, "Export CSV")).bytes);
  expect(csv[`vx [${MARKUP}] (m/s)`]).toEqual(Array(11).fill(4));
  for (const heading of Object.keys(csv)) expect(heading).toMatch(/^[a-z]/);

  const { bytes: png } = await saved(page, "Save PNG");
  const size = await page.locator("canvas").evaluate(({ width, height }) => [width, height]);
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(size);

  const { name, bytes } = await saved(page, "Save scene");
  expect(name).toMatch(/^[\w-]+\.json$/);
  await page.locator("[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: bytes });
  await page.waitForFunction(() => window.korokoro.world.time === 0);
  expect((await sceneNow(page)).bodies).toEqual(start.bodies);
});

test("the embed code and the offline file run the same scene", async ({ page, context }, info) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visitScene(page, SCENE);
  const expected = { name: MARKUP, hash: await step(page, 60), escaped: false };
  await press(page, "Share");
  await press(page, "Copy embed code");
  await expect(page.getByText("Copied.")).toBeVisible();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  const { bytes } = await saved(page, "Save as one HTML file");

  for (const [name, content, offline] of [
    ["embed.html", `<!doctype html><meta charset="utf-8">${code}`, false],
    ["offline.html", bytes, true],
  ]) {
    await writeFile(info.outputPath(name), content);
    await context.setOffline(offline);
    await page.goto(pathToFileURL(info.outputPath(name)).href);
    expect(await inspectFigure(page)).toEqual(expected);
  }
  await expect(page).toHaveTitle(MARKUP);
});

test("labels and units stay text in the page and the offline file", async ({ page }, info) => {
  const words = { label: MARKUP, unit: MARKUP };
  const series = { of: "right.y", ...words };
  await visitScene(page, {
    ...TWO_BALLS,
    parameters: { k: { value: 1, min: 0, max: 2, ...words } },
    values: [series],
    graphs: [{ label: MARKUP, x: series, y: [series, { ...series, theory: true }] }],
  });
  async function expectText() {
    await expect(page.getByRole("slider", { name: MARKUP })).toBeVisible();
    await expect(page.locator("korokoro-panel dt")).toHaveText(MARKUP);
    await expect(page.locator("korokoro-value #number")).toContainText(MARKUP);
    await expect(page.locator("korokoro-panel figcaption")).toContainText(MARKUP);
    await expect(page.locator("korokoro-panel img")).toHaveCount(0);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  }
  await press(page, "Measure");
  await expectText();
  await press(page, "Share");
  const { bytes } = await saved(page, "Save as one HTML file");
  await writeFile(info.outputPath("offline.html"), bytes);
  await page.goto(pathToFileURL(info.outputPath("offline.html")).href);
  await expectText();
});

test("a picture on another site waits for leave, and is left out of a PNG", async ({ page }) => {
  const fetched = [];
  await page.route("**/*.svg?foreign", (route) => {
    fetched.push(new URL(route.request().url()).host);
    const body = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>';
    return route.fulfill({ body, contentType: "image/svg+xml" });
  });
  const image = "//pictures.test/ball.svg?foreign";
  const magenta =
    '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8H0" fill="#f0f"/></svg>';
  const own = { ...right, image: `data:image/svg+xml,${encodeURIComponent(magenta)}` };
  await visitScene(page, { ...TWO_BALLS, bodies: [{ ...left, image }, own] });
  await expect(page.getByRole("alert")).toContainText("pictures.test");
  // Editing saves it, and the gallery then draws it too.
  await press(page, "Build");
  await page.keyboard.press("Control+a");
  await press(page, "Duplicate");
  await press(page, "Scenes");
  await page.locator("button canvas.painted").waitFor();
  await page.keyboard.press("Escape");
  expect(fetched).toEqual([]);

  await press(page, "Load pictures");
  await expect.poll(() => fetched).toContain("pictures.test");

  await page.waitForFunction(() => {
    try {
      return !window.korokoro.view.canvas.toDataURL();
    } catch (error) {
      return error.name === "SecurityError";
    }
  });
  await press(page, "Share");
  const { bytes } = await saved(page, "Save PNG");
  await expect(page.getByRole("alert")).toContainText("without the pictures from pictures.test");
  const showsOwn = await page.evaluate(async (base64) => {
    const png = await createImageBitmap(await (await fetch(`data:;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(png.width, png.height).getContext("2d");
    context.drawImage(png, 0, 0);
    const { data } = context.getImageData(0, 0, png.width, png.height);
    return new Uint32Array(data.buffer).includes(0xffff00ff);
  }, bytes.toString("base64"));
  expect(showsOwn).toBe(true);
});
