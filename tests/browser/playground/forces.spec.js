// Forces, pairs, pulleys and gears in the editor and on the timeline.
import { readFileSync } from "node:fs";
import {
  clickAt,
  drag,
  draw,
  EMPTY,
  expect,
  press,
  reload,
  saved,
  sceneNow,
  scrub,
  shareLink,
  step,
  test,
  type,
  visit,
  visitScene,
} from "./playground.js";

const SAVED = new URL("../../../crates/korokoro/tests/scene/saved/v1-forces.json", import.meta.url);
const EVERY_FORCE = JSON.parse(readFileSync(SAVED, "utf8"));

const ball = (x, y, more) => ({ shape: "circle", x, y, radius: 0.4, ...more });
const select = (page, selection) =>
  page.getByLabel("Selection").selectOption(JSON.stringify(selection));
const unfold = (page, title) => page.locator("summary", { hasText: title }).click();
const key = (page, name) => page.locator("#panes canvas").press(name);
const slackNow = (page) =>
  page.evaluate(() =>
    window.korokoro.world.joints.filter(({ over }) => over).map((it) => it.length - it.span),
  );

async function build(page, scene) {
  await visitScene(page, { ...EMPTY, ...scene });
  await press(page, "Build");
}

/** A spare ball, then two loads on a rope over a wheel and a point. */
const HOIST = {
  bodies: [ball(7, 1), ball(0.6, 2), ball(2.4, 2), ball(1, 5, { fixed: true })],
  joints: [{ type: "rope", a: 1, b: 2, over: [3, [2.4, 5.4]] }],
  pairs: [
    { a: 0, b: 1, friction: 0 },
    { a: 1, b: 2, stick: true },
  ],
};

test("a body's rarer fields unfold, and each can be set and taken away", async ({ page }) => {
  await build(page, { bodies: [ball(2, 3, { mass: 2 })] });
  await clickAt(page, [2, 3]);
  await expect(page.getByLabel("Charge")).toHaveCount(0);
  for (const title of ["Grip and inertia", "Forces and charge", "Fluid"]) await unfold(page, title);
  await page.getByLabel("Mass distribution").selectOption("hoop");
  await expect(page.getByLabel("Inertia", { exact: true })).toHaveValue("0.32");
  await type(page, { "Static friction": 0.1 });
  await expect(page.getByRole("alert")).toHaveText("Static friction cannot be less than friction.");
  await type(page, {
    "Static friction": 0.6,
    "Rolling friction": 0.01,
    "Spin damping": 0.2,
    "Force x": 1,
    "Force y": 2,
    Torque: 3,
  });
  await type(page, {
    "Gravity scale": 0.5,
    "Drag ∝ v": 4,
    "Drag ∝ v²": 5,
    Charge: -6,
    "Fluid density": 7,
    "Fluid drag": 8,
  });
  const kept = {
    mass: 2,
    rollingFriction: 0.01,
    gravityScale: 0.5,
    linearDrag: 4,
    quadraticDrag: 5,
    charge: -6,
    sensor: true,
    fixed: true,
  };
  const optional = {
    inertia: "hoop",
    staticFriction: 0.6,
    spinDamping: 0.2,
    force: [1, 2],
    torque: 3,
    fluid: { density: 7, drag: 8 },
  };
  expect((await sceneNow(page)).bodies).toEqual([ball(2, 3, { ...kept, ...optional })]);
  await type(page, {
    Inertia: "",
    "Static friction": "",
    "Spin damping": "",
    "Force x": 0,
    "Force y": 0,
    Torque: "",
    "Fluid density": "",
  });
  expect((await sceneNow(page)).bodies).toEqual([ball(2, 3, kept)]);
});

test("one part of a force is set on several bodies, and each keeps the other part", async ({
  page,
}) => {
  await build(page, { bodies: [ball(2, 3, { force: [1, 2] }), ball(5, 3, { force: [1, 3] })] });
  await key(page, "Control+a");
  await expect(page.getByLabel("Force y")).toHaveAttribute("placeholder", "mixed");
  await type(page, { "Force x": 9 });
  expect((await sceneNow(page)).bodies.map(({ force }) => force)).toEqual([
    [9, 2],
    [9, 3],
  ]);
});

