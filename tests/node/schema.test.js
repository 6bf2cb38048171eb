// The published JSON Schema and the scene reader must agree.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv";
import { init, presets, World } from "../../pkg/korokoro.js";

await init();

const readJson = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const schema = readJson("../../docs/scene.schema.json");
const validate = new Ajv({ strictTypes: false }).compile(schema);
const { bodyFields, part, joint } = schema.definitions;

/** The reader's error, or null if it opens the scene. */
function refusal(scene) {
  try {
    new World(JSON.stringify(scene)).free();
    return null;
  } catch (error) {
    return error;
  }
}

const SHAPES = [
  { shape: "circle", radius: 1 },
  { shape: "rect", width: 1, height: 1 },
  { shape: "line", x1: -7, y1: -7, x2: 7, y2: 7 },
  { shape: "polygon", points: JSON.parse("[[0, 0], [1, 0], [0, 1]]") },
  { shape: "polygon", sides: 3, radius: 1 },
  { shape: "arc", radius: 1 },
  { shape: "path", points: JSON.parse("[[0, 0], [1, 0]]") },
  { shape: "compound", parts: [{ shape: "circle", radius: 1 }] },
];
const SOLIDS = SHAPES.filter(({ shape }) => ["circle", "rect", "polygon"].includes(shape));
const NEEDED = { spring: { stiffness: 1 }, gear: { b: 1, ratio: 1 } };
const jointOf = (type) => ({ type, a: 0, ...NEEDED[type] });

/** Each kind of object in a scene: its schema, and a valid scene that holds some of its fields. */
const PLACES = [
  [schema, (fields) => fields],
  [
    schema.properties.view,
    (fields) => ({ gravity: [0, 1], view: { width: 8, height: 6, ...fields } }),
  ],
  [schema.properties.walls, (fields) => ({ walls: fields })],
  [schema.properties.bounds, (fields) => ({ bounds: { width: 8, height: 6, ...fields } })],
  [
    schema.properties.pairs.items,
    (fields) => ({ bodies: SHAPES, pairs: [{ a: 0, b: 1, ...fields }] }),
  ],
  [bodyFields, (fields) => ({ defaults: fields })],
  ...SHAPES.map((shape) => [bodyFields, (fields) => ({ bodies: [{ ...shape, ...fields }] })]),
  ...SOLIDS.map((shape) => [
    part,
    (fields) => ({ bodies: [{ shape: "compound", parts: [{ ...shape, ...fields }] }] }),
  ]),
  ...joint.properties.type.enum.map((type) => [
    joint,
    (fields) => ({ bodies: SHAPES, joints: [{ ...jointOf(type), ...fields }] }),
  ]),
];

const EDGES = [1e-39, 0.5, 1, 1.5, 1e6, 2e6, 1e9, 2e9, 1e12, 2e12, 2 ** 53, 3e38, 4e38];
const VALUES = [
  ...[0, ...EDGES, ...EDGES.map((edge) => -edge)].flatMap((number) => [number, [1, number]]),
  ...JSON.parse(`[null, true, false, "text", "1", [], {}, [1], [1, 2, 3], ["grid"], ["text"],
    {"x": 1, "y": 2}, {"x": 1}, {"width": 1}, {"yUp": true}, {"mass": 1, "density": 1},
    [[0, 0], [1, 1]], [[0, 0], {"x": 2, "y": 0}, [0, 2]]]`),
];

/** Refusals that depend on other fields, on names or on arithmetic, which a schema cannot express. */
const BEYOND_A_SCHEMA =
  /no body has|same body|mass or inertia|a line lies|an? (circle|rect|line|polygon|arc|path|compound) needs it|too large for its shape|has no length|below the friction|cannot divide by|a rope runs over|another length than over|unknown name/;

test("the schema has the reader's fields and keywords, and no others", () => {
  const known = (scene) => {
    const [, list] = refusal(scene).message.split("use one of ");
    return JSON.parse(`[${list}]`);
  };
  for (const [{ properties }, sceneWith] of PLACES) {
    assert.deepEqual(Object.keys(properties), known(sceneWith({ "????????": 1 })));
    for (const [field, rule] of Object.entries(properties)) {
      if (rule.enum) assert.deepEqual(rule.enum, known(sceneWith({ [field]: "????????" })));
    }
  }
  const overlays = schema.properties.view.properties.show.items.enum;
  assert.deepEqual(overlays, known({ view: { show: ["????????"] } }));
});

test("the schema and the reader accept the same values in every field", () => {
  const disagreements = [];
  for (const [{ properties }, sceneWith] of PLACES) {
    for (const [field, rule] of Object.entries(properties)) {
      for (const value of [...VALUES, ...(rule.enum ?? [])]) {
        const scene = sceneWith({ [field]: value });
        const error = refusal(scene);
        const agree = validate(scene) ? !error || BEYOND_A_SCHEMA.test(error.message) : error;
        if (!agree) disagreements.push(`${JSON.stringify(scene)}: ${error ?? "opens"}`);
      }
    }
  }
  assert.deepEqual(disagreements, []);
});

test("built-in and saved scenes are valid", () => {
  const saved = ["every-field", "forces", "formulas", "lab", "shapes"].map((name) =>
    readJson(`../../crates/korokoro/tests/scene/saved/v1-${name}.json`),
  );
  for (const scene of [...saved, ...Object.values(presets)]) {
    for (const form of [scene, new World(scene).toJSON()]) {
      assert.ok(validate(form), `${scene.title}: ${JSON.stringify(validate.errors)}`);
    }
  }
});
