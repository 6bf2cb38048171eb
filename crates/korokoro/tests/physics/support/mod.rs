//! What the tests share: scenes, frames to run them in, and readings taken from a run.

mod bystanders;
mod checks;
mod frame;
mod random;
mod run;
mod scene;
#[path = "../../seeds/mod.rs"]
mod seeds;
mod spec;
pub mod textbook;

pub use bystanders::alone_and_beside;
pub use frame::Frame;
pub use glam::{DVec2, dvec2};
pub use korokoro::ForceKind;
pub use random::Random;
pub use run::Run;
pub use scene::Scene;
pub use seeds::{for_seeds, for_seeds_and};
pub use spec::*;
pub use std::f64::consts::{PI, TAU};

/// The default gravity, in px/s².
pub const G: f64 = 980.0;
/// The default time step.
pub const DT: f64 = 1.0 / 60.0;

/// A fixed slab whose top is at y = 500, from x = −1600 to 2400.
pub fn floor() -> Spec {
    rect(400.0, 520.0, 4000.0, 40.0).fixed()
}

/// Four fixed rects, 100 thick, around [0, width] × [0, height].
pub fn walls(width: f64, height: f64) -> [Spec; 4] {
    [
        rect(width / 2.0, height + 50.0, width + 200.0, 100.0),
        rect(width / 2.0, -50.0, width + 200.0, 100.0),
        rect(-50.0, height / 2.0, 100.0, height + 200.0),
        rect(width + 50.0, height / 2.0, 100.0, height + 200.0),
    ]
    .map(Spec::fixed)
}

/// Four lines around [0, width] × [0, height].
pub fn fence(width: f64, height: f64) -> [Spec; 4] {
    [
        line(0.0, height, width, height),
        line(0.0, 0.0, width, 0.0),
        line(0.0, 0.0, 0.0, height),
        line(width, 0.0, width, height),
    ]
}

/// One of the scenes in `scenes/`, as it is.
macro_rules! saved_scene {
    ($name:literal) => {
        Run::new(include_str!(concat!("scenes/", $name, ".json")).to_owned(), Frame::DEFAULT)
    };
}
pub(crate) use saved_scene;

/// Follows `state′ = slope(state)` for a time by the Runge–Kutta method, in very small steps.
pub fn rk4<const N: usize>(
    mut state: [f64; N],
    seconds: f64,
    slope: impl Fn([f64; N]) -> [f64; N],
) -> [f64; N] {
    let (steps, h) = (10_000, seconds / 10_000.0);
    let ahead = |from: [f64; N], by: [f64; N], time: f64| {
        std::array::from_fn(|at| from[at] + by[at] * time)
    };
    for _ in 0..steps {
        let k1 = slope(state);
        let k2 = slope(ahead(state, k1, h / 2.0));
        let k3 = slope(ahead(state, k2, h / 2.0));
        let k4 = slope(ahead(state, k3, h));
        state = ahead(
            state,
            std::array::from_fn(|at| k1[at] + 2.0 * (k2[at] + k3[at]) + k4[at]),
            h / 6.0,
        );
    }
    state
}

/// The greatest of some readings, or NaN if one of them is.
pub fn largest(readings: impl IntoIterator<Item = f64>) -> f64 {
    let greater = |most: f64, next: f64| if most.is_nan() || most > next { most } else { next };
    readings.into_iter().reduce(greater).expect("at least one reading")
}
