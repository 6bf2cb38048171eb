//! The lanes against plain arithmetic, one constraint at a time.

use super::super::constraint::{Motions, Row};
use super::super::context::StepContext;
use super::super::job::Job;
use super::super::sim::{BodySim, Contact, NONE};
use super::contact_batch::ContactBatch;
use super::graph::{ConstraintGraph, Edge};
use super::softness::Substep;
use super::states::BodyStates;
use super::tracking::Tracker;
use super::wide_pair::{Mobility, Slots, WidePair};
use crate::collide::{Approach, Manifold, Piece, Point, collide};
use crate::math::rotation;
use crate::shape::Corner;
use glam::{Vec2, Vec3A};
use wide::f32x4;

const SLOTS: Slots = [[0, 2, 4, 6], [1, 3, 5, 7]];

/// Numbers from −1 to 1 with no pattern that matters.
fn numbers(seed: u32) -> impl FnMut() -> f32 {
    let mut state = seed.wrapping_mul(0x9E37_79B9);
    move || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 8) as f32 / (1 << 23) as f32 - 1.0
    }
}

fn substep() -> Substep {
    let context = StepContext::default().next(1.0 / 60.0, Vec2::ZERO);
    Substep::new(
        Job {
            bodies: &[],
            contacts: &[],
            joints: &[],
            laws: &[],
            slices: 1,
            substeps: 8,
            passes: 1,
            start: 0.0,
            end: context.dt,
        },
        context,
    )
}

/// Eight bodies of unequal mass, each moving at up to `speed`.
fn bodies(seed: u32, speed: f32) -> Motions {
    let (mut motions, mut any) = (Motions::default(), numbers(seed));
    for index in 0..8 {
        let body = BodySim {
            inverse_mass: 1.5 + any(),
            inverse_inertia: 1.5 + any(),
            ..BodySim::default()
        };
        motions.add(index, &body, Vec3A::new(any(), any(), any()) * speed);
    }
    motions
}

fn batch<const POINTS: usize>(
    four: &[Contact; 4],
    motions: &Motions,
) -> (ContactBatch<POINTS, POINTS>, WidePair, Mobility) {
    let pair = WidePair::gather(&motions.velocities, &SLOTS);
    let mobility = Mobility::new(&pair, &motions.inverse_inertias, &SLOTS);
    (ContactBatch::new(four.each_ref(), SLOTS, mobility, substep().h), pair, mobility)
}

#[test]
fn each_lane_of_a_batch_does_what_two_scalar_rows_do() {
    for seed in 0..200 {
        let mut any = numbers(seed + 1000);
        let four = [(); 4].map(|()| {
            let point = Point { lever_a: any(), lever_b: any(), separation: 0.0 };
            let (normal, tangent_lever_a, tangent_lever_b) = (rotation(3.0 * any()), any(), any());
            let manifold = Manifold {
                normal,
                tangent_lever_a,
                tangent_lever_b,
                points: [point; 2],
                ..Manifold::default()
            };
            Contact { manifold, friction: any().abs(), ..Contact::default() }
        });
        let (mut wide, mut scalar) = (bodies(seed, 5.0), bodies(seed, 5.0));
        let (mut batch, mut pair, _) = batch::<1>(&four, &wide);
        batch.relax(&mut pair, None, None, &substep());
        pair.scatter(&mut wide.velocities, &SLOTS);

        for (lane, Contact { manifold, friction, .. }) in four.into_iter().enumerate() {
            let (slots, [point, _]) = (SLOTS.map(|side| side[lane]), manifold.points);
            let mut solve = |mut row: Row| {
                row.add_impulse(row.residual(&scalar) / row.response(&row, &scalar), &mut scalar);
                row.impulse
            };
            let high = friction
                * solve(Row {
                    low: 0.0,
                    ..Row::new(slots, manifold.normal, [point.lever_a, point.lever_b])
                });
            let levers = [manifold.tangent_lever_a, manifold.tangent_lever_b];
            solve(Row { low: -high, high, ..Row::new(slots, manifold.normal.perp(), levers) });
        }
        for slot in 0..8 {
            assert!(
                wide.velocity(slot).abs_diff_eq(scalar.velocity(slot), 1e-4),
                "seed {seed}, slot {slot}"
            );
        }
    }
}

