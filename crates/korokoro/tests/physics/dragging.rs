//! A dragged body follows the pointer, but never through a wall.

use crate::support::*;

#[test]
fn a_dragged_body_of_any_mass_follows_the_pointer() {
    for mass in [0.01, 1e6] {
        for body in [circle(400.0, 480.0, 20.0), square(400.0, 480.0, 40.0)] {
            for mut run in Scene::new([body.mass(mass), floor()]).runs() {
                run.seconds(3.0);
                run.grab(0, run.position(0));
                run.drag_to(dvec2(600.0, 200.0));
                run.seconds(1.5);
                run.is_at(0, [600.0, 200.0], 5.0);
            }
        }
    }
}

#[test]
fn a_body_let_go_in_motion_is_thrown() {
    let mut run = Scene::new([circle(100.0, 300.0, 20.0)]).weightless().start();
    run.grab(0, run.position(0));
    for step in 1..=40 {
        run.drag_to(dvec2(100.0 + 10.0 * f64::from(step), 300.0));
        run.step();
    }
    run.world.release();
    run.steps(30);
    run.moves_at(0, [600.0, 0.0], 60.0);
}

#[test]
fn dragging_takes_nothing_through_a_wall() {
    for_seeds(48, |seed| {
        let mut random = Random::new(seed);
        let body = |index| {
            let at = random.in_cell(index, 5, 60.0, 4.0);
            random.body(at, 25.0).density(if index == 0 { 50.0 } else { 1.0 })
        };
        let scene = Scene::new((0..15).map(body));
        let scene = scene.and(random.pick(&[walls, fence])(300.0, 300.0));
        let mut run = scene.material(random.pick(&[0.0, 0.8]), 0.4).start();
        run.grab(0, run.position(0) + 3.0 * random.heading());
        for _ in 0..8 {
            run.drag_to(150.0 + random.pick(&[200.0, 5000.0]) * random.heading());
            run.throughout(0.5, |run| run.is_inside(300.0, 300.0));
        }
    });
}

/// The pointer undoes each bounce within the step.
#[test]
fn a_bouncy_ball_that_is_deep_in_a_wall_is_not_dragged_through_it() {
    for turn in [0.3, 0.6, 0.9, 1.2] {
        let ball = circle(286.0, 20.0, 20.0).moving(150.0, 0.0).spin(-7.5);
        let mut run = Scene::new([ball]).and(walls(300.0, 300.0)).material(0.8, 0.4).start();
        run.grab(0, run.position(0));
        run.drag_to(150.0 + 5000.0 * DVec2::from_angle(-turn));
        run.throughout(0.5, |run| run.at_most("x", run.position(0).x, 287.0));
        run.is_at(0, [280.0, 20.0], 2.0);
    }
}

#[test]
fn a_body_held_against_a_wall_rests_there() {
    for mut run in Scene::new([circle(400.0, 300.0, 20.0), floor()]).runs() {
        run.grab(0, run.position(0));
        run.drag_to(dvec2(400.0, 900.0));
        run.seconds(1.0);
        run.throughout(1.0, |run| run.is_at(0, [400.0, 480.0], 2.0));
        run.world.release();
        run.throughout(1.0, |run| run.is_at(0, [400.0, 480.0], 2.0));
    }
}
