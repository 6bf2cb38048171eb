//! Formulas in fields: what each field accepts, how it reads and saves, and the warnings.

use crate::{FORMULAS, close, id, measure, open, refused, refuses, reopen, run, saved};
use korokoro::{BodyDef, Event, Item, Vec2, World};
use serde_json::{Value, json};

fn scene_with(mut body: Value) -> Value {
    (body["shape"], body["name"]) = ("circle".into(), "a".into());
    body.as_object_mut().unwrap().entry("radius").or_insert(1.into());
    json!({"gravity": [0, 0], "parameters": {"k": 2}, "bodies": [body,
        {"name": "b", "shape": "circle", "radius": 1, "x": 10, "fixed": true, "vx": "=a.vx/2"}]})
}

/// The messages of the warnings in some steps.
fn warnings(world: &mut World, steps: usize) -> Vec<String> {
    let mut messages = Vec::new();
    for _ in 0..steps {
        world.step();
        for event in world.events() {
            if let Event::Warning(index) = *event {
                let warning = &world.warnings()[index];
                assert!(warning.message.starts_with(&warning.field));
                messages.push(warning.message.clone());
            }
        }
    }
    messages
}

#[test]
fn text_fields_stay_text() {
    let world = open(
        json!({"title": "=1+1", "bodies": [{"name": "=k", "shape": "circle", "radius": "＝１", "data": "=k"}]}),
    );
    assert_eq!((world.title(), measure(&world, "[=k].radius")), (Some("=1+1"), 1.0));
}

