//! Random sequences of calls. Whatever is accepted must stay finite and be saved in a form that
//! opens again; whatever is refused must change nothing.

use crate::random::Random;
use crate::random_defs::{READOUTS, body_fields, formula, joint_fields, number, shape, vector};
use crate::reopen;
use crate::seeds::for_seeds;
use korokoro::{
    Area, Body, BodyDef, BodyId, Error, Event, EventKind, JointDef, JointId, Model, PairDef,
    ParameterDef, QueryOptions, Scene, Snapshot, Usage, World,
};

/// Steps, and checks that no body turned to NaN, whether it stayed or was removed for leaving.
pub fn step_soundly(world: &mut World, dt: f64) -> Result<(), Error> {
    let (ids, before): (Vec<_>, _) =
        (world.bodies().map(|body| body.id()).collect(), world.to_json());
    world.step_by(dt)?;
    for body in ids.into_iter().map(|id| world.last_known_body(id).unwrap()) {
        let finite = body.position().is_finite() && body.velocity().is_finite();
        assert!(finite && (body.angle() + body.spin()).is_finite(), "after {dt} s from {before}");
    }
    let (energy, momentum) = (world.energy(), world.momentum());
    let finite = energy.total.is_finite() && momentum.angular.is_finite();
    assert!(finite, "{energy:?} after {dt} s from {before}");
    for event in world.events() {
        if let Event::Hit(hit) = event {
            let sound = hit.point.is_finite() && hit.normal.is_finite() && !hit.impulse.is_nan();
            assert!(sound && hit.time.is_finite(), "{hit:?} after {dt} s from {before}");
        }
    }
    Ok(())
}

/// Checks that a snapshot taken now continues exactly as the world itself does, events included.
fn replay(world: &mut World, steps: usize) -> Result<(), Error> {
    world.release();
    let (snapshot, before) = (world.snapshot(), world.to_json());
    let play = |world: &mut World| {
        let moments = (0..steps).map_while(|_| {
            // Runaway bodies use a step's whole budget of work. The single steps cover them.
            let calm = |body: &Body| body.velocity().length() < 1e5 && body.spin().abs() < 1e3;
            if !world.bodies().all(calm) {
                return None;
            }
            world.step();
            // No id is given twice, so a weld that is made again has another.
            let told = |event: &Event| (!matches!(event, Event::Stick(_))).then_some(*event);
            Some((world.hash(), world.events().iter().map(told).collect::<Vec<_>>()))
        });
        moments.collect::<Vec<_>>()
    };
    let first = play(world);
    world.restore(&snapshot)?;
    assert!(play(world) == first, "the replay differs, from {before}");
    Ok(())
}

/// A world, with every id and snapshot that it has given out, stale ones included.
struct Session {
    world: World,
    bodies: Vec<BodyId>,
    joints: Vec<JointId>,
    snapshots: Vec<(Snapshot, String)>,
}

