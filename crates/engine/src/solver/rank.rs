//! Numbers every position, without gaps and with fewer stones first. A rank is both the index
//! into the endgame table and a hash key that no two positions share.

use super::pits::{MOST_STONES, PITS, Pits, Row};

/// Every rank fits in this many bits.
pub(super) const RANK_BITS: u32 = 55;

/// `WAYS[k][n]` counts the ways to put fewer than `n` stones in `k + 1` pits.
static WAYS: [[u32; 128]; PITS - 1] = {
    let mut ways = [[0; 128]; PITS - 1];
    let mut n = 1;
    while n < 128 {
        ways[0][n] = n as u32;
        let mut k = 1;
        while k < PITS - 1 {
            ways[k][n] = ways[k][n - 1] + ways[k - 1][n];
            k += 1;
        }
        n += 1;
    }
    ways
};

/// How many rows hold exactly this many stones.
#[inline]
pub(super) fn rows_of(stones: usize) -> usize {
    WAYS[PITS - 2][(stones + 1) & 127] as usize
}

/// A row's place among those with as many stones. Moving stones forward lowers it.
#[inline]
pub(super) fn row_rank(row: Row) -> usize {
    let totals = row.running_totals();
    totals.count(0) + (1..PITS - 1).map(|k| WAYS[k][totals.count(k)] as usize).sum::<usize>()
}

/// The row of so many stones that has this [`row_rank`].
pub(super) fn row_at(mut stones: usize, mut rank: usize) -> Row {
    let mut row = 0;
    for ways in WAYS.iter().rev() {
        let before = ways.partition_point(|&count| count as usize <= rank) - 1;
        rank -= ways[before] as usize;
        row = row << 8 | (stones - before) as u64;
        stones = before;
    }
    Row(row << 8 | stones as u64)
}

/// Where each block of positions begins. A block has so many stones in each row.
pub(super) struct Ranks(Box<[u64; 128 * 128]>);

impl Ranks {
    pub(super) fn new() -> Ranks {
        let mut starts = vec![0; 128 * 128];
        let mut next = 0;
        for stones in 0..=MOST_STONES {
            for own in 0..=stones {
                starts[own * 128 + stones - own] = next;
                next += rows_of(own) as u64 * rows_of(stones - own) as u64;
            }
        }
        Ranks(starts.try_into().expect("the length is right"))
    }

    /// The first rank with so many stones in the mover's row and in the other.
    #[inline]
    pub(super) fn block(&self, own: usize, other: usize) -> u64 {
        self.0[own * 128 + other]
    }

    /// How many positions hold fewer stones than this.
    pub(super) fn below(&self, stones: usize) -> u64 {
        self.block(0, stones)
    }

    #[inline]
    pub(super) fn of(&self, Pits { own, other }: Pits) -> u64 {
        self.block(own.stones(), other.stones())
            + row_rank(own) as u64 * rows_of(other.stones()) as u64
            + row_rank(other) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_positions_are_numbered_without_gaps() {
        let ranks = Ranks::new();
        let rows = |stones| (0..rows_of(stones)).map(move |rank| row_at(stones, rank));
        let mut expected = 0;
        for stones in 0..=7 {
            assert_eq!(ranks.below(stones), expected);
            for split in 0..=stones {
                for own in rows(split) {
                    for other in rows(stones - split) {
                        assert_eq!(ranks.of(Pits { own, other }), expected);
                        expected += 1;
                    }
                }
            }
        }
        assert_eq!(expected, 50_388, "19 choose 12");
    }

    #[test]
    fn the_last_rank_fits() {
        let last = Pits { own: Row::new(&[MOST_STONES as u8]), other: Row(0) };
        let positions = (1..=12).fold(1, |ways, k| ways * (MOST_STONES as u64 + k) / k);
        assert_eq!(Ranks::new().of(last), positions - 1);
        assert!(positions <= 1 << RANK_BITS);
    }
}
