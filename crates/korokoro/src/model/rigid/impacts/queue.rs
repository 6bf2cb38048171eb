//! The impacts that are predicted for the rest of the step, soonest first.

use super::super::adjacency::Adjacency;
use super::super::sim::{Path, Sim};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The most impacts that are resolved together, and the most of one unit's events that are compared
/// to find them.
const MAX_SIMULTANEOUS: usize = 32;
const MAX_COMPARED: usize = 256;

#[derive(Debug, Clone, Copy)]
pub(super) struct PredictedImpact {
    pub colliders: [u32; 2],
    pub bodies: [u32; 2],
    /// The bodies' counts of deflections when it was predicted.
    pub deflections: [u32; 2],
    pub time: f32,
    /// The seconds by which its time is uncertain. It may happen that much early, with another.
    pub time_tolerance: f32,
    /// How often it has been predicted already, and found not to have come yet.
    pub tries: u8,
    /// Whether the narrow phase left the pair to the impacts, so that the solver does not hold it.
    pub expected: bool,
    pub has_sensor: bool,
}

#[derive(Debug, Default)]
pub(super) struct EventQueue {
    /// Each is taken out when it happens.
    events: Vec<Option<PredictedImpact>>,
    /// The bits of a time, which sort as the time does, and then an event's index.
    heap: BinaryHeap<Reverse<u64>>,
    /// The events of each [unit](Sim::unit_of).
    at_unit: Adjacency,
    units: Vec<u32>,
}

impl PredictedImpact {
    /// Whether both bodies are still on the paths that it was predicted from.
    #[inline(always)]
    fn is_valid(&self, paths: &[Path]) -> bool {
        let count = |side: usize| paths[self.bodies[side] as usize].deflections;
        (count(0) == self.deflections[0]) & (count(1) == self.deflections[1])
    }

    #[inline(always)]
    fn units(&self, sim: &Sim) -> impl Iterator<Item = u32> {
        let moves = |body: &u32| !self.has_sensor && !sim.bodies[*body as usize].fixed;
        self.bodies.into_iter().filter(moves).map(|body| sim.unit_of(body))
    }
}

impl EventQueue {
    pub fn clear(&mut self) {
        self.events.clear();
        self.at_unit.clear();
    }

    #[inline]
    pub fn push(&mut self, event: PredictedImpact, sim: &Sim) {
        let index = self.events.len() as u32;
        self.heap.push(Reverse(u64::from(event.time.abs().to_bits()) << 32 | u64::from(index)));
        event.units(sim).for_each(|unit| self.at_unit.add(unit, index));
        self.events.push(Some(event));
    }

    /// Drops the list of a body whose events have all become void.
    #[inline]
    pub fn forget(&mut self, body: u32, sim: &Sim) {
        if !sim.bodies[body as usize].jointed {
            self.at_unit.forget(body);
        }
    }

    /// Fills `group` with the next impact, and with all that share its units at the same instant.
    /// Returns their time.
    #[inline]
    pub fn pop(&mut self, group: &mut Vec<PredictedImpact>, sim: &Sim) -> Option<f32> {
        group.clear();
        while group.is_empty() {
            let Reverse(entry) = self.heap.pop()?;
            group.extend(
                self.events[entry as u32 as usize]
                    .take()
                    .filter(|event| event.is_valid(&sim.paths)),
            );
        }
        let (now, mut searched) = (group[0].time, 0);
        self.units.clear();
        while let Some(&event) = group.get(searched) {
            searched += 1;
            for unit in event.units(sim) {
                if self.units.contains(&unit) {
                    continue;
                }
                self.units.push(unit);
                for index in self.at_unit.of(unit).take(MAX_COMPARED) {
                    let is_due = |other: &mut PredictedImpact| {
                        other.time <= now + other.time_tolerance && group.len() < MAX_SIMULTANEOUS
                    };
                    if let Some(other) = self.events[index as usize].take_if(is_due)
                        && other.is_valid(&sim.paths)
                        && group.iter().all(|held| held.colliders != other.colliders)
                    {
                        group.push(other);
                    }
                }
            }
        }
        Some(now)
    }
}
