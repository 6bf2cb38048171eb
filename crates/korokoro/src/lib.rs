//! A small, fast 2D physics engine whose numbers match the textbook.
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
mod event;
pub mod geometry;
mod joint;
mod math;
mod model;
pub mod presets;
mod shape;

pub use body::{Body, BodyId};
pub use event::{Contact, Event, Hit};
pub use glam::Vec2;
pub use joint::{Joint, JointId};
#[doc(hidden)] // For the Tiny2D.js script, which does without a world.
pub use model::tiny2d_rules;
