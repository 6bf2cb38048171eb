//! A convex polygon or a line against a circle.

use super::{Approach, Manifold, Point, next_corner};
use crate::math::min;
use crate::shape::Corner;
use glam::Vec2;

/// A circle that rolls on a hull moves the lever that turns the hull, which tilts the face that it
/// rolls on. Both are held through a step. Taken at its start they would lag, and pump the pair
/// like a swing, so they are taken after this share of it. Over a half, it damps them a little.
const LEAD: f32 = 0.75;

/// The part of a hull's outline that is nearest to a point.
struct Nearest {
    /// A point of the outline, and the outward direction there.
    point: Vec2,
    normal: Vec2,
    /// The corner's index, if the nearest part is a corner and not a face.
    corner: Option<usize>,
}

/// Finds where a hull and a circle meet.
///
/// The gap is a convex function of the circle's travel, so Newton's method closes on the meeting
/// from before it and cannot jump past. Against a face it takes one step.
pub(super) fn hull_circle(hull: &[Corner], radius: f32, approach: Approach) -> Option<Manifold> {
    let Approach { offset, travel, margin, .. } = approach;
    // For a circle in flight, a face reaches a hundredth of a radian round its corners, so that
    // landing on the seam between two faces gives one normal. At rest that edge would make it
    // jitter.
    let overhang = if approach.sliding { 0.0 } else { 0.01 };
    let mut moment = 0.0;
    let mut near = nearest(hull, offset, overhang);
    let gap_at = |near: &Nearest, moment: f32| {
        near.normal.dot(offset + travel * moment - near.point) - radius
    };
    for _ in 0..16 {
        let (gap, closing) = (gap_at(&near, moment), -near.normal.dot(travel));
        if gap <= 1e-5 * radius || closing <= 0.0 || moment == 1.0 {
            break;
        }
        moment = min(moment + gap / closing, 1.0);
        near = nearest(hull, offset + travel * moment, overhang);
        // With the start behind this plane, the circle has passed by.
        if gap_at(&near, 0.0) < min(gap_at(&near, moment), 0.0) {
            return None;
        }
    }
    if gap_at(&near, moment) > margin {
        return None;
    }
    if let Some(normal) = near.corner.and_then(|index| face_ahead(hull, index, radius, approach)) {
        near.normal = normal;
    }
    let separation = gap_at(&near, 0.0);
    let rolled =
        rolled_normal(&near, radius, moment, approach).filter(|_| separation < approach.graze);
    let (normal, share) = rolled.map_or((near.normal, moment), |normal| (normal, LEAD));
    let point =
        Point { lever_a: (offset + travel * share).perp_dot(normal), lever_b: 0.0, separation };
    Some(Manifold::single(normal, [near.point.dot(near.normal), -radius], point, moment))
}

/// The normal after the [`LEAD`], for a circle that rolls slowly on a hull under a load.
fn rolled_normal(near: &Nearest, radius: f32, moment: f32, approach: Approach) -> Option<Vec2> {
    let [hull_turn, _] = approach.loaded_turns?;
    let turn = if near.corner.is_some() {
        let past_corner = approach.travel - near.point.perp() * hull_turn;
        near.normal.perp_dot(past_corner) / radius * (LEAD - moment)
    } else {
        hull_turn * LEAD
    };
    (turn.abs() < 0.1).then(|| (near.normal + near.normal.perp() * turn).normalize())
}

/// Inside a hull, the nearest part is the nearest face, so a buried circle leaves by that.
fn nearest(hull: &[Corner], center: Vec2, overhang: f32) -> Nearest {
    let (mut face, mut height) = (0, f32::MIN);
    for (index, corner) in hull.iter().enumerate() {
        let above = corner.normal.dot(center - corner.point);
        if above > height {
            (face, height) = (index, above);
        }
    }
    let (start, end) = (hull[face], next_corner(hull, face));
    let along = start.normal.perp();
    let at_corner = |index: usize, point: Vec2| Nearest {
        point,
        normal: (center - point).normalize_or(start.normal),
        corner: Some(index),
    };
    // A line has no inside, so a centre in line with it may still lie beyond its ends.
    let outside = height > 0.0 || hull.len() == 2;
    let beyond = overhang * height;
    if outside && along.dot(center - start.point) < -beyond {
        at_corner(face, start.point)
    } else if outside && along.dot(center - end.point) > beyond {
        at_corner((face + 1) % hull.len(), end.point)
    } else {
        Nearest { point: start.point, normal: start.normal, corner: None }
    }
}

/// The normal of a face that the circle is about to slide onto, over the corner at `index`.
///
/// Tiles laid flush and lines laid end to end make one surface. Their corners must not bump a
/// circle that runs along it, although its straight path dips a little below.
fn face_ahead(hull: &[Corner], index: usize, radius: f32, approach: Approach) -> Option<Vec2> {
    let Approach { offset, travel, graze, sliding, .. } = approach;
    let from_corner = offset - hull[index].point;
    let (before, after) = (hull[(index + hull.len() - 1) % hull.len()].normal, hull[index].normal);
    [(before, -before.perp()), (after, after.perp())].into_iter().find_map(|(normal, onward)| {
        let height = normal.dot(from_corner) - radius;
        let (short_by, advance) = (-onward.dot(from_corner), onward.dot(travel));
        // One that has only just been set down is thought to be falling, by up to two grazes.
        let is_level =
            height < graze && (-3.0 * graze..0.2 * advance).contains(&normal.dot(travel));
        let along_plane = height > -graze && (sliding || is_level);

        (along_plane && 0.0 < short_by && short_by < 2.0 * advance).then_some(normal)
    })
}
