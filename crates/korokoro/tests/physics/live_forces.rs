//! Forces and torques that are formulas. These experiments are written in metres.

use crate::support::*;
use serde_json::{Value, json};

/// A ball of 2 kg named `m`, with these fields too.
fn ball(mut fields: Value) -> Value {
    let plain = json!({"name": "m", "shape": "circle", "radius": 0.05, "mass": 2, "friction": 0});
    for (key, value) in plain.as_object().unwrap() {
        fields.as_object_mut().unwrap().entry(key).or_insert(value.clone());
    }
    fields
}

fn weightless(parameters: Value, bodies: &[Value]) -> [Run; 2] {
    alone_and_beside(json!({"gravity": [0, 0], "parameters": parameters, "bodies": bodies}))
}

fn floor() -> Value {
    json!({"shape": "rect", "width": 40, "height": 0.4, "y": 0.25, "fixed": true, "friction": 1})
}

#[test]
fn a_written_spring_keeps_its_amplitude_for_a_minute() {
    for (rate, runs) in [(0.5, 1), (TAU, 2), (40.0, 1), (300.0, 1)] {
        let spring = ball(json!({"x": 1, "force": ["=-k*x", 0]}));
        for mut run in weightless(json!({"k": 2.0 * rate * rate}), &[spring]).into_iter().take(runs)
        {
            run.throughout(60.0, |run| {
                run.within(1e-3, "the amplitude", run.measure("hypot(m.x, m.vx/sqrt(k/2))"), 1.0);
                if rate * run.time() < 50.0 {
                    run.near("x", run.measure("m.x"), (rate * run.time()).cos(), 1e-3);
                }
            });
        }
    }
}

#[test]
fn a_written_spring_keeps_its_amplitude_on_a_smooth_floor() {
    let block = json!({"name": "m", "shape": "rect", "width": 0.2, "height": 0.1, "mass": 2,
        "friction": 0, "x": 1, "force": ["=-50*x", 0]});
    for mut run in alone_and_beside(json!({"gravity": [0, 9.8], "bodies": [block, floor()]})) {
        run.throughout(20.0, |run| {
            run.near("x", run.measure("m.x"), (5.0 * run.time()).cos(), 1e-3)
        });
    }
}

#[test]
fn a_driven_damped_nonlinear_spring_follows_the_fine_solution() {
    let duffing = ball(json!({"x": 0.5, "force": ["=-20*x - 30*x^3 - 0.8*vx + F*sin(3*t)", 0]}));
    let slope = |[t, x, v]: [f64; 3]| {
        [1.0, v, (-20.0 * x - 30.0 * x.powi(3) - 0.8 * v + 12.0 * (3.0 * t).sin()) / 2.0]
    };
    for mut run in weightless(json!({"F": 12}), &[duffing]) {
        for seconds in 1..=20 {
            run.seconds(1.0);
            let [_, x, v] = rk4([0.0, 0.5, 0.0], seconds.into(), slope);
            run.near("x", run.measure("m.x"), x, 1e-3 * 0.5);
            run.near("vx", run.measure("m.vx"), v, 1e-3 * 2.0);
        }
    }
}

#[test]
fn a_fast_drive_is_followed_within_the_step() {
    for rate in [10.0, 100.0, 60.0 * TAU, 120.0 * TAU, 1000.0] {
        let shaken = ball(json!({"force": [0, "=2*w*sin(w*t)"]}));
        let [mut run, _] = weightless(json!({"w": rate}), &[shaken]);
        run.throughout(2.0, |run| {
            run.near("vy", run.measure("m.vy"), 1.0 - (rate * run.time()).cos(), 2e-3);
        });
    }
}

