// The editor rewrites formulas as text. The engine says whether they still mean the same.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  add,
  divide,
  fromPolar,
  multiply,
  textOf,
  toDegrees,
  toPolar,
  toRadians,
} from "../../www/playground/editor/algebra.js";
import { replaceNames, spelled } from "../../www/playground/editor/formula-names.js";
import { withoutLostSeries } from "../../www/playground/editor/references.js";
import { Formula } from "../../www/playground/formulas.js";
import { withNames } from "../../www/playground/measure/naming.js";
import { near, World } from "../support/engine.js";

const world = new World({ parameters: { a: 2, b: 3, θ: 40, "two words": 5 } });
const measure = (text) => world.measure(text);
const formula = (text) => new Formula(measure(text), `=${text}`);
const TEXTS = ["a", "-a", "a+b", "a−b", "a/b", "a^2", "b²", "a<b", "(a)*(b)", "1e-1*a", "θ*deg"];
const VALUES = [0, 1, -1, 2.5, ...[...TEXTS, "a+b*deg", "[two words]-1", "ａ＋ｂ"].map(formula)];

test("arithmetic on formulas gives formulas with the right values", () => {
  for (const a of VALUES) {
    for (const b of VALUES) {
      near(measure(textOf(add(a, b))), a + b, 1e-9);
      near(measure(textOf(multiply(a, b))), a * b, 1e-9);
      if (b !== 0) near(measure(textOf(divide(a, b))), a / b, 1e-9);
      const [x, y] = fromPolar(a, b, [formula("b-a"), 1]);
      near(measure(textOf(x)), 1 + a * Math.cos(b), 1e-6);
      near(measure(textOf(y)), 1 + a * Math.sin(b), 1e-6);
    }
    near(measure(textOf(toDegrees(a))), (a * 180) / Math.PI, 1e-3);
  }
});

test("degrees, speeds and directions read back as they were typed", () => {
  for (const text of ["θ", "-θ", "90-θ", "2*(a+b)", "atan(a)/deg"]) {
    const radians = toRadians(formula(text));
    near(measure(radians.text), (measure(text) * Math.PI) / 180, 1e-12);
    assert.equal(textOf(toDegrees(radians)), text);
    for (const from of [undefined, [formula("a"), -1]]) {
      const { size, angle } = toPolar(fromPolar(formula("a-b"), radians, from), measure, from);
      assert.deepEqual([textOf(size), textOf(toDegrees(angle))], ["a-b", text]);
    }
  }
  for (const text of ["θ*deg", "30°"]) assert.equal(textOf(toRadians(formula(text))), text);
});

test("a name is replaced only where it has its meaning", () => {
  const renamed = (text, role, from, to) =>
    replaceNames(text, (name, found) =>
      found === role && name === from ? spelled(to) : undefined,
    );
  for (const [text, role, from, to, expected] of [
    ["e*1e3 + exp(e) + e2 + b.e + e.x", "bare", "e", "k", "k*1e3 + exp(k) + e2 + b.e + e.x"],
    ["=m²×[m]−ｍ", "bare", "m", "m 1", "=[m 1]²×[m 1]−[m 1]"],
    ["normal(b, c)*b + b . x + c.b", "owner", "b", "台車", "normal(台車, c)*b + 台車 . x + c.b"],
    ["Friction([a b]) + min(a, [a b].x)", "owner", "a b", "c", "Friction(c) + min(a, c.x)"],
    ["ボール.xーボール.y", "owner", "ボール", "m₁", "m₁.xーm₁.y"],
    ["sum(mass*x) + sin(sin)", "bare", "sin", "s", "sum(mass*x) + sin(s)"],
  ]) {
    assert.equal(renamed(text, role, from, to), expected);
  }
});

test("a deleted body takes its values and curves, and their theories, with it", () => {
  const [a, b] = [{ name: "a" }, { name: "b" }];
  const [first, second] = ["t", "2*t"].map((of) => ({ of, theory: true }));
  const without = (instruments) => {
    const scene = { bodies: [a, b], joints: [], ...instruments };
    return withoutLostSeries(scene, { ...scene, bodies: [b] });
  };
  for (const [y, left] of [
    [
      ["a.x", first, "b.x", second],
      ["b.x", second],
    ],
    [
      ["b.x", first, "a.x", second],
      ["b.x", first],
    ],
    [["a.x", first, second, "b.x"], ["b.x"]],
    [
      ["a.x", "b.x", first],
      ["b.x", first],
    ],
  ]) {
    const { values, graphs } = without({ values: y, graphs: [{ y }] });
    assert.deepEqual([values, graphs], [left, [{ y: left }]]);
  }
  const histogram = { type: "histogram", x: "speed" };
  const graphs = [
    { y: [first, "a.x", "b.x"] },
    histogram,
    { ...histogram, y: { of: "a.x", theory: true } },
  ];
  assert.deepEqual(without({ graphs }).graphs, [
    { y: ["b.x"] },
    histogram,
    { ...histogram, y: [] },
  ]);
});

test("a body that is measured takes its label as its name, in any script", () => {
  for (const label of ["ボール", "m₁", "Newton’s", "「球」", "a\u200bb", "left cart"]) {
    const circle = { shape: "circle", x: 3, radius: 1 };
    const of = `${spelled(label)}.x + t`;
    const scene = withNames({
      bodies: [
        { ...circle, label },
        { ...circle, label: "t" },
      ],
      joints: [],
      values: [of],
    });
    assert.deepEqual(
      scene.bodies.map(({ name }) => name),
      [label, undefined],
    );
    assert.equal(new World(scene).measure(of), 3);
  }
});
