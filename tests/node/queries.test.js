// Rays and areas, with their options, in both builds.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circle, rect } from "../../bench/scenes/parts.js";
import * as core from "../../pkg/core.js";
import { World } from "../support/engine.js";

await core.init();

/** Four bodies along the x axis, in another order than they were added in. */
const ROW = {
  bodies: [
    rect(300, 0, 20, 20, { name: "wall", layer: "壁" }),
    circle(100, 0, 10, { name: "zone", sensor: true }),
    {
      ...{ name: "robot", shape: "compound", x: 200, y: 0 },
      parts: [rect(0, 0, 10, 10), circle(-20, 0, 5, { sensor: true })],
    },
    { name: "ring", shape: "arc", x: 400, y: 0, radius: 30 },
  ],
};
const names = (found) => found.map((it) => (it.body ?? it).name).join(" ");

for (const [build, Type] of Object.entries({ korokoro: World, core: core.World })) {
  test(`${build}: a ray gives each body once, nearest first, with a compound's part`, () => {
    const world = new Type(ROW);
    const at = (name, x) => {
      const fraction = Math.fround(x / 500);
      return { body: world.get(name), x, y: 0, nx: -1, ny: 0, fraction };
    };
    const hits = [
      at("zone", 90),
      { ...at("robot", 175), part: 1 },
      at("wall", 290),
      at("ring", 370),
    ];
    assert.deepEqual(world.raycastAll(0, 0, 500, 0), hits);
    assert.equal(names(world.raycastAll(0, 0, 500, 0)), "zone robot wall ring");
    assert.deepEqual(world.raycast(0, 0, 500, 0), hits[0]);
    assert.deepEqual(world.raycast(0, 0, 500, 0, { sensors: false }), {
      ...at("robot", 195),
      part: 0,
    });
    assert.deepEqual([world.raycast(0, 99, 500, 99), world.raycastAll(0, 99, 500, 99)], [null, []]);
  });

  test(`${build}: rays and areas take the same filters`, () => {
    const world = new Type(ROW);
    const gone = world.add(circle(50, 0, 5));
    world.remove(gone);
    for (const [options, expected] of [
      [{ layers: ["壁"] }, "wall"],
      [{ layers: ["default", "none"], sensors: false }, "robot ring"],
      [{ layers: [] }, ""],
      [{ ignore: [gone, world.get("zone"), world.get("wall")] }, "robot ring"],
      [{ layers: undefined, ignore: [world.get("wall")], sensors: undefined }, "zone robot ring"],
    ]) {
      assert.equal(names(world.raycastAll(0, 0, 500, 0, options)), expected);
      assert.equal(
        names(world.bodiesIn({ x: 0, y: -1, width: 500, height: 2 }, options)),
        expected,
      );
    }
  });
}

test("a thick ray meets what a thin one misses, on the body's surface", () => {
  const world = new World(ROW);
  assert.equal(world.raycast(250, 13, 350, 13), null);
  const { body, x, y, nx, ny, fraction } = world.raycast(250, 13, 350, 13, { radius: 5 });
  assert.equal(body.name, "wall");
  assert.deepEqual([x, y, nx, ny, fraction], [290, 10, -0.8, 0.6, 0.36].map(Math.fround));
});

test("an area is a box from its lowest corner or a disc, such as a view or a circle", () => {
  const world = new World(ROW);
  assert.equal(names(world.bodiesIn({ x: 110, y: 0, width: 180, height: 5 })), "wall zone robot");
  assert.equal(names(world.bodiesIn({ x: 400, y: 0, radius: 29 })), "");
  assert.equal(names(world.bodiesIn({ x: 400, y: 0, radius: 31 })), "ring");
  assert.equal(names(world.bodiesIn(world.view)), "wall zone robot ring");
  assert.equal(names(world.bodiesIn(world.get("zone"))), "zone");
});

test("a bad option or area is refused by name", () => {
  const world = new World(ROW);
  const [wall, stranger] = [world, new World(ROW)].map((it) => it.get("wall"));
  for (const [options, field, message] of [
    [{ layer: "a" }, "layer", /unknown option "layer"; use any of layers, ignore, sensors, radius/],
    [{ layers: "a" }, "layers", /is "a"; use a list of names/],
    [{ layers: ["a", 1] }, "layers[1]", /is 1; use a layer's name/],
    [{ ignore: wall }, "ignore", /use a list of bodies/],
    [{ ignore: ["wall"] }, "ignore[0]", /is "wall"; use a body of this world/],
    [{ ignore: [wall, stranger] }, "ignore[1]", /in another world/],
    [{ sensors: 0 }, "sensors", /is 0; use true or false/],
    [{ radius: -1 }, "radius", /is -1; use zero or a number above it/],
    [{ radius: NaN }, "radius", /is NaN/],
    [{ radius: 1e10 }, "radius", /at most 1e9/],
    ...[null, 5, [wall], wall].map((options) => [options, "options", /use a plain object/]),
  ]) {
    assert.throws(() => world.raycast(0, 0, 1, 1, options), { field, message });
    assert.throws(() => world.raycastAll(0, 0, 1, 1, options), { field, message });
  }
  for (const [area, field, message] of [
    [undefined, "area", /either \{x, y, width, height\} or \{x, y, radius\}/],
    [{ x: 0, y: 0 }, "area", /either/],
    [{ x: 0, y: 0, width: 1, height: 1, radius: 1 }, "area", /either/],
    [{ x: 0, y: 0, width: 1 }, "height", /is undefined/],
    [{ x: 0, y: 0, width: -0.1, height: 1 }, "width", /is -0.1; use zero or/],
    [{ y: 0, radius: 1 }, "x", /is undefined/],
    [wall, "area", /a body that is not a circle/],
  ]) {
    assert.throws(() => world.bodiesIn(area), { field, message });
  }
  assert.throws(() => world.bodiesIn(world.view, { radius: 1 }), /unknown option "radius"/);
});
