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
    /// How many seconds into the step they have come.
    pub time: f32,
    /// For each of the world's bodies, the slot that it had last.
    slots: Vec<u32>,
}

impl BodyStates {
    /// Takes up the job's bodies where their paths start.
    #[inline(never)]
    pub fn load(&mut self, sim: &Sim, job: Job) {
        self.motions.clear();
        self.shifts.clear();
        self.time = job.start;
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
        let record = sim.body_or_world(body);
        if record.fixed && record.acceleration != Vec3A::ZERO {
            let [shift, velocity] = record.predict_motion(time);
            return self.add(sim, body, motion(record.center, 0.0) + shift, velocity);
        }
        if record.velocity == Vec3A::ZERO {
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
        // Only a formula makes a wall accelerate.
        let walls =
            if sim.live.formulas.is_empty() { 0..0 } else { self.ground as usize..bodies.len() };
        for slot in walls {
            let wall = Some(sim.body_or_world(bodies[slot])).filter(|wall| wall.fixed);
            velocities[slot] +=
                wall.map_or(f32x4::ZERO, |at| to_record(at.acceleration * substep, 0.0));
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
        self.time += seconds;
        for ((shift, moved), velocity) in
            self.shifts.iter_mut().zip(&mut self.moves).zip(&self.motions.velocities)
        {
            *moved = *velocity * seconds;
            *shift += *moved;
        }
    }

    /// How far any of the world's `bodies` has moved, and its velocity halfway through this substep.
    pub fn motion_of(&self, body: u32, bodies: &[BodySim]) -> [Vec3A; 2] {
        let slot = self.slots[body as usize];
        if slot >= self.ground || self.motions.bodies[slot as usize] != body {
            return bodies[body as usize].predict_motion(self.time);
        }
        let sum = self.baselines[slot as usize] + self.motions.velocities[slot as usize];
        [self.shift(slot), from_record(sum) / 2.0]
    }

    #[inline(always)]
    pub fn shift(&self, slot: u32) -> Vec3A {
        from_record(self.shifts[slot as usize])
    }
}
