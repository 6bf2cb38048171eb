//! The rows of a joint that are rigid in an impact. Springs, motors, slack ropes and limits that
//! have not been reached give no impulse in an instant.

use super::super::constraint::Row;
use super::super::sim::{JointFrame, JointRole, JointSim};
use super::super::tuning::LINEAR_SLOP;
use crate::joint::JointKind;
use glam::Vec2;

/// Visits the rigid rows of a joint that lies as `frame` says. One that can only push has `low`
/// zero.
pub(super) fn visit_rigid_rows(
    joint: &JointSim,
    frame: JointFrame,
    slots: [u32; 2],
    mut visit: impl FnMut(Row),
) {
    let (JointRole::Joint(_, kind), JointFrame { arms, gap, axis, angle }) = (joint.role, frame)
    else {
        return;
    };
    let along = |axis: Vec2| Row::new(slots, axis, arms.map(|arm| arm.perp_dot(axis)));
    let rail =
        |axis: Vec2| Row::new(slots, axis, [arms[0] + gap, arms[1]].map(|arm| arm.perp_dot(axis)));
    let (turning, pins, slop) = (
        Row::new(slots, Vec2::ZERO, [1.0; 2]),
        [along(Vec2::X), along(Vec2::Y)],
        LINEAR_SLOP * joint.size,
    );
    let (row, place, tolerance) = match kind {
        JointKind::Spring { .. } => return,
        JointKind::Gear { ratio } => return visit(Row::new(slots, Vec2::ZERO, [-ratio, 1.0])),
        JointKind::Rod { length: 0.0 } | JointKind::Rope { length: 0.0 } => {
            return pins.into_iter().for_each(visit);
        }
        JointKind::Rod { .. } => return visit(along(gap.normalize_or(Vec2::X))),
        JointKind::Rope { length } if gap.length() < length - slop => return,
        JointKind::Rope { .. } => {
            return visit(Row { low: 0.0, ..along(-gap.normalize_or(Vec2::X)) });
        }
        JointKind::Weld { .. } => return pins.into_iter().chain([turning]).for_each(visit),
        JointKind::Hinge { .. } => {
            pins.into_iter().for_each(&mut visit);
            (turning, angle, LINEAR_SLOP)
        }
        JointKind::Slider { .. } => {
            [rail(axis.perp()), turning].into_iter().for_each(&mut visit);
            (rail(axis), gap.dot(axis), slop)
        }
    };
    let is_at_min = joint.drive().min.is_some_and(|min| place <= min + tolerance);
    match (is_at_min, joint.drive().max.is_some_and(|max| place >= max - tolerance)) {
        (true, true) => visit(row),
        (true, false) => visit(Row { low: 0.0, ..row }),
        (false, true) => {
            visit(Row { low: 0.0, ..Row::new(slots, -row.axis, row.levers.map(|lever| -lever)) })
        }
        (false, false) => {}
    }
}
