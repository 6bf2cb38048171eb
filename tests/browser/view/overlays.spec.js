// The free-body diagram, the centre of mass and the strobe, as they appear on the canvas.
import { ball, CANVAS, colorAt, expect, inline, mountScene, open, ready, test } from "./support.js";

const WHITE = [255, 255, 255];
const PAUSED = { paused: true, background: "white" };
const FORCES = { ...PAUSED, show: "forces" };
/** Pure colours, by which the arrows are told from everything else. */
const PALETTE = "--korokoro-red: #f00; --korokoro-blue: #00f; --korokoro-ink: #0f0";
const [WEIGHT, NORMAL, APPLIED] = [0xff0000ff, 0xffff0000, 0xff00ff00];

const floor = { shape: "rect", x: 400, y: 500, width: 800, height: 200, fixed: true };
const block = (fields) => ({
  ...{ shape: "rect", x: 400, y: 370, width: 80, height: 60, mass: 1, color: "gray" },
  ...fields,
});

const steps = (page, count) =>
  page.evaluate((count) => {
    for (let step = 0; step < count; step++) {
      window.view.step();
      window.view.redraw();
    }
  }, count);

/** Draws, and gives the words that were written, each with its box. */
const labels = (page) =>
  page.evaluate(() => {
    const context = window.view.canvas.getContext("2d");
    const written = [];
    context.fillText = (text, x, y) => {
      written.push({ text, x, y, width: context.measureText(text).width });
    };
    window.view.redraw();
    delete context.fillText;
    return written;
  });

const words = async (page) => (await labels(page)).map(({ text }) => text).sort();

/** The box round the pixels of one colour between two values of x, with the labels left out. */
const extent = (page, color, from = 0, to = 800) =>
  page.evaluate(
    ([color, from, to]) => {
      const context = window.view.canvas.getContext("2d");
      context.fillText = context.strokeText = () => {};
      window.view.redraw();
      delete context.fillText;
      delete context.strokeText;
      const pixels = new Uint32Array(context.getImageData(0, 0, 800, 600).data.buffer);
      const found = [...pixels.keys()].filter(
        (at) => pixels[at] === color && at % 800 >= from && at % 800 < to,
      );
      const [xs, ys] = [found.map((at) => at % 800), found.map((at) => Math.floor(at / 800))];
      const [left, right] = [Math.min(...xs), Math.max(...xs)];
      const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
      return { x: (left + right) / 2, top, bottom, height: bottom - top, width: right - left };
    },
    [color, from, to],
  );

const expectNear = (value, expected, limit) =>
  expect(Math.abs(value - expected), `${value} against ${expected}`).toBeLessThanOrEqual(limit);

test.beforeEach(({ page }) => open(page, `<div style="${PALETTE}">${CANVAS}</div>`));

test("a paused figure shows its forces, side by side and from where they act", async ({ page }) => {
  await mountScene(page, { bodies: [floor, block()] }, FORCES);
  expect(await words(page)).toEqual(["normal", "weight"]);
  const [weight, normal] = [await extent(page, WEIGHT), await extent(page, NORMAL)];
  expectNear(weight.top, 370, 4);
  expectNear(normal.bottom, 400, 4);
  expectNear(weight.height, normal.height, 2);
  expectNear(Math.abs(weight.x - normal.x), 8, 2);
  expect(await page.evaluate(() => window.world.time)).toBe(0);
});

test("an edit in a pause shows at once, to the same scale", async ({ page }) => {
  await mountScene(page, { bodies: [floor, block()] }, FORCES);
  await steps(page, 60);
  const before = await extent(page, WEIGHT);
  await page.evaluate(() => Object.assign(window.world.bodies[1], { y: 100, mass: 2 }));
  expect(await words(page)).toEqual(["weight"]);
  expectNear((await extent(page, WEIGHT)).height, 2 * before.height, 4);
});

test("the diagram is the same in metres with y up", async ({ page }) => {
  const bodies = [{ ...block(), x: 4, y: 3, width: 0.8, height: 0.6, force: [0, 4.9] }];
  const view = { width: 8, height: 6, yUp: true };
  await mountScene(page, { gravity: [0, -9.8], view, bodies }, FORCES);
  const [weight, applied] = [await extent(page, WEIGHT), await extent(page, APPLIED)];
  expectNear(weight.bottom, 400, 4);
  expectNear(applied.top, 250, 4);
});

test("a blow does not rescale the other arrows, and a lasting load does", async ({ page }) => {
  const bodies = [floor, block({ x: 200, y: 200, restitution: 0.5 }), block({ x: 600 })];
  await mountScene(page, { bodies }, FORCES);
  const resting = async () => (await extent(page, WEIGHT, 500)).height;
  const before = await resting();
  await page.evaluate(() => {
    while (window.world.bodies[1].vy >= 0) window.view.step();
  });
  expect(await words(page)).toContain("impact");
  expect(await resting()).toBe(before);
  await steps(page, 120);
  expect(await resting()).toBe(before);

  await mountScene(page, { bodies: [floor, block({ x: 600, force: [0, 30 * 980] })] }, FORCES);
  const first = await resting();
  await steps(page, 30);
  expect(await resting()).toBeLessThan(first / 2);
});

