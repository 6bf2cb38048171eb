//! A body as the step sees it.

use super::super::context::StepContext;
use super::super::tuning::{NEGLIGIBLE_MOVE, SMALL_TURN};
use crate::math::{clamp, max};
use glam::{Vec2, Vec3A, Vec3Swizzles};

/// A velocity, an acceleration or a displacement, with its angular part as `z`.
#[inline(always)]
pub fn motion(linear: Vec2, angular: f32) -> Vec3A {
    Vec3A::new(linear.x, linear.y, angular)
}

/// Each part of a motion, kept between zero and the same part of `limit`.
#[inline(always)]
pub fn no_further_than(motion: Vec3A, limit: Vec3A) -> Vec3A {
    motion.clamp(limit.min(Vec3A::ZERO), limit.max(Vec3A::ZERO))
}

/// A body at the start of the step.
#[derive(Debug, Clone, Copy, Default)]
pub struct BodySim {
    pub velocity: Vec3A,
    /// What its own forces give it, such as its weight: all but contacts and joints.
    pub acceleration: Vec3A,
    /// The point that it turns about.
    pub center: Vec2,
    /// How far it will go if it meets nothing new.
    pub travel: Vec2,
    /// The acceleration that it is expected to have, with its contacts and joints.
    pub expected_acceleration: Vec2,
    /// The magnitude of its own acceleration, counting `apply_force`. Tolerances scale with it.
    pub acceleration_scale: f32,
    /// `v² / r` on a curved track, as the narrow phase last found it.
    pub centripetal_acceleration: f32,
    pub inverse_mass: f32,
    pub inverse_inertia: f32,
    /// The radius of the largest circle inside it, roughly. Every tolerance is a share of a size.
    /// A fixed body sets no tolerance: its size is the largest f32.
    pub size: f32,
    /// The farthest that turning by one radian moves its outline. Zero for a plain circle.
    pub max_extent: f32,

    /// How many pairs of moving bodies touched in its island in the last step, counting the joints
    /// of an assembly that is too large for one impact. For a fixed body, the largest f32.
    pub island_contacts: f32,
    /// How many contacts pressed on it in the last step.
    pub loaded_contacts: u8,
    /// Whether it lies in a heap that absorbs its bounces, and has no joint, layer or sensor. Two
    /// such bodies need only a plain contact.
    pub is_loose_in_heap: bool,
    pub fixed: bool,
    /// Asleep, or fixed and motionless.
    pub still: bool,
    pub jointed: bool,
    /// Whether a [law](super::Law) acts on it in this step.
    pub has_laws: bool,
    /// Whether it touches a curve of a track in this step.
    pub on_curve: bool,
    /// Whether it has a [material](super::Materials) with some other body.
    pub is_paired: bool,
    /// Whether it has layers, joints or pairs, which most pairs need not ask about.
    pub filtered: bool,
    /// Whether something outside the step has changed it since the last one.
    pub disturbed: bool,
    /// Whether that was its place, shape or material, so that its contacts must be found afresh.
    pub is_edited: bool,
}

/// The rest of a body's state. It is kept apart from [`BodySim`], as the search for contacts does
/// not read it.
#[derive(Debug, Clone, Copy, Default)]
pub struct BodyHistory {
    /// Its velocity at the start of the latest solve.
    pub start_velocity: Vec3A,
    /// The velocity that it has gained in the world's last step.
    pub gain: Vec3A,
    /// Its velocity when it came to rest.
    pub rest_velocity: Vec3A,
    /// Its mean acceleration when the solver last had it for a step.
    pub last_acceleration: Vec2,
    /// The part of that which it also had in the step before.
    pub steady_acceleration: Vec2,
    /// Its angle, and the same as `(cos, sin)`. Kept only if it has corners or joints.
    pub rotation: Vec2,
    pub angle: f32,
    /// How far a write has just moved its outline. What it now overlaps must get out of its way.
    pub jump: f32,
    /// The effort that its island has lately needed.
    pub effort: f32,
    /// How far it is expected to go in this step, in sizes.
    pub travel_in_sizes: f32,
    /// Seconds for which it has been at rest, and at least slow.
    pub rest_time: f32,
    pub slow_time: f32,
    /// Seconds for which it has stayed in one place, and how far it has moved in them.
    pub time_in_place: f32,
    pub shift_in_place: Vec3A,
    /// If it has not been simulated since it fell asleep, the seconds of its last step. Otherwise zero.
    pub slept_after: f32,
    /// While it sleeps: the next body of its island, round a ring.
    pub next_asleep: u32,
    /// The least of the bodies that are welded to it, itself included.
    pub weld_group: u32,
    /// Its assembly, or [`NONE`](super::NONE).
    pub assembly: u32,
    /// How many impacts it has had in this step.
    pub impacts: u32,
    /// How many contacts have pressed on it in this step, and whether any has moved it at all.
    pub loaded_contacts: u8,
    pub pushed: bool,
    /// Whether a flight under its formulas has failed since it was last disturbed.
    pub has_flight_failed: bool,
}

