//! A list of boxes, and the search through a part of it.

use crate::math::Aabb;
use std::ops::Range;
use wide::f32x4;

/// Entries are tested this many at a time, even past the end of a range. Most searches then take
/// one batch, so the processor predicts the loop's branch correctly.
const BATCH: usize = 4;

/// Boxes and their ids, side by side. A batch of spare ones follows the last.
#[derive(Debug, Default)]
pub(super) struct Entries {
    pub boxes: Vec<Aabb>,
    pub ids: Vec<u32>,
}

/// Pairs of ids. The storage beyond `len` is scratch, which lets a search write without branching.
#[derive(Debug, Default)]
pub(in super::super) struct Found {
    pairs: Vec<[u32; 2]>,
    len: usize,
}

/// One box's search for the boxes that overlap it.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    id: u32,
    limits: f32x4,
    /// The search stops once `Found` holds this many pairs.
    until: usize,
}

impl Found {
    pub fn clear(&mut self) {
        self.len = 0;
    }

    #[inline]
    pub fn pairs(&self) -> &[[u32; 2]] {
        &self.pairs[..self.len]
    }

    pub fn pairs_mut(&mut self) -> &mut [[u32; 2]] {
        &mut self.pairs[..self.len]
    }

    #[inline]
    pub(super) fn push(&mut self, pair: [u32; 2]) {
        match self.pairs.get_mut(self.len) {
            Some(free) => *free = pair,
            None => self.pairs.push(pair),
        }
        self.len += 1;
    }

    /// Begins a search that stops after about `max_pairs` pairs.
    #[inline(always)]
    pub(super) fn probe(&mut self, id: u32, aabb: Aabb, max_pairs: usize) -> Probe {
        let until = self.len + max_pairs;
        if self.pairs.len() < until + BATCH {
            self.pairs.resize(until + BATCH, [0; 2]);
        }
        Probe { id, limits: aabb.limits(), until }
    }
}

impl Entries {
    pub fn len(&self) -> usize {
        self.ids.len().saturating_sub(BATCH)
    }

    pub fn resize(&mut self, len: usize) {
        self.boxes.resize(len + BATCH, Aabb::EMPTY);
        self.ids.resize(len + BATCH, 0);
    }

    /// Adds to `found` those of the entries in `range` that overlap the probe.
    #[inline(always)]
    pub fn scan(&self, Range { mut start, end }: Range<usize>, probe: Probe, found: &mut Found) {
        let mut len = found.len;
        while len < probe.until {
            let (boxes, ids) = (&self.boxes[start..start + BATCH], &self.ids[start..start + BATCH]);
            let (free, mut count) = (&mut found.pairs[len..len + BATCH], 0);
            for index in 0..BATCH {
                free[count] = [probe.id, ids[index]];
                count += usize::from(boxes[index].is_within(probe.limits) & (start + index < end));
            }
            (len, start) = (len + count, start + BATCH);
            if start >= end {
                break;
            }
        }
        found.len = len;
    }

    /// The same, for the searches that are too rare to deserve a copy of the loop.
    #[inline(never)]
    pub fn scan_up_to(&self, end: usize, probe: Probe, found: &mut Found) {
        self.scan(0..end, probe, found);
    }
}
