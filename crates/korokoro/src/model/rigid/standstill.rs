//! While a large heap barely moves, its contacts stay the same, and need not be sought every step.
//!
//! The solver knows each gap at the end of a step, so the next can begin from there. Bodies that
//! were too far apart to be neighbours cannot meet before they have crept across that margin.
//!
//! Where only part of a heap is still, the search goes on, but a hull and a neighbour that have
//! both barely moved keep their contact. Such contacts are the costliest to find.

use super::contact::{Contact, Kind};
use super::path::{Path, motion};
use super::solids::{Solid, Solids};
use super::tuning::{NEAR, TOUCHING, Tick};
use crate::math::min;
use glam::{Vec2, Vec3A};

/// The share of the smallest size that any body may creep between two searches.
const MOST_CREEP: f32 = NEAR / 2.0;

/// The most slices that one search serves.
const MOST_SLICES: u32 = 30;

/// With fewer contacts than this, a search costs too little to be worth saving.
pub(super) const FEWEST_CONTACTS: usize = 64;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Standstill {
    /// Whether the last slice's contacts can serve the next. Any change to the world clears it.
    pub holds: bool,
    /// The size of the smallest body.
    smallest: f32,
    /// Since the last search: the slices, and the farthest that an outline may have moved.
    slices: u32,
    creep: f32,
}

impl Standstill {
    /// Judges a slice that had no impact, foreseen or real.
    #[inline(never)]
    pub fn judge(&mut self, contacts: &[Contact], solids: &Solids, paths: &[Path], tick: Tick) {
        let was_sought = !std::mem::take(&mut self.holds);
        if contacts.len() < FEWEST_CONTACTS || tick.trust() < 1.0 {
            return;
        }
        let mut stride = Vec3A::ZERO;
        for &body in &solids.active {
            let (solid, path) = (&solids.all[body as usize], &paths[body as usize]);
            let speeds = top_speeds(path, tick);
            stride = stride.max(speeds * motion(Vec2::splat(tick.dt), solid.swing * tick.dt));
            if solid.disturbed || stride.cmpgt(Vec3A::splat(MOST_CREEP * solid.size)).any() {
                return;
            }
        }
        if was_sought {
            // The solver keeps no gap for a sensor.
            if contacts.iter().any(|contact| contact.kind == Kind::Sensor) {
                return;
            }
            let smallest = solids.all.iter().map(|solid| solid.size).fold(f32::MAX, min);
            *self = Self { smallest, ..Self::default() };
        }
        self.slices += 1;
        self.creep += stride.length();
        self.holds =
            self.slices < MOST_SLICES && self.creep + stride.length() <= MOST_CREEP * self.smallest;
    }
}

/// The greater of each of a path's mean speeds and its last.
#[inline]
fn top_speeds(path: &Path, tick: Tick) -> Vec3A {
    path.drift.abs().max(path.pace(tick.dt, tick.dt).abs())
}

/// A body's [`creep`](Solid::creep) after it has gone along `path`.
#[inline]
pub(super) fn creep_after(solid: &Solid, path: &Path, tick: Tick) -> f32 {
    let budget = MOST_CREEP / 2.0 * if solid.fixed { solid.swing } else { solid.size };
    let speeds = top_speeds(path, tick);
    let stride = speeds.dot(motion(Vec2::ONE, solid.swing)) * tick.dt;
    let creep = solid.creep + stride + budget / MOST_SLICES as f32;
    if creep < budget && path.deflections == 0 { creep } else { 0.0 }
}

/// The contact that a hull and another body had in the last slice, if it is good for this one too.
#[inline]
pub(super) fn carry_over(old: &Contact, [a, b]: [&Solid; 2], dt: f32) -> Option<Contact> {
    let is_calm = |solid: &Solid| {
        if solid.still { solid.fixed } else { solid.creep > 0.0 && !solid.disturbed }
    };
    let size = min(a.size, b.size);
    // A lever that lags pumps a rolling circle, so it is kept only while there is nothing to pump.
    let stride = |of: &Solid| of.travel.abs().element_sum() + of.spin.abs() * of.swing * dt;
    let is_kept_kind = old.kind == Kind::TwoPoints
        || old.kind == Kind::OnePoint && stride(a) + stride(b) < 3e-5 * size;
    let is_good = is_kept_kind
        && is_calm(a)
        && is_calm(b)
        && a.creep + b.creep <= MOST_CREEP * size
        && old.slack <= TOUCHING * size;
    is_good.then(|| {
        let mut contact = *old;
        for (point, gap) in contact.manifold.points.iter_mut().zip(old.last_gaps) {
            point.separation = gap - old.slack * f32::from(u8::from(gap <= 0.0));
        }
        contact
    })
}
