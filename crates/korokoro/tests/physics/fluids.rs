//! Buoyancy, and a fluid's drag.

use crate::support::*;

/// Its surface is at y = 0.
fn sea(drag: f64) -> Spec {
    rect(0.0, 500.0, 3000.0, 1000.0).fluid(1.0, drag)
}

#[test]
fn a_raft_bobs_about_its_draught_with_the_textbook_period() {
    for density in [0.6, 0.1] {
        let (draught, level) = (40.0 * density, 40.0 * density - 20.0);
        let raft = rect(0.0, level + draught / 3.0, 200.0, 40.0).density(density);
        for mut run in Scene::new([raft, sea(0.0)]).everywhere() {
            let period = run.period(6.0, |run| run.position(0).y - level);
            run.within(1e-3, "the period", period, TAU * (draught / G).sqrt());
            let heights = run.record(6.0, |run| run.position(0).y);
            let (low, high) = (largest(heights.clone()), -largest(heights.iter().map(|y| -y)));
            run.within(5e-3, "the draught", (low + high) / 2.0 + 20.0, draught);
            run.within(5e-3, "the swing", low - high, draught * 2.0 / 3.0);
        }
    }
}

#[test]
fn a_tilted_raft_rocks_about_its_metacentre_and_rights_itself() {
    let raft = |angle| rect(0.0, 0.0, 200.0, 40.0).density(0.5).angle(angle);
    // GM = w² / (12 · draught) − (h − draught) / 2, and T = 2π · √(k² / (g · GM)).
    let (height, gyration) = (200.0 * 200.0 / 240.0 - 10.0, (200.0 * 200.0 + 40.0 * 40.0) / 12.0);
    for mut run in Scene::new([raft(0.02), sea(0.0)]).everywhere() {
        let period = run.period(4.0, |run| run.angle(0));
        run.within(1e-3, "the period", period, TAU * (gyration / (G * height)).sqrt());
    }
    let mut run = Scene::new([raft(0.9), sea(3.0)]).start();
    run.seconds(12.0);
    run.near("the angle", run.angle(0), 0.0, 1e-3);
    run.near("y", run.position(0).y, 0.0, 0.02);
    assert!(run.body(0).is_asleep());
    run.within(1e-3, "the buoyancy", run.force(0, ForceKind::Buoyancy).y, -4000.0 * G);
}

#[test]
fn any_shape_in_any_pool_displaces_its_own_weight() {
    let dart = [[30.0, 0.0], [-21.0, 21.0], [-9.0, 0.0], [-21.0, -21.0]];
    let notched = [[-900.0, 0.0], [900.0, 0.0], [900.0, 900.0], [0.0, 300.0], [-900.0, 900.0]];
    for pool in [
        sea(6.0),
        polygon(0.0, 0.0, &notched).fluid(1.0, 6.0),
        circle(0.0, 400.0, 400.0).fluid(1.0, 6.0),
    ] {
        for body in [circle(0.0, 0.0, 20.0), regular(0.0, 0.0, 5, 20.0), polygon(0.0, 0.0, &dart)] {
            let mut run = Scene::new([body.density(0.5), pool.clone()]).start();
            run.seconds(5.0);
            run.near("y", run.position(0).y, 0.0, 5.0);
            run.within(5e-3, "the buoyancy", run.force(0, ForceKind::Buoyancy).y, -run.mass(0) * G);
        }
    }
    // A disc that is under by half its radius displaces 1/3 − √3/4π of its area.
    let disc = circle(0.0, 0.0, 20.0).density(1.0 / 3.0 - 3_f64.sqrt() / (4.0 * PI));
    let mut run = Scene::new([disc, sea(9.0)]).start();
    run.seconds(8.0);
    run.within(1e-3, "y", run.position(0).y, -10.0);
}

#[test]
fn a_stone_sinks_at_its_terminal_speed_and_loses_its_spin() {
    for mut run in
        Scene::new([circle(0.0, 50.0, 20.0).density(3.0).spin(5.0), sea(6.0)]).everywhere()
    {
        run.seconds(1.0);
        run.within(1e-3, "vy", run.velocity(0).y, G / 3.0 * (1.0 - f64::exp(-2.0)));
        run.within(1e-3, "the spin", run.spin(0), 5.0 * f64::exp(-2.0));
    }
}

#[test]
fn a_diver_keeps_its_energy_in_a_fluid_with_no_drag() {
    for body in [circle(0.0, -200.0, 20.0), rect(0.0, -200.0, 60.0, 20.0).angle(0.4)] {
        let mut run = Scene::new([body.density(0.4), sea(0.0)]).start();
        let (start, fall) = (run.energy(), run.mass(0) * G * 200.0);
        run.throughout(10.0, |run| run.near("the energy", run.energy(), start, 2e-3 * fall));
    }
}

#[test]
fn a_hanging_pail_gains_the_weight_that_a_stone_in_it_loses() {
    let pail = rect(0.0, 300.0, 200.0, 200.0).fluid(1.0, 0.0).set("fixed", false).mass(5000.0);
    let stone = square(0.0, 300.0, 20.0).density(3.0);
    let mut run = Scene::new([pail, stone])
        .joined([tie("rod", 0, 0.0, 0.0), tie("rope", 1, 0.0, 0.0)])
        .start();
    run.seconds(1.0);
    run.within(1e-3, "the pail's tension", run.joint_force(0), 5400.0 * G);
    run.within(1e-3, "the stone's tension", run.joint_force(1), 800.0 * G);
}

/// Its buoyancy lets the cork reach farther in a step than its weight alone would.
#[test]
fn a_sleeper_wakes_for_a_cork_that_is_near_enough_to_touch_it() {
    let water = rect(0.0, 300.0, 600.0, 400.0).fluid(1.0, 0.0);
    let mut run = Scene::new([circle(0.0, 480.0, 20.0).density(3.0), water, floor()]).start();
    run.seconds(2.0);
    run.check(run.body(0).is_asleep(), || "the stone is awake".into());
    run.add(circle(-23.0, 457.0, 10.0).density(0.05));
    run.step();
    run.check(!run.body(0).is_asleep(), || "the stone is still asleep".into());
}
