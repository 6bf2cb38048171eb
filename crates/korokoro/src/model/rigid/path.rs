//! Where each body is at every moment of the step.

use super::solids::{Solid, Solids};
use super::solver::Solver;
use super::solver::motions::split;
use super::tuning::Tick;
use crate::math::{clamp, max};
use glam::Vec2;

/// A body's motion from the time `since` to the end of the step: a parabola.
///
/// The *chord* is the straight line between the parabola's ends. Meetings are sought along it,
/// since that needs only a quadratic. They are resolved on the parabola, which keeps the energy.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Path {
    /// Seconds into the step. The centre, turn, velocity and spin are those of this time.
    pub since: f32,
    pub center: Vec2,
    /// The velocity along the chord. It includes any easing, which the true velocity does not.
    pub drift: Vec2,
    /// How far it has turned in this step, and the steady rate at which it goes on turning.
    pub turn: f32,
    pub turn_rate: f32,
    pub velocity: Vec2,
    pub spin: f32,
    pub acceleration: Vec2,
    pub spin_acceleration: f32,
    /// How often it has been deflected in this step. A meeting foreseen at another count is void.
    pub deflections: u32,
}

impl Path {
    /// `x = x₀ + v t + a t² / 2`, exactly.
    pub fn free(solid: &Solid, tick: Tick) -> Self {
        let acceleration = if solid.fixed || solid.still { Vec2::ZERO } else { tick.gravity };
        Self {
            center: solid.center,
            drift: solid.velocity + acceleration * (tick.dt / 2.0),
            turn_rate: solid.spin,
            velocity: solid.velocity,
            spin: solid.spin,
            acceleration,
            ..Self::default()
        }
    }

    /// The path to where the solver has put a body.
    fn solved(solid: &Solid, solver: &Solver, slot: usize, pushed: bool, tick: Tick) -> Self {
        let (velocity, spin) = split(solver.motions.velocities[slot]);
        let (shift, turn) = split(solver.motions.shifts[slot]);
        let rate = 1.0 / tick.dt;
        let (gain, spin_gain) = (velocity - solid.velocity, spin - solid.spin);
        // Substeps speed up first and move second, so a steady gain carries a body half a substep
        // too far. Beyond gravity's, only the gain along the way it is going counts as steady.
        let (steady_gain, steady_spin_gain) = if solid.jointed {
            (Vec2::ZERO, 0.0)
        } else if gain.length_squared() <= 1.02 * tick.fall * tick.fall {
            (gain, spin_gain)
        } else {
            let onward = velocity / max(velocity.length(), max(tick.fall, f32::MIN_POSITIVE));
            (onward * clamp(gain.dot(onward), -tick.fall, tick.fall), 0.0)
        };
        let overshoot = tick.substep() / 2.0;
        // A pendulum's bob has up to six times gravity's acceleration, all of it smooth.
        let swings =
            solid.jointed && !pushed && gain.length_squared() <= 36.0 * tick.fall * tick.fall;
        // The share of the gain that is gravity's work is spread over the step, as on a ramp. The
        // rest, such as friction's, comes at the start, so it cannot speed up a body that rebounds.
        let spread = if swings {
            1.0
        } else {
            let work = gain.dot(tick.gravity) * tick.dt;
            clamp(work / (gain.length_squared() + f32::MIN_POSITIVE), 0.0, 1.0)
        };
        Self {
            center: solid.center,
            drift: (shift - steady_gain * overshoot) * rate,
            turn_rate: (turn - steady_spin_gain * overshoot) * rate,
            velocity: velocity - gain * spread,
            spin: spin - spin_gain * spread,
            acceleration: gain * (spread * rate),
            spin_acceleration: spin_gain * (spread * rate),
            ..Self::default()
        }
    }

    #[inline]
    pub fn on_chord(&self, time: f32) -> Vec2 {
        self.center + self.drift * (time - self.since)
    }

    /// From the chord to the parabola: `−a · (t − t₀) · (dt − t) / 2`.
    #[inline]
    pub fn bulge(&self, time: f32, dt: f32) -> Vec2 {
        self.acceleration * ((time - self.since) * (time - dt) / 2.0)
    }

    pub fn turn_at(&self, time: f32) -> f32 {
        self.turn + self.turn_rate * (time - self.since)
    }

    /// How fast it moves along the parabola.
    #[inline]
    pub fn pace(&self, time: f32, dt: f32) -> Vec2 {
        self.drift + self.acceleration * (time - (self.since + dt) / 2.0)
    }

    /// The same path, told from a later time.
    #[inline]
    pub fn from(&self, time: f32, dt: f32) -> Self {
        let elapsed = time - self.since;
        Self {
            since: time,
            center: self.center + (self.drift * elapsed + self.bulge(time, dt)),
            drift: self.drift + self.acceleration * (elapsed / 2.0),
            turn: self.turn_at(time),
            velocity: self.velocity + self.acceleration * elapsed,
            spin: self.spin + self.spin_acceleration * elapsed,
            ..*self
        }
    }

    /// Stays where it is at `time` until the step ends, keeping its velocity for the next.
    pub fn wait(&mut self, time: f32, dt: f32) {
        let Self { center, turn, velocity, spin, deflections, .. } = self.from(time, dt);
        let deflections = deflections + 1;
        *self = Self { since: time, center, turn, velocity, spin, deflections, ..Self::default() };
    }

    /// Changes its velocity and spin at the time `since`.
    #[inline]
    pub fn kick(&mut self, velocity: Vec2, spin: f32) {
        self.velocity += velocity;
        self.drift += velocity;
        self.spin += spin;
        self.turn_rate += spin;
    }
}

/// Lays out the path of every active body. One that the solver left alone flies free.
pub(super) fn plan(paths: &mut [Path], solids: &Solids, solver: &Solver, tick: Tick) {
    for &body in &solids.active {
        let (solid, slot) = (&solids.all[body as usize], solver.slots[body as usize]);
        let pushed = solver.burden(body).pushed;
        paths[body as usize] = if (pushed || solid.jointed) && !solid.fixed {
            Path::solved(solid, solver, slot as usize, pushed, tick)
        } else {
            Path::free(solid, tick)
        };
    }
}
