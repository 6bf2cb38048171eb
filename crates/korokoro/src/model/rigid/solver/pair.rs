//! Four pairs of bodies, read out of their slots so that impulses can act on them side by side.

use super::motions::{gather, scatter};
use wide::f32x4;

/// How much an impulse along a direction turns A and B.
pub(super) type Levers = [f32x4; 2];

/// The velocities of four pairs, each side as `[vx, vy, spin, inverse mass]`.
pub(super) struct Pair {
    pub a: [f32x4; 4],
    pub b: [f32x4; 4],
}

impl Pair {
    #[inline(always)]
    pub fn read(records: &[f32x4], slots: [[u32; 4]; 2]) -> Self {
        Self { a: gather(records, slots[0]), b: gather(records, slots[1]) }
    }

    #[inline(always)]
    pub fn write(self, records: &mut [f32x4], slots: [[u32; 4]; 2]) {
        scatter(records, slots[0], self.a);
        scatter(records, slots[1], self.b);
    }

    /// B's motion relative to A's along `axis`, at the point with these levers.
    #[inline(always)]
    pub fn along(&self, axis: [f32x4; 2], levers: Option<&Levers>) -> f32x4 {
        let Self { a, b } = self;
        let linear = (b[0] - a[0]) * axis[0] + (b[1] - a[1]) * axis[1];
        levers.map_or(linear, |levers| linear + (b[2] * levers[1] - a[2] * levers[0]))
    }

    /// Gives B `impulse` along `axis`, and A the opposite.
    #[inline(always)]
    pub fn push(&mut self, axis: [f32x4; 2], impulse: f32x4) {
        for (index, component) in axis.into_iter().enumerate() {
            self.a[index] -= self.a[3] * (impulse * component);
            self.b[index] += self.b[3] * (impulse * component);
        }
    }

    /// Gives each body the spin of that same impulse.
    #[inline(always)]
    pub fn turn(&mut self, inverse_inertias: [f32x4; 2], levers: Option<&Levers>, impulse: f32x4) {
        if let Some(levers) = levers {
            self.a[2] -= inverse_inertias[0] * levers[0] * impulse;
            self.b[2] += inverse_inertias[1] * levers[1] * impulse;
        }
    }
}
