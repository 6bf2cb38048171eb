//! Solves the [curving](super::super::sim::BodySim::is_curving) bodies of an island again around an
//! impact.
//!
//! Such a body's path is only a parabola through the ends of its true arc, and after an impact
//! its joints and laws pull another way. So the solver first brings the bodies up to the moment of the
//! impact, and afterwards lays out the rest of the step.

use super::super::job::{Job, JobContact};
use super::super::sim::{Contact, Path, Sim};
use super::super::solver::Solver;
use super::super::tuning::INSTANT;
use super::ImpactInputs;
use super::impact::Impact;
use glam::{Vec2, Vec3Swizzles};

/// The slices times constraints that an island may spend on this in a step.
const MAX_WORK: u32 = 512;

/// This many laws cost as much as one constraint.
const LAWS_PER_CONSTRAINT: usize = 8;

/// An impact with no bounce has no energy to keep, so it is charged this many times as much.
const INELASTIC_COST: u32 = 8;

#[derive(Debug, Default)]
pub(super) struct Replanner {
    /// What each island has spent.
    spent: Vec<u32>,
    /// The islands that have been brought up to the present impact.
    caught_up: Vec<usize>,
    members: Members,
}

/// The curving bodies of an island, and the contacts that act on them.
#[derive(Debug, Default)]
struct Members {
    bodies: Vec<u32>,
    contacts: Vec<JobContact>,
}

impl Members {
    /// Narrows an island's job to them. A contact with no load is left out, so that a collision
    /// there is an impact.
    fn of<'a>(&'a mut self, job: Job<'a>, sim: &Sim) -> Job<'a> {
        let is_curving = |body: &u32| sim.bodies[*body as usize].is_curving();
        let is_loaded = |contact: &Contact| {
            let has_acted =
                contact.impulse + contact.force() > 0.0 || contact.world_impulse != Vec2::ZERO;
            has_acted && contact.bodies.iter().any(is_curving)
        };
        self.bodies.clear();
        self.bodies.extend(job.bodies.iter().copied().filter(is_curving));
        self.contacts.clear();
        self.contacts
            .extend(job.contacts.iter().filter(|at| is_loaded(&sim.contacts[at.index as usize])));
        Job { bodies: &self.bodies, contacts: &self.contacts, ..job }
    }
}

impl Replanner {
    pub fn reset(&mut self, inputs: ImpactInputs) {
        self.spent.clear();
        self.spent.resize(inputs.islands.all().len(), 0);
    }

    /// Brings the curving bodies of some impacts up to `time`. Returns whether there was one.
    #[inline]
    pub fn catch_up(
        &mut self,
        impacts: &[Impact],
        time: f32,
        sim: &mut Sim,
        inputs: ImpactInputs,
        solver: &mut Solver,
    ) -> bool {
        for impact in impacts {
            for body in impact.bodies {
                if sim.bodies[body as usize].is_curving()
                    && let Some(island) = inputs.islands.index_of(body)
                    && self.pay(island, impact, sim, inputs)
                {
                    self.catch_up_island(island, time, sim, inputs, solver);
                }
            }
        }
        !self.caught_up.is_empty()
    }

    /// Charges an island for solving it again. Returns false if that is over its budget, or done
    /// already.
    fn pay(&mut self, island: usize, impact: &Impact, sim: &Sim, inputs: ImpactInputs) -> bool {
        let job = inputs.islands.job(island, [0.0; 2], sim, inputs.context);
        let cost = (job.contacts.len()
            + job.joints.len()
            + job.laws.len().div_ceil(LAWS_PER_CONSTRAINT)) as u32
            * job.slices;
        let spent =
            self.spent[island] + cost * if impact.restitution > 0.0 { 1 } else { INELASTIC_COST };
        let is_granted = spent <= MAX_WORK && !self.caught_up.contains(&island);
        if is_granted {
            self.spent[island] = spent;
        }
        is_granted
    }

    fn catch_up_island(
        &mut self,
        island: usize,
        time: f32,
        sim: &mut Sim,
        inputs: ImpactInputs,
        solver: &mut Solver,
    ) {
        let whole = inputs.islands.job(island, [0.0, time], sim, inputs.context);
        let (mut job, dt) = (self.members.of(whole, sim), inputs.context.dt);
        // Among other moving bodies, jointed ones have no arcs to keep, and cannot be solved alone.
        let is_crowded = |at: &JobContact| {
            let [a, b] = at.bodies.map(|body| &sim.bodies[body as usize]);
            !(a.fixed || b.fixed || a.has_laws && b.has_laws)
        };
        // A body that has been sharply deflected goes straight, far from where the solver would
        // bring it. Only the straight path has been searched for walls.
        let is_deflected = |&index: &u32| {
            let (body, path) = (&sim.bodies[index as usize], &sim.paths[index as usize]);
            let change = (path.velocity - sim.histories[index as usize].start_velocity).xy();
            change.length() * (dt - path.since) > 4.0 * body.size
        };
        if job.contacts.iter().any(is_crowded) || job.bodies.iter().any(is_deflected) {
            return;
        }
        self.caught_up.push(island);
        job.start = sim.paths[job.bodies[0] as usize].since;
        job.take_back(sim, inputs.context);
        let has_waited = time - job.start > INSTANT * dt;
        if has_waited {
            solver.solve(sim, job, inputs.context);
            for at in job.contacts {
                // The force that it was to have later in the step is no guide now.
                let contact = &mut sim.contacts[at.index as usize];
                if contact.impulse == 0.0 {
                    (contact.normal_force, contact.friction_force) = ([0.0; 2], 0.0);
                }
            }
            job.close(sim, true);
        }
        for index in job.bodies.iter().map(|&body| body as usize) {
            let end = sim.paths[index].from(time, if has_waited { time } else { dt });
            let velocity =
                if has_waited { end.velocity } else { sim.histories[index].start_velocity };
            sim.paths[index] =
                Path { velocity, drift: velocity + end.acceleration * ((dt - time) / 2.0), ..end };
        }
    }

    /// Records a change to a path. If the island was not caught up first, solving it again would
    /// lose the change, so its budget is used up.
    #[inline]
    pub fn note_kick(&mut self, body: u32, sim: &Sim, inputs: ImpactInputs) {
        if sim.bodies[body as usize].is_curving()
            && let Some(island) =
                inputs.islands.index_of(body).filter(|at| !self.caught_up.contains(at))
        {
            self.spent[island] = MAX_WORK;
        }
    }

    /// Lays out new paths for the bodies that were caught up, and adds them to `deflected`.
    #[inline]
    pub fn replan(
        &mut self,
        time: f32,
        sim: &mut Sim,
        inputs: ImpactInputs,
        solver: &mut Solver,
        deflected: &mut Vec<u32>,
    ) {
        for island in self.caught_up.drain(..) {
            let whole = inputs.islands.job(island, [time, inputs.context.dt], sim, inputs.context);
            let job = self.members.of(whole, sim);
            job.contacts.iter().for_each(|at| sim.contacts[at.index as usize].is_pivot = false);
            for &body in job.bodies {
                sim.histories[body as usize].start_velocity = sim.paths[body as usize].velocity;
                if !deflected.contains(&body) {
                    sim.paths[body as usize].deflections += 1;
                    deflected.push(body);
                }
            }
            if job.end - job.start > INSTANT * inputs.context.dt {
                solver.solve(sim, job, inputs.context);
            }
        }
    }
}
