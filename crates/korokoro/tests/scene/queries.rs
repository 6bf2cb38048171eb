//! Points, rays, energy and momentum.

use crate::random::Random;
use crate::seeds::for_seeds;
use crate::{close, refused, weightless};
use korokoro::{BodyDef, JointDef, Scene, Vec2, View, World};
use std::f32::consts::FRAC_PI_4;

const CUP: [(f32, f32); 8] = [
    (-30.0, -20.0),
    (-20.0, -20.0),
    (-20.0, 10.0),
    (20.0, 10.0),
    (20.0, -20.0),
    (30.0, -20.0),
    (30.0, 20.0),
    (-30.0, 20.0),
];

fn cast(world: &World, from: (f32, f32), to: (f32, f32)) -> Option<([f32; 2], [f32; 2])> {
    world.raycast(from.into(), to.into()).unwrap().map(|hit| (hit.point.into(), hit.normal.into()))
}

#[test]
fn rays_see_the_world_as_it_is_now() {
    let mut world = World::default();
    let ahead = |world: &World| cast(world, (0.0, 100.0), (1000.0, 100.0));
    assert_eq!(ahead(&world), None);
    let ball = world.add(&BodyDef::circle(20.0).at(300.0, 100.0)).unwrap();
    assert_eq!(ahead(&world), Some(([280.0, 100.0], [-1.0, 0.0])));
    world.edit(ball, &BodyDef::new().at(500.0, 100.0)).unwrap();
    assert_eq!(ahead(&world), Some(([480.0, 100.0], [-1.0, 0.0])));
    let line = world.add(&BodyDef::line(200.0, 50.0, 200.0, 150.0)).unwrap();
    assert_eq!(ahead(&world), Some(([200.0, 100.0], [-1.0, 0.0])));
    assert_eq!(cast(&world, (400.0, 100.0), (0.0, 100.0)), Some(([200.0, 100.0], [1.0, 0.0])));
    world.remove(line);
    assert_eq!(ahead(&world), Some(([480.0, 100.0], [-1.0, 0.0])));
}

#[test]
fn a_ray_passes_over_what_it_starts_in_leaves_or_runs_along() {
    for shape in [BodyDef::circle(10.0), BodyDef::rect(20.0, 20.0)] {
        let mut world = weightless();
        world.add(&shape).unwrap();
        assert_eq!(cast(&world, (0.0, 0.0), (50.0, 0.0)), None);
        assert_eq!(cast(&world, (10.0, 0.0), (50.0, 0.0)), None);
        assert_eq!(cast(&world, (20.0, 0.0), (20.0, 0.0)), None);
        assert_eq!(cast(&world, (50.0, 0.0), (10.1, 0.0)), None);
        assert_eq!(cast(&world, (10.0, 0.0), (0.0, 0.0)), Some(([10.0, 0.0], [1.0, 0.0])));
        assert_eq!(cast(&world, (1e9, 0.0), (-1e9, 0.0)), Some(([10.0, 0.0], [1.0, 0.0])));
        refused(world.raycast(Vec2::ZERO, Vec2::NAN), &["x2 is NaN"]);
    }
    let mut world = weightless();
    world.add(&BodyDef::line(0.0, 0.0, 10.0, 0.0)).unwrap();
    assert_eq!(cast(&world, (-5.0, 0.0), (20.0, 0.0)), None);
}

#[test]
fn points_respect_turned_and_concave_shapes() {
    let mut world = weightless();
    let cup = world.add(&BodyDef::polygon(CUP)).unwrap();
    let diamond =
        world.add(&BodyDef::rect(20.0, 20.0).at(0.0, 25.0).angle(FRAC_PI_4).sensor(true)).unwrap();
    let line = world.add(&BodyDef::line(100.0, 0.0, 130.0, 10.0)).unwrap();
    let at = |x, y| world.bodies_at(Vec2::new(x, y)).unwrap();
    assert_eq!(at(0.0, 0.0), []);
    assert_eq!(at(0.0, 15.0), [cup, diamond]);
    assert_eq!((at(13.0, 25.0), at(9.0, 34.0)), (vec![diamond], vec![]));
    assert_eq!((at(30.0, 20.0), at(-30.0, -20.0)), (vec![cup], vec![cup]));
    assert_eq!((at(110.0, 10.0 / 3.0), at(110.0, 3.4)), (vec![line], vec![]));
    assert_eq!(cast(&world, (0.0, -50.0), (0.0, 50.0)), Some(([0.0, 10.0], [0.0, -1.0])));
}

#[test]
fn a_ray_stops_where_points_begin_to_be_covered() {
    let mut hits = 0;
    for_seeds(600, |seed| {
        let mut random = Random::new(seed);
        let shape = [BodyDef::circle(25.0), BodyDef::rect(50.0, 15.0), BodyDef::polygon(CUP)];
        let mut world = weightless();
        let shape = shape[random.below(3)].clone().at(7.0, -3.0).angle(random.between(-9.0, 9.0));
        let id = world.add(&shape).unwrap();
        let [from, to] = [(); 2].map(|()| Vec2::from_angle(random.between(0.0, 6.3)) * 60.0);
        let hit = world.raycast(from, to).unwrap();
        let body = world.body(id).unwrap();
        let free = hit.map_or(1.0, |hit| hit.fraction);
        assert!(
            (0..100).all(|i| body.distance_to(from.lerp(to, free * i as f32 / 100.0)) > 0.0),
            "seed {seed}"
        );
        if let Some(hit) = hit {
            hits += 1;
            assert!(hit.normal.dot(to - from) <= 0.0, "seed {seed}");
            close(body.distance_to(hit.point + hit.normal * 1e-3), 1e-3, 1e-3);
            close(body.distance_to(hit.point), 0.0, 1e-4);
        }
    });
    assert!(hits > 100);
}

#[test]
fn energy_and_momentum_match_their_formulas() {
    let mut world = World::new(&Scene::new().walls(true)).unwrap();
    let ball = BodyDef::circle(2.0).mass(3.0).at(100.0, 200.0).velocity(4.0, -3.0).spin(5.0);
    let ball = world.add(&ball).unwrap();
    world.add(&BodyDef::circle(9.0).velocity(50.0, 0.0).fixed(true)).unwrap();
    world.join(&JointDef::spring(8.0).a(ball).anchor_b(100.0, 190.0).length(7.0)).unwrap();
    let energy = world.energy();
    assert_eq!([energy.kinetic, energy.rotational, energy.spring], [37.5, 75.0, 36.0]);
    assert_eq!((energy.potential, energy.total), (3.0 * 980.0 * 400.0, 1_176_148.5));
    let momentum = world.momentum();
    assert_eq!([momentum.x, momentum.y, momentum.angular], [12.0, -9.0, -900.0 - 2400.0 + 30.0]);

    world.set_gravity(Vec2::new(-10.0, 0.0)).unwrap();
    assert_eq!(world.energy().potential, 3.0 * 10.0 * 100.0);
}

#[test]
fn potential_energy_is_measured_from_the_bottom_when_y_points_up() {
    let scene = Scene::new().gravity(0.0, -10.0).view(View::new(0.0, -1.0, 8.0, 6.0).y_up(true));
    let world = World::new(&scene.body(BodyDef::circle(0.1).mass(2.0).at(3.0, 4.0))).unwrap();
    assert_eq!(world.energy().potential, 2.0 * 10.0 * 5.0);
}
