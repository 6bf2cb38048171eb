import { expect, test } from "@playwright/test";
import { drag, expectReadout, openFigure, read, runSteps } from "./course.js";

// Simulations then wait for Play, and the tests take the steps by hand.
test.use({ contextOptions: { reducedMotion: "reduce" } });

const SLOPE = 9.8 * Math.sin(Math.PI / 9);
const roughly = (value) => expect.closeTo(value, 1);

// For each simulation: a number of steps, and what the text says that it then shows.
// biome-ignore format: a simulation to a line
const CHAPTERS = {
  engine: {
    steps: [3, { v: [3.5, 7], p: [0.6 + 1.05, 0.6 + 0.9 + 0.8 + 0.7] }],
    bounce: [90, { "after.x": 3, "after.y": 3 }],
  },
  energy: { energy: [90, { heat: 39.2 * (1 - 0.8 ** 2) }] },
  impulse: { impulse: [90, { impulse: 4, "a.vx": -1, "b.vx": 1, "velocityA.x": -1, "momentum.x": 1 }] },
  "tiny2d-flaws": {
    "flaw-mass": [90, { "0.ball.vx": 0, "0.momentum.x": 2, "1.ball.vx": 1.6, "1.momentum.x": 18 }],
    "flaw-corner": [70, { "0.ball.vx": 0, "1.ball.vx": expect.closeTo(6, -0.5) }],
    "flaw-line": [260, { "0.ball.y": roughly(1.5), "1.ball.y": roughly(2.3) }],
    "flaw-graze": [120, { "0.ball.speed": 0.9, "1.ball.speed": expect.closeTo(2.8, 0.5) }],
    "flaw-energy": [600, { "0.energy.total": expect.closeTo(10, -1), "1.energy.total": 39.2 }],
    "flaw-parting": [48, { "0.ball.y": expect.closeTo(1.5, 0), "1.ball.y": expect.closeTo(4.6, 0) }],
  },
  "dart-flaws": {
    "flaw-wall": [90, { "0.ball.vx": 0, "1.ball.vx": -3 }],
    "flaw-twice": [60, { "0.other.vx": 4.32, "1.other.vx": 2.4 * (1 + 0.8 ** 5), "2.ball.vx": 1.92, "2.other.vx": 4.32 }],
    "flaw-gas": [600, { "0.percent": expect.closeTo(30, -1.6), "1.percent": expect.closeTo(100, 0) }],
  },
  spin: { rolling: [60, { "ball.speed / t": (2 / 3) * SLOPE, rolls: "true" }] },
  resting: {
    pile: [600, { "1.energy.kinetic": 0 }],
    stack: [120, { 0: roughly(39.2), 3: roughly(9.8) }],
    sleep: [900, { awake: 0, asleep: 13 }],
  },
  "time-of-impact": {
    tunnel: [8, { "0.ball.vx": 60, "1.ball.vx": -60 }],
    cradle: [60, { 0: 0.625, 3: 0.625 }],
  },
};

test("each simulation shows what its chapter says", async ({ page }) => {
  test.slow();
  for (const [chapter, simulations] of Object.entries(CHAPTERS)) {
    for (const [name, [steps, values]] of Object.entries(simulations)) {
      await test.step(name, async () => {
        const figure = await openFigure(page, chapter, name);
        await runSteps(figure, steps);
        await expectReadout(figure, values);
      });
    }
  }
});

test("a slider starts a new experiment in every panel", async ({ page }) => {
  const wall = await openFigure(page, "dart-flaws", "flaw-wall");
  await wall.getByRole("slider").fill("9");
  await runSteps(wall, 90);
  await expectReadout(wall, { "0.ball.vx": (3 * (1 - 9)) / (1 + 9), "1.ball.vx": -3 });
});

test("panels side by side play together, and start again together", async ({ page }) => {
  const figure = await openFigure(page, "tiny2d-flaws", "flaw-mass");
  await runSteps(figure, 131);
  const panels = figure.locator("korokoro-world");
  const restarted = await panels.evaluateAll((elements) => {
    const resets = elements.map(({ view }) => new Promise((resolve) => view.on("reset", resolve)));
    elements[0].closest("form").elements.play.click();
    return Promise.all(resets).then(() =>
      elements.map(({ view }) => [view.paused, view.world.time]),
    );
  });
  expect(restarted).toEqual(Array(2).fill([false, 0]));
});

test("an aimed ball pauses at its hit, with the normal parts swapped", async ({ page }) => {
  const figure = await openFigure(page, "exchange", "exchange");
  await drag(figure, [3, 3], [5, 3]);
  await figure.getByRole("button", { name: "Play" }).click();
  // The centres are 1.2 apart and 0.6 out of line, so the normal is at 30°.
  const [along, across] = [4 * Math.cos(Math.PI / 6), -4 * Math.sin(Math.PI / 6)];
  await expectReadout(figure, { "0.normalLength": along, "3.normalLength": along });
  await expectReadout(figure, { "2.normalLength": 0, "2.tangentLength": across });
  await expect(figure.getByRole("button", { name: "Play" })).toBeVisible();
});

test("Step takes one step, and a click turns gravity", async ({ page }) => {
  const steps = await openFigure(page, "engine", "steps");
  await steps.getByRole("button", { name: "Step" }).click();
  await expectReadout(steps, { time: 0.1, v: [3.5, 9] });

  const gravity = await openFigure(page, "energy", "gravity");
  await gravity.locator("korokoro-world").click();
  await expect.poll(() => read(gravity, "gravity")).toEqual([-9.8, 0]);
});

test("a simulation opens in the playground with the reader's settings", async ({ page }) => {
  const figure = await openFigure(page, "impulse", "impulse");
  const link = figure.getByRole("link", { name: "Open in the playground" });
  const first = await link.getAttribute("href");
  await figure.locator("[name=massB] input").fill("5");
  await expect(link).not.toHaveAttribute("href", first);
  await link.click();
  await expect.poll(() => page.evaluate(() => window.korokoro?.world?.get("b")?.mass)).toBe(5);
});
