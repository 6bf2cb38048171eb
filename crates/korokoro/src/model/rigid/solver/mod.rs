//! Solves contacts and joints in substeps, after Erin Catto's "Soft Step".
//!
//! It knows nothing of restitution. Bounces are impacts.

mod contact_batch;
mod contacts;
mod graph;
mod joints;
mod laws;
mod overlap;
mod paths;
mod recollide;
mod softness;
mod states;
#[cfg(test)]
mod tests;
mod tracking;
mod traction;
mod wide_pair;

use super::context::StepContext;
use super::job::Job;
use super::sim::Sim;
use softness::Substep;

#[derive(Debug, Default)]
pub(super) struct Solver {
    states: states::BodyStates,
    graph: graph::ConstraintGraph,
    contacts: contacts::ContactSolver,
    joints: joints::JointSolver,
    laws: laws::LawSolver,
    recollider: recollide::Recollider,
    overlap: overlap::Overlap,
    planner: paths::PathPlanner,
}

impl Solver {
    /// Lays out the paths of a job's bodies, from the poses at which their paths now start.
    pub fn solve(&mut self, sim: &mut Sim, job: Job, context: StepContext) {
        let substep = Substep::new(job, context);
        self.states.load(sim, job);
        self.contacts.color(sim, job, &mut self.states, &mut self.graph);
        self.joints.color(sim, job, &mut self.states, &mut self.graph);
        self.laws.load(sim, job, &mut self.states);
        for slice in 0..substep.slices {
            let is_at_start = slice == 0 && job.start == 0.0;
            if !is_at_start || substep.slices > 1 && sim.colliders.has_specials() {
                let edges = self.contacts.edges();
                self.recollider.recollide(sim, edges, &self.states, &substep, is_at_start);
            }
            self.solve_slice(sim, slice, &substep, job.passes);
            self.overlap.correct(sim, self.joints.edges(), &mut self.states, substep.usual_slices);
        }
        self.recollider.restore(&mut sim.contacts);
        self.planner.plan(sim, job, &self.states, context);
    }

    /// Solves a job from its start, in place of an earlier solve that ran to the end of the step.
    pub fn solve_again(&mut self, sim: &mut Sim, job: Job, context: StepContext) {
        job.take_back(sim, context);
        self.solve(sim, job, context);
    }

    #[inline(never)]
    fn solve_slice(&mut self, sim: &mut Sim, slice: u32, substep: &Substep, passes: u32) {
        let Self { states, contacts, joints, laws, overlap, planner, .. } = self;
        states.lead(sim, substep.h);
        contacts.prepare(sim, states, substep);
        joints.prepare(sim, states, substep);
        laws.prepare(sim);
        for index in 0..substep.count {
            if index > 0 {
                states.warm_start();
            }
            laws.apply(sim, states, substep.h);
            if joints.has_live_joints() {
                joints.apply_formulas(sim, states, substep.h);
            }
            joints.update_rows(sim, states, substep, index > 0);
            for pass in 0..passes {
                contacts.solve_with_bias(states, substep);
                joints.solve_with_bias(sim, states, substep, pass);
            }
            states.integrate_positions(substep.h);
            joints.relax(sim, states);
            contacts.relax(states, substep);
        }
        states.integrate_positions(-substep.h / 2.0);
        planner.begin(sim, states, slice, substep.context);
        contacts.store(sim, states, substep, overlap, planner);
        joints.store(sim, states, substep);
    }
}
