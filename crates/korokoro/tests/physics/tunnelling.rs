//! Nothing passes through a wall, however fast it is and however thin the wall.

use crate::support::*;

fn thin_walls() -> [Spec; 2] {
    [line(400.0, -3000.0, 400.0, 3000.0), rect(400.0, 0.0, 2.0, 6000.0).fixed()]
}

#[test]
fn a_fast_ball_bounces_off_a_thin_wall_exactly_once() {
    for wall in thin_walls() {
        for start in 100..200 {
            let ball = circle(f64::from(start), 300.0, 5.0).moving(6000.0, 0.0);
            let scene = Scene::new([ball, wall.clone()]).weightless().elastic().listening();
            for mut run in scene.awake_and_asleep() {
                run.throughout(10.0 * DT, |run| run.at_most("x", run.position(0).x, 395.5));
                run.moves_at(0, [-6000.0, 0.0], 60.0);
                run.has_hits(1);
            }
        }
    }
}

#[test]
fn no_shape_passes_through_a_thin_wall() {
    for_seeds(400, |seed| {
        let mut random = Random::new(seed);
        let at = dvec2(random.uniform(100.0, 300.0), 0.0);
        let (reach, speed) =
            (random.pick(&[3.0, 10.0, 40.0]), random.pick(&[600.0, 6000.0, 50_000.0]));
        let body = random.body(at, reach).moving(speed, speed * random.uniform(-0.3, 0.3));
        let body = body.spin(random.pick(&[0.0, 5.0, -60.0]));
        let wall = thin_walls()[random.pick(&[0, 1])].clone();
        let scene = Scene::new([body, wall]).weightless();
        let mut run =
            scene.material(random.pick(&[0.0, 0.5, 1.0]), random.pick(&[0.0, 0.4])).start();
        for _ in 0..60 {
            run.step();
            if run.position(0).y.abs() < 2900.0 {
                run.at_most("x", run.position(0).x, 400.0);
            } else {
                break;
            }
        }
    });
}

#[test]
fn a_fast_box_that_lands_flat_bounces_straight_back() {
    for wall in thin_walls() {
        for start in [100.0, 133.0, 171.0] {
            let crate_ = square(start, 300.0, 10.0).moving(6000.0, 0.0);
            let scene = Scene::new([crate_, wall.clone()]).weightless().elastic().listening();
            for mut run in scene.upright_runs() {
                run.throughout(10.0 * DT, |run| run.at_most("x", run.position(0).x, 395.5));
                run.moves_at(0, [-6000.0, 0.0], 6.0);
                run.has_hits(1);
            }
        }
    }
}

#[test]
fn a_spinning_plank_does_not_end_up_across_a_line() {
    for_seeds(40, |seed| {
        let mut random = Random::new(seed);
        let plank = rect(400.0, 100.0, 120.0, 4.0).angle(random.uniform(0.0, PI));
        let plank =
            plank.spin(random.uniform(-40.0, 40.0)).moving(0.0, random.uniform(0.0, 3000.0));
        let mut run = Scene::new([plank, line(-9000.0, 500.0, 9000.0, 500.0)]).start();
        run.throughout(2.0, |run| {
            let lowest = run.position(0).y + 60.0 * run.angle(0).sin().abs();
            run.at_most("the plank's lower end", lowest, 504.0);
        });
    });
}

#[test]
fn a_bullet_does_not_pass_through_a_thin_moving_body() {
    for restitution in [0.0, 1.0] {
        for bullet in [circle(113.0, 300.0, 2.0), square(113.0, 300.0, 4.0)] {
            let bodies =
                [bullet.mass(1.0).moving(20_000.0, 0.0), rect(500.0, 300.0, 4.0, 100.0).mass(9.0)];
            for mut run in Scene::new(bodies).weightless().material(restitution, 0.0).upright_runs()
            {
                run.steps(5);
                run.moves_at(1, [2000.0 * (1.0 + restitution), 0.0], 20.0);
            }
        }
    }
}

#[test]
fn a_heavy_fast_body_does_not_drive_a_light_one_through_a_line() {
    for restitution in [0.0, 0.5, 1.0] {
        for light in [circle(390.0, 0.0, 5.0), square(390.0, 0.0, 10.0)] {
            let hammer = square(100.0, 0.0, 60.0).mass(1000.0).moving(3000.0, 0.0);
            let [wall, _] = thin_walls();
            let scene = Scene::new([light.mass(1.0), hammer, wall]).weightless();
            let mut run = scene.material(restitution, 0.4).start();
            for _ in 0..20 {
                run.step();
                for body in (0..2).filter(|&body| run.position(body).y.abs() < 2900.0) {
                    run.at_most("x", run.position(body).x, 400.0);
                }
            }
        }
    }
}

#[test]
fn a_few_fast_bodies_never_knock_each_other_out_of_a_small_box() {
    for_seeds(1000, |seed| {
        let mut random = Random::new(seed);
        let (count, speed) = (random.pick(&[2, 3, 5]), random.pick(&[2500.0, 2500.0, 20_000.0]));
        let body = |index| {
            let (at, velocity) = (random.in_cell(index, 3, 66.0, 3.0), speed * random.heading());
            let reach = random.pick(&[10.0, 28.0]);
            random.body(at, reach).moving(velocity.x, velocity.y).density(random.pick(&[0.3, 5.0]))
        };
        let scene =
            Scene::new((0..count).map(body)).and(random.pick(&[walls, fence])(200.0, 200.0));
        let mut run =
            scene.material(random.pick(&[0.5, 1.0, 1.0]), random.pick(&[0.0, 0.4])).start();
        run.throughout(0.5, |run| run.is_inside(200.0, 200.0));
    });
}
