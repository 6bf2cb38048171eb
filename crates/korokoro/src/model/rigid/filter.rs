//! Which pairs of bodies may collide.

use super::solids::Solid;
use crate::body::Body;

pub(super) struct Filter<'a> {
    pub bodies: &'a [Body],
    /// Sorted [`pair_number`]s of the bodies that a joint keeps from colliding.
    pub joined: &'a [u64],
}

/// One number for a pair of bodies, which sorts by the first and then by the second.
pub(super) fn pair_number([a, b]: [u32; 2]) -> u64 {
    u64::from(a.min(b)) << 32 | u64::from(a.max(b))
}

impl Filter<'_> {
    #[inline]
    pub fn allows(&self, pair: [u32; 2], a: &Solid, b: &Solid) -> bool {
        pair[0] != pair[1]
            && !(a.fixed && b.fixed)
            && (!(a.particular || b.particular) || self.allows_particular(pair))
    }

    fn allows_particular(&self, pair: [u32; 2]) -> bool {
        self.bodies[pair[0] as usize].collides_with(&self.bodies[pair[1] as usize])
            && self.joined.binary_search(&pair_number(pair)).is_err()
    }
}
