import { expectUsable } from "./axe.js";
import { expect, press, step, test, visit } from "./playground.js";

for (const [name, language, options] of [
  ["a light desktop in English", "en", { colorScheme: "light" }],
  [
    "a dark phone in Japanese",
    "ja",
    { colorScheme: "dark", viewport: { width: 360, height: 640 }, hasTouch: true },
  ],
]) {
  test.describe(name, () => {
    test.use(options);

    test("every screen fits, and axe finds no serious violation", async ({ page }) => {
      await visit(page, `?lang=${language}#preset=bounce`);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expectUsable(page);
      for (const tab of (await page.locator("#tabs button").all()).reverse()) {
        await tab.click();
        const selection = page.getByLabel(/^(Selection|選択中の物体)$/);
        if (await selection.isVisible()) await selection.selectOption({ index: 1 });
        await expectUsable(page);
      }
      await page.keyboard.press("Escape");
      await page.keyboard.press("?");
      await expect(page.getByRole("dialog")).toContainText("Space");
      await expectUsable(page);
    });

    test("so does each of Build's forms, with every group unfolded", async ({ page }) => {
      await visit(page, `?lang=${language}#lab=atwood`);
      await page.keyboard.press("2");
      await page.keyboard.press("t");
      const check = async () => {
        const folded = page.locator("#panel details:not([open]) > summary");
        await folded.evaluateAll((all) => all.map((summary) => summary.click()));
        await expectUsable(page);
      };
      const selection = page.locator(".selection-bar select");
      await selection.selectOption("string");
      await check();
      await selection.selectOption("left");
      await check();
      await page.locator(".selection-bar [aria-pressed]").click();
      await selection.selectOption("right");
      await check();
      for (const tab of [1, 2]) {
        await page.locator(".pages button").nth(tab).click();
        await check();
      }
    });
  });
}

test("language and theme switch without disturbing the run, and are remembered", async ({
  page,
}) => {
  const corner = () =>
    page
      .locator("canvas")
      .evaluate((canvas) => canvas.getContext("2d").getImageData(2, 2, 1, 1).data[0]);
  await visit(page, "#preset=bounce");
  const hash = await step(page, 30);
  await expect(page.getByRole("link", { name: "Course" })).toHaveAttribute("href", "course/en/");
  expect(await corner()).toBeGreaterThan(128);
  await press(page, "Switch light and dark");
  await press(page, "日本語");
  await expect.poll(corner).toBeLessThan(128);
  expect(await step(page, 0)).toBe(hash);

  await visit(page, "#preset=bounce");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("はね返り");
  await expect(page.getByRole("link", { name: "講座" })).toHaveAttribute("href", "course/ja/");
  await expect.poll(corner).toBeLessThan(128);
});
