// What the playground's tests share: a fixture that fails on any page error, and a user's actions.
import { createHash } from "node:crypto";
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

/** An empty scene in metres. */
export const EMPTY = { gravity: [0, -9.8], view: { width: 8, height: 6, yUp: true } };

export async function visit(page, address = "") {
  // A change of fragment alone would not load the page again.
  if (page.url() !== "about:blank") await page.goto("about:blank");
  await page.goto(address.startsWith("http") ? address : `./${address}`);
  await page.waitForFunction(() => window.korokoro);
}

export async function visitScene(page, scene) {
  await visit(page, `#${await sceneFragment(scene)}`);
}

export async function reload(page) {
  await page.reload();
  await page.waitForFunction(() => window.korokoro);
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

/** Picks a tool, and drags with it or clicks. */
export async function draw(page, tool, from, to) {
  await press(page, tool);
  await (to ? drag(page, from, to) : clickAt(page, from));
}

/** Picks a tool, and clicks each point in turn. */
export async function trace(page, tool, ...points) {
  await press(page, tool);
  for (const point of points) await clickAt(page, point);
}

/** Presses "Make this a slider" in a number's box. */
export function makeSlider(page, label) {
  const field = page.locator(".field", { has: page.getByLabel(label, { exact: true }) });
  return field.getByRole("button", { name: "Make this a slider" }).click();
}

/** Opens Build on a new scene in metres. */
export async function startNew(page) {
  await visit(page);
  await press(page, "Build");
  await press(page, "New");
}

/** The point some CSS pixels to the right of, and above, a point of a world whose y is up. */
export async function beyond(page, [x, y], [right, up]) {
  const pixel = await page.evaluate(() => {
    const { view } = window.korokoro;
    return view.toWorld(1, 0).x - view.toWorld(0, 0).x;
  });
  return [x + right * pixel, y + up * pixel];
}

/** Each joint's anchors in the world, how far apart they are, and the length that it should hold. */
export function jointsNow(page) {
  return page.evaluate(() => {
    const inWorld = ({ x, y }, body = { x: 0, y: 0, angle: 0 }) => [
      body.x + x * Math.cos(body.angle) - y * Math.sin(body.angle),
      body.y + x * Math.sin(body.angle) + y * Math.cos(body.angle),
    ];
    return window.korokoro.world.joints.map(({ type, length, a, b, anchorA, anchorB }) => {
      const [from, to] = [inWorld(anchorA, a), inWorld(anchorB, b)];
      return { type, length, from, to, apart: Math.hypot(to[0] - from[0], to[1] - from[1]) };
    });
  });
}

/** Numbers from 0 to 1 that depend only on the seed, and ways to choose by them. */
export function chooser(seed) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  return {
    between: (low, high) => Number((low + (high - low) * random()).toFixed(2)),
    oneOf: (list) => list[Math.floor(list.length * random())],
  };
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

export function scrub(page, step) {
  return page.getByLabel("Timeline").fill(String(step));
}

export function graphOf(page, title) {
  return page.locator(".graph", { hasText: title });
}

/** Every pixel of the stage's panes, as one digest for each. */
export async function stageNow(page) {
  const pictures = await page.evaluate(async () => {
    for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll("#panes canvas")].map((canvas) => canvas.toDataURL());
  });
  return pictures.map((picture) => createHash("md5").update(picture).digest("hex"));
}

export async function sceneNow(page) {
  // Text crosses from the page much sooner than an object does.
  return JSON.parse(await page.evaluate(() => JSON.stringify(window.korokoro.world)));
}

/** Follows a link to a lab within the page, and waits no longer than it takes to open. */
export function openLab(page, name) {
  return page.evaluate(async (name) => {
    const { world } = window.korokoro;
    location.assign(`#lab=${name}`);
    while (window.korokoro.world === world) await new Promise(requestAnimationFrame);
  }, name);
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
