//! Free flight, bouncing on a floor, and orbits.

use crate::support::textbook::dropped_ball;
use crate::support::*;

/// The height above `rest` that the first body's energy would take it to.
fn apex(run: &Run, rest: f64) -> f64 {
    rest - run.position(0).y + run.velocity(0).y.powi(2) / (2.0 * G)
}

/// Checks that each of the first four apexes is e² times as high as the one before.
#[track_caller]
fn check_apexes(mut run: Run, rest: f64, restitution: f64) {
    let mut height = apex(&run, rest);
    let readings = run.record(8.0, |run| (run.velocity(0).y, apex(run, rest)));
    let tops: Vec<_> = readings.windows(2).filter(|at| at[0].0 < 0.0 && at[1].0 >= 0.0).collect();
    run.at_least("the number of apexes", tops.len() as f64, 4.0);
    for top in &tops[..4] {
        run.within(0.001, "an apex over the last", top[1].1 / height, restitution.powi(2));
        height = top[1].1;
    }
}

#[test]
fn a_projectile_follows_its_parabola() {
    let start = dvec2(100.0, 500.0);
    for velocity in [dvec2(300.0, -400.0), DVec2::ZERO, dvec2(-20_000.0, 3.0)] {
        let DVec2 { x, y } = start;
        for body in [circle(x, y, 10.0), rect(x, y, 3.0, 50.0).spin(7.0), regular(x, y, 5, 80.0)] {
            for mut run in Scene::new([body.moving(velocity.x, velocity.y)]).runs() {
                run.seconds(2.0);
                run.is_at(0, start + 2.0 * velocity + dvec2(0.0, 2.0 * G), 0.2);
                run.moves_at(0, velocity + dvec2(0.0, 2.0 * G), 0.2);
            }
        }
    }
}

#[test]
fn flight_and_bounces_do_not_depend_on_the_time_step() {
    for rate in [20, 30, 144, 1000] {
        let ball = circle(400.0, 80.0, 20.0).moving(100.0, 0.0);
        let scene = Scene::new([ball, floor()]).elastic().set("timeStep", 1.0 / f64::from(rate));
        let mut run = scene.start();
        run.steps(5 * rate as usize);
        run.within(0.001, "the height", apex(&run, 480.0), 400.0);
        run.within(0.001, "x", run.position(0).x, 900.0);
    }
}

#[test]
fn each_bounce_rises_to_e_squared_of_the_last() {
    let drops = [(20.0, 400.0, 0.8), (20.0, 407.3, 0.8), (4.0, 300.0, 0.9), (60.0, 777.0, 0.6)];
    for (radius, height, restitution) in drops {
        for ground in [floor(), line(0.0, 500.0, 800.0, 500.0)] {
            for run in dropped_ball(radius, height, ground).material(restitution, 0.0).runs() {
                check_apexes(run, 500.0 - radius, restitution);
            }
        }
    }
}

#[test]
fn a_square_that_lands_flat_bounces_as_a_ball_does() {
    for mut run in
        Scene::new([square(400.0, 80.0, 40.0), floor()]).material(0.8, 0.0).upright_runs()
    {
        run.seconds(1.5);
        run.within(0.001, "the first apex", apex(&run, 480.0), 0.64 * 400.0);
        run.near("the spin", run.spin(0), 0.0, 0.001);
    }
}

#[test]
fn an_elastic_ball_keeps_its_height_for_a_minute() {
    for (radius, height) in [(20.0, 400.0), (3.0, 123.4), (50.0, 20.0), (20.0, 5.0)] {
        for mut run in dropped_ball(radius, height, floor()).elastic().upright_runs() {
            let reached = run.final_reading(60.0, |run| apex(run, 500.0 - radius));
            run.near("the height", reached, height, 0.001 * height.max(50.0));
        }
    }
}

#[test]
fn a_bouncing_ball_comes_to_rest_when_the_series_says() {
    // The bounces take √(2h/g) (1 + e) / (1 − e) in all.
    for restitution in [0.3, 0.6, 0.8] {
        let end = (800.0 / G).sqrt() * (1.0 + restitution) / (1.0 - restitution);
        let scene = Scene::new([circle(400.0, 80.0, 20.0), floor()]).material(restitution, 0.4);
        for mut run in scene.runs() {
            run.seconds(end + 0.3);
            run.throughout(2.0, |run| {
                run.is_at(0, [400.0, 480.0], 0.1);
                run.moves_at(0, [0.0, 0.0], 0.1);
            });
        }
    }
}

#[test]
fn a_slow_glancing_hit_still_bounces() {
    let ball = circle(100.0, 480.0, 10.0).moving(200.0, 10.0);
    for mut run in Scene::new([ball, floor()]).weightless().elastic().runs() {
        run.steps(180);
        run.moves_at(0, [200.0, -10.0], 0.2);
        run.is_at(0, [700.0, 470.0], 1.0);
    }
}

#[test]
fn an_orbit_made_with_forces_stays_closed() {
    const GM: f64 = 8e6;
    for speed in [200.0, 160.0] {
        // From the vis-viva equation, v² = GM (2/r − 1/a).
        let nearest = 2.0 / (2.0 / 200.0 - speed * speed / GM) - 200.0;
        let planet = circle(200.0, 0.0, 5.0).mass(3.0).moving(0.0, speed);
        let mut run = Scene::new([planet]).weightless().start();
        for _ in 0..200 * 60 {
            let at = run.position(0);
            run.apply_force(0, -3.0 * GM * at / at.length().powi(3));
            run.step();
            run.at_most("the distance", at.length(), 1.015 * 200.0);
            run.at_least("the distance", at.length(), 0.985 * nearest);
        }
        let swept = run.position(0).perp_dot(run.velocity(0));
        run.within(0.001, "the angular momentum", swept, 200.0 * speed);
    }
}
