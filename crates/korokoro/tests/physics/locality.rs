//! Nothing outside a body's island decides what becomes of it.

use crate::support::*;

/// Bodies of any shape, mass and material, with joints, that tumble into a box.
fn jumble(random: &mut Random) -> (Scene, usize) {
    let count = random.pick(&[4, 12, 30]);
    let body = |index| {
        let (at, velocity) = (random.in_cell(index, 6, 50.0, 3.0), 200.0 * random.heading());
        let body = random
            .body(at, 20.0)
            .moving(velocity.x, velocity.y)
            .density(random.pick(&[0.2, 1.0, 20.0]));
        body.material(random.pick(&[0.0, 0.45, 0.9]), random.pick(&[0.0, 0.5]))
    };
    let scene = Scene::new((0..count).map(body)).and(walls(300.0, 400.0));
    (
        scene.joined(
            [0, 2].map(|a| joint(random.pick(&["rod", "rope", "hinge", "weld"]), a, a + 1)),
        ),
        count,
    )
}

/// A jumble is chaotic, so the least influence would soon show.
#[test]
fn a_busy_world_far_away_changes_not_one_bit() {
    for_seeds(8, |seed| {
        let (scene, count) = jumble(&mut Random::new(seed));
        let frame = if seed % 2 == 0 { Frame::AWAKE } else { Frame::DEFAULT };
        let [mut alone, mut beside] =
            [scene.start_in(frame), scene.beside_bystanders().start_in(frame)];
        alone.seconds(3.0);
        beside.seconds(3.0);
        for body in 0..count {
            beside.is_at(body, alone.position(body), 0.0);
            beside.moves_at(body, alone.velocity(body), 0.0);
        }
    });
}

#[test]
fn a_ball_jammed_in_a_channel_takes_no_impacts_from_a_cradle() {
    let cradle = (0..5)
        .map(|index| circle(20.0 * f64::from(index), 0.0, 10.0))
        .chain([circle(-50.0, 0.0, 10.0).moving(300.0, 0.0)]);
    let channel = [-20.001, 20.001].map(|y| rect(0.0, 500.0 + y, 400.0, 20.0).fixed());
    let scene =
        Scene::new(cradle).and([circle(0.0, 500.0, 10.0).moving(0.0, 30_000.0)]).and(channel);
    let mut run = scene.elastic().weightless().start();
    run.seconds(0.3);
    run.moves_at(4, [300.0, 0.0], 0.3);
    run.is_at(6, [0.0, 500.0], 0.1);
}
