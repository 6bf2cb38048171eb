//! The model's tolerances. Each is a share of a body's size or of the step, never a length.

use super::solids::Solid;
use crate::collide::Approach;
use crate::math::{clamp, max, min};
use crate::model::Step;
use glam::{Vec2, Vec3A, Vec3Swizzles};

/// Seconds.
pub const LONGEST_SLICE: f32 = 0.02;

/// The contact solver's substeps in one slice.
pub const SUBSTEPS: u32 = 8;

/// Bodies closer than this share of the smaller one's size are neighbours to the solver.
pub const NEAR: f32 = 0.06;

/// Bodies closer than this share of the smaller one's size touch. It covers rounding.
pub const TOUCHING: f32 = 1e-3;

/// Bodies that overlap by more than this share of the smaller one's size are buried in each other.
pub const BURIED: f32 = 0.2;

/// From this restitution up, a body in flight meets everything by an impact.
pub const BOUNCY: f32 = 0.5;

/// A dead blow is an impact if it would be worth a bounce at this restitution.
pub const LEAST_LIVELINESS: f32 = 0.1;

/// The share of gravity that is taken to undo a bounce across it.
pub const SIDEWAYS: f32 = 0.02;

/// With more impacts than this in a slice, the world is busy, and piles give up small bounces.
const BUSY: u32 = 200;

/// A slice's length and gravity, and the scales that follow from them. Most steps are one slice.
#[derive(Debug, Clone, Copy, Default)]
pub struct Tick {
    /// Seconds.
    pub dt: f32,
    /// How long slices have lately been, at most. Stiffness follows this and not `dt`, or one very
    /// short slice would spring every resting body out of the little that it has sunk.
    pub usual_dt: f32,
    /// The same for whole steps. Joints follow this: a bridge that stiffened whenever a load made
    /// the slices shorter would be pumped like a swing.
    pub usual_step: f32,
    pub gravity: Vec2,
    /// `|g|`
    pub strength: f32,
    /// `|g|·dt`: the speed that gravity gives in the slice.
    pub fall: f32,
    /// `|g|·dt²`: twice the distance that a body falls from rest in a usual slice.
    pub drop: f32,
    /// The most impacts that a slice has lately had.
    pub bustle: u32,
}

impl Tick {
    /// The slice of `dt` seconds that follows this one, as a part of `step`.
    pub fn next(self, dt: f32, step: &Step) -> Self {
        let usual_dt = max(dt, self.usual_dt - 0.1 * dt);
        let usual_step = max(min(step.dt, LONGEST_SLICE), self.usual_step - 0.1 * dt);
        let (gravity, strength) = (step.gravity, step.gravity.length());
        let (fall, drop) = (strength * dt, strength * usual_dt * usual_dt);
        Self { dt, usual_dt, usual_step, gravity, strength, fall, drop, ..self }
    }

    pub fn substep(self) -> f32 {
        self.dt / SUBSTEPS as f32
    }

    /// How far to believe the forces found in this step. In a very short one they are mostly
    /// rounding.
    pub fn trust(self) -> f32 {
        min(8.0 * self.dt / self.usual_dt, 1.0)
    }

    /// How far a resting body of this size may have sunk into what holds it up.
    pub fn graze(self, size: f32) -> f32 {
        0.25 * self.drop + 0.005 * size
    }

    /// How B will come at A, for a look at where they meet.
    #[inline]
    pub fn approach(
        self,
        a: &Solid,
        b: &Solid,
        offset: Vec2,
        travel: Vec2,
        margin: f32,
    ) -> Approach {
        Approach {
            offset,
            travel,
            margin,
            graze: self.graze(min(a.size, b.size)),
            sliding: a.presses > 0 || b.presses > 0,
            b_is_steadier: b.inverse_mass < a.inverse_mass,
            loaded_turns: None,
        }
    }

    /// Whether a body's corners turn too far in the slice to be taken as moving straight.
    #[inline]
    pub fn is_whirling(self, body: &Solid) -> bool {
        body.swing > 0.0 && body.spin.abs() * self.dt > 0.2
    }

