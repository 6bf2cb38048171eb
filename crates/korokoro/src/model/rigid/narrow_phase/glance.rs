//! A first look at four pairs at once, as if every collider were the circle about it.
//!
//! Most pairs are plain circles, and for them this is the whole of the geometry. It is
//! [`circle_circle`](crate::collide::circle_circle) in lanes, with no branch to mispredict.

use super::super::contact::Contact;
use super::super::solids::Solid;
use super::super::tuning::{BOUNCY, BURIED, LEAST_LIVELINESS, NEAR, SIDEWAYS, TOUCHING, Tick};
use super::Pair;
use crate::collide::{Manifold, Point};
use crate::math::lanes;
use glam::Vec2;
use wide::{f32x4, i32x4};

/// Each verdict has a bit for each lane. A pair that has none is too far apart to matter.
pub(super) struct Glance {
    /// Plain circles that are surely a contact, and those that are surely an impact.
    pub resting: u32,
    pub flying: u32,
    /// Pairs that need a closer look.
    pub doubtful: u32,
    /// How near each pair must come to be neighbours.
    pub margins: [f32; 4],
    touching: u32,
    /// For each lane: `[normal x, normal y, radius of A, −radius of B]`, and
    /// `[separation, moment, overlap, smaller size]`.
    frames: [f32x4; 4],
    measures: [f32x4; 4],
}

type Vector = [f32x4; 2];

/// One side of four pairs.
struct Side {
    center: Vector,
    travel: Vector,
    velocity: Vector,
    size: f32x4,
    restitution: f32x4,
    presses: i32x4,
    is_plain: i32x4,
    bound: f32x4,
}

impl Side {
    #[inline(always)]
    fn of(four: &[Pair; 4], side: usize) -> Self {
        let [p, q, r, s] = [0, 1, 2, 3].map(|lane| four[lane].solids[side]);
        let fields = |of: fn(&Solid) -> [f32; 4]| {
            f32x4::transpose([of(p).into(), of(q).into(), of(r).into(), of(s).into()])
        };
        let [x, y, travel_x, travel_y] =
            fields(|at| [at.center.x, at.center.y, at.travel.x, at.travel.y]);
        let [vx, vy, size, restitution] =
            fields(|at| [at.velocity.x, at.velocity.y, at.size, at.restitution]);
        let word = |at: &Solid| i32::from(u16::from_le_bytes([at.presses, at.plain.into()]));
        let words = i32x4::from_array([word(p), word(q), word(r), word(s)]);
        Self {
            center: [x, y],
            travel: [travel_x, travel_y],
            velocity: [vx, vy],
            size,
            restitution,
            presses: words & i32x4::splat(255),
            is_plain: words.simd_gt(i32x4::splat(255)),
            bound: lanes([0, 1, 2, 3], |lane: usize| four[lane].colliders[side].bound),
        }
    }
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
    pub fn new(four: &[Pair; 4], tick: Tick) -> Self {
        let (zero, tiny) = (f32x4::ZERO, f32x4::splat(f32::MIN_POSITIVE));
        let (a, b) = (Side::of(four, 0), Side::of(four, 1));
        let (reach, size) = (a.bound + b.bound, a.size.fast_min(b.size));
        let (offset, travel) = (minus(b.center, a.center), minus(b.travel, a.travel));
        // Bodies that move together will run into each other if the first is stopped.
        let pace = longer_side(a.travel).fast_max(longer_side(b.travel));
        let margin = size * NEAR + tick.drop / 2.0 + pace.fast_min(size);

        let speed_squared = dot(travel, travel);
        let miss = offset[0] * travel[1] - offset[1] * travel[0];
        let half_chord = (reach * reach * speed_squared - miss * miss).fast_max(zero).sqrt();
        let moment = (-dot(offset, travel) - half_chord) / speed_squared.fast_max(tiny);
        let moment = moment.fast_max(zero).fast_min(f32x4::ONE);
        let between = [offset[0] + travel[0] * moment, offset[1] + travel[1] * moment];
        let length = dot(between, between).sqrt();
        let normal = [between[0] / length.fast_max(tiny), between[1] / length.fast_max(tiny)];
        let separation = dot(normal, offset) - reach;
        let overlap = (-separation).fast_max(zero);
        let distance = separation.fast_max(moment * longer_side(travel));

        let start = dot(normal, minus(b.velocity, a.velocity));
        let closing = (start - dot(normal, travel) * (1.0 / tick.dt)) * 2.0 * moment - start;
        let (airborne, dull) = tempers(&a, &b, closing, tick);
        let near = length.simd_le(reach + margin).to_bitmask();
        let touching = distance.simd_le(size * TOUCHING).to_bitmask();
        let is_shallow = overlap.simd_le(size * BURIED).to_bitmask();
        let plain = near & is_shallow & (a.is_plain & b.is_plain).to_bitmask();
        let flying = plain & airborne & !touching;
        let resting = plain & dull & !flying;
        Self {
            resting,
            flying,
            doubtful: near & !(resting | flying),
            margins: margin.to_array(),
            touching,
            frames: f32x4::transpose([normal[0], normal[1], a.bound, -b.bound]),
            measures: f32x4::transpose([separation, moment, overlap, size]),
        }
    }

    /// The contact in a resting lane, and the smaller of its sizes.
    #[inline(always)]
    pub fn contact(&self, lane: usize, pair: Pair) -> (Contact, f32) {
        let [x, y, depth_a, depth_b] = self.frames[lane].to_array();
        let [separation, moment, overlap, size] = self.measures[lane].to_array();
        let point = Point { separation, ..Point::default() };
        let contact = Contact {
            key: pair.key(),
            manifold: Manifold::single(Vec2::new(x, y), [depth_a, depth_b], point, moment),
            friction: pair.solids[0].root_friction * pair.solids[1].root_friction,
            slack: overlap,
            touching: self.touching >> lane & 1 == 1,
            ..Contact::default()
        };
        (contact, size)
    }
}

/// For plain circles: the lanes that [`Tick::is_airborne`], and most of those that are too slow or
/// too packed for [`Tick::is_impact`].
#[inline(always)]
fn tempers(a: &Side, b: &Side, closing: f32x4, tick: Tick) -> (u32, u32) {
    let more_than = |presses: i32x4, count: i32| presses.simd_gt(i32x4::splat(count)).to_bitmask();
    let (presses, restitution) = (a.presses + b.presses, a.restitution.fast_max(b.restitution));
    let airborne = restitution.simd_ge(f32x4::splat(BOUNCY)).to_bitmask() & !more_than(presses, 0);
    let packed = more_than(a.presses.min(b.presses), 1) & more_than(presses, 4);
    let bounce = restitution.fast_max(f32x4::splat(LEAST_LIVELINESS)) * closing;
    let undone_by = |share: f32| {
        bounce.simd_le(f32x4::splat(share * tick.strength * tick.usual_dt)).to_bitmask()
    };
    (airborne, packed | undone_by(SIDEWAYS) | more_than(presses, 2) & undone_by(1.0))
}
