//! What each kind of joint holds, and its limits and motor.

use crate::support::*;

/// A level bar of mass 3, hinged to the world at its left end.
fn hinged_bar(hinge: impl Fn(Spec) -> Spec) -> Scene {
    let bar = rect(500.0, 100.0, 200.0, 10.0).mass(3.0);
    Scene::new([bar]).joined([hinge(tie("hinge", 0, 400.0, 100.0))])
}

/// A block of mass 2 on a slider through (400, 100).
fn sliding_block(axis: DVec2, slider: impl Fn(Spec) -> Spec) -> Scene {
    let block = square(400.0, 100.0, 20.0).mass(2.0);
    Scene::new([block]).joined([slider(tie("slider", 0, 400.0, 100.0).vector("axis", axis))])
}

#[test]
fn a_whirling_dumbbell_keeps_its_length_and_its_energy() {
    let ends = [
        circle(300.0, 300.0, 10.0).mass(1.0).moving(0.0, -600.0),
        circle(500.0, 300.0, 10.0).mass(3.0).moving(0.0, 200.0),
    ];
    for mut run in Scene::new(ends).weightless().joined([joint("rod", 0, 1)]).runs() {
        let start = run.energy();
        run.throughout(20.0, |run| run.within(0.001, "the length", run.distance(0, 1), 200.0));
        run.within(0.005, "the energy", run.energy(), start);
    }
}

#[test]
fn a_rope_is_slack_until_it_reaches_its_length() {
    let rope = tie("rope", 0, 400.0, 100.0).length("length", 300.0);
    for mut run in Scene::new([circle(400.0, 150.0, 10.0)]).joined([rope]).runs() {
        run.seconds(0.5);
        run.is_at(0, [400.0, 150.0 + G / 8.0], 0.6);
        run.throughout(3.0, |run| run.at_most("y", run.position(0).y, 401.5));
        run.is_at(0, [400.0, 400.0], 0.3);
    }
}

#[test]
fn a_joint_shares_a_pull_between_two_masses() {
    for kind in ["rod", "rope", "weld", "hinge"] {
        let carts = [square(300.0, 300.0, 20.0).mass(3.0), square(400.0, 300.0, 20.0).mass(1.0)];
        for mut run in Scene::new(carts).weightless().joined([joint(kind, 0, 1)]).runs() {
            for _ in 0..60 {
                run.apply_force(1, dvec2(400.0, 0.0));
                run.step();
            }
            (0..2).for_each(|cart| run.moves_at(cart, [100.0, 0.0], 0.5));
        }
    }
}

#[test]
fn a_hinge_stops_at_its_limits() {
    for (gravity, answer) in [(G, 0.5), (-G, -0.3)] {
        let scene = hinged_bar(|hinge| hinge.set("min", -0.3).set("max", 0.5));
        for mut run in scene.gravity(dvec2(0.0, gravity)).runs() {
            run.throughout(3.0, |run| run.near("the angle", run.angle(0), 0.1, 0.42));
            run.near("the resting angle", run.angle(0), answer, 0.005);
            run.is_at(0, dvec2(400.0, 100.0) + 100.0 * DVec2::from_angle(answer), 0.5);
        }
    }
}

#[test]
fn a_hinge_motor_turns_at_its_speed_against_gravity() {
    for speed in [2.0, -0.02] {
        for mut run in hinged_bar(|hinge| hinge.set("motorSpeed", speed)).runs() {
            run.seconds(0.2);
            run.throughout(8.0, |run| run.near("the spin", run.spin(0), speed, 0.005));
        }
    }
}

#[test]
fn a_hinge_motor_gives_no_more_than_its_torque() {
    let inertia = 3.0 * ((200.0 * 200.0 + 10.0 * 10.0) / 12.0 + 100.0 * 100.0);
    let scene = hinged_bar(|hinge| hinge.set("motorSpeed", 50).torque("motorForce", 6e4));
    for mut run in scene.weightless().runs() {
        run.seconds(2.0);
        run.within(0.002, "the spin", run.spin(0), 2.0 * 6e4 / inertia);
    }
    for (share, holds) in [(1.05, true), (0.9, false)] {
        let torque = share * 3.0 * G * 100.0;
        for mut run in
            hinged_bar(|hinge| hinge.set("motorSpeed", 0).torque("motorForce", torque)).runs()
        {
            run.seconds(2.0);
            match holds {
                true => run.near("the angle", run.angle(0), 0.0, 0.005),
                false => run.at_least("the angle", run.angle(0), 0.3),
            }
        }
    }
}

#[test]
fn a_motor_between_two_bodies_turns_them_opposite_ways() {
    let discs = [circle(400.0, 300.0, 40.0).mass(1.0), circle(400.0, 300.0, 20.0).mass(1.0)];
    let motor = joint("hinge", 0, 1).set("motorSpeed", 5);
    for mut run in Scene::new(discs).weightless().joined([motor]).runs() {
        run.seconds(1.0);
        run.within(0.001, "the large disc's spin", run.spin(0), -1.0);
        run.within(0.001, "the small disc's spin", run.spin(1), 4.0);
    }
}

