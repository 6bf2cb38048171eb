// Tracks, compounds, rounded bodies and surfaces in the editor.
import { readFileSync } from "node:fs";
import {
  beyond,
  clickAt,
  drag,
  EMPTY,
  expect,
  press,
  readCsv,
  saved,
  sceneNow,
  shareLink,
  stageNow,
  step,
  test,
  type,
  visit,
  visitScene,
} from "./playground.js";

const SHAPES = JSON.parse(readFileSync("crates/korokoro/tests/scene/saved/v1-shapes.json", "utf8"));
/** A point on each body that is not a plain one. */
const ON = {
  belt: [3, 0.25],
  bowl: [2, 5.5],
  drum: [8.75, 7],
  丘: [6.5, 5],
  pen: [2, 2],
  ledge: [10.5, 3],
  stop: [11.5, 1.5],
  hammer: [6, 2.5],
  nut: [10, 7],
  pebble: [2, 3],
  pill: [5, 7],
};

const bodyNow = async (page, name) => (await sceneNow(page)).bodies.find((it) => it.name === name);
const field = (page, label) => page.getByLabel(label, { exact: true });
const near = (...numbers) => numbers.map((it) => expect.closeTo(it, 4));

async function build(page, scene) {
  await visitScene(page, scene);
  await press(page, "Build");
}

/** Opens a scene of one body, and selects it. */
async function buildOne(page, body) {
  await build(page, { ...EMPTY, bodies: [{ name: "it", ...body }] });
  await page.getByLabel("Selection").selectOption({ label: "it" });
}

test("each shape is picked, moved, turned, copied and deleted, and undo gives it back", async ({
  page,
}) => {
  await build(page, SHAPES);
  for (const [name, [x, y]] of Object.entries(ON)) {
    const before = SHAPES.bodies.find((it) => it.name === name);
    await page.getByLabel("Selection").selectOption({ index: 0 });
    await drag(page, [x, y], [x - 0.5, y + 0.5]);
    await expect(field(page, "Name").first()).toHaveValue(name);
    const moved = await bodyNow(page, name);
    expect(Math.hypot(moved.x - before.x + 0.5, moved.y - before.y - 0.5)).toBeLessThan(0.4);
    await field(page, "Angle").first().fill("90");
    await field(page, "Angle").first().press("Enter");
    await press(page, "Duplicate");
    const pose = {
      x: expect.any(Number),
      y: expect.any(Number),
      angle: expect.closeTo(Math.PI / 2),
    };
    expect((await sceneNow(page)).bodies.at(-1)).toEqual({ ...before, ...pose, name: `${name} 2` });
    await press(page, "Delete");
    expect((await sceneNow(page)).bodies).toHaveLength(SHAPES.bodies.length);
    for (let edit = 0; edit < 4; edit++) await press(page, "Undo");
    expect(await sceneNow(page)).toEqual(SHAPES);
  }
});

test("a link and a file hold every new field", async ({ page }) => {
  await build(page, SHAPES);
  await clickAt(page, ON.nut);
  await type(page, { Sides: 5 });
  const edited = await sceneNow(page);
  expect(edited.bodies).toEqual(SHAPES.bodies.map((it) => (it.sides ? { ...it, sides: 5 } : it)));
  const link = await shareLink(page);
  expect(JSON.parse((await saved(page, "Save scene")).bytes).bodies).toMatchObject(edited.bodies);
  await visit(page, link);
  expect((await sceneNow(page)).bodies).toEqual(edited.bodies);
});

test("an arc's grips set its radius and its ends", async ({ page }) => {
  await buildOne(page, { shape: "arc", x: 4, y: 3, radius: 1, from: Math.PI, to: 0 });
  await drag(page, [4, 2], [4, 1]);
  await drag(page, [6, 3], [4, 5]);
  await expect(field(page, "Radius")).toHaveValue("2");
  await expect(field(page, "To")).toHaveValue("90");
  await type(page, { From: 90 });
  await expect(page.getByText("An arc's two angles must differ.")).toBeVisible();
  await type(page, { From: 45 });
  const { from, to } = await bodyNow(page, "it");
  expect([from, to]).toEqual(near(Math.PI / 4, Math.PI / 2));
});

test("a path far from its origin is boxed, turned and scaled about its middle", async ({
  page,
}) => {
  await build(page, {
    ...EMPTY,
    bodies: [{ name: "it", shape: "path", points: JSON.parse("[[3, 3], [4, 2], [5, 3]]") }],
  });
  await drag(page, [2, 1], [6, 4]);
  await drag(page, [4, 2], [4, 1]);
  await drag(page, await beyond(page, [3, 2], [-28, 0]), await beyond(page, [2.5, 2], [-28, 0]));
  expect((await bodyNow(page, "it")).points.flat()).toEqual(near(2.5, 3.5, 4, 0.5, 5.5, 3.5));
  await drag(page, await beyond(page, [4, 3.5], [0, 28]), [1, 2]);
  const { x, y, angle } = await bodyNow(page, "it");
  expect([x, y, angle]).toEqual(near(6, -2, Math.PI / 2));
  await field(page, "Smooth").check();
  await field(page, "Closed").check();
  expect(await bodyNow(page, "it")).toMatchObject({ smooth: true, closed: true });
});

