//! `geometry`, as lists of numbers. `js/geometry.js` names them, in the same order.

use korokoro::geometry::*;
use wasm_bindgen::prelude::*;

/// Calls the function called `name`. Its arguments come as pairs of numbers.
#[wasm_bindgen]
pub fn compute_geometry(name: &str, input: &[f64]) -> Vec<f64> {
    let mut pairs = [DVec2::ZERO; 4];
    for (pair, numbers) in pairs.iter_mut().zip(input.chunks_exact(2)) {
        *pair = DVec2::from_slice(numbers);
    }
    let [a, b, c, d] = pairs;
    let circle = |center, size: DVec2| Circle { center, radius: size.x };
    match name {
        "add" => working(&[], &[add(a, b)]),
        "subtract" => working(&[], &[subtract(a, b)]),
        "scale" => working(&[], &[scale(a, b.x)]),
        "length" => working(&[length(a)], &[]),
        "normalise" => working(&[], &[normalise(a)]),
        "perpendicular" => working(&[], &[perpendicular(a)]),
        "dot" => working(&[dot(a, b)], &[]),
        "cross" => working(&[cross(a, b)], &[]),
        "angle" => {
            let turn = angle(a, b);
            working(&[turn.dot, turn.cross, turn.lengths, turn.cos, turn.sin], &[])
        }
        "projection" => shadows(&[projection(a, normalise(b))], &[]),
        "parts" => {
            let split = parts(a, normalise(b));
            shadows(&[split.normal, split.tangent], &[])
        }
        "reflection" => {
            let bounce = reflection(a, normalise(b));
            shadows(&[bounce.normal], &[bounce.vector])
        }
        "circleCircle" => {
            let test = circle_circle(circle(a, b), circle(c, d));
            let numbers = [test.hit.into(), test.distance, test.reach, test.depth];
            working(&numbers, &[test.offset, test.normal, test.point])
        }
        "circleRect" => {
            let test = circle_rect(circle(a, b), Rect { min: c - d / 2.0, max: c + d / 2.0 });
            let side = f64::from(test.side as u8);
            let numbers = [test.hit.into(), test.corner.into(), side, test.distance, test.depth];
            working(&numbers, &[test.closest, test.offset, test.normal])
        }
        "pathSegment" => {
            let line = Segment { start: c, vector: d - c };
            let test = path_segment(Segment { start: a, vector: b }, line);
            let numbers = [test.hit.into(), test.t, test.t1, test.t2];
            working(&numbers, &[test.point, test.v0, b, line.vector, test.normal])
        }
        "exchange" => {
            let swap = exchange(a, b, normalise(c));
            let parts = [swap.a.normal, swap.a.tangent, swap.b.normal, swap.b.tangent];
            shadows(&parts, &[swap.velocity_a, swap.velocity_b])
        }
        "impulse" => {
            let restitution = input.get(8).copied().unwrap_or(1.0);
            let normal = normalise(d);
            let (a, b) = (Particle { velocity: a, mass: c.x }, Particle { velocity: b, mass: c.y });
            let push = impulse(a, b, normal, restitution);
            let vectors = [normal, push.relative_velocity, push.velocity_a, push.velocity_b];
            working(&[push.impulse, push.normal_speed, push.inverse_mass], &vectors)
        }
        _ => Vec::new(),
    }
}

/// The numbers, then the x and y of each vector.
#[inline(never)]
fn working(numbers: &[f64], vectors: &[DVec2]) -> Vec<f64> {
    let mut output = numbers.to_vec();
    for vector in vectors {
        output.extend_from_slice(&vector.to_array());
    }
    output
}

/// The length, direction and vector of each projection, then the vectors.
#[inline(never)]
fn shadows(projections: &[Projection], vectors: &[DVec2]) -> Vec<f64> {
    let mut output = Vec::new();
    for shadow in projections {
        output.extend_from_slice(&working(&[shadow.length], &[shadow.direction, shadow.vector]));
    }
    output.extend_from_slice(&working(&[], vectors));
    output
}
