//! Checks an outline and finds its area, centroid and inertia.
//!
//! The work is in f64, where products of f32 coordinates are all but exact.

use super::decompose::convex_parts;
use super::{Corner, Polygon};
use crate::error::{Error, ErrorKind::InvalidValue, Result};
use crate::json::number;
use crate::limits::MAX_POINTS;
use crate::math::direction;
use glam::{DVec2, Vec2};
use std::sync::Arc;

impl Polygon {
    /// The outline as its author gave it, in the body's frame.
    pub fn points(&self) -> &[Vec2] {
        &self.points
    }

    /// Accepts a simple outline of either winding. Repeated and collinear points do no harm.
    pub(crate) fn new(points: Arc<[Vec2]>) -> Result<Self> {
        let count = points.len() - usize::from(points.len() > 1 && points.first() == points.last());
        if !(3..=MAX_POINTS).contains(&count) {
            let count = points.len().to_string();
            return Err(Error::is(
                InvalidValue,
                &["a list of ", &count, "; a polygon needs 3 to 256 points"],
            ));
        }
        let mut ring: Vec<DVec2> = points.iter().map(|point| point.as_dvec2()).collect();
        drop_flat_corners(&mut ring);
        if ring.iter().all(|&point| is_on_line(ring[0], point, ring[1 % ring.len()])) {
            return Err(no_area());
        }
        if let Some(point) = self_contact(&ring) {
            let [x, y] = point.as_vec2().to_array().map(|part| number::text(part.into()));
            let advice = "); list the corners in order around the edge";
            return Err(Error::is(
                InvalidValue,
                &["an outline that crosses or touches itself near (", &x, ", ", &y, advice],
            ));
        }
        let (area, centroid, unit_inertia) = moments(&ring);
        if area < 0.0 {
            ring.reverse();
        }
        let parts: Vec<_> = convex_parts(ring).into_iter().filter_map(corners).collect();
        if parts.is_empty() {
            return Err(no_area());
        }
        let reach = points.iter().map(|point| point.abs().element_sum()).fold(0.0, f32::max);
        Ok(Self {
            points,
            radius: None,
            parts,
            reach,
            centroid: centroid.as_vec2(),
            area: area.abs(),
            unit_inertia,
        })
    }

    /// Its first corner is on +x.
    pub(crate) fn regular(sides: u32, radius: f32) -> Result<Self> {
        let corner = |index: u32| {
            let toward = direction(std::f64::consts::TAU * f64::from(index) / f64::from(sides));
            // A corner on an axis lies exactly on it.
            let toward =
                DVec2::select(toward.abs().cmplt(DVec2::splat(1e-12)), DVec2::ZERO, toward);
            (toward * f64::from(radius)).as_vec2()
        };
        let polygon = Self::new((0..sides).map(corner).collect())?;
        Ok(Self { radius: Some(radius), centroid: Vec2::ZERO, ..polygon })
    }
}

fn no_area() -> Error {
    Error::is(InvalidValue, &["an outline with zero area; use points that are not all on one line"])
}

/// Twice the area of the triangle: positive if a → b → c turns from +x toward +y.
pub(super) fn turn(a: DVec2, b: DVec2, c: DVec2) -> f64 {
    (b - a).perp_dot(c - b)
}

/// The corner `index` of a ring, between the corners before and after it.
pub(super) fn corner(ring: &[DVec2], index: usize) -> [DVec2; 3] {
    let count = ring.len();
    [ring[(index + count - 1) % count], ring[index], ring[(index + 1) % count]]
}

/// Whether `point` is on the line through `a` and `b`, as nearly as f32 coordinates can tell.
fn is_on_line(a: DVec2, point: DVec2, b: DVec2) -> bool {
    let rounding = a.abs().max(point.abs()).max(b.abs()) * f64::from(f32::EPSILON);
    let extent = (b - a).abs().max((point - a).abs());
    turn(a, point, b).abs() <= rounding.x * extent.y + rounding.y * extent.x
}

/// Removes the points that the outline passes straight through, repeated ones included.
fn drop_flat_corners(ring: &mut Vec<DVec2>) {
    let (mut index, mut kept) = (0, 0);
    while ring.len() > 2 && kept < ring.len() {
        index %= ring.len();
        let [a, point, b] = corner(ring, index);
        if is_on_line(a, point, b) && (point - a).dot(b - point) >= 0.0 {
            ring.remove(index);
            kept = 0;
        } else {
            (index, kept) = (index + 1, kept + 1);
        }
    }
}

/// Where the segments `ab` and `cd` cross or touch, if they do.
pub(super) fn intersection([a, b]: [DVec2; 2], [c, d]: [DVec2; 2]) -> Option<DVec2> {
    if a.min(b).cmpgt(c.max(d)).any() || c.min(d).cmpgt(a.max(b)).any() {
        return None;
    }
    let (side_a, side_b) = (turn(c, d, a), turn(c, d, b));
    if side_a * side_b > 0.0 || turn(a, b, c) * turn(a, b, d) > 0.0 {
        return None;
    }
    Some(if side_a == side_b { a } else { a.lerp(b, side_a / (side_a - side_b)) })
}

/// A point shared by two edges that are not neighbours.
fn self_contact(ring: &[DVec2]) -> Option<DVec2> {
    let edge = |index: usize| [ring[index], ring[(index + 1) % ring.len()]];
    (0..ring.len()).find_map(|first| {
        let end = ring.len() - usize::from(first == 0);
        (first + 2..end).find_map(|second| intersection(edge(first), edge(second)))
    })
}

/// The signed area, the centroid, and the inertia about it per unit of mass.
///
/// Each edge `ab` makes a triangle with the first point, taken as the origin. Its area is
/// `a×b / 2`, its centroid `(a + b) / 3`, and its mean squared distance `(a² + a·b + b²) / 6`.
fn moments(ring: &[DVec2]) -> (f64, DVec2, f64) {
    let (mut area, mut first, mut second) = (0.0, DVec2::ZERO, 0.0);
    for edge in ring.windows(2) {
        let (a, b) = (edge[0] - ring[0], edge[1] - ring[0]);
        let triangle = a.perp_dot(b) / 2.0;
        area += triangle;
        first += (a + b) * (triangle / 3.0);
        second += (a.dot(a) + a.dot(b) + b.dot(b)) * (triangle / 6.0);
    }
    let centroid = first / area;
    (area, ring[0] + centroid, second / area - centroid.length_squared())
}

/// A convex ring as the collision code wants it, unless it is too thin to have an inside.
fn corners(mut ring: Vec<DVec2>) -> Option<Vec<Corner>> {
    drop_flat_corners(&mut ring);
    let corners = (0..ring.len()).map(|index| {
        let [_, point, next] = corner(&ring, index);
        Corner { point: point.as_vec2(), normal: (point - next).perp().normalize().as_vec2() }
    });
    (ring.len() >= 3).then(|| corners.collect())
}
