// The tools for apparatus, each checked by the physics of what it makes.
import { expectWithin, run, select } from "./experiments.js";
import {
  clickAt,
  draw,
  EMPTY,
  expect,
  jointsNow,
  press,
  sceneNow,
  stageNow,
  startNew,
  step,
  test,
  trace,
  type,
  visitScene,
} from "./playground.js";

const field = (page, label) => page.getByLabel(label, { exact: true });
const key = (page, name) => page.locator("#panes canvas").press(name);
const measure = (page, ...formulas) =>
  page.evaluate((all) => all.map((it) => window.korokoro.world.measure(it)), formulas);

test("a cart coasts over a new scene's floor, and a hexagon floats in a pool", async ({ page }) => {
  await startNew(page);
  await draw(page, "Cart", [1, 0.6]);
  await type(page, { Direction: 180, "Initial speed": 0.5 });
  await draw(page, "Fluid", [3, 0], [7, 2]);
  await draw(page, "Regular", [5, 2.4], [5.6, 2.4]);
  await type(page, { Name: "float", Sides: 8 });
  await draw(page, "Line", [0.4, 4], [2.4, 5]);
  await draw(page, "Cart", [1.4, 4.8]);
  await step(page, 30);
  expectWithin((await measure(page, "[cart 2].speed"))[0], (0.5 * 9.8) / Math.sqrt(5), 0.005);
  await select(page, "cart 2");
  await press(page, "Delete");
  await step(page, 600);
  // Half as dense as the fluid, it floats with its centre at the surface.
  expect(await measure(page, "cart.vx", "cart.y", "cart.angle", "float.y")).toEqual(
    [-0.5, 0.2, 0, 2].map((it) => expect.closeTo(it, 2)),
  );
});

test("two carts collide as the textbook says, and neither rocks", async ({ page }) => {
  await startNew(page);
  await draw(page, "Cart", [2, 0.2]);
  await type(page, { vx: 0.5, Restitution: 0.3 });
  await draw(page, "Cart", [3, 0.2]);
  await step(page, 60);
  expect(await measure(page, "cart.vx", "[cart 2].vx", "cart.angle", "[cart 2].y")).toEqual(
    [0.175, 0.325, 0, 0.2].map((it) => expect.closeTo(it, 3)),
  );
});

test("paths are drawn open or closed, smooth or not, and their points are typed", async ({
  page,
}) => {
  await startNew(page);
  await trace(page, "Path", [1, 4], [2, 2], [7, 5]);
  await press(page, "Undo");
  for (const point of [
    [3, 3],
    [3, 3],
  ])
    await clickAt(page, point);
  await page.locator("summary", { hasText: "Points" }).click();
  await press(page, "Add a point");
  await type(page, { "Point 4 y": "=1/4" });
  await press(page, "Path");
  await press(page, "Smooth");
  await trace(page, "Path", [5, 1], [7, 1], [6, 4], [5, 1]);
  const [, open, closed] = (await sceneNow(page)).bodies;
  expect(open).toEqual({
    shape: "path",
    x: 2,
    y: 3,
    points: JSON.parse('[[-1, 1], [0, -1], [1, 0], [2, "=1/4"]]'),
    smooth: true,
  });
  expect([closed.points.length, closed.closed, closed.smooth]).toEqual([3, true, undefined]);
});

test("a movable pulley halves the force, and loose gears get their hinges", async ({ page }) => {
  await startNew(page);
  await draw(page, "Circle", [2, 3], [2.4, 3]);
  await type(page, { Name: "block", Mass: 2 });
  await draw(page, "Rectangle", [3.6, 2.8], [4.4, 3.2]);
  await type(page, { Mass: 1 });
  await trace(page, "Pulley", [1.6, 5], [2, 2.66], [2.4, 5], [4, 5], [4, 3]);
  await type(page, { Name: "rope" });
  await draw(page, "Circle", [6, 3], [6.6, 3]);
  await type(page, { Name: "large", Spin: 3 });
  await draw(page, "Circle", [7, 3], [7.3, 3]);
  await type(page, { Name: "small", Spin: -6 });
  await draw(page, "Gear", [6, 3], [7, 3]);
  await step(page, 60);
  expect(await measure(page, "block.y", "rope.force", "large.y", "small.spin/large.spin")).toEqual(
    [3, 9.8, 3, -2].map((it) => expect.closeTo(it, 2)),
  );
});

