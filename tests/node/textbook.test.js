// The benchmark's textbook cases, on the wasm build that is shipped.

import assert from "node:assert/strict";
import { test } from "node:test";
import { errorOf, textbookCases } from "../../bench/cases/index.js";
import { loadEngine } from "../../bench/engines/index.js";

const simulate = await loadEngine("korokoro");

for (const [name, textbookCase] of Object.entries(textbookCases)) {
  test(`${name} is within its limit, with sleep off and on`, () => {
    for (const sleep of [false, true]) {
      const error = errorOf({ ...textbookCase, scene: { ...textbookCase.scene, sleep } }, simulate);
      const { limit } = textbookCase;
      assert.ok(error <= limit, `the error is ${error}, over ${limit}, with sleep ${sleep}`);
    }
  });
}
