//! Capsules and rounded polygons.

use crate::support::*;

#[test]
fn a_fully_rounded_square_rolls_down_a_slope_as_a_disc_does() {
    let scene = textbook::slope(|x, y| square(x, y, 20.0).round(10.0), 10.0, 0.3);
    for mut run in scene.material(0.0, 1.0).everywhere() {
        run.seconds(1.0);
        run.within(0.001, "the speed", run.speed(0), G * f64::sin(0.3) / 1.5);
    }
}

#[test]
fn a_capsule_that_lands_flat_rises_by_the_square_of_its_restitution() {
    for ground in
        [floor(), line(0.0, 500.0, 800.0, 500.0), capsule(400.0, 510.0, 600.0, 20.0).fixed()]
    {
        for mut run in Scene::new([capsule(400.0, 390.0, 80.0, 20.0), ground])
            .material(0.7, 0.4)
            .upright_runs()
        {
            run.seconds(0.6);
            run.within(
                0.001,
                "the height that it can reach",
                run.energy_of(1, 490.0) / (run.mass(0) * G),
                49.0,
            );
            run.near("the spin", run.spin(0), 0.0, 1e-4);
        }
    }
}

/// `J = 2 v·n / (1/m + (r × n)²/I)`, with the normal through the centres of the two round ends.
#[test]
fn a_capsule_is_struck_on_its_end_along_the_true_normal() {
    let normal = dvec2(0.8, -0.6);
    for target in [
        circle(0.0, 0.0, 20.0),
        capsule(40.0, 0.0, 120.0, 40.0),
        rect(30.0, -30.0, 100.0, 100.0).round(20.0),
    ] {
        let scene =
            Scene::new([capsule(-200.0, 18.0, 80.0, 20.0).moving(900.0, 0.0), target.fixed()]);
        for mut run in scene.weightless().elastic().listening().runs() {
            run.steps(10);
            let (mass, lever) = (run.mass(0), dvec2(30.0, 0.0).perp_dot(normal));
            let inertia = 2.0 * (run.energy_of(1, 0.0) - mass * run.speed(0).powi(2) / 2.0)
                / run.spin(0).powi(2);
            run.near_vector("the normal", run.hits[0].normal, normal, 1e-3);
            run.within(
                0.001,
                "the impulse",
                run.hits[0].impulse,
                1800.0 * normal.x / (1.0 / mass + lever * lever / inertia),
            );
        }
    }
}

#[test]
fn two_capsules_that_meet_end_to_end_exchange_their_velocities() {
    let scene = Scene::new([
        capsule(0.0, 0.0, 60.0, 20.0).moving(500.0, 0.0),
        capsule(200.0, 0.0, 60.0, 20.0),
    ]);
    for mut run in scene.weightless().elastic().runs() {
        run.seconds(0.5);
        run.is_at(0, [140.0, 0.0], 0.05);
        run.moves_at(1, [500.0, 0.0], 0.5);
    }
}

#[test]
fn a_stack_of_rounded_boxes_or_of_capsules_stands() {
    for (round, shift) in [(3.0, 0.0), (3.0, 0.5), (10.0, 0.0), (10.0, 0.5)] {
        let storey = |index: i32| {
            rect(400.0 + shift * f64::from(index % 2), 490.0 - 20.0 * f64::from(index), 60.0, 20.0)
                .round(round)
        };
        for mut run in Scene::new((0..8).map(storey)).and([floor()]).runs() {
            run.seconds(4.0);
            run.is_at(7, [400.0 + shift, 350.0], 0.5);
            run.at_most("the top speed", run.top_speed(), 0.01);
        }
    }
}

#[test]
fn a_capsule_slides_over_tiles_as_over_one_slab() {
    let tiles = || (0..30).map(|index| square(40.0 * f64::from(index), 520.0, 40.0).fixed());
    let upright = capsule(20.0, 480.0, 40.0, 20.0).angle(PI / 2.0).set("lockRotation", true);
    for body in [capsule(20.0, 490.0, 50.0, 20.0), upright, square(20.0, 490.0, 20.0).round(1.0)] {
        for mut run in Scene::new([body.moving(317.0, 0.0)]).and(tiles()).material(0.0, 0.0).runs()
        {
            run.throughout(3.0, |run| run.moves_at(0, [317.0, 0.0], 0.3));
        }
    }
}

#[test]
fn a_capsule_floats_at_the_depth_that_its_density_gives() {
    let scene = Scene::new([
        capsule(400.0, 295.0, 80.0, 20.0).density(0.5),
        rect(400.0, 400.0, 800.0, 200.0).fluid(1.0, 6.0),
    ]);
    for mut run in scene.runs() {
        run.seconds(6.0);
        run.is_at(0, [400.0, 300.0], 0.02);
    }
}
