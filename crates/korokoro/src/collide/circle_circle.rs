//! A circle against a circle.

use super::{Approach, Manifold, Point};
use crate::math::{clamp, max};
use glam::Vec2;

/// The share of `travel` after which a point at `offset` comes within `reach` of the origin.
///
/// It solves `|offset + travel·t| = reach`. With no solution, it is the moment of closest approach.
#[inline]
pub(crate) fn meeting_moment(offset: Vec2, travel: Vec2, reach: f32) -> f32 {
    let speed_squared = travel.length_squared();
    let miss = offset.perp_dot(travel);
    // The discriminant in this form loses no digits when the travel is long.
    let half_chord = max(reach * reach * speed_squared - miss * miss, 0.0).sqrt();
    clamp((-offset.dot(travel) - half_chord) / max(speed_squared, f32::MIN_POSITIVE), 0.0, 1.0)
}

/// Finds where two circles meet. The normal runs along the line of their centres at that moment.
#[inline]
pub(crate) fn circle_circle(radius_a: f32, radius_b: f32, approach: Approach) -> Option<Manifold> {
    let Approach { offset, travel, margin, .. } = approach;
    let reach = radius_a + radius_b;
    let moment = meeting_moment(offset, travel, reach);
    let between = offset + travel * moment;
    let distance = between.length();
    if distance > reach + margin {
        return None;
    }
    // Coincident centres give no direction. A fixed choice keeps replays identical.
    let normal = if distance > 0.0 { between / distance } else { Vec2::Y };
    let point = Point { separation: normal.dot(offset) - reach, ..Point::default() };
    Some(Manifold::single(normal, [radius_a, -radius_b], point, moment))
}
