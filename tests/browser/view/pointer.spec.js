import { ball, CANVAS, expect, gravityOf, mountScene, open, test } from "./support.js";

const FLOATING = { gravity: [0, 0], walls: true, bodies: [ball()] };
const positionOf = (page) =>
  page.evaluate(() => [window.world.bodies[0].x, window.world.bodies[0].y]);
const near = (numbers, digits = 0) => numbers.map((number) => expect.closeTo(number, digits));

async function dragMouse(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
}

test("a click turns gravity clockwise on screen, and with Shift back", async ({ page }) => {
  await open(page);
  await mountScene(page, {});
  await page.mouse.click(100, 100);
  expect(await gravityOf(page)).toEqual([-980, 0]);
  await page.locator("canvas").click({ modifiers: ["Shift"] });
  expect(await gravityOf(page)).toEqual([0, 980]);
  await dragMouse(page, [100, 100], [200, 100]);
  await page.mouse.up();
  expect(await gravityOf(page)).toEqual([0, 980]);

  await mountScene(page, { gravity: [0, -10], view: { width: 8, height: 6, yUp: true } });
  await page.mouse.click(100, 100);
  expect(await gravityOf(page)).toEqual([-10, 0]);
});

test("aim points gravity at the pointer, and follows a drag", async ({ page }) => {
  await open(page);
  await mountScene(page, { view: { click: "aim" } });
  await page.mouse.click(700, 300);
  expect(await gravityOf(page)).toEqual(near([1000, 0]));
  await dragMouse(page, [700, 300], [400, 150]);
  expect(await gravityOf(page)).toEqual(near([0, -500]));
});

for (const model of ["rigid", "tiny2d", "dart"]) {
  test(`a body is dragged, but not through a wall, under ${model}`, async ({ page }) => {
    await open(page);
    // Every model has circles. Two make a notch, since a ball may rightly slide round one.
    const wall = [140, 260].map((y) => ball({ x: 660, y, radius: 80, fixed: true }));
    await mountScene(page, { model, gravity: [0, 0], bodies: [ball(), ...wall] });
    await dragMouse(page, [400, 300], [200, 200]);
    await expect.poll(() => positionOf(page)).toEqual(near([200, 200], -1));
    await page.mouse.move(780, 200);
    await expect.poll(async () => (await positionOf(page))[0]).toBeGreaterThan(500);
    await page.evaluate(() => window.frames(20));
    expect((await positionOf(page))[0]).toBeLessThan(590);
  });
}

test("a paused body is carried up to a wall, and the events tell of it", async ({ page }) => {
  await open(page, `<div style="padding: 0 300px 0 0">${CANVAS}</div>`);
  await mountScene(page, FLOATING, { paused: true });
  await page.evaluate(() => {
    window.log = new Set();
    for (const type of ["press", "grab", "drag", "release", "drop", "click", "gravity"]) {
      window.view.on(type, () => window.log.add(type));
    }
  });
  await dragMouse(page, [410, 300], [1000, 300]);
  await page.mouse.up();
  expect(await positionOf(page)).toEqual(near([760, 300]));
  expect(await page.evaluate(() => [...window.log])).toEqual([
    "press",
    "grab",
    "drag",
    "release",
    "drop",
  ]);
});

test("a claimed press neither drags nor turns gravity", async ({ page }) => {
  await open(page);
  await mountScene(page, { bodies: [ball()] }, { paused: true });
  await page.evaluate(() => window.view.on("press", ({ claim }) => claim()));
  await page.mouse.click(100, 100);
  await dragMouse(page, [400, 300], [200, 200]);
  expect([await gravityOf(page), await positionOf(page)]).toEqual([
    [0, 980],
    [400, 300],
  ]);
});

