// Measure: picking quantities, reading spans, the last run, the tools on the stage, and the CSV.
import { PENDULUM } from "../view/instruments.js";
import { expectUsable } from "./axe.js";
import { addGraph, dragAcross, pick, readSpan } from "./measuring.js";
import {
  drag,
  EMPTY,
  expect,
  graphOf,
  onScreen,
  press,
  readCsv,
  reload,
  saved,
  sceneNow,
  scrub,
  shareLink,
  step,
  TWO_BALLS,
  test,
  visit,
  visitScene,
} from "./playground.js";

const near = (value, share = 0.002) =>
  expect.closeTo(value, -Math.log10(2 * share * Math.abs(value)));
const csvOf = async (page) => readCsv((await saved(page, "Export CSV")).bytes);

/** A block of 2 kg that slides to rest with μ = 0.2, and a weight on a spring. Nothing has a name. */
const BENCH = {
  ...EMPTY,
  defaults: { friction: 0.2 },
  bodies: [
    { shape: "rect", x: 4, y: 0.25, width: 8, height: 0.5, fixed: true },
    { shape: "rect", x: 1, y: 0.7, width: 0.8, height: 0.4, mass: 2, vx: 4 },
    { shape: "circle", x: 7, y: 4, radius: 0.2, mass: 1, label: "m 1" },
  ],
  joints: [{ type: "spring", a: 2, anchorB: [7, 5], stiffness: 100 }],
};

test("graphs that are picked after a run show that run, give its laws, and are shared", async ({
  page,
}) => {
  await visitScene(page, BENCH);
  await press(page, "Measure");
  const hash = await step(page, 120);
  const slide = await addGraph(page, "Slide", [
    ["Rectangle #1", "Velocity x"],
    ["Rectangle #1", "Friction from rect0"],
    "integral(rect1.vx)",
  ]);
  expect(await step(page, 0)).toBe(hash);
  await expect(slide.locator(".curve.past")).toHaveCount(0);
  await dragAcross(slide, 0.25, 0.75);
  // v = 4 − μ g t, from 0.5 s to 1.5 s.
  await expect(slide.locator("tr").nth(1)).toContainText(/m\/s².*m\/s.*m—/);
  expect(await readSpan(slide)).toEqual({
    slope: near(-1.96),
    mean: near(2.04, 0.01),
    area: near(2.04, 0.01),
    period: Number.NaN,
  });
  expect((await readSpan(slide, 1)).mean).toEqual(near(3.92));
  expect((await readSpan(slide, 2)).slope).toEqual(near(2.04, 0.01));
  expect(await step(page, 0)).toBe(hash);

  const hooke = await addGraph(
    page,
    "Hooke",
    [["Spring #0", "Tension"]],
    ["Spring #0", "Extension"],
  );
  await hooke.locator("#plot").press("Shift+End");
  await expect(hooke.locator("tr").first()).toContainText("Slope (N/m)");
  expect((await readSpan(hooke)).slope).toEqual(near(100, 0.01));
  const bob = await addGraph(page, "Bob", [["Circle #2 (m 1)", "Position y"]]);
  await dragAcross(bob, 0.05, 0.95);
  expect((await readSpan(bob)).period).toEqual(near(0.2 * Math.PI));

  const columns = await csvOf(page);
  expect(columns["value [rect1: Velocity x] (m/s)"][60]).toEqual(near(2.04));
  expect(columns["value [integral(rect1.vx)]"][60]).toEqual(near(3.02));
  expect(columns["a [rect1] (m/s²)"][60]).toEqual(near(1.96));

  await page.keyboard.press("Control+z");
  await expect(bob).toHaveCount(0);
  expect(await step(page, 0)).toBe(hash);
  const { graphs, bodies } = await sceneNow(page);
  expect(bodies.map(({ name }) => name)).toEqual(["rect0", "rect1", undefined]);
  await reload(page);
  await visit(page, await shareLink(page));
  expect((await sceneNow(page)).graphs).toEqual(graphs);
  expect(await step(page, 120)).toBe(hash);
});

test("a run with a drag, a turn and a slider's change outlasts a new graph", async ({ page }) => {
  const [left, right] = TWO_BALLS.bodies;
  const parameters = { F: { value: 0, min: 0, max: 9 }, half: "=F/2" };
  await visitScene(page, {
    ...TWO_BALLS,
    parameters,
    bodies: [left, { ...right, force: ["=half", 0] }],
  });
  await press(page, "Measure");
  await drag(page, [2, 3], [1, 5]);
  await step(page, 40);
  await page.getByRole("slider", { name: "F" }).fill("6");
  await step(page, 40);
  await press(page, "Turn gravity");
  const end = await step(page, 40);
  const before = await csvOf(page);
  await scrub(page, 60);
  const middle = await step(page, 0);
  await addGraph(page, "Total", [["World", "Total energy"]]);
  expect(await step(page, 0)).toBe(middle);
  expect(await csvOf(page)).toMatchObject(before);
  expect(await step(page, 60)).toBe(end);
  expect((await sceneNow(page)).parameters.half).toBe("=F/2");
});

