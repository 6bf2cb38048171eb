// Every lab must keep to one form, and measure what its own formulas predict.
// For one lab: node --test --test-name-pattern="^atwood " tests/node/labs.test.js

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv";
import { measureLab } from "../../bench/labs/errors.js";
import { FOLDER, readLabs, slidersOf } from "../../bench/labs/files.js";
import { pairsOf, seriesOf } from "../../bench/labs/pairs.js";
import { curvesOf } from "../../bench/labs/run.js";
import { percent } from "../../bench/sections/table.js";
import { init } from "../../pkg/korokoro.js";

await init();

const readJson = (url) => JSON.parse(readFileSync(url, "utf8"));
const schema = readJson(new URL("../../docs/scene.schema.json", import.meta.url));
const validate = new Ajv({ strictTypes: false }).compile(schema);
const labs = readLabs();

const JAPANESE = /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u;

/** Whether text has an English word, and not only symbols and the names of functions. */
const hasWords = (text) => /[A-Za-z][a-z]{3}/.test(text.replace(/(arc|a)?(sin|cos|tan)h?/g, " "));

function assertBilingual(label, place) {
  assert.ok(label, `${place} has no label`);
  if (typeof label === "string") return assert.ok(!hasWords(label), `"${label}" needs Japanese`);
  assert.ok(label.en && label.ja, `${place} needs both languages`);
  assert.ok(JAPANESE.test(label.ja) || !hasWords(label.ja), `"${label.ja}" is not Japanese`);
}

/** What is wrong with a lab's measurements, a line each. */
function failures({ limit, values, curves, faults }) {
  const beyond = (kind, list) =>
    list
      .filter(({ error }) => error > limit)
      .map(({ name, error, where }) => `the ${kind} "${name}" is ${percent(error)} off: ${where}`);
  return [...beyond("value", values), ...beyond("curve", curves), ...faults.slice(0, 5)];
}

for (const lab of labs) {
  const { name, scene } = lab;

  test(`${name} has the form of a lab`, () => {
    assert.ok(validate(scene), JSON.stringify(validate.errors?.slice(0, 3)));
    const { yUp, unit, paused, click } = scene.view;
    assert.deepEqual([yUp, unit, paused, click], [true, "m", true, "none"]);
    assert.match(scene.question, /\?$/);
    for (const field of ["title", "question", "description"]) {
      assert.ok(scene[field], `it has no ${field}`);
      assert.match(scene.translations?.ja?.[field] ?? "", JAPANESE, `${field} needs Japanese`);
    }

    const sliders = slidersOf(scene);
    assert.ok(sliders.length >= 2, "it needs two sliders");
    for (const { name, value, min, max, step, label } of sliders) {
      assertBilingual(label, `the slider ${name}`);
      for (const place of [value, max]) {
        const steps = (place - min) / step;
        assert.ok(Math.abs(steps - Math.round(steps)) < 1e-6, `${name} cannot be set to ${place}`);
      }
    }

    const drawn = scene.graphs.flatMap(({ x, y }) => [...seriesOf(x), ...seriesOf(y)]);
    for (const { of, label } of [...seriesOf(scene.values), ...drawn]) {
      if (of !== "t") assertBilingual(label, of);
    }
    for (const { label } of scene.graphs) if (label) assertBilingual(label, "a graph");
    for (const { label = "" } of scene.bodies) assert.ok(!hasWords(label), `"${label}" is English`);
    assert.ok(pairsOf(seriesOf(scene.values)).length > 0, "no value is followed by its theory");
    assert.ok(curvesOf(scene).length > 0, "no curve is followed by its theory");
  });

  test(`${name} agrees with its theory, and stays in view, over the range of every slider`, () => {
    const lines = failures(measureLab(lab));
    assert.ok(lines.length === 0, lines.join("\n"));
  });
}

test("the index lists every lab once", () => {
  const listed = readJson(new URL("index.json", FOLDER)).topics.flatMap((topic) => topic.labs);
  assert.deepEqual(
    listed.sort(),
    labs.map(({ name }) => name),
  );
});

test("a wrong theory, a missing reading and a body that leaves the view are all found", () => {
  const scene = {
    gravity: [0, -2],
    view: { x: -1, y: -1, width: 2, height: 2, yUp: true },
    parameters: { m: { value: 1, min: 1, max: 3, step: 1 } },
    bodies: [{ name: "ball", shape: "circle", radius: 0.1, mass: "=m" }],
    values: [
      ...["ball.ay", { of: "if(m = 2, -2.02, -2)", theory: true }],
      ...["when(t > 99, t)", { of: "1", theory: true }],
      ...["ball.vy", { of: "-2*t", theory: true }],
    ],
    graphs: [{ y: ["ball.y", { of: "-1.02*t^2", theory: true }] }],
  };
  const lines = failures(measureLab({ name: "wrong", scene }));
  assert.match(lines[0], /"ball.ay" is 0.99\d*% off: .* at m = 2$/);
  assert.match(lines[1], /"when.*" is ∞ off/);
  assert.match(lines[2], /the curve "ball.y" is 1.6\d*% off/);
  assert.match(lines[3], /ball left the view/);
});
