// Tracks, rounded shapes, compounds, one-way surfaces, belts and invisible bodies, as they are drawn.
import { ball, CANVAS, colorAt, expect, mountScene, open, test } from "./support.js";

const [RED, BLUE, WHITE] = [
  [255, 0, 0],
  [0, 0, 255],
  [255, 255, 255],
];
const STILL = { paused: true, background: "white", show: [] };

const rect = (x, y, width, height, more) => ({ shape: "rect", x, y, width, height, ...more });
const disc = (x, y, radius, more) => ({ shape: "circle", x, y, radius, ...more });
const compound = (parts, more) => ({ shape: "compound", x: 400, y: 300, parts, ...more });
const DUMBBELL = [rect(0, 0, 200, 40), disc(-100, 0, 50), disc(100, 0, 50)];

const colorsAt = async (page, ...points) => {
  const colors = [];
  for (const point of points) colors.push(await colorAt(page, ...point));
  return colors;
};

/** The green of each pixel, going right from a point of the world. */
const row = (page, x, y, length) =>
  page.evaluate(
    ([x, y, length]) => {
      const { view } = window;
      view.redraw();
      const at = view.toScreen(x, y);
      const { data } = view.canvas.getContext("2d").getImageData(at.x, at.y, length, 1);
      return [...data].filter((_, index) => index % 4 === 1);
    },
    [x, y, length],
  );

const levels = async (...line) => new Set(await row(...line)).size;

const steps = (page, count) =>
  page.evaluate((count) => {
    for (let step = 0; step < count; step++) window.view.step();
  }, count);

test.beforeEach(({ page }) => open(page, CANVAS, { byHand: true }));

for (const yUp of [false, true]) {
  test.describe(`with y ${yUp ? "up" : "down"}`, () => {
    const show = (page, bodies, options) =>
      mountScene(page, { gravity: [0, 0], view: { yUp }, bodies }, { ...STILL, ...options });

    test("an arc goes between its angles, and is round at any zoom", async ({ page }) => {
      await show(page, [{ ...ball({ radius: 200, color: "red" }), shape: "arc", to: 1, angle: 1 }]);
      const on = (angle) => [400 + 200 * Math.cos(angle), 300 + 200 * Math.sin(angle)];
      const greens = async (...angles) =>
        (await colorsAt(page, ...angles.map(on))).map(([, green]) => green < 128);
      expect(await greens(0.9, 1.1, 1.9, 2.1)).toEqual([false, true, true, false]);
      for (const angle of [1.11, 1.37, 1.62]) {
        await page.evaluate(([x, y]) => {
          window.view.camera = { x: x - 0.4, y: y - 0.3, width: 0.8, height: 0.6 };
        }, on(angle));
        expect(await greens(angle)).toEqual([true]);
      }
    });

    test("corners are rounded off", async ({ page }) => {
      const triangle = { ...disc(600, 300, 100), shape: "polygon", sides: 3, round: 30 };
      await show(page, [rect(200, 300, 200, 80, { round: 40, color: "red" }), triangle]);
      const seen = await colorsAt(page, [295, 300], [200, 335], [292, 332], [108, 268], [674, 300]);
      expect(seen).toEqual([RED, RED, WHITE, WHITE, WHITE]);
      expect(await colorAt(page, 666, 300)).not.toEqual(WHITE);
    });

    test("a compound has no inner lines, and its parts may have their own looks", async ({
      page,
    }) => {
      for (const look of [{ color: "red" }, { color: "#f008" }, { sensor: true }]) {
        await show(page, [compound(DUMBBELL, look)]);
        expect(await levels(page, 260, 305, 280)).toBe(1);
        expect(await colorAt(page, 400, 305)).not.toEqual(WHITE);
      }
      const head = rect(100, 0, 100, 20, { angle: Math.PI / 2, color: "blue" });
      const parts = [rect(0, 0, 200, 20), head, disc(-100, 0, 50, { sensor: true })];
      await show(page, [compound(parts, { color: "red", angle: Math.PI / 2 })]);
      const [handle, top, sensor] = await colorsAt(page, [400, 210], [440, 400], [430, 200]);
      expect([handle, top]).toEqual([RED, BLUE]);
      expect(sensor[1]).toBeGreaterThan(200);
      expect(sensor[1]).toBeLessThan(230);
    });

    test("a compound's ghost has no inner lines", async ({ page }) => {
      await show(page, [compound(DUMBBELL, { y: 100, vy: 600 })], { show: ["strobe"] });
      await steps(page, 30);
      expect(await levels(page, 260, 228, 280)).toBe(1);
      expect(await colorAt(page, 400, 228)).not.toEqual(WHITE);
    });

    test("a one-way body is bold on its solid side, and pale behind that", async ({ page }) => {
      const look = { fixed: true, color: "red", oneWay: [0, 1] };
      const line = { shape: "line", x1: 500, y1: 300, x2: 700, y2: 300, ...look };
      await show(page, [rect(200, 300, 200, 40, { ...look, angle: Math.PI }), line]);
      const seen = await colorsAt(page, [200, 281.5], [200, 318.5], [600, 295], [600, 305]);
      const pale = [255, expect.closeTo(184, -1), expect.closeTo(184, -1)];
      expect(seen).toEqual([RED, pale, pale, WHITE]);
    });

    test("a belt's marks go the way that it carries things, and go back with time", async ({
      page,
    }) => {
      await show(page, [rect(400, 300, 600, 60, { fixed: true, color: "red", surfaceSpeed: 60 })]);
      const marks = async (y) => {
        const greens = await row(page, 300, y, 100);
        return greens.flatMap((green, x) => (green > 90 && greens[x - 1] <= 90 ? [x] : []));
      };
      const [low, high] = [await marks(275.5), await marks(324.5)];
      expect(low.length).toBeGreaterThan(3);
      await steps(page, 5);
      expect(await marks(275.5)).toContain(low[1] + 5);
      expect(await marks(324.5)).toContain(high[1] - 5);
      await page.evaluate(() => window.view.reset());
      expect(await marks(275.5)).toEqual(low);
    });
  });
}

