//! Rotations and boxes.

mod aabb;
mod random;
mod wide_vec2;

pub(crate) use aabb::Aabb;
use glam::{DVec2, Vec2};
pub(crate) use random::Random;
use wide::f32x4;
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

/// The larger of two numbers. Unlike `f32::max`, it is one instruction in wasm.
pub(crate) fn max(a: f32, b: f32) -> f32 {
    if a < b { b } else { a }
}

/// The smaller of two numbers. Unlike `f32::min`, it is one instruction in wasm.
pub(crate) fn min(a: f32, b: f32) -> f32 {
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

/// One field of four things, as the four lanes of a vector.
#[inline(always)]
pub(crate) fn lanes<T: Copy>(four: [T; 4], field: impl Fn(T) -> f32) -> f32x4 {
    f32x4::from_array([field(four[0]), field(four[1]), field(four[2]), field(four[3])])
}

/// One to four things as four, with the first standing in for any that are missing.
#[inline(always)]
pub(crate) fn fill_lanes<T: Copy>(things: &[T]) -> [T; 4] {
    let lane = |index: usize| *things.get(index).unwrap_or(&things[0]);
    [things[0], lane(1), lane(2), lane(3)]
}

/// For four things, a mask that is set in the lanes of those that pass a test.
#[inline(always)]
pub(crate) fn lane_mask<T: Copy>(four: [T; 4], test: impl Fn(T) -> bool) -> f32x4 {
    lanes(four, |each| f32::from_bits(u32::from(test(each)).wrapping_neg()))
}

/// The first lane that holds the greatest value, and that value. With a NaN, it is the first lane.
#[inline(always)]
pub(crate) fn greatest(values: f32x4) -> (usize, f32) {
    let [a, b, c, d] = values.to_array();
    let beats = |others: [f32; 4]| values.simd_ge(f32x4::from_array(others));
    let winners = beats([b, c, d, a]) & beats([c, d, a, b]) & beats([d, a, b, c]);
    let lane = winners.to_bitmask().trailing_zeros() as usize % 4;
    (lane, values.as_array()[lane])
}

/// The places of the bits that are set, from the lowest up.
#[inline(always)]
pub(crate) fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

/// The lanes, among the first `count`, whose bits are set in `mask`.
#[inline(always)]
pub(crate) fn set_lanes(mask: u32, count: usize) -> impl Iterator<Item = usize> {
    set_bits(mask & ((1 << count) - 1)).map(|lane| lane % 4)
}
