//! Finds the colliders that are near enough to need a closer look, without trying every pair.
//!
//! Each collider is boxed over its whole move. Still colliders have a grid of their own, which is
//! kept from step to step, so walls and sleeping bodies cost almost nothing.

mod area;
mod entries;
mod grid;
mod level;

use super::solids::Solids;
use super::tuning::Tick;
pub(super) use area::Area;
pub(super) use entries::Found;
use grid::Grid;
use level::Level;
use std::ops::Range;

#[derive(Debug, Default)]
pub(super) struct BroadPhase {
    still: Grid,
    /// Fixed bodies that move, or have just been changed.
    walls: Grid,
    active: Grid,
}

impl BroadPhase {
    pub fn file_still(&mut self, solids: &Solids, tick: Tick) {
        file(&mut self.still, solids, 0..solids.still_colliders, tick);
    }

    pub fn file_active(&mut self, solids: &Solids, tick: Tick) {
        file(&mut self.walls, solids, solids.still_colliders..solids.fixed_colliders, tick);
        file(&mut self.active, solids, solids.fixed_colliders..solids.colliders.len(), tick);
    }

    /// Finds each pair of colliders whose boxes overlap, unless both are still.
    pub fn find_pairs(&self, found: &mut Found) {
        // Thousands of bodies at one point make millions of pairs, of which a few each will do.
        let most = (100_000 / (self.active.boxes.len() + 1)).max(20);
        found.clear();
        let levels = self.active.levels();
        for (index, level) in levels.iter().enumerate() {
            level.pairs(most.min(level.len()), found);
            for other in
                levels[..index].iter().chain(self.still.levels()).chain(self.walls.levels())
            {
                cross(level, other, most, found);
            }
        }
        // A moving wall may reach a sleeper.
        for level in self.walls.levels() {
            self.still.levels().iter().for_each(|other| cross(level, other, most, found));
        }
    }

    /// Gives a collider a new box, after its body has been deflected.
    pub fn replace(&mut self, solids: &Solids, collider: u32, area: Area) {
        let grid = match collider as usize {
            index if index >= solids.fixed_colliders => &mut self.active,
            index if index >= solids.still_colliders => &mut self.walls,
            _ => &mut self.still,
        };
        grid.replace(collider, area);
    }

    /// Finds the colliders whose boxes overlap `area`, each paired with `collider`: all the still
    /// and fixed ones, and about `most` of the others.
    pub fn search(&self, collider: u32, area: Area, most: usize, found: &mut Found) {
        found.clear();
        self.still.search(collider, area, usize::MAX, found);
        self.walls.search(collider, area, usize::MAX, found);
        self.active.search(collider, area, most, found);
    }
}

fn file(grid: &mut Grid, solids: &Solids, colliders: Range<usize>, tick: Tick) {
    let first_id = colliders.start as u32;
    grid.boxes.clear();
    grid.boxes.extend(solids.colliders[colliders].iter().map(|collider| {
        let solid = &solids.all[collider.body as usize];
        let turn = solid.spin.abs() * tick.dt;
        Area::swept(solids, collider, [solid.center, solid.center + solid.travel], turn, tick)
    }));
    grid.build(first_id);
}

/// Finds the pairs between two levels. The boxes of one search the cells of the other, whichever
/// way round looks through fewer rows.
fn cross(one: &Level, other: &Level, most: usize, found: &mut Found) {
    let rows = |from: &Level, into: &Level| from.len() as f32 * (2.0 + from.cell / into.cell);
    let (from, into) =
        if rows(one, other) < rows(other, one) { (one, other) } else { (other, one) };
    // A floor has a right to more neighbours than a ball has.
    let most = most.saturating_mul(4 + into.len() / from.len()).min(into.len());
    for (&area, &id) in from.entries.boxes[..from.len()].iter().zip(&from.entries.ids) {
        into.search(area, &found.probe(id, area, most), found);
    }
}
