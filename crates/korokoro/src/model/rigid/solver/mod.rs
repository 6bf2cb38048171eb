//! The contact solver: holds up what rests, in substeps, after Erin Catto's "Soft Step".
//!
//! It knows nothing of restitution. Bounces are [impacts](super::impacts).

mod batch;
mod batches;
pub(super) mod motions;
mod overlap;

use super::contact::{Contact, Kind};
use super::joints::Joints;
use super::solids::{Burden, Solids};
use super::tuning::{SUBSTEPS, Tick};
use batch::Softness;
use batches::{Batches, COLORS, Seat, seat};
use motions::{GROUND, Motions, record};

#[derive(Debug, Default)]
pub(super) struct Solver {
    pub motions: Motions,
    /// The slot of each body. Those that the solver does not move have the ground's.
    pub slots: Vec<u32>,
    /// One for each slot.
    pub burdens: Vec<Burden>,
    /// For each slot, a bit for each colour among its contacts.
    taken_colors: Vec<u32>,
    round: Batches<1, false>,
    one_point: Batches<1, true>,
    two_points: Batches<2, true>,
    overlap: overlap::Overlap,
}

impl Solver {
    /// Finds the velocity and displacement of every body that has a contact or a joint.
    pub fn solve(
        &mut self,
        solids: &Solids,
        contacts: &mut [Contact],
        joints: &mut Joints,
        tick: Tick,
    ) {
        self.clear(solids);
        self.color(solids, contacts);
        joints.prepare(solids, &mut |body| self.slot(solids, body));
        let Self { motions, round, one_point, two_points, .. } = self;
        let (substep, softness) = (tick.substep(), Softness::new(tick));

        motions.begin();
        joints.lead(motions, substep / 2.0);
        let fall = record(tick.gravity * substep, 0.0);
        for velocity in motions.velocities.iter_mut().filter(|each| each.as_array()[3] > 0.0) {
            *velocity += fall;
        }
        round.pack(contacts, motions, substep);
        one_point.pack(contacts, motions, substep);
        two_points.pack(contacts, motions, substep);
        for index in 0..SUBSTEPS {
            if index > 0 {
                motions.repeat_impulses();
            }
            joints.aim(motions, tick);
            round.push(motions, softness);
            one_point.push(motions, softness);
            two_points.push(motions, softness);
            joints.solve(motions);
            motions.drift(substep);
            round.relax(motions, softness);
            one_point.relax(motions, softness);
            two_points.relax(motions, softness);
        }
        joints.lead(motions, -substep / 2.0);
        round.unpack(contacts, softness);
        one_point.unpack(contacts, softness);
        two_points.unpack(contacts, softness);

        self.tally(solids, contacts, tick);
        self.overlap.ease(solids, contacts, &self.slots, &mut self.motions);
        self.overlap.guard_walls(solids, contacts, &self.slots, &mut self.motions);
    }

    fn clear(&mut self, solids: &Solids) {
        for &body in &self.motions.bodies {
            if let Some(slot) = self.slots.get_mut(body as usize) {
                *slot = GROUND;
            }
        }
        self.slots.resize(solids.all.len(), GROUND);
        self.motions.clear();
        self.taken_colors.clear();
        self.taken_colors.resize(solids.active.len() + 1, 0);
    }

    /// The slot of a body, which an active one is given when it first needs it.
    #[inline]
    fn slot(&mut self, solids: &Solids, body: u32) -> u32 {
        let slot = &mut self.slots[body as usize];
        if *slot == GROUND {
            let solid = &solids.all[body as usize];
            if !solid.still {
                *slot = self.motions.add(body, solid, solid.velocity, solid.spin);
            }
        }
        *slot
    }

    /// Gives each contact the first colour that neither of its moving bodies has yet.
    fn color(&mut self, solids: &Solids, contacts: &[Contact]) {
        for (index, contact) in contacts.iter().enumerate() {
            if contact.kind == Kind::Sensor {
                continue;
            }
            let [a, b] = contact.key.bodies();
            let slots = [self.slot(solids, a), self.slot(solids, b)];
            let taken = self.taken_colors[slots[0] as usize] | self.taken_colors[slots[1] as usize];
            let color = taken.trailing_ones() as usize;
            for slot in slots {
                // No impulse changes a fixed body, so any number of lanes may share it.
                if color < COLORS && self.motions.inverse_mass(slot) > 0.0 {
                    self.taken_colors[slot as usize] |= 1 << color;
                }
            }
            let colors = match contact.kind {
                Kind::Round => &mut self.round.colors,
                Kind::OnePoint => &mut self.one_point.colors,
                _ => &mut self.two_points.colors,
            };
            seat(colors, color, Seat { contact: index as u32, slots });
        }
    }

    /// Notes which bodies were pushed, and which contacts need their overlap seen to.
    fn tally(&mut self, solids: &Solids, contacts: &mut [Contact], tick: Tick) {
        self.burdens.clear();
        self.burdens.resize(self.motions.bodies.len(), Burden::default());
        self.overlap.clear();
        for (index, contact) in contacts.iter_mut().enumerate() {
            if contact.kind == Kind::Sensor {
                continue;
            }
            contact.touching |= contact.impulse > 0.0;
            let pushed = contact.impulse > 0.0 || contact.manifold.separation() < 0.0;
            for body in contact.key.bodies() {
                let solid = &solids.all[body as usize];
                let burden = &mut self.burdens[self.slots[body as usize] as usize];
                burden.pushed |= pushed;
                burden.force += contact.normal_force[0] + contact.normal_force[1];
                let pressed = tick.is_press(contact.impulse, solid);
                burden.presses = (burden.presses + u8::from(pressed)).min(100);
            }
            self.overlap.note(index, contact, solids);
        }
    }
}
