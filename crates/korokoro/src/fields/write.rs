//! Writes fields as JSON: a scene's settings one to a line, and its bodies and joints likewise.

use super::{Fields, Key, PART, Rule, SCENE, Value};
use crate::json::{number, write_string};
use glam::Vec2;

pub(crate) fn write_scene(scene: &Fields) -> String {
    let mut out = String::from("{\n  ");
    write_fields(&mut out, scene, SCENE, ",\n  ");
    out.push_str("\n}\n");
    out
}

/// An object as JSON text on one line.
pub(crate) fn to_json(fields: &Fields, keys: &[Key]) -> String {
    let mut out = String::new();
    write_record(&mut out, fields, keys);
    out
}

/// Appends an object on one line, with its fields in the order of `keys`.
pub(crate) fn write_record(out: &mut String, fields: &Fields, keys: &[Key]) {
    out.push('{');
    write_fields(out, fields, keys, ", ");
    out.push('}');
}

fn write_fields(out: &mut String, fields: &Fields, keys: &[Key], separator: &str) {
    let mut before = "";
    for &key in keys {
        if let Some(value) = fields.get(key) {
            out.push_str(before);
            write_string(out, key.name());
            out.push_str(": ");
            write_value(out, value, key.rule());
            before = separator;
        }
    }
}

fn write_value(out: &mut String, value: &Value, rule: Rule) {
    let keys = rule.keys();
    match value {
        Value::Null | Value::Body(_) | Value::Refused(_) => out.push_str("null"),
        Value::Flag(flag) => out.push_str(if *flag { "true" } else { "false" }),
        Value::Number(value) => {
            let single =
                matches!(rule, Rule::Number(range) | Rule::NumberOrWord(range, _) if range.single);
            number::write(out, *value, single && f64::from(*value as f32) == *value);
        }
        Value::Vector(vector) => write_vector(out, *vector),
        Value::Text(json) if matches!(rule, Rule::Json) => out.push_str(json),
        Value::Text(text) | Value::Formula(text) => write_string(out, text),
        Value::Word(word) => write_string(out, word),
        Value::Record(fields) => write_record(out, fields, keys),
        Value::Points(points, _) => {
            write_list(out, points.len(), INLINE, &|out, i| write_vector(out, points[i]));
        }
        Value::Texts(texts) => {
            write_list(out, texts.len(), INLINE, &|out, i| write_string(out, &texts[i]));
        }
        Value::List(items) => {
            write_list(out, items.len(), INLINE, &|out, i| write_value(out, &items[i], rule));
        }
        Value::Named(items) => write_list(out, items.len(), ["{", ", ", "}"], &|out, i| {
            write_string(out, &items[i].0);
            out.push_str(": ");
            write_value(out, &items[i].1, rule);
        }),
        Value::Records(items) => {
            let layout = if items.is_empty() || keys == PART {
                INLINE
            } else {
                ["[\n    ", ",\n    ", "\n  ]"]
            };
            write_list(out, items.len(), layout, &|out, i| write_record(out, &items[i], keys));
        }
    }
}

/// What opens a list, separates its items and closes it.
const INLINE: [&str; 3] = ["[", ", ", "]"];

#[inline(never)]
fn write_list(
    out: &mut String,
    count: usize,
    layout: [&str; 3],
    item: &dyn Fn(&mut String, usize),
) {
    let [open, separator, close] = layout;
    out.push_str(open);
    for index in 0..count {
        out.push_str(if index == 0 { "" } else { separator });
        item(out, index);
    }
    out.push_str(close);
}

fn write_vector(out: &mut String, vector: Vec2) {
    write_list(out, 2, INLINE, &|out, axis| {
        number::write(out, vector.to_array()[axis].into(), true)
    });
}
