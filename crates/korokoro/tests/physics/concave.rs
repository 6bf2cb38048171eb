//! Concave outlines act as one solid body, and stay where the author put them.

use crate::support::*;

/// 120 wide and 100 tall, open at the top, with walls 10 thick. Its origin is under its base.
const CUP: [[f64; 2]; 8] = [
    [-60.0, -100.0],
    [-50.0, -100.0],
    [-50.0, -10.0],
    [50.0, -10.0],
    [50.0, -100.0],
    [60.0, -100.0],
    [60.0, 0.0],
    [-60.0, 0.0],
];

/// Three squares of side 40, with the centre of mass at (100/3, 100/3).
const ELL: [[f64; 2]; 6] =
    [[0.0, 0.0], [80.0, 0.0], [80.0, 40.0], [40.0, 40.0], [40.0, 80.0], [0.0, 80.0]];

#[test]
fn a_cup_catches_what_falls_into_it_in_either_winding() {
    let mut reversed = CUP;
    reversed.reverse();
    for cup in [polygon(400.0, 500.0, &CUP), polygon(400.0, 500.0, &reversed).fixed()] {
        for body in [circle(410.0, 100.0, 15.0), square(410.0, 100.0, 30.0)] {
            for mut run in Scene::new([body, cup.clone(), floor()]).runs() {
                run.seconds(3.0);
                run.is_at(0, [410.0, 475.0], 0.5);
                run.is_at(1, [400.0, 500.0], 0.5);
            }
        }
    }
}

#[test]
fn a_free_outline_spins_about_its_centre_of_mass() {
    let centroid = DVec2::splat(100.0 / 3.0);
    for mut run in Scene::new([polygon(300.0, 200.0, &ELL).spin(2.0)]).weightless().runs() {
        run.is_at(0, [300.0, 200.0], 1e-3);
        run.throughout(3.0, |run| {
            let arm = DVec2::from_angle(2.0 * run.time()).rotate(centroid);
            run.is_at(0, dvec2(300.0, 200.0) + centroid - arm, 0.05);
        });
    }
}

#[test]
fn a_ball_bounces_about_inside_a_cup_as_between_plain_walls() {
    let ball = circle(400.0, 450.0, 10.0).moving(400.0, 0.0);
    let scene = Scene::new([ball, polygon(400.0, 500.0, &CUP).fixed()]).weightless().elastic();
    for mut run in scene.listening().runs() {
        run.seconds(2.0);
        run.is_at(0, [400.0, 450.0], 0.1);
        run.has_hits(10);
    }
}

#[test]
fn a_landing_on_two_feet_is_one_hit() {
    let arch = polygon(400.0, 300.0, &CUP).angle(PI);
    for mut run in Scene::new([arch, floor()]).listening().runs() {
        run.seconds(3.0);
        run.is_at(0, [400.0, 400.0], 0.2);
        run.has_hits(1);
    }
}

#[test]
fn the_cuts_inside_an_outline_do_not_catch_a_sliding_body() {
    // A comb with its teeth pointing down, which must be cut through its flat back.
    let teeth =
        (0..=20).rev().map(|index| [50.0 * f64::from(index), f64::from(10 + index % 2 * 50)]);
    let comb: Vec<[f64; 2]> = [[0.0, 0.0], [1000.0, 0.0]].into_iter().chain(teeth).collect();
    for rider in [square(30.0, 485.0, 30.0), circle(30.0, 485.0, 15.0)] {
        let bodies = [rider.moving(300.0, 0.0), polygon(0.0, 500.0, &comb).fixed()];
        for mut run in Scene::new(bodies).material(0.0, 0.0).listening().runs() {
            run.throughout(3.0, |run| run.moves_at(0, [300.0, 0.0], 1.0));
            run.has_hits(1);
        }
    }
}

#[test]
fn an_upturned_cup_hangs_on_a_peg() {
    let bodies = [polygon(400.0, 200.0, &CUP).angle(PI), circle(400.0, 250.0, 8.0).fixed()];
    for mut run in Scene::new(bodies).runs() {
        run.seconds(5.0);
        run.is_at(0, [400.0, 232.0], 0.5);
    }
}