test("graphs and readings are edited, and a mistake loses nothing", async ({ page }) => {
  await visitScene(page, PENDULUM);
  await press(page, "Measure");
  await step(page, 300);
  const dialog = page.getByRole("dialog");
  await press(page, "Edit the graph “bob.x”");
  await pick(page, "Quantity 2", "bob.x + lenght");
  await dialog.getByText("Axes and histogram").click();
  await dialog.getByLabel("Top end").fill("L/2");
  await press(page, "Save");
  await expect(dialog.getByRole("alert")).toContainText("lenght");
  await expect(dialog.getByLabel("Formula").nth(1)).toBeFocused();
  await expectUsable(page);
  await pick(page, "Quantity 2", "0.3");
  // Selecting text with a drag that ends outside the dialog is not a click on the backdrop.
  await dialog.getByLabel("Formula").nth(1).hover();
  await page.mouse.down();
  await page.mouse.move(5, 300);
  await page.mouse.up();
  await expect(dialog).toBeVisible();
  await press(page, "Save");
  const theory = { of: "0.3", label: "small angle", theory: true };
  expect((await sceneNow(page)).graphs).toEqual([{ y: ["bob.x", theory], yMax: "=L/2" }]);

  await press(page, "Edit readings");
  await press(page, "Add a quantity");
  await pick(page, "Quantity 2", "period(bob.x)");
  await press(page, "Add a theory");
  await page.keyboard.type("2*pi*sqrt(L/9.8)");
  await dialog.getByRole("button", { name: "Remove" }).first().click();
  await press(page, "Save");
  const values = ["period(bob.x)", { of: "2*pi*sqrt(L/9.8)", theory: true }];
  expect((await sceneNow(page)).values).toEqual(values);
  // The period is that of the run which was made before it was asked for.
  await expect(page.locator("korokoro-value")).toHaveText([/2\.02/, /2\.01/]);

  await press(page, "Edit the graph “bob.x”");
  await dialog.getByLabel("Histogram of all").check();
  await dialog.getByLabel("Number of bars").fill("4");
  await press(page, "Save");
  await expect(page.locator(".curve.area")).toBeVisible();
  const columns = await csvOf(page);
  const [from, to, density] = [
    "bar from [Speed] (m/s)",
    "bar to [Speed] (m/s)",
    "density [Speed]",
  ].map((name) => columns[name].slice(0, 4));
  expect(density.reduce((sum, it, bar) => sum + it * (to[bar] - from[bar]), 0)).toBeCloseTo(1, 5);
  await press(page, "Edit the graph “Speed”");
  await press(page, "Remove the graph");
  await expect(page.locator("korokoro-panel .graph")).toHaveCount(0);
  await expect(page.locator(".clock")).toHaveText("5.00 s");
});

test("every graph keeps the last run through a reset, a slider and an edit", async ({ page }) => {
  await visitScene(page, PENDULUM);
  await press(page, "Measure");
  const expectLast = async (steps) => {
    for (const graph of await page.locator("#panel .graph").all())
      await expect(graph.locator(".curve.past").first()).toBeAttached();
    await step(page, 200);
    const times = (await csvOf(page))["last run x [bob] (m)"];
    expect(times.findLastIndex((x) => x !== 0)).toBe(steps);
    return times;
  };
  await step(page, 70);
  await scrub(page, 0);
  await press(page, "Reset");
  await expectLast(70);
  for (const length of ["1.2", "1.5"])
    await page.getByRole("slider", { name: "Length" }).fill(length);
  expect((await expectLast(200))[0]).toEqual(near(Math.sin(Math.PI / 9)));
  // A new graph is no new run, so the grey one is still that of the shorter string.
  const grey = graphOf(page, "small angle").locator(".curve.past");
  const path = await grey.getAttribute("d");
  await press(page, "Edit readings");
  await press(page, "Add a quantity");
  await press(page, "Save");
  await step(page, 0);
  await expect(grey).toHaveAttribute("d", path);

  await press(page, "Build");
  await page.getByLabel("Selection").selectOption({ label: "bob" });
  await page.getByLabel("Radius", { exact: true }).fill("0.1");
  await page.keyboard.press("Enter");
  await press(page, "Measure");
  expect((await expectLast(200))[0]).toEqual(near(1.5 * Math.sin(Math.PI / 9)));
});

