//! A job's joints, and the pointer's grip.
//!
//! They are taken in turn, four at a time, like the contacts. That is all that *soft* joints get.
//! *Stiff* ones are taken twice, and an assembly in which that leaves a residual is solved directly.

mod batch;
mod families;
mod frame;
mod live;
mod ropes;
mod row;
mod settings;
mod springs;

use super::super::constraint::{Direct, Row};
use super::super::job::Job;
use super::super::sim::{JointRole, NONE, Sim};
use super::super::tuning::JOINT_RESIDUAL;
use super::graph::{ConstraintGraph, Edge, Four};
use super::softness::Substep;
use super::states::BodyStates;
use crate::math::set_bits;
use batch::JointBatch;
use frame::Stiffness;
use settings::Family;
use wide::f32x4;

#[derive(Debug, Default)]
pub(super) struct JointSolver {
    /// The soft joints and then the stiff ones.
    sections: [Section; 2],
    edges: [[Vec<Edge>; Family::ALL.len()]; 2],
    colored: Vec<Four>,
    ropes: ropes::RopeSolver,
    live_joints: Vec<live::LiveJoint>,
    /// For each of the world's joints that is stiff, its batch times four plus its lane.
    places: Vec<u32>,
    /// The job's assemblies of stiff joints, and for each of the world's whether it has a residual.
    assemblies: Vec<u32>,
    has_residual: Vec<bool>,
    rows: Vec<Row>,
    direct: Direct,
}

#[derive(Debug, Default)]
struct Section {
    fours: Vec<(Family, Four)>,
    batches: Vec<JointBatch>,
}

const SOFT: usize = 0;
const STIFF: usize = 1;

impl Section {
    #[inline(never)]
    fn update_rows(
        &mut self,
        states: &mut BodyStates,
        substep: &Substep,
        stiffness: Stiffness,
        have_moved: bool,
    ) {
        self.batches
            .iter_mut()
            .for_each(|batch| batch.update_rows(states, substep, stiffness, have_moved));
    }
}

impl JointSolver {
    /// Sorts the job's joints into fours.
    pub fn color(
        &mut self,
        sim: &Sim,
        job: Job,
        states: &mut BodyStates,
        graph: &mut ConstraintGraph,
    ) {
        self.edges.iter_mut().flatten().for_each(Vec::clear);
        self.assemblies.clear();
        self.ropes.clear();
        for &index in job.joints {
            let joint = &sim.joints[index as usize];
            let is_soft = sim.is_soft(joint);
            if let Some(family) = Family::of(joint) {
                let slots = joint.bodies.map(|body| states.slot(sim, body, &job));
                self.edges[if is_soft { SOFT } else { STIFF }][family as usize]
                    .push(Edge::new(index, slots));
            } else if let Some(pulley_rope) = joint.pulley_rope() {
                self.ropes.add(index, pulley_rope, sim, &job, states);
            }
            let is_first =
                |at| sim.assembly_joints[sim.assemblies[at as usize].joints.start] == index;
            if !is_soft && joint.assembly != NONE && is_first(joint.assembly) {
                self.assemblies.push(joint.assembly);
            }
        }
        for (section, edges) in self.sections.iter_mut().zip(&mut self.edges) {
            section.fours.clear();
            for (family, edges) in Family::ALL.into_iter().zip(edges) {
                self.colored.clear();
                graph.color(edges, states, &mut self.colored);
                section.fours.extend(self.colored.iter().map(|&four| (family, four)));
            }
        }
        self.live_joints.clear();
        if sim.live.has_joints() {
            self.find_live_joints(sim);
        }
        self.places.resize(sim.joints.len(), 0);
        self.has_residual.resize(sim.assemblies.len(), false);
        for (batch, (_, four)) in (0..).zip(&self.sections[STIFF].fours) {
            four.lanes().for_each(|(lane, index)| self.places[index] = 4 * batch + lane as u32);
        }
    }

    pub fn edges(&self) -> &[Vec<Edge>] {
        self.edges.as_flattened()
    }

    #[inline(never)]
    pub fn prepare(&mut self, sim: &Sim, states: &mut BodyStates, substep: &Substep) {
        for Section { fours, batches } in &mut self.sections {
            batches.resize_with(fours.len(), JointBatch::default);
            for (batch, &four) in batches.iter_mut().zip(&*fours) {
                batch.load(four, sim, states, substep);
            }
        }
        if !self.ropes.is_empty() {
            self.ropes.prepare(sim, states, substep);
        }
    }

