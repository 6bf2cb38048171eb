//! Tracks, compounds, rounded bodies and surfaces in the format: defaults, edits, refusals and saving.

use crate::outlines::any_shape;
use crate::random::Random;
use crate::seeds::for_seeds;
use crate::{SHAPES, close, id, refused, refuses, reopen, run, weightless};
use korokoro::{BodyDef, Model, Scene, Shape, ShapeType, Vec2, World};
use std::f64::consts::{PI, TAU};

const DART: [(f32, f32); 4] = [(10.0, 0.0), (-7.0, 7.0), (-3.0, 0.0), (-7.0, -7.0)];

fn dumbbell() -> BodyDef {
    BodyDef::compound([-3.0, 3.0].map(|x| BodyDef::circle(1.0).x(x)))
}

fn round_of(shape: &Shape) -> f32 {
    if let Shape::Rounded(rounded) = shape { rounded.radius() } else { 0.0 }
}

#[test]
fn every_shape_reopens_bit_for_bit_and_runs_the_same() {
    for_seeds(40, |seed| {
        let mut random = Random::new(seed);
        let mut world = World::new(&Scene::new().walls(true)).unwrap();
        for _ in 0..8 {
            let def = any_shape(&mut random).0.surface_speed(random.pick(&[0.0, 0.1]));
            // A line that is moved is saved by its rounded ends.
            if def.get_shape() == Some(ShapeType::Line) {
                continue;
            }
            let id = world.add(&def.density(random.between(0.5, 2.0))).unwrap();
            if random.one_in(3) {
                world.edit(id, &BodyDef::new().mass(random.between(1.0, 900.0))).unwrap();
            }
            let at = Vec2::new(random.between(100.0, 700.0), random.between(100.0, 500.0));
            world.set_pose(id, at, random.between(-3.0, 3.0)).unwrap();
        }
        let mut copy = reopen(&world);
        assert_eq!(copy.to_json(), world.to_json(), "seed {seed}");
        for (a, b) in world.bodies().zip(copy.bodies()) {
            assert_eq!((a.mass(), a.inertia(), a.center()), (b.mass(), b.inertia(), b.center()));
        }
        run(&mut world, 20);
        run(&mut copy, 20);
        assert_eq!(copy.hash(), world.hash(), "seed {seed}");
    });
}

