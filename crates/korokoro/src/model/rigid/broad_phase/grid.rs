//! Boxes of any sizes, sorted into levels so that each level's cells suit its boxes.

use super::entries::{Entries, Found};
use super::level::Level;
use crate::math::{Aabb, min};
use wide::f32x4;

#[derive(Debug, Default)]
pub(super) struct Grid {
    /// The boxes and their ids, in the order added, and the place there of each id.
    boxes: Vec<Aabb>,
    ids: Vec<u32>,
    index_of: Vec<u32>,
    /// Finest first. Those from `depth` on are unused, and kept for their storage.
    levels: Vec<Level>,
    depth: usize,
    /// Where each box is filed.
    level_of: Vec<u8>,
    slot_of: Vec<u32>,
    /// Boxes that have been moved too far from their cells. Every search scans them all.
    overflow: Entries,
    /// The index and side of each box that is not filed yet.
    unfiled: Vec<(u32, u32)>,
    chosen: Vec<u32>,
}

/// In place of a level's number: the box is in the overflow list.
const OVERFLOW: u8 = u8::MAX;

impl Grid {
    /// Empties it, ready for boxes with ids below `id_count`.
    pub fn clear(&mut self, id_count: usize) {
        self.boxes.clear();
        self.ids.clear();
        self.index_of.resize(id_count, 0);
    }

    #[inline(always)]
    pub fn add(&mut self, id: u32, aabb: Aabb) {
        self.index_of[id as usize] = self.ids.len() as u32;
        self.boxes.push(aabb);
        self.ids.push(id);
    }

    /// Files the boxes that have been added.
    pub fn build(&mut self) {
        self.depth = 0;
        self.overflow.resize(0);
        self.level_of.clear();
        self.level_of.resize(self.boxes.len(), 0);
        self.slot_of.resize(self.boxes.len(), 0);
        self.unfiled.clear();
        self.unfiled.extend(
            self.boxes.iter().enumerate().map(|(index, aabb)| (index as u32, aabb.side_bits())),
        );
        while !self.unfiled.is_empty() {
            let cell = self.take_next_level();
            if self.levels.len() == self.depth {
                self.levels.push(Level::default());
            }
            self.levels[self.depth].fill(
                &self.chosen,
                &self.boxes,
                &mut self.slot_of,
                &self.ids,
                cell,
            );
            self.depth += 1;
            self.unfiled.iter().for_each(|&(index, _)| self.level_of[index as usize] += 1);
        }
    }

    /// Takes the smallest of the unfiled boxes for the next level, and returns its cell's side.
    fn take_next_level(&mut self) -> f32 {
        let unfiled = &mut self.unfiled[..];
        // A float's bits are nearly its logarithm, so their mean gives the geometric mean, which
        // one huge box hardly moves.
        let (sum, least) = unfiled.iter().fold((0, u32::MAX), |(sum, least), &(_, side)| {
            (sum + u64::from(side), least.min(side))
        });
        let typical = f32::from_bits((sum / unfiled.len() as u64) as u32);
        let limit = min(2.6 * typical, 8.0 * f32::from_bits(least)).to_bits().max(least);
        self.chosen.resize(unfiled.len(), 0);
        let (chosen, mut taken, mut largest) = (&mut self.chosen[..], 0, 0);
        for at in 0..unfiled.len() {
            let (index, side) = unfiled[at];
            (chosen[taken], unfiled[at - taken]) = (index, (index, side));
            taken += usize::from(side <= limit);
            largest = largest.max(side * u32::from(side <= limit));
        }
        self.chosen.truncate(taken);
        self.unfiled.truncate(self.unfiled.len() - taken);
        // Rounding up to one of sixteen sizes an octave keeps the cells the same from step to step.
        f32::from_bits((1.01 * f32::from_bits(largest)).to_bits() | 0x7_ffff)
    }

    /// The ids and boxes, as they were added.
    pub fn added(&self) -> impl Iterator<Item = (u32, Aabb)> {
        self.ids.iter().copied().zip(self.boxes.iter().copied())
    }

    #[inline]
    pub fn levels(&self) -> &[Level] {
        &self.levels[..self.depth]
    }

    /// Finds the boxes that overlap `aabb`, each paired with `id`. It stops after about
    /// `max_pairs`.
    #[inline]
    pub fn search(&self, id: u32, aabb: Aabb, max_pairs: usize, found: &mut Found) {
        if self.depth == 0 {
            return;
        }
        let probe = found.probe(id, aabb, max_pairs.min(self.boxes.len()));
        for level in self.levels() {
            level.search(aabb, &probe, found);
        }
        if self.overflow.len() > 0 {
            self.overflow.scan_up_to(self.overflow.len(), probe, found);
        }
    }

    /// Gives `id` a new box. One that stays near its cell keeps its place, and searches look a
    /// little wider. The others go to the overflow list, until that is so long that the grid is
    /// rebuilt.
    pub fn replace(&mut self, id: u32, aabb: Aabb) {
        let index = self.index_of[id as usize] as usize;
        let slot = self.slot_of[index] as usize;
        let Some(level) = self.levels.get_mut(self.level_of[index] as usize) else {
            return self.overflow.boxes[slot] = aabb;
        };
        let overhang = aabb.beyond(self.boxes[index]);
        if overhang.simd_le(f32x4::splat(0.7 * level.cell)).all() {
            level.overhang = level.overhang.fast_max(overhang);
            return level.entries.boxes[slot] = aabb;
        }
        level.entries.boxes[slot] = Aabb::EMPTY;
        let slot = self.overflow.len();
        self.overflow.resize(slot + 1);
        (self.overflow.boxes[slot], self.overflow.ids[slot]) = (aabb, id);
        (self.level_of[index], self.slot_of[index]) = (OVERFLOW, slot as u32);
        if slot > 32 + 2 * self.boxes.len().isqrt() {
            self.rebuild();
        }
    }

    #[cold]
    fn rebuild(&mut self) {
        for (aabb, (&level, &slot)) in
            self.boxes.iter_mut().zip(self.level_of.iter().zip(&self.slot_of))
        {
            let entries = self.levels.get(level as usize).map_or(&self.overflow, |at| &at.entries);
            *aabb = entries.boxes[slot as usize];
        }
        self.build();
    }
}
