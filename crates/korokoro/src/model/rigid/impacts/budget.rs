//! Bounds the impacts of a step. A ball in a channel of its own width would have them for ever.
//!
//! Each body has an allowance of its own, so a jam spoils nothing elsewhere. Beyond that it may
//! draw on a common pool, as a light block does between a heavy one and a wall.

use super::super::path::Path;

const POOL: u32 = 8192;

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
    pub fn renew(&mut self, active_bodies: usize) {
        self.allowance = (40_000 / (active_bodies as u32 + 1)).clamp(6, 64);
        self.pool = POOL;
        self.looks = 600_000 + 40 * active_bodies;
        self.overdrafts.clear();
    }

    /// Pays for a body's impact at `time`, if it can.
    #[inline]
    pub fn pay(&mut self, path: &Path, time: f32) -> bool {
        if path.deflections < self.allowance {
            return true;
        }
        let granted = self.pool > 0 && (path.deflections < STALLED || time > path.since);
        self.pool -= u32::from(granted);
        granted
    }

    /// How many moving neighbours one search may find.
    pub fn looks_allowed(&self) -> usize {
        self.looks.min(512)
    }

    pub fn pay_for_looks(&mut self, count: usize, is_circle: bool) {
        self.looks = self.looks.saturating_sub(if is_circle { count } else { 16 * count });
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
