//! A job's contacts, in one section of batches for each kind.

use super::super::job::{Job, JobContact};
use super::super::sim::{Contact, Sim};
use super::super::tuning::TOUCHING;
use super::contact_batch::ContactBatch;
use super::graph::{ConstraintGraph, Edge, Four};
use super::overlap::Overlap;
use super::paths::PathPlanner;
use super::softness::Substep;
use super::states::BodyStates;
use super::tracking::Tracker;
use super::traction::WideTraction;
use super::wide_pair::{Mobility, WidePair, Wrench};
use crate::math::{lane_mask, lanes};
use std::ops::Range;

/// One section for each [kind](super::super::sim::ContactKind) of contact but a sensor's, in that
/// order.
#[derive(Debug, Default)]
pub(super) struct ContactSolver {
    sections: (
        Section<1, 0, false>,
        Section<1, 1, false>,
        Section<2, 2, false>,
        Section<1, 1, true>,
        Section<2, 2, true>,
    ),
}

#[derive(Debug, Default)]
struct Section<const POINTS: usize, const LEVERS: usize, const TRACKED: bool> {
    layout: Layout,
    /// One for each four.
    batches: Vec<ContactBatch<POINTS, LEVERS>>,
    /// One for each batch, if they are `TRACKED`.
    trackers: Vec<Tracker<POINTS>>,
    /// The same, in a world where some contact has one.
    tractions: Vec<WideTraction>,
}

/// The contacts of one kind, in the job's order and in fours.
///
/// The fours of a block visit its contacts at random. Going through the same contacts in order,
/// just before or after, lets the processor fetch them ahead.
#[derive(Debug, Default)]
struct Layout {
    edges: Vec<Edge>,
    fours: Vec<Four>,
    /// The edges and the fours of each block.
    blocks: Vec<[Range<usize>; 2]>,
}

/// The sections differ in type, so no loop can visit them. A small island leaves most of them empty.
macro_rules! for_each_section {
    ($solver:ident.$method:ident $arguments:tt) => {
        for_each_section!($solver.$method $arguments, 0 1 2 3 4)
    };
    ($solver:ident.$method:ident $arguments:tt, $($kind:tt)*) => {
        $(if !$solver.sections.$kind.layout.edges.is_empty() {
            $solver.sections.$kind.$method $arguments;
        })*
    };
}

impl ContactSolver {
    /// Sorts the job's contacts into fours.
    #[inline(never)]
    pub fn color(
        &mut self,
        sim: &Sim,
        job: Job,
        states: &mut BodyStates,
        graph: &mut ConstraintGraph,
    ) {
        let (a, b, c, d, e) = &mut self.sections;
        let mut layouts =
            [&mut a.layout, &mut b.layout, &mut c.layout, &mut d.layout, &mut e.layout];
        for Layout { edges, fours, blocks } in &mut layouts {
            edges.clear();
            fours.clear();
            blocks.clear();
        }
        for block in job.contacts.chunk_by(|a, b| a.block == b.block) {
            for &JobContact { index, bodies: [a, b], kind, .. } in block {
                let slots = [states.slot(sim, a, &job), states.slot(sim, b, &job)];
                layouts[kind as usize].edges.push(Edge::new(index, slots));
            }
            for Layout { edges, fours, blocks } in &mut layouts {
                let starts = [blocks.last().map_or(0, |[edges, _]| edges.end), fours.len()];
                graph.color(&mut edges[starts[0]..], states, fours);
                blocks.push([starts[0]..edges.len(), starts[1]..fours.len()]);
            }
        }
    }

    pub fn edges(&self) -> [&[Edge]; 5] {
        let (a, b, c, d, e) = &self.sections;
        [&a.layout.edges, &b.layout.edges, &c.layout.edges, &d.layout.edges, &e.layout.edges]
    }

    /// Packs the contacts for a slice, follows the bodies' lead, and applies the last forces.
    pub fn prepare(&mut self, sim: &mut Sim, states: &mut BodyStates, substep: &Substep) {
        for_each_section!(self.prepare(sim, states, substep));
    }

    #[inline]
    pub fn solve_with_bias(&mut self, states: &mut BodyStates, substep: &Substep) {
        for_each_section!(self.solve_with_bias(states, substep));
    }

    #[inline]
    pub fn relax(&mut self, states: &mut BodyStates, substep: &Substep) {
        for_each_section!(self.relax(states, substep));
    }

    /// Follows the bodies' last move, and hands the results back to the contacts and to the
    /// stages that follow.
    pub fn store(
        &mut self,
        sim: &mut Sim,
        states: &BodyStates,
        substep: &Substep,
        overlap: &mut Overlap,
        planner: &mut PathPlanner,
    ) {
        for_each_section!(self.store(sim, states, substep, overlap, planner));
    }
}

