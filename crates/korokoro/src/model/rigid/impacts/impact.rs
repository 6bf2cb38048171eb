//! Two colliders at their time of impact: the impulse between them, and their paths after it.

use super::super::bounce::{self, Closing};
use super::super::sim::{BodySim, ImpactRecord, Impulse, Path, TurnedCorners, motion, pair_key};
use super::super::tuning::SMALL_TURN;
use super::moving_pair::MovingPair;
use crate::ForceKind;
use crate::collide::{Manifold, Point, Reference};
use crate::math::{clamp, max, min, rotation};
use glam::{Vec2, Vec3Swizzles};

#[derive(Debug, Clone, Copy)]
pub(super) struct Impact {
    pub colliders: [u32; 2],
    pub bodies: [u32; 2],
    parts: [u8; 2],
    pub manifold: Manifold,
    /// Where in the world they meet.
    pub point: Vec2,
    /// Points this near to the nearest count as touching too.
    pub slop: f32,
    pub closing_speed: f32,
    /// Zero if the bounce would be too slow to be worth making.
    pub restitution: f32,
    pub friction: f32,
    pub belt_speed: f32,
}

impl Impact {
    /// Measures a pair at the start of its paths. Returns `None` if it is nowhere near touching.
    #[inline]
    pub fn new(
        colliders: [u32; 2],
        moving: &MovingPair,
        turned: &mut TurnedCorners,
    ) -> Option<Self> {
        let MovingPair { pair, paths: [a, b], context, .. } = moving;
        let span = if pair.are_circles() {
            0.0
        } else {
            moving.parabolic_span(max(context.dt - a.since, context.dt / 4.0))
        };
        let (manifold, slop) =
            (moving.manifold(span, turned)?.before_travel(moving.offset()), pair.slop(*context));
        let (normal, along_normal) =
            (manifold.normal, manifold.normal.dot((b.velocity - a.velocity).xy()));
        let (mut closing, mut arms, mut count) =
            (Closing { normal, speed: 0.0, pressing: 0.0, touching: true }, Vec2::ZERO, 0.0);
        for point in manifold.nearest_points(slop) {
            closing.speed =
                max(closing.speed, -point.opening(along_normal, a.velocity.z, b.velocity.z));
            if !pair.are_circles() {
                closing.pressing = bounce::pressing_by_turning(
                    *pair,
                    &manifold,
                    point,
                    [a.velocity, b.velocity],
                    *context,
                );
            }
            (arms, count) = (arms + manifold.arm_b(point), count + 1.0);
        }
        let bounces =
            pair.restitution() * closing.speed > bounce::slowest_bounce(*pair, closing, *context);
        Some(Self {
            colliders,
            bodies: pair.body_indices(),
            parts: pair.colliders.map(|collider| collider.part),
            manifold,
            point: b.pose.xy() + arms / count,
            slop,
            closing_speed: closing.speed,
            restitution: if bounces { pair.restitution() } else { 0.0 },
            friction: pair.friction(),
            belt_speed: pair.belt_speed(&moving.sim.colliders),
        })
    }

    /// Resolves an impact whose normal passes through the centre of each moving body, and returns
    /// its impulse along the normal and the tangent. This is the textbook's formula:
    ///
    /// `J = (1 + e) · closing speed / (1/m_a + 1/m_b)`
    ///
    /// Friction stops the surfaces sliding if an impulse of `μ J` is enough.
    #[inline]
    pub fn resolve_central(&self, [a, b]: [&BodySim; 2], [path_a, path_b]: &mut [Path; 2]) -> Vec2 {
        let Manifold { normal, tangent_lever_a: lever_a, tangent_lever_b: lever_b, .. } =
            self.manifold;
        let inverse_mass = a.inverse_mass + b.inverse_mass;
        let impulse = (1.0 + self.restitution) * self.closing_speed / inverse_mass;

        let relative = (path_b.velocity - path_a.velocity).xy();
        let sliding =
            normal.perp_dot(relative) + path_b.velocity.z * lever_b - path_a.velocity.z * lever_a;
        let (turn_a, turn_b) = (a.inverse_inertia * lever_a, b.inverse_inertia * lever_b);
        let to_stop =
            (self.belt_speed - sliding) / (inverse_mass + turn_a * lever_a + turn_b * lever_b);
        let tangent_impulse = clamp(to_stop, -self.friction * impulse, self.friction * impulse);

        let push = normal * impulse + normal.perp() * tangent_impulse;
        path_a.kick(motion(-push * a.inverse_mass, -tangent_impulse * turn_a));
        path_b.kick(motion(push * b.inverse_mass, tangent_impulse * turn_b));
        Vec2::new(impulse, tangent_impulse)
    }

