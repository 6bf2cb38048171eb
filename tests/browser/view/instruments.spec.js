// The slider, the value and the panel, and what all four elements share.

import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { ROOT } from "../../support/server.js";
import { openWith, PENDULUM, step } from "./instruments.js";
import { expect, inline, open, ready, test } from "./support.js";

const timeOf = (page) => page.evaluate(() => window.world.time);
const numberIn = (element) => element.locator("#number");

test("a pendulum runs from file:// under a strict CSP, with no script of the page's", async ({
  page,
}, info) => {
  copyFileSync(join(ROOT, "pkg/korokoro.standalone.js"), info.outputPath("korokoro.standalone.js"));
  writeFileSync(
    info.outputPath("page.html"),
    `<!doctype html>
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src file: 'wasm-unsafe-eval'">
    <script src="korokoro.standalone.js"></script>
    <p>The period is <korokoro-value for="f" of="period(bob.x)" unit="s"></korokoro-value>.</p>
    <korokoro-panel></korokoro-panel>
    ${inline(PENDULUM, 'id="f" show="forces" speed="4" controls')}
    <korokoro-slider for="f" name="L"></korokoro-slider>
    <korokoro-graph id="g" for="f" x="t" y="bob.x; bob.vx"></korokoro-graph>`,
  );
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  await page.goto(pathToFileURL(info.outputPath("page.html")).href);
  // 2π √(L/g) (1 + θ²/16), at 20°.
  const period = numberIn(page.locator("p korokoro-value"));
  await expect(period).toHaveText("2.02 s");
  const sliders = page.getByRole("slider", { name: "Length" });
  await sliders.first().fill("0.25");
  await expect(sliders.last()).toHaveValue("0.25");
  await expect(period).toHaveText("1.01 s");
  await expect(page.locator("dl")).toContainText(/Tension\s*(9|10)\.\d+\sN/);
  await expect(page.locator("korokoro-panel .curve.past")).toHaveCSS("fill", "none");
  await page.locator("#g").scrollIntoViewIfNeeded();
  await expect(page.locator("#g .curve.live").last()).toHaveAttribute("d", /(L[^L]+){20}/);
  expect(complaints).toEqual([]);
});

test("a slider restarts the run only if a starting value depends on it", async ({ page }) => {
  await openWith(
    page,
    `<korokoro-slider name="L"></korokoro-slider>
     <korokoro-slider name="drive" min="0" max="5" step="0.5" unit="N">Push</korokoro-slider>`,
  );
  await step(page, 30);
  await page.getByRole("slider", { name: "Push" }).press("ArrowRight");
  await expect(numberIn(page.locator("korokoro-slider"))).toHaveText(["1.00 m", "0.5 N"]);
  expect(await timeOf(page)).toBeCloseTo(0.5);

  const length = page.getByRole("slider", { name: "Length" });
  await length.press("End");
  await expect(length).toHaveAttribute("aria-valuetext", "2.00\u00a0m");
  const state = () => [window.world.time, window.world.get("bob").y, window.world.parameters.drive];
  expect(await page.evaluate(state)).toEqual([0, expect.closeTo(-1.879, 3), 0.5]);

  await page.evaluate(() => Object.assign(window.world.parameters, { L: 0.5 }));
  await expect(length).toHaveValue("0.5");
});

test("a value that the scene refuses is explained, and the slider goes back", async ({ page }) => {
  const scene = { parameters: { r: 20 }, bodies: [{ shape: "circle", x: 0, y: 0, radius: "=r" }] };
  await openWith(page, '<korokoro-slider name="r"></korokoro-slider>', scene);
  const slider = page.getByRole("slider", { name: "r" });
  await slider.press("Home");
  await expect(page.getByRole("alert")).toContainText("radius");
  await expect(slider).toHaveValue("20");
  await slider.press("End");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await page.evaluate(() => window.world.bodies[0].radius)).toBe(40);
});

test("each element finds its figure, whenever that comes", async ({ page }) => {
  const figure = (k, id) => inline({ parameters: { k } }, `id="${id}" style="width: 80px"`);
  const value = (attributes = "") => `<korokoro-value of="k" ${attributes}></korokoro-value>`;
  await open(
    page,
    `${value()}${figure(1, "a")}${figure(2, "b")}${value()}${value('for="a"')}${value('for="c"')}
    <korokoro-slider for="a b" name="k" max="9"></korokoro-slider>`,
  );
  const numbers = numberIn(page.locator("korokoro-value"));
  await expect(page.getByRole("alert")).toHaveText(/for is "c".*use "a" or "b"/);
  await page.evaluate(
    (html) => document.body.insertAdjacentHTML("beforeend", html),
    figure(3, "c"),
  );
  await expect(numbers).toHaveText(["1.00", "2.00", "1.00", "3.00"]);
  await expect(page.getByRole("alert")).toHaveCount(0);

  await page.getByRole("slider").fill("7");
  await page
    .locator("#c")
    .evaluate((c) => Object.assign(c, { scene: { parameters: { k: -4e7 } } }));
  await expect(numbers).toHaveText(["7.00", "7.00", "7.00", "−4.00×10⁷"]);
});