test("two selected bodies show what acts between them, and set it", async ({ page }) => {
  await startNew(page);
  await draw(page, "Rectangle", [1, 0], [2, 0.4]);
  await type(page, { Name: "block", Friction: 0.1, Restitution: 0.5, vx: 4 });
  await press(page, "Select several");
  await clickAt(page, [5, -0.1]);
  const between = ["Pair friction", "Pair static friction", "Pair restitution"];
  const shown = () => Promise.all(between.map((label) => field(page, label).inputValue()));
  const slowing = async () => {
    await step(page, 10);
    return -(await measure(page, "block.ax"))[0];
  };
  expect(await shown()).toEqual(["0.2", "0.2", "0.5"]);
  expectWithin(await slowing(), 0.2 * 9.8, 0.005);
  await type(page, { "Pair friction": 0.3, "Pair restitution": 0 });
  expect(await shown()).toEqual(["0.3", "0.3", "0"]);
  expectWithin(await slowing(), 0.3 * 9.8, 0.005);
  await press(page, "Go back to their own materials");
  expect(await shown()).toEqual(["0.2", "0.2", "0.5"]);
});

test("grouping and ungrouping keep mass, motion, colours, joints and graphs", async ({ page }) => {
  const triangle = JSON.parse("[[0, 0], [0.8, 0], [0, 0.6]]");
  await visitScene(page, {
    ...EMPTY,
    parameters: { m: { value: 3, min: 1, max: 5 } },
    bodies: [
      { name: "head", shape: "circle", x: 2, y: 3, radius: 0.4, mass: "=m", vy: 1, charge: 0 },
      { name: "bar", shape: "rect", x: 4, y: 3, width: 1, height: 0.4, angle: 0.5, density: 2 },
      { shape: "polygon", x: 5, y: 4, points: triangle, angle: 1, mass: 0.5, friction: 0.9 },
      { name: "bob", shape: "circle", x: 4, y: 1, radius: 0.3, color: "teal" },
    ],
    joints: [
      { type: "slider", a: "bar", b: "bob", axis: [0, 1] },
      { type: "rod", a: 2, anchorB: [6, 5.6] },
    ],
    pairs: [{ a: "head", b: "bob", stick: true }],
    values: ["bar.x", "head.y"],
  });
  await press(page, "Build");
  const totals = ["mass", "x", "y"].map((it) => `centerOfMass.${it}`);
  const state = async () => [
    ...(await measure(page, ...totals, "momentum.x", "momentum.y", "momentum.angular")),
    ...(await jointsNow(page)).flatMap(({ from, to }) => [...from, ...to]),
  ];
  const colours = () =>
    page.evaluate(async () => {
      const { view } = window.korokoro;
      const { left, top } = view.canvas.getBoundingClientRect();
      return JSON.parse("[[1.8, 3.1], [4.3, 3.25], [5, 4.4]]").map((point) => {
        const { x, y } = view.toScreen(point);
        return String(view.canvas.getContext("2d").getImageData(x - left, y - top, 1, 1).data);
      });
    });
  await stageNow(page);
  const [before, painted] = [(await state()).map((it) => expect.closeTo(it, 4)), await colours()];

  await press(page, "Select several");
  for (const name of ["head", "bar", "Polygon"]) await select(page, name);
  await press(page, "Group");
  expect(await state()).toEqual(before);
  const grouped = await sceneNow(page);
  expect(grouped).toMatchObject({
    bodies: [{ name: "head", parts: [{}, { name: "bar" }, { friction: 0.9 }] }, { name: "bob" }],
    pairs: [{ a: "head", b: "bob" }],
    values: ["head.x", "head.y"],
  });
  await key(page, "Escape");
  await stageNow(page);
  expect(await colours()).toEqual(painted);
  // The slider's angle still holds, so nothing jerks.
  const bends = await run(page, 0.2, ({ bodies }) => bodies[1].angle - bodies[0].angle);
  expect(Math.max(...bends.map(Math.abs))).toBeLessThan(1e-3);

  await select(page, "head");
  await press(page, "Ungroup");
  expect(await state()).toEqual(before);
  expect((await sceneNow(page)).joints).toMatchObject([{ a: "bar", b: "bob" }, { a: 2 }]);
  await page.getByRole("slider", { name: "m", exact: true }).fill("5");
  expect(await measure(page, "head.mass", "bar.mass")).toEqual(
    [5, 0.8].map((it) => expect.closeTo(it, 4)),
  );
});

test("tracks and ropes can be made from the keyboard alone", async ({ page }) => {
  await startNew(page);
  for (const name of ["c", "Enter", "Shift+ArrowLeft", "c", "Enter"]) await key(page, name);
  await field(page, "Mass").focus();
  for (const name of ["Shift+Tab", "Enter"]) await page.keyboard.press(name);
  await expect(field(page, "Mass")).toBeFocused();
  await page.getByRole("button", { name: "Select several" }).press("Enter");
  await select(page, "Circle");
  for (const name of ["u", "Enter", "a", "Enter", "t", "Enter"]) await key(page, name);
  expect(await sceneNow(page)).toMatchObject({
    bodies: [{}, { x: 3 }, { x: 4, mass: "=m" }, { shape: "arc" }, { shape: "path" }],
    joints: [{ type: "rope", a: 2, b: 1, over: JSON.parse("[[4, 4.6], [3, 4.6]]") }],
  });
});
