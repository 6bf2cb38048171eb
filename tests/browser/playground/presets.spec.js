// Does what the line under each built-in scene's title says, and checks what it claims.
import { PRESET_WORDS } from "../../../www/playground/words/presets.js";
import {
  chooseFrom,
  expectShown,
  expectWithin,
  exported,
  hitsShown,
  moving,
  peaksOf,
  pull,
  run,
  select,
} from "./experiments.js";
import { clickAt, drag, expect, press, sceneNow, test, type, visit } from "./playground.js";

const G = 980;
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const gravityOf = (page) => page.evaluate(() => ({ ...window.korokoro.world.gravity }));
const isPaused = (page) => page.evaluate(() => window.korokoro.view.paused);

const LINES = {
  async welcome(page) {
    await clickAt(page, [400, 560]);
    expect(await gravityOf(page)).toEqual({ x: -G, y: 0 });
    const ball = (await moving(page))[60];
    await pull(page, ball, [[ball.x + 60, ball.y + 30, 0.1]]);
    expect((await moving(page))[60].vx).toBeGreaterThan(100);
  },
  async "tiny2d-demo"(page) {
    const spinning = async () => (await moving(page)).filter(({ spin }) => Math.abs(spin) > 1);
    await run(page, 2);
    expect(await spinning()).toEqual([]);
    await page.getByLabel("Model").selectOption("Rigid");
    await run(page, 2);
    expect((await spinning()).length).toBeGreaterThan(12);
  },
  async "dart-demo"(page) {
    // The centre is at (220, 200).
    await drag(page, [100, 100], [340, 290]);
    const { x, y } = await gravityOf(page);
    expect(Math.atan2(y, x)).toBeCloseTo(Math.atan2(90, 120), 1);
  },
  async bounce(page) {
    await press(page, "Measure");
    await run(page, 6);
    for (const e of [0.8, 0.5, 0.9]) {
      if (e !== 0.8) await chooseFrom(page.getByLabel("Body to graph"), `${e}`);
      await expect(page.locator(".graph").first()).toContainText("Height");
      const height = (await exported(page))("height");
      const [first, second, third] = [0, ...peaksOf(height)].map((row) => height[row]);
      expectWithin(second / first, e * e, 0.02);
      expectWithin(third / second, e * e, 0.02);
    }
  },
  async projectile(page) {
    await press(page, "Measure");
    await expect(page.locator(".graph").first()).toContainText("Velocity");
    for (const time of [0.25, 0.5, 0.75, 1]) {
      await run(page, 0.25);
      const along = 810 * Math.SQRT1_2;
      const velocity = [along, G * time - along].map((it) => expect.closeTo(it, -0.5));
      await expectShown(page, "Velocity").toEqual(velocity);
    }
  },
  async collision(page) {
    await press(page, "Measure");
    const momentum = [expect.closeTo(-100, 0), 0];
    await expectShown(page, "Momentum").toEqual(momentum);
    await press(page, "Pause on the next hit");
    await expect.poll(() => hitsShown(page)).toBe(1);
    expect(await isPaused(page)).toBe(true);
    expect((await moving(page))[0].vx).toBeCloseTo(-250, 0);
    await expectShown(page, "Momentum").toEqual(momentum);
  },
  async rolling(page) {
    const promised = Number(PRESET_WORDS.rolling[1].match(/\d{3}/));
    expectWithin(promised, (2 / 3) * G * Math.sin(0.2), 0.005);
    await press(page, "Measure");
    await run(page, 1.5);
    await expectShown(page, "Acceleration").toContainEqual(expect.closeTo(promised, -0.5));
  },
  async friction(page) {
    for (const [index, label] of ["0.1", "0.25", "0.4"].entries()) {
      await select(page, label);
      for (const friction of [0.9, 0.33, 0.29]) {
        await type(page, { Friction: friction });
        const start = (await moving(page))[index];
        await run(page, 2);
        const slid = distance(start, (await moving(page))[index]);
        if (friction > Math.tan(0.3)) expect(slid).toBeLessThan(1);
        else expect(slid).toBeGreaterThan(10);
      }
    }
  },
  async cradle(page) {
    const start = await moving(page);
    const places = await run(page, 2.5, (world) => world.bodies.slice(1, 5).map(({ x }) => x));
    const swings = [1, 2, 3, 4].map((ball) =>
      Math.max(...places.map((xs) => xs[ball - 1] - start[ball].x)),
    );
    expect(swings.map((swing) => swing > 10)).toEqual([false, false, false, true]);
  },
  async pendulum(page) {
    await press(page, "Measure");
    await run(page, 3);
    const column = await exported(page);
    const [kinetic, potential] = [column("kinetic"), column("potential")];
    const fall = potential[0] - Math.min(...potential);
    expectWithin(Math.max(...kinetic), fall, 0.02);
    const sums = kinetic.map((value, row) => value + potential[row]);
    expect(Math.max(...sums) - Math.min(...sums)).toBeLessThan(0.02 * fall);
  },
  async "double-pendulum"(page) {
    const path = () =>
      run(page, 20, (world) => ({ x: world.get("lower").x, y: world.get("lower").y }));
    const { x } = (await moving(page))[1];
    const before = await path();
    await select(page, "lower");
    await type(page, { x: (x + 1).toFixed(2) });
    const gaps = (await path()).map((point, at) => distance(point, before[at]));
    expect(gaps[0]).toBeLessThan(2);
    expect(Math.max(...gaps)).toBeGreaterThan(200);
  },
  async springs(page) {
    await press(page, "Measure");
    await run(page, 6);
    const periods = [];
    for (const index of [0, 1]) {
      await page.getByLabel("Body to graph").selectOption({ index });
      const [first, second] = peaksOf((await exported(page))("y "));
      periods.push(second - first);
    }
    expectWithin(periods[1] / periods[0], 2, 0.04);
  },
  async atwood(page) {
    await press(page, "Measure");
    await run(page, 1);
    await expectShown(page, "Acceleration").toContain(196);
  },
  async raft(page) {
    const shareUnder = async () => {
      const read = (world) => world.get("raft").y + 30 - (world.get("water").y - 140);
      return (await run(page, 12, read)).at(-1) / 60;
    };
    expectWithin(await shareUnder(), 1 / 2, 0.02);
    await select(page, "right crate");
    await type(page, { Mass: "6000" });
    expectWithin(await shareUnder(), 5 / 8, 0.02);
    // The extra weight, 3,000 at 150 from the middle, against the water's width³ / 12 per radian.
    expectWithin((await moving(page))[0].angle, (3000 * 150) / (400 ** 3 / 12), 0.15);
  },
  async "rolling-race"(page) {
    await select(page, "hoop");
    await type(page, { Mass: "50000" });
    await run(page, 2);
    const [sphere, disc, hoop] = await moving(page);
    expect(sphere.x - disc.x).toBeGreaterThan(10);
    expect(disc.x - hoop.x).toBeGreaterThan(50);
  },
  async loop(page) {
    const highestInLoop = async () => {
      const read = (world) => (world.get("ball").x > 500 ? world.get("ball").y : 600);
      return Math.min(...(await run(page, 2.2, read)));
    };
    expect(await highestInLoop()).toBeLessThan(341);
    await press(page, "Reset");
    await select(page, "ball");
    await type(page, { y: "330" });
    expect(await highestInLoop()).toBeGreaterThan(345);
  },
  async skate(page) {
    await select(page, "skater");
    await type(page, { Mass: "70" });
    const read = (world) => (world.get("skater").x > 600 ? world.get("skater").y : 600);
    expect(Math.abs(Math.min(...(await run(page, 4, read))) - 330)).toBeLessThan(1);
  },
  async orbits(page) {
    await press(page, "Measure");
    await press(page, "Forces");
    expect(await page.evaluate(() => window.korokoro.view.show)).toContain("forces");
    const path = await run(page, 2, (world) => {
      const [{ x, y, vx, vy }, sun] = [world.get("comet"), world.get("sun")];
      return { x: sun.x - x, y: sun.y - y, vx, vy };
    });
    const pulls = path.slice(2).map((after, at) => {
      const [before, { x, y }] = [path[at], path[at + 1]];
      const [ax, ay] = [after.vx - before.vx, after.vy - before.vy];
      expectWithin(ax * x + ay * y, Math.hypot(ax, ay) * Math.hypot(x, y), 0.001);
      return Math.hypot(ax, ay);
    });
    expectWithin(pulls.at(-1) / pulls[0], 9, 0.02);
  },
  async gears(page) {
    await select(page, "motor");
    await type(page, { "Motor speed": "6" });
    await run(page, 2);
    const [small, , large] = await moving(page);
    expect(Math.abs(small.spin)).toBeGreaterThan(0.1);
    expect(Math.abs(Math.abs(small.spin) - 3)).toBeGreaterThan(1);
    expectWithin(large.spin / small.spin, 1 / 3, 0.01);
  },
  async pyramid(page) {
    const start = await moving(page);
    const moved = async () => (await moving(page)).filter((it, at) => distance(it, start[at]) > 20);
    await pull(page, start.at(-1), [
      [80, 400, 0.5],
      [330, 380, 0.1],
    ]);
    await run(page, 2);
    expect((await moved()).length).toBeGreaterThan(5);
    await press(page, "Reset");
    await pull(page, start[11], [[770, 580, 1]]);
    expect((await moving(page))[11].x).toBeGreaterThan(start[11].x + 60);
  },
  async dominoes(page) {
    const start = await moving(page);
    await run(page, 8);
    expect((await moving(page)).at(-1).angle).toBeGreaterThan(0.7);
    await page.getByRole("slider", { name: "Timeline" }).fill("0");
    expect(await moving(page)).toEqual(start);
  },
  async bridge(page) {
    const lowestPlank = async () =>
      Math.max(...(await moving(page)).slice(0, 13).map(({ y }) => y));
    await pull(page, (await moving(page)).at(-1), [[420, 330, 0.1]]);
    await run(page, 3);
    expect(await lowestPlank()).toBeLessThan(450);
    await select(page, "#7");
    await press(page, "Delete");
    await run(page, 3);
    expect(await lowestPlank()).toBeGreaterThan(520);
  },
  async car(page) {
    const travel = async () => (await run(page, 1, (world) => world.get("car").x)).at(-1) - 90;
    const usual = await travel();
    const travelAt = async (speed) => {
      for (const wheel of [0, 1]) {
        await select(page, "Hinge", wheel);
        await type(page, { "Motor speed": speed });
      }
      return travel();
    };
    expect(await travelAt(-3)).toBeLessThan(0.8 * usual);
    expect(await travelAt(-16)).toBeGreaterThan(1.2 * usual);
  },
  async ragdoll(page) {
    await run(page, 8);
    const FOOT = 9;
    await pull(page, (await moving(page))[FOOT], [
      [650, 150, 1],
      [450, 100, 0.5],
      [650, 100, 1],
      [650, 100, 1],
    ]);
    const parts = await moving(page);
    expect(distance(parts[FOOT], { x: 650, y: 100 })).toBeLessThan(40);
    for (const part of parts) expect(distance(part, parts[0])).toBeLessThan(120);
  },
  async galton(page) {
    await run(page, 25);
    const bins = [0, 0, 0, 0, 0];
    for (const { x, y } of await moving(page)) {
      if (y > 400) bins[Math.max(0, Math.min(Math.round((x - 400) / 64) + 2, 4))]++;
    }
    expect(bins[2]).toBeGreaterThan(Math.max(bins[1], bins[3]));
    expect(Math.min(bins[1], bins[3])).toBeGreaterThan(Math.max(bins[0], bins[4]));
  },
  async gas(page) {
    await press(page, "Measure");
    await run(page, 8);
    await expect.poll(() => hitsShown(page)).toBeGreaterThan(2000);
    const total = (await exported(page))("total");
    expectWithin(total.at(-1), total[0], 0.005);
  },
  async "pi-blocks"(page) {
    await run(page, 30);
    await press(page, "Measure");
    await expect.poll(() => hitsShown(page)).toBe(31);
  },
  async billiards(page) {
    // The cue ball and one other are carried to a clear part of the table, out of line.
    const [cue, other] = await moving(page);
    await drag(page, [cue.x, cue.y], [60, 100]);
    await drag(page, [other.x, other.y], [300, 115]);
    await pull(page, { x: 60, y: 100 }, [[200, 100, 0.2]]);
    const steps = await run(page, 1, (world) =>
      world.bodies.slice(0, 2).map(({ vx, vy, speed }) => ({ speed, heading: Math.atan2(vy, vx) })),
    );
    const [a, b] = steps.find(([, struck]) => struck.speed > 1);
    expectWithin(Math.abs(a.heading - b.heading), Math.PI / 2, 0.04);
  },
  async chain(page) {
    const path = [
      [100, 380, 0.3],
      [780, 250, 0.3],
      [400, 590, 0.3],
      [100, 380, 0.3],
    ];
    const lengths = await pull(page, (await moving(page)).at(-1), path, (world) => {
      const links = world.bodies.slice(0, 30);
      const gaps = links
        .slice(1)
        .map(({ x, y }, at) => Math.hypot(x - links[at].x, y - links[at].y));
      return gaps.reduce((sum, gap) => sum + gap);
    });
    expect((await moving(page)).at(-1).x).toBeLessThan(300);
    expect(Math.max(...lengths)).toBeLessThan(1.03 * 29 * 13);
  },
  async seesaw(page) {
    await select(page, "ball");
    const tops = [];
    for (const mass of [null, 2, 50, 1000]) {
      if (mass) await type(page, { Mass: mass });
      tops.push(Math.min(...(await run(page, 2.5, (world) => world.get("box").y))));
    }
    const [usual, lighter, ...heavier] = tops;
    expect(lighter).toBeGreaterThan(usual + 20);
    for (const top of heavier) expect(top).toBeLessThan(usual - 20);
    // The box is 36 across, and the ceiling is at 0.
    expect(Math.min(...tops)).toBeGreaterThan(36);
  },
  async mixer(page) {
    const swirl = async () => {
      await run(page, 1.5);
      const balls = await moving(page);
      return mean(balls.map(({ x, y, vx, vy }) => (x - 400) * vy - (y - 300) * vx));
    };
    expect(await swirl()).toBeGreaterThan(0);
    await select(page, "paddle");
    await type(page, { Spin: -2 });
    expect(await swirl()).toBeLessThan(0);
  },
  async shapes(page) {
    await press(page, "Turn gravity");
    await run(page, 2);
    expect(mean((await moving(page)).map(({ x }) => x))).toBeLessThan(250);
    await press(page, "Build");
    await press(page, "Polygon");
    for (const corner of [
      [340, 400],
      [460, 400],
      [400, 500],
      [340, 400],
    ])
      await clickAt(page, corner);
    expect(await moving(page)).toHaveLength(22);
  },
  async stress(page) {
    await page.getByRole("slider", { name: "Bodies" }).fill("6000");
    expect((await sceneNow(page)).bodies.filter(({ fixed }) => !fixed)).toHaveLength(6000);
    await press(page, "Step");
    await expect(page.locator("#stress")).toContainText(/Step[\d.]+ ms/);
  },
};

for (const name of Object.keys(PRESET_WORDS)) {
  test(`${name}: ${PRESET_WORDS[name][1]}`, async ({ page }) => {
    await visit(page, `#preset=${name}`);
    await LINES[name](page);
  });
}

test.describe("for a reader who has not asked for less motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a scene waits for Play if its line is about the start", async ({ page }) => {
    const time = () => page.evaluate(() => window.korokoro.world.time);
    await visit(page, "#preset=bounce");
    expect(await isPaused(page)).toBe(false);
    await press(page, "Scenes");
    await page.getByRole("dialog").getByText("Head-on collision").click();
    await expect(page).toHaveURL(/collision$/);
    expect([await isPaused(page), await time()]).toEqual([true, 0]);

    await visit(page, "#preset=cradle");
    expect([await isPaused(page), await time()]).toEqual([true, 0]);
    await press(page, "Play");
    await expect.poll(time).toBeGreaterThan(0);
  });
});
