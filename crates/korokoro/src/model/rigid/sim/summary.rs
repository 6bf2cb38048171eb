//! A short record of each contact, for building the islands.

use super::{Contact, ContactKind, Pair};
use crate::collide::Point;
use crate::math::max;

/// What the stages between the narrow phase and the solver need of a contact. A heap's contacts do
/// not fit the processor's cache, and these do.
#[derive(Debug, Clone, Copy)]
pub struct ContactSummary {
    /// The contact's index.
    pub contact: u32,
    pub bodies: [u32; 2],
    /// The acceleration that its load alone would give the pair, in sizes a second squared.
    pub load: f32,
    pub kind: ContactKind,
    /// The sides of its moving bodies: `[0, 1]`, or with a wall the other side twice.
    moving_sides: [u8; 2],
    /// Whether two moving bodies touch.
    pub joins_moving_bodies: bool,
    /// Whether it may need more effort than its load alone does.
    pub may_need_effort: bool,
}

impl ContactSummary {
    /// The summary for two bodies that are both
    /// [loose in a heap](super::BodySim::is_loose_in_heap).
    #[inline(always)]
    pub fn loose(index: u32, contact: &Contact, pair: Pair) -> Self {
        let ([a, b], Contact { bodies, kind, touching: joins_moving_bodies, .. }) =
            (pair.bodies, *contact);
        let load = contact.force() * (a.inverse_mass + b.inverse_mass) / contact.size;
        Self {
            contact: index,
            bodies,
            load,
            kind,
            moving_sides: [0, 1],
            joins_moving_bodies,
            may_need_effort: false,
        }
    }

    #[inline(always)]
    pub fn new(index: u32, contact: &Contact, pair: Pair) -> Self {
        let [a, b] = pair.bodies;
        let is_plain = pair.is_in_heap() & !(a.jointed | b.jointed) & !contact.manifold.slides_off;
        let has_active_wall = (a.fixed & !a.still) | (b.fixed & !b.still);
        // A load on a lever turns the bodies too. Two points share a spring, as in the solver.
        let ([first, second], [on_first, on_second]) =
            (&contact.manifold.points, contact.normal_force);
        let response = |one: &Point, other: &Point| {
            a.inverse_mass
                + b.inverse_mass
                + a.inverse_inertia * one.lever_a * other.lever_a
                + b.inverse_inertia * one.lever_b * other.lever_b
        };
        let shared = max(response(first, second), 0.0);
        let load = max(
            on_first * response(first, first) + on_second * shared,
            on_second * response(second, second) + on_first * shared,
        );
        Self {
            load: load / contact.size,
            moving_sides: [u8::from(a.fixed), u8::from(!b.fixed)],
            joins_moving_bodies: contact.touching & !pair.has_wall(),
            may_need_effort: !is_plain | has_active_wall,
            ..Self::loose(index, contact, pair)
        }
    }

    /// Its moving bodies. If it has one, that is given twice.
    #[inline(always)]
    pub fn movers(&self) -> [u32; 2] {
        self.moving_sides.map(|side| self.bodies[usize::from(side & 1)])
    }
}
