//! One [`Row`] of each of four joints.

use super::super::super::constraint::Row;
use super::super::wide_pair::{Levers, Mobility, WidePair, Wrench};
use crate::math::WideVec2;
use wide::f32x4;

/// The direction of a row: its *Jacobian*.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Jacobian {
    pub axis: WideVec2,
    pub levers: Levers,
}

/// Asks that `speed + softness · impulse = target`, with the impulse from `low` to `high`. A lane
/// that has no use for the row has both bounds at zero.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct WideRow {
    pub jacobian: Jacobian,
    pub target: f32x4,
    /// The target without the bias that corrects position errors.
    pub relaxed_target: f32x4,
    pub softness: f32x4,
    /// `1 / (response + softness)`
    pub mass: f32x4,
    pub low: f32x4,
    pub high: f32x4,
}

impl Jacobian {
    /// The rider's spin less the base's.
    pub const TURNING: Self = Self { axis: WideVec2::ZERO, levers: [f32x4::ONE; 2] };

    /// The speed that a unit impulse along `other` gives along this.
    #[inline(always)]
    pub fn response(&self, other: &Self, mobility: &Mobility) -> f32x4 {
        mobility.inverse_mass * self.axis.dot(other.axis)
            + mobility.by_turning(&self.levers, &other.levers)
    }

    #[inline(always)]
    pub fn speed(&self, pair: &WidePair) -> f32x4 {
        pair.along(self.axis, Some(&self.levers))
    }

    #[inline(always)]
    pub fn wrench(&self, impulse: f32x4) -> Wrench {
        Wrench::new(self.axis, self.levers, impulse)
    }
}

impl WideRow {
    /// Switches it off in the lanes where `mask` is not set.
    #[inline(always)]
    pub fn only(self, mask: f32x4) -> Self {
        self.or(mask, Self::default())
    }

    /// Itself in the lanes where `mask` is set, and in the others a row of the same direction.
    #[inline(always)]
    pub fn or(self, mask: f32x4, other: Self) -> Self {
        Self {
            target: mask.bitselect(self.target, other.target),
            relaxed_target: mask.bitselect(self.relaxed_target, other.relaxed_target),
            softness: mask.bitselect(self.softness, other.softness),
            mass: mask.bitselect(self.mass, other.mass),
            low: mask.bitselect(self.low, other.low),
            high: mask.bitselect(self.high, other.high),
            ..self
        }
    }

    #[inline(always)]
    pub fn bound(&self, impulse: f32x4) -> f32x4 {
        impulse.fast_max(self.low).fast_min(self.high)
    }

    /// `target − speed − softness · impulse`. A `RELAXED` row has no bias and no softness.
    #[inline(always)]
    pub fn residual<const RELAXED: bool>(&self, pair: &WidePair, impulse: f32x4) -> f32x4 {
        let target =
            if RELAXED { self.relaxed_target } else { self.target - self.softness * impulse };
        target - self.jacobian.speed(pair)
    }

    pub fn lane(&self, lane: usize, slots: [u32; 2], impulse: f32x4) -> Row {
        let at = |field: f32x4| field.as_array()[lane];
        Row {
            slots,
            axis: self.jacobian.axis.lane(lane),
            levers: self.jacobian.levers.map(at),
            target: at(self.target),
            softness: at(self.softness),
            low: at(self.low),
            high: at(self.high),
            impulse: at(impulse),
            pieces: [0; 2],
        }
    }
}
