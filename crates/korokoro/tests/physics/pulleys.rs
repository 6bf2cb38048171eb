//! Ropes over pulleys and wheels.

use crate::support::*;

fn weight(x: f64, y: f64, mass: f64) -> Spec {
    square(x, y, 10.0).mass(mass)
}

/// Checks how far body 0 has dropped after a second, and the tension beside it.
#[track_caller]
fn check_drop(scene: &Scene, acceleration: f64, tension: f64) {
    for mut run in scene.everywhere() {
        let start = run.position(0).y;
        run.seconds(1.0);
        run.within(1e-3, "the drop", run.position(0).y - start, acceleration / 2.0);
        run.within(1e-3, "ay", run.acceleration(0).y, acceleration);
        run.within(1e-3, "the tension", run.joint_force(0), tension);
        run.within(1e-3, "the force", run.force(0, ForceKind::Tension).y, -tension);
    }
}

#[test]
fn atwoods_machine_with_ideal_pulleys() {
    for (heavy, light) in [(3.0, 2.0), (1.02, 1.0), (100.0, 0.1)] {
        let weights = Scene::new([weight(-20.0, 600.0, heavy), weight(20.0, 600.0, light)]);
        let (rope, acceleration) = (joint("rope", 0, 1), G * (heavy - light) / (heavy + light));
        let points =
            weights.clone().joined([rope.clone().over_point(-20.0, 0.0).over_point(20.0, 0.0)]);
        let peg =
            weights.and([circle(0.0, 0.0, 20.0).fixed().spin(3.0)]).joined([rope.over_wheel(2)]);
        for scene in [points, peg] {
            check_drop(&scene, acceleration, light * (G + acceleration));
        }
    }
}

#[test]
fn atwoods_machine_with_a_wheel_of_any_mass() {
    for wheel in [4.0, 0.001] {
        let bodies = [
            weight(-20.0, 300.0, 3.0),
            weight(20.0, 300.0, 2.0),
            circle(0.0, 0.0, 20.0).mass(wheel),
        ];
        let scene = Scene::new(bodies)
            .joined([joint("rope", 0, 1).over_wheel(2), tie("hinge", 2, 0.0, 0.0)]);
        let acceleration = G / (5.0 + wheel / 2.0);
        check_drop(&scene, acceleration, 3.0 * (G - acceleration));
        let mut run = scene.start();
        run.seconds(1.0);
        run.within(1e-3, "the wheel's spin", run.spin(2), -acceleration / 20.0);
        run.within(1e-3, "the axle's force", run.joint_force(1), (5.0 + wheel) * G - acceleration);
    }
}

#[test]
fn a_hanging_wheel_halves_the_pull_whether_it_turns_or_not() {
    for (is_locked, spinning) in [(false, 0.5), (true, 0.0)] {
        let wheel = circle(0.0, 400.0, 20.0).mass(1.0).set("lockRotation", is_locked);
        let rope =
            tie("rope", 0, 20.0, 0.0).over_point(-80.0, 0.0).over_point(-20.0, 0.0).over_wheel(1);
        let scene = Scene::new([weight(-80.0, 200.0, 3.0), wheel, weight(0.0, 470.0, 4.0)]);
        // The wheel and its load rise at half the rate at which the weight falls.
        let acceleration = G * (3.0 - 5.0 / 2.0) / (3.0 + (5.0 + spinning) / 4.0);
        check_drop(
            &scene.joined([rope, joint("rod", 1, 2)]),
            acceleration,
            3.0 * (G - acceleration),
        );
    }
}

#[test]
fn a_hanging_mass_drags_a_cart_along_a_rough_table() {
    let (cart, table) =
        (rect(-400.0, -10.0, 40.0, 20.0).mass(4.0), rect(-300.0, 20.0, 560.0, 40.0).fixed());
    let scene = Scene::new([weight(0.0, 50.0, 2.0), cart, table]).material(0.0, 0.2);
    let acceleration = G * (2.0 - 0.2 * 4.0) / 6.0;
    check_drop(
        &scene.joined([joint("rope", 0, 1).over_point(0.0, -10.0)]),
        acceleration,
        2.0 * (G - acceleration),
    );
}

#[test]
fn a_swinging_machine_keeps_its_energy() {
    let bodies = [
        weight(-200.0, 300.0, 2.0),
        circle(220.0, 40.0, 5.0).mass(1.0),
        circle(0.0, 0.0, 20.0).mass(1.0),
    ];
    let rope = joint("rope", 0, 1).over_point(-200.0, -20.0);
    let over_wheel = [rope.clone().over_wheel(2), tie("hinge", 2, 0.0, 0.0)];
    let over_point = [rope.over_point(0.0, -20.0), tie("hinge", 2, 0.0, 0.0)];
    for joints in [over_wheel, over_point] {
        let mut run =
            Scene::new(bodies.clone().map(|body| body.set("sensor", true))).joined(joints).start();
        let (start, length) = (run.energy(), run.joint(0).span);
        run.throughout(0.8, |run| {
            run.near("the energy", run.energy(), start, 1e-3 * G * 200.0);
            run.within(1e-4, "the length", run.joint(0).span.into(), length.into());
        });
    }
}

#[test]
fn a_slack_rope_lets_both_fall_and_then_shares_their_momentum() {
    let rope =
        joint("rope", 0, 1).over_point(-20.0, 0.0).over_point(20.0, 0.0).length("length", 740.0);
    for mut run in
        Scene::new([weight(-20.0, 300.0, 3.0), weight(20.0, 300.0, 1.0)]).joined([rope]).runs()
    {
        run.seconds(0.25);
        run.moves_at(1, [0.0, G * 0.25], 0.1);
        run.near("the tension", run.joint_force(0), 0.0, 0.0);
        run.seconds(0.5);
        run.moves_at(0, [0.0, G * 0.75 / 2.0], 0.5);
    }
}

#[test]
fn a_blow_on_one_weight_is_shared_with_the_other_through_the_wheel() {
    let bodies =
        [weight(-20.0, 300.0, 1.0), weight(20.0, 300.0, 1.0), circle(0.0, 0.0, 20.0).mass(2.0)];
    let scene = Scene::new(bodies)
        .and([circle(-20.0, 250.0, 3.0).mass(1.0).moving(0.0, 600.0)])
        .weightless();
    for mut run in scene
        .elastic()
        .joined([joint("rope", 0, 1).over_wheel(2), tie("hinge", 2, 0.0, 0.0)])
        .upright_runs()
    {
        run.seconds(0.25);
        // The machine is a mass of 1 + 1 + 2/2.
        run.moves_at(1, [0.0, -300.0], 0.3);
        run.moves_at(3, [0.0, -300.0], 0.3);
    }
}

#[test]
fn a_weight_that_runs_into_its_pulley_gains_no_energy() {
    let rope = joint("rope", 0, 1).over_point(-40.0, 0.0).over_point(40.0, 0.0);
    for mut run in Scene::new([weight(-40.0, 100.0, 3.0), weight(40.0, 100.0, 1.0)])
        .joined([rope])
        .upright_runs()
    {
        let start = run.energy();
        run.throughout(10.0, |run| {
            run.at_most("the energy gained", run.energy() - start, 0.01 * G * 200.0)
        });
        run.near("y", run.position(0).y, 200.0, 3.0);
    }
}