    /// Makes the rows for a substep.
    #[inline]
    pub fn update_rows(
        &mut self,
        sim: &Sim,
        states: &mut BodyStates,
        substep: &Substep,
        have_moved: bool,
    ) {
        if !self.ropes.is_empty() {
            self.ropes.update_rows(sim, states, substep);
        }
        for (index, section) in self.sections.iter_mut().enumerate() {
            if !section.batches.is_empty() {
                section.update_rows(
                    states,
                    substep,
                    Stiffness::new(index == SOFT, substep),
                    have_moved,
                );
            }
        }
    }

    #[inline]
    pub fn solve_with_bias(
        &mut self,
        sim: &Sim,
        states: &mut BodyStates,
        substep: &Substep,
        pass: u32,
    ) {
        if !self.ropes.is_empty() || self.sections.iter().any(|section| !section.batches.is_empty())
        {
            self.take_in_turn(sim, states, substep, pass);
        }
    }

    #[inline(never)]
    fn take_in_turn(&mut self, sim: &Sim, states: &mut BodyStates, substep: &Substep, pass: u32) {
        // The soft joints had their first pass as their rows were made.
        let first = if pass == 0 { STIFF } else { SOFT };
        for batch in self.sections[first..].iter_mut().flat_map(|section| &mut section.batches) {
            batch.solve::<false>(states);
        }
        for batch in &mut self.sections[STIFF].batches {
            let limit = batch.size * (JOINT_RESIDUAL * substep.rate);
            let lanes = batch.solve::<false>(states).simd_gt(limit).to_bitmask();
            for joint in
                set_bits(lanes).filter_map(|lane| sim.joints.get(batch.four.indices[lane] as usize))
            {
                if let Some(has_residual) = self.has_residual.get_mut(joint.assembly as usize) {
                    *has_residual = true;
                }
            }
        }
        if !self.ropes.is_empty() {
            self.ropes.solve(states);
        }
        for at in 0..self.assemblies.len() {
            let index = self.assemblies[at] as usize;
            let assembly = &sim.assemblies[index];
            if std::mem::take(&mut self.has_residual[index]) || assembly.is_ill_conditioned {
                self.solve_directly(&sim.assembly_joints[assembly.joints.clone()], sim, states);
            }
        }
    }

    #[inline(never)]
    fn solve_directly(&mut self, joints: &[u32], sim: &Sim, states: &mut BodyStates) {
        let Self { sections, places, ropes, rows: all, direct, .. } = self;
        let batches = &mut sections[STIFF].batches;
        // A joint's batch and lane, unless it belongs to a rope over pulleys.
        let place = |joint: u32| {
            let at = places[joint as usize] as usize;
            (!matches!(sim.joints[joint as usize].role, JointRole::OverPulleys { .. }))
                .then_some((at / 4, at % 4))
        };
        all.clear();
        for &joint in joints {
            let Some((batch, lane)) = place(joint) else {
                all.extend_from_slice(ropes.rows_of(joint, sim));
                continue;
            };
            let JointBatch { four, rows, .. } = &batches[batch];
            let slots = four.slots.map(|side| side[lane]);
            all.extend(
                set_bits(rows.used).map(|at| rows.rows[at].lane(lane, slots, rows.impulses[at])),
            );
        }
        direct.solve(all, &mut states.motions);
        let mut solved = all.iter();
        for &joint in joints {
            let Some((batch, lane)) = place(joint) else {
                ropes
                    .rows_of(joint, sim)
                    .iter_mut()
                    .zip(&mut solved)
                    .for_each(|(row, solved)| *row = *solved);
                continue;
            };
            let rows = &mut batches[batch].rows;
            for (at, row) in set_bits(rows.used).zip(&mut solved) {
                let mut impulses = rows.impulses[at].to_array();
                impulses[lane] = row.impulse;
                rows.impulses[at] = f32x4::from_array(impulses);
            }
        }
    }

    /// Solves the soft joints without the bias, which removes the speed that correcting their
    /// errors added.
    #[inline(never)]
    pub fn relax(&mut self, sim: &Sim, states: &mut BodyStates) {
        if !self.ropes.is_empty() {
            self.ropes.follow(sim, states);
        }
        for batch in &mut self.sections[SOFT].batches {
            batch.solve::<true>(states);
        }
    }

    pub fn store(&mut self, sim: &mut Sim, states: &BodyStates, substep: &Substep) {
        if !self.ropes.is_empty() {
            self.ropes.store(sim, states, substep);
        }
        for batch in self.sections.iter_mut().flat_map(|section| &mut section.batches) {
            batch.store(&mut sim.joints, substep);
        }
    }
}
