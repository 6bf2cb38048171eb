//! One-way surfaces, belts, and fixed bodies that are sent to a place.

use crate::support::*;

/// Each has its top at y = 300, and is solid from above.
fn ledges() -> [Spec; 4] {
    let bridge = arc(400.0, 5300.0, 5000.0, -1.6, 1.6 - PI);
    let ledges =
        [rect(400.0, 305.0, 300.0, 10.0).fixed(), rect(400.0, 340.0, 300.0, 80.0).fixed(), bridge];
    let [thin, thick, bridge] = ledges.map(|ledge| ledge.local("oneWay", 0.0, -1.0));
    [
        thin,
        thick,
        bridge,
        path(1, |share| dvec2(250.0 + 300.0 * share, 300.0)).local("oneWay", 0.0, -1.0),
    ]
}

/// Each reaches 15 below its position.
fn jumpers() -> [Spec; 4] {
    let snowman = compound(400.0, 485.0, [circle(0.0, -22.0, 8.0), square(0.0, 0.0, 30.0)])
        .set("lockRotation", true);
    [
        square(400.0, 485.0, 30.0),
        circle(400.0, 485.0, 15.0),
        capsule(400.0, 485.0, 50.0, 30.0),
        snowman,
    ]
}

#[test]
fn a_body_jumps_up_through_a_ledge_at_any_speed_and_lands_on_top() {
    for (ledge, jumper) in
        ledges().into_iter().flat_map(|ledge| jumpers().map(|jumper| (ledge.clone(), jumper)))
    {
        for speed in [630.0, 700.0, 1500.0, 30_000.0] {
            let ceiling = rect(400.0, -1500.0, 400.0, 100.0).fixed();
            let scene =
                Scene::new([jumper.clone().moving(0.0, -speed), ledge.clone(), floor(), ceiling])
                    .listening();
            for mut run in [Frame::DEFAULT, Frame::METRES].map(|frame| scene.start_in(frame)) {
                run.seconds(4.0);
                run.is_at(0, [400.0, 285.0], 0.5);
                assert_eq!(run.hits.iter().filter(|hit| hit.pair == (0, 1)).count(), 1, "{run}");
            }
        }
    }
    let scene =
        Scene::new([square(400.0, 485.0, 30.0).moving(0.0, -900.0), ledges()[0].clone(), floor()]);
    for mut run in scene.everywhere() {
        run.seconds(2.0);
        run.is_at(0, [400.0, 285.0], 0.03);
    }
}

#[test]
fn a_jump_that_falls_short_is_not_touched() {
    for (ledge, jumper) in
        ledges().into_iter().flat_map(|ledge| jumpers().map(|jumper| (ledge.clone(), jumper)))
    {
        for rise in [170.0, 186.0, 197.0] {
            let speed = f64::sqrt(2.0 * G * rise);
            let mut run =
                Scene::new([jumper.clone().moving(0.0, -speed), ledge.clone()]).listening().start();
            run.seconds(1.5);
            run.moves_at(0, [0.0, 1.5 * G - speed], 0.01);
            run.has_hits(0);
        }
    }
}

#[test]
fn a_ledge_lets_a_body_in_from_the_side_and_stops_a_bullet_from_above() {
    let ledge = ledges()[1].clone();
    for mut run in Scene::new([square(200.0, 340.0, 30.0).moving(400.0, 0.0), ledge.clone()])
        .weightless()
        .runs()
    {
        run.seconds(1.0);
        run.is_at(0, [600.0, 340.0], 0.01);
    }
    for ledge in ledges() {
        for mut run in Scene::new([circle(400.0, 0.0, 3.0).moving(0.0, 50_000.0), ledge]).runs() {
            run.seconds(0.2);
            run.is_at(0, [400.0, 297.0], 0.1);
        }
    }
}

#[test]
fn a_ledge_bears_a_stack_and_turns_with_its_body() {
    let stack = (0..6).map(|index| {
        square(400.0, 280.0 - 32.0 * f64::from(index), 30.0).density(f64::from(1 + 4 * index))
    });
    for mut run in Scene::new(stack).and([ledges()[0].clone()]).runs() {
        run.seconds(3.0);
        run.is_at(0, [400.0, 285.0], 0.5);
    }
    let mut run = Scene::new([square(400.0, 200.0, 30.0), ledges()[0].clone().angle(PI)]).start();
    run.seconds(1.0);
    run.is_at(0, [400.0, 200.0 + G / 2.0], 0.01);
}

