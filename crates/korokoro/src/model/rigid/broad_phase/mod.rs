//! Finds the colliders that are near enough to need a closer look, without trying every pair.
//!
//! Each collider is boxed over its whole move. Fixed and sleeping ones are kept in a tree that is
//! edited in place, so they cost nothing until something comes near. Those that are awake are filed
//! in a grid anew for each step, which is quicker than moving each in a tree.

mod entries;
mod grid;
mod level;
mod sort;
mod tree;

use super::context::StepContext;
use super::sim::{NONE, Sim};
use super::tuning::{MAX_NEIGHBOURS, SPECULATIVE_DISTANCE};
use crate::math::{Aabb, min};
pub(super) use entries::Found;
use glam::Vec2;
use grid::Grid;
use level::Level;
use tree::Tree;

/// It is below the cap on a search of the tree, so either way of searching finds the same pairs.
const FEW_LEAVES: usize = 16;

#[derive(Debug, Default)]
pub(super) struct BroadPhase {
    tree: Tree,
    /// For each collider, its leaf in the tree, or `NONE`.
    leaves: Vec<u32>,
    grid: Grid,
    /// The colliders of the fixed bodies that move in this step.
    active_walls: Vec<u32>,
    sorter: sort::PairSorter,
}

/// The grid is not copied, since every step fills it afresh.
impl Clone for BroadPhase {
    fn clone(&self) -> Self {
        Self { tree: self.tree.clone(), leaves: self.leaves.clone(), ..Self::default() }
    }
}

/// The box about a collider whose body's centre goes `from` one point `to` another, and which is
/// never more than `turn` from its angle at the start of the step.
#[inline(always)]
pub(super) fn swept_aabb(
    sim: &Sim,
    collider: u32,
    [from, to]: [Vec2; 2],
    turn: f32,
    context: StepContext,
) -> Aabb {
    let collider = &sim.colliders.all[collider as usize];
    let body = &sim.bodies[collider.body as usize];
    let margin = if body.fixed { 0.0 } else { SPECULATIVE_DISTANCE * body.size };
    let outline = sim.colliders.local_aabb(collider, turn);
    let centers = Aabb::of_point(from).union(Aabb::of_point(to));
    outline.padded((margin + body.step_fall(context)) / 2.0).swept_over(centers)
}

/// The box about a collider over its body's expected move.
#[inline(always)]
fn expected_aabb(sim: &Sim, collider: u32, context: StepContext) -> Aabb {
    let body = &sim.bodies[sim.colliders.all[collider as usize].body as usize];
    let turn = body.velocity.z.abs() * context.dt;
    swept_aabb(sim, collider, [body.center, body.center + body.travel], turn, context)
}

impl BroadPhase {
    /// Puts a body in the tree where it now is, if it is fixed or still, and takes it out if not.
    pub fn update_body(&mut self, sim: &Sim, body: u32, context: StepContext) {
        self.leaves.resize(sim.colliders.all.len(), NONE);
        let in_tree = sim.bodies[body as usize].fixed || sim.bodies[body as usize].still;
        for collider in sim.colliders.of(body) {
            self.set_leaf(collider, in_tree.then(|| expected_aabb(sim, collider, context)));
        }
    }

    fn set_leaf(&mut self, collider: u32, aabb: Option<Aabb>) {
        let leaf = &mut self.leaves[collider as usize];
        if *leaf != NONE {
            self.tree.remove(*leaf);
        }
        *leaf = aabb.map_or(NONE, |aabb| self.tree.insert(collider, aabb));
    }

    /// Follows the colliders to new indices, below `count`. One that has moved to `NONE` is gone.
    pub fn renumber(&mut self, moved_to: &[u32], count: usize) {
        let old = std::mem::replace(&mut self.leaves, vec![NONE; count]);
        for (leaf, &to) in old.into_iter().zip(moved_to).filter(|&(leaf, _)| leaf != NONE) {
            if to == NONE {
                self.tree.remove(leaf);
            } else {
                self.tree.set_item(leaf, to);
                self.leaves[to as usize] = leaf;
            }
        }
    }

