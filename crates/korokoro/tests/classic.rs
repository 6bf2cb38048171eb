//! The `tiny2d` and `dart` models give the numbers that their rules give by hand.

use korokoro::{BodyDef, Error, Event, EventKind, Model, Scene, Vec2, World, presets};

type Outcome = Result<(), Error>;

fn weightless(model: Model, bodies: &[BodyDef]) -> Result<World, Error> {
    let mut world = World::new(&Scene::new().model(model).gravity(0.0, 0.0))?;
    for body in bodies {
        world.add(body)?;
    }
    world.listen(EventKind::Hit, true);
    world.listen(EventKind::Part, true);
    Ok(world)
}

fn ball(x: f32, y: f32) -> BodyDef {
    BodyDef::circle(10.0).at(x, y)
}

fn run(world: &mut World, steps: usize) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..steps {
        world.step();
        events.extend_from_slice(world.events());
    }
    events
}

#[track_caller]
fn assert_velocities(world: &World, expected: &[[f32; 2]]) {
    for (body, &expected) in world.bodies().zip(expected) {
        let velocity = body.velocity();
        assert!(velocity.distance(expected.into()) < 1e-3, "{velocity} is not {expected:?}");
    }
}

fn preset(name: &str) -> Scene {
    presets::scene(name).expect("a built-in scene")
}

#[test]
fn dart_follows_the_impulse_formula() -> Outcome {
    // J = (1 + e)·60 / (1/ma + 1/mb). A fixed body's mass counts, though it does not move.
    for (mass, fixed, restitution, va, vb) in [
        (1.0, false, 1.0, 0.0, 60.0),
        (3.0, false, 1.0, -30.0, 30.0),
        (3.0, false, 0.5, -7.5, 22.5),
        (50.0, true, 0.8, 60.0 * (1.0 - 0.8 * 50.0) / 51.0, 0.0),
        (1.0, true, 1.0, 0.0, 0.0),
    ] {
        // They overlap by less than a sub-step's rebound, so no second visit finds them touching.
        let striker = ball(0.0, 0.0).mass(1.0).velocity(60.0, 0.0).restitution(restitution);
        let mut world =
            weightless(Model::Dart, &[striker, ball(24.99, 0.0).mass(mass).fixed(fixed)])?;
        run(&mut world, 20);
        assert_velocities(&world, &[[va, 0.0], [vb, 0.0]]);
    }
    Ok(())
}

#[test]
fn dart_falls_in_four_sub_steps() -> Outcome {
    let mut world = World::new(&Scene::new().model(Model::Dart).gravity(0.0, 16.0))?;
    let id = world.add(&ball(0.0, 0.0))?;
    world.step_by(1.0)?;
    assert_eq!(world.body(id)?.position().y, (4.0 + 8.0 + 12.0 + 16.0) / 4.0);
    Ok(())
}

#[test]
fn dart_repeats_for_a_seed_and_from_a_snapshot() -> Outcome {
    let mut hashes = Vec::new();
    for seed in [7, 7, 8] {
        let mut world = World::new(&preset("dart-demo").seed(seed))?;
        run(&mut world, 20);
        let snapshot = world.snapshot();
        run(&mut world, 40);
        hashes.push(world.hash());
        world.restore(&snapshot)?;
        run(&mut world, 40);
        assert_eq!(hashes.last(), Some(&world.hash()));
    }
    assert!(hashes[0] == hashes[1] && hashes[1] != hashes[2]);
    Ok(())
}

#[test]
fn tiny2d_adds_gravity_then_damps_then_moves() -> Outcome {
    let mut world = World::new(&Scene::new().model(Model::Tiny2d).gravity(0.0, 16.0))?;
    let id = world.add(&ball(0.0, 0.0).damping(0.75))?;
    world.step_by(0.5)?;
    assert_eq!(world.body(id)?.velocity().y, 16.0 * 0.5 * 0.25_f32.sqrt());
    assert_eq!(world.body(id)?.position().y, 2.0);
    Ok(())
}

#[test]
fn tiny2d_swaps_normal_parts_whatever_the_masses() -> Outcome {
    let pair = [ball(0.0, 0.0).velocity(60.0, 0.0), ball(17.0, 12.0 - 1e-3).mass(1e4)];
    let mut world = weightless(Model::Tiny2d, &pair)?;
    world.step();
    // They meet along (0.8, 0.6), where the striker's speed is 48.
    let given = world.bodies().last().map_or(Vec2::ZERO, |body| body.velocity());
    assert!(given.distance(Vec2::new(0.8, 0.6) * 48.0) < 0.01, "{given}");
    assert_velocities(&world, &[[60.0 - given.x, -given.y]]);
    Ok(())
}

