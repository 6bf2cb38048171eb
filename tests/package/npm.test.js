// The npm package, installed from a tarball and from a git URL.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { chromium } from "@playwright/test";
import { chromiumOptions, findProgram } from "../support/browser.js";
import { ROOT, serve } from "../support/server.js";
import { command, expectedHash, project, repository, sharedTarget } from "./support.js";

const INSTALL = ["npm", "install", "--prefer-offline", "--no-audit", "--no-fund"];
const tool = (path) => [process.execPath, join(ROOT, "node_modules", path)];

function checkTypes(folder, rest) {
  const options = `--noEmit --strict --target es2022 --module nodenext ${rest}`;
  command(folder, [...tool("typescript/bin/tsc"), ...options.split(" ")]);
}

const installers = {
  tarball(folder) {
    // pkg/ is already built, which is all that `prepare` would do.
    const tarball = command(ROOT, [
      "npm",
      "pack",
      "--silent",
      "--ignore-scripts",
      "--pack-destination",
      folder,
    ]);
    // With nothing on PATH but Node and npm, there is no Rust to lean on.
    const PATH = project("only-node");
    for (const name of ["node", "npm"]) symlinkSync(findProgram(name), join(PATH, name));
    command(folder, [...INSTALL, `./${tarball}`], { PATH });
  },
  git(folder) {
    // From version 12, npm refuses git by default.
    const env = { ...sharedTarget("npm"), npm_config_allow_git: "none" };
    command(folder, [...INSTALL, "--allow-git=root", `git+${repository().url}`], env);
  },
};

for (const [source, install] of Object.entries(installers)) {
  describe(`installed by ${source}`, () => {
    const folder = project(source, { "package.json": '{ "private": true, "type": "module" }' });
    before(() => {
      cpSync(join(ROOT, "tests/package/consumer"), folder, { recursive: true });
      install(folder);
    });

    test("it holds the builds and the types, and brings no other package", () => {
      const files = [
        "Tiny2D.js",
        "core.d.ts",
        "core.inline.js",
        "core.js",
        "core.wasm",
        "korokoro.d.ts",
        "korokoro.inline.js",
        "korokoro.js",
        "korokoro.standalone.js",
        "korokoro.wasm",
      ];
      assert.deepEqual(readdirSync(join(folder, "node_modules/korokoro/pkg")).sort(), files);
      assert.deepEqual(
        readdirSync(join(folder, "node_modules")).filter((name) => name[0] !== "."),
        ["korokoro"],
      );
    });

    test("it runs a scene in Node", () => {
      assert.equal(command(folder, [process.execPath, "simulate.js"]), expectedHash());
    });

    test("korokoro/core runs the same scene to the same bits", () => {
      assert.equal(command(folder, [process.execPath, "simulate-core.js"]), expectedHash());
    });

    test("it runs a scene and a figure in a Vite production build, under a sub-path", async (context) => {
      command(folder, [...tool("vite/bin/vite.js"), "build", "--base", "./"]);
      const site = await serve([join(folder, "dist")], { base: "/lessons/" });
      context.after(site.close);
      const browser = await chromium.launch(chromiumOptions());
      context.after(() => browser.close());
      const page = await browser.newPage();
      const printed = page.waitForEvent("console");
      await page.goto(site.url);
      assert.equal((await printed).text(), expectedHash());
      await page.waitForFunction(() => document.querySelector("korokoro-world").world?.time > 0);
    });

    test("its types accept what is right and refuse what is wrong", () => {
      checkTypes(folder, "--lib es2022,dom types.ts");
    });

    if (source !== "tarball") return;

    test("its types need no DOM in Node", () => {
      checkTypes(folder, "--lib es2022 types-node.ts types-core.ts");
    });

    test("its types give React's JSX the tag", () => {
      mkdirSync(join(folder, "node_modules/@types"));
      symlinkSync(...[ROOT, folder].map((at) => join(at, "node_modules/@types/react")));
      checkTypes(folder, "--lib es2022,dom --jsx react-jsx types-react.tsx");
    });
  });
}
