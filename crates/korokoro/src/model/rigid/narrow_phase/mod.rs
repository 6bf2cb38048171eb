//! Looks closely at each nearby pair, and sorts it into a contact or an impact.

mod burials;
mod glance;
mod look;
mod previous;
mod wedge;

use super::contact::{Contact, Key, Kind};
use super::filter::Filter;
use super::memory::Memory;
use super::solids::{Collider, Solid, Solids};
use super::standstill::{FEWEST_CONTACTS, carry_over};
use super::tuning::{BURIED, TOUCHING, Tick};

use crate::math::{fill_lanes, max, min, rotation, set_lanes};
use glam::Vec2;
use glance::Glance;
use look::{Sight, kind, look};
use previous::Previous;

#[derive(Debug, Default)]
pub(super) struct NarrowPhase {
    /// Pairs of colliders that may strike each other, or enter a sensor, during the step.
    pub impacts: Vec<[u32; 2]>,
    /// Seconds until the first of those impacts that is on a jointed body.
    pub until_jolt: f32,
    /// Sleeping bodies that an active one has come near.
    pub roused: Vec<u32>,

    pub previous: Previous,
    burials: burials::Burials,
    /// The body and contact index of each circle's contact with a still wall.
    round_walls: Vec<u64>,
}

/// Two colliders and their bodies.
#[derive(Clone, Copy)]
struct Pair<'a> {
    ids: [u32; 2],
    colliders: [&'a Collider; 2],
    solids: [&'a Solid; 2],
}

impl<'a> Pair<'a> {
    #[inline(always)]
    fn new(ids: [u32; 2], solids: &'a Solids) -> Self {
        let colliders @ [a, b] = solids.in_order(ids);
        Self {
            ids,
            colliders,
            solids: [&solids.all[a.body as usize], &solids.all[b.body as usize]],
        }
    }

    #[inline(always)]
    fn key(self) -> Key {
        Key::new(self.colliders[0], self.colliders[1])
    }
}

impl NarrowPhase {
    /// Replaces last step's contacts with this step's.
    #[inline(never)]
    pub fn sort_pairs(
        &mut self,
        pairs: &[[u32; 2]],
        solids: &Solids,
        filter: &Filter,
        tick: Tick,
        memory: &mut Memory,
    ) {
        self.previous.take_from(&mut memory.contacts);
        memory.notable.clear();
        self.clear();
        for chunk in pairs.chunks(4) {
            let [p, q, r, s] = fill_lanes(chunk);
            let four = [
                Pair::new(p, solids),
                Pair::new(q, solids),
                Pair::new(r, solids),
                Pair::new(s, solids),
            ];
            let guess = |lane: usize| self.previous.guess(four[lane].key());
            let guesses = [guess(0), guess(1), guess(2), guess(3)];
            let glance = Glance::new(&four, tick);
            let lanes_of = |verdict: u32| set_lanes(verdict, chunk.len());
            for lane in lanes_of(glance.resting) {
                let (contact, size) = glance.contact(lane, four[lane]);
                self.add(contact, size, guesses[lane], memory);
            }
            for lane in lanes_of(glance.flying) {
                self.impacts.push(four[lane].ids);
            }
            for lane in lanes_of(glance.doubtful) {
                self.sort(four[lane].ids, glance.margins[lane], solids, filter, &tick, memory);
            }
        }
        self.add_wedges(&mut memory.contacts);
    }

    /// Lets last step's contacts serve for this step too, at a [standstill](super::standstill).
    pub fn keep(&mut self, memory: &mut Memory, solids: &Solids, tick: Tick) {
        self.clear();
        // A circle on a hull moves its lever as it rolls, however slowly.
        for &index in &memory.notable.rolling {
            let contact = &mut memory.contacts[index as usize];
            let pair = Pair::new(contact.key.colliders(solids), solids);
            if let Some(sight) = look(pair, f32::MAX, solids, tick) {
                contact.manifold = sight.manifold;
            }
        }
    }

    fn clear(&mut self) {
        self.until_jolt = f32::MAX;
        self.impacts.clear();
        self.roused.clear();
        self.burials.clear();
        self.round_walls.clear();
    }

    /// Looks closely at one pair.
    #[inline(never)]
    fn sort(
        &mut self,
        ids: [u32; 2],
        margin: f32,
        solids: &Solids,
        filter: &Filter,
        tick: &Tick,
        memory: &mut Memory,
    ) {
        let pair @ Pair { colliders: [first, second], solids: [a, b], .. } = Pair::new(ids, solids);
        let (bodies, both_move) = ([first.body, second.body], !(a.fixed | b.fixed));
        if !filter.allows(bodies, a, b) || self.burials.are_full(bodies) {
            return;
        }
        let (key, index) = (pair.key(), memory.contacts.len() as u32);
        let guess = self.previous.guess(key);
        if self.previous.contacts.len() >= FEWEST_CONTACTS
            && let Some(contact) = carry_over(self.previous.find(key, guess), [a, b], tick.dt)
        {
            memory.notable.note(&contact, index);
            return memory.contacts.push(contact);
        }
        let Some(Sight { mut manifold, distance, closing }) = look(pair, margin, solids, *tick)
        else {
            return;
        };
        let (size, overlap) = (min(a.size, b.size), max(-manifold.separation(), 0.0));
        let touching = distance <= TOUCHING * size;
        if a.sensor | b.sensor {
            if !touching {
                return self.impacts.push(pair.ids);
            }
            return memory.contacts.push(Contact {
                key,
                manifold,
                kind: Kind::Sensor,
                touching,
                ..Contact::default()
            });
        }
        if (a.still & !a.fixed) | (b.still & !b.fixed) {
            self.roused.push(if a.still { first.body } else { second.body });
        }
        if overlap > BURIED * size {
            if both_move && !self.burials.admit(bodies) {
                return;
            }
            if a.center == b.center && both_move || manifold.normal == Vec2::ZERO {
                // Bodies at one point would all leave along one line. The golden angle fans them
                // out.
                manifold.normal = rotation(2.4 * (index % 1024) as f32);
            }
        }
        let skims = (tick.is_whirling(a) || tick.is_whirling(b)) && overlap <= tick.graze(size);
        if tick.is_airborne(a, b) && (skims || !touching)
            || tick.is_impact(a, b, manifold.normal, closing, touching)
        {
            if (a.jointed || b.jointed) && closing > 0.0 {
                self.until_jolt = min(self.until_jolt, max(manifold.separation(), 0.0) / closing);
            }
            return self.impacts.push(pair.ids);
        }
        let (friction, kind) = (a.root_friction * b.root_friction, kind(&manifold, a, b));
        if !both_move && kind == Kind::Round && (a.still || b.still) {
            let circle = if a.fixed { second.body } else { first.body };
            self.round_walls.push(u64::from(circle) << 32 | u64::from(index));
        }
        let (slack, fixed) = (overlap, [a.fixed, b.fixed]);
        let contact =
            Contact { key, manifold, friction, slack, kind, touching, fixed, ..Contact::default() };
        memory.notable.note(&contact, index);
        self.add(contact, size, guess, memory);
    }

    #[inline(always)]
    fn add(&mut self, mut contact: Contact, size: f32, guess: u32, memory: &mut Memory) {
        contact.inherit(self.previous.find(contact.key, guess), size);
        if contact.slack > TOUCHING * size {
            memory.notable.slack.push(memory.contacts.len() as u32);
        }
        memory.contacts.push(contact);
    }

    fn add_wedges(&mut self, contacts: &mut Vec<Contact>) {
        self.round_walls.sort_unstable();
        for walls in self.round_walls.chunk_by(|one, other| one >> 32 == other >> 32) {
            let circle = (walls[0] >> 32) as u32;
            let walls = walls.iter().map(|&wall| &contacts[wall as u32 as usize]);
            if let Some(mut wedge) = wedge::find(circle, walls) {
                wedge.fixed = wedge.key.bodies().map(|body| body != circle);
                let guess = self.previous.guess(wedge.key);
                wedge.inherit(self.previous.find(wedge.key, guess), f32::MAX);
                wedge.touching = false;
                contacts.push(wedge);
            }
        }
    }
}
