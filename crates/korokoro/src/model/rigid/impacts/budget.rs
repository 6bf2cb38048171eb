//! Bounds the impacts of a step. A ball in a channel of its own width would have them for ever.
//!
//! Each body has an allowance. Bodies that go on striking each other beyond it form a *jam*, which
//! shares one more allowance. So a jam takes no impacts from the rest of the world.

use super::super::sim::Path;
use super::super::tuning::{IMPACTS_PER_BODY, SHARED_IMPACTS};
use super::super::union_find::UnionFind;

/// A body that has had this many impacts may have more only if time passes between them.
const STALL_IMPACTS: u32 = 256;

/// What a body does at a wall, once its budget is spent. It passes through moving bodies, which the
/// next step separates, but never through a wall.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum WallFallback {
    Bounce,
    Slide,
    /// It keeps its velocity, but stays where it is until the step ends.
    Wait,
}

#[derive(Debug, Clone, Copy, Default)]
struct Usage {
    /// What its jam has spent, if it is the root of one.
    spent: u32,
    /// How often it has reached a wall since its budget ran out.
    refused_wall_impacts: u8,
}

#[derive(Debug, Default)]
pub(super) struct Budget {
    /// One for each body. Empty while none has used up its allowance.
    usage: Vec<Usage>,
    jams: UnionFind,
}

impl Budget {
    pub fn reset(&mut self) {
        self.usage.clear();
    }

    /// Pays for an impact at `time` between two bodies, if they can. A body that strikes a wall is
    /// given as both.
    #[inline]
    pub fn pay(&mut self, [a, b]: [u32; 2], paths: &[Path], time: f32) -> bool {
        let [first, second] = [&paths[a as usize], &paths[b as usize]];
        if first.deflections.max(second.deflections) < IMPACTS_PER_BODY {
            return true;
        }
        if self.usage.is_empty() {
            self.usage.resize(paths.len(), Usage::default());
            self.jams.reset(paths.len());
        }
        if let Some([root, merged]) = self.jams.merge(a, b) {
            self.usage[root as usize].spent += self.usage[merged as usize].spent;
        }
        let jam = &mut self.usage[self.jams.root(a) as usize];
        let has_stalled = |path: &Path| path.deflections >= STALL_IMPACTS && time <= path.since;
        let is_granted = jam.spent < SHARED_IMPACTS && !has_stalled(first) && !has_stalled(second);
        jam.spent += u32::from(is_granted);
        is_granted
    }

    /// Charges a jam for other work, in impacts.
    #[inline]
    pub fn charge(&mut self, body: u32, paths: &[Path], work: u32) {
        if !self.usage.is_empty() && paths[body as usize].deflections > IMPACTS_PER_BODY {
            self.usage[self.jams.root(body) as usize].spent += work;
        }
    }

    /// Counts an impact with a wall that a body could not pay for, and says what it does instead.
    /// The fallbacks grow cruder, and the last one ends its impacts.
    pub fn next_wall_fallback(&mut self, body: u32) -> WallFallback {
        let count = &mut self.usage[body as usize].refused_wall_impacts;
        *count = count.saturating_add(1);
        match *count {
            ..=8 => WallFallback::Bounce,
            9..=12 => WallFallback::Slide,
            _ => WallFallback::Wait,
        }
    }
}
