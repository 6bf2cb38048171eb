//! Groups constraints in fours that have no moving body in common, by colouring the graph whose
//! nodes are bodies and whose edges are constraints.

use super::super::sim::NONE;
use super::states::BodyStates;
use super::wide_pair::Slots;

/// Edges of one colour share no moving body. One that finds all the colours taken goes alone.
const COLORS: usize = 32;

/// A contact's or a joint's index, and the slots of its bodies.
#[derive(Debug, Clone, Copy)]
pub(super) struct Edge {
    pub index: u32,
    pub slots: [u32; 2],
    /// The index of its [`Four`] times four, plus its lane.
    pub place: u32,
}

/// Up to four edges. An empty lane comes last, has the index [`NONE`] and joins the ground to itself.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Four {
    pub indices: [u32; 4],
    pub slots: Slots,
}

#[derive(Debug, Default)]
pub(super) struct ConstraintGraph {
    /// For each slot, a bit for each colour among its edges. All are clear between calls.
    taken: Vec<u32>,
}

impl ConstraintGraph {
    /// Greedy colouring: gives each edge the first colour that neither of its moving bodies has
    /// yet. It adds the edges to `fours` colour by colour, and sets each one's `place`. The order
    /// within an island does not depend on the other islands.
    #[inline(never)]
    pub fn color(&mut self, edges: &mut [Edge], states: &BodyStates, fours: &mut Vec<Four>) {
        if edges.is_empty() {
            return;
        }
        self.taken.resize(self.taken.len().max(states.shifts.len()), 0);

        let (taken, mut places) = (&mut self.taken[..], [0_usize; COLORS + 1]);
        // For now, an edge's place is its colour.
        for Edge { slots: [a, b], place: color, .. } in edges.iter_mut() {
            let both = taken[*a as usize] | taken[*b as usize];
            let lowest_free = !both & both.wrapping_add(1);
            taken[*a as usize] |= lowest_free;
            taken[*b as usize] |= lowest_free;
            *color = both.trailing_ones();
            places[*color as usize] += 1;
        }
        places[COLORS] *= 4;
        let mut start = 4 * fours.len();
        for place in &mut places {
            (*place, start) = (start, start + place.next_multiple_of(4));
        }
        fours.resize(start / 4, Four { indices: [NONE; 4], slots: [[states.ground; 4]; 2] });
        for Edge { index, slots: [a, b], place } in edges {
            let next = &mut places[*place as usize];
            let (four, lane) = (&mut fours[*next / 4], *next % 4);
            (four.indices[lane], four.slots[0][lane], four.slots[1][lane]) = (*index, *a, *b);
            let lanes = if (*place as usize) < COLORS { 1 } else { 4 };
            (*place, *next) = (*next as u32, *next + lanes);
            (taken[*a as usize], taken[*b as usize]) = (0, 0);
        }
    }
}

impl Edge {
    #[inline(always)]
    pub fn new(index: u32, slots: [u32; 2]) -> Self {
        Self { index, slots, place: 0 }
    }

    /// The index of its [`Four`], and its lane there.
    #[inline(always)]
    pub fn four_and_lane(&self) -> (usize, usize) {
        (self.place as usize / 4, self.place as usize % 4)
    }
}

impl Four {
    /// The things that it has indices of. An empty lane repeats the first, but cannot move the ground.
    #[inline(always)]
    pub fn pick<'a, T>(&self, things: &'a [T]) -> [&'a T; 4] {
        let [first, q, r, s] = self.indices;
        let at = |index: u32| &things[if index == NONE { first } else { index } as usize];
        [at(first), at(q), at(r), at(s)]
    }

    /// The lanes that are not empty, each with its index.
    #[inline(always)]
    pub fn lanes(&self) -> impl Iterator<Item = (usize, usize)> {
        self.indices
            .iter()
            .take_while(|&&index| index != NONE)
            .map(|&index| index as usize)
            .enumerate()
    }
}
