//! Four vectors side by side, with the operations of one.

use super::lanes;
use glam::Vec2;
use std::ops::{Add, Mul, Sub};
use wide::f32x4;

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct WideVec2 {
    pub x: f32x4,
    pub y: f32x4,
}

impl WideVec2 {
    pub const ZERO: Self = Self { x: f32x4::ZERO, y: f32x4::ZERO };
    pub const X: Self = Self { x: f32x4::ONE, y: f32x4::ZERO };
    pub const Y: Self = Self { x: f32x4::ZERO, y: f32x4::ONE };

    #[inline(always)]
    pub fn splat(vector: Vec2) -> Self {
        Self { x: f32x4::splat(vector.x), y: f32x4::splat(vector.y) }
    }

    /// One field of four things.
    #[inline(always)]
    pub fn of<T: Copy>(four: [T; 4], field: impl Fn(T) -> Vec2) -> Self {
        Self { x: lanes(four, |each| field(each).x), y: lanes(four, |each| field(each).y) }
    }

    /// `(cos θ, sin θ)` for a small angle, by Cayley's formula with `t ≈ tan(θ/2)`. The angle is out
    /// by `θ⁵/120`, and the length is one however large the angle is.
    #[inline(always)]
    pub fn rotation(angle: f32x4) -> Self {
        let t = angle * (0.5 + angle * angle * (1.0 / 24.0));
        let scale = 2.0 / (1.0 + t * t);
        Self { x: scale - 1.0, y: scale * t }
    }

    pub fn lane(self, lane: usize) -> Vec2 {
        Vec2::new(self.x.as_array()[lane], self.y.as_array()[lane])
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32x4 {
        self.x * other.x + self.y * other.y
    }

    /// The cross product.
    #[inline(always)]
    pub fn perp_dot(self, other: Self) -> f32x4 {
        self.x * other.y - self.y * other.x
    }

    /// Turned by a quarter, from +x toward +y.
    #[inline(always)]
    pub fn perp(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    /// `other`, turned by this rotation.
    #[inline(always)]
    pub fn rotate(self, other: Self) -> Self {
        Self { x: self.x * other.x - self.y * other.y, y: self.y * other.x + self.x * other.y }
    }

    #[inline(always)]
    pub fn length(self) -> f32x4 {
        self.dot(self).sqrt()
    }

    /// Its direction, which is +x if it has none, and its length.
    #[inline(always)]
    pub fn direction_and_length(self) -> (Self, f32x4) {
        let length = self.length();
        let (has_one, unit) = (length.simd_gt(f32x4::ZERO), self * (1.0 / length));
        (Self { x: has_one.bitselect(unit.x, f32x4::ONE), y: has_one & unit.y }, length)
    }
}

impl Add for WideVec2 {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for WideVec2 {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32x4> for WideVec2 {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32x4) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}
