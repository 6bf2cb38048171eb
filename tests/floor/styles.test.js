// The styles need nothing that the browsers in `browserslist` lack.

import assert from "node:assert/strict";
import { test } from "node:test";
import css from "@eslint/css";
import resolve from "browserslist";
import { browserslistToTargets, Features, transform } from "lightningcss";
import { RULES } from "../../crates/korokoro-web/js/element/style.js";
import * as instruments from "../../crates/korokoro-web/js/instruments/style.js";
import { browserslist, linter, sources } from "./support.js";

const SHEETS = [
  ...sources("www", ".css"),
  { path: "korokoro-world.css", text: RULES },
  ...Object.entries(instruments).map(([name, text]) => ({ path: `${name}.css`, text })),
];

// The floor has all of Baseline 2022. Anything newer must be inside `@supports`, or listed here.
const lint = linter({
  files: ["**/*.css"],
  language: "css/css",
  plugins: { css },
  rules: {
    "css/use-baseline": [
      "error",
      {
        available: 2022,
        // The floor has these too.
        allowAtRules: ["container", "page"],
        allowFunctions: ["color-mix"],
        allowSelectors: ["has"],
        allowUnits: ["cqw"],
        allowProperties: [
          ...["container", "container-type", "outline"],
          // It has these under a prefix, which the test below asks for.
          ...["print-color-adjust", "text-size-adjust", "user-select"],
          // A page loses only polish without these, or without the values that follow.
          ...["accent-color", "resize", "scrollbar-color", "scrollbar-width", "text-wrap"],
        ],
        allowPropertyValues: {
          "break-after": ["avoid"],
          "font-family": ["math"],
          "text-indent": ["hanging", "each-line"],
          "word-break": ["auto-phrase"],
        },
      },
    ],
  },
});

const targets = browserslistToTargets(resolve(browserslist));
const EVERY_FEATURE = Object.values(Features).reduce((all, feature) => all | feature);

/** The lines that Lightning CSS would write for the floor's sake, and the sheet does not have. */
function linesLacking({ path, text }) {
  const [lowered, plain] = [0, EVERY_FEATURE].map((exclude) => {
    const { code } = transform({ filename: path, code: Buffer.from(text), targets, exclude });
    // It adds these beside any `color-scheme`, in case another sheet has `light-dark()`.
    return String(code)
      .replace(/--lightningcss-\w+:.*/g, "")
      .split("\n")
      .filter((line) => line.trim());
  });
  return lowered.filter((line) => !plain.includes(line)).map((line) => `${path}: ${line.trim()}`);
}

test("no sheet needs a newer property, value, selector or rule", async () => {
  assert.deepEqual(await lint(SHEETS), []);
  for (const text of ["a { contain-intrinsic-size: 1px }", "a:popover-open { top: 0 }"]) {
    assert.equal((await lint([{ path: "new.css", text }])).length, 1, text);
  }
});

test("no sheet has newer syntax, or lacks a prefix", () => {
  assert.deepEqual(SHEETS.flatMap(linesLacking), []);
  for (const rule of ["--ink: light-dark(red, blue)", "b { top: 0 }", "user-select: none"]) {
    assert.notDeepEqual(linesLacking({ path: "new.css", text: `a { ${rule} }` }), [], rule);
  }
});
