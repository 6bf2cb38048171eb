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
mod rail;
mod rounded;
#[cfg(test)]
mod tests;

use crate::shape::Corner;
pub(crate) use circle_circle::{circle_circle, time_of_impact};
use glam::Vec2;
pub(crate) use intersection::{Clipper, Placed};
pub(crate) use manifold::{Manifold, Point, Reference};
pub(crate) use rail::{Feature, Purpose, Rail};

/// What a body touches with, about its centre, turned as it lies in the world.
#[derive(Clone, Copy)]
pub(crate) enum Piece<'a> {
    Circle(f32),
    /// A convex polygon, grown by a radius. With two corners it is a line or a capsule, and with one
    /// a circle that is off the centre.
    Hull(&'a [Corner], f32),
    /// A stretch of a track, and the track's rotation.
    Rail(&'a Rail, Vec2),
}

/// How B lies and moves relative to A.
#[derive(Clone, Copy, Default)]
pub(crate) struct Approach {
    /// From A's centre to B's.
    pub offset: Vec2,
    /// How much `offset` will change.
    pub travel: Vec2,
    /// The radians by which B will turn meanwhile, beyond A. Only a track takes note of it.
    pub turn: f32,
    /// Shapes that never come this close do not meet.
    pub margin: f32,
    /// Shapes this close have met already. An overlap this shallow does not catch on a corner.
    pub slop: f32,
    /// Whether something holds a body up, so that it will slide rather than fly straight.
    pub sliding: bool,
    /// Whether B is heavier than A. Of two parallel faces, the steadier gives the normal.
    pub b_is_steadier: bool,
    /// The smaller body's size.
    pub size: f32,
    pub purpose: Purpose,
}

impl Approach {
    fn flipped(self) -> Self {
        let b_is_steadier = !self.b_is_steadier;
        Self { offset: -self.offset, travel: -self.travel, turn: -self.turn, b_is_steadier, ..self }
    }
}

/// Finds where two shapes meet, if they come within the margin.
#[inline(never)]
pub(crate) fn collide(a: Piece, b: Piece, approach: Approach) -> Option<Manifold> {
    let is_flipped = a.rank() < b.rank();
    let (a, b, approach) = if is_flipped { (b, a, approach.flipped()) } else { (a, b, approach) };
    let center = [Corner::alone(Vec2::ZERO)];
    let found = match (a, b) {
        (Piece::Circle(a), Piece::Circle(b)) => circle_circle(a, b, approach),
        (Piece::Hull(hull, 0.0), Piece::Circle(radius)) => {
            hull_circle::hull_circle(hull, radius, approach)
        }
        (Piece::Hull(a, 0.0), Piece::Hull(b, 0.0)) => hull_hull::hull_hull(a, b, approach),
        (Piece::Hull(a, skin), Piece::Circle(radius)) => {
            rounded::hull_disc(a, Vec2::ZERO, [skin, radius], approach)
        }
        (Piece::Hull(a, first), Piece::Hull(b, second)) => {
            rounded::rounded(a, b, [first, second], approach)
        }
        (Piece::Rail(rail, rotation), Piece::Circle(radius)) => {
            rail.meet(rotation, &center, radius, approach)
        }
        (Piece::Rail(rail, rotation), Piece::Hull(hull, radius)) => {
            rail.meet(rotation, hull, radius, approach)
        }
        // Two tracks are both fixed and have no inside. The other orders have been flipped.
        (Piece::Circle(_), _) | (_, Piece::Rail(..)) => None,
    }?;
    Some(if is_flipped { found.flipped() } else { found })
}

/// The same for two polygons, or for one and a circle of `radius`, which has no corners. A heap has
/// thousands of such pairs, and this is inlined so that their manifolds need not pass through memory.
#[inline(always)]
pub(crate) fn collide_sharp(
    [a, b]: [&[Corner]; 2],
    radius: f32,
    approach: Approach,
) -> Option<Manifold> {
    match (a, b) {
        ([], _) => hull_circle::hull_circle(b, radius, approach.flipped()).map(Manifold::flipped),
        (_, []) => hull_circle::hull_circle(a, radius, approach),
        _ => hull_hull::hull_hull(a, b, approach),
    }
}

impl Piece<'_> {
    /// A point well inside it, which tells the side of a track that it is on.
    pub fn middle(self) -> Vec2 {
        match self {
            Self::Hull(corners, _) => {
                corners.iter().map(|corner| corner.point).sum::<Vec2>() / corners.len() as f32
            }
            Self::Circle(_) | Self::Rail(..) => Vec2::ZERO,
        }
    }

    /// Each pair of kinds is worked out in one order, with the higher first.
    #[inline(always)]
    fn rank(self) -> u8 {
        match self {
            Self::Circle(_) => 0,
            Self::Hull([_], _) => 1,
            Self::Hull(..) => 2,
            Self::Rail(..) => 3,
        }
    }
}

/// The corner at which the edge that starts at `index` ends.
fn next_corner(hull: &[Corner], index: usize) -> &Corner {
    hull.get(index + 1).unwrap_or(&hull[0])
}
