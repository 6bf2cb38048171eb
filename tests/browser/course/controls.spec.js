// The buttons and links under a figure, used carelessly.

import { readFragment } from "../../../www/playground/link.js";
import {
  advance,
  drag,
  expect,
  expectReadout,
  figureNamed,
  inWorld,
  read,
  test,
} from "./course.js";

const linkOf = (figure) => figure.locator("a.open");

async function linkedScene(figure) {
  const { bytes } = await readFragment(await linkOf(figure).evaluate((link) => link.hash));
  return JSON.parse(new TextDecoder().decode(bytes));
}

test("a slider that is held while the figure runs still links to the start", async ({ page }) => {
  const figure = await figureNamed(page, "impulse");
  const { x, y, width, height } = await figure.locator("[name=massB] input").boundingBox();
  await page.mouse.move(x + width - 2, y + height / 2);
  await page.mouse.down();
  await advance(figure, 90);
  await page.mouse.up();
  await expect
    .poll(() => linkedScene(figure))
    .toMatchObject({ parameters: { massB: { value: 20 } }, bodies: [{}, { x: 6, vx: -1 }] });
});

test("a figure that plays before its script arrives still starts at the start", async ({
  page,
}) => {
  await page.route("**/figures/heap.js", async (route) => {
    await page.locator("#heap korokoro-world").evaluate(async (element) => {
      const { world } = await element.ready;
      for (let i = 0; i < 30; i++) world.step();
    });
    await route.continue();
  });
  await page.goto("course/en/impulse.html", { waitUntil: "commit" });
  const figure = await figureNamed(page, "heap");
  await figure.getByRole("button", { name: "Reset" }).click();
  expect(await inWorld(figure, ({ world }) => [world.time, world.bodies.length])).toEqual([0, 80]);
});

test("the playground opens a figure under its name, and holds a fast one still", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  for (const [name, language, words, paused] of [
    ["tunnel", "en", /The moment of impact · Figure 18\.1.*the speed 0\.1×/, true],
    ["tunnel", "ja", /図 18\.1.*速さを 0\.1×/, true],
    ["heap", "en", /Figure 12\.2/, false],
  ]) {
    await linkOf(await figureNamed(page, name, language)).click();
    await page.waitForFunction(() => window.korokoro);
    await expect(page.locator("#caption")).toContainText(words);
    expect(await page.evaluate(() => window.korokoro.view.paused)).toBe(paused);
  }
});

test("a double click on Reset is one reset", async ({ page }) => {
  const diagram = await figureNamed(page, "perpendicular");
  await drag(diagram, [3, 1], [1, 1]);
  await diagram.getByRole("button", { name: "Reset" }).dblclick();
  await expectReadout(diagram, { n: [3, 1] });
  await drag(diagram, [3, 1], [2, 2]);
  await expectReadout(diagram, { n: [2, 2] });
});

test("Reset undoes a drag that was made before the first step", async ({ page }) => {
  const figure = await figureNamed(page, "fields");
  await drag(figure, [1.5, 4.5], [5, 3]);
  await advance(figure, 5);
  await figure.getByRole("button", { name: "Reset" }).click();
  await expectReadout(figure, { "ball.x": 1.5, "ball.y": 4.5 });
});

test.describe("on a touch screen", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a finger that drags aims gravity, and does not scroll the page", async ({ page }) => {
    const figure = await figureNamed(page, "heap");
    const path = await inWorld(figure, ({ view }) =>
      [1, 2, 3, 4, 5].map((y) => ({ ...view.toScreen(7.5, y) })),
    );
    const scrolled = await page.evaluate(() => scrollY);
    const screen = await page.context().newCDPSession(page);
    for (const [index, point] of path.entries()) {
      const type = index ? "touchMove" : "touchStart";
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    // From the middle, (4, 3), to where the finger left.
    const slope = () => read(figure, "gravity").then(([x, y]) => y / x);
    await expect.poll(slope).toBeCloseTo(2 / 3.5, 1);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });
});
