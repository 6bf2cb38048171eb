// Pulleys, gears, springs, fluids, charges and fields, as they appear on the canvas.
import { ball, colorAt, expect, mountScene, open, test } from "./support.js";

const [RED, BLUE, WHITE] = [
  [255, 0, 0],
  [0, 0, 255],
  [255, 255, 255],
];
const STILL = { paused: true, background: "white", show: [] };

const show = (page, scene) => mountScene(page, { gravity: [0, 0], ...scene }, STILL);

/** How many pixels are not white, within `reach` of a point of the world. */
const inkNear = (page, x, y, reach = 3) =>
  page.evaluate(
    ([x, y, reach]) => {
      const { view } = window;
      view.redraw();
      const at = view.toScreen(x, y);
      const box = [at.x - reach, at.y - reach, 2 * reach, 2 * reach];
      const { data } = view.canvas.getContext("2d").getImageData(...box);
      return new Uint32Array(data.buffer).filter((pixel) => pixel !== 0xffffffff).length;
    },
    [x, y, reach],
  );

const isInked = async (page, x, y, reach) => (await inkNear(page, x, y, reach)) > 0;

test.beforeEach(({ page }) => open(page));

for (const yUp of [false, true]) {
  test.describe(`with y ${yUp ? "up" : "down"}`, () => {
    const view = { yUp };

    test("a rope goes round the far side of a wheel, and sags when slack", async ({ page }) => {
      const ends = [300, 500].map((x) => ball({ x, y: 500, radius: 10 }));
      const bodies = [...ends, ball({ y: 200, radius: 100, color: "transparent" })];
      const rope = { type: "rope", a: 0, b: 1, over: [2] };
      await show(page, { view, bodies, joints: [rope] });
      const marks = async () => [
        await isInked(page, 400, 100),
        await isInked(page, 400, 300),
        await isInked(page, 300, 350),
      ];
      expect(await marks()).toEqual([true, false, true]);
      await show(page, { view, gravity: [0, 980], bodies, joints: [{ ...rope, length: 960 }] });
      expect(await marks()).toEqual([true, false, false]);
    });

    test("an ideal pulley is a wheel inside the bend", async ({ page }) => {
      const joints = [{ type: "rope", a: 0, anchorB: [100, 100], over: [[400, 100]] }];
      await show(page, { view, bodies: [ball()], joints });
      expect([await isInked(page, 250, 100, 2), await isInked(page, 400, 200, 2)]).not.toContain(
        false,
      );
      expect([await isInked(page, 376, 112), await isInked(page, 412, 88)]).toEqual([true, false]);
    });

    test("teeth turn with their gears, and take turns at the point of mesh", async ({ page }) => {
      const bodies = [
        ball({ x: 200, radius: 90, color: "red", spin: 1 }),
        ball({ x: 470, radius: 180, color: "blue", spin: -0.5 }),
      ];
      const joints = [0, 1].map((a) => ({ type: "hinge", a }));
      await show(page, { view, bodies, joints: [...joints, { type: "gear", a: 0, b: 1 }] });
      for (let tooth = 0; tooth < 4; tooth++) {
        // Twelve teeth pass in a turn, so a tooth and a gap are 15° apart.
        await page.evaluate(
          (angle) => {
            while (window.world.bodies[0].angle < angle - 0.008) window.view.step();
          },
          (tooth * Math.PI) / 12,
        );
        const seen = [await colorAt(page, 284, 300), await colorAt(page, 296, 300)];
        expect(seen).toEqual(tooth % 2 ? [BLUE, BLUE] : [RED, RED]);
      }
    });

    test("a fluid tints what is in it, and has its surface on top", async ({ page }) => {
      const water = { shape: "rect", x: 400, y: 400, width: 600, height: 200, fixed: true };
      const bodies = [{ ...water, sensor: true, fluid: { density: 1 } }, ball({ color: "red" })];
      await show(page, { view, gravity: [0, 980], bodies });
      expect(await colorAt(page, 400, 280)).toEqual(RED);
      const [red, , blue] = await colorAt(page, 400, 320);
      expect([red > 180, blue > 30]).toEqual([true, true]);
      const redAt = async (y) => (await colorAt(page, 250, y))[0];
      expect(await redAt(300.5)).toBeLessThan((await redAt(400)) - 30);
      expect(await redAt(499.5)).toBe(await redAt(400));
    });

    test("a magnetic field is dots out of the screen, or crosses into it", async ({ page }) => {
      const ink = async (magnetic) => {
        await show(page, { view, magnetic, bodies: [ball({ x: -100 })] });
        return inkNear(page, 400, 300, 200);
      };
      const [dots, crosses] = [await ink(yUp ? 1 : -1), await ink(yUp ? -1 : 1)];
      expect(await ink(0)).toBe(0);
      expect(dots).toBeGreaterThan(0);
      expect(crosses).toBeGreaterThan(1.1 * dots);
    });
  });
}

