//! Motors, winches and fixed bodies that formulas move. These experiments are written in metres.

use crate::support::*;
use serde_json::{Value, json};

fn runs(bodies: Value, joints: Value) -> [Run; 2] {
    alone_and_beside(json!({"gravity": [0, 9.8], "bodies": bodies, "joints": joints}))
}

fn bob(x: f64, y: f64) -> Value {
    json!({"name": "m", "shape": "circle", "radius": 0.05, "mass": 2, "x": x, "y": y})
}

/// A slab whose top starts at y = 0.05.
fn table(field: &str, formula: &str) -> Value {
    json!({"name": "table", "shape": "rect", "width": 4, "height": 0.4, "y": 0.25, "fixed": true,
        "friction": 1, field: formula})
}

#[test]
fn a_fixed_body_goes_where_its_velocity_takes_it() {
    let wheel = json!({"name": "w", "shape": "rect", "width": 1, "height": 1, "fixed": true,
        "vx": "=20*cos(20*t)", "vy": "=if(t < 1, 0, 2)", "spin": "=vx/4"});
    for mut run in runs(json!([wheel]), json!([])) {
        run.throughout(5.0, |run| {
            run.near("x", run.measure("w.x - sin(20*t)"), 0.0, 1e-3);
            run.near("y", run.measure("w.y - 2*max(t - 1, 0)"), 0.0, 1e-3);
            run.near("the angle", run.measure("w.angle - sin(20*t)/4"), 0.0, 1e-3 / 4.0);
            run.near("vx", run.measure("w.vx - 20*cos(20*t)"), 0.0, 1e-5);
        });
    }
}

#[test]
fn a_fixed_bodys_velocity_may_depend_on_its_place() {
    let walker = json!({"name": "w", "shape": "circle", "radius": 0.1, "fixed": true, "x": 1,
        "vx": "=-3*y", "vy": "=3*x"});
    let [mut run, _] = runs(json!([walker]), json!([]));
    run.throughout(20.0, |run| {
        run.near("the miss", run.measure("hypot(w.x - cos(3*t), w.y - sin(3*t))"), 0.0, 1e-3);
    });
}

#[test]
fn a_spring_on_a_shaken_support_follows_the_fine_solution() {
    let support = json!({"name": "s", "shape": "circle", "radius": 0.01, "fixed": true,
        "vy": "=0.05*18*cos(18*t)"});
    let spring =
        json!({"type": "spring", "a": "s", "b": "m", "stiffness": 800, "damping": 8, "length": 1});
    let slope = |[t, y, v]: [f64; 3]| {
        let (base, rate) = (0.05 * (18.0 * t).sin(), 0.9 * (18.0 * t).cos());
        [1.0, v, 9.8 - 400.0 * (y - base - 1.0) - 4.0 * (v - rate)]
    };
    for mut run in runs(json!([bob(0.0, 1.0), support]), json!([spring])) {
        for tenths in 30..36 {
            run.seconds(f64::from(tenths) / 10.0 - run.time());
            let [_, y, _] = rk4([0.0, 1.0, 0.0], run.time(), slope);
            // It swings by 0.19.
            run.near("y", run.measure("m.y"), y, 1e-3 * 0.19);
        }
    }
}

#[test]
fn a_block_rides_a_shaking_table_and_weighs_what_it_should() {
    let block = json!({"name": "m", "shape": "rect", "width": 0.2, "height": 0.1, "mass": 2});
    for mut run in runs(json!([block, table("vy", "=0.5*sin(12*t)")]), json!([])) {
        run.seconds(1.0);
        run.throughout(3.0, |run| {
            run.near("the gap", run.measure("table.y - m.y"), 0.25, 2e-4);
            run.near("vy", run.measure("m.vy - table.vy"), 0.0, 5e-3);
            let gain = 0.5 * ((12.0 * run.time()).sin() - (12.0 * (run.time() - DT)).sin());
            run.near("the load", run.measure("normal(m)"), 2.0 * (9.8 - gain / DT), 0.2);
        });
    }
}

#[test]
fn a_ball_bounces_off_a_table_at_the_speed_that_the_table_has_just_then() {
    for drop in [0.5, 0.52, 0.54, 0.56] {
        let mut ball = bob(0.0, -drop);
        ball["restitution"] = 1.into();
        let gap = |t: f64| 0.05 * (10.0 * t).sin() + drop - 4.9 * t * t;
        let meeting = (0..100_000).map(|at| f64::from(at) * 1e-5).find(|&t| gap(t) < 0.0).unwrap();
        let leaving = 2.0 * 0.5 * (10.0 * meeting).cos() - 9.8 * meeting;
        for mut run in runs(json!([ball, table("vy", "=0.5*cos(10*t)")]), json!([])) {
            run.seconds(0.5);
            let at_the_meeting = run.measure("m.vy") - 9.8 * (0.5 - meeting);
            run.within(1e-3, "its speed", at_the_meeting, leaving);
        }
    }
}

#[test]
fn a_wall_that_starts_late_wakes_what_rests_on_it() {
    let block = json!({"name": "m", "shape": "rect", "width": 0.2, "height": 0.1, "friction": 1});
    let [mut run, _] = runs(json!([block, table("vx", "=max(t - 3, 0)")]), json!([]));
    run.seconds(2.5);
    assert!(run.body(0).is_asleep());
    run.seconds(1.5);
    run.within(1e-3, "x", run.measure("m.x"), 0.5);
}

