// Each lab's worst error against its own formulas.

import { init } from "../../pkg/korokoro.js";
import { measureLab } from "../labs/errors.js";
import { readLabs } from "../labs/files.js";
import { percent, printTable } from "./table.js";

/** @import { Options } from "../main.js" */

/** @param {Options} options */
export async function labs(options) {
  if (!options.engines.includes("korokoro")) return;
  await init();
  const rows = readLabs()
    .filter(({ name }) => options.wants(name))
    .map((lab) => {
      const { limit, settings, values, curves } = measureLab(lab);
      const errors = [values, curves].map((list) => Math.max(...list.map(({ error }) => error)));
      return [
        lab.name,
        values.map(({ name }) => name).join("; "),
        String(settings),
        ...errors.map((error) => percent(error) + (error <= limit ? " ✓" : "")),
      ];
    });
  printTable("Labs", ["Lab", "Measures", "Settings", "Values", "Curves"], rows);
}
