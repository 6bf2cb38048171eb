//! The world's own part of a step: time, gravity, pushes, bounds, events and dragging.

use crate::{close, refused, reopen, run, weightless};
use korokoro::{BodyDef, Event, EventKind, JointDef, Model, Scene, Vec2, World};
use std::f32::consts::{FRAC_PI_2, PI};

#[test]
fn a_step_of_zero_or_a_refused_one_changes_nothing() {
    let mut world = World::default();
    let ball = world.add(&BodyDef::circle(1.0).mass(2.0)).unwrap();
    world.apply_force(ball, Vec2::new(8.0, 0.0), None).unwrap();
    let before = world.hash();
    world.step_by(0.0).unwrap();
    for dt in [16.0, -0.1, f64::NAN, 1.000_000_001] {
        refused(world.step_by(dt), &["dt is ", "seconds"]);
    }
    assert_eq!((world.hash(), world.time()), (before, 0.0));
    world.step_by(0.5).unwrap();
    assert_eq!((world.body(ball).unwrap().velocity().x, world.time()), (2.0, 0.5));
}

#[test]
fn time_does_not_drift() {
    let mut world = World::default();
    run(&mut world, 216_000);
    close(world.time(), 3600.0, 1e-6);
}

#[test]
fn quarter_turns_of_gravity_are_exact() {
    let mut world = World::default();
    for (radians, expected) in
        [(FRAC_PI_2, [-980.0, 0.0]), (-PI, [980.0, 0.0]), (5.0 * FRAC_PI_2, [0.0, 980.0])]
    {
        world.rotate_gravity(radians).unwrap();
        assert_eq!(world.gravity().to_array().map(f32::to_bits), expected.map(f32::to_bits));
    }
    world.rotate_gravity(-PI / 6.0).unwrap();
    close(world.gravity().x, 490.0, 1e-3);
    refused(world.rotate_gravity(f32::INFINITY), &["radians is Infinity"]);
    refused(world.set_gravity(Vec2::new(0.0, f32::NAN)), &["gravity.y is NaN"]);
}

#[test]
fn an_impulse_off_centre_gives_velocity_and_spin() {
    let mut world = weightless();
    let ball = world.add(&BodyDef::circle(2.0).mass(3.0).at(10.0, 10.0)).unwrap();
    world.apply_impulse(ball, Vec2::new(0.0, 6.0), Some(Vec2::new(12.0, 10.0))).unwrap();
    let body = world.body(ball).unwrap();
    assert_eq!((body.velocity(), body.spin()), (Vec2::new(0.0, 2.0), 2.0));
    refused(world.apply_impulse(ball, Vec2::NAN, None), &["impulse.x is NaN"]);

    world.apply_impulse(ball, Vec2::MAX, Some(Vec2::ZERO)).unwrap();
    assert_eq!(reopen(&world).hash(), world.hash());
}

#[test]
fn a_central_force_keeps_an_orbit_closed() {
    let mut world = weightless();
    let planet =
        world.add(&BodyDef::circle(1.0).mass(1.0).at(100.0, 0.0).velocity(0.0, 100.0)).unwrap();
    for _ in 0..6000 {
        let position = world.body(planet).unwrap().position();
        close(position.length(), 100.0, 1.0);
        world.apply_force(planet, -position * 1e6 / position.length().powi(3), None).unwrap();
        world.step();
    }
}

#[test]
fn a_moving_body_that_leaves_the_bounds_is_removed_with_its_joints() {
    let mut world =
        World::new(&Scene::new().gravity(0.0, 0.0).bounds(0.0, 0.0, 100.0, 100.0)).unwrap();
    let runner = world.add(&BodyDef::circle(5.0).at(95.0, 50.0).velocity(120.0, 0.0)).unwrap();
    world.join(&JointDef::rope().a(runner).length(500.0)).unwrap();
    world.add(&BodyDef::circle(5.0).at(-50.0, 0.0).fixed(true)).unwrap();
    // Its position is outside, but its centre is not.
    world
        .add(&BodyDef::polygon([(60.0, 10.0), (70.0, 10.0), (60.0, 20.0)]).at(-50.0, 0.0))
        .unwrap();
    let events = [(); 4].map(|()| {
        world.step();
        world.events().to_vec()
    });
    assert_eq!(events, [vec![], vec![], vec![Event::Leave(runner)], vec![]]);
    assert_eq!((world.body_count(), world.joint_count()), (2, 0));
}

#[test]
fn any_body_is_removed_at_the_coordinate_limit() {
    let mut world = weightless();
    world.add(&BodyDef::rect(1e6, 1e6).at(9.99e8, 0.0).velocity(1e6, 0.0).fixed(true)).unwrap();
    run(&mut world, 120);
    assert_eq!(world.body_count(), 0);
}

#[test]
fn only_the_events_that_are_listened_to_are_recorded() {
    for (hits, parts) in [(false, false), (true, false), (false, true), (true, true)] {
        let mut world = weightless();
        world.add(&BodyDef::circle(5.0).velocity(120.0, 0.0)).unwrap();
        world.add(&BodyDef::circle(5.0).at(30.0, 0.0).fixed(true).sensor(true)).unwrap();
        world.listen(EventKind::Hit, hits);
        world.listen(EventKind::Part, parts);
        let mut counts = [0, 0];
        for _ in 0..60 {
            world.step();
            for event in world.events() {
                counts[usize::from(matches!(event, Event::Part { .. }))] += 1;
            }
        }
        assert_eq!(counts, [u8::from(hits), u8::from(parts)]);
    }
}

#[test]
fn a_dragged_body_follows_the_pointer_but_not_through_a_wall() {
    for model in [Model::Rigid, Model::Tiny2d, Model::Dart] {
        let mut world = World::new(&Scene::new().model(model)).unwrap();
        if model == Model::Dart {
            for y in -30..60 {
                world.add(&BodyDef::circle(9.0).at(409.0, y as f32 * 20.0).fixed(true)).unwrap();
            }
        } else {
            world.add(&BodyDef::line(400.0, -600.0, 400.0, 1200.0)).unwrap();
        }
        let ball = world.add(&BodyDef::circle(10.0).at(100.0, 300.0)).unwrap();
        let position = |world: &World| world.body(ball).unwrap().position();
        world.grab(ball, Vec2::new(100.0, 300.0)).unwrap();
        world.drag_to(Vec2::new(250.0, 100.0)).unwrap();
        run(&mut world, 90);
        close(position(&world).distance(Vec2::new(250.0, 100.0)), 0.0, 3.0);

        world.drag_to(Vec2::new(5000.0, 200.0)).unwrap();
        for _ in 0..120 {
            world.step();
            assert!(position(&world).x < 400.0, "{model:?} let it through");
        }
        assert!(position(&world).x > 380.0, "{model:?} never brought it to the wall");
        assert_eq!(world.grabbed(), Some(ball));
        world.remove(ball);
        world.step();
        assert_eq!(world.grabbed(), None);
    }
}