#[test]
fn an_arc_is_a_ring_by_default_and_goes_round_to_a_lesser_angle() {
    for (angles, turn) in [
        ("", TAU),
        (r#", "from": 1"#, TAU - 1.0),
        (r#", "to": 1"#, 1.0),
        (r#", "from": 3, "to": 1"#, TAU - 2.0),
        (r#", "from": -3.1415927, "to": 0"#, PI),
        (r#", "from": 1, "to": 100"#, TAU),
    ] {
        let text = format!(r#"{{"bodies": [{{"shape": "arc", "radius": 2{angles}}}]}}"#);
        let world = reopen(&World::from_json(&text).unwrap());
        let body = world.bodies().next().unwrap();
        let Shape::Track(track) = body.shape() else { panic!("{text}") };
        close(track.length(), 2.0 * turn, 1e-5);
        assert!(body.is_fixed() && track.is_closed() == (turn == TAU), "{text}");
    }
}

#[test]
fn a_default_is_skipped_where_it_cannot_apply() {
    let defaults = BodyDef::new().round(2.0).sides(5).radius(9.0).end_angle(1.0).smooth(true);
    let mut world = World::new(&Scene::new().defaults(defaults.fixed(false))).unwrap();
    let shaped = |name: &str| BodyDef::from_json(&format!(r#"{{"shape": "{name}"}}"#)).unwrap();
    let square = [(0.0, 0.0), (8.0, 0.0), (8.0, 8.0), (0.0, 8.0)];
    let cases = [
        (BodyDef::rect(8.0, 8.0), 2.0, 48.0 + 4.0 * PI),
        (BodyDef::rect(8.0, 3.0), 0.0, 24.0),
        (BodyDef::rect(8.0, 8.0).round(0.0), 0.0, 64.0),
        (BodyDef::polygon(square), 2.0, 48.0 + 4.0 * PI),
        (BodyDef::polygon(DART), 0.0, 91.0),
        (shaped("polygon").round(0.0), 0.0, 202.5 * (TAU / 5.0).sin()),
        (shaped("circle"), 0.0, 81.0 * PI),
        (shaped("arc"), 0.0, 0.0),
        (BodyDef::path(square).smooth(false), 0.0, 0.0),
        // A part takes nothing from the defaults but through its body.
        (BodyDef::compound([BodyDef::rect(8.0, 8.0)]), 0.0, 64.0),
    ];
    for (def, ..) in &cases {
        world.add(def).unwrap();
    }
    let copy = reopen(&world);
    for ((body, twin), (_, round, area)) in world.bodies().zip(copy.bodies()).zip(cases) {
        assert_eq!((round_of(body.shape()), body.shape()), (round, twin.shape()));
        close(body.shape().area(), area, 1e-4);
    }
}

#[test]
fn walls_take_none_of_the_new_fields() {
    let defaults = BodyDef::new().round(2.0).one_way(0.0, 1.0).surface_speed(9.0).visible(false);
    let world = World::new(&Scene::new().walls(true).defaults(defaults)).unwrap();
    for mut world in [reopen(&world), world] {
        assert_eq!(world.body_count(), 4);
        world.add(&BodyDef::rect(9.0, 9.0)).unwrap();
        let mut found = world.bodies().map(|body| {
            (round_of(body.shape()), body.one_way(), body.surface_speed(), body.is_visible())
        });
        assert_eq!(found.next_back(), Some((2.0, Some(Vec2::Y), 9.0, false)));
        assert!(found.all(|wall| wall == (0.0, None, 0.0, true)));
    }
}

#[test]
fn an_edit_gives_the_body_that_adding_would() {
    let (new, corners) = (BodyDef::new, [(0.0, 0.0), (4.0, 0.0), (0.0, 3.0)]);
    let pentagon = || BodyDef::regular_polygon(5, 2.0);
    for (before, edit, after) in [
        (BodyDef::rect(4.0, 2.0), new().round(1.0), BodyDef::capsule(4.0, 2.0)),
        (BodyDef::capsule(4.0, 2.0), new().width(6.0), BodyDef::capsule(6.0, 2.0)),
        (BodyDef::capsule(4.0, 2.0), new().round(0.0), BodyDef::rect(4.0, 2.0)),
        (BodyDef::regular_polygon(3, 2.0), new().sides(5), pentagon()),
        (BodyDef::regular_polygon(5, 1.0), new().radius(2.0), pentagon()),
        (pentagon(), new().points(corners), BodyDef::polygon(corners)),
        (BodyDef::polygon(corners), new().sides(5).radius(2.0), pentagon()),
        (BodyDef::ring(1.0), new().radius(2.0).end_angle(1.0), BodyDef::arc(2.0, 0.0, 1.0)),
        (BodyDef::path(DART), new().smooth(true), BodyDef::path(DART).smooth(true)),
        (
            BodyDef::path(DART).closed(true),
            new().points(corners),
            BodyDef::path(corners).closed(true),
        ),
        (dumbbell(), new().parts([pentagon()]), BodyDef::compound([pentagon()])),
        (dumbbell(), new().density(3.0), dumbbell().density(3.0)),
        (BodyDef::capsule(4.0, 2.0), dumbbell(), dumbbell()),
    ] {
        let (mut edited, mut added) = (weightless(), weightless());
        let (a, b) = (edited.add(&before).unwrap(), added.add(&after).unwrap());
        edited.edit(a, &edit).unwrap();
        assert_eq!(edited.to_json(), added.to_json());
        let (a, b) = (edited.body(a).unwrap(), added.body(b).unwrap());
        assert_eq!((a.shape(), a.mass(), a.inertia()), (b.shape(), b.mass(), b.inertia()));
    }
}

#[test]
fn a_bad_shape_is_refused_with_its_field_and_changes_nothing() {
    let mut world = World::from_json(SHAPES).unwrap();
    let (disc, within) = (|| BodyDef::circle(1.0), |part| BodyDef::compound([part]));
    for (def, expected) in [
        (BodyDef::compound([]), ["parts is a list of 0", "1 to 256 parts"]),
        (BodyDef::compound(vec![disc(); 257]), ["parts is", "256 parts"]),
        (BodyDef::compound([disc(), dumbbell()]), ["parts[1]", "all in one list"]),
        (within(BodyDef::ring(1.0)), ["parts[0].shape is \"arc\"", "cannot be a part"]),
        (within(disc().mass(1.0)), ["parts[0].mass", "give the part a density"]),
        (within(disc().vx(1.0)), ["parts[0].vx", "give it to the whole body"]),
        (within(BodyDef::circle(-1.0)), ["parts[0].radius is -1", "above zero"]),
        (within(BodyDef::rect(4.0, 2.0).round(2.0)), ["parts[0].round is 2", "at most 1"]),
        (BodyDef::path([(1.0, 2.0)]), ["points is", "2 to 100,000"]),
        (BodyDef::path([(1.0, 2.0); 3]), ["points is a single point", "different points"]),
        (BodyDef::path(vec![(1.0, 2.0); 100_001]), ["points is", "100,000"]),
        (BodyDef::path(DART).fixed(false), ["fixed is false", "a path is always fixed"]),
        (BodyDef::arc(1.0, 2.0, 2.0), ["to is 2", "no length"]),
        (BodyDef::ring(0.0), ["radius is 0", "above zero"]),
        (BodyDef::rect(4.0, 2.0).round(1.5), ["round is 1.5", "use at most 1"]),
        (BodyDef::rect(4.0, 2.0).round(-1.0), ["round is -1", "zero or a number above"]),
        (BodyDef::polygon(DART).round(0.5), ["round is 0.5", "concave"]),
        (disc().round(0.5), ["round", "not a field of a circle"]),
        (BodyDef::regular_polygon(2, 1.0), ["sides is 2", "3 to 256"]),
        (BodyDef::polygon(DART).sides(4), ["sides", "give points, or else sides and radius"]),
        (disc().one_way(0.0, 0.0), ["oneWay is [0, 0]", "points nowhere"]),
        (disc().surface_speed(f32::NAN), ["surfaceSpeed is NaN", "finite"]),
    ] {
        refuses(&mut world, |world| world.add(&def), &expected);
    }
    for (name, edit, expected) in [
        ("pill", BodyDef::new().height(0.25), ["round is 0.15", "at most 0.125"]),
        ("pebble", BodyDef::new().points(DART), ["round is 0.125", "concave"]),
        ("bowl", BodyDef::new().start_angle(6.0), ["to is 6", "no length"]),
        ("bowl", BodyDef::new().fixed(false), ["fixed is false", "an arc is always fixed"]),
        ("pen", BodyDef::new().points([(1.0, 1.0)]), ["points is", "2 to 100,000"]),
        ("hammer", BodyDef::new().parts([]), ["parts is a list of 0", "1 to 256"]),
    ] {
        refuses(&mut world, |world| world.edit(id(world, name), &edit), &expected);
    }
}

#[test]
fn a_fault_in_a_part_is_given_its_line() {
    let text =
        SHAPES.replace(r#"{"shape": "circle", "x": -0.75"#, "\n{\"parts\": [], \"x\": -0.75");
    let error = World::from_json(&text).err().unwrap();
    assert_eq!((error.field(), error.line()), ("bodies[7].parts[2].parts", Some(16)));
    assert!(error.to_string().contains("cannot be nested"), "{error}");
}

#[test]
fn the_classic_models_refuse_the_new_shapes_and_surfaces_and_move_to() {
    for model in [Model::Tiny2d, Model::Dart] {
        let mut world = World::new(&Scene::new().model(model)).unwrap();
        let advice = "cannot simulate; use the rigid model";
        for def in [
            BodyDef::ring(9.0),
            BodyDef::path(DART),
            dumbbell(),
            BodyDef::regular_polygon(5, 9.0),
            BodyDef::capsule(9.0, 3.0).fixed(true),
            BodyDef::circle(9.0).one_way(0.0, 1.0),
            BodyDef::circle(9.0).surface_speed(1.0),
        ] {
            refuses(&mut world, |world| world.add(&def), &[model.name(), advice]);
        }
        let post = world.add(&BodyDef::circle(9.0).fixed(true).visible(false)).unwrap();
        refused(world.move_to(post, Vec2::ONE, None), &[model.name(), advice]);
        assert!(!reopen(&world).bodies().next().unwrap().is_visible());
    }
}

#[test]
fn move_to_is_refused_for_a_free_body_or_a_bad_place() {
    let (mut world, mut twin) =
        (World::from_json(SHAPES).unwrap(), World::from_json(SHAPES).unwrap());
    let (ball, ledge) = (id(&world, "ball"), id(&world, "ledge"));
    refused(world.move_to(ball, Vec2::ONE, None), &["only a fixed body", "make it fixed"]);
    refused(world.move_to(ledge, Vec2::new(1.0, f32::NAN), None), &["y is NaN"]);
    refused(world.move_to(ledge, Vec2::ONE, Some(f32::INFINITY)), &["angle is", "finite"]);
    world.step();
    twin.step();
    assert_eq!(world.hash(), twin.hash());
}

#[test]
fn a_snapshot_holds_a_move_that_is_still_to_come() {
    let mut world = World::from_json(SHAPES).unwrap();
    run(&mut world, 120);
    let (ledge, to, idle) = (id(&world, "ledge"), Vec2::new(10.0, 3.0625), world.snapshot());
    world.move_to(ledge, to, Some(0.0625)).unwrap();
    let pending = world.snapshot();
    let play = |world: &mut World| {
        run(world, 30);
        let [ledge, jumper] =
            ["ledge", "jumper"].map(|name| world.body_named(name).unwrap().position());
        (world.hash(), ledge, jumper)
    };
    let first = play(&mut world);
    world.restore(&pending).unwrap();
    assert_eq!((play(&mut world), first.1), (first, to));

    // Going back to before a move drops it.
    world.move_to(ledge, to, None).unwrap();
    world.restore(&idle).unwrap();
    let unmoved = play(&mut world);
    assert!(unmoved.1.y == 3.0 && unmoved.2 != first.2, "the ledge carried nothing");
}
