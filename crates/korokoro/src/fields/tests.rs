//! Holds every row of the table to what it says, so that a new one cannot be left half wired.

use super::{BODY, Effect, Fields, JOINT, Key, Rule, Value};
use crate::{BodyDef, JointDef, JointType, ShapeType, World};
use glam::Vec2;

/// A value that is not the field's default, if the field holds a plain one.
fn sample(key: Key) -> Option<Value> {
    Some(match key.rule() {
        Rule::Number(range) if range.whole => Value::Number(range.min + 1.0),
        Rule::Number(_) | Rule::NumberOrWord(..) => Value::Number(0.5),
        Rule::Flag => Value::Flag(key.field().default.flag() != Some(true)),
        Rule::Vector(_) => Value::Vector(Vec2::new(0.25, 0.5)),
        Rule::Text | Rule::Json => Value::Text("1".into()),
        Rule::Texts => Value::from_texts(&["1"]),
        _ => return None,
    })
}

fn body_of(shape: ShapeType) -> BodyDef {
    match shape {
        ShapeType::Circle => BodyDef::circle(1.0),
        ShapeType::Rect => BodyDef::rect(1.0, 2.0),
        ShapeType::Line => BodyDef::line(-1.0, -2.0, 1.0, 2.0),
        ShapeType::Polygon => BodyDef::regular_polygon(3, 4.0),
        ShapeType::Arc => BodyDef::ring(1.0),
        ShapeType::Path => BodyDef::path([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0]]),
        ShapeType::Compound => BodyDef::compound([BodyDef::circle(1.0).at(1.0, 0.0)]),
    }
}

fn joint_of(joint_type: JointType) -> JointDef {
    match joint_type {
        JointType::Rod => JointDef::rod(),
        JointType::Rope => JointDef::rope(),
        JointType::Spring => JointDef::spring(1.0),
        JointType::Hinge => JointDef::hinge(),
        JointType::Slider => JointDef::slider(),
        JointType::Weld => JointDef::weld(),
        JointType::Gear => JointDef::gear(),
    }
}

/// The world as it opens again from its saved text.
fn reopened(world: &World) -> World {
    World::from_json(&world.to_json()).unwrap()
}

#[test]
fn each_field_of_a_body_is_kept_and_saved_by_the_shapes_that_have_it() {
    for &shape in ShapeType::ALL {
        for (key, value) in BODY.iter().filter_map(|&key| Some((key, sample(key)?))) {
            let mut world = World::default();
            let id = world.add(&body_of(shape)).unwrap();
            let change = Fields(vec![(key, value.clone())]);
            let before = world.body(id).unwrap().clone();
            let edit = world.edit(id, &BodyDef(change.clone()));
            assert_eq!(edit.is_ok(), key.belongs_to(shape as usize), "{key:?} on {shape:?}");
            if edit.is_err() {
                continue;
            }
            let saved = reopened(&world).bodies().next().unwrap().fields();
            assert_eq!(saved.given(key), &value, "{key:?} on {shape:?}");
            if key.field().effect != Effect::Rebuild {
                let written = before.with(&change.0).unwrap();
                assert_eq!(written.fields(), before.rebuilt(&change).unwrap().fields(), "{key:?}");
            }
        }
    }
}

#[test]
fn each_field_of_a_joint_is_kept_and_saved_by_the_types_that_have_it() {
    for &joint_type in JointType::ALL {
        for (key, value) in JOINT.iter().filter_map(|&key| Some((key, sample(key)?))) {
            let mut world = World::default();
            let body = world.add(&BodyDef::circle(1.0)).unwrap();
            let other = world.add(&BodyDef::circle(1.0)).unwrap();
            let id = world.join(&joint_of(joint_type).a(body).b(other)).unwrap();
            let edit = world.edit_joint(id, &JointDef(Fields(vec![(key, value.clone())])));
            assert_eq!(
                edit.is_ok(),
                key.belongs_to(joint_type as usize),
                "{key:?} on {joint_type:?}"
            );
            if edit.is_ok() {
                let saved = reopened(&world).joints().next().unwrap().fields();
                assert_eq!(saved.given(key), &value, "{key:?} on {joint_type:?}");
            }
        }
    }
}

#[test]
fn a_new_body_has_the_defaults_of_the_table() {
    let mut world = World::default();
    for &key in BODY.iter().filter(|key| !key.field().default.is_null()) {
        let shape = ShapeType::ALL.iter().find(|&&shape| key.belongs_to(shape as usize)).unwrap();
        let id = world.add(&body_of(*shape)).unwrap();
        let body = world.body(id).unwrap();
        let is_default = match key {
            Key::Layer => key.field().default.text() == Some(body.layer()),
            _ => key.is_default(body.fields().given(key)),
        };
        assert!(is_default, "{key:?}");
    }
}
