// Markdown output.

/**
 * @param {string} title
 * @param {string[]} header
 * @param {string[][]} rows
 */
export function printTable(title, header, rows) {
  if (rows.length === 0) return;
  const widths = header.map((name, i) =>
    Math.max(name.length, ...rows.map((row) => row[i].length)),
  );
  const lines = [header, widths.map((width) => "-".repeat(width)), ...rows].map(
    (row) => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |`,
  );
  console.log(`## ${title}\n\n${lines.join("\n")}\n`);
}

/**
 * A number to three significant figures, or a dash for one that is missing.
 * @param {number} value
 * @param {string} [unit]
 */
export function figure(value, unit = "") {
  if (Number.isNaN(value)) return "-";
  if (value === Infinity) return "∞";
  const digits = { maximumSignificantDigits: 3 };
  return (value > 0 && value < 1e-4 ? "< 0.0001" : value.toLocaleString("en", digits)) + unit;
}

/** @param {number} share */
export function percent(share) {
  return figure(100 * share, "%");
}

/** @param {boolean} met */
export function verdict(met) {
  return met ? "yes" : "**no**";
}
