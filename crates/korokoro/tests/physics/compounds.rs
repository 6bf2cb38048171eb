//! Bodies of several parts.

use crate::support::*;
use serde_json::json;

#[test]
fn a_compound_swings_from_a_hinge() {
    // A rod of 100 × 4 from the hinge, and a disc of radius 12 and density 3 on its end.
    let (rod, disc) = (400.0, 3.0 * PI * 144.0);
    let inertia = rod * (100.0 * 100.0 / 3.0 + 16.0 / 12.0) + disc * (72.0 + 100.0 * 100.0);
    let moment = G * (rod * 50.0 + disc * 100.0);
    let [angle, spin] =
        rk4([0.3, 0.0], 3.0, |[angle, spin]| [spin, moment * angle.cos() / inertia]);
    let parts = [rect(50.0, 0.0, 100.0, 4.0), circle(100.0, 0.0, 12.0).density(3.0)];
    let scene =
        Scene::new([compound(0.0, 0.0, parts).angle(0.3)]).joined([tie("hinge", 0, 0.0, 0.0)]);
    for mut run in scene.everywhere() {
        run.seconds(3.0);
        run.near("the angle", run.angle(0), angle, 0.001 * (PI / 2.0 - 0.3));
        run.near("the spin", run.spin(0), spin, 0.001 * (2.0 * moment / inertia).sqrt());
    }
}

#[test]
fn a_symmetric_compound_lands_flat_and_rises_by_the_square_of_its_restitution() {
    let dumbbell = [circle(-30.0, 0.0, 10.0), rect(0.0, 0.0, 60.0, 4.0), circle(30.0, 0.0, 10.0)];
    let table =
        [rect(-30.0, 0.0, 6.0, 20.0), rect(0.0, -12.0, 70.0, 4.0), rect(30.0, 0.0, 6.0, 20.0)];
    for (parts, restitution) in
        [(dumbbell.clone(), 0.6), (table.clone(), 0.6), (dumbbell, 1.0), (table, 0.3)]
    {
        let scene = Scene::new([compound(400.0, 390.0, parts), floor()])
            .material(restitution, 0.4)
            .listening();
        for mut run in scene.everywhere() {
            run.seconds(0.55);
            let rise = 490.0 - run.position(0).y + run.speed(0).powi(2) / (2.0 * G);
            run.within(0.005, "the rise", rise, 100.0 * restitution * restitution);
            run.near("the spin", run.spin(0), 0.0, 0.005);
            run.near("its vx", run.velocity(0).x, 0.0, 0.05);
            let mut struck: Vec<_> =
                run.hits.iter().filter(|hit| hit.pair == (0, 1)).map(|hit| hit.parts).collect();
            struck.sort();
            assert_eq!(struck, [[Some(0), None], [Some(2), None]]);
        }
    }
}

#[test]
fn each_part_has_its_own_material() {
    let parts = [rect(0.0, 5.0, 40.0, 10.0).material(0.0, 0.9), rect(0.0, -5.0, 40.0, 10.0)];
    for (angle, friction) in [(0.0, 0.6), (PI, 0.2)] {
        let sledge =
            compound(0.0, 490.0, parts.clone()).angle(angle).material(0.0, 0.1).moving(300.0, 0.0);
        for mut run in Scene::new([sledge, floor()]).runs() {
            run.seconds(2.0);
            run.within(
                0.001,
                "the distance",
                run.position(0).x,
                300.0 * 300.0 / (2.0 * friction * G),
            );
        }
    }
}

#[test]
fn a_part_that_is_a_sensor_feels_the_floor_before_the_body_lands() {
    let parts = [square(0.0, 0.0, 20.0), rect(0.0, 15.0, 10.0, 10.0).set("sensor", true)];
    for mut run in Scene::new([compound(400.0, 440.0, parts), floor()]).listening().runs() {
        run.seconds(1.0);
        run.is_at(0, [400.0, 490.0], 0.05);
        run.has_hits(2);
        for (hit, (part, fall)) in run.hits.iter().zip([(1, 40.0), (0, 50.0)]) {
            assert_eq!(hit.parts, [Some(part), None]);
            run.within(0.001, "the time", hit.time, (2.0 * fall / G).sqrt());
        }
        run.set_velocity(0, dvec2(0.0, -500.0));
        run.seconds(0.3);
        run.has_parts(1);
    }
}

#[test]
fn a_spinning_cage_of_thin_parts_holds_a_bullet() {
    let sides = [
        (0.0, 40.0, 84.0, 4.0),
        (0.0, -40.0, 84.0, 4.0),
        (40.0, 0.0, 4.0, 84.0),
        (-40.0, 0.0, 4.0, 84.0),
    ];
    let cage = compound(0.0, 0.0, sides.map(|(x, y, width, height)| rect(x, y, width, height)));
    for (speed, restitution) in [(500.0, 0.0), (20_000.0, 0.0), (20_000.0, 1.0)] {
        let scene =
            Scene::new([circle(3.0, 7.0, 3.0).moving(speed, 0.3 * speed), cage.clone().spin(4.0)]);
        for mut run in scene.weightless().material(restitution, 0.3).runs() {
            run.throughout(1.0, |run| {
                let within =
                    DVec2::from_angle(-run.angle(1)).rotate(run.position(0) - run.position(1));
                run.at_most("the ball's place in the cage", within.abs().max_element(), 38.0);
            });
        }
    }
}

#[test]
fn carts_on_wheels_bounce_at_a_crawl_as_blocks_do() {
    for (axles, speed) in [(&[-0.09, 0.09][..], 0.5), (&[-0.1, 0.0, 0.1], 0.1)] {
        let wheel = |x| json!({"shape": "circle", "x": x, "y": -0.03, "radius": 0.03});
        let mut parts: Vec<_> = axles.iter().map(wheel).collect();
        parts.push(json!({"shape": "rect", "y": -0.085, "width": 0.3, "height": 0.1}));
        let cart = |name, x, vx| {
            json!({"name": name, "shape": "compound", "parts": parts, "x": x, "vx": vx,
                "mass": 1, "lockRotation": true})
        };
        let floor = json!({"shape": "rect", "y": 0.1, "width": 9, "height": 0.2, "fixed": true});
        let scene = json!({"gravity": [0, 9.8], "defaults": {"friction": 0},
            "bodies": [cart("a", -0.4, speed), cart("b", 0.0, 0.0), floor],
            "pairs": [{"a": "a", "b": "b", "restitution": 0.3}]});
        for mut run in alone_and_beside(scene) {
            run.seconds(2.0);
            run.within(1e-3, "the struck cart's speed", run.measure("b.vx"), 0.65 * speed);
        }
    }
}
