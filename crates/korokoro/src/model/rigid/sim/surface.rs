//! What tracks, one-way surfaces and belts change about a pair.

use super::super::context::StepContext;
use super::super::tuning::{BURIED, LONGEST_STEP, ONE_WAY_DEPTH, ONE_WAY_LEAN};
use super::collider::{Collider, Colliders};
use super::{Pair, Sim};
use crate::collide::{Manifold, collide};
use crate::math::rotation;
use glam::Vec2;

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
                    rotation(turns[side]).rotate(toward).dot(outward) < ONE_WAY_LEAN
                        || self.is_inside(manifold, slop)
                })
            })
    }

    /// Whether they overlap by more than landing, or a load, can explain.
    fn is_inside(self, manifold: &Manifold, slop: f32) -> bool {
        manifold.separation()
            < -slop - self.size() * if self.is_held() { BURIED } else { ONE_WAY_DEPTH }
    }
}

impl Sim {
    /// Whether a pair with a special collider can meet at all.
    #[inline(never)]
    pub(super) fn can_meet(&self, pair: Pair) -> bool {
        (0..2).all(|side| {
            let rail = self.colliders.rail(pair.colliders[side]);
            rail.is_none_or(|rail| rail.feature.is_of(pair.colliders[1 - side].corner_count()))
                && !self.is_passing(pair, side)
        })
    }

    /// Whether the other body has several colliders, of which one is inside this one-way side. All
    /// of them then pass, so that it is not left hanging by its head.
    fn is_passing(&self, pair: Pair, side: usize) -> bool {
        let others = self.colliders.on(pair.colliders[1 - side].body);
        let context =
            StepContext { usual_dt: self.seconds.min(LONGEST_STEP), ..StepContext::default() };
        let is_inside = |other: &Collider| {
            let mut pair = pair;
            pair.colliders[1 - side] = other;
            let approach = pair.approach(
                pair.bodies[1].center - pair.bodies[0].center,
                Vec2::ZERO,
                0.0,
                context,
            );
            let [a, b] = pair.colliders.map(|each| self.colliders.piece(each));
            !other.is_sensor
                && collide(a, b, approach)
                    .is_some_and(|found| pair.is_inside(&found, approach.slop))
        };
        others.len() > 1
            && pair.one_way(side, &self.colliders).is_some()
            && others.iter().any(is_inside)
    }
}
