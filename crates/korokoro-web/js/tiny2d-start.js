// Runs ahead of tiny2d.js, whose users await nothing.

import { initSync } from "#tiny2d-wasm";
import { compileInlined } from "./inlined.js";
import { inlinedWasm } from "./wasm-source.js";

initSync({ module: compileInlined(/** @type {string} */ (inlinedWasm)) });
