//! The ways a world can be stepped. They share one store of bodies.

pub(crate) mod rigid;
pub mod tiny2d_rules;

use crate::body::Body;
use crate::event::Event;
use crate::joint::Joint;
use glam::Vec2;

/// Everything that a model may read and write during one step.
pub(crate) struct Step<'a> {
    /// In order of id, with no removed body among them.
    pub bodies: &'a mut [Body],
    /// In order of id, with no removed joint among them.
    pub joints: &'a [Joint],
    pub gravity: Vec2,
    /// Seconds, above zero.
    pub dt: f32,
    /// The world's time at the start of the step.
    pub time: f64,
    pub sleep: bool,
    pub grip: Option<Grip>,
    /// Where hits and partings go, in order of time. `None` when nobody listens.
    pub events: Option<&'a mut Vec<Event>>,
}

/// A pointer's hold on a moving body.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Grip {
    /// An index into the step's bodies.
    pub body: usize,
    /// The point held, in the body's frame.
    pub anchor: Vec2,
    /// Where that point is pulled to.
    pub target: Vec2,
}
