//! Saved scenes, walls, snapshots and hashes.

use crate::{EVERY_FIELD, refused, reopen, run, weightless};
use korokoro::{BodyDef, JointDef, Scene, Shape, Vec2, View, World, presets};

#[test]
fn every_preset_is_saved_bit_for_bit_in_mid_run() {
    for name in presets::names().filter(|&name| name != "stress") {
        let mut world = World::from_json(&presets::json(name).unwrap()).expect(name);
        run(&mut world, 30);
        let copy = reopen(&world);
        assert_eq!(copy.hash(), world.hash(), "{name}");
        assert_eq!(copy.energy(), world.energy(), "{name}");
        assert_eq!(copy.to_json(), world.to_json(), "{name}");
    }
}

#[test]
fn a_saved_body_has_only_what_differs_from_the_defaults() {
    let defaults = BodyDef::new().mass(2.0).friction(0.1).color("red").layer("balls").fixed(true);
    let mut world = World::new(&Scene::new().defaults(defaults)).unwrap();
    world.add(&BodyDef::circle(0.1)).unwrap();
    let changes = r#"{"shape": "circle", "radius": 1, "density": 1, "friction": 0.4,
        "color": null, "layer": "default", "fixed": false}"#;
    world.add(&BodyDef::from_json(changes).unwrap()).unwrap();
    let text = world.to_json();
    assert!(text.contains(r#"{"shape": "circle", "x": 0, "y": 0, "radius": 0.1},"#), "{text}");
    let copy = reopen(&world);
    let body = copy.bodies().nth(1).unwrap();
    assert_eq!((body.density(), body.friction(), body.color()), (1.0, 0.4, None));
    assert_eq!((body.layer(), body.is_fixed()), ("default", false));
}

#[test]
fn a_line_that_has_moved_is_saved_where_it_is() {
    let mut world = weightless();
    let line =
        world.add(&BodyDef::line(0.1, 0.2, 300.3, 7.7).velocity(3.3, -1.7).spin(0.3)).unwrap();
    for _ in 0..200 {
        world.step();
        assert_eq!(reopen(&world).hash(), world.hash());
    }
    let Shape::Line { start, .. } = *reopen(&world).bodies().next().unwrap().shape() else {
        panic!()
    };
    crate::close(start.x, 0.1 + 11.0, 0.01);

    // So far out that its two ends round to the same point.
    world.edit(line, &BodyDef::line(0.0, 0.0, 1.0, 0.0)).unwrap();
    world.edit(line, &BodyDef::new().at(1e9, -1e9)).unwrap();
    reopen(&world);
}

#[test]
fn joints_follow_their_bodies_through_removals_and_renames() {
    let mut world = weightless();
    let ids: Vec<_> =
        (0..4).map(|i| world.add(&BodyDef::circle(1.0).at(i as f32 * 5.0, 0.0)).unwrap()).collect();
    world.join(&JointDef::rod().a(ids[2]).b(ids[3])).unwrap();
    world.remove(ids[0]);
    world.edit(ids[3], &BodyDef::new().name("1")).unwrap();
    assert!(world.to_json().contains(r#"{"type": "rod", "a": 1, "b": "1", "length": 5}"#));
    let copy = reopen(&world);
    let anchors = copy.anchors(copy.joints().next().unwrap());
    assert_eq!(anchors, Some([Vec2::new(10.0, 0.0), Vec2::new(15.0, 0.0)]));
}

fn wall_centers(walls: &str) -> Vec<[f32; 3]> {
    World::from_json(&format!(r#"{{"walls": {walls}}}"#)).unwrap().poses().collect()
}

#[test]
fn walls_stand_just_outside_the_view() {
    let all = [[400.0, -50.0, 0.0], [400.0, 650.0, 0.0], [-50.0, 300.0, 0.0], [850.0, 300.0, 0.0]];
    assert_eq!(wall_centers("true"), all);
    assert_eq!(wall_centers(r#"{"friction": 0}"#), all);
    assert_eq!(wall_centers(r#"{"top": false}"#), all[1..]);
    assert_eq!(wall_centers(r#"{"bottom": true}"#), [all[1]]);
    assert!(wall_centers("false").is_empty());

    let text = r#"{"gravity": [0, -9.8], "view": {"width": 8, "height": 6, "yUp": true},
        "walls": {"bottom": true, "friction": 0},
        "defaults": {"shape": "circle", "radius": 1, "vx": 5, "friction": 1, "restitution": 1}}"#;
    let world = reopen(&World::from_json(text).unwrap());
    let floor = world.bodies().next().unwrap();
    assert_eq!((floor.position(), floor.velocity()), (Vec2::new(4.0, -0.5), Vec2::ZERO));
    assert_eq!((floor.friction(), floor.restitution(), floor.is_fixed()), (0.0, 1.0, true));
    assert!(!world.to_json().contains("walls"));
}

#[test]
fn a_scene_built_in_code_is_the_same_as_its_text() {
    let view = View::new(0.0, 0.0, 8.0, 6.0).y_up(true).click("Aim").show(&["grid"]);
    let scene = Scene::new().gravity(0.0, -9.8).view(view).body(BodyDef::circle(0.1));
    let expected = r#""height": 6, "yUp": true, "click": "aim", "show": ["grid"]}"#;
    assert!(scene.to_json().contains(expected), "{}", scene.to_json());
    assert_eq!(
        World::new(&scene).unwrap().to_json(),
        World::from_json(&scene.to_json()).unwrap().to_json()
    );
    refused(
        World::new(&Scene::new().view(View::default().click("spin"))),
        &["view.click is \"spin\""],
    );
    refused(
        World::new(&Scene::new().body(BodyDef::circle(f32::NAN))),
        &["bodies[0].radius is NaN"],
    );
}

#[test]
fn a_restored_world_continues_bit_for_bit_with_its_waiting_forces() {
    let mut world = World::from_json(EVERY_FIELD).unwrap();
    run(&mut world, 20);
    let ball = world.body_named("ボール").unwrap().id();
    world.apply_force(ball, Vec2::new(500.0, 0.0), None).unwrap();
    let snapshot = world.snapshot();
    run(&mut world, 100);
    let (hash, time) = (world.hash(), world.time());
    world.set_gravity(Vec2::X).unwrap();
    world.remove(ball);
    world.step();
    world.restore(&snapshot).unwrap();
    run(&mut world, 100);
    assert_eq!((world.hash(), world.time()), (hash, time));
}

#[test]
fn ids_from_after_a_snapshot_count_as_removed_for_good() {
    let mut world = weightless();
    let early = world.add(&BodyDef::circle(1.0).name("ball")).unwrap();
    let snapshot = world.snapshot();
    world.remove(early);
    let late = world.add(&BodyDef::circle(2.0).name("ball")).unwrap();
    world.restore(&snapshot).unwrap();
    let newest = world.add(&BodyDef::circle(3.0)).unwrap();
    assert_eq!(world.body_named("ball").unwrap().id(), early);
    assert_ne!(newest, late);
    refused(world.body(late), &["removed"]);
    refused(weightless().restore(&snapshot), &["another world"]);
}

#[test]
fn the_hash_follows_motion_and_not_ids_or_looks() {
    let (mut plain, mut other) = (weightless(), weightless());
    let gone = other.add(&BodyDef::circle(1.0)).unwrap();
    other.remove(gone);
    plain.add(&BodyDef::circle(1.0).at(1.0, 0.0)).unwrap();
    let ball = other.add(&BodyDef::circle(1.0).at(1.0, -0.0).color("red")).unwrap();
    assert_eq!(plain.hash(), other.hash());
    other.edit(ball, &BodyDef::new().at(1.0f32.next_up(), 0.0)).unwrap();
    assert_ne!(plain.hash(), other.hash());
}
