//! Joints as the step sees them, and the assemblies that they make.

use super::Account;
use crate::joint::{Drive, JointId, JointKind};
use glam::Vec2;
use std::ops::Range;

/// The most rows that a joint has.
pub const JOINT_ROWS: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum JointRole {
    Joint(JointId, JointKind),
    /// A link between two bodies of a rope over pulleys, with the index of its
    /// [`PulleyRope`](super::PulleyRope). The links make the bodies one assembly. The one that
    /// `is_owner` holds the rope's rows.
    OverPulleys {
        id: JointId,
        rope: u32,
        is_owner: bool,
    },
    /// The pointer's hold on a body.
    Grip,
}

/// Each pair of values is the base's and then the rider's.
#[derive(Debug, Clone)]
pub struct JointSim {
    pub role: JointRole,
    /// The base may be [`NONE`](super::NONE), for the world.
    pub bodies: [u32; 2],
    /// From each body's centre to its anchor, in its frame. For the world, a point of it.
    pub anchors: [Vec2; 2],
    pub collide: bool,
    /// The rider's angle less the base's, from their angle at rest, counting every whole turn.
    pub angle: f32,
    /// The force along each row at the end of the step. The next starts from them.
    pub forces: [f32; JOINT_ROWS],
    /// What it has given its rider over so many seconds, in the [step](super::Sim::steps) in which it
    /// was last awake.
    pub account: Account,
    pub seconds: f32,
    pub step: u32,
    /// The smaller size, and the greater extent and mass, of its moving bodies.
    pub size: f32,
    pub reach: f32,
    pub mass: f32,
    /// The most joints that either of them has.
    pub degree: f32,
    /// Its assembly, or [`NONE`](super::NONE) for a spring.
    pub assembly: u32,
}

/// A joint at one moment, in the world's frame.
#[derive(Debug, Clone, Copy, Default)]
pub struct JointFrame {
    /// From each body's centre to its anchor.
    pub arms: [Vec2; 2],
    /// From the base's anchor to the rider's.
    pub gap: Vec2,
    /// The direction of a slider's rail.
    pub axis: Vec2,
    /// See [`JointSim::angle`].
    pub angle: f32,
}

/// Joints other than springs that are connected through moving bodies.
#[derive(Debug, Clone)]
pub struct Assembly {
    /// A range of [`Sim::assembly_joints`](super::Sim::assembly_joints), in an order that keeps
    /// neighbours together.
    pub joints: Range<usize>,
    pub mass: f32,
    /// Whether it has too many loops to be solved directly, as cloth has.
    pub is_net: bool,
    /// Whether it is so long, or so unequal in mass, that taking its joints in turn never
    /// converges.
    pub is_ill_conditioned: bool,
}

impl JointSim {
    /// Whether a motor or the pointer is at work, so that its island must stay awake.
    pub fn is_driven(&self) -> bool {
        self.role == JointRole::Grip || self.drive().motor_speed.is_some_and(|speed| speed != 0.0)
    }

    /// The pointer's grip has none.
    pub fn id(&self) -> Option<JointId> {
        match self.role {
            JointRole::Joint(id, _) | JointRole::OverPulleys { id, .. } => Some(id),
            JointRole::Grip => None,
        }
    }

    /// The index of the rope over pulleys that it stands for.
    #[inline]
    pub fn pulley_rope(&self) -> Option<usize> {
        if let JointRole::OverPulleys { rope, is_owner: true, .. } = self.role {
            Some(rope as usize)
        } else {
            None
        }
    }

    /// Its motor, limits and spring, if it has any.
    pub fn drive(&self) -> Drive {
        self.kind().and_then(JointKind::drive).unwrap_or_default()
    }

    /// What it holds, if it is a joint between two bodies alone.
    pub fn kind(&self) -> Option<JointKind> {
        if let JointRole::Joint(_, kind) = self.role { Some(kind) } else { None }
    }

    pub fn is_spring(&self) -> bool {
        matches!(self.role, JointRole::Joint(_, JointKind::Spring { .. }))
    }
}