test("a graph keeps its last run when another goes, and an undo says if it cuts the run", async ({
  page,
}) => {
  await visitScene(page, { ...PENDULUM, graphs: [{ y: "bob.x" }, { y: "string.force" }] });
  await press(page, "Measure");
  await step(page, 70);
  await press(page, "Reset");
  await step(page, 100);
  const tension = (await saved(page, "Export CSV")).bytes.toString().split("\r\n");
  expect(tension[0].split(",")[3]).toBe("value [Tension] (N)");
  expect(tension.slice(1, 3).map((row) => row.split(",")[3].slice(0, 3))).toEqual(["", "9.2"]);
  const grey = page.locator("korokoro-panel .graph").last().locator(".curve.past");
  await grey.scrollIntoViewIfNeeded();
  const path = await grey.getAttribute("d");
  await press(page, "Edit the graph “bob.x”");
  await press(page, "Remove the graph");
  await expect(page.locator("korokoro-panel .graph")).toHaveCount(1);
  await expect(grey).toHaveAttribute("d", path);

  // On a machine this slow, there is time for only a few of the steps.
  await page.evaluate(() => {
    let now = performance.now();
    performance.now = () => (now += 500);
  });
  await page.keyboard.press("Control+z");
  await expect(page.getByRole("alert")).toContainText(/The run is kept up to 0\.\d+ s/);
  await expect(page.locator("korokoro-panel .graph")).toHaveCount(2);
  await expect(grey).toBeAttached();
});

test("at the start the CSV and the readings agree on what has a value", async ({ page }) => {
  const defined = { "bob.torque": 2, "[a.ax].mass": 3, "integral(bob.ax)": 0, "sum(mass) + ay": 9 };
  const means = ["sum(ax)", "pin.torque", "Normal(bob)", "integral(t) + pin.force"];
  const ball = { shape: "circle", y: 3, radius: 0.2 };
  await visitScene(page, {
    ...EMPTY,
    parameters: { ay: 5 },
    bodies: [
      { ...ball, name: "bob", x: 1, mass: 1, torque: 2 },
      { ...ball, name: "a.ax", x: 3, mass: 3 },
    ],
    joints: [{ name: "pin", type: "hinge", a: "bob" }],
    values: [...Object.keys(defined), ...means],
  });
  const expected = [...Object.values(defined), ...means.map(() => undefined)];
  const shown = page.locator("korokoro-value");
  expect(await shown.evaluateAll((all) => all.map(({ value }) => value))).toEqual(expected);
  await press(page, "Share");
  const [, start] = (await saved(page, "Export CSV")).bytes.toString().split("\r\n");
  expect(start.split(",").slice(2, 10)).toEqual(expected.map((value) => String(value ?? "")));
});

test("the ruler and the protractor measure the scene, and leave the run alone", async ({
  page,
}) => {
  const ball = (x, y) => ({ shape: "circle", x, y, radius: 0.4 });
  await visitScene(page, { ...EMPTY, bodies: [ball(1, 1), ball(5, 4)] });
  await press(page, "Measure");
  const hash = await step(page, 0);
  const grip = (name) => page.getByRole("button", { name });
  const put = async (name, point) => {
    const { x, y } = await onScreen(page, point);
    await grip(name).hover();
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 2 });
    await page.mouse.up();
  };
  const reading = (name) => page.getByRole("group", { name, exact: true }).getByRole("status");
  await press(page, "Ruler");
  await put("Zero of the ruler", [1.02, 1]);
  await put("End of the ruler", [5, 3.98]);
  await expect(reading("Ruler")).toHaveText(/^5\.00+ m$/);
  await page.keyboard.press("-");
  await expect(reading("Ruler")).toHaveText(/^5\.00+ m$/);
  const [end, box] = [await onScreen(page, [5, 4]), () => grip("End of the ruler").boundingBox()];
  await expect.poll(async () => (await box()).x + (await box()).width / 2).toBeCloseTo(end.x, 0);
  await grip("End of the ruler").press("Shift+ArrowUp");
  await expect(reading("Ruler")).toHaveText(/^5\.[1-3]\d+ m$/);
  await press(page, "Ruler");

  await press(page, "Protractor");
  await put("Centre of the protractor", [1, 1]);
  await put("First arm of the protractor", [7, 1]);
  await put("Second arm of the protractor", [5, 4]);
  await expect(reading("Protractor")).toHaveText(/^3(6\.[7-9]|7\.0)°$/);
  expect(await step(page, 0)).toBe(hash);
});
