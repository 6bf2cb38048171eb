//! The scene format and the world's API: everything but the laws of motion.

mod bodies;
mod brute_force;
mod compatibility;
mod damage;
mod forces;
mod formula_fields;
mod formula_fuzz;
mod formula_language;
mod fuzz;
mod joints;
mod limits;
mod masses;
mod outlines;
mod pairs;
mod parameters;
mod polygons;
mod pulleys;
mod queries;
mod random;
mod random_defs;
mod reading;
mod remembering;
mod rust_api;
mod saving;
#[path = "../seeds/mod.rs"]
mod seeds;
mod shapes;
mod stepping;

use korokoro::{Scene, World};

const EVERY_FIELD: &str = include_str!("saved/v1-every-field.json");
const FORCES: &str = include_str!("saved/v1-forces.json");
const FORMULAS: &str = include_str!("saved/v1-formulas.json");
const SHAPES: &str = include_str!("saved/v1-shapes.json");

fn weightless() -> World {
    World::new(&Scene::new().gravity(0.0, 0.0)).unwrap()
}

fn run(world: &mut World, steps: usize) {
    (0..steps).for_each(|_| world.step());
}

/// Checks that `result` is a refusal whose message has each of `parts`.
#[track_caller]
fn refused<T>(result: Result<T, korokoro::Error>, parts: &[&str]) {
    let Err(error) = result else { panic!("accepted, but expected {parts:?}") };
    for part in parts {
        assert!(error.to_string().contains(part), "{part:?} is not in: {error}");
    }
}

#[track_caller]
fn close(found: impl Into<f64>, expected: f64, tolerance: f64) {
    let found = found.into();
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected} ± {tolerance}");
}

/// Checks that `change` is refused with each of `parts`, and leaves the world as it was.
#[track_caller]
fn refuses<T>(
    world: &mut World,
    change: impl FnOnce(&mut World) -> Result<T, korokoro::Error>,
    parts: &[&str],
) {
    let before = world.to_json();
    refused(change(world), parts);
    assert_eq!(world.to_json(), before);
}

#[track_caller]
fn open(scene: serde_json::Value) -> World {
    World::from_json(&scene.to_string()).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
fn measure(world: &World, formula: &str) -> f64 {
    world.measure(formula).unwrap_or_else(|error| panic!("{error}"))
}

fn saved(world: &World) -> serde_json::Value {
    serde_json::from_str(&world.to_json()).unwrap()
}

#[track_caller]
fn id(world: &World, name: &str) -> korokoro::BodyId {
    world.body_named(name).unwrap().id()
}

/// Checks that the world's saved text is strict JSON and opens as the same world.
#[track_caller]
fn reopen(world: &World) -> World {
    let text = world.to_json();
    serde_json::from_str::<&serde_json::value::RawValue>(&text)
        .unwrap_or_else(|error| panic!("{error}\n{text}"));
    let copy = World::from_json(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(copy.body_count(), world.body_count());
    assert_eq!(copy.joint_count(), world.joint_count());
    assert_eq!(copy.pairs().len(), world.pairs().len());
    copy
}
