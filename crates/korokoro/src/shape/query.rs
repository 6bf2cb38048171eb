//! Points and rays against one shape, in the shape's own frame.
//!
//! These are in f64, so that a long ray still finds a small body.

use super::Shape;
use glam::{DVec2, Vec2};

impl Shape {
    /// The distance from the origin of the frame to the furthest point, or somewhat more.
    pub(crate) fn reach(&self) -> f32 {
        match self {
            Self::Circle { radius } => *radius,
            Self::Rect { size } => size.element_sum() / 2.0,
            Self::Line { start, end } => (end - start).abs().element_sum() / 2.0,
            Self::Polygon(polygon) => polygon.reach,
        }
    }

    /// A radius about its centroid that lies well inside it. Two shapes that are apart are farther
    /// apart than the sum of theirs.
    pub(crate) fn core_radius(&self) -> f32 {
        let centroid = self.centroid().as_dvec2();
        let (nearest, inside) = self.nearest(centroid);
        if inside { 0.9 * nearest.distance(centroid) as f32 } else { 1e-3 * self.reach() }
    }

    /// The point of the outline that is nearest to `point`, and whether `point` is inside.
    pub(crate) fn nearest(&self, point: DVec2) -> (DVec2, bool) {
        if let Self::Circle { radius } = *self {
            let radius = f64::from(radius);
            return (point.normalize_or(DVec2::X) * radius, point.length() <= radius);
        }
        let (mut nearest, mut inside) = (DVec2::INFINITY, false);
        self.for_each_edge(&mut |a, b| {
            let along = ((point - a).dot(b - a) / a.distance_squared(b)).max(0.0);
            let candidate = if along < 1.0 { a + (b - a) * along } else { b };
            if candidate.distance_squared(point) < nearest.distance_squared(point) {
                nearest = candidate;
            }
            // The point is inside if a ray from it toward +x crosses an odd number of edges.
            let straddles = (a.y > point.y) != (b.y > point.y);
            inside ^= straddles && ((b - a).perp_dot(point - a) > 0.0) == (b.y > a.y);
        });
        (nearest, inside && !matches!(self, Self::Line { .. }))
    }

    /// Where `origin + t·ray`, for t from 0 to 1, first enters the shape: t, and the unit normal
    /// there. A ray that starts inside does not enter.
    pub(crate) fn raycast(&self, origin: DVec2, ray: DVec2) -> Option<(f64, DVec2)> {
        if let Self::Circle { radius } = *self {
            return ray_circle(origin, ray, radius.into());
        }
        let (mut first, mut normal) = (f64::INFINITY, DVec2::ZERO);
        self.for_each_edge(&mut |a, b| {
            // Both edges at a corner see it on the same side of the ray, so none slips between.
            let straddles = ray.perp_dot(a - origin) * ray.perp_dot(b - origin) <= 0.0;
            let slant = ray.perp_dot(b - a);
            let t = (a - origin).perp_dot(b - a) / slant;
            if straddles && 0.0 <= t && t < first {
                (first, normal) = (t, (b - a).perp() * slant.signum());
            }
        });
        // From the outline itself, the ray enters only if a point just along it is inside.
        let on_edge = first == 0.0 && !matches!(self, Self::Line { .. });
        let enters = || self.nearest(origin + ray * if on_edge { 1e-9 } else { 0.0 }).1 == on_edge;
        (first <= 1.0 && enters()).then(|| (first, normal.normalize()))
    }

    fn for_each_edge(&self, visit: &mut dyn FnMut(DVec2, DVec2)) {
        let corners: &[Vec2] = match self {
            Self::Circle { .. } => &[],
            Self::Rect { size } => {
                let (half, flip) = (size / 2.0, Vec2::new(1.0, -1.0));
                &[half, half * flip, -half, -half * flip]
            }
            Self::Line { start, end } => &[(start - end) / 2.0, (end - start) / 2.0],
            Self::Polygon(polygon) => &polygon.points,
        };
        for (index, a) in corners.iter().enumerate() {
            visit(a.as_dvec2(), corners[(index + 1) % corners.len()].as_dvec2());
        }
    }
}

/// The ray comes closest to the centre at `t = −origin·ray / ray²`, and enters half a chord
/// earlier.
fn ray_circle(origin: DVec2, ray: DVec2, radius: f64) -> Option<(f64, DVec2)> {
    let closest = -origin.dot(ray) / ray.length_squared();
    let half_chord_squared = radius * radius - (origin + ray * closest).length_squared();
    let t = closest - (half_chord_squared / ray.length_squared()).sqrt();
    let enters = closest >= 0.0 && origin.length() >= radius && t <= 1.0;
    enters.then(|| (t.max(0.0), (origin + ray * t).normalize_or(-ray.normalize())))
}
