//! Joints as the step sees them, and the assemblies that they make.

use super::super::tuning::HEAP;
use super::{Account, NONE, Sim};
use crate::joint::{Drive, JointId, JointKind};
use crate::math::{rotation, unwind};
use glam::{Vec2, Vec3A, Vec3Swizzles};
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
    /// The base may be [`NONE`], for the world.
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
    /// Its assembly, or [`NONE`] for a spring.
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
    /// A range of [`Sim::assembly_joints`], in an order that keeps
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
        matches!(self.role, JointRole::Grip)
            || self.drive().motor_speed.is_some_and(|speed| speed != 0.0)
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

impl Sim {
    /// Lists each body's joints.
    pub fn index_joints(&mut self) {
        self.joints_at.clear();
        for (index, joint) in (0..).zip(&self.joints) {
            for body in joint.bodies.into_iter().filter(|&body| body != NONE) {
                self.joints_at.add(body, index);
            }
        }
    }

    /// Whether a joint gives under a load as a contact does. That is what lets joints be taken in
    /// turn, in a net or among the collisions of a heap. The others are stiff.
    #[inline]
    pub fn is_soft(&self, joint: &JointSim) -> bool {
        self.assemblies.get(joint.assembly as usize).is_some_and(|assembly| {
            let rider = &self.bodies[self.moving_end(joint.bodies) as usize];
            assembly.is_net || !assembly.is_ill_conditioned && rider.island_contacts > HEAP
        })
    }

    /// Updates a joint's angle, counting whole turns.
    pub fn read_joint_angle(&mut self, index: u32) {
        let joint = &mut self.joints[index as usize];
        if let JointRole::Joint(
            _,
            JointKind::Hinge { reference_angle, .. }
            | JointKind::Slider { reference_angle, .. }
            | JointKind::Weld { reference_angle },
        ) = joint.role
        {
            let [a, b] = joint
                .bodies
                .map(|body| self.histories.get(body as usize).map_or(0.0, |at| at.angle));
            let turns = b - a - reference_angle;
            // Bodies' angles are unwound, so they tell the joint's only up to a number of turns.
            joint.angle = if (turns - joint.angle).abs() < 1.0 {
                turns
            } else {
                joint.angle + unwind(turns - joint.angle)
            };
        }
    }

    /// How a joint lies once its bodies have made these moves since the start of the step.
    #[inline]
    pub fn joint_frame(&self, joint: &JointSim, moves: [Vec3A; 2]) -> JointFrame {
        let rotations = [0, 1].map(|end| {
            let start =
                self.histories.get(joint.bodies[end] as usize).map_or(Vec2::X, |at| at.rotation);
            if moves[end].z == 0.0 { start } else { rotation(moves[end].z).rotate(start) }
        });
        let ([a, b], moved) =
            (joint.bodies.map(|body| self.body_or_world(body).center), moves[1] - moves[0]);
        let mut arms = [0, 1].map(|end| rotations[end].rotate(joint.anchors[end]));
        // The world has no centre, so its anchor stands in for one.
        let a = if joint.bodies[0] == NONE { std::mem::take(&mut arms[0]) } else { a };
        let axis = if let JointRole::Joint(_, JointKind::Slider { axis, .. }) = joint.role {
            rotations[0].rotate(axis.normalize_or(Vec2::X))
        } else {
            Vec2::X
        };
        JointFrame {
            arms,
            gap: (b - a) + moved.xy() + (arms[1] - arms[0]),
            axis,
            angle: joint.angle + moved.z,
        }
    }

    /// One body that stands for a body's whole assembly, or else the body itself. Impacts that come
    /// to one unit at one instant are one problem.
    #[inline]
    pub fn unit_of(&self, body: u32) -> u32 {
        if !self.bodies[body as usize].jointed {
            return body;
        }
        self.assemblies.get(self.histories[body as usize].assembly as usize).map_or(
            body,
            |assembly| {
                self.moving_end(
                    self.joints[self.assembly_joints[assembly.joints.start] as usize].bodies,
                )
            },
        )
    }
}
