//! What a step has to tell.

use crate::body::BodyId;
use crate::fields::keywords;
use crate::joint::JointId;
use glam::Vec2;

/// Something that happened during a step.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// Two bodies struck each other or began to touch. Each of a compound's parts has its own.
    Hit(Hit),
    /// Two bodies stopped touching.
    Part {
        /// The body that was added first.
        a: BodyId,
        /// The other body.
        b: BodyId,
    },
    /// A body left the world's bounds and was removed.
    Leave(BodyId),
    /// A joint bore more than its break force, and was removed.
    Break(JointId),
    /// The two bodies of a sticky pair met, and this weld was added.
    Stick(JointId),
    /// A live formula had no finite value. This is an index of
    /// [`World::warnings`](crate::World::warnings).
    Warning(usize),
}

/// A live formula that has counted as zero, as it had no finite value. Each field warns once.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Warning {
    /// The path of the field, such as `bodies[3].force`.
    pub field: String,
    /// A sentence that names the field, the formula and the cause.
    pub message: String,
}

/// The events that are recorded only for a listener: see [`World::listen`](crate::World::listen).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// [`Event::Hit`].
    Hit,
    /// [`Event::Part`].
    Part,
}

/// An impact or a new touch.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The body that was added first.
    pub a: BodyId,
    /// The other body.
    pub b: BodyId,
    /// Where they met.
    pub point: Vec2,
    /// The unit normal, from `a` to `b`.
    pub normal: Vec2,
    /// The momentum that `b` received along the normal.
    pub impulse: f32,
    /// The world's time at that moment.
    pub time: f64,
    /// The index of the part of `a` that met, if it is a compound.
    pub part_a: Option<usize>,
    /// The same for `b`.
    pub part_b: Option<usize>,
}

/// A point where two bodies pressed on each other in the last step.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The body that was added first.
    pub a: BodyId,
    /// The other body.
    pub b: BodyId,
    /// Where they touch.
    pub point: Vec2,
    /// The unit normal, from `a` to `b`.
    pub normal: Vec2,
    /// The momentum that passed through the point, along the normal, during the step.
    pub impulse: f32,
    /// The momentum that friction gave `b` there, along the normal turned from +x toward +y.
    pub friction_impulse: f32,
}

keywords! {
    /// What a [`Force`](crate::Force) comes from.
    ForceKind {
        /// Gravity.
        Weight "weight",
        /// The push of a body that it rests on or is pressed against.
        Normal "normal",
        /// Friction at such a contact. Rolling friction is its couple.
        Friction "friction",
        /// A blow, spread over the step.
        Impact "impact",
        /// A rod or a rope.
        Tension "tension",
        /// A spring.
        Spring "spring",
        /// A hinge, a slider, a weld or a gear.
        Joint "joint",
        /// The air, a fluid or the body's own damping.
        Drag "drag",
        /// A fluid's lift.
        Buoyancy "buoyancy",
        /// Another body's mass.
        Gravitation "gravitation",
        /// The electric field, or another body's charge.
        Electric "electric",
        /// The magnetic field.
        Magnetic "magnetic",
        /// Its own `force` and `torque`, [`World::apply_force`](crate::World::apply_force) or the pointer.
        Applied "applied",
    }
}
