//! Where two shapes meet: a pure function for each pair of kinds.
//!
//! Each function looks ahead. It follows B's straight travel relative to A, and describes the pair
//! at the moment when they meet, or pass closest. The normal of that moment is the true one: the
//! normal at the start of the step would send a glancing shot many degrees astray.

mod circle_circle;
mod faces;
mod hull_circle;
mod hull_hull;
mod intersection;
mod manifold;
#[cfg(test)]
mod tests;

use crate::shape::Corner;
pub(crate) use circle_circle::{circle_circle, time_of_impact};
use glam::Vec2;
pub(crate) use intersection::{Clipper, Moments, Placed};
pub(crate) use manifold::{Manifold, Point, Reference};

/// A convex shape about its body's centre, turned as it lies in the world.
#[derive(Clone, Copy)]
pub(crate) enum Convex<'a> {
    Circle(f32),
    /// A convex polygon, or a line if it has two corners.
    Hull(&'a [Corner]),
}

/// How B lies and moves relative to A.
#[derive(Clone, Copy, Default)]
pub(crate) struct Approach {
    /// From A's centre to B's.
    pub offset: Vec2,
    /// How much `offset` will change.
    pub travel: Vec2,
    /// Shapes that never come this close do not meet.
    pub margin: f32,
    /// Shapes this close have met already. An overlap this shallow does not catch on a corner.
    pub slop: f32,
    /// Whether something holds a body up, so that it will slide rather than fly straight.
    pub sliding: bool,
    /// Whether B is heavier than A. Of two parallel faces, the steadier gives the normal.
    pub b_is_steadier: bool,
}

impl Approach {
    fn flipped(self) -> Self {
        let b_is_steadier = !self.b_is_steadier;
        Self { offset: -self.offset, travel: -self.travel, b_is_steadier, ..self }
    }
}

/// Finds where two shapes meet, if they come within the margin.
#[inline(never)]
pub(crate) fn collide(a: Convex, b: Convex, approach: Approach) -> Option<Manifold> {
    match (a, b) {
        (Convex::Circle(a), Convex::Circle(b)) => circle_circle(a, b, approach),
        (Convex::Hull(hull), Convex::Circle(radius))
        | (Convex::Circle(radius), Convex::Hull(hull)) => {
            let is_flipped = matches!(a, Convex::Circle(_));
            let approach = if is_flipped { approach.flipped() } else { approach };
            let found = hull_circle::hull_circle(hull, radius, approach)?;
            Some(if is_flipped { found.flipped() } else { found })
        }
        (Convex::Hull(a), Convex::Hull(b)) => hull_hull::hull_hull(a, b, approach),
    }
}

/// The corner at which the edge that starts at `index` ends.
fn next_corner(hull: &[Corner], index: usize) -> &Corner {
    hull.get(index + 1).unwrap_or(&hull[0])
}
