// Writes pkg/korokoro.d.ts from the JSDoc of the source, so that the two cannot disagree.

import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";

const folder = "target/declarations";
const options = `--noEmit false --noCheck --declaration --emitDeclarationOnly --stripInternal --outDir ${folder}`;

rmSync(folder, { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...options.split(" ")], {
  stdio: "inherit",
});
copyFileSync("crates/korokoro-web/js/field-types.d.ts", `${folder}/field-types.d.ts`);
const bundle = await rollup({
  input: `${folder}/korokoro.d.ts`,
  external: ["#wasm"],
  plugins: [dts()],
});
await bundle.write({ file: "pkg/korokoro.d.ts", format: "es" });
