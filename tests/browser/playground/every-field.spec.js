// The editor can set whatever the format has and the labs use, and an edit loses nothing of a lab.
import { readdirSync, readFileSync } from "node:fs";
import { PART_FIELDS } from "../../../www/playground/editor/field-table.js";
import { NOT_SHOWN, TABLES } from "../../../www/playground/editor/layout.js";
import { select } from "./experiments.js";
import {
  draw,
  EMPTY,
  expect,
  openLab,
  press,
  reload,
  sceneNow,
  startNew,
  test,
  type,
  visit,
  visitScene,
} from "./playground.js";

const FOLDER = new URL("../../../www/labs/", import.meta.url);
const LABS = readdirSync(FOLDER)
  .filter((file) => file !== "index.json")
  .map((file) => [file.slice(0, -5), JSON.parse(readFileSync(new URL(file, FOLDER), "utf8"))]);

const points = JSON.parse("[[0, 0], [1, 0], [0, 1]]");
const SOLIDS = [
  { shape: "circle", radius: 0.5 },
  { shape: "rect", width: 1, height: 1 },
  { shape: "polygon", points },
  { shape: "polygon", sides: 5, radius: 1 },
];
const EVERY_KIND = {
  ...EMPTY,
  parameters: { a: 1 },
  bodies: [
    ...SOLIDS,
    { shape: "compound", parts: SOLIDS },
    { shape: "line", x1: 0, y1: 0, x2: 1, y2: 1 },
    { shape: "arc", radius: 1 },
    { shape: "path", points },
  ].map((body, at) => (body.shape === "line" ? body : { ...body, x: at, y: 3 })),
  joints: [
    { type: "rope", a: 1, b: 2, over: [0, [3, 5]] },
    { type: "spring", a: 1, stiffness: 1 },
    ...["hinge", "slider"].map((type) => ({ type, a: 1 })),
    { type: "gear", a: 1, b: 2, ratio: 1 },
  ],
};

/** Unfolds every group, and gives the key of each control. */
async function controlsShown(page) {
  await page
    .locator("details")
    .evaluateAll((folds) =>
      Promise.all(
        folds
          .filter(({ open }) => !open)
          .map((fold) => new Promise((ontoggle) => Object.assign(fold, { open: true, ontoggle }))),
      ),
    );
  return page.locator("[data-field]").evaluateAll((all) => all.map((it) => it.dataset.field));
}

/** The fields that a scene uses. One of its defaults can be given to each body instead. */
function fieldsOf({ bodies, joints = [], pairs = [], parameters = {}, ...scene }) {
  const parts = bodies.flatMap((body) => body.parts ?? []);
  const lists = {
    scene: [scene],
    view: [scene.view],
    body: [...bodies, scene.defaults ?? {}],
    part: parts,
    joint: joints,
    pair: pairs,
    parameter: Object.values(parameters).filter((it) => typeof it === "object"),
  };
  return Object.entries(lists).flatMap(([form, list]) =>
    list.flatMap(Object.keys).map((key) => `${form}.${key}`),
  );
}

test("each field of the format, and each that a lab uses, has a control", async ({ page }) => {
  await visitScene(page, EVERY_KIND);
  await press(page, "Build");
  const keys = [];
  for (let index = 1; index <= EVERY_KIND.bodies.length + EVERY_KIND.joints.length; index++) {
    await page.getByLabel("Selection").selectOption({ index });
    keys.push(...(await controlsShown(page)));
  }
  for (const tab of ["World", "Sliders"]) {
    await press(page, tab);
    keys.push(...(await controlsShown(page)));
  }
  const shown = new Set(keys.map((key) => key.split(".").slice(0, 2).join(".")));
  const wanted = [
    ...Object.entries({ ...TABLES, part: PART_FIELDS }).flatMap(([form, table]) =>
      Object.keys(table).map((key) => `${form}.${key}`),
    ),
    ...LABS.flatMap(([, lab]) => fieldsOf(lab)),
  ];
  const fromTools = Object.entries(NOT_SHOWN).flatMap(([form, list]) =>
    list.split(" ").map((key) => `${form}.${key}`),
  );
  // These hold the fields of another form, or come from the selection.
  const containers = [
    "scene.view",
    "scene.pairs",
    "scene.defaults",
    "body.parts",
    "part.shape",
    "pair.a",
  ];
  const known = new Set([...shown, ...fromTools, ...containers]);
  expect(wanted.filter((key) => !known.has(key))).toEqual([]);
});

