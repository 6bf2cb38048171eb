//! A line is given by its two ends, but moves and turns by its midpoint like any other body.

use crate::error::{Error, ErrorKind, Result};
use crate::fields::{Key, Lookup};
use crate::json::number;
use crate::limits::MAX_COORDINATE;
use glam::Vec2;

pub(super) const ENDS: [Key; 4] = [Key::X1, Key::Y1, Key::X2, Key::Y2];

/// Whether a line is long enough to have a direction.
fn has_length(start: Vec2, end: Vec2) -> bool {
    start.distance_squared(end) >= f32::MIN_POSITIVE
}

/// Whether `position` is the midpoint of a line, along one axis, to within rounding.
pub(super) fn is_midpoint(position: f32, start: f32, end: f32) -> bool {
    (position - (start + end) / 2.0).abs() <= start.abs().max(end.abs()) * (2.0 * f32::EPSILON)
}

/// A line's position is its midpoint. Its `x` or `y` moves it if no end is given along that axis,
/// and must otherwise agree with the ends.
pub(super) fn position(fields: Lookup, start: Vec2, end: Vec2) -> Result<Vec2> {
    if !has_length(start, end) {
        let problem = "the line has zero length; move x2, y2 away from x1, y1";
        return Err(Error::new(ErrorKind::InvalidValue, &[problem]));
    }
    let mut position = ((start + end) / 2.0).to_array();
    for (axis, key) in [Key::X, Key::Y].into_iter().enumerate() {
        let Some(given) = fields.given(key).number() else { continue };
        let ends_given = fields.own.has(ENDS[axis]) || fields.own.has(ENDS[axis + 2]);
        let agrees = is_midpoint(given, start.to_array()[axis], end.to_array()[axis]);
        match (fields.own.has(key), ends_given, agrees) {
            (true, false, _) | (true, _, true) | (_, false, true) => position[axis] = given,
            (true, true, false) => {
                let advice = ", but a line lies where x1, y1, x2 and y2 put it; leave it out";
                return Err(key.is(ErrorKind::Conflict, &[&number::text(given.into()), advice]));
            }
            _ => {}
        }
    }
    Ok(position.into())
}

/// Where a line's ends are once its midpoint has moved to `position`: always a valid line.
pub(super) fn carry_ends(start: Vec2, end: Vec2, position: Vec2) -> (Vec2, Vec2) {
    let (unmoved, half) = (position.cmpeq((start + end) / 2.0), (end - start) / 2.0);
    let limit = Vec2::splat(MAX_COORDINATE);
    let carry = |given, moved| Vec2::select(unmoved, given, moved).min(limit).max(-limit);
    let (start, end) = (carry(start, position - half), carry(end, position + half));
    if has_length(start, end) {
        return (start, end);
    }
    // Far from the origin, f32 is too coarse to tell the ends of a short line apart.
    let nudge = (start.x.abs() * f32::EPSILON).max(1e-18).copysign(start.x);
    (start, start.with_x(start.x - nudge))
}
