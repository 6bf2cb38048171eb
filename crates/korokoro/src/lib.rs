//! A small, fast 2D physics engine whose numbers match the textbook.
//!
//! Describe a [`Scene`], in code or in JSON, make a [`World`] of it, and step it.
//!
//! ```
//! use korokoro::{BodyDef, Scene, World};
//!
//! let mut world = World::new(&Scene::new())?;
//! let ball = world.add(&BodyDef::circle(10.0).at(100.0, 500.0).velocity(300.0, -400.0))?;
//! for _ in 0..60 {
//!     world.step();
//! }
//! // y = y₀ + v·t + g·t²/2 = 500 − 400 + 490
//! assert!((world.body(ball)?.position().y - 590.0).abs() < 0.01);
//! # Ok::<(), korokoro::Error>(())
//! ```
//!
//! Input is checked where it enters. A refusal is an [`Error`] that names the field, the value
//! and the way out, and it changes nothing.
//!
//! # Conventions
//!
//! - Lengths are in any one unit, times in seconds and angles in radians. No constant in the
//!   engine is a length, so pixels and metres work alike.
//! - By default y points down, as on a canvas. Angles grow from +x toward +y.
//! - The normal of a pair points from its body A to its body B.
//! - A scene gives the same bits on every platform: the engine uses no fused multiply-add, no
//!   platform trigonometry and no hash-order iteration.
#![forbid(unsafe_code)]

mod body;
mod collide;
mod error;
mod event;
mod fields;
mod formula;
pub mod geometry;
mod joint;
mod json;
mod limits;
mod math;
mod model;
mod pair;
pub mod presets;
mod scene;
mod shape;
mod world;

pub use body::{Body, BodyDef, BodyId, Fluid};
pub use error::{Error, ErrorKind};
pub use event::{Contact, Event, EventKind, ForceKind, Hit, Warning};
pub use formula::Parameter;
#[doc(hidden)] // For the readouts of the JavaScript bindings.
pub use formula::Usage;
pub use glam::Vec2;
pub use joint::{BodyRef, Joint, JointDef, JointId, JointType, Pulley, PulleyRef, Stretch};
pub use model::Model;
#[doc(hidden)] // For the Tiny2D.js script, which does without a world.
pub use model::tiny2d_rules;
pub use pair::{Pair, PairDef};
pub use scene::{GraphDef, ParameterDef, Scene, SeriesDef, View};
pub use shape::{Compound, Part, Polygon, Rounded, Shape, ShapeType, Track};
#[doc(hidden)]
pub use world::Scalar;
pub use world::{
    Area, CenterOfMass, Energy, Force, Item, JointReading, Momentum, QueryOptions, RayHit,
    Snapshot, World,
};

/// The README's example runs as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
