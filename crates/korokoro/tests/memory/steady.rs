//! A steady step allocates nothing, and no step allocates without bound.

use crate::allocator::{allocations, bytes_held};
use korokoro::{BodyDef, EventKind, JointDef, Usage, Vec2, World};

/// A walled world with 600 bodies on a grid, each heading its own way.
fn crowd(settings: &str, shape: impl Fn(usize) -> BodyDef) -> World {
    let mut world = World::from_json(&format!(r#"{{"walls": true, {settings}}}"#)).unwrap();
    for index in 0..600 {
        let (x, y) = (23.0 + 26.0 * (index % 30) as f32, 50.0 + 26.0 * (index / 30) as f32);
        let (sin, cos) = (index as f32).sin_cos();
        world.add(&shape(index).at(x, y).velocity(200.0 * cos, 200.0 * sin)).unwrap();
    }
    world
}

#[track_caller]
fn check_steady(mut world: World) {
    assert!(allocations() > 0, "the allocator counted nothing");
    world.listen(EventKind::Hit, true);
    world.listen(EventKind::Part, true);
    (0..900).for_each(|_| world.step());
    let before = allocations();
    (0..120).for_each(|_| world.step());
    assert_eq!(allocations() - before, 0, "allocations in 120 steady steps");
}

#[test]
fn a_pile_of_balls_steps_without_allocating() {
    for settings in [r#""sleep": false"#, r#""sleep": true"#] {
        // Without damping a loose ball rolls on, and the pile could fall asleep while it is
        // counted.
        check_steady(crowd(settings, |_| BodyDef::circle(10.0).damping(0.3)));
    }
}

#[test]
fn a_gas_steps_without_allocating() {
    let settings = r#""gravity": [0, 0], "defaults": {"restitution": 1, "friction": 0}"#;
    check_steady(crowd(settings, |_| BodyDef::circle(5.0)));
}

#[test]
fn polygons_and_joints_step_without_allocating() {
    let dart = [[10.0, 0.0], [-7.0, 7.0], [-3.0, 0.0], [-7.0, -7.0]];
    let mut world = crowd(r#""sleep": false"#, |index| match index % 3 {
        0 => BodyDef::circle(9.0),
        1 => BodyDef::rect(16.0, 12.0),
        _ => BodyDef::polygon(dart),
    });
    for (pair, kind) in ["rod", "rope", "hinge", "slider", "weld"].into_iter().enumerate() {
        let (a, b) = (4 + 2 * pair, 5 + 2 * pair);
        let joint = format!(r#"{{"type": "{kind}", "a": {a}, "b": {b}}}"#);
        world.join(&JointDef::from_json(&joint).unwrap()).unwrap();
    }
    check_steady(world);
}

#[test]
fn compounds_and_capsules_on_tracks_and_belts_step_without_allocating() {
    let ends = [-5.0, 5.0].map(|x| BodyDef::circle(5.0).x(x));
    let mut world = crowd(r#""sleep": false"#, |index| match index % 3 {
        0 => BodyDef::capsule(18.0, 9.0),
        1 => BodyDef::regular_polygon(5, 9.0).round(2.0),
        _ => BodyDef::compound(ends.clone()),
    });
    let hills = (0..=80).map(|at| (10.0 * at as f32, 585.0 + 8.0 * (at as f32 / 4.0).sin()));
    for fixture in [
        BodyDef::path(hills).smooth(true),
        BodyDef::ring(60.0).at(400.0, 480.0).spin(1.0),
        BodyDef::line(50.0, 375.0, 250.0, 375.0).one_way(0.0, -1.0).surface_speed(5.0),
    ] {
        world.add(&fixture).unwrap();
    }
    check_steady(world);
}

#[test]
fn moving_a_paddle_in_every_step_allocates_nothing() {
    let mut world = crowd(r#""sleep": false"#, |_| BodyDef::circle(10.0).damping(0.3));
    let paddle = world.add(&BodyDef::capsule(80.0, 16.0).at(400.0, 580.0).fixed(true)).unwrap();
    let mut stir = |step: usize| {
        let to = Vec2::new(400.0 + 30.0 * (step as f32 / 20.0).sin(), 580.0);
        world.move_to(paddle, to, None).unwrap();
        world.step();
    };
    (0..900).for_each(&mut stir);
    let before = allocations();
    (900..1020).for_each(stir);
    assert_eq!(allocations() - before, 0, "allocations in 120 steady steps");
}

#[test]
fn balls_inside_thousands_of_coincident_walls_take_bounded_memory() {
    let (mut world, before) = (World::default(), bytes_held());
    let wall =
        BodyDef::from_json(r#"{"shape": "rect", "width": 2000, "height": 2000, "fixed": true}"#)
            .unwrap();
    for _ in 0..5000 {
        world.add(&wall).unwrap();
    }
    for index in 0..2000 {
        world
            .add(&BodyDef::circle(5.0).at(12.0 * (index % 50) as f32, 12.0 * (index / 50) as f32))
            .unwrap();
    }
    (0..3).for_each(|_| world.step());
    let megabytes = (bytes_held() - before) >> 20;
    assert!(megabytes < 60, "it holds {megabytes} MB");
}

#[test]
fn live_formulas_and_readouts_are_worked_out_without_allocating() {
    let mut world = World::from_json(include_str!("../scene/saved/v1-formulas.json")).unwrap();
    let tall = format!("{}x{}", "0*x + (".repeat(20), ")".repeat(20));
    let ball = BodyDef::circle(0.1).at(30.0, 0.0).gravity_scale(0.0).formula("torque", "0/0 + t");
    world.add(&ball.formulas("force", &format!("30 - {tall}"), "bob.y - y")).unwrap();
    let formula =
        "mean(sum(kinetic*radius) + energy.total + normal(table)) + when(t > 9, string.force)";
    let readout = world.add_readout(formula, Usage::Readout).unwrap();
    let step = |world: &mut World| {
        world.step();
        world.read_readout(readout, &[], &mut |_| {});
    };
    (0..900).for_each(|_| step(&mut world));
    let before = allocations();
    (0..120).for_each(|_| step(&mut world));
    assert_eq!(allocations() - before, 0, "allocations in 120 steady steps");
}
