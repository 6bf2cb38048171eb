// The built module, started, with what tests of it share.

import assert from "node:assert/strict";
import { init } from "../../pkg/korokoro.js";

export * from "../../pkg/korokoro.js";

// The API does not give its memory away, so it is caught as the engine starts.
let memory;
const { Instance } = WebAssembly;
WebAssembly.Instance = class extends Instance {
  constructor(...parts) {
    super(...parts);
    memory = this.exports.memory;
  }
};
await init();
WebAssembly.Instance = Instance;

/** The size of the wasm memory, which only ever grows. */
export function wasmBytes() {
  return memory.buffer.byteLength;
}

export function near(actual, expected, tolerance) {
  assert.ok(
    Math.abs(actual - expected) <= tolerance,
    `${actual} is not ${expected} ± ${tolerance}`,
  );
}

export function run(world, steps) {
  for (let step = 0; step < steps; step++) world.step();
}

/** Collects a world's or a body's events of one type. */
export function collect(source, type) {
  const events = [];
  source.on(type, (event) => events.push(event));
  return events;
}
