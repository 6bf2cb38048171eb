// What <korokoro-graph> draws, read off against its own ticks.

import { openWith, pointsOf, step } from "./instruments.js";
import { expect, open, test } from "./support.js";

/** A ball that is thrown up at `u`, so that y = u t − 5 t². */
const THROW = {
  gravity: [0, -10],
  view: { width: 8, height: 6, yUp: true, unit: "m" },
  parameters: { u: { value: 10, min: 1, max: 20 } },
  bodies: [{ name: "ball", shape: "circle", x: 1, y: 0, radius: 0.2, vx: 2, vy: "=u" }],
};

const graph = (attributes) => `<korokoro-graph ${attributes}></korokoro-graph>`;

async function expectCurve(curve, law, [first, last]) {
  const points = await pointsOf(curve);
  expect([points[0][0], points.at(-1)[0]]).toEqual([
    expect.closeTo(first, 1),
    expect.closeTo(last, 1),
  ]);
  expect(Math.max(...points.map(([x, y]) => Math.abs(y - law(x))))).toBeLessThan(0.05);
}

test("it has ticks, units, a legend and a theory that can be hidden", async ({ page }) => {
  await openWith(page, graph('y="ball.y; ball.vy" labels="Height" theory="u*t - 5*t^2"'), THROW);
  await step(page, 90);
  await expect(page.locator(".key")).toHaveText([
    "Height3.75 m",
    "ball.vy−5.00 m/s",
    "u*t - 5*t^2",
  ]);
  await expect(page.locator(".axes path + text")).toHaveText(["−5", "0", "5", "10"]);
  await expect(page.locator(".axes text").last()).toHaveText("t (s)");
  await expect(page.getByRole("img", { name: /Height: 0.00 to 5.00\sm/ })).toBeVisible();
  await expectCurve(page.locator(".curve.live").last(), (t) => 10 - 10 * t, [0, 1.5]);
  // The theory is drawn ahead of the run.
  await expectCurve(page.locator(".curve.theory"), (t) => 10 * t - 5 * t * t, [0, 2]);

  await page.getByRole("button", { pressed: true }).press("Space");
  await expect(page.locator(".curve.theory")).toHaveCount(0);
  await page.getByRole("button", { pressed: false }).press("Space");
  await expect(page.locator(".curve.theory")).toHaveCSS("stroke-dasharray", "5px, 5px");
});

test("the last run stays in grey, however many short ones a slider starts", async ({ page }) => {
  const tags = `<korokoro-slider name="u"></korokoro-slider>${graph('x="ball.x" y="ball.y" y-min="0" yMax="u"')}`;
  await openWith(page, tags, THROW);
  await step(page, 120);
  for (const speed of ["9", "8", "6"]) {
    await page.getByRole("slider").fill(speed);
    await step(page, 3);
  }
  await step(page, 57);
  const path = (u) => (x) => (u * (x - 1)) / 2 - 1.25 * (x - 1) ** 2;
  await expectCurve(page.locator(".curve.past"), path(10), [1, 5]);
  await expectCurve(page.locator(".curve.live"), path(6), [1, 3]);
  await expect(page.locator(".axes path + text").last()).toHaveText("6");
  await expect(page.locator(".axes")).toContainText("last run");
});

test("it rewinds with the world, records off screen, and leaves gaps", async ({ page }) => {
  await openWith(page, graph('y="ball.y; sqrt(abs(ball.vy) - 2)" hidden'), THROW);
  await step(page, 30);
  await page.evaluate(() => Object.assign(window, { early: window.world.snapshot() }));
  await step(page, 60);
  await page.locator("korokoro-graph").evaluate((element) => element.removeAttribute("hidden"));
  const curves = page.locator(".curve");
  await expect(curves.last()).toHaveAttribute("d", /^M[^M]+M[^M]+$/);
  await page.evaluate(() => window.world.restore(window.early));
  await step(page, 0);
  await expectCurve(curves.first(), (t) => 10 * t - 5 * t * t, [0, 0.5]);
});

test("a long run scrolls, unless the start is to stay", async ({ page }) => {
  const scene = { bodies: [{ shape: "circle", x: 0, y: 0, radius: 1 }], gravity: [0, 0] };
  await openWith(page, graph('y="t/400"') + graph('y="t/400" x-min="0"'), scene);
  await step(page, 24_000);
  await expectCurve(page.locator(".curve").first(), (t) => t / 400, [390, 400]);
  const whole = await pointsOf(page.locator(".curve").last());
  expect([whole[0][0], Math.round(whole.at(-1)[0] / 2)]).toEqual([0, 200]);
});

