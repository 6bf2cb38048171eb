//! Setting parameters, rewinding through that, and resetting.

use crate::{FORMULAS, close, id, measure, open, refused, refuses, reopen, run, saved};
use korokoro::{BodyDef, World};
use serde_json::json;

fn pendulum() -> World {
    open(
        json!({"gravity": [0, "=g"], "parameters": {"g": 10, "L": {"value": 1, "min": 0.2, "max": 2}, "r": 0.1},
        "bodies": [{"name": "bob", "shape": "circle", "radius": "=r", "x": "=0.6*L", "y": "=0.8*L", "vx": "=L"}],
        "joints": [{"name": "rod", "type": "rod", "a": "bob", "anchorB": [0, 0]}]}),
    )
}

#[test]
fn a_parameter_is_clamped_and_those_that_use_it_follow() {
    let mut world =
        open(json!({"parameters": {"c": "=2*b", "b": {"value": "=a + 1", "max": "=top"},
        "a": {"value": 9, "min": 0, "max": 5}, "top": 100}}));
    assert_eq!(world.parameter("c"), Some(12.0));
    world.set_parameter("a", -3.0).unwrap();
    assert_eq!((world.parameter("a"), world.parameter("c")), (Some(0.0), Some(2.0)));
    world.set_parameter("top", 0.25).unwrap();
    assert_eq!(world.parameter("c"), Some(0.5));
    world.set_parameter("c", 7.0).unwrap();
    world.set_parameter("top", 50.0).unwrap();
    assert_eq!(world.parameter("c"), Some(7.0));
}

#[test]
fn a_cycle_an_unknown_name_and_a_bad_range_are_refused() {
    for (parameters, parts) in [
        (json!({"a": "=a"}), &["parameters.a", "cycle"][..]),
        (
            json!({"a": "=b", "b": "=1 + c", "c": {"value": 1, "max": "=a"}}),
            &["parameters.c.max", "cycle"],
        ),
        (json!({"mass": 1, "a": "=mas"}), &["parameters.a", "character 2", "\"mass\""]),
        (json!({"a": "=1/0"}), &["parameters.a", "finite"]),
        (json!({"a": {"value": 1, "min": 3, "max": 2}}), &["parameters.a.min", "above the max"]),
        (json!({"a": {"min": 3}}), &["parameters.a.value", "missing"]),
        (json!({"a": "2*3"}), &["begin a formula with ="]),
    ] {
        refused(World::from_json(&json!({"parameters": parameters}).to_string()), parts);
    }
    let mut world = open(json!({"parameters": {"a": 1, "b": "=a"}}));
    refuses(&mut world, |world| world.set_parameter_formula("a", "b"), &["cycle"]);
    refuses(&mut world, |world| world.set_parameter("A", 1.0), &["did you mean \"a\""]);
    refuses(&mut world, |world| world.set_parameter("a", f64::NAN), &["parameters.a"]);
}

#[test]
fn a_chain_of_a_thousand_parameters_is_worked_out() {
    let link = |at: usize| {
        (format!("p{at}"), if at == 999 { json!(1) } else { json!(format!("=p{} + 1", at + 1)) })
    };
    let world = open(json!({"parameters": (0..1000).map(link).collect::<serde_json::Map<_, _>>()}));
    assert_eq!(world.parameter("p0"), Some(1000.0));
}

#[test]
fn every_field_follows_at_once_but_the_starting_values() {
    let mut world = pendulum();
    for (name, value) in [("g", 2.0), ("r", 0.25), ("L", 2.0)] {
        world.set_parameter(name, value).unwrap();
    }
    assert_eq!([measure(&world, "gravity.y"), measure(&world, "bob.radius")], [2.0, 0.25]);
    close(measure(&world, "bob.x + bob.vx + rod.length"), 2.6, 1e-6);
    world.reset().unwrap();
    close(measure(&world, "bob.x + bob.vx + rod.length"), 5.2, 1e-6);
}

#[test]
fn defaults_walls_pairs_parts_and_the_view_follow_too() {
    let mut world = open(json!({"parameters": {"k": 1}, "view": {"width": "=100*k", "height": 50},
        "walls": {"right": true, "restitution": "=k/4"}, "defaults": {"friction": "=k/8"}, "wind": ["=k", 0],
        "bodies": [{"name": "a", "shape": "polygon", "points": [[0, 0], ["=2*k", 0], [0, 2]], "density": 1},
            {"name": "b", "shape": "compound", "x": 20, "density": 1,
                "parts": [{"shape": "rect", "width": "=k", "height": 1}]}],
        "pairs": [{"a": "a", "b": "b", "restitution": "=k/2"}]}));
    world.add(&BodyDef::circle(1.0).name("late").at(50.0, 20.0)).unwrap();
    world.set_parameter("k", 2.0).unwrap();
    for (formula, answer) in [
        ("a.mass", 4.0),
        ("b.mass", 2.0),
        ("a.friction", 0.25),
        ("late.friction", 0.25),
        ("wind.x", 2.0),
    ] {
        close(measure(&world, formula), answer, 1e-6);
    }
    let wall = world.bodies().nth(2).unwrap();
    assert_eq!((wall.position().x, wall.restitution()), (212.5, 0.5));
    assert_eq!(world.pairs()[0].restitution, Some(1.0));
    assert_eq!(measure(&reopen(&world), "late.friction"), 0.25);
}

