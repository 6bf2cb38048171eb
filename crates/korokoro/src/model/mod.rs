//! The ways a world can be stepped. They share one store of bodies.
#![cfg_attr(not(feature = "classic"), allow(irrefutable_let_patterns, unused_variables))]

#[cfg(feature = "classic")]
mod classic;
#[cfg(feature = "classic")]
mod dart;
mod live;
pub(crate) mod rigid;
#[cfg(feature = "classic")]
mod tiny2d;
pub mod tiny2d_rules;
#[cfg(feature = "classic")]
mod touches;

use crate::body::{Body, BodyId};
use crate::error::{ErrorKind, Result};
use crate::event::{Contact, Event};
use crate::fields::{Key, MODELS};
use crate::joint::Joint;
use crate::math::Aabb;
use crate::pair::Pair;
use crate::scene::Environment;
use glam::{Vec2, Vec3A};
pub(crate) use live::{Live, LiveField, LiveFormula, MotionLookup};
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

    /// Refuses a classic model in a build that has none.
    pub(crate) fn available(self) -> Result<Self> {
        if cfg!(feature = "classic") || self == Self::Rigid {
            return Ok(self);
        }
        let advice =
            "\", but this build has no classic models; use \"rigid\", or the whole of korokoro";
        Err(Key::Model.is(ErrorKind::Unsupported, &["\"", self.name(), advice]))
    }

    /// What `body` is, such as "a moving rect", if the model cannot simulate it.
    pub(crate) fn objection(self, body: &Body) -> Option<&'static str> {
        match self {
            Self::Rigid => None,
            _ if body.one_way().is_some() => Some("one-way"),
            _ if body.surface_speed() != 0.0 => Some("a belt"),
            _ if body.extras.is_some() => {
                Some("a body with its own inertia, forces, charge, fluid or kinds of friction")
            }
            #[cfg(feature = "classic")]
            Self::Tiny2d => tiny2d::Tiny2d::objection(body),
            #[cfg(feature = "classic")]
            Self::Dart => dart::Dart::objection(body),
            #[cfg(not(feature = "classic"))]
            Self::Tiny2d | Self::Dart => None,
        }
    }

    /// What one more body would be, if `count` is already as many as the model can step.
    ///
    /// The classic models test every pair, so their work grows as the square of the count.
    pub(crate) fn objection_to_more(self, count: usize) -> Option<&'static str> {
        (self != Self::Rigid && count >= 6000).then_some("beyond the first 6,000")
    }

    /// Whether the model solves joints and the pointer's grip. If not, the world refuses joints,
    /// and steers a dragged body by its velocity.
    pub(crate) fn has_joints(self) -> bool {
        self == Self::Rigid
    }
}

/// A model with what it carries from step to step. A clone continues bit for bit.
#[derive(Debug, Clone)]
pub(crate) enum ModelState {
    Rigid(Box<Rigid>),
    #[cfg(feature = "classic")]
    Classic(classic::Classic),
}

impl ModelState {
    pub fn new(model: Model, seed: u64) -> Self {
        #[cfg(feature = "classic")]
        if let Some(classic) = classic::Classic::new(model, seed) {
            return Self::Classic(classic);
        }
        Self::Rigid(Box::default())
    }

    pub fn step(&mut self, step: Step<'_>) {
        match self {
            Self::Rigid(rigid) => rigid.step(step),
            #[cfg(feature = "classic")]
            Self::Classic(classic) => classic.step(step),
        }
    }

    /// Takes note that the body at `index` has been added or changed.
    pub fn notify(&mut self, bodies: &mut [Body], index: usize, change: Change) {
        if let Self::Rigid(rigid) = self {
            rigid.notify(bodies, index as u32, change);
        }
    }

    /// Follows the store as it closes its gaps: the body at index `i` is about to move to
    /// `moved_to[i]`, or to go if that is `u32::MAX`.
    pub fn renumber(&mut self, bodies: &mut [Body], moved_to: &[u32]) {
        if let Self::Rigid(rigid) = self {
            rigid.renumber(bodies, moved_to);
        }
    }

    /// The indices, in order, of the bodies that the last step may have moved. `None` means all.
    pub fn moved(&self) -> Option<&[u32]> {
        if let Self::Rigid(rigid) = self { Some(rigid.moved()) } else { None }
    }

    /// Visits the index of every body, among `count`, whose box may pass `test`.
    pub fn query(&self, count: usize, test: &dyn Fn(Aabb) -> bool, visit: &mut dyn FnMut(usize)) {
        match self {
            Self::Rigid(rigid) => rigid.query(test, visit),
            #[cfg(feature = "classic")]
            Self::Classic(_) => (0..count).for_each(visit),
        }
    }

    /// Visits the points where bodies pressed on each other in the last step.
    pub fn contacts(&self, bodies: &[Body], visit: &mut dyn FnMut(Contact)) {
        match self {
            Self::Rigid(rigid) => rigid.contacts(bodies, visit),
            #[cfg(feature = "classic")]
            Self::Classic(classic) => classic.touches().contacts(visit),
        }
    }

    /// Visits, perhaps more than once, each body that touches the one at `index`.
    pub fn touching(&self, bodies: &[Body], index: usize, visit: &mut dyn FnMut(BodyId)) {
        match self {
            Self::Rigid(rigid) => rigid.touching(bodies, index as u32, visit),
            #[cfg(feature = "classic")]
            Self::Classic(classic) => {
                let id = bodies[index].id;
                let own = classic.touches().pairs().filter(|pair| pair.contains(&id));
                own.flatten().filter(|&other| other != id).for_each(visit);
            }
        }
    }

    /// The live formulas that the next step is to follow, if the model can.
    pub fn live(&mut self) -> Option<&mut Live> {
        if let Self::Rigid(rigid) = self { Some(rigid.live()) } else { None }
    }

    /// Only this model keeps account of forces.
    pub fn rigid(&self) -> Option<&Rigid> {
        if let Self::Rigid(rigid) = self { Some(rigid) } else { None }
    }
}

/// What has been done to a body from outside a step.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Change {
    /// It is new, or any of its fields may differ.
    Anything,
    /// Its position, angle, velocity or spin has been written.
    Motion,
    /// It has been given an impulse, taken hold of or let go.
    Push,
    /// A force that lasts for the coming step has added this to its velocity and, as `z`, its spin.
    Force(Vec3A),
}

/// Everything that a model may read and write during one step.
pub(crate) struct Step<'a> {
    /// In order of id, with no removed body among them.
    pub bodies: &'a mut [Body],
    /// In order of id, with no removed joint among them.
    pub joints: &'a [Joint],
    pub pairs: &'a [Pair],
    /// Whether either may differ from those of the last step.
    pub joints_changed: bool,
    pub gravity: Vec2,
    pub environment: Environment,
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
