//! Pendulums and springs keep their periods and their energy.

use crate::support::textbook::{pendulum, spring};
use crate::support::*;

/// How much longer a swing of this amplitude takes than a small one: 1 / AGM(1, cos(θ/2)).
fn lengthening(amplitude: f64) -> f64 {
    let means = |(a, b): (f64, f64), _| ((a + b) / 2.0, (a * b).sqrt());
    1.0 / (0..8).fold((1.0, (amplitude / 2.0).cos()), means).0
}

const PENDULUMS: [(&str, f64, f64); 5] = [
    ("rod", 200.0, 60.0),
    ("rod", 50.0, 90.0),
    ("rod", 400.0, 3.0),
    ("rod", 150.0, 150.0),
    ("rope", 200.0, 60.0),
];

#[test]
fn a_pendulum_has_the_period_of_the_elliptic_integral() {
    for (kind, length, degrees) in PENDULUMS {
        let answer = TAU * (length / G).sqrt() * lengthening(degrees.to_radians());
        for mut run in pendulum(kind, length, degrees.to_radians()).runs() {
            let period = run.period(3.0 * answer, |run| run.position(0).x - 400.0);
            run.within(0.001, "the period", period, answer);
        }
    }
}

#[test]
fn a_pendulum_keeps_its_energy_for_a_minute() {
    for (kind, length, degrees) in PENDULUMS {
        let energy =
            |run: &Run| run.speed(0).powi(2) / 2.0 + G * (100.0 + length - run.position(0).y);
        for mut run in pendulum(kind, length, degrees.to_radians()).runs() {
            let start = energy(&run);
            let end = run.final_reading(60.0, energy);
            run.within(0.005, "the share of energy kept", end / start, 1.0);
            let lowest = largest(run.record(5.0, |run| run.position(0).y));
            run.near("the lowest point", lowest, 100.0 + length, 0.005 * length);
        }
    }
}

#[test]
fn a_hinged_bar_swings_as_a_physical_pendulum() {
    // T = 2π √(I / m g d), with I taken about the hinge.
    let gyration = (200.0 * 200.0 + 10.0 * 10.0) / 12.0 + 100.0 * 100.0;
    let answer = TAU * (gyration / (G * 100.0)).sqrt() * lengthening(PI / 2.0);
    let bar = rect(500.0, 100.0, 200.0, 10.0).mass(1.0);
    for mut run in Scene::new([bar]).joined([tie("hinge", 0, 400.0, 100.0)]).runs() {
        let start = run.energy();
        let period = run.period(9.0, |run| run.position(0).x - 400.0);
        run.within(0.001, "the period", period, answer);
        let end = run.final_reading(51.0, Run::energy);
        run.near("the energy gained", end - start, 0.0, 0.005 * G * 100.0);
    }
}

#[test]
fn a_double_pendulum_keeps_its_energy() {
    let bobs = [circle(500.0, 100.0, 8.0).mass(1.0), circle(600.0, 100.0, 8.0).mass(1.0)];
    let rods = [tie("rod", 0, 400.0, 100.0), joint("rod", 0, 1)];
    for mut run in Scene::new(bobs).joined(rods).runs() {
        let start = run.energy();
        let end = run.final_reading(30.0, Run::energy);
        run.near("the energy gained", end - start, 0.0, 0.01 * G * 300.0);
    }
}

#[test]
fn a_spring_keeps_its_period_and_its_amplitude() {
    for (mass, stiffness, stretch) in [(10.0, 400.0, 50.0), (1.0, 150.0, 20.0), (500.0, 900.0, 3.0)]
    {
        let omega = f64::sqrt(stiffness / mass);
        for mut run in spring(mass, stiffness, 0.0, stretch).upright_runs() {
            let period = run.period(15.0, |run| run.position(0).x - 600.0);
            run.within(0.001, "the period", period, TAU / omega);
            let amplitude =
                |run: &Run| (run.position(0).x - 600.0).hypot(run.velocity(0).x / omega);
            let amplitude = run.final_reading(15.0, amplitude);
            run.within(0.005, "the amplitude", amplitude, stretch);
        }
    }
}

#[test]
fn a_damped_spring_follows_its_decaying_cosine() {
    let (decay, omega) = (8.0 / (2.0 * 10.0), f64::sqrt(40.0 - 0.16));
    for mut run in spring(10.0, 400.0, 8.0, 50.0).runs() {
        run.throughout(5.0, |run| {
            let (sin, cos) = (omega * run.time()).sin_cos();
            let answer = 50.0 * (-decay * run.time()).exp() * (cos + decay / omega * sin);
            run.is_at(0, [600.0 + answer, 100.0], 0.25);
        });
    }
}

#[test]
fn a_weight_stretches_a_spring_by_mg_over_k() {
    let spring = tie("spring", 0, 400.0, 100.0).set("stiffness", 100).set("damping", 20);
    for mut run in Scene::new([circle(400.0, 300.0, 10.0).mass(5.0)]).joined([spring]).runs() {
        run.seconds(10.0);
        run.is_at(0, [400.0, 300.0 + 5.0 * G / 100.0], 0.1);
    }
}

#[test]
fn two_bodies_on_a_spring_swing_with_their_reduced_mass() {
    let bodies = [circle(300.0, 100.0, 10.0).mass(2.0), square(540.0, 100.0, 20.0).mass(6.0)];
    let spring = joint("spring", 0, 1).length("length", 200.0).set("stiffness", 60);
    for mut run in Scene::new(bodies).weightless().joined([spring]).runs() {
        let period = run.period(4.0, |run| run.distance(0, 1) - 200.0);
        run.within(0.001, "the period", period, TAU * f64::sqrt(1.5 / 60.0));
        run.near_vector("the momentum", run.momentum(), DVec2::ZERO, 0.1);
    }
}

#[test]
fn a_spring_too_stiff_for_the_step_does_not_blow_up() {
    for (stiffness, damping) in [(1e4, 0.0), (1e6, 0.0), (1e9, 0.0), (100.0, 1e6)] {
        let mut run = spring(1.0, stiffness, damping, 20.0).start();
        run.throughout(10.0, |run| run.is_at(0, [600.0, 100.0], 21.0));
    }
}

#[test]
fn a_cradle_on_strings_lifts_its_last_ball() {
    let hook = |index: usize| 320.0 + 40.0 * index as f64;
    let lifted = circle(hook(0) - 120.0, 260.0, 20.0);
    let hanging = (1..5).map(|index| circle(hook(index), 300.0, 20.0));
    let strings = (0..5).map(|index| tie("rod", index, hook(index), 100.0));
    for mut run in Scene::new([lifted]).and(hanging).joined(strings).elastic().runs() {
        run.seconds(0.8);
        let rise = largest(run.record(1.2, |run| {
            (1..4).for_each(|index| run.is_at(index, [hook(index), 300.0], 1.0));
            300.0 - run.position(4).y
        }));
        run.within(0.01, "the last ball's rise", rise, 40.0);
    }
}
