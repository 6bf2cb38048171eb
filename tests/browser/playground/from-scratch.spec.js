// Whole experiments, built from a new scene through the interface alone, measured, and sent to a class.
import { expectWithin } from "./experiments.js";
import { addGraph, dragAcross, readSpan } from "./measuring.js";
import {
  draw,
  expect,
  makeSlider,
  press,
  shareLink,
  startNew,
  step,
  test,
  trace,
  type,
  visit,
} from "./playground.js";

const G = 9.8;
const slider = (page, name) => page.getByRole("slider", { name });
const unfold = (page, title) => page.locator("summary", { hasText: title }).click();

/** Opens the scene's link in a browser that has seen nothing before. */
async function sendToClass(page, browser) {
  const link = await shareLink(page);
  const pupil = await (await browser.newContext({ reducedMotion: "reduce" })).newPage();
  await visit(pupil, link);
  return pupil;
}

/** The slope of a graph's nth curve between two shares of its width. */
async function slopeOf(graph, [from, to], nth) {
  await dragAcross(graph, from, to);
  return (await readSpan(graph, nth)).slope;
}

test("Atwood's machine accelerates at g(m₁ − m₂)/(m₁ + m₂)", async ({ page, browser }) => {
  await startNew(page);
  await draw(page, "Circle", [4, 5.4], [4.4, 5.4]);
  await page.getByLabel("Fixed").check();
  await draw(page, "Rectangle", [3.4, 2.4], [3.8, 2.8]);
  await type(page, { Name: "left", Mass: 1 });
  await draw(page, "Rectangle", [4.2, 2.4], [4.6, 2.8]);
  await type(page, { Name: "right", Mass: 1.2 });
  await makeSlider(page, "Mass");
  await trace(page, "Pulley", [3.6, 2.6], [4, 5.4], [4.4, 2.6]);

  await press(page, "Measure");
  const graph = await addGraph(page, "Rising", [["left", "Velocity y"]]);
  await press(page, "Play");
  await expect(page.locator(".clock")).not.toHaveText(/^0\./);
  await press(page, "Pause");
  await page.getByLabel("Timeline").fill("60");
  expectWithin(await slopeOf(graph, [0.02, 0.1]), (G * 0.2) / 2.2, 0.005);

  const pupil = await sendToClass(page, browser);
  const mass = slider(pupil, "Mass m (right)");
  await expect(mass).toHaveValue("1.2");
  await mass.fill("1.5");
  await step(pupil, 60);
  const same = pupil.locator("korokoro-graph", { hasText: "Rising" });
  expectWithin(await slopeOf(same, [0.1, 0.4]), (G * 0.5) / 2.5, 0.005);
  await pupil.context().close();
});

test("a ball gets round a loop only from above 2½ of its radii", async ({ page, browser }) => {
  await startNew(page);
  await draw(page, "Arc", [4, 4.4], [4, 0.4]);
  await type(page, { To: 270 });
  await draw(page, "Line", [4, 0.4], [6, 0.4]);
  await draw(page, "Arc", [6, 1.6], [7.2, 1.6]);
  await type(page, { To: 180 });
  // The last quarter lets the ball in from outside.
  await draw(page, "Arc", [6, 1.6], [6, 0.4]);
  await type(page, { To: 270 });
  await unfold(page, "One-way and belt");
  await type(page, { "Solid side x": 1, "Solid side y": 1 });
  await draw(page, "Circle", [1, 4], [1.2, 4]);
  await type(page, { Name: "ball", Mass: 1, Friction: 0 });
  await makeSlider(page, "y");
  await type(page, { x: "=4 - sqrt(3.8^2 - (4.4 - y0)^2)" });
  await press(page, "Sliders");
  await type(page, { Name: "h", Least: 1, Greatest: 4.4, "Label in English": "Height" });
  await press(page, "World");
  await type(page, { "Time step": "1/240" });

  // The ball's centre starts h − 0.6 above its lowest point, and loops on a radius of 1.
  await press(page, "Measure");
  await addGraph(page, "Speed and height", ["ball.speed^2/2"], ["ball", "Position y"]);
  await addGraph(page, "Inward", ["when((ball.x < 6)*(ball.y > 2), -ball.ay)"]);
  const graphs = (of) =>
    ["Speed and height", "Inward"].map((hasText) => of.locator("korokoro-graph", { hasText }));
  /** The acceleration at the top of the loop, if the ball gets there. */
  const atTheTop = async (of) => {
    await step(of, 600);
    await dragAcross(graphs(of)[1], 0.02, 0.98);
    return (await readSpan(graphs(of)[1])).mean;
  };
  // v²/R = 2g(h − 0.6 − 2R)/R, and the slope of v²/2 against y is −g.
  expectWithin(await atTheTop(page), 2 * G * (4 - 2.6), 0.005);
  expectWithin(await slopeOf(graphs(page)[0], [0.3, 0.7]), -G, 0.005);

  const pupil = await sendToClass(page, browser);
  for (const graph of graphs(pupil)) await expect(graph).toBeVisible();
  await expect(slider(pupil, "Height")).toHaveValue("4");
  await slider(pupil, "Height").fill("3.2");
  expectWithin(await atTheTop(pupil), 2 * G * (3.2 - 2.6), 0.005);
  await slider(pupil, "Height").fill("2.9");
  await press(pupil, "Reset");
  const highest = await pupil.evaluate(() => {
    const { world } = window.korokoro;
    const ball = world.get("ball");
    let top = 0;
    for (; world.time < 3; world.step()) if (ball.x > 5) top = Math.max(top, ball.y);
    return top;
  });
  // It leaves the track at sin θ = 2(h − 1.6)/3R, and then rises by v² cos²θ/2g.
  const sine = (2 * 1.3) / 3;
  expectWithin(highest, 1.6 + sine + (sine * (1 - sine ** 2)) / 2, 0.005);
  await pupil.context().close();
});
