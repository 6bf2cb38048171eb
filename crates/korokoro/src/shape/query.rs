//! Points, rays and boxes against one shape, in the shape's own frame.
//!
//! These are in f64, so that a long ray still finds a small body. A compound is asked part by part,
//! by [`Body::solids`](crate::Body::solids).

use super::Shape;
use super::track::{Bend, Foot, sweep_point};
use glam::{DVec2, Vec2};

impl Shape {
    /// The distance from the origin of the frame to the furthest point, or somewhat more.
    pub(crate) fn reach(&self) -> f32 {
        match self {
            Self::Circle { radius } => *radius,
            Self::Rect { size } => size.element_sum() / 2.0,
            Self::Line { start, end } => (end - start).abs().element_sum() / 2.0,
            Self::Polygon(polygon) => polygon.reach,
            Self::Rounded(rounded) => rounded.outline().reach(),
            Self::Track(track) => track.reach,
            Self::Compound(compound) => compound.reach,
        }
    }

    /// The radius by which its [edges](Self::for_each_edge) are grown.
    fn skin(&self) -> f64 {
        match self {
            Self::Circle { radius } => (*radius).into(),
            Self::Rounded(rounded) => rounded.radius().into(),
            _ => 0.0,
        }
    }

    /// The point of the outline that is nearest to `point`, and whether `point` is inside.
    pub(crate) fn nearest(&self, point: DVec2) -> (DVec2, bool) {
        if let Self::Track(track) = self {
            let foot = track.nearest(0..track.bends.len(), point, f64::INFINITY);
            return (foot.map_or(DVec2::INFINITY, |foot| foot.point), false);
        }
        let (mut nearest, mut inside, mut edges) = (DVec2::INFINITY, false, 0);
        self.for_each_edge(&mut |a, b| {
            let along = ((point - a).dot(b - a) / a.distance_squared(b)).max(0.0);
            let candidate = if along < 1.0 { a + (b - a) * along } else { b };
            if candidate.distance_squared(point) < nearest.distance_squared(point) {
                nearest = candidate;
            }
            // The point is inside if a ray from it toward +x crosses an odd number of edges.
            let straddles = (a.y > point.y) != (b.y > point.y);
            inside ^= straddles && ((b - a).perp_dot(point - a) > 0.0) == (b.y > a.y);
            edges += 1;
        });
        let (inside, skin) = (inside && edges > 2, self.skin());
        let outward = if inside { nearest - point } else { point - nearest };
        (
            nearest + outward.normalize_or(DVec2::X) * skin,
            inside || skin > 0.0 && outward.length() <= skin,
        )
    }

    /// How far a point is from the outline: negative if it is inside.
    pub(crate) fn signed_distance(&self, point: DVec2) -> f64 {
        let (nearest, inside) = self.nearest(point);
        nearest.distance(point) * if inside { -1.0 } else { 1.0 }
    }

    /// Where a disc about `origin + t·ray`, for t from 0 to 1, first comes to the shape: t, and the
    /// unit normal there. One that starts in the shape does not.
    pub(crate) fn raycast(&self, origin: DVec2, ray: DVec2, radius: f64) -> Option<(f64, DVec2)> {
        let (reach, mut first) = (radius + self.skin(), (f64::INFINITY, Bend::default()));
        if let Self::Track(track) = self {
            let (bend, t) = track.sweep(0..track.bends.len(), origin, ray, radius)?;
            if radius == 0.0 {
                let left = track.tangent(Foot { bend, point: origin + ray * t }).perp().normalize();
                return Some((t, left * -left.dot(ray).signum()));
            }
            first = (t, track.bends[bend]);
        } else if reach == 0.0 {
            return self.enter_edges(origin, ray);
        }
        self.for_each_edge(&mut |a, b| {
            let edge = Bend::straight(a, b);
            let t = if a == b {
                sweep_point(origin - a, ray, reach)
            } else {
                edge.sweep(origin, ray, reach)
            };
            if t < first.0 {
                first = (t, edge);
            }
        });
        let (t, center) = (first.0, origin + ray * first.0);
        let enters = t <= 1.0 && self.signed_distance(origin) >= radius;
        enters.then(|| (t, (center - first.1.nearest(center)).normalize_or(-ray.normalize())))
    }

    /// The same for a thin ray and sharp corners.
    fn enter_edges(&self, origin: DVec2, ray: DVec2) -> Option<(f64, DVec2)> {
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

    /// Whether it overlaps a rectangle with these corners, in order. If it does, it holds a corner,
    /// crosses a side, or lies wholly within.
    pub(crate) fn overlaps(&self, corners: [DVec2; 4]) -> bool {
        let own = self.nearest(corners[0].midpoint(corners[2])).0;
        let sides = [0, 1, 2, 3].map(|at| (corners[at], corners[(at + 1) % 4] - corners[at]));
        sides.iter().all(|&(from, side)| side != DVec2::ZERO && side.dot(own - from) >= 0.0)
            || sides.iter().any(|&(from, side)| {
                self.signed_distance(from) <= 0.0 || self.raycast(from, side, 0.0).is_some()
            })
    }

    /// A circle has one edge, of no length.
    fn for_each_edge(&self, visit: &mut dyn FnMut(DVec2, DVec2)) {
        let mut round = |count: usize, corner: &dyn Fn(usize) -> Vec2| {
            (0..count)
                .for_each(|at| visit(corner(at).as_dvec2(), corner((at + 1) % count).as_dvec2()));
        };
        match self {
            Self::Polygon(polygon) => round(polygon.points.len(), &|at| polygon.points[at]),
            _ => self.for_each_hull(&mut |hull, _| round(hull.len(), &|at| hull[at].point)),
        }
    }
}
