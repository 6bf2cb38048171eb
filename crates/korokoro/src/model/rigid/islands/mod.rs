//! An *island* is a set of moving bodies that contacts, joints and laws connect. Walls connect nothing.
//!
//! Nothing outside an island decides how it is solved. Islands that need the same effort are solved
//! as one job, so that they share the solver's lanes.

mod build;

use super::context::StepContext;
use super::effort::Need;
use super::job::{Job, JobContact};
use super::sim::{NONE, Sim};
use super::tuning::SUBSTEPS;
use super::union_find::UnionFind;
use std::ops::Range;

/// The places of an island's bodies, contacts, joints and laws in the arrays that hold one of each.
const BODIES: usize = 0;
const CONTACTS: usize = 1;
const JOINTS: usize = 2;
const LAWS: usize = 3;

/// One body under one law.
const ALONE: [usize; 4] = [1, 0, 0, 1];

#[derive(Debug, Clone, Default)]
pub(super) struct Island {
    members: [Range<usize>; 4],
    need: Need,
    /// In this step, and as its bodies remember it.
    effort: f32,
    lasting_effort: f32,
    passes: u32,
    first_block: u16,
    /// See [`BodySim::island_contacts`](super::sim::BodySim::island_contacts).
    island_contacts: u32,
    /// Whether a motor, the pointer or a moving wall keeps it awake.
    pub is_driven: bool,
    /// Whether it is one body whose step [`fly`](super::live::fly) has integrated, so that its need
    /// is not known.
    is_flown: bool,
}

#[derive(Debug, Default)]
pub(super) struct Islands {
    all: Vec<Island>,
    /// For each body its island, or `NONE` if it has no contact, joint or law.
    island_of: Vec<u32>,
    /// Each island's slices, substeps and passes, and then its index, in order. One that
    /// is flown has only its index.
    order: Vec<u64>,
    /// The members of the islands, end to end in that order.
    bodies: Vec<u32>,
    contacts: Vec<JobContact>,
    joints: Vec<u32>,
    laws: Vec<u32>,
    /// Each joint and each law that is awake, with one of its moving bodies.
    awake_joints: Vec<[u32; 2]>,
    awake_laws: Vec<[u32; 2]>,
    sets: UnionFind,
}

impl Islands {
    /// The whole step's work.
    pub fn jobs(&self, context: StepContext) -> impl Iterator<Item = Job<'_>> {
        let runs = self.order.chunk_by(|a, b| a >> 32 == b >> 32);
        runs.filter(|run| run[0] >> 32 != 0).map(move |run| {
            let [first, last] =
                [run[0], run[run.len() - 1]].map(|entry| &self.all[entry as u32 as usize]);
            self.span(first, last, [0.0, context.dt])
        })
    }

    /// The work of one island over a part of the step.
    pub fn job(&self, island: usize, times: [f32; 2], sim: &Sim, context: StepContext) -> Job<'_> {
        let island = &self.all[island];
        if !island.is_flown {
            return self.span(island, island, times);
        }
        let (law, mut need) = (self.laws[island.members[LAWS].start], island.need);
        need.add_law(&sim.laws[law as usize], sim, context);
        let island =
            Island { effort: need.effort(ALONE, 0.0, context), passes: 1, ..island.clone() };
        self.span(&island, &island, times)
    }

    fn span(&self, first: &Island, last: &Island, [start, end]: [f32; 2]) -> Job<'_> {
        let range = |kind: usize| first.members[kind].start..last.members[kind].end;
        let (bodies, contacts, joints) = (
            &self.bodies[range(BODIES)],
            &self.contacts[range(CONTACTS)],
            &self.joints[range(JOINTS)],
        );
        Job {
            bodies,
            contacts,
            joints,
            laws: &self.laws[range(LAWS)],
            slices: first.slices(),
            substeps: first.substeps(),
            passes: first.passes,
            start,
            end,
        }
    }

    pub fn all(&self) -> &[Island] {
        &self.all
    }

    /// The index of a body's island, if it has a contact, a joint or a law.
    #[inline]
    pub fn index_of(&self, body: u32) -> Option<usize> {
        self.island_of
            .get(body as usize)
            .filter(|&&index| index != NONE)
            .map(|&index| index as usize)
    }

    #[inline]
    pub fn of(&self, body: u32) -> Option<&Island> {
        self.index_of(body).map(|index| &self.all[index])
    }

    pub fn bodies(&self, island: &Island) -> &[u32] {
        &self.bodies[island.members[BODIES].clone()]
    }
}

impl Island {
    fn counts(&self) -> [usize; 4] {
        self.members.each_ref().map(Range::len)
    }

    fn slices(&self) -> u32 {
        self.effort as u32
    }

    /// What is left of its effort after whole slices goes into more substeps.
    fn substeps(&self) -> u32 {
        (SUBSTEPS as f32 * self.effort / self.effort.floor() + 0.5) as u32
    }

    #[inline(always)]
    fn next_place(&mut self, kind: usize) -> usize {
        self.members[kind].end += 1;
        self.members[kind].end - 1
    }
}
