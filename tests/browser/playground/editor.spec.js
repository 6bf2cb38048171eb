import {
  beyond,
  clickAt,
  drag,
  draw,
  expect,
  press,
  sceneNow,
  TWO_BALLS,
  test,
  type,
  visitScene,
} from "./playground.js";

test.beforeEach(async ({ page }) => {
  await visitScene(page, TWO_BALLS);
  await press(page, "Build");
});

test("each kind of edit does its job, and undo and redo retrace them exactly", async ({ page }) => {
  const scenes = [await sceneNow(page)];
  const edit = async (action, pick, expected) => {
    await action();
    const scene = await sceneNow(page);
    expect(pick(scene)).toMatchObject(expected);
    scenes.push(scene);
  };
  const drawing = (tool, from, to) => () => draw(page, tool, from, to);
  const first = (scene) => scene.bodies[0];
  const last = (scene) => scene.bodies.at(-1);
  const joint = (scene) => scene.joints.at(-1);

  await edit(() => drag(page, [2, 3], [2.03, 4.02]), first, { x: 2, y: 4 });
  await edit(() => drag(page, [1.4, 4], [1.2, 4]), first, { radius: 0.8 });
  await edit(() => drag(page, [3, 4], [2, 4.5]), first, { vy: 2 });
  const top = await beyond(page, [2, 4.8], [0, 28]);
  await edit(() => drag(page, top, [0.5, 4]), first, { angle: expect.closeTo(Math.PI / 2) });
  await edit(() => type(page, { Mass: "２．５" }), first, { mass: 2.5 });
  await edit(drawing("Rectangle", [5, 1], [7, 2]), last, { x: 6, y: 1.5, width: 2, height: 1 });
  await edit(() => drag(page, [5, 1], [4, 0.6]), last, { x: 5.5, width: 3, height: 1.4 });
  await edit(drawing("Hinge", [6.4, 1.2]), joint, {
    type: "hinge",
    anchorB: [expect.closeTo(6.4), expect.closeTo(1.2)],
  });
  await edit(drawing("Line", [0.4, 0.4], [2, 1]), last, { x1: 0.4, y1: 0.4, x2: 2, y2: 1 });
  const polygon = async () => {
    await press(page, "Polygon");
    for (const corner of [
      [6, 4],
      [7.6, 4],
      [6.8, 5.6],
      [6, 4],
    ])
      await clickAt(page, corner);
  };
  await edit(polygon, last, { shape: "polygon", x: 6.8 });
  await edit(drawing("Rod", [5, 3], [5, 5]), joint, { type: "rod", a: "right", length: 2 });
  await edit(
    () => type(page, { Length: 1.6 }),
    (scene) => scene.bodies[1],
    { x: 5, y: 3.4 },
  );
  await clickAt(page, [5.3, 3.4]);
  await edit(() => press(page, "Duplicate"), joint, { a: "right 2", anchorB: [6.4, 5] });
  await edit(() => type(page, { Name: "twin" }), joint, { a: "twin" });
  await edit(() => press(page, "Delete"), joint, { a: "right" });
  await edit(drawing("Spring", [2, 4], [5, 3.4]), joint, { type: "spring", a: "left", b: "right" });
  await press(page, "World");
  await edit(
    () => type(page, { "Gravity y": -1.6 }),
    (scene) => scene,
    { gravity: [0, -1.6] },
  );

  await page.locator("canvas").focus();
  for (const scene of scenes.slice(0, -1).reverse()) {
    await page.keyboard.press("Control+z");
    expect(await sceneNow(page)).toEqual(scene);
  }
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  for (const scene of scenes.slice(1)) {
    await page.keyboard.press("Control+Shift+z");
    expect(await sceneNow(page)).toEqual(scene);
  }
});

test("a refused value is explained beside its field, and changes nothing", async ({ page }) => {
  const before = await sceneNow(page);
  await clickAt(page, [2, 3]);
  for (const [label, value, reason] of [
    ["Radius", "-5", /^m Use a number above zero\.$/],
    ["Friction", "lots", /“lots” is not a number/],
    ["Name", "right", /Another body or joint has that name/],
  ]) {
    await type(page, { [label]: value });
    await expect(page.getByLabel(label, { exact: true })).toHaveAccessibleDescription(reason);
  }
  expect(await sceneNow(page)).toEqual(before);
});

test("a typed value takes effect on Tab or on a click, and neither is lost", async ({ page }) => {
  await clickAt(page, [2, 3]);
  await page.getByLabel("x", { exact: true }).fill("1");
  await page.keyboard.press("Tab");
  await page.keyboard.type("9/2");
  await drag(page, [5, 3], [6, 3]);
  expect((await sceneNow(page)).bodies.slice(0, 2)).toMatchObject([{ x: 1, y: 4.5 }, { x: 6 }]);
});

test("the JSON can be edited, and a mistake in it is pointed at", async ({ page }) => {
  await press(page, "JSON");
  const area = page.getByLabel("The scene as JSON");
  const text = await area.inputValue();
  await area.fill(text.replace('"radius"', '"raduis"'));
  await press(page, "Apply");
  await expect(page.getByRole("alert")).toContainText('did you mean "radius"');
  const line = await area.evaluate((it) => it.value.slice(0, it.selectionStart).split("\n").length);
  expect(text.split("\n")[line - 1]).toContain('"left"');
  // Lines are 18 px apart, and the first is 9 px down.
  const markAt = await page
    .locator(".source")
    .evaluate((it) => Number.parseFloat(getComputedStyle(it, "::before").top));
  expect(markAt + (await area.evaluate((it) => it.scrollTop))).toBe(18 * line - 9);

  await area.fill(text.replace('"radius": 0.6', '"radius": 0.3'));
  await press(page, "Apply");
  expect((await sceneNow(page)).bodies[0].radius).toBe(0.3);
});

test("one finger draws, and a second makes it a pinch that draws nothing", async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const width = () => page.evaluate(() => window.korokoro.view.camera.width);
  const [before, wide] = [await sceneNow(page), await width()];
  await press(page, "Line");
  await touch("touchStart", { x: 400, y: 200 });
  await touch("touchStart", { x: 400, y: 200 }, { x: 450, y: 200 });
  await touch("touchMove", { x: 400, y: 200 }, { x: 500, y: 200 });
  await touch("touchEnd");
  await expect.poll(width).toBeCloseTo(wide / 2);
  expect(await sceneNow(page)).toEqual(before);

  await touch("touchStart", { x: 300, y: 200 });
  await touch("touchMove", { x: 500, y: 260 });
  await touch("touchEnd");
  await expect.poll(async () => (await sceneNow(page)).bodies.at(-1).shape).toBe("line");
});

test("a scene can be built from the keyboard alone", async ({ page }) => {
  await page.locator("canvas").focus();
  for (const key of ["x", "Enter", "ArrowUp", "Shift+ArrowRight"]) await page.keyboard.press(key);
  expect((await sceneNow(page)).bodies.at(-1)).toMatchObject({ shape: "rect", x: 5, y: 3.2 });
  const fold = page.locator("details", { hasText: "Collision layers" });
  for (const key of ["Enter", "Space"]) {
    await fold.locator("summary").press(key);
    await expect(fold).toHaveJSProperty("open", key === "Enter");
  }
  for (const key of ["Control+a", "Delete"]) await page.keyboard.press(key);
  expect((await sceneNow(page)).bodies ?? []).toEqual([]);
});
