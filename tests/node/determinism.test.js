// The native build and the wasm build give the same bits.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { presets, run, World } from "../support/engine.js";
import { ROOT } from "../support/server.js";

const HEADLESS = "run --quiet --package korokoro --example headless --".split(" ");

for (const name of Object.keys(presets)) {
  test(`${name} ends with the same hash natively and in wasm`, () => {
    const world = new World(presets[name]);
    const start = world.hash();
    run(world, 600);
    assert.notEqual(world.hash(), start);
    const native = execFileSync("cargo", [...HEADLESS, name, "600"], {
      cwd: ROOT,
      encoding: "utf8",
    });
    assert.equal(native.match(/^hash +(\w+)/m)[1], world.hash());
  });
}
