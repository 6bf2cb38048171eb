//! Resting bodies sleep, and whatever could move one wakes it.

use crate::support::*;

/// Runs a scene for long enough that all its moving bodies should be asleep.
#[track_caller]
fn asleep(scene: Scene) -> Run {
    let mut run = scene.start();
    run.steps(600);
    for body in run.moving_bodies() {
        run.check(run.body(body).is_asleep(), || format!("body {body} is still awake"));
    }
    run
}

fn lone_box() -> Run {
    asleep(Scene::new([square(400.0, 480.0, 40.0).mass(1.0), floor()]).material(0.0, 0.0))
}

/// Bodies 0 to 2, from the bottom up, on a floor.
fn tower() -> Run {
    let boxes = [480.0, 440.0, 400.0].map(|y| square(400.0, y, 40.0).mass(1.0));
    asleep(Scene::new(boxes).and([floor()]).material(0.0, 0.5))
}

#[test]
fn nothing_sleeps_with_sleep_off() {
    let mut run = Scene::new([square(400.0, 480.0, 40.0), floor()]).start_in(Frame::AWAKE);
    run.throughout(10.0, |run| assert!(!run.body(0).is_asleep()));
}

#[test]
fn a_resting_body_follows_new_gravity() {
    for direction in [DVec2::NEG_Y, DVec2::X] {
        let mut run = lone_box();
        run.set_gravity(G * direction);
        run.steps(30);
        run.moves_at(0, 490.0 * direction, 5.0);
        run.is_at(0, dvec2(400.0, 480.0) + 124.5 * direction, 3.5);
    }
}

#[test]
fn removing_a_support_lets_the_rest_fall() {
    let mut run = tower();
    run.remove(0);
    run.steps(120);
    run.is_at(1, [400.0, 480.0], 1.0);
    run.is_at(2, [400.0, 440.0], 1.0);
}

