//! The numbers of four joints that stay the same through a slice.

use super::super::super::context::StepContext;
use super::super::super::sim::{JointSim, Sim, Tie};
use crate::joint::{Drive, JointKind};
use crate::math::{WideVec2, lane_mask, lanes, min};
use glam::{Vec2, Vec3A};
use wide::f32x4;

/// Stands for a limit that there is not. Sums of it stay finite.
const FAR: f32 = 1e30;

/// Joints of one family have the same rows, so they can share a batch.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    Spring,
    Grip,
    /// Rods and ropes.
    Rod,
    Slider,
    Weld,
    /// Hinges, and rods and ropes of no length.
    Hinge,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Settings {
    Spring {
        length: f32x4,
        stiffness: f32x4,
        damping: f32x4,
        degree: f32x4,
    },
    /// The velocity that the held point is to have, and the acceleration that the grip can give.
    Grip {
        velocity: WideVec2,
        strength: f32x4,
        mass: f32x4,
    },
    Rod {
        length: f32x4,
        is_rope: f32x4,
    },
    Slider(Option<WideDrive>),
    Weld,
    Hinge(Option<WideDrive>),
}

#[derive(Debug, Clone, Copy)]
pub(super) struct WideDrive {
    pub motor_speed: f32x4,
    /// Zero if there is no motor.
    pub motor_force: f32x4,
    pub min: f32x4,
    pub max: f32x4,
    pub is_limited: f32x4,
}

impl Family {
    pub const ALL: [Self; 6] =
        [Self::Spring, Self::Grip, Self::Rod, Self::Slider, Self::Weld, Self::Hinge];

    pub fn of(joint: &JointSim) -> Self {
        let Tie::Joint(_, kind) = joint.tie else { return Self::Grip };
        match kind {
            JointKind::Spring { .. } => Self::Spring,
            JointKind::Rod { length } | JointKind::Rope { length } if length > 0.0 => Self::Rod,
            JointKind::Slider { .. } => Self::Slider,
            JointKind::Weld { .. } => Self::Weld,
            JointKind::Hinge { .. } | JointKind::Rod { .. } | JointKind::Rope { .. } => Self::Hinge,
        }
    }
}

impl Settings {
    pub fn new(family: Family, four: [&JointSim; 4], sim: &Sim, context: StepContext) -> Self {
        let numbers = four.map(|joint| match joint.tie {
            Tie::Joint(_, JointKind::Spring { length, stiffness, damping }) => {
                [length, stiffness, damping]
            }
            Tie::Joint(_, JointKind::Rod { length } | JointKind::Rope { length }) => {
                [length, 0.0, 0.0]
            }
            _ => [0.0; 3],
        });
        let number = |index: usize| lanes(numbers, |numbers| numbers[index]);
        match family {
            Family::Spring => Self::Spring {
                length: number(0),
                stiffness: number(1),
                damping: number(2),
                degree: lanes(four, |joint| joint.degree),
            },
            Family::Grip => Self::Grip {
                velocity: WideVec2::of(four, |grip| grip_velocity(grip, sim, context)),
                strength: lanes(four, |grip| strong_acceleration(grip, sim, context)),
                mass: lanes(four, |grip| grip.mass),
            },
            Family::Rod => {
                let is_rope = lane_mask(four, |joint| {
                    matches!(joint.tie, Tie::Joint(_, JointKind::Rope { .. }))
                });
                Self::Rod { length: number(0), is_rope }
            }
            Family::Slider => Self::Slider(WideDrive::new(four, false, sim, context)),
            Family::Weld => Self::Weld,
            Family::Hinge => Self::Hinge(WideDrive::new(four, true, sim, context)),
        }
    }
}

impl WideDrive {
    /// Returns `None` if none of the joints has a motor or a limit.
    fn new(four: [&JointSim; 4], turns: bool, sim: &Sim, context: StepContext) -> Option<Self> {
        let four = four.map(|joint| (joint, joint.drive()));
        let motor_force = |(joint, drive): (&JointSim, Drive)| {
            let lever = if turns { joint.reach } else { 1.0 };
            let strong = |_| 10.0 * joint.mass * strong_acceleration(joint, sim, context) * lever;
            min(
                drive.motor_force.or_else(|| drive.motor_speed.map(strong)).unwrap_or(0.0),
                f32::MAX / 2.0,
            )
        };
        four.iter().any(|(_, drive)| *drive != Drive::default()).then(|| Self {
            motor_speed: lanes(four, |(_, drive)| drive.motor_speed.unwrap_or(0.0)),
            motor_force: lanes(four, motor_force),
            min: lanes(four, |(_, drive)| drive.min.unwrap_or(-FAR)),
            max: lanes(four, |(_, drive)| drive.max.unwrap_or(FAR)),
            is_limited: lane_mask(four, |(_, drive)| drive.min.is_some() || drive.max.is_some()),
        })
    }
}

/// An acceleration that far outweighs the bodies, yet that a wall can stand.
fn strong_acceleration(joint: &JointSim, sim: &Sim, context: StepContext) -> f32 {
    20.0 * sim.bodies[sim.moving_end(joint.bodies) as usize].field
        + joint.reach / (context.usual_dt * context.usual_dt)
}

/// Toward the pointer, no faster than the body can stop from. It is one velocity for the whole
/// step, so that a body which is let go keeps the pointer's.
fn grip_velocity(grip: &JointSim, sim: &Sim, context: StepContext) -> Vec2 {
    let way = -sim.joint_frame(grip, [Vec3A::ZERO; 2]).gap;
    let speed = (strong_acceleration(grip, sim, context) * way.length()).sqrt();
    (way * (0.5 / context.usual_dt)).clamp_length_max(speed)
}
