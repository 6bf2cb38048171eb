// Where a build finds its wasm. This file gives the types; xtask writes each build its own.

/** @type {string | null} The wasm in base 64. */
export const inlinedWasm = null;

/** @type {(() => URL) | null} Bundlers know this form, and copy the file. */
export const wasmUrl = () => new URL("./korokoro.wasm", import.meta.url);

/** For messages: the name of the build's files, and what it is imported as. */
export const build = { name: "korokoro", specifier: "korokoro" };
