//! The fields of force, and a body's forces and materials, as parts of a scene.

use crate::{FORCES, close, id, refused, refuses, reopen, run, weightless};
use korokoro::{BodyDef, ErrorKind, Model, Scene, Vec2, World};

fn body(json: &str) -> BodyDef {
    BodyDef::from_json(json).unwrap()
}

#[test]
fn a_saved_scene_leaves_out_fields_that_have_their_defaults() {
    let plain = r#"{ "bodies": [{ "shape": "circle", "radius": 1 }, { "shape": "circle", "radius": 1 }],
        "joints": [{ "type": "hinge", "a": 0 }, { "type": "rope", "a": 0, "b": 1 }] }"#;
    let spelled_out = r#"{ "gravitation": 0, "coulomb": 0, "electric": null, "magnetic": null,
        "wind": [0, 0], "pairs": [],
        "bodies": [{ "shape": "circle", "radius": 1 }, { "shape": "circle", "radius": 1,
          "inertia": null, "staticFriction": null, "rollingFriction": 0, "spinDamping": null,
          "linearDrag": 0, "quadraticDrag": 0, "force": null, "torque": null, "gravityScale": 1,
          "charge": 0, "fluid": null }],
        "joints": [{ "type": "hinge", "a": 0, "stiffness": 0, "damping": 0, "breakForce": null },
          { "type": "rope", "a": 0, "b": 1, "over": [], "wrap": [] }] }"#;
    let saved = |text| World::from_json(text).unwrap().to_json();
    assert_eq!(saved(spelled_out), saved(plain));
}

#[test]
fn a_body_does_not_repeat_the_scenes_defaults() {
    let world = World::from_json(
        r#"{ "defaults": { "inertia": "hoop", "force": [1, 2], "sensor": true, "fluid": { "density": 2, "drag": 0 } },
             "bodies": [{ "shape": "circle", "radius": 1 }] }"#,
    )
    .unwrap();
    assert!(world.to_json().contains(r#"{"shape": "circle", "x": 0, "y": 0, "radius": 1}"#));
}

#[test]
fn a_default_is_skipped_where_it_cannot_apply() {
    let world = World::from_json(
        r#"{ "defaults": { "mass": 3, "inertia": "hoop", "rollingFriction": 0.1, "staticFriction": 0.5,
                           "fluid": { "density": 2 } },
             "bodies": [{ "name": "ball", "shape": "circle", "radius": 2, "sensor": true },
                        { "name": "box", "shape": "rect", "width": 2, "height": 2, "friction": 0.75 }] }"#,
    )
    .unwrap();
    for world in [&world, &reopen(&world)] {
        let found = |name| {
            let body = world.body_named(name).unwrap();
            let density = body.fluid().map(|fluid| fluid.density);
            (body.inertia(), body.rolling_friction(), body.static_friction(), density)
        };
        assert_eq!(found("ball"), (12.0, 0.1, 0.5, Some(2.0)));
        assert_eq!(found("box"), (2.0, 0.0, 0.75, None));
    }
}

