//! Each query against an answer from every edge of every body, on random scenes.

use crate::outlines::{Outline, Segment, any_shape, nearest};
use crate::random::Random;
use crate::run;
use crate::seeds::for_seeds;
use glam::DVec2;
use korokoro::{Area, BodyDef, BodyId, QueryOptions, RayHit, Scene, ShapeType, Vec2, World};

/// An outline's chords lie up to half of this inside their arc. Any nearer case may go either way.
const MARGIN: f64 = 0.01;

/// A body that a query may find, with those of its parts that it may find, where they now lie.
struct Candidate {
    id: BodyId,
    parts: Vec<(Option<usize>, Outline)>,
}

impl Candidate {
    fn gap(&self, point: DVec2) -> f64 {
        self.parts.iter().map(|part| part.1.gap(point)).fold(f64::INFINITY, f64::min)
    }

    /// Whether a ray comes to it, and still would if it were a little thinner or to either side.
    fn is_surely_met(&self, [from, to]: Segment, radius: f64) -> bool {
        let aside = (to - from).normalize_or_zero().perp() * MARGIN;
        let meets = |outline: &Outline| {
            outline.gap(to).abs() > MARGIN
                && [aside, -aside]
                    .iter()
                    .all(|by| outline.meets([from + by, to + by], radius - MARGIN))
        };
        self.parts.iter().any(|part| meets(&part.1))
    }

    fn check_hit(&self, hit: &RayHit, [from, to]: Segment, radius: f64) {
        let (center, point) = (from.lerp(to, hit.fraction.into()), hit.point.as_dvec2());
        let (outline, normal) =
            (&self.parts.iter().find(|part| part.0 == hit.part).unwrap().1, hit.normal.as_dvec2());
        assert!(self.gap(from) > radius - MARGIN, "it starts inside: {hit:?}");
        assert!(!self.is_surely_met([from, center], radius), "it is not the first: {hit:?}");
        assert!(outline.gap(point).abs() < MARGIN, "it is off the surface: {hit:?}");
        assert!((point + normal * radius).distance(center) < MARGIN, "it is off the ray: {hit:?}");
        assert!((outline.gap(center) - radius).abs() < MARGIN, "it does not touch: {hit:?}");
        let is_normal_of = |edge: Segment| {
            let away = center - nearest(edge, center);
            match radius + outline.skin {
                0.0 => {
                    away.length() < MARGIN
                        && (edge[1] - edge[0]).normalize().dot(normal).abs() < 0.02
                }
                reach => away.distance(normal * reach) < 0.02 * reach + MARGIN,
            }
        };
        assert!(outline.edges().any(is_normal_of) && normal.dot(to - from) <= 0.0, "{hit:?}");
    }
}

fn place(random: &mut Random) -> Vec2 {
    Vec2::new(random.between(0.0, 800.0), random.between(0.0, 600.0))
}

/// Checks one ray, and gives the number of its hits.
fn check_ray(
    world: &World,
    among: &[Candidate],
    options: QueryOptions,
    random: &mut Random,
) -> usize {
    let (from, to) = (place(random), place(random));
    let radius = if random.one_in(2) { 0.0 } else { random.between(0.5, 25.0) };
    let (options, ray) = (options.radius(radius), [from.as_dvec2(), to.as_dvec2()]);
    let (hits, radius) = (world.raycast_all(from, to, options).unwrap(), f64::from(radius));
    assert_eq!(world.raycast_with(from, to, options).unwrap().as_ref(), hits.first());
    assert!(hits.is_sorted_by_key(|hit| hit.fraction));
    let mut explained = 0;
    for body in among {
        if let Some(hit) = hits.iter().find(|hit| hit.body == body.id) {
            body.check_hit(hit, ray, radius);
            explained += 1;
        } else {
            let starts_clear = body.gap(ray[0]) > radius + MARGIN;
            assert!(!(starts_clear && body.is_surely_met(ray, radius)), "{:?} was missed", body.id);
        }
    }
    assert_eq!(explained, hits.len(), "a body is hit twice, or should have been passed over");
    explained
}

/// Checks a list of bodies. `overlaps` says whether an outline meets the area, grown by a margin.
fn check_found(
    found: &[BodyId],
    among: &[Candidate],
    overlaps: impl Fn(&Outline, f64) -> bool,
) -> usize {
    let within = |margin: f64| {
        let meets = |body: &&Candidate| body.parts.iter().any(|part| overlaps(&part.1, margin));
        among.iter().filter(meets).map(|body| body.id).collect::<Vec<_>>()
    };
    let (surely, mut perhaps) = (within(-MARGIN), within(MARGIN));
    perhaps.retain(|id| surely.contains(id) || found.contains(id));
    assert_eq!(found, perhaps);
    found.len()
}