#[test]
fn a_motor_follows_its_formula() {
    let hinge = json!({"name": "j", "type": "hinge", "a": "m", "motorSpeed": "=10*sin(10*t)"});
    let slider = json!({"name": "j", "type": "slider", "a": "m", "axis": [1, 0], "motorSpeed": "=10*sin(10*t)"});
    for (joint, place) in [(hinge, "j.angle"), (slider, "j.travel")] {
        let mut joint = joint;
        joint["motorForce"] = 1e4.into();
        for mut run in runs(json!([bob(0.0, 0.0)]), json!([joint])) {
            run.throughout(5.0, |run| {
                run.near(place, run.measure(place), 1.0 - (10.0 * run.time()).cos(), 1e-3);
            });
        }
    }
}

#[test]
fn a_motor_that_names_a_body_is_a_servo_and_wakes_for_a_new_target() {
    let servo = json!({"type": "hinge", "a": "m", "motorSpeed": "=4*(if(t < 2, 0, 1) - m.angle)"});
    for mut run in runs(json!([bob(0.0, 0.0)]), json!([servo])) {
        run.seconds(2.5);
        run.near("the angle", run.measure("m.angle"), 1.0 - f64::exp(-2.0), 5e-3);
        run.seconds(2.5);
        run.near("the angle", run.measure("m.angle"), 1.0, 1e-3);
    }
}

#[test]
fn a_winch_lifts_a_load_with_the_tension_that_its_acceleration_needs() {
    let rope =
        json!({"name": "r", "type": "rope", "a": "m", "anchorB": [0, 0], "length": "=8 - 1.5*t^2"});
    let mut reeved = rope.clone();
    (reeved["over"], reeved["anchorB"]) = (json!([[0, 0]]), json!([1, 0]));
    reeved["length"] = "=9 - 1.5*t^2".into();
    for rope in [rope, reeved] {
        for mut run in runs(json!([bob(0.0, 8.0)]), json!([rope])) {
            run.seconds(0.2);
            run.throughout(1.8, |run| {
                run.near("y", run.measure("m.y + 1.5*t^2"), 8.0, 1e-3);
                run.near("vy", run.measure("m.vy + 3*t"), 0.0, 6e-3);
                run.within(5e-3, "the tension", run.measure("r.force"), 2.0 * 12.8);
            });
        }
    }
}

#[test]
fn a_swing_that_is_pumped_by_its_rope_follows_the_fine_solution() {
    let rope =
        json!({"type": "rope", "a": "m", "anchorB": [0, 0], "length": "=0.95 + 0.05*cos(6.4*t)"});
    let [_, angle, _] = rk4([0.0, 0.2, 0.0], 8.0, |[t, angle, spin]: [f64; 3]| {
        let (length, rate) = (0.95 + 0.05 * (6.4 * t).cos(), -0.32 * (6.4 * t).sin());
        [1.0, spin, (-9.8 * angle.sin() - 2.0 * rate * spin) / length]
    });
    for mut run in runs(json!([bob(0.2f64.sin(), 0.2f64.cos())]), json!([rope])) {
        run.seconds(8.0);
        // By now it swings by about a radian.
        run.near("the angle", run.measure("atan2(m.x, m.y)"), angle, 1e-3);
    }
}

#[test]
fn a_rope_whose_length_jumps_pulls_as_it_would_if_the_number_were_written() {
    let rope =
        |length: Value| json!([{"type": "rope", "a": "m", "anchorB": [0, 0], "length": length}]);
    let [mut live, _] = runs(json!([bob(0.0, 2.0)]), rope("=if(t < 2, 2, 1.5)".into()));
    let [mut written, _] = runs(json!([bob(0.0, 2.0)]), rope(2.into()));
    live.seconds(2.0);
    written.seconds(2.0);
    written.edit_joint(0, r#"{"length": 1.5}"#);
    let [fastest, expected] =
        [&mut live, &mut written].map(|run| largest(run.record(3.0, |run| run.speed(0))));
    live.within(0.05, "its top speed", fastest, expected);
    live.near("y", live.measure("m.y"), 1.5, 1e-3);
}

#[test]
fn a_motor_keeps_its_speed_along_a_rail_that_whirls() {
    for speed in [0.0, 0.05] {
        let table = json!({"shape": "circle", "radius": 1, "mass": 5, "inertia": 500, "spin": 10});
        let weight = json!({"name": "w", "shape": "circle", "radius": 0.05, "mass": 2, "x": 0.25,
            "vx": speed, "vy": 2.5, "spin": 10});
        let joints = json!([{"type": "hinge", "a": 0}, {"type": "slider", "a": 0, "b": 1,
            "axis": [1, 0], "motorSpeed": speed, "motorForce": 1000}]);
        let scene = json!({"gravity": [0, 0], "bodies": [table, weight], "joints": joints});
        for mut run in alone_and_beside(scene) {
            run.seconds(4.0);
            run.within(1e-3, "the radius", run.measure("hypot(w.x, w.y)"), 0.25 + 4.0 * speed);
        }
    }
}
