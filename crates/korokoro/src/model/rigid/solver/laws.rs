//! A job's laws: the forces that are worked out afresh in each substep.

use super::super::constraint::{from_record, to_record};
use super::super::job::Job;
use super::super::sim::{Interval, LawForce, LawKind, Sim};
use super::states::BodyStates;
use crate::collide::Clipper;
use glam::Vec3A;
use wide::f32x4;

#[derive(Debug, Default)]
pub(super) struct LawSolver {
    laws: Vec<Acting>,
    clipper: Clipper,
}

#[derive(Debug)]
struct Acting {
    index: u32,
    slots: [u32; 2],
    /// The force that the next warm start will repeat.
    force: LawForce,
    /// The rounding error of each body's velocity, carried forward as in Kahan summation. Without
    /// it, a small change in force would be lost on a fast body.
    owed: [f32x4; 2],
}

impl LawSolver {
    pub fn load(&mut self, sim: &Sim, job: Job, states: &mut BodyStates) {
        self.laws.clear();
        for &index in job.laws {
            if let LawKind::Dependency = sim.laws[index as usize].kind {
                continue;
            }
            let slots = sim.laws[index as usize].bodies.map(|body| states.slot(sim, body, &job));
            self.laws.push(Acting {
                index,
                slots,
                force: LawForce::default(),
                owed: [f32x4::ZERO; 2],
            });
        }
    }

    /// A slice starts from the bodies' own accelerations, which hold the estimates.
    pub fn prepare(&mut self, sim: &Sim) {
        for law in &mut self.laws {
            (law.force, law.owed) = (sim.laws[law.index as usize].estimate, [f32x4::ZERO; 2]);
        }
    }

    /// Puts this substep's forces in place of those that have been repeated.
    #[inline]
    pub fn apply(&mut self, sim: &mut Sim, states: &mut BodyStates, h: f32) {
        for acting in &mut self.laws {
            acting.apply(sim, states, h, &mut self.clipper);
        }
    }
}

impl Acting {
    #[inline(never)]
    fn apply(&mut self, sim: &mut Sim, states: &mut BodyStates, h: f32, clipper: &mut Clipper) {
        let interval = Interval {
            seconds: h,
            shifts: self.slots.map(|slot| states.shift(slot)),
            velocities: [&states.baselines, &states.motions.velocities]
                .map(|records| self.slots.map(|slot| from_record(records[slot as usize]))),
            guess: &self.force,
        };
        let force = if let LawKind::Formula(formula_force) = sim.laws[self.index as usize].kind {
            let [[_, before], [_, after]] = interval.velocities;
            let response = sim.bodies[formula_force.body as usize].mobility() * h;
            let motions = |body| states.motion_of(body, &sim.bodies);
            let changes = [self.force.on(1), after - before, response];
            formula_force.mean_force(&mut sim.live, (states.time, &motions), changes)
        } else {
            sim.laws[self.index as usize].mean_force(sim, interval, clipper)
        };
        for (side, slot) in self.slots.into_iter().enumerate() {
            let (motions, change) =
                (&mut states.motions, (force.on(side) - self.force.on(side)) * h);
            let mobility = Vec3A::splat(motions.inverse_mass(slot))
                .with_z(motions.inverse_inertias[slot as usize]);
            let (old, due) = (
                motions.velocities[slot as usize],
                self.owed[side] + to_record(change * mobility, 0.0),
            );
            (motions.velocities[slot as usize], self.owed[side]) =
                (old + due, due - ((old + due) - old));
        }
        let law = &mut sim.laws[self.index as usize];
        law.total.add(&force, h);
        if law.is_estimate_listed() {
            law.total.add(&law.estimate, -h);
        }
        self.force = force;
    }
}
