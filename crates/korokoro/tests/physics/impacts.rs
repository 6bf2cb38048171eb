//! Collisions, whose outcomes follow from momentum and restitution.

use crate::support::textbook::{colliding_blocks, cradle, cut_shot, head_on};
use crate::support::*;

#[test]
fn a_head_on_hit_follows_the_restitution_formula() {
    let masses = [(1000.0, 3000.0), (1.0, 1.0), (5000.0, 2.0)];
    for ((a, b), restitution) in masses.into_iter().flat_map(|m| [0.0, 0.5, 1.0].map(|e| (m, e))) {
        for (radius, pace) in [(20.0, 1.0), (3.0, 30.0), (100.0, 0.1)] {
            let (first, second) = (400.0 * pace, -100.0 * pace);
            let common = (a * first + b * second) / (a + b);
            for mut run in head_on([a, b], radius, pace).material(restitution, 0.0).runs() {
                run.seconds(2.0);
                run.moves_at(0, [common - restitution * (first - common), 0.0], 0.5 * pace);
                run.moves_at(1, [common - restitution * (second - common), 0.0], 0.5 * pace);
            }
        }
    }
}

#[test]
fn a_cut_shot_leaves_along_the_line_of_centres() {
    for (degrees, speed) in [(30.0_f64, 1500.0), (10.0, 700.0), (60.0, 4000.0), (80.0, 1500.0)] {
        for restitution in [1.0, 0.95, 0.0] {
            for start in [190.0, 196.1, 203.7, 211.9] {
                let along = DVec2::from_angle(degrees.to_radians());
                let scene = cut_shot(degrees.to_radians(), speed, start);
                for mut run in scene.material(restitution, 0.0).runs() {
                    run.seconds(0.5);
                    run.near(
                        "the direction",
                        run.velocity(1).to_angle().to_degrees(),
                        degrees,
                        0.1,
                    );
                    let answer = speed * along.x * (1.0 + restitution) / 2.0;
                    run.near("the speed", run.speed(1), answer, 0.001 * speed);
                }
            }
        }
    }
}

#[test]
fn a_cradle_sends_out_as_many_balls_as_came_in() {
    let cradles =
        [(1, 6, 20.0, 300.0), (2, 5, 20.0, 300.0), (3, 5, 7.3, 2000.0), (1, 20, 12.5, 90.0)];
    for (strikers, count, radius, speed) in cradles {
        for mut run in cradle(strikers, count, radius, speed).runs() {
            run.seconds(2.0);
            for index in 0..count {
                let answer = if index >= count - strikers { speed } else { 0.0 };
                run.moves_at(index, [answer, 0.0], 0.001 * speed);
            }
        }
    }
}

/// The number of impacts of Galperin's blocks, and their last velocities per unit of the first.
fn galperin(ratio: f64) -> (usize, f64, f64) {
    let (mut impacts, mut light, mut heavy) = (0, 0.0, -1.0);
    while light > heavy {
        let common = (light + ratio * heavy) / (1.0 + ratio);
        (light, heavy) = (2.0 * common - light, 2.0 * common - heavy);
        impacts += if light < 0.0 { 2 } else { 1 };
        light = f64::abs(light);
    }
    (impacts, light, heavy)
}

#[test]
fn colliding_blocks_count_the_digits_of_pi() {
    assert_eq!([1.0, 100.0, 1e4].map(|ratio| galperin(ratio).0), [3, 31, 314]);
    for ratio in [100.0, 1e4, 64.0] {
        for (side, speed) in [(40.0, 100.0), (25.0, 370.0)] {
            let (impacts, light, heavy) = galperin(ratio);
            for mut run in colliding_blocks(ratio, side, speed).listening().upright_runs() {
                run.seconds(20.0);
                run.moves_at(0, [light * speed, 0.0], 0.001 * speed);
                run.moves_at(1, [heavy * speed, 0.0], 0.001 * speed);
                run.has_hits(impacts);
            }
        }
    }
}

#[test]
fn a_symmetric_hit_stays_symmetric() {
    for (restitution, answer) in [(1.0, -100.0), (0.0, 200.0), (0.5, 50.0)] {
        for start in [200.0, 203.3] {
            let striker = circle(start, 300.0, 10.0).moving(500.0, 0.0);
            let balls = [striker, circle(400.0, 290.0, 10.0), circle(400.0, 310.0, 10.0)];
            for mut run in Scene::new(balls).weightless().material(restitution, 0.0).runs() {
                run.seconds(1.0);
                run.moves_at(0, [answer, 0.0], 2.0);
            }
        }
    }
}

