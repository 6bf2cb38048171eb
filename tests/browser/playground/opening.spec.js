import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { sceneFragment } from "../../../www/playground/link.js";
import {
  clickAt,
  expect,
  press,
  sceneNow,
  step,
  TWO_BALLS,
  test,
  type,
  visit,
  visitScene,
} from "./playground.js";

// Written by version 1. Add to this file, but never change what is in it.
const KEPT = JSON.parse(readFileSync(new URL("version-1.json", import.meta.url), "utf8"));

const heading = (page) => page.getByRole("heading", { level: 1 });
const follow = (page, fragment) => page.evaluate((hash) => location.assign(hash), `#${fragment}`);
const choose = (page, buffer) =>
  page
    .locator("[type=file]")
    .setInputFiles({ name: "lesson.json", mimeType: "text/plain", buffer });

test("links and autosaves from version 1 still open", async ({ page }) => {
  await visit(page, "#preset=bounce");
  for (const { fragment, scene } of KEPT.links) {
    await follow(page, fragment);
    await expect(heading(page)).toHaveText(scene.title);
    expect(await sceneNow(page)).toMatchObject(scene);
  }
  const known = await page.evaluate(async () =>
    Object.keys((await import("./pkg/korokoro.js")).presets),
  );
  expect(known).toEqual(expect.arrayContaining(KEPT.presets));

  await page.evaluate((entries) => Object.assign(localStorage, entries), KEPT.autosave.storage);
  await visit(page);
  expect(await sceneNow(page)).toMatchObject(KEPT.autosave.scene);
});

test("a bad link gets a message and a working page", async ({ page }) => {
  const whole = await sceneFragment(TWO_BALLS);
  const packed = (data) => `scene=${deflateRawSync(data).toString("base64url")}`;
  await visit(page, `#${whole.slice(0, -20)}`);
  await expect(page.getByRole("alert")).toContainText("cut off or damaged");
  expect(await step(page, 1)).not.toBe(await step(page, 1));

  for (const [fragment, message] of [
    [packed(Buffer.alloc(100e6, " ")), "over 8 MB"],
    ["scene=%%%", "cut off or damaged"],
    ["preset=constructor", "no built-in scene"],
    ["sce", "cut off or damaged"],
    [packed('{"version": 2}'), "version"],
    ["preset=bounce&model=quantum", "quantum"],
  ]) {
    await follow(page, fragment);
    await expect(page.getByRole("alert")).toContainText(message);
  }
});

test("files open as people save them, and bad ones are explained", async ({ page }) => {
  await visit(page, "#preset=bounce");
  const text = '\uFEFF// my scene\r\n{ "Title": "坂道", "bodies": [], }\r\n';
  await choose(page, Buffer.from(text, "utf16le"));
  await expect(heading(page)).toHaveText("坂道");

  const shiftJis = Buffer.from('{\n"title": "\x8d\xe2\x93\xb9"}', "latin1");
  for (const [buffer, message] of [
    [shiftJis, /lesson\.json.*not UTF-8 text; save it as UTF-8/],
    [Buffer.from("<!doctype html><h1>Not found</h1>"), /HTML/],
    [Buffer.from('{\n"gravity": [0, ９]}'), /line 2/],
  ]) {
    await choose(page, buffer);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await expect(heading(page)).toHaveText("坂道");

  const dataTransfer = await page.evaluateHandle((scene) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([JSON.stringify(scene)], "two.json"));
    return transfer;
  }, TWO_BALLS);
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
  await expect(heading(page)).toHaveText("Two balls");
});

async function makeWork(page, radius) {
  await press(page, "Build");
  await clickAt(page, [2, 3]);
  await type(page, { Radius: radius });
  return sceneNow(page);
}

const savedRadii = (page) =>
  page.evaluate(() =>
    Object.values(localStorage)
      .map((text) => JSON.parse(text).scene.bodies[0].radius)
      .sort(),
  );

test("work survives a reload, presets, links, bad files and other work", async ({ page }) => {
  await visitScene(page, TWO_BALLS);
  const work = await makeWork(page, 0.25);
  await page.reload();
  await page.waitForFunction(() => window.korokoro);
  expect(await sceneNow(page)).toEqual(work);

  await choose(page, Buffer.from("{"));
  await visit(page, "#preset=bounce");
  await visitScene(page, { ...TWO_BALLS, title: "Another" });
  await makeWork(page, 0.75);
  await press(page, "Scenes");
  await press(page, "Delete “Two balls”");
  await press(page, "Put “Two balls” back");
  await page.getByRole("button", { name: /^Two balls/ }).click();
  expect(await sceneNow(page)).toEqual(work);
});

test("two tabs that edit the same work keep both versions", async ({ page, context }) => {
  await visitScene(page, TWO_BALLS);
  await makeWork(page, 0.25);
  const other = await context.newPage();
  await visit(other);
  await makeWork(other, 0.5);
  await type(page, { Radius: 0.75 });
  await expect.poll(() => savedRadii(page)).toEqual([0.5, 0.75]);
});

test("when storage is full it says so, and keeps the work while the page is open", async ({
  page,
}) => {
  await visitScene(page, TWO_BALLS);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const work = await makeWork(page, 0.25);
  await expect(page.getByRole("alert")).toContainText("could not be autosaved");
  await follow(page, "preset=bounce");
  await press(page, "Scenes");
  await page.getByRole("button", { name: /^Two balls/ }).click();
  expect(await sceneNow(page)).toEqual(work);
});
