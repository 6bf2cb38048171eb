//! Hulls that are grown by a radius: capsules, rounded polygons, and circles that are off the centre.
//!
//! Two of them meet when their cores are the sum of the radii apart. That is between a face and an
//! edge, as for sharp hulls, or else between a corner and a hull, as for a circle.

use super::faces::best_face;
use super::hull_circle::{Nearest, advance, hull_circle};
use super::hull_hull::{clip, incident_edge};
use super::{Approach, Manifold, circle_circle, next_corner};
use crate::math::{WideVec2, clamp, max, min};
use crate::shape::Corner;
use glam::Vec2;
use wide::f32x4;

/// Radians. Two edges that are this near to parallel lie on each other at two points, even where
/// they are nearest at their corners.
const PARALLEL: f32 = 0.05;

/// Where the cores are nearest. Each says whether it is B's.
#[derive(Clone, Copy)]
enum Part {
    Face(bool, usize),
    Corner(bool, Vec2),
}

/// Finds where A meets a circle whose centre is at `arm` from B's.
pub(super) fn hull_disc(
    hull: &[Corner],
    arm: Vec2,
    [skin, radius]: [f32; 2],
    approach: Approach,
) -> Option<Manifold> {
    let offset = approach.offset + arm;
    Some(if let [Corner { point, .. }] = *hull {
        circle_circle(skin, radius, Approach { offset: offset - point, ..approach })?
            .placed_at([point, arm])
    } else {
        let found = hull_circle(hull, skin + radius, Approach { offset, ..approach })?;
        found.placed_at([Vec2::ZERO, arm]).grown([skin, -skin])
    })
}

/// Finds where two meet. If one has a single corner, it is B.
pub(super) fn rounded(
    a: &[Corner],
    b: &[Corner],
    radii: [f32; 2],
    approach: Approach,
) -> Option<Manifold> {
    let (fraction, part) = if let [only] = b {
        (0.0, Part::Corner(true, only.point))
    } else {
        let at = |offset| nearest(a, b, Approach { offset, ..approach });
        advance(radii[0] + radii[1], approach, at).map(|(fraction, near)| (fraction, near.part))?
    };
    let is_flipped = matches!(part, Part::Face(true, _) | Part::Corner(false, _));
    let (hull, other, radii, approach) = if is_flipped {
        (b, a, [radii[1], radii[0]], approach.flipped())
    } else {
        (a, b, radii, approach)
    };
    let found = match part {
        Part::Face(_, face) => clip(hull, other, face, fraction, approach)?.grown(radii),
        Part::Corner(_, arm) => hull_disc(hull, arm, radii, approach)?,
    };
    Some(if is_flipped { found.flipped() } else { found })
}

/// The face of `hull` that `other` lies farthest beyond, and how far.
#[inline(always)]
fn farthest_face(hull: &[Corner], other: &[Corner], offset: Vec2) -> (usize, f32) {
    if let ([side, _], [first, last]) = (hull, other) {
        // Two capsules. The second side faces the opposite way.
        let [first, last] = [first, last].map(|at| side.normal.dot(at.point + offset - side.point));
        let (above, below) = (min(first, last), -max(first, last));
        return (usize::from(below > above), max(above, below));
    }
    best_face(hull, |faces| {
        let lower = |lowest: f32x4, at: &Corner| {
            lowest.fast_min(faces.normal.dot(WideVec2::splat(at.point)))
        };
        other.iter().fold(f32x4::splat(f32::MAX), lower)
            + faces.normal.dot(WideVec2::splat(offset) - faces.point)
    })
}

/// Its point is one of the outline on which B's centre would lie if the cores touched.
#[inline(always)]
fn nearest(
    a: &[Corner],
    b: &[Corner],
    Approach { offset, slop, b_is_steadier, .. }: Approach,
) -> Nearest<Part> {
    let (on_a, on_b) = (farthest_face(a, b, offset), farthest_face(b, a, -offset));
    // A small preference keeps two parallel faces from taking turns.
    let is_on_b = on_b.1 + slop * if b_is_steadier { 0.1 } else { -0.1 } > on_a.1;
    let (hull, other, (face, height), sign) =
        if is_on_b { (b, a, on_b, -1.0) } else { (a, b, on_a, 1.0) };
    let found = |normal: Vec2, distance: f32, part| Nearest {
        point: offset - normal * (sign * distance),
        normal: normal * sign,
        part,
    };

    let (Corner { point: start, normal }, end) = (hull[face], next_corner(hull, face).point);
    let arms = incident_edge(other, normal).map(|index| other[index].point);
    let ([first, last], along) = (arms.map(|arm| arm + offset * sign), normal.perp());
    let (is_before, is_after) = (along.dot(last - start) < 0.0, along.dot(first - end) > 0.0);
    let (lowest, overlaps) =
        (if normal.dot(last - first) < 0.0 { last } else { first }, !is_before && !is_after);
    let corner = if along.dot(lowest - start) < 0.0 { start } else { end };
    let is_over_face = corner == end && along.dot(lowest - end) <= 0.0;
    if is_over_face || overlaps && height <= 0.0 {
        return found(normal, height, Part::Face(is_on_b, face));
    }
    let share = clamp((corner - first).dot(last - first) / first.distance_squared(last), 0.0, 1.0);
    let between = first.lerp(last, share) - corner;
    if overlaps && along.dot(between).abs() <= PARALLEL * normal.dot(between) {
        return found(normal, height, Part::Face(is_on_b, face));
    }
    // Between two corners, the steadier hull keeps its faces, which may be those of a floor.
    let part = if share.fract() == 0.0 && is_on_b == b_is_steadier {
        Part::Corner(!is_on_b, arms[share as usize])
    } else {
        Part::Corner(is_on_b, corner)
    };
    found(between.normalize_or(normal), between.length(), part)
}
