//! What a collision does to two velocities.

use super::vector::{Parts, dot, parts};
use glam::DVec2;

/// The working of [`exchange`].
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Exchange {
    /// The parts of A's velocity before.
    pub a: Parts,
    /// The parts of B's velocity before.
    pub b: Parts,
    /// A's velocity after.
    pub velocity_a: DVec2,
    /// B's velocity after.
    pub velocity_b: DVec2,
}

/// Equal, perfectly elastic balls swap the parts of their velocities along the unit `normal`.
pub fn exchange(velocity_a: DVec2, velocity_b: DVec2, normal: DVec2) -> Exchange {
    let (a, b) = (parts(velocity_a, normal), parts(velocity_b, normal));
    let velocity_a = a.tangent.vector + b.normal.vector;
    let velocity_b = b.tangent.vector + a.normal.vector;
    Exchange { a, b, velocity_a, velocity_b }
}

/// All that an impulse needs to know of a body.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Particle {
    /// Before the collision.
    pub velocity: DVec2,
    /// Infinite for a wall.
    pub mass: f64,
}

/// The working of [`impulse`].
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Impulse {
    /// `vb − va`
    pub relative_velocity: DVec2,
    /// `(vb − va)·n`, negative while they approach.
    pub normal_speed: f64,
    /// `1/ma + 1/mb`
    pub inverse_mass: f64,
    /// `J`, the momentum that passes from A to B along the normal.
    pub impulse: f64,
    /// `va − nJ/ma`
    pub velocity_a: DVec2,
    /// `vb + nJ/mb`
    pub velocity_b: DVec2,
}

/// The push that makes two bodies part at `restitution` times the speed at which they met.
///
/// `J = −(1 + e)·((vb − va)·n) / (1/ma + 1/mb)`, with `n` the unit normal from A to B.
pub fn impulse(a: Particle, b: Particle, normal: DVec2, restitution: f64) -> Impulse {
    let relative_velocity = b.velocity - a.velocity;
    let normal_speed = dot(relative_velocity, normal);
    let inverse_mass = 1.0 / a.mass + 1.0 / b.mass;
    let impulse = -(1.0 + restitution) * normal_speed / inverse_mass;
    let velocity_a = a.velocity - normal * (impulse / a.mass);
    let velocity_b = b.velocity + normal * (impulse / b.mass);
    Impulse { relative_velocity, normal_speed, inverse_mass, impulse, velocity_a, velocity_b }
}
