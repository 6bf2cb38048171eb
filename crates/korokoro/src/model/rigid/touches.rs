//! Turns contacts and impacts into `hit` and `part` events, by comparing one step with the last.

use super::contact::{Contact, Kind};
use super::filter::pair_number;
use super::impacts::Strike;
use super::solids::Solids;
use crate::body::Body;
use crate::event::{self, Event, Hit};
use crate::math::rotation;
use glam::Vec2;

/// The contacts and impacts of one step.
#[derive(Clone, Copy)]
pub(super) struct Meetings<'a>(pub &'a [Contact], pub &'a [Strike]);

#[derive(Debug, Default)]
pub(super) struct Touches {
    /// Sorted [`pair_number`]s of the bodies that touched in the last step, and in this one.
    before: Vec<u64>,
    now: Vec<u64>,
    /// For each pair in `now`, the index of its latest hit.
    latest: Vec<usize>,
    hits: Vec<Strike>,
    /// The bits of each hit's time, and then its index.
    order: Vec<u64>,
}

impl Touches {
    /// A bounce is always a hit. Anything else is one only if the pair was not touching before.
    pub fn compare(&mut self, before: Meetings, now: Meetings, solids: &Solids, dt: f32) {
        list_pairs(before, &mut self.before);
        list_pairs(now, &mut self.now);
        self.hits.clear();
        self.latest.clear();
        self.latest.resize(self.now.len(), usize::MAX);
        for strike in now.1 {
            self.add(*strike);
        }
        for contact in now.0.iter().filter(|contact| contact.touching && !contact.key.is_wedge()) {
            let (bodies, manifold) = (contact.key.bodies(), &contact.manifold);
            let b = &solids.all[bodies[1] as usize];
            let nearest = manifold
                .points
                .iter()
                .filter(|point| point.separation <= manifold.separation() + 1e-3 * b.swing);
            let (arms, count) = nearest.fold((Vec2::ZERO, 0.0), |(sum, count), point| {
                (sum + manifold.arm_b(point), count + 1.0)
            });
            let point = b.center + b.travel * manifold.moment + arms / count;
            let (normal, impulse, time) = (manifold.normal, contact.impulse, manifold.moment * dt);
            self.add(Strike { bodies, point, normal, impulse, time, bounced: false });
        }
    }

    fn add(&mut self, strike: Strike) {
        let pair = pair_number(strike.bodies);
        if !strike.bounced && self.before.binary_search(&pair).is_ok() {
            return;
        }
        let Ok(place) = self.now.binary_search(&pair) else { return };
        match self.hits.get_mut(self.latest[place]) {
            // Two parts of a concave body that land together make one hit.
            Some(hit) if !strike.bounced || hit.time == strike.time => {
                hit.impulse += strike.impulse
            }
            _ => {
                self.latest[place] = self.hits.len();
                self.hits.push(strike);
            }
        }
    }

    /// Reports what [`Self::compare`] found, in a step that began at the world's time `start`.
    pub fn report(&mut self, bodies: &[Body], start: f64, events: &mut Vec<Event>) {
        let id = |body: u32| bodies[body as usize].id;
        for pair in self.before.iter().filter(|pair| self.now.binary_search(pair).is_err()) {
            events.push(Event::Part { a: id((pair >> 32) as u32), b: id(*pair as u32) });
        }
        let times = self.hits.iter().map(|hit| u64::from(hit.time.abs().to_bits()) << 32);
        self.order.clear();
        self.order.extend(times.zip(0..).map(|(time, index)| time | index));
        self.order.sort_unstable();
        events.extend(self.order.iter().map(|&entry| {
            let Strike { bodies: [a, b], point, normal, impulse, time, .. } =
                self.hits[entry as u32 as usize];
            Event::Hit(Hit {
                a: id(a),
                b: id(b),
                point,
                normal,
                impulse,
                time: start + f64::from(time),
            })
        }));
    }
}

fn list_pairs(Meetings(contacts, strikes): Meetings, pairs: &mut Vec<u64>) {
    let touching =
        contacts.iter().filter(|contact| contact.touching).map(|contact| contact.key.bodies());
    pairs.clear();
    pairs.extend(touching.chain(strikes.iter().map(|strike| strike.bodies)).map(pair_number));
    pairs.sort_unstable();
    pairs.dedup();
}

/// Visits the points of a contact that bear a force. Its impulse took a `share` of the step.
pub(super) fn visit_points(
    contact: &Contact,
    bodies: &[Body],
    share: f32,
    visit: &mut dyn FnMut(event::Contact),
) {
    let (manifold, [a, b]) =
        (&contact.manifold, contact.key.bodies().map(|body| &bodies[body as usize]));
    let total_force = contact.normal_force[0] + contact.normal_force[1];
    for (point, force) in manifold.points().iter().zip(contact.normal_force) {
        if force > 0.0 && contact.kind != Kind::Sensor && !contact.key.is_wedge() {
            let (body, arm) =
                if b.fixed { (a, manifold.arm_a(point)) } else { (b, manifold.arm_b(point)) };
            let point = body.position + rotation(body.angle).rotate(body.pivot()) + arm;
            let impulse = contact.impulse / share * (force / total_force);
            visit(event::Contact { point, normal: manifold.normal, impulse });
        }
    }
}
