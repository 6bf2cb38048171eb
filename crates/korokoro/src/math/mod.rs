//! Rotations, boxes and SIMD helpers, with the same bits on every platform.

mod aabb;
mod random;
mod simd;
mod wide_vec2;

pub(crate) use aabb::Aabb;
use glam::{DVec2, Vec2};
pub(crate) use random::Random;
pub(crate) use simd::{fill_lanes, greatest, lane_mask, lanes, set_bits, set_lanes};
#[cfg(target_feature = "simd128")]
use std::arch::wasm32::{f32x4_extract_lane, f32x4_pmax, f32x4_pmin, f32x4_splat};
pub(crate) use wide_vec2::WideVec2;

/// The unit vector `(cos θ, sin θ)`, with the same bits on every platform.
///
/// `rotation(θ).rotate(v)` turns `v` by θ.
pub(crate) fn rotation(angle: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    Vec2::new(cos, sin)
}

/// The same in f64.
pub(crate) fn direction(angle: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(angle);
    DVec2::new(cos, sin)
}

/// Turns `vector` back by `rotation`: from the world's frame into a body's.
pub(crate) fn unrotate(rotation: Vec2, vector: Vec2) -> Vec2 {
    Vec2::new(rotation.dot(vector), rotation.perp_dot(vector))
}

/// The larger of two numbers, or `a` if either is NaN.
///
/// V8 compiles a choice between two floats to a branch, which the processor cannot predict. The
/// vector instruction gives the same bits without one.
#[inline(always)]
pub(crate) fn max(a: f32, b: f32) -> f32 {
    #[cfg(target_feature = "simd128")]
    return f32x4_extract_lane::<0>(f32x4_pmax(f32x4_splat(a), f32x4_splat(b)));
    #[cfg(not(target_feature = "simd128"))]
    if a < b { b } else { a }
}

/// The same for the smaller.
#[inline(always)]
pub(crate) fn min(a: f32, b: f32) -> f32 {
    #[cfg(target_feature = "simd128")]
    return f32x4_extract_lane::<0>(f32x4_pmin(f32x4_splat(a), f32x4_splat(b)));
    #[cfg(not(target_feature = "simd128"))]
    if b < a { b } else { a }
}

/// The number from `low` to `high` that is nearest to `value`. It cannot panic.
pub(crate) fn clamp(value: f32, low: f32, high: f32) -> f32 {
    min(max(value, low), high)
}

/// Takes whole turns off an angle that has grown past sixteen of them, so that f32 keeps its
/// precision. They come off 32 at a time, so the difference of two angles can be unwound too.
pub(crate) fn unwind(angle: f32) -> f32 {
    const PERIOD: f64 = 32.0 * std::f64::consts::TAU;
    if angle.abs() <= (PERIOD / 2.0) as f32 {
        return angle;
    }
    let angle = f64::from(angle);
    (angle - PERIOD * (angle / PERIOD + 0.5).floor()) as f32
}
