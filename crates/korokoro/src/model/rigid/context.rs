//! The length of a step, and the scales that follow from it.

use crate::math::{max, min};
use glam::Vec2;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct StepContext {
    /// Seconds.
    pub dt: f32,
    /// The longest recent step, in seconds. Stiffness and tolerances follow this and not `dt`.
    /// Otherwise one very short step would stiffen every contact, and push resting bodies up.
    pub usual_dt: f32,
    pub gravity: Vec2,
    /// How many parts of the world's step have come before this one, and whether it is the last.
    pub part: u32,
    pub is_last: bool,
}

impl StepContext {
    /// The step of `dt` seconds that follows this one.
    pub fn next(self, dt: f32, gravity: Vec2) -> Self {
        Self { dt, usual_dt: max(dt, self.usual_dt - 0.1 * dt), gravity, part: 0, is_last: true }
    }

    /// The weight, from 0 to 1, to give a measurement that took `seconds`. Over a very short time,
    /// a measured force or acceleration is mostly rounding error.
    pub fn confidence(self, seconds: f32) -> f32 {
        min(8.0 * seconds / self.usual_dt, 1.0)
    }
}
