// The labs: their addresses, their page, the gallery's search, and one tag in another page.

import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { expectUsable } from "./axe.js";
import { dragAcross } from "./measuring.js";
import {
  expect,
  openLab,
  press,
  readCsv,
  reload,
  saved,
  sceneNow,
  step,
  test,
  visit,
} from "./playground.js";

const read = (name) =>
  JSON.parse(readFileSync(new URL(`../../../www/labs/${name}.json`, import.meta.url)));
const NAMES = read("index").topics.flatMap(({ labs }) => labs);
const ATWOOD = read("atwood");
const JAPANESE = ATWOOD.translations.ja;

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const mass = (page) => page.getByRole("slider", { name: /m₁/ });
const clock = (page) => page.evaluate(() => window.korokoro.world.time);
const cards = (page) => page.locator(".gallery .card:visible");

/** The lab's first reading, and the theory beneath it, are both a = (m₁ − m₂)g/(m₁ + m₂). */
async function expectAcceleration(page, m1, m2) {
  const number = (((m1 - m2) * 9.8) / (m1 + m2)).toPrecision(3);
  const cells = page.locator("[part=reading]").first().locator("#number");
  await expect(cells).toHaveText([`${number} m/s²`, `${number} m/s²`]);
}

test.describe("for a reader who does not mind motion", () => {
  test.use({ reducedMotion: "no-preference", viewport: { width: 1280, height: 800 } });

  test("a lab opens paused, is measured, and is sent on by a short link", async ({ page }) => {
    await visit(page, "#lab=atwood&m2=0.5");
    await expect(heading(page, ATWOOD.question)).toBeVisible();
    await expect(page.getByText("Press play to start")).toBeVisible();
    expect(await clock(page)).toBe(0);
    await step(page, 30);
    // No starting value names a mass, but the theory is of one setting.
    await mass(page).fill("1.5");
    expect(await clock(page)).toBe(0);
    await step(page, 20);
    await expectAcceleration(page, 1.5, 0.5);
    await expect(page.locator("#readings .curve.past").first()).toBeAttached();

    const theory = page.locator("#readings :is(dd.theory, .curve.theory, .key.theory):visible");
    await expect(theory).not.toHaveCount(0);
    await page.getByLabel("Show theory").uncheck();
    await press(page, "Reset");
    await expect(theory).toHaveCount(0);

    await press(page, "Share");
    const headings = Object.keys(readCsv((await saved(page, "Export CSV")).bytes)).join("\n");
    expect(headings).toMatch(/parameter \[m1\].*value \[Tension/s);
    expect(headings).not.toMatch(/m₁ \+ m₂|parameter \[a\]/);
    const link = page.getByLabel("Link to this scene");
    await expect(link).toHaveValue(/#lab=atwood&m1=1.5&m2=0.5&theory=off$/);
    await expect(page).toHaveURL(await link.inputValue());
    await reload(page);
    await expect(mass(page)).toHaveValue("1.5");
    await expect(page.getByLabel("Show theory")).not.toBeChecked();
    await page.getByLabel("Show theory").check();
    await expect(theory).not.toHaveCount(0);
    await expectUsable(page);
  });

  test("every lab opens paused, with all of its instruments in sight", async ({ page }) => {
    await visit(page, "#lab=atwood");
    for (const name of NAMES) {
      await openLab(page, name);
      const state = await page.evaluate(async () => {
        const { view, world } = window.korokoro;
        const waited = view.paused && world.time === 0;
        world.step();
        await new Promise(requestAnimationFrame);
        const all = (selector) => [...document.querySelectorAll(selector)];
        const scrolled = all("#readings, #instruments").filter(
          (part) => part.scrollHeight > part.clientHeight + 1,
        );
        const asked = all("#caption h2").filter((it) => it.checkVisibility());
        return {
          waited,
          scrolled: scrolled.map(({ id }) => id),
          asked: asked.map(({ textContent }) => textContent),
        };
      });
      expect(state, name).toEqual({ waited: true, scrolled: [], asked: [read(name).question] });
      expect(await page.getByRole("alert").allTextContents(), name).toEqual([]);
    }
  });
});

test("an edited lab is the user's own, and keeps its words in both languages", async ({ page }) => {
  await visit(page, "#lab=atwood");
  await press(page, "Share");
  await expect(page.getByLabel("Link to this scene")).toHaveValue(/#lab=atwood$/);
  await page.getByLabel("Show theory").uncheck();
  await press(page, "Build");
  await mass(page).fill("1.3");
  await expect(page).not.toHaveURL(/#/);
  await reload(page);
  await expect(page.getByLabel("Show theory")).not.toBeChecked();
  await page.getByLabel("Show theory").check();
  await reload(page);
  await expect(page.getByLabel("Show theory")).toBeChecked();
  await press(page, "日本語");
  await expect(heading(page, JAPANESE.question)).toBeVisible();
  await expect(page.getByText(JAPANESE.description)).toBeVisible();
  expect((await sceneNow(page)).parameters.m1.value).toBe(1.3);
  await press(page, "共有");
  const link = page.getByLabel("このシーンへのリンク");
  await expect(link).toHaveValue(/#scene=/);
  await visit(page, await link.inputValue());
  await expect(heading(page, JAPANESE.title)).toBeVisible();
  await expect(page.locator("#model")).toBeHidden();
  await press(page, "シーン");
  await page.getByRole("searchbox").fill("atwood");
  await expect(page.locator("button.card")).toContainText(JAPANESE.title);
});

test.describe("on a dark phone", () => {
  test.use({ colorScheme: "dark", viewport: { width: 390, height: 844 }, hasTouch: true });

  test("the gallery fetches the labs when it opens, and finds them", async ({ page }) => {
    const fetched = [];
    page.on("request", (request) => request.url().includes("/labs/") && fetched.push(request));
    await visit(page);
    expect(fetched).toEqual([]);
    await press(page, "Scenes");
    await expect(page.locator(".card[href^='#lab=']")).toHaveCount(NAMES.length);
    await press(page, "Gases");
    await expect(heading(page, "Gases")).toBeInViewport();

    const search = page.getByRole("searchbox");
    for (const query of ["ＡＴＷＯＯＤ’Ｓ　Machine", "ｱﾄｳｯﾄﾞ", "あとうっど"]) {
      await search.fill(query);
      const links = await cards(page).evaluateAll((all) => all.map(({ hash }) => hash));
      expect(links, query).toEqual(["#lab=atwood", "#preset=atwood"]);
    }
    await expectUsable(page);
    await search.fill("<b>quark");
    await expect(page.getByText("Nothing matches “<b>quark”")).toBeVisible();
    await expect(cards(page)).toHaveCount(0);

    await search.fill("atwood");
    await cards(page).first().tap();
    await expect(page).toHaveURL(/#lab=atwood$/);
    await expectUsable(page);
    // The stage and its play button stay in sight beside the last graph.
    await page.locator("#readings korokoro-graph").last().scrollIntoViewIfNeeded();
    await expect(page.getByRole("button", { name: "Play" })).toBeInViewport({ ratio: 1 });
    await expect(page.locator("#panes canvas")).toBeInViewport({ ratio: 0.99 });
    // So do the numbers of a span, and the graph is no taller for it once Measure has borrowed it.
    await step(page, 60);
    const graph = page.locator("korokoro-panel korokoro-graph").last();
    await dragAcross(graph, 0.1, 0.4);
    await expect(graph.locator("#span")).toBeInViewport({ ratio: 0.99 });
    const plotHeight = async () => (await graph.locator("#plot").boundingBox()).height;
    const before = await plotHeight();
    await press(page, "Measure");
    await expect.poll(plotHeight).toBeLessThan(before + 40);
    await press(page, "Measure");
    await page.goBack();
    await expect(heading(page, "Welcome")).toBeVisible();
    await page.goForward();
    await expect(heading(page, ATWOOD.question)).toBeAttached();
  });
});

test("a lab that is unknown or out of reach says so, and the rest work", async ({ context }) => {
  // The browser logs each failed fetch, which the usual page would count as an error.
  const page = await context.newPage();
  await page.route("**/labs/atwood.json", (route) => route.abort());
  for (const [name, message] of [
    ["no-such-lab", "There is no lab named “no-such-lab”"],
    ["../package", "There is no lab named"],
    ["atwood", "could not be downloaded"],
  ]) {
    await page.goto(`./#lab=${name}`);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await press(page, "Scenes");
  await expect(page.locator(".card[href^='#lab=']")).toHaveCount(NAMES.length - 1);
  await expect(page.getByText("Some labs could not be downloaded")).toBeVisible();
  await page.unrouteAll();
  await page.keyboard.press("Escape");
  await press(page, "Scenes");
  await page.locator("[href='#lab=atwood']").click();
  await expect(heading(page, ATWOOD.question)).toBeVisible();
});

test("one tag, and the offline page, are the whole lab", async ({ page, context }, info) => {
  async function expectLab() {
    await expect(page.getByText(JAPANESE.question)).toBeVisible();
    await expect(page.getByRole("img", { name: JAPANESE.description })).toBeVisible();
    await mass(page).fill("1.5");
    await press(page, "再生");
    await expectAcceleration(page, 1.5, ATWOOD.parameters.m2.value);
    await expect(page.locator("korokoro-graph")).toHaveCount(ATWOOD.graphs.length);
    await expect(page.locator(".curve.theory").first()).toBeAttached();
    await page.getByLabel("理論を表示").uncheck();
    await expect(page.locator("dd.theory:visible, .curve.theory")).toHaveCount(0);
  }
  await page.goto("blank.html");
  await page.setContent(`<html lang="ja"><title>授業</title><script src="pkg/korokoro.standalone.js"></script>
    <korokoro-world src="labs/atwood.json" controls panel></korokoro-world>`);
  await expectLab();
  await expectUsable(page);
  await page.locator("html").evaluate((root) => root.setAttribute("lang", "en"));
  await expect(page.getByText(ATWOOD.question)).toBeVisible();
  await expect(page.getByRole("img", { name: ATWOOD.description })).toBeVisible();
  await page.locator("korokoro-world").evaluate((figure) => figure.removeAttribute("panel"));
  await expect(page.getByRole("slider")).toHaveCount(0);

  await visit(page, "?lang=ja#lab=atwood");
  await press(page, "共有");
  const { bytes } = await saved(page, "1 つの HTML ファイルに保存");
  await writeFile(info.outputPath("lab.html"), bytes);
  await context.setOffline(true);
  await page.goto(pathToFileURL(info.outputPath("lab.html")).href);
  await expect(page).toHaveTitle(JAPANESE.title);
  await expectLab();
});
