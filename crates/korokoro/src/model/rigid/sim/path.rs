//! Where a body is at every moment of the step.

use super::super::tuning::INSTANT;
use super::body::{BodySim, motion};
use crate::math::{max, rotation};
use glam::{Vec3A, Vec3Swizzles};

/// A body's motion from the time `since` to the end of the step: a parabola.
///
/// The *chord* is the straight line between the parabola's ends. Circles are swept along it, since
/// that needs only a quadratic. Impacts are resolved on the parabola, which keeps the energy.
#[derive(Debug, Clone, Copy, Default)]
pub struct Path {
    /// Its centre, and how far it has turned in this step, at the time `since`.
    pub pose: Vec3A,
    /// The velocity along the chord. It includes depenetration, which the true velocity does not.
    pub drift: Vec3A,
    pub velocity: Vec3A,
    pub acceleration: Vec3A,
    /// Seconds into the step.
    pub since: f32,
    /// How often it has been changed in this step. An impact predicted at another count is void.
    pub deflections: u32,
    /// Whether the solver has laid it out along a curved track, which supported the body all the
    /// way.
    pub is_guided: bool,
}

impl Path {
    /// `x = x₀ + v t + a t² / 2`, exactly.
    #[inline(always)]
    pub fn free(body: &BodySim, dt: f32) -> Self {
        let BodySim { velocity, acceleration, .. } = *body;
        let (pose, drift) = (motion(body.center, 0.0), velocity + acceleration * (dt / 2.0));
        Self { pose, drift, velocity, acceleration, since: 0.0, deflections: 0, is_guided: false }
    }

    #[inline(always)]
    pub fn on_chord(&self, time: f32) -> Vec3A {
        self.pose + self.drift * (time - self.since)
    }

    /// From the chord to the parabola: `−a · (t − t₀) · (dt − t) / 2`.
    #[inline(always)]
    pub fn bulge(&self, time: f32, dt: f32) -> Vec3A {
        self.acceleration * ((time - self.since) * (time - dt) / 2.0)
    }

    /// How fast it moves along the parabola.
    #[inline(always)]
    pub fn pace(&self, time: f32, dt: f32) -> Vec3A {
        self.drift + self.acceleration * (time - (self.since + dt) / 2.0)
    }

    /// The same path, starting from a later time.
    #[inline(always)]
    pub fn from(&self, time: f32, dt: f32) -> Self {
        let elapsed = time - self.since;
        Self {
            pose: self.pose + (self.drift * elapsed + self.bulge(time, dt)),
            drift: self.drift + self.acceleration * (elapsed / 2.0),
            velocity: self.velocity + self.acceleration * elapsed,
            since: time,
            ..*self
        }
    }

    /// Stays where it is at `time` until the step ends, keeping its velocity for the next.
    pub fn wait(&mut self, time: f32, dt: f32) {
        let (drift, acceleration, deflections) = (Vec3A::ZERO, Vec3A::ZERO, self.deflections + 1);
        *self = Self { drift, acceleration, deflections, ..self.from(time, dt) };
    }

    /// Ends the step where it now is in the frame of a `wall`, keeping its velocity for the next.
    pub fn ride(&mut self, wall: &Self, dt: f32) {
        let left = max(dt - self.since, INSTANT * dt);
        let arm = (self.pose - wall.pose).xy();
        let swing = (rotation(wall.drift.z * left).rotate(arm) - arm) / left;
        self.wait(self.since, dt);
        self.drift = wall.drift + motion(swing, 0.0);
    }

    /// Changes its velocity at the time `since`.
    #[inline(always)]
    pub fn kick(&mut self, change: Vec3A) {
        self.velocity += change;
        self.drift += change;
    }

    /// Changes its acceleration from the time `since` on.
    #[inline]
    pub fn accelerate(&mut self, change: Vec3A, dt: f32) {
        self.acceleration += change;
        self.drift += change * ((dt - self.since) / 2.0);
    }
}
