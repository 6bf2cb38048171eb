//! What the solver is given to do.

use super::context::StepContext;
use super::sim::{ContactKind, Sim};

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct JobContact {
    pub index: u32,
    pub bodies: [u32; 2],
    pub kind: ContactKind,
    /// The solver finishes one block before the next, so that it stays in the processor's cache.
    pub block: u16,
}

/// Some islands, to be solved from `start` to `end` seconds into the step.
#[derive(Debug, Clone, Copy)]
pub(super) struct Job<'a> {
    pub bodies: &'a [u32],
    pub contacts: &'a [JobContact],
    pub joints: &'a [u32],
    pub laws: &'a [u32],
    /// The slices of a whole step of the usual length, and the substeps in each.
    pub slices: u32,
    pub substeps: u32,
    /// How often the constraints are taken in turn before each move.
    pub passes: u32,
    pub start: f32,
    pub end: f32,
}

impl Job<'_> {
    /// Discards the impulses that its constraints have given since `start`, before they are solved
    /// again.
    pub fn take_back(&self, sim: &mut Sim, context: StepContext) {
        for at in self.contacts {
            let contact = &mut sim.contacts[at.index as usize];
            contact.impulse *= self.start / context.dt;
            contact.friction_impulse *= self.start / context.dt;
        }
        self.close(sim, false);
    }

    /// Ends the solve. If its impulses are `kept`, they go into the ledger.
    pub fn close(&self, sim: &mut Sim, kept: bool) {
        self.contacts
            .iter()
            .for_each(|at| sim.close_contact(at.index, kept.then_some(self.end - self.start)));
        self.joints.iter().for_each(|&joint| sim.close_joint(joint, kept));
        self.laws.iter().for_each(|&law| sim.close_law(law, kept));
    }
}
