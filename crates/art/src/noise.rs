//! Randomness that is the same on every device.

use crate::curves::{ease, mix};

/// A number from 0 up to 1 that looks random, and depends only on its two arguments.
pub fn random(first: u32, second: u32) -> f32 {
    let mut bits = first.wrapping_mul(0x9e37_79b1) ^ second.wrapping_mul(0x85eb_ca77);
    bits = (bits ^ bits >> 15).wrapping_add(0x68e3_1da4).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ bits >> 13).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise from -1 to 1, with a feature about every unit.
pub(crate) fn noise(x: f32, y: f32) -> f32 {
    let (left, top) = (x.floor(), y.floor());
    let (across, down) = (ease(x - left), ease(y - top));
    let (column, row) = (left as i32 as u32, top as i32 as u32);
    let line = |row| mix(random(column, row), random(column.wrapping_add(1), row), across);
    2.0 * mix(line(row), line(row.wrapping_add(1)), down) - 1.0
}
