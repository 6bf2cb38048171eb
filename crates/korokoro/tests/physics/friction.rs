//! Rolling, sliding and sticking.

use crate::support::textbook::slope;
use crate::support::*;

/// The second difference of the distances down the slope at 0.5, 1.25 and 2 s.
fn acceleration(run: &mut Run, angle: f64) -> f64 {
    let [first, second, third] = [0.5, 0.75, 0.75].map(|seconds| {
        run.seconds(seconds);
        run.position(0).dot(DVec2::from_angle(angle))
    });
    (third - 2.0 * second + first) / (0.75 * 0.75)
}

#[test]
fn a_disc_rolls_at_two_thirds_of_g_sine() {
    for (radius, degrees) in [(20.0, 20.0_f64), (5.0, 35.0), (70.0, 5.0), (20.0, 45.0)] {
        let angle = degrees.to_radians();
        for mut run in slope(|x, y| circle(x, y, radius), radius, angle).runs() {
            let measured = acceleration(&mut run, angle);
            run.within(0.001, "the acceleration", measured, 2.0 / 3.0 * G * angle.sin());
            run.within(0.002, "the rim's speed", run.spin(0) * radius, run.speed(0));
        }
    }
}

#[test]
fn a_disc_slips_where_friction_cannot_make_it_roll() {
    let (angle, friction) = (40_f64.to_radians(), 0.1);
    for mut run in slope(|x, y| circle(x, y, 20.0), 20.0, angle).material(0.0, friction).runs() {
        let (measured, drag) = (acceleration(&mut run, angle), friction * G * angle.cos());
        run.within(0.001, "the acceleration", measured, G * angle.sin() - drag);
        run.within(0.002, "the spin after 2 s", run.spin(0), 2.0 * 2.0 * drag / 20.0);
    }
}

#[test]
fn a_block_slides_against_friction() {
    let slides = [(40.0, 30.0_f64, 0.3), (10.0, 45.0, 0.5), (90.0, 10.0, 0.0), (40.0, 25.0, 0.4)];
    for (side, degrees, friction) in slides {
        let angle = degrees.to_radians();
        for restitution in [0.0, 0.6] {
            let scene = slope(|x, y| square(x, y, side), side / 2.0, angle);
            for mut run in scene.material(restitution, friction).runs() {
                let answer = G * (angle.sin() - friction * angle.cos());
                let measured = acceleration(&mut run, angle);
                run.within(0.001, "the acceleration", measured, answer);
            }
        }
    }
}

#[test]
fn a_block_sticks_below_the_angle_of_friction() {
    for (side, degrees, friction) in
        [(40.0, 20.0_f64, 0.4), (15.0, 10.0, 0.2), (90.0, 35.0, 0.75), (4.0, 30.0, 0.6)]
    {
        let angle = degrees.to_radians();
        let scene = slope(|x, y| square(x, y, side), side / 2.0, angle);
        for mut run in scene.material(0.0, friction).runs() {
            let start = run.position(0);
            run.seconds(10.0);
            let crept = (run.position(0) - start).dot(DVec2::from_angle(angle));
            run.near("the distance crept", crept, 0.0, 0.001 * side);
        }
    }
}

#[test]
fn a_block_skids_to_a_stop_on_the_geometric_mean_of_two_frictions() {
    let block = rect(100.0, 490.0, 60.0, 20.0).moving(400.0, 0.0).material(0.0, 0.1);
    for mut run in Scene::new([block, floor().material(0.0, 0.9)]).runs() {
        run.seconds(3.0);
        let answer = 400.0 * 400.0 / (2.0 * 0.3 * G);
        run.within(0.005, "the stopping distance", run.position(0).x - 100.0, answer);
        run.moves_at(0, [0.0, 0.0], 0.01);
    }
}

#[test]
fn a_skidding_disc_rolls_on_at_two_thirds_of_its_speed() {
    for mut run in Scene::new([circle(-500.0, 480.0, 20.0).moving(300.0, 0.0), floor()]).runs() {
        run.seconds(10.0);
        run.moves_at(0, [200.0, 0.0], 0.2);
        run.within(0.001, "the spin", run.spin(0), 10.0);
    }
}

#[test]
fn a_tall_block_topples_only_when_its_weight_falls_outside_its_base() {
    // 20 wide and 80 tall, it tips at tan θ = 1/4, which is 14°.
    for (degrees, topples) in [(12.0_f64, false), (16.0, true)] {
        let angle = degrees.to_radians();
        for mut run in slope(|x, y| rect(x, y, 20.0, 80.0), 40.0, angle).material(0.0, 0.9).runs() {
            run.seconds(4.0);
            run.near("the tilt", run.angle(0) - angle, if topples { PI / 2.0 } else { 0.0 }, 0.01);
        }
    }
}
