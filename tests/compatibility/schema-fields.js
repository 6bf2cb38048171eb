// Names the fields of docs/scene.schema.json, and those that a scene uses, as in "bodies.fluid.drag".

import { readFileSync } from "node:fs";

const schema = JSON.parse(readFileSync(new URL("../../docs/scene.schema.json", import.meta.url)));

/** A rule, with all that it refers to or is made of. A list counts as its items. */
function alternatives(rule) {
  const target = rule.$ref && schema.definitions[rule.$ref.split("/").at(-1)];
  const inner = [target, rule.items, ...(rule.anyOf ?? []), ...(rule.allOf ?? [])];
  return [rule, ...inner.filter(Boolean).flatMap(alternatives)];
}

/** `[x, y]` and `{x, y}` are two spellings of one field. */
const isVector = (rule) => rule.maxItems === 2;

/** The rule for each field of an object. `*` stands for a name that the scene chooses. */
function fieldsOf(rule) {
  return alternatives(rule)
    .filter((option) => !isVector(option))
    .flatMap(({ properties = {}, additionalProperties }) => [
      ...Object.entries(properties),
      ...(additionalProperties ? [["*", additionalProperties]] : []),
    ]);
}

/** The fields of `defaults` are those of a body, so they are listed once. */
const hasOwnFields = (path) => path !== "defaults";

/** Every field of the format. */
export function schemaFields(rule = schema, prefix = "") {
  return fieldsOf(rule).flatMap(([key, inner]) => {
    const path = prefix + key;
    return [path, ...(hasOwnFields(path) ? schemaFields(inner, `${path}.`) : [])];
  });
}

/** The fields of the format that a scene gives. */
export function usedFields(value, rule = schema, prefix = "") {
  if (Array.isArray(value)) return value.flatMap((item) => usedFields(item, rule, prefix));
  if (!value || typeof value !== "object") return [];
  return fieldsOf(rule).flatMap(([key, inner]) => {
    const given = key === "*" ? Object.values(value) : value[key];
    const path = prefix + key;
    return given === undefined ? [] : [path, ...usedFields(given, inner, `${path}.`)];
  });
}
