//! Describing a joint, or a change to one.

use crate::fields::{Fields, JOINT, Key, Value, read, setters};
use crate::{BodyId, Error};
use glam::Vec2;

/// A body as a joint refers to it: by its [`BodyId`], its name or its index among the bodies.
///
/// A [`Scene`](crate::Scene) has no ids yet, so its joints use names and indices.
#[derive(Debug, Clone, PartialEq)]
pub struct BodyRef(Value);

impl From<BodyId> for BodyRef {
    fn from(id: BodyId) -> Self {
        Self(Value::Body(id))
    }
}

impl From<&str> for BodyRef {
    fn from(name: &str) -> Self {
        Self(Value::Text(name.into()))
    }
}

impl From<usize> for BodyRef {
    fn from(index: usize) -> Self {
        Self(Value::Number(index as f64))
    }
}

/// Some of a joint's fields. They are checked when a world takes them.
///
/// A joint holds its body `a` to the world, unless it is given a body `b`.
///
/// ```
/// use korokoro::{BodyDef, JointDef, World};
///
/// let mut world = World::default();
/// let bob = world.add(&BodyDef::circle(10.0).at(520.0, 260.0))?;
/// let rod = world.join(&JointDef::rod().a(bob).anchor_b(400.0, 100.0))?;
/// assert_eq!(world.joint(rod)?.length(), Some(200.0));
/// world.edit_joint(rod, &JointDef::new().length(150.0))?;
/// # Ok::<(), korokoro::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
#[must_use]
pub struct JointDef(pub(crate) Fields);

impl JointDef {
    /// No fields at all: the start of an edit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads a joint as it is written in a scene. `null` takes away a name, a limit or a motor.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        read(text, "the joint", JOINT).map(Self)
    }

    /// Keeps two anchors at one distance.
    pub fn rod() -> Self {
        Self::of_type("rod")
    }

    /// Keeps two anchors within a distance.
    pub fn rope() -> Self {
        Self::of_type("rope")
    }

    /// Pulls two anchors toward a distance, with `stiffness` as force per length.
    pub fn spring(stiffness: f32) -> Self {
        Self::of_type("spring").stiffness(stiffness)
    }

    /// Keeps two anchors together and lets the bodies turn.
    pub fn hinge() -> Self {
        Self::of_type("hinge")
    }

    /// Lets a body move along one axis, without turning.
    pub fn slider() -> Self {
        Self::of_type("slider")
    }

    /// Holds two bodies as one.
    pub fn weld() -> Self {
        Self::of_type("weld")
    }

    setters! {
        /// The first body.
        a(body: impl Into<BodyRef>) => A: body.into().0;
        /// The second body.
        b(body: impl Into<BodyRef>) => B: body.into().0;
        /// The anchor in `a`'s frame.
        anchor_a(x: f32, y: f32) => AnchorA: Value::Vector(Vec2::new(x, y));
        /// The anchor in `b`'s frame, or in the world if there is no `b`.
        anchor_b(x: f32, y: f32) => AnchorB: Value::Vector(Vec2::new(x, y));
        /// The length of a rod, a rope or a spring: by default, the present distance.
        length(length: f32) => Length: Value::number(length);
        /// A spring's force per length.
        stiffness(stiffness: f32) => Stiffness: Value::number(stiffness);
        /// A spring's force per speed: 0 by default.
        damping(damping: f32) => SpringDamping: Value::number(damping);
        /// A slider's direction, in `a`'s frame or, if there is no `b`, the world's: +x by default.
        axis(x: f32, y: f32) => Axis: Value::Vector(Vec2::new(x, y));
        /// The angle between the bodies that counts as zero: by default, the present one.
        reference_angle(angle: f32) => ReferenceAngle: Value::number(angle);
        /// The lower limit of a hinge's angle or a slider's travel.
        min(min: f32) => Min: Value::number(min);
        /// The upper limit of a hinge's angle or a slider's travel.
        max(max: f32) => Max: Value::number(max);
        /// The rate at which a motor turns a hinge or moves a slider.
        motor_speed(speed: f32) => MotorSpeed: Value::number(speed);
        /// The most torque or force that the motor may use.
        motor_force(force: f32) => MotorForce: Value::number(force);
        /// Whether the two bodies still collide: by default, only on a rod, a rope or a spring.
        collide(collide: bool) => Collide: Value::Flag(collide);
        /// A name that no other body or joint in the world has.
        name(name: &str) => Name: Value::Text(name.into());
    }

    fn of_type(name: &'static str) -> Self {
        let mut def = Self::new();
        def.0.set(Key::Type, Value::Word(name));
        def
    }
}
