//! Describing a body, or a change to one.

use crate::fields::{BODY, Fields, Key, Value, read, setters};
use crate::json::Cursor;
use crate::{Error, Polygon};
use glam::Vec2;
use std::sync::Arc;

/// Some of a body's fields. They are checked when a world takes them.
///
/// A field that is left out comes from the scene's defaults when the body is
/// [added](crate::World::add), and stays as it is when the body is [edited](crate::World::edit).
///
/// ```
/// use korokoro::{BodyDef, World};
///
/// let mut world = World::default();
/// let ball = world.add(&BodyDef::circle(20.0).at(100.0, 50.0).restitution(0.8))?;
/// world.edit(ball, &BodyDef::new().radius(30.0).color("tomato"))?;
/// assert_eq!(world.body(ball)?.restitution(), 0.8);
/// # Ok::<(), korokoro::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
#[must_use]
pub struct BodyDef(pub(crate) Fields);

impl BodyDef {
    /// No fields at all: the start of an edit, or of a scene's defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads a body as it is written in a scene. `null` takes away a name, a colour or the like.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        read(text, "the body", BODY).map(Self)
    }

    /// A uniform disc.
    pub fn circle(radius: f32) -> Self {
        Self::shaped("circle").radius(radius)
    }

    /// A rectangle, centred on the body's position.
    pub fn rect(width: f32, height: f32) -> Self {
        Self::shaped("rect").width(width).height(height)
    }

    /// A fixed segment that is solid from both sides.
    pub fn line(x1: f32, y1: f32, x2: f32, y2: f32) -> Self {
        Self::shaped("line").numbers(&super::line::ENDS, &[x1, y1, x2, y2])
    }

    /// An outline of 3 to 256 points, relative to the body's position. It may wind either way and
    /// be concave, but must not cross itself.
    pub fn polygon(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        let mut def = Self::shaped("polygon");
        let polygon = Polygon::new(points.into_iter().map(Into::into).collect());
        def.0.set(Key::Points, polygon.map(Arc::new).map_or_else(Value::Refused, Value::Outline));
        def
    }

    /// The position: the centre of a circle or a rectangle, or the origin of a polygon's points.
    pub fn at(self, x: f32, y: f32) -> Self {
        self.numbers(&[Key::X, Key::Y], &[x, y])
    }

    /// The velocity of the centre of mass, per second.
    pub fn velocity(self, vx: f32, vy: f32) -> Self {
        self.numbers(&[Key::Vx, Key::Vy], &[vx, vy])
    }

    setters! {
        /// A circle's radius.
        radius(radius: f32) => Radius: Value::number(radius);
        /// A rectangle's width.
        width(width: f32) => Width: Value::number(width);
        /// A rectangle's height.
        height(height: f32) => Height: Value::number(height);
        /// The angle, in radians from +x toward +y.
        angle(angle: f32) => Angle: Value::number(angle);
        /// The spin, in radians per second.
        spin(spin: f32) => Spin: Value::number(spin);
        /// The mass, in place of a density.
        mass(mass: f32) => Mass: Value::number(mass);
        /// Mass per unit of area, in place of a mass. The default is 1.
        density(density: f32) => Density: Value::number(density);
        /// The bounce: 0 by default, 1 to lose nothing, more for a bumper. A pair uses the larger.
        restitution(restitution: f32) => Restitution: Value::number(restitution);
        /// The coefficient of friction: 0.4 by default. A pair uses the geometric mean.
        friction(friction: f32) => Friction: Value::number(friction);
        /// The share of its velocity and spin that the body loses in a second, from 0 to 1.
        damping(damping: f32) => Damping: Value::number(damping);
        /// Whether the body ignores forces. It still moves at any velocity and spin it is given.
        fixed(fixed: bool) => Fixed: Value::Flag(fixed);
        /// Whether the body keeps its angle.
        lock_rotation(lock: bool) => LockRotation: Value::Flag(lock);
        /// Whether the body only reports hits and partings, and pushes nothing.
        sensor(sensor: bool) => Sensor: Value::Flag(sensor);
        /// The body's layer, which is `"default"` unless given.
        layer(layer: &str) => Layer: Value::Text(layer.into());
        /// The layers that the body collides with, which are all of them unless given.
        collides_with(layers: &[&str]) => CollidesWith: Value::texts(layers);
        /// A name that no other body or joint in the world has.
        name(name: &str) => Name: Value::Text(name.into());
        /// Any CSS colour.
        color(color: &str) => Color: Value::Text(color.into());
        /// Text to draw on the body.
        label(label: &str) => Label: Value::Text(label.into());
        /// The URL of a picture to draw on the body.
        image(url: &str) => Image: Value::Text(url.into());
        /// Any JSON text of your own, kept and saved with the body.
        data(json: &str) => Data: json_value(json).unwrap_or_else(Value::Refused);
    }

    fn shaped(shape: &'static str) -> Self {
        let mut def = Self::new();
        def.0.set(Key::Shape, Value::Word(shape));
        def
    }

    fn numbers(mut self, keys: &[Key], values: &[f32]) -> Self {
        self.0.set_numbers(keys, values);
        self
    }
}

fn json_value(text: &str) -> Result<Value, Error> {
    let mut cursor = Cursor::new(text);
    let json = cursor.any_value()?;
    cursor.end()?;
    Ok(Value::Text(json.into()))
}
