//! A quick test, of four pairs at once, that rules out most of those that will not touch.

use super::super::sim::Sim;
use crate::math::{WideVec2, lanes};
use wide::f32x4;

/// For four pairs of colliders, a bit for each whose bounding circles, going along their chords,
/// touch between `now` and `dt`.
///
/// The centres are nearest after `t = −offset · drift / |drift|²`, clamped to the rest of the step.
#[inline(always)]
pub(super) fn may_touch([p, q, r, s]: [[u32; 2]; 4], now: f32, dt: f32, sim: &Sim) -> u32 {
    let four = [
        relative_motion(p, now, sim),
        relative_motion(q, now, sim),
        relative_motion(r, now, sim),
        relative_motion(s, now, sim),
    ];
    let [x, y, drift_x, drift_y] = f32x4::transpose([four[0].0, four[1].0, four[2].0, four[3].0]);
    let (offset, drift, reach) =
        (WideVec2 { x, y }, WideVec2 { x: drift_x, y: drift_y }, lanes(four, |at| at.1));
    let closing = -offset.dot(drift);
    let wait = (closing / (drift.dot(drift) + f32::MIN_POSITIVE))
        .fast_max(f32x4::ZERO)
        .fast_min(f32x4::splat(dt - now));
    let nearest = offset + drift * wait;
    let near = nearest.dot(nearest).simd_le(reach * reach * 1.001).to_bitmask();
    // Circles that are parting cannot collide, but the corners of hulls can.
    let circles = four[0].2 | four[1].2 << 1 | four[2].2 << 2 | four[3].2 << 3;
    near & !(closing.simd_le(f32x4::ZERO).to_bitmask() & circles)
}

/// A pair's `[x, y, drift x, drift y]`, the sum of its bounds, and one if both are circles.
#[inline(always)]
fn relative_motion(pair: [u32; 2], now: f32, sim: &Sim) -> (f32x4, f32, u32) {
    let (first, second) =
        (&sim.colliders.all[pair[0] as usize], &sim.colliders.all[pair[1] as usize]);
    let (a, b) = (&sim.paths[first.body as usize], &sim.paths[second.body as usize]);
    let (offset, drift) = (b.on_chord(now) - a.on_chord(now), b.drift - a.drift);
    let are_circles = u32::from(first.is_circle() & second.is_circle());
    (
        f32x4::from_array([offset.x, offset.y, drift.x, drift.y]),
        first.bound + second.bound,
        are_circles,
    )
}