test("the fields of force and a pair are typed in, and walls can still be added", async ({
  page,
}) => {
  await build(page, { bodies: [ball(2, 3), ball(4, 3), ball(6, 3, { name: "clay" })] });
  await clickAt(page, [2, 3]);
  await unfold(page, "Paired with");
  await page.getByLabel("Other body").selectOption("clay");
  await type(page, { "Pair friction": 0, "Pair static friction": 0.2, "Pair restitution": 1 });
  await page.getByLabel("Stick on impact").check();
  await expect(page.getByLabel("Other body").locator(":checked")).toHaveText("clay (paired)");
  await press(page, "World");
  await unfold(page, "Fields of force");
  await type(page, {
    "Wind x": 1,
    "Gravitation G": 2,
    "Coulomb k": 3,
    "Electric field y": 4,
    "Magnetic field": 5,
  });
  await press(page, "Add walls around the view");
  const scene = await sceneNow(page);
  expect(scene).toMatchObject({
    wind: [1, 0],
    gravitation: 2,
    coulomb: 3,
    electric: [0, 4],
    magnetic: 5,
  });
  expect(scene.pairs).toEqual([
    { a: 0, b: "clay", friction: 0, staticFriction: 0.2, restitution: 1, stick: true },
  ]);
  expect(scene.bodies).toHaveLength(7);
  await press(page, "Object");
  await select(page, { bodies: [2] });
  await type(page, { "Pair friction": "", "Pair static friction": "", "Pair restitution": "" });
  await page.getByLabel("Stick on impact").uncheck();
  expect((await sceneNow(page)).pairs).toBeUndefined();
});

test("a drawn gear turns its wheels, and follows their sizes", async ({ page }) => {
  await build(page, {
    bodies: [ball(2, 3, { radius: 0.8 }), ball(3.2, 3)],
    joints: [
      { type: "hinge", a: 0, motorSpeed: 1 },
      { type: "hinge", a: 1 },
    ],
  });
  await draw(page, "Gear", [2, 3], [3.2, 3]);
  await expect(page.getByLabel("Ratio")).toHaveValue("2");
  await type(page, { Ratio: 0 });
  await expect(page.getByRole("alert")).toContainText("A ratio cannot be 0");
  await select(page, { bodies: [1] });
  await type(page, { Radius: 0.2, x: 3 });
  await step(page, 30);
  const { bodies, joints } = await sceneNow(page);
  expect([bodies[0].x, joints[2].ratio, bodies[1].spin]).toEqual(
    [2, 4, -4].map((it) => expect.closeTo(it, 2)),
  );
});

test("a joint's pulleys, spring and strength are typed in", async ({ page }) => {
  const joints = [
    { type: "rope", a: 1, b: 2 },
    { type: "spring", a: 0, stiffness: 1 },
    { type: "hinge", a: 0 },
  ];
  await build(page, { bodies: HOIST.bodies, joints });
  await select(page, { joint: 0 });
  await unfold(page, "Pulleys");
  for (let pulleys = 0; pulleys < 3; pulleys++) await press(page, "Add a pulley");
  await press(page, "Remove the last");
  await type(page, { "Pulley 2 x": 2.4, "Pulley 2 y": 5.4 });
  await page.getByLabel("Pulley 1", { exact: true }).selectOption("3");
  await type(page, { "Breaks above": 50, Length: 1 });
  await expect(page.getByRole("alert")).toContainText("to reach over its pulleys");
  await expect(page.getByLabel("Way round 1").locator(":checked")).toHaveText("Clockwise");
  expect(await slackNow(page)).toEqual([expect.closeTo(0, 4)]);
  await select(page, { joint: 1 });
  await page.getByLabel("Acts").selectOption("push");
  await select(page, { joint: 2 });
  await unfold(page, "Return spring");
  await type(page, { Stiffness: 2, Damping: 3 });
  expect((await sceneNow(page)).joints).toMatchObject([
    { over: [3, [2.4, 5.4]], breakForce: 50 },
    { only: "push" },
    { stiffness: 2, damping: 3 },
  ]);
});

