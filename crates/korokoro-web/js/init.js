import { initSync } from "#wasm";
import { refusal } from "./input.js";
import { inlinedWasm, wasmUrl } from "./wasm-source.js";

/** @typedef {string | URL | BufferSource | Response | WebAssembly.Module} WasmSource */

/** The eight bytes that start every wasm file, and alone are an empty module. */
const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);
/** A module whose one function type returns a 128-bit vector. */
const SIMD_MODULE = Uint8Array.of(...EMPTY_MODULE, 1, 5, 1, 0x60, 0, 1, 0x7b);

let started = false;
/** @type {Promise<void> | undefined} */
let loading;

/**
 * Loads the engine, in a page, a worker or Node. Safe to repeat; after a failure it tries again.
 * @param {WasmSource} [source] The URL or bytes of `korokoro.wasm`, if it is not beside the module.
 * @returns {Promise<void>}
 */
export function init(source) {
  loading ??= load(source).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** Starts the engine if it is inlined, and otherwise insists on `init()`. */
export function requireEngine() {
  if (started) return;
  if (!inlinedWasm) throw new Error("the engine is not loaded yet; call `await init()` first");
  checkSupport();
  start(new WebAssembly.Module(bytesOf(atob(inlinedWasm))));
}

/** @param {WasmSource | undefined} source */
async function load(source) {
  if (started || inlinedWasm) {
    requireEngine();
    return;
  }
  checkSupport();
  start(await compile(source ?? wasmUrl?.()));
}

/** @param {WebAssembly.Module} module */
function start(module) {
  try {
    // Given another program's wasm, the glue would keep it, and no later try could succeed.
    if (!WebAssembly.Module.exports(module).some(({ name }) => name === "worldcell_step")) {
      throw new Error("it is another program");
    }
    initSync({ module });
    started = true;
  } catch (cause) {
    throw new Error(
      `the engine did not start (${cause}); use the korokoro.wasm that came with this korokoro.js`,
      { cause },
    );
  }
}

function checkSupport() {
  if (!globalThis.WebAssembly?.validate(SIMD_MODULE)) {
    throw new Error(
      "this browser has no WebAssembly SIMD; use Chrome 91, Firefox 89, Safari 16.4 or newer",
    );
  }
  try {
    new WebAssembly.Module(EMPTY_MODULE);
  } catch (cause) {
    throw new Error(
      "the page's Content Security Policy blocks WebAssembly; add 'wasm-unsafe-eval' to its script-src",
      { cause },
    );
  }
}

/**
 * Compiles from bytes, not from the stream, since hosts often send wasm under the wrong type.
 * @param {unknown} source
 */
async function compile(source) {
  if (source instanceof WebAssembly.Module) return source;
  const isUrl = typeof source === "string" || source instanceof URL;
  const bytes = isUrl || source instanceof Response ? await download(source) : source;
  if (!(bytes instanceof ArrayBuffer || ArrayBuffer.isView(bytes))) {
    throw refusal("the source given to init", source, "the URL or the bytes of korokoro.wasm");
  }
  return WebAssembly.compile(/** @type {BufferSource} */ (bytes)).catch((cause) => {
    throw new Error(
      `${isUrl ? source : "what init was given"} is not the engine's WebAssembly (${cause.message}); pass the URL of korokoro.wasm to init`,
      { cause },
    );
  });
}

/** @param {string | URL | Response} source */
async function download(source) {
  const address = source instanceof Response ? source.url : String(source);
  try {
    // Node's fetch reads no files. Asking the process for `fs` keeps it out of bundlers' sight.
    const files = /** @type {any} */ (globalThis).process?.getBuiltinModule?.("fs");
    if (files && !(source instanceof Response) && !/^(https?|data|blob):/.test(address)) {
      return files.readFileSync(address.startsWith("file:") ? new URL(address) : address);
    }
    const response = source instanceof Response ? source : await fetch(source);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await response.arrayBuffer();
  } catch (cause) {
    const way =
      address.startsWith("file:") && globalThis.document
        ? "from file://, use korokoro.standalone.js"
        : "keep korokoro.wasm beside korokoro.js, or pass its URL or bytes to init";
    throw new Error(`could not load ${address} (${/** @type {Error} */ (cause).message}); ${way}`, {
      cause,
    });
  }
}

/** @param {string} text One character a byte. */
function bytesOf(text) {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
