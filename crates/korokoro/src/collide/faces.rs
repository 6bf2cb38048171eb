//! The faces of a hull, four at a time.

use crate::math::{WideVec2, fill_lanes, greatest};
use crate::shape::Corner;

use wide::f32x4;

/// Where each starts, and its outward normal.
pub(super) struct FourFaces {
    pub point: WideVec2,
    pub normal: WideVec2,
}

/// Each four comes with the index of its first face, which also fills any lanes that are left over.
#[inline(always)]
pub(super) fn faces_by_four(hull: &[Corner]) -> impl Iterator<Item = (usize, FourFaces)> {
    hull.chunks(4).enumerate().map(|(index, four)| {
        let record =
            |at: Corner| f32x4::from_array([at.point.x, at.point.y, at.normal.x, at.normal.y]);
        let [p, q, r, s] = fill_lanes(four);
        let [x, y, normal_x, normal_y] =
            f32x4::transpose([record(p), record(q), record(r), record(s)]);
        let normal = WideVec2 { x: normal_x, y: normal_y };
        (4 * index, FourFaces { point: WideVec2 { x, y }, normal })
    })
}

/// The index of the first face for which `measure` is greatest, and that measure.
#[inline(always)]
pub(super) fn best_face(hull: &[Corner], measure: impl Fn(FourFaces) -> f32x4) -> (usize, f32) {
    faces_by_four(hull).fold((0, f32::MIN), |best, (first, faces)| {
        let (lane, most) = greatest(measure(faces));
        if most > best.1 { (first + lane, most) } else { best }
    })
}
