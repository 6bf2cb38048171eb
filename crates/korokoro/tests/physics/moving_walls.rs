//! Fixed bodies that are given a velocity or a spin.

use crate::support::*;

#[test]
fn a_fixed_body_keeps_its_rate_whatever_strikes_it() {
    let wall = square(400.0, 300.0, 100.0).fixed().moving(30.0, -10.0).spin(0.5);
    for mut run in Scene::new([wall, circle(420.0, 100.0, 30.0).mass(1e6)]).runs() {
        run.seconds(2.0);
        run.is_at(0, [460.0, 280.0], 0.02);
        run.near("the angle", run.angle(0), 1.0, 1e-4);
    }
}

#[test]
fn a_platform_carries_its_riders() {
    let velocities = [[80.0, 0.0], [0.0, -120.0], [0.0, 120.0], [-50.0, -50.0], [0.5, 0.0]];
    for velocity @ [vx, vy] in velocities {
        for platform in [rect(400.0, 510.0, 400.0, 20.0).fixed(), line(200.0, 500.0, 600.0, 500.0)]
        {
            let riders = [square(400.0, 480.0, 40.0), square(400.0, 450.0, 20.0)];
            for mut run in Scene::new(riders).and([platform.moving(vx, vy)]).runs() {
                run.seconds(2.0);
                let start = run.position(0);
                run.near("the height", start.y - 2.0 * vy, 480.0, 0.2);
                run.seconds(5.0);
                run.is_at(0, start + 5.0 * DVec2::from(velocity), 0.2);
                run.moves_at(1, velocity, 0.1);
            }
        }
    }
}

#[test]
fn a_bat_sends_a_ball_off_at_one_plus_e_times_its_speed() {
    for (speed, restitution) in [(200.0, 1.0), (200.0, 0.0), (9000.0, 0.5), (9000.0, 0.0)] {
        for bat in [rect(100.0, 300.0, 4.0, 100.0).fixed(), circle(100.0, 300.0, 20.0).fixed()] {
            let bodies = [circle(300.0, 300.0, 5.0), bat.moving(speed, 0.0)];
            let scene = Scene::new(bodies).weightless().material(restitution, 0.0);
            for mut run in scene.listening().upright_runs() {
                run.seconds(1.5);
                run.moves_at(0, [(1.0 + restitution) * speed, 0.0], 0.001 * speed);
                run.has_hits(1);
            }
        }
    }
}

#[test]
fn a_flipper_strikes_with_the_speed_of_the_point_that_hits() {
    for spin in [2.0, 25.0] {
        let flipper = rect(400.0, 300.0, 300.0, 10.0).fixed().angle(-0.5).spin(spin);
        for mut run in
            Scene::new([circle(500.0, 313.0, 8.0), flipper]).weightless().elastic().runs()
        {
            run.seconds(0.5 / spin + 2.0 * DT);
            run.moves_at(0, [0.0, 2.0 * spin * 100.0], 0.01 * 2.0 * spin * 100.0);
        }
    }
}

#[test]
fn a_spinning_roller_turns_a_wheel_that_leans_on_it() {
    let bodies = [circle(400.0, 240.0, 20.0), circle(400.0, 300.0, 40.0).fixed().spin(3.0)];
    let arm = tie("rod", 0, 600.0, 240.0);
    for mut run in Scene::new(bodies).joined([arm]).runs() {
        run.seconds(3.0);
        run.within(0.005, "the spin", run.spin(0), -6.0);
    }
}

#[test]
fn a_turning_drum_keeps_what_tumbles_in_it() {
    let side = |index: i32| {
        let corner = |at: i32, radius: f64| {
            (radius * DVec2::from_angle(TAU * f64::from(at) / 6.0)).to_array()
        };
        let outline = [
            corner(index, 200.0),
            corner(index, 204.0),
            corner(index + 1, 204.0),
            corner(index + 1, 200.0),
        ];
        polygon(0.0, 0.0, &outline).fixed().spin(1.5)
    };
    let mut random = Random::new(1);
    let body = |index| {
        let at = random.in_cell(index, 8, 28.0, 1.0) - 112.0;
        random.body(at, 12.0)
    };
    let mut run = Scene::new((0..64).map(body)).and((0..6).map(side)).material(0.3, 0.6).start();
    run.throughout(20.0, |run| (0..64).for_each(|body| run.is_at(body, [0.0, 0.0], 200.0)));
}
