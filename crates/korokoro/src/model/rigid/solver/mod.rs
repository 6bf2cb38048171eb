//! The contact solver: holds up what rests, in substeps, after Erin Catto's "Soft Step".
//!
//! It knows nothing of restitution. Bounces are [impacts](super::impacts).

mod batch;
mod batches;
pub(super) mod motions;
mod pair;
mod seating;
mod softness;

use super::contact::Contact;
use super::joints::Joints;
use super::solids::{Burden, Solids};
use super::tuning::{SUBSTEPS, Tick};
use crate::math::min;
use batches::Batches;
use motions::{GROUND, Motions, record};
use softness::Softness;
use wide::f32x4;

#[derive(Debug, Default)]
pub(super) struct Solver {
    pub motions: Motions,
    /// The slot of each body. Those that the solver does not move have the ground's.
    pub slots: Vec<u32>,
    /// For each slot: its burden's force, how many contacts pressed and how many pushed it, and
    /// the least impulse that counts as a press.
    tallies: Vec<f32x4>,
    seating: seating::Seating,
    round: Batches<1, 0>,
    one_point: Batches<1, 1>,
    two_points: Batches<2, 2>,
    /// The inverse inertias that the batches hold. That of a pressed hull changes with its load.
    packed_inertias: Vec<f32>,
}

impl Solver {
    /// Finds the velocity and displacement of every body that has a contact or a joint. The
    /// contacts may have been `kept` from the last step.
    pub fn solve(
        &mut self,
        solids: &Solids,
        contacts: &mut [Contact],
        kept: bool,
        joints: &mut Joints,
        tick: Tick,
    ) {
        // A copy of a world starts with nothing seated.
        let is_seated = kept && !self.slots.is_empty();
        if !is_seated {
            self.seating.seat(contacts, solids.all.len());
        }
        self.give_slots(solids, tick);
        joints.prepare(solids, &self.slots);
        let Self {
            seating,
            motions,
            slots,
            tallies,
            round,
            one_point,
            two_points,
            packed_inertias,
        } = self;
        let sections = &seating.sections;
        let (substep, softness) = (tick.substep(), Softness::new(tick));

        // What one pass leaves unsettled comes back as springiness. A few contacts can afford more.
        let passes = if contacts.is_empty() {
            1
        } else {
            (96 / (contacts.len() + 2 * joints.links.len())).clamp(1, 6)
        };

        motions.begin();
        joints.lead(motions, substep / 2.0);
        let fall = record(tick.gravity * substep, 0.0);
        for velocity in motions.velocities.iter_mut().filter(|each| each.as_array()[3] > 0.0) {
            *velocity += fall;
        }
        if is_seated && *packed_inertias == motions.inverse_inertias {
            round.resume(motions, softness);
            two_points.resume(motions, softness);
        } else {
            packed_inertias.clone_from(&motions.inverse_inertias);
            round.pack(&sections[0], contacts, kept, slots, motions, substep);
            two_points.pack(&sections[2], contacts, kept, slots, motions, substep);
        }
        one_point.pack(&sections[1], contacts, false, slots, motions, substep);
        for index in 0..SUBSTEPS {
            if index > 0 {
                motions.repeat_impulses();
            }
            joints.aim(motions, tick);
            for _ in 0..passes {
                round.push(motions, softness);
                one_point.push(motions, softness);
                two_points.push(motions, softness);
                joints.solve(motions);
            }
            motions.drift(substep);
            round.relax(motions, softness);
            one_point.relax(motions, softness);
            two_points.relax(motions, softness);
        }
        joints.lead(motions, -substep / 2.0);
        round.unpack(&sections[0], contacts, tallies, softness);
        one_point.unpack(&sections[1], contacts, tallies, softness);
        two_points.unpack(&sections[2], contacts, tallies, softness);
    }

    /// Gives a slot to each active body that has a contact or a joint, or is a moving wall.
    fn give_slots(&mut self, solids: &Solids, tick: Tick) {
        for &body in &self.motions.bodies {
            if let Some(slot) = self.slots.get_mut(body as usize) {
                *slot = GROUND;
            }
        }
        self.slots.resize(solids.all.len(), GROUND);
        self.motions.clear();
        self.tallies.clear();
        self.tallies.push(f32x4::ZERO);
        for &body in &solids.active {
            let solid = &solids.all[body as usize];
            if self.seating.taken_colors[body as usize] != 0 || solid.jointed | solid.fixed {
                self.slots[body as usize] =
                    self.motions.add(body, solid, solid.velocity, solid.spin);
                self.tallies.push(f32x4::from_array([0.0, 0.0, 0.0, tick.least_press(solid)]));
            }
        }
    }

    /// Notes that a slot has been moved with no impulse, so it is no longer in free flight.
    pub fn count_as_pushed(&mut self, slot: usize) {
        self.tallies[slot] += f32x4::from_array([0.0, 0.0, 1.0, 0.0]);
    }

    /// What the contacts did to a body.
    #[inline]
    pub fn burden(&self, body: u32) -> Burden {
        match self.slots[body as usize] {
            GROUND => Burden::default(),
            slot => {
                let [force, presses, pushes, _] = self.tallies[slot as usize].to_array();
                Burden { force, presses: min(presses, 100.0) as u8, pushed: pushes > 0.0 }
            }
        }
    }
}
