//! Turns a contact's normal and levers with its bodies, from substep to substep.
//!
//! With these frozen for a step, a ball on a dome would run along a tangent, and a loaded plank
//! would be turned by a lever that is long out of date.
//!
//! In the frame of the normal `n`, a point `r` of a body is `(core, lever) = (r · n, r × n)`. When
//! the body turns by `δ` more than the normal does, that pair of numbers is simply rotated by `−δ`.

use super::super::sim::Contact;
use super::contact_batch::{ContactBatch, Curves};
use super::wide_pair::{Mobility, WidePair, Wrench, effective_mass};
use crate::collide::Reference;
use crate::math::{WideVec2, lane_mask, lanes};
use wide::f32x4;

/// The most radians in a substep that are followed in full.
const MAX_TURN: f32 = 0.2;

/// The same for `(ω·h)²` of a turning load. Two such contacts on a body are stable up to 2. With much
/// less, a small box that a pile squeezes is turned too far in each step, and rocks for ever.
const MAX_STIFFNESS: f32 = 1.0;

#[derive(Debug, Clone, Copy)]
pub(super) struct Tracker<const POINTS: usize> {
    pub curves: Curves<POINTS>,
    /// What the Bs have been given beyond the batch's [push](ContactBatch::world_impulse), as its normals have
    /// turned.
    pub earlier_impulse: WideVec2,
    /// From A's centre to B's.
    offset: WideVec2,
    /// The normal turns by these shares of the bodies' turns, and by the curvature times the slide.
    follows: [f32x4; 2],
    curvature: f32x4,
    cores: [[f32x4; 2]; POINTS],
    /// Whether a point slides along A or along B, and so is no fixed point of that body.
    slides_on: [[f32x4; 2]; POINTS],
    inverse_mass: f32x4,
    /// A load that turns with the bodies acts like a spring. This is its `ω²` for a unit force.
    geometric_stiffness: f32x4,
    /// How much a unit of sliding changes a lever, as a share of a radius of gyration.
    leverage: f32x4,
}

impl<const POINTS: usize> Tracker<POINTS> {
    #[inline]
    pub fn new(four: [&Contact; 4], mobility: &Mobility) -> Self {
        let face = |reference| lane_mask(four, |c| c.manifold.reference == reference);
        let faces = [face(Reference::FaceOfA), face(Reference::FaceOfB)];
        let (curvature, Mobility { inverse_mass, inverse_inertias: [a, b] }) =
            (lanes(four, |c| c.manifold.curvature()), *mobility);
        let leverage = (((faces[0] & a) + (faces[1] & b)) * effective_mass(inverse_mass)).sqrt();
        // A body rocks about its own core, or on its face about the other's.
        let distance = lanes(four, |c| c.manifold.core_distance());
        let rocking = a * (lanes(four, |c| c.manifold.cores[0]) + (faces[0] & distance)).abs()
            + b * (lanes(four, |c| c.manifold.cores[1]) - (faces[1] & distance)).abs();
        Self {
            earlier_impulse: WideVec2::ZERO,
            inverse_mass,
            geometric_stiffness: rocking + inverse_mass * (curvature.abs() + 2.0 * leverage),
            leverage,
            curves: Curves { normal: [f32x4::ZERO; POINTS], tangent: f32x4::ZERO },
            offset: WideVec2::of(four, |c| c.manifold.offset()),
            follows: faces.map(|face| face & (1.0 - curvature * distance)),
            curvature,
            cores: std::array::from_fn(|index| {
                let cores = four.map(|c| c.manifold.cores_at(&c.manifold.points[index]));
                [lanes(cores, |at| at[0]), lanes(cores, |at| at[1])]
            }),
            slides_on: std::array::from_fn(|index| {
                let clipped = lane_mask(four, |c| c.manifold.clipped >> index & 1 == 1);
                [clipped.bitselect(faces[1], faces[0]), clipped.bitselect(faces[0], faces[1])]
            }),
        }
    }

    /// Follows a move that took `seconds`, in substeps of `h`. Returns how much the turning has
    /// changed what the batch's impulses do.
    ///
    /// A row `J` that changes by `ΔJ` over a move adds `J · move + ΔJ · move / 2` to its gap.
    #[inline(always)]
    pub fn advance<const LEVERS: usize>(
        &mut self,
        batch: &mut ContactBatch<POINTS, LEVERS>,
        moved: &WidePair,
        seconds: f32,
        h: f32,
    ) -> Wrench {
        let (turns, to_speed) = (moved.angular(), f32x4::splat(h / (seconds * seconds)));
        let slide = moved.along(batch.normal.perp(), Some(&self.cores[0]));
        let turn = self.follows[0] * turns[0] + self.follows[1] * turns[1] + self.curvature * slide;
        // Geometry that changes too fast for a substep would add energy, so only a share of the
        // change is applied.
        let overshoot = turn.abs().fast_max(slide.abs() * self.leverage) * (1.0 / MAX_TURN);
        let share = 1.0
            / overshoot
                .fast_max(batch.normal_impulse() * self.geometric_stiffness * (h / MAX_STIFFNESS))
                .fast_max(f32x4::ONE);
        let (turn, turns) = (turn * share, [turns[0] * share, turns[1] * share]);
        let normal = WideVec2::rotation(turn).rotate(batch.normal);
        let back = [WideVec2::rotation(turn - turns[0]), WideVec2::rotation(turn - turns[1])];
        self.offset = self.offset + moved.relative() * share;
        // The two levers of a point differ by this.
        let difference = self.offset.perp_dot(normal);

        let (normal_change, mut wrench) = (normal - batch.normal, Wrench::default());
        let mut core_changes = [[f32x4::ZERO; 2]; POINTS];
        for (index, (point, levers)) in batch.points.iter_mut().zip(&mut batch.levers).enumerate() {
            let (cores, [on_a, on_b]) = (&mut self.cores[index], self.slides_on[index]);
            let a = back[0].rotate(WideVec2 { x: cores[0], y: levers[0] });
            let b = back[1].rotate(WideVec2 { x: cores[1], y: levers[1] });
            let new =
                [on_a.bitselect(b.y + difference, a.y), on_b.bitselect(a.y - difference, b.y)];
            let change = [new[0] - levers[0], new[1] - levers[1]];
            let curve = moved.along(normal_change, Some(&change)) * 0.5;
            point.gap += moved.along(batch.normal, Some(levers)) + curve;
            self.curves.normal[index] = curve * to_speed;
            wrench = wrench + Wrench::new(normal_change, change, point.normal_impulse);
            core_changes[index] = [a.x - cores[0], b.x - cores[1]];
            (*cores, *levers) = ([a.x, b.x], new);
        }

        // Friction acts at the nearer point.
        let first_is_nearer = batch.points[0].gap.simd_le(batch.points[POINTS - 1].gap);
        let nearer = |side: usize| {
            first_is_nearer.bitselect(core_changes[0][side], core_changes[POINTS - 1][side])
        };
        let (change, [a, b]) = ([nearer(0), nearer(1)], batch.tangent_levers);
        self.curves.tangent = moved.along(normal_change.perp(), Some(&change)) * 0.5 * to_speed;
        let world_impulse = batch.world_impulse();
        (batch.normal, batch.tangent_levers) = (normal, [a + change[0], b + change[1]]);
        self.earlier_impulse = self.earlier_impulse + (world_impulse - batch.world_impulse());
        batch.find_masses(self.inverse_mass);
        wrench + Wrench::new(normal_change.perp(), change, batch.tangent_impulse)
    }
}
