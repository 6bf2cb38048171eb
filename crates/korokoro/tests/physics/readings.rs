//! The forces that are read back, against statics and closed forms.

use crate::support::*;

#[test]
fn a_pendulums_tension_at_the_bottom() {
    for (kind, start) in [("rope", 1.0_f64), ("rod", 2.5)] {
        let bob = circle(100.0 * start.sin(), 100.0 * start.cos(), 5.0).mass(2.0);
        for mut run in Scene::new([bob]).joined([tie(kind, 0, 0.0, 0.0)]).everywhere() {
            let tensions = run.record(3.0, |run| run.joint_force(0));
            run.within(5e-3, "the first tension", tensions[0], 2.0 * G * start.cos());
            run.within(5e-3, "the peak", largest(tensions), 2.0 * G * (3.0 - 2.0 * start.cos()));
        }
    }
}

#[test]
fn a_sleeping_block_on_a_slope_keeps_its_three_forces() {
    let weight = 2.0 * G * dvec2(0.3_f64.sin(), 0.3_f64.cos());
    let scene = Scene::new([rect(0.0, 490.0, 60.0, 20.0).mass(2.0), floor()]).gravity(weight / 2.0);
    for mut run in scene.clone().everywhere().chain([scene.set("timeStep", 0.05).start()]) {
        run.seconds(2.0);
        for (kind, answer) in [
            (ForceKind::Weight, weight),
            (ForceKind::Normal, dvec2(0.0, -weight.y)),
            (ForceKind::Friction, dvec2(-weight.x, 0.0)),
        ] {
            assert_eq!(run.forces(0, kind).len(), 1);
            run.near_vector(kind.name(), run.force(0, kind), answer, 1e-3 * answer.length());
        }
        // The normal force acts where the line of the weight meets the floor.
        let (point, ..) = run.forces(0, ForceKind::Normal)[0];
        run.near_vector("where it acts", point, dvec2(10.0 * 0.3_f64.tan(), 500.0), 0.05);
        run.within(1e-3, "the floor's load", run.force(1, ForceKind::Normal).y, weight.y);
    }
}

#[test]
fn a_hung_sign_loads_its_cable_and_its_hinge_as_statics_says() {
    let bodies = [rect(100.0, 0.0, 200.0, 6.0).mass(4.0), square(200.0, 50.0, 30.0).mass(10.0)];
    let cable = tie("rope", 0, 0.0, -150.0).local("anchorA", 100.0, 0.0);
    let joints =
        [cable, tie("hinge", 0, 0.0, 0.0), joint("rod", 0, 1).local("anchorA", 100.0, 0.0)];
    for mut run in Scene::new(bodies).joined(joints).everywhere() {
        run.seconds(2.0);
        run.within(1e-3, "the cable's tension", run.joint_force(0), 20.0 * G);
        run.within(1e-3, "the hanger's tension", run.joint_force(2), 10.0 * G);
        run.near_vector(
            "the hinge's force",
            run.force(0, ForceKind::Joint),
            G * dvec2(16.0, -2.0),
            0.016 * G,
        );
    }
}

#[test]
fn the_bars_of_a_truss_bear_what_the_method_of_joints_gives() {
    let nodes = [
        circle(100.0, 0.0, 4.0).mass(1.0),
        circle(100.0, 100.0, 4.0).mass(1.0),
        circle(200.0, 0.0, 4.0).mass(20.0),
    ];
    let bars = [
        joint("rod", 0, 2),
        joint("rod", 1, 2),
        joint("rod", 0, 1),
        tie("rod", 0, 0.0, 0.0),
        tie("rod", 1, 0.0, 0.0),
        tie("rod", 1, 0.0, 100.0),
    ];
    let root = 2_f64.sqrt();
    for mut run in Scene::new(nodes).joined(bars).everywhere() {
        run.seconds(2.0);
        for (bar, load) in
            [20.0, -20.0 * root, -1.0, 20.0, 22.0 * root, -42.0].into_iter().enumerate()
        {
            run.within(1e-3, "a bar's tension", run.joint_force(bar), load * G);
        }
    }
}

#[test]
fn a_welded_beam_and_a_motor_tell_their_torques() {
    for held in [tie("weld", 0, 0.0, 0.0), tie("hinge", 0, 0.0, 0.0).set("motorSpeed", 0)] {
        for mut run in Scene::new([rect(100.0, 0.0, 200.0, 10.0).mass(3.0)]).joined([held]).runs() {
            run.seconds(1.0);
            run.within(1e-3, "the force", run.joint_force(0), 3.0 * G);
            run.within(1e-3, "the torque", run.joint_torque(0), -300.0 * G);
        }
    }
}

#[test]
fn a_hinge_counts_its_turns() {
    let wheel = tie("hinge", 0, 0.0, 0.0);
    let mut run = Scene::new([circle(0.0, 0.0, 10.0).spin(50.0)]).joined([wheel]).start();
    run.seconds(10.0);
    run.within(1e-4, "the angle", run.joint(0).angle.unwrap().into(), 500.0);
}

#[test]
fn a_bounce_is_an_impact_force_for_one_step() {
    let ball = circle(0.0, 480.0, 10.0).mass(2.0).moving(0.0, 900.0);
    let mut run = Scene::new([ball, floor()]).weightless().material(0.5, 0.0).start();
    let forces = run.record(0.1, |run| run.force(0, ForceKind::Impact).y);
    run.within(1e-4, "the impulse", forces[0] * DT, -2.0 * 1.5 * 900.0);
    assert_eq!(forces[1..], [0.0; 5]);
}

#[test]
fn touching_tells_of_walls_and_sensors_as_they_are_now() {
    let zone = square(0.0, 470.0, 30.0).fixed().set("sensor", true);
    let mut run =
        Scene::new([square(0.0, 490.0, 20.0), floor(), zone, circle(21.0, 490.0, 10.0)]).start();
    assert_eq!(run.touching(0), [1, 2]);
    run.seconds(2.0);
    assert_eq!((run.touching(0), run.touching(1)), (vec![1, 2], vec![0, 3]));
    run.remove(2);
    assert_eq!(run.touching(0), [1]);
    run.set_position(0, dvec2(0.0, 100.0));
    assert_eq!(run.touching(0), [0_usize; 0]);
}

#[test]
fn the_centre_of_mass_leaves_out_the_fixed_bodies() {
    let bodies = [
        circle(0.0, 8.0, 1.0).mass(1.0).moving(4.0, 0.0),
        circle(40.0, 0.0, 1.0).mass(3.0),
        floor(),
    ];
    let center = Scene::new(bodies).start().world.center_of_mass();
    assert_eq!([center.x, center.y, center.vx, center.vy, center.mass], [30.0, 2.0, 1.0, 0.0, 4.0]);
}
