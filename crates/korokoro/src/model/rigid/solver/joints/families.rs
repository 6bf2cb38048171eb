//! The rows of each family of joints.
//!
//! A row keeps its place from substep to substep. The first two hold the joint together, and are
//! solved as one where both do. Then come the row for turning or for a spring, the motor and the limit.

use super::super::super::sim::JOINT_ROWS;
use super::super::super::tuning::COMPLIANCE;
use super::super::wide_pair::WidePair;
use super::frame::{PositionError, RowBuilder, WideFrame};
use super::row::{Jacobian, WideRow};
use super::settings::{Settings, WideDrive};
use crate::math::WideVec2;
use wide::f32x4;

pub(super) const TURNING: usize = 2;
const MOTOR: usize = 3;
const LIMIT: usize = 4;

/// The rows of a batch, and the impulse that each has given in this substep.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Rows {
    /// A bit for each row that some lane has a use for.
    pub used: u32,
    pub impulses: [f32x4; JOINT_ROWS],
    pub rows: [WideRow; JOINT_ROWS],
}

impl Rows {
    #[inline(always)]
    pub fn set(&mut self, index: usize, row: WideRow) {
        self.rows[index] = row;
        self.used |= 1 << index;
    }

    /// The square of the impulse along the first two rows together.
    #[inline(always)]
    fn pull_squared(&self) -> f32x4 {
        self.impulses[0] * self.impulses[0] + self.impulses[1] * self.impulses[1]
    }
}

/// The direction of the row at `index`, as the joints now lie.
#[inline(always)]
pub(super) fn jacobian(settings: &Settings, frame: &WideFrame, index: usize) -> Jacobian {
    let line = || frame.gap.direction_and_length().0;
    match settings {
        Settings::Spring { .. } | Settings::Rod { .. } => match index {
            0 => frame.along(line()),
            MOTOR => frame.along(line().perp()),
            _ => Jacobian::TURNING,
        },
        Settings::Slider(_) => match index {
            0 => frame.rail(frame.axis.perp()),
            1 => Jacobian::TURNING,
            _ => frame.rail(frame.axis),
        },
        Settings::Gear { ratio } => {
            Jacobian { axis: WideVec2::ZERO, levers: [-*ratio, f32x4::ONE] }
        }
        Settings::Hinge(_) | Settings::Weld | Settings::Grip { .. } => match index {
            0 => Jacobian { axis: WideVec2::X, levers: frame.arms.map(|arm| -arm.y) },
            1 => Jacobian { axis: WideVec2::Y, levers: frame.arms.map(|arm| arm.x) },
            _ => Jacobian::TURNING,
        },
    }
}

