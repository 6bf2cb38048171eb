//! Looks closely at each nearby pair, and sorts it into a contact or an impact.

use super::contact::{Contact, Index, Key, Kind};
use super::filter::Filter;
use super::solids::{Collider, Solid, Solids};
use super::tuning::{BURIED, NEAR, TOUCHING, Tick};
use crate::collide::{Manifold, Point, circle_circle, collide};
use crate::math::{max, min, rotation};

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
    /// Last step's contacts.
    pub previous: Vec<Contact>,
    index: Index,
    burials: Vec<u8>,
    /// The body and contact index of each circle's contact with a still wall.
    wall_contacts: Vec<u64>,
}

impl NarrowPhase {
    /// Replaces last step's `contacts` with this step's.
    pub fn sort_pairs(
        &mut self,
        pairs: &[[u32; 2]],
        solids: &Solids,
        filter: &Filter,
        tick: Tick,
        contacts: &mut Vec<Contact>,
    ) {
        std::mem::swap(contacts, &mut self.previous);
        self.index.build(&self.previous);
        contacts.clear();
        self.impacts.clear();
        self.until_jolt = f32::MAX;
        self.roused.clear();
        self.burials.clear();
        self.wall_contacts.clear();
        for &pair in pairs {
            self.sort_pair(pair, solids, filter, tick, contacts);
        }
        self.add_wedges(contacts);
    }

    #[inline]
    fn sort_pair(
        &mut self,
        pair: [u32; 2],
        solids: &Solids,
        filter: &Filter,
        tick: Tick,
        contacts: &mut Vec<Contact>,
    ) {
        let [first, second] = solids.in_order(pair);
        let (a, b) = (&solids.all[first.body as usize], &solids.all[second.body as usize]);
        if !filter.allows([first.body, second.body], a, b) {
            return;
        }
        let Some(manifold) = meet(solids, [first, second], a, b, tick) else { return };
        let (size, separation) = (min(a.size, b.size), manifold.separation());
        let way = manifold.moment * (b.travel - a.travel).abs().max_element();
        let touching = max(separation, way) <= TOUCHING * size;
        let key = Key::new(first, second);
        if a.sensor || b.sensor {
            if touching {
                contacts.push(Contact {
                    key,
                    manifold,
                    kind: Kind::Sensor,
                    touching,
                    ..Contact::default()
                });
            } else {
                self.impacts.push(pair);
            }
            return;
        }
        if a.still && !a.fixed || b.still && !b.fixed {
            self.roused.push(if a.still { first.body } else { second.body });
        }
        let against_wall = a.fixed || b.fixed;
        if separation < -BURIED * size && !against_wall && !self.bury(key, solids.all.len()) {
            return;
        }
        let closing = closing_speed(&manifold, a, b, tick);
        if !touching && tick.is_airborne(a, b)
            || tick.is_impact(a, b, manifold.normal, closing, touching)
        {
            if (a.jointed || b.jointed) && closing > 0.0 {
                self.until_jolt = min(self.until_jolt, max(separation, 0.0) / closing);
            }
            return self.impacts.push(pair);
        }
        let mut contact = Contact {
            key,
            manifold,
            friction: a.root_friction * b.root_friction,
            slack: max(-separation, 0.0),
            kind: kind(&manifold, a, b),
            touching,
            against_wall,
            ..Contact::default()
        };
        if let Some(old) = self.index.find(key, &self.previous) {
            contact.inherit(old, size);
            // Once they touch, it takes a clear gap to part them, so a jiggle is not a new hit.
            contact.touching |= old.touching && separation < 0.5 * NEAR * size;
        }
        if first.is_circle() && second.is_circle() && separation == -first.radius - second.radius {
            // Circles at one point would all leave along one line. The golden angle fans them out.
            contact.manifold.normal = rotation(2.4 * (contacts.len() % 1024) as f32);
        }
        if against_wall && contact.kind == Kind::Round && (a.still || b.still) {
            let circle = if a.fixed { second.body } else { first.body };
            self.wall_contacts.push(u64::from(circle) << 32 | contacts.len() as u64);
        }
        contacts.push(contact);
    }

