//! A quick test, of four pairs at once, that rules out most of those that will not meet.

use super::super::path::Path;
use super::super::solids::Collider;
use super::Stage;
use crate::math::{fill_lanes, lanes};
use wide::f32x4;

/// For up to four pairs of colliders, a bit for each whose bounding circles, going along their
/// chords, come near each other after `now`. The bits of lanes with no pair mean nothing.
#[inline(always)]
pub(super) fn may_meet(pairs: &[[u32; 2]], now: f32, paths: &[Path], stage: &Stage) -> u32 {
    let [p, q, r, s] = fill_lanes(pairs);
    let colliders = &stage.solids.colliders[..];
    let (p, q) = (relate(p, now, paths, colliders), relate(q, now, paths, colliders));
    let (r, s) = (relate(r, now, paths, colliders), relate(s, now, paths, colliders));
    let ([x, y, drift_x, drift_y], colliders) =
        (f32x4::transpose([p.0, q.0, r.0, s.0]), [p.1, q.1, r.1, s.1]);
    // A parabola may lie this far from its chord.
    let reach = lanes(colliders, |[a, b]| a.bound + b.bound) + 1.5 * stage.tick.drop;
    let closing = -(x * drift_x + y * drift_y);
    let speed_squared = drift_x * drift_x + drift_y * drift_y + f32::MIN_POSITIVE;
    let wait =
        (closing / speed_squared).fast_max(f32x4::ZERO).fast_min(f32x4::splat(stage.tick.dt - now));
    let (nearest_x, nearest_y) = (x + drift_x * wait, y + drift_y * wait);
    let near = (nearest_x * nearest_x + nearest_y * nearest_y).simd_le(reach * reach * 1.001);
    // Circles that are parting cannot meet, but the corners of hulls can.
    let parting = closing.simd_le(reach * (-6.0 * stage.tick.fall)).to_bitmask();
    let circles = |[a, b]: [&Collider; 2]| u32::from(a.is_circle() & b.is_circle());
    let circles = circles(p.1) | circles(q.1) << 1 | circles(r.1) << 2 | circles(s.1) << 3;
    near.to_bitmask() & !(parting & circles)
}

/// A pair's offset and drift, as `[x, y, drift x, drift y]`, and its colliders.
#[inline(always)]
fn relate<'a>(
    pair: [u32; 2],
    now: f32,
    paths: &[Path],
    colliders: &'a [Collider],
) -> (f32x4, [&'a Collider; 2]) {
    let (first, second) = (&colliders[pair[0] as usize], &colliders[pair[1] as usize]);
    let (a, b) = (&paths[first.body as usize], &paths[second.body as usize]);
    let (offset, drift) = (b.on_chord(now) - a.on_chord(now), b.drift - a.drift);
    (f32x4::from_array([offset.x, offset.y, drift.x, drift.y]), [first, second])
}
