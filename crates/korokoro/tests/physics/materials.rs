//! Static and rolling friction, the moment of inertia, and a pair's own material.

use crate::support::*;

fn rough(body: Spec) -> Spec {
    body.material(0.0, 0.3).set("staticFriction", 0.5)
}

#[test]
fn a_push_under_static_friction_is_held_and_one_over_it_meets_kinetic_friction() {
    for (width, height) in [(40.0, 20.0), (17.0, 4.0), (100.0, 100.0)] {
        let scene = |share: f64| {
            let block = rect(0.0, 500.0 - height / 2.0, width, height).mass(2.0);
            Scene::new([block.force(share * 0.5 * 2.0 * G, 0.0), floor()].map(rough))
        };
        for mut run in scene(0.97).everywhere() {
            run.seconds(3.0);
            run.near("x", run.position(0).x, 0.0, 1e-3 * width);
            run.within(1e-3, "friction", run.force(0, ForceKind::Friction).x, -0.97 * G);
        }
        for mut run in scene(1.03).everywhere() {
            run.seconds(1.0);
            run.within(1e-3, "x", run.position(0).x, (1.03 * 0.5 - 0.3) * G / 2.0);
        }
    }
}

#[test]
fn a_growing_push_breaks_away_at_the_limit() {
    let mut run = Scene::new([rect(0.0, 490.0, 40.0, 20.0).mass(1.0), floor()].map(rough)).start();
    let friction: Vec<f64> = (0..600)
        .map(|push| {
            run.edit(0, &format!(r#"{{"force":[{push},0]}}"#));
            run.step();
            -run.force(0, ForceKind::Friction).x
        })
        .collect();
    run.within(5e-3, "the peak", largest(friction.clone()), 0.5 * G);
    friction[495..].iter().for_each(|&now| run.within(1e-3, "friction", now, 0.3 * G));
}

#[test]
fn a_block_that_slides_up_a_slope_stays_where_it_stops() {
    let slope = 0.48_f64.atan();
    for speed in [200.0, 233.0, 251.0] {
        let block = rect(0.0, 490.0, 40.0, 20.0).moving(speed, 0.0);
        let scene =
            Scene::new([block, floor()].map(rough)).gravity(G * dvec2(-slope.sin(), slope.cos()));
        for mut run in scene.runs() {
            run.seconds(3.0);
            let answer = speed * speed / (2.0 * G * (slope.sin() + 0.3 * slope.cos()));
            run.within(1e-3, "x", run.position(0).x, answer);
        }
    }
}

#[test]
fn a_hoop_a_shell_a_disc_and_a_sphere_roll_down_at_their_own_rates() {
    let slope = 0.4_f64;
    for (layout, share) in [("hoop", 1.0), ("shell", 2.0 / 3.0), ("disc", 0.5), ("sphere", 0.4)] {
        let ball = circle(0.0, 480.0, 20.0).text("inertia", layout);
        for mut run in
            Scene::new([ball, floor()]).gravity(G * dvec2(slope.sin(), slope.cos())).everywhere()
        {
            run.seconds(2.0);
            run.within(1e-3, layout, run.position(0).x, 2.0 * G * slope.sin() / (1.0 + share));
        }
    }
}

#[test]
fn rolling_friction_stops_a_ball_where_the_textbook_says_and_holds_it_on_a_slope() {
    let ball = circle(0.0, 480.0, 20.0).text("inertia", "sphere").set("rollingFriction", 0.05);
    for mut run in Scene::new([ball.clone().moving(140.0, 0.0).spin(7.0), floor()]).everywhere() {
        run.seconds(5.0);
        run.within(1e-3, "x", run.position(0).x, 1.4 * 140.0 * 140.0 / (2.0 * 0.05 * G));
        run.near("the speed", run.speed(0), 0.0, 0.01);
    }
    for mut run in Scene::new([ball, floor()]).gravity(dvec2(0.045 * G, G)).runs() {
        run.seconds(5.0);
        run.near("x", run.position(0).x, 0.0, 0.02);
        run.within(
            1e-3,
            "the couple",
            run.forces(0, ForceKind::Friction)[0].2,
            -0.045 * run.mass(0) * G * 20.0,
        );
    }
}

#[test]
fn a_pair_uses_its_own_material_and_leaves_the_others_to_theirs() {
    let blocks = [0.0, -600.0].map(|x| rect(x, 490.0, 40.0, 20.0).moving(300.0, 0.0));
    for mut run in Scene::new(blocks).and([floor()]).pair(0, 2, r#""friction":0.1"#).runs() {
        run.seconds(4.0);
        run.within(1e-3, "the pair's slide", run.position(0).x, 300.0 * 300.0 / (0.2 * G));
        run.within(1e-3, "the other's slide", run.position(1).x + 600.0, 300.0 * 300.0 / (0.8 * G));
    }
    let balls = [circle(0.0, 0.0, 10.0).moving(300.0, 0.0), circle(100.0, 0.0, 10.0)];
    for (own, mixed) in [(0.2, 1.0), (0.9, 0.0)] {
        let scene = Scene::new(balls.clone()).weightless().material(mixed, 0.0);
        let mut run = scene.pair(1, 0, &format!(r#""restitution":{own}"#)).start();
        run.seconds(1.0);
        run.moves_at(1, [150.0 * (1.0 + own), 0.0], 0.01);
    }
}

#[test]
fn a_bullet_that_sticks_swings_a_ballistic_pendulum_to_the_textbook_height() {
    let (bullet, block) =
        (circle(-300.0, 200.0, 1.0).mass(0.01), square(0.0, 200.0, 20.0).mass(2.0));
    let scene = Scene::new([bullet.moving(30_000.0, 0.0), block]).material(0.8, 0.4);
    let speed: f64 = 0.01 * 30_000.0 / 2.01;
    for mut run in
        scene.joined([tie("rod", 1, 0.0, 0.0)]).pair(0, 1, r#""stick":true"#).everywhere()
    {
        let rises = run.record(1.0, |run| 200.0 - run.position(1).y);
        run.within(1e-3, "the rise", largest(rises), speed * speed / (2.0 * G));
        assert_eq!(run.world.joint_count(), 2);
    }
}

#[test]
fn a_dart_that_sticks_off_centre_keeps_momentum_and_angular_momentum() {
    let dart = circle(40.0, -100.0, 3.0).mass(1.0).moving(50.0, 900.0);
    let scene = Scene::new([dart, rect(0.0, 0.0, 120.0, 10.0).mass(3.0)]).weightless().elastic();
    for mut run in scene.pair(0, 1, r#""stick":true"#).runs() {
        let (linear, angular) = (run.momentum(), run.angular_momentum());
        run.seconds(1.0);
        run.near_vector("the momentum", run.momentum(), linear, 0.1);
        run.within(1e-3, "the angular momentum", run.angular_momentum(), angular);
        // It meets the bar after 92 / 900 s.
        let arm = dvec2(40.0 + 50.0 * 92.0 / 900.0, -8.0);
        let inertia = 3.0 * (120.0 * 120.0 + 100.0) / 12.0 + 4.5 + 0.75 * arm.length_squared();
        run.within(
            1e-3,
            "the spin",
            run.spin(1),
            0.75 * arm.perp_dot(dvec2(50.0, 900.0)) / inertia,
        );
        run.near("the angle between them", run.angle(0) - run.angle(1), 0.0, 1e-3);
    }
}