#[test]
fn two_points_stop_a_square_landing_without_turning_it() {
    let points = [-1.0, 1.0].map(|lever| Point { lever_a: lever, lever_b: lever, separation: 0.0 });
    let manifold =
        Manifold { normal: Vec2::Y, points, has_two_points: true, ..Manifold::default() };
    let mut motions = Motions::default();
    for index in 0..8 {
        let body = BodySim { inverse_mass: 1.0, inverse_inertia: 1.5, ..BodySim::default() };
        motions.add(index, &body, if index % 2 == 0 { Vec3A::Y } else { Vec3A::NEG_Y });
    }
    let (mut batch, mut pair, _) =
        batch::<2>(&[Contact { manifold, ..Contact::default() }; 4], &motions);
    batch.relax(&mut pair, None, None, &substep());
    pair.scatter(&mut motions.velocities, &SLOTS);
    assert!(
        (0..8).all(|slot| motions.velocity(slot).abs_diff_eq(Vec3A::ZERO, 1e-3)),
        "{motions:?}"
    );
}

#[test]
fn a_tracked_contact_agrees_with_one_that_is_found_afresh() {
    let corners = [
        (-3.0, -1.0, Vec2::NEG_Y),
        (3.0, -1.0, Vec2::X),
        (3.0, 1.0, Vec2::Y),
        (-3.0, 1.0, Vec2::NEG_X),
    ];
    let meet = |offset: Vec2, turn: f32| {
        let hull = corners
            .map(|(x, y, normal)| Corner { point: Vec2::new(x, y), normal }.turned(rotation(turn)));
        collide(
            Piece::Hull(&hull, 0.0),
            Piece::Circle(1.0),
            Approach { offset, margin: 9.0, sliding: true, ..Approach::default() },
        )
        .unwrap()
    };
    // On two faces and on two corners.
    let offsets = [[1.0, 2.0], [-4.0, 0.0], [3.6, 1.8], [-3.8, -1.6]].map(Vec2::from);
    for seed in 0..50 {
        let four =
            offsets.map(|offset| Contact { manifold: meet(offset, 0.0), ..Contact::default() });
        let moves = bodies(seed, 0.005);
        let (mut batch, moved, mobility) = batch::<1>(&four, &moves);
        let mut tracker = Tracker::new(four.each_ref(), &mobility);
        for _ in 0..8 {
            tracker.advance(&mut batch, &moved, 1.0, 1.0);
        }
        for (lane, offset) in offsets.into_iter().enumerate() {
            let [a, b] = SLOTS.map(|side| 8.0 * moves.velocity(side[lane]));
            let fresh = meet(offset + (b - a).truncate(), a.z);
            assert!(
                batch.normal.lane(lane).abs_diff_eq(fresh.normal, 0.01),
                "seed {seed}, lane {lane}"
            );
            let error = batch.points[0].gap.as_array()[lane] - fresh.separation();
            assert!(error.abs() < 1e-3, "seed {seed}, lane {lane}: {error}");
        }
    }
}

#[test]
fn every_edge_gets_one_lane_and_no_four_shares_a_moving_body() {
    let (mut any, ground) = (numbers(1), 40);
    // Body 0 is a hub with more edges than there are colours.

    let mut slot = |count: f32| (any().abs() * count) as u32;
    let mut edges: Vec<Edge> = (0..300)
        .map(|index| Edge::new(index, [if index < 50 { 0 } else { slot(19.0) }, 20 + slot(19.0)]))
        .collect();
    let mut fours = Vec::new();
    let mut states = BodyStates::default();
    (states.ground, states.shifts) = (ground, vec![f32x4::ZERO; 41]);
    ConstraintGraph::default().color(&mut edges, &states, &mut fours);
    for edge in &edges {
        let (four, lane) = edge.four_and_lane();
        assert_eq!(fours[four].indices[lane], edge.index);
    }
    let mut placed: Vec<u32> =
        fours.iter().flat_map(|four| four.indices).filter(|&index| index != NONE).collect();
    placed.sort_unstable();
    assert!(placed.into_iter().eq(0..300));
    for four in fours {
        let mut moving: Vec<u32> =
            four.slots.as_flattened().iter().copied().filter(|&slot| slot < ground).collect();
        moving.sort_unstable();
        assert!(moving.is_sorted_by(|a, b| a < b), "{four:?}");
    }
}
