//! A body's own forces: steady ones, drag, and the uniform electric and magnetic fields.

use crate::support::*;

#[test]
fn a_steady_force_on_a_smooth_floor_gives_half_a_t_squared() {
    let block = rect(0.0, 490.0, 40.0, 20.0).mass(2.0).force(300.0, 0.0);
    for mut run in Scene::new([block, floor()]).material(0.0, 0.0).everywhere() {
        run.seconds(2.0);
        run.within(1e-3, "x", run.position(0).x, 150.0 * 2.0);
        run.within(1e-3, "ax", run.acceleration(0).x, 150.0);
    }
}

#[test]
fn a_torque_a_share_of_gravity_and_an_electric_field_accelerate_a_free_body() {
    let ball = circle(0.0, 0.0, 10.0).mass(2.0).torque("torque", 300.0);
    let ball = ball.set("gravityScale", -0.25).set("charge", 3);
    for mut run in
        Scene::new([ball]).with(|scene| scene.vector("electric", dvec2(40.0, 0.0))).everywhere()
    {
        run.seconds(1.0);
        run.is_at(0, [30.0, -G / 8.0], 0.01);
        run.within(1e-4, "the spin", run.spin(0), 3.0);
    }
}

#[test]
fn a_ball_bounces_and_sleeps_under_a_force_as_it_does_under_gravity() {
    let ball = circle(0.0, 300.0, 10.0).mass(3.0).material(0.7, 0.4);
    let falling = Scene::new([ball.clone(), floor()]).listening();
    let pushed = Scene::new([ball.force(0.0, 3.0 * G), floor()]).weightless().listening();
    for (mut falling, mut pushed) in falling.everywhere().zip(pushed.everywhere()) {
        let [times, expected] = [&mut pushed, &mut falling].map(|run| {
            run.seconds(6.0);
            let own = run.hits.iter().filter(|hit| hit.pair.0 == 0);
            own.map(|hit| hit.time).collect::<Vec<_>>()
        });
        assert!(times.len() == expected.len() && times.len() > 8, "{times:?}, {expected:?}");
        times
            .iter()
            .zip(expected)
            .for_each(|(&time, answer)| pushed.within(1e-3, "a bounce", time, answer));
        assert_eq!(pushed.body(0).is_asleep(), falling.body(0).is_asleep());
    }
}

#[test]
fn linear_drag_gives_the_exponential_however_strong_it_is() {
    for rate in [0.05, 2.0, 40.0, 2e3] {
        let ball =
            circle(0.0, 0.0, 10.0).mass(2.0).moving(500.0, 0.0).set("linearDrag", 2.0 * rate);
        for mut run in Scene::new([ball]).everywhere() {
            run.seconds(1.5);
            let gone = 1.0 - f64::exp(-rate * 1.5);
            run.within(1e-3, "vy", run.velocity(0).y, G / rate * gone);
            if rate < 100.0 {
                run.within(1e-3, "x", run.position(0).x, 500.0 / rate * gone);
                run.within(1e-3, "y", run.position(0).y, G / rate * (1.5 - gone / rate));
            }
        }
    }
}

#[test]
fn quadratic_drag_in_a_wind_follows_the_fine_solution() {
    let (wind, drag) = (dvec2(-400.0, 50.0), 0.004);
    let ball =
        circle(0.0, 0.0, 10.0).mass(2.0).moving(1500.0, -1800.0).scaled("quadraticDrag", drag, -1);
    let [x, y, vx, vy] = rk4([0.0, 0.0, 1500.0, -1800.0], 3.0, |[_, _, vx, vy]| {
        let through = dvec2(vx, vy) - wind;
        let slowing = through * through.length() * drag / 2.0;
        [vx, vy, -slowing.x, G - slowing.y]
    });
    for mut run in Scene::new([ball]).with(|scene| scene.vector("wind", wind)).everywhere() {
        run.seconds(3.0);
        run.is_at(0, [x, y], 1e-3 * dvec2(x, y).length());
        run.moves_at(0, [vx, vy], 1e-3 * dvec2(vx, vy).length());
    }
}

#[test]
fn drag_acts_truly_on_a_floor_and_through_a_rope() {
    let block = rect(0.0, 490.0, 40.0, 20.0).mass(2.0).moving(400.0, 0.0).set("linearDrag", 3);
    for mut run in Scene::new([block, floor()]).material(0.0, 0.0).everywhere() {
        run.seconds(1.0);
        run.within(1e-3, "vx", run.velocity(0).x, 400.0 * f64::exp(-1.5));
    }
    let canopy = circle(0.0, 0.0, 20.0).mass(0.1).set("linearDrag", 160);
    let jumper =
        Scene::new([canopy, circle(0.0, 200.0, 20.0).mass(79.9)]).joined([joint("rope", 0, 1)]);
    for mut run in jumper.everywhere() {
        run.seconds(0.5);
        run.within(1e-3, "vy", run.velocity(1).y, G / 2.0 * (1.0 - f64::exp(-1.0)));
    }
}

#[test]
fn a_charge_circles_in_a_magnetic_field_with_its_speed_and_phase() {
    for rate in [4.0, -25.0] {
        let ball = circle(0.0, 0.0, 5.0).mass(2.0).moving(300.0, 0.0).set("charge", 0.5);
        for mut run in Scene::new([ball]).weightless().set("magnetic", 4.0 * rate).everywhere() {
            run.seconds(10.0);
            run.within(1e-4, "the speed", run.speed(0), 300.0);
            let lag = run.velocity(0).angle_to(DVec2::from_angle(-rate * 10.0));
            run.near("the phase", lag, 0.0, 5e-5 * (rate * 10.0).abs());
        }
    }
}

#[test]
fn a_magnetic_field_does_no_work_on_a_bouncing_gas() {
    let mut random = Random::new(3);
    let ion = |index| {
        let (at, velocity) = (random.in_cell(index, 5, 60.0, 5.0), 600.0 * random.heading());
        circle(at.x, at.y, 12.0).mass(1.0).moving(velocity.x, velocity.y).set("charge", 1)
    };
    let gas = Scene::new((0..25).map(ion)).and(walls(300.0, 300.0)).elastic().weightless();
    let mut run = gas.set("magnetic", 4).listening().start();
    let start = run.energy();
    run.seconds(10.0);
    run.at_least("the count of hits", run.hits.len() as f64, 1000.0);
    run.within(1e-3, "the energy", run.energy(), start);
}

#[test]
fn spin_damping_leaves_the_velocity_alone() {
    let ball = circle(0.0, 0.0, 10.0).moving(100.0, 0.0).spin(8.0);
    let balls = [
        ball.clone().set("spinDamping", 0.75),
        ball.shifted(0.0, 99.0).set("damping", 0.5).set("spinDamping", 0),
    ];
    let mut run = Scene::new(balls).weightless().start();
    run.seconds(1.0);
    for (body, speed, spin) in [(0, 100.0, 2.0), (1, 50.0, 8.0)] {
        run.within(1e-4, "the speed", run.speed(body), speed);
        run.within(1e-4, "the spin", run.spin(body), spin);
    }
}
