// Shortens the names in the modules. xtask, which has no Node, drops only comments and spaces.

import { readFileSync, writeFileSync } from "node:fs";
import { minifySync, parseSync, Visitor } from "vite";

// A console shows a handle by the name of its class.
const keepNames = { class: true, function: false };
const options = { module: true, mangle: { keepNames }, compress: { keepNames, target: "es2022" } };

for (const file of ["pkg/korokoro.js", "pkg/core.js"]) {
  const source = readFileSync(file, "utf8");
  const { code, errors } = minifySync(file, source, options);
  if (errors.length > 0) throw new Error(`${file}: ${errors[0].message}`);

  // Node prints the line that an uncaught error came from, so each block starts a new one.
  const cuts = [0];
  const visitor = new Visitor({ BlockStatement: ({ start }) => void cuts.push(start + 1) });
  visitor.visit(parseSync(file, code).program);
  const lines = cuts.map((cut, index) => code.slice(cut, cuts[index + 1]));

  const [banner] = source.split("\n", 1);
  writeFileSync(file, `${banner}\n${lines.join("\n")}\n`);
}
