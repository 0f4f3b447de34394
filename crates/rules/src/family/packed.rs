//! Sixteen counts in one `u128`, a byte each, so that sowing a lap is one addition.
//!
//! WebAssembly calls a slow library function to multiply a `u128` or to shift it by a variable
//! amount, so these functions do that work on 64 bits.

/// `count` in every byte.
#[inline]
pub(super) const fn in_each(count: u8) -> u128 {
    let word = (count as u64 * u64::from_le_bytes([1; 8])) as u128;
    word << 64 | word
}

/// `count` in one byte, and nothing in the others.
#[inline]
pub(super) const fn in_one(index: usize, count: u8) -> u128 {
    let word = (count as u64) << (index % 8 * 8);
    let (low, high) = if index < 8 { (word, 0) } else { (0, word) };
    (high as u128) << 64 | low as u128
}
