//! The last step of a network: each sum is clamped, squared and weighted, and all are added up.

use super::ONE;

/// The weighted total of the activations. Both slices have the same length, a multiple of eight.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline(always)]
pub(super) fn weighted_total(sums: &[i16], weights: &[i16]) -> i32 {
    let terms = sums.iter().zip(weights).map(|(&sum, &weight)| {
        let active = sum.clamp(0, ONE);
        i32::from(active.wrapping_mul(weight)) * i32::from(active)
    });
    terms.fold(0, i32::wrapping_add)
}

/// The same total. Left to itself, the compiler does not use WebAssembly's dot product.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline(always)]
pub(super) fn weighted_total(sums: &[i16], weights: &[i16]) -> i32 {
    use std::arch::wasm32::*;

    let vector = |&[a, b, c, d, e, f, g, h]: &[i16; 8]| i16x8(a, b, c, d, e, f, g, h);
    let mut totals = i32x4_splat(0);
    for (sums, weights) in sums.as_chunks().0.iter().zip(weights.as_chunks().0) {
        let active = i16x8_min(i16x8_max(vector(sums), i16x8_splat(0)), i16x8_splat(ONE));
        totals = i32x4_add(totals, i32x4_dot_i16x8(i16x8_mul(active, vector(weights)), active));
    }
    totals = i32x4_add(totals, i32x4_shuffle::<2, 3, 0, 1>(totals, totals));
    i32x4_extract_lane::<0>(totals).wrapping_add(i32x4_extract_lane::<1>(totals))
}
