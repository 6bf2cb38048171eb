import { clickAt, expect, press, sceneNow, step, test, visit } from "./playground.js";

/** Where the moving bodies are on average, as shares of the view's width and height. */
function pileCentre(page) {
  return page.evaluate(() => {
    const { world, view } = window.korokoro;
    const moving = world.bodies.filter((body) => !body.fixed);
    const mean = (axis) => moving.reduce((sum, body) => sum + body[axis], 0) / moving.length;
    const { x, y, width, height } = view.camera;
    return { x: (mean("x") - x) / width, y: (mean("y") - y) / height };
  });
}

test.describe("for a reader who does not mind motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("it opens running, and a click moves the pile to another wall", async ({ page }) => {
    await visit(page);
    await page.waitForFunction(() => window.korokoro.world.time > 0.1);
    await expect(page.getByText("Press play to start")).toBeHidden();
    await step(page, 400);
    const before = await pileCentre(page);
    expect(before.y).toBeGreaterThan(0.65);

    await page.locator("canvas").click({ position: { x: 30, y: 200 } });
    const gravity = await page.evaluate(() => window.korokoro.world.gravity);
    expect(gravity.x).toBeLessThan(0);
    expect(gravity.y).toBeCloseTo(0);
    await step(page, 400);
    expect((await pileCentre(page)).x).toBeLessThan(Math.min(0.3, before.x - 0.15));
  });
});

test("every scene in the gallery has a picture, a line to try and a link", async ({ page }) => {
  await visit(page);
  await press(page, "Scenes");
  await expect(page.getByText("Loading the labs")).toBeHidden();
  const cards = await page.getByRole("dialog").getByRole("link").all();
  expect(cards.length).toBeGreaterThanOrEqual(20);
  for (const card of cards) {
    await card.evaluate((element) => element.scrollIntoView());
    const colours = await card.locator("canvas.painted").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    expect(colours, await card.getAttribute("href")).toBeGreaterThan(10);
  }
  const missing = await page.evaluate(async () => {
    const { PRESET_WORDS } = await import("./playground/words/presets.js");
    const { presets } = await import("./pkg/korokoro.js");
    return Object.keys(presets).filter((name) => !PRESET_WORDS[name]);
  });
  expect(missing).toEqual([]);

  await page.getByRole("link", { name: /cradle/i }).click();
  await expect(page).toHaveURL(/#preset=cradle$/);
  expect((await sceneNow(page)).joints.length).toBeGreaterThan(0);
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).not.toHaveText(/cradle/i);
});

test("the model can be switched, and one that cannot run the scene says why", async ({ page }) => {
  await visit(page, "#preset=dart-demo");
  await page.getByLabel("Model").selectOption("rigid");
  await expect(page).toHaveURL(/#preset=dart-demo&model=rigid$/);
  await visit(page, page.url());
  expect(await page.evaluate(() => window.korokoro.world.model)).toBe("rigid");

  await visit(page, "#preset=pyramid");
  await page.getByLabel("Model").selectOption("dart");
  await expect(page.getByRole("alert")).toContainText(
    /Dart runs .* This scene has “Rectangle #\d+”/,
  );
  await expect(page.getByLabel("Model")).toHaveValue("rigid");
});

test("under reduced motion it opens paused, and says to press play", async ({ page }) => {
  await visit(page);
  await expect(page.getByText("Press play to start")).toBeInViewport({ ratio: 1 });
  await press(page, "Play");
  await press(page, "Pause");
  await expect(page.getByText("Press play to start")).toBeHidden();
});

test("the stress scene's slider sets the count, and its times are shown", async ({ page }) => {
  await visit(page, "#preset=stress");
  await page.getByRole("slider", { name: "Bodies" }).fill("20000");
  const inside = await page.evaluate(() => {
    const { world, view } = window.korokoro;
    const { width, height } = view.camera;
    return world.bodies.filter(({ fixed, x, y }) => !fixed && x < width && y < height).length;
  });
  expect(inside).toBe(20_000);
  await page.getByRole("slider", { name: "Bodies" }).fill("2000");
  await press(page, "Play");
  await expect(page.locator("#stress")).toContainText(/Step[\d.]+ ms.*Frame[\d.]+ ms/);
});

test("under Measure a click picks a body to graph, and leaves gravity alone", async ({ page }) => {
  await visit(page, "#preset=collision");
  await press(page, "Measure");
  const { bodies, gravity } = await sceneNow(page);
  const index = bodies.findLastIndex((body) => !body.fixed && body.shape !== "line");
  await clickAt(page, [bodies[index].x, bodies[index].y]);
  await expect(page.getByLabel("Body to graph")).toHaveValue(String(index));
  expect((await sceneNow(page)).gravity).toEqual(gravity);
  await press(page, "Contacts");
  expect(await page.evaluate(() => window.korokoro.view.show)).toContain("contacts");
});
