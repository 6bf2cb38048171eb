//! The rows of springs: between two anchors, or in a hinge or a slider.

use super::super::wide_pair::WidePair;
use super::families::{Rows, TURNING};
use super::frame::{PositionError, RowBuilder};
use super::row::{Jacobian, WideRow};
use super::settings::WideSpring;
use wide::f32x4;

impl RowBuilder<'_> {
    /// A spring between two anchors. One that can `only` push or pull has no damper while it is slack.
    pub fn linear_spring(
        &self,
        length: f32x4,
        spring: WideSpring,
        [pushes, pulls]: [f32x4; 2],
        baselines: &WidePair,
    ) -> WideRow {
        let (axis, distance) = self.frame.gap.direction_and_length();
        let span = self.span(axis, distance, length);
        let is_slack =
            pushes & span.now.simd_gt(f32x4::ZERO) | pulls & span.now.simd_lt(f32x4::ZERO);
        let spring = WideSpring { damping: !is_slack & spring.damping, ..spring };
        let row = self.spring(self.frame.along(axis), span, spring, f32x4::ZERO, baselines);
        WideRow { low: !pushes & row.low, high: !pulls & row.high, ..row }
    }

    /// The spring of a hinge or a slider. It shares its row with any damping that steadies the joint.
    #[inline(never)]
    pub fn add_spring(
        &self,
        jacobian: Jacobian,
        stretch: PositionError,
        spring: WideSpring,
        baselines: &WidePair,
        rows: &mut Rows,
    ) {
        let steadying =
            if rows.used >> TURNING & 1 == 1 { rows.rows[TURNING] } else { WideRow::default() };
        let is_sprung = (spring.stiffness + spring.damping).simd_gt(f32x4::ZERO);
        let drag = steadying.softness.simd_gt(f32x4::ZERO) & (1.0 / steadying.softness);
        let row = self.spring(jacobian, stretch, spring, drag, baselines);
        rows.set(TURNING, row.or(is_sprung, steadying));
    }

    /// `impulse = −h · (k · stretch + c · speed)`, with both averaged over the moves before and after
    /// the impulse (the implicit midpoint rule). That loses no energy but to `c`. A spring or damper
    /// that is too stiff for the substep is taken at the substep's end instead, which damps it.
    fn spring(
        &self,
        jacobian: Jacobian,
        stretch: PositionError,
        spring: WideSpring,
        more_drag: f32x4,
        baselines: &WidePair,
    ) -> WideRow {
        let (WideSpring { stiffness, damping, degree }, h) = (spring, self.substep.h);
        let response = jacobian.response(&jacobian, self.mobility);
        let is_gentle = |drag: f32x4| (drag * response * degree).simd_le(f32x4::ONE);
        let (elastic, viscous) = (stiffness * (h * h), damping * h);
        let (elastic_before, viscous_before) =
            (is_gentle(elastic) & (elastic * 0.25), is_gentle(viscous) & (viscous * 0.5));
        let drag = is_gentle(elastic).bitselect(elastic_before, elastic)
            + (viscous - viscous_before)
            + more_drag;
        let stretch = stretch.now + (is_gentle(elastic) & (stretch.curve * 0.5));
        let known =
            (elastic_before - viscous_before) * jacobian.speed(baselines) - stiffness * h * stretch;
        let softness = (1.0 / drag).fast_min(response * 1e12);
        self.row(jacobian, known * softness, |_| softness)
    }
}
