//! Scenes that were saved by a release. Add to them, and never change one.

use crate::{EVERY_FIELD, FORCES, SHAPES, reopen, run};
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
    for text in [EVERY_FIELD, FORCES, SHAPES] {
        assert_eq!(World::from_json(text).unwrap().to_json(), text);
    }
}
