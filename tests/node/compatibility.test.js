// What has been released keeps working. The crate's own tests hold the saved scenes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, presets, World } from "../../pkg/korokoro.js";
import { readFragment } from "../../www/playground/link.js";
import { presentNames, releasedNames } from "../compatibility/public-api.js";

await init();

for (const [language, present] of Object.entries(presentNames)) {
  test(`nothing has been removed from the public ${language} API`, () => {
    const names = new Set(present());
    const removed = releasedNames(language).filter((name) => !names.has(name));
    assert.deepEqual(removed, []);
  });
}

/** Links that a release has made. Add to them, and never change one. */
const links = JSON.parse(readFileSync(new URL("../compatibility/links.json", import.meta.url)));

test("every link to a built-in scene still opens", async () => {
  for (const fragment of links.presets) {
    const { preset, model } = await readFragment(fragment);
    assert.ok(Object.hasOwn(presets, preset), fragment);
    const world = new World({ ...presets[preset], ...(model && { model }) });
    assert.ok(world.bodies.length > 0, fragment);
  }
});

test("every link that holds a scene still opens as that scene", async () => {
  for (const { fragment, scene } of links.scenes) {
    const { bytes } = await readFragment(fragment);
    assert.deepEqual(new World(bytes).toJSON(), new World(scene).toJSON());
  }
});

test("every link to a lab still opens, and finds its sliders", async () => {
  for (const { fragment, sliders = {} } of links.labs) {
    const link = await readFragment(fragment);
    assert.deepEqual(link.sliders, sliders);
    const file = new URL(`../../www/labs/${link.labName}.json`, import.meta.url);
    const world = new World(readFileSync(file, "utf8"));
    for (const [name, value] of Object.entries(sliders)) {
      world.parameters[name] = value;
      assert.equal(world.parameters[name], value, fragment);
    }
  }
});
