//! Adding, editing and removing bodies.

use crate::{close, refused, run, weightless};
use korokoro::{BodyDef, Item, Shape, Vec2, World};
use std::f64::consts::PI;

#[test]
fn mass_and_inertia_follow_from_the_shape() {
    let mut world = weightless();
    for (def, mass, inertia) in [
        (BodyDef::circle(2.0), 4.0 * PI, 8.0 * PI),
        (BodyDef::circle(2.0).mass(3.0), 3.0, 6.0),
        (BodyDef::rect(3.0, 4.0).density(2.0), 24.0, 50.0),
    ] {
        let id = world.add(&def).unwrap();
        close(world.body(id).unwrap().mass(), mass, 1e-5);
        close(world.body(id).unwrap().inertia(), inertia, 1e-5);
    }
}

#[test]
fn resizing_keeps_whichever_of_mass_and_density_was_given_last() {
    let mut world = weightless();
    let id = world.add(&BodyDef::rect(1.0, 1.0).density(3.0)).unwrap();
    for (change, mass, density) in [
        (BodyDef::new().width(2.0), 6.0, 3.0),
        (BodyDef::new().mass(8.0), 8.0, 4.0),
        (BodyDef::new().height(2.0), 8.0, 2.0),
        (BodyDef::new().density(1.0), 4.0, 1.0),
        (BodyDef::polygon([(0.0, 0.0), (2.0, 0.0), (0.0, 3.0)]), 3.0, 1.0),
    ] {
        world.edit(id, &change).unwrap();
        let body = world.body(id).unwrap();
        assert_eq!((body.mass(), body.density()), (mass, density));
    }
}

#[test]
fn a_refused_change_changes_nothing() {
    let mut world = weightless();
    world.add(&BodyDef::circle(1.0).name("taken")).unwrap();
    let id = world.add(&BodyDef::circle(1.0).name("mine")).unwrap();
    let before = world.to_json();
    let moved = || BodyDef::new().at(5.0, 5.0).name("new");
    refused(world.edit(id, &moved().radius(-1.0)), &["radius is -1; use a number above zero"]);
    refused(world.edit(id, &moved().name("taken")), &["name is \"taken\"", "unique"]);
    refused(world.edit(id, &moved().width(3.0)), &["width is not a field of a circle"]);
    refused(world.edit(id, &BodyDef::new().name("new").data("{")), &["data"]);
    refused(world.add(&BodyDef::circle(1e-25).name("new")), &["radius is 1e-25"]);
    assert_eq!(world.to_json(), before);
    assert_eq!((world.get("mine"), world.get("new")), (Some(Item::Body(id)), None));
}

#[test]
fn a_name_is_free_again_once_it_is_changed_cleared_or_removed() {
    let mut world = weightless();
    let ball = BodyDef::circle(1.0).name("ball");
    let first = world.add(&ball).unwrap();
    world.edit(first, &BodyDef::new().name("Ball")).unwrap();
    let second = world.add(&ball).unwrap();
    world.edit(second, &BodyDef::from_json(r#"{"name": null}"#).unwrap()).unwrap();
    let third = world.add(&ball).unwrap();
    world.remove(third);
    let fourth = world.add(&ball).unwrap();
    assert_eq!(
        (world.get("ball"), world.get("Ball")),
        (Some(Item::Body(fourth)), Some(Item::Body(first)))
    );
}

#[test]
fn a_removed_body_cannot_be_mistaken_for_another() {
    let mut world = weightless();
    let old = world.add(&BodyDef::circle(10.0).at(100.0, 100.0)).unwrap();
    assert!(world.remove(old));
    let new = world.add(&BodyDef::circle(10.0).at(300.0, 100.0).velocity(60.0, 0.0)).unwrap();
    for _ in 0..2 {
        assert!(!world.remove(old));
        refused(world.edit(old, &BodyDef::new().velocity(999.0, 0.0)), &["removed"]);
        refused(world.apply_impulse(old, Vec2::X, None), &["removed"]);
        run(&mut world, 30);
    }
    close(world.body(new).unwrap().position().x, 360.0, 0.01);
}

#[test]
fn a_released_body_keeps_the_mass_it_was_given_while_fixed() {
    let mut world = World::default();
    let id = world.add(&BodyDef::circle(20.0).at(400.0, 100.0).fixed(true)).unwrap();
    world.edit(id, &BodyDef::new().mass(5.0)).unwrap();
    run(&mut world, 10);
    assert_eq!(world.body(id).unwrap().position().y, 100.0);
    world.edit(id, &BodyDef::new().fixed(false)).unwrap();
    run(&mut world, 30);
    close(world.body(id).unwrap().velocity().y, 490.0, 0.01);
    assert_eq!(world.body(id).unwrap().mass(), 5.0);
}

#[test]
fn a_line_is_moved_by_its_position_or_by_its_ends() {
    let mut world = weightless();
    let id = world.add(&BodyDef::line(0.0, 0.0, 10.0, 4.0)).unwrap();
    world.edit(id, &BodyDef::new().at(105.0, 2.0)).unwrap();
    world.edit(id, &BodyDef::from_json(r#"{"x2": 120}"#).unwrap()).unwrap();
    let line = world.body(id).unwrap();
    assert_eq!(
        *line.shape(),
        Shape::Line { start: Vec2::new(100.0, 0.0), end: Vec2::new(120.0, 4.0) }
    );
    assert_eq!(line.position(), Vec2::new(110.0, 2.0));
    refused(world.edit(id, &BodyDef::new().fixed(false)), &["always fixed"]);
    refused(world.add(&BodyDef::line(1.0, 1.0, 1.0, 1.0)), &["zero length"]);
    refused(world.add(&BodyDef::line(0.0, 0.0, 10.0, 4.0).at(0.0, 0.0)), &["x is 0", "x1"]);
}

#[test]
fn a_runaway_velocity_is_capped_and_keeps_its_direction() {
    let mut world = weightless();
    let id = world.add(&BodyDef::circle(1.0).velocity(3e38, -1.5e38).spin(-1e30)).unwrap();
    let body = world.body(id).unwrap();
    assert_eq!((body.velocity(), body.spin()), (Vec2::new(1e12, -5e11), -1e12));
}

#[test]
fn locking_rotation_stops_the_spin() {
    let mut world = weightless();
    let id = world.add(&BodyDef::rect(2.0, 2.0).spin(3.0)).unwrap();
    world.edit(id, &BodyDef::new().lock_rotation(true)).unwrap();
    world.apply_impulse(id, Vec2::X, Some(Vec2::Y)).unwrap();
    run(&mut world, 10);
    assert_eq!(world.body(id).unwrap().angle(), 0.0);
}

#[test]
fn changing_how_a_body_looks_does_not_change_how_it_moves() {
    let text = korokoro::presets::json("pyramid").unwrap();
    let (mut plain, mut painted) =
        (World::from_json(&text).unwrap(), World::from_json(&text).unwrap());
    let ids: Vec<_> = painted.bodies().map(|body| body.id()).collect();
    for step in 0..120 {
        painted.edit(ids[step % ids.len()], &BodyDef::new().color("red").data("1")).unwrap();
        painted.step();
        plain.step();
    }
    assert_eq!(plain.hash(), painted.hash());
}
