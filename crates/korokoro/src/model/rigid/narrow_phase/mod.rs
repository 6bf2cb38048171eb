//! Looks closely at each nearby pair, and sorts it into a contact or an impact.

mod glance;
mod wedge;

use super::contact::{Contact, Key, Kind, Previous};
use super::filter::Filter;
use super::solids::{Collider, Solid, Solids};
use super::tuning::{BURIED, NEAR, TOUCHING, Tick};
use crate::collide::{Manifold, Point, collide};
use crate::math::{fill_lanes, max, min, rotation};
use glam::Vec2;
use glance::{Glance, Sight};

/// A body buried in more moving bodies than this ignores the rest, until it has eased out of some.
const MOST_BURIALS: u8 = 8;

#[derive(Debug, Default)]
pub(super) struct NarrowPhase {
    /// Pairs of colliders that may strike each other, or enter a sensor, during the step.
    pub impacts: Vec<[u32; 2]>,
    /// Seconds until the first of those impacts that is on a jointed body.
    pub until_jolt: f32,
    /// Sleeping bodies that an active one has come near.
    pub roused: Vec<u32>,
    /// Indices of the contacts that have slack to be eased, and of those with a fixed body.
    pub slack: Vec<u32>,
    pub walls: Vec<u32>,
    pub previous: Previous,
    burials: Vec<u8>,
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
}

impl NarrowPhase {
    /// Replaces last step's `contacts` with this step's.
    #[inline(never)]
    pub fn sort_pairs(
        &mut self,
        pairs: &[[u32; 2]],
        solids: &Solids,
        filter: &Filter,
        tick: Tick,
        contacts: &mut Vec<Contact>,
    ) {
        self.previous.take_from(contacts);
        self.clear();
        for chunk in pairs.chunks(4) {
            let [p, q, r, s] = fill_lanes(chunk);
            let four @ [p, q, r, s] = [
                Pair::new(p, solids),
                Pair::new(q, solids),
                Pair::new(r, solids),
                Pair::new(s, solids),
            ];
            let colliders = |side: usize| {
                [p.colliders[side], q.colliders[side], r.colliders[side], s.colliders[side]]
            };
            let bodies =
                |side: usize| [p.solids[side], q.solids[side], r.solids[side], s.solids[side]];
            let glance = Glance::new([colliders(0), colliders(1)], [bodies(0), bodies(1)], tick);
            let mut near = glance.near & ((1 << chunk.len()) - 1);
            while near != 0 {
                let lane = near.trailing_zeros() as usize % 4;
                near &= near - 1;
                let pair @ Pair { colliders: [first, second], solids: [a, b], .. } = four[lane];
                if !filter.allows([first.body, second.body], a, b) {
                    continue;
                }
                let sight = if first.is_circle() && second.is_circle() {
                    Some(glance.sight(lane, [first.bound, second.bound]))
                } else {
                    look_at_hulls(pair, glance.margin.as_array()[lane], solids, tick)
                };
                if let Some(sight) = sight {
                    self.sort(pair, sight, tick, contacts);
                }
            }
        }
        self.add_wedges(contacts);
    }

    /// Lets last step's `contacts` serve for this step too, at a [standstill](super::standstill).
    #[inline(never)]
    pub fn keep(
        &mut self,
        contacts: &mut [Contact],
        solids: &Solids,
        tick: Tick,
        smallest_size: f32,
    ) {
        self.clear();
        for (contact, index) in contacts.iter_mut().zip(0..) {
            contact.go_on();
            // A circle on a hull moves its lever as it rolls, however slowly.
            if contact.kind == Kind::OnePoint
                && let Some(sight) = look_at_hulls(
                    Pair::new(contact.key.colliders(solids), solids),
                    f32::MAX,
                    solids,
                    tick,
                )
            {
                contact.manifold = sight.manifold;
            }
            if contact.slack > TOUCHING * smallest_size {
                self.slack.push(index);
            }
            if contact.fixed != [false; 2] && !contact.key.is_wedge() {
                self.walls.push(index);
            }
        }
    }

    fn clear(&mut self) {
        self.until_jolt = f32::MAX;
        self.impacts.clear();
        self.roused.clear();
        self.slack.clear();
        self.walls.clear();
        self.burials.clear();
        self.round_walls.clear();
    }

