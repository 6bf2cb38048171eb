//! Where each body is at every moment of the step.

use super::solids::{Solid, Solids};
use super::solver::Solver;
use super::tuning::Tick;
use glam::{Vec2, Vec3A, Vec3Swizzles};
use wide::f32x4;

/// A body's motion from the time `since` to the end of the step: a parabola. Each vector has the
/// angular part as its third.
///
/// The *chord* is the straight line between the parabola's ends. Meetings are sought along it,
/// since that needs only a quadratic. They are resolved on the parabola, which keeps the energy.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Path {
    /// Its centre, and how far it has turned in this step, at the time `since`.
    pub pose: Vec3A,
    /// The velocity along the chord. It includes any easing, which the true velocity does not.
    pub drift: Vec3A,
    pub velocity: Vec3A,
    pub acceleration: Vec3A,
    /// Seconds into the step.
    pub since: f32,
    /// How often it has been deflected in this step. A meeting foreseen at another count is void.
    pub deflections: u32,
}

/// A vector with an angular part.
#[inline(always)]
pub(super) fn motion(linear: Vec2, angular: f32) -> Vec3A {
    Vec3A::new(linear.x, linear.y, angular)
}

#[inline(always)]
fn from_record(record: f32x4) -> Vec3A {
    Vec3A::from_vec4(record.to_array().into())
}

impl Path {
    /// `x = x₀ + v t + a t² / 2`, exactly.
    #[inline(always)]
    pub fn free(solid: &Solid, tick: Tick) -> Self {
        let acceleration =
            if solid.fixed | solid.still { Vec3A::ZERO } else { motion(tick.gravity, 0.0) };
        let (pose, velocity) = (motion(solid.center, 0.0), motion(solid.velocity, solid.spin));
        let drift = velocity + acceleration * (tick.dt / 2.0);
        Self { pose, drift, velocity, acceleration, since: 0.0, deflections: 0 }
    }

    /// The path to where the solver has put a body.
    #[inline(always)]
    fn solved(solid: &Solid, shift: Vec3A, velocity: Vec3A, pushed: bool, tick: Tick) -> Self {
        let (rate, gain) = (1.0 / tick.dt, velocity - motion(solid.velocity, solid.spin));
        let (gain_squared, fall_squared) = (gain.xy().length_squared(), tick.fall * tick.fall);
        // Substeps speed up first and move second, so a steady gain carries a body half a substep
        // too far. Beyond gravity's, only the gain along the way it is going counts as steady.
        let steady_gain = if solid.jointed {
            Vec3A::ZERO
        } else if gain_squared <= 1.02 * fall_squared {
            gain
        } else {
            let onward = velocity.with_z(0.0)
                / (velocity.xy().length_squared() + fall_squared + f32::MIN_POSITIVE).sqrt();
            onward
                * Vec3A::splat(gain.xy().dot(onward.xy()))
                    .clamp(Vec3A::splat(-tick.fall), Vec3A::splat(tick.fall))
        };
        // The share of the gain that is gravity's work is spread over the step, as on a ramp. The
        // rest, such as friction's, comes at the start, so it cannot speed up a body that rebounds.
        // A pendulum's bob has up to six times gravity's acceleration, all of it smooth.
        let spread_gain = if solid.jointed && !pushed && gain_squared <= 36.0 * fall_squared {
            gain
        } else {
            let share = gain.xy().dot(tick.gravity) * tick.dt / (gain_squared + f32::MIN_POSITIVE);
            (gain * share).clamp(gain.min(Vec3A::ZERO), gain.max(Vec3A::ZERO))
        };
        Self {
            pose: motion(solid.center, 0.0),
            drift: (shift - steady_gain * (tick.substep() / 2.0)) * rate,
            velocity: velocity - spread_gain,
            acceleration: spread_gain * rate,
            since: 0.0,
            deflections: 0,
        }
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

    /// The same path, told from a later time.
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

    /// Changes its velocity at the time `since`.
    #[inline(always)]
    pub fn kick(&mut self, change: Vec3A) {
        self.velocity += change;
        self.drift += change;
    }

    /// Whether its outline will stray far from the ground that the broad phase searched. Stopping
    /// short does not count.
    #[inline(always)]
    fn is_off_course(&self, solid: &Solid, dt: f32) -> bool {
        let (shift, travel) = (self.drift * dt, motion(solid.travel, 0.0));
        let share =
            shift.xy().dot(solid.travel) / (solid.travel.length_squared() + f32::MIN_POSITIVE);
        let aside =
            shift - (travel * share).clamp(travel.min(Vec3A::ZERO), travel.max(Vec3A::ZERO));
        let swung = (aside.z.abs() - solid.spin.abs() * dt) * solid.swing;
        (aside.xy().length_squared() > 0.16 * solid.size * solid.size) | (swung > 0.4 * solid.size)
    }
}

/// Lays out the path of every active body, and lists those whose meetings the narrow phase cannot
/// have foreseen. One that the solver left alone flies free.
pub(super) fn plan(
    paths: &mut [Path],
    off_course: &mut Vec<u32>,
    solids: &Solids,
    solver: &Solver,
    tick: Tick,
) {
    off_course.clear();
    for &body in &solids.active {
        let (solid, pushed) = (&solids.all[body as usize], solver.burden(body).pushed);
        paths[body as usize] = if (pushed | solid.jointed) & !solid.fixed {
            let slot = solver.slots[body as usize] as usize;
            let (shift, velocity) = (solver.motions.shifts[slot], solver.motions.velocities[slot]);
            let path = Path::solved(solid, from_record(shift), from_record(velocity), pushed, tick);
            if tick.is_whirling(solid) || path.is_off_course(solid, tick.dt) {
                off_course.push(body);
            }
            path
        } else {
            if tick.is_whirling(solid) {
                off_course.push(body);
            }
            Path::free(solid, tick)
        };
    }
}
