//! Changing, saving and restoring a world in mid-run.

use crate::support::*;
use korokoro::World;

/// Thirty balls that fall between two lines, and are in mid-collision after a second.
fn falling_balls() -> Scene {
    let ball = |index: i32| {
        let (column, row) = (f64::from(index % 5), f64::from(index / 5));
        circle(340.0 + 31.0 * column + 3.0 * row, 300.0 - 32.0 * row, 15.0)
    };
    let sides = [300.0, 520.0].map(|x| line(x, 0.0, x, 500.0));
    Scene::new((0..30).map(ball)).and(sides).and([floor()]).material(0.3, 0.4)
}

#[test]
fn a_restored_world_continues_bit_for_bit() {
    let cart = [rect(400.0, 20.0, 80.0, 10.0), regular(440.0, 20.0, 5, 12.0)];
    let mixed =
        falling_balls().and(cart).joined([joint("hinge", 33, 34), tie("rope", 0, 340.0, 100.0)]);
    for scene in [falling_balls(), mixed] {
        for moment in [0, 60, 500] {
            let mut run = scene.clone().listening().start();
            run.steps(moment);
            let snapshot = run.world.snapshot();
            let [first, second] = [(); 2].map(|()| {
                run.world.restore(&snapshot).unwrap();
                run.hits.clear();
                run.steps(300);
                run.set_gravity(dvec2(300.0, G));
                run.steps(300);
                (run.world.hash(), run.hits.len())
            });
            assert_eq!(first, second, "from step {moment}");

            let mut unbroken = scene.start();
            unbroken.steps(moment + 300);
            unbroken.set_gravity(dvec2(300.0, G));
            unbroken.steps(300);
            assert_eq!(first.0, unbroken.world.hash(), "from step {moment}");
        }
    }
}

#[test]
fn a_world_saved_in_mid_collision_opens_with_the_same_bits() {
    let mut run = falling_balls().start();
    run.steps(60);
    let copy = World::from_json(&run.world.to_json()).unwrap();
    assert_eq!(copy.body_count(), 33);
    for (saved, opened) in run.world.bodies().zip(copy.bodies()) {
        assert_eq!((saved.position(), saved.velocity()), (opened.position(), opened.velocity()));
        assert_eq!((saved.angle(), saved.spin()), (opened.angle(), opened.spin()));
    }
}

#[test]
fn a_brick_may_be_removed_in_the_step_that_it_was_hit() {
    let bodies = [
        circle(100.0, 300.0, 10.0).moving(600.0, 0.0),
        rect(300.0, 300.0, 20.0, 60.0).fixed().text("name", "brick"),
    ];
    for mut run in Scene::new(bodies).weightless().elastic().listening().runs() {
        for _ in 0..60 {
            run.step();
            if !run.hits.is_empty() && run.world.body_named("brick").is_some() {
                run.remove(1);
                run.add(circle(600.0, 100.0, 5.0));
                run.set_velocity(2, dvec2(60.0, 0.0));
            }
        }
        run.has_hits(1);
        run.moves_at(0, [-600.0, 0.0], 6.0);
        run.moves_at(2, [60.0, 0.0], 1e-3);
    }
}

#[test]
fn removing_a_body_does_not_disturb_those_that_it_never_touched() {
    let tower = [480.0, 440.0, 400.0].map(|y| square(400.0, y, 40.0));
    let scene = Scene::new([circle(100.0, 480.0, 20.0), floor()]).and(tower).listening();
    let mut run = scene.start_in(Frame::AWAKE);
    run.seconds(2.0);
    let (top, hits) = (run.position(4), run.hits.len());
    run.remove(0);
    run.throughout(1.0, |run| run.is_at(4, top, 0.001));
    run.has_hits(hits);
}

#[test]
fn a_fixed_body_falls_once_it_is_released() {
    for mut run in Scene::new([circle(400.0, 100.0, 20.0).fixed()]).runs() {
        run.edit(0, r#"{"mass": 5}"#);
        run.steps(10);
        run.is_at(0, [400.0, 100.0], 1e-3);
        run.edit(0, r#"{"fixed": false}"#);
        run.steps(30);
        run.moves_at(0, [0.0, 490.0], 1.0);
        run.near("y", run.position(0).y, 224.5, 2.5);
        run.near("the mass", run.mass(0), 5.0, 0.0);
    }
}

#[test]
fn a_body_lifted_off_a_pile_takes_none_of_its_forces_along() {
    let mut run = falling_balls().start_in(Frame::AWAKE);
    run.seconds(4.0);
    run.set_position(2, dvec2(900.0, -500.0));
    run.set_velocity(2, DVec2::ZERO);
    run.steps(30);
    run.moves_at(2, [0.0, 490.0], 0.01);
}

#[test]
fn a_jump_from_the_floor_reaches_its_height() {
    for body in [circle(400.0, 480.0, 20.0), square(400.0, 480.0, 40.0)] {
        for mut run in Scene::new([body, floor()]).runs() {
            run.seconds(2.0);
            run.set_velocity(0, dvec2(0.0, -490.0));
            run.steps(30);
            run.is_at(0, [400.0, 480.0 - G / 8.0], 0.12);
        }
    }
}
