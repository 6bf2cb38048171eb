//! Four joints at one moment, and the rows that can be made of them.
//!
//! A joint's target is the speed that leaves it with no error at the end of the substep: along the
//! chord of an arc, and not its tangent. With the impulses acting along the joint as it lies before
//! the move, this is the SHAKE method, which keeps a pendulum's energy.

use super::super::super::sim::JointFrame;
use super::super::super::tuning::{BAUMGARTE, COMPLIANCE, MAX_CORRECTION, SUBSTEPS};
use super::super::softness::Substep;
use super::super::wide_pair::{Mobility, WidePair, effective_mass};
use super::row::{Jacobian, WideRow};
use crate::math::{WideVec2, lanes};
use wide::f32x4;

/// A [`JointFrame`] in each lane.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct WideFrame {
    pub arms: [WideVec2; 2],
    pub gap: WideVec2,
    pub angle: f32x4,
    pub axis: WideVec2,
}

/// How fast a joint corrects its position error, and how soft it is.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stiffness {
    pub is_soft: bool,
    /// The share of a position error that is corrected in a second.
    pub bias_rate: f32,
    /// Its softness, as a share of its response.
    pub compliance: f32,
    /// The length of the substep, as a share of a usual one.
    pub substep_ratio: f32,
}

/// A joint's position error `now`, and the `curve` that moving straight on for a substep adds to
/// it.
#[derive(Clone, Copy)]
pub(super) struct PositionError {
    pub now: f32x4,
    pub curve: f32x4,
}

/// All that is needed to make a substep's rows.
pub(super) struct RowBuilder<'a> {
    pub frame: &'a WideFrame,
    pub mobility: &'a Mobility,
    pub substep: &'a Substep,
    pub stiffness: Stiffness,
    pub velocities: &'a WidePair,
}

impl WideFrame {
    pub fn new(four: [&JointFrame; 4]) -> Self {
        Self {
            arms: [WideVec2::of(four, |at| at.arms[0]), WideVec2::of(four, |at| at.arms[1])],
            gap: WideVec2::of(four, |at| at.gap),
            angle: lanes(four, |at| at.angle),
            axis: WideVec2::of(four, |at| at.axis),
        }
    }

    #[inline(always)]
    pub fn advance(&mut self, moved: &WidePair) {
        let ([turn_a, turn_b], [a, b]) = (moved.angular(), self.arms);
        let base = WideVec2::rotation(turn_a);
        self.arms = [base.rotate(a), WideVec2::rotation(turn_b).rotate(b)];
        self.gap = self.gap + moved.relative() + ((self.arms[1] - b) - (self.arms[0] - a));
        self.angle += turn_b - turn_a;
        self.axis = base.rotate(self.axis);
    }

    /// The speed at which the anchors part along `axis`.
    #[inline(always)]
    pub fn along(&self, axis: WideVec2) -> Jacobian {
        Jacobian { axis, levers: [self.arms[0].perp_dot(axis), self.arms[1].perp_dot(axis)] }
    }

    /// The same, for an axis that turns with the base.
    #[inline(always)]
    pub fn rail(&self, axis: WideVec2) -> Jacobian {
        Jacobian {
            axis,
            levers: [(self.arms[0] + self.gap).perp_dot(axis), self.arms[1].perp_dot(axis)],
        }
    }
}

impl Stiffness {
    /// A stiff joint is the same spring however many slices there are. If a bridge grew stiffer
    /// whenever a load shortened the slices, it would gain energy in each swing.
    pub fn new(is_soft: bool, substep: &Substep) -> Self {
        let (substep_ratio, soft) =
            (substep.h * SUBSTEPS as f32 / substep.context.usual_dt, substep.softness);
        if is_soft {
            Self {
                is_soft,
                bias_rate: soft.bias_rate,
                compliance: soft.impulse_scale / soft.mass_scale,
                substep_ratio,
            }
        } else {
            Self {
                is_soft,
                bias_rate: BAUMGARTE * substep_ratio * substep.rate,
                compliance: COMPLIANCE / substep_ratio,
                substep_ratio,
            }
        }
    }
}

