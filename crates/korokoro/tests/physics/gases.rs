//! Many elastic bodies in a closed box, which keep their number and their energy.

use crate::support::textbook::{bullets, gas};
use crate::support::*;

/// The balls' energy per unit mass, leaving out their spin.
fn energy(run: &Run, gravity: f64) -> f64 {
    let of = |ball| run.speed(ball).powi(2) / 2.0 + gravity * (394.0 - run.position(ball).y);
    run.moving_bodies().map(of).sum()
}

#[track_caller]
fn check_gas(scene: Scene, frame: Frame, gravity: f64, tolerance: f64) {
    let mut run = scene.gravity(dvec2(0.0, gravity)).start_in(frame);
    let start = energy(&run, gravity);
    let end = run.final_reading(60.0, |run| energy(run, gravity));
    run.within(tolerance, "the share of energy kept", end / start, 1.0);
    run.is_inside(600.0, 400.0);
}

#[test]
fn a_weightless_gas_keeps_its_energy() {
    check_gas(gas(1, 6.0, 200.0), Frame::AWAKE, 0.0, 0.001);
    check_gas(gas(2, 6.0, 200.0), Frame::DEFAULT, 0.0, 0.001);
    check_gas(gas(3, 10.0, 30.0), Frame::METRES, 0.0, 0.001);
    check_gas(gas(4, 3.0, 900.0), Frame::TILTED, 0.0, 0.001);
}

#[test]
fn a_gas_under_gravity_keeps_its_energy() {
    check_gas(gas(1, 6.0, 200.0), Frame::AWAKE, G, 0.005);
    check_gas(gas(2, 6.0, 200.0), Frame::DEFAULT, G, 0.005);
    check_gas(gas(3, 9.0, 100.0), Frame::METRES, G, 0.005);
    check_gas(gas(4, 3.0, 500.0), Frame::TILTED, G, 0.005);
}

#[test]
fn no_bullet_leaves_a_box_of_lines() {
    for (seed, frame) in [(1, Frame::AWAKE), (2, Frame::METRES)] {
        let mut run = bullets(seed).start_in(frame);
        let start = energy(&run, 0.0);
        run.throughout(1.0, |run| run.is_inside(800.0, 600.0));
        run.within(0.01, "the share of energy kept", energy(&run, 0.0) / start, 1.0);
    }
}

#[test]
fn a_gas_of_tumbling_polygons_keeps_its_energy() {
    let mut random = Random::new(1);
    let body = |index| {
        let (at, velocity) = (random.in_cell(index, 6, 100.0, 20.0), 200.0 * random.heading());
        random.body(at, 20.0).moving(velocity.x, velocity.y)
    };
    let scene = Scene::new((0..24).map(body)).and(walls(600.0, 400.0));
    let mut run = scene.weightless().elastic().start();
    let start = run.energy();
    run.throughout(20.0, |run| run.is_inside(600.0, 400.0));
    run.within(0.01, "the share of energy kept", run.energy() / start, 1.0);
}

#[test]
fn a_whirling_box_that_skims_the_floor_keeps_its_energy() {
    for step in -5..=5 {
        let block = rect(400.0, 467.8, 43.5, 55.4).angle(0.23 + 0.005 * f64::from(step));
        let mut run =
            Scene::new([block.moving(500.0, -300.0).spin(-32.0), floor()]).elastic().start();
        let start = run.energy();
        run.seconds(0.2);
        run.within(0.01, "the energy", run.energy(), start);
    }
}
