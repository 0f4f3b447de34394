//! Toguz Korgool and Bestemshe with a row in each vector register, so that a sowing is a few additions.

use std::ops::ControlFlow;

use mancala_rules::{AnyPosition, Mark, Rules, Side};

use super::{Node, Profile, mix};
use crate::endings::{self, Ending, Tabled};
use crate::network::{Weights, weights};
use crate::row::TOPS;
use crate::score::{lead, score_of_stores};
use crate::tuning;

/// The pits in a row of Toguz Korgool, which has the longer rows.
const LONGEST: usize = 9;

/// The mover's pits, the opponent's, and room to spare.
type Rows = [[u8; 16]; 2];

/// In place of a tuzdyk's index: a spare byte, which no sowing reaches.
const NO_TUZDYK: u8 = 15;

/// By the pit of the first drop and the number of drops, up to a whole lap.
type Sowings = [[Rows; 2 * LONGEST + 1]; LONGEST + 1];

const fn sowings(pits: usize) -> Sowings {
    let mut table = [[[[0; 16]; 2]; 2 * LONGEST + 1]; LONGEST + 1];
    let mut first = 0;
    while first <= pits {
        let mut count = 1;
        while count <= 2 * pits {
            let pit = (first + count - 1) % (2 * pits);
            table[first][count] = table[first][count - 1];
            table[first][count][pit / pits][pit % pits] = 1;
            count += 1;
        }
        first += 1;
    }
    table
}

static TOGUZ_SOWINGS: Sowings = sowings(LONGEST);
static BESTEMSHE_SOWINGS: Sowings = sowings(5);

#[inline]
fn total(row: &[u8; 16]) -> u8 {
    row.iter().fold(0, |sum, &count| sum.wrapping_add(count))
}

/// How far round the ring the last stone from a pit falls, counting from its row's first pit.
#[inline]
fn reach(pit: usize, count: u8) -> usize {
    pit + usize::from(count.max(2)) - 1
}

/// Toguz Korgool with rows of nine pits, or Bestemshe with rows of five.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PackedToguz<const PITS: usize> {
    rows: Rows,
    /// The tuzdyk that lies in each of the rows.
    tuzdyks: [u8; 2],
    stores: [u8; 2],
    mover: Side,
    over: bool,
    /// A store of more ends the game.
    half: u8,
}

impl<const PITS: usize> PackedToguz<PITS> {
    const IS_TOGUZ: bool = PITS == LONGEST;
    const RING: usize = 2 * PITS;
    const STONES: u8 = (Self::RING * PITS) as u8;
    /// How many values an input of the network can take.
    const LEVELS: u8 = Self::PROFILE.levels as u8;

    /// The set of a row's pits in which a three would become a tuzdyk.
    #[inline]
    fn open_to_tuzdyk(&self, row: usize) -> u16 {
        let barred = 1 << (PITS - 1) | 1 << self.tuzdyks[1 - row];
        if Self::IS_TOGUZ && self.tuzdyks[row] == NO_TUZDYK { !barred } else { 0 }
    }

    #[inline]
    fn child(&self, pit: usize) -> Self {
        let sowings = if Self::IS_TOGUZ { &TOGUZ_SOWINGS } else { &BESTEMSHE_SOWINGS };
        let (mut rows, mut tuzdyks, mut stores) = (self.rows, self.tuzdyks, self.stores);
        let count = std::mem::take(&mut rows[0][pit]);
        let (first, mut left) = (pit + usize::from(count == 1), usize::from(count));
        while left > 0 {
            let drops = left.min(Self::RING);
            let added = sowings[first][drops].as_flattened();
            rows.as_flattened_mut().iter_mut().zip(added).for_each(|(pit, one)| *pit += one);
            left -= drops;
        }
        let tolls =
            [0, 1].map(|row| std::mem::take(&mut rows[row][usize::from(tuzdyks[row] & 15)]));
        stores[!self.mover] += tolls[0];
        stores[self.mover] += tolls[1];
        if let Some(last) = (reach(pit, count) % Self::RING).checked_sub(PITS) {
            let is_tuzdyk = rows[1][last] == 3 && self.open_to_tuzdyk(1) >> last & 1 == 1;
            if is_tuzdyk {
                tuzdyks[1] = last as u8;
            }
            if is_tuzdyk || rows[1][last].is_multiple_of(2) {
                stores[self.mover] += std::mem::take(&mut rows[1][last]);
            }
        }
        let atsyrau = rows[1] == [0; 16];
        if atsyrau {
            stores[self.mover] += total(&rows[0]);
        }
        PackedToguz {
            rows: [rows[1], rows[0]],
            tuzdyks: [tuzdyks[1], tuzdyks[0]],
            stores,
            mover: !self.mover,
            over: atsyrau || stores[0].max(stores[1]) > self.half,
            half: self.half,
        }
    }

    /// The most that the owner of a row could capture at once, and whether they could win a
    /// tuzdyk. Sowings of more than a lap are left out.
    #[inline]
    fn threats(&self, row: usize) -> (u8, bool) {
        let (mut most, mut twos) = (0, 0u16);
        for pit in 0..PITS {
            let count = self.rows[row][pit];
            // A sowing that ends elsewhere finds a spare byte, which is empty.
            let last =
                if count == 0 { PITS } else { reach(pit, count).wrapping_sub(PITS).min(PITS) };
            let found = self.rows[1 - row][last];
            most = most.max(found * (found % 2));
            twos |= u16::from(found == 2) << last;
        }
        (most, twos & self.open_to_tuzdyk(1 - row) != 0)
    }
}

impl<const PITS: usize> Node for PackedToguz<PITS> {
    const PROFILE: Profile = if Self::IS_TOGUZ { tuning::TOGUZ } else { tuning::BESTEMSHE };

