// Lists the public names of the JavaScript package and of the Rust crate.
// After adding to either, run scripts/package and then this file, to add the new names to the lists.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { ROOT } from "../support/server.js";

/** Each export of the package's types, and each member that the package itself gives one. */
function javascriptNames() {
  const path = join(ROOT, "pkg/korokoro.d.ts");
  const program = ts.createProgram([path], {
    strict: true,
    target: ts.ScriptTarget.Latest,
    types: [],
  });
  const [checker, file] = [program.getTypeChecker(), program.getSourceFile(path)];
  const isOwn = ({ declarations }) => declarations?.some((node) => node.getSourceFile() === file);
  return checker.getExportsOfModule(checker.getSymbolAtLocation(file)).flatMap((exported) => {
    const isAlias = exported.flags & ts.SymbolFlags.Alias;
    const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
    const members = [checker.getDeclaredTypeOfSymbol(symbol), checker.getTypeOfSymbol(symbol)]
      .flatMap((type) => (type.isUnion() ? type.types : [type]))
      .flatMap((type) => checker.getPropertiesOfType(type).filter(isOwn))
      .filter(({ name }) => /^[a-zA-Z]/.test(name));
    return [exported.name, ...members.map(({ name }) => `${exported.name}.${name}`)];
  });
}

/** Each item in the crate's rustdoc, with its fields, variants, methods and traits. */
function rustNames() {
  const cargo = (...args) => String(execFileSync("cargo", args, { cwd: ROOT }));
  cargo("doc", "--quiet", "--no-deps", "--package", "korokoro");
  const metadata = JSON.parse(cargo("metadata", "--no-deps", "--format-version", "1"));
  const read = (page) =>
    readFileSync(join(metadata.target_directory, "doc/korokoro", page), "utf8");
  const items = read("all.html").matchAll(/<li><a href="([\w/]+\.\w+\.html)">([\w:]+)<\/a>/g);
  return [...items].flatMap(([, page, item]) => {
    // Its members are glam's to keep.
    if (item.endsWith("Vec2")) return [item];
    const [own, traits = ""] = read(page).split('id="trait-implementations"');
    const members = own.matchAll(/ id="(?:method|variant|structfield|associatedconstant)\.(\w+)"/g);
    const implemented = traits.split(/id="(?:synthetic|blanket)-/)[0].matchAll(/ id="impl-(\w+)/g);
    const names = [...members, ...implemented].map(([, name]) => `${item}::${name}`);
    return [item, ...names.filter((name) => !name.endsWith("::StructuralPartialEq"))];
  });
}

export const presentNames = { javascript: javascriptNames, rust: rustNames };

const listOf = (language) => join(ROOT, `tests/compatibility/${language}-api.txt`);

/** The names that a release has made public. */
export function releasedNames(language) {
  return readFileSync(listOf(language), "utf8").trim().split(/\r?\n/);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [language, present] of Object.entries(presentNames)) {
    const released = existsSync(listOf(language)) ? releasedNames(language) : [];
    const names = new Set([...released, ...present()]);
    writeFileSync(listOf(language), `${[...names].sort().join("\n")}\n`);
  }
}
