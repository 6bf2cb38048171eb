// What a page must download to run each engine.

import { gzipSync } from "node:zlib";
import { engines } from "../engines/index.js";
import { figure, printTable, verdict } from "./table.js";

/** @import { Options } from "../main.js" */

const LIMIT_KB = 130;

/** @param {Options} options */
export async function size(options) {
  const rows = [];
  for (const name of options.engines) {
    const files = (await engines[name].adapter()).downloads();
    const kB = files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0) / 1000;
    const target = name === "korokoro" ? [`at most ${LIMIT_KB} kB`, verdict(kB <= LIMIT_KB)] : [];
    rows.push([engines[name].title, figure(kB, " kB"), target[0] ?? "-", target[1] ?? "-"]);
  }
  printTable("Size", ["Engine", "Script and wasm, gzipped", "Target", "Met"], rows);
}
