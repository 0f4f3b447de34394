//! Which move to try first. A small network looks at the position after each move and says how
//! likely the move is to reach the target cheaply. It bears on speed alone, never on a value.

use super::pits::{PITS, Row, Sown, Variant, facing};

/// Units in the one hidden layer. The output is the first half's sum less the second half's.
pub(super) const HIDDEN: usize = 32;

/// The values that each input can take: the pits, the target, the stones left, the move's pit,
/// and each side's largest capture and pits that would earn another move.
const SIZES: [usize; 2 * PITS + 7] =
    [32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 64, 32, PITS, 16, 16, 64, 64];

/// Where each input's weights begin, and lastly how many there are.
const STARTS: [usize; SIZES.len() + 1] = {
    let mut starts = [0; SIZES.len() + 1];
    let mut input = 0;
    while input < SIZES.len() {
        starts[input + 1] = starts[input] + SIZES[input];
        input += 1;
    }
    starts
};

/// Rows of weights: one set for moves that pass the turn, and one for those that keep it.
pub(super) const FEATURES: usize = 2 * STARTS[SIZES.len()];

pub(super) type Features = [usize; SIZES.len()];

/// The rows of weights that apply to a move.
#[inline(always)]
pub(super) fn features(pit: usize, sown: &Sown, target: i32) -> Features {
    let (own, other) = (sown.pits.own, sown.pits.other);
    let mut features = [0; SIZES.len()];
    for (side, (near, far)) in [(own, other), (other, own)].into_iter().enumerate() {
        let prizes = prizes(near, far);
        let pits = Row(capped(near).0 + capped(prizes).0 + (empty(near) >> 3));
        for pit in 0..PITS {
            features[side * PITS + pit] = pits.count(pit) & 31;
        }
        features[2 * PITS + 3 + side] = largest_capture(near, capped(prizes)) & 15;
        features[2 * PITS + 5 + side] = extra_turns(near);
    }
    features[2 * PITS] = (sown.next_target(target) + 32).clamp(0, 63) as usize;
    features[2 * PITS + 1] = sown.pits.stones().min(31);
    features[2 * PITS + 2] = pit;
    let set = usize::from(sown.again) * (FEATURES / 2);
    std::array::from_fn(|input| set + STARTS[input] + features[input])
}

const ONES: u64 = 0x0101_0101_0101;

/// The top bit of each empty pit.
#[inline]
fn empty(row: Row) -> u64 {
    row.occupied_bits() ^ (128 * ONES)
}

/// The counts, but at most 15.
#[inline]
fn capped(row: Row) -> Row {
    let large = (row.0 + 112 * ONES) >> 7 & ONES;
    Row((row.0 | (large * 15)) & (15 * ONES))
}

/// For each empty pit, the stones that face it.
#[inline]
fn prizes(near: Row, far: Row) -> Row {
    Row((far.0.swap_bytes() >> 16) & ((empty(near) >> 7) * 255))
}

/// Looks only at sowings that stay within the row.
#[inline]
fn largest_capture(row: Row, prizes: Row) -> usize {
    let prize = |pit| {
        let count = row.count(pit).wrapping_sub(1).min(facing(pit));
        prizes.count(pit + 1 + count)
    };
    (0..PITS - 1).map(prize).fold(0, usize::max)
}

/// A bit for each pit whose last stone would fall in the store.
#[inline]
fn extra_turns(row: Row) -> usize {
    let exact = empty(Row(row.0 ^ 0x0102_0304_0506)) >> 7;
    (exact.wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize & 63
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Weights([i16; HIDDEN]);

pub(super) struct Order(Box<[Weights; FEATURES]>);

impl Order {
    /// Who gets the leftovers changes play the most, so that decides which network serves.
    pub(super) fn of(variant: Variant) -> Order {
        Order::new(match variant.leftover {
            1 => include_bytes!("../../data/order-kalah.bin"),
            _ => include_bytes!("../../data/order-mancala.bin"),
        })
    }

    /// From a signed byte for each weight.
    pub(super) fn new(bytes: &[u8; FEATURES * HIDDEN]) -> Order {
        let rows = bytes.as_chunks().0.iter();
        let rows: Vec<_> = rows.map(|row| Weights(row.map(|byte| (byte as i8).into()))).collect();
        Order(rows.try_into().ok().expect("the length is right"))
    }

    /// The higher, the sooner a move should be tried.
    #[inline]
    pub(super) fn promise(&self, pit: usize, sown: &Sown, target: i32) -> u16 {
        let mut hidden = [0_i16; HIDDEN];
        for feature in features(pit, sown, target) {
            for (sum, weight) in hidden.iter_mut().zip(self.0[feature].0) {
                *sum = sum.wrapping_add(weight);
            }
        }
        let unit = |unit: usize| hidden[unit].max(0) - hidden[unit + HIDDEN / 2].max(0);
        (0..HIDDEN / 2).map(unit).fold(0, i16::wrapping_add) as u16 ^ 1 << 15
    }
}
