// The native build and the wasm build give the same bits.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { presets, run, World } from "../support/engine.js";
import { ROOT } from "../support/server.js";

const HEADLESS = "run --quiet --package korokoro --example headless --".split(" ");

const SHAPES = "crates/korokoro/tests/scene/saved/v1-shapes.json";

for (const [name, scene] of Object.entries({
  ...presets,
  [SHAPES]: readFileSync(join(ROOT, SHAPES)),
})) {
  test(`${name} ends with the same hash natively and in wasm`, () => {
    const world = new World(scene);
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