/// It slips `u²/2μg` on the belt, and goes as far over the ground before it has the belt's speed.
#[test]
fn a_parcel_slips_on_a_belt_until_it_is_carried() {
    for (speed, friction) in [(200.0, 0.4), (-150.0, 0.25)] {
        let scene =
            Scene::new([rect(400.0, 490.0, 40.0, 20.0), floor().length("surfaceSpeed", speed)]);
        for mut run in scene.material(0.0, friction).everywhere() {
            run.seconds(1.5);
            run.within(
                0.001,
                "the slip",
                400.0 + 1.5 * speed - run.position(0).x,
                speed * speed.abs() / (2.0 * friction * G),
            );
            run.moves_at(0, [speed, 0.0], 0.01);
        }
    }
}

/// With enough friction a disc leaves rolling on the belt, at a third of its speed.
#[test]
fn a_belt_throws_a_ball_that_bounces_on_it_and_a_box_too() {
    for (body, share) in [
        (circle(400.0, 400.0, 10.0), 1.0 / 3.0),
        (rect(400.0, 400.0, 40.0, 20.0).set("lockRotation", true), 1.0),
    ] {
        for mut run in Scene::new([body, floor().length("surfaceSpeed", 90.0)])
            .material(0.5, 1.0)
            .upright_runs()
        {
            run.seconds(0.5);
            run.within(0.005, "its vx", run.velocity(0).x, 90.0 * share);
        }
    }
}

#[test]
fn a_tank_drives_on_its_own_tread_and_a_roller_wakes_what_lies_on_it() {
    for mut run in
        Scene::new([capsule(400.0, 490.0, 80.0, 20.0).length("surfaceSpeed", 100.0), floor()])
            .runs()
    {
        run.seconds(1.0);
        run.moves_at(0, [100.0, 0.0], 0.1);
    }
    let rollers = [300.0, 500.0].map(|x| circle(x, 520.0, 20.0).fixed());
    let mut run = Scene::new([rect(400.0, 495.0, 400.0, 10.0)]).and(rollers).start();
    run.seconds(2.0);
    assert!(run.body(0).is_asleep());
    [1, 2].into_iter().for_each(|roller| run.edit(roller, r#"{"surfaceSpeed": 40}"#));
    run.seconds(0.5);
    run.moves_at(0, [40.0, 0.0], 0.01);
}

#[test]
fn a_platform_that_is_sent_along_carries_its_load_and_then_stops() {
    for mut run in Scene::new([square(0.0, -15.0, 20.0), rect(0.0, 0.0, 200.0, 10.0).fixed()])
        .material(0.0, 0.8)
        .runs()
    {
        run.seconds(1.0);
        let way = |time: f64| dvec2(30.0, -10.0) * (1.0 - (PI * time).cos());
        for step in 1..=60 {
            run.move_to(1, way(f64::from(step) * DT), None);
            run.step();
            run.is_at(1, way(f64::from(step) * DT), 1e-4);
        }
        run.seconds(1.0);
        run.is_at(1, way(1.0), 1e-4);
        run.is_at(0, way(1.0) - dvec2(0.0, 15.0), 1.0);
    }
}

#[test]
fn a_paddle_that_is_sent_through_a_ball_strikes_it_at_its_own_speed() {
    for mut run in Scene::new([circle(100.0, 0.0, 5.0), rect(0.0, 0.0, 4.0, 60.0).fixed()])
        .weightless()
        .elastic()
        .runs()
    {
        run.move_to(1, dvec2(150.0, 0.0), None);
        run.step();
        run.moves_at(0, [2.0 * 150.0 / DT, 0.0], 2.0);
        run.moves_at(1, [0.0, 0.0], 0.0);
    }
    // From just under half a turn to just over is a small turn, which misses the ball.
    let mut run =
        Scene::new([circle(0.0, 20.0, 5.0), rect(0.0, 0.0, 60.0, 4.0).angle(3.1).fixed()])
            .weightless()
            .start();
    run.move_to(1, DVec2::ZERO, Some(-3.1));
    run.steps(2);
    run.is_at(0, [0.0, 20.0], 0.0);
    run.near("the angle", run.angle(1), -3.1, 1e-6);
}
