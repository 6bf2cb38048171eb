//! Turns contacts and impacts into `hit` and `part` events, by comparing one step with the last.
//!
//! Each part of a compound has its own hits. Two bodies part when none of their parts touch.

use super::context::StepContext;
use super::sim::{Contact, ContactKind, ImpactRecord, Sim};
use super::tuning::TOUCHING;
use crate::event::{Event, Hit};
use crate::model::Step;
use glam::Vec2;

#[derive(Debug, Default)]
pub(super) struct Events {
    /// Sorted [`touch_key`]s of the parts that touched in the last step, and in this one.
    before: Vec<u64>,
    now: Vec<u64>,
    /// For each pair in `now`, the index of its latest hit.
    latest: Vec<usize>,
    /// Each with whether its bodies must first be reported to have parted.
    hits: Vec<(ImpactRecord, bool)>,
    /// The bits of each hit's time, and then its index.
    order: Vec<u64>,
}

impl Events {
    /// Lists the pairs that touched in the last step, before its contacts and impacts are forgotten.
    pub fn note_touching(&mut self, sim: &Sim, step: &Step) {
        if step.events.is_some() {
            list_pairs(sim, &mut self.before);
        }
    }

    /// Reports the partings, and then the hits in order of time.
    pub fn report(&mut self, sim: &Sim, step: &mut Step, context: StepContext) {
        let Some(events) = &mut step.events else { return };
        self.find_hits(sim, context);
        let id = |body: u32| step.bodies[body as usize].id;
        for touches in self.before.chunk_by(|a, b| bodies_of(*a) == bodies_of(*b)) {
            let bodies = bodies_of(touches[0]);
            if self.now.binary_search_by_key(&bodies, |&key| bodies_of(key)).is_err() {
                let [a, b] = bodies.map(id);
                events.push(Event::Part { a, b });
            }
        }
        let times = self.hits.iter().map(|(hit, _)| u64::from(hit.time.abs().to_bits()) << 32);
        self.order.clear();
        self.order.extend(times.zip(0..).map(|(time, index)| time | index));
        self.order.sort_unstable();
        for (hit, has_parted) in self.order.iter().map(|&entry| self.hits[entry as u32 as usize]) {
            let ImpactRecord { point, normal, impulse, .. } = hit;
            let ([a, b], time) = (hit.bodies.map(id), step.time + f64::from(hit.time));
            if has_parted {
                events.push(Event::Part { a, b });
            }
            let [part_a, part_b] = [0, 1].map(|side| {
                let is_compound = !step.bodies[hit.bodies[side] as usize].shape.parts().is_empty();
                is_compound.then_some(hit.parts[side].into())
            });
            events.push(Event::Hit(Hit {
                a,
                b,
                point,
                normal,
                impulse: finite(impulse),
                time,
                part_a,
                part_b,
            }));
        }
    }

    fn find_hits(&mut self, sim: &Sim, context: StepContext) {
        list_pairs(sim, &mut self.now);
        self.hits.clear();
        self.latest.clear();
        self.latest.resize(self.now.len(), usize::MAX);
        for impact in &sim.impacts {
            self.add(*impact);
        }
        for contact in sim.contacts.iter().filter(|contact| contact.touching) {
            let Contact { bodies, manifold, impulse, friction_impulse, .. } = *contact;
            let side = usize::from(!sim.bodies[bodies[1] as usize].fixed);
            let body = &sim.bodies[bodies[side] as usize];
            let (mut arms, mut count) = (Vec2::ZERO, 0.0);
            for point in manifold.nearest_points(TOUCHING * body.max_extent) {
                arms += if side == 0 { manifold.arm_a(point) } else { manifold.arm_b(point) };
                count += 1.0;
            }
            let point = body.center + body.travel * manifold.impact_fraction + arms / count;
            let (normal, time) = (manifold.normal, manifold.impact_fraction * context.dt);
            self.add(ImpactRecord {
                bodies,
                parts: parts_of(contact, sim),
                senses: contact.kind == ContactKind::Sensor,
                point,
                normal,
                impulse,
                friction_impulse,
                time,
                is_fresh: false,
            });
        }
    }

    /// A bounce or an entry to a sensor is always a hit. Anything else is one only if the pair was
    /// not touching before.
    fn add(&mut self, record: ImpactRecord) {
        let pair = touch_key(record.bodies, record.parts);
        let was_touching = self.before.binary_search(&pair).is_ok();
        let is_sound = record.point.is_finite() && record.normal.is_finite();
        if was_touching && !record.is_fresh || !is_sound {
            return;
        }
        let Ok(place) = self.now.binary_search(&pair) else { return };
        match self.hits.get_mut(self.latest[place]) {
            // Two colliders of a concave body that land together make one hit.
            Some((hit, _)) if !record.is_fresh || hit.time == record.time => {
                hit.impulse += record.impulse
            }
            earlier => {
                let has_parted = record.senses && (was_touching || earlier.is_some());
                self.latest[place] = self.hits.len();
                self.hits.push((record, has_parted));
            }
        }
    }
}

/// An impulse too great for an f32 is reported as the greatest that there is.
pub(super) fn finite(impulse: f32) -> f32 {
    if impulse.is_finite() { impulse } else { f32::MAX }
}

/// One number for a part of each of two bodies, which sorts by the bodies first.
fn touch_key([a, b]: [u32; 2], [part_a, part_b]: [u8; 2]) -> u64 {
    u64::from(a) << 40 | u64::from(b) << 16 | u64::from(part_a) << 8 | u64::from(part_b)
}

fn bodies_of(key: u64) -> [u32; 2] {
    [(key >> 40) as u32, (key >> 16) as u32 & 0xFF_FFFF]
}

fn parts_of(contact: &Contact, sim: &Sim) -> [u8; 2] {
    contact.colliders.map(|collider| sim.colliders.all[collider as usize].part)
}

fn list_pairs(sim: &Sim, pairs: &mut Vec<u64>) {
    let touching = sim.contacts.iter().filter(|contact| contact.touching);
    pairs.clear();
    pairs.extend(touching.map(|contact| touch_key(contact.bodies, parts_of(contact, sim))));
    pairs.extend(sim.impacts.iter().map(|impact| touch_key(impact.bodies, impact.parts)));
    pairs.sort_unstable();
    pairs.dedup();
}
