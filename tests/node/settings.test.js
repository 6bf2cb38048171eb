// A world parses its scene's own fields once, and must never give an old value.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, World } from "../../pkg/korokoro.js";

await init();

const SCENE = {
  title: "Wind",
  question: "How far?",
  translations: { ja: { title: "風" } },
  parameters: { w: { value: 2, min: 0, max: 10 } },
  gravity: [0, "=w"],
  wind: ["=w", 0],
  magnetic: "=w/2",
  view: { width: "=4*w", height: 6, show: ["grid"] },
  bodies: [{ name: "ball", shape: "circle", radius: 1 }],
};

const FIELDS = `gravitation coulomb electric magnetic wind model view
  title description question translations formulas`.split(/\s+/);

const read = (world) => Object.fromEntries(FIELDS.map((field) => [field, world[field]]));

test("reading the settings of a running world parses nothing", (context) => {
  const world = new World(SCENE);
  read(world);
  const parse = context.mock.method(JSON, "parse");
  for (let step = 0; step < 10; step++) {
    world.get("ball").vx = step;
    world.step();
    read(world);
  }
  assert.equal(parse.mock.callCount(), 0);
});

const CHANGES = {
  gravitation: (world) => Object.assign(world, { gravitation: 3 }),
  coulomb: (world) => Object.assign(world, { coulomb: "=2*w" }),
  electric: (world) => Object.assign(world, { electric: [1, 2] }),
  "no magnetic field": (world) => Object.assign(world, { magnetic: null }),
  wind: (world) => Object.assign(world, { wind: [5, 5] }),
  "gravity as numbers": (world) => Object.assign(world, { gravity: [1, 1] }),
  "gravity as formulas": (world) => Object.assign(world, { gravity: ["=w", 0] }),
  "turned gravity": (world) => world.rotateGravity(1),
  "a parameter": (world) => Object.assign(world.parameters, { w: 3 }),
  "a parameter's formula": (world) => Object.assign(world.parameters, { w: "=2^2" }),
  "another world's snapshot": (world) => world.restore(new World({ model: "dart" }).snapshot()),
};

for (const [name, change] of Object.entries(CHANGES)) {
  test(`the settings follow ${name}, a restore and a reset`, () => {
    const world = new World(SCENE);
    const [start, before] = [world.snapshot(), read(world)];
    const assertFresh = () => assert.deepEqual(read(world), read(new World(world.toJSON())));

    change(world);
    assert.notDeepEqual(read(world), before);
    assertFresh();

    world.restore(start);
    assert.deepEqual(read(world), before);

    change(world);
    read(world);
    world.reset();
    assertFresh();
  });
}

test("a refused write, or a change to what was read, leaves the settings as they were", () => {
  const world = new World(SCENE);
  const before = structuredClone(read(world));
  assert.throws(() => Object.assign(world, { wind: ["=nothing", 0] }), /nothing/);
  world.view.show.push("trails");
  assert.throws(() => Object.assign(world.translations.ja, { title: "雨" }), TypeError);
  assert.deepEqual(read(world), before);
});

test("a freed world has no settings", () => {
  const world = new World(SCENE);
  read(world);
  world.free();
  for (const field of FIELDS) assert.throws(() => world[field], /was freed/);
});
