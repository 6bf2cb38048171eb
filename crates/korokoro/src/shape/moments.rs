//! The area of a region with its first and second moments, as a sum of triangles and sectors.

use glam::DVec2;
use std::ops::{Add, Sub};

/// `∫ dA`, `∫ r dA` and `∫ r² dA`, about the origin.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Moments {
    pub area: f64,
    pub first: DVec2,
    pub second: f64,
}

pub(crate) fn disc(radius: f64) -> Moments {
    let area = std::f64::consts::PI * radius * radius;
    Moments { area, first: DVec2::ZERO, second: area * radius * radius / 2.0 }
}

/// Between two directions, the shorter way round. It counts as negative from +y toward +x.
pub(crate) fn sector(radius: f64, from: DVec2, to: DVec2) -> Moments {
    if from == to {
        return Moments::default();
    }
    let area = radius * radius * libm::atan2(from.perp_dot(to), from.dot(to)) / 2.0;
    let first = (from.normalize_or_zero() - to.normalize_or_zero()).perp()
        * (radius * radius * radius / 3.0);
    Moments { area, first, second: area * radius * radius / 2.0 }
}

/// With its third corner at the origin, and signed in the same way.
pub(crate) fn triangle(from: DVec2, to: DVec2) -> Moments {
    let area = from.perp_dot(to) / 2.0;
    let second = area * (from.length_squared() + from.dot(to) + to.length_squared()) / 6.0;
    Moments { area, first: (from + to) * (area / 3.0), second }
}

impl Moments {
    pub fn centroid(self) -> DVec2 {
        self.first / self.area
    }

    /// The mean squared distance from the centroid.
    pub fn unit_inertia(self) -> f64 {
        self.second / self.area - self.centroid().length_squared()
    }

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
