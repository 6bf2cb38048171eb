//! Scenes as people really save and type them.

use crate::{EVERY_FIELD, refused};
use korokoro::{Scene, World};

const NOT_TEXT: &str = "the file is not UTF-8 text; save it as UTF-8";

fn with_body(fields: &str) -> Result<World, korokoro::Error> {
    World::from_json(&format!("{{\n \"bodies\": [\n  {{\"shape\": \"circle\", {fields}}}\n ]\n}}"))
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn harmless_differences_give_the_same_world() {
    let marked = format!("\u{FEFF}{EVERY_FIELD}");
    let files = [
        marked.clone().into_bytes(),
        EVERY_FIELD.replace('\n', "\r\n").into_bytes(),
        EVERY_FIELD.replace('\n', " // a \"note\" ]\r").into_bytes(),
        EVERY_FIELD.replace(", ", " /* ここ, * / */ ,\t").into_bytes(),
        EVERY_FIELD.replace("}\n  ]", ",},\n  ]").replace("]]", ",],]").into_bytes(),
        EVERY_FIELD.replace("\"shape\": \"circle\"", "\"SHAPE\": \"Circle\"").into_bytes(),
        EVERY_FIELD.replace("anchorA", "anchora").replace("true", "True").into_bytes(),
        EVERY_FIELD.replace("\"velocity\"", "\"VELOCITY\"").replace("rigid", "Rigid").into_bytes(),
        EVERY_FIELD.replace("[0, -9.8]", r#"{"y": -98e-1, "X": 0.0}"#).into_bytes(),
        EVERY_FIELD.replace("ボ", "\\u30DC").replacen('{', r#"{"$schema": "x","#, 1).into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(EVERY_FIELD, u16::to_le_bytes),
        utf16(EVERY_FIELD, u16::to_be_bytes),
    ];
    for (index, file) in files.iter().enumerate() {
        assert_ne!(file, EVERY_FIELD.as_bytes(), "file {index} is not a variant");
        assert_eq!(World::from_bytes(file).unwrap().to_json(), EVERY_FIELD, "file {index}");
    }
}

#[test]
fn a_fault_in_a_field_gives_its_line_its_path_and_its_cause() {
    for (fields, field, cause) in [
        (r#""radius": -5"#, ".radius", " is -5; use a number above zero"),
        (r#""radius": 0"#, ".radius", "above zero"),
        (r#""radius": 1e-60"#, ".radius", "too small"),
        (r#""radius": 1e-30"#, ".radius", "mass or inertia zero"),
        (r#""radius": 1e8, "mass": 1e30"#, ".mass", "mass or inertia infinite"),
        (r#""radius": 1e8, "density": 1e30"#, ".density", "mass or inertia infinite"),
        (r#""radius": NaN"#, ".radius", "is NaN"),
        (r#""radius": 5, "x": -Infinity"#, ".x", "is -Infinity; use a finite number"),
        (r#""radius": 5, "x": 1e999"#, ".x", "is Infinity"),
        (r#""radius": 5, "y": 1000000001"#, ".y", "1e9"),
        (r#""radius": 5, "damping": 1.5"#, ".damping", "from 0 to 1"),
        (r#""radius": null"#, ".radius", "is null; use a number"),
        (r#""radius": "20""#, ".radius", r#"is "20"; use a number, without quotes"#),
        (r#""radius": "２０""#, ".radius", "full-width"),
        (r#""radius": ２０"#, ".radius", "full-width digit"),
        (r#""radius": 2０"#, ".radius", "full-width digit"),
        (r#""radius": 2．5"#, ".radius", "full-width character (．); use the half-width ."),
        (r#""radius": 5, "x": −3"#, ".x", "dash"),
        (r#""radius"： 5"#, ".radius", "full-width"),
        (r#""radius":　5"#, ".radius", "full-width space"),
        ("\"radius\":\u{A0}5", ".radius", "non-breaking"),
        (r#""radius": 5、 "x": 1"#, ".radius", "half-width ,"),
        (r#"“radius”: 5"#, "", "curly quote"),
        (r#""radius”: 5"#, "", "curly quote"),
        (r#""color”: "red""#, "", "curly quote"),
        (r#""color": "red”, "radius": 5"#, ".color", "curly quote"),
        (r#""color": ＂red＂"#, ".color", "full-width quote"),
        (r#""color": 'red'"#, ".color", "double quotes"),
        (r#""color": red"#, ".color", "double quotes"),
        (r#"radius: 5"#, "", "double quotes"),
        (r#""radius": 20px"#, ".radius", "20px is not a JSON value"),
        (r#""radius": .5"#, ".radius", "plain number"),
        (r#""radius": 1/60"#, ".radius", "expected a comma"),
        (r#""radius": 1,5"#, "", "found \"5\""),
        (r#""radius": 5 "x": 1"#, ".radius", "expected a comma"),
        (r#""radius": 5, "Radius": 6"#, ".radius", "repeated"),
        (r#""raduis": 5"#, "", r#"unknown field "raduis"; did you mean "radius"?"#),
        (r#""isStatic": true"#, "", r#"did you mean "fixed"?"#),
        (r#""frictionAir": 0.1"#, "", r#"did you mean "damping"?"#),
        (r#""fixedRotation": true"#, "", r#"did you mean "lockRotation"?"#),
        (r#""colour": "red""#, "", r#"did you mean "color"?"#),
        (r#""lock_rotation": true"#, "", r#"did you mean "lockRotation"?"#),
        (r#""ｒａｄｉｕｓ": 5"#, "", r#"full-width characters; did you mean "radius"?"#),
        (r#""radius": 5, "fixed": "true""#, ".fixed", "without quotes"),
        (r#""radius": 5, "fixed": 1"#, ".fixed", "true or false"),
        (r#""radius": 5, "image": "C:\pics""#, ".image", "backslash"),
        (r#""radius": 5, "collidesWith": "walls""#, ".collidesWith", "list"),
        (r#""radius": 5, "collidesWith": ["a", 2]"#, ".collidesWith[1]", "text"),
        (r#""radius": 5, "data": {"a": 1, "a": 2}"#, ".data", "repeated"),
        (r#""radius": 5, "data": [NaN]"#, ".data", "NaN"),
        (r#""radius": 5, "width": 3"#, ".width", "not a field of a circle"),
        (r#""radius": 5, "mass": 1, "density": 1"#, ".density", "mass"),
        (r#""x": 5"#, ".radius", "missing"),
        ("\"label\": \"\u{FFFD}{\u{FFFD}[\"", ".label", NOT_TEXT),
    ] {
        let error = with_body(fields).expect_err(fields);
        assert_eq!(error.line(), Some(3), "{fields}: {error}");
        assert_eq!(error.field(), format!("bodies[0]{field}"), "{fields}: {error}");
        assert!(error.to_string().contains(cause), "{fields}: {error}");
    }
}

#[test]
fn a_fault_in_the_scene_as_a_whole_is_named() {
    for (text, cause) in [
        ("", "empty"),
        ("[]", "the scene is a list; use an object"),
        ("<!DOCTYPE html><title>404</title>", "HTML"),
        ("{\"walls\": true, <p>&quot;bodies&quot;: []}</p>", "Markdown, remove its blank lines"),
        ("{\"bodies\": [{\"shape\": \"cir", "cut off"),
        ("```json\n{}\n```", "Markdown"),
        ("{} {}", "expected the end of the text"),
        ("{} /* note", "comment"),
        ("{,}", "field's name"),
        ("{\0}\0", NOT_TEXT),
        (r#"{"gravity": 980}"#, "gravity is 980; use two numbers"),
        (r#"{"gravity": [0]}"#, "gravity is too short"),
        (r#"{"gravity": [0, 1, 2]}"#, "gravity is too long"),
        (r#"{"gravity": {"x": 0}}"#, "gravity.y is missing"),
        (r#"{"view": {"yUp": true}}"#, "gravity is missing"),
        (r#"{"view": {"width": 5}}"#, "view.height is missing"),
        (r#"{"view": {"show": ["trail"]}}"#, r#"view.show[0] is "trail"; did you mean "trails"?"#),
        (r#"{"timeStep": 16}"#, "seconds"),
        (r#"{"timeStep": 0}"#, "above 0"),
        (r#"{"seed": 1.5}"#, "whole number"),
        (r#"{"model": "box2d"}"#, r#"use one of "rigid", "tiny2d", "dart""#),
        (r#"{"bodies": [{"shape": "rectangle"}]}"#, r#"did you mean "rect"?"#),
        (r#"{"bodies": [{}]}"#, "bodies[0].shape is missing"),
        (r#"{"bounds": {"width": 5}}"#, "bounds.height is missing"),
        (r#"{"defaults": {"name": "x"}}"#, "defaults.name"),
        (r#"{"defaults": {"friction": -1}}"#, "defaults.friction is -1"),
        (r#"{"fluids": [{"a": 1}], "version": 2}"#, "version is 2; the scene needs a newer"),
    ] {
        refused(World::from_json(text), &["line 1", cause]);
    }
}

#[test]
fn a_fault_between_fields_is_given_its_line_too() {
    let text = EVERY_FIELD.replace(r#""a": "cart", "b": 5"#, r#""a": "crat", "b": 5"#);
    let parts = ["line 24, column 29: joints[2].a is \"crat\"", "did you mean \"cart\"?"];
    refused(World::from_json(&text.replace('\n', "\r\n")), &parts);
    let text = EVERY_FIELD.replace(r#""name": "ell""#, r#""NAME": "cart""#);
    refused(World::from_json(&text), &["line 17, column 14: bodies[3].name", "unique"]);
}

#[test]
fn a_file_in_another_encoding_is_refused_with_its_line_and_field() {
    let file = |label: &[u8]| [b"{\"bodies\": [\n{\"label\": \"", label, b"\"}]}"].concat();
    let parts = ["line 2", "bodies[0].label", NOT_TEXT];
    refused(World::from_bytes(&file(b"\x83\x7B\x81\x5B\x83\x8B")), &parts);
    refused(World::from_bytes(&file(b"\xE0\x56\x93\x63")), &parts);
    refused(World::from_bytes(&file(b"caf\xE9")), &parts);
    refused(World::from_bytes(b"\xFF\xFE\0\0{\0\0\0}\0\0\0"), &["line 1", NOT_TEXT]);
    refused(World::from_bytes(b"\xFF\xFE{\0}"), &["line 1", NOT_TEXT]);
    refused(World::from_bytes(b"\xFF\xFE{\0\x00\xD8}\0"), &["line 1", NOT_TEXT]);
    refused(World::from_bytes(b"<html>\x83\x47\x83\x89\x81\x5B"), &["HTML"]);
}

#[test]
fn text_and_data_are_kept_exactly() {
    let fields = r#""radius": 1, "label": "“Ａ” // \ud83c\udfb1\t", "data": { "A": [1.0, "/*é*/",], /**/ "a": NULL }"#;
    let world = with_body(fields).unwrap();
    let body = world.bodies().next().unwrap();
    assert_eq!(body.label(), Some("“Ａ” // 🎱\t"));
    assert_eq!(body.data(), Some(r#"{"A":[1.0,"/*é*/"],"a":null}"#));
}

#[test]
fn text_made_from_an_object_is_refused_without_a_line() {
    let error = Scene::from_generated_json(r#"{"gravity":[0,NaN]}"#).unwrap_err();
    assert!(error.to_string().starts_with("gravity[1] is NaN; "), "{error}");
}
