//! Ropes over pulleys, gears, and joints that break, as parts of a scene.

use crate::{FORCES, close, id, refuses, reopen, run, weightless};
use korokoro::{BodyDef, Event, JointDef, Pulley, Vec2, World};
use std::f64::consts::PI;

fn joint(json: &str) -> JointDef {
    JointDef::from_json(json).unwrap()
}

#[test]
fn a_rope_is_as_long_as_its_way_and_keeps_its_side_of_a_wheel() {
    let mut world = weightless();
    let [left, right] =
        [-10.0, 10.0].map(|x| world.add(&BodyDef::circle(1.0).at(x, 50.0)).unwrap());
    let wheel = world.add(&BodyDef::circle(10.0).fixed(true)).unwrap();
    let rope = world.join(&JointDef::rope().a(left).b(right).over(wheel)).unwrap();
    close(world.joint(rope).unwrap().length().unwrap(), 100.0 + 10.0 * PI, 1e-3);
    let over = world.joint(rope).unwrap().over().to_vec();
    assert_eq!(over, [Pulley::Wheel { body: wheel, wrap: 1.0 }]);
    // Joined in this pose, it would pass round the other side.
    world.set_position(left, Vec2::new(20.0, 50.0)).unwrap();
    assert_eq!(reopen(&world).joints().next().unwrap().over(), over);
}

#[test]
fn removing_a_wheel_removes_the_rope_over_it() {
    for steps_between in [0, 5] {
        let mut world = World::from_json(FORCES).unwrap();
        run(&mut world, 5);
        world.remove(id(&world, "wheel"));
        // Its hinge and its gear go too.
        assert_eq!((world.get("cord"), world.joint_count()), (None, 3));
        run(&mut world, steps_between);
        let mut copy = reopen(&world);
        run(&mut copy, 5);
        assert!(copy.energy().total.is_finite());
    }
}

#[test]
fn a_wheel_that_leaves_the_bounds_takes_its_rope() {
    let mut world = World::from_json(
        r#"{ "bounds": { "x": -50, "y": -50, "width": 100, "height": 60 }, "defaults": { "shape": "circle", "radius": 1 },
             "bodies": [{ "fixed": true }, { "x": 1, "y": 9 }],
             "joints": [{ "type": "rope", "a": 0, "anchorB": [2, 0], "over": [1], "length": 500 }] }"#,
    )
    .unwrap();
    run(&mut world, 10);
    assert_eq!((reopen(&world).body_count(), world.joint_count()), (1, 0));
}

#[test]
fn a_bad_rope_or_gear_is_refused() {
    let mut world = World::from_json(FORCES).unwrap();
    let rope = |rest: &str| format!(r#"{{ "type": "rope", "a": "hoop", {rest} }}"#);
    let gear = |rest: &str| format!(r#"{{ "type": "gear", "a": "hoop" {rest} }}"#);
    for (text, message) in [
        (rope(r#""over": [[0, 0], "raft"]"#), "over[1] is a rect; a rope runs over another circle"),
        (rope(r#""over": ["hoop"]"#), "over[0] is an end of the rope"),
        (rope(r#""over": ["weel"]"#), r#"over[0] is "weel", an unknown body"#),
        (rope(r#""over": ["wheel"], "wrap": [1, 1]"#), "wrap is of another length than over"),
        (rope(r#""only": "pull""#), "only is not a field of a rope"),
        (gear(r#", "b": "wheel", "ratio": 0"#), "ratio is 0; use a ratio"),
        (gear(r#", "b": "raft""#), "ratio is missing"),
        (gear(""), "b is missing"),
    ] {
        refuses(&mut world, |world| world.join(&joint(&text)), &[message]);
    }
    let ids: Vec<_> = world.joints().map(|joint| joint.id()).collect();
    let (wheel, square) = (id(&world, "wheel"), BodyDef::rect(1.0, 1.0));
    refuses(&mut world, |at| at.edit_joint(ids[1], &JointDef::new().over("raft")), &["a rect"]);
    refuses(&mut world, |at| at.edit_joint(ids[3], &JointDef::new().ratio(0.0)), &["ratio is 0"]);
    refuses(&mut world, |at| at.edit(wheel, &square), &["a rope runs over the body"]);
}

#[test]
fn a_broken_joint_is_gone_from_the_saved_scene() {
    let mut world = World::default();
    let bob = world.add(&BodyDef::circle(1.0).at(0.0, 10.0).mass(1.0)).unwrap();
    let def = JointDef::rod().a(bob).anchor_b(0.0, 0.0).name("rod").break_force(1000.0);
    let rod = world.join(&def).unwrap();
    run(&mut world, 5);
    assert_eq!(world.joint_count(), 1);
    world.edit_joint(rod, &JointDef::new().break_force(900.0)).unwrap();
    world.step();
    assert_eq!(world.events(), [Event::Break(rod)]);
    assert_eq!((reopen(&world).joint_count(), world.get("rod")), (0, None));
}