#[test]
fn written_drag_gives_the_exponential_however_strong_it_is() {
    for rate in [0.05, 2.0, 40.0, 2e3, 1e6] {
        let falling = ball(json!({"vx": 5, "force": ["=-2*c*vx", "=mass*(9.8 - c*vy)"]}));
        for mut run in weightless(json!({"c": rate}), &[falling]) {
            run.seconds(1.5);
            let gone = 1.0 - f64::exp(-rate * 1.5);
            run.within(1e-3, "vy", run.measure("m.vy"), 9.8 / rate * gone);
            run.near("vx", run.measure("m.vx"), 5.0 * (1.0 - gone), 5e-3);
            if rate < 100.0 {
                run.within(1e-3, "x", run.measure("m.x"), 5.0 / rate * gone);
            }
        }
    }
}

#[test]
fn written_quadratic_drag_follows_the_fine_solution() {
    let shot = ball(json!({"vx": 15, "vy": -18, "force": ["=-0.4*speed*vx", "=-0.4*speed*vy"]}));
    let [x, y, ..] = rk4([0.0, 0.0, 15.0, -18.0], 3.0, |[_, _, vx, vy]: [f64; 4]| {
        [vx, vy, -0.2 * vx.hypot(vy) * vx, 9.8 - 0.2 * vx.hypot(vy) * vy]
    });
    for mut run in alone_and_beside(json!({"gravity": [0, 9.8], "bodies": [shot]})) {
        run.seconds(3.0);
        run.within(1e-3, "x", run.measure("m.x"), x);
        run.within(1e-3, "y", run.measure("m.y"), y);
    }
}

#[test]
fn a_written_magnetic_force_does_no_work() {
    for field in [4.0, 200.0] {
        let ion = ball(json!({"vx": 3, "charge": 0.5, "force": ["=charge*B*vy", "=-charge*B*vx"]}));
        let [mut run, _] = weightless(json!({"B": field}), &[ion]);
        run.throughout(60.0, |run| {
            run.within(1e-3, "the speed", run.measure("m.speed"), 3.0);
            run.within(1e-3, "the radius", run.measure("hypot(m.x, m.y + 12/B)"), 12.0 / field);
        });
    }
}

#[test]
fn written_dry_friction_stops_a_body_where_it_should() {
    for mut run in weightless(json!({}), &[ball(json!({"vx": 3, "force": ["=-4*sign(vx)", 0]}))]) {
        run.seconds(4.0);
        run.within(1e-3, "x", run.measure("m.x"), 9.0 / 4.0);
        run.near("vx", run.measure("m.vx"), 0.0, 1e-5);
    }
    // Each half swing is shorter by 2·F/k = 0.3, until the spring can no longer move it.
    for mut run in
        weightless(json!({}), &[ball(json!({"x": 1, "force": ["=-50*x - 7.5*sign(vx)", 0]}))])
    {
        run.seconds(6.0);
        run.near("x", run.measure("m.x"), -0.1, 1e-3);
    }
}

#[test]
fn an_eccentric_orbit_under_a_written_law_closes() {
    let planet = ball(json!({"x": 1, "vy": 4,
        "force": ["=-mass*GM*x/hypot(x, y)^3", "=-mass*GM*y/hypot(x, y)^3"]}));
    for mut run in weightless(json!({"GM": 40}), &[planet]) {
        run.throughout(20.0, |run| {
            run.within(1e-3, "the energy", run.measure("m.speed^2/2 - GM/hypot(m.x, m.y)"), -32.0);
            run.within(1e-3, "the moment", run.measure("m.x*m.vy - m.y*m.vx"), 4.0);
        });
    }
}

#[test]
fn bodies_that_name_each_other_swing_as_a_pair_and_keep_their_momentum() {
    let left = ball(json!({"name": "a", "mass": 1, "x": -1, "force": ["=30*(b.x - x)", 0]}));
    let right = ball(json!({"name": "b", "mass": 3, "y": 1, "force": ["=30*(a.x - b.x)", 0]}));
    for mut run in weightless(json!({}), &[left, right]) {
        run.throughout(10.0, |run| {
            run.near("the gap", run.measure("b.x - a.x"), (40f64.sqrt() * run.time()).cos(), 1e-3);
            run.near("the momentum", run.measure("a.vx + 3*b.vx"), 0.0, 1e-3);
        });
    }
}

