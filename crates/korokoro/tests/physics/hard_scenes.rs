//! Scenes that ask the impossible stay finite, and ease their bodies apart.

use crate::support::*;

#[test]
fn balls_born_at_one_point_ease_apart() {
    for restitution in [0.0, 1.0] {
        let balls = (0..40).map(|_| circle(400.0, 300.0, 15.0));
        for mut run in Scene::new(balls).weightless().material(restitution, 0.0).upright_runs() {
            run.throughout(3.0, |run| run.at_most("the top speed", run.top_speed(), 100.0));
            let pairs = (0..40).flat_map(|a| (0..a).map(move |b| (a, b)));
            let deepest = largest(pairs.map(|(a, b)| 30.0 - run.distance(a, b)));
            run.at_most("the deepest overlap", deepest, 0.5);
        }
    }
}

#[test]
fn a_pair_that_overlaps_with_nothing_pressing_it_eases_apart() {
    let balls = [circle(100.0, 100.0, 15.0), circle(120.0, 100.0, 15.0)];
    let squares = [square(100.0, 100.0, 30.0), square(120.0, 100.0, 30.0)];
    for (pair, restitution, gravity) in [(&balls, 0.0, 0.0), (&squares, 1.0, 0.0), (&balls, 1.0, G)]
    {
        let scene = Scene::new(pair.clone()).gravity(dvec2(0.0, gravity));
        for mut run in scene.material(restitution, 0.4).runs() {
            run.seconds(0.5);
            run.near("the distance", run.distance(0, 1), 30.0, 0.1);
            (0..2).for_each(|body| run.moves_at(body, [0.0, gravity / 2.0], 0.1));
        }
    }
}

#[test]
fn thousands_of_bodies_at_one_point_stay_finite_and_slow() {
    for (body, count) in [(circle(400.0, 300.0, 5.0), 5000), (square(400.0, 300.0, 10.0), 1000)] {
        let mut run = Scene::new(vec![body; count]).weightless().start();
        run.seconds(1.0);
        run.is_finite();
        run.at_most("the top speed", run.top_speed(), 100.0);
        let spread = largest((0..count).map(|body| run.distance(0, body)));
        run.at_least("the spread", spread, 20.0);
    }
}

#[test]
fn a_body_born_in_a_wall_leaves_by_the_nearest_face_and_is_not_launched() {
    for restitution in [0.0, 1.0] {
        for body in
            [circle(400.0, 530.0, 10.0), square(400.0, 530.0, 20.0), regular(400.0, 530.0, 6, 11.0)]
        {
            let wall = rect(400.0, 600.0, 800.0, 200.0).fixed();
            for mut run in Scene::new([body, wall]).material(restitution, 0.4).runs() {
                run.throughout(3.0, |run| run.at_least("y", run.position(0).y, 480.0));
                run.is_at(0, [400.0, 490.0], 1.0);
            }
        }
    }
}

#[test]
fn a_grain_rests_on_a_body_ten_thousand_times_its_size() {
    for giant in [circle(0.0, -10_000.0, 10_000.0), square(0.0, -10_000.0, 20_000.0)] {
        let ground = rect(0.0, 500.0, 40_000.0, 1000.0).fixed();
        for mut run in Scene::new([circle(0.0, -20_050.0, 1.0), giant, ground]).awake_and_asleep() {
            run.seconds(3.0);
            run.is_at(0, [0.0, -20_001.0], 1.0);
            run.is_at(1, [0.0, -10_000.0], 1.0);
        }
    }
}

#[test]
fn masses_a_billion_apart_stay_in_their_box() {
    for restitution in [0.0, 0.5, 1.0] {
        for shape in [circle, |x, y, radius| square(x, y, 2.0 * radius)] {
            let bodies = [shape(200.0, 380.0, 20.0).mass(1.0), shape(201.0, 200.0, 20.0).mass(1e9)];
            let mut run =
                Scene::new(bodies).and(walls(400.0, 400.0)).material(restitution, 0.4).start();
            let start = run.energy();
            run.throughout(5.0, |run| {
                run.is_inside(400.0, 400.0);
                run.at_most("the energy", run.energy(), 1.01 * start);
            });
        }
    }
}

