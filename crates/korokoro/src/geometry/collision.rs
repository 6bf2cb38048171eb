//! The three collision tests: a circle against a circle, a rectangle and a segment.

use super::vector::{cross, dot, length, normalise, perpendicular};
use glam::DVec2;

/// A disc.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Circle {
    /// Its middle.
    pub center: DVec2,
    /// From the middle to the rim.
    pub radius: f64,
}

/// A rectangle whose sides are parallel to the axes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rect {
    /// The corner with the least x and y: the top left, when y points down.
    pub min: DVec2,
    /// The opposite corner.
    pub max: DVec2,
}

/// A straight piece of line: a wall, or the path of a point during one step.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Segment {
    /// Where it begins.
    pub start: DVec2,
    /// From its start to its end.
    pub vector: DVec2,
}

/// The working of [`circle_circle`].
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct CircleCircle {
    /// Whether they overlap.
    pub hit: bool,
    /// From the centre of A to the centre of B.
    pub offset: DVec2,
    /// The length of `offset`.
    pub distance: f64,
    /// The sum of the radii.
    pub reach: f64,
    /// `reach − distance`, negative when there is a gap.
    pub depth: f64,
    /// The unit vector from A to B, or zero if they share a centre.
    pub normal: DVec2,
    /// Midway between the two surfaces.
    pub point: DVec2,
}

/// Two circles overlap when their centres are nearer than the sum of their radii.
pub fn circle_circle(a: Circle, b: Circle) -> CircleCircle {
    let offset = b.center - a.center;
    let reach = a.radius + b.radius;
    let distance = length(offset);
    let depth = reach - distance;
    let normal = normalise(offset);
    let point = a.center + normal * (a.radius - depth / 2.0);
    CircleCircle { hit: circles_overlap(a, b), offset, distance, reach, depth, normal, point }
}

/// The answer of [`circle_circle`] alone. Most pairs miss, and comparing squares takes no root.
#[inline]
pub(crate) fn circles_overlap(a: Circle, b: Circle) -> bool {
    let (offset, reach) = (b.center - a.center, a.radius + b.radius);
    dot(offset, offset) < reach * reach
}

/// The part of a rectangle that is closest to a point. A corner counts as top or bottom.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    /// The side with the least y.
    Top,
    /// The side with the greatest y.
    Bottom,
    /// The side with the least x.
    Left,
    /// The side with the greatest x.
    Right,
    /// The point is strictly inside.
    Inside,
}

/// The working of [`circle_rect`].
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct CircleRect {
    /// Whether they overlap.
    pub hit: bool,
    /// The rectangle's closest point to the centre: the centre itself, if that is inside.
    pub closest: DVec2,
    /// From the centre to `closest`.
    pub offset: DVec2,
    /// The length of `offset`.
    pub distance: f64,
    /// `radius − distance`, negative when there is a gap.
    pub depth: f64,
    /// The unit vector along `offset`, or zero if the centre is inside.
    pub normal: DVec2,
    /// The side that `closest` lies on.
    pub side: Side,
    /// Whether `closest` is a corner.
    pub corner: bool,
}

/// A circle overlaps a rectangle when it holds the rectangle's closest point.
pub fn circle_rect(circle: Circle, Rect { min, max }: Rect) -> CircleRect {
    let x = clamp(circle.center.x, min.x, max.x);
    let y = clamp(circle.center.y, min.y, max.y);
    let closest = DVec2::new(x, y);
    let offset = closest - circle.center;
    let hit = dot(offset, offset) < circle.radius * circle.radius;
    let distance = length(offset);
    let side = match closest {
        _ if y == min.y => Side::Top,
        _ if y == max.y => Side::Bottom,
        _ if x == min.x => Side::Left,
        _ if x == max.x => Side::Right,
        _ => Side::Inside,
    };
    let corner = (x == min.x || x == max.x) && (y == min.y || y == max.y);
    let (depth, normal) = (circle.radius - distance, normalise(offset));
    CircleRect { hit, closest, offset, distance, depth, normal, side, corner }
}

/// `max(low, min(value, high))`. Unlike `f64::clamp`, it accepts a `high` below `low`.
fn clamp(value: f64, low: f64, high: f64) -> f64 {
    let capped = if value < high { value } else { high };
    if capped < low { low } else { capped }
}

/// The working of [`path_segment`], where v1 is the path's vector and v2 the segment's.
///
/// When they are parallel, `t` is zero, and `t1`, `t2` and `point` are not finite.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct PathSegment {
    /// Whether they cross.
    pub hit: bool,
    /// From the start of the path to the start of the segment.
    pub v0: DVec2,
    /// `T = v1×v2`
    pub t: f64,
    /// `T1 = (v0×v1)/T`: how far along the segment their lines cross.
    pub t1: f64,
    /// `T2 = (v0×v2)/T`: how far along the path their lines cross.
    pub t2: f64,
    /// Where their lines cross.
    pub point: DVec2,
    /// The segment's unit perpendicular.
    pub normal: DVec2,
}

/// A path crosses a segment when their lines meet within the length of both.
pub fn path_segment(path: Segment, segment: Segment) -> PathSegment {
    let v0 = segment.start - path.start;
    let (v1, v2) = (path.vector, segment.vector);
    let t = cross(v1, v2);
    let t1 = cross(v0, v1) / t;
    let t2 = cross(v0, v2) / t;
    let hit = (0.0..=1.0).contains(&t1) && (0.0..=1.0).contains(&t2);
    let point = path.start + v1 * t2;
    PathSegment { hit, v0, t, t1, t2, point, normal: normalise(perpendicular(v2)) }
}