/// Asks each kind of query under a random filter. Gives how much the ray, box, disc and point found.
fn ask(world: &World, bodies: &[(BodyId, Vec<Outline>)], random: &mut Random) -> [usize; 4] {
    let layers = random.pick(&[None, None, Some(&["a"][..]), Some(&["default", "b"])]);
    let ignore: Vec<_> = bodies.iter().map(|body| body.0).filter(|_| random.one_in(8)).collect();
    let sensors = random.one_in(2);
    let options = QueryOptions::new().ignore(&ignore).sensors(sensors);
    let options = layers.map_or(options, |layers| options.layers(layers));
    let candidates = |is_filtered: bool| {
        let candidate = |(id, outlines): &(BodyId, Vec<Outline>)| {
            let body = world.body(*id).ok()?;
            let is_compound = body.shape().shape_type() == ShapeType::Compound;
            let parts = outlines.iter().enumerate().filter_map(|(index, outline)| {
                let is_skipped =
                    is_filtered && !sensors && outline.is_sensor.unwrap_or(body.is_sensor());
                (!is_skipped).then(|| (is_compound.then_some(index), outline.on(body)))
            });
            let is_wanted =
                layers.is_none_or(|it| it.contains(&body.layer())) && !ignore.contains(id);
            (is_wanted || !is_filtered).then(|| Candidate { id: *id, parts: parts.collect() })
        };
        bodies.iter().filter_map(candidate).collect::<Vec<_>>()
    };

    let (among, at) = (candidates(true), place(random));
    let (size, radius) =
        (place(random) / random.pick(&[3.0, 30.0]) + 1.0, random.between(0.0, 80.0));
    let (low, high) = (at.as_dvec2(), (at + size).as_dvec2());
    let inside = |area| world.bodies_in(area, options).unwrap();
    [
        check_ray(world, &among, options, random),
        check_found(&inside(Area::Rect { corner: at, size }), &among, |outline, margin| {
            outline.overlaps(low - margin, high + margin)
        }),
        check_found(&inside(Area::Circle { center: at, radius }), &among, |outline, margin| {
            outline.gap(low) <= f64::from(radius) + margin
        }),
        check_found(&world.bodies_at(at).unwrap(), &candidates(false), |outline, margin| {
            outline.gap(low) <= margin
        }),
    ]
}

fn add_any(world: &mut World, random: &mut Random) -> (BodyId, Vec<Outline>) {
    let (mut def, outlines) = any_shape(random);
    def = def.angle(random.between(-4.0, 4.0)).sensor(random.one_in(6)).damping(0.9);
    def = def.layer(random.pick(&["default", "a", "b"]));
    if random.one_in(4) {
        def = def.fixed(true).spin(random.pick(&[0.0, 0.0, 0.3]));
    }
    let id = world.add(&def).unwrap();
    world.set_position(id, place(random)).unwrap();
    (id, outlines)
}

#[test]
fn every_query_agrees_with_brute_force_as_bodies_move_sleep_and_change() {
    let (mut found, mut sleepers) = ([0; 4], 0);
    for_seeds(12, |seed| {
        let mut random = Random::new(seed);
        let (mut world, random) = (World::new(&Scene::new()).unwrap(), &mut random);
        let floor = world.add(&BodyDef::rect(4000.0, 100.0).at(400.0, 640.0).fixed(true)).unwrap();
        let mut bodies = vec![(floor, vec![Outline::rect(Vec2::new(2000.0, 50.0), 0.0)])];
        bodies.extend((0..24).map(|_| add_any(&mut world, random)));
        for steps in [0, 1, 20, 300, 0, 1] {
            run(&mut world, steps);
            sleepers += world.bodies().filter(|body| body.is_asleep()).count();
            for _ in 0..25 {
                let counts = ask(&world, &bodies, random);
                found = std::array::from_fn(|kind| found[kind] + counts[kind]);
            }
            let [moved, removed] = [(); 2].map(|()| bodies[1 + random.below(bodies.len() - 1)].0);
            world.set_pose(moved, place(random), 1.0).ok();
            world.remove(removed);
            bodies.push(add_any(&mut world, random));
        }
    });
    assert!(found.iter().all(|&count| count > 100) && sleepers > 50, "{found:?}, {sleepers}");
}
