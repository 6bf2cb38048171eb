//! A body as queries see it: one shape, or one for each part, with its place in the world.

use super::Body;
use crate::fields::Key;
use crate::math::rotation;
use crate::shape::{Part, Shape};
use glam::{DVec2, Vec2};

/// A shape that is not a compound, as it lies in the world.
#[derive(Clone, Copy)]
pub(crate) struct Solid<'a> {
    pub shape: &'a Shape,
    /// Its index, if it is a part.
    pub part: Option<usize>,
    pub is_sensor: bool,
    position: DVec2,
    rotation: DVec2,
}

/// What one part of a body is made of.
#[derive(Clone, Copy)]
pub(crate) struct Material {
    pub restitution: f32,
    pub friction: f32,
    pub static_friction: Option<f32>,
    pub rolling_friction: f32,
    pub is_sensor: bool,
}

impl Solid<'_> {
    /// Turns a direction of the world into its frame.
    pub fn unturn(&self, vector: DVec2) -> DVec2 {
        (self.rotation * DVec2::new(1.0, -1.0)).rotate(vector)
    }

    /// The opposite of [`Self::unturn`].
    pub fn turn(&self, vector: DVec2) -> DVec2 {
        self.rotation.rotate(vector)
    }

    pub fn to_local(self, point: DVec2) -> DVec2 {
        self.unturn(point - self.position)
    }

    /// How far a point of the world is from its outline: negative inside.
    pub fn signed_distance(&self, point: DVec2) -> f64 {
        self.shape.signed_distance(self.to_local(point))
    }
}

impl Body {
    /// How far a point of the world is from the body: zero if it is inside.
    pub fn distance_to(&self, point: Vec2) -> f32 {
        self.signed_distance(point).max(0.0) as f32
    }

    fn signed_distance(&self, point: Vec2) -> f64 {
        self.solids()
            .map(|solid| solid.signed_distance(point.as_dvec2()))
            .fold(f64::INFINITY, f64::min)
    }

    /// A radius about its centroid that lies well inside it. Two bodies that are apart are farther
    /// apart than the sum of theirs.
    pub(crate) fn core_radius(&self) -> f32 {
        let centroid = self.shape.centroid();
        let depth = match self.shape {
            Shape::Compound(_) => self.signed_distance(self.to_world(centroid)),
            _ => self.shape.signed_distance(centroid.as_dvec2()),
        };
        if depth < 0.0 { -0.9 * depth as f32 } else { 1e-3 * self.shape.reach() }
    }

    /// Its own shape, placed. A circle's frame need not turn.
    pub(crate) fn whole(&self) -> Solid<'_> {
        let is_round = matches!(self.shape, Shape::Circle { .. });
        let rotation =
            if is_round { DVec2::X } else { rotation(self.angle).as_dvec2().normalize() };
        Solid {
            shape: &self.shape,
            part: None,
            is_sensor: self.sensor,
            position: self.position.as_dvec2(),
            rotation,
        }
    }

    /// Its parts, or else itself.
    pub(crate) fn solids(&self) -> impl Iterator<Item = Solid<'_>> + Clone {
        let (whole, parts) = (self.whole(), self.shape.parts());
        (0..parts.len().max(1)).map(move |index| {
            parts.get(index).map_or(whole, |part| Solid {
                shape: part.shape(),
                part: Some(index),
                is_sensor: part.sensor().unwrap_or(self.sensor),
                position: whole.position + whole.turn(part.position().as_dvec2()),
                rotation: whole.turn(rotation(part.angle()).as_dvec2().normalize()),
            })
        })
    }

    /// The material of the part with this index, or the body's own if it has no parts.
    pub(crate) fn material(&self, part: usize) -> Material {
        let (part, extras) = (self.shape.parts().get(part), self.extras());
        let own = |key: Key| part.and_then(|part| part.own(key));
        Material {
            restitution: own(Key::Restitution).unwrap_or(self.restitution),
            friction: own(Key::Friction).unwrap_or(self.friction),
            static_friction: own(Key::StaticFriction).or(extras.static_friction),
            rolling_friction: own(Key::RollingFriction).unwrap_or(extras.rolling_friction),
            is_sensor: part.and_then(Part::sensor).unwrap_or(self.sensor),
        }
    }
}
