//! What a contact is made of, beyond the mixing of two bodies' friction and restitution.

use super::{Contact, Sim};

/// The world's pairs, each with the [`pair_key`](super::pair_key) of its bodies, in order.
pub type Materials = Vec<(u64, crate::Pair)>;

/// Friction so great that the surfaces cannot slip.
pub const STICKY: f32 = 1e6;

/// A contact with static or rolling friction.
#[derive(Debug, Clone, Copy)]
pub struct Traction {
    /// Its [`Contact::key`], and its bodies.
    pub key: u64,
    pub bodies: [u32; 2],
    pub static_friction: f32,
    /// The most torque against rolling for each unit of normal force, and the present torque on B.
    pub rolling_arm: f32,
    pub rolling_torque: f32,
    /// The sign of B's sliding along the tangent, or zero while the surfaces hold.
    pub sliding: f32,
    /// The same for friction that was at its limit when the solver finished, and whether the sliding
    /// was then gaining speed.
    pub strain: f32,
    pub is_gaining: bool,
}

impl Sim {
    /// The index of a contact's traction, if it has one.
    pub fn traction(&self, contact: &Contact) -> Option<usize> {
        self.tractions.binary_search_by_key(&contact.key(), |traction| traction.key).ok()
    }
}