test("a mistake shows in its own element, and the figure runs on", async ({ page }) => {
  const mistakes = [
    ["value", 'of="bob.sped"', /^of .*speed/s],
    ["value", 'of="2L"', /\*/],
    ["value", 'of="L" digits="lots"', /digits is "lots"/],
    ["value", "", /needs of/],
    ["slider", 'name="l"', /name is "l".*L, drive/],
    ["slider", 'name="L" min="3"', /min is 3/],
    ["graph", 'y="bob.x; rob.x"', /^y .*rob/s],
    ["graph", 'y="bob.x" type="pie"', /type is "pie"/],
    ["graph", 'y="bob.x" yMin="2" yMax="1"', /y-min is 2/],
    ["panel", 'show="knobs"', /show is "knobs"/],
  ];
  const tags = mistakes.map(([tag, rest]) => `<korokoro-${tag} ${rest}></korokoro-${tag}>`);
  await openWith(page, tags.join(""), PENDULUM, "");
  await expect(page.getByRole("alert")).toHaveText(mistakes.map(([, , message]) => message));
  await expect.poll(() => timeOf(page)).toBeGreaterThan(0.1);

  const first = page.locator("korokoro-value").first();
  await first.evaluate((value) => Object.assign(value, { of: "bob.mass", decimals: 1 }));
  await expect(numberIn(first)).toHaveText("1.0");
  await page.evaluate(() =>
    window.world.add({ name: "rob", shape: "circle", x: 1, y: 0, radius: 0.1 }),
  );
  await expect(page.getByRole("alert")).toHaveCount(mistakes.length - 2);
});

test("a panel keeps its room from the start, speaks Japanese, and keeps labels as text", async ({
  page,
}) => {
  const label = "<img src=x onerror=alert(1)>";
  const scene = {
    ...PENDULUM,
    values: [{ of: "L", label, unit: "<b>" }],
    graphs: [{ label, y: [{ of: "bob.x", label, unit: label, color: "url(x)" }] }],
  };
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/korokoro.wasm", (route) => held.then(() => route.continue()));
  const opening = openWith(page, '<main lang="ja"><korokoro-panel></korokoro-panel></main>', scene);
  const panel = page.locator("korokoro-panel");
  await expect(panel.getByRole("slider")).toBeDisabled();
  const before = await panel.boundingBox();
  release();
  await opening;
  await expect(panel.getByRole("slider", { name: "長さ" })).toBeEnabled();
  expect(await panel.boundingBox()).toEqual(before);
  await expect(panel.locator("dt, strong")).toContainText([label, label]);
  await expect(panel.locator("img")).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).include("main").analyze();
  expect(violations).toEqual([]);
});

test("off screen they rest, and on screen they keep their figure running", async ({ page }) => {
  const gap = '<div style="height: 2000px"></div>';
  await openWith(page, `${gap}<korokoro-value of="t"></korokoro-value>${gap}`, PENDULUM, "");
  const value = page.locator("korokoro-value");
  await expect.poll(() => timeOf(page)).toBeGreaterThan(0.1);
  await expect(numberIn(value)).toHaveText("0.00");

  await value.scrollIntoViewIfNeeded();
  const later = (await timeOf(page)) + 0.2;
  await expect.poll(async () => Number(await numberIn(value).textContent())).toBeGreaterThan(later);

  const requested = await page.evaluate(async () => {
    scrollTo(0, 1e4);
    await window.frames(5);
    window.requested = 0;
    await window.frames(5);
    return window.requested;
  });
  expect(requested).toBe(0);
});

test("repeat starts the run again, even if all is at rest, but not while paused", async ({
  page,
}) => {
  const scene = { walls: true, bodies: [{ shape: "circle", x: 99, y: 580, radius: 20 }] };
  await openWith(page, "", scene, 'repeat="3" speed="8" rest');
  const lengths = await page.evaluate(async () => {
    const [lengths, { view, world }] = [[], window];
    let last = 0;
    world.on("step", ({ time }) => {
      last = time;
    });
    await new Promise((done) => view.on("reset", () => lengths.push(last) === 2 && done()));
    view.pause();
    return lengths;
  });
  for (const length of lengths) expect(length).toBeGreaterThan(2.99);
  await step(page, 240);
  expect(await timeOf(page)).toBeCloseTo(4);
  await page.evaluate(() => Object.assign(window.figure, { repeat: "soon" }));
  await expect(page.getByRole("alert")).toContainText('repeat is "soon"');
});

test("the scene attribute ranks between the property and src, and attributes are properties", async ({
  page,
}) => {
  await open(
    page,
    `<korokoro-world src="missing.json" scene='{"title": "attribute"}'></korokoro-world>`,
  );
  await ready(page);
  const seen = await page.evaluate(async () => {
    const { figure } = window;
    const titles = [figure.world.title];
    for (const scene of [{ title: "property" }, null]) {
      figure.scene = scene;
      figure.setAttribute("scene", '{"title": "changed"}');
      titles.push((await figure.ready).world.title);
    }
    const camera = { x: 1, y: 2, width: 4, height: 3 };
    Object.assign(figure, {
      camera,
      show: ["grid", "trails"],
      speed: 2,
      yUp: true,
      controls: true,
    });
    const { view } = figure;
    return [
      titles,
      view.camera.y,
      view.show.length,
      view.yUp,
      figure.speed,
      figure.src,
      figure.repeat,
    ];
  });
  expect(seen).toEqual([
    ["attribute", "property", "changed"],
    2,
    2,
    true,
    2,
    "missing.json",
    undefined,
  ]);
  await expect(page.getByRole("button", { name: "Reset" })).toBeVisible();
});
