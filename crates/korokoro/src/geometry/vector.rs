//! Arrows: adding, measuring, comparing and splitting them.

use glam::DVec2;

/// `a + b`: one arrow laid after the other.
pub fn add(a: DVec2, b: DVec2) -> DVec2 {
    DVec2::new(a.x + b.x, a.y + b.y)
}

/// `a − b`: the arrow from `b` to `a`.
pub fn subtract(a: DVec2, b: DVec2) -> DVec2 {
    DVec2::new(a.x - b.x, a.y - b.y)
}

/// The same direction, `factor` times as long.
pub fn scale(vector: DVec2, factor: f64) -> DVec2 {
    DVec2::new(vector.x * factor, vector.y * factor)
}

/// `√(x² + y²)`, by Pythagoras.
pub fn length(vector: DVec2) -> f64 {
    dot(vector, vector).sqrt()
}

/// The same direction with length 1. The zero vector has no direction, and stays zero.
pub fn normalise(vector: DVec2) -> DVec2 {
    let length = length(vector);
    if length == 0.0 { DVec2::ZERO } else { scale(vector, 1.0 / length) }
}

/// A quarter turn from +x toward +y.
pub fn perpendicular(vector: DVec2) -> DVec2 {
    DVec2::new(-vector.y, vector.x)
}

/// `a·b = |a||b| cos θ`: how much two vectors point the same way.
pub fn dot(a: DVec2, b: DVec2) -> f64 {
    a.x * b.x + a.y * b.y
}

/// `a×b = |a||b| sin θ`: the signed area of the parallelogram that they span.
pub fn cross(a: DVec2, b: DVec2) -> f64 {
    a.x * b.y - a.y * b.x
}

/// The working of [`angle`].
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Angle {
    /// `a·b`
    pub dot: f64,
    /// `a×b`
    pub cross: f64,
    /// `|a||b|`
    pub lengths: f64,
    /// `dot / lengths`
    pub cos: f64,
    /// `cross / lengths`
    pub sin: f64,
}

impl Angle {
    /// The angle itself, from −π to π.
    pub fn radians(self) -> f64 {
        libm::atan2(self.sin, self.cos)
    }
}

/// The turn from `a` to `b`, which is none if either is zero.
pub fn angle(a: DVec2, b: DVec2) -> Angle {
    let (dot, cross) = (dot(a, b), cross(a, b));
    let lengths = length(a) * length(b);
    let (cos, sin) = if lengths == 0.0 { (1.0, 0.0) } else { (dot / lengths, cross / lengths) };
    // Rounding can carry a ratio just past 1, where it is the cosine of nothing.
    Angle { dot, cross, lengths, cos: cos.clamp(-1.0, 1.0), sin: sin.clamp(-1.0, 1.0) }
}

/// The working of [`projection`].
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Projection {
    /// The unit vector `u` that the shadow falls on.
    pub direction: DVec2,
    /// `v·u`, negative when the shadow points backward.
    pub length: f64,
    /// `(v·u)u`
    pub vector: DVec2,
}

/// The shadow that `vector` casts on the unit vector `direction`.
pub fn projection(vector: DVec2, direction: DVec2) -> Projection {
    let length = dot(vector, direction);
    Projection { direction, length, vector: scale(direction, length) }
}

/// The working of [`parts`].
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Parts {
    /// The part that goes into or out of the surface.
    pub normal: Projection,
    /// The part that slides along it.
    pub tangent: Projection,
}

/// Splits `vector` along the unit vector `normal` and across it.
pub fn parts(vector: DVec2, normal: DVec2) -> Parts {
    Parts { normal: projection(vector, normal), tangent: projection(vector, perpendicular(normal)) }
}

/// The working of [`reflection`].
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Reflection {
    /// The part that is turned round, `(v·n)n`.
    pub normal: Projection,
    /// `v − 2(v·n)n`
    pub vector: DVec2,
}

/// Bounces `vector` off a surface whose unit normal is `normal`.
///
/// Taking the normal part away once leaves a slide along the surface. Twice makes a bounce.
pub fn reflection(vector: DVec2, normal: DVec2) -> Reflection {
    let normal = projection(vector, normal);
    Reflection { normal, vector: subtract(vector, scale(normal.vector, 2.0)) }
}
