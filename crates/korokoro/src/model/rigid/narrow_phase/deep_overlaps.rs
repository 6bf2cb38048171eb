//! Limits the contacts of a body that deeply overlaps many others, as when thousands are added at
//! one point.

use super::super::sim::Pair;
use super::super::tuning::MAX_DEEP_OVERLAPS;
use crate::math::rotation;
use glam::Vec2;

/// For each body, how many moving bodies and how many walls it overlaps deeply. Empty while there
/// is no deep overlap.
#[derive(Debug, Default)]
pub(super) struct DeepOverlaps(Vec<[u8; 2]>);

impl DeepOverlaps {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Whether a body of the pair has reached the limit. It then ignores further pairs.
    #[inline(always)]
    pub fn are_full(&self, pair: Pair) -> bool {
        let is_full = |side: usize| {
            let counts = self.0.get(pair.colliders[side].body as usize);
            counts.is_some_and(|counts| counts[usize::from(pair.has_wall())] >= MAX_DEEP_OVERLAPS)
        };
        !self.0.is_empty() && (is_full(0) || is_full(1)) && !pair.has_sensor()
    }

    /// Counts a deep overlap, and returns the normal along which the pair is to part.
    #[cold]
    pub fn add(&mut self, pair: Pair, normal: Vec2) -> Vec2 {
        let [a, b] = pair.body_indices().map(|body| body as usize);
        self.0.resize(self.0.len().max(b + 1), [0; 2]);
        for (index, body) in [a, b].into_iter().zip(pair.bodies) {
            self.0[index][usize::from(pair.has_wall())] += u8::from(!body.fixed);
        }
        let is_on_top = pair.bodies[0].center == pair.bodies[1].center && !pair.has_wall();
        // Bodies at one point would all leave along one line. The golden angle fans them out.
        let place = (b - a + 7 * usize::from(self.0[b][0])) % 1024;
        if is_on_top || normal == Vec2::ZERO { rotation(2.4 * place as f32) } else { normal }
    }
}
