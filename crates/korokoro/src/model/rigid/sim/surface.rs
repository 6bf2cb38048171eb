//! What tracks, one-way surfaces and belts change about a pair.

use super::super::context::StepContext;
use super::super::tuning::{DEEP_OVERLAP, LONGEST_STEP, ONE_WAY_COSINE, ONE_WAY_DEPTH};
use super::collider::{Collider, Colliders};
use super::{ContactKind, Pair, Sim};
use crate::collide::{Feature, Manifold, Point, collide};
use crate::math::{max, rotation};
use glam::{Vec2, Vec3Swizzles};

impl Pair<'_> {
    #[inline(always)]
    pub fn is_special(self) -> bool {
        self.colliders[0].is_special() | self.colliders[1].is_special()
    }

    #[inline(always)]
    pub fn is_on_track(self, colliders: &Colliders) -> bool {
        self.is_special() && self.colliders.iter().any(|each| colliders.rail(each).is_some())
    }

    /// How fast B's surface slides past A's along the tangent, when friction has nothing to do.
    #[inline]
    pub fn belt_speed(self, colliders: &Colliders) -> f32 {
        let speed = |each: &Collider| colliders.special(each).map_or(0.0, |at| at.surface_speed);
        speed(self.colliders[0]) + speed(self.colliders[1])
    }

    /// The radians a second at which a face rocks on a rise of a track, under this force on it:
    /// `ω² = force · radius / inertia`. Zero for any other contact.
    pub fn rocking_rate(self, colliders: &Colliders, manifold: &Manifold, force: f32) -> f32 {
        let is_face = |each: &&Collider| {
            colliders.rail(each).is_some_and(|rail| rail.feature == Feature::Face)
        };
        let radius =
            if self.colliders.iter().any(is_face) { manifold.core_distance() } else { 0.0 };
        max(force * radius * (self.bodies[0].inverse_inertia + self.bodies[1].inverse_inertia), 0.0)
            .sqrt()
    }

    /// Where one side is solid from, if it is one-way. A sensor senses from every side.
    fn one_way(self, side: usize, colliders: &Colliders) -> Option<Vec2> {
        let special = colliders.special(self.colliders[side]).filter(|_| !self.has_sensor())?;
        Some(special.rotation.rotate(special.one_way?))
    }

    /// Whether a one-way surface lets a meeting pass, once the bodies have made their `turns`. It does
    /// if the other comes from behind or beside it, or is still on its way through.
    #[inline(always)]
    pub fn lets_pass(
        self,
        colliders: &Colliders,
        manifold: &Manifold,
        turns: [f32; 2],
        slop: f32,
    ) -> bool {
        self.is_special()
            && [manifold.normal, -manifold.normal].into_iter().enumerate().any(|(side, outward)| {
                self.one_way(side, colliders).is_some_and(|toward| {
                    rotation(turns[side]).rotate(toward).dot(outward) < ONE_WAY_COSINE
                        || self.is_inside(manifold, slop)
                })
            })
    }

    /// Whether one is coming out of a one-way surface, and will go on doing so all through the step.
    pub fn is_emerging(
        self,
        colliders: &Colliders,
        manifold: &Manifold,
        context: StepContext,
    ) -> bool {
        let [a, b] = self.bodies.map(|body| body.velocity);
        let opens = |point: &Point| {
            point.opening(manifold.normal.dot((b - a).xy()), a.z, b.z)
                > self.acceleration_scale() * context.dt
        };
        manifold.separation() < 0.0
            && (0..2).any(|side| self.one_way(side, colliders).is_some())
            && manifold.points().iter().all(opens)
    }

    /// Whether they overlap by more than landing, or a load, can explain.
    fn is_inside(self, manifold: &Manifold, slop: f32) -> bool {
        manifold.separation()
            < -slop - self.size() * if self.is_held() { DEEP_OVERLAP } else { ONE_WAY_DEPTH }
    }
}

impl Sim {
    /// Finds the bodies that are [on a curve](super::BodySim::on_curve). Those in a heap are
    /// skipped.
    pub fn mark_bodies_on_curves(&mut self) {
        self.active
            .iter()
            .for_each(|&body| self.bodies[body as usize].centripetal_acceleration = 0.0);
        for contact in
            self.contacts.iter().filter(|at| !at.is_in_heap && at.kind != ContactKind::Sensor)
        {
            let (pair, manifold) = (self.pair(contact.colliders), &contact.manifold);
            let is_arriving = manifold.slides_off && manifold.face_curvature != 0.0;
            if (contact.touching || is_arriving) && pair.is_on_track(&self.colliders) {
                let slide = pair.slide(manifold.normal);
                let rider = self.moving_end(contact.bodies);
                let rider = &mut self.bodies[rider as usize];
                (rider.on_curve, rider.centripetal_acceleration) = (
                    true,
                    max(rider.centripetal_acceleration, -manifold.face_curvature * slide * slide),
                );
            }
        }
    }

    /// Whether a pair with a special collider can meet at all.
    #[inline(never)]
    pub(super) fn can_meet(&self, pair: Pair) -> bool {
        (0..2).all(|side| {
            let rail = self.colliders.rail(pair.colliders[side]);
            rail.is_none_or(|rail| rail.feature.is_of(pair.colliders[1 - side].corner_count()))
                && !self.is_passing(pair, side)
        })
    }

    /// Whether the other body has several colliders, of which one is passing through this one-way
    /// side. All of them then pass, or the body would be caught halfway through.
    fn is_passing(&self, pair: Pair, side: usize) -> bool {
        let others = self.colliders.on(pair.colliders[1 - side].body);
        let Some(toward) = pair.one_way(side, &self.colliders).filter(|_| others.len() > 1) else {
            return false;
        };
        let context =
            StepContext { usual_dt: self.seconds.min(LONGEST_STEP), ..StepContext::default() };
        others.iter().filter(|other| !other.is_sensor).any(|other| {
            let pair = Pair {
                colliders: [pair.colliders[side], other],
                bodies: [pair.bodies[side], pair.bodies[1 - side]],
                ..pair
            };
            let approach = pair.approach(pair.offset(), Vec2::ZERO, 0.0, context);
            let [a, b] = pair.colliders.map(|each| self.colliders.piece(each));
            collide(a, b, approach).is_some_and(|found| {
                found.normal.dot(toward) < -ONE_WAY_COSINE || pair.is_inside(&found, approach.slop)
            })
        })
    }
}
