//! Boxes of any sizes, sorted into levels so that each level's cells suit its boxes.

use super::level::{Entries, Found, Level, Packed, Probe};
use crate::math::{Aabb, max, min};

#[derive(Debug, Default)]
pub(super) struct Grid {
    /// The box of each id, less `first_id`. Fill this, then call [`Self::build`].
    pub boxes: Vec<Aabb>,
    first_id: u32,
    /// Finest first. Those from `depth` on are unused, and kept for their storage.
    levels: Vec<Level>,
    depth: usize,
    /// The level and slot of each box. Empty until a box is moved.
    places: Vec<(u32, u32)>,
    /// Boxes that have been moved too far from their cells.
    strays: Entries,
    unfiled: Vec<u32>,
    chosen: Vec<u32>,
}

/// In place of a level's number: the box is among the strays.
const STRAYS: u32 = u32::MAX;

fn side(area: Aabb) -> f32 {
    max((area.max - area.min).max_element(), f32::MIN_POSITIVE)
}

impl Grid {
    /// Files the boxes under the ids from `first_id` on.
    pub fn build(&mut self, first_id: u32) {
        let Self { boxes, levels, unfiled, chosen, .. } = self;
        (self.first_id, self.depth) = (first_id, 0);
        self.places.clear();
        self.strays.boxes.clear();
        self.strays.ids.clear();
        unfiled.clear();
        unfiled.extend(0..boxes.len() as u32);
        while !unfiled.is_empty() {
            // A float's bits are nearly its logarithm, so their mean gives the geometric mean,
            // which one huge box hardly moves.
            let (mut bits, mut smallest) = (0, f32::INFINITY);
            for &id in unfiled.iter() {
                let side = side(boxes[id as usize]);
                bits += u64::from(side.to_bits());
                smallest = min(smallest, side);
            }
            let typical = f32::from_bits((bits / unfiled.len() as u64) as u32);
            let (limit, mut largest) = (min(1.6 * typical, 8.0 * smallest), 0.0);
            chosen.clear();
            unfiled.retain(|&id| {
                let side = side(boxes[id as usize]);
                if side > limit {
                    return true;
                }
                largest = max(largest, side);
                chosen.push(id);
                false
            });
            if levels.len() == self.depth {
                levels.push(Level::default());
            }
            // Rounding up to one of eight sizes an octave keeps the cells the same from step to step.
            let cell = f32::from_bits((1.01 * largest).to_bits() | 0xf_ffff);
            levels[self.depth].fill(chosen, boxes, first_id, cell);
            self.depth += 1;
        }
    }

    pub fn levels(&self) -> &[Level] {
        &self.levels[..self.depth]
    }

    /// Finds the boxes that overlap the probe.
    pub fn search(&self, probe: Probe, found: &mut Found) {
        for level in self.levels() {
            level.search(probe, found);
        }
        self.strays.scan(0..self.strays.ids.len(), probe, found);
    }

    /// Gives `id` a new box. One that stays near its cell keeps its place, and searches look a
    /// little wider. The others join a plain list, until that is long enough to file everything anew.
    pub fn replace(&mut self, id: u32, area: Aabb) {
        if self.strays.ids.len() > 32 + 2 * self.boxes.len().isqrt() {
            self.refile();
        }
        if self.places.is_empty() {
            self.note_places();
        }
        let index = (id - self.first_id) as usize;
        let (level, slot) = self.places[index];
        if level == STRAYS {
            self.strays.boxes[slot as usize] = Packed::new(area);
            return;
        }
        let (level, filed) = (&mut self.levels[level as usize], self.boxes[index]);
        let stray = (filed.min - area.min).max(area.max - filed.max).max_element();
        if stray <= 0.5 * level.cell {
            level.stray = max(level.stray, stray);
            level.entries.boxes[slot as usize] = Packed::new(area);
        } else {
            level.entries.boxes[slot as usize] = Packed::new(Aabb::EMPTY);
            self.places[index] = (STRAYS, self.strays.ids.len() as u32);
            self.strays.boxes.push(Packed::new(area));
            self.strays.ids.push(id);
        }
    }

    fn note_places(&mut self) {
        self.places.resize(self.boxes.len(), (0, 0));
        for (number, level) in self.levels[..self.depth].iter().enumerate() {
            for (slot, id) in level.entries.ids.iter().enumerate() {
                self.places[(id - self.first_id) as usize] = (number as u32, slot as u32);
            }
        }
    }

    fn refile(&mut self) {
        for (area, &(level, slot)) in self.boxes.iter_mut().zip(&self.places) {
            let entries = self.levels.get(level as usize).map_or(&self.strays, |at| &at.entries);
            *area = entries.boxes[slot as usize].unpack();
        }
        self.build(self.first_id);
    }
}
