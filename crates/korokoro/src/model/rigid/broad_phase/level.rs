//! A uniform grid of boxes that are all about one size.
//!
//! A box is filed once, under the cell that holds its low corner. No box is larger than a cell, so
//! boxes that overlap are in neighbouring cells. Cells are numbered row by row and the numbers
//! wrap, so the grid has no edge, and a body that flies far away costs nothing.

use crate::math::Aabb;
use glam::Vec2;
use std::ops::Range;
use wide::f32x4;

/// A box as `[min.x, min.y, −max.x, −max.y]`, so that one comparison of four lanes tests overlap.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Packed(f32x4);

impl Packed {
    pub fn new(area: Aabb) -> Self {
        Self(f32x4::from_array([area.min.x, area.min.y, -area.max.x, -area.max.y]))
    }

    pub fn unpack(self) -> Aabb {
        let [min_x, min_y, max_x, max_y] = self.0.to_array();
        Aabb { min: Vec2::new(min_x, min_y), max: Vec2::new(-max_x, -max_y) }
    }
}

/// Boxes and their ids, side by side.
#[derive(Debug, Default)]
pub(super) struct Entries {
    pub boxes: Vec<Packed>,
    pub ids: Vec<u32>,
}

/// Pairs of ids. The storage beyond `len` is scratch, which lets a search write without branching.
#[derive(Debug, Default)]
pub(in super::super) struct Found {
    pairs: Vec<[u32; 2]>,
    len: usize,
}

impl Found {
    pub fn clear(&mut self) {
        self.len = 0;
    }

    pub fn pairs(&self) -> &[[u32; 2]] {
        &self.pairs[..self.len]
    }
}

/// One box's search for the boxes that overlap it.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    pub id: u32,
    pub area: Aabb,
    /// The search stops once `Found` holds this many pairs.
    pub until: usize,
}

impl Probe {
    pub fn new(id: u32, area: Aabb, most: usize, found: &Found) -> Self {
        Self { id, area, until: found.len.saturating_add(most) }
    }
}

impl Entries {
    /// Adds to `found` those of the entries in `range` that overlap the probe.
    #[inline]
    pub fn scan(&self, mut range: Range<usize>, probe: Probe, found: &mut Found) {
        const CHUNK: usize = 32;
        let Aabb { min, max } = probe.area;
        let limits = f32x4::from_array([max.x, max.y, -min.x, -min.y]);
        while range.start < range.end && found.len < probe.until {
            if found.pairs.len() < found.len + CHUNK {
                found.pairs.resize(2 * found.len + CHUNK, [0; 2]);
            }
            let chunk = range.start..range.end.min(range.start + CHUNK);
            range.start = chunk.end;
            let (free, mut count) = (&mut found.pairs[found.len..][..CHUNK], 0);
            for (entry, &id) in self.boxes[chunk.clone()].iter().zip(&self.ids[chunk]) {
                free[count % CHUNK] = [probe.id, id];
                count += usize::from(entry.0.simd_le(limits).all());
            }
            found.len += count;
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Level {
    /// In order of cell.
    pub entries: Entries,
    /// The side of a cell.
    pub cell: f32,
    /// How far any entry has come to reach beyond the box that it was filed with.
    pub stray: f32,
    inverse_cell: f32,
    /// Cells in a row, and in all. The second is a power of two.
    columns: u32,
    cells: u32,
    /// The entries of cell `c` are `starts[c]..starts[c + 1]`.
    starts: Vec<u32>,
    /// The cell of each entry.
    homes: Vec<u32>,
    unsorted_homes: Vec<u32>,
}

impl Level {
    /// Files `boxes[id]` for each of `ids`, by a counting sort. None has a side above `cell`.
    pub fn fill(&mut self, ids: &[u32], boxes: &[Aabb], first_id: u32, cell: f32) {
        self.cells = (2 * ids.len() as u32).next_power_of_two().max(16);
        self.columns = self.cells.isqrt() | 1;
        (self.cell, self.inverse_cell, self.stray) = (cell, 1.0 / cell, 0.0);
        self.starts.clear();
        self.starts.resize(self.cells as usize + 2, 0);
        self.unsorted_homes.clear();
        for &id in ids {
            let home = self.number(self.place(boxes[id as usize].min));
            self.starts[home as usize + 2] += 1;
            self.unsorted_homes.push(home);
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.entries.boxes.resize(ids.len(), Packed::default());
        self.entries.ids.resize(ids.len(), 0);
        self.homes.resize(ids.len(), 0);
        for (&id, &home) in ids.iter().zip(&self.unsorted_homes) {
            let slot = self.starts[home as usize + 1] as usize;
            self.starts[home as usize + 1] += 1;
            self.entries.boxes[slot] = Packed::new(boxes[id as usize]);
            self.entries.ids[slot] = first_id + id;
            self.homes[slot] = home;
        }
    }

    pub fn len(&self) -> usize {
        self.entries.ids.len()
    }

    /// Finds the overlapping pairs within the level, about `most` at most for each box.
    pub fn pairs(&self, most: usize, found: &mut Found) {
        for (slot, &home) in self.homes.iter().enumerate() {
            let probe = self.probe(slot, most, found);
            // Each pair is found once: from the earlier of its boxes in this row, or from the row above.
            self.scan_cells(home, 2, slot + 1, probe, found);
            let below = (home + self.columns - 1) & (self.cells - 1);
            self.scan_cells(below, 3, 0, probe, found);
        }
    }

    pub fn probe(&self, slot: usize, most: usize, found: &Found) -> Probe {
        Probe::new(self.entries.ids[slot], self.entries.boxes[slot].unpack(), most, found)
    }

    /// Finds the entries that overlap any box.
    pub fn search(&self, probe: Probe, found: &mut Found) {
        if self.len() <= 8 {
            return self.entries.scan(0..self.len(), probe, found);
        }
        let low = self.place(probe.area.min - (self.cell + self.stray));
        let size = self.place(probe.area.max + self.stray) - low + 1.0;
        let run = (size.y - 1.0) * self.columns as f32 + size.x;
        let first = self.number(low);
        if run >= self.cells as f32 || run.is_nan() {
            self.entries.scan(0..self.len(), probe, found);
        } else if size.x >= self.columns as f32 {
            self.scan_cells(first, run as u32, 0, probe, found);
        } else {
            for row in 0..size.y as u32 {
                let first = (first + row * self.columns) & (self.cells - 1);
                self.scan_cells(first, size.x as u32, 0, probe, found);
            }
        }
    }

    /// Scans `count` cells from `first` on, but none of that first cell's entries before `from`.
    #[inline]
    fn scan_cells(&self, first: u32, count: u32, from: usize, probe: Probe, found: &mut Found) {
        let start = |cell: u32| self.starts[cell as usize] as usize;
        let end = first + count;
        self.entries.scan(start(first).max(from)..start(end.min(self.cells)), probe, found);
        if end > self.cells {
            self.scan_wrapped(start(end - self.cells), probe, found);
        }
    }

    #[cold]
    fn scan_wrapped(&self, end: usize, probe: Probe, found: &mut Found) {
        self.entries.scan(0..end, probe, found);
    }

    /// The column and row that hold a point.
    fn place(&self, point: Vec2) -> Vec2 {
        (point * self.inverse_cell).floor()
    }

    fn number(&self, place: Vec2) -> u32 {
        let (column, row) = (place.x as i64 as u32, place.y as i64 as u32);
        row.wrapping_mul(self.columns).wrapping_add(column) & (self.cells - 1)
    }
}
