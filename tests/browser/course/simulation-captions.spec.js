// Does what each simulation's caption invites, and checks what it claims. Where a caption asks
// only to watch, simulations.spec.js has it.

import {
  advance,
  drag,
  expect,
  expectReadout,
  figureNamed,
  hold,
  inWorld,
  read,
  runSteps,
  test,
} from "./course.js";

const slide = (figure, value) => figure.getByRole("slider").fill(String(value));
const press = (figure, name) => figure.getByRole("button", { name }).first().click();
const roughly = (value) => expect.closeTo(value, 0);

const movingBodies = (figure) =>
  inWorld(figure, ({ world }) =>
    world.bodies.filter(({ fixed }) => !fixed).map(({ x, y, asleep }) => ({ x, y, asleep })),
  );

/** Plays so slowly that a drag pulls as it does in a run, while the test takes every step. */
const crawl = (figure) =>
  inWorld(figure, ({ view }) => Object.assign(view, { speed: 1e-9, paused: false }).speed);
const pull = (figure, count) =>
  inWorld(
    figure,
    ({ world, view }, count) => {
      for (let i = 0; i < count; i++) world.step();
      view.redraw();
    },
    count,
  );

const CAPTIONS = {
  async welcome(figure) {
    const [{ x, y }] = await movingBodies(figure);
    await drag(figure, [x, y], [x, y + 130]);
    expect((await movingBodies(figure))[0].y).toBeGreaterThan(y + 100);
    await drag(figure, [400, 560], [400, 560]);
    expect(await inWorld(figure, ({ world }) => ({ ...world.gravity }))).toEqual({ x: -980, y: 0 });
  },
  async sample(figure) {
    const start = await movingBodies(figure);
    await drag(figure, [4, 5.3], [3.7, 4]);
    await advance(figure, 15);
    expect((await movingBodies(figure))[4].y).toBeCloseTo(4 - 4.9 / 16, 1);
    await press(figure, "Reset");
    expect(await movingBodies(figure)).toEqual(start);
  },
  async fixed(figure) {
    await runSteps(figure, 18);
    await expectReadout(figure, { "shelf.speed": 0 });
    await figure.getByRole("checkbox").uncheck();
    await advance(figure, 18);
    await expectReadout(figure, { "shelf.speed": 9.8 * 0.3, "ball.speed": 9.8 * 0.3 });
  },
  async bounce(figure) {
    await runSteps(figure, 60);
    await press(figure, "Play");
    await expectReadout(figure, { "after.x": 3, "after.y": 3 });
    await expect(figure.getByRole("button", { name: "Play" })).toBeVisible();
  },
  async exchange(figure) {
    await drag(figure, [3, 3], [1.5, 3]);
    await advance(figure, 420);
    await expectReadout(figure, { "3.normalLength": 0.5 * Math.cos(Math.PI / 6) });
    // A shot that misses starts again by itself.
    await drag(figure, [1.5, 3], [1, 5.5]);
    await advance(figure, 120);
    await press(figure, "Play");
    await expect.poll(() => inWorld(figure, ({ world }) => world.get("a").y)).toBeLessThan(6);
  },
  async energy(figure) {
    await slide(figure, 1);
    await advance(figure, 500);
    await expectReadout(figure, { heat: expect.closeTo(0, 1), total: 39.2 });
  },
  async fields(figure) {
    await crawl(figure);
    await hold(figure, [1.5, 4.5], [6, 5]);
    await pull(figure, 3);
    await figure.page().mouse.up();
    await pull(figure, 1);
    expect(await read(figure, "ball.vx")).toBeGreaterThan(4);
    await expectReadout(figure, { "ball.radius": 0.5, "ball.mass": 2, "ball.restitution": 0.8 });
  },
  async impulse(figure) {
    for (const [a, b, e, afterA, afterB] of [
      [5, 5, 1, -1, 3],
      [1, 3, 0, 0, 0],
      [1, 20, 1, -97 / 21, -13 / 21],
    ]) {
      for (const [name, value] of Object.entries({ massA: a, massB: b, e })) {
        await figure.locator(`[name=${name}] input`).fill(String(value));
      }
      await expectReadout(figure, { "velocityA.x": afterA, "velocityB.x": afterB });
      await advance(figure, 90);
      await expectReadout(figure, { "a.vx": afterA, "b.vx": afterB, "momentum.x": 3 * a - b });
    }
  },
  async heap(figure) {
    await drag(figure, [7.5, 3], [7.5, 3]);
    await advance(figure, 120);
    const balls = await movingBodies(figure);
    expect(balls).toHaveLength(40);
    expect(balls.filter(({ x }) => x > 4).length).toBeGreaterThan(30);
  },
  async "flaw-wall"(figure) {
    for (const mass of [1, 2, 3, 9, 25, 50]) {
      await slide(figure, mass);
      await advance(figure, 130);
      const predicted = (3 * (1 - mass)) / (1 + mass);
      await expectReadout(figure, { predicted, "0.ball.vx": predicted, "1.ball.vx": -3 });
    }
  },
  async rolling(figure) {
    for (const [friction, rolls, acceleration] of [
      [0, "false", 3.35],
      [0.15, "true", 2.23],
      [0.3, "true", 2.23],
    ]) {
      await slide(figure, friction);
      await expectReadout(figure, { rolls: "waiting" });
      await advance(figure, 1);
      if (!friction) await expectReadout(figure, { rolls });
      await advance(figure, 89);
      await expectReadout(figure, { rolls, "ball.speed / t": acceleration });
    }
  },
  async stack(figure) {
    const rest = { 0: roughly(29.4), 1: roughly(19.6), 2: roughly(9.8) };
    await runSteps(figure, 60);
    await crawl(figure);
    await hold(figure, [3.4, 4], [3.4, 5.2]);
    await pull(figure, 90);
    await expectReadout(figure, { ...rest, 3: 0 });
    // Set down on the floor beside the others, it is held up by its own weight alone.
    for (const place of [
      [6.3, 5.2],
      [6.3, 1.05],
    ]) {
      const { x, y } = await inWorld(figure, ({ view }, at) => ({ ...view.toScreen(at) }), place);
      await figure.page().mouse.move(x, y);
      await pull(figure, 90);
    }
    await figure.page().mouse.up();
    await pull(figure, 240);
    await expectReadout(figure, { ...rest, 3: roughly(9.8) });
  },
  async sleep(figure) {
    await runSteps(figure, 900);
    await crawl(figure);
    await hold(figure, [6, 2], [6, 2.1]);
    await pull(figure, 2);
    const awake = (await movingBodies(figure)).filter(({ asleep }) => !asleep);
    await figure.page().mouse.up();
    expect(awake.map(({ x }) => x > 5)).toEqual(Array(6).fill(true));
  },
  async tunnel(figure) {
    const outcomes = new Set();
    for (const speed of [15, 30, 45, 60, 75, 90]) {
      await slide(figure, speed);
      await advance(figure, 19);
      await expectReadout(figure, { "1.ball.vx": -speed });
      outcomes.add(Math.sign(await read(figure, "0.ball.vx")));
    }
    expect(outcomes).toEqual(new Set([1, -1]));
  },
};

test("each simulation does what its caption says", async ({ page }) => {
  test.slow();
  for (const [name, carryOut] of Object.entries(CAPTIONS)) {
    await test.step(name, async () => carryOut(await figureNamed(page, name)));
  }
});
