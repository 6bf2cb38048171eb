import { checkSupport } from "./support.js";

/**
 * Compiles, at once, the wasm that a build carries inside it.
 * @param {string} base64
 */
export function compileInlined(base64) {
  checkSupport();
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new WebAssembly.Module(bytes);
}
