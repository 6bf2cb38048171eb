//! A convex polygon or a line against a circle.

use super::faces::best_face;
use super::{Approach, Manifold, Point, Purpose, Reference, next_corner};
use crate::math::{WideVec2, min};
use crate::shape::Corner;
use glam::Vec2;

/// For a circle in flight, a face reaches this many radians round its corners, so that landing on
/// the seam between two faces gives one normal. At rest that edge would make it jitter.
const OVERHANG: f32 = 0.02;

/// The part of an outline that is nearest to a point.
pub(super) struct Nearest<Part> {
    /// A point of the outline, and the outward direction there.
    pub point: Vec2,
    pub normal: Vec2,
    pub part: Part,
}

#[derive(Clone, Copy)]
enum Part {
    Corner(usize),
    /// How far it runs on from the nearest point, backward and forward.
    Face([f32; 2]),
}

impl<Part> Nearest<Part> {
    #[inline(always)]
    fn gap(&self, center: Vec2, radius: f32) -> f32 {
        self.normal.dot(center - self.point) - radius
    }
}

/// Moves a circle along its travel until it meets a convex outline, or passes it. Returns the share
/// of the travel, and what is `nearest` then.
///
/// The gap is a convex function of the travel, so Newton's method closes on the meeting from before
/// it and cannot jump past. Against a face it takes one step.
#[inline(always)]
pub(super) fn advance<Part>(
    radius: f32,
    approach: Approach,
    nearest: impl Fn(Vec2) -> Nearest<Part>,
) -> Option<(f32, Nearest<Part>)> {
    let Approach { offset, travel, margin, slop, .. } = approach;
    // A flight is predicted to its true end, since it may clear the part that is nearest now.
    let is_exact = approach.purpose == Purpose::Prediction && !approach.sliding;
    let exact = 1e-5 * radius;
    let (mut fraction, mut tolerance, mut tries) = (0.0, if is_exact { exact } else { slop }, 0);
    loop {
        let near = nearest(offset + travel * fraction);
        let (gap, closing) =
            (near.gap(offset + travel * fraction, radius), -near.normal.dot(travel));
        // With the start behind this plane, the circle has passed by.
        let has_passed = near.gap(offset, radius) < min(gap, 0.0);
        if has_passed | (gap - closing * (1.0 - fraction) > margin) & (gap > margin) {
            return None;
        }
        // A travel shorter than the slop would find the same nearest point again.
        if (gap > tolerance) & (closing > 0.0) & (travel.length_squared() < tolerance * tolerance) {
            return Some((1.0, near));
        }
        if gap <= tolerance || closing <= 0.0 || fraction == 1.0 || tries == 16 {
            return (gap <= margin).then_some((fraction, near));
        }
        (fraction, tolerance, tries) = (min(fraction + gap / closing, 1.0), exact, tries + 1);
    }
}

/// Finds where a hull and a circle meet.
pub(super) fn hull_circle(hull: &[Corner], radius: f32, approach: Approach) -> Option<Manifold> {
    let Approach { offset, travel, .. } = approach;
    let overhang = if approach.sliding { 0.0 } else { OVERHANG };
    let (fraction, mut near) = advance(radius, approach, |center| nearest(hull, center, overhang))?;
    if let Part::Corner(index) = near.part
        && let Some(normal) = face_ahead(hull, index, radius, approach)
    {
        near = Nearest { normal, part: Part::Face([f32::MAX; 2]), ..near };
    }
    let (reference, room) = match near.part {
        Part::Corner(_) => (Reference::Points, [0.0; 2]),
        Part::Face(room) => (Reference::FaceOfA, room),
    };
    let (normal, slide) = (near.normal, near.normal.perp_dot(travel));
    let lever_a = (offset + travel * fraction).perp_dot(normal);
    Some(Manifold {
        normal,
        tangent_lever_a: near.point.dot(normal),
        tangent_lever_b: -radius,
        cores: [near.point.dot(normal), 0.0],
        points: [Point { lever_a, lever_b: 0.0, separation: near.gap(offset, radius) }; 2],
        impact_fraction: fraction,
        reference,
        slides_off: slide.abs() > room[usize::from(slide > 0.0)],
        ..Manifold::default()
    })
}

/// Inside a hull, the nearest part is the nearest face, so a buried circle leaves by that.
fn nearest(hull: &[Corner], center: Vec2, overhang: f32) -> Nearest<Part> {
    let (face, height) = best_face(hull, |at| at.normal.dot(WideVec2::splat(center) - at.point));
    let (start, end) = (hull[face], next_corner(hull, face));
    let along = start.normal.perp();
    let at_corner = |index: usize, point: Vec2| Nearest {
        point,
        normal: (center - point).normalize_or(start.normal),
        part: Part::Corner(index),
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
        Nearest { point: start.point, normal: start.normal, part: Part::Face(room) }
    }
}

/// The normal of a face that the circle is about to slide onto, over the corner at `index`.
fn face_ahead(hull: &[Corner], index: usize, radius: f32, approach: Approach) -> Option<Vec2> {
    let from_corner = approach.offset - hull[index].point;
    let (before, after) = (hull[(index + hull.len() - 1) % hull.len()].normal, hull[index].normal);
    let faces = [[before, -before.perp()], [after, after.perp()]];
    faces
        .into_iter()
        .find(|&face| is_arriving(from_corner, radius, face, approach))
        .map(|face| face[0])
}

/// Whether a circle is about to slide onto a surface, which runs `onward` from a corner.
///
/// Tiles laid flush, and lines and arcs laid end to end, make one surface. Their corners must not
/// bump a circle that runs along it, although its straight path dips a little below.
#[inline(always)]
pub(super) fn is_arriving(
    from_corner: Vec2,
    radius: f32,
    [normal, onward]: [Vec2; 2],
    approach: Approach,
) -> bool {
    let Approach { travel, slop, sliding, .. } = approach;
    let height = normal.dot(from_corner) - radius;
    let (short_by, advance) = (-onward.dot(from_corner), onward.dot(travel));
    // One that has only just been set down is thought to be falling, by up to two slops.
    let is_level = height < slop && (-3.0 * slop..0.2 * advance).contains(&normal.dot(travel));
    height > -slop && (sliding || is_level) && 0.0 < short_by && short_by < 3.0 * advance
}