test("a handle snaps, keeps its offset, and moves from the keyboard", async ({ page }) => {
  await open(page);
  const camera = { x: 0, y: 0, width: 8, height: 6 };
  await mountScene(page, {}, { camera, yUp: true });
  await page.evaluate(() => {
    window.log = [];
    const handle = window.view.handle({ x: 1, y: 1, snap: 0.1, label: "A" });
    handle.on("release", ({ x, y }) => window.log.push([x, y]));
  });
  await dragMouse(page, [108, 500], [38, 200]);
  await page.mouse.up();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowUp");
  expect(await page.evaluate(() => window.log)).toEqual([
    [0.3, 4],
    [0.3, 4.1],
  ]);
  await expect(page.locator("canvas button")).toHaveAttribute("aria-label", "A (0.3, 4.1)");
  expect(await gravityOf(page)).toEqual([0, 980]);
});

test("the keyboard sets gravity and pauses", async ({ page }) => {
  await open(page);
  await mountScene(page, { description: "A ball.", bodies: [ball()] });
  await page.keyboard.press("Tab");
  await expect(page.getByRole("img", { name: "A ball." })).toBeFocused();
  await page.keyboard.press("ArrowRight");
  expect(await gravityOf(page)).toEqual([980, 0]);
  await page.keyboard.press("Enter");
  expect(await gravityOf(page)).toEqual([0, 980]);
  await page.keyboard.press("Space");
  expect(await page.evaluate(() => window.view.paused)).toBe(true);
});

test.describe("at a fractional pixel ratio", () => {
  test.use({ deviceScaleFactor: 1.25 });

  test("the pointer is right under scaling, borders, padding and letterboxing", async ({
    page,
  }) => {
    const style =
      "box-sizing: border-box; width: 1048px; height: 648px; border: 16px solid; padding: 8px";
    await open(
      page,
      `<div style="transform: scale(0.5); transform-origin: 0 0"><canvas style="${style}"></canvas></div>`,
    );
    await mountScene(page, { bodies: [ball({ name: "it", x: 200, y: 100 })] }, { paused: true });
    await page.evaluate(() =>
      window.view.on("click", ({ x, y, body }) =>
        Object.assign(window, { clicked: [x, y, body?.name] }),
      ),
    );
    await page.mouse.click(162, 62);
    expect(await page.evaluate(() => window.clicked)).toEqual([...near([200, 100], 1), "it"]);
    expect(await page.evaluate(() => Object.values(window.view.toScreen(200, 100)))).toEqual(
      near([162, 62], 1),
    );
    expect(await page.evaluate(() => window.view.canvas.width)).toBe(1250);
  });

  test("a canvas with no CSS size keeps its size, and is given back as it was", async ({
    page,
  }) => {
    await open(page, '<canvas width="400" height="200"></canvas>');
    await mountScene(page, FLOATING);
    await page.evaluate(() => window.frames(4));
    const canvas = page.locator("canvas");
    expect(await canvas.evaluate((it) => [it.clientWidth, it.clientHeight, it.width])).toEqual([
      400, 200, 500,
    ]);
    await page.evaluate(() => window.view.destroy());
    expect(await canvas.evaluate((it) => it.outerHTML.replace(' style=""', ""))).toBe(
      '<canvas width="400" height="200"></canvas>',
    );
  });
});

test.describe("under touch", () => {
  test.use({ hasTouch: true });

  async function swipe(page, [x, y], rise) {
    const client = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      client.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [{ x, y }]);
    for (let step = 1; step <= 8; step++)
      await touch("touchMove", [{ x, y: y - (rise * step) / 8 }]);
    await touch("touchEnd", []);
  }

  test("a tap clicks, a drag drags and a swipe scrolls", async ({ page }) => {
    await open(page, `${CANVAS}<div style="height: 3000px"></div>`);
    await mountScene(page, { bodies: [ball()] }, { paused: true });
    await page.touchscreen.tap(100, 100);
    expect(await gravityOf(page)).toEqual([-980, 0]);

    await swipe(page, [400, 300], 200);
    expect(await positionOf(page)).toEqual(near([400, 100]));
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await swipe(page, [100, 500], 200);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
    expect(await gravityOf(page)).toEqual([-980, 0]);
  });
});

test("the wheel scrolls the page", async ({ page }) => {
  await open(page, `${CANVAS}<div style="height: 3000px"></div>`);
  await mountScene(page, FLOATING);
  await page.mouse.move(400, 300);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
});
