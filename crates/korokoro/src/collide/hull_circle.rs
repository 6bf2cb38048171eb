//! A convex polygon or a line against a circle.

use super::faces::best_face;
use super::{Approach, Manifold, Point, Reference, next_corner};
use crate::math::{WideVec2, min};
use crate::shape::Corner;
use glam::Vec2;

/// For a circle in flight, a face reaches this many radians round its corners, so that landing on
/// the seam between two faces gives one normal. At rest that edge would make it jitter.
const OVERHANG: f32 = 0.02;

/// The part of a hull's outline that is nearest to a point.
struct Nearest {
    /// A point of the outline, and the outward direction there.
    point: Vec2,
    normal: Vec2,
    /// The corner's index, if the nearest part is a corner and not a face.
    corner: Option<usize>,
    /// On a face: how far it runs on from the nearest point, backward and forward.
    room: [f32; 2],
}

/// Finds where a hull and a circle meet.
///
/// The gap is a convex function of the circle's travel, so Newton's method closes on the meeting
/// from before it and cannot jump past. Against a face it takes one step.
pub(super) fn hull_circle(hull: &[Corner], radius: f32, approach: Approach) -> Option<Manifold> {
    let Approach { offset, travel, margin, slop, .. } = approach;
    let overhang = if approach.sliding { 0.0 } else { OVERHANG };
    let (mut fraction, mut tolerance) = (0.0, slop);
    let mut near = nearest(hull, offset, overhang);
    let gap_at = |near: &Nearest, fraction: f32| {
        near.normal.dot(offset + travel * fraction - near.point) - radius
    };
    for _ in 0..16 {
        let (gap, closing) = (gap_at(&near, fraction), -near.normal.dot(travel));
        if gap <= tolerance || closing <= 0.0 || fraction == 1.0 {
            break;
        }
        (fraction, tolerance) = (min(fraction + gap / closing, 1.0), 1e-5 * radius);
        near = nearest(hull, offset + travel * fraction, overhang);
        // With the start behind this plane, the circle has passed by.
        if gap_at(&near, 0.0) < min(gap_at(&near, fraction), 0.0) {
            return None;
        }
    }
    if gap_at(&near, fraction) > margin {
        return None;
    }
    if let Some(normal) = near.corner.and_then(|index| face_ahead(hull, index, radius, approach)) {
        near = Nearest { normal, corner: None, room: [f32::MAX; 2], ..near };
    }
    let (normal, slide) = (near.normal, near.normal.perp_dot(travel));
    let lever_a = (offset + travel * fraction).perp_dot(normal);
    Some(Manifold {
        normal,
        tangent_lever_a: near.point.dot(normal),
        tangent_lever_b: -radius,
        cores: [near.point.dot(normal), 0.0],
        points: [Point { lever_a, lever_b: 0.0, separation: gap_at(&near, 0.0) }; 2],
        impact_fraction: fraction,
        reference: if near.corner.is_some() { Reference::Points } else { Reference::FaceOfA },
        slides_off: slide.abs() > near.room[usize::from(slide > 0.0)],
        ..Manifold::default()
    })
}

/// Inside a hull, the nearest part is the nearest face, so a buried circle leaves by that.
fn nearest(hull: &[Corner], center: Vec2, overhang: f32) -> Nearest {
    let (face, height) = best_face(hull, |at| at.normal.dot(WideVec2::splat(center) - at.point));
    let (start, end) = (hull[face], next_corner(hull, face));
    let along = start.normal.perp();
    let at_corner = |index: usize, point: Vec2| Nearest {
        point,
        normal: (center - point).normalize_or(start.normal),
        corner: Some(index),
        room: [0.0; 2],
    };
    // A line has no inside, so a centre in line with it may still lie beyond its ends.
    let outside = height > 0.0 || hull.len() == 2;
    let beyond = overhang * height;
    let room = [along.dot(center - start.point), along.dot(end.point - center)];
    if outside && room[0] < -beyond {
        at_corner(face, start.point)
    } else if outside && room[1] < -beyond {
        at_corner((face + 1) % hull.len(), end.point)
    } else {
        Nearest { point: start.point, normal: start.normal, corner: None, room }
    }
}

/// The normal of a face that the circle is about to slide onto, over the corner at `index`.
///
/// Tiles laid flush and lines laid end to end make one surface. Their corners must not bump a
/// circle that runs along it, although its straight path dips a little below.
fn face_ahead(hull: &[Corner], index: usize, radius: f32, approach: Approach) -> Option<Vec2> {
    let Approach { offset, travel, slop, sliding, .. } = approach;
    let from_corner = offset - hull[index].point;
    let (before, after) = (hull[(index + hull.len() - 1) % hull.len()].normal, hull[index].normal);
    [(before, -before.perp()), (after, after.perp())].into_iter().find_map(|(normal, onward)| {
        let height = normal.dot(from_corner) - radius;
        let (short_by, advance) = (-onward.dot(from_corner), onward.dot(travel));
        // One that has only just been set down is thought to be falling, by up to two slops.
        let is_level = height < slop && (-3.0 * slop..0.2 * advance).contains(&normal.dot(travel));
        let along_plane = height > -slop && (sliding || is_level);

        (along_plane && 0.0 < short_by && short_by < 3.0 * advance).then_some(normal)
    })
}
