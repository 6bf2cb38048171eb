use super::*;
use crate::math::rotation;
use std::f32::consts::{FRAC_PI_4, SQRT_2};

fn rect(half_width: f32, half_height: f32, angle: f32) -> [Corner; 4] {
    let corners = [
        (-1.0, -1.0, Vec2::NEG_Y),
        (1.0, -1.0, Vec2::X),
        (1.0, 1.0, Vec2::Y),
        (-1.0, 1.0, Vec2::NEG_X),
    ];
    corners.map(|(x, y, normal)| {
        Corner { point: Vec2::new(x * half_width, y * half_height), normal }.turned(rotation(angle))
    })
}

fn approach(offset: [f32; 2], travel: [f32; 2]) -> Approach {
    Approach {
        offset: offset.into(),
        travel: travel.into(),
        margin: 0.5,
        slop: 0.01,
        ..Approach::default()
    }
}

#[track_caller]
fn assert_near(value: f32, answer: f32) {
    assert!((value - answer).abs() < 1e-4, "{value} should be {answer}");
}

#[test]
fn circles_meet_on_the_normal_of_the_moment_when_they_touch() {
    // A 3-4-5 triangle: B touches when it is 4 along and 3 across.
    let manifold =
        collide(Piece::Circle(2.0), Piece::Circle(3.0), approach([10.0, 3.0], [-12.0, 0.0]))
            .unwrap();
    assert_near(manifold.impact_fraction, 0.5);
    assert_near(manifold.normal.distance(Vec2::new(0.8, 0.6)), 0.0);
}

#[test]
fn shapes_that_pass_beyond_the_margin_do_not_meet() {
    let square = rect(1.0, 1.0, 0.0);
    for a in [Piece::Circle(1.0), Piece::Hull(&square, 0.0)] {
        for b in [Piece::Circle(1.0), Piece::Hull(&square, 0.0)] {
            assert!(collide(a, b, approach([5.0, 2.6], [-10.0, 0.0])).is_none());
            assert!(collide(a, b, approach([5.0, 1.9], [-10.0, 0.0])).is_some());
        }
    }
}

#[test]
fn a_circle_meets_a_face_squarely_and_a_corner_along_the_line_to_its_centre() {
    let hull = rect(4.0, 1.0, 0.0);
    let meet = |offset| {
        collide(Piece::Hull(&hull, 0.0), Piece::Circle(5.0), approach(offset, [0.0; 2])).unwrap()
    };
    let (face, corner) = (meet([3.0, 6.25]), meet([7.0, 5.0]));
    assert_eq!((face.normal, face.reference), (Vec2::Y, Reference::FaceOfA));
    assert_near(face.separation(), 0.25);
    assert_near(face.arm_a(&face.points[0]).distance(Vec2::new(3.0, 1.0)), 0.0);
    assert_eq!(corner.reference, Reference::Points);
    assert_near(corner.normal.distance(Vec2::new(0.6, 0.8)), 0.0);
    assert_near(corner.curvature(), 1.0 / 5.0);
}

#[test]
fn a_box_that_overhangs_another_touches_it_at_the_ends_of_what_they_share() {
    let (lower, upper) = (rect(2.0, 1.0, 0.0), rect(1.0, 1.0, 0.0));
    let manifold =
        collide(Piece::Hull(&lower, 0.0), Piece::Hull(&upper, 0.0), approach([2.5, 2.0], [0.0; 2]))
            .unwrap();
    let mut places = manifold.points.map(|point| manifold.arm_a(&point).x);
    places.sort_by(f32::total_cmp);
    assert_eq!((places, manifold.normal, manifold.separation()), ([1.5, 2.0], Vec2::Y, 0.0));
}

#[test]
fn a_box_that_slides_onto_the_next_tile_meets_its_top_and_not_its_side() {
    let tile = rect(1.0, 1.0, 0.0);
    let sliding = Approach { sliding: true, ..approach([-2.2, 1.995], [1.0, 0.0]) };
    let manifold = collide(Piece::Hull(&tile, 0.0), Piece::Hull(&tile, 0.0), sliding);
    assert!(manifold.is_none_or(|manifold| manifold.normal == Vec2::Y), "{manifold:?}");
}

#[test]
fn exchanging_the_shapes_turns_the_normal_round_and_keeps_the_gap() {
    let (slab, diamond) = (rect(5.0, 1.0, 0.0), rect(1.0, 1.0, FRAC_PI_4));
    for other in [Piece::Hull(&diamond, 0.0), Piece::Circle(SQRT_2)] {
        let one_way =
            collide(Piece::Hull(&slab, 0.0), other, approach([1.0, 2.5], [0.0; 2])).unwrap();
        let other_way =
            collide(other, Piece::Hull(&slab, 0.0), approach([-1.0, -2.5], [0.0; 2])).unwrap();
        assert_eq!(one_way.normal, -other_way.normal);
        assert_near(one_way.separation(), 1.5 - SQRT_2);
        assert_near(other_way.separation(), 1.5 - SQRT_2);
    }
}

#[test]
fn a_wall_comes_to_meet_a_ball_that_goes_round_with_it() {
    // The wall turns about a point 10 from the ball's centre, on the ball's side of it.
    let wall =
        rect(20.0, 1.0, 0.0).map(|at| Corner { point: at.point + Vec2::new(0.0, 12.0), ..at });
    let manifold =
        collide(Piece::Hull(&wall, 0.0), Piece::Circle(1.0), approach([0.0, 10.0], [0.0; 2]))
            .unwrap();
    let acceleration =
        manifold.turning_acceleration(&manifold.points[0], Vec2::new(-30.0, 0.0), [3.0, 0.0]);
    assert_near(acceleration, -3.0 * 3.0 * 10.0);
}