impl<const POINTS: usize, const LEVERS: usize, const TRACKED: bool>
    Section<POINTS, LEVERS, TRACKED>
{
    #[inline(never)]
    fn prepare(&mut self, sim: &mut Sim, states: &mut BodyStates, substep: &Substep) {
        let (Self { layout, batches, trackers, tractions }, contacts) =
            (self, &mut sim.contacts[..]);
        batches.clear();
        trackers.clear();
        tractions.clear();
        for [edges, fours] in &layout.blocks {
            for edge in &layout.edges[edges.clone()] {
                contacts[edge.index as usize].set_substeps(substep.usual_count);
            }
            for four in &layout.fours[fours.clone()] {
                batches.push(Self::pack(four, contacts, trackers, states, substep));
            }
        }
        for batch in if TRACKED && !sim.tractions.is_empty() { &batches[..] } else { &[] } {
            let traction = WideTraction::new(
                layout.fours[tractions.len()].pick(&sim.contacts),
                sim,
                substep.h,
            );
            let mut pair = WidePair::gather(&states.motions.velocities, &batch.slots);
            traction.warm_start(&batch.inverse_inertias, &mut pair);
            pair.scatter(&mut states.motions.velocities, &batch.slots);
            tractions.push(traction);
        }
    }

    #[inline(always)]
    fn pack(
        edges: &Four,
        contacts: &mut [Contact],
        trackers: &mut Vec<Tracker<POINTS>>,
        states: &mut BodyStates,
        substep: &Substep,
    ) -> ContactBatch<POINTS, LEVERS> {
        let (four, slots) = (edges.pick(contacts), edges.slots);
        let mut pair = WidePair::gather(&states.motions.velocities, &slots);
        let mobility = Mobility::new(&pair, &states.motions.inverse_inertias, &slots);
        let mut batch = ContactBatch::new(four, slots, mobility, substep.h);
        let (lead, before) = (WidePair::gather(&states.moves, &slots), batch.overlap());
        if TRACKED {
            let mut tracker = Tracker::new(four, &mobility);
            tracker.advance(&mut batch, &lead, substep.h / 2.0, substep.h);
            trackers.push(tracker);
        } else {
            batch.advance(&lead);
        }
        // The half-substep lead may carry a fast body into what it touches. No load caused that
        // overlap, so it is ignored. In a heap, the springs remove it sooner than depenetration
        // could.
        if !four.iter().all(|contact| contact.is_in_heap) {
            let depth = batch.overlap() - before;
            let is_deep = depth.simd_gt(lanes(four, |at| at.size) * TOUCHING);
            let ignored_overlap = is_deep & lane_mask(four, |at| !at.is_in_heap) & depth;
            batch.ignore_overlap(ignored_overlap);
            edges.lanes().for_each(|(lane, at)| {
                contacts[at].ignored_overlap += ignored_overlap.as_array()[lane]
            });
        }
        batch.warm_start(&mut pair);
        pair.scatter(&mut states.motions.velocities, &slots);
        batch
    }

    #[inline(never)]
    fn solve_with_bias(&mut self, states: &mut BodyStates, substep: &Substep) {
        let (velocities, substep) = (&mut states.motions.velocities[..], *substep);
        for (index, batch) in self.batches.iter_mut().enumerate() {
            let (slots, curves) = (batch.slots, TRACKED.then(|| &self.trackers[index].curves));
            let mut pair = WidePair::gather(velocities, &slots);
            batch.solve_with_bias(&mut pair, curves, &substep);
            pair.scatter(velocities, &slots);
        }
    }

    #[inline(never)]
    fn relax(&mut self, states: &mut BodyStates, substep: &Substep) {
        let (velocities, substep) = (&mut states.motions.velocities[..], *substep);
        // With lists of one length, a slot's bounds are checked once.
        let count = velocities.len();
        let (moves, baselines) = (&states.moves[..count], &mut states.baselines[..count]);
        for (index, batch) in self.batches.iter_mut().enumerate() {
            let slots = batch.slots;
            let moved = WidePair::gather(moves, &slots);
            if TRACKED {
                // The next warm start must repeat the impulses as they now point.
                let change = self.trackers[index].advance(batch, &moved, substep.h, substep.h);
                self.trackers[index].earlier_impulse =
                    self.trackers[index].earlier_impulse - change.linear;
                let mut before = WidePair::gather(baselines, &slots);
                before.apply(&batch.inverse_inertias, Wrench::default() - change);
                before.scatter(baselines, &slots);
            } else {
                batch.advance(&moved);
            }
            let mut pair = WidePair::gather(velocities, &slots);
            let traction = if TRACKED { self.tractions.get_mut(index) } else { None };
            let surface = traction.as_ref().map(|at| (at.coefficients, at.belt_speed));
            batch.relax(
                &mut pair,
                TRACKED.then(|| &self.trackers[index].curves),
                surface,
                &substep,
            );
            if let Some(traction) = traction {
                traction.relax(batch, &mut pair);
            }
            pair.scatter(velocities, &slots);
        }
    }

    #[inline(never)]
    fn store(
        &mut self,
        sim: &mut Sim,
        states: &BodyStates,
        substep: &Substep,
        overlap: &mut Overlap,
        planner: &mut PathPlanner,
    ) {
        for [edges, fours] in &self.layout.blocks {
            for batch in &mut self.batches[fours.clone()] {
                batch.advance(&WidePair::gather(&states.moves, &batch.slots));
            }
            for &edge in &self.layout.edges[edges.clone()] {
                let (contact, (four, lane)) =
                    (&mut sim.contacts[edge.index as usize], edge.four_and_lane());
                self.batches[four].store(lane, contact, substep);
                overlap.note(edge, contact, states.ground);
                planner.tally(edge.slots, contact, states.ground);
                if TRACKED {
                    contact.world_impulse += self.trackers[four].earlier_impulse.lane(lane);
                }
            }
        }
        for edge in if self.tractions.is_empty() { &[] } else { &self.layout.edges[..] } {
            let (contact, (four, lane)) =
                (&sim.contacts[edge.index as usize], edge.four_and_lane());
            if let Some(at) = sim.traction(contact) {
                self.tractions[four].store(lane, contact, &mut sim.tractions[at], substep);
            }
        }
    }
}
