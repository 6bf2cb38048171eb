// Loading the module in Node. Each test imports a copy of its own, which has not been started.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const WASM = new URL("../../pkg/korokoro.wasm", import.meta.url);
let copies = 0;
const fresh = () => import(`../../pkg/korokoro.js?copy=${copies++}`);

test("before init, a world says what to do", async () => {
  const { World } = await fresh();
  assert.throws(() => new World(), /await init\(\)/);
});

test("init is safe to repeat, at once or later", async () => {
  const { init, World } = await fresh();
  await Promise.all([init(), init()]);
  const world = new World({ walls: true });
  await init("ignored.wasm");
  assert.equal(world.poses().length, 12);
});

test("init takes a URL, a path, bytes, a response or a compiled module", async () => {
  const bytes = readFileSync(WASM);
  for (const source of [
    WASM,
    WASM.href,
    fileURLToPath(WASM),
    bytes,
    Uint8Array.from(bytes).buffer,
    new Response(bytes),
    new WebAssembly.Module(bytes),
  ]) {
    const { init, World } = await fresh();
    await init(source);
    assert.equal(new World().gravity.y, 980);
  }
});

test("a failed init says why, and can be tried again", async () => {
  const { init, World } = await fresh();
  await assert.rejects(init("missing.wasm"), /could not load missing\.wasm/);
  await assert.rejects(init(Buffer.from("<!doctype html>")), /not the engine's WebAssembly/);
  await assert.rejects(init(Buffer.from("\0asm\x01\0\0\0")), /the korokoro\.wasm that came with/);
  await assert.rejects(init(42), /is 42; use the URL or the bytes/);
  await init();
  assert.equal(new World().time, 0);
});

test("an uncaught refusal is not buried in minified code", () => {
  const program = `import { init, World } from "korokoro"; await init(); new World({ wals: true });`;
  const { stderr } = spawnSync(process.execPath, ["--input-type=module", "--eval", program], {
    encoding: "utf8",
  });
  assert.match(stderr, /did you mean "walls"/);
  assert.ok(stderr.length < 3000, `Node printed ${stderr.length} characters`);
});
