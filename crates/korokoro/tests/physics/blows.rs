//! Blows that must pass through other bodies, or through joints, before anything can give way.

use crate::support::*;

fn ball_or_box() -> [fn(f64, f64) -> Spec; 2] {
    [|x, y| circle(x, y, 20.0), |x, y| square(x, y, 40.0)]
}

#[test]
fn a_dead_weight_dropped_on_resting_bodies_does_not_rebound() {
    for shape in ball_or_box() {
        for (count, mass) in [(1, 1.0), (1, 10.0), (1, 100.0), (3, 1.0), (3, 10.0), (8, 10.0)] {
            let top = 480.0 - 40.0 * f64::from(count);
            let below =
                (0..count).map(|index| shape(400.0, 480.0 - 40.0 * f64::from(index)).mass(1.0));
            let scene =
                Scene::new([shape(400.0, top - 300.0).mass(mass)]).and(below).and([floor()]);
            for mut run in scene.awake_and_asleep() {
                run.throughout(0.8, |run| {
                    run.at_most("the depth sunk", run.position(0).y - top, 6.0)
                });
                run.throughout(1.0, |run| {
                    run.near("the rebound", top - run.position(0).y, 0.0, 6.0)
                });
            }
        }
    }
}

#[test]
fn a_ball_bounces_on_a_plate_that_lies_on_the_floor_as_on_the_floor() {
    for mass in [1.0, 10.0, 100.0] {
        let bodies = [
            circle(400.0, 160.0, 20.0).mass(mass).material(0.5, 0.4),
            rect(400.0, 490.0, 80.0, 20.0).mass(1.0),
        ];
        for mut run in Scene::new(bodies).and([floor()]).awake_and_asleep() {
            run.seconds(0.9);
            let rise = largest(run.record(0.6, |run| 460.0 - run.position(0).y));
            run.within(0.05, "the rebound", rise, 0.25 * 300.0);
        }
    }
}

#[test]
fn a_dead_block_driven_against_a_wall_stops_what_drove_it() {
    for mass in [1.0, 10.0, 100.0] {
        let hammer = square(200.0, 300.0, 40.0).mass(mass).moving(500.0, 0.0);
        let bodies = [
            hammer,
            square(380.0, 300.0, 40.0).mass(1.0),
            rect(450.0, 300.0, 100.0, 200.0).fixed(),
        ];
        for mut run in Scene::new(bodies).weightless().material(0.0, 0.0).upright_runs() {
            run.seconds(1.0);
            run.moves_at(0, [0.0, 0.0], 5.0);
        }
    }
}

#[test]
fn a_row_of_dead_trucks_moves_off_together() {
    for (gravity, gap) in [(0.0, 0.0), (0.0, 0.5), (G, 0.0), (G, 0.5), (G, 5.0)] {
        let row = (0..4).map(|index| square(300.0 + (40.0 + gap) * f64::from(index), 480.0, 40.0));
        let scene =
            Scene::new([square(100.0, 480.0, 40.0).moving(500.0, 0.0)]).and(row).and([floor()]);
        for mut run in scene.gravity(dvec2(0.0, gravity)).material(0.0, 0.0).awake_and_asleep() {
            run.seconds(2.0);
            (0..5).for_each(|truck| run.moves_at(truck, [100.0, 0.0], 0.5));
        }
    }
}

#[test]
fn a_weight_dropped_on_a_seesaw_gains_it_no_energy() {
    for density in [0.5, 3.0, 30.0] {
        let plank = rect(400.0, 435.0, 520.0, 14.0).angle(-0.22).density(0.5);
        let bodies = [
            plank,
            square(170.1, 460.8, 36.0).angle(-0.22),
            circle(600.0, 0.0, 42.0).density(density),
        ];
        let mut run =
            Scene::new(bodies).and([floor()]).joined([tie("hinge", 0, 400.0, 435.0)]).start();
        let (start, mut least) = (run.energy(), f64::MAX);
        run.throughout(3.0, |run| {
            least = least.min(run.energy());
            run.at_most("the share of energy gained", (run.energy() - least) / start, 0.01);
        });
    }
}

#[test]
fn two_balls_on_a_spring_bounce_about_a_box_with_their_energy() {
    let balls = [circle(400.0, 200.0, 10.0).mass(1.0), circle(440.0, 220.0, 10.0).mass(1.0)];
    let scene = Scene::new(balls).and(walls(800.0, 600.0)).elastic();
    let mut run = scene.joined([joint("spring", 0, 1).set("stiffness", 100)]).start();
    let start = run.energy();
    let end = run.final_reading(20.0, Run::energy);
    run.within(0.02, "the energy", end, start);
}