#[test]
fn tiny2d_bounces_with_the_larger_restitution_and_reports_it_once() -> Outcome {
    // A rect keeps the tangent part. A line shrinks the whole velocity.
    for (floor, vx) in [
        (BodyDef::rect(400.0, 20.0).at(0.0, 30.5).fixed(true), 30.0),
        (BodyDef::line(-200.0, 10.5, 200.0, 10.5), 15.0),
    ] {
        let falling = ball(0.0, 0.0).velocity(30.0, 60.0).mass(2.0).restitution(0.1);
        let mut world = weightless(Model::Tiny2d, &[floor.restitution(0.5), falling])?;
        let events = run(&mut world, 30);
        assert_velocities(&world, &[[0.0, 0.0], [vx, -30.0]]);
        let [Event::Hit(hit), Event::Part { .. }] = events[..] else { panic!("{events:?}") };
        assert!(hit.a < hit.b && hit.normal == Vec2::NEG_Y, "{hit:?}");
        assert!((hit.impulse - 2.0 * 90.0).abs() < 0.01 && (hit.time - 11.0 / 60.0).abs() < 1e-6);
    }
    Ok(())
}

#[test]
fn tiny2d_leaves_no_ball_inside_a_wall() -> Outcome {
    // The striker enters the wall and hands its velocity over, so p − v no longer leads out.
    let striker = ball(-15.0, 0.0).velocity(1500.0, 0.0);
    let other = ball(15.0, 0.0).layer("ghost");
    let wall = BodyDef::rect(100.0, 100.0).at(50.0, 0.0).fixed(true).collides_with(&["default"]);
    let mut world = weightless(Model::Tiny2d, &[striker, other, wall])?;
    run(&mut world, 5);
    assert!(world.bodies().next().is_some_and(|striker| striker.position().x < 0.0));
    Ok(())
}

#[test]
fn sensors_report_and_layers_pass() -> Outcome {
    for model in [Model::Tiny2d, Model::Dart] {
        let sensor = ball(30.0, 0.0).fixed(true).sensor(true);
        let ghost = ball(60.0, 0.0).collides_with(&["nothing"]);
        let mut world = weightless(model, &[ball(0.0, 0.0).velocity(120.0, 0.0), sensor, ghost])?;
        let events = run(&mut world, 60);
        assert_velocities(&world, &[[120.0, 0.0], [0.0, 0.0], [0.0, 0.0]]);
        assert!(matches!(events[..], [Event::Hit(hit), Event::Part { .. }] if hit.impulse == 0.0));
    }
    Ok(())
}

#[test]
fn a_model_refuses_by_name_what_it_cannot_simulate() -> Outcome {
    let rect = || BodyDef::rect(5.0, 5.0);
    for (model, body, what) in [
        (Model::Tiny2d, rect(), "a moving rect"),
        (Model::Tiny2d, rect().fixed(true).angle(0.1), "a turned rect"),
        (Model::Tiny2d, BodyDef::polygon([[0.0, 0.0], [9.0, 0.0], [0.0, 9.0]]), "a polygon"),
        (Model::Dart, rect().fixed(true), "a rect"),
        (Model::Dart, BodyDef::line(0.0, 0.0, 1.0, 1.0), "a line"),
    ] {
        let message = weightless(model, &[body.name("odd")]).map(drop).unwrap_err().to_string();
        assert!(message.contains(&format!("\"odd\" is {what}, which the {}", model.name())));
    }
    let crowd = vec![ball(0.0, 0.0); 6001];
    assert!(
        weightless(Model::Dart, &crowd).is_err_and(|error| error.to_string().contains("6,000"))
    );
    Ok(())
}

#[test]
fn runaway_rules_leave_every_number_finite() -> Outcome {
    for model in [Model::Tiny2d, Model::Dart] {
        let wild =
            |index| ball(index as f32 * 0.01, 0.0).restitution(1e6).velocity(1.0, index as f32);
        let bodies: Vec<_> = (0..200).map(|index| wild(index).fixed(index % 2 == 0)).collect();
        let mut world = weightless(model, &bodies)?;
        let events = run(&mut world, 10);
        assert!(events.iter().any(|event| matches!(event, Event::Hit(_))));
        assert!(
            world.bodies().all(|body| body.position().is_finite() && body.velocity().is_finite())
        );
    }
    Ok(())
}

#[test]
fn the_demos_keep_their_balls_under_their_own_model_and_under_rigid() -> Outcome {
    for name in ["tiny2d-demo", "dart-demo"] {
        for scene in [preset(name), preset(name).model(Model::Rigid)] {
            let mut world = World::new(&scene)?;
            let start = world.energy().total;
            run(&mut world, 600);
            let (corner, size) = (world.view().corner(), world.view().size());
            for body in world.bodies().filter(|body| !body.is_fixed()) {
                let place = (body.position() - corner) / size;
                assert!(place.min_element() > 0.0 && place.max_element() < 1.0, "{name}: {place}");
            }
            assert!(world.energy().total < 0.7 * start, "{name} did not settle");
        }
    }
    Ok(())
}

#[test]
fn every_preset_opens_and_is_described() -> Outcome {
    for name in presets::names() {
        let world = World::from_json(&presets::json(name).expect("a listed name"))?;
        assert!(world.title().is_some() && world.description().is_some(), "{name}");
    }
    Ok(())
}