impl PositionError {
    #[inline(always)]
    pub fn steady(now: f32x4) -> Self {
        Self { now, curve: f32x4::ZERO }
    }

    #[inline(always)]
    pub fn from(self, limit: f32x4) -> Self {
        Self { now: self.now - limit, ..self }
    }
}

impl RowBuilder<'_> {
    /// What the anchors' arcs add to the gap in a substep: `−½ (ω h)² · arm`.
    #[inline(always)]
    pub fn arcs(&self) -> WideVec2 {
        let ([a, b], h) = (self.velocities.angular(), self.substep.h);
        (self.frame.arms[0] * (a * a) - self.frame.arms[1] * (b * b)) * f32x4::splat(h * h / 2.0)
    }

    /// The distance between the anchors, which lie along `axis` and should be `length` apart.
    #[inline(always)]
    pub fn span(&self, axis: WideVec2, distance: f32x4, length: f32x4) -> PositionError {
        let aside = self.frame.along(axis.perp()).speed(self.velocities) * self.substep.h;
        let radius = distance.fast_max(length).fast_max(aside.abs() + f32::MIN_POSITIVE);
        PositionError {
            now: distance - length,
            curve: self.arcs().dot(axis) + aside * aside / (2.0 * radius),
        }
    }

    /// The gap along an axis that turns with the base.
    #[inline(always)]
    pub fn travel(&self, axis: WideVec2) -> PositionError {
        let (now, turn) = (self.frame.gap.dot(axis), self.velocities.angular()[0] * self.substep.h);
        let aside = self.frame.along(axis.perp()).speed(self.velocities) * self.substep.h;
        PositionError { now, curve: self.arcs().dot(axis) + turn * (aside - turn * now / 2.0) }
    }

    /// A row that holds its speed at `target` with any impulse.
    #[inline(always)]
    pub fn row(
        &self,
        jacobian: Jacobian,
        target: f32x4,
        softness: impl Fn(f32x4) -> f32x4,
    ) -> WideRow {
        let response = jacobian.response(&jacobian, self.mobility);
        let (softness, high) = (softness(response), f32x4::splat(f32::MAX));
        WideRow {
            jacobian,
            target,
            relaxed_target: target,
            softness,
            mass: effective_mass(response + softness),
            low: -high,
            high,
        }
    }

    /// The speed that corrects a position error, with and without the bias. It is limited to a
    /// share of `scale` in a substep, so that a joint made far from its rest draws its bodies in
    /// and does not throw them.
    #[inline(always)]
    fn correction(&self, error: PositionError, scale: f32x4) -> [f32x4; 2] {
        let most = scale * (MAX_CORRECTION * self.stiffness.substep_ratio * self.substep.rate);
        let relaxed = -error.curve * self.substep.rate;
        [relaxed - error.now * self.stiffness.bias_rate, relaxed]
            .map(|speed| speed.fast_max(-most).fast_min(most))
    }

    /// The row that corrects a position error. It has `give` times the joint's compliance.
    #[inline(always)]
    pub fn hold(
        &self,
        jacobian: Jacobian,
        error: PositionError,
        scale: f32x4,
        give: f32,
    ) -> WideRow {
        let [target, relaxed_target] = self.correction(error, scale);
        WideRow {
            relaxed_target,
            ..self.row(jacobian, target, |response| response * (give * self.stiffness.compliance))
        }
    }

    /// The least or greatest speed that a limit allows, with and without the bias: where there is
    /// `room`, the speed that just reaches it.
    #[inline(always)]
    pub fn allowed(&self, error: PositionError, room: f32x4, scale: f32x4) -> [f32x4; 2] {
        let reaching = -(error.now + error.curve) * self.substep.rate;
        self.correction(error, scale).map(|correction| room.bitselect(reaching, correction))
    }
}