test("the forces on a body on the bottom edge stay in sight", async ({ page }) => {
  await mountScene(page, { walls: true, bodies: [block({ y: 570, force: [300, 0] })] }, FORCES);
  expect(await words(page)).toEqual(["applied", "friction", "normal", "weight"]);
  const [weight, normal] = [await extent(page, WEIGHT), await extent(page, NORMAL)];
  expectNear(weight.height, normal.height, 5);
});

test("labels keep clear of each other, and a tiny force has none", async ({ page }) => {
  const bodies = [floor, block({ force: [300, 0] }), block({ y: 310, force: [1, 0] })];
  await mountScene(page, { bodies }, FORCES);
  await steps(page, 5);
  const written = await labels(page);
  expect(written.map(({ text }) => text).sort()).toEqual(
    ["applied", "friction", "normal", "normal", "normal", "weight", "weight"].sort(),
  );
  for (const [index, a] of written.entries()) {
    for (const b of written.slice(index + 1)) {
      expect(Math.abs(a.y - b.y) >= 14 || Math.abs(a.x - b.x) >= (a.width + b.width) / 2).toBe(
        true,
      );
    }
  }
});

test("a couple is a curved arrow over the body's middle", async ({ page }) => {
  const bodies = [ball({ color: "gray", radius: 80, torque: 1 })];
  await mountScene(page, { gravity: [0, 0], bodies }, FORCES);
  const arc = await extent(page, APPLIED);
  expectNear(arc.x, 400, 4);
  expectNear(arc.top, 252, 3);
  expectNear(arc.width, 83, 8);
});

test("a crowd under gravitation has one diagram, with its pulls summed", async ({ page }) => {
  const bodies = Array.from({ length: 600 }, (_, index) =>
    ball({ x: 110 + 20 * (index % 30), y: 110 + 20 * Math.floor(index / 30), radius: 4 }),
  );
  await mountScene(page, { gravity: [0, 0], gravitation: 100, bodies }, FORCES);
  expect(await words(page)).toEqual(["gravitation"]);
});

test("a stack of many names each kind of force once", async ({ page }) => {
  await mountScene(page, await page.evaluate(() => window.Korokoro.presets.pyramid), FORCES);
  await steps(page, 10);
  const written = await words(page);
  expect(written).toEqual(expect.arrayContaining(["normal", "weight"]));
  expect(new Set(written).size).toBe(written.length);
});

test("the element takes the overlays, and labels them in the page's language", async ({ page }) => {
  const attributes = 'lang="ja" paused show="forces centerofmass strobe"';
  await open(page, inline({ bodies: [floor, block()] }, attributes));
  await ready(page);
  expect(await page.evaluate(() => window.view.show)).toEqual(["forces", "centerOfMass", "strobe"]);
  expect(await words(page)).toEqual(["垂直抗力", "重力"]);
});

test("the centre of mass is marked, and leaves out fixed bodies", async ({ page }) => {
  const bodies = [floor, block({ x: 100, y: 200 }), block({ x: 500, y: 200, mass: 3 })];
  await mountScene(page, { view: { show: ["centerOfMass"] }, bodies }, PAUSED);
  const mark = await extent(page, APPLIED);
  expectNear(mark.x, 400, 1);
  expectNear((mark.top + mark.bottom) / 2, 200, 1);
});

for (const timeStep of [1 / 60, 1 / 250]) {
  test(`ghosts stand at equal times and go back with time, at ${1 / timeStep} Hz`, async ({
    page,
  }) => {
    const bodies = [ball({ x: 100, radius: 10, vx: 500 })];
    await mountScene(page, { gravity: [0, 0], timeStep, bodies }, { ...PAUSED, show: "strobe" });
    const ghosts = async () => {
      const found = [];
      for (let x = 100; x <= 500; x += 50) {
        if (`${await colorAt(page, x + 4, 304)}` !== `${WHITE}`) found.push(x);
      }
      return found;
    };
    await page.evaluate(() => {
      const { world, view } = window;
      window.memories = [view.remember()];
      while (world.time < 0.95) {
        world.step();
        if (world.time > 0.55) continue;
        window.memories.push(view.remember());
        window.saved = world.snapshot();
      }
    });
    expect(await ghosts()).toEqual([100, 200, 300, 400, 500]);
    await page.evaluate(() => window.world.restore(window.saved));
    expect(await ghosts()).toEqual([100, 200, 300]);
    await page.evaluate(() => window.view.reset());
    expect(await ghosts()).toEqual([100]);
    await page.evaluate(() => {
      window.world.restore(window.saved);
      window.view.recall(window.memories);
    });
    expect(await ghosts()).toEqual([100, 200, 300]);
  });
}
