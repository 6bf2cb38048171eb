//! Vector and collision functions that return their working as well as their answer.
//!
//! The `tiny2d` and `dart` models are built from these, so a diagram drawn with them cannot
//! disagree with the engine. They compute in `f64` and check nothing.
//!
//! ```
//! use korokoro::geometry::{Circle, DVec2, circle_circle};
//!
//! let a = Circle { center: DVec2::ZERO, radius: 3.0 };
//! let b = Circle { center: DVec2::new(3.0, 4.0), radius: 4.0 };
//! let test = circle_circle(a, b);
//! assert_eq!((test.hit, test.distance, test.depth), (true, 5.0, 2.0));
//! ```

mod collision;
mod response;
mod vector;

pub use collision::*;
pub use glam::DVec2;
pub use response::*;
pub use vector::*;