    fn of(position: &AnyPosition, _: &Rules) -> Self {
        let board = position.board();
        let mover = position.turn().map_or(Side::South, |turn| turn.mover());
        let row = |side| std::array::from_fn(|pit| board.half(side).get(pit).map_or(0, |&n| n));
        let tuzdyk = |side| {
            let found = board.marked(Mark::Tuzdyk).find(|pit| pit.side() == side);
            found.map_or(NO_TUZDYK, |pit| pit.index() as u8)
        };
        PackedToguz {
            rows: [mover, !mover].map(row),
            tuzdyks: [mover, !mover].map(tuzdyk),
            stores: board.stores(),
            mover,
            over: position.outcome().is_some(),
            half: Self::STONES / 2,
        }
    }

    #[inline]
    fn mover(&self) -> Side {
        self.mover
    }

    #[inline]
    fn key(&self) -> u64 {
        let [own, other] = self.rows.map(u128::from_le_bytes);
        let ([south, north], [near, far]) = (self.stores, self.tuzdyks);
        let ninths = self.rows.map(|row| row[PITS - 1]);
        let rest = [ninths[0], ninths[1], south, north, near, far, self.mover as u8, 0];
        mix([own as u64, other as u64, u64::from_le_bytes(rest)])
    }

    #[inline]
    fn progress(&self) -> [u8; 2] {
        self.stores
    }

    #[inline]
    fn for_each_child(&self, mut visit: impl FnMut(&Self) -> ControlFlow<()>) {
        let mut occupied = (0..PITS).filter(|&pit| self.rows[0][pit] > 0);
        let _ = occupied.try_for_each(|pit| visit(&self.child(pit)));
    }

    #[inline]
    fn result(&self) -> Option<i32> {
        self.over.then(|| score_of_stores(self.stores, self.half < Self::STONES))
    }

    #[inline]
    fn lead(&self) -> i32 {
        lead(self.stores)
    }

    #[inline]
    fn describe(&self, mut input: impl FnMut(u8)) {
        let (tuzdyk_level, heap) = (Self::LEVELS - 1, Self::LEVELS - 4);
        for row in 0..2 {
            for pit in 0..PITS {
                // Even in a heap, odd or even decides whether it can be captured.
                let count = self.rows[row][pit];
                let is_tuzdyk = usize::from(self.tuzdyks[row]) == pit;
                input(if is_tuzdyk { tuzdyk_level } else { count.min(heap + count % 2) });
            }
            let (capture, tuzdyk) = self.threats(row);
            input(capture.div_ceil(2).min(Self::LEVELS / 2 - 1) * 2 + u8::from(tuzdyk));
            input(total(&self.rows[row]) / 2);
        }
    }

    fn weights(_: &AnyPosition, _: &Rules) -> Option<&'static Weights> {
        Some(if Self::IS_TOGUZ { weights!("toguz") } else { weights!("bestemshe") })
    }

    #[inline]
    fn repetition_limit(&self) -> Option<u8> {
        Some(3)
    }

    fn result_by_repetition(&self) -> i32 {
        let mut stores = self.stores;
        stores[self.mover] += total(&self.rows[0]);
        stores[!self.mover] += total(&self.rows[1]);
        score_of_stores(stores, self.half < Self::STONES)
    }

    #[inline]
    fn ending(&self) -> Option<Ending> {
        let stores = [self.mover, !self.mover].map(|side| self.stores[side]);
        let stones = total(&self.rows[0]) + total(&self.rows[1]);
        let is_tabled = !Self::IS_TOGUZ && usize::from(stones) <= Bestemshe::MOST_STONES;
        is_tabled.then(|| Ending { rows: self.rows.map(as_word), stores, half: self.half })
    }

    #[cfg(feature = "train")]
    fn played_out(self) -> Self {
        PackedToguz { half: Self::STONES, ..self }
    }
}

type Bestemshe = PackedToguz<5>;

/// A row of Bestemshe as the endgame tables take it.
#[inline]
fn as_word(row: [u8; 16]) -> endings::Row {
    u128::from_le_bytes(row) as endings::Row
}

impl Tabled for Bestemshe {
    const PITS: usize = 5;
    const MOST_STONES: usize = 18;
    /// Only even counts are captured.
    const STEP: usize = 2;

    #[inline]
    fn with_rows(&self, rows: endings::Rows) -> Bestemshe {
        PackedToguz {
            rows: rows.map(|row| u128::from(row).to_le_bytes()),
            stores: [0; 2],
            mover: Side::South,
            over: rows[0] == 0,
            half: Self::STONES,
            ..*self
        }
    }

    #[inline]
    fn for_each_parent(&self, mut visit: impl FnMut(endings::Rows)) {
        let [other, own] = self.rows.map(as_word);
        for pit in 0..Self::PITS {
            for count in 1..=Self::MOST_STONES {
                let first = &BESTEMSHE_SOWINGS[pit + usize::from(count == 1)];
                let (lap, rest) =
                    (first[count.min(Self::RING)], first[count.saturating_sub(Self::RING)]);
                let [own, other] = [(own, 0), (other, 1)]
                    .map(|(row, at)| row.wrapping_sub(as_word(lap[at]) + as_word(rest[at])));
                if (own | other) & TOPS != 0 {
                    break;
                }
                // Ending on an even count in the opponent's row would have been a capture.
                let last = (reach(pit, count as u8) % Self::RING).checked_sub(Self::PITS);
                let captures = last.is_some_and(|last| self.rows[0][last].is_multiple_of(2));
                if (own >> (pit * 8)) as u8 == 0 && !captures {
                    visit([own | (count as endings::Row) << (pit * 8), other]);
                }
            }
        }
    }
}
