//! Bodies that slide and roll along arcs and smooth paths.

use crate::support::*;

const RADIUS: f64 = 100.0;

/// A ball, a box, a capsule and a rounded box, each with its centre 5 above what it lies on.
pub const RIDERS: [fn(f64, f64) -> Spec; 4] = [
    |x, y| circle(x, y, 5.0),
    |x, y| rect(x, y, 16.0, 10.0),
    |x, y| capsule(x, y, 30.0, 10.0),
    |x, y| rect(x, y, 16.0, 10.0).round(2.0),
];

/// How far from the centre of a ring each rider lies, with its corners on the inside of it.
fn orbit(rider: usize) -> f64 {
    let (half, round) = [(0.0, 5.0), (8.0, 0.0), (10.0, 5.0), (6.0, 2.0)][rider];
    f64::sqrt((RADIUS - round) * (RADIUS - round) - half * half) - (5.0 - round)
}

/// The same circle as an arc, and as paths of few and of many points.
fn rings() -> [Spec; 3] {
    let round = |count| {
        smooth_path(count, |share| DVec2::from_angle(TAU * share.fract()) * RADIUS)
            .set("closed", true)
    };
    [ring(0.0, 0.0, RADIUS), round(12), round(3000)]
}

#[track_caller]
fn keeps_energy(run: &mut Run, level: f64, seconds: f64) {
    let start = run.energy_of(1, level);
    run.throughout(seconds, |run| run.within(0.005, "the energy", run.energy_of(1, level), start));
}

#[test]
fn a_smooth_ball_loops_inside_a_ring_and_keeps_its_energy() {
    let scene = Scene::new([circle(0.0, 95.0, 5.0).moving(750.0, 0.0), ring(0.0, 0.0, RADIUS)]);
    for mut run in scene.material(0.0, 0.0).everywhere() {
        keeps_energy(&mut run, 95.0, 20.0);
    }
}

#[test]
fn so_does_any_body_at_any_speed_on_any_kind_of_ring() {
    for (index, rider) in RIDERS.into_iter().enumerate() {
        for (track, speed, restitution) in rings()
            .into_iter()
            .flat_map(|at| [(at.clone(), 720.0, 0.0), (at.clone(), 1500.0, 0.6), (at, 3500.0, 1.0)])
        {
            let body = rider(0.0, orbit(index)).moving(speed, 0.0).spin(-speed / orbit(index));
            let scene = Scene::new([body, track]).material(restitution, 0.0).listening();
            for frame in [Frame::METRES, Frame::TILTED] {
                let mut run = scene.start_in(frame);
                keeps_energy(&mut run, orbit(index), 5.0);
                run.near(
                    "the distance from the centre",
                    run.position(0).length(),
                    orbit(index),
                    0.1,
                );
                run.has_hits(1);
            }
        }
    }
}

/// A valley, with a hump in the middle that the riders are too slow to take off from.
fn valley(share: f64) -> DVec2 {
    let x = 800.0 * share - 400.0;
    dvec2(x, -x * x / 800.0 - 25.0 * (-x * x / 8000.0).exp())
}

#[test]
fn a_ball_swings_on_a_smooth_path_and_keeps_its_energy() {
    let (start, onward) = (valley(0.2), (valley(0.2001) - valley(0.1999)).normalize());
    let at = start - onward.perp() * 5.0;
    let scene = |count| {
        Scene::new([circle(at.x, at.y, 5.0), smooth_path(count, valley)]).material(0.0, 0.0)
    };
    for mut run in scene(40).everywhere().chain([20, 400, 20_000].map(|count| scene(count).start()))
    {
        keeps_energy(&mut run, -15.0, 20.0);
    }
}