impl RowBuilder<'_> {
    /// Makes the rows for a substep. `baselines` gives the velocities before its impulses.
    #[inline(always)]
    pub fn make_rows(
        &self,
        settings: &Settings,
        size: f32x4,
        rows: &mut Rows,
        baselines: impl Fn() -> WidePair,
    ) {
        let (frame, at) = (self.frame, |index: usize| jacobian(settings, self.frame, index));
        // The angle is stiffer than usual, or the small errors of a long beam's welds would add up
        // to a droop.
        let lock = || {
            self.hold(
                Jacobian::TURNING,
                PositionError::steady(frame.angle),
                f32x4::splat(0.2),
                0.05,
            )
        };
        rows.used = 0;
        match *settings {
            Settings::Hinge(_) | Settings::Weld => {
                let arcs = self.arcs();
                rows.set(
                    0,
                    self.hold(at(0), PositionError { now: frame.gap.x, curve: arcs.x }, size, 1.0),
                );
                rows.set(
                    1,
                    self.hold(at(1), PositionError { now: frame.gap.y, curve: arcs.y }, size, 1.0),
                );
                let Settings::Hinge(drive) = settings else { return rows.set(TURNING, lock()) };
                self.steady_turning(rows.pull_squared(), rows);
                if let Some(drive) = drive {
                    self.drive(
                        at(MOTOR),
                        PositionError::steady(frame.angle),
                        drive,
                        f32x4::ONE,
                        rows,
                    );
                    if let Some(spring) = drive.spring {
                        self.add_spring(
                            at(TURNING),
                            PositionError::steady(frame.angle),
                            spring,
                            &baselines(),
                            rows,
                        );
                    }
                }
            }
            Settings::Slider(ref drive) => {
                rows.set(0, self.hold(at(0), self.travel(frame.axis.perp()), size, 1.0));
                rows.set(1, lock());
                if let Some(drive) = drive {
                    self.drive(at(MOTOR), self.travel(frame.axis), drive, size, rows);
                    if let Some(spring) = drive.spring {
                        self.add_spring(
                            at(TURNING),
                            self.travel(frame.axis),
                            spring,
                            &baselines(),
                            rows,
                        );
                    }
                }
            }
            Settings::Rod { length, is_rope, paying_out } => {
                self.rod([length, paying_out], is_rope, size + length * 0.1, rows)
            }
            Settings::Spring { length, spring, only } => {
                rows.set(0, self.linear_spring(length, spring, only, &baselines()))
            }
            // A gear has no position error to correct, so any slip would last. It is nearly rigid.
            Settings::Gear { .. } => {
                rows.set(0, self.row(at(0), f32x4::ZERO, |response| response * 1e-6))
            }
            Settings::Grip { velocity, strength, mass } => {
                self.grip(velocity, strength, mass, rows)
            }
        }
    }

    #[inline(always)]
    fn rod(&self, [length, paying_out]: [f32x4; 2], is_rope: f32x4, scale: f32x4, rows: &mut Rows) {
        let (axis, distance) = self.frame.gap.direction_and_length();
        let (span, scale) =
            (self.span(axis, distance, length), is_rope.bitselect(scale * 0.2, scale));
        let [target, relaxed_target] = self
            .allowed(span, is_rope & span.now.simd_lt(f32x4::ZERO), scale)
            .map(|at| at + paying_out);
        let row = self.hold(self.frame.along(axis), span, scale, 1.0);
        rows.set(0, WideRow { target, relaxed_target, high: !is_rope & row.high, ..row });
        let (swing, tension) = (self.frame.along(axis.perp()), rows.impulses[0].abs());
        self.steady(MOTOR, swing, tension / length, swing.response(&swing, self.mobility), rows);
        self.steady_turning(tension * tension, rows);
    }

    /// The motor and the nearer limit, for joints that have come to `place`.
    #[inline(always)]
    fn drive(
        &self,
        jacobian: Jacobian,
        place: PositionError,
        drive: &WideDrive,
        scale: f32x4,
        rows: &mut Rows,
    ) {
        let (above, below, zero) = (place.from(drive.min), place.from(drive.max), f32x4::ZERO);
        let is_free = drive.min.simd_lt(drive.max);
        let least = self.allowed(above, is_free & above.now.simd_gt(zero), scale * 0.2);
        let most = self.allowed(below, is_free & below.now.simd_lt(zero), scale * 0.2);
        if drive.is_limited.any() {
            let (row, is_low) =
                (self.hold(jacobian, above, scale, 1.0), above.now.simd_lt(-below.now));
            let [target, relaxed_target] = [0, 1].map(|at| is_low.bitselect(least[at], most[at]));
            let (low, high) = (!(is_free & is_low) & row.low, (is_low | !is_free) & row.high);
            rows.set(
                LIMIT,
                WideRow { target, relaxed_target, low, high, ..row }.only(drive.is_limited),
            );
        }
        if drive.motor_force.simd_gt(zero).any() {
            // A rail that turns carries its slider along it, and that is part of the motor's speed.
            let speed = drive.motor_speed - place.curve * self.substep.rate;
            // A motor asks for no more than its limits allow, so it cannot force its way past them.
            let [target, relaxed_target] =
                [0, 1].map(|at| speed.fast_max(least[at]).fast_min(most[at]));
            // Without some softness, a motor at its limit and the limit's own row would be
            // singular.
            let (row, high) = (
                self.row(jacobian, target, |response| response * 1e-5),
                drive.motor_force * self.substep.h,
            );
            rows.set(
                MOTOR,
                WideRow { relaxed_target, low: -high, high, ..row }.only(high.simd_gt(zero)),
            );
        }
    }

    /// A taut string is a spring sideways too, of stiffness `tension / length`. When that is too
    /// stiff for the substep, a light link would shake ever harder, so it is damped.
    #[inline(always)]
    fn steady(
        &self,
        index: usize,
        jacobian: Jacobian,
        impulse_per_length: f32x4,
        response: f32x4,
        rows: &mut Rows,
    ) {
        let drag = impulse_per_length * self.substep.h;
        let is_too_stiff = (drag * response).simd_gt(f32x4::ONE);
        if is_too_stiff.any() {
            rows.set(index, self.row(jacobian, f32x4::ZERO, |_| 1.0 / drag).only(is_too_stiff));
        }
    }

    /// The same for turning, which a pull on an anchor resists with a stiffness `tension · arm`.
    #[inline(always)]
    fn steady_turning(&self, tension_squared: f32x4, rows: &mut Rows) {
        let ([a, b], [on_a, on_b]) = (self.frame.arms, self.mobility.inverse_inertias);
        let a_is_lighter = (a * on_a).dot(a * on_a).simd_gt((b * on_b).dot(b * on_b));
        let arm_squared = a_is_lighter.bitselect(a.dot(a), b.dot(b));
        self.steady(
            TURNING,
            Jacobian::TURNING,
            2.0 * (tension_squared * arm_squared).sqrt(),
            a_is_lighter.bitselect(on_a, on_b),
            rows,
        );
    }

    /// When the grip's force is not enough, it is shared between the axes as it is wanted.
    fn grip(&self, velocity: WideVec2, strength: f32x4, mass: f32x4, rows: &mut Rows) {
        let (last, most) = (
            WideVec2 { x: rows.impulses[0], y: rows.impulses[1] },
            mass * strength * self.substep.h,
        );
        let (direction, wanted) =
            (last + (velocity - self.velocities.relative()) * mass).direction_and_length();
        for (index, axis) in [WideVec2::X, WideVec2::Y].into_iter().enumerate() {
            let high = most * wanted.simd_gt(most).bitselect(direction.dot(axis).abs(), f32x4::ONE);
            let row = self
                .row(self.frame.along(axis), velocity.dot(axis), |response| response * COMPLIANCE);
            rows.set(index, WideRow { low: -high, high, ..row });
        }
        // A held body's spin is damped, and dies away in about a tenth of a second.
        rows.set(
            TURNING,
            self.row(Jacobian::TURNING, f32x4::ZERO, |response| {
                response * (0.1 * self.substep.rate)
            }),
        );
    }
}
