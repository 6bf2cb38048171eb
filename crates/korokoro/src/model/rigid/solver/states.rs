//! The bodies of a job, as the solver moves them.

use super::super::constraint::{Motions, from_record, to_record};
use super::super::job::Job;
use super::super::sim::{BodySim, NONE, Sim, motion};
use glam::Vec3A;
use wide::f32x4;

/// Each list has a record for each slot. The job's bodies have the first slots, and then comes the
/// *ground*, which fills empty lanes. After it, each constraint with a wall has its own copy of the
/// wall. So lanes and islands share nothing, and a record is written back without asking whose it is.
#[derive(Debug, Default)]
pub(super) struct BodyStates {
    pub motions: Motions,
    /// What each velocity was before this substep's impulses.
    pub baselines: Vec<f32x4>,
    /// How far each has moved and turned: just now, and since the start of the step.
    pub moves: Vec<f32x4>,
    pub shifts: Vec<f32x4>,
    pub ground: u32,
    /// For each of the world's bodies, the slot that it had last.
    slots: Vec<u32>,
}

impl BodyStates {
    /// Takes up the job's bodies where their paths start.
    #[inline(never)]
    pub fn load(&mut self, sim: &Sim, job: Job) {
        self.motions.clear();
        self.shifts.clear();
        self.slots.resize(sim.bodies.len(), NONE);
        for &body in job.bodies {
            let (path, history) = (&sim.paths[body as usize], &sim.histories[body as usize]);
            self.slots[body as usize] = self.add(sim, body, path.pose, history.start_velocity);
        }
        self.ground = self.add_wall(sim, NONE, job.start);
    }

    #[inline(always)]
    fn add(&mut self, sim: &Sim, index: u32, pose: Vec3A, velocity: Vec3A) -> u32 {
        let body = &sim.bodies[index as usize];
        self.shifts.push(to_record(pose - motion(body.center, 0.0), 0.0));
        self.motions.add(index, body, velocity)
    }

    /// The slot of one of the job's bodies, or a new one for a wall or the world.
    #[inline(always)]
    pub fn slot(&mut self, sim: &Sim, body: u32, job: &Job) -> u32 {
        match self.slots.get(body as usize) {
            Some(&slot) if job.bodies.get(slot as usize) == Some(&body) => slot,
            _ => self.add_wall(sim, body, job.start),
        }
    }

    #[inline(never)]
    fn add_wall(&mut self, sim: &Sim, body: u32, time: f32) -> u32 {
        if sim.body_or_world(body).velocity == Vec3A::ZERO {
            self.shifts.push(f32x4::ZERO);
            return self.motions.add(NONE, &BodySim::WORLD, Vec3A::ZERO);
        }
        let path = &sim.paths[body as usize];
        self.add(sim, body, path.on_chord(time), path.velocity)
    }

    pub fn is_still_wall(&self, slot: u32) -> bool {
        self.motions.bodies[slot as usize] == NONE
    }

    /// Starts a slice. Each body gains the velocity that its own forces give in a substep.
    ///
    /// The bodies first *lead* by half a substep, which they give back at the end. So each impulse
    /// falls in the middle of a move (the leapfrog method), and a steady force gives an exact
    /// parabola.
    #[inline(never)]
    pub fn lead(&mut self, sim: &Sim, substep: f32) {
        self.moves.resize(self.shifts.len(), f32x4::ZERO);
        self.integrate_positions(substep / 2.0);
        self.baselines.clone_from(&self.motions.velocities);
        let Motions { velocities, bodies, .. } = &mut self.motions;
        for (velocity, &body) in velocities.iter_mut().zip(&bodies[..self.ground as usize]) {
            *velocity += to_record(sim.bodies[body as usize].acceleration * substep, 0.0);
        }
    }

    /// Applies the last substep's forces and impulses again, as the first guess for this one. Their
    /// sum is just the change in velocity, so no constraint need be visited.
    #[inline(never)]
    pub fn warm_start(&mut self) {
        for (velocity, baseline) in self.motions.velocities.iter_mut().zip(&mut self.baselines) {
            (*velocity, *baseline) = (*velocity + (*velocity - *baseline), *velocity);
        }
    }

    /// `x += v · seconds`
    #[inline(never)]
    pub fn integrate_positions(&mut self, seconds: f32) {
        for ((shift, moved), velocity) in
            self.shifts.iter_mut().zip(&mut self.moves).zip(&self.motions.velocities)
        {
            *moved = *velocity * seconds;
            *shift += *moved;
        }
    }

    #[inline(always)]
    pub fn shift(&self, slot: u32) -> Vec3A {
        from_record(self.shifts[slot as usize])
    }
}
