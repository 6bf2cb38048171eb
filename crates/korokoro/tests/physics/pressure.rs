//! Whatever presses two bodies together is as good as gravity: a turning wall, a force, a write.

use crate::support::*;

/// A square drum about the origin, with 200 from its axis to each wall.
fn drum(spin: f64) -> impl Iterator<Item = Spec> {
    let wall = [[-210.0, 200.0], [210.0, 200.0], [210.0, 210.0], [-210.0, 210.0]];
    (0..4).map(move |side| {
        polygon(0.0, 0.0, &wall).angle(f64::from(side) * PI / 2.0).fixed().spin(spin)
    })
}

#[track_caller]
fn check_in_drum(run: &Run, body: usize, wall: usize, axis: DVec2) {
    let place = DVec2::from_angle(-run.angle(wall)).rotate(run.position(body) - axis);
    run.at_most("its distance along a spoke", place.abs().max_element(), 200.0);
}

#[test]
fn a_bouncy_ball_stays_in_a_turning_drum() {
    let mut run = saved_scene!("drum");
    run.throughout(30.0, |run| check_in_drum(run, 0, 1, dvec2(400.0, 300.0)));
}

#[test]
fn anything_stays_in_a_drum_at_any_restitution_and_speed() {
    for_seeds(120, |seed| {
        let mut random = Random::new(seed);
        let (at, spin) =
            (random.uniform(0.0, 150.0) * random.heading(), random.uniform(-20.0, 20.0));
        let body = if seed % 4 == 3 {
            random.body(at, 15.0)
        } else {
            circle(at.x, at.y, random.uniform(4.0, 20.0))
        };
        let body = body
            .material(random.pick(&[0.0, 0.3, 0.5, 0.8, 0.95, 1.0]), random.pick(&[0.0, 0.4, 1.0]));
        let mut run = Scene::new([body]).and(drum(spin)).start();
        run.throughout(10.0, |run| check_in_drum(run, 0, 1, DVec2::ZERO));
    });
}

#[test]
fn a_rough_bouncy_ball_does_not_work_its_way_into_the_corner_of_a_drum() {
    let radius = 12.872861;
    let ball = circle(1.1815374, -10.535107, radius).material(0.95, 1.0);
    let mut run = Scene::new([ball]).and(drum(-3.662685869911609)).start();
    run.throughout(10.0, |run| {
        let place = DVec2::from_angle(-run.angle(1)).rotate(run.position(0));
        run.at_most(
            "its depth in a wall",
            place.abs().max_element() + radius - 200.0,
            0.1 * radius,
        );
    });
}

#[test]
fn a_ball_stays_seated_in_a_turning_notch() {
    let mut run = saved_scene!("notch");
    run.listen();
    run.throughout(10.0, |run| run.is_at(0, 128.787 * DVec2::from_angle(run.angle(1)), 0.2));
    run.has_hits(1);
}

#[test]
fn a_ball_under_an_applied_force_stops_bouncing_as_one_under_gravity_does() {
    let scene =
        Scene::new([circle(0.0, 300.0, 10.0).mass(1.0), floor()]).material(0.5, 0.4).listening();
    let [mut falling, mut pushed] = [scene.start(), scene.weightless().start()];
    for _ in 0..600 {
        pushed.apply_force(0, dvec2(0.0, G));
        pushed.step();
        falling.step();
    }
    pushed.near("the count of hits", pushed.hits.len() as f64, falling.hits.len() as f64, 2.0);
    pushed.is_at(0, [0.0, 490.0], 0.1);
}

#[test]
fn a_wall_that_is_moved_by_writes_pushes_a_box_ahead_of_it() {
    for stride in [0.5, 2.0, 5.0, 12.0] {
        let mut run =
            Scene::new([square(30.0, 485.0, 30.0), rect(0.0, 450.0, 20.0, 98.0).fixed(), floor()])
                .start();
        for step in 0..=100 {
            run.set_position(1, dvec2(stride * f64::from(step), 450.0));
            run.step();
            run.at_least("the box's lead", run.position(0).x - run.position(1).x, 24.0);
        }
    }
}
