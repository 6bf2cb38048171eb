//! The built-in scenes, which feed the playground, the element, the tests and the benchmarks.
//!
//! ```
//! use korokoro::{World, presets};
//!
//! assert!(presets::names().any(|name| name == "cradle"));
//! let world = World::new(&presets::scene("cradle").unwrap())?;
//! assert_eq!(world.joint_count(), 5);
//! # Ok::<(), korokoro::Error>(())
//! ```

mod crowds;
mod draft;
mod forces;
mod laws;
mod machines;
mod tracks;

use crate::Scene;
use draft::Draft;

/// Adds the bodies and the joints to a draft, and returns the rest of the scene.
type Author = fn(&mut Draft) -> Scene;

const PRESETS: [(&str, Author); 33] = [
    ("welcome", crowds::welcome),
    ("tiny2d-demo", crowds::tiny2d_demo),
    ("dart-demo", crowds::dart_demo),
    ("bounce", laws::bounce),
    ("projectile", laws::projectile),
    ("collision", laws::collision),
    ("rolling", laws::rolling),
    ("friction", laws::friction),
    ("cradle", laws::cradle),
    ("pendulum", laws::pendulum),
    ("double-pendulum", laws::double_pendulum),
    ("springs", laws::springs),
    ("atwood", forces::atwood),
    ("raft", forces::raft),
    ("rolling-race", forces::rolling_race),
    ("loop", tracks::loop_the_loop),
    ("skate", tracks::skate),
    ("orbits", forces::orbits),
    ("gears", forces::gears),
    ("pyramid", machines::pyramid),
    ("dominoes", machines::dominoes),
    ("bridge", machines::bridge),
    ("car", machines::car),
    ("ragdoll", machines::ragdoll),
    ("galton", crowds::galton),
    ("gas", crowds::gas),
    ("pi-blocks", laws::pi_blocks),
    ("billiards", crowds::billiards),
    ("chain", machines::chain),
    ("seesaw", machines::seesaw),
    ("mixer", crowds::mixer),
    ("shapes", machines::shapes),
    ("stress", crowds::stress),
];

/// The names of the built-in scenes, in the order of the playground's gallery.
pub fn names() -> impl Iterator<Item = &'static str> {
    PRESETS.iter().map(|&(name, _)| name)
}

/// The built-in scene called `name`.
pub fn scene(name: &str) -> Option<Scene> {
    Scene::from_json(&json(name)?).ok()
}

/// The built-in scene called `name`, in the scene format. It is the same text on every call.
pub fn json(name: &str) -> Option<String> {
    let (_, write) = PRESETS.iter().find(|&&(known, _)| known == name)?;
    let mut draft = Draft::new();
    let scene = write(&mut draft);
    Some(draft.finish(scene).into_json())
}
