import AxeBuilder from "@axe-core/playwright";
import { expect, open, openPachinko, score, shoot, test, wait } from "./games.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, locale: "ja-JP" };

test.describe("on a phone, in Japanese", () => {
  test.use(PHONE);

  test("pachinko is played to its end and started again", async ({ page }) => {
    await openPachinko(page);
    await expect(page.getByRole("heading", { name: "パチンコ" })).toBeVisible();
    const box = await page.locator("canvas").boundingBox();
    for (let ball = 0; ball < 200 && !(await page.locator("#over").isVisible()); ball++) {
      await page.touchscreen.tap(box.x + 40 + ((ball * 53) % 280), box.y + 20);
      await page.evaluate((seconds) => window.play(seconds), ball < 20 ? 0.2 : 3);
    }
    // No pocket pays less than 10.
    expect(await score(page)).toBeGreaterThanOrEqual(20 * 10);
    await page.keyboard.press("Enter");
    await page.evaluate(() => window.play(0.1));
    await expect(page.locator("#balls")).toHaveText("20");
    expect(await score(page)).toBe(0);
  });

  test("every page fits, is accessible and changes language", async ({ page }) => {
    for (const name of ["pachinko", "pinball", "billiards", "slingshot"]) {
      await page.goto("games/index.html?lang=ja");
      await page.locator(`a[href^="${name}"]`).tap();
      await expect(page.locator("canvas")).toBeVisible();
      const { scrollWidth, scrollHeight } = await page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return { scrollWidth, scrollHeight };
      });
      expect({ width: scrollWidth, height: scrollHeight }).toEqual(PHONE.viewport);
    }
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.getByRole("button", { name: "English" }).tap();
    await expect(page).toHaveTitle(/^Slingshot/);
  });
});

test("billiards: the table is cleared for a score, and racked again", async ({ page }) => {
  await open(page, "billiards");
  await shoot(page, 0, 170);
  await wait(page, 12);
  await expect(page.locator("#shots")).toHaveText("1");
  // Each remaining ball is set before a middle pocket, and potted with a real shot.
  for (let shot = 0; shot < 9 && !(await page.locator("#won").isVisible()); shot++) {
    await page.evaluate(() => {
      const [cue, ...balls] = window.korokoro.world.bodies.filter((body) => !body.fixed);
      for (const ball of balls) Object.assign(ball, { x: -350 + 35 * ball.label, y: -100 });
      Object.assign(cue, { x: 0, y: 100 });
      Object.assign(balls[0], { x: 0, y: 170 });
    });
    await shoot(page, Math.PI / 2, 30);
    await wait(page, 5);
  }
  await expect(page.locator("#left")).toHaveText("0");
  expect(await score(page)).toBeGreaterThanOrEqual(900);
  await page.getByRole("button", { name: "Play again" }).click();
  await expect(page.locator("#left")).toHaveText("9");
  expect(
    await page.evaluate(() => window.korokoro.world.bodies.filter((b) => b.label).length),
  ).toBe(9);
});

test("slingshot: the towers stand until a stone scores, and the camera follows it", async ({
  page,
}) => {
  await open(page, "slingshot");
  await wait(page, 5);
  await page.evaluate(() => window.korokoro.view.play());
  const cameraX = () => page.evaluate(() => window.korokoro.view.camera.x);
  await expect.poll(cameraX).toBeLessThan(1);
  expect(await score(page)).toBe(0);
  await shoot(page, -0.22, 150);
  await expect.poll(cameraX).toBeGreaterThan(200);
  await wait(page, 7);
  await expect.poll(() => score(page)).toBeGreaterThanOrEqual(500);
  await expect(page.locator("#stones")).toHaveText("3");
});

test("slingshot: four misses end the game, and felling every imp leads on", async ({ page }) => {
  await open(page, "slingshot");
  await wait(page, 2);
  for (let stone = 0; stone < 4; stone++) {
    await shoot(page, Math.PI, 100);
    await wait(page, 7);
  }
  await page.getByRole("button", { name: "Play again" }).click();
  await expect(page.locator("#stones")).toHaveText("4");
  for (const level of ["2", "3", "4"]) {
    const before = await score(page);
    await wait(page, 5);
    await page.evaluate(() => window.korokoro.view.redraw());
    expect(await score(page), "the towers fell by themselves").toBe(before);
    await page.evaluate(() => {
      for (const imp of window.korokoro.world.bodies.filter(({ name }) => name)) imp.vy = 900;
    });
    await wait(page, 8);
    await page.getByRole("button", { name: "Next level" }).click();
    await expect(page.locator("#level")).toHaveText(level);
  }
});

test("a shot can be taken from the keyboard", async ({ page }) => {
  await open(page, "billiards");
  await page.locator("canvas").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  const { vx, vy } = await page.evaluate(() => {
    const { vx, vy } = window.korokoro.world.bodies.find((body) => !body.fixed);
    return { vx, vy };
  });
  expect(vy / vx).toBeCloseTo(Math.tan(0.01), 5);
});