    /// Finds each pair of colliders whose boxes overlap, unless both are still. The pairs come in
    /// order, each with its lower index first.
    #[inline(never)]
    pub fn find_pairs(&mut self, sim: &Sim, context: StepContext, found: &mut Found) {
        found.clear();
        self.grid.clear(sim.colliders.all.len());
        self.active_walls.clear();
        for &body in &sim.active {
            if sim.bodies[body as usize].fixed {
                self.update_body(sim, body, context);
                self.active_walls.extend(sim.colliders.of(body));
                continue;
            }
            for collider in sim.colliders.of(body) {
                self.grid.add(collider, expected_aabb(sim, collider, context));
            }
        }
        self.grid.build();
        for &wall in &self.active_walls {
            // Two active walls find each other. Only the later one keeps the pair.
            let is_wanted = |other| other < wall || sim.pair([other, other]).bodies[0].still;
            self.search_tree(wall, expected_aabb(sim, wall, context), found, is_wanted);
        }
        self.pairs_with_tree(found);
        let levels = self.grid.levels();
        for (index, level) in levels.iter().enumerate() {
            level.pairs(MAX_NEIGHBOURS / 2, found);
            levels[..index].iter().for_each(|finer| pairs_between(finer, level, found));
        }
        self.sorter.sort(found.pairs_mut(), sim.colliders.all.len() as u32);
    }

    /// Finds the pairs between the grid and the tree. A few leaves, such as the walls of a box, search
    /// the grid. Otherwise each box of the grid searches the tree.
    fn pairs_with_tree(&self, found: &mut Found) {
        if self.tree.len() <= FEW_LEAVES {
            let search_grid = |leaf, aabb| {
                self.grid.search(leaf, aabb, usize::MAX, found);
                true
            };
            self.tree.query(|_| true, search_grid);
        } else {
            self.grid.added().for_each(|(id, aabb)| self.search_tree(id, aabb, found, |_| true));
        }
    }

    /// Gives a collider a new box, after its body has been deflected, and finds the colliders that
    /// overlap it.
    #[inline]
    pub fn move_and_search(&mut self, collider: u32, aabb: Aabb, found: &mut Found) {
        if self.leaves[collider as usize] == NONE {
            self.grid.replace(collider, aabb);
        } else {
            self.set_leaf(collider, Some(aabb));
        }
        found.clear();
        self.search_tree(collider, aabb, found, |_| true);
        self.grid.search(collider, aabb, 64 * MAX_NEIGHBOURS, found);
    }

    /// Visits the fixed and sleeping colliders whose boxes pass `test`.
    pub fn query(&self, test: &dyn Fn(Aabb) -> bool, visit: &mut dyn FnMut(u32)) {
        self.tree.query(test, |collider, _| {
            visit(collider);
            true
        });
    }

    /// A box has room for any number of smaller ones, but only for a few of its own size, unless
    /// they lie inside each other. So the search ends when the boxes found would cover it many
    /// times over.
    #[inline(always)]
    fn search_tree(&self, id: u32, aabb: Aabb, found: &mut Found, wanted: impl Fn(u32) -> bool) {
        let (limits, mut coverage) = (aabb.limits(), 0.0);
        let visit = |other, other_aabb: Aabb| {
            if wanted(other) {
                found.push([id, other]);
            }
            let share = min(other_aabb.size().max_element() / aabb.size().max_element(), 1.0);
            coverage += share * share;
            coverage < (4 * MAX_NEIGHBOURS) as f32
        };
        self.tree.query(|other| other.is_within(limits), visit);
    }
}

/// Finds the pairs between two levels. The boxes of one search the cells of the other, whichever
/// way round looks through fewer rows.
fn pairs_between(one: &Level, other: &Level, found: &mut Found) {
    let rows = |from: &Level, into: &Level| from.len() as f32 * (2.0 + from.cell / into.cell);
    let (from, into) =
        if rows(one, other) < rows(other, one) { (one, other) } else { (other, one) };
    // The cap on pairs grows with how many of the other level's cells one box covers.
    let cells = (1.0 + from.cell / into.cell) * (1.0 + from.cell / into.cell);
    let max_pairs = ((MAX_NEIGHBOURS as f32 * cells) as usize).min(into.len());
    for (&aabb, &id) in from.entries.boxes[..from.len()].iter().zip(&from.entries.ids) {
        into.search(aabb, &found.probe(id, aabb, max_pairs), found);
    }
}
