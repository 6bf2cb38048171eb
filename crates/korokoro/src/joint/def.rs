//! Describing a joint, or a change to one.

use crate::fields::{Fields, JOINT, Key, Value, read};
use crate::{BodyId, Error, JointType};
use glam::Vec2;

/// A body as a joint refers to it: by its [`BodyId`], its name or its index among the bodies.
///
/// A [`Scene`](crate::Scene) has no ids yet, so its joints use names and indices.
#[derive(Debug, Clone, PartialEq)]
pub struct BodyRef(pub(crate) Value);

impl BodyRef {
    /// The body's id, if that is how it is referred to.
    pub fn id(&self) -> Option<BodyId> {
        if let Value::Body(id) = self.0 { Some(id) } else { None }
    }

    /// The body's name, if that is how it is referred to.
    pub fn name(&self) -> Option<&str> {
        self.0.text()
    }

    /// The body's index, if that is how it is referred to.
    pub fn index(&self) -> Option<usize> {
        self.0.exact_number().map(|index| index as usize)
    }
}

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

/// A pulley as a rope refers to it: a point of the world, or a circle as for a [`BodyRef`].
#[derive(Debug, Clone, PartialEq)]
pub struct PulleyRef(Value);

impl PulleyRef {
    /// The point, if it is an ideal pulley.
    pub fn point(&self) -> Option<Vec2> {
        self.0.vector()
    }

    /// The circle, if it is a wheel.
    pub fn wheel(&self) -> Option<BodyRef> {
        self.point().is_none().then(|| BodyRef(self.0.clone()))
    }
}

impl From<Vec2> for PulleyRef {
    fn from(point: Vec2) -> Self {
        Self(Value::Vector(point))
    }
}

impl<T: Into<BodyRef>> From<T> for PulleyRef {
    fn from(wheel: T) -> Self {
        Self(wheel.into().0)
    }
}

/// Some of a joint's fields. They are checked when a world takes them.
///
/// A joint holds its body `a` to the world, unless it is given a body `b`. Each `get_` method
/// reads a field back, and gives `None` if it was left out.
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
        Self::of_type(JointType::Rod)
    }

    /// Keeps two anchors within a distance.
    pub fn rope() -> Self {
        Self::of_type(JointType::Rope)
    }

    /// Pulls two anchors toward a distance, with `stiffness` as force per length.
    pub fn spring(stiffness: f32) -> Self {
        Self::of_type(JointType::Spring).stiffness(stiffness)
    }

    /// Keeps two anchors together and lets the bodies turn.
    pub fn hinge() -> Self {
        Self::of_type(JointType::Hinge)
    }

    /// Lets a body move along one axis, without turning.
    pub fn slider() -> Self {
        Self::of_type(JointType::Slider)
    }

    /// Holds two bodies as one.
    pub fn weld() -> Self {
        Self::of_type(JointType::Weld)
    }

    /// Makes two bodies turn opposite ways, at spins in a fixed ratio.
    pub fn gear() -> Self {
        Self::of_type(JointType::Gear)
    }

    /// Leads a rope over one more pulley, on its way from `a` to `b`.
    pub fn over(mut self, pulley: impl Into<PulleyRef>) -> Self {
        let pulleys = [self.0.given(Key::Over).list(), &[pulley.into().0]].concat();
        self.0.set(Key::Over, Value::List(pulleys));
        self
    }

    /// For each pulley, 1 if the rope turns from +x toward +y round it, and otherwise −1.
    pub fn wrap(mut self, sides: &[f32]) -> Self {
        self.0.set(Key::Wrap, Value::List(sides.iter().copied().map(Value::from_f32).collect()));
        self
    }

    /// The first body.
    pub fn a(mut self, body: impl Into<BodyRef>) -> Self {
        self.0.set(Key::A, body.into().0);
        self
    }

    /// The second body.
    pub fn b(mut self, body: impl Into<BodyRef>) -> Self {
        self.0.set(Key::B, body.into().0);
        self
    }

    /// What the joint holds, unless it was left out.
    pub fn get_type(&self) -> Option<JointType> {
        self.0.lookup().choice(Key::Type).ok().map(|index| JointType::ALL[index])
    }

    /// What [`Self::a`] sets, unless it was left out.
    pub fn get_a(&self) -> Option<BodyRef> {
        self.end(Key::A)
    }

    /// What [`Self::b`] sets, unless it was left out.
    pub fn get_b(&self) -> Option<BodyRef> {
        self.end(Key::B)
    }

    /// The pulleys that [`Self::over`] has added.
    pub fn get_over(&self) -> Vec<PulleyRef> {
        self.0.given(Key::Over).list().iter().cloned().map(PulleyRef).collect()
    }

    /// What [`Self::wrap`] sets, unless it was left out.
    pub fn get_wrap(&self) -> Option<Vec<f32>> {
        let sides = self.0.given(Key::Wrap);
        (!sides.is_null()).then(|| sides.list().iter().filter_map(Value::number).collect())
    }

    fn end(&self, key: Key) -> Option<BodyRef> {
        self.0.get(key).filter(|end| !end.is_null()).cloned().map(BodyRef)
    }

    fn of_type(joint_type: JointType) -> Self {
        let mut def = Self::new();
        def.0.set(Key::Type, Value::Word(joint_type.name()));
        def
    }
}
