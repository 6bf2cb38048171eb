// Pinball, with keys and with fingers. tests/node/pinball.test.js plays many more games.

import { expect, open, score, test } from "./games.js";

/** Lets time pass, or less if the ball drains, and draws. */
const wait = (page, seconds) =>
  page.evaluate((seconds) => {
    const { world, view, game } = window.korokoro;
    const [end, balls] = [world.time + seconds, game.balls];
    while (world.time < end && game.balls === balls) world.step();
    view.redraw();
  }, seconds);

/** Whether each flipper's tip is above its pivot. */
async function raised(page) {
  await wait(page, 0.1);
  const [left, right] = await page.evaluate(() =>
    window.korokoro.game.flippers.map(({ angle }) => angle),
  );
  return [left < 0, right > 0];
}

const ballY = (page) => page.evaluate(() => window.korokoro.game.ball.y);

test("pinball is played to a score and to its end, and started again", async ({ page }) => {
  await open(page, "pinball");
  await page.keyboard.down("ArrowLeft");
  expect(await raised(page)).toEqual([true, false]);
  await page.keyboard.down("ArrowRight");
  await page.keyboard.up("ArrowLeft");
  expect(await raised(page)).toEqual([false, true]);
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  expect(await raised(page)).toEqual([false, false]);

  for (const left of ["2", "1", "0"]) {
    await page.keyboard.down("Space");
    await wait(page, 1);
    await page.keyboard.up("Space");
    await wait(page, 300);
    await expect(page.locator("#balls")).toHaveText(left);
  }
  await expect(page.getByRole("heading", { name: "Game over" })).toBeVisible();
  expect(await score(page)).toBeGreaterThan(0);

  await page.keyboard.press("Enter");
  await expect(page.locator("#balls")).toHaveText("3");
  expect(await score(page)).toBe(0);
  await page.keyboard.press("Space");
  await wait(page, 0.6);
  expect(await ballY(page)).toBeLessThan(300);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("pinball: a finger launches the ball, and two work both flippers", async ({ page }) => {
    await open(page, "pinball");
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...across) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: across.map((x) => ({ x, y: 400, id: x })),
      });
    await touch("touchStart", 100);
    await wait(page, 1);
    expect(await ballY(page)).toBeGreaterThan(675);
    await touch("touchEnd");
    await wait(page, 0.4);
    expect(await ballY(page)).toBeLessThan(300);

    await touch("touchStart", 260);
    expect(await raised(page)).toEqual([false, true]);
    await touch("touchStart", 260, 100);
    expect(await raised(page)).toEqual([true, true]);
    await touch("touchEnd");
    expect(await raised(page)).toEqual([false, false]);
  });
});
