//! Bodies as the world stores them and the models step them.

mod build;
mod def;
mod describe;
mod extras;
mod formulas;
mod geometry;
mod line;
mod read;
mod solids;
mod store;

use crate::fields::Key;
use crate::shape::Shape;
pub use def::BodyDef;
pub use extras::Fluid;
pub(crate) use extras::{EXTRAS, MASS_LAYOUTS, below_friction};
pub(crate) use geometry::not_of_a_part;
use glam::Vec2;
pub(crate) use solids::{Material, Solid};
use std::sync::Arc;

/// Names a body for as long as its world lives. Ids grow with insertion and are never reused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId(pub(crate) u32);

impl BodyId {
    /// The id as a number, for keeping outside Rust.
    pub fn to_bits(self) -> u32 {
        self.0
    }

    /// The id that gave this number.
    pub fn from_bits(bits: u32) -> Self {
        Self(bits)
    }
}

/// A body in a world. Change it with [`World::edit`](crate::World::edit).
#[derive(Debug, Clone)]
pub struct Body {
    pub(crate) id: BodyId,
    /// The origin of the body's frame: the `x` and `y` of the scene format.
    pub(crate) position: Vec2,
    pub(crate) angle: f32,
    /// The velocity of the [pivot](Self::pivot).
    pub(crate) velocity: Vec2,
    pub(crate) spin: f32,
    pub(crate) shape: Shape,
    /// Kept while the body is fixed, for when it is released.
    pub(crate) mass: f32,
    /// The moment of inertia about the centroid.
    pub(crate) inertia: f32,
    pub(crate) restitution: f32,
    pub(crate) friction: f32,
    pub(crate) damping: f32,
    pub(crate) fixed: bool,
    pub(crate) lock_rotation: bool,
    pub(crate) sensor: bool,
    visible: bool,
    /// `None` for a body on the default layer that collides with every layer.
    pub(crate) filter: Option<Arc<Filter>>,
    pub(crate) asleep: bool,
    /// `None` if the mass was given instead. Resizing keeps whichever was.
    density: Option<f32>,
    /// Whether it gave its mass itself, and did not take it from the scene's defaults.
    has_own_mass: bool,
    /// `None` if each has its default.
    pub(crate) extras: Option<Arc<extras::Extras>>,
    details: Option<Arc<Details>>,
    /// Whether a rope has been led over it. Such a rope is not in the chain of its joints.
    pub(crate) is_wheel: bool,
    /// A removed body keeps its place in the store until the gaps are closed.
    pub(crate) removed: bool,
    /// The index of the latest of its joints, which links to the one before.
    pub(crate) last_joint: u32,
}

/// The fields that a step never looks at. They are kept apart so that a body stays small.
const DETAILS: [Key; 5] = [Key::Name, Key::Color, Key::Label, Key::Image, Key::Data];
type Details = [Option<Arc<str>>; DETAILS.len()];

pub(crate) const DEFAULT_LAYER: &str = "default";

/// A body's layer and the layers that it collides with.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Filter {
    /// `None` means the default layer.
    pub layer: Option<Arc<str>>,
    /// `None` means all.
    pub collides_with: Option<Arc<[Arc<str>]>>,
}

impl Body {
    /// A body whose fields are yet to be stored.
    fn blank(id: BodyId, shape: Shape) -> Self {
        Self {
            id,
            position: Vec2::ZERO,
            angle: 0.0,
            velocity: Vec2::ZERO,
            spin: 0.0,
            shape,
            mass: 0.0,
            inertia: 0.0,
            restitution: 0.0,
            friction: 0.0,
            damping: 0.0,
            fixed: false,
            lock_rotation: false,
            sensor: false,
            visible: true,
            filter: None,
            asleep: false,
            density: None,
            has_own_mass: false,
            extras: None,
            details: None,
            is_wheel: false,
            removed: false,
            last_joint: u32::MAX,
        }
    }

    /// The point that the body turns about, in its frame: its centre of mass, or its position if
    /// it is fixed.
    pub(crate) fn pivot(&self) -> Vec2 {
        if self.fixed { Vec2::ZERO } else { self.shape.centroid() }
    }

    pub(crate) fn inverse_mass(&self) -> f32 {
        if self.fixed { 0.0 } else { 1.0 / self.mass }
    }

    pub(crate) fn inverse_inertia(&self) -> f32 {
        if self.fixed || self.lock_rotation { 0.0 } else { 1.0 / self.inertia }
    }

    /// Whether each body's layer is one that the other collides with.
    pub(crate) fn collides_with(&self, other: &Self) -> bool {
        self.accepts(other) && other.accepts(self)
    }

    fn accepts(&self, other: &Self) -> bool {
        let accepted = self.filter.as_ref().and_then(|filter| filter.collides_with.as_ref());
        accepted.is_none_or(|layers| layers.iter().any(|name| **name == *other.layer()))
    }
}
