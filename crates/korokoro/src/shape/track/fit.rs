//! Lays bends along an arc, or through a path's points.

use super::Bend;
use crate::math::direction;
use glam::DVec2;
use std::f64::consts::FRAC_PI_2;

/// The most radians by which one bend turns.
const LONGEST_TURN: f64 = 0.19;

/// The arc of a circle about the origin that starts at the angle `from`.
pub(super) fn arc(radius: f64, from: f64, turn: f64, is_ring: bool) -> Vec<Bend> {
    let (start, mut bends) = (direction(from), Vec::new());
    let end = if is_ring { start } else { direction(from + turn) };
    let whole = Bend {
        start: start * radius,
        end: end * radius,
        tangent: start.perp(),
        curvature: 1.0 / radius,
    };
    push_pieces(whole, turn, &mut bends);
    bends
}

/// Adds a bend that makes this `turn`, in equal pieces that each turn but little.
fn push_pieces(whole: Bend, turn: f64, bends: &mut Vec<Bend>) {
    let (count, mut piece) = ((turn.abs() / LONGEST_TURN).ceil(), whole);
    for index in 1..count as u32 {
        let tangent = whole.tangent.rotate(direction(turn * f64::from(index) / count));
        let start = whole.start + (whole.tangent - tangent).perp() / whole.curvature;
        bends.push(Bend { end: start, ..piece });
        piece = Bend { start, tangent, ..whole };
    }
    bends.push(piece);
}

/// The segments between the points, none of which is the same as the next.
pub(super) fn polyline(points: &[DVec2], is_closed: bool) -> Vec<Bend> {
    let count = points.len() - usize::from(!is_closed);
    (0..count).map(|at| Bend::straight(points[at], points[(at + 1) % points.len()])).collect()
}

/// A curve with no corner through the ends of some `chords`: a *biarc* for each, which is two arcs
/// that share a tangent. Points of a circle give that circle, and three in line stay straight.
pub(super) fn smooth(chords: &[Bend], is_closed: bool) -> Vec<Bend> {
    let (count, mut bends) = (chords.len(), Vec::new());
    let angles: Vec<_> =
        (0..=count).map(|point| tangent_angles(chords, point + count, is_closed)).collect();
    for (chord, pair) in chords.iter().zip(angles.windows(2)) {
        // At an open end, the span is a single arc.
        let (leaves, arrives) = (pair[0].map(|at| at[1]), pair[1].map(|at| at[0]));
        let [leaves, arrives] =
            [leaves.or(arrives), arrives.or(leaves)].map(Option::unwrap_or_default);
        if leaves == 0.0 && arrives == 0.0 {
            bends.push(*chord);
            continue;
        }
        // The two arcs have equal chords.
        let (half, lean) = ((chord.end - chord.start) / 2.0, direction((leaves + arrives) / 4.0));
        let joint = chord.start + half - half.perp() * (lean.y / lean.x);
        let first = Bend::toward(chord.start, chord.tangent.rotate(direction(-leaves)), joint);
        for arc in [first, Bend::toward(joint, first.tangent_at(joint), chord.end)] {
            push_pieces(arc, arc.turn(), &mut bends);
        }
    }
    bends
}

/// At the start of a chord, whose index is counted on from one lap: the angles from the chord before
/// to the tangent, and from the tangent to this chord. `None` at an open end.
///
/// On a curve, the angle beside a chord is half its length times the curvature a third of the way
/// along. So the turn is shared by the lengths, and by the cube roots of the next points' curvatures.
fn tangent_angles(chords: &[Bend], point: usize, is_closed: bool) -> Option<[f64; 2]> {
    let count = chords.len();
    let corner = |point: usize| {
        let [before, after] = [point + count - 1, point].map(|at| &chords[at % count]);
        let turn =
            libm::atan2(before.tangent.perp_dot(after.tangent), before.tangent.dot(after.tangent));
        let lengths = [before, after].map(|chord| chord.start.distance(chord.end));
        let across = before.start.distance(after.end).max(lengths[0].min(lengths[1]));
        let curvature = 2.0 * direction(turn.abs().min(FRAC_PI_2)).y / across;
        (is_closed || !point.is_multiple_of(count)).then_some((turn, lengths, curvature))
    };
    let (turn, lengths, curvature) = corner(point)?;
    let weight = |neighbour: usize| libm::cbrt(corner(neighbour).map_or(curvature, |at| at.2));
    let weights = Some([weight(point - 1), weight(point + 1)])
        .filter(|at| *at != [0.0; 2])
        .unwrap_or([1.0; 2]);
    let [before, after] = [0, 1].map(|side| lengths[side] * weights[side]);
    // On a circle, the sines of the two angles are as the lengths.
    let whole = direction(turn.abs());
    let first = libm::atan2(before * whole.y, after + before * whole.x);
    // A tangent that pointed back along its chord would throw out a wide loop.
    let first = first.max(turn.abs() - FRAC_PI_2).min(FRAC_PI_2).copysign(turn);
    Some([first, turn - first])
}