impl BodyHistory {
    /// Records its `mean` acceleration over a step. The smaller of the last two is expected to
    /// continue, so that a single collision does not count as a lasting acceleration.
    #[inline(always)]
    pub fn note_acceleration(&mut self, mean: Vec3A) {
        let last = std::mem::replace(&mut self.last_acceleration, mean.xy());
        self.steady_acceleration = no_further_than(mean, motion(last, 0.0)).xy();
    }
}

impl BodySim {
    pub const WORLD: Self = Self {
        velocity: Vec3A::ZERO,
        acceleration: Vec3A::ZERO,
        center: Vec2::ZERO,
        travel: Vec2::ZERO,
        expected_acceleration: Vec2::ZERO,
        acceleration_scale: 0.0,
        centripetal_acceleration: 0.0,
        inverse_mass: 0.0,
        inverse_inertia: 0.0,
        size: f32::MAX,
        max_extent: 0.0,

        island_contacts: f32::MAX,
        loaded_contacts: 0,
        is_loose_in_heap: false,
        fixed: true,
        still: true,
        jointed: false,
        has_laws: false,
        on_curve: false,
        is_paired: false,
        filtered: false,
        disturbed: false,
        is_edited: false,
    };

    /// Whether its way through a step is no parabola, so that only the solver can follow it.
    #[inline(always)]
    pub fn is_curving(&self) -> bool {
        self.jointed | self.has_laws | self.on_curve
    }

    /// The acceleration for a unit of force, and as `z` for a unit of torque.
    #[inline(always)]
    pub fn mobility(&self) -> Vec3A {
        Vec3A::new(self.inverse_mass, self.inverse_mass, self.inverse_inertia)
    }

    /// `a · dt²`: twice the distance that it falls from rest in a step.
    #[inline(always)]
    pub fn step_fall(&self, context: StepContext) -> f32 {
        self.acceleration_scale * (context.usual_dt * context.usual_dt)
    }

    /// Whether its corners turn so far in the step that any of them may be the first to arrive.
    #[inline]
    pub fn is_spinning_fast(&self, context: StepContext) -> bool {
        self.max_extent > 0.0 && self.velocity.z.abs() * context.dt > 2.0 * SMALL_TURN
    }

    /// The least impulse over one step that counts as a load on it: a tenth of its weight, plus
    /// rounding. It is infinite for a fixed body.
    #[inline]
    pub fn min_load_impulse(&self, context: StepContext) -> f32 {
        let speed = 0.1 * self.acceleration_scale * context.dt
            + NEGLIGIBLE_MOVE * self.size / context.usual_dt;
        speed / self.inverse_mass
    }

    /// About the most that a motion moves any point of its surface.
    #[inline(always)]
    pub fn surface_reach_of(&self, motion: Vec3A) -> f32 {
        (motion.abs() * Vec3A::new(1.0, 1.0, max(self.size, self.max_extent))).max_element()
    }

    /// Caps a speed at a million of its sizes a second and at 1e10, and a spin at a million radians
    /// a second, so that the squares in a step stay finite.
    #[inline(always)]
    pub fn cap_speed(&self, velocity: Vec3A) -> Vec3A {
        let caps = Vec3A::new(self.size, self.size, 1.0).min(Vec3A::splat(1e4)) * 1e6;
        if velocity.abs().cmplt(caps * 0.7).all() { velocity } else { slow_down(velocity, caps) }
    }
}

#[cold]
fn slow_down(velocity: Vec3A, caps: Vec3A) -> Vec3A {
    // The square of the speed may be too much for an f32.
    let linear = velocity.xy().as_dvec2().clamp_length_max(caps.x.into()).as_vec2();
    motion(linear, clamp(velocity.z, -caps.z, caps.z))
}
