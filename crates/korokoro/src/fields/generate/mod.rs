//! The files outside this crate that come from the table of fields.
//!
//! Each test fails if its file is out of date. To write them all anew, run
//! `UPDATE_EXPECT=1 cargo test -p korokoro --lib generate`.

mod schema;
mod scripts;
mod types;

use super::table::{DESCRIPTIONS, LANGUAGES, PARAMETER, SERIES, TRANSLATIONS, WALLS, WORDING};
use super::{BODY, BOUNDS, FLUID, GRAPH, JOINT, Key, PAIR, PART, Rule, SCENE, VIEW, Value};
use expect_test::expect_file;
use serde_json::{Value as Json, json};

const NOTICE: &str = "Made from crates/korokoro/src/fields/table.rs; change that, and not this.";

fn check(path: &str, text: &str) {
    expect_file![format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))].assert_eq(text);
}

#[test]
fn the_schema_is_up_to_date() {
    check("docs/scene.schema.json", &format!("{:#}\n", schema::schema()));
}

#[test]
fn the_types_are_up_to_date() {
    check("crates/korokoro-web/js/scene-types.js", &types::scene_types());
    check("crates/korokoro-web/js/field-types.d.ts", &types::handle_types());
}

#[test]
fn the_lists_for_the_handles_and_the_inspector_are_up_to_date() {
    check("crates/korokoro-web/js/field-names.js", &scripts::handle_names());
    check("www/playground/editor/field-table.js", &scripts::inspector_table());
}

#[test]
fn the_manual_names_every_field() {
    let manual = include_str!("../../../../../docs/scene.md");
    let formulas = include_str!("../../../../../docs/formulas.md");
    for key in [PARAMETER, SERIES, GRAPH, LANGUAGES].concat() {
        assert!(
            formulas.contains(&format!("`{}`", key.name())),
            "docs/formulas.md leaves out {key:?}"
        );
    }
    for key in [SCENE, VIEW, WALLS, BOUNDS, BODY, FLUID, JOINT, PAIR].concat() {
        let is_named =
            ["`", "\""].map(|mark| manual.contains(&format!("{mark}{}{mark}", key.name())));
        assert!(is_named.contains(&true), "docs/scene.md leaves out {}", key.name());
    }
}

fn description(key: Key) -> &'static str {
    DESCRIPTIONS[key as usize].trim()
}

/// A number with no `.0` after it if it is whole.
fn number(value: f64) -> Json {
    if value.trunc() == value && value.abs() < 1e16 { json!(value as i64) } else { json!(value) }
}

fn default(key: Key) -> Option<Json> {
    Some(match (key.field().default, key.rule()) {
        (Value::Null, _) => return None,
        (Value::Flag(flag), _) => json!(flag),
        (Value::Number(value), _) => number(*value),
        (Value::Vector(vector), _) => json!([number(vector.x.into()), number(vector.y.into())]),
        (Value::Word(word), Rule::Words(_)) => json!([word]),
        (Value::Word(word), _) => json!(word),
        (other, _) => panic!("{other:?} is no default that the table can hold"),
    })
}

/// The shapes or the joint types that have a field, or `None` if all do.
fn owners(key: Key) -> Option<Vec<&'static str>> {
    let kinds = if JOINT.contains(&key) { Key::Type } else { Key::Shape }.known_words();
    let owners = (0..kinds.len()).filter(|&kind| key.belongs_to(kind)).map(|kind| kinds[kind]);
    Some(owners.collect::<Vec<_>>()).filter(|owners| owners.len() < kinds.len())
}

/// `"a", "b"`, or the same with another separator.
fn quoted(words: &[&str], separator: &str) -> String {
    words.iter().map(|word| format!("{word:?}")).collect::<Vec<_>>().join(separator)
}
