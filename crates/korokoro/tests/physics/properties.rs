//! Conservation laws on seeded random scenes.

use crate::support::*;

const SIDE: f64 = 360.0;

type Shapes = fn(&mut Random, DVec2, f64) -> Spec;

/// Runs each seed with sharp shapes and circles, and a third as many with rounded and compound ones
/// among them.
fn for_cases(faults: &[u64], count: u64, mut case: impl FnMut(u64, Shapes)) {
    let any: Shapes = |random, at, reach| {
        random.pick(&[Random::body, Random::rounded_or_compound])(random, at, reach)
    };
    for_seeds_and(faults, count, |seed| {
        case(seed, Random::body);
        if seed % 3 == 0 {
            case(seed / 3, any);
        }
    });
}

/// Up to 36 bodies of any shape, mass and material, clear of each other in a square of `SIDE`.
/// They head for its centre, more or less.
fn crowd(random: &mut Random, shapes: Shapes, speed: f64) -> Scene {
    let count = random.pick(&[6, 18, 36]);
    let restitutions = random.pick(&[[0.0, 0.0], [0.0, 0.6], [0.3, 0.9], [1.0, 1.0]]);
    let body = |index| {
        let at = random.in_cell(index, 6, SIDE / 6.0, 4.0);
        let inward = (DVec2::splat(SIDE / 2.0) - at).normalize();
        let velocity = speed * (inward + random.uniform(0.0, 0.5) * random.heading());
        let body =
            shapes(random, at, 25.0).moving(velocity.x, velocity.y).spin(random.uniform(-5.0, 5.0));
        let body = body.material(random.pick(&restitutions), random.pick(&[0.0, 0.4, 1.0]));
        body.density(random.pick(&[0.3, 1.0, 5.0]))
    };
    Scene::new((0..count).map(body))
}

/// Joints of any kind between three pairs of a crowd's neighbours.
fn links(random: &mut Random) -> [Spec; 3] {
    [0, 2, 4].map(|a| match random.pick(&["rod", "rope", "spring", "hinge", "slider", "weld"]) {
        "spring" => joint("spring", a, a + 1).set("stiffness", random.uniform(1e3, 3e4)),
        "slider" => {
            joint("slider", a, a + 1).local("axis", 1.0, 0.0).set("min", -10).set("max", 40)
        }
        kind => joint(kind, a, a + 1),
    })
}

/// The tolerance is 0.01% of the sum of the bodies' momenta, and 1% for angular momentum, which
/// changes a little whenever overlap is corrected.
#[test]
fn momentum_is_conserved_without_gravity_or_fixed_bodies() {
    let mut hits = 0;
    for_cases(&[], 40, |seed, shapes| {
        let mut random = Random::new(seed);
        let scene = crowd(&mut random, shapes, 300.0).weightless().listening();
        let mut run = if seed % 2 == 0 { scene } else { scene.joined(links(&mut random)) }.start();
        let size: f64 = run.moving_bodies().map(|body| run.mass(body) * run.speed(body)).sum();
        let (linear, angular) = (run.momentum(), run.angular_momentum());
        run.throughout(3.0, |run| {
            run.near_vector("the momentum", run.momentum(), linear, 1e-4 * size);
            run.near(
                "the angular momentum",
                run.angular_momentum(),
                angular,
                0.01 * size * SIDE / 2.0,
            );
        });
        hits += run.hits.len();
    });
    assert!(hits > 400, "the bodies met only {hits} times");
}

/// The tolerance is 1% of the starting energy, measured from the floor, above the least so far.
#[test]
fn energy_never_grows() {
    for_cases(&[], 120, |seed, shapes| {
        let mut random = Random::new(seed);
        let gravity = random.pick(&[0.0, G, G]);
        let scene =
            crowd(&mut random, shapes, 300.0).and(walls(SIDE, 600.0)).gravity(dvec2(0.0, gravity));
        let mut run = if seed % 2 == 0 { scene } else { scene.joined(links(&mut random)) }.start();
        let start = run.energy();
        let mut least = start;
        run.throughout(5.0, |run| {
            least = least.min(run.energy());
            run.at_most("the share of energy gained", (run.energy() - least) / start, 0.01);
        });
    });
}

#[test]
fn energy_never_grows_on_a_track() {
    for_cases(&[], 30, |seed, shapes| {
        let mut random = Random::new(seed);
        let wavy = |share: f64| {
            DVec2::from_angle(TAU * share.fract()) * (300.0 + 25.0 * (6.0 * TAU * share).cos())
        };
        let track = if seed % 2 == 0 {
            ring(0.0, 0.0, 270.0)
        } else {
            smooth_path(60, wavy).set("closed", true)
        };
        let scene = crowd(&mut random, shapes, 300.0)
            .and([track.shifted(SIDE / 2.0, SIDE / 2.0).material(0.0, random.pick(&[0.0, 0.5]))]);
        let (mut run, mut least) = (scene.start(), f64::MAX);
        let (count, level) = (run.moving_bodies().count(), SIDE / 2.0 + 325.0);
        let start = run.energy_of(count, level);
        run.throughout(5.0, |run| {
            least = least.min(run.energy_of(count, level));
            run.at_most(
                "the share of energy gained",
                (run.energy_of(count, level) - least) / start,
                0.01,
            );
        });
    });
}

