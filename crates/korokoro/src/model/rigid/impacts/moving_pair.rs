//! The geometry of two colliders on their paths: where they touch, and how fast the gap changes.

use super::super::context::StepContext;
use super::super::sim::{Contact, Pair, Path, Sim, TurnedCorners, pair_key};
use super::super::tuning::{SMALL_TURN, TOUCHING};
use crate::collide::{Approach, Manifold, Point, Purpose, circle_circle};
use crate::math::max;
use glam::{Vec2, Vec3Swizzles};

/// Two colliders, and their bodies' paths from one time on.
#[derive(Clone, Copy)]
pub(super) struct MovingPair<'a> {
    colliders: [u32; 2],
    pub pair: Pair<'a>,
    pub paths: [Path; 2],
    pub sim: &'a Sim,
    pub context: StepContext,
}

impl<'a> MovingPair<'a> {
    #[inline(always)]
    pub fn new(colliders: [u32; 2], time: f32, sim: &'a Sim, context: StepContext) -> Self {
        let pair = sim.pair(colliders);
        let [a, b] = pair.body_indices();
        let path = |body: u32| sim.paths[body as usize].from(time, context.dt);
        Self { colliders, pair, paths: [path(a), path(b)], sim, context }
    }

    /// The same pair, with its paths starting at a later time.
    pub fn at(&self, time: f32) -> Self {
        Self { paths: self.paths.map(|path| path.from(time, self.context.dt)), ..*self }
    }

    /// Their contact in this step, if the solver has one.
    pub fn contact(&self) -> Option<&'a Contact> {
        let found = self.sim.contacts.binary_search_by_key(&pair_key(self.colliders), Contact::key);
        found.ok().map(|index| &self.sim.contacts[index])
    }

    /// From A's centre to B's.
    #[inline(always)]
    pub fn offset(&self) -> Vec2 {
        (self.paths[1].pose - self.paths[0].pose).xy()
    }

    /// The error that rounding may have left in a gap.
    #[inline(always)]
    pub fn rounding(&self) -> f32 {
        let [a, b] = self.paths.map(|path| path.pose.xy().abs());
        2.0 * f32::EPSILON * a.max(b).element_sum() + 0.1 * TOUCHING * self.pair.size()
    }

    /// How fast the gap at a point grows along the paths, and how fast that changes.
    pub fn gap_rates(&self, manifold: &Manifold, point: &Point) -> (f32, f32) {
        let along =
            |[a, b]: [glam::Vec3A; 2]| point.opening(manifold.normal.dot((b - a).xy()), a.z, b.z);
        let [a, b] = self.paths.map(|path| path.pace(path.since, self.context.dt));
        let turning = manifold.turning_acceleration(point, (b - a).xy(), [a.z, b.z]);
        (along([a, b]), along(self.paths.map(|path| path.acceleration)) + turning)
    }

    /// How fast each one's outline turns. A circle's does not.
    pub fn turn_rates(&self) -> [f32; 2] {
        [0, 1].map(|side| {
            if self.pair.colliders[side].is_circle() { 0.0 } else { self.paths[side].drift.z.abs() }
        })
    }

    /// The seconds, up to `longest`, for which corners may be taken to move on parabolas.
    pub fn parabolic_span(&self, longest: f32) -> f32 {
        let [a, b] = self.turn_rates();
        if max(a, b) * longest > SMALL_TURN { SMALL_TURN / max(a, b) } else { longest }
    }

    /// Where they touch in the next `span` seconds, if neither turned in that time.
    #[inline]
    pub fn manifold(&self, span: f32, turned: &mut TurnedCorners) -> Option<Manifold> {
        self.manifold_for(Purpose::Impact, span, turned)
    }

    #[inline]
    pub fn manifold_for(
        &self,
        purpose: Purpose,
        span: f32,
        turned: &mut TurnedCorners,
    ) -> Option<Manifold> {
        let ([a, b], [first, second], context) = (&self.paths, self.pair.colliders, self.context);
        if self.pair.are_circles() {
            return circle_circle(
                first.bound,
                second.bound,
                self.pair.approach(self.offset(), Vec2::ZERO, f32::MAX, context),
            );
        }
        let ([rate_a, rate_b], middle) = (self.turn_rates(), a.since + span / 2.0);
        let margin =
            (rate_a * first.bound + rate_b * second.bound) * span + self.pair.slop(context);
        let travel = (b.pace(middle, context.dt) - a.pace(middle, context.dt)).xy() * span;
        let travel = self.pair.past_wall(self.offset(), travel, span);
        let turn = (b.drift.z - a.drift.z) * span;
        let approach = Approach {
            purpose,
            turn,
            ..self.pair.approach(self.offset(), travel, margin, context)
        };
        turned.collide(&self.sim.colliders, self.pair, [a.pose.z, b.pose.z], approach)
    }
}