#[test]
fn a_body_may_follow_one_that_has_no_formula() {
    let stone = json!({"name": "stone", "shape": "circle", "radius": 0.05, "x": 1});
    let follower = ball(json!({"gravityScale": 0, "force": [0, "=50*(stone.y - y)"]}));
    for mut run in alone_and_beside(json!({"gravity": [0, 9.8], "bodies": [follower, stone]})) {
        run.throughout(2.0, |run| {
            let lag = 9.8 / 25.0 * (1.0 - (5.0 * run.time()).cos());
            run.near("the lag", run.measure("stone.y - m.y"), lag, 1e-3 * 9.8 / 25.0);
        });
    }
}

#[test]
fn a_written_torque_is_a_torsion_spring() {
    let disc = ball(json!({"inertia": 0.5, "angle": 5, "torque": "=-8*angle - 0.2*spin"}));
    let [angle, _] = rk4([5.0, 0.0], 6.0, |[angle, spin]| [spin, -16.0 * angle - 0.4 * spin]);
    for mut run in weightless(json!({}), &[disc]) {
        run.seconds(6.0);
        run.near("the angle", run.measure("m.angle"), angle, 5e-3);
    }
}

#[test]
fn x_and_y_are_of_a_bodys_position_and_not_of_its_centre() {
    let wedge = json!({"name": "m", "shape": "polygon", "points": [[0, 0], [3, 0], [0, 3]], "mass": 2,
        "spin": 4, "force": ["=-18*x", 0]});
    let [centre, _, _] = rk4([1.0, 0.0, 0.0], 2.0, |[centre, v, angle]: [f64; 3]| {
        [v, -9.0 * (centre - (angle.cos() - angle.sin())), 4.0]
    });
    let [mut run, _] = weightless(json!({}), &[wedge]);
    run.seconds(2.0);
    run.within(1e-3, "the centre", run.measure("centerOfMass.x"), centre);
}

#[test]
fn a_driven_pendulum_follows_the_fine_solution() {
    let bob = ball(json!({"y": 1, "force": ["=3*sin(2*t)", 0]}));
    let string = json!({"type": "rod", "a": "m", "anchorB": [0, 0]});
    let [_, angle, _] = rk4([0.0; 3], 8.0, |[t, angle, spin]: [f64; 3]| {
        [1.0, spin, 1.5 * (2.0 * t).sin() * angle.cos() - 9.8 * angle.sin()]
    });
    for mut run in
        alone_and_beside(json!({"gravity": [0, 9.8], "bodies": [bob], "joints": [string]}))
    {
        run.seconds(8.0);
        run.near("the angle", run.measure("atan2(m.x, m.y)"), angle, 1e-3 * 0.4);
    }
}

#[test]
fn a_written_spring_keeps_its_energy_through_bounces() {
    let wall = json!({"shape": "rect", "width": 1, "height": 2, "x": -0.85, "fixed": true});
    let bouncer = ball(json!({"x": 1, "restitution": 1, "force": ["=-50*x", 0]}));
    for mut run in weightless(json!({}), &[bouncer, wall]) {
        run.throughout(20.0, |run| {
            run.within(1e-3, "the amplitude", run.measure("hypot(m.x, m.vx/5)"), 1.0);
            run.at_least("x", run.measure("m.x"), -0.301);
        });
    }
}

#[test]
fn a_growing_push_wakes_a_block_and_moves_it_when_friction_gives_way() {
    let block = json!({"name": "m", "shape": "rect", "width": 0.2, "height": 0.1, "mass": 2,
        "friction": 0.25, "force": ["=if(t < 3, 0, 9.8*(t - 3))", 0]});
    for (at, mut run) in alone_and_beside(json!({"gravity": [0, 9.8], "bodies": [block, floor()]}))
        .into_iter()
        .enumerate()
    {
        run.seconds(2.5);
        assert_eq!(run.body(0).is_asleep(), at == 0);
        run.seconds(1.4);
        run.near("x, while it is held", run.measure("m.x"), 0.0, 2e-4);
        run.seconds(2.1);
        // Friction of √(0.25 × 1) gives way at t = 4.
        run.within(1e-3, "vx", run.measure("m.vx"), 4.9 * 2.0 * 2.0 / 2.0);
    }
}

