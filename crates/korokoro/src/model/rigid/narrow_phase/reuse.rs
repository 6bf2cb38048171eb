//! Reuses a heap's contact from the last step, if its bodies have hardly moved relative to each
//! other.

use super::super::context::StepContext;
use super::super::sim::ContactKind::{Round, TrackedPoint, TwoPoints};
use super::super::sim::{Contact, Pair, Sim};
use super::super::tuning::{REUSE_DISTANCE, TOUCHING};
use crate::math::{max, min};
use glam::{Vec2, Vec3A, Vec3Swizzles};

/// Brings a contact up to date and returns true, unless its manifold must be found afresh.
#[inline(always)]
pub(super) fn carry_over(
    contact: &mut Contact,
    pair: Pair,
    sim: &Sim,
    context: StepContext,
) -> bool {
    let [a, b] = pair.bodies;
    let is_plain = matches!(contact.kind, Round | TwoPoints | TrackedPoint) & !contact.is_pivot;
    // The most that some motions move one outline past the other.
    let extents = Vec3A::new(0.0, 0.0, a.max_extent);
    let reach = |of_a: Vec3A, of_b: Vec3A| {
        ((of_b - of_a).abs() * Vec3A::new(1.0, 1.0, 0.0)
            + of_a.abs() * extents
            + of_b.abs() * extents.with_z(b.max_extent))
        .element_sum()
    };
    let [move_a, move_b] =
        [sim.last_moves[contact.bodies[0] as usize], sim.last_moves[contact.bodies[1] as usize]];
    let staleness = contact.staleness + reach(move_a, move_b);
    let is_near =
        staleness + reach(a.velocity, b.velocity) * context.dt < REUSE_DISTANCE * contact.size;
    if !(is_plain
        & is_near
        & (contact.manifold.impact_fraction == 0.0)
        & !(a.is_edited | b.is_edited))
    {
        return false;
    }
    let along_normal = contact.manifold.normal.dot((move_b - move_a).xy());
    for point in &mut contact.manifold.points {
        point.separation += point.opening(along_normal, move_a.z, move_b.z);
    }
    let gap = contact.manifold.separation();
    contact.touching = (gap <= TOUCHING * contact.size) | contact.still_touches(gap);
    if contact.ignored_overlap > 0.0 {
        contact.ignored_overlap = min(contact.ignored_overlap, max(-gap, 0.0));
    }
    (contact.impulse, contact.friction_impulse, contact.world_impulse) = (0.0, 0.0, Vec2::ZERO);
    contact.staleness = staleness;
    true
}