test("a plunger stops at its length, and a bungee's cord goes slack", async ({ page }) => {
  const spring = { type: "spring", a: 0, anchorB: [100, 300], stiffness: 1 };
  const marks = async (fields) => {
    const bodies = [ball({ x: 500, radius: 10 })];
    await show(page, { gravity: [0, 980], bodies, joints: [{ ...spring, ...fields }] });
    return [await isInked(page, 200, 300, 12), await isInked(page, 420, 300, 12)];
  };
  expect(await marks({ length: 200 })).toEqual([true, true]);
  expect(await marks({ length: 200, only: "push" })).toEqual([true, false]);
  expect(await marks({ length: 300, only: "pull" })).toEqual([true, true]);
  expect(await marks({ length: 500, only: "pull" })).toEqual([true, false]);
});

test("a sprung or breakable joint looks unlike a plain one", async ({ page }) => {
  const ink = async (joint) => {
    const bodies = [ball({ radius: 3, color: "transparent" })];
    await show(page, { bodies, joints: [{ a: 0, ...joint }] });
    return inkNear(page, 400, 300, 200);
  };
  for (const [joint, extra] of [
    [{ type: "hinge" }, { stiffness: 1 }],
    [{ type: "slider" }, { stiffness: 1 }],
    [{ type: "weld" }, { breakForce: 1 }],
    [{ type: "rod", anchorB: [400, 150] }, { breakForce: 1 }],
  ]) {
    expect(await ink({ ...joint, ...extra }), joint.type).toBeGreaterThan((await ink(joint)) + 20);
  }
});

test("hoops and signs of charge show in a crowd that WebGL draws too", async ({ page }) => {
  const crowd = Array.from({ length: 2400 }, (_, index) =>
    ball({ x: 5 + 8 * (index % 100), y: 400 + 8 * Math.floor(index / 100), radius: 3 }),
  );
  const bodies = [
    ball({ x: 100, color: "red", inertia: "hoop" }),
    ball({ x: 300, color: "blue", charge: 1 }),
    ball({ x: 500, color: "blue", charge: -1 }),
  ];
  // While the page's clock stands still, WebGL is never given up as slow.
  await page.evaluate(() => Object.assign(performance, { now: () => 0 }));
  for (const others of [[], crowd]) {
    await show(page, { bodies: [...bodies, ...others] });
    expect(await page.evaluate(() => window.view.stats.renderer)).toBe(others[0] ? "webgl" : "2d");
    const points = [
      [100, 300, WHITE],
      [100, 335, RED],
      [300, 306, WHITE],
      [506, 300, WHITE],
      [500, 306, BLUE],
    ];
    for (const [x, y, color] of points) expect(await colorAt(page, x, y)).toEqual(color);
  }
});

test("a rope follows its wheel between steps", async ({ page }) => {
  await open(page, undefined, { byHand: true });
  const moving = { fixed: true, vy: -2400, color: "transparent" };
  const bodies = [300, 500].map((x) => ball({ x, y: 580, radius: 10, vy: -2400 }));
  bodies.push(ball({ y: 400, radius: 100, ...moving }));
  const joints = [{ type: "rope", a: 0, b: 1, over: [2] }];
  await mountScene(page, { gravity: [0, 0], bodies, joints }, { ...STILL, paused: false });
  const [drawn, stepped] = await page.evaluate(async () => {
    await window.frames(3);
    for (const milliseconds of [0, 0, 25]) window.feed(milliseconds);
    const wheel = window.world.bodies[2];
    return [window.view.pose(wheel).y, wheel.y];
  });
  expect(drawn - stepped).toBeGreaterThan(10);
  expect(await isInked(page, 400, drawn - 100)).toBe(true);
  expect(await isInked(page, 400, stepped - 100)).toBe(false);
});
