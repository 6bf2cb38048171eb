import { BOUNCE, ball, expect, gravityOf, inline, open, ready, test } from "./support.js";

const failure = (page) =>
  page.evaluate(() =>
    document.querySelector("korokoro-world").ready.then(
      () => "ready",
      (error) => error.message,
    ),
  );
const timeOf = (page) => page.evaluate(() => window.world.time);

test("a preset runs, and the controls pause, step and reset it", async ({ page }) => {
  await open(page, '<korokoro-world preset="tiny2d-demo" controls></korokoro-world>');
  await ready(page);
  await expect.poll(() => timeOf(page)).toBeGreaterThan(0);
  await page.getByRole("button", { name: "Pause" }).click();
  await page.getByRole("button", { name: "Reset" }).click();
  expect(await timeOf(page)).toBe(0);
  await page.getByRole("button", { name: "Step" }).click();
  expect(await timeOf(page)).toBeCloseTo(1 / 60, 6);
  await page.evaluate(() => Object.assign(document.documentElement, { lang: "ja" }).lang);
  await page.getByRole("button", { name: "再生" }).click();
  await expect.poll(() => timeOf(page)).toBeGreaterThan(0.1);
});

test("attributes override the scene, act when changed, and give way when removed", async ({
  page,
}) => {
  await open(
    page,
    inline(
      { ...BOUNCE, view: { click: "aim", show: ["grid"] } },
      'click="none" drag="false" paused aria-label="Mine"',
    ),
  );
  await ready(page);
  const options = () =>
    page.evaluate(() => ["click", "drag", "show", "paused"].map((name) => window.view[name]));
  expect(await options()).toEqual(["none", false, ["grid"], true]);
  await page.getByRole("img", { name: "Mine" }).click({ position: { x: 9, y: 9 } });
  expect(await gravityOf(page)).toEqual([0, 980]);
  await page.evaluate(() => {
    for (const name of ["click", "drag", "paused"]) window.figure.removeAttribute(name);
    window.figure.setAttribute("show", "velocity energy");
  });
  expect(await options()).toEqual(["aim", true, ["velocity", "energy"], false]);
});

test("a scene file is read as people save it", async ({ page }) => {
  const text =
    '\ufeff{ // 斜面\r\n "Title": "斜面", "bodies": [{"Shape": "CIRCLE", "x": 1, "y": 2, "radius": 3,},], }';
  await page.route("**/saved.json", (route) =>
    route.fulfill({ body: Buffer.from(text, "utf16le") }),
  );
  await open(page, '<korokoro-world src="saved.json"></korokoro-world>');
  await ready(page);
  expect(
    await page.evaluate(() => [window.world.bodies[0].radius, window.figure.scene.title]),
  ).toEqual([3, "斜面"]);
});

const FAULTS = [
  ["a bad scene", inline({ bodies: [ball({ radius: -5 })] }), "bodies[0].radius is -5"],
  ["markup in a scene", inline({ "<img src=x>": 1 }), "<img src=x>"],
  [
    "a missing file",
    '<korokoro-world src="missing.json"></korokoro-world>',
    "missing.json (HTTP 404)",
  ],
  ["a page in place of a scene", '<korokoro-world src="blank.html"></korokoro-world>', "HTML"],
  ["an unknown preset", '<korokoro-world preset="toString"></korokoro-world>', "unknown preset"],
  ["a bad attribute", inline({}, 'show="speed"'), 'show is "speed"'],
];

for (const [fault, html, words] of FAULTS) {
  test(`${fault} shows in the figure, rejects ready, and can be mended`, async ({ page }) => {
    await open(page, html);
    expect(await failure(page)).toContain(words);
    await expect(page.getByRole("alert")).toContainText(words);
    await page.locator("korokoro-world").evaluate((figure) => {
      figure.removeAttribute("show");
      figure.scene = { walls: true };
    });
    expect(await failure(page)).toBe("ready");
    await expect(page.getByRole("alert")).toBeHidden();
  });
}

/** Serves a page that loads the module, under a policy. */
async function openPage(page, body, policy) {
  const headers = {
    "content-type": "text/html",
    ...(policy && { "content-security-policy": policy }),
  };
  await page.route("**/page.html", (route) =>
    route.fulfill({
      headers,
      body: `<!doctype html><script type="module" src="pkg/korokoro.js"></script>${body}`,
    }),
  );
  await page.goto("page.html");
}

test("a policy that blocks wasm is named, and one that allows it needs no more", async ({
  page,
}) => {
  await openPage(page, inline(BOUNCE), "default-src 'self'");
  await expect(page.getByRole("alert")).toContainText("wasm-unsafe-eval");
  await openPage(page, inline(BOUNCE, "controls"), "default-src 'self' 'wasm-unsafe-eval'");
  await ready(page);
  expect(await page.getByRole("button", { name: "Pause" }).boundingBox()).toMatchObject({
    width: 36,
  });
});

