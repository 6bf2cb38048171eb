//! Two colliders at the moment when they meet.

use super::super::path::{Path, motion};
use super::super::solids::Solid;
use super::Stage;
use super::foresee::{Couple, Turned};
use crate::collide::{Manifold, circle_circle};
use crate::math::{clamp, max};
use glam::{Vec2, Vec3Swizzles};

#[derive(Debug, Clone, Copy)]
pub(super) struct Blow {
    pub bodies: [u32; 2],
    pub manifold: Manifold,
    /// Where in the world they meet.
    pub point: Vec2,
    /// Points this near to the nearest count as touching too.
    pub reach: f32,
    pub closing: f32,
    /// Zero if the bounce would be too slow to be worth making.
    pub restitution: f32,
    pub friction: f32,
}

impl Blow {
    /// Returns `None` if the couple is not touching after all, as when a corner's arc fell short
    /// of the straight line that foretold the meeting.
    #[inline]
    pub fn new(couple: &Couple, stage: &Stage, turned: &mut Turned) -> Option<Self> {
        let ([a, b], [path_a, path_b], tick) = (couple.solids, &couple.paths, stage.tick);
        let reach = tick.graze(couple.size());
        let manifold = if couple.are_circles() {
            let offset = (path_b.pose - path_a.pose).xy();
            let now = tick.approach(a, b, offset, Vec2::ZERO, f32::MAX);
            circle_circle(couple.colliders[0].bound, couple.colliders[1].bound, now)?
        } else {
            let manifold =
                couple.manifold(path_a.since, couple.piece(tick.dt / 4.0), stage, turned)?;
            // Time has only so many digits, which matters to a very fast body.
            let blur = 1e-4 * tick.dt * (path_b.drift - path_a.drift).xy().abs().max_element();
            (manifold.separation() <= 4.0 * reach + blur).then_some(manifold)?
        };
        let along_normal = manifold.normal.dot((path_b.velocity - path_a.velocity).xy());
        let (mut closing, mut arms, mut count) = (0.0, Vec2::ZERO, 0.0);
        for point in manifold.points() {
            if point.separation <= max(manifold.separation(), 0.0) + reach {
                closing = max(
                    closing,
                    -point.opening(along_normal, path_a.velocity.z, path_b.velocity.z),
                );
                (arms, count) = (arms + manifold.arm_b(point), count + 1.0);
            }
        }
        let restitution = max(a.restitution, b.restitution);
        let bounces = restitution * closing > tick.slowest_bounce(a, b, manifold.normal);
        Some(Self {
            bodies: couple.bodies(),
            manifold,
            point: path_b.pose.xy() + arms / count,
            reach,
            closing,
            restitution: if bounces { restitution } else { 0.0 },
            friction: a.root_friction * b.root_friction,
        })
    }

    /// Resolves a blow whose normal passes through the centre of each moving body, and returns
    /// its impulse. This is the textbook's formula:
    ///
    /// `J = (1 + e) · closing speed / (1/m_a + 1/m_b)`
    ///
    /// Friction stops the surfaces sliding if an impulse of `μ J` is enough.
    #[inline]
    pub fn strike_round(&self, [a, b]: [&Solid; 2], [path_a, path_b]: &mut [Path; 2]) -> f32 {
        let Manifold { normal, depth_a, depth_b, points, .. } = self.manifold;
        let relative = (path_b.velocity - path_a.velocity).xy();
        let (spin_a, spin_b) = (path_a.velocity.z, path_b.velocity.z);
        let closing = -points[0].opening(normal.dot(relative), spin_a, spin_b);
        let inverse_mass = a.inverse_mass + b.inverse_mass;
        let impulse = (1.0 + self.restitution) * max(closing, 0.0) / inverse_mass;

        let sliding = normal.perp_dot(relative) + spin_b * depth_b - spin_a * depth_a;
        let (turn_a, turn_b) = (a.inverse_inertia * depth_a, b.inverse_inertia * depth_b);
        let to_stop = -sliding / (inverse_mass + turn_a * depth_a + turn_b * depth_b);
        let rub = clamp(to_stop, -self.friction * impulse, self.friction * impulse);

        let push = normal * impulse + normal.perp() * rub;
        path_a.kick(motion(-push * a.inverse_mass, -rub * turn_a));
        path_b.kick(motion(push * b.inverse_mass, rub * turn_b));
        impulse
    }

    /// After a blow against a wall, keeps the body's path from going on into it. Neither gravity
    /// nor the solver's easing is part of the velocity that the impulse has stopped.
    pub fn keep_out(&self, wall_side: usize, wall: &Path, path: &mut Path, dt: f32) {
        let normal = self.manifold.normal;
        let outward = motion(if wall_side == 0 { normal } else { -normal }, 0.0);
        let pressing = path.acceleration.xy().dot(outward.xy());
        if self.restitution == 0.0 && pressing < 0.0 {
            path.acceleration -= outward * pressing;
            path.drift -= outward * (pressing * (dt - path.since) / 2.0);
        }
        for point in self.manifold.points() {
            if point.separation <= max(self.manifold.separation(), 0.0) + self.reach {
                let (a, b) = if wall_side == 0 { (wall, &*path) } else { (&*path, wall) };
                let opening =
                    point.opening(normal.dot((b.drift - a.drift).xy()), a.drift.z, b.drift.z);
                path.drift += outward * max(-opening, 0.0);
            }
        }
    }
}
