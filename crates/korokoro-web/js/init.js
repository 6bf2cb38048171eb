import { initSync } from "#wasm";
import { compileInlined } from "./inlined.js";
import { refusal } from "./input.js";
import { checkSupport } from "./support.js";
import { guardCalls } from "./traps.js";
import { build, inlinedWasm, wasmUrl } from "./wasm-source.js";

/** @typedef {string | URL | BufferSource | Response | WebAssembly.Module} WasmSource */

const [SCRIPT, WASM] = [`${build.name}.js`, `${build.name}.wasm`];
const WAY_OUT = `pass the URL of ${WASM} to init, or import from "${build.specifier}/inline"`;

let started = false;
/** The latest try at loading. It is `named` if it was given a source. @type {{done: Promise<void>, named: boolean, failed?: boolean}} */
let attempt;
/** @type {(() => void)[]} */
const awaitingStart = [];

/**
 * Loads the engine, in a page, a worker or Node. Safe to repeat; after a failure it tries again.
 * @param {WasmSource} [source] The URL or bytes of the wasm file, if it is not beside the module.
 * @returns {Promise<void>}
 */
export function init(source) {
  const named = source !== undefined;
  // A tag may call this with no source before the page's script does with one, so that tries anew.
  if (!attempt || attempt.failed || (named && !attempt.named)) {
    /** @type {typeof attempt} */
    const own = {
      named,
      done: load(source).catch((error) => {
        own.failed = true;
        if (attempt === own) throw error;
        return attempt.done;
      }),
    };
    attempt = own;
  }
  return attempt.done;
}

/**
 * Calls back when the engine starts. It must not have started yet.
 * @param {() => void} callback
 */
export function whenStarted(callback) {
  awaitingStart.push(callback);
}

/** Starts the engine if it is inlined, and otherwise insists on `init()`. */
export function requireEngine() {
  if (started) return;
  if (!inlinedWasm) throw new Error("the engine is not loaded yet; call `await init()` first");
  start(compileInlined(inlinedWasm));
}

/** @param {WasmSource | undefined} source */
async function load(source) {
  if (started || inlinedWasm) {
    requireEngine();
    return;
  }
  checkSupport();
  start(await compile(source ?? urlBesideModule()));
}

function urlBesideModule() {
  try {
    return wasmUrl?.();
  } catch (cause) {
    // A bundle that is a classic script has no `import.meta.url`.
    throw new Error(`this bundle does not say where ${WASM} is; ${WAY_OUT}`, { cause });
  }
}

/** @param {WebAssembly.Module} module */
function start(module) {
  if (started) return;
  try {
    // Given another program's wasm, the glue would keep it, and no later try could succeed.
    if (!WebAssembly.Module.exports(module).some(({ name }) => name === "worldcell_step")) {
      throw new Error("it is another program");
    }
    guardCalls(/** @type {any} */ (initSync({ module })).__stack_pointer);
    started = true;
  } catch (cause) {
    throw new Error(
      `the engine did not start (${cause}); use the ${WASM} that came with this ${SCRIPT}`,
      { cause },
    );
  }
  for (const callback of awaitingStart.splice(0)) callback();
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
    throw refusal("the source given to init", source, `the URL or the bytes of ${WASM}`);
  }
  return WebAssembly.compile(/** @type {BufferSource} */ (bytes)).catch((cause) => {
    throw new Error(
      `${isUrl ? source : "what init was given"} is not the engine's WebAssembly (${cause.message}); ${WAY_OUT}`,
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
        : `keep it beside ${SCRIPT} and within any Content Security Policy's connect-src, ${WAY_OUT}`;
    throw new Error(`could not load ${address} (${/** @type {Error} */ (cause).message}); ${way}`, {
      cause,
    });
  }
}
