// What Measure, the overlays, the slider and the CSV show is what is on the stage.
import {
  chooser,
  clickAt,
  drag,
  EMPTY,
  expect,
  graphOf,
  onScreen,
  press,
  readCsv,
  saved,
  scrub,
  stageNow,
  step,
  TWO_BALLS,
  test,
  visit,
  visitScene,
} from "./playground.js";

const hitsOf = (page) => page.locator(".readout", { hasText: "Hits so far" }).locator("b");
const csvOf = async (page) => (await saved(page, "Export CSV")).bytes;
const ball = (x, y, more) => ({ shape: "circle", x, y, radius: 0.4, ...more });
const WEIGHTLESS = { ...EMPTY, gravity: [0, 0] };

/** Holds a body, and takes steps at each point of a path. */
async function carry(page, from, path, steps) {
  const start = await onScreen(page, from);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  const slightly = { x: start.x + 5, y: start.y };
  await page.mouse.move(slightly.x, slightly.y);
  for (const point of path) {
    const { x, y } = await onScreen(page, point);
    // Only while time passes does the hand pull, so it is set going for just this move.
    await page.evaluate(
      ([clientX, clientY]) => {
        const { view } = window.korokoro;
        view.play();
        view.canvas.dispatchEvent(
          new PointerEvent("pointermove", { pointerId: 1, clientX, clientY }),
        );
        view.pause();
      },
      [x, y],
    );
    await step(page, steps);
  }
  await page.mouse.up();
}

test("a drag or a turn while paused is in the record at once, and ends it", async ({ page }) => {
  await visitScene(page, TWO_BALLS);
  await press(page, "Measure");
  await step(page, 20);
  await scrub(page, 0);
  await drag(page, [2, 3], [1, 5]);
  await expect(graphOf(page, "Position").locator("b")).toHaveText(["1", "5"]);
  await expect(page.getByLabel("Timeline")).toHaveAttribute("max", "0");
  await step(page, 20);
  await scrub(page, 10);
  await press(page, "Turn gravity");
  await expect(page.getByLabel("Timeline")).toHaveAttribute("max", "10");
  await step(page, 10);
  const first = await csvOf(page);
  expect(readCsv(first)["y [left] (m)"][0]).toBeCloseTo(5, 2);
  await scrub(page, 0);
  await step(page, 20);
  expect(String(await csvOf(page))).toBe(String(first));
});

test("the trails and the energy overlay go back with the slider", async ({ page }) => {
  const view = { ...EMPTY.view, show: ["trails", "energy"] };
  await visitScene(page, { ...EMPTY, view, bodies: [ball(1, 3, { vx: 3, vy: 4 })] });
  await step(page, 30);
  const before = await stageNow(page);
  for (let times = 0; times < 3; times++) await page.keyboard.press("Shift+W");
  await step(page, 1);
  await scrub(page, 29);
  await step(page, 1);
  expect(await stageNow(page)).not.toEqual(before);

  await press(page, "Reset");
  await step(page, 35);
  await carry(page, [2.75, 3.67], [[7, 5]], 6);
  await step(page, 10);
  expect(await page.evaluate(() => window.korokoro.world.bodies[0].vx)).toBeGreaterThan(5);
  await scrub(page, 30);
  expect(await stageNow(page)).toEqual(before);
});

for (const [language, measure, switches] of [
  ["English", "Measure", ["Forces", "Strobe", "Centre of mass"]],
  ["Japanese", "測る", ["力", "ストロボ", "重心"]],
]) {
  test(`forces, ghosts and the centre of mass switch on and rewind, in ${language}`, async ({
    page,
  }) => {
    await visitScene(page, { ...EMPTY, bodies: [ball(1, 3, { vx: 3, vy: 4 }), ball(6, 5)] });
    if (language === "Japanese") await press(page, "日本語");
    await press(page, measure);
    await step(page, 30);
    const plain = await stageNow(page);
    let shown = plain;
    for (const name of switches) {
      const before = shown;
      await press(page, name);
      shown = await stageNow(page);
      expect(shown, name).not.toEqual(before);
    }
    await step(page, 15);
    await page.getByRole("slider").fill("30");
    expect(await stageNow(page)).toEqual(shown);
    for (const name of switches) await press(page, name);
    expect(await stageNow(page)).toEqual(plain);
  });
}

test("a drag that is played again has only the hits that it had", async ({ page }) => {
  // Left alone for a single step, the first ball would strike the second.
  const bodies = [ball(2, 3, { vx: 6 }), ball(2.87, 3), ball(6, 1, { vy: 1 }), ball(6, 2.8)];
  await visitScene(page, { ...WEIGHTLESS, bodies });
  await press(page, "Measure");
  await carry(page, [2, 3], [[1, 3]], 40);
  await step(page, 30);
  await expect(hitsOf(page)).toHaveText("1");
  await scrub(page, 0);
  await expect(hitsOf(page)).toHaveText("0");
  await press(page, "Pause on the next hit");
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
  await expect(page.locator(".clock")).toHaveText(/1\.0[02] s/);
  await expect(hitsOf(page)).toHaveText("1");
});

test("bodies at rest on each other are no hits, and each knock along a row is one", async ({
  page,
}) => {
  await visit(page, "#preset=pyramid");
  await press(page, "Measure");
  await step(page, 10);
  await expect(page.locator(".clock")).toHaveText("0.17 s");
  expect(readCsv(await csvOf(page))["time (s)"]).toHaveLength(11);
  await expect(hitsOf(page)).toHaveText("0");

  const row = [1, 3, 3.801, 4.602].map((x) => ball(x, 3, { restitution: 1, vx: x === 1 ? 4 : 0 }));
  await visitScene(page, { ...WEIGHTLESS, bodies: row });
  await press(page, "Measure");
  await step(page, 30);
  await expect(hitsOf(page)).toHaveText("3");
});

