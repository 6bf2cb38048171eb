//! What a contact is made of, beyond the mixing of two bodies' friction and restitution.

use super::{Contact, Sim};
use crate::math::{rotation, unrotate};
use glam::{Vec2, Vec3A, Vec3Swizzles};

/// The world's pairs, each with the [`pair_key`](super::pair_key) of its bodies, in order.
pub type Materials = Vec<(u64, crate::Pair)>;

/// Friction so great that the surfaces cannot slip.
pub const STICKY: f32 = 1e6;

/// A contact with static or rolling friction, or on a belt.
#[derive(Debug, Clone, Copy)]
pub struct Traction {
    /// Its [`Contact::key`], and its bodies.
    pub key: u64,
    pub bodies: [u32; 2],
    pub static_friction: f32,
    /// See [`Pair::belt_speed`](super::Pair::belt_speed).
    pub belt_speed: f32,
    /// The most torque against rolling for each unit of normal force, and the present torque on B.
    pub rolling_arm: f32,
    pub rolling_torque: f32,
    /// The sign of B's sliding along the tangent, or zero while the surfaces hold.
    pub sliding: f32,
    /// The same sign if friction was at its limit when the solver finished, and otherwise zero.
    /// Then, whether the sliding was gaining speed.
    pub saturation: f32,
    pub is_gaining: bool,
}

/// How the bodies of a sticky pair lay when they met.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Stuck {
    pub bodies: [u32; 2],
    /// From A's centre to B's, in A's frame.
    pub offset: Vec2,
    /// B's angle less A's.
    pub angle: f32,
}

impl Sim {
    /// Notes the first meeting of a sticky pair, whose bodies have made these moves in the step.
    pub fn stick(&mut self, bodies: [u32; 2], [move_a, move_b]: [Vec3A; 2]) {
        if self.stuck.iter().all(|earlier| earlier.bodies != bodies) {
            let [a, b] = bodies.map(|body| body as usize);
            let offset = (self.bodies[b].center - self.bodies[a].center) + (move_b - move_a).xy();
            let angles = [self.histories[a].angle + move_a.z, self.histories[b].angle + move_b.z];
            self.stuck.push(Stuck {
                bodies,
                offset: unrotate(rotation(angles[0]), offset),
                angle: angles[1] - angles[0],
            });
        }
    }

    /// Notes the sticky pairs that have met by a contact, once the bodies have moved.
    pub fn stick_contacts(&mut self) {
        for at in
            0..if self.materials.iter().any(|at| at.1.stick) { self.contacts.len() } else { 0 }
        {
            let Contact { colliders, bodies, touching, .. } = self.contacts[at];
            if touching && self.pair(colliders).sticks() {
                self.stick(bodies, [Vec3A::ZERO; 2]);
            }
        }
    }

    /// The index of a contact's traction, if it has one.
    pub fn traction(&self, contact: &Contact) -> Option<usize> {
        self.tractions.binary_search_by_key(&contact.key(), |traction| traction.key).ok()
    }
}
