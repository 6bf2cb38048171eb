// The benchmark's command line. Tables go to standard output and progress to standard error.

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { textbookCases } from "./cases/index.js";
import { engines } from "./engines/index.js";
import { readLabs } from "./labs/files.js";
import { speedScenes } from "./scenes/speed.js";
import { accuracy } from "./sections/accuracy.js";
import { labs } from "./sections/labs.js";
import { ranges } from "./sections/ranges.js";
import { size } from "./sections/size.js";
import { speed } from "./sections/speed.js";
import { tiles } from "./sections/tiles.js";
import { writes } from "./sections/writes.js";

/**
 * @typedef {object} Options
 * @property {(name: string) => boolean} wants Whether a scene or a case was chosen.
 * @property {string[]} engines
 * @property {number} runs
 */

/** @type {Record<string, (options: Options) => void | Promise<void>>} */
const sections = { speed, tiles, writes, accuracy, ranges, labs, size };

const USAGE = `Usage: scripts/bench [section…] [options]

Sections, by default all: ${Object.keys(sections).join(", ")}

  --scenes a,b    only these speed scenes, textbook cases or labs
  --engines a,b   only these of ${Object.keys(engines).join(", ")}
  --runs n        how many timed runs to take the median of (3)
  --json scene    print a speed scene or a textbook case as a scene file, and stop

Speed scenes: ${Object.keys(speedScenes).join(", ")}

Textbook cases: ${Object.keys(textbookCases).join(", ")}`;

/**
 * The chosen names, or all of them if none was chosen.
 * @param {string} kind
 * @param {string[] | undefined} names
 * @param {object} known
 */
function choose(kind, names, known) {
  const unknown = names?.find((name) => !Object.hasOwn(known, name));
  if (unknown !== undefined) throw new Error(`unknown ${kind} "${unknown}"`);
  return names?.length ? names : Object.keys(known);
}

function readCommandLine() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      scenes: { type: "string" },
      engines: { type: "string" },
      runs: { type: "string", default: "3" },
      json: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  const runs = Number(values.runs);
  if (!Number.isInteger(runs) || runs < 1) {
    throw new Error(`--runs is ${values.runs}; use a whole number above zero`);
  }
  const named = values.json === undefined ? values.scenes?.split(",") : [values.json];
  // A lab is a scene file already, so --json has no need of it.
  const files = values.json === undefined ? readLabs().map((lab) => [lab.name, lab]) : [];
  const known = { ...Object.fromEntries(files), ...speedScenes, ...textbookCases };
  const scenes = choose("scene", named, known);
  return {
    ...values,
    sections: choose("section", positionals, sections),
    engines: choose("engine", values.engines?.split(","), engines),
    wants: (/** @type {string} */ name) => !named || scenes.includes(name),
    runs,
  };
}

/** @param {ReturnType<typeof readCommandLine>} options */
async function main(options) {
  if (options.help) return console.log(USAGE);
  if (options.json) {
    const scene = speedScenes[options.json]?.build() ?? textbookCases[options.json].scene;
    return console.log(JSON.stringify(scene));
  }
  console.log(`Node ${process.versions.node} on ${cpus()[0]?.model ?? process.arch}\n`);
  for (const name of options.sections) await sections[name](options);
}

let options;
try {
  options = readCommandLine();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
  process.exit(2);
}
await main(options);