/// It loses a little each time that its load passes from its ends to its middle, and back.
#[test]
fn a_box_or_a_capsule_slides_through_hollows_and_over_humps() {
    let (start, onward) = (valley(0.2), (valley(0.2001) - valley(0.1999)).normalize());
    let at = start - onward.perp() * 5.07;
    for (rider, count) in RIDERS.into_iter().skip(1).flat_map(|rider| [(rider, 40), (rider, 4000)])
    {
        let scene =
            Scene::new([rider(at.x, at.y).angle(onward.to_angle()), smooth_path(count, valley)]);
        for frame in [Frame::METRES, Frame::TILTED] {
            let mut run = scene.clone().material(0.0, 0.0).start_in(frame);
            let start = run.energy_of(1, -15.0);
            run.throughout(8.0, |run| {
                run.within(0.01, "the energy", run.energy_of(1, -15.0), start)
            });
        }
    }
}

/// `θ″ = −g sin θ / ((1 + ½) (R − r))`
#[test]
fn a_disc_rolls_in_a_bowl() {
    for (radius, start) in [(10.0, 0.8), (40.0, 0.3), (3.0, 1.0)] {
        let (arm, seconds) = (RADIUS - radius, 5.0);
        let disc = circle(arm * f64::sin(start), arm * f64::cos(start), radius);
        let [angle, rate] =
            rk4([start, 0.0], seconds, |[angle, rate]| [rate, -G * angle.sin() / (1.5 * arm)]);
        for mut run in
            Scene::new([disc, arc(0.0, 0.0, RADIUS, 0.0, PI)]).material(0.0, 1.0).everywhere()
        {
            run.seconds(seconds);
            let fastest = start * (G / (1.5 * arm)).sqrt();
            run.is_at(0, dvec2(angle.sin(), angle.cos()) * arm, 0.005 * start * arm);
            run.near("the spin", run.spin(0), rate * arm / radius, 0.005 * fastest * arm / radius);
        }
    }
}

/// The track lies a radius below the cycloid, so that it is the ball's centre that follows it.
#[test]
fn a_ball_slides_down_a_cycloid_in_the_same_time_from_any_start() {
    let (a, radius) = (50.0, 3.0);
    let center = |turn: f64| dvec2(turn + turn.sin(), turn.cos() - 1.0) * a;
    let track = smooth_path(60, |share| {
        let turn = 6.0 * share - 3.0;
        center(turn) + dvec2((turn / 2.0).sin(), (turn / 2.0).cos()) * radius
    });
    for start in [-2.8, -1.73, -0.4].map(center) {
        for mut run in Scene::new([circle(start.x, start.y, radius), track.clone()])
            .material(0.0, 0.0)
            .everywhere()
        {
            let places = run.record(1.0, |run| run.position(0).x);
            let step = places.iter().position(|&x| x > 0.0).unwrap();
            let time = (step as f64 + places[step - 1] / (places[step - 1] - places[step])) * DT;
            run.within(0.005, "the time of descent", time, PI * (a / G).sqrt());
        }
    }
}

/// It leaves where `cos θ = (2 + v₀²/gR) / 3`, at `v² = g R cos θ`.
#[test]
fn a_ball_leaves_a_dome_where_the_textbook_says() {
    let (arm, speed) = (RADIUS + 5.0, 20.0);
    let cosine = (2.0 + speed * speed / (G * arm)) / 3.0;
    for track in rings() {
        for mut run in Scene::new([circle(0.0, -arm, 5.0).moving(speed, 0.0), track])
            .material(0.0, 0.0)
            .everywhere()
        {
            run.seconds(1.6);
            run.within(
                0.005,
                "its final vx",
                run.velocity(0).x,
                (G * arm * cosine).sqrt() * cosine,
            );
        }
    }
}

/// Too slow to loop, it leaves at a height `h` above the centre where `v² = g h`.
#[test]
fn a_slow_ball_falls_off_the_inside_of_a_loop_where_the_textbook_says() {
    let (arm, sine) = (RADIUS - 5.0, 0.6);
    let speed = (G * arm * (2.0 + 3.0 * sine)).sqrt();
    for track in rings() {
        for mut run in Scene::new([circle(0.0, arm, 5.0).moving(speed, 0.0), track])
            .material(0.0, 0.0)
            .everywhere()
        {
            run.seconds(0.8);
            run.within(
                0.005,
                "its vx in flight",
                run.velocity(0).x,
                -(G * arm * sine).sqrt() * sine,
            );
        }
    }
}

