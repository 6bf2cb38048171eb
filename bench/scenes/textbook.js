// The scenes that the benchmark shares with the crate's tests, where they are written:
// crates/korokoro/tests/physics/benchmark_scenes.rs.

import { execFileSync } from "node:child_process";

/** @import { Scene } from "./parts.js" */

const PRINT = "run --quiet --package korokoro --example benchmark-scenes --".split(" ");

/** @type {Map<number, Record<string, Scene>>} */
const printed = new Map();

/**
 * @param {string} name
 * @param {number} [radius] Of the bodies in lasting contact.
 * @returns {Scene}
 */
export function textbook(name, radius = 20) {
  const cwd = new URL("../..", import.meta.url);
  const scenes =
    printed.get(radius) ??
    JSON.parse(execFileSync("cargo", [...PRINT, String(radius)], { cwd, encoding: "utf8" }));
  printed.set(radius, scenes);
  return scenes[name];
}
