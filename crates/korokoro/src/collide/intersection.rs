//! The area that two convex shapes share, with its first and second moments. It is in f64, as a
//! fluid may be thousands of times as large as what floats in it.

use super::Convex;
use glam::{DVec2, Vec2};
use std::ops::{Add, Sub};

/// A shape that has turned by `rotation` and has its centre at `center`.
#[derive(Clone, Copy)]
pub(crate) struct Placed<'a> {
    pub convex: Convex<'a>,
    pub center: Vec2,
    pub rotation: Vec2,
}

/// `∫ dA`, `∫ r dA` and `∫ r² dA`, about the origin.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Moments {
    pub area: f64,
    pub first: DVec2,
    pub second: f64,
}

/// Room for the outlines that are being cut.
#[derive(Debug, Default)]
pub(crate) struct Clipper([Vec<DVec2>; 2]);

impl Clipper {
    pub fn intersect(&mut self, a: Placed, b: Placed) -> Moments {
        match (a.convex, b.convex) {
            (Convex::Circle(first), Convex::Circle(second)) => {
                lens([a.center.as_dvec2(), b.center.as_dvec2()], [first.into(), second.into()])
            }
            (Convex::Circle(radius), Convex::Hull(_)) => {
                disc_in_hull(a.center.as_dvec2(), radius.into(), b)
            }
            (Convex::Hull(_), Convex::Circle(_)) => self.intersect(b, a),
            (Convex::Hull(_), Convex::Hull(_)) => self.hull_in_hull(a, b),
        }
    }

    /// Cuts one outline along each edge of the other (the Sutherland–Hodgman method).
    fn hull_in_hull(&mut self, a: Placed, b: Placed) -> Moments {
        let [kept, cut] = &mut self.0;
        kept.clear();
        kept.extend(a.edges().map(|[start, _]| start));
        for [start, end] in b.edges() {
            std::mem::swap(kept, cut);
            kept.clear();
            for [from, to] in round(cut) {
                let [depth, next] = [from, to].map(|point| (end - start).perp_dot(point - start));
                kept.extend((depth >= 0.0).then_some(from));
                kept.extend((depth * next < 0.0).then(|| from.lerp(to, depth / (depth - next))));
            }
        }
        round(kept).fold(Moments::default(), |sum, [from, to]| sum + triangle(from, to))
    }
}

impl Placed<'_> {
    fn edges(self) -> impl Iterator<Item = [DVec2; 2]> {
        let corners = if let Convex::Hull(corners) = self.convex { corners } else { &[] };
        let (center, rotation) = (self.center.as_dvec2(), self.rotation.as_dvec2());
        round(corners).map(move |ends| ends.map(|at| center + rotation.rotate(at.point.as_dvec2())))
    }
}

/// Each item with the next, and the last with the first.
fn round<T: Copy>(items: &[T]) -> impl Iterator<Item = [T; 2]> {
    (0..items.len()).map(|at| [items[at], *items.get(at + 1).unwrap_or(&items[0])])
}

/// The hull is a fan of triangles about the disc's centre. Within the disc, each is a triangle
/// between two sectors.
fn disc_in_hull(center: DVec2, radius: f64, hull: Placed) -> Moments {
    let edges =
        || hull.edges().map(|ends| ends.map(|end| end - center)).filter(|[from, to]| from != to);
    let depth =
        edges().map(|[from, to]| from.perp_dot(to) / from.distance(to)).fold(radius, f64::min);
    if depth <= -radius {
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

fn disc(radius: f64) -> Moments {
    let area = std::f64::consts::PI * radius * radius;
    Moments { area, first: DVec2::ZERO, second: area * radius * radius / 2.0 }
}

/// Between two directions, the shorter way round. It counts as negative from +y toward +x.
fn sector(radius: f64, from: DVec2, to: DVec2) -> Moments {
    if from == to {
        return Moments::default();
    }
    let area = radius * radius * libm::atan2(from.perp_dot(to), from.dot(to)) / 2.0;
    let first = (from.normalize_or_zero() - to.normalize_or_zero()).perp()
        * (radius * radius * radius / 3.0);
    Moments { area, first, second: area * radius * radius / 2.0 }
}

/// With its third corner at the origin, and signed in the same way.
fn triangle(from: DVec2, to: DVec2) -> Moments {
    let area = from.perp_dot(to) / 2.0;
    let second = area * (from.length_squared() + from.dot(to) + to.length_squared()) / 6.0;
    Moments { area, first: (from + to) * (area / 3.0), second }
}

impl Moments {
    /// Those of the same region, moved by `offset`.
    pub fn moved(self, offset: DVec2) -> Self {
        let second = self.second + offset.dot(2.0 * self.first + offset * self.area);
        Self { first: self.first + offset * self.area, second, ..self }
    }
}

impl Add for Moments {
    type Output = Self;

    fn add(self, Self { area, first, second }: Self) -> Self {
        Self { area: self.area + area, first: self.first + first, second: self.second + second }
    }
}

impl Sub for Moments {
    type Output = Self;

    fn sub(self, Self { area, first, second }: Self) -> Self {
        self + Self { area: -area, first: -first, second: -second }
    }
}