test("a long path costs only what is in sight", async ({ page }) => {
  const calls = await page.evaluate((options) => {
    const points = Array.from({ length: 100_000 }, (_, at) => [10 * at - 5e5, 20 * (at % 2)]);
    window.world = new window.Korokoro.World();
    window.world.add({ shape: "path", x: 0, y: 290, points, color: "red" });
    window.view = window.Korokoro.mount("canvas", window.world, options);
    const { lineTo } = CanvasRenderingContext2D.prototype;
    let count = 0;
    CanvasRenderingContext2D.prototype.lineTo = function (x, y) {
      count++;
      lineTo.call(this, x, y);
    };
    window.view.redraw();
    return count;
  }, STILL);
  expect(calls).toBeGreaterThanOrEqual(80);
  expect(calls).toBeLessThan(130);
  expect((await colorAt(page, 795, 300))[1]).toBeLessThan(128);
});

test("WebGL draws a crowd of capsules as Canvas 2D does", async ({ page }) => {
  // While the page's clock stands still, WebGL is never given up as slow.
  await page.evaluate(() => Object.assign(performance, { now: () => 0 }));
  const crowd = Array.from({ length: 2000 }, (_, at) =>
    rect(10 + (at % 50) * 15, 400 + Math.floor(at / 50) * 5, 12, 4, { round: 2 }),
  );
  const capsule = rect(200, 100, 200, 80, { round: 40, color: "red" });
  const bodies = [...crowd, capsule, compound(DUMBBELL, { color: "blue" })];
  await mountScene(page, { bodies }, STILL);
  const seen = await colorsAt(page, [295, 100], [200, 135], [292, 132], [400, 300]);
  expect(seen).toEqual([RED, RED, WHITE, BLUE]);
  expect(await page.evaluate(() => window.view.stats.renderer)).toBe("webgl");
});

test("an invisible body leaves no mark, and is not picked", async ({ page }) => {
  const bodies = [ball({ label: "ghost", charge: 1, vx: 100, y: 100, visible: false })];
  await mountScene(page, { bodies }, { ...STILL, show: "trails strobe velocity forces" });
  await steps(page, 30);
  const look = async () => {
    const { x, y } = await page.evaluate(() => {
      window.view.on("move", ({ body }) => Object.assign(window, { picked: !!body }));
      return window.view.toScreen(window.world.bodies[0].x, window.world.bodies[0].y);
    });
    await page.mouse.move(x, y, { steps: 2 });
    return page.evaluate(() => {
      window.view.redraw();
      const { data } = window.view.canvas.getContext("2d").getImageData(0, 0, 800, 600);
      return { inked: data.some((level) => level < 255), picked: window.picked };
    });
  };
  expect(await look()).toEqual({ inked: false, picked: false });
  await page.evaluate(() => Object.assign(window.world.bodies[0], { visible: true }));
  expect(await look()).toEqual({ inked: true, picked: true });
});

test("a body that moveTo sends is drawn in step with what it carries", async ({ page }) => {
  const bodies = [rect(400, 500, 200, 20, { fixed: true }), rect(400, 470, 40, 40)];
  await mountScene(page, { bodies });
  const { gap, behind } = await page.evaluate(() => {
    const { world, view } = window;
    const [lift, crate] = world.bodies;
    world.on("beforeStep", ({ time }) => lift.moveTo(400, 500 - 300 * time ** 2));
    const most = { gap: 0, behind: 0 };
    for (let frame = 0; frame < 70; frame++) {
      window.feed(7);
      const behind = view.pose(lift).y - lift.y;
      most.gap = Math.max(most.gap, Math.abs(view.pose(crate).y - crate.y - behind));
      most.behind = Math.max(most.behind, behind);
    }
    return most;
  });
  expect(behind).toBeGreaterThan(2);
  expect(gap).toBeLessThan(0.2);
});

test("in a pause, a body is dragged up through a one-way ledge but not down", async ({ page }) => {
  const ledge = rect(400, 300, 400, 20, { fixed: true, oneWay: [0, -1] });
  await mountScene(page, { bodies: [ball({ y: 450 }), ledge] }, STILL);
  const height = () => page.evaluate(() => window.world.bodies[0].y);
  await page.mouse.move(400, 450);
  await page.mouse.down();
  await page.mouse.move(400, 150);
  expect(await height()).toBeCloseTo(150);
  await page.mouse.move(400, 450);
  expect(await height()).toBeCloseTo(250);
});
