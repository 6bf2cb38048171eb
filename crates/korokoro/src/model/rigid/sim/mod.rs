//! The data that the stages of a step share, and that lasts from one step to the next.

mod body;
mod collider;
mod contact;
mod joined;
mod joint;
mod law;
mod ledger;
mod material;
mod pair;
mod path;
mod pieces;
mod pulley_rope;
mod summary;
mod surface;

use super::adjacency::Adjacency;
use crate::body::Body;
use crate::math::rotation;
use crate::model::Live;
use crate::scene::Environment;
pub(super) use body::{BodyHistory, BodySim, motion, no_further_than};
pub(super) use collider::Colliders;
pub(super) use contact::{Contact, ContactKind, ImpactRecord, SweptPair, pair_key, pair_of};
use glam::Vec3A;
use joined::Joined;
pub(super) use joint::{Assembly, JOINT_ROWS, JointFrame, JointRole, JointSim};
pub(super) use law::{Interval, Law, LawForce, LawKind, inverse_cube};
pub(super) use ledger::{Account, Impulse, Load, Source};
pub(crate) use material::Stuck;
pub(super) use material::{Materials, Traction};
pub(super) use pair::{Pair, TurnedCorners};
pub(super) use path::Path;
pub(super) use pieces::size_of;
pub(super) use pulley_rope::{Node, PulleyRope, Segment, span_row};
pub(super) use summary::ContactSummary;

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
    pub joined: Joined,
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

    #[inline]
    fn passes_filters(&self, [a, b]: [u32; 2], bodies: &[Body]) -> bool {
        !self.joined.contains([a, b]) && bodies[a as usize].collides_with(&bodies[b as usize])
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

    /// An end of a joint. The world is a still wall at the origin.
    #[inline]
    pub fn body_or_world(&self, body: u32) -> &BodySim {
        self.bodies.get(body as usize).unwrap_or(&BodySim::WORLD)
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
