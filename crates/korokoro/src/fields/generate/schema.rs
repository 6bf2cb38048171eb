//! The JSON Schema of a scene.

use super::{
    BODY, GRAPH, JOINT, Key, NOTICE, PART, Rule, SCENE, VIEW, default, description, number, owners,
};
use crate::fields::range::{COORDINATE, Range, VERSION};
use crate::limits::{
    MAX_FORMULA, MAX_ITEMS, MAX_PAIRS, MAX_PARAMETERS, MAX_PARTS, MAX_PATH_POINTS, MAX_POINTS,
    MAX_PULLEYS, MAX_READOUTS, MAX_TEXTS,
};
use crate::{JointType, ShapeType};
use serde_json::{Map, Value as Json, json};

pub fn schema() -> Json {
    let heading = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "$comment": NOTICE,
        "title": "Korokoro scene, version 1",
        "description": "A scene in its usual spelling. The reader also accepts any letter case, \
                        and checks what a schema cannot: see scene.md.",
    });
    let y_up = json!({ "properties": { "yUp": { "const": true } }, "required": ["yUp"] });
    let solid = json!({ "properties": { "shape": { "enum": ["circle", "rect", "polygon"] } } });
    let rest = json!({
        "if": { "properties": { "view": y_up }, "required": ["view"] },
        "then": { "required": ["gravity"] },
        "definitions": {
            "formula": { "type": "string", "pattern": "^\\s*[=＝]", "maxLength": MAX_FORMULA },
            "point": vector(&COORDINATE),
            "bodyFields": merged(object(BODY), json!({ "not": { "required": ["mass", "density"] } })),
            "body": { "allOf": [reference("bodyFields"), { "allOf": by_kind(Key::Shape, BODY) }] },
            "part": merged(object(PART), json!({ "allOf": [solid, { "allOf": by_kind(Key::Shape, PART) }] })),
            "joint": merged(object(JOINT), json!({ "allOf": by_kind(Key::Type, JOINT) })),
        },
    });
    merged(merged(heading, object(SCENE)), rest)
}

fn object(keys: &[Key]) -> Json {
    let properties: Map<_, _> =
        keys.iter().map(|&key| (key.name().into(), property(key))).collect();
    let mut object =
        json!({ "type": "object", "properties": properties, "additionalProperties": false });
    if let Some(names) = required(keys, |key| owners(key).is_none()) {
        object["required"] = names;
    }
    if keys == VIEW {
        object["dependencies"] = json!({ "width": ["height"], "height": ["width"] });
    }
    object
}

/// A body need give nothing itself, as the scene's defaults may.
fn required(keys: &[Key], applies: impl Fn(Key) -> bool) -> Option<Json> {
    let needed = keys.iter().filter(|&&key| keys != BODY && key.field().required && applies(key));
    Some(needed.map(|key| key.name()).collect()).filter(|names| *names != json!([]))
}

/// For each shape or joint type, the fields that it must not have and those that it must.
fn by_kind(choice: Key, keys: &[Key]) -> Vec<Json> {
    let rule = |(kind, name): (usize, &&str)| {
        let mut then = json!({ "properties": {} });
        for key in keys.iter().filter(|key| !key.belongs_to(kind)) {
            let absent = if key.is_nullable() { json!({ "type": "null" }) } else { json!(false) };
            then["properties"][key.name()] = absent;
        }
        if choice == Key::Shape && ShapeType::ALL[kind].is_always_fixed() {
            then["properties"]["fixed"] = json!({ "const": true });
        }
        if let Some(names) = required(keys, |key| owners(key).is_some() && key.is_required_by(kind))
        {
            then["required"] = names;
        }
        if choice == Key::Shape && ShapeType::ALL[kind] == ShapeType::Polygon {
            // One more, for an outline that ends by repeating its first point.
            then["properties"]["points"] = json!({ "minItems": 3, "maxItems": MAX_POINTS + 1 });
            then["dependencies"] =
                json!({ "points": { "properties": { "sides": false, "radius": false } } });
        }
        if choice == Key::Type && JointType::ALL[kind] == JointType::Gear {
            then["required"] = json!(["b"]);
            then["properties"]["b"] = value(Rule::Body);
            let near_zero =
                json!({ "type": "number", "exclusiveMinimum": -1e-6, "exclusiveMaximum": 1e-6 });
            then["properties"]["ratio"] = json!({ "not": near_zero });
        }
        let choice = choice.name();
        json!({ "if": { "properties": { choice: { "const": name } }, "required": [choice] }, "then": then })
    };
    choice.known_words().iter().enumerate().map(rule).collect()
}

