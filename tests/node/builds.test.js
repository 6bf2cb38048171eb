// The smaller builds: what korokoro/core has and lacks, and how much each build weighs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { builds, kilobytes } from "../../bench/sections/size.js";
import * as core from "../../pkg/core.js";
import { collect, presets, run, World } from "../support/engine.js";

await core.init();

test("core has init and World, and its World has every member", () => {
  assert.deepEqual(Object.keys(core), ["World", "init"]);
  const members = (type) => Object.getOwnPropertyNames(type.prototype);
  assert.deepEqual(members(core.World), members(World));
});

test("core gives the whole engine's bits and events on every rigid preset", () => {
  const rigid = Object.entries(presets).filter(([, { model = "rigid" }]) => model === "rigid");
  assert.ok(rigid.length > 10);
  for (const [name, scene] of rigid) {
    const [small, whole] = [core.World, World].map((Type) => {
      const world = new Type(scene);
      const hits = collect(world, "hit");
      run(world, 30);
      const outcome = { hash: world.hash(), hits: hits.length, saved: world.toJSON() };
      world.free();
      return outcome;
    });
    assert.deepEqual(small, whole, name);
  }
});

test("core refuses a classic model, and says where to find it", () => {
  for (const model of ["tiny2d", "dart"]) {
    const message = new RegExp(`model is "${model}".*no classic models.*the whole of korokoro`);
    assert.throws(() => new core.World(`{\n"model": "${model}"}`), {
      message,
      field: "model",
      line: 2,
    });
  }
});

test("each module refuses the other's wasm by name, and can then load its own", async () => {
  for (const [own, other] of [
    ["core", "korokoro"],
    ["korokoro", "core"],
  ]) {
    const { init, World } = await import(`../../pkg/${own}.js?fresh`);
    const wasm = readFileSync(new URL(`../../pkg/${other}.wasm`, import.meta.url));
    await assert.rejects(
      init(wasm),
      new RegExp(`use the ${own}.wasm that came with this ${own}.js`),
    );
    await init();
    assert.equal(new World().time, 0);
  }
});

test("Tiny2D.js is within its size, and core is well under the whole engine's", () => {
  const { "Tiny2D.js": tiny2d, "korokoro/core": small, korokoro: whole } = builds;
  assert.ok(kilobytes(tiny2d.files) <= tiny2d.limit);
  assert.ok(kilobytes(small.files) < 0.85 * kilobytes(whole.files));
});
