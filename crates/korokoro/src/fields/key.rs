//! The vocabulary of the scene format: every field, what it may hold and where it may stand.

use super::range::{self, Range};
use crate::error::Error;

/// What a field may hold.
#[derive(Clone, Copy)]
pub(crate) enum Rule {
    Flag,
    Number(&'static Range),
    /// `[x, y]` or `{x, y}`.
    Vector(&'static Range),
    /// A polygon's list of vectors.
    Outline,
    Text,
    Texts,
    /// One of these keywords, in any letter case.
    Word(&'static [&'static str]),
    Words(&'static [&'static str]),
    /// A body's name or index.
    Body,
    /// Any JSON.
    Json,
    /// An object with these fields.
    Record(&'static [Key]),
    Records(&'static [Key]),
}

macro_rules! vocabulary {
    ($($key:ident $name:literal $rule:expr;)*) => {
        /// A field of the scene format.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(crate) enum Key { $($key),* }

        static VOCABULARY: &[(&str, Rule)] = {
            use {Rule::*, range::*};
            &[$(($name, $rule)),*]
        };
    };
}

vocabulary! {
    Schema "$schema" Text;
    Version "version" Number(&VERSION);
    Title "title" Text;
    Description "description" Text;
    Model "model" Word(MODELS);
    Gravity "gravity" Vector(&RATE);
    TimeStep "timeStep" Number(&TIME_STEP);
    View "view" Record(VIEW);
    Walls "walls" Record(WALLS);
    Defaults "defaults" Record(BODY);
    Bounds "bounds" Record(BOUNDS);
    Sleep "sleep" Flag;
    Seed "seed" Number(&SEED);
    Bodies "bodies" Records(BODY);
    Joints "joints" Records(JOINT);

    YUp "yUp" Flag;
    Unit "unit" Text;
    Click "click" Word(&["turn", "aim", "none"]);
    Drag "drag" Flag;
    Show "show" Words(&["gravity", "velocity", "contacts", "trails", "energy", "grid"]);
    Background "background" Text;
    Paused "paused" Flag;

    Top "top" Flag;
    Bottom "bottom" Flag;
    Left "left" Flag;
    Right "right" Flag;

    Name "name" Text;
    Shape "shape" Word(&["circle", "rect", "line", "polygon"]);
    X "x" Number(&COORDINATE);
    Y "y" Number(&COORDINATE);
    Radius "radius" Number(&SIZE);
    Width "width" Number(&SIZE);
    Height "height" Number(&SIZE);
    X1 "x1" Number(&COORDINATE);
    Y1 "y1" Number(&COORDINATE);
    X2 "x2" Number(&COORDINATE);
    Y2 "y2" Number(&COORDINATE);
    Points "points" Outline;
    Angle "angle" Number(&FINITE);
    Vx "vx" Number(&FINITE);
    Vy "vy" Number(&FINITE);
    Spin "spin" Number(&FINITE);
    Mass "mass" Number(&POSITIVE);
    Density "density" Number(&POSITIVE);
    Restitution "restitution" Number(&COEFFICIENT);
    Friction "friction" Number(&COEFFICIENT);
    Damping "damping" Number(&SHARE);
    Fixed "fixed" Flag;
    LockRotation "lockRotation" Flag;
    Sensor "sensor" Flag;
    Layer "layer" Text;
    CollidesWith "collidesWith" Texts;
    Color "color" Text;
    Label "label" Text;
    Image "image" Text;
    Data "data" Json;

    Type "type" Word(&["rod", "rope", "spring", "hinge", "slider", "weld"]);
    A "a" Body;
    B "b" Body;
    AnchorA "anchorA" Vector(&COORDINATE);
    AnchorB "anchorB" Vector(&COORDINATE);
    Length "length" Number(&LENGTH);
    Stiffness "stiffness" Number(&STRENGTH);
    SpringDamping "damping" Number(&STRENGTH);
    Axis "axis" Vector(&COORDINATE);
    ReferenceAngle "referenceAngle" Number(&FINITE);
    Min "min" Number(&COORDINATE);
    Max "max" Number(&COORDINATE);
    MotorSpeed "motorSpeed" Number(&RATE);
    MotorForce "motorForce" Number(&STRENGTH);
    Collide "collide" Flag;
}

use Key::*;

/// In the order of [`crate::Model`]'s variants.
pub(crate) const MODELS: &[&str] = &["rigid", "tiny2d", "dart"];

// Each kind of object, with its fields in the order that they are written.
#[rustfmt::skip]
pub(crate) const SCENE: &[Key] = &[
    Schema, Version, Title, Description, Model, Gravity, TimeStep, View, Walls, Defaults, Bounds,
    Sleep, Seed, Bodies, Joints,
];
#[rustfmt::skip]
pub(crate) const BODY: &[Key] = &[
    Name, Shape, X, Y, Radius, Width, Height, X1, Y1, X2, Y2, Points, Angle, Vx, Vy, Spin, Mass,
    Density, Restitution, Friction, Damping, Fixed, LockRotation, Sensor, Layer, CollidesWith,
    Color, Label, Image, Data,
];
#[rustfmt::skip]
pub(crate) const JOINT: &[Key] = &[
    Name, Type, A, B, AnchorA, AnchorB, Length, Stiffness, SpringDamping, Axis, ReferenceAngle,
    Min, Max, MotorSpeed, MotorForce, Collide,
];
pub(crate) const VIEW: &[Key] =
    &[X, Y, Width, Height, YUp, Unit, Click, Drag, Show, Background, Paused];
const WALLS: &[Key] = &[Top, Bottom, Left, Right, Restitution, Friction];
const BOUNDS: &[Key] = &[X, Y, Width, Height];

impl Key {
    pub fn name(self) -> &'static str {
        VOCABULARY[self as usize].0
    }

    pub fn rule(self) -> Rule {
        VOCABULARY[self as usize].1
    }

    /// A refusal that reads `<this field> is <predicate>`.
    #[inline(never)]
    pub fn is(self, predicate: &[&str]) -> Error {
        self.holds(Error::is(predicate))
    }

    /// Places `error` inside this field.
    #[inline(never)]
    pub fn holds(self, error: Error) -> Error {
        error.within(self.name())
    }

    /// Whether the field can be `null`, which means "none" and overrides the scene's `defaults`.
    pub fn is_optional(self) -> bool {
        matches!(self.rule(), Rule::Text | Rule::Texts)
            || matches!(self, Defaults | Bounds | B | Min | Max | MotorSpeed | MotorForce)
    }
}