test("a capsule stays one, and a regular polygon regular, as a grip resizes it", async ({
  page,
}) => {
  await buildOne(page, { shape: "rect", x: 4, y: 3, width: 4, height: 2, round: 1 });
  await drag(page, [6, 4], [5, 3]);
  expect(await bodyNow(page, "it")).toMatchObject({ width: 3, height: 1, round: 0.5 });
  await type(page, { Rounding: 0.6 });
  await expect(page.getByText("The rounding is too large for this shape.")).toBeVisible();

  await buildOne(page, { shape: "polygon", x: 4, y: 3, sides: 5, radius: 2, round: 0.4 });
  await drag(page, [6, 3], [5, 3]);
  expect(await bodyNow(page, "it")).toMatchObject({ sides: 5, radius: 1, round: 0.2 });
});

test("a compound is scaled whole, edited by part, and keeps its balance under a new mass", async ({
  page,
}) => {
  const parts = [-1, 1].map((x) => ({ shape: "circle", x, radius: 0.5 }));
  await buildOne(page, { shape: "compound", x: 4, y: 3, density: 2, parts });
  await drag(page, await beyond(page, [2.5, 3], [-28, 0]), await beyond(page, [1, 3], [-28, 0]));
  await page.getByText("Part 1 · Circle").click();
  await type(page, { Density: 6 });
  expect((await bodyNow(page, "it")).parts).toEqual([
    { shape: "circle", x: -2, radius: 1 },
    { shape: "circle", x: 2, radius: 1, density: 6 },
  ]);
  await type(page, { Mass: 3 });
  const centre = await page.evaluate(() => window.korokoro.world.centerOfMass());
  expect([centre.x, centre.mass]).toEqual(near(5, 3));
});

test("a one-way belt is made in the inspector, in Japanese too", async ({ page }) => {
  await buildOne(page, { shape: "rect", x: 4, y: 1, width: 6, height: 0.4, fixed: true });
  await expect(field(page, "Belt speed")).toHaveCount(0);
  await page.getByText("One-way and belt").click();
  await type(page, { "Solid side y": 1, "Belt speed": -2 });
  expect(await bodyNow(page, "it")).toMatchObject({ oneWay: [0, 1], surfaceSpeed: -2 });
  await press(page, "日本語");
  await expect(field(page, "ベルトの速さ")).toHaveValue("-2");
  await type(page, { "ぶつかる側 y": 0 });
  expect(await bodyNow(page, "it")).not.toHaveProperty("oneWay");
});

test("an invisible body shows only in Build, where it can be picked", async ({ page }) => {
  const stages = [];
  for (const x of [2, 4]) {
    const bodies = [{ shape: "circle", x, y: 3, radius: 1, visible: false }];
    await visitScene(page, { ...EMPTY, bodies });
    const [watching] = await stageNow(page);
    await press(page, "Build");
    stages.push([watching, ...(await stageNow(page))]);
  }
  expect(stages[1][0]).toBe(stages[0][0]);
  expect(stages[1][1]).not.toBe(stages[0][1]);
  await clickAt(page, [4.5, 3]);
  await field(page, "Visible").check();
  expect((await sceneNow(page)).bodies[0]).not.toHaveProperty("visible");
});

test("a compound's height is that of its lowest part", async ({ page }) => {
  const parts = [
    { shape: "circle", radius: 0.5 },
    { shape: "rect", y: -1, width: 2, height: 0.5, round: 0.25, angle: Math.PI / 4 },
  ];
  const body = { name: "it", shape: "compound", x: 4, y: 4, parts };
  await visitScene(page, { ...EMPTY, bodies: [body] });
  await press(page, "Measure");
  await step(page, 2);
  const columns = readCsv((await saved(page, "Export CSV")).bytes);
  const [, heights] = Object.entries(columns).find(([heading]) => /height/i.test(heading));
  expect(heights[0]).toBeCloseTo(3 - 0.75 * Math.SQRT1_2 - 0.25, 4);
});

test("a path of 100,000 points is selected and nudged", async ({ page }) => {
  await build(page, EMPTY);
  const points = Array.from({ length: 100_000 }, (_, at) => [at / 12_500, 3 + Math.sin(at / 5000)]);
  const text = JSON.stringify({ ...EMPTY, bodies: [{ name: "it", shape: "path", points }] });
  const file = { name: "hills.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.waitForFunction(() => window.korokoro.world.bodies.length === 1);
  await clickAt(page, points[50_000]);
  await page.keyboard.press("ArrowUp");
  await expect(field(page, "y")).toHaveValue("0.2");
});
