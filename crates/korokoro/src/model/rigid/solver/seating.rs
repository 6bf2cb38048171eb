//! Seats the contacts in fours that have no moving body in common, by colouring them.

use super::super::contact::{Contact, Kind};

/// Contacts of one colour have no moving body in common. A contact that finds all of these taken
/// gets the number itself, and a four of its own.
const COLORS: usize = 32;

/// About this many contacts are seated together, colour by colour. They are few enough to stay in
/// the processor's nearest cache, and enough that one four seldom waits for the last.
const BLOCK: usize = 256;

/// A contact's index, and its bodies'.
#[derive(Debug, Clone, Copy)]
pub(super) struct Seat {
    pub contact: u32,
    pub bodies: [u32; 2],
}

const EMPTY: Seat = Seat { contact: u32::MAX, bodies: [u32::MAX; 2] };

/// The contacts of one kind.
#[derive(Debug, Default)]
pub(super) struct Section {
    pub fours: Vec<[Seat; 4]>,
    /// The contacts of each colour that are not yet seated.
    waiting: Vec<Vec<Seat>>,
}

#[derive(Debug, Default)]
pub(super) struct Seating {
    /// By [`Kind`].
    pub sections: [Section; 3],
    /// For each body, a bit for each colour among its contacts.
    pub taken_colors: Vec<u32>,
}

impl Seating {
    /// Gives each contact the first colour that neither of its moving bodies has yet.
    #[inline(never)]
    pub fn seat(&mut self, contacts: &[Contact], body_count: usize) {
        self.taken_colors.clear();
        self.taken_colors.resize(body_count, 0);
        self.sections.iter_mut().for_each(|section| section.fours.clear());
        let taken_colors = &mut self.taken_colors[..];
        for (block, contacts) in contacts.chunks(BLOCK).enumerate() {
            for (contact, index) in contacts.iter().zip((block * BLOCK) as u32..) {
                if contact.kind == Kind::Sensor {
                    continue;
                }
                let bodies @ [a, b] = contact.key.bodies();
                let taken = taken_colors[a as usize] | taken_colors[b as usize];
                let first_free = !taken & taken.wrapping_add(1);
                // No impulse changes a fixed body, so any number of lanes may share it.
                taken_colors[a as usize] |= first_free * u32::from(!contact.fixed[0]);
                taken_colors[b as usize] |= first_free * u32::from(!contact.fixed[1]);
                let seat = Seat { contact: index, bodies };
                self.sections[contact.kind as usize].add(taken.trailing_ones() as usize, seat);
            }
            self.sections.iter_mut().for_each(Section::seat_full_fours);
        }
        for section in &mut self.sections {
            section
                .waiting
                .iter_mut()
                .for_each(|seats| seats.resize(seats.len().next_multiple_of(4), EMPTY));
            section.seat_full_fours();
        }
    }
}

impl Section {
    #[inline(always)]
    fn add(&mut self, color: usize, seat: Seat) {
        if color == COLORS {
            return self.fours.push([seat, EMPTY, EMPTY, EMPTY]);
        }
        if self.waiting.len() <= color {
            self.waiting.resize_with(color + 1, Vec::new);
        }
        self.waiting[color].push(seat);
    }

    fn seat_full_fours(&mut self) {
        for seats in &mut self.waiting {
            self.fours.extend(seats.as_chunks().0);
            seats.drain(..seats.len() / 4 * 4);
        }
    }
}
