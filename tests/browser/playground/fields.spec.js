// The editor's fields, grips and commands, at their edges.
import {
  clickAt,
  drag,
  EMPTY,
  expect,
  press,
  sceneNow,
  TWO_BALLS,
  test,
  type,
  visitScene,
} from "./playground.js";

test("a field on which the selected bodies differ says so, and sets them all", async ({ page }) => {
  const [left, right] = TWO_BALLS.bodies;
  await visitScene(page, {
    ...EMPTY,
    bodies: [left, { ...right, restitution: 0.1, sensor: true }],
  });
  await press(page, "Build");
  await page.keyboard.press("Control+a");
  const restitution = page.getByLabel("Restitution", { exact: true });
  await expect(page.getByLabel("Friction", { exact: true })).toHaveValue("0.4");
  await expect(restitution).toHaveValue("");
  await expect(restitution).toHaveAttribute("placeholder", "mixed");
  await expect(page.getByLabel("Sensor")).toBeChecked({ indeterminate: true });
  await restitution.click();
  await page.keyboard.type("0.8\n");
  expect((await sceneNow(page)).bodies).toMatchObject([{ restitution: 0.8 }, { restitution: 0.8 }]);
});

test("a polygon's corners outlast an undo and a crossing edge", async ({ page }) => {
  await visitScene(page, TWO_BALLS);
  await press(page, "Build");
  await drag(page, [2, 3], [1, 1]);
  await press(page, "Polygon");
  const place = async (...corners) => {
    for (const corner of corners) await clickAt(page, corner);
  };
  await place([2, 4], [4, 4], [7, 1]);
  await page.keyboard.press("Control+z");
  await place([4, 5], [3, 3]);
  await expect(page.getByText("edges cannot cross")).toBeVisible();
  // From here the closing edge would cross.
  await place([6, 4.4], [2, 4]);
  await expect(page.getByRole("alert")).toContainText("edges cannot cross");
  await press(page, "Undo");
  await place([2, 5], [2, 4]);
  const { bodies } = await sceneNow(page);
  expect(bodies[0]).toMatchObject({ x: 1, y: 1 });
  expect(bodies.at(-1).points).toHaveLength(4);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("walls are added only where there are none", async ({ page }) => {
  await visitScene(page, { ...EMPTY, walls: { bottom: true } });
  await press(page, "Build");
  await press(page, "World");
  for (let times = 0; times < 2; times++) {
    await press(page, "Add walls around the view");
    expect((await sceneNow(page)).bodies).toHaveLength(4);
  }
  await expect(page.getByText("already has all four")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, locale: "ja" });
  const cart = { shape: "rect", x: 4, y: 3, width: 0.8, height: 0.4, vx: 1 };

  test("a finger anywhere on a small selected cart moves it", async ({ page }) => {
    await visitScene(page, { ...EMPTY, bodies: [cart] });
    await press(page, "作る");
    const session = await page.context().newCDPSession(page);
    const swipe = async (...points) => {
      const [from, to] = await page.evaluate(
        (points) => points.map((it) => ({ ...window.korokoro.view.toScreen(it) })),
        points,
      );
      for (const [type, touchPoints] of [
        ["touchStart", [from]],
        ["touchMove", [to]],
        ["touchEnd", []],
      ])
        await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    const cartNow = async () => (await sceneNow(page)).bodies[0];
    let { x } = cart;
    for (const [across, up, by] of [
      [0, 0, 1],
      [0.25, 0, -1],
      [0.35, 0.15, 1],
      [-0.35, -0.15, -1],
    ]) {
      await swipe([x + across, 3 + up], [x + across + by, 3 + up]);
      x += by;
      await expect.poll(cartNow).toEqual({ ...cart, x });
    }
    await swipe([3.3, 3.5], [2.3, 3.5]);
    await expect.poll(cartNow).toMatchObject({ width: 1.8, height: 0.4, vx: 1 });
  });

  test("a refusal is in the reader's language, in sight, and gone after an edit", async ({
    page,
  }) => {
    await visitScene(page, TWO_BALLS);
    await press(page, "作る");
    await clickAt(page, [2, 3]);
    await type(page, { 質量: -1 });
    await expect(page.getByRole("alert")).toHaveText("0 より大きい数を入力してください。");
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });

    await page.getByLabel("モデル").selectOption("dart");
    await expect(page.locator("#notice")).toContainText("画面のすぐ外に平らな壁");
    await type(page, { 質量: 2 });
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
});