#[test]
fn a_field_refuses_what_it_cannot_follow() {
    for (body, parts) in [
        (
            json!({"radius": "=1 + t"}),
            &["bodies[0].radius", "character 6", "cannot be used in this field"][..],
        ),
        (json!({"vx": "=b.x"}), &["bodies[0].vx", "cannot be used"]),
        (
            json!({"radius": "=1 - k"}),
            &["bodies[0].radius is \"=1 - k\", which is -1", "above zero"],
        ),
        (json!({"force": [0, "=-K*y"]}), &["bodies[0].force[1]", "did you mean \"k\""]),
        (json!({"force": ["=c.x", 0]}), &["bodies[0].force[0]", "no body has it"]),
        (json!({"torque": "=b.kinetic"}), &["bodies[0].torque", "\"kinetic\""]),
        (json!({"torque": "=energy.total"}), &["only the motion of bodies"]),
        (json!({"torque": "=sum(x)"}), &["only for values and graphs"]),
        (json!({"torque": "k*x"}), &["begin a formula with ="]),
        (json!({"fixed": true, "vx": "=1 + speed"}), &["bodies[0].vx", "cycle"]),
        (json!({"fixed": true, "vx": "=spin", "spin": "=a.vx"}), &["cycle"]),
        (json!({"fixed": true, "vx": "=b.vx"}), &["cycle"]),
    ] {
        refused(World::from_json(&scene_with(body).to_string()), parts);
    }
    let mut world = open(scene_with(json!({"fixed": true})));
    let a = id(&world, "a");
    refuses(&mut world, |world| world.edit(a, &BodyDef::new().formula("vx", "b.vx")), &["cycle"]);
    refused(World::from_json(r#"{"version": "=1"}"#), &["version"]);
    let classic = r#"{"model": "dart", "bodies": [{"shape": "line", "x1": 0, "y1": 0, "x2": 1, "y2": 1, "vx": "=t"}]}"#;
    refused(World::from_json(classic), &["a live formula", "rigid"]);
}

#[test]
fn a_mistake_in_a_file_has_its_line() {
    let text = "{\"bodies\": [\n{\"shape\": \"circle\",\n\"radius\": \"=2r\"}]}";
    refused(World::from_json(text), &["line 3", "bodies[0].radius", "character 3", "2*r"]);
}

#[test]
fn a_field_reads_as_its_number_and_a_number_replaces_its_formula() {
    let mut world =
        open(scene_with(json!({"radius": "=k", "mass": "=k", "vx": 1, "force": ["=t", "=k"]})));
    let a = id(&world, "a");
    run(&mut world, 30);
    assert_eq!(world.body(a).unwrap().force(), Some(Vec2::new(0.5, 2.0)));
    assert_eq!(world.formula(Item::Body(a), "force.x"), Some("=t"));
    world.edit(a, &BodyDef::new().radius(5.0).force(3.0, 0.0)).unwrap();
    world.set_parameter("k", 4.0).unwrap();
    run(&mut world, 30);
    assert_eq!(["a.radius", "a.mass", "a.force.x"].map(|at| measure(&world, at)), [5.0, 4.0, 3.0]);
    assert_eq!(world.formula(Item::Body(a), "radius"), None);

    let b = id(&world, "b");
    world.set_velocity(b, Vec2::ZERO).unwrap();
    let x = measure(&world, "b.x");
    run(&mut world, 30);
    assert_eq!(measure(&world, "b.x"), x);
}

#[test]
fn starting_values_are_saved_as_formulas_until_the_first_step() {
    let mut world = World::from_json(FORMULAS).unwrap();
    world.set_parameter("L", 1.5).unwrap();
    let before = saved(&world);
    assert_eq!(
        (&before["bodies"][0]["x"], &before["parameters"]["L"]["value"]),
        (&json!("=L*sin(θ)"), &json!(1.5))
    );
    world.step();
    let after = saved(&world);
    assert!(after["bodies"][0]["x"].is_number());
    for field in [
        "/bodies/0/force",
        "/bodies/1/width",
        "/bodies/2/vy",
        "/joints/0/length",
        "/gravity",
        "/graphs",
        "/pairs",
    ] {
        assert_eq!(after.pointer(field).unwrap(), before.pointer(field).unwrap());
    }
}

#[test]
fn what_a_joint_takes_from_a_formula_is_left_out_until_the_first_step() {
    let mut scene = scene_with(json!({"x": "=k", "angle": "=k/4"}));
    scene["joints"] = json!([{"type": "rod", "a": "a", "b": "b"}, {"type": "weld", "a": "a"}]);
    let mut world = open(scene);
    let omitted = |world: &World| {
        ["/joints/0/length", "/joints/1/anchorB", "/joints/1/referenceAngle"]
            .map(|at| saved(world).pointer(at).is_none())
    };
    assert_eq!(omitted(&world), [true; 3]);
    world.step();
    assert_eq!(omitted(&world), [false; 3]);
}

#[test]
fn a_live_formula_with_no_value_counts_as_zero_and_warns_once() {
    let mut world = open(scene_with(
        json!({"mass": 1, "force": ["=if(t < 0.5, 2, 1/0)", 0], "torque": "=sqrt(k)"}),
    ));
    assert_eq!(warnings(&mut world, 30), [""; 0]);
    let before = world.snapshot();
    for _ in 0..2 {
        let messages = warnings(&mut world, 60);
        assert!(
            matches!(&messages[..], [one] if one.contains("bodies[0].force") && one.contains("not finite")),
            "{messages:?}"
        );
        close(measure(&world, "a.vx"), 1.0, 1e-4);
        assert_eq!(measure(&world, "a.force.x"), 0.0);
        world.restore(&before).unwrap();
    }
    world.set_parameter("k", -1.0).unwrap();
    assert!(warnings(&mut world, 5).iter().any(|message| message.contains("bodies[0].torque")));
}

#[test]
fn a_formula_that_names_a_removed_body_warns_and_its_scene_still_opens() {
    let mut world = World::from_json(FORMULAS).unwrap();
    run(&mut world, 10);
    world.remove(id(&world, "bob"));
    reopen(&world);
    let messages = warnings(&mut world, 20);
    assert!(
        matches!(&messages[..], [one] if one.contains("bodies[0].force") && one.contains("removed")),
        "{messages:?}"
    );
    let mut copy = reopen(&world);
    run(&mut copy, 5);
    assert_eq!([&world, &copy].map(|world| measure(world, "[left cart].force.x")), [0.0; 2]);
}

#[test]
fn a_density_replaces_the_formula_of_a_lines_mass() {
    let line =
        json!({"name": "a", "shape": "line", "x1": 0, "y1": 0, "x2": 1, "y2": 0, "mass": "=2"});
    let mut world = open(json!({"bodies": [line]}));
    world.edit(id(&world, "a"), &BodyDef::new().density(3.0)).unwrap();
    let body = &saved(&reopen(&world))["bodies"][0];
    assert!(body["mass"].is_null() && body["density"] == 3, "{body}");
}
