//! Looks closely at each nearby pair, and makes it a contact or leaves it to the impacts.

mod deep_overlaps;
mod handover;
mod merge;
mod reuse;
mod sweep;

use super::bounce;
use super::context::StepContext;
use super::sim::{Contact, ContactKind, ContactSummary, Pair, Sim, SweptPair, pair_key};
use super::tuning::{DEEP_OVERLAP, TRACKED_TURN};
use crate::body::Body;
use crate::collide::Reference;
use crate::math::max;
use glam::Vec3A;
use merge::Merge;

#[derive(Debug, Default)]
pub(super) struct NarrowPhase {
    /// One for each contact that is not a sensor's.
    pub summaries: Vec<ContactSummary>,
    pub swept: Vec<SweptPair>,
    deep_overlaps: deep_overlaps::DeepOverlaps,
    handover: handover::Handover,
}

impl NarrowPhase {
    /// Replaces the last step's contacts with this step's. Both they and the pairs are in order.
    #[inline(never)]
    pub fn update_contacts(
        &mut self,
        sim: &mut Sim,
        bodies: &[Body],
        pairs: &[[u32; 2]],
        context: StepContext,
    ) {
        self.handover.renew(sim);
        let mut contacts = Merge::new(std::mem::take(&mut sim.contacts));
        self.summaries.clear();
        self.swept.clear();
        self.deep_overlaps.clear();
        for &colliders in pairs {
            let pair = sim.pair(colliders);
            if self.deep_overlaps.are_full(pair) {
                continue;
            }
            let are_loose = pair.bodies[0].is_loose_in_heap & pair.bodies[1].is_loose_in_heap;
            if are_loose & pair.are_circles() {
                self.update_balls(colliders, pair, &mut contacts, context);
            } else if are_loose & pair.are_sharp() {
                self.update_sharp(sim, colliders, &mut contacts, context);
            } else if sweep::is_clear_flight(pair, context) {
                let swept = SweptPair { colliders, expected: true };
                self.swept.extend(sim.may_collide(pair, bodies).then_some(swept));
            } else if sim.may_collide(pair, bodies) {
                self.update_any(sim, colliders, &mut contacts, context);
            }
        }
        sim.contacts = contacts.finish();
        if sim.colliders.has_specials() {
            sim.mark_bodies_on_curves();
        }
    }

    /// The fast path for two circles in a heap, which are the commonest pair.
    #[inline(always)]
    fn update_balls(
        &mut self,
        colliders: [u32; 2],
        pair: Pair,
        contacts: &mut Merge,
        context: StepContext,
    ) {
        let Some(manifold) = pair.look_ahead_loose_balls(context) else { return };
        let (mut contact, old) =
            (Contact::new(colliders, pair, manifold), contacts.seek(pair_key(colliders)));
        self.count_deep_overlap(&mut contact, pair);
        let slide = pair.slide(contact.manifold.normal);
        if (contact.manifold.curvature() * slide).abs() * context.dt > TRACKED_TURN[0] {
            contact.kind = ContactKind::TrackedPoint;
        }
        contact.take_over_from(old.as_deref(), pair);
        self.summaries.push(ContactSummary::loose(contacts.len(), &contact, pair));
        contacts.put(contact);
    }

    /// The same for two [sharp](Pair::are_sharp) shapes, of which at least one is a polygon.
    #[inline(never)]
    fn update_sharp(
        &mut self,
        sim: &Sim,
        colliders: [u32; 2],
        contacts: &mut Merge,
        context: StepContext,
    ) {
        let pair = sim.pair(colliders);
        if self.reuse(sim, colliders, contacts, context) {
            return;
        }
        let Some(manifold) = pair.look_ahead_sharp(&sim.colliders, context) else { return };
        let mut contact = Contact::new(colliders, pair, manifold);
        self.count_deep_overlap(&mut contact, pair);
        set_kind(&mut contact, pair, context);
        contact.take_over_from(contacts.seek(pair_key(colliders)).as_deref(), pair);
        self.summaries.push(ContactSummary::new(contacts.len(), &contact, pair));
        contacts.put(contact);
    }

    /// Keeps a pair's last contact, if it has one that is still good.
    #[inline(always)]
    fn reuse(
        &mut self,
        sim: &Sim,
        colliders: [u32; 2],
        contacts: &mut Merge,
        context: StepContext,
    ) -> bool {
        let (pair, old) = (sim.pair(colliders), contacts.seek(pair_key(colliders)));
        let is_good = old.is_some_and(|old| reuse::carry_over(old, pair, sim, context));
        if is_good {
            self.summaries.push(ContactSummary::new(contacts.len(), contacts.keep(), pair));
        }
        is_good
    }

