//! A first look at four pairs at once, as if every collider were the circle about it.
//!
//! Most pairs are circles, and for them this is the whole of the geometry. It is
//! [`circle_circle`](crate::collide::circle_circle) in lanes, with no branch to mispredict.

use super::super::solids::{Collider, Solid};
use super::super::tuning::{NEAR, Tick};
use crate::collide::{Manifold, Point};
use crate::math::lanes;
use glam::Vec2;
use wide::f32x4;

/// A pair as the narrow phase has seen it.
pub(super) struct Sight {
    pub manifold: Manifold,
    /// The smaller body's size.
    pub size: f32,
    /// The larger of the gap, and the way that they must still go to where they meet.
    pub distance: f32,
    pub overlap: f32,
    /// How fast they will be closing when they meet.
    pub closing: f32,
}

pub(super) struct Glance {
    /// A bit for each lane whose circles come within the margin.
    pub near: u32,
    pub margin: f32x4,
    normal: [f32x4; 2],
    separation: f32x4,
    moment: f32x4,
    size: f32x4,
    distance: f32x4,
    overlap: f32x4,
    closing: f32x4,
}

type Vector = [f32x4; 2];

#[inline(always)]
fn vector(four: [&Solid; 4], field: impl Fn(&Solid) -> Vec2) -> Vector {
    [lanes(four, |solid| field(solid).x), lanes(four, |solid| field(solid).y)]
}

#[inline(always)]
fn minus([x, y]: Vector, other: Vector) -> Vector {
    [x - other[0], y - other[1]]
}

#[inline(always)]
fn dot([x, y]: Vector, other: Vector) -> f32x4 {
    x * other[0] + y * other[1]
}

#[inline(always)]
fn longer_side([x, y]: Vector) -> f32x4 {
    x.abs().fast_max(y.abs())
}

impl Glance {
    #[inline(always)]
    pub fn new(colliders: [[&Collider; 4]; 2], [a, b]: [[&Solid; 4]; 2], tick: Tick) -> Self {
        let (zero, tiny) = (f32x4::ZERO, f32x4::splat(f32::MIN_POSITIVE));
        let reach = lanes(colliders[0], |at| at.bound) + lanes(colliders[1], |at| at.bound);
        let size = lanes(a, |solid| solid.size).fast_min(lanes(b, |solid| solid.size));
        let offset = minus(vector(b, |solid| solid.center), vector(a, |solid| solid.center));
        let (travel_a, travel_b) =
            (vector(a, |solid| solid.travel), vector(b, |solid| solid.travel));
        let travel = minus(travel_b, travel_a);
        // Bodies that move together will run into each other if the first is stopped.
        let pace = longer_side(travel_a).fast_max(longer_side(travel_b));
        let margin = size * NEAR + tick.drop / 2.0 + pace.fast_min(size);

        let (speed_squared, miss) =
            (dot(travel, travel), offset[0] * travel[1] - offset[1] * travel[0]);
        let half_chord = (reach * reach * speed_squared - miss * miss).fast_max(zero).sqrt();
        let moment = (-dot(offset, travel) - half_chord) / speed_squared.fast_max(tiny);
        let moment = moment.fast_max(zero).fast_min(f32x4::ONE);
        let between = [offset[0] + travel[0] * moment, offset[1] + travel[1] * moment];
        let length = dot(between, between).sqrt();
        let normal = [between[0] / length.fast_max(tiny), between[1] / length.fast_max(tiny)];
        let separation = dot(normal, offset) - reach;

        let velocity = minus(vector(b, |solid| solid.velocity), vector(a, |solid| solid.velocity));
        let (start, mean) = (dot(normal, velocity), dot(normal, travel) * (1.0 / tick.dt));
        Self {
            near: length.simd_le(reach + margin).to_bitmask(),
            margin,
            normal,
            separation,
            moment,
            size,
            distance: separation.fast_max(moment * longer_side(travel)),
            overlap: (-separation).fast_max(zero),
            closing: (start - mean) * 2.0 * moment - start,
        }
    }

    /// What was seen in a lane that holds two circles.
    #[inline(always)]
    pub fn sight(&self, lane: usize, radii: [f32; 2]) -> Sight {
        let at = |values: &f32x4| values.as_array()[lane];
        let normal = Vec2::new(at(&self.normal[0]), at(&self.normal[1]));
        let point = Point { separation: at(&self.separation), ..Point::default() };
        Sight {
            manifold: Manifold::single(normal, [radii[0], -radii[1]], point, at(&self.moment)),
            size: at(&self.size),
            distance: at(&self.distance),
            overlap: at(&self.overlap),
            closing: at(&self.closing),
        }
    }
}
