//! The `rigid` model: contacts and joints first, impacts last. `docs/step.md` derives it.
//!
//! Bodies that rest on each other need a solver that weighs all their contacts together. Bodies
//! that strike each other need the exact moment. So each step sorts the nearby pairs into
//! *contacts* and *impacts*, solves the contacts and joints to lay out every body's path through
//! the step, and then resolves the impacts along those paths in order of time.
//!
//! Some words recur. A *wall* is any fixed body. A body's *size* is the radius of the largest
//! circle inside it. A *heap* is an island with more than [`tuning::HEAP`] touching pairs. A body's
//! *own acceleration* comes from its weight and other forces, but not from contacts or joints. A
//! joint's *base* is its body A, or the world, and its *rider* is its body B.

mod adjacency;
mod applied_forces;
mod bounce;
mod broad_phase;
mod constraint;
mod context;
mod edit;
mod effort;
mod events;
mod exchange;
mod forces;
mod impacts;
mod islands;
mod job;
mod joint_sync;
mod live;
mod narrow_phase;
mod readings;
mod sim;
mod sleep;
mod solver;
mod traction;
mod tuning;
mod union_find;

use super::{Change, Live, Step};
use crate::body::Body;
use crate::math::Aabb;
use broad_phase::BroadPhase;
use context::StepContext;
use sim::Sim;
use tuning::LONGEST_STEP;

/// The model's state. A clone continues bit for bit.
#[derive(Debug, Clone, Default)]
pub(crate) struct Rigid {
    sim: Sim,
    broad_phase: BroadPhase,
    /// The length and the gravity of the last step.
    context: StepContext,
    stages: Scratch,
}

/// The stages' working storage, kept so that a steady step allocates nothing.
#[derive(Debug, Default)]
struct Stages {
    joint_sync: joint_sync::JointSync,
    forces: forces::Forces,
    applied_forces: applied_forces::AppliedForces,
    pairs: broad_phase::Found,
    narrow_phase: narrow_phase::NarrowPhase,
    tractions: traction::Tractions,
    islands: islands::Islands,
    solver: solver::Solver,
    impacts: impacts::Impacts,
    events: events::Events,
    moved: Vec<u32>,
}

/// Nothing in it outlasts a step, so a clone starts empty.
#[derive(Debug, Default)]
struct Scratch(Box<Stages>);

impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Rigid {
    /// Advances the bodies by one of the world's steps, in several parts if it is long.
    pub fn step(&mut self, mut step: Step<'_>) {
        let parts = (step.dt / LONGEST_STEP).ceil().max(1.0);
        let (sim, Stages { joint_sync, applied_forces, moved, .. }) =
            (&mut self.sim, &mut *self.stages.0);
        joint_sync.update_joints(sim, &mut self.broad_phase, &mut step);
        sleep::wake_to_changes(sim, &mut self.broad_phase, &mut step, self.context);
        applied_forces.begin(sim, &mut step);
        moved.clear();
        sim.ledger.clear();
        sim.stuck.clear();
        (sim.seconds, sim.steps) = (step.dt, sim.steps.wrapping_add(1));
        for part in 0..parts as u32 {
            if part > 0 {
                self.sim.close_part(self.context);
            }
            let is_last = part + 1 == parts as u32;
            self.context =
                StepContext { part, is_last, ..self.context.next(step.dt / parts, step.gravity) };
            if !self.sim.live.formulas.is_empty() {
                let (walls, times) =
                    (&mut self.stages.0.forces.walls, (step.time, self.context.dt));
                live::begin(walls, &mut self.sim, &mut self.broad_phase, step.bodies, times);
            }
            self.find_neighbours(step.bodies);
            self.advance(&mut step);
            step.time += f64::from(self.context.dt);
        }
        self.stages.0.applied_forces.finish(&mut self.sim, step.bodies);
    }

    /// Applies the forces and runs the broad phase. If that wakes a sleeping body, both are done
    /// again, so that the woken body finds its own neighbours.
    fn find_neighbours(&mut self, bodies: &mut [Body]) {
        let (sim, broad_phase, context) = (&mut self.sim, &mut self.broad_phase, self.context);
        let Stages { forces, applied_forces, pairs, .. } = &mut *self.stages.0;
        loop {
            sleep::gather_woken(sim, broad_phase, bodies);
            exchange::load_bodies(sim, bodies, context);
            forces.add_to(sim, broad_phase, bodies, context);
            applied_forces.add_to(sim, context);
            broad_phase.find_pairs(sim, context, pairs);
            forces.find_immersed(sim, broad_phase, bodies, pairs.pairs());
            forces.immerse(sim, bodies, context);
            // This comes last, so that it looks at each pair just as the narrow phase will.
            if !sleep::wake_neighbours(sim, broad_phase, bodies, pairs.pairs(), context) {
                return;
            }
        }
    }

    fn advance(&mut self, step: &mut Step) {
        let (sim, broad_phase, context) = (&mut self.sim, &mut self.broad_phase, self.context);
        let Stages {
            applied_forces,
            pairs,
            narrow_phase,
            tractions,
            islands,
            solver,
            impacts,
            events,
            moved,
            ..
        } = &mut *self.stages.0;

        // Make each nearby pair a contact, or leave it to the impacts.
        events.note_touching(sim, step);
        narrow_phase.update_contacts(sim, step.bodies, pairs.pairs(), context);
        tractions.update(sim, step.bodies, &mut narrow_phase.summaries, context);

        // Lay out each body's path: a parabola in free flight, and otherwise the solver's.
        islands.build(sim, &narrow_phase.summaries, context);
        for job in islands.jobs(context) {
            solver.solve(sim, job, context);
        }
        tractions.break_away(sim, islands, solver, context);
        applied_forces.adjust_paths(sim, islands, context);

        // Bend the paths at each impact.
        let inputs = impacts::ImpactInputs { bodies: step.bodies, islands, context };
        impacts.run(sim, &narrow_phase.swept, inputs, broad_phase, solver);
        events.report(sim, step, context);

        // Move each body to the end of its path.
        sleep::wake_struck(sim, broad_phase, step.bodies, &impacts.struck_sleepers);
        exchange::store_bodies(sim, step.bodies, context, moved);
        sim.stick_contacts();
        sleep::sleep_islands(sim, broad_phase, islands, step, context);
    }

    /// Takes note that a body has been added, or changed from outside a step.
    pub fn notify(&mut self, bodies: &mut [Body], index: u32, change: Change) {
        let (sim, broad_phase) = (&mut self.sim, &mut self.broad_phase);
        match change {
            Change::Anything => edit::update_body(sim, broad_phase, bodies, index),
            Change::Motion => edit::move_body(sim, broad_phase, bodies, index),
            Change::Push => sleep::disturb(sim, broad_phase, bodies, index),
            Change::Force(gain) => {
                sleep::disturb(sim, broad_phase, bodies, index);
                self.stages.0.applied_forces.push(index, gain);
            }
        }
    }

    /// See [`ModelState::renumber`](super::ModelState::renumber).
    pub fn renumber(&mut self, bodies: &mut [Body], moved_to: &[u32]) {
        edit::remove_bodies(&mut self.sim, &mut self.broad_phase, bodies, moved_to);
    }

    pub fn live(&mut self) -> &mut Live {
        &mut self.sim.live
    }

    /// The bodies that the last step may have moved, in order.
    pub fn moved(&self) -> &[u32] {
        &self.stages.0.moved
    }

    /// Visits the fixed and sleeping bodies whose boxes pass `test`, and all that are awake.
    pub fn query(&self, test: &dyn Fn(Aabb) -> bool, visit: &mut dyn FnMut(usize)) {
        let Sim { colliders, active, .. } = &self.sim;
        self.broad_phase.query(test, &mut |at| visit(colliders.all[at as usize].body as usize));
        active.iter().for_each(|&body| visit(body as usize));
    }
}
