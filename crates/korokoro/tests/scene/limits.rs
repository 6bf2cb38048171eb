//! The largest input is accepted in linear time, and anything larger is refused.

use crate::{refused, weightless};
use korokoro::{BodyDef, JointDef, World};

#[test]
fn a_world_holds_200_000_named_bodies_and_as_many_joints() {
    let bodies: Vec<_> = (0..200_000).map(|i| format!(r#"{{"name": "b{i}", "x": {i}}}"#)).collect();
    let joints: Vec<_> =
        (1..200_000).map(|i| format!(r#"{{"type": "rope", "a": 0, "b": "b{i}"}}"#)).collect();
    let (bodies, joints) = (bodies.join(","), joints.join(","));
    let defaults = r#""defaults": {"shape": "circle", "radius": 0.25}"#;
    let mut world =
        World::from_json(&format!(r#"{{{defaults}, "bodies": [{bodies}], "joints": [{joints}]}}"#))
            .unwrap();
    world.join(&JointDef::hinge().a(0)).unwrap();
    refused(world.add(&BodyDef::new()), &["too many bodies", "200,000"]);
    refused(world.join(&JointDef::hinge().a(0)), &["too many joints", "200,000"]);

    let ids: Vec<_> = world.bodies().map(|body| body.id()).collect();
    assert!(ids[1..].iter().all(|&id| world.remove(id)));
    assert_eq!((world.body_count(), world.joint_count()), (1, 1));

    refused(
        World::from_json(&format!(r#"{{{defaults}, "bodies": [{bodies}, {{}}]}}"#)),
        &["bodies", "200,000"],
    );
    refused(
        World::from_json(&format!(r#"{{{defaults}, "walls": true, "bodies": [{bodies}]}}"#)),
        &["walls", "200,000"],
    );
}

#[test]
fn large_defaults_are_shared_and_not_copied() {
    let points: Vec<_> =
        (0..256).map(|i| format!("[{i}, {}]", if i % 255 == 0 { -9 } else { i % 2 })).collect();
    let (points, label, bodies) = (points.join(","), "x".repeat(1 << 20), "{},".repeat(50_000));
    let defaults = format!(
        r#"{{"shape": "polygon", "points": [{points}], "label": "{label}", "layer": "{label}"}}"#
    );
    let world =
        World::from_json(&format!(r#"{{"defaults": {defaults}, "bodies": [{bodies}]}}"#)).unwrap();
    assert!(world.to_json().len() < 5 << 20);
}

#[test]
fn text_over_128_mb_is_refused_unread() {
    refused(World::from_bytes(&vec![0; (128 << 20) + 1]), &["128 MB"]);
}

#[test]
fn deep_nesting_is_refused_wherever_it_is() {
    let deep = "[".repeat(1_000_000);
    refused(World::from_json(&deep), &["the scene is a list"]);
    refused(World::from_json(&format!(r#"{{"gravity": {deep}"#)), &["gravity[0] is a list"]);
    refused(BodyDef::from_json(&format!(r#"{{"data": {deep}"#)), &["data", "nested too deeply"]);
    let allowed = "[".repeat(128) + &"]".repeat(128);
    weightless().add(&BodyDef::circle(1.0).data(&allowed)).unwrap();
}

#[test]
fn a_message_quotes_only_the_start_of_a_long_value() {
    let long = "長".repeat(100_000);
    for text in
        [format!(r#"{{"{long}": 1}}"#), format!(r#"{{"model": "{long}"}}"#), "9x".repeat(9999)]
    {
        assert!(World::from_json(&text).unwrap_err().to_string().len() < 500);
    }
}
