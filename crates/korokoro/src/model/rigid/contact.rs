//! A pair of colliders that touch or nearly do.

use super::solids::{Collider, Solids};
use super::tuning::NEAR;
use crate::collide::Manifold;
use crate::math::max;

/// Names a pair of colliders from step to step: each half is a body's index and then a part's.
/// A is always the body that was added first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Key([u32; 2]);

/// A polygon has at most 254 parts, so this number is free to mark the contact of a wedge.
const WEDGE_PART: u32 = 255;

impl Key {
    pub fn new(a: &Collider, b: &Collider) -> Self {
        Self([a.body << 8 | a.part, b.body << 8 | b.part])
    }

    pub fn bodies(self) -> [u32; 2] {
        [self.0[0] >> 8, self.0[1] >> 8]
    }

    /// The indices of its colliders in this step.
    pub fn colliders(self, solids: &Solids) -> [u32; 2] {
        self.0.map(|half| solids.all[half as usize >> 8].first_collider + (half & 255))
    }

    /// The key of the same pair, for the contact that stands for a wedge.
    pub fn wedge(self) -> Self {
        Self(self.0.map(|half| half | WEDGE_PART))
    }

    pub fn is_wedge(self) -> bool {
        self.0[0] & WEDGE_PART == WEDGE_PART
    }

    /// The same parts of bodies that now have other indices.
    pub fn moved_to(self, bodies: [u32; 2]) -> Self {
        Self([0, 1].map(|side| bodies[side] << 8 | self.0[side] & 255))
    }

    /// Fibonacci hashing: the high bits of a product with `2³² / φ` are well mixed.
    pub fn hash(self) -> u32 {
        (self.0[0].wrapping_mul(0x0101_9e37) ^ self.0[1].rotate_right(8)).wrapping_mul(0x9e37_79b9)
    }
}

/// What a contact needs of the solver.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Kind {
    /// One point, which no turning of either body moves along the normal.
    #[default]
    Round,
    OnePoint,
    TwoPoints,
    /// Nothing: it only reports.
    Sensor,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Contact {
    pub key: Key,
    pub manifold: Manifold,
    pub friction: f32,
    /// Overlap that no load has made, such as one that the bodies were born with. The solver does
    /// not see it, so it never becomes speed; it is eased away by moving the bodies instead.
    pub slack: f32,
    /// The gap that the solver did see at each point, at the end of the step.
    pub last_gaps: [f32; 2],
    /// The force at each point, and of friction, at the end of the step. The next starts from them.
    pub normal_force: [f32; 2],
    pub friction_force: f32,
    /// The momentum passed along the normal during the step.
    pub impulse: f32,
    pub kind: Kind,
    pub touching: bool,
    /// Whether each of its bodies is fixed.
    pub fixed: [bool; 2],
}

impl Contact {
    /// Takes over the forces and the slack of the same pair's contact in the last step.
    #[inline(always)]
    pub fn inherit(&mut self, old: &Contact, size: f32) {
        self.friction_force = old.friction_force;
        if self.kind == Kind::TwoPoints {
            // Points have no names, so each force goes to the point that is now nearest to it.
            for (was, force) in old.manifold.points.iter().zip(old.normal_force) {
                let [first, second] = self.manifold.points.map(|now| {
                    (now.lever_a - was.lever_a).abs() + (now.lever_b - was.lever_b).abs()
                });
                self.normal_force[usize::from(second < first)] += force;
            }
        } else {
            self.normal_force[0] = old.normal_force[0] + old.normal_force[1];
        }
        // A write, an impact or a neighbour's easing may have pushed them further in since.
        // Comparing bits needs no branch: those of negative floats are the greatest, and grow with
        // depth.
        let [first, second] = old.last_gaps.map(f32::to_bits);
        let unexplained = self.slack + f32::from_bits(first.max(second).max((-0f32).to_bits()));
        let pushed_in = unexplained > old.slack + 0.02 * size;
        let lesser = f32::from_bits(old.slack.abs().to_bits().min(self.slack.abs().to_bits()));
        self.slack = if pushed_in { unexplained } else { lesser };
        // Once they touch, it takes a clear gap to part them, so a jiggle is not a new hit.
        let [first, second] =
            self.manifold.points.map(|point| point.separation < 0.5 * NEAR * size);
        self.touching |= old.touching & (first | second);
    }

    pub fn overlap(&self) -> f32 {
        max(-self.manifold.separation(), 0.0)
    }
}

/// The indices of the contacts that need more than the solver.
#[derive(Debug, Clone, Default)]
pub(super) struct Notable {
    /// Those with slack to be eased, with a fixed body, and of a circle on a moving hull.
    pub slack: Vec<u32>,
    pub walls: Vec<u32>,
    pub rolling: Vec<u32>,
}

impl Notable {
    /// Lists the contact at `index` among the walls and the rolling ones, if it belongs there.
    #[inline]
    pub fn note(&mut self, contact: &Contact, index: u32) {
        if contact.fixed != [false; 2] {
            self.walls.push(index);
        }
        if contact.kind == Kind::OnePoint {
            self.rolling.push(index);
        }
    }

    pub fn clear(&mut self) {
        [&mut self.slack, &mut self.walls, &mut self.rolling].into_iter().for_each(Vec::clear);
    }
}