fn property(key: Key) -> Json {
    let mut schema = value(key.rule());
    if key.is_nullable() && schema["type"].is_null() {
        schema = json!({ "anyOf": [schema, { "type": "null" }] });
    } else if key.is_nullable() {
        schema["type"] = match schema["type"].take() {
            Json::Array(types) => types.into_iter().chain([json!("null")]).collect(),
            one => json!([one, "null"]),
        };
    }
    schema["description"] = description(key).into();
    if let Some(default) = default(key) {
        schema["default"] = default;
    }
    schema
}

fn value(rule: Rule) -> Json {
    let list = |items, most: usize| json!({ "type": "array", "items": items, "maxItems": most });
    match rule {
        Rule::Flag => json!({ "type": "boolean" }),
        Rule::Number(range) => within(range),
        Rule::Vector(range) => vector(range),
        Rule::Points => merged(list(reference("point"), MAX_PATH_POINTS), json!({ "minItems": 2 })),
        Rule::Text => json!({ "type": "string" }),
        Rule::Texts => list(value(Rule::Text), MAX_TEXTS),
        Rule::Word(known) => json!({ "enum": known }),
        Rule::Words(known) => list(value(Rule::Word(known)), MAX_TEXTS),
        Rule::Body => {
            json!({ "type": ["string", "integer"], "minimum": 0, "maximum": MAX_ITEMS - 1 })
        }
        Rule::NumberOrWord(range, known) => json!({ "anyOf": [within(range), { "enum": known }] }),
        Rule::Pulley => json!({ "anyOf": [value(Rule::Body), reference("point")] }),
        Rule::List(rule) => list(value(*rule), MAX_PULLEYS),
        Rule::Json => json!({}),
        Rule::Readout => json!({ "type": "string", "maxLength": MAX_FORMULA }),
        Rule::OrRecord(rule, keys) => json!({ "anyOf": [value(*rule), object(keys)] }),
        Rule::Several(rule) => json!({ "anyOf": [value(*rule), list(value(*rule), MAX_READOUTS)] }),
        Rule::Named(rule) => json!({
            "type": "object", "additionalProperties": value(*rule), "maxProperties": MAX_PARAMETERS,
        }),
        Rule::Records(GRAPH) => list(object(GRAPH), MAX_READOUTS),
        // These are a scene's defaults, which may be null and cannot hold a name.
        Rule::Record(BODY) => json!({
            "type": "object",
            "anyOf": [reference("bodyFields"), { "type": "null" }],
            "properties": { "name": { "type": "null" } },
        }),
        Rule::Record(keys) => object(keys),
        Rule::FlagOrRecord(keys) => merged(object(keys), json!({ "type": ["boolean", "object"] })),
        Rule::Records(BODY) => list(reference("body"), MAX_ITEMS),
        Rule::Records(PART) => merged(list(reference("part"), MAX_PARTS), json!({ "minItems": 1 })),
        Rule::Records(JOINT) => list(reference("joint"), MAX_ITEMS),
        Rule::Records(keys) => list(object(keys), MAX_PAIRS),
    }
}

/// A number in the range, or a formula.
fn within(range: &Range) -> Json {
    let kind = if range.whole { "integer" } else { "number" };
    let number =
        json!({ "type": kind, "minimum": number(range.min), "maximum": number(range.max) });
    if std::ptr::eq(range, &VERSION) {
        number
    } else {
        json!({ "anyOf": [number, reference("formula")] })
    }
}

/// `[x, y]` or `{x, y}`. Each keyword applies to only one of the two types.
fn vector(range: &Range) -> Json {
    let part = within(range);
    json!({
        "type": ["array", "object"],
        "items": part, "minItems": 2, "maxItems": 2,
        "properties": { "x": part, "y": part }, "additionalProperties": false, "required": ["x", "y"],
    })
}

fn reference(name: &str) -> Json {
    json!({ "$ref": format!("#/definitions/{name}") })
}

fn merged(mut object: Json, more: Json) -> Json {
    for (name, value) in more.as_object().into_iter().flatten() {
        object[name] = value.clone();
    }
    object
}