#[test]
fn a_sleeper_wakes_when_the_body_that_it_names_is_moved() {
    let block = json!({"name": "m", "shape": "rect", "width": 0.2, "height": 0.1, "mass": 2,
        "friction": 0, "force": ["=2*magnet.x", 0]});
    let magnet =
        json!({"name": "magnet", "shape": "circle", "radius": 0.1, "y": -1, "fixed": true});
    let scene = json!({"gravity": [0, 9.8], "bodies": [block, magnet, floor()]});
    let [mut run, _] = alone_and_beside(scene);
    run.seconds(2.0);
    assert!(run.body(0).is_asleep());
    run.edit(1, r#"{"x": 3}"#);
    run.seconds(1.0);
    run.within(1e-3, "vx", run.measure("m.vx"), 3.0);
}

#[test]
fn the_diagram_shows_the_mean_of_a_live_force_with_its_steady_part() {
    let [mut run, _] = weightless(json!({}), &[ball(json!({"force": ["=60*t", 3]}))]);
    run.seconds(1.0);
    let applied = run.forces(0, ForceKind::Applied);
    assert_eq!(applied.len(), 1);
    run.near_vector("the force", applied[0].1 * 0.01, dvec2(59.5, 3.0), 1e-3);
    run.within(1e-4, "ax", run.measure("m.ax"), 59.5 / 2.0);
    run.within(1e-6, "the field", run.measure("m.force.x"), 60.0);
}

#[test]
fn a_long_step_follows_the_time_through_its_parts() {
    let [mut run, _] =
        weightless(json!({}), &[ball(json!({"x": 1, "force": ["=-18*x + 2*t", 0]}))]);
    (0..4).for_each(|_| run.world.step_by(0.5).unwrap());
    run.within(1e-3, "x", run.measure("m.x"), 6f64.cos() + 2.0 / 9.0 - 6f64.sin() / 27.0);
}

#[test]
fn a_lone_spring_keeps_its_amplitude_for_800_swings_at_any_rate() {
    // These take one piece of a step, then more. The last two are about the most that a flight can take.
    for rate in [3.0, 6.3, 12.0, 19.0, 27.0, 100.0, 350.0, 400.0] {
        let spring = ball(json!({"x": 1, "force": ["=-k*x", 0]}));
        let [mut run, _] = weightless(json!({"k": 2.0 * rate * rate}), &[spring]);
        run.seconds(5000.0 / rate);
        run.within(2e-4, "the amplitude", run.measure("hypot(m.x, m.vx/sqrt(k/2))"), 1.0);
    }
}

#[test]
fn a_pulse_that_is_shorter_than_a_step_is_felt_whenever_it_comes() {
    for eighth in 0..6 {
        let pulse = "=if(t > start, if(t < start + 1/240, 480, 0), 0)";
        let start = 0.1 + f64::from(eighth) / 480.0;
        let [mut run, _] =
            weightless(json!({"start": start}), &[ball(json!({"force": [pulse, 0]}))]);
        run.seconds(0.2);
        run.within(1e-3, "vx", run.measure("m.vx"), 1.0);
    }
}

#[test]
fn a_thrown_body_under_a_written_law_has_its_weight_and_its_diagram() {
    let thrown = ball(json!({"vx": 3, "vy": -4, "force": ["=-vx", "=-vy"]}));
    for mut run in alone_and_beside(json!({"gravity": [0, 9.8], "bodies": [thrown]})) {
        run.throughout(3.0, |run| {
            let lost = 1.0 - (-run.time() / 2.0).exp();
            run.near("x", run.measure("m.x"), 6.0 * lost, 1e-4);
            run.near("y", run.measure("m.y"), 19.6 * run.time() - 47.2 * lost, 1e-4);
        });
        let drag = run.force(0, ForceKind::Applied).y * 0.01;
        run.within(1e-4, "the drag", drag, 2.0 * (run.measure("m.ay") - 9.8));
    }
}
