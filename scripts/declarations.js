// Writes pkg/korokoro.d.ts and pkg/core.d.ts from the JSDoc of the source, so that the two cannot disagree.

import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";
import ts from "typescript";
import { FOOTERS } from "./declarations-footer.js";

const FOLDER = "target/declarations";
const EMIT = `--noEmit false --noCheck --declaration --emitDeclarationOnly --outDir ${FOLDER}`;

/**
 * Hides the members marked `@internal`, which tsc does only for TypeScript sources.
 * @param {string} path
 */
function hideInternals(path) {
  let text = readFileSync(path, "utf8");
  const { statements } = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const members = statements.filter(ts.isClassDeclaration).flatMap((type) => [...type.members]);
  for (const member of members.reverse()) {
    if (!ts.getJSDocTags(member).some((tag) => tag.tagName.text === "internal")) continue;
    const rest = ts.isConstructorDeclaration(member) ? "\n    private constructor();" : "";
    text = text.slice(0, member.pos) + rest + text.slice(member.end);
  }
  writeFileSync(path, text);
}

rmSync(FOLDER, { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...EMIT.split(" ")], {
  stdio: "inherit",
});
copyFileSync("crates/korokoro-web/js/field-types.d.ts", `${FOLDER}/field-types.d.ts`);
for (const name of readdirSync(FOLDER, { recursive: true, encoding: "utf8" })) {
  if (name.endsWith(".d.ts")) hideInternals(`${FOLDER}/${name}`);
}

for (const [name, footer] of Object.entries(FOOTERS)) {
  const bundle = await rollup({
    input: `${FOLDER}/${name}.d.ts`,
    external: ["#wasm"],
    treeshake: { moduleSideEffects: false },
    plugins: [dts()],
  });
  const [{ code, imports }] = (await bundle.generate({ format: "es", footer })).output;
  if (imports.length > 0)
    throw new Error("a public type leads to the wasm; mark the member @internal");
  writeFileSync(`pkg/${name}.d.ts`, code);
}