    #[inline(always)]
    fn sort(&mut self, pair: Pair, sight: Sight, tick: Tick, contacts: &mut Vec<Contact>) {
        let (Pair { colliders: [first, second], solids: [a, b], .. }, index) =
            (pair, contacts.len() as u32);
        let Sight { mut manifold, size, distance, overlap, closing } = sight;
        let (key, touching) = (Key::new(first, second), distance <= TOUCHING * size);
        if a.sensor | b.sensor {
            if !touching {
                return self.impacts.push(pair.ids);
            }
            return contacts.push(Contact {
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
            if !(a.fixed | b.fixed) && !self.bury(key) {
                return;
            }
            if a.center == b.center && !(a.fixed | b.fixed) || manifold.normal == Vec2::ZERO {
                // Bodies at one point would all leave along one line. The golden angle fans them out.
                manifold.normal = rotation(2.4 * (index % 1024) as f32);
            }
        }
        if tick.is_airborne(a, b) && !touching
            || tick.is_impact(a, b, manifold.normal, closing, touching)
        {
            if (a.jointed || b.jointed) && closing > 0.0 {
                self.until_jolt = min(self.until_jolt, max(manifold.separation(), 0.0) / closing);
            }
            return self.impacts.push(pair.ids);
        }
        let (friction, kind) = (a.root_friction * b.root_friction, kind(&manifold, a, b));
        let mut contact = Contact {
            key,
            manifold,
            friction,
            slack: overlap,
            kind,
            touching,
            ..Contact::default()
        };
        if let Some(old) = self.previous.find(key) {
            contact.inherit(old, size);
            // Once they touch, it takes a clear gap to part them, so a jiggle is not a new hit.
            contact.touching |= old.touching & (manifold.separation() < 0.5 * NEAR * size);
        }
        if contact.slack > TOUCHING * size {
            self.slack.push(index);
        }
        if a.fixed | b.fixed {
            contact.fixed = [a.fixed, b.fixed];
            self.walls.push(index);
            if kind == Kind::Round && (a.still || b.still) {
                let circle = if a.fixed { second.body } else { first.body };
                self.round_walls.push(u64::from(circle) << 32 | u64::from(index));
            }
        }
        contacts.push(contact);
    }

    /// Counts a deep overlap against both bodies, unless one has had its fill.
    fn bury(&mut self, key: Key) -> bool {
        let [a, b] = key.bodies().map(|body| body as usize);
        self.burials.resize(self.burials.len().max(b + 1), 0);
        let has_room = self.burials[a].max(self.burials[b]) < MOST_BURIALS;
        self.burials[a] += u8::from(has_room);
        self.burials[b] += u8::from(has_room);
        has_room
    }

    fn add_wedges(&mut self, contacts: &mut Vec<Contact>) {
        self.round_walls.sort_unstable();
        for walls in self.round_walls.chunk_by(|one, other| one >> 32 == other >> 32) {
            let circle = (walls[0] >> 32) as u32;
            let walls = walls.iter().map(|&wall| &contacts[wall as u32 as usize]);
            if let Some(mut wedge) = wedge::find(circle, walls) {
                wedge.fixed = wedge.key.bodies().map(|body| body != circle);
                if let Some(old) = self.previous.find(wedge.key) {
                    wedge.inherit(old, f32::MAX);
                }
                contacts.push(wedge);
            }
        }
    }
}

/// Finds where a pair that has a hull in it will meet, if it comes within the margin.
#[inline(never)]
fn look_at_hulls(pair: Pair, margin: f32, solids: &Solids, tick: Tick) -> Option<Sight> {
    let Pair { colliders: [first, second], solids: [a, b], .. } = pair;
    let swung = (a.spin.abs() * a.swing + b.spin.abs() * b.swing) * tick.dt;
    let travel = b.travel - a.travel;
    let mut approach = tick.approach(a, b, b.center - a.center, travel, margin + swung);
    approach.loaded_turns =
        (a.presses > 0 && b.presses > 0).then_some([a.spin * tick.dt, b.spin * tick.dt]);
    let manifold = collide(solids.figure(first), solids.figure(second), approach)?;
    let separation = manifold.separation();
    let start = manifold.normal.dot(b.velocity - a.velocity);
    let mean = manifold.normal.dot(travel) / tick.dt;
    let along_normal = start + 2.0 * (mean - start) * manifold.moment;
    let closing = |point: &Point| {
        let closing = -point.opening(along_normal, a.spin, b.spin);
        // The far end of an edge counts only if it will arrive too.
        if point.separation - closing * tick.dt <= max(separation, 0.0) { closing } else { 0.0 }
    };
    // Which corner of a whirling body will arrive, only the impacts' closer look can tell.
    let whirl = if tick.is_whirling(a) || tick.is_whirling(b) { -along_normal } else { 0.0 };
    Some(Sight {
        manifold,
        size: min(a.size, b.size),
        distance: max(separation, manifold.moment * travel.abs().max_element()),
        overlap: max(-separation, 0.0),
        closing: max(whirl, max(closing(&manifold.points[0]), closing(&manifold.points[1]))),
    })
}

#[inline]
fn kind(manifold: &Manifold, a: &Solid, b: &Solid) -> Kind {
    if manifold.has_two_points {
        Kind::TwoPoints
    } else if (a.swing == 0.0 || a.still) && (b.swing == 0.0 || b.still) {
        Kind::Round
    } else {
        Kind::OnePoint
    }
}
