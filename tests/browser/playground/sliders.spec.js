// Making sliders, and editing the parameters and the names that formulas use.
import { select } from "./experiments.js";
import {
  drag,
  draw,
  EMPTY,
  expect,
  jointsNow,
  makeSlider,
  press,
  reload,
  sceneNow,
  startNew,
  test,
  type,
  visitScene,
} from "./playground.js";

const field = (page, label) => page.getByLabel(label, { exact: true });
const slider = (page, name) => page.getByRole("slider", { name });
const measure = (page, ...formulas) =>
  page.evaluate((all) => all.map((it) => window.korokoro.world.measure(it)), formulas);
const closeTo = (...values) => values.map((it) => expect.closeTo(it, 4));

test("speed, direction and gravity become sliders, each in one edit", async ({ page }) => {
  await startNew(page);
  await draw(page, "Circle", [1, 1]);
  await type(page, { Name: "ball", vx: 3, vy: 4 });
  await expect(field(page, "Initial speed")).toHaveValue("5");
  await type(page, { Direction: "30°" });
  await makeSlider(page, "Direction");
  await makeSlider(page, "Initial speed");
  await press(page, "Undo");
  expect(Object.keys((await sceneNow(page)).parameters)).toEqual(["theta"]);
  await press(page, "Redo");
  await expect(field(page, "Direction")).toHaveValue("=theta");
  await expect(field(page, "vx")).toHaveValue("=v0*cos(theta*deg)");
  await slider(page, "Direction θ (ball)").fill("60");
  await slider(page, "Initial speed v₀").fill("8");
  expect(await measure(page, "ball.vx", "ball.vy")).toEqual(closeTo(4, 4 * Math.sqrt(3)));

  // The range stops where the engine would refuse a value.
  await page.locator("summary", { hasText: "Grip and inertia" }).click();
  await type(page, { "Static friction": 0.6 });
  await makeSlider(page, "Friction");
  await press(page, "World");
  await makeSlider(page, "Gravity y");
  expect(await sceneNow(page)).toMatchObject({
    gravity: [0, "=-g"],
    parameters: {
      theta: { min: -90, max: 90, step: 1, unit: "°", label: { ja: "向き θ (ball)" } },
      mu: { value: 0.4, min: 0, max: 0.6 },
      g: { value: 9.8, min: 0, max: 20, unit: "m/s²", label: { en: "Gravity g" } },
    },
  });
});

test("joints hold wherever the sliders of a length, a place and an angle go", async ({ page }) => {
  await visitScene(page, {
    ...EMPTY,
    bodies: [
      { name: "bob", shape: "circle", x: 2.2, y: 3.4, radius: 0.3 },
      { name: "lever", shape: "rect", x: 5, y: 4, width: 2, height: 0.2 },
      { name: "load", shape: "circle", x: 6, y: 3, radius: 0.2 },
      { name: "chassis", shape: "rect", x: 4, y: 1, width: 2, height: 0.4 },
      { name: "wheel", shape: "circle", x: 4.6, y: 0.8, radius: 0.3 },
    ],
    joints: [
      { name: "string", type: "rope", a: "bob", anchorB: [1, 5] },
      { type: "hinge", a: "lever", anchorB: [4, 4] },
      { type: "rod", a: "load", b: "lever", anchorB: [1, 0] },
      { type: "hinge", a: "wheel", b: "chassis" },
    ],
  });
  await select(page, "string");
  await makeSlider(page, "Length");
  await slider(page, "Length").fill("1");
  expect(await measure(page, "bob.x", "bob.y")).toEqual(closeTo(1.6, 4.2));
  await drag(page, [1.6, 4.2], [4, 5]);
  await select(page, "lever");
  await makeSlider(page, "Angle");
  await select(page, "chassis");
  await makeSlider(page, "x");
  await reload(page);
  await slider(page, "Length").fill("3");
  await slider(page, "Angle").fill("90");
  await slider(page, "x₀").fill("1");
  await press(page, "Reset");
  expect(await measure(page, "bob.x", "lever.x", "lever.y", "load.y", "wheel.x")).toEqual(
    closeTo(4, 4, 5, 5, 1.6),
  );
  expect((await jointsNow(page)).map(({ apart }) => apart)).toEqual(closeTo(3, 0, 1, 0));
});

