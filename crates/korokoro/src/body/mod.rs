//! Bodies as the world stores them and the models step them.

use crate::shape::Shape;
use glam::Vec2;
use std::sync::Arc;

/// Names a body for as long as its world lives. Ids grow with insertion and are never reused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId(pub(crate) u32);

/// A body in a world.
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
    /// `None` for a body on the default layer that collides with every layer.
    pub(crate) filter: Option<Arc<Filter>>,
    /// Set when the body is added, or when a write, a push or a joint's change could make it or
    /// its neighbours move differently. The `rigid` model wakes them and clears it.
    pub(crate) disturbed: bool,
    pub(crate) asleep: bool,
}

/// A body's layer and the layers that it collides with.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Filter {
    pub layer: String,
    /// `None` means all.
    pub collides_with: Option<Vec<String>>,
}

impl Body {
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
        let layer = other.filter.as_ref().map_or("default", |filter| &filter.layer);
        let accepted = self.filter.as_ref().and_then(|filter| filter.collides_with.as_ref());
        accepted.is_none_or(|layers| layers.iter().any(|name| name == layer))
    }
}