#[test]
fn the_normal_force_at_the_bottom_of_a_bowl_is_three_times_the_weight() {
    let scene = Scene::new([circle(-95.0, 0.0, 5.0).mass(2.0), ring(0.0, 0.0, RADIUS)]);
    for mut run in scene.material(0.0, 0.0).everywhere() {
        let most = largest(run.record(1.0, |run| run.force(0, ForceKind::Normal).length()));
        run.within(0.005, "the normal force", most, 3.0 * 2.0 * G);
    }
}

#[test]
fn a_turning_ring_carries_a_box_round_and_a_moving_bowl_takes_its_ball_along() {
    let spin = 6.0;
    let rider = RIDERS[1](0.0, orbit(1)).moving(-spin * orbit(1), 0.0).spin(spin);
    for mut run in Scene::new([rider, ring(0.0, 0.0, RADIUS).spin(spin)]).material(0.0, 0.8).runs()
    {
        run.seconds(3.0);
        run.is_at(0, DVec2::from_angle(3.0 * spin).perp() * orbit(1), 0.5);
    }
    let swing = |speed: f64| {
        let bodies = [circle(-57.0, 76.0, 5.0), arc(0.0, 0.0, RADIUS, 0.0, PI)];
        let mut run =
            Scene::new(bodies.map(|body| body.moving(speed, 0.0))).material(0.0, 0.0).start();
        run.seconds(2.0);
        run
    };
    let (still, moving) = (swing(0.0), swing(400.0));
    moving.is_at(0, still.position(0) + dvec2(800.0, 0.0), 0.2);
}

#[test]
fn bodies_come_to_rest_on_tracks() {
    let hill = smooth_path(8, |share| {
        dvec2(400.0 * share - 200.0, (20.0 * (8.0 * share - 4.0).abs() - 20.0).max(0.0))
    });
    let cases = [
        (rect(30.0, 70.0, 30.0, 10.0), arc(0.0, 0.0, RADIUS, 0.0, PI)),
        (regular(0.0, 70.0, 5, 12.0), arc(0.0, 0.0, RADIUS, 0.0, PI)),
        (rect(3.0, -108.0, 60.0, 6.0).set("damping", 0.95), ring(0.0, 0.0, RADIUS)),
        (rect(3.0, -1008.0, 20.0, 10.0), ring(0.0, 0.0, 1000.0)),
        (capsule(0.0, 85.0, 120.0, 8.0), arc(0.0, 0.0, RADIUS, 1.4, PI - 1.4)),
        (rect(4.0, -8.0, 260.0, 8.0), hill),
        (
            circle(0.0, 0.0, 20.0),
            smooth_path(40, |share| {
                dvec2(200.0 * share - 100.0, 60.0 - (200.0 * share - 100.0).abs())
            }),
        ),
    ];
    for (body, track) in cases {
        for mut run in Scene::new([body, track]).material(0.2, 0.6).runs() {
            run.seconds(8.0);
            run.at_most("the speed", run.speed(0), 0.01);
            run.check(run.touching(0) == [1], || "it has fallen off".into());
        }
    }
}

#[test]
fn an_elastic_ball_bounces_off_either_side_along_the_true_normal() {
    for track in rings() {
        for (start, arm) in [(0.0, 95.0), (-300.0, 105.0)] {
            let ball = circle(start, 0.6 * arm, 5.0).moving(1700.0, 0.0);
            for mut run in
                Scene::new([ball, track.clone()]).weightless().elastic().listening().runs()
            {
                run.steps(if start == 0.0 { 4 } else { 9 });
                let normal = dvec2(if start == 0.0 { 0.8 } else { -0.8 }, 0.6);
                run.moves_at(0, dvec2(1700.0, 0.0).reflect(normal), 1.7);
                run.has_hits(1);
            }
        }
    }
}