#[test]
fn nothing_leaves_a_closed_box_or_stops_being_finite() {
    // In the first two, a joint whips a body round so hard that a parabola would cross the wall.
    for_cases(&[366, 441], 30, |seed, shapes| {
        let mut random = Random::new(seed);
        let speed = random.pick(&[300.0, 3000.0, 20_000.0]);
        let sides = random.pick(&[walls, fence])(SIDE, SIDE);
        let scene = crowd(&mut random, shapes, speed).and(sides);
        let scene = if seed % 3 == 0 { scene.joined(links(&mut random)) } else { scene };
        let mut run = scene.start_in(random.pick(&[Frame::DEFAULT, Frame::METRES, Frame::TILTED]));
        for _ in 0..4 {
            run.throughout(0.5, |run| {
                run.is_inside(SIDE, SIDE);
                run.is_finite();
            });
            run.set_gravity(random.uniform(0.0, 3.0 * G) * random.heading());
        }
    });
}

#[test]
fn scaling_every_length_by_a_power_of_two_changes_nothing_else() {
    for_cases(&[], 6, |seed, shapes| {
        let mut random = Random::new(seed);
        let scene =
            crowd(&mut random, shapes, 300.0).and(walls(SIDE, SIDE)).joined([joint("hinge", 0, 1)]);
        let [mut plain, mut scaled] =
            [1.0, 1.0 / 64.0].map(|scale| scene.start_in(Frame { scale, ..Frame::DEFAULT }));
        plain.seconds(3.0);
        scaled.seconds(3.0);
        plain.moving_bodies().for_each(|body| scaled.is_at(body, plain.position(body), 0.0));
    });
}

/// From 100 to 500 bodies of any shape, mass and material about the origin, within `20 · √count` of
/// it each way. Every tenth is joined to the next.
fn multitude(random: &mut Random) -> (Scene, f64) {
    let (columns, restitution) = (random.pick(&[10, 16, 22]), random.pick(&[0.0, 0.5, 0.9]));
    let (count, half) = (columns * columns + 16, 15.0 * columns as f64);
    let body = |index| {
        let (at, velocity) =
            (random.in_cell(index, columns, 30.0, 1.0) - half, 150.0 * random.heading());
        let body = random
            .body(at, 13.0)
            .moving(velocity.x, velocity.y)
            .density(random.pick(&[0.5, 1.0, 4.0]));
        body.material(restitution, random.pick(&[0.0, 0.5]))
    };
    let scene = Scene::new((0..count).map(body));
    let link = |a: usize| joint(random.pick(&["rod", "rope", "hinge", "weld"]), a, a + 1);
    (
        scene.joined((0..count - 1).step_by(10).filter(|a| (a + 1) % columns > 0).map(link)),
        half + 70.0,
    )
}

#[test]
fn a_multitude_keeps_its_momentum() {
    for_seeds(4, |seed| {
        let mut run = multitude(&mut Random::new(seed)).0.weightless().start();
        let size: f64 = run.moving_bodies().map(|body| run.mass(body) * run.speed(body)).sum();
        let start = run.momentum();
        run.throughout(2.0, |run| {
            run.near_vector("the momentum", run.momentum(), start, 1e-4 * size)
        });
    });
}

/// Seen from a weightless drum that turns steadily at `ω`, the energy is `E − ω L` (Jacobi's
/// integral). The walls do no work there, so it can only fall. A drum at rest stands under gravity.
#[test]
fn a_multitude_gains_no_energy_in_a_drum_that_stands_or_turns() {
    for_seeds(6, |seed| {
        let mut random = Random::new(seed);
        let ((scene, half), spin) = (multitude(&mut random), [0.0, 0.5, -2.0][seed as usize % 3]);
        let wall = [
            [-half - 50.0, half],
            [half + 50.0, half],
            [half + 50.0, half + 50.0],
            [-half - 50.0, half + 50.0],
        ];
        let sides = (0..4).map(|side| {
            polygon(0.0, 0.0, &wall).angle(f64::from(side) * PI / 2.0).fixed().spin(spin)
        });
        let mut run = if spin == 0.0 { scene } else { scene.weightless() }.and(sides).start();
        let count = run.moving_bodies().count();
        let turning = |run: &Run, body: usize| {
            let centre = run.body(body).center().as_dvec2();
            run.mass(body) * centre.perp_dot(run.velocity(body))
                + f64::from(run.body(body).inertia()) * run.spin(body)
        };
        let energy = |run: &Run| {
            run.energy_of(count, half)
                - spin * (0..count).map(|body| turning(run, body)).sum::<f64>()
        };
        let (scale, mut least) = (run.energy_of(count, half), energy(&run));
        run.throughout(4.0, |run| {
            least = least.min(energy(run));
            run.at_most(
                "the share of energy gained",
                (energy(run) - least) / scale.max(run.energy_of(count, half)),
                0.01,
            );
        });
    });
}
