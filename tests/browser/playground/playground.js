// What the playground's tests share: a fixture that fails on any page error, and a user's actions.
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { sceneFragment } from "../../../www/playground/link.js";

export { expect };

export const test = base.extend({
  // The page then starts paused, so that a test decides how many steps are taken.
  reducedMotion: "reduce",
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** Two balls on a floor, in metres, of which the first runs into the second. */
export const TWO_BALLS = {
  title: "Two balls",
  gravity: [0, -9.8],
  view: { width: 8, height: 6, yUp: true },
  walls: true,
  bodies: [
    { name: "left", shape: "circle", x: 2, y: 3, radius: 0.6, vx: 4, restitution: 0.8 },
    { name: "right", shape: "circle", x: 5, y: 3, radius: 0.6, restitution: 0.8 },
  ],
};

export async function visit(page, address = "") {
  // A change of fragment alone would not load the page again.
  if (page.url() !== "about:blank") await page.goto("about:blank");
  await page.goto(address.startsWith("http") ? address : `./${address}`);
  await page.waitForFunction(() => window.korokoro);
}

export async function visitScene(page, scene) {
  await visit(page, `#${await sceneFragment(scene)}`);
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

export async function type(page, values) {
  for (const [label, value] of Object.entries(values)) {
    const field = page.getByLabel(label, { exact: true });
    await field.fill(String(value));
    await field.press("Enter");
  }
}

export function onScreen(page, [x, y]) {
  return page.evaluate(([x, y]) => ({ ...window.korokoro.view.toScreen(x, y) }), [x, y]);
}

/** Clicks a point of the world. */
export async function clickAt(page, point) {
  const { x, y } = await onScreen(page, point);
  await page.mouse.click(x, y);
}

/** Drags between two points of the world. */
export async function drag(page, from, to) {
  const [start, end] = [await onScreen(page, from), await onScreen(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
}

/** Takes steps by hand, and gives the hash after them. */
export function step(page, count) {
  return page.evaluate((count) => {
    const { world, view } = window.korokoro;
    for (let i = 0; i < count; i++) world.step();
    view.redraw();
    return world.hash();
  }, count);
}

export function sceneNow(page) {
  return page.evaluate(() => JSON.parse(JSON.stringify(window.korokoro.world)));
}

/** Presses a button that saves a file, and gives the file. */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** A CSV's headings, and its columns by heading. */
export function readCsv(bytes) {
  const [head, ...lines] = new TextDecoder().decode(bytes).trimEnd().split("\r\n");
  const headings = head
    .match(/"(?:[^"]|"")*"|[^,]+/g)
    .map((cell) => (cell[0] === '"' ? cell.slice(1, -1).replaceAll('""', '"') : cell));
  const rows = lines.map((line) => line.split(",").map(Number));
  return Object.fromEntries(headings.map((name, at) => [name, rows.map((row) => row[at])]));
}

export async function shareLink(page) {
  await press(page, "Share");
  const field = page.getByLabel("Link to this scene");
  await expect(field).toHaveValue(/#scene=/);
  return field.inputValue();
}
