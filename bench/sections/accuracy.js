// The textbook cases on each engine, with its default settings.

import { errorOf, marked, textbookCases } from "../cases/index.js";
import { engines, loadEngine } from "../engines/index.js";
import { percent, printTable } from "./table.js";

/** @import { Options } from "../main.js" */

/** @param {Options} options */
export async function accuracy(options) {
  const cases = Object.entries(textbookCases).filter(([name]) => options.wants(name));
  if (cases.length === 0) return;
  const rows = cases.map(([name, { limit, format = percent }]) => [name, format(limit)]);
  const totals = ["Cases met", ""];
  for (const engine of options.engines) {
    const simulate = await loadEngine(engine);
    let count = 0;
    for (const [index, [, textbookCase]] of cases.entries()) {
      const error = errorOf(textbookCase, simulate);
      if (error <= textbookCase.limit) count += 1;
      rows[index].push(marked(textbookCase, error));
    }
    totals.push(`${count} of ${cases.length}`);
  }
  const titles = options.engines.map((engine) => engines[engine].title);
  printTable("Error in the textbook cases", ["Case", "Limit", ...titles], [...rows, totals]);
}
