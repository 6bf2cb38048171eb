//! Seeded random force laws that are written as formulas, in metres.

use crate::support::*;
use serde_json::json;

#[test]
fn any_driven_damped_spring_follows_the_fine_solution_alone_or_tethered() {
    for_seeds(12, |seed| {
        let mut random = Random::new(seed);
        let (mass, rate) = (random.uniform(0.2, 5.0), random.pick(&[1.0, 5.0, 12.0]));
        let [k, cubic, drive] = [1.0, 0.3, 0.5].map(|share| share * mass * rate * rate);
        let (c, turn) = (mass * random.uniform(0.0, 3.0), mass * random.uniform(-2.0, 2.0));
        let (w, start) = (random.uniform(0.5, 30.0), 0.5 * random.heading());
        let slope = |[t, x, y, vx, vy]: [f64; 5]| {
            let fx = -k * x - cubic * x.powi(3) - c * vx + turn * vy + drive * (w * t).sin();
            [1.0, vx, vy, fx / mass, (-k * y - c * vy - turn * vx) / mass + 0.5]
        };
        let [_, x, y, ..] = rk4([0.0, start.x, start.y, 0.0, 0.0], 2.0, slope);
        let parameters = json!({"k": k, "b": cubic, "c": c, "B": turn, "F": drive, "w": w});
        let body = json!({"name": "m", "shape": "circle", "radius": 0.05, "mass": mass,
            "x": start.x, "y": start.y,
            "force": ["=-k*x - b*x^3 - c*vx + B*vy + F*sin(w*t)", "=-k*y - c*vy - B*vx"]});
        // A slack rope changes nothing, but gives the body to the solver.
        let tether = json!([{"type": "rope", "a": 0, "anchorB": [0, -20], "length": 60}]);
        for (joints, limit) in [(json!([]), 2e-5), (tether, 1e-3)] {
            let scene = json!({"gravity": [0, 0.5], "sleep": false, "parameters": parameters,
                "bodies": [body], "joints": joints});
            let [mut run, _] = alone_and_beside(scene);
            run.seconds(2.0);
            run.near("x", run.measure("m.x"), x, limit);
            run.near("y", run.measure("m.y"), y, limit);
        }
    });
}

#[test]
fn elastic_balls_in_a_written_well_keep_their_energy_through_their_collisions() {
    for_seeds(4, |seed| {
        let mut random = Random::new(seed);
        let ball = |index| {
            let (at, velocity) = (random.in_cell(index, 3, 0.5, 0.05) - 0.75, random.heading());
            json!({"x": at.x, "y": at.y, "vx": velocity.x, "vy": velocity.y})
        };
        let bodies: Vec<_> = (0..9).map(ball).collect();
        let defaults = json!({"shape": "circle", "radius": 0.1, "mass": 1, "restitution": 1,
            "friction": 0, "force": ["=-9*x", "=-9*y"]});
        let scene = json!({"gravity": [0, 0], "defaults": defaults, "bodies": bodies});
        let [mut run, _] = alone_and_beside(scene);
        let energy = |run: &Run| run.measure("sum(speed^2 + 9*(x^2 + y^2))/2");
        let start = energy(&run);
        run.listen();
        run.throughout(10.0, |run| run.within(2e-3, "the energy", energy(run), start));
        run.at_least("the count of hits", run.hits.len() as f64, 10.0);
    });
}