impl Session {
    fn call(&mut self, random: &mut Random) -> Result<(), Error> {
        let Self { world, bodies, joints, snapshots } = self;
        let (body, point) = (random.pick(bodies), vector(random, 200.0));
        match random.below(40) {
            0..4 => bodies.push(world.add(&body_fields(shape(random), random))?),
            4 | 5 => world.edit(body, &body_fields(BodyDef::new(), random))?,
            6 => world.edit(body, &shape(random))?,
            7 => drop(world.remove(body)),
            8..11 => {
                let spring = JointDef::spring(number(random, 1e4));
                let types = [
                    JointDef::rod(),
                    JointDef::rope(),
                    spring,
                    JointDef::hinge(),
                    JointDef::slider(),
                    JointDef::weld(),
                    JointDef::gear(),
                    JointDef::rope().over(random.pick(bodies)),
                    JointDef::rope().over(point).over(random.pick(bodies)),
                ];
                let def = joint_fields(types[random.below(types.len())].clone().a(body), random);
                joints.push(world.join(&if random.one_in(3) {
                    def
                } else {
                    def.b(random.pick(bodies))
                })?);
            }
            11 if !joints.is_empty() => {
                world.edit_joint(random.pick(joints), &joint_fields(JointDef::new(), random))?
            }
            12 if !joints.is_empty() => drop(world.remove_joint(random.pick(joints))),
            13 => world.apply_impulse(body, vector(random, 1e5), Some(point))?,
            14 => world.apply_force(body, vector(random, 1e6), None)?,
            15 if random.one_in(2) => world.rotate_gravity(point.x)?,
            15 => world.set_gravity(point)?,
            16 => world.grab(body, point)?,
            17 if random.one_in(3) => world.release(),
            17 => world.drag_to(point)?,
            18 => snapshots.push((world.snapshot(), world.to_json())),
            19 if !snapshots.is_empty() => {
                let (snapshot, text) = &snapshots[random.below(snapshots.len())];
                world.restore(snapshot)?;
                assert_eq!(world.to_json(), *text);
            }
            20 => {
                let hit = world.raycast(point, vector(random, 200.0))?;
                assert!(hit.is_none_or(|hit| hit.point.is_finite() && hit.normal.is_normalized()));
                assert!(world.bodies_at(point)?.iter().all(|&id| world.body(id).is_ok()));
                world.contacts(|contact| assert!(contact.point.is_finite()));
            }
            21 => replay(world, random.below(40))?,
            22 => step_soundly(world, number(random, 0.1).into())?,
            23 | 24 => {
                let def = PairDef::new().friction(number(random, 1.0)).stick(random.one_in(2));
                let def = def.static_friction(number(random, 3.0)).restitution(number(random, 1.2));
                world.pair(body, random.pick(bodies), (!random.one_in(5)).then_some(&def))?
            }
            25 => match random.below(5) {
                0 => world.set_gravitation(number(random, 1e3))?,
                1 => world.set_coulomb(number(random, 1e4))?,
                2 => world.set_electric(random.one_in(2).then_some(point))?,
                3 => world.set_magnetic(random.one_in(2).then_some(point.x))?,
                _ => world.set_wind(point)?,
            },
            26 => {
                let others = world.touching(body)?;
                assert!(others.iter().all(|&other| world.body(other).is_ok()));
                assert!(world.forces(body)?.iter().all(|force| force.point.is_finite()));
                assert!(!world.acceleration(body)?.is_nan());
                for joint in world.joints() {
                    assert!(world.joint_reading(joint.id())?.span.is_finite());
                }
            }
            27 | 28 => world.move_to(body, point, random.one_in(2).then(|| number(random, 9.0)))?,
            29 => {
                let (ignore, radius) = ([body], number(random, 30.0));
                let options = QueryOptions::new().ignore(&ignore).sensors(random.one_in(2));
                let is_wanted = |id: BodyId| id != body && world.body(id).is_ok();
                for hit in
                    world.raycast_all(point, vector(random, 200.0), options.radius(radius))?
                {
                    let is_sound = hit.point.is_finite() && hit.normal.is_normalized();
                    assert!(is_sound && is_wanted(hit.body), "{hit:?}");
                }
                let boxed = Area::Rect { corner: point, size: vector(random, 90.0) };
                let area = random.pick(&[boxed, Area::Circle { center: point, radius }]);
                assert!(world.bodies_in(area, options)?.into_iter().all(is_wanted));
            }
            30 => world.set_parameter(random.pick(&["k", "L"]), number(random, 9.0).into())?,
            31 if random.one_in(4) => world.reset()?,
            31 => world.set_parameter_formula(random.pick(&["k", "L"]), &formula(random))?,
            32 => drop(world.measure(random.pick(READOUTS))?),
            33 => {
                let readout = world.add_readout(random.pick(READOUTS), Usage::Readout)?;
                world.remove_readout(readout + 1);
                (0..=readout).for_each(|each| world.read_readout(each, &[], &mut |_| {}));
            }
            _ => step_soundly(world, 1.0 / 60.0)?,
        }
        Ok(())
    }
}

#[test]
fn any_sequence_of_calls_leaves_a_sound_world() {
    for_seeds(300, |seed| {
        let random = &mut Random::new(seed);
        let model =
            random.pick(&[Model::Rigid, Model::Rigid, Model::Rigid, Model::Tiny2d, Model::Dart]);
        let scene = Scene::new().model(model).walls(model != Model::Dart).sleep(random.one_in(2));
        let scene = scene.parameter("k", ParameterDef::new(4.0));
        let scene = scene.parameter("L", ParameterDef::derived("k/2").range(0.0, 50.0));
        let defaults = body_fields(BodyDef::new(), random);
        let mut world =
            World::new(&scene.clone().defaults(defaults)).or_else(|_| World::new(&scene)).unwrap();
        world.listen(EventKind::Hit, random.one_in(2));
        world.listen(EventKind::Part, random.one_in(2));
        let stranger = BodyId::from_bits(u32::MAX);
        let mut session =
            Session { world, bodies: vec![stranger], joints: vec![], snapshots: vec![] };
        for _ in 0..150 {
            let before = session.world.to_json();
            if let Err(error) = session.call(random) {
                assert_eq!(session.world.to_json(), before, "after: {error}");
            }
            reopen(&session.world);
        }
    });
}
