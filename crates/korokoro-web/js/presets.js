import { preset_json, preset_name } from "#wasm";
import { requireEngine } from "./init.js";

/** @type {Record<string, import("./scene-types.js").Scene>} */
const scenes = {};

/** The scenes live in the wasm, so even their names wait for the first use after `init()`. */
function loaded() {
  requireEngine();
  for (let index = 0; Object.isExtensible(scenes); index++) {
    const name = preset_name(index);
    const get = () => JSON.parse(preset_json(name ?? "") ?? "");
    if (name) Object.defineProperty(scenes, name, { enumerable: true, get });
    else Object.freeze(Object.setPrototypeOf(scenes, null));
  }
  return scenes;
}

/**
 * The built-in scenes by name. Each read gives a new copy, which the caller may change.
 * @type {Readonly<typeof scenes>}
 */
export const presets = new Proxy(scenes, {
  // Loaders and consoles ask any export for `then` and for symbols, at any time.
  get: (_, name) => (typeof name === "symbol" || name === "then" ? undefined : loaded()[name]),
  has: (_, name) => name in loaded(),
  ownKeys: () => Reflect.ownKeys(loaded()),
  getOwnPropertyDescriptor: (_, name) => Reflect.getOwnPropertyDescriptor(loaded(), name),
  defineProperty: () => false,
});