test("the slider reaches as far back as the readings, and the CSV says what it lacks", async ({
  page,
}) => {
  const bodies = ["fast", "twin", "twin"].map((label, at) =>
    ball(1, 1 + 2 * at, { label, vx: 0.1 }),
  );
  await visitScene(page, { ...WEIGHTLESS, timeStep: 0.001, bodies });
  await press(page, "Measure");
  await step(page, 19_000);
  await page.getByLabel("Timeline").press("Home");
  await expect(page.locator(".clock")).toHaveText("1.00 s");
  await expect(graphOf(page, "Position").locator("b")).toHaveText(["1.1", "1"]);
  const bytes = await csvOf(page);
  expect(String(bytes)).toContain("The first 1 s of the run are no longer kept");
  await expect(page.getByRole("alert")).toContainText("The CSV starts at 1 s");
  const headings = Object.keys(readCsv(bytes)).filter((name) => name.startsWith("x "));
  expect(headings).toEqual(["x [fast] (m)", "x [twin #1] (m)", "x [twin #2] (m)"]);

  // A new future does not bring back a past that is gone.
  await press(page, "Turn gravity");
  await page.keyboard.press("d");
  await expect(page.getByLabel("Timeline")).toHaveAttribute("max", "1000");
  await expect(page.getByLabel("Timeline")).toHaveAttribute("min", "1000");
});

/** How far each readout is from the world, as a share of what four figures allow. */
function readoutErrors(page) {
  return page.evaluate(() => {
    const { world } = window.korokoro;
    const { x, y, vx, vy } = world.bodies[document.getElementById("graphed-body").value];
    const { kinetic, rotational, potential, total } = world.energy();
    const momentum = world.momentum();
    const truth = [x, y, vx, vy, kinetic, rotational, potential, total, momentum.x, momentum.y];
    const readings = [...document.querySelectorAll("korokoro-graph:not(.keyless), .bars")].flatMap(
      (part) => [...(part.shadowRoot ?? part).querySelectorAll("b")],
    );
    const shown = readings.map(({ textContent }) =>
      Number(textContent.replace("−", "-").replace("k", "e3")),
    );
    const wrong = truth.flatMap((value, at) =>
      Math.abs(shown[at] - value) <= 1e-4 + 1e-3 * Math.abs(value) ? [] : `${shown[at]} ≠ ${value}`,
    );
    const slider = document.querySelector(".timeline input");
    if (slider.valueAsNumber !== Math.round(world.time * 60)) wrong.push(`slider ${slider.value}`);
    return wrong;
  });
}

for (let seed = 1; seed <= Number(process.env.SEEDS ?? 1); seed++) {
  test(`readouts match the world through random use (seed ${seed})`, async ({ page }) => {
    const { between, oneOf } = chooser(seed * 104_729);
    await visitScene(page, TWO_BALLS);
    await press(page, "Measure");
    const slider = page.getByLabel("Timeline");
    const somewhere = () => [between(1, 7), between(1, 5)];
    const aBall = () =>
      page.evaluate(
        (at) => ["x", "y"].map((axis) => window.korokoro.world.bodies[at][axis]),
        oneOf([0, 1]),
      );
    const actions = {
      async play() {
        await press(page, "Play");
        await page.waitForTimeout(between(50, 200));
        await press(page, "Pause");
      },
      step: () => step(page, Math.round(between(5, 60))),
      scrub: async () =>
        scrub(page, Math.round(between(0.2, 1) * (await slider.getAttribute("max")))),
      drag: async () => drag(page, await aBall(), somewhere()),
      throw: async () => carry(page, await aBall(), [somewhere(), somewhere()], 3),
      click: async () => clickAt(page, await aBall()),
      turn: () => press(page, "Turn gravity"),
      key: () => page.keyboard.press(oneOf(["w", "Shift+A", ","])),
    };
    /** What was seen at each step that is still part of the recording. */
    const seen = new Map();
    const look = async () => ({
      hash: await step(page, 0),
      hits: await hitsOf(page).textContent(),
    });
    const names = Object.keys(actions);
    for (const name of [...names, ...Array.from({ length: 16 }, () => oneOf(names))]) {
      const from = Number(await slider.inputValue());
      await actions[name]();
      await expect.poll(() => readoutErrors(page), { message: name, intervals: [40] }).toEqual([]);
      if (/drag|throw|turn|key/.test(name)) {
        for (const at of seen.keys()) if (at >= from) seen.delete(at);
      }
      const [at, now] = [Number(await slider.inputValue()), await look()];
      expect(now, name).toEqual(seen.get(at) ?? now);
      seen.set(at, now);
    }

    await page.getByLabel("Body to graph").selectOption("0");
    const first = await csvOf(page);
    const heights = readCsv(first)["y [left] (m)"];
    expect(heights).toHaveLength(Number(await slider.getAttribute("max")) + 1);
    for (const [at, then] of seen) {
      await scrub(page, at);
      await expect.poll(look, { intervals: [40] }).toEqual(then);
      expect(await page.evaluate(() => window.korokoro.world.bodies[0].y)).toBeCloseTo(
        heights[at],
        5,
      );
    }
    await scrub(page, 0);
    await step(page, heights.length - 1);
    expect(String(await csvOf(page))).toBe(String(first));
  });
}
