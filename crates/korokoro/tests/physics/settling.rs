//! What is damped comes to rest and sleeps, and what is still under way does not.

use crate::support::*;

/// The tolerance for energy is that of lifting everything by a tenth of a pixel.
#[track_caller]
fn check_settles(mut run: Run) {
    let weight: f64 = run.moving_bodies().map(|body| run.mass(body) * G).sum();
    run.seconds(3.0);
    let mut least = run.energy();
    run.throughout(42.0, |run| {
        least = least.min(run.energy());
        run.at_most("the energy gained, as a height", (run.energy() - least) / weight, 0.1);
    });
    run.check(run.moving_bodies().all(|body| run.body(body).is_asleep()), || {
        format!("it still moves at {}", run.top_speed())
    });
}

#[test]
fn awkward_heaps_settle() {
    [saved_scene!("rattle"), saved_scene!("uphill-creep"), saved_scene!("never-sleeps")]
        .into_iter()
        .for_each(check_settles);
}

#[test]
fn any_damped_heap_in_a_narrow_bin_settles() {
    for_seeds(40, |seed| {
        let mut random = Random::new(seed);
        let material = (random.pick(&[0.0, 0.3, 0.6]), random.pick(&[0.1, 0.4, 0.8]));
        let count = random.pick(&[4, 6]);
        let body = |index: i32| {
            let (at, size) = (
                dvec2(random.uniform(45.0, 85.0), 550.0 - 85.0 * f64::from(index)),
                random.uniform(15.0, 38.0),
            );
            let body = match random.pick(&["circle", "plank", "box", "regular"]) {
                "circle" => circle(at.x, at.y, size),
                "plank" => rect(at.x, at.y, 2.0 * size, random.uniform(4.0, 8.0)),
                "box" => rect(at.x, at.y, size, 30.0),
                _ => regular(at.x, at.y, random.pick(&[3, 5, 6, 7]), size),
            };
            body.angle(random.uniform(0.0, PI)).set("damping", 0.3)
        };
        check_settles(
            Scene::new((0..count).map(body))
                .and(walls(130.0, 600.0))
                .material(material.0, material.1)
                .start(),
        );
    });
}

#[test]
fn a_ball_that_rolls_up_a_very_gentle_slope_comes_back() {
    let tilt = 0.1_f64.to_radians();
    let scene = Scene::new([circle(0.0, 480.0, 20.0).moving(5.0, 0.0).spin(0.25), floor()]);
    let mut run = scene.gravity(G * dvec2(-tilt.sin(), tilt.cos())).start();
    run.seconds(10.0);
    run.within(0.01, "vx", run.velocity(0).x, 5.0 - 10.0 * 2.0 / 3.0 * G * tilt.sin());
}

#[test]
fn a_pendulum_that_swings_one_pixel_goes_on_swinging() {
    for length in [100.0, 400.0, 1500.0] {
        let mut run =
            Scene::new([circle(1.0, length, 20.0)]).joined([tie("rod", 0, 0.0, 0.0)]).start();
        let period = run.period(30.0, |run| run.position(0).x);
        run.within(0.002, "the period", period, TAU * (length / G).sqrt());
        run.check(!run.body(0).is_asleep(), || "it fell asleep".into());
    }
}

/// Its far end moves fast, but meets nothing. So the corner needs a contact, and not impacts.
#[test]
fn a_bouncy_box_that_tips_on_one_corner_gains_no_energy() {
    for spin in [-2.0, 2.0, 3.0] {
        let (tilt, corner) = (0.3, dvec2(12.0, 15.0));
        let arm = DVec2::from_angle(tilt).rotate(corner);
        let velocity = -arm.perp() * spin;
        let tipping = rect(0.0, 500.0 - arm.y, 24.0, 30.0).angle(tilt);
        let tipping = tipping.moving(velocity.x, velocity.y).spin(spin);
        let mut run = Scene::new([tipping, floor()]).material(0.6, 0.8).start();
        let (start, weight) = (run.energy(), run.mass(0) * G);
        run.throughout(1.0, |run| {
            run.at_most("the energy gained, as a height", (run.energy() - start) / weight, 0.02)
        });
    }
}
