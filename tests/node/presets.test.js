import assert from "node:assert/strict";
import { test } from "node:test";
import { init, presets, World } from "../../pkg/korokoro.js";

const tooEarly = [() => presets.cradle, () => Object.keys(presets)].map((read) => {
  try {
    return read();
  } catch (error) {
    return error.message;
  }
});
await init();

test("reading presets before init() says what to do", () => {
  for (const message of tooEarly) assert.match(message, /await init\(\)/);
});

test("presets lists its scenes, and each opens", () => {
  const entries = Object.entries(presets);
  assert.equal(entries.length, 33);
  assert.equal(entries[0][0], "welcome");
  for (const [, scene] of entries) assert.ok(new World(scene).bodies.length >= scene.bodies.length);
  assert.ok("cradle" in presets && !("nothing" in presets));
  assert.equal(presets.toString, undefined);
});

test("no caller can change a preset for the next", () => {
  presets.cradle.bodies.length = 0;
  assert.throws(() => Object.assign(presets, { cradle: {} }), TypeError);
  assert.throws(() => delete presets.cradle, TypeError);
  assert.equal(presets.cradle.joints.length, 5);
});

test("a classic model refuses a write that it could not simulate", () => {
  const world = new World(presets["tiny2d-demo"]);
  const block = world.bodies.find((body) => body.shape === "rect");
  assert.throws(() => Object.assign(block, { angle: 1 }), /turned rect.*tiny2d/);
  assert.throws(() => Object.assign(block, { fixed: false }), /moving rect.*tiny2d/);
  assert.throws(() => new World({ ...presets.pyramid, model: "dart" }), /bodies\[0\].*dart/);
});