    /// Counts a deep overlap against both bodies, unless one has had its fill.
    fn bury(&mut self, key: Key, body_count: usize) -> bool {
        self.burials.resize(body_count, 0);
        let bodies = key.bodies().map(|body| body as usize);
        let has_room = bodies.iter().all(|&body| self.burials[body] < MOST_BURIALS);
        for body in bodies {
            self.burials[body] += u8::from(has_room);
        }
        has_room
    }

    /// Gives a circle between two nearly opposite walls a third contact, which is the sum of the
    /// two. It forbids nothing new, but it stops the circle at once, where the two walls would
    /// pass it back and forth for hundreds of rounds while it sank into the wedge.
    fn add_wedges(&mut self, contacts: &mut Vec<Contact>) {
        self.wall_contacts.sort_unstable();
        for walls in self.wall_contacts.chunk_by(|one, other| one >> 32 == other >> 32) {
            let circle = (walls[0] >> 32) as u32;
            let contact = |wall: &u64| &contacts[*wall as u32 as usize];
            let pushing =
                |contact: &Contact| if contact.key.bodies()[1] == circle { 1.0 } else { -1.0 };
            let wedge = walls.iter().take(8).enumerate().find_map(|(index, one)| {
                walls[..index].iter().find_map(|other| {
                    let (one, other) = (contact(one), contact(other));
                    let sum =
                        one.manifold.normal + other.manifold.normal * pushing(one) * pushing(other);
                    let gap = |wall: &Contact| wall.manifold.separation() + wall.slack;
                    let length = sum.length();
                    let point =
                        Point { separation: (gap(one) + gap(other)) / length, ..Point::default() };
                    (0.002 < length && length < 0.5).then(|| Contact {
                        key: one.key.wedge(),
                        manifold: Manifold::single(sum / length, [0.0; 2], point, 0.0),
                        ..Contact::default()
                    })
                })
            });
            if let Some(mut wedge) = wedge {
                if let Some(old) = self.index.find(wedge.key, &self.previous) {
                    wedge.inherit(old, f32::MAX);
                }
                contacts.push(wedge);
            }
        }
    }
}

/// Finds where two colliders will meet, if they come near enough to matter in this step.
#[inline]
fn meet(
    solids: &Solids,
    pair: [&Collider; 2],
    a: &Solid,
    b: &Solid,
    tick: Tick,
) -> Option<Manifold> {
    let size = min(a.size, b.size);
    // Bodies that move together will run into each other if the first is stopped.
    let pace = max(a.travel.abs().max_element(), b.travel.abs().max_element());
    let swung = (a.spin.abs() * a.swing + b.spin.abs() * b.swing) * tick.dt;
    let margin = NEAR * size + tick.drop + min(pace, size) + swung;
    let approach = tick.approach(a, b, b.center - a.center, b.travel - a.travel, margin);
    let [first, second] = pair;
    if first.is_circle() && second.is_circle() {
        circle_circle(first.radius, second.radius, approach)
    } else {
        collide(solids.figure(first), solids.figure(second), approach)
    }
}

/// How fast a pair will be closing when it meets.
#[inline]
fn closing_speed(manifold: &Manifold, a: &Solid, b: &Solid, tick: Tick) -> f32 {
    let start = manifold.normal.dot(b.velocity - a.velocity);
    let mean = manifold.normal.dot(b.travel - a.travel) / tick.dt;
    let along_normal = start + 2.0 * (mean - start) * manifold.moment;
    let [first, second] = manifold.points.map(|point| {
        let closing = -point.opening(along_normal, a.spin, b.spin);
        // The far end of an edge counts only if it will arrive too.
        let arrives = point.separation - closing * tick.dt <= max(manifold.separation(), 0.0);
        if arrives { closing } else { 0.0 }
    });
    max(first, second)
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
