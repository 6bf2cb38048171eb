//! Decides which collisions are impacts, with an exact time and a bounce, and which are contacts.
//!
//! A bounce is made only if it lasts longer than a step:
//!
//! `restitution · closing speed > pressing acceleration · dt`
//!
//! The pressing may come from weight, a force, a joint or a turning wall. Without this rule a ball
//! would bounce ever faster and never come to rest.

use super::context::StepContext;
use super::sim::Pair;
use super::tuning::{BOUNCY, HEAP, LEAST_RESTITUTION, NEGLIGIBLE_MOVE, SIDEWAYS, SMALL_TURN};
use crate::collide::{Manifold, Point};
use crate::math::{max, min};
use glam::{Vec2, Vec3A, Vec3Swizzles};

/// A body that this many contacts press on is held on all sides.
pub(super) const PACKED: u8 = 3;

/// How a pair comes together at one point.
#[derive(Debug, Clone, Copy)]
pub(super) struct Closing {
    pub normal: Vec2,
    pub speed: f32,
    /// The acceleration with which turning or a load presses them together.
    pub pressing: f32,
    pub touching: bool,
}

/// The least rebound speed that outlasts a step: `pressing acceleration · dt`. Weight does not act
/// against a sideways bounce, so carts on a track bounce even at very low speeds.
#[inline]
pub(super) fn slowest_bounce(pair: Pair, closing: Closing, context: StepContext) -> f32 {
    let ([a, b], normal) = (pair.bodies, closing.normal);
    let expected_acceleration = normal.dot(a.expected_acceleration - b.expected_acceleration);
    let mut undoing = max(
        max(
            min(expected_acceleration, pair.acceleration_scale()),
            expected_acceleration * loss(pair),
        ),
        closing.pressing,
    );
    undoing = max(
        undoing,
        pair.acceleration_scale()
            * if a.loaded_contacts + b.loaded_contacts > 2 { 1.0 } else { SIDEWAYS },
    );
    if pair.is_held() {
        // If one body is supported, the other's whole weight presses on it.
        let [along_a, along_b] = [a, b].map(|body| normal.dot(body.acceleration.xy()).abs());
        undoing = max(undoing, max(along_a, along_b));
        if pair.has_wall() {
            // A body on a curve that joins a wall smoothly loses this closing speed before it
            // arrives.
            undoing = max(undoing, 2.0 * (a.centripetal_acceleration + b.centripetal_acceleration));
        }
    }
    max(undoing * context.usual_dt, NEGLIGIBLE_MOVE * pair.size() / context.usual_dt)
}

/// `1 − e²`, the share of its energy that a bounce loses, but at least 1/16. The pressing from a
/// swing or a spin is scaled by it, since an elastic pair never comes to rest under that.
#[inline(always)]
fn loss(pair: Pair) -> f32 {
    max(1.0 - pair.restitution() * pair.restitution(), 1.0 / 16.0)
}

/// The acceleration with which turning presses a pair together at a point, such as `ω² r` for a
/// ball in a drum. A fast-spinning body soon turns its corner away, so its share is scaled down.
#[inline]
pub(super) fn pressing_by_turning(
    pair: Pair,
    manifold: &Manifold,
    point: &Point,
    [a, b]: [Vec3A; 2],
    context: StepContext,
) -> f32 {
    let spin = |side: usize, spin: f32| {
        if pair.bodies[side].fixed || pair.colliders[side].is_circle() { 0.0 } else { spin.abs() }
    };
    let turn = max(spin(0, a.z), spin(1, b.z)) * context.usual_dt;
    -manifold.turning_acceleration(point, (b - a).xy(), [a.z, b.z]) * loss(pair)
        / max(turn / SMALL_TURN, 1.0)
}

/// Whether a pair is so packed among other bodies that they would absorb any bounce.
#[inline(always)]
pub(super) fn is_bounce_absorbed(pair: Pair) -> bool {
    let [a, b] = pair.bodies;
    let is_packed = (a.loaded_contacts.min(b.loaded_contacts) >= 2)
        & (a.loaded_contacts.max(b.loaded_contacts) >= PACKED);
    is_packed | heap_absorbs_bounce(min(a.island_contacts, b.island_contacts), pair.restitution())
}

/// Whether a heap with so many touching pairs absorbs a bounce: `pairs · (1 − e)² > HEAP`.
#[inline(always)]
pub(super) fn heap_absorbs_bounce(island_contacts: f32, restitution: f32) -> bool {
    island_contacts * (1.0 - restitution) * (1.0 - restitution) > HEAP
}

/// Whether a collision is an impact. A fast one is, even if it does not bounce.
#[inline]
pub(super) fn is_impact(pair: Pair, closing: Closing, context: StepContext) -> bool {
    if closing.speed <= 0.0 || is_bounce_absorbed(pair) {
        return false;
    }
    let slowest = slowest_bounce(pair, closing, context);
    let runs_along_wall = pair.has_wall() && pair.is_held();
    let ([a, b], fall) = (pair.bodies, max(slowest, pair.acceleration_scale() * context.usual_dt));
    let is_hard = if [a, b].iter().any(|body| body.jointed && body.island_contacts > HEAP) {
        // The solver stops the whole assembly. An impact would stop only some of its bodies, and
        // pull the joints apart.
        false
    } else if pair.has_wall() {
        closing.speed > fall
    } else {
        LEAST_RESTITUTION * closing.speed
            > if max(a.island_contacts, b.island_contacts) > HEAP { fall } else { slowest }
    };
    pair.restitution() * closing.speed > slowest || is_hard && !closing.touching && !runs_along_wall
}

/// Whether a pair is bouncy and in free flight. Any collision of theirs is then an impact, whatever
/// their closing speed is at the start of the step.
#[inline(always)]
pub(super) fn is_airborne(pair: Pair, context: StepContext) -> bool {
    let [a, b] = pair.bodies;
    let is_flying = (pair.restitution() >= BOUNCY) & !pair.is_held();
    let fall_together =
        || a.expected_acceleration == b.expected_acceleration && !pair.has_turning_wall();
    let spins_fast = || [a, b].iter().any(|body| !body.fixed && body.is_spinning_fast(context));
    is_flying && !is_bounce_absorbed(pair) && (fall_together() || spins_fast())
}

/// Whether a body's impacts in one step have taken most of its energy. Ever more would follow, ever
/// closer together (inelastic collapse), so for the next step it counts as [`PACKED`].
#[inline(always)]
pub(super) fn is_collapsing(restitution: f32, impacts: u32) -> bool {
    (impacts >= 2) & ((1.0 - restitution * restitution) * impacts as f32 > 0.7)
}
