//! Joints as the world stores them and the `rigid` model solves them.

mod build;
mod def;
mod read;
mod route;
mod store;

use crate::body::BodyId;
use crate::fields::Key;
pub use def::{BodyRef, JointDef, PulleyRef};
use glam::Vec2;
pub use read::JointType;
pub use route::{Pulley, Stretch};
pub(crate) use route::{Tangent, wrapped_length};
use std::sync::Arc;

/// Names a joint for as long as its world lives. Ids grow with insertion and are never reused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct JointId(pub(crate) u32);

impl JointId {
    /// The id as a number, for keeping outside Rust.
    pub fn to_bits(self) -> u32 {
        self.0
    }

    /// The id that gave this number.
    pub fn from_bits(bits: u32) -> Self {
        Self(bits)
    }
}

/// A joint in a world. Change it with [`World::edit_joint`](crate::World::edit_joint).
///
/// Angles, travel and motor speeds measure the *rider* against the *base*: `b` against `a`, or
/// `a` against the world when there is no `b`.
#[derive(Debug, Clone)]
pub struct Joint {
    pub(crate) id: JointId,
    pub(crate) a: BodyId,
    pub(crate) b: Option<BodyId>,
    /// In `a`'s frame.
    pub(crate) anchor_a: Vec2,
    /// In `b`'s frame, or the world's when there is no `b`.
    pub(crate) anchor_b: Vec2,
    pub(crate) kind: JointKind,
    /// Whether the two bodies still collide with each other.
    pub(crate) collide: bool,
    pub(crate) break_force: Option<f32>,
    /// A rope's pulleys. `None` if it has none.
    over: Option<Arc<[Pulley]>>,
    name: Option<Arc<str>>,
    /// A bit for each of the `DERIVED` fields that it took from its bodies, and has not been given since.
    pub(crate) omitted: u8,
    /// A removed joint keeps its place in the store until the gaps are closed.
    pub(crate) removed: bool,
    /// The index of the joint before this one on `a`, and on `b`.
    pub(crate) earlier: [u32; 2],
}

/// The fields that a joint takes from its bodies if they are left out.
const DERIVED: [Key; 6] =
    [Key::AnchorA, Key::AnchorB, Key::Length, Key::ReferenceAngle, Key::Wrap, Key::Ratio];

/// What a joint holds. A `reference_angle` is the rider's angle less the base's, at rest.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum JointKind {
    Rod {
        length: f32,
    },
    Rope {
        length: f32,
    },
    Spring {
        length: f32,
        stiffness: f32,
        damping: f32,
        only: Option<Sense>,
    },
    Hinge {
        reference_angle: f32,
        drive: Drive,
    },
    /// `axis` is in the base's frame, and of any length above zero.
    Slider {
        axis: Vec2,
        reference_angle: f32,
        drive: Drive,
    },
    Weld {
        reference_angle: f32,
    },
    /// `rider's spin = −ratio × base's spin`
    Gear {
        ratio: f32,
    },
}

/// The one way in which a spring acts.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Sense {
    Push,
    Pull,
}

impl Sense {
    /// As much of a spring's stretch as it resists.
    pub fn engaged(only: Option<Self>, stretch: f64) -> f64 {
        match only {
            Some(Self::Push) => stretch.min(0.0),
            Some(Self::Pull) => stretch.max(0.0),
            None => stretch,
        }
    }
}

/// The limits, motor and spring of a hinge (radians, torque) or a slider (length, force).
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Drive {
    pub min: Option<f32>,
    pub max: Option<f32>,
    /// The motor runs if either of these is given. A missing speed is zero, which makes a brake.
    pub motor_speed: Option<f32>,
    /// A missing force is far more than the bodies weigh.
    pub motor_force: Option<f32>,
    pub stiffness: f32,
    pub damping: f32,
}
