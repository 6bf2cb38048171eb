//! The ways a world can be stepped. They share one store of bodies.

pub(crate) mod rigid;
pub mod tiny2d_rules;

use crate::body::Body;
use crate::event::{Contact, Event};
use crate::fields::MODELS;
use crate::joint::Joint;
use glam::Vec2;
use rigid::Rigid;

/// The rules that a world is stepped by.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Model {
    /// Full rigid bodies and joints, with the textbook's numbers.
    #[default]
    Rigid,
    /// The rules of Tiny2D.js, flaws included: moving circles with no mass, spin or friction.
    Tiny2d,
    /// The rules of the Dart circle engine, flaws included: circles with mass.
    Dart,
}

impl Model {
    pub(crate) const ALL: [Self; 3] = [Self::Rigid, Self::Tiny2d, Self::Dart];

    /// The model's name in the scene format.
    pub fn name(self) -> &'static str {
        MODELS[self as usize]
    }

    /// What `body` is, such as "a moving rect", if the model cannot simulate it.
    pub(crate) fn objection(self, _body: &Body) -> Option<&'static str> {
        match self {
            Self::Rigid | Self::Tiny2d | Self::Dart => None,
        }
    }

    /// Whether the model solves joints and the pointer's grip. If not, the world refuses joints,
    /// and steers a dragged body by its velocity.
    pub(crate) fn has_joints(self) -> bool {
        self == Self::Rigid
    }
}

/// A model with what it carries from step to step. A clone continues bit for bit.
#[derive(Debug, Clone)]
pub(crate) enum Solver {
    Rigid(Box<Rigid>),
}

impl Solver {
    pub fn new(model: Model, _seed: u64) -> Self {
        match model {
            Model::Rigid | Model::Tiny2d | Model::Dart => Self::Rigid(Box::default()),
        }
    }

    pub fn step(&mut self, step: Step<'_>) {
        match self {
            Self::Rigid(rigid) => rigid.step(step),
        }
    }

    /// Follows the store when it closes its gaps: the body at index `i` is now at `moved_to[i]`,
    /// or gone if that is `u32::MAX`.
    pub fn renumber(&mut self, moved_to: &[u32]) {
        match self {
            Self::Rigid(rigid) => rigid.renumber(moved_to),
        }
    }

    /// Visits the points where bodies pressed on each other in the last step.
    pub fn contacts(&self, bodies: &[Body], visit: &mut dyn FnMut(Contact)) {
        match self {
            Self::Rigid(rigid) => rigid.contacts(bodies, visit),
        }
    }
}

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
