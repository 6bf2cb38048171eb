//! The geometry of a body, in its own frame.

mod decompose;
mod polygon;
mod query;

use crate::fields::keywords;
use glam::Vec2;
use std::sync::Arc;

/// What a body looks like to a collision.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// A uniform disc about the body's position.
    Circle {
        /// Above zero.
        radius: f32,
    },
    /// A rectangle centred on the body's position.
    Rect {
        /// Width and height.
        size: Vec2,
    },
    /// A segment that is solid from both sides. The body's position is its midpoint.
    ///
    /// The ends are kept as they were given, so that they are saved unrounded. In the body's
    /// frame they lie at `∓(end − start) / 2`.
    Line {
        /// The first end.
        start: Vec2,
        /// The second end.
        end: Vec2,
    },
    /// An outline, convex or not, relative to the body's position.
    Polygon(Arc<Polygon>),
}

keywords! {
    /// A kind of [`Shape`], without its size.
    ShapeType {
        /// A uniform disc.
        Circle "circle",
        /// A rectangle.
        Rect "rect",
        /// A fixed segment.
        Line "line",
        /// An outline, convex or not.
        Polygon "polygon",
    }
}

impl ShapeType {
    /// Whether it has no area, and so no mass to move by.
    pub(crate) fn is_always_fixed(self) -> bool {
        match self {
            Self::Line => true,
            Self::Circle | Self::Rect | Self::Polygon => false,
        }
    }
}

/// A simple outline and the convex parts that fill it.
#[derive(Debug, Clone, PartialEq)]
pub struct Polygon {
    /// The outline as its author gave it.
    pub(crate) points: Vec<Vec2>,
    /// Each part is strictly convex, in the body's frame, and winds from +x toward +y.
    pub(crate) parts: Vec<Vec<Corner>>,
    pub(crate) centroid: Vec2,
    area: f64,
    /// The moment of inertia about the centroid, per unit of mass.
    spread: f64,
    /// The distance from the origin to the furthest point, or somewhat more.
    reach: f32,
}

/// A corner of a convex part, with the outward unit normal of the edge that starts there.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Corner {
    pub point: Vec2,
    pub normal: Vec2,
}

impl Corner {
    /// The same corner, turned about the origin by a rotation `(cos θ, sin θ)`.
    #[inline(always)]
    pub fn turned(self, rotation: Vec2) -> Self {
        Self { point: rotation.rotate(self.point), normal: rotation.rotate(self.normal) }
    }
}

impl Shape {
    /// The centre of area, in the body's frame.
    pub fn centroid(&self) -> Vec2 {
        match self {
            Self::Polygon(polygon) => polygon.centroid,
            Self::Circle { .. } | Self::Rect { .. } | Self::Line { .. } => Vec2::ZERO,
        }
    }

    /// The area. A line has none.
    pub fn area(&self) -> f64 {
        match self {
            Self::Circle { radius } => {
                std::f64::consts::PI * f64::from(*radius) * f64::from(*radius)
            }
            Self::Rect { size } => size.as_dvec2().element_product(),
            Self::Line { .. } => 0.0,
            Self::Polygon(polygon) => polygon.area,
        }
    }

    /// The moment of inertia about the centroid, per unit of mass: `r²/2` for a disc and
    /// `(w² + h²)/12` for a rectangle.
    pub(crate) fn spread(&self) -> f64 {
        match self {
            Self::Circle { radius } => f64::from(*radius) * f64::from(*radius) / 2.0,
            Self::Rect { size } => size.as_dvec2().length_squared() / 12.0,
            Self::Line { .. } => 0.0,
            Self::Polygon(polygon) => polygon.spread,
        }
    }

    /// The kind of shape that it is.
    pub fn shape_type(&self) -> ShapeType {
        match self {
            Self::Circle { .. } => ShapeType::Circle,
            Self::Rect { .. } => ShapeType::Rect,
            Self::Line { .. } => ShapeType::Line,
            Self::Polygon(_) => ShapeType::Polygon,
        }
    }

    /// The shape's name in the scene format.
    pub fn name(&self) -> &'static str {
        self.shape_type().name()
    }
}
