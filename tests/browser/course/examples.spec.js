// The last chapter's examples, changed as their captions invite and as beginners do.

import { expect, test } from "@playwright/test";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function openExample(page, name, language = "en") {
  const path = `course/${language}/your-page.html`;
  if (!page.url().endsWith(path)) await page.goto(path);
  const figure = page.locator(`figure#${name}`);
  const editor = figure.getByRole("textbox");
  const frame = figure.frameLocator("iframe");
  const tag = frame.locator("korokoro-world");
  // The line numbers are written by the script that listens to the buttons.
  await expect(figure.locator(".line-numbers")).not.toBeEmpty();

  async function run() {
    const before = await figure.locator("iframe").elementHandle();
    await figure.locator("[type=submit]").click();
    await page.waitForFunction((frame) => !frame.isConnected, before);
  }
  return {
    editor,
    frame,
    tag,
    run,
    alert: figure.getByRole("alert"),
    undo: () => figure.locator("[type=reset]").click(),
    /** Replaces some text, presses Run, and gives the number of the line that was changed. */
    async change(text, replacement) {
      const code = await editor.inputValue();
      expect(code).toContain(text);
      await editor.fill(code.replace(text, replacement));
      await run();
      return code.slice(0, code.indexOf(text)).split("\n").length;
    },
    scene: () => tag.evaluate((tag) => tag.ready.then(({ world }) => world.toJSON())),
  };
}

test("each caption's change works", async ({ page }) => {
  const embed = await openExample(page, "embed");
  for (const [before, name, title] of [
    ["cradle", "pyramid", "Pyramid"],
    ["pyramid", "galton", "Galton board"],
    ["galton", "double-pendulum", "Double pendulum"],
  ]) {
    await embed.change(before, name);
    expect((await embed.scene()).title).toBe(title);
  }

  const scene = await openExample(page, "scene");
  await scene.change("0.7 },", '1 },\n{ "shape": "circle", "x": 500, "y": 90, "radius": 20 },');
  const balls = (await scene.scene()).bodies.filter(({ shape }) => shape === "circle");
  expect(balls).toMatchObject([{ restitution: 1 }, { x: 500 }]);

  const spring = await openExample(page, "spring");
  const afterTenSeconds = () =>
    spring.tag.evaluate(async (tag) => {
      const { world, view } = await tag.ready;
      view.reset();
      for (let i = 0; i < 600; i++) world.step();
      return [
        document.querySelector("korokoro-value").value,
        world.measure("hypot(ball.x, ball.vx / sqrt(k))"),
      ];
    });
  await spring.run();
  expect(await afterTenSeconds()).toEqual([
    expect.closeTo((2 * Math.PI) / Math.sqrt(10)),
    expect.closeTo(1),
  ]);
  await spring.frame.getByRole("slider").fill("40");
  expect((await afterTenSeconds())[0]).toBeCloseTo(Math.PI / Math.sqrt(10));
  await spring.change('"=-k*x"', '"=-k*x - 0.5*vx"');
  expect((await afterTenSeconds())[1]).toBeCloseTo(Math.exp(-2.5), 1);

  const script = await openExample(page, "script");
  await script.change('"circle", x, y, radius: 30', '"rect", x, y, width: 50, height: 50');
  await script.scene();
  await script.tag.click({ position: { x: 60, y: 60 } });
  const dropped = (await script.scene()).bodies.filter(({ fixed }) => !fixed);
  expect(dropped).toMatchObject([{ shape: "rect" }, { shape: "rect" }]);

  const diagram = await openExample(page, "diagram");
  await diagram.change(
    "view.draw((pen) => {",
    `const other = view.handle({ x: 1, y: 2 });
    view.draw((pen) => {
      document.title = Korokoro.geometry.dot(tip, other);`,
  );
  await diagram.tag.scrollIntoViewIfNeeded();
  await expect.poll(() => diagram.tag.evaluate(() => document.title)).toBe("10");
  await expect(page.locator(".failure:visible")).toHaveCount(0);
});

test("a mistake is shown with its line in the editor", async ({ page }) => {
  const script = await openExample(page, "script");
  const line = await script.change('"circle"', '"rect"');
  await expect(script.alert).toHaveText(new RegExp(`a rect needs it \\(line ${line}\\)`));
  await script.undo();
  await expect(script.alert).toBeHidden();

  // This one is thrown later, from inside the engine's own event loop.
  const later = await script.change(
    'view.on("click", drop)',
    'view.on("click", () => drop({ x: "a" }))',
  );
  await script.scene();
  await script.tag.click({ position: { x: 60, y: 60 } });
  await expect(script.alert).toHaveText(new RegExp(`"a".*\\(line ${later - 2}\\)`));

  const scene = await openExample(page, "scene");
  const missingComma = await scene.change('"y1": 200,', '"y1": 200');
  await expect(scene.alert).toContainText(`line ${missingComma},`);
  await scene.undo();
  await scene.change("standalone.js", "standalon.js");
  await expect(scene.alert).toHaveText("could not load korokoro.standalon.js");
});

test("the line numbers stand clear of the code", async ({ page }) => {
  const { editor } = await openExample(page, "game");
  const numbers = await page.locator("#game .line-numbers").boundingBox();
  expect((await editor.boundingBox()).x).toBeGreaterThanOrEqual(numbers.x + numbers.width);
});

test("edits outlive a reload until they are undone, and Run adds no history", async ({ page }) => {
  let embed = await openExample(page, "embed");
  const entries = await page.evaluate(() => history.length);
  await embed.change("cradle", "car");
  await embed.scene();
  await embed.change("car", "gas");
  await embed.scene();
  expect(await page.evaluate(() => history.length)).toBe(entries);

  await page.reload();
  embed = await openExample(page, "embed");
  await expect(embed.editor).toHaveValue(/preset="gas"/);
  await expect(page.locator("#embed").getByText("as you left them")).toBeVisible();
  await embed.run();
  expect((await embed.scene()).title).toBe("Gas");

  await embed.undo();
  await page.reload();
  await expect((await openExample(page, "embed")).editor).toHaveValue(/preset="cradle"/);
});

test("with storage forbidden, an example runs and says that edits are not kept", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const embed = await openExample(page, "embed");
  await embed.change("cradle", "gas");
  expect((await embed.scene()).title).toBe("Gas");
  await expect(page.locator("#embed").getByRole("status")).toContainText("will not keep");
});

test("the Japanese examples count in Japanese", async ({ page }) => {
  for (const [name, words] of [
    ["script", "衝突の回数"],
    ["game", "落とした缶"],
  ]) {
    const example = await openExample(page, name, "ja");
    await example.run();
    await expect(example.frame.locator("p")).toContainText(words);
  }
});
