//! Moves numbers into and out of SIMD vectors. Each of the four numbers in one is a *lane*.

use wide::f32x4;

/// One field of four things, as the four lanes of a vector.
#[inline(always)]
pub(crate) fn lanes<T: Copy>(four: [T; 4], field: impl Fn(T) -> f32) -> f32x4 {
    f32x4::from_array([field(four[0]), field(four[1]), field(four[2]), field(four[3])])
}

/// One to four things as four, with the first standing in for any that are missing.
#[inline(always)]
pub(crate) fn fill_lanes<T: Copy>(things: &[T]) -> [T; 4] {
    let lane = |index: usize| *things.get(index).unwrap_or(&things[0]);
    [things[0], lane(1), lane(2), lane(3)]
}

/// For four things, a mask that is set in the lanes of those that pass a test.
#[inline(always)]
pub(crate) fn lane_mask<T: Copy>(four: [T; 4], test: impl Fn(T) -> bool) -> f32x4 {
    lanes(four, |each| f32::from_bits(u32::from(test(each)).wrapping_neg()))
}

/// The first lane that holds the greatest value, and that value. With a NaN, it is the first lane.
#[inline(always)]
pub(crate) fn greatest(values: f32x4) -> (usize, f32) {
    let [a, b, c, d] = values.to_array();
    let beats = |others: [f32; 4]| values.simd_ge(f32x4::from_array(others));
    let winners = beats([b, c, d, a]) & beats([c, d, a, b]) & beats([d, a, b, c]);
    let lane = winners.to_bitmask().trailing_zeros() as usize % 4;
    (lane, values.as_array()[lane])
}

/// The places of the bits that are set, from the lowest up.
#[inline(always)]
pub(crate) fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

/// The lanes, among the first `count`, whose bits are set in `mask`.
#[inline(always)]
pub(crate) fn set_lanes(mask: u32, count: usize) -> impl Iterator<Item = usize> {
    set_bits(mask & ((1 << count) - 1)).map(|lane| lane % 4)
}
