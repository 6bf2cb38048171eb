//! What a body tells of itself.
//!
//! Adding zero to a reading turns −0 into 0, which is how a scene saves it.

use super::{Body, BodyId, DEFAULT_LAYER, DETAILS};
use crate::fields::Key;
use crate::math::{rotation, unrotate};
use crate::shape::Shape;
use glam::Vec2;
use std::sync::Arc;

impl Body {
    /// The body's id in its world.
    pub fn id(&self) -> BodyId {
        self.id
    }

    /// The geometry, in the body's own frame.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The origin of the body's frame: the centre of a circle, a rectangle or a line.
    pub fn position(&self) -> Vec2 {
        self.position + 0.0
    }

    /// Radians from +x toward +y.
    pub fn angle(&self) -> f32 {
        self.angle + 0.0
    }

    /// The velocity of the [centre](Self::center).
    pub fn velocity(&self) -> Vec2 {
        self.velocity + 0.0
    }

    /// Radians per second.
    pub fn spin(&self) -> f32 {
        self.spin + 0.0
    }

    /// The point in the world that the body turns about: its centre of mass, or its position if
    /// it is fixed.
    pub fn center(&self) -> Vec2 {
        self.to_world(self.pivot())
    }

    /// The mass, which a fixed body keeps for when it is released.
    pub fn mass(&self) -> f32 {
        self.mass
    }

    /// Mass per unit of area.
    pub fn density(&self) -> f32 {
        let derived = || (f64::from(self.mass) / self.shape.area()) as f32;
        self.density.unwrap_or_else(|| derived().min(f32::MAX))
    }

    /// The moment of inertia about the centre of mass.
    pub fn inertia(&self) -> f32 {
        self.inertia
    }

    /// The bounce. A pair uses the larger.
    pub fn restitution(&self) -> f32 {
        self.restitution
    }

    /// The coefficient of friction. A pair uses the geometric mean.
    pub fn friction(&self) -> f32 {
        self.friction
    }

    /// The share of its velocity and spin that the body loses in a second.
    pub fn damping(&self) -> f32 {
        self.damping
    }

    /// Whether the body ignores forces.
    pub fn is_fixed(&self) -> bool {
        self.fixed
    }

    /// Whether the body keeps its angle.
    pub fn is_rotation_locked(&self) -> bool {
        self.lock_rotation
    }

    /// Whether the body only reports hits and partings.
    pub fn is_sensor(&self) -> bool {
        self.sensor
    }

    /// Whether the body is at rest and has stopped being simulated.
    pub fn is_asleep(&self) -> bool {
        self.asleep
    }

    /// Whether the body is drawn. It acts all the same.
    pub fn is_visible(&self) -> bool {
        self.visible
    }

    /// The body's layer.
    pub fn layer(&self) -> &str {
        self.filter.as_ref().and_then(|filter| filter.layer.as_deref()).unwrap_or(DEFAULT_LAYER)
    }

    /// The layers that the body collides with. `None` means all.
    pub fn collision_layers(&self) -> Option<impl Iterator<Item = &str>> {
        Some(self.filter.as_ref()?.collides_with.as_ref()?.iter().map(|layer| &**layer))
    }

    /// The name that [`World::get`](crate::World::get) finds it by.
    pub fn name(&self) -> Option<&str> {
        self.detail(Key::Name).map(Arc::as_ref)
    }

    /// A CSS colour.
    pub fn color(&self) -> Option<&str> {
        self.detail(Key::Color).map(Arc::as_ref)
    }

    /// Text to draw on the body.
    pub fn label(&self) -> Option<&str> {
        self.detail(Key::Label).map(Arc::as_ref)
    }

    /// The URL of a picture to draw on the body.
    pub fn image(&self) -> Option<&str> {
        self.detail(Key::Image).map(Arc::as_ref)
    }

    /// The user's own data, as compact JSON text.
    pub fn data(&self) -> Option<&str> {
        self.detail(Key::Data).map(Arc::as_ref)
    }

    pub(super) fn detail(&self, key: Key) -> Option<&Arc<str>> {
        self.details.as_ref()?[DETAILS.iter().position(|&detail| detail == key)?].as_ref()
    }

    /// Where a point of the body's frame is in the world.
    pub fn to_world(&self, point: Vec2) -> Vec2 {
        if point == Vec2::ZERO {
            return self.position();
        }
        self.position + rotation(self.angle).rotate(point)
    }

    /// Where a point of the world is in the body's frame.
    pub fn to_local(&self, point: Vec2) -> Vec2 {
        unrotate(rotation(self.angle), point - self.position)
    }
}
