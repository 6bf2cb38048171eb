//! The numbers of four joints that stay the same through a slice.

use super::super::super::context::StepContext;
use super::super::super::sim::{JointRole, JointSim, Sim};
use crate::joint::{Drive, JointKind, Sense};
use crate::math::{WideVec2, lane_mask, lanes, min};
use glam::{Vec2, Vec3A};
use wide::f32x4;

/// Stands for a missing limit. Sums of it stay finite.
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
    Gear,
    /// Hinges, and rods and ropes of no length.
    Hinge,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) enum Settings {
    /// It may be able only to push, or only to pull.
    Spring {
        length: f32x4,
        spring: WideSpring,
        only: [f32x4; 2],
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
        /// How fast a formula makes it longer.
        paying_out: f32x4,
    },
    Slider(Option<WideDrive>),
    #[default]
    Weld,
    Gear {
        ratio: f32x4,
    },
    Hinge(Option<WideDrive>),
}

#[derive(Debug, Clone, Copy)]
pub(super) struct WideSpring {
    pub stiffness: f32x4,
    pub damping: f32x4,
    /// See [`JointSim::degree`].
    pub degree: f32x4,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct WideDrive {
    pub motor_speed: f32x4,
    /// Zero if there is no motor.
    pub motor_force: f32x4,
    pub min: f32x4,
    pub max: f32x4,
    pub is_limited: f32x4,
    /// `None` if none of the four has one.
    pub spring: Option<WideSpring>,
}

impl Family {
    pub const ALL: [Self; 7] =
        [Self::Spring, Self::Grip, Self::Rod, Self::Slider, Self::Weld, Self::Gear, Self::Hinge];

    /// A rope over pulleys has none.
    pub fn of(joint: &JointSim) -> Option<Self> {
        Some(match joint.role {
            JointRole::OverPulleys { .. } => return None,
            JointRole::Grip => Self::Grip,
            JointRole::Joint(_, kind) => match kind {
                JointKind::Spring { .. } => Self::Spring,
                JointKind::Rod { length } | JointKind::Rope { length } if length > 0.0 => Self::Rod,
                JointKind::Slider { .. } => Self::Slider,
                JointKind::Weld { .. } => Self::Weld,
                JointKind::Gear { .. } => Self::Gear,
                JointKind::Hinge { .. } | JointKind::Rod { .. } | JointKind::Rope { .. } => {
                    Self::Hinge
                }
            },
        })
    }
}

impl Settings {
    pub fn new(family: Family, four: [&JointSim; 4], sim: &Sim, context: StepContext) -> Self {
        let field = |read: fn(JointKind) -> Option<f32>| {
            lanes(four, |at| at.kind().and_then(read).unwrap_or(0.0))
        };
        match family {
            Family::Spring => Self::Spring {
                length: field(JointKind::length),
                spring: WideSpring::new(four),
                only: [Sense::Push, Sense::Pull].map(|sense| {
                    lane_mask(four, |at| at.kind().and_then(JointKind::sense) == Some(sense))
                }),
            },
            Family::Gear => Self::Gear { ratio: field(JointKind::ratio) },
            Family::Grip => Self::Grip {
                velocity: WideVec2::of(four, |grip| grip_velocity(grip, sim, context)),
                strength: lanes(four, |grip| strong_acceleration(grip, sim, context)),
                mass: lanes(four, |grip| grip.mass),
            },
            Family::Rod => {
                let is_rope = lane_mask(four, |joint| {
                    matches!(joint.role, JointRole::Joint(_, JointKind::Rope { .. }))
                });
                Self::Rod { length: field(JointKind::length), is_rope, paying_out: f32x4::ZERO }
            }
            Family::Slider => Self::Slider(WideDrive::new(four, false, sim, context)),
            Family::Weld => Self::Weld,
            Family::Hinge => Self::Hinge(WideDrive::new(four, true, sim, context)),
        }
    }
}

impl WideSpring {
    fn new(four: [&JointSim; 4]) -> Self {
        let numbers =
            four.map(|joint| joint.kind().and_then(JointKind::spring).unwrap_or_default());
        let (stiffness, damping) = (lanes(numbers, |at| at[0]), lanes(numbers, |at| at[1]));
        Self { stiffness, damping, degree: lanes(four, |joint| joint.degree) }
    }
}

impl WideDrive {
    /// Returns `None` if none of the joints has a motor, a limit or a spring.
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
            spring: four
                .iter()
                .any(|(_, drive)| drive.stiffness + drive.damping > 0.0)
                .then(|| WideSpring::new(four.map(|at| at.0))),
        })
    }
}

/// The acceleration that the pointer can give, and the scale of a motor with no force limit: far
/// above gravity, but not enough to push a body through a wall.
fn strong_acceleration(joint: &JointSim, sim: &Sim, context: StepContext) -> f32 {
    20.0 * sim.bodies[sim.moving_end(joint.bodies) as usize].acceleration_scale
        + joint.reach / (context.usual_dt * context.usual_dt)
}

/// Toward the pointer, no faster than the body can stop from. It is one velocity for the whole
/// step, so that a body which is let go keeps the pointer's.
fn grip_velocity(grip: &JointSim, sim: &Sim, context: StepContext) -> Vec2 {
    let way = -sim.joint_frame(grip, [Vec3A::ZERO; 2]).gap;
    let speed = (strong_acceleration(grip, sim, context) * way.length()).sqrt();
    (way * (0.5 / context.usual_dt)).clamp_length_max(speed)
}
