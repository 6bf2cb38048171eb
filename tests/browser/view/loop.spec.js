import { BOUNCE, ball, CANVAS, expect, mountScene, open, test } from "./support.js";

test.beforeEach(({ page }) => open(page, CANVAS, { byHand: true }));

test("the result is the same on any display", async ({ page }) => {
  const runs = await page.evaluate((scene) => {
    const { World, mount } = window.Korokoro;
    document.querySelector("canvas").style.cssText = "width: 40px; height: 30px";
    return [30, 60, 120, 144, 240].map((hertz) => {
      const world = new World(scene);
      const run = { steps: 0 };
      world.on("step", () => {
        if (++run.steps === 590) run.hash = world.hash();
      });
      const view = mount("canvas", world);
      for (let frame = 0; frame <= 10 * hertz; frame++) window.feed(1000 / hertz);
      view.destroy();
      return run;
    });
  }, BOUNCE);
  for (const { steps, hash } of runs) {
    expect(Math.abs(steps - 600)).toBeLessThanOrEqual(1);
    expect(hash).toBe(runs[0].hash);
  }
});

test("an empty frame changes nothing, and a late one takes at most six steps", async ({ page }) => {
  await mountScene(page, BOUNCE);
  const frames = await page.evaluate(() =>
    [0, 0, ...Array(30).fill(1000 / 60), 120_000, ...Array(60).fill(1000 / 60)].map((gap) => {
      const before = window.world.time;
      window.feed(gap);
      return {
        steps: Math.round((window.world.time - before) * 60),
        y: window.world.get("ball").y,
      };
    }),
  );
  expect(frames[1]).toEqual({ steps: 0, y: 180 });
  expect(frames[32].steps).toBeGreaterThan(0);
  expect(frames[32].steps).toBeLessThanOrEqual(6);
  for (const { y } of frames) expect(y >= 179.5 && y <= 580.5).toBe(true);
});

test("a hidden tab takes no steps, and goes on where it stopped", async ({ page }) => {
  await mountScene(page, BOUNCE);
  const times = await page.evaluate(() =>
    [false, true, false].map((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      for (let frame = 0; frame <= 10; frame++) window.feed(1000 / 60);
      return Math.round(window.world.time * 60);
    }),
  );
  expect(times).toEqual([10, 10, 20]);
});

test("a world too slow for the display takes one step a frame", async ({ page }) => {
  await mountScene(page, BOUNCE);
  const steps = await page.evaluate(() => {
    let clock = 0;
    performance.now = () => clock;
    window.world.on("step", () => {
      clock += 50;
    });
    return [0, 100, 100, 100].map((gap) => {
      window.feed(gap);
      return window.view.stats.steps;
    });
  });
  expect(steps).toEqual([0, 1, 1, 1]);
});

test("speed scales time, and pause in a handler stops before the next step", async ({ page }) => {
  await mountScene(page, BOUNCE, { speed: 0.25 });
  const steps = await page.evaluate(() => {
    const { world, view, feed } = window;
    for (let frame = 0; frame <= 40; frame++) feed(1000 / 60);
    const slow = world.time;
    view.speed = 4;
    world.on("step", () => view.pause());
    feed(100);
    feed(100);
    return [slow, world.time].map((time) => Math.round(time * 60));
  });
  expect(steps).toEqual([10, 11]);
});

test("bodies are drawn between steps, but not across a jump or a restore", async ({ page }) => {
  await mountScene(page, { gravity: [0, 0], bodies: [ball({ x: 0 }), ball({ x: 100, vx: 60 })] });
  const drawn = await page.evaluate(() => {
    const { world, view, feed } = window;
    const [first, body] = world.bodies;
    const start = world.snapshot();
    const changes = [
      () => feed(25),
      () => world.remove(first),
      () => Object.assign(body, { x: 500 }),
      () => world.restore(start),
    ];
    feed(0);
    return changes.map((change) => {
      change();
      return view.pose(body).x;
    });
  });
  expect(drawn).toEqual([100.5, 100.5, 500, 100].map((x) => expect.closeTo(x, 3)));
});

test("reset goes back to before the first step, with the same handles", async ({ page }) => {
  await mountScene(page, BOUNCE);
  const result = await page.evaluate(
    (spec) => {
      const { world, view, feed } = window;
      const [body, early] = [world.get("ball"), world.add(spec)];
      const hash = world.hash();
      let resets = 0;
      view.on("reset", () => resets++);
      for (let frame = 0; frame < 20; frame++) feed(20);
      world.remove(body);
      const late = world.add(spec);
      view.reset();
      return [world.hash() === hash, world.time, resets, body.y, early.removed, late.removed];
    },
    ball({ x: 100 }),
  );
  expect(result).toEqual([true, 0, 1, 180, false, true]);
});

