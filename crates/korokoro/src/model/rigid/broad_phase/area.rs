//! The box that holds a collider all through a move.

use super::super::solids::{Collider, Solids};
use super::super::tuning::{NEAR, Tick};
use crate::collide::Figure;
use glam::Vec2;
use wide::f32x4;

/// A box as `[min.x, min.y, −max.x, −max.y]`. In this form the lesser of two boxes' lanes holds
/// them both, subtracting pads one, and a single comparison tests overlap.
#[derive(Debug, Clone, Copy, Default)]
pub(in super::super) struct Area(f32x4);

impl Area {
    /// A box that overlaps no other.
    pub(super) const EMPTY: Self = Self(f32x4::from_array([f32::INFINITY; 4]));

    /// The box about a collider whose body's centre goes `from` one point `to` another, and which
    /// is never more than `turn` from its angle at the start of the step.
    #[inline(always)]
    pub fn swept(
        solids: &Solids,
        collider: &Collider,
        [from, to]: [Vec2; 2],
        turn: f32,
        tick: Tick,
    ) -> Self {
        let solid = &solids.all[collider.body as usize];
        let mut outline = f32x4::splat(-collider.bound);
        if let Figure::Hull(corners) = solids.figure(collider) {
            let hull =
                corners.iter().fold(Self::EMPTY.0, |hull, at| hull.fast_min(about(at.point)));
            outline = outline.fast_max(hull - collider.bound * turn);
        }
        let padding = if solid.fixed { 0.0 } else { NEAR / 2.0 * solid.size };
        let padding = if solid.still { padding } else { padding + tick.drop / 2.0 };
        Self(about(from).fast_min(about(to)) + (outline - padding))
    }

    #[inline(always)]
    pub(super) fn min(self) -> Vec2 {
        Vec2::from_slice(self.0.as_array())
    }

    #[inline(always)]
    pub(super) fn max(self) -> Vec2 {
        Vec2::from_slice(self.limits().as_array())
    }

    /// `[max.x, max.y, −min.x, −min.y]`: what no lane of an overlapping box exceeds.
    #[inline(always)]
    pub(super) fn limits(self) -> f32x4 {
        let [a, b, c, d] = self.0.to_array();
        -f32x4::from_array([c, d, a, b])
    }

    #[inline(always)]
    pub(super) fn is_within(self, limits: f32x4) -> bool {
        self.0.simd_le(limits).to_bitmask() == 0b1111
    }

    /// The bits of the longer side's length. They sort as the length does.
    #[inline(always)]
    pub(super) fn side_bits(self) -> u32 {
        let [width, height, ..] = (self.limits() - self.0).abs().to_array();
        width.to_bits().max(height.to_bits()).max(f32::MIN_POSITIVE.to_bits())
    }

    /// How far it reaches beyond each side of `other`.
    #[inline(always)]
    pub(super) fn beyond(self, other: Self) -> f32x4 {
        other.0 - self.0
    }

    #[inline(always)]
    pub(super) fn padded(self, padding: f32x4) -> Self {
        Self(self.0 - padding)
    }
}

#[inline(always)]
fn about(point: Vec2) -> f32x4 {
    f32x4::from_array([point.x, point.y, -point.x, -point.y])
}
