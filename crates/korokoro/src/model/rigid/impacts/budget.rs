//! Bounds the impacts of a step. A ball in a channel of its own width would have them for ever.
//!
//! Each body has an allowance of its own, so a jam spoils nothing elsewhere. Beyond that it may
//! draw on a common pool, as a light block does between a heavy one and a wall.

use super::super::path::Path;
use crate::math::clamp;

const POOL: usize = 8192;

/// A body that has had this many impacts may have more only if time passes between them.
const STALLED: u32 = 256;

/// What becomes of a body's next meeting with a wall, once it can afford no more impacts.
/// It passes through moving bodies, for the next step to sort out, but never through a wall.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mercy {
    Bounce,
    Slide,
    /// It keeps its velocity, but stays where it is until the step ends.
    Wait,
}

#[derive(Debug, Default)]
pub(super) struct Budget {
    allowance: u32,
    pool: u32,
    /// How many more pairs may be looked at for meetings. After that, only walls are.
    looks: usize,
    /// For each body, its meetings with walls since it ran out. Empty while none has.
    overdrafts: Vec<u8>,
}

impl Budget {
    /// Starts a slice that takes a `share` of a step.
    pub fn renew(&mut self, active_bodies: usize, share: f32) {
        let share = |whole: usize| (whole as f32 * clamp(2.0 * share, 0.05, 1.0)) as usize;
        self.allowance = (40_000 / (active_bodies as u32 + 1)).clamp(6, 64);
        self.pool = share(POOL) as u32;
        self.looks = share(600_000 + 40 * active_bodies);
        self.overdrafts.clear();
    }

    /// Pays for a body's impact at `time`, if it can.
    #[inline]
    pub fn pay(&mut self, path: &Path, time: f32) -> bool {
        if path.deflections < if self.looks > 0 { self.allowance } else { 4 } {
            return true;
        }
        let granted =
            self.pool > 0 && self.looks > 0 && (path.deflections < STALLED || time > path.since);
        self.pool -= u32::from(granted);
        granted
    }

    /// How many moving neighbours one search may find.
    pub fn looks_allowed(&self) -> usize {
        self.looks.min(4096)
    }

    /// A close look at two hulls costs as much as several at circles, and more if they have many
    /// corners.
    pub fn pay_for_looks(&mut self, pairs: usize, corners: usize) {
        self.looks = self.looks.saturating_sub(pairs + 2 * corners);
    }

    pub fn overdraw(&mut self, body: u32) -> Mercy {
        if self.overdrafts.len() <= body as usize {
            self.overdrafts.resize(body as usize + 1, 0);
        }
        let count = &mut self.overdrafts[body as usize];
        *count = count.saturating_add(1);
        match *count {
            ..=8 => Mercy::Bounce,
            9..=12 => Mercy::Slide,
            _ => Mercy::Wait,
        }
    }
}
