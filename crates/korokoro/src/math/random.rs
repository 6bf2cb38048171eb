//! A seeded generator, so that a shuffled or scattered scene repeats exactly.

/// SplitMix64 (Steele, Lea and Flood, 2014). Any seed will do, zero included.
#[derive(Debug, Clone, Default)]
pub(crate) struct Random(pub u64);

impl Random {
    fn next(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed >> 32) as u32
    }

    /// A uniform draw from `low` to `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.next() as f32 / u32::MAX as f32)
    }

    /// Puts `items` in an order that is as likely as any other (Fisher–Yates).
    #[cfg(feature = "classic")]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            let pick = (u64::from(self.next()) * (last as u64 + 1)) >> 32;
            items.swap(last, pick as usize);
        }
    }
}
