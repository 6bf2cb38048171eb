//! Points of view from which one experiment should give the same answer.

use super::{DVec2, PI};

/// How an experiment is scaled and turned before the engine sees it, and whether bodies may sleep.
/// Readings are converted back, so a test never sees the difference.
#[derive(Debug, Clone, Copy)]
pub struct Frame {
    /// Engine units per pixel.
    pub scale: f64,
    /// Radians by which everything is turned about the origin, gravity too.
    pub turn: f64,
    pub sleep: bool,
}

impl Frame {
    pub const DEFAULT: Self = Self { scale: 1.0, turn: 0.0, sleep: true };
    pub const AWAKE: Self = Self { sleep: false, ..Self::DEFAULT };
    /// Gravity comes to 9.8.
    pub const METRES: Self = Self { scale: 0.01, ..Self::DEFAULT };
    pub const LARGE: Self = Self { scale: 100.0, ..Self::AWAKE };
    pub const SIDEWAYS: Self = Self { turn: PI / 2.0, ..Self::DEFAULT };
    pub const TILTED: Self = Self { turn: 0.65, ..Self::AWAKE };

    pub fn to_engine(self, vector: DVec2) -> DVec2 {
        DVec2::from_angle(self.turn).rotate(vector) * self.scale
    }

    pub fn to_pixels(self, vector: glam::Vec2) -> DVec2 {
        DVec2::from_angle(-self.turn).rotate(vector.as_dvec2()) / self.scale
    }
}
