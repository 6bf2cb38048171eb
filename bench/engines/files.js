import { readFileSync } from "node:fs";

/** @param {string} path From the root of the repository. */
export function readFromRoot(path) {
  return readFileSync(new URL(`../../${path}`, import.meta.url));
}
