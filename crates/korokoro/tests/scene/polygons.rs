//! Which outlines are accepted, and their mass properties.

use crate::{close, refused, weightless};
use korokoro::{BodyDef, Shape, Vec2};

#[test]
fn a_square_is_the_same_however_its_outline_is_listed() {
    let (a, b, c, d) = ((10.0, 10.0), (16.0, 10.0), (16.0, 16.0), (10.0, 16.0));
    let outlines: [&[(f32, f32)]; 5] = [
        &[a, b, c, d],
        &[d, c, b, a],
        &[a, b, c, d, a],
        &[a, a, b, c, c, c, d],
        &[(12.0, 10.0), (14.0, 10.0), b, c, d, a],
    ];
    let mut world = weightless();
    for outline in outlines {
        let id = world.add(&BodyDef::polygon(outline.iter().copied()).at(1.0, 2.0)).unwrap();
        let body = world.body(id).unwrap();
        assert_eq!((body.position(), body.center()), (Vec2::new(1.0, 2.0), Vec2::new(14.0, 15.0)));
        assert_eq!((body.mass(), body.inertia()), (36.0, 216.0));
        let Shape::Polygon(polygon) = body.shape() else { panic!() };
        assert_eq!(polygon.points().len(), outline.len());
    }
}

#[test]
fn a_concave_outline_has_the_mass_of_its_pieces() {
    // A 4 × 1 bar and a 1 × 2 bar on its end, joined by the parallel-axis theorem.
    let ell = [(0.0, 0.0), (4.0, 0.0), (4.0, 1.0), (1.0, 1.0), (1.0, 3.0), (0.0, 3.0)];
    let mut world = weightless();
    let id = world.add(&BodyDef::polygon(ell)).unwrap();
    let body = world.body(id).unwrap();
    assert_eq!((body.mass(), body.center()), (6.0, Vec2::new(1.5, 1.0)));
    close(body.inertia(), 4.0 * (17.0 / 12.0 + 0.5) + 2.0 * (5.0 / 12.0 + 2.0), 1e-5);
}

#[test]
fn an_outline_with_no_clear_inside_is_refused() {
    let outlines: [(&[(f32, f32)], &str); 8] = [
        (&[(0.0, 0.0), (1.0, 1.0)], "3 to 256"),
        (&[(1.0, 1.0); 5], "zero area"),
        (&[(0.0, 0.0), (1.0, 1.0), (2.0, 2.0)], "zero area"),
        (&[(0.1, 0.3), (0.7, 2.1), (0.2, 0.6), (0.9, 2.7)], "zero area"),
        (
            &[(0.0, 0.0), (2.0, 2.0), (2.0, 0.0), (0.0, 2.0)],
            "crosses or touches itself near (1, 1)",
        ),
        (&[(0.0, 0.0), (4.0, 0.0), (4.0, 4.0), (2.0, 0.0), (0.0, 4.0)], "touches itself"),
        (&[(0.0, 0.0), (6.0, 0.0), (4.0, 0.0), (4.0, 4.0)], "touches itself"),
        (&[(0.0, 0.0), (1.0, f32::NAN), (0.0, 1.0)], "points[1].y is NaN"),
    ];
    for (outline, cause) in outlines {
        refused(weightless().add(&BodyDef::polygon(outline.iter().copied())), &["points", cause]);
    }
    let star = (0..5).map(|i| Vec2::from_angle(i as f32 * 2.513));
    refused(weightless().add(&BodyDef::polygon(star)), &["crosses"]);
}

#[test]
fn the_limit_is_256_points_not_counting_a_closing_one() {
    let ring = |count: usize| {
        (0..count).map(move |i| Vec2::from_angle(i as f32 * 6.2 / count as f32) * 100.0)
    };
    weightless().add(&BodyDef::polygon(ring(256).chain(ring(1)))).unwrap();
    refused(weightless().add(&BodyDef::polygon(ring(257))), &["256"]);
}
