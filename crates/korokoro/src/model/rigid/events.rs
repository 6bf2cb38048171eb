//! Turns contacts and impacts into `hit` and `part` events, by comparing one step with the last.

use super::context::StepContext;
use super::sim::{Contact, ImpactRecord, Sim, pair_key, pair_of};
use super::tuning::TOUCHING;
use crate::event::{Event, Hit};
use crate::model::Step;
use glam::Vec2;

#[derive(Debug, Default)]
pub(super) struct Events {
    /// Sorted [`pair_key`]s of the bodies that touched in the last step, and in this one.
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
            list_pairs(&sim.contacts, &sim.impacts, &mut self.before);
        }
    }

    /// Reports the partings, and then the hits in order of time.
    pub fn report(&mut self, sim: &Sim, step: &mut Step, context: StepContext) {
        let Some(events) = &mut step.events else { return };
        self.find_hits(sim, context);
        let id = |body: u32| step.bodies[body as usize].id;
        for pair in self.before.iter().filter(|pair| self.now.binary_search(pair).is_err()) {
            let [a, b] = pair_of(*pair).map(id);
            events.push(Event::Part { a, b });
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
            events.push(Event::Hit(Hit { a, b, point, normal, impulse: finite(impulse), time }));
        }
    }

    fn find_hits(&mut self, sim: &Sim, context: StepContext) {
        list_pairs(&sim.contacts, &sim.impacts, &mut self.now);
        self.hits.clear();
        self.latest.clear();
        self.latest.resize(self.now.len(), usize::MAX);
        for impact in &sim.impacts {
            self.add(*impact, sim);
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
            self.add(
                ImpactRecord {
                    bodies,
                    point,
                    normal,
                    impulse,
                    friction_impulse,
                    time,
                    is_fresh: false,
                },
                sim,
            );
        }
    }

    /// What is fresh is always a hit. Anything else is one only if the pair was not touching before.
    fn add(&mut self, record: ImpactRecord, sim: &Sim) {
        let pair = pair_key(record.bodies);
        let was_touching = self.before.binary_search(&pair).is_ok();
        let is_sound = record.point.is_finite() && record.normal.is_finite();
        if was_touching && !record.is_fresh || !is_sound {
            return;
        }
        let Ok(place) = self.now.binary_search(&pair) else { return };
        match self.hits.get_mut(self.latest[place]) {
            // Two parts of a concave body that land together make one hit.
            Some((hit, _)) if !record.is_fresh || hit.time == record.time => {
                hit.impulse += record.impulse
            }
            earlier => {
                let senses = record.bodies.iter().any(|&body| sim.bodies[body as usize].sensor);
                let has_parted = senses && (was_touching || earlier.is_some());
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

fn list_pairs(contacts: &[Contact], impacts: &[ImpactRecord], pairs: &mut Vec<u64>) {
    let touching = contacts.iter().filter(|contact| contact.touching).map(|contact| contact.bodies);
    pairs.clear();
    pairs.extend(touching.chain(impacts.iter().map(|impact| impact.bodies)).map(pair_key));
    pairs.sort_unstable();
    pairs.dedup();
}
