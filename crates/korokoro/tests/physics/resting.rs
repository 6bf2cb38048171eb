//! Bodies that bear weight: stacks, piles, and a heavy body on a light one.

use crate::support::textbook::{heavy_on_light, pyramid, stack};
use crate::support::*;

fn positions(run: &Run) -> Vec<DVec2> {
    run.moving_bodies().map(|body| run.position(body)).collect()
}

fn furthest_from(run: &Run, places: &[DVec2]) -> f64 {
    largest(positions(run).iter().zip(places).map(|(now, then)| now.distance(*then)))
}

#[test]
fn a_light_ball_bears_one_a_thousand_times_as_heavy() {
    for mut run in heavy_on_light(20.0, floor()).runs() {
        run.seconds(1.0);
        run.throughout(4.0, |run| {
            run.at_most("the heavy ball's y", run.position(1).y, run.position(0).y);
            run.at_most("the balls' overlap", 40.0 - run.distance(0, 1), 0.15 * 20.0);
            run.at_most("the overlap with the floor", run.position(0).y - 480.0, 0.15 * 20.0);
        });
    }
}

#[test]
fn a_stack_of_squares_stands_still() {
    for (count, side, restitution) in
        [(10, 40.0, 0.0), (10, 20.0, 0.0), (8, 90.0, 0.0), (10, 40.0, 0.5)]
    {
        let scene = stack(count, side, floor()).material(restitution, 0.4);
        for mut run in scene.runs() {
            let start = positions(&run);
            run.seconds(2.0);
            let settled = positions(&run);
            let drift = largest(run.record(28.0, |run| furthest_from(run, &settled)));
            run.at_most("the drift after 2 s", drift, 0.005 * side);
            run.at_most("the shift from the start", furthest_from(&run, &start), 0.1 * side);
        }
    }
}

#[test]
fn a_pyramid_of_forty_rows_stands() {
    for mut run in pyramid().awake_and_asleep() {
        let start = positions(&run);
        run.steps(600);
        run.at_most("the largest shift", furthest_from(&run, &start), 5.0);
    }
}

#[track_caller]
fn check_at_rest(run: &Run, limit: f64) {
    let squares: Vec<f64> = run.moving_bodies().map(|body| run.speed(body).powi(2)).collect();
    let mean = squares.iter().sum::<f64>() / squares.len() as f64;
    run.at_most("the RMS speed", mean.sqrt(), limit);
}

#[test]
fn a_deep_pile_of_balls_settles_with_little_overlap() {
    check_deep_pile(1.0);
}

/// Only the ratio of gravity to size matters, so this stands for balls a tenth as large.
#[test]
fn a_deep_pile_of_tiny_balls_settles_with_little_overlap() {
    check_deep_pile(10.0);
}

fn check_deep_pile(times_gravity: f64) {
    let mut random = Random::new(1);
    let radii: Vec<f64> = (0..1000).map(|_| random.uniform(4.0, 6.0)).collect();
    let balls = radii.iter().enumerate().map(|(index, &radius)| {
        let at = random.in_cell(index, 18, 13.0, 0.5) + 13.0;
        circle(at.x, at.y, radius)
    });
    let scene = Scene::new(balls).and(walls(260.0, 900.0)).material(0.1, 0.4);
    let mut run = scene.gravity(dvec2(0.0, G * times_gravity)).start_in(Frame::AWAKE);
    run.steps(600);
    run.is_inside(260.0, 900.0);
    check_at_rest(&run, 0.05);

    let at = positions(&run);
    let overlaps: Vec<f64> = (0..at.len())
        .flat_map(|a| (0..a).map(move |b| (a, b)))
        .map(|(a, b)| (radii[a] + radii[b] - at[a].distance(at[b])) / radii[a].min(radii[b]))
        .filter(|&overlap| overlap > 0.0)
        .collect();
    run.at_most("the mean overlap", overlaps.iter().sum::<f64>() / overlaps.len() as f64, 0.03);
}

#[test]
fn a_pile_of_mixed_shapes_settles() {
    let mut random = Random::new(1);
    let body = |index| {
        let at = random.in_cell(index, 15, 24.0, 0.5);
        random.body(at, 11.0)
    };
    let scene = Scene::new((0..450).map(body)).and(walls(360.0, 900.0)).material(0.1, 0.4);
    for mut run in scene.awake_and_asleep() {
        run.steps(600);
        run.is_inside(360.0, 900.0);
        check_at_rest(&run, 0.5);
    }
}

#[test]
fn a_deep_pile_of_balls_and_boxes_does_not_shiver() {
    for seed in 0..3 {
        let mut random = Random::new(seed);
        let body = |index| {
            let (DVec2 { x, y }, size) =
                (random.in_cell(index, 8, 24.0, 0.5), random.uniform(5.5, 11.0));
            let block = rect(x, y, 1.4 * size, size * random.uniform(0.5, 1.4));
            if index % 2 == 0 { circle(x, y, size) } else { block.angle(random.uniform(0.0, PI)) }
        };
        let mut run =
            Scene::new((0..240).map(body)).and(walls(192.0, 744.0)).start_in(Frame::AWAKE);
        run.seconds(8.0);
        check_at_rest(&run, 0.1);
        // Slides die away, and a loose body may rock on top, but a shiver runs through them all.
        run.seconds(17.0);
        let mut speeds: Vec<f64> = run.moving_bodies().map(|body| run.speed(body)).collect();
        speeds.sort_by(f64::total_cmp);
        run.at_most("the median speed", speeds[120], 0.01);
    }
}

#[test]
fn a_narrow_v_holds_a_ball_and_does_not_spit_it_out() {
    let sides = [-50.0, 50.0].map(|x| line(x, -500.0, 0.0, 1000.0));
    let scene = Scene::new([circle(0.5, 400.0, 10.0).mass(1.0)]).and(sides);
    for mut run in scene.clone().material(0.0, 0.0).runs() {
        run.seconds(2.0);
        run.throughout(3.0, |run| run.is_at(0, [0.0, 700.0], 15.0));
        run.moves_at(0, [0.0, 0.0], 1.0);
    }
    for mut run in scene.elastic().runs() {
        let start = run.energy();
        run.throughout(10.0, |run| {
            run.at_most("the energy gained", run.energy() - start, 0.01 * G * 300.0);
            run.at_most("y", run.position(0).y, 715.0);
        });
    }
}

#[test]
fn a_plank_tips_only_when_its_centre_is_past_the_edge() {
    for (x, stays) in [(397.0, true), (403.0, false)] {
        let table = rect(200.0, 550.0, 400.0, 100.0).fixed();
        for mut run in Scene::new([rect(x, 495.0, 200.0, 10.0), table]).runs() {
            run.seconds(4.0);
            match stays {
                true => run.is_at(0, [x, 495.0], 0.2),
                false => run.at_least("y", run.position(0).y, 700.0),
            }
        }
    }
}
