//! Where tracks start and stop, meet other bodies, and have corners.

use crate::support::*;
use crate::tracks::RIDERS;
use serde_json::json;

/// A floor at y = 0 that ends at x = 0, and from there a quarter pipe and a wall, as three bodies.
fn ramps() -> [Vec<Spec>; 2] {
    let rest = [arc(0.0, -100.0, 100.0, 0.0, PI / 2.0), line(100.0, -100.0, 100.0, -2000.0)];
    [line(-3000.0, 0.0, 0.0, 0.0), rect(-1000.0, 20.0, 4000.0, 40.0).fixed()]
        .map(|floor| [&[floor][..], &rest].concat())
}

/// Each rider is long enough that a push on its front end presses its back end down.
#[test]
fn a_body_slides_from_a_floor_up_an_arc_and_back_with_no_bump() {
    // The first three: the arc's end under a face, a step onto the arc that looks like an impact, and
    // a corner that leaves the arc just short of the wall.
    for_seeds_and(&[6, 9, 60], 6, |seed| {
        for (rider, ramp) in RIDERS.into_iter().flat_map(|rider| ramps().map(|ramp| (rider, ramp)))
        {
            let mut random = Random::new(seed);
            let (speed, start) = (random.uniform(200.0, 900.0), random.uniform(-90.0, -40.0));
            let scene = Scene::new([rider(start, -5.0).moving(speed, 0.0)]).and(ramp);
            let mut run = scene
                .material(random.pick(&[0.0, 0.5]), 0.0)
                .start_in(random.pick(&[Frame::METRES, Frame::TILTED]));
            run.seconds(2.8);
            run.check(run.position(0).x < 0.0, || "it has not come back".into());
            run.moves_at(0, [-speed, 0.0], 0.0025 * speed);
        }
    });
}

#[test]
fn a_ball_leaves_the_end_of_an_arc_along_its_tangent() {
    for speed in [300.0, 1000.0, 3000.0] {
        let scene =
            Scene::new([circle(0.0, 95.0, 5.0).moving(speed, 0.0), arc(0.0, 0.0, 100.0, 0.7, 2.0)]);
        for mut run in scene.weightless().material(0.0, 0.0).runs() {
            run.seconds(0.5);
            run.moves_at(0, -DVec2::from_angle(0.7).perp() * speed, 0.01 * speed);
            run.within(0.001, "the speed", run.speed(0), speed);
        }
    }
}

#[test]
fn a_ball_that_lands_in_a_bowl_loses_only_its_speed_along_the_normal() {
    for (speed, across) in [(500.0, 0.6), (1500.0, 0.9), (1500.0, 0.99)] {
        let scene =
            Scene::new([circle(0.0, 95.0 * across, 5.0).moving(speed, 0.0), ring(0.0, 0.0, 100.0)]);
        for mut run in scene.weightless().material(0.0, 0.0).runs() {
            run.seconds(1.0);
            run.within(0.005, "the speed", run.speed(0), speed * across);
        }
    }
}

#[test]
fn two_balls_exchange_their_speeds_on_a_track() {
    let balls = [circle(-76.0, 57.0, 5.0), circle(0.0, 95.0, 5.0)];
    let scene = Scene::new(balls).and([ring(0.0, 0.0, 100.0)]).material(0.0, 0.0).pair(
        0,
        1,
        r#""restitution":1"#,
    );
    for mut run in scene.runs() {
        let start = run.energy_of(2, 95.0);
        run.throughout(5.0, |run| run.within(0.005, "the energy", run.energy_of(2, 95.0), start));
    }
}

#[test]
fn a_path_with_corners_is_as_its_lines_are() {
    let corners = [[-200.0, -100.0], [-60.0, 0.0], [80.0, 0.0], [200.0, -150.0]].map(DVec2::from);
    let lines = corners.windows(2).map(|ends| line(ends[0].x, ends[0].y, ends[1].x, ends[1].y));
    let whole = path(3, |share| corners[(3.0 * share).round() as usize]);
    for rider in RIDERS {
        let [mut run, mut on_lines] =
            [vec![whole.clone()], lines.clone().collect()].map(|ground| {
                Scene::new([rider(-170.0, -120.0)]).and(ground).material(0.0, 0.1).start()
            });
        run.seconds(1.2);
        on_lines.seconds(1.2);
        run.is_at(0, on_lines.position(0), 0.5);
    }
}

#[test]
fn a_rod_leans_on_the_rim_of_a_bowl_at_the_angle_of_statics() {
    // A smooth rod of length 2l in a hemisphere of radius R has cos θ = (l + √(l² + 32 R²)) / 8R.
    let (half, radius) = (130.0_f64, 100.0_f64);
    let tilt = ((half + (half * half + 32.0 * radius * radius).sqrt()) / (8.0 * radius)).acos();
    let foot = dvec2(-(2.0 * tilt).cos(), (2.0 * tilt).sin()) * radius;
    let middle = foot + DVec2::from_angle(-tilt) * (half + 2.0) - dvec2(0.0, 2.0);
    let rod = rect(middle.x, middle.y, 2.0 * half, 1.0).angle(-tilt).set("damping", 0.9);
    for mut run in Scene::new([rod, arc(0.0, 0.0, radius, 0.0, PI)]).material(0.0, 0.0).runs() {
        run.seconds(8.0);
        run.within(0.01, "its tilt", -run.angle(0), tilt);
    }
}

