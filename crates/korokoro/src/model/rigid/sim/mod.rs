//! The data that the stages of a step share, and that lasts from one step to the next.

mod body;
mod collider;
mod contact;
mod joint;
mod law;
mod ledger;
mod material;
mod pair;
mod path;
mod pieces;
mod pulley_rope;
mod surface;

use super::adjacency::Adjacency;
use super::tuning::HEAP;
use crate::body::Body;
use crate::joint::JointKind;
use crate::math::{rotation, unwind};
use crate::model::Live;
use crate::scene::Environment;
pub(super) use body::{BodyHistory, BodySim, motion, no_further_than};
pub(super) use collider::Colliders;
pub(super) use contact::{
    Contact, ContactKind, ContactSummary, ImpactRecord, SweptPair, pair_key, pair_of,
};
use glam::{Vec2, Vec3A, Vec3Swizzles};
pub(super) use joint::{Assembly, JOINT_ROWS, JointFrame, JointRole, JointSim};
pub(super) use law::{Interval, Law, LawForce, LawKind, inverse_cube};
pub(super) use ledger::{Account, Impulse, Load, Source};
pub(crate) use material::Stuck;
pub(super) use material::{Materials, Traction};
pub(super) use pair::{Pair, TurnedCorners};
pub(super) use path::Path;
pub(super) use pieces::size_of;
pub(super) use pulley_rope::{Node, PulleyRope, Segment, span_row};

/// In place of an index: nothing. As an end of a joint, the world itself.
pub(super) const NONE: u32 = u32::MAX;

#[derive(Debug, Clone, Default)]
pub(super) struct Sim {
    /// These four have one entry for each of the world's bodies, at the same index.
    pub bodies: Vec<BodySim>,
    pub histories: Vec<BodyHistory>,
    pub paths: Vec<Path>,
    /// How far it moved and turned in the last step.
    pub last_moves: Vec<Vec3A>,
    /// The bodies that are not [still](BodySim::still). A step visits no others.
    pub active: Vec<u32>,
    pub colliders: Colliders,
    /// The contacts that have an active body, in order of [`Contact::key`].
    pub contacts: Vec<Contact>,
    /// The contacts between still bodies, kept for when they wake.
    pub sleeping_contacts: Vec<Contact>,
    /// The impacts of the last step.
    pub impacts: Vec<ImpactRecord>,
    /// The world's joints in order, and then the pointer's grip if there is one. A rope over pulleys
    /// has [several](JointRole::OverPulleys).
    pub joints: Vec<JointSim>,
    pub pulley_ropes: Vec<PulleyRope>,
    pub joints_at: Adjacency,
    pub assemblies: Vec<Assembly>,
    /// The joints of the assemblies, end to end.
    pub assembly_joints: Vec<u32>,
    /// Sorted [`pair_key`]s of the bodies that a joint keeps from colliding.
    pub joined: Vec<u64>,
    pub materials: Materials,
    /// The sticky pairs that have met in the world's last step.
    pub stuck: Vec<Stuck>,
    /// In order of key, with those of the sleeping contacts.
    pub tractions: Vec<Traction>,

    pub environment: Environment,
    /// Whether any body has had a force of its own but its weight, or static or rolling friction. A
    /// world that has none skips those stages.
    pub has_extras: bool,
    /// One for each body, or none in such a world.
    pub loads: Vec<Load>,
    /// In order of part and then of body.
    pub sources: Vec<Source>,
    /// Those of the sleeping bodies stay, for their readings.
    pub laws: Vec<Law>,
    pub live: Live,
    pub ledger: Vec<Impulse>,
    /// The length of the world's last step, and how many it has taken.
    pub seconds: f32,
    pub steps: u32,

    /// How many of the bodies were there in the last step. The others follow them.
    pub stepped_bodies: u32,
    pub sleepers: u32,
    /// Whether a body has stopped being still since `active` and `sleeping_contacts` were last put in order.
    pub has_woken: bool,
    /// Whether a jointed body has changed since `joints` was made.
    pub joints_are_stale: bool,
}

impl Sim {
    /// The two colliders, of which the first has the lower index, and their bodies.
    #[inline(always)]
    pub fn pair(&self, [a, b]: [u32; 2]) -> Pair<'_> {
        let colliders = [&self.colliders.all[a as usize], &self.colliders.all[b as usize]];
        let bodies = colliders.map(|collider| &self.bodies[collider.body as usize]);
        Pair { colliders, bodies, materials: &self.materials }
    }

    /// Whether a pair may touch. Two fixed bodies can only sense each other.
    #[inline(always)]
    pub fn may_collide(&self, pair: Pair, bodies: &[Body]) -> bool {
        let ([a, b], indices) = (pair.bodies, pair.body_indices());
        indices[0] != indices[1]
            && (!(a.fixed && b.fixed) || pair.colliders[0].is_sensor != pair.colliders[1].is_sensor)
            && (!(a.filtered || b.filtered) || self.passes_filters(indices, bodies))
            && (!pair.is_special() || self.can_meet(pair))
    }

    fn passes_filters(&self, [a, b]: [u32; 2], bodies: &[Body]) -> bool {
        bodies[a as usize].collides_with(&bodies[b as usize])
            && self.joined.binary_search(&pair_key([a, b])).is_err()
    }

    /// Reads where a body is. Its corners are turned if its angle has changed, or if `afresh`.
    #[inline(always)]
    pub fn read_pose(&mut self, index: u32, body: &Body, afresh: bool) {
        let (record, history) =
            (&mut self.bodies[index as usize], &mut self.histories[index as usize]);
        record.center = body.position;
        if record.max_extent > 0.0 || record.filtered {
            if afresh || history.angle != body.angle {
                (history.angle, history.rotation) = (body.angle, rotation(body.angle));
                self.colliders.turn(index, history.rotation);
            }
            record.center += history.rotation.rotate(body.pivot());
        }
    }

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

    /// An end of a joint. The world is a still wall at the origin.
    #[inline]
    pub fn body_or_world(&self, body: u32) -> &BodySim {
        self.bodies.get(body as usize).unwrap_or(&BodySim::WORLD)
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

    /// Of the two ends of a contact or a joint, one that is dynamic if either is.
    #[inline]
    pub fn moving_end(&self, [a, b]: [u32; 2]) -> u32 {
        if self.is_dynamic(b) || a == NONE { b } else { a }
    }

    /// Whether it is [dynamic](Self::is_dynamic), and not asleep.
    #[inline]
    pub fn is_awake(&self, body: u32) -> bool {
        self.bodies.get(body as usize).is_some_and(|body| !(body.fixed | body.still))
    }

    /// Whether an index is that of a body which is neither fixed nor the world.
    #[inline]
    pub fn is_dynamic(&self, body: u32) -> bool {
        self.bodies.get(body as usize).is_some_and(|body| !body.fixed)
    }
}
