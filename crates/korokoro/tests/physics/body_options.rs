//! Damping, locked rotation, layers and sensors.

use crate::support::*;

#[test]
fn damping_takes_its_share_of_velocity_and_spin_each_second() {
    for damping in [0.1, 0.5, 0.99] {
        for body in [circle(0.0, 0.0, 10.0), rect(0.0, 0.0, 30.0, 10.0)] {
            let body = body.moving(300.0, 0.0).spin(4.0).set("damping", damping);
            for mut run in Scene::new([body]).weightless().runs() {
                run.seconds(1.0);
                run.within(0.001, "vx", run.velocity(0).x, 300.0 * (1.0 - damping));
                run.within(0.001, "the spin", run.spin(0), 4.0 * (1.0 - damping));
            }
        }
    }
}

#[test]
fn a_damped_body_falls_at_its_terminal_speed() {
    let mut run = Scene::new([circle(0.0, 0.0, 10.0).set("damping", 0.5)]).start();
    run.seconds(15.0);
    run.within(0.01, "vy", run.velocity(0).y, G / 2_f64.ln());
}

#[test]
fn full_damping_stops_a_body_and_stays_finite() {
    let body = circle(0.0, 0.0, 10.0).moving(300.0, 0.0).spin(4.0).set("damping", 1);
    let mut run = Scene::new([body]).weightless().start();
    run.seconds(1.0);
    run.moves_at(0, [0.0, 0.0], 1e-3);
    run.is_finite();
}

#[test]
fn a_body_with_locked_rotation_stands_on_its_corner() {
    let diamond = square(400.0, 300.0, 40.0).angle(0.5).set("lockRotation", true);
    for mut run in Scene::new([diamond, floor()]).runs() {
        run.seconds(3.0);
        run.near("the angle", run.angle(0), 0.5, 1e-6);
        run.is_at(0, [400.0, 500.0 - 20.0 * (0.5_f64.sin() + 0.5_f64.cos())], 0.1);
    }
}

#[test]
fn a_disc_with_locked_rotation_skids_to_a_stop() {
    let disc = circle(100.0, 480.0, 20.0).moving(400.0, 0.0).set("lockRotation", true);
    for mut run in Scene::new([disc, floor()]).runs() {
        run.seconds(3.0);
        run.is_at(0, [100.0 + 400.0 * 400.0 / (2.0 * 0.4 * G), 480.0], 1.0);
    }
}

#[test]
fn two_bodies_meet_only_if_each_collides_with_the_layer_of_the_other() {
    let lists = [
        (r#"["blue"]"#, r#"["red"]"#, true),
        (r#"["blue"]"#, r#"["blue"]"#, false),
        ("[]", r#"["red"]"#, false),
    ];
    for (red, blue, meet) in lists {
        for speed in [300.0, 30_000.0] {
            let bodies = [
                circle(100.0, 300.0, 10.0)
                    .moving(speed, 0.0)
                    .text("layer", "red")
                    .set("collidesWith", red),
                square(300.0, 300.0, 20.0).fixed().text("layer", "blue").set("collidesWith", blue),
            ];
            let mut run = Scene::new(bodies).weightless().elastic().listening().start();
            run.seconds(1.0);
            run.moves_at(0, [if meet { -speed } else { speed }, 0.0], 0.001 * speed);
            run.has_hits(usize::from(meet));
        }
    }
}

#[test]
fn a_moving_sensor_falls_through_everything() {
    let ghost = circle(400.0, 300.0, 10.0).set("sensor", true);
    let mut run = Scene::new([ghost, square(400.0, 480.0, 40.0), floor()]).start();
    run.seconds(1.0);
    run.is_at(0, [400.0, 300.0 + G / 2.0], 0.1);
    run.is_at(1, [400.0, 480.0], 0.1);
}
