import {
  clickAt,
  drag,
  expect,
  press,
  readCsv,
  saved,
  shareLink,
  step,
  test,
  type,
  visit,
} from "./playground.js";

test("a teacher builds a ramp, measures a = ⅔ g sin θ, and shares it", async ({
  page,
  browser,
}) => {
  await visit(page);
  await press(page, "Scenes");
  await press(page, "New scene in metres");

  await press(page, "Rectangle");
  await drag(page, [1, 2], [7, 2.4]);
  await page.getByLabel("Fixed").check();
  await type(page, { x: 4, y: 2, Width: 8, Height: 0.2, Angle: -20 });

  // The ball rests on the ramp's face, 3.5 m up the slope from its middle.
  const [sin, cos] = [Math.sin(Math.PI / 9), Math.cos(Math.PI / 9)];
  const [x, y] = [4 - 3.5 * cos + 0.35 * sin, 2 + 3.5 * sin + 0.35 * cos];
  await press(page, "Circle");
  await clickAt(page, [2, 5]);
  await type(page, { Name: "ball", Radius: 0.25, x: x.toFixed(5), y: y.toFixed(5) });

  await press(page, "Measure");
  await press(page, "Play");
  await expect(page.locator(".clock")).not.toHaveText(/^(0\.|1\.[0-5])/);
  await press(page, "Pause");
  const csv = readCsv((await saved(page, "Export CSV")).bytes);
  const times = csv["time (s)"];
  const along = (row) => csv["x [ball] (m)"][row] * cos - csv["y [ball] (m)"][row] * sin;
  const acceleration = (along(90) - 2 * along(60) + along(30)) / (times[60] - times[30]) ** 2;
  expect(Math.abs(acceleration / ((2 / 3) * 9.8 * sin) - 1)).toBeLessThan(0.005);

  const hash = await step(page, 0);
  const link = await shareLink(page);
  const classroom = await browser.newContext({ reducedMotion: "reduce" });
  const pupil = await classroom.newPage();
  await visit(pupil, link);
  expect(await step(pupil, times.length - 1)).toBe(hash);
  await classroom.close();
});
