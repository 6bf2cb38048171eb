// The crate, used from a git dependency and from `cargo package`.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { ROOT } from "../support/server.js";
import { command, expectedHash, project, repository, sharedTarget } from "./support.js";

const { folder, url } = repository();
const target = sharedTarget("cargo");

// Cargo keeps a clone of each git dependency for good, and this one is new on every run.
after(() => {
  for (const kind of ["db", "checkouts"]) {
    const clones = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "git", kind);
    for (const name of existsSync(clones) ? readdirSync(clones) : []) {
      if (name.startsWith(`${basename(folder)}-`)) rmSync(join(clones, name), { recursive: true });
    }
  }
});

function runWith(name, dependency) {
  const consumer = project(name, {
    "Cargo.toml": `[package]\nname = "${name}"\nedition = "2024"\n\n[dependencies]\nkorokoro = ${dependency}\n`,
    "Cargo.lock": readFileSync(join(ROOT, "Cargo.lock")),
    "src/main.rs": readFileSync(join(ROOT, "tests/package/consumer/main.rs")),
  });
  try {
    return command(consumer, ["cargo", "run", "--quiet"], target);
  } finally {
    command(consumer, ["cargo", "clean", "--package", "korokoro", "--package", name], target);
  }
}

test("a project runs a scene from a git dependency", () => {
  assert.equal(runWith("from-git", `{ git = "${url}" }`), expectedHash());
});

test("a project runs a scene from the packaged crate, which carries its licences", () => {
  const out = project("crate");
  command(folder, [
    "cargo",
    "package",
    "--package",
    "korokoro",
    "--no-verify",
    "--target-dir",
    out,
  ]);
  const crate = readdirSync(join(out, "package")).find((name) => name.endsWith(".crate"));
  command(out, ["tar", "xzf", join("package", crate)]);
  const unpacked = join(out, crate.replace(/\.crate$/, ""));
  for (const file of ["LICENSE-APACHE", "LICENSE-MIT", "README.md"]) {
    assert.ok(readdirSync(unpacked).includes(file), file);
  }
  assert.equal(runWith("from-crate", `{ path = ${JSON.stringify(unpacked)} }`), expectedHash());
});
