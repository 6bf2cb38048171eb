//! Where two shapes meet: a pure function for each pair of kinds.
//!
//! Each function looks ahead. It follows B's straight travel relative to A, and describes the pair
//! at the moment when they meet, or pass closest. The normal of that moment is the true one: the
//! normal at the start of the step would send a glancing shot many degrees astray.

mod circle_circle;
mod hull_circle;
mod hull_hull;

use crate::math::min;
use crate::shape::Corner;
pub(crate) use circle_circle::{circle_circle, meeting_moment};
use glam::Vec2;

/// A convex shape about its body's centre, turned as it lies in the world.
#[derive(Clone, Copy)]
pub(crate) enum Figure<'a> {
    Circle(f32),
    /// A convex polygon, or a line if it has two corners.
    Hull(&'a [Corner]),
}

/// How B lies and moves relative to A.
#[derive(Clone, Copy)]
pub(crate) struct Approach {
    /// From A's centre to B's.
    pub offset: Vec2,
    /// How much `offset` will change.
    pub travel: Vec2,
    /// Shapes that never come this close do not meet.
    pub margin: f32,
    /// An overlap this shallow is no reason to catch on a corner.
    pub graze: f32,
    /// Whether something holds a body up, so that it will slide rather than fly straight.
    pub sliding: bool,
    /// Whether B is heavier than A. Of two parallel faces, the steadier gives the normal.
    pub b_is_steadier: bool,
    /// How far A and B will turn during the travel, if both bear a load.
    pub loaded_turns: Option<[f32; 2]>,
}

/// The one or two points where a pair meets.
///
/// With `r` from a body's centre to a point, a body's *lever* is `r × normal` and its *depth* is
/// `r · normal`. A push along the normal turns it by the lever, and friction by the depth.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Manifold {
    pub normal: Vec2,
    pub depth_a: f32,
    pub depth_b: f32,
    pub points: [Point; 2],
    pub has_two_points: bool,
    /// The share of the travel after which they meet, or pass closest.
    pub moment: f32,
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Point {
    pub lever_a: f32,
    pub lever_b: f32,
    /// The gap along the normal before any travel. Negative when they overlap.
    pub separation: f32,
}

impl Manifold {
    /// A manifold of one point, which fills both places so that neither needs a test.
    pub fn single(normal: Vec2, depths: [f32; 2], point: Point, moment: f32) -> Self {
        let [depth_a, depth_b] = depths;
        Self { normal, depth_a, depth_b, points: [point; 2], has_two_points: false, moment }
    }

    pub fn points(&self) -> &[Point] {
        &self.points[..1 + usize::from(self.has_two_points)]
    }

    pub fn separation(&self) -> f32 {
        min(self.points[0].separation, self.points[1].separation)
    }

    /// From A's centre to a point.
    pub fn arm_a(&self, point: &Point) -> Vec2 {
        self.normal * self.depth_a - self.normal.perp() * point.lever_a
    }

    /// From B's centre to a point.
    pub fn arm_b(&self, point: &Point) -> Vec2 {
        self.normal * self.depth_b - self.normal.perp() * point.lever_b
    }

    /// The same meeting with A and B exchanged.
    fn flipped(self) -> Self {
        let flip = |Point { lever_a, lever_b, separation }| Point {
            lever_a: -lever_b,
            lever_b: -lever_a,
            separation,
        };
        Self {
            normal: -self.normal,
            depth_a: -self.depth_b,
            depth_b: -self.depth_a,
            points: self.points.map(flip),
            ..self
        }
    }
}

impl Point {
    /// How fast the gap grows, given B's velocity along the normal relative to A, and the spins.
    pub fn opening(&self, along_normal: f32, spin_a: f32, spin_b: f32) -> f32 {
        along_normal + spin_b * self.lever_b - spin_a * self.lever_a
    }
}

impl Approach {
    fn flipped(self) -> Self {
        Self {
            offset: -self.offset,
            travel: -self.travel,
            b_is_steadier: !self.b_is_steadier,
            loaded_turns: self.loaded_turns.map(|[a, b]| [b, a]),
            ..self
        }
    }
}

/// Finds where two figures meet, if they come within the margin.
pub(crate) fn collide(a: Figure, b: Figure, approach: Approach) -> Option<Manifold> {
    match (a, b) {
        (Figure::Circle(a), Figure::Circle(b)) => circle_circle(a, b, approach),
        (Figure::Hull(a), Figure::Circle(b)) => hull_circle::hull_circle(a, b, approach),
        (Figure::Circle(a), Figure::Hull(b)) => {
            hull_circle::hull_circle(b, a, approach.flipped()).map(Manifold::flipped)
        }
        (Figure::Hull(a), Figure::Hull(b)) => hull_hull::hull_hull(a, b, approach),
    }
}

/// The corner at which the edge that starts at `index` ends.
fn next_corner(hull: &[Corner], index: usize) -> &Corner {
    hull.get(index + 1).unwrap_or(&hull[0])
}
