//! The geometry of a body, in its own frame.

mod compound;
mod decompose;
mod moments;
mod polygon;
mod query;
mod rounded;
pub(crate) mod track;

use crate::fields::keywords;
pub use compound::{Compound, Part};
use glam::Vec2;
pub(crate) use moments::{Moments, disc, sector, triangle};
pub use rounded::Rounded;
pub(crate) use rounded::arc_points;
use std::sync::Arc;
pub use track::Track;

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
    /// A rectangle or a convex polygon with rounded corners.
    Rounded(Arc<Rounded>),
    /// An arc or a path, relative to the body's position. It is solid from both sides.
    Track(Arc<Track>),
    /// Several parts, placed relative to the body's position.
    Compound(Arc<Compound>),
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
        /// A fixed arc of a circle, or the whole ring.
        Arc "arc",
        /// A fixed track through some points.
        Path "path",
        /// Several shapes that move as one.
        Compound "compound",
    }
}

impl ShapeType {
    /// Whether it has no area, and so no mass to move by.
    pub(crate) fn is_always_fixed(self) -> bool {
        match self {
            Self::Line | Self::Arc | Self::Path => true,
            Self::Circle | Self::Rect | Self::Polygon | Self::Compound => false,
        }
    }

    /// Its name with an article, for a message.
    pub(crate) fn noun(self) -> &'static str {
        ["a circle", "a rect", "a line", "a polygon", "an arc", "a path", "a compound"]
            [self as usize]
    }
}

/// A simple outline and the convex parts that fill it.
#[derive(Debug, Clone, PartialEq)]
pub struct Polygon {
    /// The outline as its author gave it.
    pub(crate) points: Arc<[Vec2]>,
    /// The radius, if it was given as a regular polygon.
    pub(crate) radius: Option<f32>,
    /// Each part is strictly convex, in the body's frame, and winds from +x toward +y.
    pub(crate) parts: Vec<Vec<Corner>>,
    pub(crate) centroid: Vec2,
    area: f64,
    /// The moment of inertia about the centroid, per unit of mass.
    unit_inertia: f64,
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
    /// The only corner of a hull that is a point, and so has no edge.
    pub fn alone(point: Vec2) -> Self {
        Self { point, normal: Vec2::X }
    }

    /// The same corner, turned about the origin by a rotation `(cos θ, sin θ)`.
    #[inline(always)]
    pub fn turned(self, rotation: Vec2) -> Self {
        Self { point: rotation.rotate(self.point), normal: rotation.rotate(self.normal) }
    }
}

impl Shape {
    /// The centre of area, in the body's frame. A compound's parts count by their mass.
    pub fn centroid(&self) -> Vec2 {
        match self {
            Self::Polygon(polygon) => polygon.centroid,
            Self::Rounded(rounded) => rounded.centroid,
            Self::Compound(compound) => compound.centroid,
            Self::Circle { .. } | Self::Rect { .. } | Self::Line { .. } | Self::Track(_) => {
                Vec2::ZERO
            }
        }
    }

    /// The area. A line or a track has none.
    pub fn area(&self) -> f64 {
        match self {
            Self::Circle { radius } => {
                std::f64::consts::PI * f64::from(*radius) * f64::from(*radius)
            }
            Self::Rect { size } => size.as_dvec2().element_product(),
            Self::Line { .. } | Self::Track(_) => 0.0,
            Self::Polygon(polygon) => polygon.area,
            Self::Rounded(rounded) => rounded.moments.area,
            Self::Compound(compound) => compound.area,
        }
    }

    /// The moment of inertia about the centroid, per unit of mass: `r²/2` for a disc and
    /// `(w² + h²)/12` for a rectangle.
    pub(crate) fn unit_inertia(&self) -> f64 {
        match self {
            Self::Circle { radius } => f64::from(*radius) * f64::from(*radius) / 2.0,
            Self::Rect { size } => size.as_dvec2().length_squared() / 12.0,
            Self::Line { .. } | Self::Track(_) => 0.0,
            Self::Polygon(polygon) => polygon.unit_inertia,
            Self::Rounded(rounded) => rounded.moments.unit_inertia(),
            Self::Compound(compound) => compound.moments.unit_inertia(),
        }
    }

    /// The kind of shape that it is.
    pub fn shape_type(&self) -> ShapeType {
        match self {
            Self::Circle { .. } => ShapeType::Circle,
            Self::Rect { .. } => ShapeType::Rect,
            Self::Line { .. } => ShapeType::Line,
            Self::Polygon(_) => ShapeType::Polygon,
            Self::Rounded(rounded) => rounded.outline().shape_type(),
            Self::Track(track) => track.shape_type(),
            Self::Compound(_) => ShapeType::Compound,
        }
    }

    /// A compound's parts. Any other shape has none.
    pub fn parts(&self) -> &[Part] {
        if let Self::Compound(compound) = self { compound.parts() } else { &[] }
    }

    /// Visits convex hulls, each with the radius by which it is grown, that together fill the shape.
    /// A track and a compound have none of their own.
    pub(crate) fn for_each_hull(&self, visit: &mut dyn FnMut(&[Corner], f32)) {
        let corner = |x, y, normal| Corner { point: Vec2::new(x, y), normal };
        match self {
            Self::Circle { radius } => visit(&[Corner::alone(Vec2::ZERO)], *radius),
            Self::Rect { size } => {
                let Vec2 { x, y } = size / 2.0;
                let corners = [
                    corner(-x, -y, Vec2::NEG_Y),
                    corner(x, -y, Vec2::X),
                    corner(x, y, Vec2::Y),
                    corner(-x, y, Vec2::NEG_X),
                ];
                visit(&corners, 0.0);
            }
            Self::Line { start, end } => {
                let half = (end - start) / 2.0;
                let normal = half.perp().normalize_or(Vec2::Y);
                visit(&[corner(-half.x, -half.y, -normal), corner(half.x, half.y, normal)], 0.0);
            }
            Self::Polygon(polygon) => polygon.parts.iter().for_each(|part| visit(part, 0.0)),
            Self::Rounded(rounded) => visit(&rounded.core, rounded.radius()),
            Self::Track(_) | Self::Compound(_) => {}
        }
    }

    /// The shape's name in the scene format.
    pub fn name(&self) -> &'static str {
        self.shape_type().name()
    }
}
