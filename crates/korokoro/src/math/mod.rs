//! Rotations and boxes.

mod aabb;
mod random;

pub(crate) use aabb::Aabb;
use glam::Vec2;
pub(crate) use random::Random;

/// The unit vector `(cos θ, sin θ)`, with the same bits on every platform.
///
/// `rotation(θ).rotate(v)` turns `v` by θ.
pub(crate) fn rotation(angle: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    Vec2::new(cos, sin)
}

/// Turns `vector` back by `rotation`: from the world's frame into a body's.
pub(crate) fn unrotate(rotation: Vec2, vector: Vec2) -> Vec2 {
    Vec2::new(rotation.dot(vector), rotation.perp_dot(vector))
}
