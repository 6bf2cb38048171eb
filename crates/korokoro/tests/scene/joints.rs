//! What a joint takes from the pose of its bodies, and what it refuses.

use crate::{refused, weightless};
use korokoro::{BodyDef, BodyId, Item, JointDef, Model, Scene, Vec2, World};
use std::f32::consts::FRAC_PI_2;

fn pair() -> (World, BodyId, BodyId) {
    let mut world = weightless();
    let a = world.add(&BodyDef::rect(4.0, 2.0).at(10.0, 0.0).name("a")).unwrap();
    let b = world.add(&BodyDef::circle(1.0).at(13.0, 4.0).angle(FRAC_PI_2)).unwrap();
    (world, a, b)
}

#[test]
fn a_length_defaults_to_the_present_distance_between_centres_of_mass() {
    let (mut world, a, _) = pair();
    let triangle = BodyDef::polygon([(0.0, 0.0), (9.0, 0.0), (0.0, 12.0)]).at(10.0, 0.0);
    let triangle = world.add(&triangle).unwrap();
    for def in [JointDef::rod().a("a").b(1), JointDef::spring(1.0).a(a).b(triangle)] {
        let id = world.join(&def).unwrap();
        assert_eq!(world.joint(id).unwrap().length(), Some(5.0));
        assert!(world.joint(id).unwrap().collides());
    }
}

#[test]
fn a_missing_anchor_of_a_hinge_is_the_point_under_the_other() {
    let (mut world, a, b) = pair();
    for (def, point, angle) in [
        (JointDef::hinge().a(a).b(b), (10.0, 0.0), FRAC_PI_2),
        (JointDef::weld().a(a).b(b).anchor_a(2.0, 0.0), (12.0, 0.0), FRAC_PI_2),
        (JointDef::slider().a(a).b(b).anchor_b(1.0, 0.0), (13.0, 5.0), FRAC_PI_2),
        (JointDef::hinge().a(b).anchor_b(7.0, 7.0), (7.0, 7.0), FRAC_PI_2),
        (JointDef::hinge().a(a), (10.0, 0.0), 0.0),
    ] {
        let id = world.join(&def).unwrap();
        let joint = world.joint(id).unwrap();
        for anchor in world.anchors(joint).unwrap() {
            assert!(anchor.distance(Vec2::from(point)) < 1e-5, "{anchor} for {def:?}");
        }
        assert_eq!((joint.reference_angle(), joint.collides()), (Some(angle), false));
    }
}

#[test]
fn a_bad_joint_is_refused_by_field() {
    let (mut world, a, b) = pair();
    for (def, message) in [
        (JointDef::new().a(a), "type is missing"),
        (JointDef::rod(), "a is missing"),
        (JointDef::rod().a("ghost"), "a is \"ghost\", an unknown body"),
        (JointDef::rod().a(a).b(2), "b is 2, but no body has that index"),
        (JointDef::rod().a(a).b("a"), "b is the same body"),
        (JointDef::rod().a(a).length(-1.0), "length is -1"),
        (JointDef::rod().a(a).motor_speed(1.0), "motorSpeed is not a field of a rod"),
        (JointDef::rod().a(a).name("a"), "name is \"a\""),
        (JointDef::from_json(r#"{"type": "spring"}"#).unwrap().a(a), "stiffness is missing"),
        (JointDef::slider().a(a).axis(0.0, 0.0), "axis is zero"),
        (JointDef::hinge().a(a).b(b).min(1.0).max(0.0), "min is 1, above the max of 0"),
    ] {
        refused(world.join(&def), &[message]);
    }
    world.remove(b);
    refused(world.join(&JointDef::rod().a(a).b(b)), &["b: ", "removed"]);
    assert_eq!(world.joint_count(), 0);
}

#[test]
fn a_classic_model_refuses_a_joint_by_name() {
    let scene = Scene::new().model(Model::Dart).body(BodyDef::circle(1.0));
    let scene = scene.joint(JointDef::rope().a(0).name("string"));
    refused(World::new(&scene), &["joints[0]", "\"string\"", "rope", "dart"]);
}

#[test]
fn an_edit_changes_only_what_it_names() {
    let (mut world, a, b) = pair();
    let id = world.join(&JointDef::hinge().a(a).b(b).min(-1.0).max(1.0)).unwrap();
    world.edit(b, &BodyDef::new().angle(0.0).at(0.0, 0.0)).unwrap();
    let before = world.joint(id).unwrap().clone();
    let changes = JointDef::from_json(r#"{"min": null, "motorSpeed": 2, "name": "axle"}"#).unwrap();
    world.edit_joint(id, &changes).unwrap();
    let joint = world.joint(id).unwrap();
    assert_eq!((joint.min(), joint.max(), joint.motor_speed()), (None, Some(1.0), Some(2.0)));
    assert_eq!(
        (joint.anchor_b(), joint.reference_angle()),
        (before.anchor_b(), before.reference_angle())
    );
    assert_eq!(world.get("axle"), Some(Item::Joint(id)));
    refused(world.edit_joint(id, &JointDef::weld()), &["type is read-only"]);
    refused(world.edit_joint(id, &JointDef::new().a(b)), &["a is read-only"]);
}

#[test]
fn a_bodys_joints_go_with_it() {
    let (mut world, a, b) = pair();
    let early = world.join(&JointDef::rope().a(b).anchor_b(0.0, 0.0)).unwrap();
    let shared = world.join(&JointDef::rod().a(a).b(b).name("link")).unwrap();
    let kept = world.join(&JointDef::hinge().a(a)).unwrap();
    assert!(world.remove_joint(early) && !world.remove_joint(early));
    world.step();
    world.remove(b);
    assert_eq!(world.joints().map(|joint| joint.id()).collect::<Vec<_>>(), [kept]);
    assert_eq!(world.get("link"), None);
    refused(world.edit_joint(shared, &JointDef::new().length(1.0)), &["removed"]);
}
