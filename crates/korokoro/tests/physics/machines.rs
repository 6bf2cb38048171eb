//! Gears, sprung hinges and sliders, one-way springs, and joints that break.

use crate::support::*;
use korokoro::Event;

#[test]
fn a_train_of_gears_turns_under_a_torque_as_one_inertia() {
    let wheels = [(0.0, 20.0, 1.0), (60.0, 40.0, 4.0), (110.0, 10.0, 0.5)];
    let bodies = wheels.map(|(x, radius, mass)| circle(x, 0.0, radius).mass(mass));
    let axles = [0, 1, 2].map(|at| tie("hinge", at, wheels[at].0, 0.0));
    let [first, second, third] = bodies;
    let scene = Scene::new([first.torque("torque", 2200.0), second, third]);
    // Each rim has the same speed, so the inertia at the first is (1 + 4 + 0.5) · 20² / 2.
    for mut run in
        scene.joined([joint("gear", 0, 1), joint("gear", 1, 2)]).joined(axles).everywhere()
    {
        run.seconds(1.0);
        for (body, spin) in [2.0, -1.0, 4.0].into_iter().enumerate() {
            run.within(1e-3, "the spin", run.spin(body), spin);
            run.within(1e-3, "the angle", run.angle(body), spin / 2.0);
        }
        run.within(1e-3, "the torque on the last", run.joint_torque(1), 25.0 * 4.0);
        run.within(1e-3, "the force on its teeth", run.joint_force(1), 10.0);
    }
}

#[test]
fn a_torsion_pendulum_and_a_sprung_slider_keep_their_periods_and_their_energy() {
    for rate in [3.0, 20.0] {
        let disc = circle(0.0, 0.0, 20.0).mass(2.0).spin(4.0 * rate);
        let wire = tie("hinge", 0, 0.0, 0.0).torque("stiffness", 400.0 * rate * rate);
        let cart = square(0.0, 0.0, 20.0).mass(2.0).moving(100.0, 0.0);
        let rail =
            tie("slider", 0, 0.0, 0.0).vector("axis", DVec2::X).set("stiffness", 2.0 * rate * rate);
        for scene in [Scene::new([disc]).joined([wire]), Scene::new([cart]).joined([rail])] {
            for mut run in scene.clone().weightless().everywhere() {
                let period = run
                    .period(6.0, |run| run.joint(0).angle.or(run.joint(0).travel).unwrap().into());
                run.within(1e-3, "the period", period, TAU / rate);
            }
            let mut run = scene.weightless().start();
            let start = run.energy();
            run.throughout(20.0, |run| run.within(1e-3, "the energy", run.energy(), start));
        }
    }
}

#[test]
fn a_damped_hinge_dies_away_exponentially() {
    let wire = tie("hinge", 0, 0.0, 0.0).torque("damping", 800.0);
    for mut run in Scene::new([circle(0.0, 0.0, 20.0).mass(2.0).spin(4.0)]).joined([wire]).runs() {
        run.seconds(1.0);
        run.within(1e-3, "the spin", run.spin(0), 4.0 * f64::exp(-2.0));
    }
}

#[test]
fn a_bumper_and_a_bungee_return_a_cart_with_the_textbook_peak_force() {
    for (only, heading) in [("push", -1.0), ("pull", 1.0)] {
        let cart =
            square(300.0 - heading * 100.0, 0.0, 20.0).mass(2.0).moving(heading * 200.0, 0.0);
        let spring = tie("spring", 0, 0.0, 0.0)
            .set("stiffness", 50)
            .length("length", 300.0)
            .text("only", only);
        for mut run in Scene::new([cart]).weightless().joined([spring]).everywhere() {
            let forces = run.record(2.0, |run| heading * run.joint_force(0));
            assert_eq!((forces[20], forces[100]), (0.0, 0.0));
            run.within(5e-3, "the peak", largest(forces), 200.0 * f64::sqrt(50.0 * 2.0));
            run.moves_at(0, [-heading * 200.0, 0.0], 0.2);
            run.near("the spring's energy", run.world.energy().spring, 0.0, 0.0);
        }
    }
}

#[test]
fn each_kind_of_joint_holds_just_under_its_break_force_and_breaks_just_over_it() {
    for kind in ["rod", "rope", "spring", "hinge", "slider", "weld"] {
        for (limit, breaks) in [(1.01, false), (0.99, true)] {
            let hanger = match kind {
                "spring" => tie(kind, 0, 0.0, 0.0).set("stiffness", G).length("length", 98.0),
                _ => tie(kind, 0, 0.0, 0.0),
            };
            let hanger = hanger.length("breakForce", limit * 2.0 * G);
            let mut run = Scene::new([circle(0.0, 100.0, 10.0).mass(2.0)]).joined([hanger]).start();
            let events = run.record(1.0, |run| run.world.events().to_vec()).concat();
            assert_eq!(matches!(events[..], [Event::Break(_)]), breaks, "{kind}: {events:?}");
            assert_eq!((run.world.joint_count() == 0, run.position(0).y > 500.0), (breaks, breaks));
        }
    }
}