#[test]
fn a_slow_symmetric_hit_is_not_upset_by_rounding() {
    for (radius, speed) in [(36.08, 57.5), (23.07, 20.0), (38.23, 11.0)] {
        let striker = circle(400.0 - 2.0 * radius, 300.0, radius).moving(speed, 0.0);
        let pair = [-radius, radius].map(|y| circle(400.0, 300.0 + y, radius));
        for mut run in Scene::new([striker]).and(pair).weightless().elastic().runs() {
            run.seconds(2.0);
            run.moves_at(0, [-speed / 5.0, 0.0], 0.004 * speed);
        }
    }
}

#[test]
fn a_jam_does_not_spoil_a_hit_elsewhere() {
    let far = [circle(1000.0, 300.0, 10.0).moving(300.0, 0.0), circle(1200.0, 300.0, 10.0)];
    let jammed = circle(100.0, 300.0, 10.0).moving(300.0, 0.0);
    let channel = [line(90.0, 0.0, 90.0, 600.0), line(110.0, 0.0, 110.0, 600.0)];
    for mut run in Scene::new(far).and([jammed]).and(channel).weightless().elastic().runs() {
        run.seconds(2.0);
        run.moves_at(0, [0.0, 0.0], 1.0);
        run.moves_at(1, [300.0, 0.0], 1.0);
        run.is_at(2, [100.0, 300.0], 1.0);
    }
}

#[test]
fn a_near_miss_is_no_hit() {
    for restitution in [0.0, 1.0] {
        for start in [100.0, 104.0, 111.0, 117.0] {
            let obstacles = [
                line(400.0, 310.1, 400.0, 600.0),
                rect(400.0, 410.1, 50.0, 200.0).fixed(),
                circle(400.0, 330.1, 20.0),
            ];
            for obstacle in obstacles {
                let ball = circle(start, 300.0, 10.0).moving(1200.0, 0.0);
                let scene = Scene::new([ball, obstacle]).weightless().material(restitution, 0.0);
                for mut run in scene.listening().runs() {
                    run.seconds(0.5);
                    run.moves_at(0, [1200.0, 0.0], 0.01);
                    run.has_hits(0);
                }
            }
        }
    }
}

#[test]
fn a_pair_uses_the_larger_restitution() {
    for (own, other, larger) in [(0.2, 0.7, 0.7), (0.7, 0.0, 0.7), (0.0, 1.5, 1.5)] {
        let ball = circle(400.0, 400.0, 10.0).moving(0.0, 300.0).material(own, 0.0);
        for mut run in Scene::new([ball, floor().material(other, 0.0)]).weightless().runs() {
            run.seconds(1.0);
            run.moves_at(0, [0.0, -300.0 * larger], 0.3);
        }
    }
}

#[test]
fn a_ball_that_strikes_a_bar_off_centre_spins_it() {
    let (arm, inertia) = (60.0, 4.0 * (10.0 * 10.0 + 200.0 * 200.0) / 12.0);
    for (restitution, tolerance) in [(1.0, 0.001), (0.5, 0.001), (0.0, 0.02)] {
        // J = (1 + e) v / (1/m + 1/M + r²/I)
        let impulse = (1.0 + restitution) * 300.0 / (1.0 + 1.0 / 4.0 + arm * arm / inertia);
        let ball = circle(302.0, 300.0 + arm, 10.0).mass(1.0).moving(300.0, 0.0);
        let scene = Scene::new([ball, rect(400.0, 300.0, 10.0, 200.0).mass(4.0)]).weightless();
        for mut run in scene.material(restitution, 0.0).runs() {
            run.steps(18);
            run.moves_at(0, [300.0 - impulse, 0.0], tolerance * 300.0);
            run.moves_at(1, [impulse / 4.0, 0.0], tolerance * 300.0);
            run.within(tolerance, "the spin", run.spin(1), -impulse * arm / inertia);
        }
    }
}

#[test]
fn friction_in_a_bounce_turns_sliding_into_spin() {
    for friction in [0.05_f64, 0.8] {
        // Friction takes μ (1 + e) v, or the third of the speed that leaves a disc rolling.
        let lost = (friction * 1.5 * 400.0).min(300.0 / 3.0);
        let ball = circle(100.0, 400.0, 10.0).moving(300.0, 400.0);
        for mut run in Scene::new([ball, floor()]).weightless().material(0.5, friction).runs() {
            run.seconds(0.5);
            run.moves_at(0, [300.0 - lost, -200.0], 0.5);
            run.near("the spin", run.spin(0), 2.0 * lost / 10.0, 0.05);
        }
    }
}
