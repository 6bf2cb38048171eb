//! Scenes that were saved by a release. Add to them, and never change one.

use crate::{EVERY_FIELD, FORCES, FORMULAS, SHAPES, reopen, run};
use korokoro::{Model, World};

#[test]
fn version_1_scenes_open_and_run() {
    for (text, model, bodies, joints) in [
        (include_str!("saved/v1-minimal.json"), Model::Rigid, 7, 0),
        (include_str!("saved/v1-tiny2d.json"), Model::Tiny2d, 5, 0),
        (include_str!("saved/v1-dart.json"), Model::Dart, 2, 0),
        (EVERY_FIELD, Model::Rigid, 6, 6),
        (FORCES, Model::Rigid, 9, 6),
        (SHAPES, Model::Rigid, 13, 0),
        (include_str!("saved/v1-lab.json"), Model::Rigid, 5, 1),
    ] {
        let mut world = World::from_json(text).unwrap();
        let start = world.hash();
        run(&mut world, 60);
        assert_ne!(world.hash(), start);
        assert_eq!(
            (world.model(), world.body_count(), world.joint_count()),
            (model, bodies, joints)
        );
        assert_eq!(reopen(&world).hash(), world.hash());
    }
}

#[test]
fn every_field_of_version_1_survives_opening_and_saving() {
    for text in [EVERY_FIELD, FORCES, FORMULAS, SHAPES] {
        assert_eq!(World::from_json(text).unwrap().to_json(), text);
    }
}

/// A scene's time starts at zero, so a velocity that is a formula of `t` opens as another number.
#[test]
fn the_version_1_scene_with_formulas_opens_and_runs() {
    let mut world = World::from_json(FORMULAS).unwrap();
    run(&mut world, 300);
    assert_eq!((world.body_count(), world.joint_count()), (4, 2));
    assert!((1.5..2.5).contains(&world.measure("period(bob.x)").unwrap()));
    let places = |world: &World| world.bodies().map(|body| body.position()).collect::<Vec<_>>();
    assert_eq!(places(&reopen(&world)), places(&world));
}
