//! A close look at one pair of any shapes.

use super::super::contact::Kind;
use super::super::solids::{Solid, Solids};
use super::super::tuning::Tick;
use super::Pair;
use crate::collide::{Manifold, Point, collide};
use crate::math::max;

/// A pair as the narrow phase has seen it.
pub(super) struct Sight {
    pub manifold: Manifold,
    /// The larger of the gap, and the way that they must still go to where they meet.
    pub distance: f32,
    /// How fast they will be closing when they meet.
    pub closing: f32,
}

/// Finds where a pair will meet, if it comes within the margin.
#[inline(never)]
pub(super) fn look(pair: Pair, margin: f32, solids: &Solids, tick: Tick) -> Option<Sight> {
    let Pair { colliders: [first, second], solids: [a, b], .. } = pair;
    let swung = (a.spin.abs() * a.swing + b.spin.abs() * b.swing) * tick.dt;
    let travel = b.travel - a.travel;
    let mut approach = tick.approach(a, b, b.center - a.center, travel, margin + swung);
    approach.loaded_turns =
        (a.presses > 0 && b.presses > 0).then_some([a.spin * tick.dt, b.spin * tick.dt]);
    let manifold = collide(solids.figure(first), solids.figure(second), approach)?;
    let separation = manifold.separation();
    let start = manifold.normal.dot(b.velocity - a.velocity);
    let mean = manifold.normal.dot(travel) / tick.dt;
    let along_normal = start + 2.0 * (mean - start) * manifold.moment;
    let closing = |point: &Point| {
        let closing = -point.opening(along_normal, a.spin, b.spin);
        // The far end of an edge counts only if it will arrive too.
        if point.separation - closing * tick.dt <= max(separation, 0.0) { closing } else { 0.0 }
    };
    // Which corner of a whirling body will arrive, only the impacts' closer look can tell.
    let whirl = if tick.is_whirling(a) || tick.is_whirling(b) { -along_normal } else { 0.0 };
    Some(Sight {
        manifold,
        distance: max(separation, manifold.moment * travel.abs().max_element()),

        closing: max(whirl, max(closing(&manifold.points[0]), closing(&manifold.points[1]))),
    })
}

#[inline]
pub(super) fn kind(manifold: &Manifold, a: &Solid, b: &Solid) -> Kind {
    if manifold.has_two_points {
        Kind::TwoPoints
    } else if (a.swing == 0.0 || a.still) && (b.swing == 0.0 || b.still) {
        Kind::Round
    } else {
        Kind::OnePoint
    }
}