test("a histogram has unit area, and a theory of value", async ({ page }) => {
  const speeds = [0.5, 1.5, 1.5, 1.5, 2.5, 2.5, 3.5, 3.5];
  const bodies = speeds.map((vx, row) => ({ shape: "circle", x: 0, y: 3 * row, radius: 1, vx }));
  const tag = graph('type="histogram" y="speed" bins="4" x-min="0" x-max="4" theory="value/8"');
  await openWith(page, tag, { ...THROW, walls: true, bodies });
  await step(page, 0);
  const corners = await pointsOf(page.locator(".curve.area"));
  const tops = corners.filter(([, y]) => y > 0.01).map(([, y]) => Math.round(8 * y));
  expect(tops).toEqual([1, 1, 3, 3, 2, 2, 2, 2]);
  await expectCurve(page.locator(".curve.theory"), (value) => value / 8, [0, 4]);
  await expect(page.locator(".axes text").last()).toHaveText("speed (m/s)");
});

test("it draws a script's own numbers in the page's theme, and tells of a click", async ({
  page,
}) => {
  await open(page, graph('style="--korokoro-blue: rgb(1, 2, 3)"'));
  await page.locator("korokoro-graph").evaluate((element) => {
    element.data = { x: { values: [0, 2, 4] }, y: [{ label: "square", values: [0, 4, 16] }] };
    element.addEventListener("pick", ({ detail }) => Object.assign(window, { picked: detail }));
  });
  await expect(page.locator(".curve")).toHaveCSS("stroke", "rgb(1, 2, 3)");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("#root")).toHaveCSS("background-color", "rgb(23, 26, 33)");
  const { x, y, width } = await page.locator(".curve").boundingBox();
  await page.mouse.click(x + width / 2, y + 5);
  expect(await page.evaluate(() => window.picked.x)).toBeCloseTo(2, 1);
});

test("a finger or the keys choose a span, and a tap is still a click", async ({ page }) => {
  await openWith(page, graph('y="ball.vy" theory="u - 10*t"'), THROW);
  await step(page, 120);
  await page.evaluate(() =>
    addEventListener("pick", ({ detail }) => Object.assign(window, detail)),
  );
  const [plot, rows] = [page.locator("#plot"), page.locator("tr")];
  const { x, y, width, height } = await page.locator(".curve.live").boundingBox();
  const screen = await page.context().newCDPSession(page);
  const touch = async (...shares) => {
    for (const [at, share] of [...shares, undefined].entries()) {
      const type = at === 0 ? "touchStart" : share ? "touchMove" : "touchEnd";
      const touchPoints = share ? [{ x: x + share * width, y: y + height / 2 }] : [];
      // A finger that lifts while it moves starts a fling, and Chromium spends the next tap on stopping it.
      if (!share && shares.length > 1) await page.waitForTimeout(150);
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  };
  const before = (await plot.boundingBox()).height;
  await touch(0.1, 0.2, 0.4);
  await expect(rows.first()).toHaveText("Slope (m/s²)Mean (m/s)Area (m)Period (s)");
  await expect(rows.nth(1)).toHaveText(/−10\.00(4\.9|5\.0)/);
  await expect.poll(async () => (await plot.boundingBox()).height).toBeCloseTo(before, -0.5);
  expect(await page.evaluate(() => window.x)).toBeUndefined();
  await touch(0.75);
  await expect.poll(() => page.evaluate(() => window.x)).toBeCloseTo(1.5, 1);

  for (const key of ["Escape", "ArrowRight", "Shift+End"]) await plot.press(key);
  await expect(page.getByLabel("From")).toHaveValue("0.05");
  await page.getByLabel("To", { exact: true }).fill("1.05");
  await page.keyboard.press("Enter");
  await expect(rows.locator("td:nth-child(4)")).toHaveText(["4.500", "4.500"]);
  await page.getByRole("button", { name: "Clear the span" }).click();
  await expect(rows.first()).toBeHidden();
});

test("a curve that has ended outlasts any wait", async ({ page }) => {
  await openWith(page, graph('x="ball.x" y="if(t < 2, ball.y, 0/0)" x-max="6"'), THROW);
  await step(page, 21_000);
  await expectCurve(page.locator(".curve"), (x) => 5 * (x - 1) - 1.25 * (x - 1) ** 2, [1, 4.98]);
});

test("a force or an acceleration has no false zero at the start", async ({ page }) => {
  const value = '<korokoro-value of="ball.ay"></korokoro-value>';
  await openWith(page, value + graph('y="ball.ay; integral(ball.ay)"'), THROW);
  await expect(page.locator("korokoro-value #number")).toHaveText("—");
  await step(page, 6);
  const [ay, sum] = await page.locator("korokoro-graph").evaluate(({ data }) => data.y);
  expect(ay.values).toEqual(Array(7).fill(expect.closeTo(-10, 3)));
  expect([ay.x[0], sum.values[0]]).toEqual([0, 0]);
});