#[test]
fn a_body_crushed_by_a_moving_wall_stays_finite_and_near() {
    for restitution in [0.0, 0.5] {
        for body in [circle(400.0, 480.0, 20.0), square(400.0, 480.0, 40.0)] {
            let press = rect(400.0, 400.0, 300.0, 40.0).fixed().moving(0.0, 60.0);
            let mut run = Scene::new([body, press, floor()]).material(restitution, 0.4).start();
            run.throughout(4.0, |run| {
                run.is_finite();
                run.at_most("the speed", run.speed(0), 5000.0);
            });
        }
    }
}

#[test]
fn a_bumper_box_keeps_its_ball() {
    for sides in [walls(800.0, 600.0), fence(800.0, 600.0)] {
        for body in [circle(400.0, 300.0, 10.0), square(400.0, 300.0, 20.0)] {
            let scene = Scene::new([body.moving(300.0, 170.0)]).and(sides.clone());
            let mut run = scene.weightless().material(2.0, 0.0).start();
            run.throughout(60.0, |run| {
                run.is_inside(800.0, 600.0);
                run.is_finite();
            });
        }
    }
}

#[test]
fn joints_that_cannot_all_hold_stay_calm() {
    let rods = [100.0, 700.0].map(|x| tie("rod", 0, x, 300.0).set("length", 100));
    let pins = [380.0, 420.0].map(|x| tie("hinge", 0, x, 300.0).local("anchorA", 0.0, 0.0));
    let fight = [tie("weld", 0, 400.0, 300.0), tie("hinge", 0, 400.0, 300.0).set("motorSpeed", 5)];
    let twins = [tie("hinge", 0, 400.0, 250.0), tie("hinge", 0, 400.0, 250.0)];
    for joints in [rods, pins, fight, twins] {
        let mut run = Scene::new([square(400.0, 300.0, 40.0)]).joined(joints).start();
        run.throughout(10.0, |run| {
            run.is_at(0, [400.0, 300.0], 250.0);
            run.at_most("the speed", run.speed(0), 5000.0);
        });
    }
}

#[test]
fn gravity_may_turn_on_every_step() {
    for turn in [PI / 2.0, PI, 0.05] {
        let mut random = Random::new(1);
        let body = |index| {
            let at = random.in_cell(index, 10, 30.0, 1.0);
            random.body(at, 13.0)
        };
        let mut run =
            Scene::new((0..80).map(body)).and(fence(300.0, 300.0)).material(0.3, 0.4).start();
        for step in 0..600 {
            run.set_gravity(G * DVec2::from_angle(turn * f64::from(step)));
            run.step();
            run.is_inside(300.0, 300.0);
        }
    }
}

#[test]
fn a_step_of_a_whole_second_loses_nothing() {
    let mut random = Random::new(1);
    let body = |index| {
        let at = random.in_cell(index, 6, 50.0, 1.0);
        random.body(at, 20.0)
    };
    let scene = Scene::new((0..18).map(body)).and(fence(300.0, 300.0)).material(0.5, 0.4);
    let mut run = scene.set("timeStep", 1).start();
    for _ in 0..30 {
        run.step();
        run.is_inside(300.0, 300.0);
    }
}

#[test]
fn a_net_of_far_more_rods_than_it_needs_gains_no_energy() {
    let mut random = Random::new(1);
    let balls = (0..36).map(|index| {
        let at = random.in_cell(index, 6, 40.0, 12.0);
        circle(300.0 + at.x, 100.0 + at.y, 4.0)
    });
    let rods = (0..36).flat_map(|a| (0..a).map(move |b| joint("rod", a, b)));
    let mut run = Scene::new(balls).and([floor()]).joined(rods).start();
    let start = run.energy();
    run.throughout(4.0, |run| run.at_most("the energy gained", run.energy() - start, 0.01 * start));
    run.at_most("the top speed", run.top_speed(), 30.0);
}
