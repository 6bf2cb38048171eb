//! Packs the contacts of one kind into batches, and runs the solver's passes over them.

use super::super::contact::Contact;
use super::batch::Batch;
use super::motions::{GROUND, Motions};
use super::seating::{Seat, Section};
use super::softness::Softness;
use wide::f32x4;

#[derive(Debug, Default)]
pub(super) struct Batches<const POINTS: usize, const LEVERS: usize>(Vec<Batch<POINTS, LEVERS>>);

impl<const POINTS: usize, const LEVERS: usize> Batches<POINTS, LEVERS> {
    #[inline(never)]
    pub fn pack(
        &mut self,
        section: &Section,
        contacts: &[Contact],
        kept: bool,
        slots: &[u32],
        motions: &mut Motions,
        substep: f32,
    ) {
        let nothing = Contact::default();
        let contact = |seat: &Seat| contacts.get(seat.contact as usize).unwrap_or(&nothing);
        let slot =
            |seat: &Seat, side: usize| *slots.get(seat.bodies[side] as usize).unwrap_or(&GROUND);
        self.0.clear();
        self.0.extend(section.fours.iter().map(|[p, q, r, s]| {
            let side = |side: usize| [slot(p, side), slot(q, side), slot(r, side), slot(s, side)];
            let four = [contact(p), contact(q), contact(r), contact(s)];
            Batch::new(four, kept, [side(0), side(1)], motions, substep)
        }));
    }

    /// Does what [`Self::pack`] would for kept contacts, bit for bit, without reading them.
    #[inline(never)]
    pub fn resume(&mut self, motions: &mut Motions, softness: Softness) {
        let velocities = motions.velocities.as_mut_slice();
        for batch in &mut self.0 {
            batch.resume(velocities, softness);
        }
    }

    #[inline(never)]
    pub fn push(&mut self, motions: &mut Motions, softness: Softness) {
        let velocities = motions.velocities.as_mut_slice();
        for batch in &mut self.0 {
            batch.push(velocities, softness);
        }
    }

    #[inline(never)]
    pub fn relax(&mut self, motions: &mut Motions, softness: Softness) {
        let velocities = motions.velocities.as_mut_slice();
        let shifts = &motions.shifts[..velocities.len()];
        for batch in &mut self.0 {
            batch.relax(velocities, shifts, softness);
        }
    }

    /// Hands the results back to the contacts.
    #[inline(never)]
    pub fn unpack(
        &self,
        section: &Section,
        contacts: &mut [Contact],
        tallies: &mut [f32x4],
        softness: Softness,
    ) {
        for (four, batch) in section.fours.iter().zip(&self.0) {
            batch.tally(tallies, softness);
            for (lane, seat) in four.iter().enumerate() {
                if let Some(contact) = contacts.get_mut(seat.contact as usize) {
                    batch.report(lane, contact, softness);
                }
            }
        }
    }
}