test("an empty world costs no frames until something changes", async ({ page }) => {
  await mountScene(page, {});
  const frames = await page.evaluate((spec) => {
    const { world, view, feed } = window;
    const handle = view.handle({ x: 1, y: 2 });
    view.draw((pen) => pen.arrow([0, 0], handle));
    return [() => {}, () => {}, () => handle.x++, () => world.add(spec)].map((change) => {
      let count = 0;
      const stop = view.on("frame", () => count++);
      change();
      for (let frame = 0; frame < 5; frame++) feed(16);
      stop();
      return count;
    });
  }, ball());
  expect(frames).toEqual([1, 0, 1, 5]);
});

test("an empty world runs for a listener that would fill it", async ({ page }) => {
  await mountScene(page, {});
  const count = await page.evaluate((spec) => {
    const stop = window.world.on("step", () => stop(window.world.add(spec)));
    for (let frame = 0; frame < 5; frame++) window.feed(20);
    return window.world.bodies.length;
  }, ball());
  expect(count).toBe(1);
});

test("a paused view draws each change, and rests even if a layer writes", async ({ page }) => {
  await mountScene(page, BOUNCE, { paused: true });
  const frames = await page.evaluate(() => {
    let count = 0;
    window.view.on("frame", () => count++);
    window.view.draw(() => Object.assign(window.world.get("ball"), { x: 50 }));
    for (let frame = 0; frame < 10; frame++) window.feed(16);
    return count;
  });
  expect(frames).toBe(2);
});

test("mounting again and again leaves one loop", async ({ page }) => {
  await mountScene(page, BOUNCE);
  const requested = await page.evaluate(() => {
    for (let round = 0; round < 5; round++) window.Korokoro.mount("canvas", window.world);
    window.feed(16);
    window.requested = 0;
    window.feed(16);
    return window.requested;
  });
  expect(requested).toBe(1);
});

test("with rest, a sleeping world costs no frames until gravity turns", async ({ page }) => {
  await mountScene(page, { walls: true, bodies: [ball({ y: 560 })] }, { rest: true, show: [] });
  const [idle, x] = await page.evaluate(() => {
    const run = (frames) => Array.from({ length: frames }, () => window.feed(100));
    run(60);
    window.requested = 0;
    run(3);
    const idle = window.requested === 0;
    window.world.gravity = [980, 0];
    run(10);
    return [idle, window.world.bodies[0].x];
  });
  expect(idle).toBe(true);
  expect(x).toBeGreaterThan(400);
});

test("two views of one world step it once", async ({ page }) => {
  await mountScene(page, BOUNCE);
  const steps = await page.evaluate(() => {
    const canvas = document.body.appendChild(document.createElement("canvas"));
    window.Korokoro.mount(canvas, window.world);
    for (let frame = 0; frame <= 10; frame++) window.feed(1000 / 60);
    return Math.round(window.world.time * 60);
  });
  expect(steps).toBe(10);
});

test("a paused view that another view's handler steps is drawn in the same frame", async ({
  page,
}) => {
  await mountScene(page, BOUNCE);
  const drawn = await page.evaluate((scene) => {
    const { World, mount } = window.Korokoro;
    const canvas = document.body.appendChild(document.createElement("canvas"));
    const follower = mount(canvas, new World(scene), { paused: true });
    const drawn = [];
    window.world.on("step", () => follower.world.step());
    follower.on("frame", ({ time }) => drawn.push(Math.round(time * 60)));
    for (let frame = 0; frame <= 4; frame++) window.feed(1000 / 60);
    return drawn;
  }, BOUNCE);
  expect(drawn).toEqual([1, 2, 3, 4]);
});

test("handlers may throw, destroy the view or free the world", async ({ page, errors }) => {
  const times = await page.evaluate((scene) => {
    const { World, mount } = window.Korokoro;
    const fail = () => {
      throw new Error("mine");
    };
    const mischief = [
      (view) => view.draw(fail),
      (view) => view.draw(() => view.destroy()),
      (view) => view.draw(() => view.world.free(), { under: true }),
      (view) => view.on("frame", () => view.world.free()),
      (view) => view.world.on("step", () => view.destroy()),
      (view) => view.world.on("step", () => view.world.free()),
      (view) => view.world.on("step", () => view.reset()),
      () => {},
    ];
    return mischief.map((start) => {
      let steps = 0;
      const view = mount("canvas", new World(scene));
      view.world.on("step", () => steps++);
      start(view);
      for (let frame = 0; frame <= 3; frame++) window.feed(1000 / 60);
      view.destroy();
      view.destroy();
      return steps;
    });
  }, BOUNCE);
  expect(times).toEqual([3, 0, 0, 0, 1, 1, 3, 3]);
  await expect.poll(() => errors).toEqual(["mine"]);
  errors.length = 0;
});

test("the camera follows a body inside its bounds", async ({ page }) => {
  await mountScene(page, { gravity: [0, 0], bodies: [ball({ vx: 6000 })] }, { paused: true });
  const cameras = await page.evaluate(() => {
    const { world, view } = window;
    view.follow(world.bodies[0], { bounds: { x: 0, y: 0, width: 950, height: 600 } });
    return [0, 1].map(() => {
      view.step();
      return view.camera.x;
    });
  });
  expect(cameras).toEqual([expect.closeTo(100, 2), 150]);
});
