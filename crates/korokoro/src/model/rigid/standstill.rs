//! While a large heap barely moves, its contacts stay the same, and need not be sought every step.
//!
//! The solver knows each gap at the end of a step, so the next can begin from there. Bodies that
//! were too far apart to be neighbours cannot meet before they have crept across that margin.

use super::contact::{Contact, Kind};
use super::path::{Path, motion};
use super::solids::Solids;
use super::tuning::{NEAR, Tick};
use crate::math::min;
use glam::{Vec2, Vec3A};

/// The share of the smallest size that any body may creep between two searches.
const MOST_CREEP: f32 = NEAR / 2.0;

/// The most slices that one search serves.
const MOST_SLICES: u32 = 30;

/// With fewer contacts than this, a search costs too little to be worth saving.
const FEWEST_CONTACTS: usize = 64;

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
            let speeds = path.drift.abs().max(path.pace(tick.dt, tick.dt).abs());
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
