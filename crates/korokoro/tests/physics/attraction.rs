//! Gravitation and Coulomb's law.

use crate::support::*;

/// Bodies of these masses about their centre of mass, at the near end of an ellipse with a semi-major
/// axis of 200 and a period of 5 s.
fn orbit(sun: Spec, [big, small]: [f64; 2], recoil: f64, eccentricity: f64) -> Scene {
    let (nearest, parameter) =
        (200.0 * (1.0 - eccentricity), (TAU / 5.0).powi(2) * 200_f64.powi(3));
    let speed = (parameter * (1.0 + eccentricity) / nearest).sqrt();
    let sun = sun.shifted(-recoil * nearest, 0.0).moving(0.0, -recoil * speed).mass(big);
    let planet = circle((1.0 - recoil) * nearest, 0.0, 2.0).moving(0.0, (1.0 - recoil) * speed);
    let attracting = if recoil > 0.0 { big + small } else { big };
    Scene::new([planet.mass(small), sun]).weightless().gravitation(parameter / attracting)
}

fn check_orbits(mut run: Run, orbits: f64) {
    // For each unit of reduced mass, it is v²/2 − μ/r, where μ = (2π/T)² · a³.
    let energy = |run: &Run| {
        let potential = -(TAU / 5.0).powi(2) * 200_f64.powi(3) / run.distance(0, 1);
        run.velocity(0).distance_squared(run.velocity(1)) / 2.0 + potential
    };
    let start = energy(&run);
    let mut heights = Vec::new();
    for _ in 0..((orbits * 5.0 + 1.0) / DT) as usize {
        run.step();
        heights.push((run.position(0) - run.position(1)).y);
        run.within(1e-3, "the energy", energy(&run), start);
    }
    let last = heights.windows(2).rposition(|pair| pair[0] < 0.0 && pair[1] >= 0.0).unwrap();
    let time = (last as f64 + 1.0 + heights[last] / (heights[last] - heights[last + 1])) * DT;
    run.within(1e-3, "the period", time / orbits, 5.0);
}

#[test]
fn an_ellipse_keeps_its_period_and_its_energy_for_fifty_orbits() {
    let scene = orbit(circle(0.0, 0.0, 10.0).fixed(), [1000.0, 1.0], 0.0, 0.6);
    scene.everywhere().for_each(|run| check_orbits(run, 50.0));
}

#[test]
fn so_do_a_binary_and_a_comet() {
    for (masses, eccentricity) in [([3.0, 1.0], 0.6), ([999.0, 1.0], 0.0), ([999.0, 1.0], 0.9)] {
        let scene =
            orbit(circle(0.0, 0.0, 5.0), masses, masses[1] / (masses[0] + masses[1]), eccentricity);
        scene.runs().into_iter().for_each(|run| check_orbits(run, 10.0));
    }
}

#[test]
fn a_charge_scatters_from_a_fixed_one_as_the_fine_solution_does() {
    for (speed, miss) in [(400.0, 30.0), (3000.0, 6.0)] {
        let (strength, seconds) =
            (20.0 * speed * speed, (1200.0_f64 / speed * 60.0).round() / 60.0);
        let alpha = circle(-600.0, miss, 2.0).moving(speed, 0.0).mass(1.0).set("charge", 2);
        let scene = Scene::new([alpha, circle(0.0, 0.0, 4.0).fixed().set("charge", 5)]);
        let [x, y, vx, vy] = rk4([-600.0, miss, speed, 0.0], seconds, |[x, y, vx, vy]| {
            let push = strength / x.hypot(y).powi(3);
            [vx, vy, push * x, push * y]
        });
        for mut run in scene.weightless().coulomb(strength / 10.0).everywhere() {
            run.seconds(seconds);
            run.is_at(0, [x, y], 1e-3 * x.hypot(y));
            run.moves_at(0, [vx, vy], 1e-3 * speed);
        }
    }
}

#[test]
fn a_ball_bounces_on_a_planet_with_its_energy_or_comes_to_rest_there() {
    let planet = circle(0.0, 0.0, 200.0).fixed().mass(1e4);
    let scene = |restitution| {
        let ball = circle(0.0, -400.0, 10.0).mass(1.0).material(restitution, 0.0);
        Scene::new([ball, planet.clone()]).weightless().gravitation(4000.0).listening()
    };
    let mut run = scene(1.0).start();
    let start = run.energy();
    run.throughout(30.0, |run| run.within(1e-3, "the energy", run.energy(), start));
    run.at_least("the count of bounces", run.hits.len() as f64, 10.0);

    let mut run = scene(0.5).start();
    run.seconds(8.0);
    assert!(run.body(0).is_asleep());
    run.within(1e-3, "the normal force", run.force(0, ForceKind::Normal).y, -4e7 / 210_f64.powi(2));
    run.within(1e-3, "the pull", run.force(0, ForceKind::Gravitation).y, 4e7 / 210_f64.powi(2));
}

#[test]
fn two_charged_pendulums_hang_apart_by_coulombs_law() {
    // At 30° each, tan θ = k·q² / (m·g·d²) with d = 100.
    let constant = (PI / 6.0).tan() * G * 1e4;
    let bob = |x| circle(x, 91.65, 5.0).mass(1.0).set("charge", 1).set("linearDrag", 4);
    let strings = [0, 1].map(|bob| tie("rope", bob, 0.0, 0.0).length("length", 100.0));
    for mut run in
        Scene::new([bob(-40.0), bob(40.0)]).joined(strings).coulomb(constant).everywhere()
    {
        run.seconds(6.0);
        run.within(1e-3, "the distance", run.distance(0, 1), 100.0);
        run.within(1e-3, "the tension", run.joint_force(0), G / (PI / 6.0).cos());
    }
}

#[test]
fn bodies_that_attract_stay_finite_at_one_point_and_pass_through_with_their_energy() {
    let ghost = |x| circle(x, 0.0, 10.0).mass(1.0).set("sensor", true);
    let solid = circle(0.0, 0.0, 10.0).mass(1.0);
    for bodies in [[ghost(0.0), ghost(0.0)], [solid.clone(), solid]] {
        let mut run = Scene::new(bodies).weightless().gravitation(1e6).start();
        run.throughout(2.0, Run::is_finite);
        assert!(run.energy().is_finite());
    }
    let mut run = Scene::new([ghost(-50.0), ghost(50.0)]).weightless().gravitation(1e6).start();
    let start = run.energy();
    let sides = run.record(5.0, |run| {
        run.within(5e-3, "the energy", run.energy(), start);
        run.position(0).x.signum()
    });
    assert!(sides.contains(&1.0));
}

#[test]
fn a_sleeper_wakes_as_a_charge_comes_near() {
    let ball = circle(0.0, 490.0, 10.0).mass(1.0).set("charge", 1);
    let rod = circle(-30_000.0, 400.0, 10.0).fixed().moving(10_000.0, 0.0).set("charge", 1);
    let mut run = Scene::new([ball, rod, floor()]).material(0.0, 0.0).coulomb(1e6).start();
    run.seconds(1.0);
    assert!(run.body(0).is_asleep());
    run.seconds(1.95);
    run.at_least("vx", run.velocity(0).x, 0.05);
}
