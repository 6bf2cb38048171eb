//! Several shapes that move as one.

use super::{Moments, Shape};
use crate::fields::{Fields, Key};
use crate::math::rotation;
use glam::{DVec2, Vec2};

/// The parts of one rigid body. Where they overlap, both count.
#[derive(Debug, Clone, PartialEq)]
pub struct Compound {
    parts: Vec<Part>,
    pub(super) area: f64,
    pub(super) centroid: Vec2,
    pub(super) reach: f32,
    /// Each part's are weighted by its density, so that the "area" is the mass.
    pub(crate) moments: Moments,
}

/// A circle, a rectangle or a polygon of a [`Compound`]. What it leaves out, it takes from the body.
#[derive(Debug, Clone, PartialEq)]
pub struct Part {
    pub(crate) shape: Shape,
    /// As they were given.
    pub(crate) fields: Fields,
}

impl Compound {
    /// The parts, in the order that they were given.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// `density` is that of the parts that have none of their own.
    pub(crate) fn new(parts: Vec<Part>, density: f32) -> Self {
        let (mut area, mut moments) = (0.0, Moments::default());
        for part in &parts {
            let mass = part.shape.area() * f64::from(part.density().unwrap_or(density));
            let own = Moments {
                area: mass,
                first: DVec2::ZERO,
                second: mass * part.shape.unit_inertia(),
            };
            area += part.shape.area();
            moments = moments + own.moved(part.to_body(part.shape.centroid()).as_dvec2());
        }
        let reach =
            parts.iter().map(|part| part.position().abs().element_sum() + part.shape.reach());
        Self {
            reach: reach.fold(0.0, f32::max),
            parts,
            area,
            centroid: moments.centroid().as_vec2(),
            moments,
        }
    }
}

impl Part {
    /// The geometry, in the part's own frame.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The origin of that frame, in the body's.
    pub fn position(&self) -> Vec2 {
        Vec2::new(self.fields.lookup().number(Key::X), self.fields.lookup().number(Key::Y))
    }

    /// How far it is turned in the body's frame, in radians.
    pub fn angle(&self) -> f32 {
        self.fields.lookup().number(Key::Angle)
    }

    /// Where a point of the part's frame is in the body's.
    pub fn to_body(&self, point: Vec2) -> Vec2 {
        self.position() + rotation(self.angle()).rotate(point)
    }

    /// Its name, which need not be unique.
    pub fn name(&self) -> Option<&str> {
        self.fields.given(Key::Name).text()
    }

    /// Its own CSS colour.
    pub fn color(&self) -> Option<&str> {
        self.fields.given(Key::Color).text()
    }

    /// Its own mass per unit of area.
    pub fn density(&self) -> Option<f32> {
        self.own(Key::Density)
    }

    /// Its own bounce.
    pub fn restitution(&self) -> Option<f32> {
        self.own(Key::Restitution)
    }

    /// Its own coefficient of friction.
    pub fn friction(&self) -> Option<f32> {
        self.own(Key::Friction)
    }

    /// Whether it is a sensor, if it says so itself.
    pub fn sensor(&self) -> Option<bool> {
        self.fields.given(Key::Sensor).flag()
    }

    pub(crate) fn own(&self, key: Key) -> Option<f32> {
        self.fields.given(key).number()
    }
}
