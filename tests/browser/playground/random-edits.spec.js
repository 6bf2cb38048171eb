// Seeded sequences of edits, made once straight through and once with a reload before each.
// SEEDS=50 runs more of them.
import {
  chooser,
  drag,
  draw,
  EMPTY,
  expect,
  jointsNow,
  makeSlider,
  press,
  reload,
  sceneNow,
  test,
  trace,
  visitScene,
} from "./playground.js";

const EDITS = 24;
const JOINTS = ["Rod", "Rope", "Spring", "Hinge", "Slider", "Weld", "Gear"];
const SHAPES = ["Circle", "Regular", "Arc", "Cart", "Fluid"];
const SIZES = { circle: "Radius", arc: "Radius", rect: "Width" };

const START = {
  ...EMPTY,
  bodies: [
    { shape: "rect", x: 3, y: 2, width: 3, height: 0.8 },
    { shape: "circle", x: 2, y: 1.8, radius: 0.4 },
    { shape: "circle", x: 6, y: 4, radius: 0.4 },
    {
      shape: "polygon",
      x: 2,
      y: 4.4,
      points: [
        [-0.6, -0.4],
        [0.8, -0.4],
        [0, 0.6],
      ],
    },
  ],
  joints: [
    { type: "hinge", a: 1, b: 0 },
    { type: "rod", a: 2, anchorB: [5, 5.4] },
  ],
};

/** Chooses an edit that suits the scene, as a function that makes it. */
function chooseEdit(page, { bodies, joints }, { between, oneOf }) {
  const index = oneOf([...bodies.keys()]);
  const { shape, x, y } = bodies[index];
  const other = oneOf(bodies);
  const spot = [between(1, 7), between(1, 5)];
  const select = (selection) =>
    page.getByLabel("Selection").selectOption(JSON.stringify(selection));
  const set = async (label, value) => {
    await page.getByLabel(label, { exact: true }).fill(String(value));
    await page.keyboard.press("Enter");
  };
  const onBody = (name, action) => [
    `${name} ${index}`,
    () => select({ bodies: [index] }).then(action),
  ];
  const key = (name) => () => page.locator("canvas").press(name);
  const [tool, to] = [oneOf(JOINTS), oneOf([spot, [other.x, other.y]])];
  const [size, angle] = [between(0.3, 1.5), between(-180, 180)];
  const [added, slid] = [oneOf(SHAPES), oneOf(["x", "y", "Angle", "Friction"])];
  const compound = Math.max(
    0,
    bodies.findIndex((it) => it.shape === "compound"),
  );
  const tie = oneOf([...joints.keys()].filter((it) => joints[it].length));
  return oneOf([
    [`${tool} on ${index}`, () => draw(page, tool, [x, y], to)],
    [`${tool} on ${index}`, () => draw(page, tool, [x, y], to)],
    [added, () => draw(page, added, [x + 0.2, y], [x + 0.6, y + 0.4])],
    ["path", () => trace(page, "Path", [x, y], spot, [4, 0.4], [4, 0.4])],
    [`pulley on ${index}`, () => trace(page, "Pulley", [x, y], spot, to).then(key("Enter"))],
    onBody("slider", async () => {
      if (!(await page.getByLabel(slid, { exact: true }).inputValue()).startsWith("=")) {
        await makeSlider(page, slid);
      }
      await page.locator("#instruments").getByRole("slider").last().press("PageUp");
    }),
    onBody("group", async () => {
      await press(page, "Select several");
      await select({ bodies: [bodies.indexOf(other)] });
      await key("Control+g")();
    }),
    [`ungroup ${compound}`, () => select({ bodies: [compound] }).then(key("Control+Shift+g"))],
    onBody("drag", () => drag(page, [x, y], spot)),
    onBody("nudge", key(oneOf(["ArrowLeft", "Shift+ArrowUp"]))),
    onBody("resize", () => set(SIZES[shape] ?? "y", size)),
    onBody("turn", () => set("Angle", angle)),
    onBody("duplicate", key("Control+d")),
    ["nudge all", () => key("Control+a")().then(key("ArrowRight"))],
    ["undo", key("Control+z")],
    tie === undefined
      ? ["redo", key("Control+y")]
      : [`length ${tie}`, () => select({ joint: tie }).then(() => set(/^(Rest l|L)ength$/, size))],
  ]);
}

function expectHolding(joints, name) {
  for (const { type, length, apart } of joints) {
    if (type === "rod") expect(apart, name).toBeCloseTo(length, 4);
    if (type === "rope") expect(apart, name).toBeLessThan(length + 1e-4);
    if (type === "hinge" || type === "weld") expect(apart, name).toBeLessThan(1e-4);
  }
}

/** What an edit is chosen by, with numbers in place of formulas. */
const numbersNow = (page) =>
  page.evaluate(() => {
    const { bodies, joints } = window.korokoro.world;
    return {
      bodies: bodies.map(({ shape, x, y }) => ({ shape, x, y })),
      joints: joints.map(({ length }) => ({ length })),
    };
  });

const restLengths = ({ joints }) =>
  joints.filter(({ type }) => type === "spring").map(({ length }) => length);

for (let seed = 1; seed <= Number(process.env.SEEDS ?? 1); seed++) {
  test(`random edits do the same with reloads between them (seed ${seed})`, async ({ page }) => {
    test.slow(); // It loads the page once for each edit.
    const choose = chooser(seed * 7919);
    await visitScene(page, START);
    await press(page, "Build");
    const made = [];
    let scene = await sceneNow(page);
    while (made.length < EDITS) {
      const [name, edit] = chooseEdit(page, await numbersNow(page), choose);
      const lengths = restLengths(scene);
      await page.locator("canvas").press("v");
      await edit();
      scene = await sceneNow(page);
      made.push({ name, edit, scene });
      expectHolding(await jointsNow(page), name);
      if (!/undo|redo|length|^group/.test(name)) {
        expect(restLengths(scene).slice(0, lengths.length), name).toEqual(lengths);
      }
    }
    expect(new Set(made.map(({ scene }) => JSON.stringify(scene))).size).toBeGreaterThan(EDITS / 3);

    await visitScene(page, START);
    for (const { name, edit, scene } of made) {
      await reload(page);
      await page.keyboard.press("2");
      await edit();
      expect(await sceneNow(page), name).toEqual(scene);
    }
  });
}
