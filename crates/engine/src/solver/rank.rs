//! Numbers every position, with fewer stones first. A rank is both the index into the endgame
//! table and a hash key that no two positions share.
//!
//! The positions with so many stones in each row form a *block*: a grid of the mover's rows
//! against the other's. It is numbered in tiles of 8 by 8, so that going along it either way
//! finds eight values in each cache line. Tiles at the edges leave a few ranks unused.

use super::pits::{MOST_STONES, PITS, Pits, Row};
use crate::row;

/// Every rank fits in this many bits.
pub(super) const RANK_BITS: u32 = 55;

/// The side of a tile.
const TILE: usize = 8;

/// How many rows hold exactly this many stones.
#[inline]
pub(super) fn rows_of(stones: usize) -> usize {
    row::count(PITS, stones)
}

/// A row's place among those with as many stones. Moving stones forward lowers it.
#[inline]
pub(super) fn row_rank(row: Row) -> usize {
    row::rank(PITS, row.0)
}

/// The row of so many stones that has this [`row_rank`].
pub(super) fn row_at(stones: usize, rank: usize) -> Row {
    Row(row::with_rank(PITS, stones, rank))
}

/// What the [`row_rank`] of the mover's row adds to a rank, if the other has `opposed` stones.
#[inline]
pub(super) fn own_offset(row_rank: usize, opposed: usize) -> u64 {
    let (within, width) = (row_rank % TILE, rows_of(opposed).div_ceil(TILE) * TILE);
    (row_rank - within) as u64 * width as u64 + (within * TILE) as u64
}

/// What the [`row_rank`] of the other row adds.
#[inline]
pub(super) fn other_offset(row_rank: usize) -> u64 {
    let within = row_rank % TILE;
    (row_rank - within) as u64 * TILE as u64 + within as u64
}

/// Where each block begins.
pub(super) struct Ranks(Box<[u64; 128 * 128]>);

impl Ranks {
    pub(super) fn new() -> Ranks {
        let mut starts = vec![0; 128 * 128];
        let mut next = 0;
        for stones in 0..=MOST_STONES {
            for own in 0..=stones {
                starts[own * 128 + stones - own] = next;
                next += own_offset(rows_of(own).next_multiple_of(TILE), stones - own);
            }
        }
        Ranks(starts.try_into().expect("the length is right"))
    }

    /// The first rank with so many stones in the mover's row and in the other.
    #[inline]
    pub(super) fn block(&self, own: usize, other: usize) -> u64 {
        self.0[own * 128 + other]
    }

    /// The first rank with so many stones.
    pub(super) fn below(&self, stones: usize) -> u64 {
        self.block(0, stones)
    }

    #[inline]
    pub(super) fn of(&self, Pits { own, other }: Pits) -> u64 {
        self.block(own.stones(), other.stones())
            + own_offset(row_rank(own), other.stones())
            + other_offset(row_rank(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_positions_have_ranks_of_their_own_in_order_of_stones() {
        let (ranks, mut seen) = (Ranks::new(), std::collections::HashSet::new());
        let rows = |stones| (0..rows_of(stones)).map(move |rank| row_at(stones, rank));
        for stones in 0..=7 {
            let layer = ranks.below(stones)..ranks.below(stones + 1);
            for split in 0..=stones {
                for own in rows(split) {
                    for other in rows(stones - split) {
                        let rank = ranks.of(Pits { own, other });
                        assert!(layer.contains(&rank) && seen.insert(rank), "{own:?} {other:?}");
                    }
                }
            }
        }
        assert_eq!(seen.len(), 50_388, "19 choose 12");
    }

    #[test]
    fn the_last_rank_fits() {
        let last = Pits { own: Row::new(&[MOST_STONES as u8]), other: Row(0) };
        assert!(Ranks::new().of(last) < 1 << RANK_BITS);
    }
}
