//! The mass, centre and inertia of rounded, regular and compound bodies, against closed forms.

use crate::{close, reopen, weightless};
use korokoro::{BodyDef, Scene, Vec2, World};
use std::f64::consts::PI;

/// Checks a body, and its saved copy, to the precision of an f32.
#[track_caller]
fn check(def: &BodyDef, mass: f64, center: [f64; 2], inertia: f64) {
    let mut world = weightless();
    world.add(def).unwrap();
    for world in [&world, &reopen(&world)] {
        let body = world.bodies().next().unwrap();
        close(body.mass(), mass, 1e-6 * mass);
        close(body.inertia(), inertia, 1e-6 * inertia);
        let off = body.center().as_dvec2().distance(center.into());
        assert!(off < 1e-6 * (inertia / mass).sqrt(), "the centre is {}", body.center());
    }
}

#[test]
fn a_capsule_is_a_box_and_two_half_discs() {
    for (length, r) in [(6.0, 1.0), (0.0, 2.0), (0.001953125, 0.5), (4000.0, 0.25)] {
        let (middle, ends) = (2.0 * r * length, PI * r * r);
        // A half disc's centroid is 4r/3π from its flat side.
        let inertia = middle * (length * length + 4.0 * r * r) / 12.0
            + ends * (r * r / 2.0 + length * length / 4.0 + length * 4.0 * r / (3.0 * PI));
        let (long, short) = ((length + 2.0 * r) as f32, 2.0 * r as f32);
        for def in [BodyDef::capsule(long, short), BodyDef::capsule(short, long)] {
            check(&def.density(3.0), 3.0 * (middle + ends), [0.0; 2], 3.0 * inertia);
        }
    }
}

#[test]
fn a_rounded_rect_is_a_cross_and_four_quarter_discs() {
    let (w, h, r) = (8.0, 5.0, 1.5);
    let (a, b) = (w / 2.0 - r, h / 2.0 - r);
    let rect = |w: f64, h: f64| w * h * (w * w + h * h) / 12.0;
    let cross = rect(w, 2.0 * b) + rect(2.0 * a, h) - rect(2.0 * a, 2.0 * b);
    let corners = PI * r * r * (r * r / 2.0 + a * a + b * b + (a + b) * 8.0 * r / (3.0 * PI));
    let (def, area) = (BodyDef::rect(8.0, 5.0).round(1.5), w * h - (4.0 - PI) * r * r);
    check(&def, area, [0.0; 2], cross + corners);
    check(&def.mass(2.0), 2.0, [0.0; 2], (cross + corners) * 2.0 / area);
}

#[test]
fn a_triangle_that_is_rounded_as_far_as_it_goes_is_its_incircle() {
    let corners = [(0.0, 0.0), (4.0, 0.0), (0.0, 3.0)];
    check(&BodyDef::polygon(corners).round(1.0), PI, [1.0, 1.0], PI / 2.0);
    check(&BodyDef::polygon(corners.into_iter().rev()).round(1.0), PI, [1.0, 1.0], PI / 2.0);
}

#[test]
fn a_rounded_triangle_loses_what_a_smaller_one_has_outside_its_incircle() {
    // The three corners that are cut off fit together as a triangle of half the size less its
    // incircle. Each is a kite less a sector, about the centre of its arc.
    let (r, corners) = (0.5, [(0.0, 0.0), (4.0, 0.0), (0.0, 3.0)]);
    let (mut area, mut first, mut second) = (6.0, glam::DVec2::new(8.0, 6.0), 25.0);
    for corner in corners.map(glam::DVec2::from) {
        let center = corner.midpoint(glam::DVec2::ONE);
        let (reach, way) = (corner.distance(center), (corner - center).normalize());
        let (half, tangent) = ((r / reach).acos(), (reach * reach - r * r).sqrt());
        let cut = r * tangent - r * r * half;
        let moment =
            r * tangent * (reach + r * half.cos()) / 3.0 - 2.0 * r.powi(3) * half.sin() / 3.0;
        let polar = r * tangent * (r * r / 2.0 + tangent * tangent / 6.0) - r.powi(4) * half / 2.0;
        area -= cut;
        first -= center * cut + way * moment;
        second -= polar + 2.0 * center.dot(way) * moment + center.length_squared() * cut;
    }
    close(area, 6.0 - (6.0 - PI) / 4.0, 1e-12);
    let def = BodyDef::polygon(corners.map(|(x, y)| (x as f32, y as f32))).round(0.5);
    check(&def, area, (first / area).into(), second - first.length_squared() / area);
}

#[test]
fn a_regular_polygon_has_its_first_corner_on_x_and_the_textbook_inertia() {
    for sides in [3, 4, 5, 6, 17, 256] {
        let (def, angle) = (BodyDef::regular_polygon(sides, 2.0), 2.0 * PI / f64::from(sides));
        let area = f64::from(sides) * 2.0 * angle.sin();
        check(&def, area, [0.0; 2], area * 4.0 * (2.0 + angle.cos()) / 6.0);
        let mut world = weightless();
        let id = world.add(&def).unwrap();
        close(world.body(id).unwrap().distance_to(Vec2::new(3.0, 0.0)), 1.0, 1e-6);
    }
}

#[test]
fn a_compound_sums_its_parts_by_the_parallel_axis_theorem() {
    // The bar lies along y, under part of the disc, and the wedge's centroid is at (−5, 1).
    let parts = [
        BodyDef::rect(6.0, 1.0).angle(std::f32::consts::FRAC_PI_2),
        BodyDef::circle(1.0).at(0.0, 3.0).density(5.0),
        BodyDef::polygon([(0.0, 0.0), (3.0, 0.0), (0.0, 3.0)]).at(-6.0, 0.0),
    ];
    let known = [(12.0, 0.0, 0.0, 37.0), (5.0 * PI, 0.0, 3.0, 2.5 * PI), (9.0, -5.0, 1.0, 9.0)];
    let sum = |term: &dyn Fn((f64, f64, f64, f64)) -> f64| known.map(term).iter().sum::<f64>();
    let mass = sum(&|part| part.0);
    let (x, y) = (sum(&|part| part.0 * part.1) / mass, sum(&|part| part.0 * part.2) / mass);
    let inertia = sum(&|(m, at_x, at_y, own)| own + m * ((at_x - x).powi(2) + (at_y - y).powi(2)));
    let def = BodyDef::compound(parts).density(2.0);
    check(&def, mass, [x, y], inertia);
    check(&def.clone().at(1.0, 2.0).angle(PI as f32), mass, [1.0 - x, 2.0 - y], inertia);

    // A mass scales every part alike.
    let mut world = weightless();
    let id = world.add(&def).unwrap();
    world.edit(id, &BodyDef::new().mass(10.0)).unwrap();
    let saved: serde_json::Value = serde_json::from_str(&world.to_json()).unwrap();
    let scaled = BodyDef::from_json(&saved["bodies"][0].to_string()).unwrap();
    check(&scaled, 10.0, [x, y], inertia * 10.0 / mass);
}

#[test]
fn a_compound_with_a_mass_keeps_its_balance_when_it_is_saved_under_a_default_density() {
    let mut world = World::new(&Scene::new().defaults(BodyDef::new().density(2.0))).unwrap();
    let parts = [BodyDef::circle(1.0), BodyDef::circle(1.0).x(4.0).density(3.0)];
    let id = world.add(&BodyDef::compound(parts).density(1.0)).unwrap();
    world.edit(id, &BodyDef::new().mass(10.0)).unwrap();
    assert_eq!(reopen(&world).bodies().next().unwrap().center(), Vec2::new(3.0, 0.0));
}
