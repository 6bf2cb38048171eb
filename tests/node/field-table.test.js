// The handles and the playground's forms follow the table of fields.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  NOT_SHOWN,
  otherFields,
  PLACED,
  TABLES,
  wordOf,
} from "../../www/playground/editor/layout.js";
import { EDITOR_WORDS } from "../../www/playground/words/editor.js";
import { World } from "../support/engine.js";

const SIZES = { radius: 1, width: 1, height: 2, x1: -1, y1: -2, x2: 1, y2: 2, stiffness: 1 };
const NEEDED = {
  ...SIZES,
  points: JSON.parse("[[0, 0], [1, 0], [0, 1]]"),
  parts: [{ shape: "circle", radius: 1 }],
};
/** A body that lacks one of these takes it as a program's own, with a warning. */
const EVERYDAY = ["sides", "round", "from", "to", "smooth", "closed"];
const SAMPLES = { number: 0.25, flag: true, text: "a", vector: { x: 0.25, y: 0.5 } };

/** The least that a shape or a type of joint must be given. */
function needed(table, kind) {
  if (kind === "polygon") return { sides: 3, radius: 1 };
  const own = Object.entries(table).filter(
    ([, rule]) => rule.required && rule.only?.includes(kind),
  );
  return Object.fromEntries(own.map(([key]) => [key, NEEDED[key]]));
}

test("each plain field is a property of the handles that have it, and refused by the others", (context) => {
  context.mock.method(console, "warn", () => {});
  const world = new World();
  // With less friction than the sample, which static friction must not be below.
  const add = (shape) => world.add({ shape, friction: 0.1, ...needed(TABLES.body, shape) });
  const join = (type) =>
    world.join({ type, a: add("circle"), b: add("circle"), ...needed(TABLES.joint, type) });
  for (const [table, kinds, make] of [
    [TABLES.body, TABLES.body.shape.words, add],
    [TABLES.joint, TABLES.joint.type.words, join],
  ]) {
    for (const [key, { type, only }] of Object.entries(table)) {
      for (const kind of type in SAMPLES ? kinds : []) {
        const handle = make(kind);
        const sample = key === "sides" ? 5 : SAMPLES[type];
        const write = () => Object.assign(handle, { [key]: sample });
        const has = only?.includes(kind) ?? true;
        assert.ok(key in handle && (has || handle[key] === undefined), `${kind}.${key}`);
        const isKept = has || EVERYDAY.includes(key);
        if (isKept) write();
        else assert.throws(write, { field: key, message: /is not a field of a/ });
        assert.equal(Object.hasOwn(handle, key), isKept && !has, `${kind}.${key}`);
        world.remove(handle);
        assert.deepEqual(handle[key], isKept ? sample : undefined, `${kind}.${key}`);
      }
    }
  }
});

test("the forms can show, in both languages, each field that they do not leave out", () => {
  for (const [form, table] of Object.entries(TABLES)) {
    for (const key of `${PLACED[form]} ${NOT_SHOWN[form]}`.trim().split(" ")) {
      assert.ok(key in table, `${form}.${key} is not in the table`);
    }
    for (const [key, { type, only }] of otherFields(form)) {
      assert.ok(type in SAMPLES, `${form}.${key} needs a control, or a place in NOT_SHOWN`);
      for (const kind of only ?? [undefined]) {
        assert.equal(EDITOR_WORDS[wordOf(key, kind)]?.length, 2, `${form}.${key} needs its words`);
      }
    }
  }
});
