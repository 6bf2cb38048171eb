//! What formulas read and remember of a run, against closed forms. These are written in metres.

use crate::support::*;
use serde_json::json;

#[test]
fn a_thrown_ball_has_its_peak_its_time_of_flight_and_its_range() {
    let values = [
        "peak(-m.y)",
        "when(m.y > 0.5, t)",
        "when(m.y > 0.5, m.x)",
        "integral(m.vy)",
        "mean(m.vy)",
    ];
    let ball = json!({"name": "m", "shape": "circle", "radius": 0.05, "vx": 3, "vy": -7});
    let flight = (7.0 + f64::sqrt(49.0 + 9.8)) / 9.8;
    for mut run in
        alone_and_beside(json!({"gravity": [0, 9.8], "bodies": [ball], "values": values}))
    {
        run.seconds(1.0);
        assert!(run.measure(values[1]).is_nan());
        run.seconds(1.0);
        for (value, answer) in values.into_iter().zip([2.5, flight, 3.0 * flight, 5.6, 2.8]) {
            run.within(1e-4, value, run.measure(value), answer);
        }
    }
}

#[test]
fn a_pendulum_has_its_period_and_its_greatest_tension() {
    let values = ["period(bob.x)", "peak(string.force)"];
    let scene = json!({"gravity": [0, 9.8], "parameters": {"L": 1.5}, "values": values,
        "bodies": [{"name": "bob", "shape": "circle", "radius": 0.08, "mass": 1,
            "x": "=L*sin(20*deg)", "y": "=L*cos(20*deg)"}],
        "joints": [{"name": "string", "type": "rope", "a": "bob", "anchorB": [0, 0], "length": "=L"}]});
    let swing = 20f64.to_radians();
    let stretch = 1.0 + swing.powi(2) / 16.0 + 11.0 * swing.powi(4) / 3072.0;
    for mut run in alone_and_beside(scene) {
        run.seconds(3.0);
        assert!(run.measure(values[0]).is_nan(), "it has crossed upward only once");
        run.seconds(5.0);
        run.within(
            1e-4,
            "the period",
            run.measure(values[0]),
            TAU * (1.5f64 / 9.8).sqrt() * stretch,
        );
        run.within(1e-3, "the tension", run.measure(values[1]), 9.8 * (3.0 - 2.0 * swing.cos()));
    }
}

#[test]
fn a_block_that_slides_feels_the_normal_force_and_friction() {
    let bodies = json!([
        {"name": "block", "shape": "rect", "width": 0.2, "height": 0.1, "mass": 2, "vx": 6},
        {"name": "floor", "shape": "rect", "width": 40, "height": 0.4, "y": 0.25, "fixed": true},
        {"name": "far", "shape": "circle", "radius": 0.1, "y": -5, "fixed": true}]);
    let work = "integral(friction(block) * block.speed)";
    let scene = json!({"gravity": [0, 9.8], "defaults": {"friction": 0.3}, "bodies": bodies, "values": [work]});
    for mut run in alone_and_beside(scene) {
        run.seconds(1.0);
        for normal in ["normal(block)", "normal(block, floor)", "normal(floor, block)"] {
            run.within(1e-3, normal, run.measure(normal), 19.6);
        }
        run.within(1e-3, "friction", run.measure("friction(block, floor)"), 0.3 * 19.6);
        assert_eq!(run.measure("normal(block, far) + normal(block, block)"), 0.0);
        run.seconds(3.0);
        run.within(1e-3, "the work", run.measure(work), 36.0);
        run.within(1e-3, "its weight at rest", run.measure("normal(block)"), 19.6);
    }
}

#[test]
fn the_normal_force_of_an_impact_adds_up_to_its_impulse() {
    let bodies = json!([
        {"name": "a", "shape": "circle", "radius": 0.1, "mass": 1, "vx": 4, "x": -1},
        {"name": "b", "shape": "circle", "radius": 0.1, "mass": 3}]);
    let values = ["integral(normal(a, b))", "integral(friction(a, b))"];
    let scene = json!({"gravity": [0, 0], "defaults": {"restitution": 0.5}, "bodies": bodies, "values": values});
    let [mut run, _] = alone_and_beside(scene);
    run.seconds(1.0);
    run.within(1e-4, "the impulse", run.measure(values[0]), 1.5 * 0.75 * 4.0);
    run.near("its friction", run.measure(values[1]), 0.0, 1e-5);
    run.within(1e-5, "the sum", run.measure("sum(mass * vx)"), 4.0);
    run.within(1e-5, "the total", run.measure("sum(kinetic)"), run.measure("energy.kinetic"));
}

#[test]
fn a_sign_on_two_shallow_ropes_reads_a_steady_tension() {
    for degrees in [5f64, 10.0, 40.0] {
        let rope = |name: &str, x: f64| {
            json!({"name": name, "type": "rope", "a": 0, "anchorA": [0, -0.7],
                "anchorB": [x, -1.5 * degrees.to_radians().tan()]})
        };
        let sign = json!({"shape": "rect", "y": 0.7, "width": 1.3, "height": 0.7, "mass": 20});
        let scene = json!({"gravity": [0, 9.8], "sleep": false, "bodies": [sign],
            "joints": [rope("left", -1.5), rope("right", 1.5)]});
        for mut run in alone_and_beside(scene) {
            run.seconds(1.0);
            let tension = 98.0 / degrees.to_radians().sin();
            run.throughout(3.0, |run| {
                run.within(5e-3, "the tension", run.measure("left.force"), tension)
            });
        }
    }
}