    /// Returns the pair's paths after the impact, corrected so that they do not go on into each
    /// other.
    ///
    /// The impulse has stopped the velocities, but a path that the solver has laid out includes
    /// depenetration too. And with no bounce, a wall supports the body for the rest of the step,
    /// against whatever presses it there.
    pub fn keep_out(&self, mut moving: MovingPair) -> [Path; 2] {
        let [a, b] = moving.pair.bodies.map(|body| body.inverse_mass);
        let shares = [-a, b].map(|share| motion(self.manifold.normal * (share / (a + b)), 0.0));
        let [of_a, of_b] = moving.paths.map(|path| path.velocity);
        let along_normal = self.manifold.normal.dot((of_b - of_a).xy());
        let true_opening = |point: &Point| point.opening(along_normal, of_a.z, of_b.z);
        // Friction in a corner may leave next to nothing of a bounce.
        let has_no_bounce =
            |point| true_opening(point) < 0.1 * self.restitution * self.closing_speed;
        let is_inelastic = moving.pair.has_wall()
            && (self.restitution == 0.0
                || self.manifold.nearest_points(self.slop).all(has_no_bounce));
        let is_supported = is_inelastic && !self.is_spinning_clear(&moving);
        let Some(mean_push_factor) =
            self.mean_push_factor(&moving).or((!is_supported).then_some(Vec2::X))
        else {
            // It keeps its place on the track, and the next step's contact takes it round.
            let mover = usize::from(moving.pair.bodies[0].fixed);
            let track = moving.paths[1 - mover];
            moving.paths[mover].ride(&track, moving.context.dt);
            return moving.paths;
        };
        // Joints and laws may have drawn it back toward the wall, in a path that was solved afresh.
        let is_drawn_back = is_supported && moving.pair.bodies.iter().any(|body| body.is_curving());
        let closings = self.manifold.nearest_points(self.slop).map(|point| -true_opening(point));
        let stopped =
            if is_drawn_back { clamp(-along_normal, 0.0, closings.fold(0.0, max)) } else { 0.0 };
        for (path, share) in moving.paths.iter_mut().zip(shares) {
            path.velocity += share * stopped;
        }
        for point in self.manifold.nearest_points(self.slop) {
            let (opening, acceleration) = moving.gap_rates(&self.manifold, point);
            let min_opening = if self.restitution > 0.0 {
                // An end that the bounce has sent back has an impact of its own to come.
                min(true_opening(point) + stopped, 0.0)
            } else if is_inelastic && !is_supported {
                // Its path hops clear for a piece of its turn, and it is then stopped again.
                max(-acceleration, 0.0)
                    * moving.parabolic_span(moving.context.dt - moving.paths[0].since)
                    / 2.0
            } else {
                0.0
            };
            for (path, share) in moving.paths.iter_mut().zip(shares) {
                path.drift += share * max(min_opening - opening, 0.0);
                if is_supported {
                    let support = mean_push_factor.rotate(share.xy()) * max(-acceleration, 0.0);
                    path.accelerate(motion(support, 0.0), moving.context.dt);
                }
            }
        }
        moving.paths
    }

