//! Which pairs are left to the impacts, as far as can be told at the start of the step.

use super::super::bounce::{self, Closing};
use super::super::context::StepContext;
use super::super::sim::Pair;
use super::super::tuning::{BOUNCY, TOUCHING};
use crate::collide::{Manifold, Point, Reference};
use crate::math::max;
use glam::Vec3Swizzles;

/// Whether two circles are apart and in flight. The impacts then do all the geometry that they need.
#[inline(always)]
pub(super) fn is_clear_flight(pair: Pair, context: StepContext) -> bool {
    let [a, b] = pair.bodies;
    let reach = pair.colliders[0].bound + pair.colliders[1].bound + TOUCHING * pair.size();
    pair.are_circles()
        && bounce::is_airborne(pair, context)
        && a.center.distance_squared(b.center) > reach * reach
}

/// If a pair is to be swept, returns whether it is [expected](super::SweptPair::expected). It is not
/// if one end of an edge bore a `force` in the last step, and the other end is coming down.
#[inline(never)]
pub(super) fn classify(
    manifold: Manifold,
    touches: bool,
    pair: Pair,
    force: f32,
    context: StepContext,
) -> Option<bool> {
    let ([a, b], manifold, slop) = (pair.bodies, &manifold, pair.slop(context));
    // A body that goes round with a curve turns, but its corners stay where they are on it.
    let spins_fast = (a.is_spinning_fast(context) || b.is_spinning_fast(context))
        && !(touches && manifold.face_curvature != 0.0);
    let (load, velocities) = (force * (a.inverse_mass + b.inverse_mass), [a.velocity, b.velocity]);
    let strikes = |point: &Point| {
        let touching = touches && point.separation <= max(manifold.separation(), 0.0) + slop;
        let turning = bounce::pressing_by_turning(pair, manifold, point, velocities, context);
        let speed = closing_speed(pair, manifold, point, spins_fast && load == 0.0, context);
        let (normal, pressing) = (manifold.normal, max(turning, if touching { load } else { 0.0 }));
        bounce::is_impact(pair, Closing { normal, speed, pressing, touching }, context)
    };
    let (near, skims) = (manifold.nearest(), spins_fast && -manifold.separation() <= slop);
    if bounce::is_airborne(pair, context) && (skims || !touches) || strikes(&manifold.points[near])
    {
        return Some(true);
    }
    (manifold.has_two_points && strikes(&manifold.points[1 - near])).then_some(load == 0.0)
}

/// How fast a point will be closing when the pair meets.
fn closing_speed(
    pair: Pair,
    manifold: &Manifold,
    point: &Point,
    spins_fast: bool,
    context: StepContext,
) -> f32 {
    let ([a, b], dt) = (pair.bodies, context.dt);
    let velocity = (b.velocity - a.velocity).xy()
        + (b.expected_acceleration - a.expected_acceleration) * (manifold.impact_fraction * dt);
    let along_normal = manifold.normal.dot(velocity);
    let closing = -point.opening(along_normal, a.velocity.z, b.velocity.z);
    let nears_corner = manifold.reference == Reference::Points && manifold.impact_fraction > 0.0;
    if !pair.is_held() && pair.has_wall() && nears_corner {
        // It may land on the next wall first, and never touch this corner.
        return max(closing, velocity.length());
    }
    // An overlap needs a contact to correct it, unless the pair is really closing.
    if !pair.is_held() && pair.restitution() > 0.0 && manifold.separation() > -pair.slop(context) {
        // A near miss in flight may yet be a hit, and a spin or a joint may bring back what is parting.
        let is_bouncy = pair.restitution() >= BOUNCY;
        let swings = is_bouncy && (a.jointed || b.jointed);
        if manifold.separation() > pair.slop(context) || swings && !pair.has_wall() {
            return max(closing, velocity.length());
        } else if is_bouncy && point.separation <= pair.slop(context) {
            return closing.abs();
        }
    }
    // The far end of an edge counts only if it arrives within 1.25 steps. For a fast-spinning body,
    // only the impacts can tell which corner arrives first.
    let arrives = point.separation - closing * (1.25 * dt) <= max(manifold.separation(), 0.0);
    max(if arrives { closing } else { 0.0 }, if spins_fast { -along_normal } else { 0.0 })
}
