//! What holds for every force, on seeded random scenes.

use crate::support::*;
use glam::Vec2;
use korokoro::{Body, BodyId, Force, Item, JointType, PairDef, World};

const SIDE: f64 = 360.0;

/// Up to 18 bodies in a box, with some of every kind of shape, force, material and joint.
fn workshop(random: &mut Random) -> Scene {
    let count = random.pick(&[10, 18]);
    let body = |index| {
        let (at, velocity) =
            (random.in_cell(index, 6, 60.0, 4.0) + dvec2(0.0, 60.0), 200.0 * random.heading());
        let body = if index == 8 {
            circle(at.x, at.y, 20.0).set("rollingFriction", 0.1)
        } else {
            random.pick(&[Random::body, Random::body, Random::rounded_or_compound])(
                random, at, 22.0,
            )
        };
        let body = body.moving(velocity.x, velocity.y).mass(random.uniform(0.5, 3.0));
        let body = body.material(random.pick(&[0.0, 0.5, 0.9]), random.pick(&[0.0, 0.4]));
        match random
            .pick(&["", "force", "drag", "damping", "charge", "charge", "static", "scale", "live"])
        {
            "live" => body.set("force", r#"["=-3*vx", "=-vy*sin(4*t)"]"#),
            "force" => body.force(500.0, -300.0).torque("torque", 2000.0),
            "drag" => body.set("linearDrag", 1).scaled("quadraticDrag", 0.01, -1),
            "damping" => body.set("damping", 0.6).set("spinDamping", 0.2),
            "charge" => body.set("charge", random.uniform(-1.0, 1.0)),
            "static" => body.set("staticFriction", 0.9),
            "scale" => body.set("gravityScale", -0.5),
            _ => body,
        }
    };
    let scene = Scene::new((0..count).map(body)).and(walls(SIDE, SIDE));
    let joints = [0, 2, 4].map(|a| {
        match random.pick(&["rod", "rope", "spring", "hinge", "slider", "weld", "gear"]) {
            "spring" => joint("spring", a, a + 1)
                .set("stiffness", 60)
                .text("only", random.pick(&["push", "pull"])),
            "hinge" => joint("hinge", a, a + 1).torque("stiffness", 2e4).length("breakForce", 3e4),
            "gear" => joint("gear", a, a + 1).set("ratio", 2),
            kind => joint(kind, a, a + 1),
        }
    });
    let rope = joint("rope", 6, 7).over_point(40.0, 10.0);
    let rope = if random.pick(&[true, false]) { rope.over_wheel(8) } else { rope };
    let pool = rect(SIDE / 2.0, SIDE, SIDE, 200.0).fluid(random.pick(&[0.0, 0.001, 0.004]), 1.0);
    let belt = line(0.0, 290.0, 110.0, 300.0).length("surfaceSpeed", 120.0);
    let ledge = line(250.0, 280.0, SIDE, 280.0).local("oneWay", 0.0, -1.0);
    let bowl = arc(SIDE / 2.0, 270.0, 60.0, 0.5, PI - 0.5);
    let fields = |scene: Spec| {
        scene
            .vector("electric", dvec2(200.0, 0.0))
            .vector("wind", dvec2(90.0, 0.0))
            .set("magnetic", 3)
    };
    let scene = scene
        .and([pool, belt, ledge, bowl])
        .joined(joints)
        .joined([rope])
        .with(fields)
        .pair(9, 3, r#""stick":true"#);
    scene
        .gravitation(random.pick(&[0.0, 3e5]))
        .coulomb(random.pick(&[0.0, 3e6]))
        .set("timeStep", random.pick(&[DT, DT, 0.05]))
}

/// Each body's forces, and the sum of their sizes.
fn diagrams(world: &World) -> Vec<(&Body, Vec<Force>, f32)> {
    let diagram = |body| {
        let forces = world.forces(Body::id(body)).unwrap();
        let sizes = forces.iter().map(|force| force.force.length()).sum();
        (body, forces, sizes)
    };
    world.bodies().map(diagram).collect()
}

#[test]
fn the_forces_sum_to_mass_times_acceleration_and_come_in_equal_and_opposite_pairs() {
    let mut kinds = Vec::new();
    for_seeds(24, |seed| {
        let mut random = Random::new(seed);
        let mut run = workshop(&mut random).start_in(random.pick(&[Frame::DEFAULT, Frame::METRES]));
        for step in 0..150 {
            match step % 10 {
                3 => run.apply_force(1, 900.0 * random.heading()),
                6 => run.apply_impulse(9, 90.0 * random.heading()),
                _ => {}
            }
            run.step();
            let all = diagrams(&run.world);
            kinds.extend(all.iter().flat_map(|at| &at.1).map(|force| force.kind));
            kinds.sort_by_key(|&kind| kind as u8);
            kinds.dedup();
            check_second_law(&run, &all);
            check_third_law(&run, &all);
        }
    });
    assert_eq!(kinds, ForceKind::ALL);
}

fn check_second_law(run: &Run, all: &[(&Body, Vec<Force>, f32)]) {
    for (body, forces, sizes) in all.iter().filter(|at| !at.0.is_fixed() && !at.0.is_asleep()) {
        let sum: Vec2 = forces.iter().map(|force| force.force).sum();
        let answer = run.world.acceleration(body.id()).unwrap() * body.mass();
        let rounding = 1e-3 * body.mass() * body.velocity().length();
        run.check(sum.distance(answer) <= 1e-3 * sizes + rounding, || {
            format!("the forces on {:?} sum to {sum}, not {answer}: {forces:?}", body.id())
        });
    }
}

fn check_third_law(run: &Run, all: &[(&Body, Vec<Force>, f32)]) {
    let total = |on: BodyId, by: Item| -> (Vec2, f32) {
        let (_, forces, sizes) = all.iter().find(|at| at.0.id() == on).unwrap();
        (forces.iter().filter(|force| force.by == Some(by)).map(|force| force.force).sum(), *sizes)
    };
    let between_bodies = all.iter().flat_map(|a| all.iter().map(|b| [a.0.id(), b.0.id()]));
    let between_bodies = between_bodies.map(|[a, b]| [(a, Item::Body(b)), (b, Item::Body(a))]);
    let direct =
        run.world.joints().filter(|at| at.over().is_empty() && at.joint_type() != JointType::Gear);
    let through_joints =
        direct.filter_map(|at| Some([at.a(), at.b()?].map(|end| (end, Item::Joint(at.id())))));
    for ends in between_bodies.chain(through_joints) {
        let [(one, sizes), (other, more)] = ends.map(|(on, by)| total(on, by));
        run.check((one + other).length() <= 1e-5 * (sizes + more), || {
            format!("{ends:?}: {one} and {other}")
        });
    }
}

#[test]
fn conservative_forces_keep_the_energy() {
    for_seeds(16, |seed| {
        let mut random = Random::new(seed);
        let ball = |index| {
            let (at, velocity) = (random.in_cell(index, 4, 90.0, 10.0), 300.0 * random.heading());
            let ball =
                circle(at.x, at.y, random.uniform(10.0, 20.0)).moving(velocity.x, velocity.y);
            let ball = ball.mass(random.uniform(0.5, 3.0)).set("charge", random.uniform(-1.0, 1.0));
            ball.set("gravityScale", random.uniform(-0.5, 1.0))
        };
        let scene = Scene::new((0..8).map(ball)).and(walls(SIDE, SIDE)).elastic();
        let pool = rect(SIDE / 2.0, SIDE, 2.0 * SIDE, 300.0).fluid(random.pick(&[0.0, 0.002]), 0.0);
        let bungee = joint("spring", 0, 1).set("stiffness", 20).text("only", "pull");
        let (electric, magnetic) = (300.0 * random.heading(), random.pick(&[0.0, 3.0]));
        let scene = scene
            .and([pool])
            .joined([bungee])
            .with(|at| at.vector("electric", electric).set("magnetic", magnetic));
        let scene = scene.gravitation(random.pick(&[0.0, 3e5])).coulomb(random.pick(&[0.0, 3e6]));
        let mut run = scene.start_in(random.pick(&[Frame::DEFAULT, Frame::METRES]));
        let start = run.world.energy();
        let readings = run.record(5.0, |run| run.world.energy());
        let drift = largest(readings.iter().map(|now| (now.total - start.total).abs()));
        run.at_most(
            "the drift over the most kinetic energy",
            drift / largest(readings.iter().map(|now| now.kinetic)),
            5e-3,
        );
    });
}

#[test]
fn a_snapshot_continues_bit_for_bit_with_its_readings() {
    for_seeds(12, |seed| {
        let mut run = workshop(&mut Random::new(seed)).start();
        run.steps(10 + seed as usize);
        let snapshot = run.world.snapshot();
        let [first, second] = [(); 2].map(|()| {
            run.world.restore(&snapshot).unwrap();
            let sizes = |run: &Run| diagrams(&run.world).iter().map(|at| at.2).collect::<Vec<_>>();
            (sizes(&run), run.record(1.0, |run| run.world.hash()), sizes(&run))
        });
        assert_eq!(first, second, "seed {seed}");
    });
}

#[test]
fn any_change_to_a_field_wakes_what_it_could_move() {
    fn id(world: &World, index: usize) -> BodyId {
        world.bodies().nth(index).unwrap().id()
    }
    type Change = fn(&mut Run);
    let changes: [(&str, Change); 14] = [
        ("force", |run| run.edit(0, r#"{"force":[900,0]}"#)),
        ("gravityScale", |run| run.edit(0, r#"{"gravityScale":-1}"#)),
        ("staticFriction", |run| run.edit(1, r#"{"staticFriction":null}"#)),
        ("pair", |run| {
            let (a, b) = (id(&run.world, 0), id(&run.world, 1));
            run.world.pair(a, b, Some(&PairDef::new().static_friction(0.0))).unwrap();
        }),
        ("wind", |run| run.world.set_wind(Vec2::new(900.0, 0.0)).unwrap()),
        ("electric", |run| run.world.set_electric(Some(Vec2::new(900.0, 0.0))).unwrap()),
        ("coulomb", |run| run.world.set_coulomb(1e9).unwrap()),
        ("gravitation", |run| run.world.set_gravitation(1e9).unwrap()),
        ("another's charge", |run| run.edit(2, r#"{"charge":90}"#)),
        ("another's place", |run| run.set_position(2, dvec2(-40.0, 490.0))),
        ("a new charge", |run| run.add(circle(-50.0, 480.0, 5.0).fixed().set("charge", 9))),
        ("a new fluid", |run| run.add(square(0.0, 500.0, 200.0).fluid(1.0, 0.0))),
        ("a fluid's density", |run| run.edit(3, r#"{"fluid":{"density":1}}"#)),
        ("a removed charge", |run| run.remove(4)),
    ];
    let block = rect(0.0, 490.0, 40.0, 20.0)
        .mass(1.0)
        .set("charge", 1)
        .set("linearDrag", 1)
        .force(250.0, 0.0);
    let charge = |x, charge| circle(x, 490.0, 5.0).fixed().mass(1.0).set("charge", charge);
    let bodies = [
        block,
        floor().set("staticFriction", 1),
        charge(-200.0, 1),
        square(0.0, 500.0, 300.0).fluid(0.0, 0.0),
    ];
    let scene = Scene::new(bodies)
        .and([charge(300.0, 90), charge(-300.0, 90)])
        .material(0.0, 0.1)
        .coulomb(1e6);
    for (what, change) in changes {
        let mut run = scene.start();
        run.seconds(2.0);
        run.check(run.body(0).is_asleep(), || "it is awake".into());
        change(&mut run);
        run.seconds(0.5);
        run.at_least(what, run.position(0).distance(dvec2(0.0, 490.0)), 1.0);
    }
}
