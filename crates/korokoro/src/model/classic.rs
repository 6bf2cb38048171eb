//! What the two classic models share. Only the `classic` feature builds them.

use super::dart::Dart;
use super::tiny2d::Tiny2d;
use super::touches::Touches;
use super::{Model, Step};
use crate::body::Body;
use crate::limits::MAX_RATE;
use glam::{DVec2, Vec2};

/// A classic model with what it carries from step to step.
#[derive(Debug, Clone)]
pub(crate) enum Classic {
    Tiny2d(Tiny2d),
    Dart(Dart),
}

impl Classic {
    /// `None` for the rigid model.
    pub fn new(model: Model, seed: u64) -> Option<Self> {
        match model {
            Model::Rigid => None,
            Model::Tiny2d => Some(Self::Tiny2d(Tiny2d::default())),
            Model::Dart => Some(Self::Dart(Dart::new(seed))),
        }
    }

    pub fn step(&mut self, step: Step<'_>) {
        match self {
            Self::Tiny2d(tiny2d) => tiny2d.step(step),
            Self::Dart(dart) => dart.step(step),
        }
    }

    pub fn touches(&self) -> &Touches {
        let (Self::Tiny2d(Tiny2d { touches, .. }) | Self::Dart(Dart { touches, .. })) = self;
        touches
    }
}

impl Body {
    /// Takes a classic model's result. Their rules can run away, as with a restitution above 1,
    /// so speed is capped, and a body whose numbers have overflowed stops where it was.
    pub(super) fn move_to(&mut self, position: DVec2, velocity: DVec2) {
        let position = position.as_vec2();
        if position.is_finite() && velocity.is_finite() {
            let limit = DVec2::splat(MAX_RATE);
            (self.position, self.velocity) = (position, velocity.clamp(-limit, limit).as_vec2());
        } else {
            self.velocity = Vec2::ZERO;
        }
    }
}