    #[inline(never)]
    fn update_any(
        &mut self,
        sim: &Sim,
        colliders: [u32; 2],
        contacts: &mut Merge,
        context: StepContext,
    ) {
        let (pair, index) = (sim.pair(colliders), contacts.len());
        let is_bounce_absorbed = bounce::is_bounce_absorbed(pair);
        if is_bounce_absorbed & pair.is_in_heap() && self.reuse(sim, colliders, contacts, context) {
            return;
        }
        let mut old = contacts.seek(pair_key(colliders)).map(|old| &*old);
        let Some(manifold) = pair.look_ahead(&sim.colliders, context) else { return };
        let mut contact = Contact::new(colliders, pair, manifold);
        if pair.has_sensor() {
            if self.senses(sim, colliders, contact.touching, old.is_some()) {
                contacts.put(Contact { kind: ContactKind::Sensor, ..contact });
            }
            return;
        }
        if pair.is_special()
            && old.is_none()
            && pair.is_emerging(&sim.colliders, &manifold, context)
        {
            return;
        }
        // A wall that is placed deep over a ball, as a game's paddle may be, still bounces it.
        if (!self.count_deep_overlap(&mut contact, pair) || pair.has_wall())
            && !is_bounce_absorbed
            && let Some(expected) = sweep::classify(
                contact.manifold,
                contact.touching,
                pair,
                old.map_or(0.0, Contact::force),
                context,
            )
        {
            self.swept.push(SweptPair { colliders, expected });
            if expected {
                return;
            }
            contact.pivot_on(contact.manifold.nearest());
        }
        set_kind(&mut contact, pair, context);
        if pair.is_special() && old.is_none() && contact.touching {
            old = self.handover.predecessor(colliders, contact.manifold.normal, sim);
        }
        contact.take_over_from(old, pair);
        self.summaries.push(ContactSummary::new(index, &contact, pair));
        contacts.put(contact);
    }

    /// Returns whether a contact's bodies overlap deeply.
    #[inline(always)]
    fn count_deep_overlap(&mut self, contact: &mut Contact, pair: Pair) -> bool {
        let is_buried = contact.manifold.separation() < -DEEP_OVERLAP * contact.size;
        if is_buried {
            contact.manifold.normal = self.deep_overlaps.add(pair, contact.manifold.normal);
        }
        is_buried
    }

    /// Whether one of a pair is in the other, a sensor. A wall that has always stood in a sensor has
    /// not entered it.
    #[inline(never)]
    fn senses(&mut self, sim: &Sim, colliders: [u32; 2], touching: bool, was_inside: bool) -> bool {
        let moves = |index: u32| {
            let (body, jump) = (&sim.bodies[index as usize], sim.histories[index as usize].jump);
            !body.fixed || body.velocity != Vec3A::ZERO || jump > 0.0
        };
        if !touching {
            self.swept.push(SweptPair { colliders, expected: true });
        }
        touching && (was_inside || sim.pair(colliders).body_indices().into_iter().any(moves))
    }
}

/// A tracked contact follows its bodies from the start of the step, so its levers must start there.
#[inline(always)]
fn set_kind(contact: &mut Contact, pair: Pair, context: StepContext) {
    contact.kind = kind_of(contact, pair, context);
    if contact.kind.is_tracked() {
        contact.manifold = contact.manifold.before_travel(pair.offset());
    }
}

/// The cheapest kind of contact that is accurate for the pair's motion.
#[inline(always)]
fn kind_of(contact: &Contact, pair: Pair, context: StepContext) -> ContactKind {
    let ([a, b], manifold) = (pair.bodies, &contact.manifold);
    let slide = pair.slide(manifold.normal);
    let normal_spin = manifold.normal_spin(slide, a.velocity.z, b.velocity.z);
    // How fast the normal turns, or a lever changes as a share of a size.
    let (mut rate, mut has_levers) =
        (max(normal_spin.abs(), (manifold.face_curvature * slide).abs()), false);
    for (side, face) in [Reference::FaceOfA, Reference::FaceOfB].into_iter().enumerate() {
        let body = pair.bodies[side];
        if !pair.colliders[side].is_circle()
            && (body.inverse_inertia > 0.0 || body.velocity.z != 0.0)
        {
            let bears_slide = manifold.reference == face || manifold.clipped != 0;
            let shift = if bears_slide { slide.abs() / pair.size() } else { 0.0 };
            rate = max(rate, max(shift, (body.velocity.z - normal_spin).abs()));
            has_levers = true;
        }
    }
    let changes = rate * context.dt > TRACKED_TURN[usize::from(!pair.is_in_heap())];
    match (manifold.has_two_points, changes) {
        (true, true) => ContactKind::TrackedPoints,
        (true, false) => ContactKind::TwoPoints,
        // A load on one point of a light hull rocks it faster than a step can follow.
        _ if changes || has_levers && contact.touching => ContactKind::TrackedPoint,
        _ if has_levers => ContactKind::OnePoint,
        _ => ContactKind::Round,
    }
}
