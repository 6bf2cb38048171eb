//! A surface made of pieces is as smooth as one made whole.

use crate::support::*;

fn tiled_floors() -> [Vec<Spec>; 3] {
    let lefts = || (0..40).map(|index| 32.0 * f64::from(index));
    let outline = [[0.0, 0.0], [32.0, 0.0], [32.0, 32.0], [0.0, 32.0]];
    [
        lefts().map(|x| square(x + 16.0, 516.0, 32.0).fixed()).collect(),
        lefts().map(|x| line(x, 500.0, x + 32.0, 500.0)).collect(),
        lefts().map(|x| polygon(x, 500.0, &outline).fixed()).collect(),
    ]
}

#[test]
fn a_body_slides_across_tiles_without_catching() {
    for tiles in tiled_floors() {
        for (speed, restitution) in [(300.0, 0.0), (40.0, 0.0), (1100.0, 0.0), (300.0, 0.8)] {
            let seconds = f64::min(3.0, 1100.0 / speed);
            for rider in [square(50.0, 485.0, 30.0), circle(50.0, 485.0, 15.0)] {
                let scene = Scene::new([rider.moving(speed, 0.0)]).and(tiles.clone());
                for mut run in scene.material(restitution, 0.0).runs() {
                    run.throughout(seconds, |run| {
                        run.near("vx", run.velocity(0).x, speed, 1.0);
                        run.near("y", run.position(0).y, 485.0, 0.5);
                        run.near("the angle", run.angle(0), 0.0, 0.01);
                    });
                    run.near("x", run.position(0).x, 50.0 + speed * seconds, 3.0);
                }
            }
        }
    }
}

#[test]
fn a_ball_bounces_off_a_seam_as_off_a_flat_floor() {
    for tiles in tiled_floors() {
        for offset in [0.0, 0.01, -0.5, 3.0] {
            let ball = circle(220.0 + offset, 385.0, 15.0).moving(300.0, 300.0);
            for mut run in Scene::new([ball]).and(tiles.clone()).weightless().elastic().runs() {
                run.seconds(0.5);
                run.moves_at(0, [300.0, -300.0], 0.3);
            }
        }
    }
}

#[test]
fn a_box_pressed_against_a_tiled_wall_slides_down_it() {
    let wall = (0..30).map(|index| square(516.0, 32.0 * f64::from(index), 32.0).fixed());
    let player = square(485.0, 20.0, 30.0).mass(1.0).set("lockRotation", true);
    for mut run in Scene::new([player]).and(wall).material(0.0, 0.0).runs() {
        for _ in 0..60 {
            run.apply_force(0, dvec2(3000.0, 0.0));
            run.step();
        }
        run.near("vy", run.velocity(0).y, G, 1.0);
    }
}

#[test]
fn a_swing_in_a_bowl_of_short_lines_keeps_nine_tenths_of_its_energy() {
    let rim =
        |index: i32| dvec2(400.0, 300.0) + 200.0 * DVec2::from_angle(PI * f64::from(index) / 64.0);
    let bowl = (0..64).map(|i| line(rim(i).x, rim(i).y, rim(i + 1).x, rim(i + 1).y));
    let ball = circle(210.1, 300.0, 10.0);
    for mut run in Scene::new([ball]).and(bowl).material(0.0, 0.0).runs() {
        run.seconds(1.0);
        let rise = largest(run.record(1.0, |run| 490.0 - run.position(0).y));
        run.at_least("the share of the height regained", rise / 190.0, 0.9);
        run.at_most("the share of the height regained", rise / 190.0, 1.0);
    }
}

#[test]
fn a_real_step_between_tiles_still_stops_a_box() {
    let step = rect(500.0, 517.0, 200.0, 40.0).fixed();
    let slider = square(100.0, 485.0, 30.0).moving(200.0, 0.0).set("lockRotation", true);
    for mut run in Scene::new([slider, floor(), step]).material(0.0, 0.0).runs() {
        run.seconds(2.0);
        run.is_at(0, [385.0, 485.0], 0.5);
    }
}

#[test]
fn a_small_ball_set_down_at_speed_does_not_trip_on_the_first_seam() {
    for tiles in tiled_floors() {
        for (radius, speed) in [(3.0, 1300.0), (9.0, 960.0), (4.0, 330.0)] {
            let ball = circle(58.0, 500.0 - radius, radius).moving(speed, 0.0);
            for mut run in Scene::new([ball]).and(tiles.clone()).material(0.0, 0.0).runs() {
                run.throughout(0.5, |run| run.moves_at(0, [speed, 0.0], 1.0));
            }
        }
    }
}

#[test]
fn a_ball_that_brushes_the_end_of_a_line_can_still_be_struck() {
    for away in [1.5, 4.2, 9.0] {
        let brusher = circle(163.76, 324.99, 3.0).moving(116.0, away);
        let striker = circle(165.0, 331.5, 3.0).moving(116.0, -200.0);
        let scene = Scene::new([brusher, striker, line(164.0, 322.0, 172.0, 322.0)]);
        let mut run = scene.weightless().elastic().start();
        run.throughout(0.1, |run| run.at_most("the overlap", 6.0 - run.distance(0, 1), 0.05));
    }
}

#[test]
fn a_ball_that_lands_on_a_seam_keeps_its_vx() {
    let mut run = saved_scene!("tile-seam");
    run.steps(32);
    run.near("vx", run.velocity(0).x, 300.0, 0.3);
}

#[test]
fn a_landing_anywhere_on_tiles_or_lines_is_like_one_on_a_slab() {
    for_seeds(600, |seed| {
        let mut random = Random::new(seed);
        let (x, y, speed) = (
            random.uniform(0.0, 32.0),
            random.uniform(350.0, 470.0),
            random.pick(&[100.0, 300.0, 600.0]),
        );
        let body = if seed % 3 == 0 { square(x, y, 24.0) } else { circle(x, y, 12.0) };
        let piece = |index: i32| {
            let left = 32.0 * f64::from(index);
            if seed % 2 == 0 {
                square(left + 16.0, 516.0, 32.0).fixed()
            } else {
                line(left, 500.0, left + 32.0, 500.0)
            }
        };
        let scene = Scene::new([body.moving(speed, 0.0)]).and((-1..18).map(piece));
        let mut run = scene.material(random.pick(&[0.0, 0.0, 0.5]), 0.0).start();
        run.seconds(0.8);
        run.within(0.001, "vx", run.velocity(0).x, speed);
    });
}

#[test]
fn a_landing_just_at_a_seam_is_like_one_on_a_slab() {
    for (body, speed, restitution) in [
        (square(9.165249, 383.02164, 24.0), 300.0, 0.0),
        (circle(20.22452, 407.0837, 12.0), 100.0, 0.0),
        (circle(29.959768, 464.78903, 12.0), 300.0, 0.5),
        (circle(21.264498, 466.89218, 12.0), 300.0, 0.5),
        (circle(6.317637, 463.0337, 12.0), 300.0, 0.5),
        (circle(15.744433, 449.22675, 12.0), 600.0, 0.5),
    ] {
        let tiles =
            (-1..18).map(|index| square(32.0 * f64::from(index) + 16.0, 516.0, 32.0).fixed());
        let mut run =
            Scene::new([body.moving(speed, 0.0)]).and(tiles).material(restitution, 0.0).start();
        run.seconds(0.8);
        run.within(0.001, "vx", run.velocity(0).x, speed);
    }
}