#[test]
fn a_box_that_crosses_a_curved_sensor_has_one_hit_and_one_parting() {
    for rider in RIDERS {
        let gate = arc(0.0, 0.0, 100.0, -1.0, 1.0).set("sensor", true);
        for mut run in Scene::new([rider(40.0, 7.0).angle(0.3).moving(150.0, 0.0), gate])
            .weightless()
            .listening()
            .runs()
        {
            run.seconds(1.0);
            run.moves_at(0, [150.0, 0.0], 0.01);
            run.has_hits(1);
            run.has_parts(1);
        }
    }
}

/// Closed tracks about the origin, each with room for a disc of radius 130 inside.
fn pens() -> [Vec<Spec>; 5] {
    let tip = 0.3_f64.asin();
    let flower = |share: f64| {
        DVec2::from_angle(TAU * share.fract()) * (165.0 + 30.0 * (5.0 * TAU * share).cos())
    };
    [
        vec![ring(0.0, 0.0, 135.0)],
        vec![ring(0.0, 0.0, 135.0).spin(3.0)],
        vec![smooth_path(40, flower).set("closed", true)],
        vec![path(1500, flower).set("closed", true)],
        vec![arc(0.0, -60.0, 200.0, tip, PI - tip), arc(0.0, 60.0, 200.0, PI + tip, -tip)],
    ]
}

#[test]
fn nothing_leaves_a_closed_track_or_gets_into_one() {
    // The first three: a corner that sinks between two runs, a body jolted into a narrow hollow, and a
    // ball that skims a ring.
    for_seeds_and(&[159, 203, 511], 40, |seed| {
        let mut random = Random::new(seed);
        let (speed, restitution) =
            (random.pick(&[300.0, 3000.0, 20_000.0]), random.pick(&[0.0, 0.5, 1.0]));
        let body = |index: usize| {
            let at = if index < 9 {
                random.in_cell(index, 3, 50.0, 2.0) - 75.0
            } else {
                DVec2::from_angle(index as f64) * 250.0
            };
            let velocity = speed * random.uniform(0.2, 1.0) * random.heading();
            let body =
                random.pick(&[Random::body, Random::rounded_or_compound])(&mut random, at, 20.0);
            body.moving(velocity.x, velocity.y).spin(random.uniform(-20.0, 20.0))
        };
        let pen = &pens()[seed as usize % 5];
        let scene = Scene::new((0..13).map(body)).and(pen.clone()).and([ring(0.0, 0.0, 290.0)]);
        let mut run = scene
            .material(restitution, random.pick(&[0.0, 0.5]))
            .start_in(random.pick(&[Frame::DEFAULT, Frame::METRES]));
        run.throughout(2.0, |run| {
            for body in 0..13 {
                // From inside a closed track, a ray to the outside crosses it an odd number of times.
                let at = run.body(body).center();
                let pens: Vec<_> = (13..13 + pen.len()).map(|at| run.body(at)).collect();
                let crossings = |track: &&korokoro::Body| {
                    let (korokoro::Shape::Track(shape), at, mut count) =
                        (track.shape(), track.to_local(at), 0)
                    else {
                        unreachable!()
                    };
                    shape.trace(at, f32::MAX, 1e-4 * shape.length() as f32, |from, to| {
                        count += u32::from(
                            (from.y > at.y) != (to.y > at.y)
                                && ((to - from).perp_dot(at - from) > 0.0) == (to.y > from.y),
                        );
                    });
                    count
                };
                let is_inside = pens.iter().map(crossings).sum::<u32>() % 2 == 1;
                let is_home = is_inside == (body < 9) && run.position(body).length() < 300.0;
                run.check(is_home, || {
                    format!("seed {seed}: body {body} has gone through, to {}", run.position(body))
                });
            }
        });
    });
}

#[test]
fn a_skateboard_keeps_its_energy_across_the_seams_of_a_half_pipe() {
    let wheels = [-0.25, 0.25].map(|x| json!({"shape": "circle", "x": x, "radius": 0.055}));
    let bank = |x: f64, from: f64| {
        json!({"shape": "arc", "x": x, "y": -4.5, "radius": 4.5, "from": from,
            "to": from + TAU / 4.0})
    };
    let bodies = json!([{"shape": "compound", "parts": wheels, "y": -0.055, "vx": 8, "mass": 1},
        {"shape": "line", "x1": -2.5, "y1": 0, "x2": 2.5, "y2": 0},
        bank(2.5, 0.0), bank(-2.5, TAU / 4.0)]);
    let scene = json!({"gravity": [0, 9.8], "defaults": {"friction": 0}, "bodies": bodies});
    let [mut run, _] = alone_and_beside(scene);
    let energy = |run: &Run| run.measure("sum(kinetic + rotational - mass*9.8*y)");
    let start = energy(&run);
    run.throughout(30.0, |run| run.within(1e-3, "the energy", energy(run), start));
}
