//! Packs the contacts of one kind into batches, and runs the solver's passes over them.

use super::super::contact::Contact;
use super::batch::{Batch, Softness};
use super::motions::{GROUND, Motions};
use wide::f32x4;

/// Contacts of one colour have no moving body in common. A contact that finds all of these taken
/// gets the number itself, and a batch of its own.
const COLORS: usize = 32;

/// A contact's index, and its bodies'.
#[derive(Debug, Clone, Copy)]
pub(super) struct Seat {
    pub contact: u32,
    pub bodies: [u32; 2],
}

const EMPTY: Seat = Seat { contact: u32::MAX, bodies: [u32::MAX; 2] };

#[derive(Debug, Default)]
pub(super) struct Batches<const POINTS: usize, const LEVERS: bool> {
    /// The contacts of each colour, as far as the last colour that was ever used.
    pub colors: Vec<Vec<Seat>>,
    batches: Vec<Batch<POINTS, LEVERS>>,
}

#[inline]
pub(super) fn seat(colors: &mut Vec<Vec<Seat>>, color: usize, seat: Seat) {
    if colors.len() <= color {
        colors.resize_with(color + 1, Vec::new);
    }
    colors[color].push(seat);
    if color == COLORS {
        colors[color].extend([EMPTY; 3]);
    }
}

impl<const POINTS: usize, const LEVERS: bool> Batches<POINTS, LEVERS> {
    #[inline(never)]
    pub fn pack(
        &mut self,
        contacts: &[Contact],
        slots: &[u32],
        motions: &mut Motions,
        substep: f32,
    ) {
        let nothing = Contact::default();
        self.batches.clear();
        for seats in &mut self.colors {
            seats.resize(seats.len().next_multiple_of(4), EMPTY);
            self.batches.extend(seats.as_chunks::<4>().0.iter().map(|[p, q, r, s]| {
                let contact = |seat: &Seat| contacts.get(seat.contact as usize).unwrap_or(&nothing);
                let slot = |seat: &Seat, side: usize| {
                    *slots.get(seat.bodies[side] as usize).unwrap_or(&GROUND)
                };
                let side =
                    |side: usize| [slot(p, side), slot(q, side), slot(r, side), slot(s, side)];
                let four = [contact(p), contact(q), contact(r), contact(s)];
                Batch::new(four, [side(0), side(1)], motions, substep)
            }));
        }
    }

    #[inline(never)]
    pub fn push(&mut self, motions: &mut Motions, softness: Softness) {
        let velocities = motions.velocities.as_mut_slice();
        for batch in &mut self.batches {
            batch.push(velocities, softness);
        }
    }

    #[inline(never)]
    pub fn relax(&mut self, motions: &mut Motions, softness: Softness) {
        let velocities = motions.velocities.as_mut_slice();
        let shifts = &motions.shifts[..velocities.len()];
        for batch in &mut self.batches {
            batch.relax(velocities, shifts, softness);
        }
    }

    /// Hands the results back to the contacts, and empties the seats.
    #[inline(never)]
    pub fn unpack(&mut self, contacts: &mut [Contact], tallies: &mut [f32x4], softness: Softness) {
        let mut batches = self.batches.iter();
        for seats in &mut self.colors {
            for (four, batch) in seats.as_chunks::<4>().0.iter().zip(&mut batches) {
                batch.tally(tallies, softness);
                for (lane, seat) in four.iter().enumerate() {
                    if let Some(contact) = contacts.get_mut(seat.contact as usize) {
                        batch.report(lane, contact, softness);
                    }
                }
            }
            seats.clear();
        }
    }
}