#[test]
fn a_value_that_would_make_a_field_invalid_is_refused_and_changes_nothing() {
    let mut world = pendulum();
    run(&mut world, 5);
    let mut untouched = pendulum();
    refuses(
        &mut world,
        |world| world.set_parameter("r", -1.0),
        &["parameters.r is -1", "bodies[0].radius"],
    );
    run(&mut world, 5);
    run(&mut untouched, 10);
    assert_eq!(world.hash(), untouched.hash());

    // A starting value counts too, since a reset must work.
    let mut world = open(
        json!({"parameters": {"d": 1}, "bodies": [{"shape": "circle", "radius": 1, "x": "=1/d"}]}),
    );
    world.step();
    refuses(&mut world, |world| world.set_parameter("d", 0.0), &["bodies[0].x"]);
}

#[test]
fn a_parameter_wakes_the_bodies_whose_laws_use_it() {
    let mut world = open(
        json!({"parameters": {"F": 0}, "walls": true, "defaults": {"friction": 0},
        "bodies": [{"name": "b", "shape": "rect", "width": 40, "height": 20, "x": 100, "y": 590, "mass": 1,
            "force": ["=F*(1 + 0*x)", 0]}]}),
    );
    run(&mut world, 120);
    assert!(world.body_named("b").unwrap().is_asleep());
    world.set_parameter("F", 50.0).unwrap();
    run(&mut world, 60);
    close(measure(&world, "b.vx"), 50.0, 0.05);
}

#[test]
fn rewinding_through_a_change_gives_the_same_hash() {
    let mut world = World::from_json(FORMULAS).unwrap();
    let play = |world: &mut World, from: usize| {
        let mut snapshots = Vec::new();
        for step in from..240 {
            snapshots.push(world.snapshot());
            if let Some(at) = [0, 70, 150].iter().position(|&at| at == step) {
                world.set_parameter(["drive", "L", "g"][at], [1.0, 0.8, 12.0][at]).unwrap();
            }
            world.step();
        }
        (snapshots, (world.hash(), measure(world, "period(bob.x)").to_bits(), world.to_json()))
    };
    let (snapshots, first) = play(&mut world, 0);
    for step in [200, 71, 70, 30, 0] {
        world.restore(&snapshots[step]).unwrap();
        assert_eq!(world.parameter("L"), Some(if step > 70 { 0.8 } else { 1.0 }));
        assert_eq!(play(&mut world, step).1, first, "from step {step}");
    }
}

#[test]
fn a_reset_is_the_opening_scene_under_the_present_parameters() {
    let mut world = pendulum();
    let bob = id(&world, "bob");
    run(&mut world, 30);
    world.set_parameter("L", 1.5).unwrap();
    let extra = world.add(&BodyDef::circle(1.0)).unwrap();
    let later = world.snapshot();
    world.remove(bob);
    world.reset().unwrap();
    assert!(world.time() == 0.0 && world.body(bob).is_ok() && world.body(extra).is_err());
    assert_ne!(world.add(&BodyDef::circle(1.0)).unwrap(), extra);
    world.reset().unwrap();

    let mut scene = saved(&pendulum());
    scene["parameters"]["L"]["value"] = 1.5.into();
    let mut fresh = open(scene);
    [&mut world, &mut fresh].into_iter().for_each(|world| run(world, 90));
    assert_eq!(world.hash(), fresh.hash());
    world.restore(&later).unwrap();
    assert!(world.body(extra).is_ok());
}

#[test]
fn a_restart_keeps_the_edits_before_the_first_step_and_takes_the_new_starting_values() {
    let mut world = pendulum();
    world.add(&BodyDef::circle(1.0).name("extra").at(9.0, 0.0)).unwrap();
    let start = world.snapshot();
    run(&mut world, 30);
    world.set_parameter("L", 2.0).unwrap();
    let names = world.parameters().map(|at| at.name).zip(world.starting_parameters());
    assert_eq!(names.filter(|at| at.1).map(|at| at.0).collect::<Vec<_>>(), ["L"]);
    world.restart(Some(&start));
    close(measure(&world, "extra.x + bob.x + rod.length + t"), 12.2, 1e-6);
}
