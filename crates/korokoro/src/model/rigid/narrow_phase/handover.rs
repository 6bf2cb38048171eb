//! A body that slides along a track passes from run to run. Its contact goes with it, and keeps the
//! force that it had.

use super::super::sim::{Contact, Pair, Sim};
use glam::Vec2;

#[derive(Debug, Default)]
pub(super) struct Handover {
    /// The contacts that bore on a track at the end of the last step.
    contacts: Vec<Contact>,
    /// For each, its rider's collider and then its index, in order.
    order: Vec<u64>,
}

/// Which side of a pair is a track.
fn track_side(pair: Pair, sim: &Sim) -> Option<usize> {
    (0..2).find(|&side| sim.colliders.rail(pair.colliders[side]).is_some())
}

impl Handover {
    pub fn renew(&mut self, sim: &Sim) {
        self.contacts.clear();
        self.order.clear();
        for contact in if sim.colliders.has_specials() { &sim.contacts[..] } else { &[] } {
            if contact.force() > 0.0
                && let Some(side) = track_side(sim.pair(contact.colliders), sim)
            {
                self.order.push(
                    u64::from(contact.colliders[1 - side]) << 32 | self.contacts.len() as u64,
                );
                self.contacts.push(*contact);
            }
        }
        self.order.sort_unstable();
    }

    /// The contact that a new one takes over from: that of the same feature, on another run.
    #[inline(never)]
    pub fn predecessor(&self, colliders: [u32; 2], normal: Vec2, sim: &Sim) -> Option<&Contact> {
        let side = track_side(sim.pair(colliders), sim)?;
        let feature = |colliders: [u32; 2]| {
            sim.colliders.rail(sim.pair(colliders).colliders[side]).map(|rail| rail.feature)
        };
        let rider = u64::from(colliders[1 - side]);
        let own = self.order[self.order.partition_point(|entry| entry >> 32 < rider)..]
            .iter()
            .take_while(|&entry| entry >> 32 == rider);
        own.map(|&entry| &self.contacts[entry as u32 as usize]).find(|old| {
            old.bodies == sim.pair(colliders).body_indices()
                && feature(old.colliders) == feature(colliders)
                && old.manifold.normal.dot(normal) > 0.0
        })
    }
}
