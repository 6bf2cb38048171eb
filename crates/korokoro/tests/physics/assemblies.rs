//! Jointed bodies in impacts, at their limits and in nets.

use crate::support::*;

#[test]
fn a_joint_takes_no_energy_from_an_elastic_impact() {
    for (mut run, steps) in [(saved_scene!("slack-rope"), 45), (saved_scene!("hinged-bars"), 4)] {
        let start = run.energy();
        run.steps(steps);
        run.within(0.01, "the energy", run.energy(), start);
    }
}

#[test]
fn jointed_elastic_boxes_keep_their_energy_from_any_start() {
    // In seed 2507, a corner grazes the other box while the rod swings them fast.
    for_seeds_and(&[2507], 120, |seed| {
        let mut random = Random::new(seed);
        let (at, along) = (dvec2(400.0, random.uniform(200.0, 450.0)), random.heading());
        let (velocity, spin) = (300.0 * random.heading(), random.uniform(-8.0, 8.0));
        let bar = |side: f64| {
            let (at, velocity) =
                (at + along * (40.0 * side), velocity + along.perp() * (40.0 * side * spin));
            rect(at.x, at.y, 78.0, 20.0)
                .angle(along.to_angle())
                .moving(velocity.x, velocity.y)
                .spin(spin)
        };
        let link = match seed % 4 {
            0 => tie("rope", 0, 400.0, 300.0).length("length", 2000.0),
            1 => joint("hinge", 0, 1).local("anchorA", 40.0, 0.0).local("anchorB", -40.0, 0.0),
            2 => joint("weld", 0, 1),
            _ => joint("rod", 0, 1),
        };
        let mut run = Scene::new([bar(-1.0), bar(1.0)])
            .and(walls(800.0, 600.0))
            .elastic()
            .joined([link])
            .start();
        let start = run.energy();
        run.throughout(5.0, |run| run.within(0.01, "the energy", run.energy(), start));
    });
}

/// Each falls 200 and bounces at a restitution of 0.3.
#[test]
fn an_assembly_that_lands_level_rises_level() {
    let wheels = [-40.0, 40.0].map(|x| circle(400.0 + x, 285.0, 15.0));
    let axles = [(1, -40.0), (2, 40.0)].map(|(wheel, x)| {
        joint("hinge", 0, wheel).local("anchorA", x, 15.0).local("anchorB", 0.0, 0.0)
    });
    let cart = Scene::new([rect(400.0, 270.0, 100.0, 20.0)])
        .and(wheels)
        .and([floor()])
        .material(0.3, 0.4)
        .joined(axles);
    for mut run in cart.runs().into_iter().chain([saved_scene!("welded-drop")]) {
        let start = run.position(0);
        run.seconds(0.7);
        let heights = run.record(0.3, |run| {
            run.near("the spin", run.spin(0), 0.0, 0.01);
            run.near("vx", run.velocity(0).x, 0.0, 0.2);
            start.y + 200.0 - run.position(0).y
        });
        run.within(0.01, "the rise", largest(heights), 0.3 * 0.3 * 200.0);
    }
}

#[test]
fn a_net_hung_by_two_corners_gains_no_energy_and_hardly_stretches() {
    for side in [14, 20] {
        let ball = |at: usize| {
            circle(20.0 * (at % side) as f64, 20.0 * (at / side) as f64, 4.0)
                .set("fixed", at == 0 || at == side - 1)
        };
        let across = (0..side * side).filter(|at| at % side > 0).map(|at| (at - 1, at));
        let rods: Vec<_> = across.chain((side..side * side).map(|at| (at - side, at))).collect();
        let mut run = Scene::new((0..side * side).map(ball))
            .joined(rods.iter().map(|&(a, b)| joint("rod", a, b)))
            .start();
        let (start, scale) = (run.energy(), run.mass(1) * (side * side) as f64 * G * 20.0);
        run.throughout(6.0, |run| {
            run.at_most(
                "the energy gained, in falls of one rod's length",
                (run.energy() - start) / scale,
                0.001,
            );
            run.at_most(
                "the longest rod",
                largest(rods.iter().map(|&(a, b)| run.distance(a, b))),
                21.0,
            );
        });
    }
}

#[test]
fn a_motor_of_any_strength_stops_at_its_limit() {
    let mut run = saved_scene!("strong-motor");
    run.throughout(5.0, |run| run.at_most("the angle", run.angle(0), 0.505));
    run.near("the angle", run.angle(0), 0.5, 0.005);
    for force in [1e4, 1e8, 1e14, 1e30] {
        let slider =
            tie("slider", 0, 0.0, 0.0).local("axis", 1.0, 0.0).set("min", -50).set("max", 50);
        let mut run = Scene::new([square(0.0, 0.0, 20.0).mass(1.0)])
            .joined([slider.set("motorSpeed", 500).set("motorForce", force)])
            .start();
        run.throughout(2.0, |run| run.at_most("the travel", run.position(0).x, 50.1));
        run.is_at(0, [50.0, 0.0], 0.1);
    }
}

#[test]
fn a_hinge_holds_at_a_limit_of_many_turns() {
    for limit in [110.0, 450.0] {
        let hinge = tie("hinge", 0, 0.0, 0.0).set("max", limit);
        let mut run = Scene::new([circle(0.0, 0.0, 20.0).spin(60.0)]).joined([hinge]).start();
        run.seconds(10.0);
        run.near("the spin", run.spin(0), 0.0, 0.01);
        run.near("the angle", run.angle(0), (limit + PI).rem_euclid(TAU) - PI, 0.01);
    }
}

#[test]
fn welded_bodies_that_overlap_stay_still() {
    let mut run = saved_scene!("welded-overlap");
    run.seconds(10.0);
    (0..3).for_each(|body| run.is_at(body, [0.0, 0.0], 0.01));
    run.near_vector("the momentum", run.momentum(), DVec2::ZERO, 1.0);
}

#[test]
fn a_stiff_spring_never_gains_energy() {
    for stiffness in [None, Some(1e3), Some(3e4), Some(1e6), Some(1e9)] {
        let mut run = saved_scene!("stiff-spring");
        stiffness
            .inspect(|stiffness| run.edit_joint(0, &format!(r#"{{"stiffness":{stiffness}}}"#)));
        let start = run.energy();
        run.throughout(5.0, |run| run.at_most("the energy", run.energy(), 1.001 * start));
    }
}

#[test]
fn every_number_in_an_event_is_finite() {
    let mut run = saved_scene!("nan-impulse");
    run.listen();
    run.steps(10);
    for hit in &run.hits {
        run.check((hit.point + hit.normal + hit.impulse + hit.time).is_finite(), || {
            format!("{hit:?}")
        });
    }
}