#[test]
fn taking_away_a_fixed_support_in_any_way_lets_the_rest_fall() {
    let ways: [fn(&mut Run); 5] = [
        |run| run.remove(3),
        |run| run.set_position(3, dvec2(400.0, 2000.0)),
        |run| run.set_velocity(3, dvec2(0.0, 2000.0)),
        |run| run.edit(3, r#"{"sensor": true}"#),
        |run| run.edit(3, r#"{"collidesWith": []}"#),
    ];
    for (way, take_away) in ways.into_iter().enumerate() {
        let mut run = tower();
        take_away(&mut run);
        run.steps(30);
        (0..3).for_each(|body| {
            run.near(&format!("vy in way {way}"), run.velocity(body).y, 490.0, 20.0)
        });
    }
}

#[test]
fn a_write_or_a_push_wakes_a_body() {
    let ways: [fn(&mut Run); 3] = [
        |run| run.set_velocity(0, dvec2(60.0, 0.0)),
        |run| run.apply_impulse(0, dvec2(60.0, 0.0)),
        |run| run.apply_force(0, dvec2(3600.0, 0.0)),
    ];
    for push in ways {
        let mut run = lone_box();
        push(&mut run);
        run.steps(60);
        run.is_at(0, [460.0, 480.0], 0.2);
    }
}

#[test]
fn moving_or_shrinking_a_body_wakes_those_on_it() {
    let mut run = tower();
    run.set_position(0, dvec2(100.0, 480.0));
    run.steps(120);
    run.is_at(2, [400.0, 440.0], 1.0);

    let mut run = tower();
    run.edit(0, r#"{"height": 20}"#);
    run.steps(120);
    run.is_at(2, [400.0, 420.0], 1.0);
}

#[test]
fn a_blow_moves_a_sleeping_body_as_it_would_a_waking_one() {
    let row = [300.0, 340.0, 380.0].map(|x| circle(x, 480.0, 20.0));
    for restitution in [1.0, 0.0] {
        let mut run = asleep(Scene::new(row.clone()).and([floor()]).material(restitution, 0.0));
        run.add(circle(103.0, 480.0, 20.0).moving(400.0, 0.0));
        run.seconds(1.0);
        run.moves_at(2, [if restitution == 1.0 { 400.0 } else { 100.0 }, 0.0], 0.4);
    }
}

#[test]
fn a_moving_wall_wakes_what_it_reaches() {
    let mut run = lone_box();
    run.add(rect(300.0, 470.0, 20.0, 50.0).fixed().moving(100.0, 0.0));
    run.seconds(2.0);
    run.is_at(0, [530.0, 480.0], 1.0);
}

#[test]
fn a_body_born_inside_a_sleeping_one_wakes_it() {
    let mut run = lone_box();
    run.add(square(430.0, 480.0, 40.0).fixed());
    run.seconds(2.0);
    run.at_most("x", run.position(0).x, 390.5);
}

#[test]
fn adding_changing_or_removing_a_joint_wakes_its_bodies() {
    let mut run = lone_box();
    run.join(tie("spring", 0, 400.0, 100.0).set("length", 100).set("stiffness", 20));
    run.steps(20);
    run.at_most("y", run.position(0).y, 400.0);

    let hanging =
        || asleep(Scene::new([circle(400.0, 300.0, 10.0)]).joined([tie("rope", 0, 400.0, 100.0)]));
    let mut run = hanging();
    run.edit_joint(0, r#"{"length": 250}"#);
    run.seconds(2.0);
    run.is_at(0, [400.0, 350.0], 0.5);

    let mut run = hanging();
    run.remove_joint(0);
    run.steps(30);
    run.moves_at(0, [0.0, 490.0], 1.0);
}

#[test]
fn a_body_wakes_those_joined_to_it() {
    let bodies = [square(400.0, 100.0, 20.0).fixed(), circle(400.0, 300.0, 10.0)];
    let mut run = asleep(Scene::new(bodies).joined([joint("rod", 0, 1)]));
    run.set_velocity(0, dvec2(0.0, -50.0));
    run.seconds(1.0);
    run.is_at(1, [400.0, 250.0], 1.0);
}

#[test]
fn slow_steady_motion_is_not_put_to_sleep() {
    let drifting = Scene::new([circle(400.0, 480.0, 20.0).moving(0.05, 0.0)]).weightless();
    let rolling = Scene::new([circle(400.0, 480.0, 20.0).moving(2.0, 0.0).spin(0.1), floor()]);
    for (scene, speed) in [(drifting, 0.05), (rolling, 2.0)] {
        let mut run = scene.start();
        run.seconds(20.0);
        run.moves_at(0, [speed, 0.0], 0.01 * speed);
    }
}

#[test]
fn a_ball_starts_down_a_very_gentle_slope() {
    let gravity = G * DVec2::from_angle(89.8_f64.to_radians());
    let mut run = Scene::new([circle(400.0, 480.0, 20.0), floor()]).gravity(gravity).start();
    run.seconds(10.0);
    run.within(0.01, "vx", run.velocity(0).x, 10.0 * 2.0 / 3.0 * gravity.x);
}

#[test]
fn a_pendulum_balanced_almost_upright_falls() {
    let bob = circle(400.2, 100.0, 10.0);
    let mut run = Scene::new([bob]).joined([tie("rod", 0, 400.0, 400.0)]).start();
    let lowest = largest(run.record(8.0, |run| run.position(0).y));
    run.at_least("the lowest point", lowest, 690.0);
}

#[test]
fn one_creeping_ball_keeps_a_few_bodies_awake_but_not_a_great_many() {
    for (count, sleeps) in [(20, false), (300, true)] {
        let row = (0..count).map(|index| square(-1000.0 + 8.0 * f64::from(index), 496.0, 8.0));
        let ball = circle(-1000.0, 482.0, 10.0).moving(1.0, 0.0).spin(0.1);
        let mut run = Scene::new([ball]).and(row).and([floor()]).start();
        run.seconds(4.0);
        assert_eq!(run.body(10).is_asleep(), sleeps, "with {count} squares");
    }
}