test("pairs and pulleys follow their bodies through deleting, renaming, copying and undoing", async ({
  page,
}) => {
  const links = async () => {
    const { joints, pairs = [] } = await sceneNow(page);
    return [...joints, ...pairs].map(({ a, b, over = [] }) => [a, ...over, b].join(" "));
  };
  await build(page, HOIST);
  const start = await sceneNow(page);
  await select(page, { bodies: [0] });
  await press(page, "Delete");
  expect(await links()).toEqual(["0 2 2.4,5.4 1", "0 1"]);
  await select(page, { bodies: [2] });
  await type(page, { Name: "wheel" });
  await key(page, "Control+a");
  await press(page, "Duplicate");
  const { x } = (await sceneNow(page)).bodies[4];
  expect(await links()).toEqual(["0 wheel 2.4,5.4 1", `3 wheel 2 ${x},5.4 4`, "0 1", "3 4"]);
  expect(await slackNow(page)).toEqual([expect.closeTo(0, 4), expect.closeTo(0, 4)]);
  await select(page, { bodies: [2] });
  await press(page, "Delete");
  expect(await links()).toEqual([`2 wheel 2 ${x},5.4 3`, "0 1", "2 3"]);
  for (let edits = 0; edits < 4; edits++) await press(page, "Undo");
  expect(await sceneNow(page)).toEqual(start);
});

test("a rope over pulleys keeps its slack when what it runs over is moved", async ({ page }) => {
  await build(page, { ...HOIST, joints: [{ ...HOIST.joints[0], length: 9 }] });
  const [slack] = await slackNow(page);
  await drag(page, [0.6, 2], [0.6, 1]);
  await drag(page, [1, 5], [1, 4]);
  await type(page, { Radius: 0.6 });
  await key(page, "Control+a");
  await key(page, "ArrowRight");
  const { bodies, joints } = await sceneNow(page);
  expect(bodies.slice(1)).toMatchObject([
    { x: 0.8, y: 1 },
    { x: 2.6, y: 2 },
    { x: 1.2, y: 4, radius: 0.6 },
  ]);
  expect(joints[0].over).toEqual([3, [2.6, 5.4]]);
  expect(await slackNow(page)).toEqual([expect.closeTo(slack, 4)]);
  await clickAt(page, [2.6, 4]);
  await expect(page.getByLabel("Pulley 2 x")).toHaveValue("2.6");
  await drag(page, [2.6, 5.4], [3, 5]);
  expect((await sceneNow(page)).joints[0].over).toEqual([3, [3, 5]]);
  expect(await slackNow(page)).toEqual([expect.closeTo(slack, 4)]);
});

test("every force outlasts an edit, the autosave, a file and a link", async ({ page }) => {
  const expected = { ...EVERY_FORCE, title: "Mine", view: expect.anything() };
  await build(page, EVERY_FORCE);
  await press(page, "World");
  await type(page, { Title: "Mine" });
  await reload(page);
  expect(await sceneNow(page)).toEqual(expected);
  const link = await shareLink(page);
  const { bytes } = await saved(page, "Save scene");
  expect(JSON.parse(bytes)).toMatchObject(expected);
  await visit(page, link);
  expect(await sceneNow(page)).toEqual(expected);
});

test("rewinding mends a broken joint and parts a stuck pair", async ({ page }) => {
  await visitScene(page, {
    ...EMPTY,
    gravity: [0, 0],
    bodies: [ball(1, 3, { vx: 6 }), ball(3, 3)],
    joints: [{ type: "spring", a: 1, anchorB: [2, 3], stiffness: 1, breakForce: 1 }],
    pairs: [{ a: 0, b: 1, stick: true }],
  });
  const jointsNow = () => page.evaluate(() => window.korokoro.world.joints.map(({ type }) => type));
  const hash = await step(page, 60);
  for (const [at, types] of [
    [60, ["weld"]],
    [5, ["spring"]],
    [18, ["spring", "weld"]],
    [60, ["weld"]],
  ]) {
    await scrub(page, at);
    expect(await jointsNow()).toEqual(types);
  }
  expect(await step(page, 0)).toBe(hash);
});
