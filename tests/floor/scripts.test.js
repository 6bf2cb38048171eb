// The scripts use nothing that the browsers in `browserslist` lack.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import tscompat from "@koddsson/eslint-plugin-tscompat";
import parser from "@typescript-eslint/parser";
import { transformSync } from "esbuild";
import compat from "eslint-plugin-compat";
import { parseSync, Visitor } from "vite";
import { ROOT } from "../support/server.js";
import { browserslist, FLOOR, linter, sources } from "./support.js";

const ENGINE = sources("crates/korokoro-web/js", ".js");
const SITE = sources("www", ".js");

/** Reported for Safari, and harmless there. */
const HARMLESS = [
  // Only reading it back differs.
  "CanvasRenderingContext2D.font",
  // A Mac has no touch screen, and an iPad has the event.
  "TouchEvent.preventDefault",
];

// One plugin knows the globals, and the other finds members by their types.
const lint = linter({
  plugins: { compat, tscompat },
  rules: { "compat/compat": "error", "tscompat/tscompat": ["error", { browserslist }] },
  languageOptions: {
    parser,
    parserOptions: {
      project: ["tsconfig.json", "www/tsconfig.json"],
      // Otherwise, under CI, it reads each file from disk and not the text that it is given.
      disallowAutomaticSingleRunInference: true,
    },
  },
});

/** Whether esbuild has nothing to rewrite for these browsers. */
function parsesIn(target, text) {
  const [rewritten, plain] = [target, "esnext"].map((target) => transformSync(text, { target }));
  return rewritten.code === plain.code;
}

const FLOOR_TARGET = Object.entries(FLOOR).map(([name, version]) => name + version);
/** The oldest browsers in which the engine can say that they are too old. */
const OLDER_TARGET = ["safari15", "chrome91", "firefox90"];

test("no script has newer syntax", () => {
  for (const { path, text } of SITE) assert.ok(parsesIn(FLOOR_TARGET, text), path);
  assert.ok(!parsesIn(FLOOR_TARGET, "using file = open();"));
});

test("the builds parse well below the floor, and the site's check parses in ES2015", () => {
  for (const name of ["korokoro.js", "core.js", "korokoro.standalone.js", "Tiny2D.js"]) {
    assert.ok(parsesIn(OLDER_TARGET, readFileSync(join(ROOT, "pkg", name), "utf8")), name);
  }
  assert.ok(!parsesIn(OLDER_TARGET, "class Handle { static { start(); } }"));
  assert.ok(parsesIn("es2015", readFileSync(join(ROOT, "www/browser-check.js"), "utf8")));
});

test("every literal of the source is in the builds as it was written", () => {
  const builds = ["korokoro.inline.js", "Tiny2D.js"].map((name) =>
    readFileSync(join(ROOT, "pkg", name), "utf8"),
  );
  const literals = [];
  // Each build has a wasm-source.js of its own.
  for (const { path, text } of ENGINE.filter(({ path }) => !path.endsWith("wasm-source.js"))) {
    const { program } = parseSync(path, text);
    const body = program.body.filter((statement) => !statement.source);
    const note = ({ start, end }) => void literals.push(text.slice(start, end));
    new Visitor({ Literal: note, TemplateLiteral: note }).visit({ ...program, body });
  }
  assert.ok(literals.length > 1000);
  assert.deepEqual(
    literals.filter((literal) => !builds.some((build) => build.includes(literal))),
    [],
  );
});

test("no script calls a newer API", async () => {
  const reports = await lint([...ENGINE, ...SITE]);
  const isHarmless = (report) => HARMLESS.some((name) => report.includes(name));
  assert.deepEqual(
    reports.filter((report) => !isHarmless(report)),
    [],
  );
});

test("a newer API would be found", async () => {
  for (const text of [
    "document.body.showPopover()",
    "Object.groupBy([], f)",
    "requestIdleCallback(f)",
  ]) {
    assert.match(String(await lint([{ path: ENGINE[0].path, text }])), /not supported in/, text);
  }
});

test("the README and both messages give the floor's versions", () => {
  const { safari, chrome, firefox } = FLOOR;
  const versions = new RegExp(`Safari ${safari}\\b.*Chrome ${chrome}\\b.*Firefox ${firefox}\\b`);
  for (const path of ["README.md", "www/browser-check.js", "pkg/korokoro.js"]) {
    assert.ok(versions.test(readFileSync(join(ROOT, path), "utf8")), path);
  }
});