test("every number can be made a slider, and the scene stays as it was", async ({ page }) => {
  await visitScene(page, EVERY_KIND);
  await press(page, "Build");
  /** Presses each button and then Undo, and gives the fields for which that went wrong. */
  const faults = async () => {
    await controlsShown(page);
    return page.evaluate(() => {
      const places = () =>
        window.korokoro.world.bodies.map(({ x, y }) => x.toFixed(4) + y.toFixed(4));
      const before = String(places());
      window.tried ??= new Set();
      // Laying the form out after each of these edits would take longer than making them.
      const { style } = document.querySelector("#panel");
      style.contentVisibility = "hidden";
      const wrong = [...document.querySelectorAll(".field.number:has(button)")].flatMap((field) => {
        const input = field.querySelector("input");
        if (window.tried.has(input.dataset.field)) return [];
        window.tried.add(input.dataset.field);
        field.querySelector("button").click();
        const { a: _, ...added } = window.korokoro.world.toJSON().parameters;
        const [[name, { min, value, max }] = ["", {}]] = Object.entries(added);
        const isSound = min <= value && value <= max && min < max && String(places()) === before;
        const fault = `${input.dataset.field}: ${field.nextSibling.textContent} ${[input.value, min, value, max]}`;
        const isFault = !isSound || !input.value.endsWith(name);
        if (name) document.querySelector("[aria-label=Undo]").click();
        return isFault ? fault : [];
      });
      style.contentVisibility = "";
      return wrong;
    });
  };
  const found = [];
  for (let index = 1; index <= EVERY_KIND.bodies.length + EVERY_KIND.joints.length; index++) {
    await page.getByLabel("Selection").selectOption({ index });
    found.push(...(await faults()));
  }
  await press(page, "World");
  expect([...found, ...(await faults())]).toEqual([]);
  expect(await page.evaluate(() => window.tried.size)).toBeGreaterThan(90);
});

test("a scene's words, options and rarest fields are typed in", async ({ page }) => {
  await startNew(page);
  await draw(page, "Circle", [2, 2]);
  await controlsShown(page);
  await page.getByLabel("Decoration").check();
  await type(page, {
    Density: 3,
    Layer: "marks",
    "CSS colour": "#4dabf766",
    "Data of your own": "x",
  });
  await press(page, "Send to back");
  await draw(page, "Rod", [2, 2], [2, 4]);
  await controlsShown(page);
  await page.getByLabel("Body B").selectOption("floor");
  await page.getByLabel("The two collide").uncheck();
  await press(page, "World");
  await controlsShown(page);
  await page.getByLabel("Question", { exact: true }).fill("Why?");
  await page.getByLabel("Question in Japanese").fill("なぜ？");
  for (const label of ["Opens paused", "Trails", "Remove bodies"])
    await page.getByLabel(label).check();
  await type(page, {
    "Time step": "1/240",
    Restitution: 0.5,
    "Bounds: Width": 30,
    "Least x": "=-1/2",
  });
  await reload(page);
  expect(await sceneNow(page)).toMatchObject({
    question: "Why?",
    translations: { ja: { question: "なぜ？" } },
    timeStep: 1 / 240,
    view: { x: "=-1/2", paused: true, show: ["trails", "gravity"] },
    defaults: { restitution: 0.5 },
    bounds: { width: 30 },
    bodies: [
      { density: 3, layer: "marks", collidesWith: [], color: "#4dabf766", data: "x" },
      { name: "floor" },
    ],
    joints: [{ a: 0, b: "floor", collide: false }],
  });
});

test("every lab shows its forms, and keeps its formulas through edits", async ({ page }) => {
  test.slow();
  await visit(page);
  await press(page, "Build");
  for (const [name, { title }] of LABS) {
    await openLab(page, name);
    await expect(page.locator("#caption h1")).toHaveText(title);
    const lab = await sceneNow(page);
    // The apparatus comes last in a lab, after its scenery.
    await page.locator("select[aria-label=Selection]").evaluate((menu) => {
      const count = menu.options.length;
      // Each form is made, but only the last is laid out.
      const { style } = menu.closest("#panel");
      style.contentVisibility = "hidden";
      for (let at = Math.max(1, count - 4); at < count; at++) {
        menu.selectedIndex = at;
        menu.dispatchEvent(new Event("change"));
      }
      style.contentVisibility = "";
      document.querySelector("#panes canvas").focus();
    });
    for (const key of ["x", "Enter"]) await page.keyboard.press(key);
    const edited = await sceneNow(page);
    expect({ ...edited, bodies: edited.bodies.slice(0, -1) }, name).toEqual(lab);
    await page.keyboard.press("Control+z");
    expect(await sceneNow(page), name).toEqual(lab);
  }
});

test("an edited lab reopens with its formulas, and still agrees with its theory", async ({
  page,
}) => {
  await visit(page, "#lab=atwood");
  await select(page, "left");
  await type(page, { Name: "heavy", Width: 0.3 });
  await press(page, "Sliders");
  const summary = page.locator("summary", { hasText: /^m1 =/ });
  await summary.click();
  await summary.locator("..").getByLabel("Name", { exact: true }).fill("M");
  await page.keyboard.press("Enter");
  await reload(page);
  await page.getByRole("slider", { name: "Mass M", exact: true }).press("End");
  await press(page, "Reset");
  const [measured, theory] = await page.evaluate(() => {
    const { world } = window.korokoro;
    while (world.time < 0.5) world.step();
    return world.toJSON().values.map(({ of }) => world.measure(of));
  });
  expect([measured, theory]).toEqual([expect.closeTo(1.96, 2), expect.closeTo(1.96, 6)]);
  expect((await sceneNow(page)).bodies.find(({ name }) => name === "heavy").mass).toBe("=M");
});

test("a lab's title is edited in the language that the page shows", async ({ page }) => {
  await visit(page, "?lang=ja#lab=atwood");
  for (const name of ["作る", "世界"]) await press(page, name);
  await type(page, { タイトル: "2 組の実験" });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("2 組の実験");
  await expect(page.getByLabel("タイトル（原文）")).toHaveValue("Atwood's machine");
});
