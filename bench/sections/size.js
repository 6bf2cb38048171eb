// What a page must download to run each engine, and each of Korokoro's builds.

import { gzipSync } from "node:zlib";
import { readFromRoot } from "../engines/files.js";
import { engines } from "../engines/index.js";
import { figure, printTable, verdict } from "./table.js";

/** @import { Options } from "../main.js" */

/** @type {Record<string, {files: string[], limit?: number}>} Files in pkg/, and a target in kB. */
export const builds = {
  korokoro: { files: ["korokoro.js", "korokoro.wasm"], limit: 235 },
  "korokoro/inline": { files: ["korokoro.inline.js"] },
  "korokoro.standalone.js": { files: ["korokoro.standalone.js"] },
  "korokoro/core": { files: ["core.js", "core.wasm"], limit: 165 },
  "korokoro/core/inline": { files: ["core.inline.js"] },
  "Tiny2D.js": { files: ["Tiny2D.js"], limit: 25 },
};

/** @param {Buffer[]} files */
function gzipped(files) {
  return files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0) / 1000;
}

/** @param {string[]} names Of files in pkg/. */
export function kilobytes(names) {
  return gzipped(names.map((name) => readFromRoot(`pkg/${name}`)));
}

/** @param {Options} options */
export async function size(options) {
  const rows = [];
  for (const name of options.engines) {
    const files = (await engines[name].adapter()).downloads();
    rows.push([engines[name].title, figure(gzipped(files), " kB")]);
  }
  printTable("Size", ["Engine", "Script and wasm, gzipped"], rows);
  if (!options.engines.includes("korokoro")) return;

  const own = Object.entries(builds).map(([name, { files, limit }]) => {
    const kB = kilobytes(files);
    const target = limit ? [`at most ${limit} kB`, verdict(kB <= limit)] : ["-", "-"];
    return [name, figure(kB, " kB"), ...target];
  });
  printTable("Korokoro's builds", ["Build", "Gzipped", "Target", "Met"], own);
}