test("a browser without SIMD is told so", async ({ page }) => {
  await page.addInitScript(() => Object.assign(WebAssembly, { validate: () => false }));
  await openPage(page, inline(BOUNCE));
  await expect(page.getByRole("alert")).toContainText("SIMD");
});

test("its height is settled before the engine arrives, and it fits its column", async ({
  page,
}) => {
  let arrive;
  const gate = new Promise((resolve) => {
    arrive = resolve;
  });
  await page.route("**/*.wasm", (route) => gate.then(() => route.continue()));
  const figures = `${inline({ view: { width: 8, height: 2 } }, "controls")}<korokoro-world preset="dart-demo"></korokoro-world>`;
  await openPage(page, `<div style="width: 320px">${figures}</div>`);
  const sizes = () =>
    page
      .locator("korokoro-world")
      .evaluateAll((all) => all.map((it) => [it.offsetWidth, it.offsetHeight]));
  const expected = [
    [320, 80],
    [320, 240],
  ];
  expect(await sizes()).toEqual(expected);
  arrive();
  await ready(page);
  expect(await sizes()).toEqual(expected);
});

test("under reduced motion it waits, with a button to play", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, inline(BOUNCE));
  await ready(page);
  await page.evaluate(() => window.frames(5));
  expect(await timeOf(page)).toBe(0);
  await page.getByRole("button", { name: "Play" }).click();
  await expect.poll(() => timeOf(page)).toBeGreaterThan(0);
});

test("the last scene asked for wins, and moving the element keeps its world", async ({ page }) => {
  await open(page, "<main></main><aside></aside>");
  const result = await page.evaluate(async () => {
    const figure = document.createElement("korokoro-world");
    let loads = 0;
    figure.addEventListener("load", () => loads++);
    const first = figure.ready;
    figure.setAttribute("src", "missing.json");
    document.querySelector("main").append(figure);
    figure.scene = { title: "first" };
    document.querySelector("aside").append(figure);
    figure.scene = { title: "last" };
    const { world } = await first;
    document.querySelector("main").append(figure);
    await window.frames(2);
    const moved = [world.title, figure.world === world, loads];
    figure.remove();
    await window.frames(1);
    const removed = figure.world;
    document.body.append(figure);
    return [...moved, removed, (await figure.ready).world.title];
  });
  expect(result).toEqual(["last", true, 1, null, "last"]);
});

test("of 40 figures only the visible ones step, and a broken one harms none", async ({ page }) => {
  const figure = (scene) => inline(scene, 'style="width: 200px; height: 300px"');
  await open(page, figure({ bodies: 5 }) + figure(BOUNCE).repeat(39));
  const stepping = () =>
    page.locator("korokoro-world").evaluateAll(async (all) => {
      await Promise.allSettled(all.map((it) => it.ready));
      await window.frames(3);
      const [before, requested] = [all.map((it) => it.world?.time), window.requested];
      await window.frames(6);
      const moved = all.flatMap((it, index) => (it.world?.time > before[index] ? index : []));
      return { moved, sharesOneLoop: window.requested - requested <= 7 };
    });
  expect(await stepping()).toEqual({ moved: [1, 2], sharesOneLoop: true });
  await page.evaluate(() => scrollTo(0, 6010));
  expect(await stepping()).toEqual({ moved: [20, 21, 22], sharesOneLoop: true });
});

test("1,000 mounts and removals leave memory flat", async ({ page }) => {
  await open(page, '<main style="width: 80px"></main>');
  const client = await page.context().newCDPSession(page);
  const churn = async (count) => {
    const wasm = await page.evaluate(
      async ([html, count]) => {
        const main = document.querySelector("main");
        for (let round = 0; round < count; round++) {
          main.innerHTML = html;
          // Every fourth is removed before it is ready.
          if (round % 4) (await main.firstChild.ready).view.step();
          main.replaceChildren();
        }
        await window.frames(3);
        return window.memory();
      },
      [inline({ ...BOUNCE, walls: true }, 'controls show="trails"'), count],
    );
    for (const _ of [1, 2]) await client.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await client.send("Memory.getDOMCounters");
    return {
      wasm,
      nodes,
      jsEventListeners,
      heap: (await client.send("Runtime.getHeapUsage")).usedSize,
    };
  };
  const [before, after] = [await churn(100), await churn(900)];
  expect(after.wasm).toBe(before.wasm);
  expect(after.nodes - before.nodes).toBeLessThan(50);
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(50);
  expect(after.heap - before.heap).toBeLessThan(900 * 1000);
});