#[test]
fn a_slider_is_a_frictionless_slope() {
    let axis = DVec2::from_angle(PI / 6.0);
    for mut run in sliding_block(3.0 * axis, |slider| slider).runs() {
        run.seconds(1.0);
        run.moves_at(0, G / 2.0 * axis, 0.5);
        run.is_at(0, dvec2(400.0, 100.0) + G / 4.0 * axis, 0.6);
        run.near("the angle", run.angle(0), 0.0, 0.001);
    }
}

#[test]
fn a_slider_stops_at_its_limits() {
    for (axis, answer) in [(DVec2::Y, 180.0), (DVec2::NEG_Y, 130.0)] {
        let limited = |slider: Spec| slider.length("min", -30.0).length("max", 80.0);
        for mut run in sliding_block(axis, limited).runs() {
            run.throughout(2.0, |run| run.at_most("y", run.position(0).y, answer + 1.0));
            run.is_at(0, [400.0, answer], 0.2);
        }
    }
}

#[test]
fn a_slider_motor_lifts_with_its_force_up_to_its_speed() {
    let motor =
        |slider: Spec| slider.length("motorSpeed", 150.0).length("motorForce", 2.0 * (G + 100.0));
    for mut run in sliding_block(DVec2::NEG_Y, motor).runs() {
        run.seconds(1.0);
        run.moves_at(0, [0.0, -100.0], 0.2);
        run.seconds(1.0);
        run.moves_at(0, [0.0, -150.0], 0.2);
    }
}

#[test]
fn welded_bodies_move_as_one() {
    let parts =
        [square(300.0, 300.0, 40.0).mass(1.0), square(400.0, 300.0, 40.0).mass(1.0).angle(0.4)];
    let inertia = 2.0 * (40.0 * 40.0 / 6.0 + 50.0 * 50.0);
    for mut run in Scene::new(parts).weightless().joined([joint("weld", 0, 1)]).runs() {
        run.apply_impulse(1, dvec2(0.0, 100.0));
        run.seconds(1.5);
        (0..2).for_each(|part| run.within(0.005, "the spin", run.spin(part), 5000.0 / inertia));
        run.near("the angle between them", run.angle(1) - run.angle(0), 0.4, 0.001);
        run.near("the distance", run.distance(0, 1), 100.0, 0.1);
    }
}

#[test]
fn a_beam_welded_to_the_world_stays_level() {
    let beam = rect(500.0, 100.0, 200.0, 10.0);
    for mut run in Scene::new([beam]).joined([tie("weld", 0, 400.0, 100.0)]).runs() {
        run.throughout(3.0, |run| run.is_at(0, [500.0, 100.0], 0.5));
    }
}

/// Thirty links 20 long from (400, 100) in the given direction, the last holding a weight.
fn chain(kind: &str, angle: f64) -> Scene {
    let place = |distance: f64| dvec2(400.0, 100.0) + distance * DVec2::from_angle(angle);
    let hinged = kind == "hinge";
    let link = |index: usize| {
        let DVec2 { x, y } = place(20.0 * index as f64 + if hinged { 10.0 } else { 20.0 });
        let body = if hinged && index < 30 { rect(x, y, 20.0, 4.0) } else { circle(x, y, 8.0) };
        body.angle(angle).mass(if index < 30 { 1.0 } else { 20.0 })
    };
    let join = |index| match hinged {
        true => joint(kind, index, index + 1).local("anchorA", 10.0, 0.0),
        false => joint(kind, index, index + 1),
    };
    Scene::new((0..31).map(link)).joined([tie(kind, 0, 400.0, 100.0)]).joined((0..30).map(join))
}

#[test]
fn a_chain_holding_twenty_times_a_link_stretches_by_under_two_percent() {
    let length = |run: &Run| {
        let first = run.position(0).distance(dvec2(400.0, 100.0));
        first + (0..30).map(|link| run.distance(link, link + 1)).sum::<f64>()
    };
    for kind in ["hinge", "rod", "rope"] {
        for angle in [PI / 2.0, 0.0] {
            for mut run in chain(kind, angle).awake_and_asleep() {
                let start = length(&run);
                let longest = largest(run.record(10.0, length));
                run.at_most("the stretch", longest / start - 1.0, 0.02);
            }
        }
    }
}

#[test]
fn a_car_drives_at_the_speed_of_its_wheels() {
    let wheels = [60.0, 140.0].map(|x| circle(x, 485.0, 15.0));
    let axles = [1, 2].map(|wheel| joint("hinge", wheel, 0).set("motorSpeed", -10));
    let axles = axles.map(|axle| axle.local("anchorA", 0.0, 0.0));
    let car = Scene::new([rect(100.0, 470.0, 120.0, 20.0)]).and(wheels).joined(axles);
    for mut run in car.and([floor()]).runs() {
        run.seconds(3.0);
        run.moves_at(0, [150.0, 0.0], 0.5);
    }
}