    /// Whether a spinning hull will soon have turned away from the wall. Its own spin is then what
    /// presses it there, and a normal force that lasted for the rest of the step would throw it
    /// off.
    fn is_spinning_clear(
        &self,
        MovingPair { pair, paths: [a, b], context, .. }: &MovingPair,
    ) -> bool {
        let (spins, mover) = ([a.velocity.z, b.velocity.z], usize::from(pair.bodies[0].fixed));
        let slide = self.manifold.normal.perp_dot((b.velocity - a.velocity).xy());
        let wall = if self.manifold.face_curvature == 0.0 {
            spins[1 - mover]
        } else {
            self.manifold.normal_spin(slide, spins[0], spins[1])
        };
        !pair.colliders[mover].is_circle()
            && (spins[mover] - wall).abs() * (context.dt - a.since) > 4.0 * SMALL_TURN
    }

    /// The complex factor from a wall's first push to its mean one over the rest of the step. On a
    /// curve that turns by `θ` meanwhile it is `(e^iθ − 1) / iθ`, so that the push does no work.
    ///
    /// `None` if the curve is too far from its chord for a parabola to follow it.
    fn mean_push_factor(
        &self,
        MovingPair { pair, paths: [a, b], context, .. }: &MovingPair,
    ) -> Option<Vec2> {
        let (slide, seconds) =
            (self.manifold.normal.perp_dot((b.velocity - a.velocity).xy()), context.dt - a.since);
        let half = self.manifold.normal_spin(slide, a.velocity.z, b.velocity.z) * seconds / 2.0;
        if self.manifold.face_curvature >= 0.0 || half == 0.0 {
            return Some(Vec2::X);
        }
        let sagitta = (slide * seconds * half / 4.0).abs();
        (sagitta < pair.size() / 2.0).then(|| rotation(half) * (rotation(half).y / half))
    }

    /// If two corners touch tip to tip, the seconds to wait until it is clear which face is struck.
    /// By then a box that lands at a seam has landed, and does not strike the next tile's side.
    pub fn corner_delay(&self, size: f32) -> Option<f32> {
        let ([first, second], depth) = (self.manifold.points, min(2.0 * self.slop, 0.1 * size));
        let is_sliver =
            self.manifold.has_two_points && (first.lever_b - second.lever_b).abs() < depth;
        (is_sliver && self.manifold.separation() > -depth / 4.0)
            .then(|| depth / 2.0 / self.closing_speed)
    }

    /// Whether this is with a corner that lies flush with the face of another impact, as where two
    /// tiles meet. The face shields it.
    pub fn is_shielded_by(&self, face: &Self) -> bool {
        let (corner, plane) = (&self.manifold, &face.manifold);
        let side = usize::from(plane.reference == Reference::FaceOfA);
        let outward = if side == 1 { plane.normal } else { -plane.normal };
        let body = face.bodies[side];
        let toward_body = if self.bodies[1] == body { corner.normal } else { -corner.normal };
        corner.reference == Reference::Points
            && plane.reference != Reference::Points
            && self.bodies.contains(&body)
            && outward.dot(toward_body) > 0.995
    }

    /// What B was given, as an entry for the ledger.
    pub fn entry(&self, linear: Vec2) -> Impulse {
        let (manifold, point) = (&self.manifold, &self.manifold.points[self.manifold.nearest()]);
        let (place, arms) =
            (pair_key(self.colliders), [manifold.arm_a(point), manifold.arm_b(point)]);
        Impulse {
            kind: ForceKind::Impact,
            bodies: self.bodies,
            place,
            linear,
            couple: 0.0,
            arms,
            normal: manifold.normal,
        }
    }

    /// `given` is the impulse along the normal and the tangent.
    pub fn record(&self, given: Vec2, time: f32) -> ImpactRecord {
        let [impulse, friction_impulse] = given.to_array();
        let is_fresh = self.restitution > 0.0 && impulse > 0.0;
        ImpactRecord {
            bodies: self.bodies,
            point: self.point,
            normal: self.manifold.normal,
            impulse,
            friction_impulse,
            time,
            parts: self.parts,
            senses: false,
            is_fresh,
        }
    }
}
