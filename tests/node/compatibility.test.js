// What has been released keeps working. The saved scenes are shared with the crate's own tests.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { init, presets, World } from "../../pkg/korokoro.js";
import { readFragment } from "../../www/playground/link.js";
import { presentNames, releasedNames } from "../compatibility/public-api.js";
import { schemaFields, usedFields } from "../compatibility/schema-fields.js";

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

const SAVED = new URL("../../crates/korokoro/tests/scene/saved/", import.meta.url);
const saved = new Map(
  readdirSync(SAVED).map((name) => [name, readFileSync(new URL(name, SAVED), "utf8")]),
);

test("every saved scene still opens and runs", () => {
  for (const [name, text] of saved) {
    const world = new World(text);
    const start = world.hash();
    for (let step = 0; step < 60; step++) world.step();
    assert.notEqual(world.hash(), start, name);
  }
});

test("the saved lab keeps its words, sliders and graphs, and its walls", () => {
  const { $schema, walls, bodies, ...given } = JSON.parse(saved.get("v1-lab.json"));
  const world = new World(saved.get("v1-lab.json"));
  const { bodies: opened, ...kept } = world.toJSON();
  assert.deepEqual(kept, given);
  assert.deepEqual(opened.slice(0, bodies.length), bodies);
  assert.deepEqual(
    world.bodies.slice(bodies.length).map((it) => [it.restitution, it.friction, it.staticFriction]),
    Array(3).fill([walls.restitution, walls.friction, walls.staticFriction]),
  );
});

test("every field of the schema is in a saved scene or a link", () => {
  // The one that begins with a comment is there for its loose syntax, and is not strict JSON.
  const strict = [...saved.values()].filter((text) => !text.startsWith("//"));
  const scenes = [...strict.map((text) => JSON.parse(text)), ...links.scenes.map((it) => it.scene)];
  const used = new Set(usedFields(scenes));
  const fields = schemaFields();
  for (const deep of ["translations.ja.question", "parameters.*.label.en", "bodies.parts.round"]) {
    assert.ok(fields.includes(deep), `the list of fields lacks ${deep}`);
  }
  const unused = fields.filter((field) => !used.has(field));
  assert.deepEqual(unused, [], "add a scene with these to crates/korokoro/tests/scene/saved");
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