test("parameters are added, edited, renamed and removed, and formulas follow", async ({ page }) => {
  await startNew(page);
  await press(page, "Sliders");
  await press(page, "Add a slider");
  await type(page, { Value: 12, Least: 2, "In steps of": 2, Unit: "cm" });
  await type(page, { "Label in English": "Size a", "Label in Japanese": "大きさ a" });
  await draw(page, "Line", [1, 1], [2, 1]);
  await type(page, { Length: "a/4", Angle: "=5*a" });
  await expect(field(page, "Angle")).toHaveValue("=5*a");
  await draw(page, "Circle", [5, 3]);
  await type(page, { Radius: "=a/100", Angle: "=a*deg" });
  await press(page, "Sliders");
  await type(page, { Name: "pi" });
  await expect(page.getByRole("alert")).toContainText("already means something");
  await type(page, { Name: "my size" });
  await expect(slider(page, "Size my size")).toHaveValue("12");
  expect(await sceneNow(page)).toMatchObject({
    parameters: { "my size": { value: 12, min: 2, max: 12, step: 2, unit: "cm" } },
    bodies: [{}, { x2: "=1+[my size]/4*cos(5*[my size]*deg)" }, { angle: "=[my size]*deg" }],
  });
  await press(page, "Remove, and keep its value");
  const { parameters, bodies } = await sceneNow(page);
  expect([parameters, bodies[1].x2, bodies[2].radius]).toEqual([undefined, 2.5, 0.12]);
});

test("renaming a body rewrites its formulas, and deleting it drops its curves", async ({
  page,
}) => {
  const ball = (name, x, more) => ({ name, shape: "circle", x, y: 3, radius: 0.4, ...more });
  const theory = { of: "2*t", theory: true };
  await visitScene(page, {
    ...EMPTY,
    parameters: { b: 1 },
    bodies: [ball("a", 2, { force: ["=b*c.x", 0] }), ball("b", 4), ball("c", 6)],
    joints: [{ name: "tie", type: "rod", a: "a", b: "b" }],
    values: ["normal(b, a)*b", theory, "tie.force", "a.x"],
    graphs: [{ y: ["a.x", "b.x"] }, { y: ["b.vx", theory] }, { x: "b.x", y: "a.x" }],
  });
  await select(page, /^b$/);
  await type(page, { Name: "big one" });
  const renamed = await sceneNow(page);
  expect([renamed.values[0], renamed.graphs[2].x]).toEqual([
    "normal([big one], a)*b",
    "[big one].x",
  ]);
  await press(page, "Delete");
  const { values, graphs } = await sceneNow(page);
  expect([values, graphs]).toEqual([["a.x"], [{ y: ["a.x"] }]]);
  await press(page, "Undo");
  expect(await sceneNow(page)).toEqual(renamed);

  // A force law cannot do without the body that it names.
  await select(page, /^c$/);
  await press(page, "Delete");
  await expect(page.getByRole("alert")).toContainText("=b*c.x");
  await type(page, { Name: "sun" });
  expect((await sceneNow(page)).bodies[0].force).toEqual(["=b*sun.x", 0]);
});

test("a single value that is not in a list is shown, and goes with its body", async ({ page }) => {
  const bodies = [{ name: "a", shape: "circle", x: 2, y: 3, radius: 0.4 }];
  await visitScene(page, { ...EMPTY, bodies, values: { of: "a.x" } });
  await select(page, /^a$/);
  await expect(page.locator("korokoro-value")).toBeVisible();
  await press(page, "Delete");
  await expect(page.locator("korokoro-value")).toHaveCount(0);
});