#[test]
fn walls_take_only_static_friction() {
    let scene = |walls| {
        format!(
            r#"{{ "walls": {walls}, "defaults": {{ "staticFriction": 0.5, "charge": 1, "force": [1, 0],
                "torque": 1, "gravityScale": 2, "linearDrag": 1, "quadraticDrag": 1, "spinDamping": 0.5,
                "inertia": 7, "sensor": true, "fluid": {{ "density": 1 }} }} }}"#
        )
    };
    for (walls, grip) in [("true", 0.5), (r#"{ "staticFriction": 0.75 }"#, 0.75)] {
        let world = World::from_json(&scene(walls)).unwrap();
        assert_eq!(world.body_count(), 4);
        for wall in world.bodies().chain(reopen(&world).bodies()) {
            assert_eq!((wall.static_friction(), wall.gravity_scale()), (grip, 1.0));
            assert_eq!((wall.force(), wall.torque(), wall.fluid()), (None, None, None));
            let rates = [wall.linear_drag(), wall.quadratic_drag(), wall.spin_damping()];
            assert_eq!((wall.charge(), rates), (0.0, [0.0; 3]));
            assert_ne!(wall.inertia(), 7.0);
        }
    }
    refused(
        World::from_json(&scene(r#"{ "staticFriction": 0.1 }"#)),
        &["line 1", "walls.staticFriction is 0.1, below the friction of 0.4"],
    );
}

#[test]
fn a_fixed_body_attracts_only_with_its_own_mass_and_saving_keeps_that() {
    let pull = |sun: &str, edit: &str| {
        let mut world = World::from_json(&format!(
            r#"{{ "gravity": [0, 0], "gravitation": 1, "defaults": {{ "shape": "circle", "radius": 1, "mass": 100 }},
                 "bodies": [{{ "name": "sun", "fixed": true {sun} }}, {{ "name": "moon", "x": 10 }}] }}"#
        ))
        .unwrap();
        world.edit(id(&world, "sun"), &body(edit)).unwrap();
        let [pull, reopened] = [reopen(&world), world].map(|mut world| {
            world.step();
            -world.acceleration(id(&world, "moon")).unwrap().x
        });
        assert_eq!(pull, reopened);
        pull
    };
    assert_eq!(pull("", "{}"), 0.0);
    assert_eq!(pull("", r#"{"radius": 2}"#), 0.0);
    assert_eq!(pull(r#", "density": 5"#, "{}"), 0.0);
    assert_eq!(pull(r#", "mass": 100"#, r#"{"density": 5}"#), 0.0);
    // G·M/r² = 100 / 10².
    close(pull(r#", "mass": 100"#, "{}"), 1.0, 1e-3);
    close(pull(r#", "mass": 100"#, r#"{"radius": 2}"#), 1.0, 1e-3);
    close(pull("", r#"{"mass": 100}"#), 1.0, 1e-3);
}

#[test]
fn a_named_inertia_follows_the_circles_mass_and_radius() {
    let mut world = weightless();
    for (layout, share) in [("hoop", 1.0), ("disc", 0.5), ("sphere", 0.4), ("shell", 2.0 / 3.0)] {
        let ball = world.add(&BodyDef::circle(1.0).inertia_of(layout)).unwrap();
        world.edit(ball, &BodyDef::new().radius(2.0).mass(3.0)).unwrap();
        close(world.body(ball).unwrap().inertia(), share * 12.0, 1e-5);
        world.edit(ball, &body(r#"{"inertia": null}"#)).unwrap();
        assert_eq!(world.body(ball).unwrap().inertia(), 6.0);
    }
}

#[test]
fn over_5000_bodies_that_act_on_each_other_are_refused() {
    let mut world = weightless();
    let speck = BodyDef::circle(1.0).charge(1.0);
    let first = world.add(&speck).unwrap();
    for _ in 1..5000 {
        world.add(&speck).unwrap();
    }
    world.set_gravitation(1.0).unwrap();
    refuses(&mut world, |world| world.add(&speck), &["under gravitation", "5,000"]);
    // A fixed body without a mass of its own does not count, until it gets one.
    let post = world.add(&speck.clone().fixed(true)).unwrap();
    refuses(&mut world, |world| world.edit(post, &BodyDef::new().mass(1.0)), &["5,000"]);
    refuses(&mut world, |world| world.edit(post, &BodyDef::new().fixed(false)), &["5,000"]);
    refuses(&mut world, |world| world.set_coulomb(1.0), &["under coulomb", "5,000"]);
    let text = world.to_json().replacen("gravitation", "coulomb", 1);
    refused(World::from_json(&text), &["line", "bodies[5000]", "5,000"]);
    world.remove(first);
    world.set_coulomb(1.0).unwrap();
    world.edit(post, &BodyDef::new().mass(1.0)).unwrap();
    reopen(&world);
}

#[test]
fn fields_that_do_not_fit_their_body_are_refused() {
    let mut world = World::from_json(FORCES).unwrap();
    for (name, change, message) in [
        (
            "raft",
            r#"{"fluid": {"density": 1}}"#,
            "fluid is given on a solid body; make it a sensor",
        ),
        ("池", r#"{"sensor": false}"#, "fluid is given on a solid body"),
        ("池", r#"{"fluid": {"drag": 1}}"#, "fluid.density is missing"),
        ("raft", r#"{"staticFriction": 0.1}"#, "staticFriction is 0.1, below the friction of 0.4"),
        ("floor", r#"{"friction": 0.8}"#, "staticFriction is 0.75, below the friction of 0.8"),
        ("raft", r#"{"inertia": "hoop"}"#, r#"inertia is "hoop", which only a circle can be"#),
        ("raft", r#"{"inertia": 3e38}"#, "which 32-bit floats cannot divide by"),
        ("raft", r#"{"rollingFriction": 0.1}"#, "rollingFriction is not a field of a rect"),
    ] {
        let target = id(&world, name);
        refuses(&mut world, |world| world.edit(target, &body(change)), &[message]);
    }
    refuses(&mut world, |world| world.set_gravitation(-1.0), &["gravitation is -1"]);
    refuses(&mut world, |world| world.set_wind(Vec2::NAN), &["wind"]);
}

#[test]
fn the_classic_models_refuse_fields_of_force_and_pairs() {
    for model in ["tiny2d", "dart"] {
        for (field, value) in [
            ("gravitation", "1"),
            ("coulomb", "1"),
            ("electric", "[1, 0]"),
            ("magnetic", "1"),
            ("wind", "[1, 0]"),
            ("pairs", r#"[{ "a": 0, "b": 1, "stick": true }]"#),
        ] {
            let error = World::from_json(&format!(
                r#"{{ "model": "{model}", "defaults": {{ "shape": "circle", "radius": 1 }}, "bodies": [{{}}, {{}}],
                     "{field}": {value} }}"#
            ))
            .unwrap_err();
            assert_eq!((error.kind(), error.line()), (ErrorKind::Unsupported, Some(2)), "{error}");
            refused::<()>(Err(error), &[field, model, "use the rigid model"]);
        }
    }
}

#[test]
fn the_classic_models_refuse_a_bodys_own_forces() {
    for model in [Model::Tiny2d, Model::Dart] {
        let mut world = World::new(&Scene::new().model(model)).unwrap();
        let ball = world.add(&BodyDef::circle(5.0).name("ball").sensor(true)).unwrap();
        let numbers = "inertia staticFriction rollingFriction spinDamping linearDrag quadraticDrag \
                       torque gravityScale charge";
        let others = [("force", "[1, 0]"), ("fluid", r#"{"density": 1}"#)];
        for (field, value) in numbers.split(' ').map(|field| (field, "0.5")).chain(others) {
            let change = body(&format!(r#"{{"{field}": {value}}}"#));
            let parts = ["ball", "use the rigid model"];
            refuses(&mut world, |world| world.edit(ball, &change), &parts);
        }
        refuses(&mut world, |world| world.set_magnetic(Some(1.0)), &["magnetic"]);
        run(&mut world, 1);
        assert_eq!(world.forces(ball).unwrap(), []);
    }
}

#[test]
fn a_scene_gives_back_its_fluids_pulleys_and_pairs() {
    let scene = Scene::from_json(FORCES).unwrap();
    let bodies: Vec<_> = scene.bodies().collect();
    assert_eq!(bodies[1].get_fluid().map(|fluid| [fluid.density, fluid.drag]), Some([10.0, 1.5]));
    assert_eq!((bodies[2].get_inertia(), bodies[2].get_inertia_of()), (Some(0.3), None));
    assert_eq!((bodies[3].get_inertia(), bodies[3].get_inertia_of()), (None, Some("hoop")));
    let rope = scene.joints().nth(1).unwrap();
    let over: Vec<_> = rope.get_over().iter().map(|at| (at.wheel(), at.point())).collect();
    assert_eq!(over, [(Some("wheel".into()), None), (None, Some(Vec2::new(5.0, 7.5)))]);
    assert_eq!(rope.get_wrap(), Some(vec![-1.0, 1.0]));
    assert_eq!(scene.pairs().last().unwrap().get_between(), Some(["raft".into(), 6.into()]));
}
