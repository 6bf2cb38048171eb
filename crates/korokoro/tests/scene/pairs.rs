//! Pairs of bodies with a material of their own.

use crate::{FORCES, id, refused, refuses, reopen, run, weightless};
use korokoro::{BodyDef, Event, JointType, PairDef, World};

#[test]
fn a_pair_is_replaced_or_removed_in_either_order() {
    let mut world = World::from_json(FORCES).unwrap();
    let (floor, hoop) = (id(&world, "floor"), id(&world, "hoop"));
    world.pair(hoop, floor, Some(&PairDef::new().restitution(1.0))).unwrap();
    let pair = reopen(&world).pairs()[0];
    assert_eq!((pair.bodies, pair.friction, pair.restitution), ([floor, hoop], None, Some(1.0)));
    for _ in 0..2 {
        world.pair(floor, hoop, None).unwrap();
        assert_eq!(world.pairs().len(), 1);
    }
}

#[test]
fn a_bad_pair_is_refused() {
    for (pairs, message) in [
        (r#"{ "a": 0, "b": "bal" }"#, r#"pairs[0].b is "bal", an unknown body"#),
        (r#"{ "a": 2, "b": 0 }"#, "pairs[0].a is 2, but no body has that index"),
        (r#"{ "a": 0 }"#, "pairs[0].b is missing"),
        (r#"{ "a": 0, "b": "ball" }"#, "pairs[0].b is the same body as a"),
        (r#"{ "a": 0, "b": 1 }, { "a": 1, "b": 0 }"#, "pairs[1] is of the same two bodies"),
        (r#"{ "a": 0, "b": 1, "friction": 1, "staticFriction": 0.5 }"#, "below the friction of 1"),
    ] {
        let text = format!(
            r#"{{ "defaults": {{ "shape": "circle", "radius": 1 }}, "bodies": [{{ "name": "ball" }}, {{}}],
                 "pairs": [{pairs}] }}"#
        );
        refused(World::from_json(&text), &["line 2", message]);
    }
    let mut world = World::from_json(FORCES).unwrap();
    let (floor, hoop, raft) = (id(&world, "floor"), id(&world, "hoop"), id(&world, "raft"));
    let def = PairDef::new().friction(-1.0);
    refuses(&mut world, |world| world.pair(floor, hoop, Some(&def)), &["friction is -1"]);
    world.remove(raft);
    refuses(&mut world, |world| world.pair(floor, raft, Some(&PairDef::new())), &["removed"]);
}

#[test]
fn removing_a_body_removes_its_pairs_and_renumbers_the_rest() {
    let mut world = World::from_json(FORCES).unwrap();
    run(&mut world, 5);
    let start = world.snapshot();
    world.remove(id(&world, "hoop"));
    assert!(world.to_json().contains(r#"{"a": "raft", "b": 5, "stick": true}"#));
    run(&mut world, 5);
    assert_eq!(reopen(&world).pairs().len(), 1);
    world.restore(&start).unwrap();
    assert_eq!(world.pairs().len(), 2);
}

#[test]
fn a_sticky_pair_is_saved_as_a_weld_once_it_has_met() {
    let mut world = weightless();
    let bullet = world.add(&BodyDef::circle(2.0).velocity(900.0, 0.0)).unwrap();
    let block = world.add(&BodyDef::rect(40.0, 40.0).at(30.0, 0.0)).unwrap();
    world.pair(bullet, block, Some(&PairDef::new().stick(true))).unwrap();
    world.step();
    let &[Event::Stick(weld)] = world.events() else { panic!("{:?}", world.events()) };
    assert_eq!(world.joint(weld).unwrap().joint_type(), JointType::Weld);
    let mut copy = reopen(&world);
    run(&mut copy, 5);
    assert_eq!((copy.joint_count(), copy.pairs()[0].stick), (1, false));
}
