//! The area that two convex shapes share, with its first and second moments. It is in f64, as a
//! fluid may be thousands of times as large as what floats in it.

use super::Piece;
use crate::shape::{Moments, arc_points, disc, sector, triangle};
use glam::{DVec2, Vec2};

/// A shape that has turned by `rotation` and has its centre at `center`.
#[derive(Clone, Copy)]
pub(crate) struct Placed<'a> {
    pub piece: Piece<'a>,
    pub center: Vec2,
    pub rotation: Vec2,
}

/// Room for two outlines, and for what is left of the first as it is cut.
#[derive(Debug, Default)]
pub(crate) struct Clipper([Vec<DVec2>; 3]);

impl Clipper {
    pub fn intersect(&mut self, a: Placed, b: Placed) -> Moments {
        let [subject, clip, previous] = &mut self.0;
        match (a.outline(subject), b.outline(clip)) {
            (Some(first), Some(second)) => lens([first.0, second.0], [first.1, second.1]),
            (Some((center, radius)), None) => disc_in_hull(center, radius, clip),
            (None, Some((center, radius))) => disc_in_hull(center, radius, subject),
            (None, None) if clip.is_empty() => Moments::default(),
            (None, None) => hull_in_hull(subject, clip, previous),
        }
    }
}

/// Cuts one outline along each edge of the other (the Sutherland–Hodgman method).
fn hull_in_hull(subject: &mut Vec<DVec2>, clip: &[DVec2], previous: &mut Vec<DVec2>) -> Moments {
    for [start, end] in cyclic_pairs(clip) {
        std::mem::swap(subject, previous);
        subject.clear();
        for [from, to] in cyclic_pairs(previous) {
            let [depth, next] = [from, to].map(|point| (end - start).perp_dot(point - start));
            subject.extend((depth >= 0.0).then_some(from));
            subject.extend((depth * next < 0.0).then(|| from.lerp(to, depth / (depth - next))));
        }
    }
    cyclic_pairs(subject).fold(Moments::default(), |sum, [from, to]| sum + triangle(from, to))
}

impl Placed<'_> {
    /// Lists its corners, unless it is a circle, whose centre and radius it returns. A track has none.
    fn outline(self, points: &mut Vec<DVec2>) -> Option<(DVec2, f64)> {
        let place = |point: DVec2| self.center.as_dvec2() + self.rotation.as_dvec2().rotate(point);
        points.clear();
        match self.piece {
            Piece::Circle(radius) => return Some((self.center.as_dvec2(), radius.into())),
            Piece::Hull([only], radius) => {
                return Some((place(only.point.as_dvec2()), radius.into()));
            }
            Piece::Hull(corners, 0.0) => {
                points.extend(corners.iter().map(|at| place(at.point.as_dvec2())))
            }
            Piece::Hull(corners, radius) => {
                for [before, corner] in cyclic_pairs(corners) {
                    let arc = arc_points(before.normal.as_dvec2(), corner.normal.as_dvec2());
                    points.extend(
                        arc.map(|at| place(corner.point.as_dvec2() + at * f64::from(radius))),
                    );
                }
            }
            Piece::Rail(..) => {}
        }
        None
    }
}

/// Each item with the next, and the last with the first.
fn cyclic_pairs<T: Copy>(items: &[T]) -> impl Iterator<Item = [T; 2]> {
    (0..items.len()).map(|at| [items[at], *items.get(at + 1).unwrap_or(&items[0])])
}

/// The hull is a fan of triangles about the disc's centre. Within the disc, each is a triangle
/// between two sectors.
fn disc_in_hull(center: DVec2, radius: f64, hull: &[DVec2]) -> Moments {
    let edges = || {
        cyclic_pairs(hull).map(|ends| ends.map(|end| end - center)).filter(|[from, to]| from != to)
    };
    let depth =
        edges().map(|[from, to]| from.perp_dot(to) / from.distance(to)).fold(radius, f64::min);
    if depth <= -radius || hull.is_empty() {
        return Moments::default();
    } else if depth == radius {
        return disc(radius).moved(center);
    }
    let mut sum = Moments::default();
    for [from, to] in edges() {
        let (edge, squared) = (to - from, from.distance_squared(to));
        let nearest = -from.dot(edge) / squared;
        let half_chord = ((radius * radius - (from + edge * nearest).length_squared()).max(0.0)
            / squared)
            .sqrt();
        let [enter, leave] =
            [-half_chord, half_chord].map(|at| from + edge * (nearest + at).clamp(0.0, 1.0));
        sum =
            sum + sector(radius, from, enter) + triangle(enter, leave) + sector(radius, leave, to);
    }
    sum.moved(center)
}

/// Two discs share a segment of each, on either side of one chord.
fn lens(centers: [DVec2; 2], radii: [f64; 2]) -> Moments {
    let (distance, smaller) = (centers[0].distance(centers[1]), usize::from(radii[1] < radii[0]));
    if distance >= radii[0] + radii[1] {
        return Moments::default();
    } else if distance <= (radii[0] - radii[1]).abs() {
        return disc(radii[smaller]).moved(centers[smaller]);
    }
    let segment = |side: usize| {
        let (radius, other, toward) =
            (radii[side], radii[1 - side], (centers[1 - side] - centers[side]) / distance);
        let to_chord = (distance * distance + radius * radius - other * other) / (2.0 * distance);
        let half_chord = toward.perp() * (radius * radius - to_chord * to_chord).max(0.0).sqrt();
        let (from, to) = (toward * to_chord - half_chord, toward * to_chord + half_chord);
        (sector(radius, from, toward) + sector(radius, toward, to) - triangle(from, to))
            .moved(centers[side])
    };
    segment(0) + segment(1)
}
