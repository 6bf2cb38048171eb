//! A large heap at rest keeps its contacts from step to step, and nobody can tell.

use crate::support::*;

/// 120 bodies, settled in a box with sleep off: balls, squares, or any shapes.
fn heaps() -> impl Iterator<Item = Run> {
    (0..3).map(|kind| {
        let mut random = Random::new(kind);
        let body = |index| {
            let at = random.in_cell(index, 12, 30.0, 1.0);
            match kind {
                0 => circle(at.x, at.y, random.uniform(11.0, 14.0)),
                1 => square(at.x, at.y, 26.0),
                _ => random.body(at, 13.0),
            }
        };
        let mut run =
            Scene::new((0..120).map(body)).and(walls(360.0, 400.0)).start_in(Frame::AWAKE);
        run.seconds(6.0);
        run
    })
}

#[test]
fn a_snapshot_from_any_step_continues_bit_for_bit() {
    for mut run in heaps() {
        for _ in 0..20 {
            let snapshot = run.world.snapshot();
            let mut hashes = [0; 2];
            for hash in &mut hashes {
                (0..7).for_each(|_| run.step());
                *hash = run.world.hash();
                run.world.restore(&snapshot).unwrap();
            }
            assert_eq!(hashes[0], hashes[1]);
            (0..3).for_each(|_| run.step());
        }
    }
}

#[test]
fn a_heap_leaves_the_floor_in_the_step_when_gravity_turns() {
    for mut run in heaps() {
        run.set_gravity(dvec2(0.0, -G));
        run.step();
        let mean = (0..120).map(|body| run.velocity(body).y).sum::<f64>() / 120.0;
        run.at_most("the mean vy", mean, -0.9 * G / 60.0);
    }
}

#[test]
fn a_creeping_ball_is_seen_when_it_arrives() {
    let row = (0..70).map(|index| circle(100.0 + 25.0 * f64::from(index), 490.0, 10.0));
    let pair = [circle(0.0, 490.0, 10.0).moving(1.0, 0.0), circle(23.0, 490.0, 10.0)];
    let scene = Scene::new(pair).and(row).and([floor()]).material(0.0, 0.0);
    let mut run = scene.start_in(Frame::AWAKE);
    run.throughout(5.0, |run| run.at_most("the overlap", 20.0 - run.distance(0, 1), 0.02));
    (0..2).for_each(|ball| run.moves_at(ball, [0.5, 0.0], 0.02));
}
