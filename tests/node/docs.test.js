// The manual's examples that need no page, and its links. The rest run in tests/browser/docs.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { init, World } from "../../pkg/korokoro.js";
import { examples, pages, programs, prose } from "../support/examples.js";
import { ROOT } from "../support/server.js";

await init();

/** A comment of plain values after a `console.log` promises what it prints. */
const PROMISED = /console\.log\(.*\); +\/\/ ((?:(?:true|false|null|-?\d+(?:\.\d+)?) ?)+)$/gm;

function run(program, args) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd: ROOT, encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

for (const { place, code } of programs().filter(({ needsPage }) => !needsPage)) {
  test(`the program at ${place} runs and prints what it says`, () => {
    const printed = run(process.execPath, ["--input-type=module", "--eval", code]).split("\n");
    for (const [, line] of code.matchAll(PROMISED)) {
      assert.ok(printed.includes(line), `"${line}" is not among: ${printed.join(" | ")}`);
    }
  });
}

for (const { place, code } of examples("json")) {
  test(`the scene at ${place} opens and runs`, () => {
    const world = new World(code);
    for (let step = 0; step < 60; step++) world.step();
    assert.ok(Number.isFinite(world.energy().total));
  });
}

/** Builds the `korokoro` crate, and gives the path of its library. */
function buildLibrary() {
  const args = ["build", "--quiet", "--package", "korokoro", "--message-format", "json"];
  const messages = String(execFileSync("cargo", args, { cwd: ROOT }))
    .trim()
    .split("\n");
  const files = messages.flatMap((message) => JSON.parse(message).filenames ?? []);
  return files.find((file) => file.endsWith("libkorokoro.rlib"));
}

for (const { place, fenced } of examples("rust")) {
  test(`the Rust at ${place} passes as a doctest`, (context) => {
    const folder = mkdtempSync(join(tmpdir(), "korokoro-docs-"));
    context.after(() => rmSync(folder, { recursive: true }));
    const [page, library] = [join(folder, "example.md"), buildLibrary()];
    writeFileSync(page, fenced);
    const linking = ["--extern", `korokoro=${library}`, "-L", join(dirname(library), "deps")];
    assert.match(run("rustdoc", ["--test", page, "--edition", "2024", ...linking]), /1 passed/);
  });
}

test("the scripts that the manual names exist", () => {
  for (const { path, text } of pages) {
    for (const [script] of text.matchAll(/(?<![\w/])scripts\/[\w.-]*\w/g)) {
      assert.ok(existsSync(join(ROOT, script)), `${path} names ${script}`);
    }
  }
});

/** The fragments that a page's headings can be linked by. */
function anchorsOf(page) {
  return [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test("the manual's links lead somewhere", () => {
  const broken = pages.flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!\w+:)([^)#\s]*)(?:#([^)\s]*))?\)/g)]
      .filter(([, file, fragment]) => {
        const target = file ? join(dirname(page.path), file) : page.path;
        const linked = pages.find(({ path }) => path === target);
        if (linked && fragment) return !anchorsOf(linked).includes(fragment);
        return !existsSync(join(ROOT, target));
      })
      .map(([link]) => `${page.path}: ${link}`),
  );
  assert.deepEqual(broken, []);
});
