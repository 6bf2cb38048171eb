// A scene with formulas: its sliders, values and graphs, and what editing and sharing keep of it.

import { readFragment } from "../../../www/playground/link.js";
import { PENDULUM } from "../view/instruments.js";
import {
  clickAt,
  draw,
  expect,
  press,
  readCsv,
  reload,
  saved,
  sceneNow,
  scrub,
  shareLink,
  step,
  test,
  type,
  visitScene,
} from "./playground.js";

const DRIVEN = {
  ...PENDULUM,
  parameters: { ...PENDULUM.parameters, drive: { value: 0, min: 0, max: 5 } },
};
const slider = (page, name) => page.getByRole("slider", { name });
const bobAt = (length) => [length * Math.sin(Math.PI / 9), -length * Math.cos(Math.PI / 9)];

async function linkedScene(page) {
  const { bytes } = await readFragment(new URL(await shareLink(page)).hash);
  return JSON.parse(new TextDecoder().decode(bytes));
}

test("a link shows its sliders, values and graphs, and shares its start", async ({ page }) => {
  await visitScene(page, DRIVEN);
  await step(page, 90);
  await slider(page, "Length").press("End");
  await step(page, 60);
  await expect(page.locator("#readings [show=values] dl")).toContainText(/Tension\s*10\.\d\sN/);
  // The graphs have been recording while they were out of sight.
  await press(page, "Measure");
  for (const style of ["live", "past", "theory"]) {
    await expect(page.locator(`#panel korokoro-panel .curve.${style}`)).toHaveAttribute(
      "d",
      /(L[^L]+){20}/,
    );
  }
  await press(page, "Reset");
  await expect(slider(page, "Length")).toHaveValue("2");
  await step(page, 30);
  expect(await linkedScene(page)).toMatchObject({ ...DRIVEN, parameters: { L: { value: 2 } } });
  await expect(page.getByLabel("Embed code")).toHaveValue(/<korokoro-world controls panel>/);
});

test("rewinding through a slider's change repeats it, and the CSV has it", async ({ page }) => {
  const values = [{ of: "=bob.x", label: "=1+1;=2+2", unit: "@m" }];
  await visitScene(page, { ...DRIVEN, values });
  await step(page, 30);
  await slider(page, "drive").fill("4");
  const first = await step(page, 30);
  await scrub(page, 10);
  await expect(slider(page, "drive")).toHaveValue("0");
  expect(await step(page, 50)).toBe(first);
  await expect(slider(page, "drive")).toHaveValue("4");

  await press(page, "Measure");
  const { bytes } = await saved(page, "Export CSV");
  const columns = readCsv(bytes);
  expect([29, 31].map((row) => columns["parameter [drive]"][row])).toEqual([0, 4]);
  expect(columns["value [=1+1;'=2+2] (@m)"][60]).toBeCloseTo(columns["x [bob] (m)"][60], 6);
  expect(String(bytes)).not.toMatch(/(^|[,;\t\n])"?[=+@]/);
});

test("the editor shows formulas, takes them, and keeps those that it did not touch", async ({
  page,
}) => {
  const rod = { name: "string", type: "rod", a: "bob", anchorB: [0, 0] };
  await visitScene(page, { ...DRIVEN, joints: [rod] });
  await press(page, "Build");
  await draw(page, "Circle", [-1.5, -2]);
  await slider(page, "Length").fill("1.5");
  await clickAt(page, bobAt(1.5));
  await expect(page.getByLabel("x", { exact: true })).toHaveValue("=L*sin(20*deg)");
  await type(page, { Radius: "=L/1O" });
  await expect(page.getByRole("alert").filter({ hasText: "at character" })).toBeVisible();
  await type(page, { Radius: "=L/10", Angle: "=30*L" });
  await expect(page.getByLabel("Angle", { exact: true })).toHaveValue("=30*L");
  await type(page, { Name: "" });
  await expect(page.getByRole("alert")).toContainText("A formula uses this name");

  await reload(page);
  const { bodies, joints, graphs } = await sceneNow(page);
  expect(bodies).toMatchObject([{ ...DRIVEN.bodies[0], radius: "=L/10", angle: "=30*L*deg" }, {}]);
  expect([joints[0].length, graphs]).toEqual([undefined, DRIVEN.graphs]);
  await slider(page, "Length").fill("0.5");
  expect(await page.evaluate(() => window.korokoro.world.joints[0].length)).toBeCloseTo(0.5, 5);

  await press(page, "Build");
  await clickAt(page, bobAt(0.5));
  await type(page, { Radius: 0.05 });
  expect((await sceneNow(page)).bodies[0]).toMatchObject({ radius: 0.05, x: "=L*sin(20*deg)" });
  await page.keyboard.press("Control+z");
  expect((await sceneNow(page)).bodies[0].radius).toBe("=L/10");
});

test("a compound's parts and a surface show their formulas, and keep them", async ({ page }) => {
  const parts = [
    { shape: "circle", x: "=-L", radius: 0.2 },
    { shape: "circle", x: "=L", radius: "=L/4" },
  ];
  const bar = { name: "bar", shape: "compound", x: 0, y: -1, parts, oneWay: ["=L/10", 1] };
  const { gravity, view, parameters } = PENDULUM;
  await visitScene(page, { gravity, view, parameters, bodies: [bar] });
  await press(page, "Build");
  await page.getByLabel("Selection").selectOption({ label: "bar" });
  await page.getByText("Part 1 · Circle").click();
  await expect(page.getByLabel("Radius", { exact: true })).toHaveValue("=L/4");
  await expect(page.getByLabel("Solid side x")).toHaveValue("=L/10");
  await type(page, { Density: "=3*L", "Solid side y": -1 });
  expect((await sceneNow(page)).bodies[0]).toMatchObject({
    parts: [parts[0], { ...parts[1], density: "=3*L" }],
    oneWay: ["=L/10", -1],
  });
});
