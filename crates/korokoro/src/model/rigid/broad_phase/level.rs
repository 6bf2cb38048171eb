//! A uniform grid of boxes that are all about one size.
//!
//! A box is filed once, under the cell that holds its low corner. No box is larger than a cell, so
//! boxes that overlap are in neighbouring cells. Cells are numbered row by row and the numbers
//! wrap, so the grid has no edge, and a body that flies far away costs nothing.

use super::entries::{Entries, Found, Probe};
use crate::math::Aabb;
use glam::Vec2;
use wide::f32x4;

#[derive(Debug, Default)]
pub(super) struct Level {
    /// In order of cell.
    pub entries: Entries,
    /// The side of a cell.
    pub cell: f32,
    /// How far any entry has come to reach beyond each side of the box that it was filed with.
    pub overhang: f32x4,
    inverse_cell: f32,
    /// Cells in a row, and in all. The second is a power of two.
    columns: u32,
    cells: u32,
    /// The entries of cell `c` are `starts[c]..starts[c + 1]`.
    starts: Vec<u32>,
    /// The cell of each entry.
    cell_of: Vec<u32>,
    /// For each box in the order given: its cell, and how many came to that cell before it.
    arrivals: Vec<(u32, u32)>,
}

impl Level {
    /// Files `boxes[index]` for each of `indices`, by a counting sort, and notes its slot. None has
    /// a side above `cell`.
    pub fn fill(
        &mut self,
        indices: &[u32],
        boxes: &[Aabb],
        slots: &mut [u32],
        ids_of: &[u32],
        cell: f32,
    ) {
        self.cells = (indices.len() as u32).next_power_of_two().max(16);
        self.columns = self.cells.isqrt() | 1;
        (self.cell, self.inverse_cell, self.overhang) = (cell, 1.0 / cell, f32x4::ZERO);
        let (mut starts, mut arrivals) =
            (std::mem::take(&mut self.starts), std::mem::take(&mut self.arrivals));
        starts.clear();
        starts.resize(self.cells as usize + 1, 0);
        arrivals.clear();
        arrivals.extend(indices.iter().map(|&index| {
            let own_cell = self.cell_index(self.coordinates(boxes[index as usize].min()));
            starts[own_cell as usize] += 1;
            (own_cell, starts[own_cell as usize] - 1)
        }));
        let mut total = 0;
        for start in &mut starts {
            total += std::mem::replace(start, total);
        }
        self.entries.resize(indices.len());
        self.cell_of.resize(indices.len(), 0);
        let (filed, ids, cell_of) =
            (&mut self.entries.boxes[..], &mut self.entries.ids[..], &mut self.cell_of[..]);
        for (&index, &(own_cell, rank)) in indices.iter().zip(&arrivals) {
            let slot = (starts[own_cell as usize] + rank) as usize;
            (filed[slot], ids[slot], cell_of[slot]) =
                (boxes[index as usize], ids_of[index as usize], own_cell);
            slots[index as usize] = slot as u32;
        }
        (self.starts, self.arrivals) = (starts, arrivals);
    }

    pub fn len(&self) -> usize {
        self.cell_of.len()
    }

    /// Finds the overlapping pairs within the level, up to about `max_pairs` for each box.
    pub fn pairs(&self, max_pairs: usize, found: &mut Found) {
        let entries = self.entries.boxes.iter().zip(&self.entries.ids);
        for (slot, (&own_cell, (&aabb, &id))) in self.cell_of.iter().zip(entries).enumerate() {
            let probe = found.probe(id, aabb, max_pairs);
            // Each pair is found once: from the earlier of its boxes in a row, or from the row
            // above.
            self.scan_cells(slot + 1, own_cell + 2, probe, found);
            let below = (own_cell + self.columns - 1) & (self.cells - 1);
            self.scan_cells(self.start(below), below + 3, probe, found);
        }
    }

    /// Finds the entries that overlap a box of any size.
    pub fn search(&self, aabb: Aabb, probe: &Probe, found: &mut Found) {
        if self.len() <= 8 {
            return self.entries.scan_up_to(self.len(), *probe, found);
        }
        let [left, up, right, down] = self.overhang.to_array();
        let reach = aabb.padded(f32x4::from_array([right + self.cell, down + self.cell, left, up]));
        let low = self.coordinates(reach.min());
        let size = self.coordinates(reach.max()) - low + 1.0;
        let run = (size.y - 1.0) * self.columns as f32 + size.x;
        if run >= self.cells as f32 || run.is_nan() {
            return self.entries.scan_up_to(self.len(), *probe, found);
        }
        // Rows that are wider than the grid run into each other, and make one long row.
        let (rows, width) =
            if size.x < self.columns as f32 { (size.y, size.x) } else { (1.0, run) };
        let mut first = self.cell_index(low);
        for _ in 0..to_integer(rows) {
            self.scan_cells(self.start(first), first + to_integer(width), *probe, found);
            first = (first + self.columns) & (self.cells - 1);
        }
    }

    /// Scans from the entry `from` up to the cell `end`, which may have wrapped round.
    #[inline(always)]
    fn scan_cells(&self, from: usize, end: u32, probe: Probe, found: &mut Found) {
        self.entries.scan(from..self.start(end.min(self.cells)), probe, found);
        if end > self.cells {
            self.entries.scan_up_to(self.start(end - self.cells), probe, found);
        }
    }

    #[inline(always)]
    fn start(&self, cell: u32) -> usize {
        self.starts[cell as usize] as usize
    }

    /// The column and row that hold a point.
    #[inline(always)]
    fn coordinates(&self, point: Vec2) -> Vec2 {
        (point * self.inverse_cell).floor().clamp(Vec2::splat(-4e6), Vec2::splat(4e6))
    }

    #[inline(always)]
    fn cell_index(&self, coordinates: Vec2) -> u32 {
        to_integer(coordinates.y).wrapping_mul(self.columns).wrapping_add(to_integer(coordinates.x))
            & (self.cells - 1)
    }
}

/// A whole number within ±2²² as an integer. Added to 1.5 · 2²³ it lands in the float's low bits,
/// which is several times quicker than a conversion that must check its range.
#[inline(always)]
fn to_integer(number: f32) -> u32 {
    const SHIFT: f32 = 12_582_912.0;
    (number + SHIFT).to_bits().wrapping_sub(SHIFT.to_bits())
}
