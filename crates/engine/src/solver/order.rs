//! Which move to try first: the sum of a few fitted weights, for the move and for the position
//! after it, says how likely the move is to reach the target cheaply. The order bears on speed
//! alone, never on a value.

use mancala_rules::GameId;

use super::pits::{PITS, Pits, Row, Sown, Variant, facing};
use crate::data::{DataFile, data_file};
use crate::row::{ONES, TOPS};

const INPUTS: usize = 2 * PITS + 7;

/// How many values each input of [`features`] can take.
const SIZES: [usize; INPUTS] =
    [16, 4 * 16, PITS * 16, 16, 16, 64, 64, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32];

/// Where each input's weights begin, and lastly how many there are.
const STARTS: [usize; INPUTS + 1] = {
    let mut starts = [0; INPUTS + 1];
    let mut input = 0;
    while input < INPUTS {
        starts[input + 1] = starts[input] + SIZES[input];
        input += 1;
    }
    starts
};

/// There is one set of weights for moves that pass the turn, then one for those that keep it.
pub(super) const WEIGHTS: usize = 2 * STARTS[INPUTS];

/// Added to every promise, to keep it positive.
const PROMISE_OFFSET: i32 = 1 << 15;

/// The weights that apply to a move. The first is for the stones that it stores, up to 15.
pub(super) type Features = [usize; INPUTS];

#[inline(always)]
pub(super) fn features(
    variant: Variant,
    before: Pits,
    pit: usize,
    sown: &Sown,
    target: i32,
) -> Features {
    let Pits { own, other } = sown.pits;
    let gain = sown.gain.min(15) as usize;
    let ambition = usize::from(target > -6) + usize::from(target > 0) + usize::from(target > 6);
    let mut inputs = [0; INPUTS];
    inputs[..3].copy_from_slice(&[
        gain,
        ambition * 16 + gain,
        pit * 16 + before.own.count(pit).min(15),
    ]);
    for (side, (near, far)) in [(own, other), (other, own)].into_iter().enumerate() {
        let prizes = capped(prizes(near, far));
        let (hands, even) = match variant.is_mangala {
            true => (near.leaving_one(), largest_even_capture(near.leaving_one(), far)),
            false => (near, 0),
        };
        inputs[3 + side] = largest_capture(hands, prizes).max(even) & 15;
        inputs[5 + side] = extra_turns(hands);
        // A pit's count or, if it is empty, 16 more than that of the pit it faces.
        let pits = Row(capped(near).0 + prizes.0 + (empty(near) >> 3));
        for pit in 0..PITS {
            inputs[7 + side * PITS + pit] = pits.count(pit) & 31;
        }
    }
    let set = usize::from(sown.again) * STARTS[INPUTS];
    std::array::from_fn(|input| set + STARTS[input] + inputs[input])
}

/// The top bit of each empty pit.
#[inline]
fn empty(row: Row) -> u64 {
    row.occupied_bits() ^ TOPS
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
    // Empty pits and long sowings both read the byte past the row, which is 0.
    let prize = |pit| prizes.count(pit + 1 + row.count(pit).wrapping_sub(1).min(facing(pit)));
    (0..PITS - 1).map(prize).fold(0, usize::max)
}

/// The most, up to 15, that a last stone can take in Mangala by making a count of `far` even.
#[inline]
fn largest_even_capture(hands: Row, far: Row) -> usize {
    let prizes = capped(Row((far.0 + ONES) & ((far.0 & ONES) * 255)));
    // Sowings that end anywhere else read the byte past the row, which is 0.
    let prize = |pit| prizes.count((pit + hands.count(pit)).wrapping_sub(PITS + 1).min(PITS));
    (0..PITS).map(prize).fold(0, usize::max)
}

/// A bit for each pit whose last stone would fall in the store.
#[inline]
fn extra_turns(row: Row) -> usize {
    let exact = empty(Row(row.0 ^ 0x0102_0304_0506)) >> 7;
    (exact.wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize & 63
}

/// A signed byte for each weight.
pub(super) struct Order(pub(super) [u8; WEIGHTS]);

impl Order {
    pub(super) fn file(variant: Variant) -> &'static DataFile {
        static MANCALA: DataFile = data_file!("weights/order-mancala.bin");
        static KALAH: DataFile = data_file!("weights/order-kalah.bin");
        static MANGALA: DataFile = data_file!("weights/order-mangala.bin");
        match variant.most_like() {
            GameId::Kalah => &KALAH,
            GameId::Mangala => &MANGALA,
            _ => &MANCALA,
        }
    }

    pub(super) fn of(variant: Variant) -> Order {
        Order(Order::file(variant).bytes().try_into().expect("the file has a byte for each weight"))
    }

    /// The higher, the sooner a move should be tried. It is far above 0.
    #[inline(always)]
    pub(super) fn promise(
        &self,
        variant: Variant,
        before: Pits,
        pit: usize,
        sown: &Sown,
        target: i32,
    ) -> u32 {
        let weight = |feature: usize| i32::from(self.0[feature] as i8);
        let features = features(variant, before, pit, sown, target);
        features.into_iter().map(weight).fold(PROMISE_OFFSET, |sum, weight| sum + weight) as u32
    }
}
