//! What a step has to tell.

use crate::body::BodyId;
use glam::Vec2;

/// Something that happened during a step.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// Two bodies struck each other or began to touch.
    Hit(Hit),
    /// Two bodies stopped touching.
    Part {
        /// The body that was added first.
        a: BodyId,
        /// The other body.
        b: BodyId,
    },
    /// A body left the world's bounds and was removed.
    Leave(BodyId),
}

/// The events that are recorded only for a listener: see [`World::listen`](crate::World::listen).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// [`Event::Hit`].
    Hit,
    /// [`Event::Part`].
    Part,
}

/// An impact or a new touch.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The body that was added first.
    pub a: BodyId,
    /// The other body.
    pub b: BodyId,
    /// Where they met.
    pub point: Vec2,
    /// The unit normal, from `a` to `b`.
    pub normal: Vec2,
    /// The momentum that `b` received along the normal.
    pub impulse: f32,
    /// The world's time at that moment.
    pub time: f64,
}

/// A point where two bodies pressed on each other in the last step.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// Where they touch.
    pub point: Vec2,
    /// The unit normal, from the body that was added first to the other.
    pub normal: Vec2,
    /// The momentum that passed through the point, along the normal, during the step.
    pub impulse: f32,
}
