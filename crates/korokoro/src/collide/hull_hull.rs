//! Convex polygons and lines against each other, by separating axes.

use super::faces::{FourFaces, best_face, faces_by_four};
use super::{Approach, Manifold, Point, Reference, next_corner};
use crate::math::{WideVec2, clamp, greatest, max, min};
use crate::shape::Corner;
use glam::Vec2;
use wide::f32x4;

/// A face of one hull, tried as the plane between the two.
#[derive(Clone, Copy)]
struct Axis {
    face: usize,
    /// From the face to the nearest corner of the other hull.
    gap: f32,
    /// How much of the gap the travel takes away.
    closing: f32,
    separation: Separation,
    /// How well it separates them: see [`Separation`].
    score: f32,
}

/// How well a face keeps the hulls apart, from worst to best.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Separation {
    /// They overlap already. The score is the (negative) gap.
    Overlapping,
    /// They cross it. The score is the share of the travel before that.
    Until,
    /// They never cross it by more than the slop. The score is the least gap.
    Throughout,
}

impl Axis {
    const NONE: Self = Self {
        face: 0,
        gap: 0.0,
        closing: 0.0,
        separation: Separation::Overlapping,
        score: f32::MIN,
    };

    #[inline(always)]
    fn beats(&self, other: &Self) -> bool {
        (self.separation > other.separation)
            | (self.separation == other.separation) & (self.score > other.score)
    }
}

/// Finds where two hulls meet.
///
/// They meet on the face that is the last to keep them apart. A box that slides from one tile to
/// the next is always above the next one's top, so it never catches on that tile's side.
#[inline(always)]
pub(super) fn hull_hull(a: &[Corner], b: &[Corner], approach: Approach) -> Option<Manifold> {
    let on_a = best_axis(a, b, approach)?;
    let on_b = best_axis(b, a, approach.flipped())?;
    let is_on_b = on_b.beats(&on_a);
    let (hull, other, axis, approach) =
        if is_on_b { (b, a, on_b, approach.flipped()) } else { (a, b, on_a, approach) };
    let have_met = axis.gap <= approach.slop || axis.closing == 0.0;
    let impact_fraction = if have_met { 0.0 } else { min(axis.gap / axis.closing, 1.0) };
    // A hull that slides in the plane of a face, and has yet to come over it, meets it on arriving.
    let is_level = approach.sliding && axis.gap.abs() <= approach.slop;
    clip(hull, other, axis.face, impact_fraction, approach)
        .or_else(|| is_level.then(|| clip_on_arrival(hull, other, axis.face, approach))?)
        .map(|found| if is_on_b { found.flipped() } else { found })
}

#[cold]
fn clip_on_arrival(
    hull: &[Corner],
    other: &[Corner],
    face: usize,
    approach: Approach,
) -> Option<Manifold> {
    clip(hull, other, face, 1.0, approach)
}

/// The face of `hull` that separates best, or `None` if one of them keeps `other` beyond the margin.
#[inline(always)]
fn best_axis(hull: &[Corner], other: &[Corner], approach: Approach) -> Option<Axis> {
    let Approach { offset, travel, margin, slop, sliding, b_is_steadier, .. } = approach;
    // A small preference keeps two parallel faces from taking turns.
    let bonus = if b_is_steadier { 0.0 } else { 0.1 * slop };
    let (offset, travel, slop) =
        (WideVec2::splat(offset), WideVec2::splat(travel), f32x4::splat(slop));
    let mut best = Axis::NONE;
    for (first, FourFaces { point, normal }) in faces_by_four(hull) {
        let lower =
            |lowest: f32x4, at: &Corner| lowest.fast_min(normal.dot(WideVec2::splat(at.point)));
        let gap = other.iter().fold(f32x4::splat(f32::MAX), lower) + normal.dot(offset - point);
        let closing = (normal.dot(travel).abs() - normal.dot(travel)) * 0.5;
        if (gap - closing).simd_gt(f32x4::splat(margin)).any() {
            return None;
        }
        // The solver looks a little beyond the travel, so this does too.
        let least = gap + bonus - 1.25 * closing;
        // A plane that it slides along counts as separating, however fast it closes: the surface
        // that it rests on keeps it out.
        let slides = gap.abs().simd_le(if sliding { slop } else { -f32x4::ONE });
        let (holds, is_clear) = (slides | least.simd_ge(-slop), gap.simd_ge(-slop));
        let (separation, lanes, scores) = if holds.any() {
            (Separation::Throughout, holds, slides.bitselect(slop + 0.01 * least, least))
        } else if is_clear.any() {
            (Separation::Until, is_clear, (gap + bonus + slop) / closing)
        } else {
            (Separation::Overlapping, !is_clear, gap + bonus)
        };
        let (lane, score) = greatest(lanes.bitselect(scores, f32x4::splat(f32::MIN)));
        let (gap, closing) = (gap.as_array()[lane], closing.as_array()[lane]);
        let axis = Axis { face: first + lane, gap, closing, separation, score };
        if first == 0 || axis.beats(&best) {
            best = axis;
        }
    }
    Some(best)
}

/// The corners of the edge that looks most squarely at a face with this `normal`, in order along
/// that face.
#[inline(always)]
pub(super) fn incident_edge(hull: &[Corner], normal: Vec2) -> [usize; 2] {
    let edge = match hull {
        [side, _] => usize::from(side.normal.dot(normal) > 0.0),
        _ => best_face(hull, |faces| -faces.normal.dot(WideVec2::splat(normal))).0,
    };
    [if edge + 1 < hull.len() { edge + 1 } else { 0 }, edge]
}

/// Cuts the [incident edge](incident_edge) of `other` to the face's width at the moment when they
/// meet. Its two ends are the manifold's points.
#[inline(always)]
pub(super) fn clip(
    hull: &[Corner],
    other: &[Corner],
    face: usize,
    impact_fraction: f32,
    approach: Approach,
) -> Option<Manifold> {
    let Approach { offset, travel, slop, .. } = approach;
    let Corner { point: face_start, normal } = hull[face];
    let along = normal.perp();
    let [first, last] = incident_edge(other, normal).map(|index| other[index].point);
    let shift = along.dot(offset + travel * impact_fraction);
    let (from, to) = (along.dot(first), along.dot(last));
    let low = along.dot(face_start) - shift;
    let high = along.dot(next_corner(hull, face).point) - shift;
    if to < low - slop || from > high + slop {
        return None;
    }
    let height = normal.dot(offset - face_start);
    let point_at = |place: f32| {
        let share = clamp((place - from) / max(to - from, f32::MIN_POSITIVE), 0.0, 1.0);
        let arm = first + (last - first) * share;
        let lever_b = -along.dot(arm);
        Point { lever_a: lever_b - shift, lever_b, separation: height + normal.dot(arm) }
    };
    let points = [point_at(low), point_at(high)];
    let cores = [normal.dot(face_start), min(points[0].separation, points[1].separation) - height];
    let (clipped, slide) = (u8::from(from < low) | u8::from(to > high) << 1, along.dot(travel));
    Some(Manifold {
        normal,
        tangent_lever_a: cores[0],
        tangent_lever_b: cores[1],
        cores,
        points,
        face_curvature: 0.0,
        impact_fraction,
        has_two_points: true,
        reference: Reference::FaceOfA,
        clipped: if impact_fraction == 0.0 { clipped } else { 0 },
        slides_off: to + slide < low || from + slide > high,
    })
}