    /// The slowest bounce worth making.
    ///
    /// One that gravity would undo within the step ends there, or a ball would never come to rest.
    /// Gravity does not undo a sideways bounce, so carts on a track may collide at a crawl.
    #[inline]
    pub fn slowest_bounce(self, a: &Solid, b: &Solid, normal: Vec2) -> f32 {
        let along = max(normal.dot(self.gravity).abs(), SIDEWAYS * self.strength);
        let undoing = if a.presses + b.presses > 2 { self.strength } else { along };
        max(undoing * self.usual_dt, 2e-4 * min(a.size, b.size) / self.usual_dt)
    }

    /// Whether a pair that closes at `speed` is an impact, to be met at its true time.
    ///
    /// The rest go to the contact solver, which has no restitution. A hard blow is an impact even
    /// when it is dead, and bodies packed in a pile have none.
    #[inline]
    pub fn is_impact(self, a: &Solid, b: &Solid, normal: Vec2, speed: f32, touching: bool) -> bool {
        let restitution = max(a.restitution, b.restitution);
        if max(restitution, LEAST_LIVELINESS) * speed <= SIDEWAYS * self.strength * self.usual_dt {
            return false;
        }
        let runs_along_wall = (a.fixed || b.fixed) && (a.is_held() || b.is_held());
        let liveliness = if touching || runs_along_wall {
            restitution
        } else {
            max(restitution, LEAST_LIVELINESS)
        };
        let packed = a.presses >= 2 && b.presses >= 2 && a.presses + b.presses > 4;
        let dull_landing = self.bustle > BUSY && restitution < BOUNCY && a.presses + b.presses > 0;
        !packed && !dull_landing && liveliness * speed > self.slowest_bounce(a, b, normal)
    }

    /// Whether a body in a busy world has just had so many impacts that they have taken most of
    /// its energy. Ever more would follow, ever closer together, so it counts as packed.
    #[inline]
    pub fn is_collapsing(self, body: &Solid, impacts: u32) -> bool {
        let loss = (1.0 - body.restitution * body.restitution) * impacts as f32;
        (self.bustle > BUSY) & (impacts >= 2) & (loss > 0.7)
    }

    /// Whether a pair is bouncy and neither is pressed toward the other, or one whirls too fast to
    /// lie on the other. Then any meeting is an impact, however it may look at the start of the
    /// step.
    #[inline]
    pub fn is_airborne(self, a: &Solid, b: &Solid) -> bool {
        let fall_together = self.fall == 0.0 || !(a.fixed || b.fixed);
        let is_loose = fall_together || self.is_whirling(if a.fixed { b } else { a });
        max(a.restitution, b.restitution) >= BOUNCY && is_loose && !a.is_held() && !b.is_held()
    }

    /// The least impulse over one step that is a real load on a body, and not the dust of
    /// rounding. It is infinite for a fixed body.
    #[inline]
    pub fn least_press(self, body: &Solid) -> f32 {
        (0.1 * self.fall + 2e-4 * body.size / self.usual_dt) / body.inverse_mass
    }
}

/// Caps a body's speed at a million of its sizes a second and at 1e10, and its spin at a million
/// radians a second.
#[inline(always)]
pub fn cap_speed(velocity: Vec3A, size: f32) -> Vec3A {
    let caps = Vec3A::new(size, size, 1.0).min(Vec3A::splat(1e4)) * 1e6;
    if velocity.abs().cmplt(caps * 0.7).all() { velocity } else { slow_down(velocity, caps) }
}

#[cold]
fn slow_down(velocity: Vec3A, caps: Vec3A) -> Vec3A {
    // The square of the speed may be too much for an f32.
    let linear = velocity.xy().as_dvec2().clamp_length_max(caps.x.into()).as_vec2();
    Vec3A::new(linear.x, linear.y, clamp(velocity.z, -caps.z, caps.z))
}
